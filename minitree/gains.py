"""The gain of a two-way split, rearranged so that running sums are all it needs.

The formulas in impurity.py are the definition, and `any_gain` uses them as they are. The others
give the same number faster. Each is handed a node's totals once, and returns a function
gain(sums, m) of the sums over the m rows on one side. Which side does not matter.
"""

from collections.abc import Callable
from math import dist, hypot, log2
from operator import sub

from .impurity import Impurity, entropy, error_rate, gini

Gain = Callable[[list[float], float], float]

IMPURITIES: dict[str, Impurity] = {"gini": gini, "entropy": entropy, "error": error_rate}


def impurity_function(criterion: str | Impurity) -> Impurity:
    if callable(criterion):
        return criterion
    if criterion not in list(IMPURITIES):
        raise ValueError(
            f"criterion must be one of {list(IMPURITIES)} or a function, not {criterion!r}."
        )
    return IMPURITIES[criterion]


def class_gain(impurity: Impurity, total: list[float]) -> Gain:
    """Return the fastest gain function that there is for this impurity."""
    if impurity is gini:
        return gini_gain(total)
    if impurity is entropy:
        return entropy_gain(total)
    if impurity is error_rate:
        return error_gain(total)
    return any_gain(impurity, total)


def any_gain(impurity: Impurity, total: list[float]) -> Gain:
    """gain = I(node) - (m * I(side) + (n - m) * I(rest)) / n

    >>> any_gain(gini, [6, 2])([4, 0], 4)  # 0.375 - (4 * 0 + 4 * 0.5) / 8
    0.125
    """
    n, before = sum(total), impurity(list(total))

    def gain(side: list[float], m: float) -> float:
        rest = [whole - part for whole, part in zip(total, side)]
        # A copy, since the sweep still needs `side` and a user's function might sort it.
        return before - (m * impurity(list(side)) + (n - m) * impurity(rest)) / n

    return gain


def variance_gain(n: float) -> Gain:
    """Once the node's mean is taken from every target, the sum of one side tells all.

        gain = (sum of the side) ** 2 / (m * (n - m))

    >>> variance_gain(n=4)([-6 + -4], 2)  # -6, -4 | 4, 6: the variance drops from 26 to 1
    25.0
    """

    def gain(side: list[float], m: float) -> float:
        return side[0] * side[0] / (m * (n - m))

    return gain


def two_class_gini_gain(n: float, k: int, share: float) -> Gain:
    """With two classes Gini is 2p(1 - p): twice the variance of a target that is 1 for class k.

    So this is twice variance_gain, where the mean of that target is the class's share of the node.

        gain = 2 * (count of class k on the side - m * share) ** 2 / (m * (n - m))

    >>> two_class_gini_gain(n=8, k=0, share=6 / 8)([4, 0], 4)  # 2 * (4 - 3) ** 2 / (4 * 4)
    0.125
    """

    def gain(side: list[float], m: float) -> float:
        excess = side[k] - m * share
        return 2.0 * excess * excess / (m * (n - m))

    return gain


def gini_gain(total: list[float]) -> Gain:
    """Since m * Gini = m - sum(count ** 2) / m, only the sums of squared counts matter.

        gain = (squares(side) / m + squares(rest) / (n - m) - squares(node) / n) / n

    >>> round(gini_gain([4, 2, 2])([4, 0, 0], 4), 3)  # (16/4 + 8/4 - 24/8) / 8
    0.375
    """
    n = float(sum(total))
    present = [k for k, count in enumerate(total) if count > 0]
    if len(present) == 2:
        return two_class_gini_gain(n, present[0], total[present[0]] / n)
    whole = tuple(map(float, total))
    before = hypot(*whole) ** 2 / n

    def gain(side: list[float], m: float) -> float:
        # hypot and dist are square roots of sums of squares: of the counts, and of total - side.
        return (hypot(*side) ** 2 / m + dist(whole, side) ** 2 / (n - m) - before) / n

    return gain


def entropy_gain(total: list[float]) -> Gain:
    """Since m * H = m log m - sum(count * log count), no proportions are needed.

    >>> entropy_gain([4, 4])([4, 0], 4)  # one bit
    1.0
    """
    n, before = sum(total), entropy(total)
    present = [(k, count) for k, count in enumerate(total) if count > 0]

    def gain(side: list[float], m: float) -> float:
        after = m * log2(m) + (n - m) * log2(n - m)
        for k, count in present:
            here = side[k]
            there = count - here
            if here > 0:
                after -= here * log2(here)
            if there > 0:
                after -= there * log2(there)
        return before - after / n

    return gain


def error_gain(total: list[float]) -> Gain:
    """The error rate drops by the share of extra rows that the two majorities get right.

    >>> error_gain([5, 3])([4, 0], 4)  # (4 + 3 - 5) / 8
    0.25
    """
    n, before = sum(total), max(total)

    def gain(side: list[float], m: float) -> float:
        rest: float = max(map(sub, total, side))
        return (max(side) + rest - before) / n

    return gain
