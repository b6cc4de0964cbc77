"""Pruning by estimated errors: from the leaves up, drop each subtree that a leaf would equal.

Reduced-error and minimum-error pruning differ only in how they estimate a leaf's errors.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from .node import Node, bottom_up
from .support.table import n_rows_in, read_labels
from .tree import Tree, as_tree, drop


def not_worth_keeping(
    root: Node, as_leaf: Mapping[Node, float], unplaced: Mapping[Node, float]
) -> set[Node]:
    """Return the splits that make no fewer errors than a leaf would. So a tie prunes.

    `unplaced` holds a node's errors on the rows that it answers itself even as a split.
    """
    errors: dict[Node, float] = {}  # of the best pruning below each node
    weak = set()
    for node in bottom_up(root):
        errors[node] = as_leaf[node]
        if node.children:
            kept = unplaced.get(node, 0.0) + sum(errors[child] for child in node.children)
            if drop(as_leaf[node], kept) > 0:
                errors[node] = kept
            else:
                weak.add(node)
    return weak


def loss(tree: Tree, node: Node, actual: Any) -> float:
    """Return what it costs if this node answers a row: 0 or 1, or the squared miss."""
    if tree.is_regression:
        return float(node.prediction - actual) ** 2
    return float(node.prediction != actual)


def reduced_error_prune(tree: Tree, X: Any, y: Any) -> Tree:
    """Return a new tree without the subtrees that do not help on these validation rows.

    In a C4.5 tree, a row with a missing value counts as a fraction in each branch.

    >>> from minitree import AtMost
    >>> tree = Tree(Node(AtMost("x", 5), [Node(counts=[3, 0]), Node(counts=[0, 1])]))
    >>> reduced_error_prune(tree, [[9]], [1]).n_leaves  # The split gets this row right...
    2
    >>> reduced_error_prune(tree, [[9], [8]], [1, 0]).n_leaves  # ...but here, one error each.
    1
    """
    tree = as_tree(tree)
    tree.require_impurities()
    columns = tree.read(X)
    labels = read_labels(y, n_rows_in(columns))
    if tree.is_regression and isinstance(labels[0], str):
        raise ValueError(f"A regression tree needs numbers for y, but row 0 is {labels[0]!r}.")
    if not tree.is_regression and set(labels).isdisjoint(tree.classes):
        raise ValueError(f"y has labels like {labels[0]!r}, but the classes are {tree.classes}.")
    as_leaf: dict[Node, float] = defaultdict(float)
    unplaced: dict[Node, float] = defaultdict(float)
    for row, actual in enumerate(labels):
        for node, share, stops in tree.visits(columns, row):
            error = share * loss(tree, node, actual)
            as_leaf[node] += error
            if stops:
                unplaced[node] += error
    weak = not_worth_keeping(tree.root, as_leaf, unplaced)
    return tree.cut(weak, "its subtree was pruned, doing no better on the validation rows")


def expected_error(errors: float, n_rows: float, n_classes: int) -> float:
    """Return a leaf's error rate after adding one imaginary row of each class (Niblett-Bratko).

        E = (errors + K - 1) / (rows + K)

    >>> expected_error(errors=0, n_rows=2, n_classes=2)  # Two rows prove little.
    0.25
    """
    if not 0 <= errors <= n_rows:
        raise ValueError(f"A leaf of {n_rows} rows cannot make {errors} errors.")
    return (errors + n_classes - 1) / (n_rows + n_classes)


def minimum_error_prune(tree: Tree) -> Tree:
    """Return a new tree without the subtrees that do not lower the expected error.

    >>> tree = Tree(Node(children=[Node(counts=[3, 2]), Node(counts=[1, 0])]))
    >>> minimum_error_prune(tree).n_leaves  # 3/8 as a leaf, against 5/6 * 3/7 + 1/6 * 1/3
    1
    """
    tree = as_tree(tree)
    if tree.is_regression:
        raise ValueError("Minimum-error pruning counts classes. For regression, use prune.")
    tree.require_counts()
    as_leaf = {}
    for node in bottom_up(tree.root):
        rate = expected_error(node.n_rows - max(node.counts), node.n_rows, len(tree.classes))
        as_leaf[node] = node.n_rows * rate
    weak = not_worth_keeping(tree.root, as_leaf, {})
    return tree.cut(weak, "its subtree was pruned, having no lower expected error")
