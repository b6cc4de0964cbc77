"""Greedy recursive partitioning, for CART and ID3.

Choose the best question for the rows at hand, divide them by their answers, and do the same to
each part, until a stopping rule applies. No choice is ever revisited: that is the greed.
The parts still to do wait on a stack, since a tree can be deeper than Python will recurse.
"""

from collections.abc import Callable
from typing import NamedTuple

from .cart import Split
from .node import Node
from .presorting import Sample, presort
from .support.features import Table
from .targets import TIE, Scorer, Target

Chooser = Callable[[Sample, Scorer], Split | None]


class Limits(NamedTuple):
    max_depth: int | None = None
    min_samples_split: int = 2
    min_samples_leaf: int = 1
    min_impurity_decrease: float = 0.0


def grow(table: Table, target: Target, limits: Limits, choose: Chooser) -> Node:
    """Return the root of a tree. Each leaf's note says which rule stopped it."""
    # In order of target, rows are always added up in the same order, however they arrived.
    rows = sorted(range(table.n_rows), key=target.y.__getitem__)
    root = target.node(rows)
    root.note = reason_to_stop(rows, 0, target, limits)
    stack = [] if root.note else [(root, presort(table, rows), 0)]
    while stack:
        node, sample, depth = stack.pop()
        scorer = target.scorer(sample.rows, node, float(limits.min_samples_leaf))
        split = choose(sample, scorer)
        node.note = reason_to_refuse(split, sample, scorer, limits, len(rows))
        if split is None or node.note:
            continue
        node.question = split.question
        groups = split.question.divide(sample.rows, table.columns[split.question.feature])
        node.children = tuple([target.node(group, node) for group in groups])
        for child, group in zip(node.children, groups):
            child.note = reason_to_stop(group, depth + 1, target, limits)
            if not child.note:
                stack.append((child, sample.narrowed(group), depth + 1))
    return root


def reason_to_stop(rows: list[int], depth: int, target: Target, limits: Limits) -> str:
    """Say why these rows need no search for a question, or return "" if they do."""
    if not rows:
        return "no rows came here, so it answers as its parent"
    if target.y[rows[0]] == target.y[rows[-1]]:  # The rows are in order of target.
        return "it is pure"
    if depth == limits.max_depth:
        return f"it is at max_depth={limits.max_depth}"
    if len(rows) < limits.min_samples_split:
        return f"it has fewer rows than min_samples_split={limits.min_samples_split}"
    if len(rows) < 2 * limits.min_samples_leaf:
        return f"it cannot fill two leaves of min_samples_leaf={limits.min_samples_leaf}"
    return ""


def reason_to_refuse(
    split: Split | None, sample: Sample, scorer: Scorer, limits: Limits, n_training: int
) -> str:
    """Say why the best split will not do, or return "" if it will.

    A gain of zero will do, unless min_impurity_decrease asks for more: in XOR the first
    question gains nothing, and the second then gains everything.
    """
    if not sample.columns:
        return "its rows are alike in every column"
    if split is None:
        return f"no split tried leaves min_samples_leaf={limits.min_samples_leaf} on each side"
    rounding = TIE * abs(scorer.impurity)
    if split.gain < -rounding:  # possible only with an impurity of the user's own
        return "every split would raise the impurity"
    # Rounding must neither pass a gain of zero, nor fail a gain that is exactly enough.
    gain = (split.gain + rounding) * scorer.unit if split.gain > rounding else 0.0
    decrease = scorer.n / n_training * gain
    if decrease < limits.min_impurity_decrease:
        return (
            f"its best gain, weighted by its share of all rows, is {decrease:.3g}: "
            f"below min_impurity_decrease={limits.min_impurity_decrease}"
        )
    return ""
