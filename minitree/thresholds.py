"""The candidate splits of a numeric feature: a threshold between each two neighbouring values.

Sort the rows by the feature, and start with all of them on the right. Moving the threshold up past
a row moves only that row to the left. So one pass with running totals, a sweep, scores every
threshold without counting any row twice.

A candidate is named by how many rows it sends left. Only the winner needs its threshold worked out.
"""

from typing import Any, NamedTuple

from .helpers.rounding import midpoint
from .questions import AtMost, IsMissing, Question
from .rows import ClassRows, NumberRows, Rows


def threshold_gains(rows: Rows, feature: str, min_leaf: float = 1) -> dict[Any, float]:
    """Return the gain of each threshold that leaves at least `min_leaf` rows on each side.

    >>> from minitree.rows import example_rows
    >>> rows = example_rows(age=[30, 10, 40, 20], labels="baba")
    >>> for n_left, gain in threshold_gains(rows, "age").items():
    ...     print(n_left, threshold_question(rows, "age", n_left), round(gain, 3), sep=" | ")
    1.0 | age <= 15 | 0.167
    2.0 | age <= 25 | 0.5
    3.0 | age <= 35 | 0.167
    """
    values = rows.table.columns[feature]
    gains: dict[Any, float]
    if feature in rows.table.incomplete and any(values[i] is None for i in rows.ids):
        gains = gains_with_missing(rows, values)
    else:
        order = sorted(rows.ids, key=values.__getitem__)  # the same as key=lambda i: values[i]
        gains = sweep(rows, values, order)
    if min_leaf == 1:
        return gains
    return {c: gain for c, gain in gains.items() if min_leaf <= n_left_of(c) <= rows.n - min_leaf}


def sweep(rows: Any, values: list[Any], order: list[int]) -> dict[float, float]:
    """Move the rows to the left in this order, and score a split wherever the value changes."""
    if type(rows) is NumberRows:
        return sweep_numbers(rows, values, order)
    return sweep_classes(rows, values, order)


def sweep_classes(rows: ClassRows, values: list[Any], order: list[int]) -> dict[float, float]:
    """The running total is the count of each class on the left. The right has all the others."""
    labels, weights, gain_of = rows.table.class_numbers, rows.weights, rows.gain_function
    left, n_left = [0.0] * len(rows.counts), 0.0
    gains, previous = {}, values[order[0]]
    for i in order:
        if values[i] != previous:  # A threshold fits just below row i, which has not yet moved.
            gains[n_left] = gain_of(left, n_left)
            previous = values[i]
        left[labels[i]] += weights[i]
        n_left += weights[i]
    return gains


def sweep_numbers(rows: NumberRows, values: list[Any], order: list[int]) -> dict[float, float]:
    """The same for regression. The running total is the sum of the deviations on the left."""
    deviations, gain_of = rows.deviations, rows.gain_function
    left, n_left = 0.0, 0.0
    gains, previous = {}, values[order[0]]
    for i in order:
        if values[i] != previous:
            gains[n_left] = gain_of(left, n_left)
            previous = values[i]
        left += deviations[i]
        n_left += 1.0
    return gains


def threshold_question(rows: Rows, feature: str, candidate: Any) -> Question:
    """Put the threshold halfway between the highest value on the left and the next one up."""
    values = rows.table.columns[feature]
    rising = sorted([values[i] for i in rows.ids if values[i] is not None])
    if isinstance(candidate, WithMissing):
        k, missing = int(candidate.n_known), candidate.branch
    else:
        k, missing = int(candidate), None
    if k == len(rising):  # Every known value is on the left, so only missing ones are on the right.
        return IsMissing(feature)
    low, high = rising[k - 1], rising[k]
    return AtMost(feature, midpoint(low, high), missing, gap=(low, high))


# Missing values. A first reading can stop here.


class WithMissing(NamedTuple):
    """A candidate at a node where some rows have no value for the feature."""

    n_known: float  # the rows that go left because of their value
    branch: int  # where the rows with no value go: 0 is left, and 1 is right
    n_left: float  # all the rows that go left


def n_left_of(candidate: float | WithMissing) -> float:
    return candidate.n_left if isinstance(candidate, WithMissing) else candidate


def gains_with_missing(rows: Rows, values: list[Any]) -> dict[WithMissing, float]:
    """Try each threshold twice: with the rows that have no value on the left, and on the right."""
    known = sorted([i for i in rows.ids if values[i] is not None], key=values.__getitem__)
    missing = [i for i in rows.ids if values[i] is None]
    gains = {}
    for n_left, gain in sweep(rows, values, missing + known).items():
        if n_left > len(missing):  # The next sweep also separates known from missing.
            gains[WithMissing(n_left - len(missing), 0, n_left)] = gain
    for n_left, gain in sweep(rows, values, known + missing).items():
        gains[WithMissing(n_left, 1, n_left)] = gain
    return gains
