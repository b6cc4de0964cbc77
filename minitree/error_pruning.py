"""Two ways to prune that need no alpha. Each estimates the errors that a leaf will really make.

Both then use the pass in pruning.py: from the leaves up, drop a subtree if a leaf does as well.
Reduced-error pruning counts the errors on validation rows, which the tree was not grown on.
Minimum-error pruning estimates them from the training counts.
"""

from collections import defaultdict
from typing import Any

from .c45_predicting import visits
from .helpers.walking import bottom_up
from .inputs import checks
from .inputs.columns import read_labels
from .metrics import check_booleans
from .node import Node
from .pruning import not_worth_keeping
from .tree import Fitted, Tree, as_tree

Errors = dict[Node, float]


def loss(tree: Tree, node: Node, actual: Any) -> float:
    """Return what it costs if this node answers a row: 0 or 1, or the squared residual."""
    if tree.is_regression:
        return float(node.prediction - actual) ** 2
    return float(node.prediction != actual)


def reduced_error_prune(tree: Tree | Fitted, X: Any, y: Any) -> Tree:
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
    errors_as_leaf, own_errors = validation_errors(tree, X, y)
    weak = not_worth_keeping(tree.root, lambda t: errors_as_leaf[t], lambda t: own_errors[t])
    return tree.cut(weak, "its subtree was pruned, doing no better on the validation rows")


def validation_errors(tree: Tree, X: Any, y: Any) -> tuple[Errors, Errors]:
    """Return each node's errors if it were a leaf, and its errors on the rows that it answers now.

    A split answers a row itself only when it has no branch for it, as with an unseen category.
    """
    rows = list(tree.schema.read_rows(X))
    labels = read_labels(y, len(rows))
    check_validation(tree, labels)
    errors_as_leaf: Errors = defaultdict(float)
    own_errors: Errors = defaultdict(float)
    for row, actual in zip(rows, labels):
        for node, share, answers in visits(tree.root, row, tree.blend):
            errors = share * loss(tree, node, actual)
            errors_as_leaf[node] += errors
            if answers:
                own_errors[node] += errors
    return errors_as_leaf, own_errors


def expected_error(errors: float, n_rows: float, n_classes: int) -> float:
    """Return a leaf's error rate after adding one imaginary row of each class (Niblett-Bratko).

        E = (errors + K - 1) / (rows + K),  where K is the number of classes

    >>> expected_error(errors=0, n_rows=2, n_classes=2)  # Two rows prove little.
    0.25
    """
    if not 0 <= errors <= n_rows:
        raise ValueError(f"A leaf of {n_rows} rows cannot make {errors} errors.")
    return (errors + n_classes - 1) / (n_rows + n_classes)


def minimum_error_prune(tree: Tree | Fitted) -> Tree:
    """Return a new tree without the subtrees that do not lower the expected error.

    >>> tree = Tree(Node(children=[Node(counts=[3, 2]), Node(counts=[1, 0])]))
    >>> minimum_error_prune(tree).n_leaves  # 3/8 as a leaf, against 5/6 * 3/7 + 1/6 * 1/3
    1
    """
    tree = as_tree(tree)
    if tree.is_regression:
        raise ValueError("Minimum-error pruning counts classes. For regression, use prune.")
    checks.require_counts(tree.root)

    def expected_errors(node: Node) -> float:
        errors = node.n_rows - max(node.counts)
        return node.n_rows * expected_error(errors, node.n_rows, len(node.counts))

    weak = not_worth_keeping(tree.root, expected_errors)
    return tree.cut(weak, "its subtree was pruned, having no lower expected error")


def check_validation(tree: Tree, labels: list[Any]) -> None:
    checks.require_impurities(tree.root)
    if tree.is_regression and isinstance(labels[0], str):
        raise ValueError(f"A regression tree needs numbers for y, but row 0 is {labels[0]!r}.")
    if not tree.is_regression:
        if set(labels).isdisjoint(tree.classes):
            raise ValueError(
                f"y has labels like {labels[0]!r}, but the classes are {tree.classes}."
            )
        check_booleans([*set(labels), *tree.classes])
    for node in bottom_up(tree.root):
        checks.require_question(node)
