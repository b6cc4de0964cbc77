"""The picture of a tree."""

from typing import Any

from ..c45_predicting import visits
from ..explain.prediction import read_row
from ..export.labels import relabelled
from ..helpers.checks import require_count
from ..node import Node
from ..tree import Fitted, Tree, as_tree
from .layout import LINE, Box, depth_that_fits, make_boxes, place
from .svg import FAINT, GREY, INK, Picture, colour, text_width

MAX_TIPS = 48  # leaves and cut-off subtrees, unless max_depth asks for more


def plot_tree(
    model: Tree | Fitted,
    *,
    feature_names: Any = None,
    class_names: Any = None,
    max_depth: int | None = None,
    decimals: int | None = None,
    highlight: Any = None,
    filled: bool | None = None,
    title: str = "",
) -> Picture:
    """Draw a tree, with each node's question, rows and class mix. `highlight` is a row to trace.

    By default a large tree is cut off where it would stop being readable, and says so.
    Leaves are tinted by their prediction. filled=True tints every node, and False none.

    >>> from minitree import DecisionTreeClassifier
    >>> model = DecisionTreeClassifier().fit([[1], [2]], ["a", "b"])
    >>> "x0 &lt;= 1.5?" in str(plot_tree(model, highlight=[2]))
    True
    """
    require_count("max_depth", max_depth, least=0, optional=True)
    require_count("decimals", decimals, least=0, optional=True)
    tree = relabelled(model, feature_names, class_names)
    if max_depth is None:
        max_depth = depth_that_fits(tree.root, MAX_TIPS)
    boxes = make_boxes(tree, max_depth, decimals)
    place(boxes, left=14, top=38 if title else 14)
    path = set() if highlight is None else path_of(as_tree(model), tree, highlight)
    height = max(box.y + box.height for box in boxes) + 14
    picture = Picture(boxes[0].band + 28, height, title or "Decision tree")
    if title:
        picture.heading(title)
    edges = [(box, child) for box in boxes for child in box.children]
    for box, child in sorted(edges, key=lambda edge: edge[1].node in path):  # the path on top
        draw_edge(picture, box, child, bold=child.node in path)
    for box in boxes:
        tinted = box.node.is_leaf if filled is None else filled
        draw_box(picture, tree, box, bold=box.node in path, tinted=tinted)
    if tree.root.counts:
        picture.class_legend(tree.classes)
    if max_depth < tree.depth:
        picture.footnote(f"Shown to depth {max_depth} of {tree.depth}. max_depth shows more.")
    if path:
        picture.footnote("The thick line is the path of one row.")
    return picture


def svg_for_notebook(model: Tree | Fitted) -> str | None:
    """Return the picture, or None for a model that is not fitted."""
    return str(plot_tree(model)) if isinstance(getattr(model, "tree_", model), Tree) else None


def path_of(original: Tree, shown: Tree, row: Any) -> set[Node]:
    """Return the nodes that a row visits. It uses the original's names for the features."""
    renamed = dict(zip(shown.feature_names, read_row(original, row).values()))
    return {visit.node for visit in visits(shown.root, renamed, shown.blend)}


def draw_edge(picture: Picture, parent: Box, child: Box, bold: bool) -> None:
    start = parent.y + parent.height
    fork = start + 12
    corners = [(parent.x, start), (parent.x, fork), (child.x, fork), (child.x, child.y)]
    picture.line(corners, INK if bold else GREY, stroke_width=3.5 if bold else 1)
    width = max(map(text_width, child.answer), default=0)
    picture.rect(child.x - width / 2, fork + 6, width, LINE * len(child.answer), fill="white")
    for i, line in enumerate(child.answer):
        picture.text(child.x, fork + 17 + LINE * i, line, "middle")


def draw_box(picture: Picture, tree: Tree, box: Box, bold: bool, tinted: bool) -> None:
    node, left = box.node, box.x - box.width / 2
    frame = {"fill": "white", "stroke": INK if bold else GREY, "stroke_width": 3 if bold else 1}
    if node.children and not box.children:
        frame["stroke_dasharray"] = "4 3"
    picture.rect(left, box.y, box.width, box.height, rx=6, **frame)
    if tinted:
        k = tree.classes.index(node.prediction) if node.prediction in tree.classes else 0
        picture.rect(left, box.y, box.width, box.height, rx=6, fill=colour(k), fill_opacity=0.14)
    y = box.y + 3
    for line in box.title:
        y += LINE
        picture.text(box.x, y, line, "middle", font_weight="bold")
    if node.counts:
        draw_class_mix(picture, node, left + 6, y + 6, box.width - 12)
        y += 11
    for line in box.lines:
        y += LINE
        picture.text(box.x, y, line, "middle", font_size=11)


def draw_class_mix(picture: Picture, node: Node, x: float, y: float, width: float) -> None:
    picture.rect(x, y, width, 7, fill=FAINT)
    for k, count in enumerate(node.counts):
        if count > 0:
            length = width * count / node.n_rows
            picture.rect(x, y, length, 7, fill=colour(k))
            x += length
