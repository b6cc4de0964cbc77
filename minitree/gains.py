"""The gain of a two-way split, from running totals.

`any_gain` is the definition, straight from impurity.py. The others rearrange it for one impurity
each, to give the same number faster. Each is handed a node's totals once, and returns a function
gain(left, n_left) of the totals on one side of a split. Which side does not matter.

On a first reading, understand `any_gain` and skip the rest: they are only algebra.
"""

from collections.abc import Callable
from math import dist, hypot, log2
from operator import sub
from typing import Any

from .impurity import Impurity, entropy, error_rate, gini

Gain = Callable[[Any, float], float]


def any_gain(impurity: Impurity, counts: list[float]) -> Gain:
    """gain = I(node) - (n_left * I(left) + n_right * I(right)) / n

    >>> any_gain(gini, [6, 2])([4, 0], 4)  # 0.375 - (4 * 0 + 4 * 0.5) / 8
    0.125
    """
    n, before = sum(counts), impurity(list(counts))

    def gain(left: list[float], n_left: float) -> float:
        right = [count - on_left for count, on_left in zip(counts, left)]
        # A copy, since the sweep still needs `left` and a user's function might sort it.
        return before - (n_left * impurity(list(left)) + (n - n_left) * impurity(right)) / n

    return gain


def variance_gain(n: float) -> Gain:
    """If `left` adds up the deviations from the node's mean, the right side's add up to -left.

        gain = left ** 2 / (n_left * n_right)

    >>> variance_gain(n=4)(-6 + -4, 2)  # -6, -4 | 4, 6: the variance drops from 26 to 1
    25.0
    """

    def gain(left: float, n_left: float) -> float:
        return left * left / (n_left * (n - n_left))

    return gain


def two_class_gini_gain(counts: list[float]) -> Gain:
    """With two classes Gini is 2p(1 - p): twice the variance of a target that is 0 or 1.

    So this is twice variance_gain. The mean of that target is p, the first class's share.

        gain = 2 * (left[0] - n_left * p) ** 2 / (n_left * n_right)

    >>> two_class_gini_gain([6, 2])([4, 0], 4)  # 2 * (4 - 3) ** 2 / (4 * 4)
    0.125
    """
    n = float(sum(counts))
    p = counts[0] / n

    def gain(left: list[float], n_left: float) -> float:
        deviation = left[0] - n_left * p
        return 2.0 * deviation * deviation / (n_left * (n - n_left))

    return gain


def gini_gain(counts: list[float]) -> Gain:
    """Since n * Gini = n - sum(count ** 2) / n, only the sums of squared counts matter.

        gain = (squares(left) / n_left + squares(right) / n_right - squares(node) / n) / n

    >>> round(gini_gain([4, 2, 2])([4, 0, 0], 4), 3)  # (16/4 + 8/4 - 24/8) / 8
    0.375
    """
    n, node = float(sum(counts)), tuple(map(float, counts))
    before = hypot(*node) ** 2 / n

    def gain(left: list[float], n_left: float) -> float:
        squares_left = hypot(*left) ** 2  # hypot(a, b, ...) is a quick sqrt(a*a + b*b + ...).
        squares_right = dist(node, left) ** 2  # dist is the hypot of node - left.
        return (squares_left / n_left + squares_right / (n - n_left) - before) / n

    return gain


def entropy_gain(counts: list[float]) -> Gain:
    """Since n * H = n log n - sum(count * log count), no proportions are needed.

    >>> entropy_gain([4, 4])([4, 0], 4)  # one bit
    1.0
    """
    n, before = float(sum(counts)), entropy(counts)
    present = [(k, float(count)) for k, count in enumerate(counts) if count > 0]

    def gain(left: list[float], n_left: float) -> float:
        n_right = n - n_left
        after = n_left * log2(n_left) + (n_right * log2(n_right) if n_right > 0.0 else 0.0)
        for k, count in present:
            on_left, on_right = left[k], count - left[k]
            if on_left > 0.0:  # 0 log 0 counts as 0.
                after -= on_left * log2(on_left)
            if on_right > 0.0:
                after -= on_right * log2(on_right)
        return before - after / n

    return gain


def error_gain(counts: list[float]) -> Gain:
    """The error rate drops by the share of extra rows that the two majorities get right.

    >>> error_gain([5, 3])([4, 0], 4)  # (4 + 3 - 5) / 8
    0.25
    """
    n, before = sum(counts), max(counts)

    def gain(left: list[float], n_left: float) -> float:
        right_majority: float = max(map(sub, counts, left))
        return (max(left) + right_majority - before) / n

    return gain


def class_gain(impurity: Impurity, counts: list[float]) -> Gain:
    """Return the fastest gain function that there is for this impurity."""
    if impurity is gini:
        return two_class_gini_gain(counts) if len(counts) == 2 else gini_gain(counts)
    if impurity is entropy:
        return entropy_gain(counts)
    return error_gain(counts) if impurity is error_rate else any_gain(impurity, counts)
