"""Information gain: which question should a tree ask?

Try: make the fifth borrower, whose income is 9, late. Does `overdue` still win?
Answer: no. The three lowest incomes are now all late, so income <= 11 wins, with gain 0.214.
"""

from itertools import pairwise
from typing import Any

from course import SMALL, draw, formula, run, say, show, slider, source, steps, table

import minitree as mt
from minitree import entropy, gini, information_gain, weighted_impurity
from minitree.growing import grow

from machinery import sliders

INCOME = [30, 22, 18, 12, 9, 25, 20, 14, 8, 10]
OVERDUE = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1]
REPAID = ["on time"] * 4 + ["on time", "late", "on time", "late", "late", "late"]


def scored(branches: list[list[int]], impurity: Any) -> dict[str, float]:
    parent = [sum(counts) for counts in zip(*branches)]
    return {
        "before": impurity(parent),
        "left": impurity(branches[0]),
        "right": impurity(branches[1]),
        "weighted": weighted_impurity(branches, impurity=impurity),
        "gain": information_gain(parent, branches, impurity=impurity),
    }


def sides(values: list[int], threshold: float) -> list[list[int]]:
    """Return the class counts at or below a threshold, and above it."""
    left = [label for value, label in zip(values, REPAID) if value <= threshold]
    right = [label for value, label in zip(values, REPAID) if value > threshold]
    return [[side.count(label) for label in sorted(set(REPAID))] for side in (left, right)]


def gains() -> dict[str, Any]:
    say("""A question divides a group of n rows into branches. The impurity that is left is the mean
        of the branches' impurities, each **weighted** by its share of the rows. The question's
        **gain** is how much impurity it removes. With entropy this is called **information
        gain**.""")
    formula("'gain' = I('parent') - sum(n_b / n * I(b))")
    source(information_gain)
    say("""Take four loans, of which three were repaid. Asking who owns a home gives [2, 0] and
        [1, 1]. That leaves an entropy of (2/4)(0) + (2/4)(1) = 0.5. Asking who is married also
        makes a pure branch, but a smaller one, so it gains less.""")
    loans = {"owns a home": [[2, 0], [1, 1]], "married": [[1, 0], [2, 1]]}
    by_entropy = {name: scored(branches, entropy) for name, branches in loans.items()}
    table(["entropy", *by_entropy["married"]], *([q, *s.values()] for q, s in by_entropy.items()))

    say("The recipe is the same with Gini. Cover the table, and do a row or two on paper.")
    splits = [[[45, 15], [5, 35]], [[4, 1], [1, 4]], [[6, 0], [2, 2]], [[4, 0], [2, 2]]]
    by_gini = [scored(branches, gini) for branches in splits]
    rows = [[f"{a} and {b}", *s.values()] for (a, b), s in zip(splits, by_gini)]
    table(["Gini", *by_gini[0]], *rows)
    first = scored(splits[0], entropy)
    say(f"By entropy, the first leaves {first['weighted']:.3f} and gains {first['gain']:.3f}.")
    return {"loans": by_entropy, "by gini": by_gini, "100 cases": first}


def thresholds(X: list[dict[str, int]]) -> dict[str, Any]:
    say("""Now ten borrowers: their income, whether a bill is overdue, and how they repaid. We will
        count them as [late, on time].""")
    table(["income", "overdue", "repaid"], *zip(INCOME, OVERDUE, REPAID))
    say("We could guess two questions: is the income at most 15, and is no bill overdue?")
    guesses, pictures = {}, []
    for feature, values, threshold in ("income", INCOME, 15), ("overdue", OVERDUE, 0.5):
        left, right = sides(values, threshold)
        guesses[feature] = scored([left, right], gini)
        root = mt.Node(mt.AtMost(feature, threshold), [mt.Node(counts=left), mt.Node(counts=right)])
        tree = mt.Tree(root, feature_names=list(X[0]), classes=sorted(set(REPAID)))
        picture = mt.plot_regions(tree, X, REPAID, title=f"{root.question}?", size=SMALL)
        picture.footnote(
            f"yes {left}, no {right}: weighted Gini {guesses[feature]['weighted']:.3f}"
        )
        pictures.append(picture)
    draw("two_cuts", "The same ten borrowers, cut two ways. Less Gini left is better.", *pictures)
    table(["Gini", *guesses["income"]], *([q, *s.values()] for q, s in guesses.items()))

    say("""But 15 was only a guess. Every threshold between two neighbouring incomes divides the
        rows alike, so a tree need only try the **midpoint** of each gap.""")
    midpoints = [(low + high) / 2 for low, high in pairwise(sorted(set(INCOME)))]
    tried = [
        [f"{t:g}", *sides(INCOME, t), scored(sides(INCOME, t), gini)["gain"]] for t in midpoints
    ]
    table(["income <=", "yes", "no", "gain"], *tried)
    slider("Drag the threshold", sliders.threshold("income", INCOME, REPAID))
    return {"guesses": guesses, "midpoints": midpoints}


def main() -> dict[str, Any]:
    X = [{"income": income, "overdue": overdue} for income, overdue in zip(INCOME, OVERDUE)]
    results = gains() | thresholds(X)
    say("""To learn a tree from rows X and their targets y is to **fit** it. We fit a tree of one
        question, and `explain_splits` writes out the best candidate of each feature.""")
    model = mt.DecisionTreeClassifier(max_depth=1).fit(X, REPAID)
    show(mt.explain_splits(model, X, REPAID, per_column=1).partition("\n\nNode 2")[0])
    show(model.tree_)

    say("A whole tree grows by **greedy recursive partitioning**, which has four steps.")
    steps(
        "If the rows are pure, or a limit is reached, make a leaf that predicts their majority.",
        "Otherwise score every question that could be asked.",
        "Divide the rows by the one with the highest gain.",
        "Do the same to each part.",
    )
    say("""It is recursive because of the last step. It is **greedy** because it takes what is best
        now, and never goes back, so the tree need not be the smallest one possible. With yes/no
        questions and Gini, this algorithm is called **CART**.""")
    source(grow)
    return results | {"root": model.tree_.root}


if __name__ == "__main__":
    run(main, __doc__)
