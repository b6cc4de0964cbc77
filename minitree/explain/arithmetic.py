"""Formulas with the numbers substituted, as they would be written on paper."""

from collections.abc import Sequence
from math import fsum

from ..impurity import Impurity, entropy, error_rate, gini, variance
from ..text.outline import count_text, figure

MAX_TERMS = 12  # in one sum, and lines in one table


def fraction(part: float, whole: float) -> str:
    return f"({count_text(part)}/{count_text(whole)})"


def joined(terms: Sequence[str], sign: str) -> str:
    """Join terms with a sign, leaving out the end of a very long sum."""
    if len(terms) > MAX_TERMS:
        terms = [*terms[:MAX_TERMS], f"({len(terms) - MAX_TERMS} more terms)"]
    return sign.join(terms)


def impurity_working(counts: Sequence[float], impurity: Impurity, decimals: int = 3) -> str:
    """Show how an impurity comes from class counts.

    >>> impurity_working([5, 1], gini)
    '1 - (5/6)^2 - (1/6)^2 = 0.278'
    >>> impurity_working([1, 3], entropy)
    '-(1/4)log2(1/4) - (3/4)log2(3/4) = 0.811'
    """
    n = sum(counts)
    if n == 0:
        return "(empty)"
    shares = [fraction(count, n) for count in counts if count > 0]
    if impurity is gini:
        formula = "1 - " + joined([f"{p}^2" for p in shares], " - ")
    elif impurity is entropy:
        formula = "-" + joined([f"{p}log2{p}" for p in shares], " - ")
    elif impurity is error_rate:
        formula = f"1 - {fraction(max(counts), n)}"
    else:
        formula = f"impurity([{joined([count_text(count) for count in counts], ', ')}])"
    return f"{formula} = {figure(impurity(list(counts)), decimals)}"


def mean_of(values: Sequence[float]) -> float:
    return fsum(value / len(values) for value in values)


def variance_working(values: Sequence[float], decimals: int = 3) -> str:
    """Show how a variance comes from targets: term by term for a few, as a total for many.

    >>> variance_working([0, 2])
    '((0 - 1)^2 + (2 - 1)^2) / 2 = 1.000'
    """
    n, mean, result = len(values), mean_of(values), variance(values)
    squares = figure(result * n, decimals)
    if n <= 6:
        centre = f"{mean:.10g}" if round(mean, decimals) == mean else figure(mean, decimals)
        minus = f"+ {centre[1:]}" if mean < 0 else f"- {centre}"
        squares = "(" + " + ".join(f"({y:.10g} {minus})^2" for y in values) + ")"
    return f"{squares} / {n} = {figure(result, decimals)}"


def weighted_working(sizes: Sequence[float], impurities: Sequence[float], decimals: int = 3) -> str:
    """Show the left-hand side of a weighted impurity.

    >>> weighted_working([6, 4], [0, 0.5])
    '(6/10)(0.000) + (4/10)(0.500)'
    """
    n = sum(sizes)
    pairs = [(size, impurity) for size, impurity in zip(sizes, impurities) if size > 0]
    return joined([f"{fraction(size, n)}({figure(i, decimals)})" for size, i in pairs], " + ")


def indented(lines: Sequence[str]) -> list[str]:
    return [f"  {line}" if line else "" for line in lines]


def clipped(line: str, limit: int = 600) -> str:
    """Take the middle out of a line that lists hundreds of categories."""
    if len(line) <= limit:
        return line
    return f"{line[: limit // 2]} ({len(line) - limit} characters not shown) {line[-limit // 2 :]}"
