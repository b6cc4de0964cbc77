r"""A formula is a tree too: an operator, and the operands that it applies to.

>>> half = MINUS("1", OVER("1", "2"))
>>> calculated(half), written(half, "text"), written(half, "latex")
(Decimal('0.5'), '1 - 1/2', '1 - \\frac{1}{2}')
"""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from math import log2
from operator import add, mul, neg, pos, sub, truediv
from typing import Any, NamedTuple


@dataclass(frozen=True)
class Operator:
    """How to write an operation in each notation, with a %s for each operand, and how to do it."""

    text: str
    latex: str
    mathml: str
    calculate: Callable[..., Any] = pos

    def __call__(self, *operands: "Operand") -> "Formula":
        return Formula(self, operands)


class Formula(NamedTuple):
    operator: Operator
    operands: tuple[Any, ...]


Operand = Formula | float | str  # A float is still to be rounded. Text is a number as written.

FRACTION = r"\frac{%s}{%s}", "<mfrac><mrow>%s</mrow><mrow>%s</mrow></mfrac>"
EQUALS = Operator("%s = %s", "%s = %s", "%s<mo>=</mo>%s")
PLUS = Operator("%s + %s", "%s + %s", "%s<mo>+</mo>%s", add)
MINUS = Operator("%s - %s", "%s - %s", "%s<mo>&minus;</mo>%s", sub)
NEGATIVE = Operator("-%s", "-%s", '<mo form="prefix">&minus;</mo>%s', neg)
TIMES = Operator("%s * %s", r"%s \times %s", "%s<mo>&times;</mo>%s", mul)
BESIDE = Operator("%s%s", "%s%s", "%s%s", mul)
OVER = Operator("%s/%s", *FRACTION, truediv)
DIVIDED = Operator("%s / %s", *FRACTION, truediv)
# A fraction cannot be broken over two lines, so a long sum is divided with a slash.
SUM_OVER = Operator("(%s) / %s", "(%s)/%s", "<mtext>(</mtext>%s<mtext>) /&nbsp;</mtext>%s", truediv)
POWER = Operator("%s^%s", "%s^{%s}", "<msup><mrow>%s</mrow><mrow>%s</mrow></msup>", pow)
INDEX = Operator("%s_%s", "%s_{%s}", "<msub>%s%s</msub>")
LOG2 = Operator("log2%s", r"\log_2%s", "<msub><mi>log</mi><mn>2</mn></msub>%s", log2)
BRACKETS = Operator("(%s)", r"\left(%s\right)", "<mrow><mo>(</mo>%s<mo>)</mo></mrow>")


def symbol(name: str) -> Formula:
    """Return a letter, or some words of our own."""
    if len(name) == 1:
        return Operator(name, name, f"<mi>{name}</mi>")()
    return Operator(name, rf"\text{{{name}}}", f"<mtext>{name}</mtext>")()


def calculated(formula: Operand) -> Decimal:
    """Do what a calculator would: work in decimals, with the numbers as they are written."""
    if not isinstance(formula, Formula):
        return Decimal(formula)
    return Decimal(formula.operator.calculate(*map(calculated, formula.operands)))


def written(formula: Operand, notation: str) -> str:
    """Write a formula as "text", "latex" or "mathml"."""
    if not isinstance(formula, Formula):
        in_latex = r"\text{%s}" if "e" in str(formula) else "%s"  # 2.5e-19 is no subtraction.
        return {"text": "%s", "latex": in_latex, "mathml": "<mn>%s</mn>"}[notation] % formula
    operator, operands = formula
    if operator in (OVER, DIVIDED) and notation != "text":
        operands = tuple(map(unbracketed, operands))  # The line of the fraction groups them.
    template: str = getattr(operator, notation)
    return template % tuple(written(operand, notation) for operand in operands)


def unbracketed(formula: Operand) -> Any:
    if isinstance(formula, Formula) and formula.operator == BRACKETS:
        return formula.operands[0]
    return formula
