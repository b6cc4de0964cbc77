"""Gini or entropy: does it matter which impurity you use?

Try: set the variable `DISTANCE` to 0.25, so that the classes overlap more. Do Gini and entropy
agree more often, or less?
"""

from random import Random

from course import heading, remember, run, say, table

from minitree import DecisionTreeClassifier, entropy, error_rate, gini, weighted_impurity

DISTANCE = 1.0  # between the centres of the two classes, in standard deviations
TRIALS = 1000


def compare(splits: dict[str, list[list[int]]]) -> None:
    lines = []
    for name, branches in splits.items():
        after = [weighted_impurity(branches, impurity=f) for f in (gini, entropy, error_rate)]
        lines.append([name, " and ".join(map(str, branches)), *after])
    table(["split", "branches", "Gini", "entropy", "error rate"], *lines)


def main() -> None:
    say("""The impurity that a tree is grown with is called its **criterion**. Every library asks
        you to choose one, so it is useful to know how much the choice matters.""")
    say("""Take three classes of 30 rows each, and two splits that we made up. The table gives each
        split's weighted impurity, so lower is better. All three measures prefer the split that
        puts one class on its own.""")
    compare({"clean": [[30, 0, 0], [0, 30, 30]], "poor": [[20, 15, 5], [10, 15, 25]]})

    heading("Why not the error rate?")
    say("""We want few errors, so the error rate may seem the natural choice. But it is the least
        sensitive of the three. Both splits below make 20 errors in 80 rows, so it cannot tell them
        apart. Yet the second makes a pure leaf, which needs no more questions. Gini and entropy
        both prefer it. That is why trees are seldom grown with the error rate.""")
    compare({"both mixed": [[30, 10], [10, 30]], "one pure": [[20, 0], [20, 40]]})

    heading("An experiment")
    random, agreed = Random(0), 0
    y = [0] * 25 + [1] * 25
    for _ in range(TRIALS):
        X = [[random.gauss(label * DISTANCE, 1)] for label in y]
        by_gini = DecisionTreeClassifier(criterion="gini", max_depth=1).fit(X, y)
        by_entropy = DecisionTreeClassifier(criterion="entropy", max_depth=1).fit(X, y)
        agreed += by_gini.tree_.root.question == by_entropy.tree_.root.question
    say(f"""We made {TRIALS:,} random tables, each with one numeric feature and 25 rows of each of
        two classes. The feature follows a bell curve in each class, and the two curves overlap. On
        each table we found the best threshold by Gini and by entropy. They chose exactly the same
        one in {agreed / TRIALS:.0%} of the tables. Other kinds of table give other rates.""")
    remember(
        "Gini and entropy usually choose the same split, or one that is nearly as good.",
        "The error rate gives many ties, because it ignores all but the majority.",
        "In practice, the size of a tree matters more than its criterion. Part 2 is about size.",
    )


if __name__ == "__main__":
    run(main, __doc__)
