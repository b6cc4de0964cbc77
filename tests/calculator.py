"""A student's calculator: it finds the sums in some text, and does each in decimal arithmetic."""

import re
from decimal import Decimal, localcontext

NUMBER = r"\d+(?:\.\d+)?(?:e[-+]\d+)?"
# Two spaces end a cell of a table, so a sum never holds two together.
EQUATION = (
    rf"(?<![\w.)^])((?=[-(\d])(?:{NUMBER}|log2|[-+*/^()]| (?! ))+?) = (-?{NUMBER})(?!\w| [-+*/] )"
)


def checked_equations(text):
    """Assert that each left side rounds to its right side, halves going either way. Count them."""
    found = [
        pair
        for pair in re.findall(EQUATION, text.replace(" ** ", "^"))
        if re.search(r"[\d)] ?[-+*/^(]", pair[0])
    ]
    for left, right in found:
        python = re.sub(r"\)(?=\(|log2)", ")*", left).replace("^", "**").replace("log2", "L")
        with localcontext() as context:
            context.prec = 50
            names = {"D": Decimal, "L": lambda x: x.ln() / Decimal(2).ln()}
            value = eval(re.sub(NUMBER, r"D('\g<0>')", python), names)
            half_a_unit = Decimal(1).scaleb(Decimal(right).as_tuple().exponent) / 2
            assert abs(value - Decimal(right)) < half_a_unit, f"{left} is {value:.12g}, not {right}"
    return len(found)
