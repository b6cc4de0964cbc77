"""CART on one page: can a whole decision tree fit on one page?

The quickest way to be sure that you understand an algorithm is to read all of its code. This is
CART, the algorithm of lesson 3, in a file that imports nothing from minitree. You may paste from
it. It takes only numeric features, and it counts the rows again for every threshold, so it is for
small tables.

Read it from the top. An "example" here is a row together with its label, and a feature is known by
its column number. `gini` and `weighted_impurity` are the formulas of lessons 2 and 3. `best_split`
tries every midpoint of every column. It takes the lowest weighted Gini, which is the same as the
highest gain, because every candidate has the same parent. `grow` is the four steps of lesson 3,
and `predict` is the walk of lesson 1.

When two candidates tie, the first column wins, and then the lowest threshold. The code computes
with Python's exact `Fraction`, so that rounding can neither make a tie nor hide one.

The functions from `leaves` to `prune` make a grown tree smaller. Skip them until lesson 13.

To write the functions yourself, run `python3 examples --exercise cart --output mine.py`. Fill in
one function at a time, and run `python3 examples --check mine.py` to see how you are doing.

What to remember: a whole decision tree needs only an impurity, a search for the best split, and a
function that calls itself on each branch.

Try: in `main`, call `grow(examples, max_depth=2)`. Which leaf is no longer pure, and what is its
Gini?
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

Row = Sequence[float]
Examples = list[tuple[Row, str]]  # each row with its label


@dataclass
class Leaf:
    labels: list[str]  # of the training rows that came here


@dataclass
class Split:
    labels: list[str]
    column: int
    threshold: float
    left: "Leaf | Split"  # for row[column] <= threshold
    right: "Leaf | Split"


Node = Leaf | Split


def class_counts(labels: list[str]) -> list[int]:
    """Count the rows of each class that occurs, in sorted order of the labels."""
    return [count for _, count in sorted(Counter(labels).items())]


def gini(counts: list[int]) -> Fraction:
    """G = 1 - sum(p_k ** 2), where p_k is class k's share of the rows.

    >>> float(gini([3, 1]))
    0.375
    """
    return Fraction(1) - sum(Fraction(count, sum(counts)) ** 2 for count in counts)


def weighted_impurity(branches: list[list[int]]) -> Fraction:
    """Return the mean Gini of some branches' class counts, each weighted by its share of rows."""
    n = sum(sum(counts) for counts in branches)
    return Fraction(sum(Fraction(sum(counts), n) * gini(counts) for counts in branches))


def labels_of(examples: Examples) -> list[str]:
    """Return just the labels, in order."""
    return [label for _, label in examples]


def majority(labels: list[str]) -> str:
    """Return the commonest label. On a tie, the first in sorted order."""
    return max(sorted(set(labels)), key=labels.count)


def divide(examples: Examples, column: int, threshold: float) -> tuple[Examples, Examples]:
    """Return the examples whose value is at most the threshold, and the others."""
    left = [(row, label) for row, label in examples if row[column] <= threshold]
    right = [(row, label) for row, label in examples if row[column] > threshold]
    return left, right


def best_split(examples: Examples) -> tuple[int, float] | None:
    """Try every midpoint of every column, and return the (column, threshold) of least impurity.

    On a tie the first column wins, then the lowest threshold. If all rows are alike, return None.
    """
    candidates = []
    for column in range(len(examples[0][0])):
        for low, high in pairwise(sorted({row[column] for row, _ in examples})):
            threshold = (low + high) / 2
            sides = divide(examples, column, threshold)
            after = weighted_impurity([class_counts(labels_of(side)) for side in sides])
            candidates.append((after, column, threshold))
    if not candidates:
        return None
    _, column, threshold = min(candidates)
    return column, threshold


def grow(examples: Examples, max_depth: int = 100) -> Node:
    """Ask the best question, then grow a tree for each answer.

    Return a Leaf instead if the labels are pure, max_depth is 0 or there is no question to ask.
    """
    labels = labels_of(examples)
    split = best_split(examples) if len(set(labels)) > 1 and max_depth > 0 else None
    if split is None:
        return Leaf(labels)
    column, threshold = split
    left, right = divide(examples, column, threshold)
    return Split(labels, column, threshold, grow(left, max_depth - 1), grow(right, max_depth - 1))


def predict(node: Node, row: Row) -> str:
    """Follow the answers down to a leaf, and return its majority."""
    if isinstance(node, Leaf):
        return majority(node.labels)
    return predict(node.left if row[node.column] <= node.threshold else node.right, row)


def leaves(node: Node) -> list[Leaf]:
    """Return the leaves of this subtree, from left to right."""
    return [node] if isinstance(node, Leaf) else leaves(node.left) + leaves(node.right)


def splits(node: Node) -> list[Split]:
    """Return the splits of this subtree: the node itself, then those on its left and its right."""
    return [] if isinstance(node, Leaf) else [node, *splits(node.left), *splits(node.right)]


def cost(node: Node, n_rows: int) -> Fraction:
    """R(t): what a node costs as a leaf. That is its share of all n_rows, times its Gini."""
    return Fraction(len(node.labels), n_rows) * gini(class_counts(node.labels))


def break_even_alpha(cost_as_leaf: Fraction, cost_of_subtree: Fraction, n_leaves: int) -> Fraction:
    """g(t): the cost that a subtree saves, for each leaf that it adds."""
    return (cost_as_leaf - cost_of_subtree) / (n_leaves - 1)


def link_alpha(node: Split, n_rows: int) -> Fraction:
    """Return g(t) for this split. The cost of a subtree is that of its leaves, added up."""
    below = [cost(leaf, n_rows) for leaf in leaves(node)]
    return break_even_alpha(cost(node, n_rows), Fraction(sum(below)), len(below))


def cut(node: Node, weakest: Fraction, n_rows: int) -> Node:
    """One round: return a copy in which each split whose g(t) is `weakest` has become a leaf."""
    if isinstance(node, Leaf) or link_alpha(node, n_rows) == weakest:
        return Leaf(node.labels)
    left, right = cut(node.left, weakest, n_rows), cut(node.right, weakest, n_rows)
    return Split(node.labels, node.column, node.threshold, left, right)


def weakest_link_path(tree: Node) -> list[tuple[Fraction, Node]]:
    """Cut the split of lowest g(t), again and again. List each round's g(t) and the tree left."""
    if isinstance(tree, Leaf):
        return []
    n_rows = len(tree.labels)
    alpha = min(link_alpha(node, n_rows) for node in splits(tree))
    smaller = cut(tree, alpha, n_rows)
    return [(alpha, smaller), *weakest_link_path(smaller)]


def prune(tree: Node, alpha: float | Fraction) -> Node:
    """Return the tree that is left after every round whose g(t) is at most alpha."""
    affordable = [smaller for price, smaller in weakest_link_path(tree) if price <= alpha]
    return affordable[-1] if affordable else tree


def describe(node: Node, names: list[str], indent: str = "") -> str:
    if isinstance(node, Leaf):
        mix = gini(class_counts(node.labels))
        return f"{indent}{majority(node.labels)} (rows: {len(node.labels)}, Gini {mix})"
    left, right = (describe(child, names, indent + "    ") for child in (node.left, node.right))
    return f"{indent}if {names[node.column]} <= {node.threshold}:\n{left}\n{indent}else:\n{right}"


def main(with_pruning: bool = False) -> None:  # Make it True after lesson 13.
    incomes, overdue = [30, 22, 18, 12, 9, 25, 20, 14, 8, 10], [0] * 6 + [1] * 4
    labels = ["on time"] * 5 + ["late", "on time"] + ["late"] * 3
    examples: Examples = list(zip(zip(incomes, overdue), labels))
    tree = grow(examples)
    print(describe(tree, ["income", "overdue"]))
    print(f"\nIncome 15 with nothing overdue: {predict(tree, [15, 0])}")
    if with_pruning:
        for alpha, smaller in weakest_link_path(tree):
            print(f"Leaves after pruning at alpha {alpha}: {len(leaves(smaller))}")


if __name__ == "__main__":
    main()
