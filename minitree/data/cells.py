"""Deciding what a column of a file holds, and refusing to guess where it is ambiguous."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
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


def as_keyword(option: str, value: object) -> str:
    return f"{option}={value!r}"


class Hints(NamedTuple):
    """What the user has said about a file: the options of read_csv."""

    categorical: Iterable[str] = ()
    encoding: str = "utf-8-sig"
    header: bool | None = None
    missing: Iterable[str] = ()
    decimal: str | None = None
    spell: Callable[[str, Any], str] = as_keyword  # how advice should write one of these options


class Reader(NamedTuple):
    """The cells of a file, to be read as columns."""

    text: str
    layout: Layout
    missing: frozenset[str]
    hints: Hints

    def read(self, name: str, like: Column | None = None) -> Column:
        """Return a column as numbers or as text: by its cells, or `like` that of another file."""
        if name in self.layout.declared_text:
            return self.as_text(name, marks=[])
        sizes = Counter(self.layout.columns[name])
        marks = [cell for cell in sizes if is_missing_mark(cell) and cell not in self.missing]
        if like and like.is_text:
            return self.as_text(name, [mark for mark in marks if mark not in like.values])
        known = [cell for cell in sizes if cell not in marks and cell not in self.missing]
        digits, units = split_units(known)
        unit = like.unit if like else next(iter(units), "")
        if None not in units and set(units) <= {unit}:
            return self.as_numbers(name, dict(zip(known, digits)), unit or "", like)
        unit_of = dict(zip(known, units))
        if like or (mostly_numbers(sizes, unit_of) and not are_categories(sizes, known)):
            raise self.stray(name, unit_of, like)
        if doubtful := [mark for mark in marks if not self.is_among_numbers(mark)]:
            advice = f"pass {self.hints.spell('missing', doubtful)}. If not, {self.for_codes(name)}"
            raise self.problem(doubtful[0], name, f"may mark a missing value. If so, {advice}")
        column = self.as_text(name, marks)
        if not is_identifier(column.values):
            self.check_spelling(name, sorted(known, key=lambda c: -sizes[c]), plain_spelling)
        return column

    def is_among_numbers(self, mark: str) -> bool:
        """Does the file show that this mark, such as NA, means missing? R quotes it if not."""
        for name, cells in self.layout.columns.items():
            if mark in cells and name not in self.layout.declared_text:
                known = [cell for cell in set(cells) - self.missing if not is_missing_mark(cell)]
                if known and all(map(quantity, known)):
                    return f'"{mark}"' not in self.text
        return False

    def as_text(self, name: str, marks: list[str]) -> Column:
        cells = self.layout.columns[name]
        texts = {cell: cell for cell in set(cells) - self.missing - set(marks)}  # one copy of each
        if any(map(NUMBER.fullmatch, texts)):
            texts = {cell: Label(cell) for cell in texts}
        return Column(list(map(texts.get, cells)), is_text=True)

    def as_numbers(
        self, name: str, digits: dict[str, str], unit: str, like: Column | None
    ) -> Column:
        given = self.hints.decimal or (like.decimal if like else None)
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
        if huge := [cell for cell, value in value_of.items() if value in (inf, -inf)]:
            raise self.problem(huge[0], name, "is too large for a float. Correct it")
        self.check_spelling(name, filter(str.isdigit, digits), int)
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
            yes, no = self.hints.spell("decimal", other), self.hints.spell("decimal", mark)
            advice = f"If it does, pass {yes}. If not, pass {no}"
            raise self.problem(cell, name, f"could use {mark!r} for thousands. {advice}")
        return mark

    def shown_mark(self) -> str | None:
        """Return the decimal mark of a number, anywhere in the file, that can be read one way."""
        numbers = filter(NUMBER.fullmatch, chain(*self.layout.columns.values()))
        fitting = ([mark for mark in ".," if read_as([cell], mark)] for cell in numbers)
        return next((marks[0] for marks in fitting if len(marks) == 1), None)

    def check_spelling(self, name: str, cells: Iterable[str], key: Callable[[str], Any]) -> None:
        """Refuse a cell that means the same as an earlier one: Yes and yes, or 01 and 1."""
        spellings: dict[Any, str] = {}
        for cell in cells:
            first = spellings.setdefault(key(cell), cell)
            if first != cell:
                problem = f"is also spelt {first!r}. Use one spelling, or {self.for_codes(name)}"
                raise self.problem(cell, name, problem)

    def stray(self, name: str, unit_of: dict[str, str | None], like: Column | None) -> ValueError:
        """Say what keeps a column from being numbers."""
        words = [cell for cell, unit in unit_of.items() if unit is None]
        or_codes = f", or {self.for_codes(name)}" if len(unit_of) <= 2 * FEW and not like else ""
        if words and re.search(r"\d", words[0]):
            problem = f"is not a number like the others. Write it like -1234.5{or_codes}"
            return self.problem(words[0], name, problem)
        if words:
            option = self.hints.spell("missing", words[:5])
            advice = f"If it marks a missing value, pass {option}. If not, correct it"
            return self.problem(words[0], name, f"is a word among numbers. {advice}{or_codes}")
        usual = like.unit if like else Counter(unit_of.values()).most_common(1)[0][0]
        cell = next(cell for cell, unit in unit_of.items() if unit != usual)
        others = f"the unit {usual!r}" if usual else "no unit"
        return self.problem(cell, name, f"is among numbers with {others}. Use one unit{or_codes}")

    def for_codes(self, name: str) -> str:
        return f"pass {self.hints.spell('categorical', [name])} to take the column as typed"

    def problem(self, cell: str, name: str, complaint: str) -> ValueError:
        line = self.layout.line_of(cell, name)
        return ValueError(f"Line {line}: {cell[:60]!r} in column {name!r} {complaint}.")


def plain_spelling(word: str) -> str:
    return normalize("NFKC", word).casefold().removesuffix(".")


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
