"""Blocks as plain text, for a terminal."""

from collections.abc import Iterator, Sequence

from ..helpers.words import aligned
from .blocks import Block, Heading, Indented, Line, Table, run_together
from .formulas import written


def plain_lines(blocks: Sequence[Block]) -> Iterator[str]:
    for block in blocks:
        if isinstance(block, Indented):
            yield from (f"  {line}" if line else "" for line in plain_lines(block.blocks))
        elif isinstance(block, Table):
            yield from aligned([list(map(plain_line, row)) for row in block.rows])
        else:
            yield plain_line(block.text if isinstance(block, Heading) else block)


def plain_line(line: Line) -> str:
    return run_together(line, str, lambda formula: written(formula, "text"))
