"""Does it matter which impurity you use?

Run: python3 examples/20_gini_or_entropy.py
Try: move the two classes closer together. Do Gini and entropy agree more often, or less?
"""

from random import Random

from course import asked, run, say, table

from minitree import DecisionTreeClassifier, entropy, error_rate, gini, weighted_impurity

TRIALS = 1000


def scored(splits: dict[str, list[list[int]]]) -> None:
    rows = [
        [
            name,
            branches,
            *(f"{weighted_impurity(branches, f):.3f}" for f in (gini, entropy, error_rate)),
        ]
        for name, branches in splits.items()
    ]
    table(["cut", "branches", "Gini left", "entropy left", "error left"], *rows)


def main() -> None:
    say("""Take three classes of 30 rows. A cut that isolates one leaves a Gini of exactly 1/3. (The
        published figures, 0.334 and 0.532 for a poor cut, come from rows that were not given. These
        counts are our own.) All three measures prefer the clean cut.""")
    scored({"clean": [[30, 0, 0], [0, 30, 30]], "poor": [[20, 15, 5], [10, 15, 25]]})

    say("Error rate is the blunt one. It cannot tell these apart, though one makes a pure leaf.")
    scored({"even": [[30, 10], [10, 30]], "one pure": [[20, 0], [20, 40]]})

    random, agreed = Random(0), 0
    y = [0] * 25 + [1] * 25
    for _ in range(TRIALS):
        X = [[random.gauss(label, 1)] for label in y]
        stumps = [DecisionTreeClassifier(c, max_depth=1).fit(X, y) for c in ("gini", "entropy")]
        by_gini, by_entropy = (asked(stump.tree_.root).threshold for stump in stumps)
        agreed += by_gini == by_entropy
    say(f"""Gini and entropy often pick the very same threshold. A published simulation found that
        in 85% of 4,000 data sets, but gave no recipe. Ours is two bell curves of 25 points, one
        standard deviation apart. They agree in {agreed / TRIALS:.0%} of {TRIALS:,} data sets.
        The rate depends on the recipe, so the two figures cannot be compared.""")


if __name__ == "__main__":
    run(main, __doc__)
