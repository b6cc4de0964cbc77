"""Where does a threshold come from?

Run: python3 examples/05_choosing_a_threshold.py
Try: change the sixth borrower's label to 1. Does 'overdue' still win?
"""

from itertools import pairwise

from course import asked, check, confirm, run, say, show, table

from minitree import DecisionTreeClassifier, class_counts, explain_splits, gini, weighted_impurity

INCOME = [30, 22, 18, 12, 9, 25, 20, 14, 8, 10]
OVERDUE = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1]
ON_TIME = [1, 1, 1, 1, 1, 0, 1, 0, 0, 0]


def ginis(column: list[int], threshold: float) -> list[float]:
    """Return the Gini at or below the threshold, the Gini above it, and their weighted mean."""
    below = class_counts(label for x, label in zip(column, ON_TIME) if x <= threshold)
    above = class_counts(label for x, label in zip(column, ON_TIME) if x > threshold)
    return [gini(below), gini(above), weighted_impurity([below, above])]


def main() -> None:
    say("Ten borrowers: their income, whether a bill is overdue, and whether they repaid on time.")
    table(["income", *INCOME], ["overdue", *OVERDUE], ["on time", *ON_TIME])
    check("Gini of all ten", gini(class_counts(ON_TIME)), "0.48")

    say("We could guess some questions, and compare the Gini that they leave.")
    below, above, weighted = ginis(INCOME, 15)
    check("Income > 15: yes, no, weighted", [above, below, weighted], "0.32 0.48 0.40")
    check("Overdue: no, yes, weighted", ginis(OVERDUE, 0.5), "0.28 0.375 0.32")

    say("""A tree does not guess. All thresholds between two neighbouring incomes divide the rows
        alike, so it need only try the midpoint of each gap.""")
    thresholds = [(low + high) / 2 for low, high in pairwise(sorted(INCOME))]
    left = [f"{ginis(INCOME, threshold)[2]:.3f}" for threshold in thresholds]
    table(["income <=", *thresholds], ["weighted Gini", *left])
    check("The first three candidates", thresholds[:3], "8.5 9.5 11")

    say("None of them beats 'overdue'. explain_splits writes out this search for any tree.")
    X = [{"income": income, "overdue": overdue} for income, overdue in zip(INCOME, OVERDUE)]
    model = DecisionTreeClassifier(max_depth=1).fit(X, ON_TIME)
    show(explain_splits(model, X, ON_TIME, per_column=1))
    root = model.tree_.root
    confirm("The tree asks about overdue", asked(root).feature == "overdue")
    confirm(
        "Its leaves are [1, 5] and [3, 1]", [c.counts for c in root.children] == [[1, 5], [3, 1]]
    )
    check("Its threshold", asked(root).threshold, "0.50")
    check("Gini of its nodes", [n.impurity for n in (root, *root.children)], "0.48 0.278 0.375")


if __name__ == "__main__":
    run(main, __doc__)
