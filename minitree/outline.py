"""Printing a tree as an outline, one line to a node. This is what print(tree) shows."""

from collections.abc import Sequence
from math import isnan
from typing import Any

from .helpers.walking import leaves
from .helpers.words import count_text, figure, rows_text
from .impurity import Impurity
from .node import Node


def criterion_name(criterion: str | Impurity) -> str:
    name = getattr(criterion, "__name__", str(criterion)).replace("log_loss", "entropy")
    return name if name.isidentifier() else "impurity"  # A lambda has no name to print.


def outline(
    root: Node,
    classes: Sequence[Any],
    criterion: str,
    max_depth: int | None = None,
    decimals: int | None = None,
    show_counts: bool = True,
) -> str:
    """Return the tree as an outline. The first line names the classes that the counts follow."""
    lines = []
    # The nodes still to print, each with its depth, the start of its line, and its children's
    # indent. The last comes off first, so children go on in reverse.
    stack = [(root, 0, "all", "")]
    while stack:
        node, depth, line, indent = stack.pop()
        if node.counts or node.n_rows:
            mix = class_mix(node, classes if node is root else ()) if show_counts else ""
            line += f": {rows_text(node.n_rows)}{mix}"
            if not isnan(node.impurity):
                line += f", {criterion} {figure(node.impurity, decimals)}"
        if not node.children:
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
    return list(node.question.conditions(decimals))


def class_mix(node: Node, names: Sequence[Any]) -> str:
    counts = [count_text(count) for count in node.counts]
    if names:
        counts = [f"{name}: {count}" for name, count in zip(names, counts)]
    return f" [{', '.join(counts)}]" if counts else ""


def prediction_text(node: Node, classes: Sequence[Any], decimals: int | None = None) -> str:
    return str(node.prediction) if classes else figure(node.prediction, decimals)
