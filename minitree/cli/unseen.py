"""The test file of the fit command: read as the training file was, and answered line by line."""

from argparse import Namespace
from collections import Counter
from os.path import exists, realpath, samefile
from typing import Any, NamedTuple

from ..data.cells import Column, plain_spelling
from ..data.reading import Rows, Sheet, open_table, read_all, read_text, rows_of


class Unseen(NamedTuple):
    """Rows to test on."""

    X: Rows
    y: list[Any]  # None where a row has no target
    notes: list[str]


def read_test_file(options: Namespace, sheet: Sheet, features: list[str]) -> Unseen:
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
    wanted = features + [sheet.target] * (sheet.target in names)
    columns, notes = read_all(wanted, lambda name: reader.read(name, like=trained[name])), []
    for name in (name for name in wanted if trained[name].is_text):
        columns[name], remarks = respelt(columns[name], trained[name])
        notes += [f"In {options.test}, column {name!r}: {remark}" for remark in remarks]
    labels = columns.pop(sheet.target, None)
    y = labels.values if labels else [None] * len(layout.line_numbers)
    return Unseen(rows_of(columns), y, notes)


def respelt(column: Column, trained: Column) -> tuple[Column, list[str]]:
    """Spell each value as training did, where that leaves no doubt. Say what is still new."""
    seen = set(trained.values) - {None}
    spellings = Counter(map(plain_spelling, seen))
    usual = {
        plain_spelling(value): value for value in seen if spellings[plain_spelling(value)] == 1
    }
    new = [value for value in dict.fromkeys(column.values) if value and value not in seen]
    meant = {value: usual[plain_spelling(value)] for value in new if plain_spelling(value) in usual}
    remarks = [f"{value!r} was read as {meant[value]!r}." for value in list(meant)[:5]]
    if unknown := [value for value in new if value not in meant]:
        remarks.append(f"training never saw {len(unknown)} of its values, such as {unknown[0]!r}.")
    return column._replace(values=[meant.get(value, value) for value in column.values]), remarks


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
