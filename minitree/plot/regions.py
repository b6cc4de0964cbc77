"""The boxes into which a tree cuts the plane."""

from collections.abc import Iterator
from typing import Any

from ..helpers.walking import walk
from ..inputs.columns import Columns, first_known, read_labels
from ..node import Node
from ..questions import AtMost, IsMissing
from ..tree import Fitted, Tree, as_tree
from .axes import Axes, Range, padded, sampled
from .layout import depth_that_fits
from .svg import GREY, Point, colour

MAX_REGIONS = 1000

Boxes = list[tuple[Node, Range, Range]]
Points = list[tuple[float, float, Any]]  # across, up, target


def plot_regions(
    model: Tree | Fitted,
    X: Any,
    y: Any,
    *,
    title: str = "Decision regions",
    size: Point = (360, 300),
) -> Axes:
    """Draw each leaf as its exact box, under the rows. The tree may ask about two numbers only.

    `size` is that of the plotting area, in pixels.

    >>> from minitree import DecisionTreeClassifier
    >>> X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    >>> plot_regions(DecisionTreeClassifier().fit(X, y), X, y, title="XOR")
    <Picture: XOR. Use .save('name.svg') to see it.>
    """
    tree = as_tree(model)
    columns = tree.schema.read(X)
    across, up = two_features(tree, columns)
    labels = read_labels(y, len(columns[across]))
    rows = [row for row in zip(columns[across], columns[up], labels) if None not in row]
    if not rows:
        raise ValueError(f"No row has both {across!r} and {up!r}, so there is nothing to draw.")
    box = {across: padded([row[0] for row in rows]), up: padded([row[1] for row in rows])}
    axes = Axes(title, (across, up), box[across], box[up], size)
    depth = depth_that_fits(tree.root, MAX_REGIONS)
    drawn = [rows[i] for i in sampled(len(rows))]
    boxes = [(node, part[across], part[up]) for node, part in regions(tree.root, box, depth)]
    if tree.is_regression:
        draw_numbers(axes, boxes, drawn, labels)
    else:
        draw_classes(axes, boxes, drawn, list(dict.fromkeys(tree.classes + labels)))
    if len(drawn) < len(labels):
        axes.footnote(f"{len(drawn):,} of {len(labels):,} rows shown.")
    if depth < tree.depth:
        axes.footnote(f"Regions shown to depth {depth} of {tree.depth}.")
    return axes


def draw_classes(axes: Axes, boxes: Boxes, rows: Points, classes: list[Any]) -> None:
    for node, across, up in boxes:
        draw_region(axes, across, up, colour(classes.index(node.prediction)), 0.2)
    for x, height, label in rows:
        axes.marker(*axes.at(x, height), classes.index(label), r=4 if len(rows) <= 300 else 2.5)
    axes.class_legend(classes)


def draw_numbers(axes: Axes, boxes: Boxes, rows: Points, targets: list[float]) -> None:
    low, high = padded(targets)
    for node, across, up in boxes:
        draw_region(axes, across, up, colour(0), 0.8 * (node.prediction - low) / (high - low))
    for x, height, target in rows:
        cx, cy = axes.at(x, height)
        shade = (target - low) / (high - low)
        axes.add("circle", cx=cx, cy=cy, r=2, fill=colour(0), fill_opacity=shade)
    axes.footnote(f"Darker is higher, from {min(targets):.4g} to {max(targets):.4g}.")


def draw_region(axes: Axes, across: Range, up: Range, fill: str, opacity: float) -> None:
    (left, top), (right, bottom) = axes.at(across[0], up[1]), axes.at(across[1], up[0])
    style = {"fill": fill, "fill_opacity": opacity, "stroke": GREY, "stroke_width": 0.5}
    axes.rect(left, top, right - left, bottom - top, **style)


def two_features(tree: Tree, columns: Columns) -> list[str]:
    """Return the features that the tree asks about, made up to two with other numeric ones."""
    questions = [node.question for node, _ in walk(tree.root) if node.children and node.question]
    asked = {question.feature for question in questions}
    numeric = [name for name in columns if isinstance(first_known(columns[name]), int | float)]
    if len(asked) > 2 or len(numeric) < 2:
        raise ValueError(
            f"Regions need two numeric features, but the tree asks about {sorted(asked)}. "
            "Fit a tree on just two, with feature_names=[...]."
        )
    for question in questions:
        if not isinstance(question, AtMost | IsMissing):
            raise ValueError(f"Regions need thresholds, but {question.feature!r} is categorical.")
    chosen = sorted(numeric, key=lambda name: name not in asked)[:2]
    return [name for name in numeric if name in chosen]


def regions(
    root: Node, box: dict[str, Range], max_depth: int
) -> Iterator[tuple[Node, dict[str, Range]]]:
    """Yield each leaf with the part of the box that reaches it, if any does."""
    stack = [(root, box, 0)]
    while stack:
        node, box, depth = stack.pop()
        if not node.children or depth == max_depth:
            yield node, box
        elif isinstance(node.question, AtMost):
            feature, threshold = node.question.feature, node.question.threshold
            low, high = box[feature]
            sides = (low, min(high, threshold)), (max(low, threshold), high)
            for child, side in zip(node.children, sides):
                if side[0] < side[1]:
                    stack.append((child, {**box, feature: side}, depth + 1))
        else:  # Nothing in the plane is missing.
            stack.append((node.children[1], box, depth + 1))
