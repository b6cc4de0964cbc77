"""Which columns are numbers and which are categories? A first reading can skip this file."""

import re
import warnings
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from .table import Columns, as_values, distinct_names, first_known, n_rows_in, read_columns

# A number as people type it, with a decimal point or a decimal comma.
NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?")
# What people type for a missing value in a column of numbers, in lower case.
GAPS = {"", "?", "na", "n/a", "nan", "#n/a"}


class Table(NamedTuple):
    """Checked training columns, and the names of those that hold categories."""

    columns: Columns
    categorical: frozenset[str]

    @property
    def n_rows(self) -> int:
        return n_rows_in(self.columns)

    def examples(self) -> dict[str, Any]:
        """Return a value of each column, to show whether it holds text or numbers."""
        return {name: first_known(values) for name, values in self.columns.items()}

    def take(self, rows: Sequence[int]) -> "Table":
        """Return a table of just these rows."""
        columns = {name: [values[row] for row in rows] for name, values in self.columns.items()}
        return Table(columns, self.categorical)


def read_table(
    X: Any,
    feature_names: Any = None,
    categorical: Iterable[str | int] = (),
    all_categorical: bool = False,
) -> Table:
    """Return X as a Table. Text, booleans and pandas categories are categorical unasked.

    >>> sorted(read_table([[1.5, "red", 7]], categorical=["x2"]).categorical)
    ['x1', 'x2']
    """
    names = None if feature_names is None else distinct_names(as_names(feature_names))
    columns = read_columns(X, names)
    chosen = {column_name(wanted, list(columns)) for wanted in as_names(categorical)}
    if all_categorical:
        return Table(columns, frozenset(columns))
    if hasattr(X, "columns"):
        chosen |= {str(name) for name, kind in zip(X.columns, X.dtypes) if str(kind) == "category"}
    for name, values in columns.items():
        first = first_known(values)
        if isinstance(first, str) and name not in chosen:
            refuse_digits_as_text(name, values)
            chosen.add(name)
        elif isinstance(first, bool) and set(values) <= {True, False, None}:
            chosen.add(name)
    return Table(columns, frozenset(chosen & columns.keys()))


def as_names(names: Any) -> list[Any]:
    """Return a list of names, taking a lone string as one name and not as its letters."""
    return [names] if isinstance(names, str | int) else as_values(names)


def column_name(wanted: str | int, names: list[str]) -> str:
    """Return the name of a column given by name or by position."""
    if wanted in names:
        return str(wanted)
    if type(wanted) is int and 0 <= wanted < len(names):
        return names[wanted]
    raise ValueError(f"categorical names {wanted!r}, but the columns are {names}.")


def refuse_digits_as_text(name: str, values: list[Any]) -> None:
    """Stop "1.5" and "10" from quietly becoming categories, which have no order."""
    words = [text for text in dict.fromkeys(values) if text and text.strip().lower() not in GAPS]
    numbers = [text for text in words if NUMBER.fullmatch(text.strip())]
    if numbers and len(numbers) >= 0.9 * len(words):  # a stray word does not excuse the rest
        raise ValueError(
            f"Column {name!r} holds numbers as text, such as {numbers[0]!r}. Convert them "
            f"(read_csv does), or pass categorical=[{name!r}] to fit if they are codes."
        )


def is_identifier(values: list[Any]) -> bool:
    """Does nearly every row have a value of its own, as with names or ticket codes?

    The bar is two in three, since families share tickets, in a table of 20 rows or more.

    >>> is_identifier([f"ticket {i}" for i in range(20)]), is_identifier(["a", "b"] * 10)
    (True, False)
    """
    distinct, known = len(set(values) - {None}), len(values) - values.count(None)
    return len(values) >= 20 and distinct >= 10 and distinct >= 2 / 3 * known


def warn_of_identifiers(table: Table) -> None:
    for name, values in table.columns.items():
        if name in table.categorical and is_identifier(values):
            warnings.warn(
                f"Column {name!r} is nearly all distinct values, like an ID. A tree can use it "
                "to memorise the training rows and learn nothing. Consider leaving it out.",
                stacklevel=3,
            )
