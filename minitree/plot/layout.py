"""Where each node of a tree picture goes.

Every subtree gets a band of the page to itself, as wide as its box or as its children's bands
together. Bands do not overlap, so boxes cannot.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from textwrap import wrap

from ..export.labels import details, edge_labels, headline
from ..helpers.walking import leaves
from ..node import Node
from ..tree import Tree
from .svg import text_width

MAX_BRANCHES = 40  # of one node
LINE, GAP = 15, 10  # pixels: the height of a line of text, and the space between boxes


@dataclass(eq=False)
class Box:
    node: Node
    depth: int
    answer: list[str]  # the label of the edge above it
    title: list[str]
    lines: list[str]
    children: list["Box"] = field(default_factory=list)
    band: float = 0
    x: float = 0  # of its centre
    y: float = 0  # of its top

    @property
    def width(self) -> float:
        widths = [text_width(line, 12.5) for line in self.title]
        return max([56, *widths, *(text_width(line, 10.5) for line in self.lines)]) + 12

    @property
    def height(self) -> float:
        return LINE * (len(self.title) + len(self.lines)) + (22 if self.node.counts else 12)


def depth_that_fits(root: Node, max_tips: int) -> int:
    """Return the greatest depth at which the tree has no more than this many ends."""
    level, tips, depth = [root], 1, 0
    while splits := [node for node in level if node.children]:
        level = [child for node in splits for child in node.children[:MAX_BRANCHES]]
        tips += len(level) - len(splits)
        if tips > max_tips:
            break
        depth += 1
    return depth


def wrapped(text: str) -> list[str]:
    if len(text) <= 36:
        return [text]
    return wrap(text, 36, max_lines=8, placeholder=" \u2026", break_on_hyphens=False)


def make_boxes(tree: Tree, max_depth: int, decimals: int | None) -> list[Box]:
    """Return a box for each node shown, parents first."""
    boxes = [Box(tree.root, 0, [], [], [])]
    for box in boxes:  # The list grows as we go.
        node = box.node
        box.title = wrapped(headline(tree, node, decimals))
        box.lines = [part for line in details(tree, node, decimals) for part in wrapped(line)]
        if node.children and box.depth == max_depth:
            box.lines.append(f"\u2026 {len(leaves(node)):,} leaves not shown")
        elif node.children:
            for child, answer in zip(node.children[:MAX_BRANCHES], edge_labels(node)):
                box.children.append(Box(child, box.depth + 1, wrapped(answer), [], []))
            if len(node.children) > MAX_BRANCHES:
                box.lines.append(f"\u2026 {len(node.children) - MAX_BRANCHES:,} branches not shown")
            boxes += box.children
    return boxes


def place(boxes: Sequence[Box], left: float, top: float) -> None:
    """Set the position of each box, from this corner. The leaves line up along the bottom."""
    for box in reversed(boxes):
        own = max([box.width, *(text_width(line) + 8 for line in box.answer)]) + GAP
        box.band = max(own, sum(child.band for child in box.children))
    boxes[0].x = left + boxes[0].band / 2
    for box in boxes:
        edge = box.x - sum(child.band for child in box.children) / 2
        for child in box.children:
            child.x = edge + child.band / 2
            edge += child.band
    for box in reversed(boxes):  # Centre each parent over its children, within its own band.
        if box.children:
            middle = (box.children[0].x + box.children[-1].x) / 2
            play = (box.band - GAP - max([box.width, *map(text_width, box.answer)])) / 2
            box.x = min(max(middle, box.x - play), box.x + play)
    for depth in range(boxes[-1].depth + 1):
        level = [box for box in boxes if box.depth == depth]
        if depth > 0:
            top += 30 + LINE * max(len(box.answer) for box in level)
        for box in level:
            box.y = top
        bottom_row, top = top, top + max([box.height for box in level if box.children] or [0])
    for box in boxes:
        if not box.children:
            box.y = bottom_row
