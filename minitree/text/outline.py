"""A tree as text, one line to a node."""

from collections.abc import Sequence
from typing import Any

from ..node import Node, leaves


def tree_text(
    root: Node,
    classes: Sequence[Any],
    criterion: str,
    max_depth: int | None = None,
    decimals: int | None = None,
) -> str:
    """Return the tree as an outline. The first line names the classes that the counts follow."""
    lines = []
    stack = [(root, 0, "all", "")]
    while stack:
        node, depth, heading, indent = stack.pop()
        line = heading
        if node.counts or node.n_rows:
            line += ": " + evidence(node, classes if node is root else (), criterion, decimals)
        if node.is_leaf:
            line += f" -> {prediction_text(node, classes, decimals)}"
        elif depth == max_depth:
            line += f" ... {len(leaves(node))} leaves not shown"
        else:
            branches = list(zip(node.children, branch_conditions(node, decimals)))
            for i, (child, condition) in enumerate(reversed(branches)):
                fork, rail = ("`-- ", "    ") if i == 0 else ("|-- ", "|   ")
                stack.append((child, depth + 1, indent + fork + condition, indent + rail))
        lines.append(line)
    return "\n".join(lines)


def branch_conditions(node: Node, decimals: int | None = None) -> list[str]:
    if node.question is None:  # a tree of counts alone
        return [f"branch {i + 1}" for i in range(len(node.children))]
    return node.question.conditions(decimals)


def evidence(node: Node, names: Sequence[Any], criterion: str, decimals: int | None) -> str:
    """Describe a node's training rows: how many, of which classes, and how mixed."""
    counts = [count_text(count) for count in node.counts]
    if names:
        counts = [f"{name}: {count}" for name, count in zip(names, counts)]
    mix = f" [{', '.join(counts)}]" if counts else ""
    return f"{rows_text(node.n_rows)}{mix}, {criterion} {figure(node.impurity, decimals)}"


def prediction_text(node: Node, classes: Sequence[Any], decimals: int | None = None) -> str:
    return str(node.prediction) if classes else figure(node.prediction, decimals)


def rows_text(count: float) -> str:
    return "1 row" if count == 1 else f"{count_text(count)} rows"


def count_text(count: float) -> str:
    """Write a number of rows, which in C4.5 can be a fraction.

    >>> count_text(4.0), count_text(15.2679)
    ('4', '15.27')
    """
    return f"{count:.2g}" if 0 < count < 0.01 else f"{count:.2f}".rstrip("0").rstrip(".")


def figure(number: float, decimals: int | None = None) -> str:
    """Write a result to 3 decimals, unless that would hide it or make it very long.

    >>> figure(0.27777), figure(2.5e-19)
    ('0.278', '2.5e-19')
    """
    if number != 0 and not 0.001 <= abs(number) < 1e15:
        return f"{number:.3g}"
    return f"{number:.{3 if decimals is None else decimals}f}"


def aligned(table: Sequence[Sequence[str]]) -> list[str]:
    """Line up the cells of a table: the first and last columns to the left, the rest right.

    >>> aligned([["class", "rows", ""], ["no", "5", "a note"]])
    ['class  rows', 'no        5  a note']
    """
    widths = [max(map(len, column)) for column in zip(*table)]
    lines = []
    for first, *middle, last in table:
        cells = [cell.rjust(width) for cell, width in zip(middle, widths[1:])]
        lines.append("  ".join([first.ljust(widths[0]), *cells, last]).rstrip())
    return lines
