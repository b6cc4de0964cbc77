"""The test file of the fit command: read as the training file was, and answered line by line."""

from argparse import Namespace
from os.path import exists, realpath, samefile
from typing import Any

from ..data.cells import Column
from ..data.reading import Rows, Sheet, open_table, read_all, read_text, rows_of


def read_test_file(options: Namespace, sheet: Sheet, features: list[str]) -> tuple[Rows, list[Any]]:
    """Return its rows, and their targets: None where it gives none."""
    text = read_text(options.test, options.encoding)
    reader = open_table(text, options.header is not False, options.missing, options.decimal)
    names = training_names(list(reader.layout.columns), sheet, options.header is not False)
    if absent := [name for name in features if name not in names]:
        raise ValueError(f"It has no column {absent[0]!r}. Its first line names {names}.")
    layout = reader.layout._replace(
        columns=dict(zip(names, reader.layout.columns.values())), declared_text=frozenset()
    )
    reader = reader._replace(layout=layout)
    trained = {**sheet.features, sheet.target: sheet.labels}
    as_typed = {name.casefold() for name in options.categorical}

    def read(name: str) -> Column:
        column = reader.read(name, like=trained[name])
        if column.is_text and name.casefold() not in as_typed:
            seen = set(trained[name].values) - {None}
            new = [value for value in dict.fromkeys(column.values) if value and value not in seen]
            reader.check_spelling(name, new, usual=seen)
        return column

    columns = read_all(features + [sheet.target] * (sheet.target in names), read)
    labels = columns.pop(sheet.target, None)
    return rows_of(columns), labels.values if labels else [None] * len(layout.line_numbers)


def training_names(found: list[str], sheet: Sheet, has_header: bool) -> list[str]:
    """Return the training file's name for each column of the test file."""
    if has_header:
        spelling = {name.casefold(): name for name in sheet.names if name not in found}
        return [spelling.get(name.casefold(), name) for name in found]
    for names in sheet.names, [name for name in sheet.names if name != sheet.target]:
        if len(names) == len(found):
            return names
    raise ValueError(
        f"It has {len(found)} columns. It needs the training file's {len(sheet.names)}, "
        "or all of them but the target."
    )


def check_outputs(options: Namespace) -> None:
    """Refuse to write over a file that this run reads, or has just written."""
    taken = [options.file, options.test]
    for flag, path in ("--predictions", options.predictions), ("--svg", options.svg):
        if path and any(is_same_file(path, other) for other in taken if other):
            raise ValueError(f"{flag} would overwrite {path}, which this run needs. Name another.")
        taken.append(path)


def is_same_file(a: str, b: str) -> bool:
    return samefile(a, b) if exists(a) and exists(b) else realpath(a) == realpath(b)


def write_predictions(path: str, predicted: list[Any]) -> None:
    with open(path, "w", encoding="utf-8") as file:
        file.writelines(" ".join(str(value).splitlines()) + "\n" for value in predicted)
