"""Blocks as Markdown, with the pipe tables and $formulas$ that GitHub and pandoc read."""

import re

from ..helpers.words import printable
from .blocks import Heading, Line, Table, run_together
from .formulas import written


def markdown_block(block: Line | Heading | Table) -> str:
    if isinstance(block, Heading):
        return f"{'#' * (block.level + 1)} {markdown_line(block.text)}"
    if not isinstance(block, Table):
        return markdown_line(block)
    rows = [list(map(markdown_line, row)) for row in block.rows]
    # Pandoc shares out the width of the page by the lengths of these rules.
    rules = ["-" * min(max(3, *map(len, column)), 40) for column in zip(*rows)]
    rows.insert(1, [f"{r}:" if side == "r" else f":{r}" for r, side in zip(rules, block.sides())])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def markdown_line(line: Line) -> str:
    text = run_together(line, markdown_text, lambda formula: f"${written(formula, 'latex')}$")
    return " ".join(text.split())


def markdown_text(text: str) -> str:
    """Put a backslash before anything that could be markup, or the start of a list."""
    list_marker = r"^(\s*\(?\w{1,9})([.)])(?= |$)"  # such as 1. or (a)
    text = re.sub(r"""[\\`*_{}[\]<>|$#&~^@"]|-(?=-)|^[-+:%](?= |$)""", r"\\\g<0>", printable(text))
    return re.sub(list_marker, r"\1\\\2", text)
