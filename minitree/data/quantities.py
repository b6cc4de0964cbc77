"""Numbers as people type them: with a unit, a decimal comma, or marks between the thousands."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from unicodedata import category

from ..inputs.table import NUMBER

# Patterns, compiled only if a file needs them.
WITH_UNIT = r"([-+]?)([^-+(\d\s]{0,4}) ?([-+]?\d(?:[\d.,' ]*\d)?) ?([^\d\s]{0,12})"
GROUPED = {  # by decimal mark
    ".": r"[-+]?[1-9]\d{0,2}([,' ]\d{2,3})*[,' ]\d{3}(\.\d+)?",
    ",": r"[-+]?[1-9]\d{0,2}([.' ]\d{2,3})*[.' ]\d{3}(,\d+)?",
}


class Quantity(NamedTuple):
    digits: str
    unit: str


def quantity(cell: str) -> Quantity | None:
    """Take a cell as a number and its unit: a currency before it, or one word after it.

    >>> quantity("-$1,200.50"), quantity("5 kg"), quantity("D14"), quantity("10-30")
    (Quantity(digits='-1,200.50', unit='$'), Quantity(digits='5', unit='kg'), None, None)
    """
    if NUMBER.fullmatch(cell):
        return Quantity(cell, "")
    match = re.fullmatch(WITH_UNIT, re.sub(r"\s", " ", cell).replace("\u2212", "-"))
    if not match:
        return None
    sign, before, digits, after = match.groups()
    if before and not any(category(letter) == "Sc" for letter in before):  # Unicode's currencies
        return None
    is_number = any(read_as([sign + digits], mark) for mark in GROUPED)
    return Quantity(sign + digits, f"{before} {after}".strip()) if is_number else None


def read_as(texts: Iterable[str], mark: str) -> list[float] | None:
    """Return these numbers if they all make sense with this decimal mark, as ints if they are.

    >>> read_as(["1,200", "35"], "."), read_as(["1,200", "35"], ","), read_as(["1,5"], ".")
    ([1200, 35], [1.2, 35.0], None)
    """
    other, plain = "," if mark == "." else ".", []
    for text in texts:
        if other in text or " " in text or "'" in text:
            if not re.fullmatch(GROUPED[mark], text):
                return None
            text = re.sub(f"[{other}' ]", "", text)
        plain.append(text.replace(",", "."))
    try:
        whole = all(text.lstrip("+-").isdigit() for text in plain)
        return list(map(int if whole else float, plain))
    except ValueError:
        return None
