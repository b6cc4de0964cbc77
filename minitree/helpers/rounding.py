"""Where floats differ from arithmetic on paper. The tolerances of growing and pruning live here."""

from collections.abc import Sequence
from decimal import Context, Decimal
from math import fsum
from typing import TypeVar

K = TypeVar("K")

TIE = 1e-11  # Impurities and costs that differ by less than this share are equal.
SLACK = 1e-9  # So are alphas within this share, and C4.5's gains and weights within this amount.
PAPER = Context(prec=40)  # decimal arithmetic, with more digits than any float has


def clearly_less(a: float, b: float) -> bool:
    """Is a less than b by more than rounding?

    >>> 0.3 < 0.1 + 0.2, clearly_less(0.3, 0.1 + 0.2)
    (True, False)
    """
    return b - a > TIE * abs(a)


def decrease(before: float, after: float) -> float:
    """Return before - after, as exactly 0 where the difference is only rounding."""
    return before - after if clearly_less(after, before) else 0.0


def nudged_up(alpha: float) -> float:
    """Return the highest alpha that still ties with this one."""
    return alpha * (1 + SLACK)


def first_best(scores: Sequence[float], within: float = SLACK) -> int:
    """Return the position of the highest score, or of the first that ties with it.

    >>> first_best([0.1, 0.3, 0.1 + 0.2])
    1
    """
    enough = max(scores) - within
    return [score >= enough for score in scores].index(True)


def best_keys(scores: dict[K, float], within: float = SLACK) -> list[K]:
    """Return the key with the highest score, and any others that tie with it, in order.

    >>> best_keys({"a": 0.1, "b": 0.3, "c": 0.1 + 0.2})
    ['b', 'c']
    """
    enough = max(scores.values()) - within
    return [key for key, score in scores.items() if score >= enough]


def as_ints(counts: list[float]) -> list[float]:
    """Return counts with 3.0 written as 3."""
    return [count if count % 1 else int(count) for count in counts]


def midpoint(low: float, high: float) -> float:
    """Return the threshold halfway between two neighbours, as worked out on paper.

    >>> midpoint(0.2, 0.4), (0.2 + 0.4) / 2
    (0.3, 0.30000000000000004)
    """
    # The + turns a True or False into a number.
    middle = float(PAPER.divide(PAPER.add(Decimal(str(+low)), Decimal(str(+high))), 2))
    # Two floats can be so close that no other lies between them.
    return middle if low <= middle < high else low


def mean(rising: list[float]) -> float:
    """Return the mean of sorted values. That of 3.3, 3.3 and 3.3 is exactly 3.3."""
    if rising[0] == rising[-1]:
        return float(rising[0])
    n = len(rising)
    return fsum([value / n for value in rising])


def deviations(rising: list[float]) -> list[float]:
    """Return each of some sorted values less their mean, with no digits lost near 1e16.

    Deviations too small or too large to square are rescaled, which changes no best split.

    >>> deviations([1e16, 1e16 + 2])
    [-1.0, 1.0]
    """
    middle = rising[len(rising) // 2]  # Unlike the mean, a value has not been rounded.
    shifted = [value - middle for value in rising]
    spread = shifted[-1] - shifted[0]
    if spread and not 1e-140 < spread < 1e140:
        shifted = [value / spread * min(max(spread, 1e-140), 1e140) for value in shifted]
    centre = fsum(shifted) / len(shifted)
    return [value - centre for value in shifted]
