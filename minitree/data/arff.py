"""Weka's ARFF files: a line that declares each column, then the rows."""

import re

from ..inputs.table import NUMBER
from .layout import Layout

QUOTED = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}
MISSING = "\0"  # stands for a bare ?, since '?' in quotes is text. No file that we read holds it.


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
    columns = dict(zip(kinds, zip(*rows)))
    layout = Layout(",", columns, numbers, frozenset(text_columns), blanks=frozenset([MISSING]))
    for name, kind in kinds.items():
        check_values(layout, name, kind)
    return layout


def cells_of(line: str) -> list[str]:
    cells = re.findall(rf"{QUOTED}|[^,\s]+", line)
    return [MISSING if cell == "?" else unquoted(cell) for cell in cells]


def unquoted(cell: str) -> str:
    if not re.fullmatch(QUOTED, cell):
        return cell
    return re.sub(r"\\(.)", lambda match: ESCAPES.get(match[1], match[1]), cell[1:-1])


def row_of(line: str, number: int, width: int) -> tuple[str, ...]:
    if line.startswith("{"):
        raise ValueError(f"Line {number} is sparse ARFF. Save every value of each row.")
    if re.search(r",\s*\{[^{}]*\}$", line):
        raise ValueError(f"Line {number} ends in a weight. Weights are not taken: repeat the row.")
    cells = cells_of(line)
    if len(cells) != width:
        raise ValueError(
            f"Line {number} has {len(cells)} cells, but {width} attributes are declared. "
            "Put quotes round a value with a space, and ? for a missing one."
        )
    return tuple(cells)


def check_values(layout: Layout, name: str, kind: str) -> None:
    cells = [cell for cell in dict.fromkeys(layout.columns[name]) if cell != MISSING]
    if kind.startswith("{"):
        allowed = set(cells_of(kind.strip("{}")))
        wrong = [cell for cell in cells if cell not in allowed]
    else:
        wrong = [c for c in cells if name not in layout.declared_text and not NUMBER.fullmatch(c)]
    if wrong:
        line = layout.line_of(wrong[0], name)
        raise ValueError(f"Line {line}: {wrong[0]!r} in column {name!r} is not {kind}. Correct it.")
