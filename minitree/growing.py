"""Greedy recursive partitioning: the one recursion that grows CART, ID3 and C4.5.

Choose the best question for the rows at hand, divide them by their answers, and grow a tree for
each part. It is greedy because no choice is ever revisited. The three algorithms differ in how they
`choose`, and C4.5 also in how rows divide. Stopping before the leaves are pure is pre-pruning.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from .helpers.rounding import clearly_less
from .node import Node
from .questions import Question
from .rows import Rows

NO_ROWS = "no rows came here, so it answers as its parent"


class Split(NamedTuple):
    """The question that was chosen for a node, and how much impurity it removes."""

    question: Question
    gain: float
    note: object = ""  # anything unusual about the choice, for explain_splits to report


class Limits(NamedTuple):
    """The hyperparameters of early stopping. The defaults stop nothing."""

    max_depth: int | None = None
    min_samples_split: int = 2
    min_samples_leaf: int = 1
    min_impurity_decrease: float = 0.0


# A function from a node's Rows to their best Split, or to None if they have none. There are three:
# best_split in cart.py, best_attribute in id3.py and best_test in c45.py.
Chooser = Callable[[Any], Split | None]


def grow(rows: Rows, choose: Chooser, limits: Limits, depth: int = 0) -> Node:
    """Ask the best question, then grow a tree for each answer.

    `rows` are the training rows that reach this node (see rows.py). rows.leaf(note) makes the leaf
    that predicts best for them, with a note of why. rows.divide(question) gives each branch's rows.

    >>> from minitree.cart import best_split
    >>> from minitree.rows import example_rows
    >>> rows = example_rows(age=[10, 20, 30, 40], labels=["no", "no", "yes", "yes"])
    >>> root = grow(rows, best_split, Limits())
    >>> root, [child.prediction for child in root.children]
    (<Node: age <= 25?>, ['no', 'yes'])
    """
    reason = reason_to_stop(rows, limits, depth)
    if reason is not None:
        return rows.leaf(reason)

    split = choose(rows)
    if split is None:
        return rows.leaf("no question qualifies")
    reason = reason_to_refuse(split, rows, limits)
    if reason is not None:
        return rows.leaf(reason)

    # Start as a leaf, then add the question and children. Pruning may need that prediction later.
    node = rows.leaf(split.note)
    node.question = split.question
    node.children = [grow(part, choose, limits, depth + 1) for part in rows.divide(split.question)]
    return node


def reason_to_stop(rows: Rows, limits: Limits, depth: int) -> str | None:
    """Say why these rows become a leaf without any search, or return None to go on."""
    if rows.n == 0:
        return NO_ROWS
    if rows.is_pure():
        return "it is pure"
    if depth == limits.max_depth:
        return f"it is at max_depth={limits.max_depth}"
    if rows.n < limits.min_samples_split:
        return f"it has fewer rows than min_samples_split={limits.min_samples_split}"
    if clearly_less(rows.n, 2 * limits.min_samples_leaf):
        return f"it cannot fill two branches of {limits.min_samples_leaf} rows"
    if not rows.features:
        return "its rows are alike in every feature"
    return None


def reason_to_refuse(split: Split, rows: Rows, limits: Limits) -> str | None:
    """Say why even the best split is not good enough, or return None to accept it.

    A gain of zero is accepted, unless min_impurity_decrease asks for more. In XOR the first
    question gains nothing, and the second then gains everything.
    """
    if split.gain < -rows.tolerance:  # possible only with an impurity of the user's own
        return "every split would raise the impurity"
    gain = split.gain if split.gain > rows.tolerance else 0.0  # Floats can turn 0 into 1e-16.
    weighted_gain = rows.n / rows.table.n_rows * gain
    if clearly_less(weighted_gain, limits.min_impurity_decrease):
        return f"its weighted gain, {weighted_gain:.3g}, is below min_impurity_decrease"
    return None
