"""Checks that a tree has what a job needs. A tree typed by hand may lack counts or questions."""

from collections.abc import Collection
from math import inf, isnan

from ..helpers.checks import NotFittedError
from ..helpers.walking import bottom_up
from ..node import Node, Row


def no_tree(given: object) -> Exception:
    """Return the error for something that was to be a Tree or a fitted model."""
    model = getattr(given, "best_estimator_", given)
    if hasattr(model, "steps"):
        return TypeError("A Pipeline is not a tree. Pass its last step, as in pipeline[-1].")
    if hasattr(model, "fit") and "n_features_in_" not in vars(model):
        return NotFittedError(f"This {type(model).__name__} has no tree. Call fit(X, y) first.")
    return TypeError(f"Expected a minitree model or Tree, not {type(model)}.")


def require_counts(root: Node) -> None:
    if not root.n_rows:
        give = "counts=[...] or, in a regression tree, n_rows="
        raise ValueError(f"This needs training counts. Give each leaf {give}.")


def require_impurities(root: Node) -> None:
    require_counts(root)
    if root.children and not root.counts:  # a regression tree
        if any(isnan(node.impurity) for node in bottom_up(root)):
            raise ValueError("Give each leaf impurity=, which is the variance of its targets.")
        if not 1e-290 < root.n_rows * root.impurity < inf:
            raise ValueError("The targets are too large or small to square. Rescale y and refit.")


def require_question(node: Node) -> None:
    if node.children and node.question is None:
        raise ValueError("A split has counts but no question, so it cannot place a row.")


def require_answer(node: Node, row: Row) -> None:
    """A row has stopped above the leaves. Can this node answer it?"""
    require_question(node)
    if node.question and node.prediction is None:
        value = row[node.question.feature]
        raise ValueError(f"'{node.question}' has no branch for {value!r}. Add one.")


def require_cuttable(root: Node, nodes: Collection[Node]) -> None:
    if not isinstance(nodes, Collection) or not set(nodes) <= set(bottom_up(root)):
        raise ValueError("cut takes a list of this tree's own nodes, like [tree.root.children[0]].")
    if any(node.prediction is None for node in nodes):
        require_counts(root)
