"""Formulas with the numbers substituted, as on paper. Every = holds on a calculator."""

from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal, localcontext
from functools import reduce
from math import floor, fsum, log10

from ..documents import formulas
from ..documents.formulas import BESIDE, BRACKETS, DIVIDED, MINUS, OVER, PLUS, Formula, Operand
from ..helpers.rounding import PAPER
from ..helpers.words import count_text, figure, number_text
from ..impurity import Impurity, entropy, error_rate, gini, variance

MAX_TERMS = 12  # in one sum, and lines in one table

Working = Formula | str  # an equation, or only its result


def equation(left: Operand, value: float, decimals: int = 3) -> Working:
    """Return `left = value`, giving each float in `left` the digits that make the line true.

    >>> line = equation(MINUS(0.940286, 0.693536), 0.2467498)  # 0.940 - 0.694 would be 0.246.
    >>> formulas.written(line, "text")
    '0.9403 - 0.6935 = 0.247'
    """
    right = result_text(value, decimals)
    for extra in range(18):
        typed = rounded(left, decimals, extra)
        # An operand may have been rounded to 0, and then cannot be a divisor or have a logarithm.
        with localcontext(PAPER), suppress(ArithmeticError, ValueError):
            if rounds_to(formulas.calculated(typed), right):
                return formulas.EQUALS(typed, right)
    return right  # Even a float's last digit is too coarse to show this sum.


def rounded(formula: Operand, decimals: int, extra: int) -> Working:
    """Write out every float, with `extra` more digits unless it is exact without them."""
    if isinstance(formula, str):
        return formula
    if isinstance(formula, Formula):
        operands = [rounded(operand, decimals, extra) for operand in formula.operands]
        if formula.operator == MINUS and isinstance(operands[1], str) and operands[1][0] == "-":
            return PLUS(operands[0], operands[1][1:])  # a - -b is a + b.
        return formula.operator(*operands)
    short = result_text(formula, decimals)
    is_exact = abs(float(short) - formula) <= 1e-15 * abs(formula)
    return short if is_exact else result_text(formula, decimals + extra)


def rounds_to(value: float | Decimal, text: str) -> bool:
    """Does the value round to this text, whichever way halves are rounded?"""
    unit = 10.0 ** int(Decimal(text).as_tuple().exponent)
    return abs(float(PAPER.subtract(Decimal(value), Decimal(text)))) < 0.49999 * unit


def result_text(value: float, decimals: int = 3) -> str:
    """Round a result. One that falls on a half keeps another digit: people round it both ways.

    >>> result_text(0.27777), result_text(0.3125), result_text(12345678.9)
    ('0.278', '0.3125', '12345678.9')
    """
    whole_digits = floor(log10(abs(value))) + 1 if abs(value) >= 1 else 0
    places = min(decimals, decimals + 6 - whole_digits)  # A calculator shows only so many digits.
    for extra in range(3):
        text = figure(value, places + extra) if places >= 0 else f"{value:.{decimals + 3 + extra}e}"
        if rounds_to(value, text):
            break
    return text


def as_given(number: float) -> Operand:
    """Return a count or a target as it stands if it is short, and otherwise to be rounded."""
    return number_text(number) if number % 1 == 0 or len(number_text(number)) <= 8 else number


def share(part: float, whole: float) -> Formula:
    return BRACKETS(OVER(as_given(part), as_given(whole)))


def sum_working(
    terms: Sequence[Operand], value: float, decimals: int = 3, divisor: float | None = None
) -> Working:
    """Show a sum, or with a `divisor`, a mean."""
    if len(terms) > MAX_TERMS:
        return too_long(len(terms), value, decimals)
    total = reduce(PLUS, terms)  # PLUS(PLUS(first, second), third), and so on
    return equation(formulas.SUM_OVER(total, str(divisor)) if divisor else total, value, decimals)


def too_long(n_terms: int, value: float, decimals: int) -> str:
    return f"{result_text(value, decimals)} (its {n_terms} terms are not shown)"


def impurity_working(counts: Sequence[float], impurity: Impurity, decimals: int = 3) -> Working:
    """Show how an impurity comes from class counts.

    >>> formulas.written(impurity_working([5, 1], gini), "text")
    '1 - (5/6)^2 - (1/6)^2 = 0.278'
    >>> formulas.written(impurity_working([1, 3], entropy), "text")
    '-(1/4)log2(1/4) - (3/4)log2(3/4) = 0.811'
    """
    if not any(counts):
        return "(empty)"
    value, n = impurity(list(counts)), sum(counts)
    shares = [share(count, n) for count in counts if count > 0]
    terms: list[Operand]
    if impurity is error_rate:
        terms = ["1", share(max(counts), n)]
    elif impurity not in (gini, entropy):
        return f"impurity([{', '.join(map(count_text, counts))}]) = {result_text(value, decimals)}"
    elif len(shares) > MAX_TERMS:
        return too_long(len(shares), value, decimals)
    elif impurity is gini:
        terms = ["1", *(formulas.POWER(p, "2") for p in shares)]
    else:
        first, *others = [BESIDE(p, formulas.LOG2(p)) for p in shares]
        terms = [formulas.NEGATIVE(first), *others]
    return equation(reduce(MINUS, terms), value, decimals)


def variance_working(values: Sequence[float], decimals: int = 3) -> Working:
    """Show how a variance comes from targets: term by term for a few, as a total for many.

    >>> formulas.written(variance_working([0, 2]), "text")
    '((0 - 1)^2 + (2 - 1)^2) / 2 = 1.000'
    """
    n, value = len(values), variance(values)
    if n > 6:
        return equation(DIVIDED(value * n, str(n)), value, decimals)
    mean = as_given(fsum(values) / n if value else values[0])
    squares = [formulas.POWER(BRACKETS(MINUS(as_given(y), mean)), "2") for y in values]
    return sum_working(squares, value, decimals, divisor=n)


def weighted_working(sizes: Sequence[float], values: Sequence[float], decimals: int = 3) -> Working:
    """Show a weighted impurity.

    >>> formulas.written(weighted_working([6, 4], [0, 0.5]), "text")
    '(6/10)(0.000) + (4/10)(0.500) = 0.200'
    """
    n = sum(sizes)
    terms = [BESIDE(share(size, n), BRACKETS(value)) for size, value in zip(sizes, values) if size]
    return sum_working(terms, weighted_mean(sizes, values), decimals)


def weighted_mean(weights: Sequence[float], values: Sequence[float]) -> float:
    total = sum(weights)
    return fsum(weight / total * value for weight, value in zip(weights, values))
