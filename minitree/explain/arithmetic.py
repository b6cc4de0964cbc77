"""Formulas with the numbers substituted, as on paper. Every = holds on a calculator."""

import re
from collections.abc import Sequence
from decimal import Decimal, localcontext
from math import floor, fsum, log2, log10

from ..helpers.rounding import PAPER
from ..helpers.words import count_text, figure, number_text
from ..impurity import Impurity, entropy, error_rate, gini, variance

MAX_TERMS = 12  # in one sum, and lines in one table

Operand = float | str  # A number may be rounded. Text is written as it stands.


def equation(left: str, operands: Sequence[Operand], value: float, decimals: int = 3) -> str:
    """Write `left = value`, giving each {} of `left` the digits that make the line true.

    >>> equation("{} - {}", [0.940286, 0.693536], 0.2467498)  # 0.940 - 0.694 would be 0.246.
    '0.9403 - 0.6935 = 0.247'
    """
    right = result_text(value, decimals)
    for extra in range(18):
        typed = left.format(*(operand_text(x, decimals, extra) for x in operands))
        if rounds_to(calculated(typed), right):
            return f"{typed.replace('- -', '+ ')} = {right}"
    return right  # Even a float's last digit is too coarse to show this sum.


def calculated(typed: str) -> Decimal:
    """Do what a calculator would. The text is our own template and numbers, never a user's."""
    python = re.sub(r"\)(?=\(|log2)", ")*", typed).replace("^", "**")
    python = re.sub(r"\b\d[\d.]*(e[-+]\d+)?", r"Decimal('\g<0>')", python)
    names = {"__builtins__": {}, "Decimal": Decimal, "log2": lambda x: Decimal(log2(x))}
    try:
        with localcontext(PAPER):
            return Decimal(eval(python, names))
    except (ArithmeticError, ValueError):  # An operand was rounded to 0.
        return Decimal("inf")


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


def operand_text(operand: Operand, decimals: int, extra: int) -> str:
    if isinstance(operand, str):
        return operand
    short = result_text(operand, decimals)
    is_exact = abs(float(short) - operand) <= 1e-15 * abs(operand)
    return short if is_exact else result_text(operand, decimals + extra)


def as_given(number: float) -> Operand:
    """Return a count or a target as it stands if it is short, and otherwise to be rounded."""
    return number_text(number) if number % 1 == 0 or len(number_text(number)) <= 8 else number


def sum_working(
    frame: str, term: str, sign: str, terms: Sequence[list[Operand]], value: float, decimals: int
) -> str:
    """Write an equation whose `frame` has, in place of TERMS, one `term` for each of these."""
    if len(terms) > MAX_TERMS:
        return f"{result_text(value, decimals)} (its {len(terms)} terms are not shown)"
    left = frame.replace("TERMS", sign.join([term] * len(terms)))
    return equation(left, [operand for operands in terms for operand in operands], value, decimals)


def impurity_working(counts: Sequence[float], impurity: Impurity, decimals: int = 3) -> str:
    """Show how an impurity comes from class counts.

    >>> impurity_working([5, 1], gini)
    '1 - (5/6)^2 - (1/6)^2 = 0.278'
    >>> impurity_working([1, 3], entropy)
    '-(1/4)log2(1/4) - (3/4)log2(3/4) = 0.811'
    """
    if not any(counts):
        return "(empty)"
    value, n = impurity(list(counts)), as_given(sum(counts))
    shares = [[as_given(count), n] for count in counts if count > 0]
    if impurity is gini:
        return sum_working("1 - TERMS", "({}/{})^2", " - ", shares, value, decimals)
    if impurity is entropy:
        twice = [share + share for share in shares]
        return sum_working("-TERMS", "({}/{})log2({}/{})", " - ", twice, value, decimals)
    if impurity is error_rate:
        return equation("1 - ({}/{})", [as_given(max(counts)), n], value, decimals)
    return f"impurity([{', '.join(map(count_text, counts))}]) = {result_text(value, decimals)}"


def variance_working(values: Sequence[float], decimals: int = 3) -> str:
    """Show how a variance comes from targets: term by term for a few, as a total for many.

    >>> variance_working([0, 2])
    '((0 - 1)^2 + (2 - 1)^2) / 2 = 1.000'
    """
    n, value = len(values), variance(values)
    if n > 6:
        return equation(f"{{}} / {n}", [value * n], value, decimals)
    mean = fsum(values) / n if value else values[0]
    terms = [[as_given(y), as_given(mean)] for y in values]
    return sum_working(f"(TERMS) / {n}", "({} - {})^2", " + ", terms, value, decimals)


def weighted_working(sizes: Sequence[float], impurities: Sequence[float], decimals: int = 3) -> str:
    """Show a weighted impurity.

    >>> weighted_working([6, 4], [0, 0.5])
    '(6/10)(0.000) + (4/10)(0.500) = 0.200'
    """
    n = sum(sizes)
    terms = [[as_given(size), as_given(n), i] for size, i in zip(sizes, impurities) if size > 0]
    value = weighted_mean(sizes, impurities)
    return sum_working("TERMS", "({}/{})({})", " + ", terms, value, decimals)


def weighted_mean(weights: Sequence[float], values: Sequence[float]) -> float:
    total = sum(weights)
    return fsum(weight / total * value for weight, value in zip(weights, values))


def mean_working(values: Sequence[float], weights: Sequence[float] | None, mean: float) -> str:
    """Show a plain or a weighted mean."""
    if weights is None:
        return sum_working(f"(TERMS) / {len(values)}", "{}", " + ", [[v] for v in values], mean, 3)
    terms = [[as_given(weight), value] for weight, value in zip(weights, values)]
    return sum_working(f"(TERMS) / {sum(weights)}", "{} * {}", " + ", terms, mean, 3)


def indented(lines: Sequence[str]) -> list[str]:
    return [f"  {line}" if line else "" for line in lines]
