"""Numbers, values and tables, as people read them."""

import re
from collections.abc import Collection, Sequence
from math import floor, isfinite, log10
from typing import Any

LONG = 8  # A number with more significant digits than this is shortened.
FORBIDDEN = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Text(str):
    """A string that a notebook or the Python prompt shows just as it prints."""

    def __repr__(self) -> str:
        return str(self)


def number_text(number: float) -> str:
    """Write a number exactly, without a needless ".0"."""
    return str(number + 0).removesuffix(".0")  # adding 0 turns -0.0 into 0.0


def places_for(number: float, decimals: int) -> int:
    """Return how many decimals to show: so many, or more to keep as many digits of 0.00123."""
    if number == 0 or not isfinite(number):
        return decimals
    return decimals + max(0, -floor(log10(abs(number)) + 1e-12) - 1)


def figure(number: float, decimals: int | None = None) -> str:
    """Write a result to 3 decimals or, if it is small, to 3 significant digits.

    >>> figure(0.27777), figure(0.001234), figure(2.5e-19)
    ('0.278', '0.00123', '2.50e-19')
    """
    decimals = 3 if decimals is None else decimals
    if number != 0 and not 1e-6 <= abs(number) < 1e15:
        return f"{number:.{max(decimals - 1, 0)}e}"
    return f"{number + 0:.{places_for(number, decimals)}f}"


def is_long(number: float) -> bool:
    return isinstance(number, float) and float(f"{number:.{LONG}g}") != number


def threshold_text(threshold: float, gap: Any, decimals: int | None = None) -> str:
    """Round a long threshold, but no further than keeps it in the gap between training values.

    >>> threshold_text(2 / 3, (0.5, 1)), threshold_text(1.2375, (1.236, 1.239), decimals=1)
    ('0.6667', '1.238')
    """
    if gap is not None and (decimals is not None or is_long(threshold)):
        low, high = gap
        first = places_for(threshold, 4) if decimals is None else decimals
        for places in range(first, first + 18):
            if low <= round(threshold, places) < high:
                return number_text(round(threshold, places))
    return number_text(threshold)


def value_text(value: Any) -> str:
    """Write a cell, in quotes only where it could be misread."""
    if value is None:
        return "missing"
    if isinstance(value, str) and (
        "," in value or value != value.strip() or value in ("", "missing")
    ):
        return f'"{value}"'
    return number_text(value) if isinstance(value, float) else str(value)


def membership(feature: str, values: Collection[Any], most: int | None = None) -> str:
    """Say that a feature has one of these values, naming `most` of them at most.

    >>> membership("colour", ["red", None]), membership("day", range(1, 32), most=3)
    ('colour = red or missing', 'day in {1, 2, 3, ... 28 more not shown}')
    """
    known = [value_text(value) for value in sorted(set(values) - {None})]
    if not known:
        return f"{feature} is missing"
    if most is not None and len(known) > most + 1:
        known[most:] = [f"... {len(known) - most} more not shown"]
    test = f"= {known[0]}" if len(known) == 1 else "in {" + ", ".join(known) + "}"
    return f"{feature} {test}" + (" or missing" if None in values else "")


def rows_text(count: float) -> str:
    return "1 row" if count == 1 else f"{count_text(count)} rows"


def count_text(count: float) -> str:
    """Write a number of rows, which in C4.5 can be a fraction.

    >>> count_text(4.0), count_text(15.2679)
    ('4', '15.27')
    """
    return f"{count:.2g}" if 0 < count < 0.01 else f"{count:.2f}".rstrip("0").rstrip(".")


def clipped(line: str, limit: int = 600) -> str:
    """Take the middle out of a very long line, and say so."""
    if len(line) <= limit:
        return line
    return f"{line[: limit // 2]} ({len(line) - limit} characters not shown) {line[-limit // 2 :]}"


def aligned(table: Sequence[Sequence[str]]) -> list[str]:
    """Line up the cells of a table: the first and last columns to the left, the rest right.

    >>> aligned([["class", "rows", ""], ["no", "5", "a note"]])
    ['class  rows', 'no        5  a note']
    """
    widths = [max(map(len, column)) for column in zip(*table)]
    lines = []
    for first, *middle, last in table:
        cells = [cell.rjust(width) for cell, width in zip(middle, widths[1:])]
        lines.append("  ".join([first.ljust(widths[0]), *cells, last]).rstrip())
    return lines


def printable(text: str) -> str:
    """Replace what XML forbids. Joiners stay: Persian and emoji are spelt with them."""
    return FORBIDDEN.sub("\ufffd", re.sub(r"\s", " ", text))
