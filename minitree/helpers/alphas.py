"""Alphas, written so that typing one into `prune` gives its tree."""

from decimal import ROUND_CEILING, Context
from math import inf

from .rounding import nudged_up


def alpha_texts(rising: list[float]) -> list[str]:
    """Round each alpha of a pruning path up, but not as far as the next.

    >>> alpha_texts([0.0, 0.0125, 1 / 3])
    ['0', '0.0125', '0.3334']
    """
    texts = []
    for alpha, limit in zip(rising, [*rising[1:], inf]):
        for digits in range(4, 18):
            typed = rounded_up(alpha, digits)
            if alpha <= nudged_up(typed) < limit:
                break
        texts.append(f"{typed:.{digits}g}")
    return texts


def rounded_up(alpha: float, digits: int) -> float:
    """Round up to so many significant digits, though 0.0125000000000001 still counts as 0.0125."""
    nearest = float(f"{alpha:.{digits}g}")
    if nudged_up(nearest) >= alpha:
        return nearest
    return float(Context(prec=digits, rounding=ROUND_CEILING).create_decimal(alpha))
