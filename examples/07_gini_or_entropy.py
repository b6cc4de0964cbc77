"""Gini or entropy: does it matter which impurity you use?

Try: set DISTANCE to 0.25, so that the classes overlap more. Do the two agree more often, or less?
Answer: more often: in 89% of the data sets, against 83%. The branches now stay nearly even, and
near an even mix the curves of Gini and entropy have almost the same shape.
"""

from random import Random

from course import run, say, table

from minitree import DecisionTreeClassifier, entropy, error_rate, gini, weighted_impurity

DISTANCE = 1.0  # between the two classes, in standard deviations
TRIALS = 1000


def compare(splits: dict[str, list[list[int]]]) -> None:
    rows = []
    for name, branches in splits.items():
        left = [weighted_impurity(branches, impurity=f) for f in (gini, entropy, error_rate)]
        rows.append([name, " and ".join(map(str, branches)), *left])
    table(["cut", "branches", "Gini left", "entropy left", "error left"], *rows)


def main() -> None:
    say("""The impurity that a tree is grown with is called its **criterion**. Take three classes of
        30 rows, and two cuts of our own making. All three measures prefer the cut that isolates a
        class, which leaves a Gini of exactly 1/3.""")
    compare({"clean": [[30, 0, 0], [0, 30, 30]], "poor": [[20, 15, 5], [10, 15, 25]]})

    say("""The error rate is the blunt one. It cannot tell these two apart, though one makes a pure
        leaf that needs no more questions. That is why trees are seldom grown with it.""")
    compare({"even": [[30, 10], [10, 30]], "one pure": [[20, 0], [20, 40]]})

    random, agreed = Random(0), 0
    y = [0] * 25 + [1] * 25
    for _ in range(TRIALS):
        X = [[random.gauss(label * DISTANCE, 1)] for label in y]
        by_gini = DecisionTreeClassifier(criterion="gini", max_depth=1).fit(X, y)
        by_entropy = DecisionTreeClassifier(criterion="entropy", max_depth=1).fit(X, y)
        agreed += by_gini.tree_.root.question == by_entropy.tree_.root.question
    say(f"""Gini and entropy often pick the very same threshold. We drew {TRIALS:,} data sets, each
        of 25 points from each of two bell curves. The two criteria agree in {agreed / TRIALS:.0%}
        of them. The rate depends on the recipe, but the choice of criterion usually matters far
        less than the size of the tree.""")


if __name__ == "__main__":
    run(main, __doc__)
