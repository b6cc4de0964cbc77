"""The candidate splits of a numeric feature: a threshold between each two neighbouring values.

Sort the rows by the feature, and start with all of them on the right. Moving the threshold up past
a row moves only that row to the left. So one pass with running totals, a sweep, scores every
threshold without counting any row twice.

A candidate is named by how many rows it sends left. Only the winner needs its threshold worked out.
"""

from typing import Any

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
    if feature in rows.table.incomplete and None in [values[i] for i in rows.ids]:
        return gains_with_missing(rows, values, min_leaf)
    order = sorted(rows.ids, key=values.__getitem__)  # the same as key=lambda i: values[i]
    return sweep(rows, values, order, min_leaf)


def sweep(rows: Any, values: list[Any], order: list[int], min_leaf: float) -> dict[float, float]:
    """Move the rows to the left in this order, and score a split wherever the value changes."""
    if type(rows) is NumberRows:
        gains = sweep_numbers(rows, values, order)
    else:
        gains = sweep_classes(rows, values, order)
    if min_leaf != 1:  # Strike out the thresholds that are too near either end.
        fewest, most = float(min_leaf), float(rows.n - min_leaf)
        for n_left in [n for n in gains if n < fewest or n > most]:
            del gains[n_left]
    return gains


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
    # A candidate is a tuple only where values are missing: see the foot of this file.
    n_known, missing = candidate[:2] if isinstance(candidate, tuple) else (candidate, None)
    k = int(n_known)
    if k == len(rising):  # Every known value is on the left, so only missing ones are on the right.
        return IsMissing(feature)
    low, high = rising[k - 1], rising[k]
    return AtMost(feature, midpoint(low, high), missing, gap=(low, high))


# Missing values. A first reading can stop here.


def gains_with_missing(rows: Rows, values: list[Any], min_leaf: float) -> dict[Any, float]:
    """Try each threshold twice: with the rows that have no value on the left, and on the right.

    A candidate is now three numbers: how many rows go left because of their value, the branch for
    the rows with no value (0 is left, 1 is right), and how many rows go left in all.
    """
    known = sorted([i for i in rows.ids if values[i] is not None], key=values.__getitem__)
    missing = [i for i in rows.ids if values[i] is None]
    gains, n_missing = {}, len(missing)
    for n_left, gain in sweep(rows, values, missing + known, min_leaf).items():
        if n_left > n_missing:  # The next sweep also separates known from missing.
            gains[n_left - n_missing, 0, n_left] = gain
    for n_left, gain in sweep(rows, values, known + missing, min_leaf).items():
        gains[n_left, 1, n_left] = gain
    return gains
