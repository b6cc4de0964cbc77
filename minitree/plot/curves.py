"""ROC and precision-recall curves, for one model or several."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..curves import auc, average_precision_score, precision_recall_curve, roc_curve
from .axes import Axes, staircase
from .svg import GREY, Picture, Point, colour, text_width

SQUARE = (340, 340)


def by_model(scores: Any) -> dict[str, Any]:
    if not isinstance(scores, Mapping):
        return {"": scores}
    if not scores:
        raise ValueError("scores is an empty dict. Map each model's name to its scores.")
    return {f"{name}: ": own for name, own in scores.items()}


def square_axes(title: str, labels: tuple[str, str], pos_label: Any) -> Axes:
    positive = 1 if pos_label is None else pos_label
    return Axes(f"{title} (positive class: {positive})", labels, (0, 1), (0, 1), SQUARE)


def with_key(axes: Axes, key: list[str]) -> Picture:
    axes.legend(key, lines=True)
    if len(key) == 1:
        axes.footnote("Points are labelled with their thresholds.")
    return axes


def plot_roc(y_true: Any, scores: Any, pos_label: Any = None) -> Picture:
    """Draw ROC curves. `scores` is one list, or a dict from each model's name to its list.

    >>> "AUC 0.875" in str(plot_roc([1, 1, 0, 0], [0.9, 0.4, 0.4, 0.1]))
    True
    """
    labels, models = list(y_true), by_model(scores)
    if any(isinstance(label, float) and 0 < label < 1 for label in labels):
        raise ValueError("plot_roc takes labels and scores. For rates, use plot_lines(fpr, tpr).")
    rates = "False positive rate, FP / negatives", "True positive rate, TP / positives"
    axes = square_axes("ROC", rates, pos_label)
    axes.line([axes.at(0, 0), axes.at(1, 1)], stroke_dasharray="4 4")
    axes.text(*axes.at(0.82, 0.77), "chance", fill=GREY)
    key = []
    for k, (name, own) in enumerate(models.items()):
        fpr, tpr, thresholds = roc_curve(labels, own, pos_label)
        points = list(zip(fpr, tpr))
        area = [*axes.pixels(points), axes.at(1, 0)]
        axes.line(area, "none", fill=colour(k), fill_opacity=0.12 / len(models))
        axes.series(points, k)
        mark_thresholds(axes, points[1:], thresholds[1:], k, with_labels=len(models) == 1)
        key.append(f"{name}AUC {auc(fpr, tpr):.3f}")
    return with_key(axes, key)


def plot_precision_recall(y_true: Any, scores: Any, pos_label: Any = None) -> Picture:
    """Draw precision against recall, as the steps whose area is the average precision.

    >>> "average precision 0.750" in str(plot_precision_recall([1, 0, 0, 1], [9, 7, 4, 1]))
    True
    """
    labels, models = list(y_true), by_model(scores)
    rates = "Recall, TP / positives", "Precision, TP / (TP + FP)"
    axes = square_axes("Precision and recall", rates, pos_label)
    key = []
    for k, (name, own) in enumerate(models.items()):
        precisions, recalls, thresholds = precision_recall_curve(labels, own, pos_label)
        if k == 0:  # Guessing has the precision of calling everything positive.
            chance = precisions[0]
            axes.line([axes.at(0, chance), axes.at(1, chance)], stroke_dasharray="4 4")
            x, y = axes.at(0.02, chance)
            axes.text(x, y + (14 if chance > 0.1 else -5), "chance", fill=GREY)
        points = list(zip(recalls, precisions))
        axes.series(staircase(points), k)
        mark_thresholds(axes, points[:-1], thresholds, k, with_labels=len(models) == 1)
        key.append(f"{name}average precision {average_precision_score(labels, own, pos_label):.3f}")
    return with_key(axes, key)


def mark_thresholds(
    axes: Axes, points: Sequence[Point], thresholds: Sequence[float], k: int, with_labels: bool
) -> None:
    """Mark up to 30 of a curve's points, and label those that have room with their threshold."""
    labelled: list[Point] = []
    for i in range(0, len(points), 1 if len(points) <= 30 else len(points) // 10):
        x, y = axes.at(*points[i])
        axes.marker(x, y, k, r=3.5)
        label = f"{thresholds[i]:.3g}"
        room = text_width(label, 11) + 8
        if with_labels and all(abs(x - a) > room or abs(y - b) > 14 for a, b in labelled):
            axes.text(x + 5, y + (15 if y < axes.bottom - 20 else -6), label, font_size=11)
            labelled.append((x, y))
