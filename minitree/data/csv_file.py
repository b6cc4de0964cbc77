"""Reading a CSV file as people really save it."""

from collections.abc import Iterable
from os import PathLike
from typing import Any, NamedTuple
from unicodedata import normalize

from ..support.features import as_names
from ..support.table import Columns, as_dicts
from .csv_cells import as_typed, read_column
from .csv_layout import find_table

Path = str | PathLike[str]


class Sheet(NamedTuple):
    """The feature columns of a file, its target, and the features taken as typed."""

    features: Columns
    target: str
    labels: list[Any]
    categorical: list[str]

    def rows_and_labels(self) -> tuple[list[dict[str, Any]], list[Any]]:
        return as_dicts(self.features), self.labels


def read_csv(
    path: Path,
    target: str | None = None,
    drop: Iterable[str] = (),
    categorical: Iterable[str] = (),
    encoding: str = "utf-8-sig",
) -> tuple[list[dict[str, Any]], list[Any]]:
    """Return X, a dict for each row, and y, the `target` column: by default the last.

    Commas, semicolons and tabs all separate cells, and a title above the header is skipped.
    Empty cells and "?" are missing; so are NA, N/A and NaN among numbers. Columns named in
    `categorical` stay text, exactly as typed. Anything ambiguous is an error that gives the line.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = pathlib.Path(folder, "pets.csv")
    ...     _ = path.write_text("kg;pet\\n4,5;cat\\n?;dog\\n")
    ...     read_csv(path)
    ([{'kg': 4.5}, {'kg': None}], ['cat', 'dog'])
    """
    return parse_csv(read_text(path, encoding), target, drop, categorical).rows_and_labels()


def read_text(path: Path, encoding: str) -> str:
    with open(path, "rb") as file:
        data = file.read()
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = len((error.object[: error.start] + b".").splitlines())
        raise ValueError(
            f"Line {line} is not {encoding.removesuffix('-sig').upper()} text. Save the file as "
            "CSV UTF-8, or pass encoding='cp1252' (Windows) or encoding='utf-16'."
        ) from None
    except LookupError:
        raise ValueError(f"There is no encoding called {encoding!r}. Try 'cp1252'.") from None


def parse_csv(
    text: str, target: str | None = None, drop: Iterable[str] = (), categorical: Iterable[str] = ()
) -> Sheet:
    """Turn the text of a file into typed columns."""
    if "\0" in text:
        raise ValueError("The file is not plain text. Save it as CSV, or pass encoding='utf-16'.")
    layout = find_table(normalize("NFC", text))  # An accent can be stored in two ways.
    names = list(layout.columns)
    dropped = {find_column(name, names, "drop") for name in as_names(drop)}
    typed = {find_column(name, names, "categorical") for name in as_names(categorical)}
    kept = [name for name in names if name not in dropped]
    if len(kept) < 2:
        raise ValueError(f"A target and a feature are needed, but the only columns are {kept}.")
    target = kept[-1] if target is None else find_column(target, kept, "target")
    columns = {
        name: as_typed(layout.columns[name]) if name in typed else read_column(name, layout)
        for name in kept
    }
    labels = columns.pop(target)
    if None in labels:
        line = layout.line_numbers[labels.index(None)]
        raise ValueError(
            f"Line {line} has no value for the target, {target!r}. "
            "Fill it in, delete the line, or name another target."
        )
    return Sheet(columns, target, labels, [name for name in columns if name in typed])


def find_column(wanted: str, names: list[str], option: str) -> str:
    """Return the column with this name, in any letter case if that leaves no doubt."""
    if wanted in names:
        return wanted
    matches = [name for name in names if name.casefold() == str(wanted).strip().casefold()]
    if len(matches) != 1:
        raise ValueError(f"{option} names {wanted!r}, but the columns are {names}.")
    return matches[0]
