"""Deciding what a column of a file holds, and refusing to guess where it is ambiguous."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from math import inf
from typing import Any, NamedTuple
from unicodedata import normalize

from ..inputs.table import NUMBER, Label, is_identifier, is_missing_mark
from .layout import Layout
from .quantities import quantity, read_as

FEW = 12  # values of a column that may be categories, though some are numbers


class Column(NamedTuple):
    values: list[Any]
    is_text: bool
    unit: str = ""
    decimal: str | None = None  # the decimal mark, where the column shows one


class Reader(NamedTuple):
    """The cells of a file, and what the user has said about them."""

    layout: Layout
    missing: frozenset[str]
    decimal: str | None

    def read(self, name: str, like: Column | None = None) -> Column:
        """Return a column as numbers or as text: by its cells, or `like` that of another file."""
        if name in self.layout.declared_text or (like and like.is_text):
            return self.as_typed(name)
        sizes = Counter(self.layout.columns[name])
        known = [cell for cell in sizes if cell not in self.missing and not is_missing_mark(cell)]
        digits, units = split_units(known)
        unit = like.unit if like else next(iter(units), None)
        if None not in units and set(units) <= {unit} and (known or like):
            return self.as_numbers(name, dict(zip(known, digits)), unit or "", like)
        unit_of = dict(zip(known, units))
        if like or (mostly_numbers(sizes, unit_of) and not are_categories(sizes, known)):
            raise self.stray(name, unit_of, like)
        column = self.as_typed(name)
        if not is_identifier(column.values):
            self.check_spelling(name, sorted(known, key=lambda cell: -sizes[cell]))
        return column

    def as_typed(self, name: str) -> Column:
        cells = self.layout.columns[name]
        texts = {cell: cell for cell in set(cells) - self.missing - {"", "?"}}  # one copy of each
        if any(map(NUMBER.fullmatch, texts)):
            texts = {cell: Label(cell) for cell in texts}
        return Column(list(map(texts.get, cells)), is_text=True)

    def as_numbers(self, name: str, digits: dict[str, str], unit: str, like: Any) -> Column:
        given = self.decimal or (like.decimal if like else None)
        readings = {mark: read_as(digits.values(), mark) for mark in given or ".,"}
        marks = [mark for mark, numbers in readings.items() if numbers is not None]
        if not marks:
            commonest = given or max(".,", key="".join(digits.values()).count)
            cell = next(cell for cell in digits if not read_as([digits[cell]], commonest))
            problem = f"does not fit the decimal mark {commonest!r} of the others. Use one mark"
            raise self.problem(cell, name, problem)
        is_shown = len(marks) == 1 or readings["."] != readings[","]
        mark = self.likely_mark(name, digits) if len(marks) == 2 and is_shown else marks[0]
        value_of = dict(zip(digits, readings[mark] or ()))
        self.check_numbers(name, value_of)
        values = list(map(value_of.get, self.layout.columns[name]))
        return Column(values, False, unit, mark if is_shown else None)

    def likely_mark(self, name: str, digits: dict[str, str]) -> str:
        """Settle 1.200 and 1,200: is it just over one, or over a thousand?"""
        cell = next(cell for cell, text in digits.items() if "." in text or "," in text)
        mark = "." if "." in digits[cell] else ","
        if self.layout.separator == ",":  # A spreadsheet with decimal commas saves otherwise.
            is_sure = mark == "."
        else:
            whole = [text for text in digits.values() if mark not in text]
            # Three decimals are seldom all round, or mixed with whole numbers. Thousands are.
            like_thousands = whole or all(text.endswith("00") for text in digits.values())
            usual = None if like_thousands else "," if self.layout.separator == ";" else "."
            is_sure = mark == (self.shown_mark() or usual) and all(len(w) < 3 for w in whole)
        if not is_sure:
            other = "," if mark == "." else "."
            advice = f"If it does, pass decimal={other!r}. If not, pass decimal={mark!r}"
            raise self.problem(cell, name, f"could use {mark!r} for thousands. {advice}")
        return mark

    def shown_mark(self) -> str | None:
        """Return the decimal mark of a number, anywhere in the file, that can be read one way."""
        for cell in chain(*self.layout.columns.values()):
            if ("." in cell or "," in cell) and NUMBER.fullmatch(cell):
                marks = [mark for mark in ".," if read_as([cell], mark)]
                if len(marks) == 1:
                    return marks[0]
        return None

    def check_numbers(self, name: str, value_of: dict[str, float]) -> None:
        for cell, value in value_of.items():
            if value in (inf, -inf):
                raise self.problem(cell, name, "is too large for a float. Correct it")
        spellings: dict[float, str] = {}
        padded = [cell for cell in value_of if cell[0] == "0" and cell.isdigit()]
        for cell in padded:  # 01 and 1 may be two codes.
            usual = spellings.setdefault(value_of[cell], str(int(cell)))
            if usual != cell and usual in value_of:
                problem = f"stands beside {usual!r}. Spell it one way, or {advice_for_codes(name)}"
                raise self.problem(cell, name, problem)
            spellings[value_of[cell]] = cell

    def check_spelling(self, name: str, words: Iterable[str]) -> None:
        """Refuse a word that is another spelling of an earlier word."""
        spellings: dict[str, str] = {}
        for word in words:
            first = spellings.setdefault(plain_spelling(word), word)
            if first != word:
                problem = f"is also spelt {first!r}. Use one spelling, or {advice_for_codes(name)}"
                raise self.problem(word, name, problem)

    def stray(self, name: str, unit_of: dict[str, str | None], like: Column | None) -> ValueError:
        """Say what keeps a column from being numbers."""
        words = [cell for cell, unit in unit_of.items() if unit is None]
        or_codes = f", or {advice_for_codes(name)}" if len(unit_of) <= 2 * FEW and not like else ""
        if words and re.search(r"\d", words[0]):
            problem = f"is not a number like the others. Write it like -1234.5{or_codes}"
            return self.problem(words[0], name, problem)
        if words:
            advice = f"If it marks a missing value, pass missing={words[:5]}. If not, correct it"
            return self.problem(words[0], name, f"is a word among numbers. {advice}{or_codes}")
        usual = like.unit if like else Counter(unit_of.values()).most_common(1)[0][0]
        cell = next(cell for cell, unit in unit_of.items() if unit != usual)
        others = f"the unit {usual!r}" if usual else "no unit"
        return self.problem(cell, name, f"is among numbers with {others}. Use one unit{or_codes}")

    def problem(self, cell: str, name: str, complaint: str) -> ValueError:
        line = self.layout.line_of(cell, name)
        return ValueError(f"Line {line}: {cell[:60]!r} in column {name!r} {complaint}.")


def plain_spelling(word: str) -> str:
    return normalize("NFKC", word).casefold().removesuffix(".")


def advice_for_codes(name: str) -> str:
    return f"pass categorical=[{name!r}] to take the column as typed"


def split_units(cells: list[str]) -> tuple[list[str], list[str | None]]:
    """Return each cell's digits, and its unit: "" for a plain number, and None for a word."""
    if all(map(NUMBER.fullmatch, cells)):
        return cells, [""] * len(cells)
    found = list(map(quantity, cells))
    return [q.digits if q else "" for q in found], [q.unit if q else None for q in found]


def mostly_numbers(sizes: Counter[str], unit_of: dict[str, str | None]) -> bool:
    """Are these numbers with a few exceptions, and not codes of many shapes, such as tickets?"""
    shapes: Counter[str] = Counter()  # A number's shape is its unit, and a word is its own.
    for cell, unit in unit_of.items():
        shapes[cell if unit is None else f"0 {unit}"] += sizes[cell]
    numbers = [cell for cell, unit in unit_of.items() if unit is not None]
    n_numbers = sum(sizes[cell] for cell in numbers)
    outnumber = len(numbers) > 2 * (len(unit_of) - len(numbers)) or n_numbers >= shapes.total() / 2
    few_exceptions = len(shapes) <= 5 or max(shapes.values()) >= 0.9 * shapes.total()
    return bool(numbers) and outnumber and few_exceptions


def are_categories(sizes: Counter[str], known: list[str]) -> bool:
    """Are these a few values that repeat, like 2, 4, more or 0, 1, 2, 3+?"""
    n = sum(sizes[cell] for cell in known)
    for cell in (cell for cell in known if not NUMBER.fullmatch(cell)):
        if quantity(cell) and not re.fullmatch(r"\d\d?\D+", cell):
            return False  # an amount, like $5 or 900K
        # A rare one is more likely a typing mistake, and a rare word marks a missing value.
        has_digit, has_letter = re.search(r"\d", cell), any(map(str.isalpha, cell))
        if has_digit and sizes[cell] < min(2, n / 20):
            return False
        if not has_digit and (not has_letter or sizes[cell] < max(2, n / 5) or len(known) > 5):
            return False
    return len(known) <= min(FEW, n / 1.5)
