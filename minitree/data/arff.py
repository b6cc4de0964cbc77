"""Weka's ARFF files: a line that declares each column, then the rows."""

import re

from ..inputs.table import NUMBER
from .layout import Layout

QUOTED = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""


def is_arff(text: str) -> bool:
    return bool(re.match(r"(?i)(?:\s|%[^\r\n]*[\r\n])*@(relation|attribute)\s", text))


def find_arff_table(text: str) -> Layout:
    """Return the columns of an ARFF file, as text.

    >>> find_arff_table("@attribute 'my town' {Rome, 'Rio, RJ'}\\n@data\\n'Rio, RJ' % hot").columns
    {'my town': ('Rio, RJ',)}
    """
    kinds: dict[str, str] = {}
    numbers, rows, in_data = [], [], False
    for number, whole in enumerate(re.split(r"\r\n?|\n", text), start=1):
        line = re.sub(f"({QUOTED})|%.*", r"\1", whole).strip()  # % starts a comment.
        if in_data and line:
            numbers.append(number)
            rows.append(row_of(line, number, len(kinds)))
        elif declared := re.fullmatch(rf"(?i)@attribute\s+({QUOTED}|[^\s{{]+)\s*(.+)", line):
            if unquoted(declared[1]) in kinds or declared[2].lower() == "relational":
                raise ValueError(f"Line {number} declares a repeated or relational attribute.")
            kinds[unquoted(declared[1])] = declared[2]
        in_data = in_data or line.lower() == "@data"
    if not rows:
        raise ValueError("The file needs a line @data, and at least one row below it.")
    text_columns = {name for name in kinds if not re.match("(?i)numeric|real|integer", kinds[name])}
    layout = Layout(",", dict(zip(kinds, zip(*rows))), numbers, frozenset(text_columns))
    for name, kind in kinds.items():
        check_values(layout, name, kind)
    return layout


def cells_of(line: str) -> list[str]:
    return [unquoted(cell) for cell in re.findall(rf"{QUOTED}|[^,\s]+", line)]


def unquoted(cell: str) -> str:
    return re.sub(r"\\(.)", r"\1", cell[1:-1]) if re.fullmatch(QUOTED, cell) else cell


def row_of(line: str, number: int, width: int) -> tuple[str, ...]:
    if line.startswith("{"):
        raise ValueError(f"Line {number} is sparse ARFF. Save every value of each row.")
    cells = cells_of(line)
    if len(cells) != width:
        raise ValueError(
            f"Line {number} has {len(cells)} cells, but {width} attributes are declared. "
            "Put quotes round a value with a space, and ? for a missing one."
        )
    return tuple(cells)


def check_values(layout: Layout, name: str, kind: str) -> None:
    allowed = {"?", *cells_of(kind.strip("{}"))}
    for cell in dict.fromkeys(layout.columns[name]):
        if kind.startswith("{"):
            is_allowed = cell in allowed
        else:
            is_allowed = name in layout.declared_text or cell == "?" or bool(NUMBER.fullmatch(cell))
        if not is_allowed:
            line = layout.line_of(cell, name)
            raise ValueError(f"Line {line}: {cell!r} in column {name!r} is not {kind}. Correct it.")
