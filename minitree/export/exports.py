"""A tree as an outline, as Graphviz DOT, or as a Mermaid flowchart."""

import re
import warnings
from collections.abc import Iterator
from typing import Any

from ..helpers.checks import require_count
from ..helpers.walking import leaves, walk
from ..helpers.words import Text, clipped, printable
from ..node import Node
from ..outline import outline
from ..tree import Fitted, Tree, as_tree
from .labels import details, edge_labels, headline, relabelled

MERMAID_EDGES, MERMAID_CHARACTERS = 500, 50_000  # Past either, Mermaid draws nothing.


def export_text(
    model: Tree | Fitted,
    *,
    feature_names: Any = None,
    class_names: Any = None,
    max_depth: int | None = None,
    decimals: int | None = None,
    show_weights: bool = True,
) -> str:
    """Return the tree as an outline. `decimals` never rounds a threshold past a training row.

    show_weights=False leaves out the class counts.

    >>> from minitree import DecisionTreeClassifier
    >>> model = DecisionTreeClassifier().fit([[1.236], [1.238]], [0, 1])
    >>> print(export_text(model, feature_names=["cm"], class_names=["short", "tall"], decimals=1))
    all: 2 rows [short: 1, tall: 1], gini 0.5
    |-- cm <= 1.237: 1 row [1, 0], gini 0.0 -> short
    `-- cm > 1.237: 1 row [0, 1], gini 0.0 -> tall
    """
    require_count("max_depth", max_depth, least=0, optional=True)
    require_count("decimals", decimals, least=0, optional=True)
    tree = relabelled(model, feature_names, class_names)
    text = outline(tree.root, tree.classes, tree.criterion_name, max_depth, decimals, show_weights)
    return Text(text)


def boxes(tree: Tree, max_depth: int | None) -> Iterator[tuple[int, list[str], int | None, str]]:
    """Yield each node's number and lines of text, its parent's number, and the edge's label."""
    require_count("max_depth", max_depth, least=0, optional=True)
    edge_to: dict[Node, tuple[int | None, str]] = {tree.root: (None, "")}
    for number, (node, depth) in enumerate(walk(tree.root, max_depth)):
        lines = [headline(tree, node), *details(tree, node)]
        if node is tree.root and node.counts:
            lines.append("classes: " + ", ".join(map(str, tree.classes)))
        if node.children and depth == max_depth:
            lines.append(f"{len(leaves(node))} leaves not shown")
        for child, label in zip(node.children, edge_labels(node)):
            edge_to[child] = number, label
        parent, answer = edge_to[node]
        # Graphviz gives up on a label of 16,384 bytes.
        yield number, [clipped(line, 400) for line in lines], parent, clipped(answer, 400)


def export_graphviz(
    model: Tree | Fitted,
    *,
    max_depth: int | None = None,
    feature_names: Any = None,
    class_names: Any = None,
) -> str:
    r"""Return the tree in the DOT language, for `dot -Tsvg`.

    >>> print(export_graphviz(Tree(Node(prediction="yes"))))
    digraph tree {
      ordering=out; node [shape=box, style=rounded, fontname=Helvetica]; edge [fontname=Helvetica];
      n0 [label="yes"];
    }
    """
    out = [
        "digraph tree {",
        "  ordering=out; node [shape=box, style=rounded, fontname=Helvetica];"
        " edge [fontname=Helvetica];",
    ]
    tree = relabelled(model, feature_names, class_names)
    for number, lines, parent, answer in boxes(tree, max_depth):
        label = r"\n".join(map(dot_text, lines))
        out.append(f'  n{number} [label="{label}"];')
        if parent is not None:
            out.append(f'  n{parent} -> n{number} [label="{dot_text(answer)}"];')
    return Text("\n".join([*out, "}"]))


def dot_text(text: str) -> str:
    escaped = printable(text).replace("\\", "\\\\").replace('"', '\\"')
    return re.sub(r"&(?=#?\w+;)", "&amp;", escaped)  # Graphviz would draw "&lt;" as "<".


def export_mermaid(model: Tree | Fitted, *, max_depth: int | None = None) -> str:
    """Return the tree as a Mermaid flowchart, which GitHub draws inside Markdown.

    By default a large tree is cut off at the greatest depth that Mermaid will draw, and says so.

    >>> from minitree import AtMost
    >>> root = Node(AtMost("age", 17), [Node(prediction="child"), Node(prediction="adult")])
    >>> print(export_mermaid(Tree(root)))
    flowchart TD
      n0["age #60;= 17?"]
      n1["child"]
      n0 -->|"yes"| n1
      n2["adult"]
      n0 -->|"no"| n2
    """
    tree = as_tree(model)
    if max_depth is None:
        max_depth, deepest = 0, tree.depth
        while max_depth < deepest and mermaid_can_draw(flowchart(tree, max_depth + 1)):
            max_depth += 1
    text = flowchart(tree, max_depth)
    if not mermaid_can_draw(text):
        warnings.warn("This is too large for Mermaid to draw. Lower max_depth.", stacklevel=2)
    return Text(text)


def mermaid_can_draw(text: str) -> bool:
    return text.count("-->") < MERMAID_EDGES and len(text.encode("utf-16")) / 2 < MERMAID_CHARACTERS


def flowchart(tree: Tree, max_depth: int) -> str:
    out = ["flowchart TD"]
    for number, lines, parent, answer in boxes(tree, max_depth):
        out.append(f'  n{number}["{"<br>".join(map(mermaid_text, lines))}"]')
        if parent is not None:
            out.append(f'  n{parent} -->|"{mermaid_text(answer)}"| n{number}')
    return "\n".join(out)


def mermaid_text(text: str) -> str:
    """Write as a character code anything that Mermaid could take for HTML or Markdown."""
    symbol, emphasis, list_marker = r"[^\w .,=?()/-]", r"\b_+|_+\b", r"^-|\.(?= |$)|(?<=\d)\)"
    return re.sub(
        f"{symbol}|{emphasis}|{list_marker}",
        lambda match: "".join(f"#{ord(character)};" for character in match[0]),
        printable(text) or " ",
    )
