"""Checks of arguments. Each only raises, with what arrived, why it cannot work and what to try."""

from collections.abc import Collection, Mapping
from math import inf
from numbers import Integral, Real
from typing import Any

from .walking import walk

C45_MAX_DEPTH = 250  # C4.5's pruning reads best as a recursion, and Python limits those.


class NotFittedError(ValueError, AttributeError):
    """It is an AttributeError too, so that hasattr(model, "classes_") is False before fit."""


def no_tree(model: Any) -> Exception:
    """Return the error for something that was to be a Tree or a fitted model."""
    if hasattr(model, "fit") and not hasattr(model, "tree_"):
        return NotFittedError(f"This {type(model).__name__} has no tree. Call fit(X, y) first.")
    return TypeError(f"Expected a minitree model or Tree, not {type(model)}.")


def require_count(name: str, value: Any, least: int, optional: bool = False) -> None:
    """Require a whole number.

    >>> require_count("max_depth", 2.5, least=0)
    Traceback (most recent call last):
    ValueError: max_depth must be a whole number, 0 or more, not 2.5.
    """
    is_whole = isinstance(value, Integral) and not isinstance(value, bool)
    if not (is_whole and value >= least) and not (value is None and optional):
        raise ValueError(f"{name} must be a whole number, {least} or more, not {value!r}.")


def require_amount(name: str, value: Any) -> None:
    if isinstance(value, bool) or not isinstance(value, Real) or not float(value) >= 0:
        raise ValueError(f"{name} must be a number, 0 or more, not {value!r}.")


def require_choice(name: str, value: Any, choices: Collection[Any]) -> None:
    if value not in list(choices):
        raise ValueError(f"{name} must be one of {list(choices)}, not {value!r}.")


# Trees


def require_classes(tree: Any, message: str) -> None:
    if tree.is_regression:
        raise ValueError(message)


def require_counts(root: Any) -> None:
    if not root.n_rows:
        raise ValueError("This needs training counts. Give each leaf counts=[...].")


def require_impurities(root: Any) -> None:
    require_counts(root)
    if root.children and not root.counts and not 1e-290 < root.n_rows * root.impurity < inf:
        raise ValueError("The targets are too large or small to square. Rescale y and refit.")


def require_answer(node: Any, row: Mapping[str, Any]) -> None:
    """A row has stopped above the leaves. Can this node answer it?"""
    if node.question is None:
        raise ValueError("A split has counts but no question, so it cannot place a row.")
    if node.prediction is None:
        value = row[node.question.feature]
        raise ValueError(f"'{node.question}' has no branch for {value!r}. Add one.")


def check_c45_depth(root: Any) -> None:
    if any(depth > C45_MAX_DEPTH for _, depth in walk(root)):
        raise ValueError(f"C4.5 cannot grow past depth {C45_MAX_DEPTH}. Raise min_cases.")


# Pruning


def check_cost(root: Any, cost: str) -> None:
    require_choice("cost", cost, ["impurity", "error"])
    require_impurities(root)


def check_subtree(cost_as_leaf: float, cost_of_subtree: float, n_leaves: int) -> None:
    if n_leaves < 2 or cost_of_subtree - cost_as_leaf > 0.001 * abs(cost_as_leaf) + 1e-12:
        raise ValueError("A subtree has 2 or more leaves, and costs no more than one leaf would.")


def check_validation(tree: Any, labels: list[Any]) -> None:
    require_impurities(tree.root)
    if tree.is_regression and isinstance(labels[0], str):
        raise ValueError(f"A regression tree needs numbers for y, but row 0 is {labels[0]!r}.")
    if not tree.is_regression and set(labels).isdisjoint(tree.classes):
        raise ValueError(f"y has labels like {labels[0]!r}, but the classes are {tree.classes}.")
    if any(node.children and not node.question for node, _ in walk(tree.root)):
        raise ValueError("A split has counts but no question, so it cannot place a row.")


def check_errors(errors: float, n_rows: float) -> None:
    if not 0 <= errors <= n_rows:
        raise ValueError(f"A leaf of {n_rows} rows cannot make {errors} errors.")


def check_pessimism(errors: float, n: float, confidence: float) -> None:
    if not (0 <= errors <= n and 0 < confidence <= 0.5):
        raise ValueError(
            f"Expected 0 <= errors <= n and a confidence like 0.25: got {errors, n, confidence}."
        )
