"""The blocks that a document is a list of: sentences, headings, tables, and indented groups."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from ..helpers.words import clipped
from .formulas import Formula

# A sentence, an equation, or a list of both to be run together. "" is a blank line.
Line = str | Formula | list[str | Formula]


class Heading(NamedTuple):
    text: str
    level: int = 1


class Table(NamedTuple):
    rows: Sequence[Sequence[Line]]  # The first holds the headings.

    def sides(self) -> list[str]:
        """Say how to align each column: "r" (right) if it holds only figures, and otherwise "l"."""
        return ["r" if all(map(is_figure, cells)) else "l" for _, *cells in zip(*self.rows)]


class Indented(NamedTuple):
    blocks: Sequence[Any]


Block = Line | Heading | Table | Indented


def is_figure(cell: Line) -> bool:
    return isinstance(cell, str) and bool(re.fullmatch(r"(-?\d[-+\d.,e]*%?)?", cell))


def run_together(line: Line, words: Callable[[str], str], maths: Callable[[Formula], str]) -> str:
    """Write a line, with one function for its words and another for its formulas."""
    parts = line if isinstance(line, list) else [line]
    return "".join(words(clipped(part)) if isinstance(part, str) else maths(part) for part in parts)


def unindented(blocks: Sequence[Block]) -> Iterator[Line | Heading | Table]:
    """Yield the blocks without the indents and blank lines, which only plain text needs."""
    for block in blocks:
        if isinstance(block, Indented):
            yield from unindented(block.blocks)
        elif block != "":
            yield block
