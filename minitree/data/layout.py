"""Finding the table in a text file: its separator, its header and its rows."""

import csv
import re
from collections import Counter
from io import StringIO
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from ..inputs.table import NUMBER, is_missing_mark
from .quantities import quantity

Cells = tuple[str, ...]


class Layout(NamedTuple):
    separator: str
    columns: dict[str, Cells]
    line_numbers: list[int]  # of each row
    declared_text: frozenset[str] = frozenset()  # ARFF says which columns are not numbers.

    def line_of(self, cell: str, name: str) -> int:
        return self.line_numbers[self.columns[name].index(cell)]


def find_table(text: str, header: bool | None = None) -> Layout:
    """Return the columns of a file, as text. With header=None, a first line like data is an error.

    >>> find_table("My title\\n\\nx; y;\\n1,5; a;\\n").columns
    {'x': ('1,5',), 'y': ('a',)}
    >>> find_table("1   a\\n22  b", header=False).columns
    {'x0': ('1', '22'), 'x1': ('a', 'b')}
    """
    source = StringIO(text + "\n", newline=None).readlines()
    separator = find_separator(source)
    if separator == " ":
        source = [line.replace("\t", " ").strip() + "\n" for line in source]
    numbers, lines = read_lines(source, separator)
    start = count_titles(numbers, lines, padded=header is False)
    first = start if header is False else start + 1
    if len(lines) <= first:
        raise ValueError("The file needs a header line and at least one row below it.")
    top, rows = lines[start], lines[first:]
    width = len(top) if header is False else filled_width(top)
    for number, cells in zip(numbers[first:], rows):
        if len(cells) != width:
            check_width(cells, number, width, numbers[start])
    columns = [tuple(map(itemgetter(j), rows)) for j in range(width)]
    if header is False:
        return Layout(separator, numbered(columns), numbers[first:])
    check_header_is_not_repeated(numbers[start:], lines[start:])
    if header is None:
        check_header_is_not_data(top, numbers[start], columns)
    return Layout(separator, by_name(top, numbers[start], columns), numbers[first:])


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


def read_lines(source: list[str], separator: str) -> tuple[list[int], list[Cells]]:
    """Return the number and the stripped cells of each line that holds something."""
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    numbers, lines, done = [], [], 0
    try:
        for cells in reader:
            if reader.line_num > done + 1:
                # A cell runs over several lines. Strict reading tells if its quote is closed.
                span = source[done : reader.line_num]
                list(csv.reader(span, delimiter=separator, skipinitialspace=True, strict=True))
            elif cells and cells[-1].endswith("\n"):
                raise csv.Error("the file ends inside it")
            stripped = tuple(map(str.strip, cells))
            if any(stripped):
                numbers.append(done + 1)
                lines.append(stripped)
            done = reader.line_num
    except csv.Error as error:
        if "field limit" in str(error) and reader.line_num == done + 1:
            limit = csv.field_size_limit()
            problem = f"a cell of over {limit:,} characters. Shorten it, or remove its column"
        else:
            problem = f"an unclosed quote ({error}). Close it"
        raise ValueError(f"Line {done + 1} has {problem}.") from None
    return numbers, lines


def filled_width(cells: Cells) -> int:
    return max(i for i, cell in enumerate(cells, start=1) if cell)


def count_titles(numbers: list[int], lines: list[Cells], padded: bool) -> int:
    """Count the lines above the table: those far narrower than it, or set apart from it.

    With no header, a first row may end in empty cells, so `padded` counts those too.
    """
    widths = [len(cells) if padded else filled_width(cells) for cells in lines[:50]]
    if not widths:
        return 0
    usual = max(Counter(widths).items(), key=lambda item: (item[1], item[0]))[0]
    start = next(i for i, width in enumerate(widths) if width > usual / 2)
    for i in range(start, len(widths) - 1):
        if widths[i] >= usual:
            break
        if numbers[i + 1] > numbers[i] + 1:  # narrower, and a blank line follows
            start = i + 1
    return start


def check_width(cells: Cells, number: int, width: int, first_line: int) -> None:
    if len(cells) < width or any(cells[width:]):
        found = len(cells) if len(cells) < width else filled_width(cells)
        raise ValueError(
            f"Line {number} has {found} cells, but line {first_line} has {width}. "
            "Look for a lost separator, a note, or a separator in an unquoted value."
        )


def check_header_is_not_repeated(numbers: list[int], lines: list[Cells]) -> None:
    if lines[0] in lines[1:]:
        raise ValueError(
            f"Line {numbers[lines.index(lines[0], 1)]} repeats the header on line {numbers[0]}. "
            "Delete it or, if the file has no header, pass --no-header (in Python, header=False)."
        )


def check_header_is_not_data(names: Cells, number: int, columns: list[Cells]) -> None:
    """Refuse a first line that looks like the rows below it, since its row would be lost."""
    if looks_like_data(names, columns):
        raise ValueError(
            f"Line {number} looks like data, not a header: {list(names[:6])}. If the file has no "
            "header, pass --no-header (in Python, header=False). "
            "If these are its names, pass --header (header=True)."
        )


def looks_like_data(names: Cells, columns: list[Cells]) -> bool:
    """A name is a word that its column never repeats. Above numbers, that shows clearly."""
    n_repeated = n_numbers = n_names = n_texts = 0
    for name, cells in zip(names, columns):
        first = next((cell for cell in cells if not is_missing_mark(cell)), "")
        if is_missing_mark(name):
            continue
        above, below = quantity(name), quantity(first)
        if above and below and above.unit == below.unit:
            n_numbers += 1
        elif name in cells:
            n_repeated += 1
        elif below:
            n_names += 1
        else:
            n_texts += 1
    counting = names[:3] == ("0", "1", "2") or names[:4] == ("", "0", "1", "2")
    if counting and not n_repeated and not NUMBER.fullmatch(names[len(columns) - 1]):
        return False  # pandas calls unnamed columns 0, 1, 2, ...
    if n_names:
        return n_repeated > 0 and n_repeated + n_numbers > n_names + n_texts
    return n_numbers > 0 or n_repeated >= n_texts


def numbered(columns: list[Cells]) -> dict[str, Cells]:
    """Call the columns x0, x1, ..., leaving out empty ones at the end."""
    last = max(j for j, cells in enumerate(columns) if any(cells))
    return {f"x{j}": columns[j] for j in range(last + 1)}


def by_name(names: Cells, number: int, columns: list[Cells]) -> dict[str, Cells]:
    """Name the columns, leaving out unnamed ones that are empty or only number the rows."""
    result = {}
    for position, (name, cells) in enumerate(zip(names, columns), start=1):
        if name in ("", "Unnamed: 0"):
            numbers_rows = all(map(str.isdigit, cells)) and len(set(cells)) == len(cells)
            if not any(cells) or (position == 1 and numbers_rows):
                continue
        name = name or f"column {position}"
        if name in result:
            raise ValueError(f"The header on line {number} has {name!r} twice. Rename one.")
        result[name] = cells
    return result
