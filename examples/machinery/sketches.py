"""Small pictures that only the course needs."""

from collections.abc import Collection, Sequence

from minitree import Node, Picture, Tree, walk
from minitree.explain.names import split_names
from minitree.plot.axes import Axes
from minitree.plot.svg import FAINT, GREY, INK, colour

RED = colour(1)


def groups(all_counts: Sequence[Sequence[int]]) -> Picture:
    """Draw each group as its rows, with its counts."""
    picture = Picture(16 + 84 * len(all_counts), 152, "Groups from pure to even")
    picture.heading("From pure to even")
    for i, counts in enumerate(all_counts):
        left = 12 + 84 * i
        picture.rect(left, 38, 76, 82, rx=8, fill="none", stroke=GREY)
        for j, k in enumerate(k for k, count in enumerate(counts) for _ in range(count)):
            picture.marker(left + 17 + 21 * (j % 3), 52 + 18 * (j // 3), k, r=6)
        picture.text(left + 38, 138, str(list(counts)), "middle")
    picture.legend(["first class", "second class"])
    return picture


def ringed(axes: Axes, x: float, y: float) -> Axes:
    """Put a ring round one point of a plot."""
    cx, cy = axes.at(x, y)
    axes.add("circle", cx=cx, cy=cy, r=8, fill="none", stroke=INK, stroke_width=2.5)
    return axes


def outcomes(matrix: Sequence[Sequence[int]], classes: Sequence[object], positive: int) -> Picture:
    """Draw a confusion matrix with the TP, FP, FN and TN of one class as its regions."""
    cell, left, top = 210 / len(classes), 92, 76
    picture = Picture(330, 298, f"Outcomes for {classes[positive]}")
    picture.heading(f"Positive class: {classes[positive]}")
    picture.text(left + 105, 48, "predicted", "middle", fill=GREY)
    picture.text(0, 0, "actual", "middle", fill=GREY, transform="translate(22 181) rotate(-90)")
    for i, row in enumerate(matrix):
        picture.text(left - 6, top + (i + 0.5) * cell + 4, str(classes[i]), "end")
        picture.text(left + (i + 0.5) * cell, top - 8, str(classes[i]), "middle")
        for j, count in enumerate(row):
            name = [["TN", "FP"], ["FN", "TP"]][i == positive][j == positive]
            fill = {"TP": colour(2), "FP": RED, "FN": colour(0), "TN": GREY}[name]
            x, y = left + j * cell, top + i * cell
            picture.rect(x, y, cell, cell, fill=fill, fill_opacity=0.25, stroke="white")
            picture.text(x + cell / 2, y + cell / 2 - 6, name, "middle")
            picture.text(x + cell / 2, y + cell / 2 + 14, str(count), "middle", font_size=18)
    picture.footnote("T: true, F: false, P: positive, N: negative.")
    return picture


def skeleton(
    full: Tree, splits: Collection[Node], marked: Collection[Node], title: str, mark: str
) -> Picture:
    """Draw the part of a tree that has these splits, over a ghost of the whole.

    Every node keeps its place from one picture to the next, and the name that the working gives it.
    """
    nodes, names = list(walk(full.root)), split_names(full)
    ends = [node for node, _ in nodes if node.is_leaf]
    x = {leaf: 18 + 294 * (i + 0.5) / len(ends) for i, leaf in enumerate(ends)}
    for node, _ in reversed(nodes):
        if node.children:
            x[node] = (x[node.children[0]] + x[node.children[-1]]) / 2
    step = min(234 / max(full.depth, 1), 45)
    place = {node: (x[node], 50 + step * depth) for node, depth in nodes}
    picture = Picture(330, 72 + step * full.depth, title)
    picture.heading(title)
    for node, _ in nodes:
        for child in node.children:
            picture.line([place[node], place[child]], GREY if node in splits else FAINT)
    for node in [full.root, *(c for n, _ in nodes if n in splits for c in n.children)]:
        cx, cy = place[node]
        if node in splits:
            ring = {"stroke": RED, "stroke_width": 3} if node in marked else {"stroke": GREY}
            picture.rect(cx - 13, cy - 9, 26, 18, rx=6, fill="white", **ring)
            picture.text(cx, cy + 4, names[node], "middle")
        else:
            picture.marker(cx, cy, full.classes.index(node.prediction), r=5.5)
    picture.class_legend(full.classes)
    picture.footnote("Markers are leaves. Boxes (t1, ...) are splits.")
    picture.footnote(f"A thick box is {mark}.")
    picture.footnote("Faint lines are the rest of the full tree.")
    return picture


def link_strengths(strengths: dict[str, float], weakest: Collection[str], slots: int) -> Picture:
    """Draw a bar for each split's g(t). `slots` keeps the picture's height from round to round."""
    picture = Picture(250, 50 + 19 * slots, "g(t) of each split")
    picture.heading("g(t) of each split")
    for i, (name, g) in enumerate(strengths.items()):
        y, length = 38 + 19 * i, 130 * g / (max(strengths.values()) or 1)
        picture.text(38, y + 11, name, "end")
        picture.rect(44, y, length, 13, fill=RED if name in weakest else GREY)
        picture.text(50 + length, y + 11, f"{g:.5f}")
    picture.footnote("Orange: the weakest link.")
    return picture
