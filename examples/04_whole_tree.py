"""Can a whole decision tree fit on one page?

Run: python3 examples/04_whole_tree.py
This file needs nothing from minitree: read it first, and paste from it. It handles numeric
columns with no gaps, and it recounts for every threshold, so it is for small tables.
Fractions keep the arithmetic exact, so that ties are real ties, as on paper.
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


def gini(labels: list[str]) -> Fraction:
    """G = 1 - sum(p_k ** 2)

    >>> gini(["a", "a", "a", "b"])
    Fraction(3, 8)
    """
    return Fraction(1) - sum(Fraction(n, len(labels)) ** 2 for n in Counter(labels).values())


def labels_of(examples: Examples) -> list[str]:
    return [label for _, label in examples]


def divide(examples: Examples, column: int, threshold: float) -> tuple[Examples, Examples]:
    left = [(row, label) for row, label in examples if row[column] <= threshold]
    right = [(row, label) for row, label in examples if row[column] > threshold]
    return left, right


def best_split(examples: Examples) -> tuple[int, float] | None:
    """Try every midpoint of every column. Return the one that leaves the least weighted Gini."""
    candidates = []
    for column in range(len(examples[0][0])):
        for low, high in pairwise(sorted({row[column] for row, _ in examples})):
            threshold = (low + high) / 2
            sides = divide(examples, column, threshold)
            after = sum(
                Fraction(len(side), len(examples)) * gini(labels_of(side)) for side in sides
            )
            candidates.append((after, column, threshold))
    if not candidates:
        return None
    _, column, threshold = min(candidates)  # On a tie: the first column, the lowest threshold.
    return column, threshold


def grow(examples: Examples, max_depth: int = 100) -> Node:
    """Ask the best question, then grow a tree for each answer."""
    labels = labels_of(examples)
    split = best_split(examples) if gini(labels) > 0 and max_depth > 0 else None
    if split is None:
        return Leaf(labels)
    column, threshold = split
    left, right = divide(examples, column, threshold)
    return Split(labels, column, threshold, grow(left, max_depth - 1), grow(right, max_depth - 1))


def predict(node: Node, row: Row) -> str:
    """Follow the answers down to a leaf, and return its commonest label."""
    if isinstance(node, Leaf):
        return max(sorted(set(node.labels)), key=node.labels.count)
    return predict(node.left if row[node.column] <= node.threshold else node.right, row)


def leaves(node: Node) -> list[Leaf]:
    return [node] if isinstance(node, Leaf) else leaves(node.left) + leaves(node.right)


def splits(node: Node) -> list[Split]:
    return [] if isinstance(node, Leaf) else [node, *splits(node.left), *splits(node.right)]


def cost(node: Node, n_rows: int) -> Fraction:
    """R(t): what a node costs as a leaf. That is its share of all rows, times its Gini."""
    return Fraction(len(node.labels), n_rows) * gini(node.labels)


def break_even_alpha(node: Split, n_rows: int) -> Fraction:
    """g(t) = (R(t) - R(T_t)) / (leaves - 1): the cost that a subtree saves per extra leaf."""
    below = leaves(node)
    return (cost(node, n_rows) - sum(cost(leaf, n_rows) for leaf in below)) / (len(below) - 1)


def cut(node: Node, weakest: Fraction, n_rows: int) -> Node:
    """One round: return a copy in which each split with the weakest alpha has become a leaf."""
    if isinstance(node, Leaf) or break_even_alpha(node, n_rows) == weakest:
        return Leaf(node.labels)
    left, right = cut(node.left, weakest, n_rows), cut(node.right, weakest, n_rows)
    return Split(node.labels, node.column, node.threshold, left, right)


def weakest_link_path(tree: Node) -> list[tuple[Fraction, Node]]:
    """Cut the split that saves least per leaf, again and again. List each alpha and its tree."""
    if isinstance(tree, Leaf):
        return []
    n_rows = len(tree.labels)
    alpha = min(break_even_alpha(node, n_rows) for node in splits(tree))
    smaller = cut(tree, alpha, n_rows)
    return [(alpha, smaller), *weakest_link_path(smaller)]


def prune(tree: Node, alpha: float | Fraction) -> Node:
    """Return the best subtree when each leaf costs alpha."""
    affordable = [smaller for price, smaller in weakest_link_path(tree) if price <= alpha]
    return affordable[-1] if affordable else tree


def describe(node: Node, names: list[str], indent: str = "    ") -> str:
    if isinstance(node, Leaf):
        return f"{indent}{predict(node, [])} (rows: {len(node.labels)}, Gini {gini(node.labels)})"
    left, right = (describe(child, names, indent + "    ") for child in (node.left, node.right))
    return f"{indent}if {names[node.column]} <= {node.threshold}:\n{left}\n{indent}else:\n{right}"


def main() -> None:
    incomes, overdue = [30, 22, 18, 12, 9, 25, 20, 14, 8, 10], [0] * 6 + [1] * 4
    labels = ["on time"] * 5 + ["late", "on time"] + ["late"] * 3
    tree = grow(list(zip(zip(incomes, overdue), labels)))

    print("Can a whole decision tree fit on one page?\n" + "=" * 42)
    print(
        "\nIt can: this lesson's source is that page. For ten borrowers it tries every threshold,"
    )
    print(
        "keeps the one that leaves the least Gini, and repeats on each side until all are pure.\n"
    )
    print(describe(tree, ["income", "overdue"]))
    print(f"\nIncome 15 with nothing overdue is predicted to be: {predict(tree, [15, 0])}.")
    print("\nSome leaves rest on one row. Pruning cuts the split that saves least Gini per leaf.\n")
    for alpha, smaller in weakest_link_path(tree):
        print(f"    at alpha = {alpha} = {float(alpha):.4f}, leaves left: {len(leaves(smaller))}")
    print("\nTry: write entropy(labels), use it in place of gini, and see if the tree changes.")


if __name__ == "__main__":
    main()
