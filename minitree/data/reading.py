"""Reading a table as people really save it: CSV, columns lined up by spaces, or ARFF."""

from collections.abc import Callable, Iterable
from math import fsum, isclose
from os import PathLike
from typing import Any, NamedTuple
from unicodedata import normalize

from ..inputs.columns import DictRows, each_row
from ..inputs.table import are_whole, as_names
from .arff import find_arff_table, is_arff
from .cells import Column, Hints, Reader
from .layout import ROW_NAMES, Layout, find_table

Path = str | PathLike[str]
Names = Iterable[str]


class Sheet(NamedTuple):
    """The typed columns of a file."""

    features: dict[str, Column]
    target: str
    labels: Column
    layout: Layout  # of the whole file, with any rows that were skipped
    spellings: dict[Any, str]  # of the labels, such as 01 for 1


def read_csv(
    path: Path,
    target: str | None = None,
    drop: Names = (),
    categorical: Names = (),
    encoding: str = "utf-8-sig",
    header: bool | None = None,
    missing: Names = (),
    decimal: str | None = None,
    skip_unlabelled: bool = False,
) -> tuple[DictRows, list[Any]]:
    """Return X, a dict for each row, and y, the `target` column: by default the last.

    Anything ambiguous is an error that gives the line, and the option that settles it.

    drop             columns to leave out
    categorical      columns to keep as text, exactly as typed
    header           False names the columns x0, x1, ... True takes even numbers as names
    missing          what marks a missing value, besides an empty cell, ? and, among numbers, NA
    decimal          the decimal mark, "." or ",". The other one then separates thousands
    skip_unlabelled  leave out the rows that have no target

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = pathlib.Path(folder, "pets.csv")
    ...     _ = path.write_text("kg;pet\\n4,5;cat\\n?;dog\\n")
    ...     read_csv(path)
    ([{'kg': 4.5}, {'kg': None}], ['cat', 'dog'])
    """
    hints = Hints(categorical, encoding, header, missing, decimal)
    sheet = read_sheet(open_file(path, hints), target, drop, skip_unlabelled)
    return rows_of(without_index(sheet.features, sheet.layout)), sheet.labels.values


def read_rows(
    path: Path,
    drop: Names = (),
    categorical: Names = (),
    encoding: str = "utf-8-sig",
    header: bool | None = None,
    missing: Names = (),
    decimal: str | None = None,
) -> DictRows:
    """Return X alone, from a file with no target. The options are those of read_csv.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = pathlib.Path(folder, "new.txt")
    ...     _ = path.write_text("4.5 red\\n12  blue\\n")
    ...     read_rows(path, header=False)
    [{'x0': 4.5, 'x1': 'red'}, {'x0': 12.0, 'x1': 'blue'}]
    """
    reader = open_file(path, Hints(categorical, encoding, header, missing, decimal))
    columns = read_all(kept_columns(reader.layout, drop), reader.read)
    return rows_of(without_index(columns, reader.layout))


def rows_of(columns: dict[str, Column]) -> DictRows:
    return list(each_row({name: column.values for name, column in columns.items()}))


def without_index(columns: dict[str, Column], layout: Layout) -> dict[str, Column]:
    """Leave out the row names that R or pandas put first."""
    names = list(columns)
    while len(names) > 1 and is_index(names[0], columns[names[0]].values, layout):
        del names[0]
    return {name: columns[name] for name in names}


def is_index(name: str, values: list[Any], layout: Layout) -> bool:
    return name == ROW_NAMES or (name in layout.unnamed and are_whole(values))


def open_file(path: Path, hints: Hints, separator: str = "", empty: bool = False) -> Reader:
    return open_table(read_text(path, hints), hints, separator, empty)


def read_text(path: Path, hints: Hints) -> str:
    with open(path, "rb") as file:
        data = file.read()
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ValueError("The file is an Excel workbook or a zip file. Save it as CSV UTF-8.")
    windows, wide = hints.spell("encoding", "cp1252"), hints.spell("encoding", "utf-16")
    advice = f"Save the file as CSV UTF-8, or pass {windows} (Windows) or {wide}."
    try:
        text = data.decode(hints.encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = len((error.object[: error.start] + b".").splitlines())
        encoding = hints.encoding.removesuffix("-sig").upper()
        raise ValueError(f"Line {line} is not {encoding} text. {advice}") from None
    except LookupError:
        raise ValueError(f"There is no encoding called {hints.encoding!r}. {advice}") from None
    if "\0" in text:
        raise ValueError(f"The file is not plain text. {advice}")
    return normalize("NFC", text)  # An accent can be stored in two ways.


def open_table(text: str, hints: Hints, separator: str = "", empty: bool = False) -> Reader:
    if hints.decimal not in (None, ".", ","):
        raise ValueError(f"decimal must be '.' or ',', not {hints.decimal!r}.")
    if not isinstance(hints.header, bool | None):  # In pandas, 0 means the first line.
        raise ValueError(f"header must be True, False or None, not {hints.header!r}.")
    header = hints.header
    layout = find_arff_table(text) if is_arff(text) else find_table(text, header, separator, empty)
    typed = find_columns(hints.categorical, layout, "categorical")
    layout = layout._replace(declared_text=layout.declared_text | typed)
    missing = layout.blanks | {str(mark).strip() for mark in as_names(hints.missing)}
    return Reader(text, layout, missing, hints)


def read_sheet(reader: Reader, target: str | None, drop: Names, skip_unlabelled: bool) -> Sheet:
    layout, kept = reader.layout, kept_columns(reader.layout, drop)
    if len(kept) < 2:
        raise ValueError(
            f"A target and a feature are needed, but there is only one column: {kept}. "
            "Separate columns with commas, semicolons, tabs or spaces."
        )
    name = kept[-1] if target is None else find_column(target, kept, "target")
    another = reader.hints.spell("target", "NAME")
    which = repr(name) if target else f"{name!r} (the last column; {another} names another)"
    try:
        columns = read_all(kept, reader.read)
    except ValueError as error:
        raise ValueError(f"{error}\nThe target is {which}.") from None
    labels = columns[name].values
    rows = [i for i, label in enumerate(labels) if label is not None]
    if not rows:
        raise ValueError(f"The file has no value at all for the target, {which}.")
    if len(rows) < len(labels) and not skip_unlabelled:
        raise ValueError(
            f"Line {layout.line_numbers[labels.index(None)]} has no value for the target, {which}. "
            f"Rows like it: {labels.count(None)} of {len(labels)}. "
            "To leave them out, pass skip_unlabelled=True."
        )
    check_no_total(layout, columns, name)
    if len(rows) < len(labels):
        columns = {n: c._replace(values=[c.values[i] for i in rows]) for n, c in columns.items()}
    spellings, label_column = dict(zip(labels, layout.columns[name])), columns.pop(name)
    return Sheet(columns, name, label_column, layout, spellings)


def kept_columns(layout: Layout, drop: Names) -> list[str]:
    dropped = find_columns(drop, layout, "drop")
    return [name for name in layout.columns if name not in dropped]


def read_all(names: list[str], read: Callable[[str], Column]) -> dict[str, Column]:
    """Read these columns, or list what is wrong with each, so that one run shows it all."""
    columns, problems = {}, []
    for name in names:
        try:
            columns[name] = read(name)
        except ValueError as error:
            problems.append(str(error))
    if problems:
        raise ValueError("\n".join(problems))
    return columns


def find_columns(wanted: Names, layout: Layout, option: str) -> set[str]:
    return {find_column(name, layout.columns, option) for name in as_names(wanted)}


def find_column(wanted: str, names: Iterable[str], option: str) -> str:
    """Return the column with this name, in any letter case if that leaves no doubt."""
    if wanted in names:
        return wanted
    matches = [name for name in names if name.casefold() == str(wanted).strip().casefold()]
    if len(matches) != 1:
        raise ValueError(f"{option} names {wanted!r}, but the columns are {list(names)}.")
    return matches[0]


def check_no_total(layout: Layout, columns: dict[str, Column], target: str) -> None:
    """Refuse a row that adds up the rows above it, whatever it is called. Notes may follow it."""
    numeric = [name for name, column in columns.items() if not column.is_text]
    others = [column.values for name, column in columns.items() if name not in numeric]
    for row in range(len(layout.line_numbers))[-4:]:
        sums = [name for name in numeric if is_sum_so_far(columns[name].values, row)]
        if columns[target].values[row] is None or not (target in sums or len(sums) > 1):
            continue
        # 1, 2, 3, 6 adds up by chance. A real total has a heading of its own, blanks, or more sums.
        has_blank = any(column.values[row] is None for column in columns.values())
        has_heading = any(values.count(values[row]) == 1 for values in others)
        if len(sums) > 1 or has_blank or has_heading:
            raise ValueError(
                f"Line {layout.line_numbers[row]} looks like a total: it adds up {sums}. "
                "Delete it and any notes below it or, if it is a row like the others, move it up."
            )


def is_sum_so_far(values: list[Any], row: int) -> bool:
    total = values[row]
    if not total or abs(total) > 1e300 or any(x and abs(x) >= abs(total) for x in values[:row]):
        return False
    parts = list(filter(None, values[:row]))
    return len(parts) >= 3 and isclose(fsum(parts), total, rel_tol=1e-3)
