"""Line plots, importances and the confusion matrix."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from ..helpers.words import figure
from ..inputs.columns import as_values, checked
from ..metrics import classes_of, paired
from ..tree import Fitted, Tree, as_tree
from .axes import Axes, padded, sampled, staircase
from .svg import FAINT, GREY, INK, Picture, Point, colour, shortened, text_width

MAX_BARS = 30
MAX_CLASSES = 30


def numbers_to_draw(values: Any, name: str) -> list[float]:
    numbers = checked(as_values(values), name)
    if not numbers or None in numbers or isinstance(numbers[0], str):
        raise ValueError(f"To be drawn, {name} must be numbers, with none missing.")
    return numbers


def plot_lines(
    x: Any,
    lines: Any,
    *,
    title: str = "",
    x_label: str = "",
    y_label: str = "",
    step: bool = False,
    points: tuple[Any, Any] | None = None,
    size: Point = (420, 280),
) -> Axes:
    """Draw y against x. `lines` is one list of y values, or a dict of named lists.

    With `step`, each y holds until the next x. `points` is (xs, ys), scattered behind the lines.
    `size` is that of the plotting area, in pixels.

    >>> plot_lines([1, 2, 3], {"train": [0.7, 0.9, 1.0], "test": [0.7, 0.8, 0.7]}, title="Depth")
    <Picture: Depth. Use .save('name.svg') to see it.>
    """
    xs = numbers_to_draw(x, "x")
    named = lines if isinstance(lines, Mapping) else {"y": lines}
    series = {str(name): numbers_to_draw(ys, repr(name)) for name, ys in named.items()}
    dots = [numbers_to_draw(values, "points") for values in points] if points else [[], []]
    if {len(ys) for ys in series.values()} != {len(xs)} or len(dots[0]) != len(dots[1]):
        raise ValueError(f"Each line needs a y for each of its {len(xs)} x, and so do `points`.")
    heights = [y for ys in series.values() for y in ys]
    axes = Axes(title, (x_label, y_label), padded(xs + dots[0]), padded(heights + dots[1]), size)
    drawn = sampled(len(dots[0])) if points else range(0)
    for i in drawn:
        cx, cy = axes.at(dots[0][i], dots[1][i])
        r, opacity = (3, 0.8) if len(drawn) <= 100 else (1.6, 0.35)
        axes.add("circle", cx=cx, cy=cy, r=r, fill=GREY, fill_opacity=opacity)
    for k, ys in enumerate(series.values()):
        line = list(zip(xs, ys))
        axes.series(staircase(line) if step else line, k)
        if len(line) <= 30:
            for point in line:
                axes.marker(*axes.at(*point), k, r=3.5)
    if isinstance(lines, Mapping):
        axes.legend(list(series), lines=True)
    if len(drawn) < len(dots[0]):
        axes.footnote(f"{len(drawn):,} of {len(dots[0]):,} points shown.")
    return axes


def plot_importances(model: Tree | Fitted) -> Picture:
    """Draw each feature's share of the impurity that the tree removes, largest first.

    >>> from minitree import DecisionTreeClassifier
    >>> "1.000" in str(plot_importances(DecisionTreeClassifier().fit([[1], [2]], [0, 1])))
    True
    """
    tree = as_tree(model)
    ranked = sorted(zip(tree.feature_names, tree.importances()), key=lambda pair: -pair[1])
    bars = [(shortened(name), share) for name, share in ranked[:MAX_BARS]]
    left = 24 + max((text_width(name) for name, _ in bars), default=0)
    picture = Picture(left + 376, 52 + 24 * len(bars), "Feature importances")
    picture.heading("Share of the impurity removed")
    for i, (name, share) in enumerate(bars):
        y, length = 42 + 24 * i, 300 * share / (bars[0][1] or 1)
        picture.text(left - 8, y + 13, name, "end")
        picture.rect(left, y, length, 17, fill=colour(0))
        picture.text(left + length + 6, y + 13, figure(share), fill=GREY)
    if len(ranked) > MAX_BARS:
        picture.footnote(f"{len(ranked) - MAX_BARS} less important features not shown.")
    return picture


def plot_confusion_matrix(y_true: Any, y_pred: Any, *, labels: Any = None) -> Picture:
    """Draw how many rows of each actual class (down) got each prediction (across).

    >>> plot_confusion_matrix(["cat", "dog"], ["cat", "cat"])
    <Picture: Confusion matrix. Use .save('name.svg') to see it.>
    """
    truths, guesses = paired(y_true, y_pred)
    every, pairs = classes_of(truths, guesses, labels), Counter(zip(truths, guesses))
    classes = every[:MAX_CLASSES]
    names = [shortened(str(label)) for label in classes]
    longest, most = max(map(text_width, names)), max(pairs.values())
    cell = max(text_width(str(most)) + 12, 72 if len(classes) <= 5 else 32)
    upright = longest > cell
    left, top, side = 48 + longest, 68 + (longest if upright else 12), cell * len(classes)
    picture = Picture(left + side + 16, top + side + 16, "Confusion matrix")
    picture.heading("Confusion matrix")
    picture.text(left + side / 2, 50, "predicted", "middle", fill=GREY)
    turn = f"translate(24 {top + side / 2:.1f}) rotate(-90)"
    picture.text(0, 0, "actual", "middle", fill=GREY, transform=turn)
    for i, actual in enumerate(classes):
        middle = (i + 0.5) * cell
        picture.text(left - 8, top + middle + 4, names[i], "end")
        if upright:
            turn = f"translate({left + middle + 4:.1f} {top - 8:.1f}) rotate(-90)"
            picture.text(0, 0, names[i], transform=turn)
        else:
            picture.text(left + middle, top - 8, names[i], "middle")
        for j, predicted in enumerate(classes):
            corner = left + j * cell, top + i * cell
            draw_count(picture, corner, cell, pairs[actual, predicted], most)
    if len(every) > MAX_CLASSES:
        picture.footnote(f"{len(every) - MAX_CLASSES} classes not shown; labels= chooses.")
    return picture


def draw_count(picture: Picture, corner: Point, side: float, count: int, most: int) -> None:
    """Draw one square of a confusion matrix. The larger its count, the darker it is."""
    x, y = corner
    shade = count / most
    picture.rect(x, y, side, side, fill=colour(0), fill_opacity=shade, stroke=FAINT)
    ink = "white" if shade > 0.75 else INK
    picture.text(x + side / 2, y + side / 2 + 4, str(count), "middle", fill=ink)
