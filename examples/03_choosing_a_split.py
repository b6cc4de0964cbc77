"""Information gain: which question should a tree ask?

Try: in the variable `REPAID`, make the fifth borrower late. That is the one whose income is 9.
Which question wins now?
"""

from itertools import pairwise
from typing import Any

from course import (
    SMALL,
    draw,
    formula,
    heading,
    remember,
    run,
    say,
    section,
    show,
    slider,
    source,
    steps,
    table,
)

import minitree as mt
from minitree import entropy, gini, information_gain, weighted_impurity
from minitree.growing import grow

from machinery import sliders

INCOME = [30, 22, 18, 12, 9, 25, 20, 14, 8, 10]
OVERDUE = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1]
REPAID = ["on time"] * 4 + ["on time", "late", "on time", "late", "late", "late"]
COLUMNS = ["parent", "yes branch", "no branch", "weighted", "gain"]


def scored(branches: list[list[int]], impurity: Any) -> dict[str, float]:
    parent = [sum(counts) for counts in zip(*branches)]
    before_and_after = [impurity(parent), impurity(branches[0]), impurity(branches[1])]
    weighted = weighted_impurity(branches, impurity=impurity)
    gain = information_gain(parent, branches, impurity=impurity)
    return dict(zip(COLUMNS, [*before_and_after, weighted, gain]))


def sides(values: list[int], threshold: float) -> list[list[int]]:
    """Return the class counts at or below a threshold, and above it."""
    yes = [label for value, label in zip(values, REPAID) if value <= threshold]
    no = [label for value, label in zip(values, REPAID) if value > threshold]
    return [[side.count(label) for label in sorted(set(REPAID))] for side in (yes, no)]


def gains() -> dict[str, Any]:
    say("""A tree could start with any of hundreds of questions. It needs a rule for choosing one.
        The rule is to ask the question that removes the most impurity.""")
    say("""Take four loans. Three were repaid and one was not, so the counts are [3, 1], and the
        entropy is 0.811. Now ask whether the borrower owns a home. The two owners both repaid, so
        the yes branch is [2, 0], with entropy 0. The no branch is [1, 1], with entropy 1.""")
    say("""To make one number of those two, take their average, but count each branch in proportion
        to its number of rows. This is the **weighted impurity**. The question's **gain** is the
        parent's impurity minus the weighted impurity.""")
    formula("'weighted entropy' = (2/4) * 0 + (2/4) * 1 = 0.500")
    formula("'gain' = 0.811 - 0.500 = 0.311")
    say("When the impurity is entropy, the gain is called **information gain**. In general:")
    formula(
        "'gain' = I('parent') - sum(n_b / n * I(b))",
        "I('parent'): the impurity of all the rows before the split, by Gini or by entropy.",
        "I(b): the impurity of the rows that take branch b. The sum is over the branches.",
        "n_b: the number of rows that take branch b.",
        "n: the number of rows in the parent.",
    )
    source(information_gain)
    say("""Would it be better to ask whether the borrower is married? Only one is, and she repaid.
        So the branches are [1, 0] and [2, 1]. This question also makes a pure branch, but that
        branch has only one row, so it gains less. Without the weights, a tiny pure branch would
        count as much as a large one. In the table, the first four numbers are entropies.""")
    loans = {"owns a home": [[2, 0], [1, 1]], "married": [[1, 0], [2, 1]]}
    by_entropy = {name: scored(branches, entropy) for name, branches in loans.items()}
    table(["question", *COLUMNS], *([name, *own.values()] for name, own in by_entropy.items()))

    say("""The method is the same with Gini. Here are four more splits, each given by the counts of
        its two branches. Add those to get the parent's counts. Cover the numbers, and work out one
        line on paper.""")
    splits = [[[45, 15], [5, 35]], [[4, 1], [1, 4]], [[6, 0], [2, 2]], [[4, 0], [2, 2]]]
    by_gini = [scored(branches, gini) for branches in splits]
    lines = [[f"{a} and {b}", *own.values()] for (a, b), own in zip(splits, by_gini)]
    table(["branches", *COLUMNS], *lines, decimals=4)
    first = scored(splits[0], entropy)
    say(f"""By entropy, the first of these has a weighted impurity of {first["weighted"]:.3f} and a
        gain of {first["gain"]:.3f}. Never compare a gain by Gini with a gain by entropy.""")
    return {"loans": by_entropy, "by gini": by_gini, "100 cases": first}


def thresholds(X: list[dict[str, int]]) -> dict[str, Any]:
    heading("Choosing a threshold")
    say("""Here are ten borrowers with two features. One is income, in thousands. The other,
        `overdue`, is 1 if the borrower has an unpaid bill and 0 if not. The target is how they
        repaid a loan. Their counts are [late, on time].""")
    table(["income", "overdue", "repaid"], *zip(INCOME, OVERDUE, REPAID))
    say("""Let us guess two questions: `income <= 15`, and `overdue <= 0.5`. Since `overdue` is 0 or
        1, the second answers yes for the borrowers with no unpaid bill.""")
    guesses, pictures, lines = {}, [], []
    for feature, values, threshold in ("income", INCOME, 15), ("overdue", OVERDUE, 0.5):
        yes, no = sides(values, threshold)
        guesses[feature] = scored([yes, no], gini)
        root = mt.Node(mt.AtMost(feature, threshold), [mt.Node(counts=yes), mt.Node(counts=no)])
        tree = mt.Tree(root, feature_names=list(X[0]), classes=sorted(set(REPAID)))
        picture = mt.plot_regions(tree, X, REPAID, title=f"{root.question}?", size=SMALL)
        picture.footnote(f"yes branch {yes}, no branch {no}")
        pictures.append(picture)
        lines.append([root.question, *guesses[feature].values()])
    caption = "Each marker is a borrower. Each side of a cut has the colour of its majority."
    draw("two_cuts", caption, *pictures)
    say("By Gini, the split with the lower weighted impurity has the higher gain, and is better.")
    table(["question", *COLUMNS], *lines)

    say("""But 15 was only a guess. To find the best threshold, sort the incomes: 8, 9, 10, 12 and
        so on. Every threshold between 10 and 12 divides the rows in the same way, so it is enough
        to try their **midpoint**, 11. Each midpoint is one **candidate** split.""")
    midpoints = [(low + high) / 2 for low, high in pairwise(sorted(set(INCOME)))]
    tried = []
    for threshold in midpoints:
        own = scored(sides(INCOME, threshold), gini)
        tried.append([f"{threshold:.1f}", *sides(INCOME, threshold), own["weighted"], own["gain"]])
    table(["threshold", "yes counts", "no counts", "weighted Gini", "gain"], *tried)
    say("""Two candidates can be exactly as good. That is a **tie**, and minitree then takes the
        lower threshold, or the feature that comes first.""")
    slider("Drag the threshold", sliders.threshold("income", INCOME, REPAID), printed=2)
    return {"guesses": guesses, "midpoints": midpoints}


def main() -> dict[str, Any]:
    X = [{"income": income, "overdue": overdue} for income, overdue in zip(INCOME, OVERDUE)]
    results = gains() | thresholds(X)
    heading("Choosing a feature")
    say("""Find the best candidate of each feature, and then take the best of those. To learn a tree
        from training rows is to **fit** it, and anything that has been fitted is a **model**. In
        code, the rows are called `X` and their targets `y`. We fit a tree of depth 1, and ask
        minitree to show its working. Its notes in brackets name options that would show more, and
        you can ignore them.""")
    model = mt.DecisionTreeClassifier(max_depth=1).fit(X, REPAID)
    show(section(mt.explain_splits(model, X, REPAID, per_column=1), 1))
    say("""Printed as text, a tree has one line for each node. A line gives the answer that leads
        there, the rows and their counts, the impurity and, after the arrow, a leaf's
        prediction.""")
    show(model.tree_)

    heading("Growing a whole tree")
    say("A whole tree grows by **greedy recursive partitioning**. To partition is to divide.")
    steps(
        """If the rows are pure, or no question can divide them, or a limit such as a maximum depth
        is reached, make a leaf that predicts their majority.""",
        "Otherwise work out the gain of every candidate split.",
        "Divide the rows by the candidate with the highest gain.",
        "Do all of this again for the rows of each branch.",
    )
    say("""The method is **recursive** because the last step uses the whole method again. It is
        **greedy** because it takes what is best now, and never goes back. A weaker first question
        might have led to a smaller tree, but checking every possible tree would take far too
        long.""")
    say("""With binary questions and Gini, this algorithm is called **CART**, which stands for
        Classification And Regression Trees. Here is the recursion that minitree really runs.""")
    source(grow)
    remember(
        "Gain is the parent's impurity minus the weighted impurity of the branches.",
        "Always weight each branch by its share of the parent's rows.",
        "For a numeric feature, try the midpoint between each two neighbouring values.",
        "Take the highest gain, divide the rows, and repeat in each branch.",
        quiz="cart",
    )
    return results | {"root": model.tree_.root}


if __name__ == "__main__":
    run(main, __doc__)
