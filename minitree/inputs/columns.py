"""Users' rows, turned into checked columns.

Everything after it may rely on this: a column is a list of all numbers or all text, the
numbers are finite, and a missing value is None. Rows count from 0 in messages.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import repeat
from math import inf
from operator import itemgetter
from sys import float_info
from typing import Any, NamedTuple

Columns = dict[str, list[Any]]
DictRows = list[dict[str, Any]]

MAX_SPARSE_CELLS = 20_000_000


class Schema(NamedTuple):
    """What a tree expects of the rows that it is given."""

    examples: dict[str, Any]  # for each feature, a value that shows if it is text or a number
    categorical: frozenset[str] = frozenset()
    named: bool = True  # False if x0, x1, ... only stand for positions

    def read(self, X: Any) -> Columns:
        columns = read_columns(X, list(self.examples) or None, self.named)
        for name, example in self.examples.items():
            value = first_known(columns[name])
            if None not in (value, example) and isinstance(value, str) != isinstance(example, str):
                raise ValueError(
                    f"Column {name!r} is {value!r} in row {columns[name].index(value)}, "
                    f"but values like {example!r} are expected. Convert the column."
                )
        return columns

    def read_rows(self, X: Any) -> Iterator[dict[str, Any]]:
        return each_row(self.read(X))


def read_columns(X: Any, names: Sequence[str] | None = None, named: bool = True) -> Columns:
    """Return checked columns from dict rows, list rows, a NumPy array or a pandas frame.

    `names` picks the columns of named rows, and labels the columns of unnamed ones.

    >>> read_columns([{"h": 1, "w": 5}, {"w": float("nan"), "h": 2}])
    {'h': [1, 2], 'w': [5, None]}
    >>> read_columns([[1, "red"], [2, "blue"]])
    {'x0': [1, 2], 'x1': ['red', 'blue']}
    """
    raw = of_frame(X, names, named) if hasattr(X, "columns") else of_rows(as_rows(X), names)
    if not raw:
        raise ValueError("X has no columns. A tree needs something to ask about.")
    return {name: checked(values, f"column {name!r}") for name, values in raw.items()}


def read_labels(y: Any, n_rows: int) -> list[Any]:
    """Return one checked target value for each row."""
    labels = checked(one_column(y), "y")
    if len(labels) != n_rows:
        raise ValueError(f"X has {n_rows} rows but y has {len(labels)}. They must line up.")
    if None in labels:
        raise ValueError(f"y is missing in row {labels.index(None)}. Leave that row out.")
    return labels


def n_rows_of(X: Any) -> int:
    return int(X.shape[0]) if hasattr(X, "toarray") else len(X)  # A sparse matrix has no len.


def one_column(y: Any) -> list[Any]:
    """Return y as a flat list. It may come as a table of one column."""
    if hasattr(y, "columns") and len(y.columns) == 1:
        y = y[y.columns[0]]
    if hasattr(y, "columns") or isinstance(y, str | Mapping | set) or not isinstance(y, Iterable):
        raise TypeError(f"y must be one column of values, like a list, not a {type(y).__name__}.")
    values = as_values(y)
    if values and all(isinstance(value, list | tuple) and len(value) == 1 for value in values):
        return [value for [value] in values]
    if values and isinstance(values[0], list | dict):
        raise TypeError(
            f"Row 0 of y is {values[0]}, but y needs one value for each row. "
            "(train_test_split returns X_train, X_test, y_train, y_test, in that order.)"
        )
    return values


def each_row(columns: Columns) -> Iterator[dict[str, Any]]:
    """Turn columns back into rows: dict(zip(names, values)) for each, with no loop in Python."""
    return map(dict, map(zip, repeat(tuple(columns)), zip(*columns.values())))


def as_values(values: Any) -> list[Any]:
    """Return a list of plain Python values, from a list, a NumPy array or a pandas column."""
    kind = str(getattr(values, "dtype", "")).lower()
    if kind == "float32" and hasattr(values, "cast"):  # the same as below, in polars
        values = values.cast(str).cast(float)
    elif kind in ("float32", "float16"):  # Its 0.7 is 0.699999988. As text, it is 0.7 again.
        array = values.to_numpy(kind, na_value=float("nan")) if hasattr(values, "iloc") else values
        values = array.astype(str).astype(float)
    plain: list[Any] = values.tolist() if hasattr(values, "tolist") else list(values)
    if kind == "category":  # pandas.cut makes interval objects.
        return [str(value) if hasattr(value, "closed") else value for value in plain]
    return plain


def as_rows(X: Any) -> list[Any]:
    """Return X as a list of rows that are all dicts or all sequences."""
    if hasattr(X, "toarray"):  # a sparse matrix, as from scikit-learn's OneHotEncoder
        if X.shape[0] * X.shape[1] > MAX_SPARSE_CELLS:
            raise ValueError(
                f"X is a sparse matrix of shape {X.shape}. minitree stores every zero, so it takes "
                f"{MAX_SPARSE_CELLS:,} cells at most. Pass categories as text, unencoded."
            )
        X = X.toarray()
    if isinstance(X, Mapping):
        raise TypeError("X is one dict, but must be a list of rows. For one row, pass [row].")
    if isinstance(X, str) or not isinstance(X, Iterable):
        raise TypeError(f"X must be a list of rows, not {X!r}. To read a file, use read_csv.")
    rows = as_values(X)
    return rows if set(map(type, rows)) in ({dict}, {list}, {tuple}) else plain_rows(rows)


def plain_rows(rows: list[Any]) -> list[Any]:
    """Turn rows of other kinds, such as named tuples, into dicts or lists."""
    if not rows:
        raise ValueError("X is empty. It needs at least one row.")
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


def of_frame(frame: Any, names: Sequence[str] | None, named: bool) -> Columns:
    if len(frame) == 0:
        raise ValueError("X is empty. It needs at least one row.")
    own = distinct_names(frame.columns)
    if names and not named and len(own) == len(names) and set(own) != set(names):
        own = list(names)  # The tree knows only positions, so go by those.
    keys = keys_for(names, dict(zip(own, frame.columns)))
    return {name: as_values(frame[key]) for name, key in keys.items()}


def of_rows(rows: list[Any], names: Sequence[str] | None) -> Columns:
    if not isinstance(rows[0], dict):
        return by_position(rows, names)
    keys = keys_for(names, dict(zip(distinct_names(rows[0]), rows[0])))
    try:
        columns = {name: list(map(itemgetter(key), rows)) for name, key in keys.items()}
    except KeyError:
        i = next(i for i, row in enumerate(rows) if keys.values() - row.keys())
        lacks = next(key for key in keys.values() if key not in rows[i])
        raise ValueError(f"Row {i} has no {lacks!r}. Use None for a missing value.") from None
    if names is None and max(map(len, rows)) > len(keys):
        i = next(i for i, row in enumerate(rows) if len(row) > len(keys))
        extra = [key for key in rows[i] if key not in rows[0]]
        raise ValueError(f"Row {i} has {extra}, which row 0 lacks. Use None for a missing value.")
    return columns


def keys_for(names: Sequence[str] | None, key_of: dict[str, Any]) -> dict[str, Any]:
    """Return X's own key for each wanted column. A name is always text, but a key may be 0."""
    for name in names or ():
        if name not in key_of:
            raise ValueError(f"X has no column {name!r}. Its columns are {list(key_of)}.")
    return {name: key_of[name] for name in names or key_of}


def by_position(rows: list[Any], names: Sequence[str] | None) -> Columns:
    if names is None:
        names = [f"x{j}" for j in range(len(rows[0]))]
    if set(map(len, rows)) != {len(names)}:
        i = next(i for i, row in enumerate(rows) if len(row) != len(names))
        raise ValueError(
            f"Row {i} has {len(rows[i])} values, but {len(names)} are expected: {list(names)}."
        )
    return dict(zip(names, map(list, zip(*rows))))


def distinct_names(keys: Iterable[Any]) -> list[str]:
    names = [str(key) for key in keys]
    if len(set(names)) < len(names):
        [(name, count)] = Counter(names).most_common(1)
        raise ValueError(f"{count} columns are called {name!r}. Give each its own name.")
    return names


def renaming(option: str, old: list[Any], new: Any) -> dict[Any, Any]:
    """Map old names to new ones, which come in the same order or as a dict."""
    if new is None:
        return dict(zip(old, old))
    if isinstance(new, bool):
        raise ValueError(f"{option}={new} would hide the names, and they are always shown.")
    if isinstance(new, Mapping):
        return dict(zip(old, distinct_names(new.get(name, name) for name in old)))
    names = distinct_names(new)
    if len(names) != len(old):
        raise ValueError(f"{option} has {len(names)} names, but needs one for each of {old}.")
    given, own = ([str(name).casefold() for name in each] for each in (names, old))
    if given != own and set(given) == set(own):
        raise ValueError(f"{option} would swap the names, which are {old}. Leave it out.")
    return dict(zip(old, names))


def checked(values: list[Any], where: str) -> list[Any]:
    """Return a column with None for each missing value. The usual kinds need no look at a cell."""
    types = set(map(type, values))
    if types <= {str, type(None)} or types <= {bool, type(None)}:
        return values
    if types <= {int, float} and has_finite_sum(values):
        return values
    if types <= {int, float, type(None)}:
        values = [value if value == value else None for value in values]  # NaN becomes None.
        if has_finite_sum(filter(None, values)):
            return values
    return checked_cell_by_cell(values, where)


def has_finite_sum(numbers: Iterable[Any]) -> bool:
    """A quick test of a whole column, since a single NaN or infinity spoils the sum."""
    try:
        return -inf < sum(numbers, 0.0) < inf
    except OverflowError:
        return False


def checked_cell_by_cell(values: list[Any], where: str) -> list[Any]:
    cells = [plain_value(value, row, where) for row, value in enumerate(values)]
    first = first_known(cells)
    for row, cell in enumerate(cells):
        if cell is not None and isinstance(cell, str) != isinstance(first, str):
            raise ValueError(
                f"Numbers and text are mixed in {where}: row {cells.index(first)} is {first!r} "
                f"but row {row} is {cell!r}. Use one kind, and None for a missing value."
            )
    return cells


def plain_value(value: Any, row: int, where: str) -> Any:
    """Return one cell as text, a finite number or None."""
    if getattr(value, "shape", None) == () and value.dtype.kind not in "mM":  # a NumPy scalar
        value = float(str(value)) if value.dtype.kind == "f" else value.item()
    if value is None or isinstance(value, str | bool):
        return value
    if type(value).__name__ in ("NAType", "NaTType"):  # pandas' missing values
        return None
    if hasattr(value, "closed"):  # an interval from pandas.cut
        return str(value)
    if hasattr(value, "toordinal") or type(value).__name__ == "datetime64":
        raise TypeError(
            f"Row {row} of {where} is a date, {value}. Turn it into a number, such as "
            "date.toordinal() or date.month. As text, dates would lose their order."
        )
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
    return [None, *sorted(distinct - {None})] if None in distinct else sorted(distinct)
