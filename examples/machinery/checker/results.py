"""Results in a plain form, in which a student's can be compared with the page's, and shown."""

from dataclasses import dataclass
from math import isclose
from numbers import Real
from typing import Any


@dataclass
class Tree:
    """A tree on one line. It has only the page's fields, so a student's own make no difference."""

    text: str

    def __repr__(self) -> str:
        return self.text


def plain(result: Any) -> object:
    """Turn fractions into floats, arrays into lists and nodes into a Tree."""
    if hasattr(result, "tolist"):  # NumPy's arrays and numbers
        result = result.tolist()
    if isinstance(result, str | int):
        return result
    if hasattr(result, "labels"):
        return Tree(cart_text(result))
    if all(hasattr(result, field) for field in ("label", "attribute", "branches")):
        return Tree(id3_text(result))
    if isinstance(result, list):
        return [plain(item) for item in result]
    if isinstance(result, tuple):
        return tuple(plain(item) for item in result)
    if isinstance(result, dict):
        return {key: plain(value) for key, value in result.items()}
    return round(float(result), 10) if isinstance(result, Real) else result


def cart_text(node: Any) -> str:
    labels = " ".join(sorted(map(str, node.labels)))  # Their order means nothing.
    if getattr(node, "left", None) is None:
        return f"Leaf({labels})"
    question = f"row[{node.column}] <= {float(node.threshold):.10g}"
    return f"Split({labels}, {question}, {plain(node.left)}, {plain(node.right)})"


def id3_text(node: Any) -> str:
    if node.attribute is None and not node.branches:
        return f"Node({node.label})"
    branches = sorted(f"{value}: {plain(child)}" for value, child in node.branches.items())
    return f"Node({node.label}, {node.attribute}, {{{', '.join(branches)}}})"


def same(got: object, expected: object) -> bool:
    """Compare plain results, taking tuples for lists and forgiving rounding errors.

    >>> same([0, 0.1 + 0.2], (0, 0.3))
    True
    """
    if isinstance(got, int | float) and isinstance(expected, int | float):
        return isclose(got, expected, abs_tol=1e-9)
    if isinstance(got, dict) and isinstance(expected, dict):
        return got.keys() == expected.keys() and all(same(got[key], expected[key]) for key in got)
    if isinstance(got, list | tuple) and isinstance(expected, list | tuple):
        return len(got) == len(expected) and all(map(same, got, expected))
    return type(got) is type(expected) and got == expected


def same_kind(got: object, expected: object) -> bool:
    """Say whether a result, right or wrong, is the kind of thing that the page returns.

    >>> same_kind((0, 2.5), (1, 1.5)), same_kind((0, 2.5, 0.375), (1, 1.5))
    (True, False)
    """
    if isinstance(expected, int | float):
        return isinstance(got, int | float)
    if isinstance(expected, tuple):
        return isinstance(got, list | tuple) and len(got) == len(expected)
    if isinstance(expected, list):
        return isinstance(got, list | tuple)
    return type(got) is type(expected)
