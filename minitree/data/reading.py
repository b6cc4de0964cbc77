"""Reading a table as people really save it: CSV, columns lined up by spaces, or ARFF."""

from collections.abc import Callable, Iterable
from math import fsum, isclose
from os import PathLike
from typing import Any, NamedTuple
from unicodedata import normalize

from ..inputs.columns import each_row
from ..inputs.table import as_names
from .arff import find_arff_table, is_arff
from .cells import Column, Reader
from .layout import Layout, find_table

Path = str | PathLike[str]
Names = Iterable[str]
Rows = list[dict[str, Any]]


class Sheet(NamedTuple):
    """The typed columns of a file."""

    features: dict[str, Column]
    target: str
    labels: Column
    names: list[str]  # of every column of the file, in order
    n_skipped: int  # rows with no target

    def rows_and_labels(self) -> tuple[Rows, list[Any]]:
        return rows_of(self.features), self.labels.values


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
) -> tuple[Rows, list[Any]]:
    """Return X, a dict for each row, and y, the `target` column: by default the last.

    Anything ambiguous is an error that gives the line, and the option that settles it.

    drop             columns to leave out
    categorical      columns to keep as text, exactly as typed
    header           False names the columns x0, x1, ... True takes even numbers as names
    missing          what marks a missing value, besides an empty cell, ? and (among numbers) NA
    decimal          the decimal mark, "." or ",". The other one then separates thousands
    skip_unlabelled  leave out the rows that have no target

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = pathlib.Path(folder, "pets.csv")
    ...     _ = path.write_text("kg;pet\\n4,5;cat\\n?;dog\\n")
    ...     read_csv(path)
    ([{'kg': 4.5}, {'kg': None}], ['cat', 'dog'])
    """
    text = read_text(path, encoding)
    sheet = parse(text, target, drop, categorical, header, missing, decimal, skip_unlabelled)
    return sheet.rows_and_labels()


def read_rows(
    path: Path,
    drop: Names = (),
    categorical: Names = (),
    encoding: str = "utf-8-sig",
    header: bool | None = None,
    missing: Names = (),
    decimal: str | None = None,
) -> Rows:
    """Return X alone, from a file with no target. The options are those of read_csv.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = pathlib.Path(folder, "new.txt")
    ...     _ = path.write_text("4.5 red\\n12  blue\\n")
    ...     read_rows(path, header=False)
    [{'x0': 4.5, 'x1': 'red'}, {'x0': 12.0, 'x1': 'blue'}]
    """
    reader = open_table(read_text(path, encoding), header, missing, decimal, categorical)
    return rows_of(read_all(kept_columns(reader.layout, drop), reader.read))


def rows_of(columns: dict[str, Column]) -> Rows:
    return list(each_row({name: column.values for name, column in columns.items()}))


def read_text(path: Path, encoding: str) -> str:
    with open(path, "rb") as file:
        data = file.read()
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ValueError("The file is an Excel workbook or a zip file. Save it as CSV UTF-8.")
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = len((error.object[: error.start] + b".").splitlines())
        raise ValueError(
            f"Line {line} is not {encoding.removesuffix('-sig').upper()} text. Save the file as "
            "CSV UTF-8, or pass encoding='cp1252' (Windows) or encoding='utf-16'."
        ) from None
    except LookupError:
        raise ValueError(f"There is no encoding called {encoding!r}. Try 'cp1252'.") from None


def open_table(
    text: str, header: bool | None, missing: Names, decimal: str | None, categorical: Names = ()
) -> Reader:
    if "\0" in text:
        raise ValueError("The file is not plain text. Save it as CSV, or pass encoding='utf-16'.")
    if decimal not in (None, ".", ","):
        raise ValueError(f"decimal must be '.' or ',', not {decimal!r}.")
    if header is not None and not isinstance(header, bool):  # In pandas, 0 means the first line.
        raise ValueError(f"header must be True, False or None, not {header!r}.")
    text = normalize("NFC", text)  # An accent can be stored in two ways.
    layout = find_arff_table(text) if is_arff(text) else find_table(text, header)
    typed = {find_column(name, layout.columns, "categorical") for name in as_names(categorical)}
    layout = layout._replace(declared_text=layout.declared_text | typed)
    return Reader(layout, frozenset(str(mark).strip() for mark in as_names(missing)), decimal)


def parse(
    text: str,
    target: str | None = None,
    drop: Names = (),
    categorical: Names = (),
    header: bool | None = None,
    missing: Names = (),
    decimal: str | None = None,
    skip_unlabelled: bool = False,
) -> Sheet:
    """Turn the text of a file into typed features and a target."""
    reader = open_table(text, header, missing, decimal, categorical)
    kept = kept_columns(reader.layout, drop)
    if len(kept) < 2:
        raise ValueError(
            f"A target and a feature are needed, but there is only one column: {kept}. "
            "Separate columns with commas, semicolons, tabs or spaces."
        )
    name = kept[-1] if target is None else find_column(target, kept, "target")
    which = f"{name!r}" if target else f"{name!r} (the last column; target= names another)"
    try:
        columns = read_all(kept, reader.read)
    except ValueError as error:
        at_fault = target is None and f"in column {name!r}" in str(error)
        raise ValueError(f"The target is {which}.\n{error}" if at_fault else error) from None
    unlabelled = columns[name].values.count(None)
    if unlabelled == len(columns[name].values) or (unlabelled and not skip_unlabelled):
        raise no_target(reader.layout, columns[name].values, which)
    check_no_total(reader.layout, columns, name)
    if unlabelled:
        rows = [i for i, label in enumerate(columns[name].values) if label is not None]
        columns = {n: c._replace(values=[c.values[i] for i in rows]) for n, c in columns.items()}
    labels = columns.pop(name)
    return Sheet(columns, name, labels, list(reader.layout.columns), unlabelled)


def kept_columns(layout: Layout, drop: Names) -> list[str]:
    dropped = {find_column(name, layout.columns, "drop") for name in as_names(drop)}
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


def find_column(wanted: str, names: Iterable[str], option: str) -> str:
    """Return the column with this name, in any letter case if that leaves no doubt."""
    if wanted in names:
        return wanted
    matches = [name for name in names if name.casefold() == str(wanted).strip().casefold()]
    if len(matches) != 1:
        raise ValueError(f"{option} names {wanted!r}, but the columns are {list(names)}.")
    return matches[0]


def no_target(layout: Layout, labels: list[Any], which: str) -> ValueError:
    count = labels.count(None)
    if count == len(labels):
        return ValueError(f"The file has no value at all for the target, {which}.")
    return ValueError(
        f"Line {layout.line_numbers[labels.index(None)]} has no value for the target, {which}. "
        f"Rows like it: {count} of {len(labels)}. To leave them out, pass skip_unlabelled=True."
    )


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
