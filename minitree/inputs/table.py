"""The training table: which columns are numbers, which are categories, and what the targets are."""

import re
import warnings
from collections.abc import Iterable, Sequence, Sized
from math import inf
from typing import Any

from .columns import (
    Columns,
    Schema,
    as_values,
    distinct_names,
    first_known,
    n_rows_of,
    read_columns,
    read_labels,
)

Names = Iterable[str | int]  # of columns, or their positions

# A number as people type it, with a decimal point or a decimal comma.
NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?")
MAX_RARE_CLASSES = 250


class Table:
    """Checked training columns and targets, with the facts about them that growing looks up."""

    def __init__(self, columns: Columns, categorical: frozenset[str], targets: list[Any]) -> None:
        self.columns, self.categorical, self.targets = columns, categorical, targets
        self.n_rows, self.named = len(targets), True
        self.classes = sorted(set(targets))
        number = {label: k for k, label in enumerate(self.classes)}
        self.class_numbers = [number[label] for label in targets]  # each row's place in `classes`
        self.incomplete = {name for name, values in columns.items() if None in values}
        self.already_sorted: dict[str, list[Any]] = {}

    def ids(self) -> list[int]:
        """Number the rows in order of target, so that their order on arrival changes no sum."""
        return sorted(range(self.n_rows), key=self.targets.__getitem__)

    def varying(self, features: list[str], ids: list[int]) -> list[str]:
        """Return those of these features that are not the same in all of these rows."""
        found = []
        for feature in features:
            values = self.columns[feature]
            first = values[ids[0]]
            for i in ids:
                if values[i] != first:
                    found.append(feature)
                    break
        return found

    def sorted_values(self, feature: str) -> list[Any]:
        """Return a column's distinct values in sorted order."""
        if feature not in self.already_sorted:
            self.already_sorted[feature] = sorted(set(self.columns[feature]) - {None})
        return self.already_sorted[feature]

    def categories(self, feature: str) -> list[Any]:
        """Return the same, with None first if a value is missing."""
        known = self.sorted_values(feature)
        return [None, *known] if feature in self.incomplete else known

    def schema(self) -> Schema:
        examples = {name: first_known(values) for name, values in self.columns.items()}
        return Schema(examples, self.categorical, self.named)

    def take(self, ids: Sequence[int]) -> "Table":
        """Return a table of just these rows."""
        columns = {name: [values[i] for i in ids] for name, values in self.columns.items()}
        return Table(columns, self.categorical, [self.targets[i] for i in ids])


def read_table(
    X: Any, y: Any, feature_names: Any, categorical: Names, classify: bool, numbers: str | None
) -> Table:
    """Return X and y as a Table, to classify or for regression. `numbers` is ID3's setting."""
    columns, chosen = read_features(X, feature_names, categorical, numbers)
    table = Table(columns, chosen, read_labels(y, len(next(iter(columns.values())))))
    table.named = feature_names is not None or hasattr(X, "columns") or "x0" not in columns
    check_targets(table.targets, classify)
    for name in columns:
        if name in chosen and is_identifier(columns[name]):
            warnings.warn(
                f"Column {name!r} is nearly all distinct values, like an ID. A tree can use it "
                "to memorise the training rows and learn nothing. Consider leaving it out.",
                stacklevel=4,
            )
    return table


def read_features(
    X: Any, feature_names: Any = None, categorical: Names = (), numbers: str | None = None
) -> tuple[Columns, frozenset[str]]:
    """Return the columns, and the names of the categorical ones. `numbers` is ID3's setting.

    >>> sorted(read_features([[1.5, "red", 7]], categorical=["x2"])[1])
    ['x1', 'x2']
    """
    columns = read_columns(X, None if feature_names is None else checked_names(feature_names, X))
    chosen = picked(categorical, columns)
    if hasattr(X, "columns"):
        chosen |= {str(name) for name, kind in zip(X.columns, X.dtypes) if str(kind) == "category"}
    return columns, frozenset(
        name for name in columns if name in chosen or is_categorical(name, columns[name], numbers)
    )


def is_categorical(name: str, values: list[Any], numbers: str | None) -> bool:
    """Text and booleans are categories unasked. In ID3, a few whole numbers that repeat are too."""
    first = first_known(values)
    if isinstance(first, str) and not isinstance(first, Label) and numbers is None:
        refuse_digits_as_text(name, values)
    if isinstance(first, str | Code) or (type(first) is bool and set(values) <= {0, 1, None}):
        return True
    return numbers == "categories" or (numbers == "auto" and are_codes(values))


class Code(int):
    """A whole number that names a category. It keeps that meaning in rows that are passed on."""


class Label(str):
    """Likewise text, such as "2" beside "5more", that is known to name a category."""


def as_codes(values: list[Any]) -> list[Any]:
    return [Code(v) if type(v) in (int, float) and v % 1 == 0 else v for v in values]


def are_codes(numbers: list[Any]) -> bool:
    """Are these a few whole numbers that repeat: at most 10, and half as many as rows? Or just 2?

    >>> are_codes([1, 2, 3, 1, 2, 3]), are_codes([22, 25, 31, 47])
    (True, False)
    """
    distinct, n_known = set(numbers) - {None}, len(numbers) - numbers.count(None)
    return len(distinct) <= max(2, min(10, n_known / 2)) and are_whole(distinct)


def are_whole(values: Iterable[Any]) -> bool:
    return all(not isinstance(value, str) and value % 1 == 0 for value in set(values) - {None})


def as_names(names: Any) -> list[Any]:
    """Return a list of names, taking a lone string as one name and not as its letters."""
    return [names] if isinstance(names, str | int) else as_values(names)


def checked_names(feature_names: Any, X: Any) -> list[str]:
    names = as_names(feature_names)
    one_for_each_row = isinstance(X, Sized) and len(names) == n_rows_of(X) > 1
    is_range = names == list(range(len(names)))  # as a frame's columns are by default
    if one_for_each_row and not is_range and all(isinstance(name, int | float) for name in names):
        raise TypeError(
            "The argument after X and y is feature_names, but these look like sample weights, "
            "which minitree does not take. To give a row more weight, repeat it."
        )
    return distinct_names(names)


def picked(categorical: Names, columns: Columns) -> set[str]:
    """Return the columns given by name or by position. A name, even a number, comes first."""
    names, chosen = list(columns), set()
    for wanted in as_names(categorical):
        if str(wanted) not in columns and not (type(wanted) is int and 0 <= wanted < len(names)):
            raise ValueError(f"categorical names {wanted!r}, but the columns are {names}.")
        chosen.add(str(wanted) if str(wanted) in columns else names[wanted])
    return chosen


def refuse_digits_as_text(name: str, values: list[Any]) -> None:
    """Stop "1.5" and "10" from quietly becoming categories, which have no order."""
    texts = [text for text in dict.fromkeys(values) if text and not is_missing_mark(text.strip())]
    numbers = [text for text in texts if NUMBER.fullmatch(text.strip())]
    if numbers and len(numbers) >= 0.9 * len(texts):  # a stray word does not excuse the rest
        raise ValueError(
            f"Column {name!r} holds numbers as text, such as {numbers[0]!r}. Convert them "
            f"(read_csv does), or pass categorical=[{name!r}] to fit if they are codes."
        )


def is_missing_mark(text: str) -> bool:
    """Can this only mean a missing value, if it stands among numbers?

    >>> [is_missing_mark(text) for text in ["", "?", "#N/A", "NaN", "none", "-"]]
    [True, True, True, True, False, False]
    """
    return text.lower() in ("", "?", "na", "n/a", "#n/a", "nan")


def is_identifier(values: list[Any]) -> bool:
    """Does nearly every row have a value of its own, as with names or ticket codes?

    The bar is two in three, since families share tickets, in a table of 20 rows or more.

    >>> is_identifier([f"ticket {i}" for i in range(20)]), is_identifier(["a", "b"] * 10)
    (True, False)
    """
    distinct, known = len(set(values) - {None}), len(values) - values.count(None)
    return len(values) >= 20 and distinct >= 10 and distinct >= 2 / 3 * known


def check_targets(targets: list[Any], classify: bool) -> None:
    values = list(dict.fromkeys(targets))
    if classify:
        check_classes(values, targets)
    elif isinstance(values[0], str):
        raise ValueError(f"y is text, such as {values[0]!r}. Convert it to numbers, or classify.")
    elif (max(values) - min(values)) * len(targets) == inf:
        raise ValueError("The values of y are too large to add up as floats. Rescale y.")


def check_classes(classes: list[Any], targets: list[Any]) -> None:
    for label in classes:
        if isinstance(label, float) and label % 1:
            raise ValueError(
                f"y is {label} in row {targets.index(label)}, which is a measurement and not a "
                "class. Use regression (DecisionTreeRegressor), or write the classes as text."
            )
    if len(classes) > max(MAX_RARE_CLASSES, len(targets) / 2):
        raise ValueError(
            f"y has {len(classes):,} classes in {len(targets):,} rows, such as {classes[0]!r}. "
            "It looks like a name or an ID: check which column is the target. "
            "If it is a measurement, use regression (DecisionTreeRegressor)."
        )
