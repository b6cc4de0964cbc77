"""Users' rows, turned into checked columns. A first reading can skip this file.

Everything after it may rely on this: a column is a list of all numbers or all text, the
numbers are finite, and a missing value is None. Rows count from 0 in messages.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import inf, isfinite
from operator import itemgetter
from sys import float_info
from typing import Any

Columns = dict[str, list[Any]]


def read_columns(X: Any, names: Sequence[str] | None = None) -> Columns:
    """Return checked columns from dict rows, list rows, a NumPy array or a pandas frame.

    `names` picks the columns of named rows, and labels the columns of unnamed ones.

    >>> read_columns([{"h": 1, "w": 5}, {"w": float("nan"), "h": 2}])
    {'h': [1, 2], 'w': [5, None]}
    >>> read_columns([[1, "red"], [2, "blue"]])
    {'x0': [1, 2], 'x1': ['red', 'blue']}
    """
    if hasattr(X, "columns"):
        if len(X) == 0:
            raise ValueError("X is empty. It needs at least one row.")
        keys = matched_keys(list(X.columns), names)
        raw = {name: as_values(X[key]) for name, key in keys.items()}
    else:
        rows = as_rows(X)
        raw = by_name(rows, names) if hasattr(rows[0], "keys") else by_position(rows, names)
    if not raw:
        raise ValueError("X has no columns. A tree needs something to ask about.")
    return {name: checked(values, f"column {name!r}") for name, values in raw.items()}


def read_labels(y: Any, n_rows: int) -> list[Any]:
    """Return one checked target value for each row."""
    if hasattr(y, "columns") or isinstance(y, str | Mapping) or not isinstance(y, Iterable):
        raise TypeError(f"y must be one column of values, like a list, not a {type(y).__name__}.")
    values = as_values(y)
    if values and isinstance(values[0], list | dict):
        raise TypeError(
            f"Row 0 of y is {values[0]}, but y needs one value for each row. "
            "(train_test_split returns X_train, X_test, y_train, y_test, in that order.)"
        )
    labels = checked(values, "y")
    if len(labels) != n_rows:
        raise ValueError(f"X has {n_rows} rows but y has {len(labels)}. They must line up.")
    if None in labels:
        raise ValueError(f"y is missing in row {labels.index(None)}. Leave that row out.")
    return labels


def require_kinds(columns: Columns, examples: Mapping[str, Any]) -> None:
    """Require text where the example is text, and numbers where it is a number."""
    for name, example in examples.items():
        if name not in columns:
            raise ValueError(f"Column {name!r} is needed, but the features are {list(columns)}.")
        value = first_known(columns[name])
        if None not in (value, example) and isinstance(value, str) != isinstance(example, str):
            raise ValueError(
                f"Column {name!r} is {value!r} in row {columns[name].index(value)}, "
                f"but values like {example!r} are expected. Convert the column."
            )


def as_dicts(columns: Columns) -> list[dict[str, Any]]:
    """Turn columns back into rows."""
    return [dict(zip(columns, row)) for row in zip(*columns.values())]


def n_rows_in(columns: Columns) -> int:
    return len(next(iter(columns.values())))


def as_values(values: Any) -> list[Any]:
    """Return a plain list. NumPy's and pandas' `tolist` also gives plain Python values."""
    plain: list[Any] = values.tolist() if hasattr(values, "tolist") else list(values)
    if str(getattr(values, "dtype", "")) == "category":  # pandas.cut makes interval objects
        return [str(value) if hasattr(value, "closed") else value for value in plain]
    return plain


def as_rows(X: Any) -> list[Any]:
    """Return X as a list of rows that are all named or all unnamed."""
    if isinstance(X, Mapping):
        raise TypeError("X is one dict, but must be a list of rows. For one row, pass [row].")
    if isinstance(X, str) or not isinstance(X, Iterable):
        raise TypeError(f"X must be a list of rows, not {X!r}. To read a file, use read_csv.")
    rows = as_values(X)
    if not rows:
        raise ValueError("X is empty. It needs at least one row.")
    if set(map(type, rows)) in ({dict}, {list}, {tuple}):
        return rows
    rows = [row._asdict() if hasattr(row, "_asdict") else row for row in rows]
    for i, row in enumerate(rows):
        if isinstance(row, str | bytes) or not hasattr(row, "__len__"):
            raise ValueError(
                f"X must be a list of rows, but item {i} is {row!r}. For one row, pass [row]. "
                "For one column, pass [[x] for x in column]."
            )
        if hasattr(row, "keys") != hasattr(rows[0], "keys") or isinstance(row, set):
            raise TypeError(f"Row {i} is a {type(row).__name__}. Use all dicts or all lists.")
    return [dict(row) if hasattr(row, "keys") else as_values(row) for row in rows]


def matched_keys(keys: list[Any], names: Sequence[str] | None) -> dict[str, Any]:
    """Map each wanted name to the key that holds it."""
    key_of = dict(zip(distinct_names(keys), keys))
    for name in names or ():
        if name not in key_of:
            raise ValueError(f"X has no column {name!r}. Its columns are {list(key_of)}.")
    return key_of if names is None else {name: key_of[name] for name in names}


def distinct_names(keys: Iterable[Any]) -> list[str]:
    names = [str(key) for key in keys]
    for name, count in Counter(names).items():
        if count > 1:
            raise ValueError(f"{count} columns are called {name!r}. Give each its own name.")
    return names


def by_name(rows: list[Any], names: Sequence[str] | None) -> Columns:
    """Return the columns of dict rows."""
    keys = matched_keys(list(rows[0]), names)
    if names is None and max(map(len, rows)) > len(keys):
        i = next(i for i, row in enumerate(rows) if len(row) > len(keys))
        extra = [key for key in rows[i] if key not in rows[0]]
        raise ValueError(f"Row {i} has {extra}, which row 0 lacks. Use None for a missing value.")
    try:
        return {name: list(map(itemgetter(key), rows)) for name, key in keys.items()}
    except KeyError as error:
        i = next(i for i, row in enumerate(rows) if error.args[0] not in row)
        raise ValueError(f"Row {i} has no {error}. Use None for a missing value.") from None


def by_position(rows: list[Any], names: Sequence[str] | None) -> Columns:
    """Return the columns of list rows."""
    if names is None:
        names = [f"x{j}" for j in range(len(rows[0]))]
    if set(map(len, rows)) != {len(names)}:
        i = next(i for i, row in enumerate(rows) if len(row) != len(names))
        raise ValueError(
            f"Row {i} has {len(rows[i])} values, but {len(names)} are expected: {list(names)}."
        )
    return dict(zip(names, map(list, zip(*rows))))


def checked(values: list[Any], where: str) -> list[Any]:
    """Return a column with None for each missing value, or say which cell is wrong."""
    types = set(map(type, values))
    # The usual cases need no look at each cell in turn.
    if types <= {str, type(None)} or types <= {bool, type(None)}:
        return values
    if types <= {int, float} and has_finite_sum(values):
        return values
    if types <= {int, float, type(None)}:
        values = [value if value == value else None for value in values]  # NaN becomes None.
        if has_finite_sum(filter(None, values)):
            return values
    cells = [plain_value(value, row, where) for row, value in enumerate(values)]
    first = first_known(cells)
    for row, cell in enumerate(cells):
        if cell is not None and isinstance(cell, str) != isinstance(first, str):
            raise ValueError(
                f"Numbers and text are mixed in {where}: row {cells.index(first)} is {first!r} "
                f"but row {row} is {cell!r}. Use one kind, and None for a missing value."
            )
    return cells


def has_finite_sum(numbers: Iterable[Any]) -> bool:
    """A quick test of a whole column, since a single NaN or infinity spoils the sum."""
    try:
        return isfinite(sum(numbers, 0.0))
    except OverflowError:
        return False


def plain_value(value: Any, row: int, where: str) -> Any:
    """Return one cell as text, a finite number or None."""
    if getattr(value, "shape", None) == () and value.dtype.kind not in "mM":
        value = value.item()  # a NumPy scalar, other than a date
    if value is None or isinstance(value, str | bool):
        return value
    if type(value).__name__ in ("NAType", "NaTType"):  # pandas' missing values
        return None
    if not hasattr(value, "as_integer_ratio"):  # which floats, fractions and decimals all have
        raise TypeError(f"Row {row} of {where} is {value!r}. Turn it into a number or text.")
    if value != value:  # only NaN differs from itself
        return None
    if abs(value) > float_info.max:
        problem = value if abs(value) == inf else "too large for a float"
        raise ValueError(f"Row {row} of {where} is {problem}. Use a finite number, or None.")
    return value if isinstance(value, int) else float(value)


def first_known(values: Iterable[Any]) -> Any:
    """Return the first value that is not missing, which shows the kind of the whole column."""
    return next((value for value in values if value is not None), None)


def sorted_categories(values: Iterable[Any]) -> list[Any]:
    """Return the distinct values in sorted order, with missing (None) first.

    >>> sorted_categories(["red", None, "blue", "red"])
    [None, 'blue', 'red']
    """
    distinct = set(values)
    return [None] * (None in distinct) + sorted(distinct - {None})
