"""Deciding what a column of a CSV file holds, and refusing to guess where it is ambiguous."""

import re
from collections import Counter
from math import isinf
from sys import intern
from typing import Any
from unicodedata import normalize

from ..support.features import NUMBER, is_identifier, is_missing_mark
from .csv_layout import Layout

# Patterns, compiled only if a file needs them.
DRESSED = r"[-+(]?[$€£¥]? ?[-+\u2212]?\d[\d.,' \u00a0\u202f]* ?[%$€£¥kK]?\)?"  # $5, 12%, 1,234.5
THOUSANDS = r"[+-]?[1-9]\d{0,2}[.,]\d{3}"  # 1,234 or 1.234: a thousand and more, or just over one?


def as_typed(cells: tuple[str, ...]) -> list[str | None]:
    # Interning keeps one copy of each repeated text.
    return [None if cell in ("", "?") else intern(cell) for cell in cells]


def read_column(name: str, layout: Layout) -> list[Any]:
    """Return a column as numbers if it holds numbers, and as text if it holds text."""
    cells = layout.columns[name]
    sizes = Counter(cells)
    known = [cell for cell in sizes if not is_missing_mark(cell)]
    words = [cell for cell in known if not NUMBER.fullmatch(cell)]
    if known and not words:
        value_of = numbers(known, name, layout)
        return [value_of.get(cell) for cell in cells]
    if words and all(re.fullmatch(DRESSED, word) for word in words[:100]):
        raise problem(words[0], name, layout, "is not a plain number. Write it like 1234.5")
    n_words, n_known = sum(sizes[word] for word in words), sum(sizes[cell] for cell in known)
    mostly_numbers = len(words) < len(known) / 2 or (0 < n_words <= n_known / 2)
    if mostly_numbers and (len(words) <= 2 or n_words <= n_known / 10):
        raise problem(words[0], name, layout, "is a word among numbers. Correct or empty it")
    texts = as_typed(cells)
    spellings: dict[str, str] = {}
    for word in [] if is_identifier(texts) else sorted(words, key=lambda word: -sizes[word]):
        usual = spellings.setdefault(normalize("NFKC", word).casefold().removesuffix("."), word)
        if usual != word:
            raise problem(word, name, layout, f"is also spelt {usual!r}. Use one spelling")
    return texts


def numbers(texts: list[str], name: str, layout: Layout) -> dict[str, float]:
    """Return the number that each text stands for: whole numbers if they all are."""
    commas, points = [t for t in texts if "," in t], [t for t in texts if "." in t]
    if not commas and not points and all(text.lstrip("+-").isdigit() for text in texts):
        return {text: int(text) for text in texts}
    if commas and points:
        rare = min(commas, points, key=len)[0]
        raise problem(rare, name, layout, "is among both decimal commas and points. Use one")
    marked, mark = (commas, ",") if commas else (points, ".")
    if marked and all(re.fullmatch(THOUSANDS, t) for t in marked) and mark != decimal_mark(layout):
        raise problem(marked[0], name, layout, f"could use {mark!r} for thousands. Remove that")
    values = {text: float(text.replace(",", ".")) for text in texts}
    for text, value in values.items():
        if isinf(value):
            raise problem(text, name, layout, "is too large for a float. Correct it")
    return values


def decimal_mark(layout: Layout) -> str:
    """Return the file's decimal mark, from a number that shows it or else from the separator."""
    if layout.separator != ",":
        for cells in layout.columns.values():
            for cell in cells:
                marked = "," in cell or "." in cell
                if marked and NUMBER.fullmatch(cell) and not re.fullmatch(THOUSANDS, cell):
                    return "," if "," in cell else "."
    return "," if layout.separator == ";" else "."


def problem(cell: str, name: str, layout: Layout, complaint: str) -> ValueError:
    line = layout.line_numbers[layout.columns[name].index(cell)]
    return ValueError(
        f"Line {line}: {cell!r} in column {name!r} {complaint}, "
        f"or pass categorical=[{name!r}] to take the column as typed."
    )
