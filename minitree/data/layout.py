"""Finding the table in a text file: its separator, its header and its rows."""

import csv
import re
from collections import Counter
from io import StringIO
from itertools import islice, pairwise
from operator import itemgetter
from statistics import multimode
from typing import NamedTuple

from ..inputs.table import NUMBER, is_missing_mark
from .quantities import quantity

Cells = tuple[str, ...]
Lines = dict[int, Cells]  # by line number

ROW_NAMES = "(row names)"


class Layout(NamedTuple):
    separator: str
    columns: dict[str, Cells]
    line_numbers: list[int]  # of each row
    declared_text: frozenset[str] = frozenset()  # ARFF says which columns are not numbers.
    unnamed: frozenset[str] = frozenset()  # the columns that the header gives no name
    blanks: frozenset[str] = frozenset(["", "?"])  # the cells that are missing in any column

    def line_of(self, cell: str, name: str) -> int:
        return self.line_numbers[self.columns[name].index(cell)]


def find_table(text: str, header: bool | None, separator: str = "", empty: bool = False) -> Layout:
    """Return the columns of a file, as text. With header=None, a first line like data is an error.

    `separator` is found if it is not given. `empty` keeps the rows in which every cell is empty.

    >>> find_table("My title\\n\\nx; y;\\n1,5; a;\\n", header=None).columns
    {'x': ('1,5',), 'y': ('a',)}
    >>> find_table("1   a\\n22  b", header=False).columns
    {'x0': ('1', '22'), 'x1': ('a', 'b')}
    """
    source = StringIO(text.rstrip("\r\n") + "\n", newline=None).readlines()
    separator = separator or find_separator(source)
    if separator == " ":
        source = [line.replace("\t", " ").strip() + "\n" for line in source]
    lines = read_lines(source, separator)
    filled = {number: cells for number, cells in lines.items() if any(cells)}
    start = first_line(filled, padded=header is False)
    top, first_row = filled.get(start, ()), start if header is False else start + 1
    rows = {number: cells for number, cells in filled.items() if number >= first_row}
    if not rows:
        raise ValueError("The file needs a header line and at least one row below it.")
    names = top if header is False else top[: filled_width(top)]
    # Unquoted commas could be decimal marks, or part of a title. R quotes its header by default.
    like_r = separator in " \t" or source[start - 1].startswith('"')
    if header is not False and like_r and are_named(list(rows.values()), len(names)):
        names = (ROW_NAMES, *names)
    if empty:  # A blank line is a row only where a row is one cell.
        rows = {n: c for n, c in lines.items() if n in rows or (n > start and len(c) == len(names))}
    columns = columns_of(rows, len(names), start)
    if header is False:
        return Layout(separator, numbered(columns), list(rows))
    check_header(top, start, rows, is_data=header is None and looks_like_data(names, columns))
    named = by_name(names, start, columns)
    unnamed = [name for name in named if name not in names or name.startswith("Unnamed: 0")]
    return Layout(separator, named, list(rows), unnamed=frozenset(unnamed))


def find_separator(source: list[str]) -> str:
    """Return what cuts the most early lines into equally many cells. " " is any white space."""
    early = islice((line for line in source if not line.isspace()), 50)
    lines = [re.sub(r'"[^"]*"', "q", line.strip("\n")) for line in early]

    def agreement(separator: str) -> int:
        widths = Counter(len(line.split(separator.strip(" ") or None)) for line in lines)
        return max((n for width, n in widths.items() if width > 1), default=0)

    best = max("\t;,|", key=agreement)
    if best == "\t" and agreement(" ") >= agreement(best):  # Tabs may only line the columns up.
        lined_up = agreement(" ") > agreement(best) or any(re.search(r"\S  +\S", x) for x in lines)
        return " " if lined_up else best
    return " " if agreement(best) < len(lines) / 2 < agreement(" ") else best


def read_lines(source: list[str], separator: str) -> Lines:
    """Return the stripped cells of each line. A quoted cell may run over several lines."""
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    lines, done = {}, 0
    try:
        for cells in reader:
            if reader.line_num > done + 1 or (cells and cells[-1].endswith("\n")):
                span = source[done : reader.line_num]  # Strict reading tells if it is closed.
                list(csv.reader(span, delimiter=separator, skipinitialspace=True, strict=True))
            lines[done + 1] = tuple(map(str.strip, cells)) or ("",)
            done = reader.line_num
    except csv.Error:
        problem, limit = "an unclosed quote. Close it", csv.field_size_limit()
        if len(source[done]) > limit:
            problem = f"a cell of over {limit:,} characters. Shorten it, or remove its column"
        raise ValueError(f"Line {done + 1} has {problem}.") from None
    return lines


def filled_width(cells: Cells) -> int:
    return max((i for i, cell in enumerate(cells, start=1) if cell), default=0)


def first_line(lines: Lines, padded: bool) -> int:
    """Find the top of the table, below any titles: lines far narrower than it, or set apart.

    With no header, a first row may end in empty cells, so `padded` counts those too.
    """
    widths = {n: len(lines[n]) if padded else filled_width(lines[n]) for n in islice(lines, 50)}
    usual = max(multimode(widths.values()), default=0)
    start = next((number for number in widths if widths[number] > usual / 2), 0)
    for number, following in pairwise(number for number in widths if number >= start):
        if widths[number] >= usual:
            break
        if following > number + 1:  # narrower, and a blank line follows
            start = following
    return start


def are_named(rows: list[Cells], width: int) -> bool:
    """R's write.table starts each row with a name of its own, which the header has no cell for."""
    if not all(len(row) == width + 1 for row in rows) or not any(row[-1] for row in rows):
        return False
    names = {row[0] for row in rows if row[0].isdigit() or not NUMBER.fullmatch(row[0])}
    return len(names) == len(rows) > 1 and width > 1


def columns_of(rows: Lines, width: int, top_line: int) -> list[Cells]:
    for number, cells in rows.items():
        if len(cells) != width and (len(cells) < width or any(cells[width:])):
            found = len(cells) if len(cells) < width else filled_width(cells)
            raise ValueError(
                f"Line {number} has {found} cells, but line {top_line} has {width}. "
                "Look for a lost separator, a note, or a separator in an unquoted value."
            )
    return [tuple(map(itemgetter(j), rows.values())) for j in range(width)]


def check_header(top: Cells, start: int, rows: Lines, is_data: bool) -> None:
    if repeats := [number for number in rows if rows[number] == top]:
        raise ValueError(
            f"Line {repeats[0]} repeats the header on line {start}. Delete it or, if the file has "
            "no header, pass --no-header (in Python, header=False)."
        )
    if is_data:
        raise ValueError(
            f"Line {start} looks like data, not a header: {list(top[:6])}. If the file has no "
            "header, pass --no-header (in Python, header=False). "
            "If these are its names, pass --header (header=True)."
        )


def looks_like_data(names: Cells, columns: list[Cells]) -> bool:
    """A name is a word that its column never repeats. Above numbers, that shows clearly."""
    kinds = Counter(kind_of_name(*pair) for pair in zip(names, columns))
    counting = names[:3] == ("0", "1", "2") or names[:4] == ("", "0", "1", "2")
    if counting and not kinds["repeated"] and not NUMBER.fullmatch(names[-1]):
        return False  # pandas calls unnamed columns 0, 1, 2, ...
    like_data = kinds["repeated"] + kinds["number"]
    if kinds["above numbers"]:
        return kinds["repeated"] > 0 and like_data > kinds["above numbers"] + kinds["above text"]
    return like_data > 0


def kind_of_name(name: str, cells: Cells) -> str:
    if is_missing_mark(name) or name == ROW_NAMES:
        return "missing"
    above, below = quantity(name), quantity(next((c for c in cells if not is_missing_mark(c)), ""))
    if above and below and above.unit == below.unit:
        return "number"
    if name in cells:
        return "repeated"
    return "above numbers" if below else "above text"


def numbered(columns: list[Cells]) -> dict[str, Cells]:
    """Call the columns x0, x1, ..., leaving out empty ones at the end."""
    last = max(j for j, cells in enumerate(columns) if any(cells))
    return {f"x{j}": columns[j] for j in range(last + 1)}


def by_name(names: Cells, number: int, columns: list[Cells]) -> dict[str, Cells]:
    """Name the columns. An unnamed one is called column 1, say, or left out if it is empty."""
    result = {}
    for position, (name, cells) in enumerate(zip(names, columns), start=1):
        if name or any(cells):
            name = name or f"column {position}"
            if name in result:
                raise ValueError(f"The header on line {number} has {name!r} twice. Rename one.")
            result[name] = cells
    return result
