"""The test file of the fit command: read as the training file was."""

from collections import Counter
from typing import Any, NamedTuple

from ..data.cells import Column, Hints, plain_spelling
from ..data.reading import Sheet, open_file, read_all, rows_of
from ..inputs.columns import DictRows


class Unseen(NamedTuple):
    """Rows to test on."""

    X: DictRows
    y: list[Any]  # None where a row has no target
    notes: list[str]


def read_test_file(
    path: str, hints: Hints, sheet: Sheet, features: list[str], empty: bool
) -> Unseen:
    """Read the rows to predict. `empty` keeps those with no value at all."""
    has_header = hints.header is not False
    hints = hints._replace(header=has_header, categorical=())
    # A file of one column has no separator to be found.
    separator = sheet.layout.separator if len(features) == 1 else ""
    reader = open_file(path, hints, separator, empty)
    names = training_names(list(reader.layout.columns), sheet, has_header)
    if absent := [name for name in features if name not in names]:
        raise ValueError(f"It has no column {absent[0]!r}. Its first line names {names}.")
    cells = dict(zip(names, reader.layout.columns.values()))
    reader = reader._replace(
        layout=reader.layout._replace(columns=cells, declared_text=frozenset())
    )
    trained = {**sheet.features, sheet.target: sheet.labels}
    wanted = [*features, sheet.target] if sheet.target in names else features
    columns, notes = read_all(wanted, lambda name: reader.read(name, like=trained[name])), []
    for name in (name for name in wanted if trained[name].is_text):
        columns[name], remarks = respelt(columns[name], trained[name])
        notes += [f"In {path}, column {name!r}: {remark}" for remark in remarks]
    labels = columns.pop(sheet.target, None)
    y = labels.values if labels else [None] * len(reader.layout.line_numbers)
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
    trained = list(sheet.layout.columns)
    if has_header:
        spelling = {name.casefold(): name for name in trained if name not in found}
        return [spelling.get(name.casefold(), name) for name in found]
    for names in trained, [name for name in trained if name != sheet.target]:
        if len(names) == len(found):
            return names
    raise ValueError(
        f"It has {len(found)} columns. It needs the training file's {len(trained)}, "
        "or all of them but the target."
    )
