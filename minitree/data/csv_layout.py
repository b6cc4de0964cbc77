"""Finding the table in a CSV file: its separator, its header and its rows."""

import csv
from collections import Counter
from io import StringIO
from itertools import islice
from typing import NamedTuple

from ..support.features import NUMBER, is_missing_mark


class Line(NamedTuple):
    number: int
    cells: list[str]


class Layout(NamedTuple):
    separator: str
    columns: dict[str, tuple[str, ...]]
    line_numbers: list[int]  # of each row


def find_table(text: str) -> Layout:
    """Return the columns of a file, as text.

    >>> find_table("My title\\n\\nx; y;\\n1,5; a;\\n").columns
    {'x': ('1,5',), 'y': ('a',)}
    """
    source = StringIO(text + "\n", newline=None).readlines()
    separator = max("\t;,|", key=lambda separator: consistency(source, separator))
    lines = without_titles(read_lines(source, separator))
    if len(lines) < 2:
        raise ValueError("The file needs a header line and at least one row below it.")
    header, *body = lines
    width = filled_width(header.cells)
    if width < 2:
        raise ValueError(
            f"Line {header.number} has one column, but a target and a feature are needed. "
            "Separate them with commas, semicolons or tabs."
        )
    for line in body:
        check_row(line, header, width)
    cells = list(zip(*(line.cells[:width] for line in body)))
    check_is_header(header, cells)
    return Layout(separator, named(header, cells), [line.number for line in body])


def consistency(source: list[str], separator: str) -> int:
    """Count the early lines that this separator cuts into the same number of cells, 2 or more."""
    early = islice((line for line in source if not line.isspace()), 50)
    unquoted = ("".join(line.split('"')[::2]) for line in early)
    counts = Counter(line.count(separator) for line in unquoted)
    return max((lines for count, lines in counts.items() if count > 0), default=0)


def read_lines(source: list[str], separator: str) -> list[Line]:
    """Return the lines that hold something, with their cells stripped of spaces."""
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    lines, done = [], 0
    try:
        for cells in reader:
            if reader.line_num > done + 1:
                # A cell runs over several lines. Strict reading tells if its quote is closed.
                span = source[done : reader.line_num]
                list(csv.reader(span, delimiter=separator, skipinitialspace=True, strict=True))
            elif cells and cells[-1].endswith("\n"):
                raise csv.Error("the file ends inside it")
            stripped = list(map(str.strip, cells))
            if any(stripped):
                lines.append(Line(done + 1, stripped))
            done = reader.line_num
    except csv.Error as error:
        raise ValueError(f"Line {done + 1} has an unclosed quote ({error}). Close it.") from None
    return lines


def filled_width(cells: list[str]) -> int:
    return max(i for i, cell in enumerate(cells, start=1) if cell)


def without_titles(lines: list[Line]) -> list[Line]:
    """Drop the lines above the header: those far narrower than the table, or set apart from it."""
    widths = [filled_width(line.cells) for line in lines[:50]]
    if not widths:
        return lines
    usual = max(Counter(widths).items(), key=lambda item: (item[1], item[0]))[0]
    header = next(i for i, width in enumerate(widths) if width > usual / 2)
    for i in range(header, len(widths) - 1):
        if widths[i] >= usual:
            break
        if lines[i + 1].number > lines[i].number + 1:  # narrower, and a blank line follows
            header = i + 1
    return lines[header:]


def check_row(line: Line, header: Line, width: int) -> None:
    if len(line.cells) < width or any(line.cells[width:]):
        found = len(line.cells) if len(line.cells) < width else filled_width(line.cells)
        raise ValueError(
            f"Line {line.number} has {found} cells, but the header on line {header.number} has "
            f"{width}. Look for a lost separator, a note, or a separator in an unquoted value."
        )
    if line.cells == header.cells:
        raise ValueError(
            f"Line {line.number} repeats the header on line {header.number}. "
            "Delete it, or add a header if the file has none."
        )


def check_is_header(header: Line, columns: list[tuple[str, ...]]) -> None:
    """Refuse a first line that looks like the rows below it, since its row would be lost."""
    numbers, texts = [], []
    for name, cells in zip(header.cells, columns):
        first = next((cell for cell in cells if not is_missing_mark(cell)), "")
        if not is_missing_mark(name):
            if NUMBER.fullmatch(first):
                numbers.append(bool(NUMBER.fullmatch(name)))
            else:
                texts.append(name in cells)
    # pandas calls unnamed columns 0, 1, 2, ...
    counting = header.cells[:3] == ["0", "1", "2"] or header.cells[:4] == ["", "0", "1", "2"]
    if counting and not any(texts) and not NUMBER.fullmatch(header.cells[len(columns) - 1]):
        return
    if all(numbers) if numbers else sum(texts) >= len(texts) / 2:
        raise ValueError(
            f"Line {header.number} looks like data, not a header: {header.cells[:6]}. "
            "Add a first line that names the columns."
        )


def named(header: Line, columns: list[tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    """Name the columns, leaving out unnamed ones that are empty or only number the rows."""
    result = {}
    for position, (name, cells) in enumerate(zip(header.cells, columns), start=1):
        if name in ("", "Unnamed: 0"):
            numbers_rows = all(map(str.isdigit, cells)) and len(set(cells)) == len(cells)
            if not any(cells) or (position == 1 and numbers_rows):
                continue
        name = name or f"column {position}"
        if name in result:
            raise ValueError(f"The header on line {header.number} has {name!r} twice. Rename one.")
        result[name] = cells
    return result
