"""ROC and precision-recall curves: how well do scores rank positive rows above negative ones?

Lower a threshold from the highest score to the lowest, calling a row positive when
score >= threshold. Both curves plot what happens to TP and FP on the way down.
`pos_label` names the positive class; it may be left out for 0/1, -1/1 and booleans.
This file imports nothing from minitree, so it can be copied whole.
"""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import fsum, inf
from typing import Any

Curve = tuple[list[float], list[float], list[float]]


def mark_positives(y_true: Iterable[Any], pos_label: Any) -> list[bool]:
    """Say for each row whether it is positive. Every other class counts as negative."""
    labels, positive = list(y_true), 1 if pos_label is None else pos_label
    check_classes(y_true, labels, pos_label)
    return [label == positive for label in labels]


def plain_scores(scores: Iterable[Any]) -> list[float]:
    """Return the scores as a list of plain numbers, even from a NumPy array."""
    return list(scores.tolist() if hasattr(scores, "tolist") else scores)


def threshold_counts(y_true: Iterable[Any], scores: Iterable[Any], pos_label: Any = None) -> Curve:
    """Return the distinct scores, falling, and the TP and FP with each as the threshold.

    >>> threshold_counts([1, 1, 0, 0], [0.9, 0.4, 0.4, 0.1])
    ([0.9, 0.4, 0.1], [1, 2, 2], [0, 1, 2])
    """
    marks, numbers = mark_positives(y_true, pos_label), plain_scores(scores)
    check_scores(scores, numbers, len(marks))
    positives = sorted(score for score, positive in zip(numbers, marks, strict=True) if positive)
    negatives = sorted(score for score, positive in zip(numbers, marks) if not positive)
    thresholds = sorted(set(numbers), reverse=True)
    # In a sorted list, bisect_left counts the scores below a threshold. The rest reach it.
    tps: list[float] = [len(positives) - bisect_left(positives, t) for t in thresholds]
    fps: list[float] = [len(negatives) - bisect_left(negatives, t) for t in thresholds]
    return thresholds, tps, fps


def roc_curve(y_true: Iterable[Any], y_score: Iterable[Any], pos_label: Any = None) -> Curve:
    """Return the false positive rates, the true positive rates and their thresholds.

        FPR = FP / negatives,  TPR = TP / positives

    >>> roc_curve([1, 1, 0, 0], [0.9, 0.4, 0.4, 0.1])
    ([0.0, 0.0, 0.5, 1.0], [0.0, 0.5, 1.0, 1.0], [inf, 0.9, 0.4, 0.1])
    """
    thresholds, tps, fps = threshold_counts(y_true, y_score, pos_label)
    # The lowest threshold calls every row positive, so its counts are the totals.
    # An infinite one calls none positive, which starts the curve at (0, 0).
    fpr = [fp / fps[-1] for fp in [0, *fps]]
    tpr = [tp / tps[-1] for tp in [0, *tps]]
    return fpr, tpr, [inf, *thresholds]


def auc(x: Iterable[Any], y: Iterable[Any]) -> float:
    """Return the area under the straight lines that join the points (x, y).

        area = sum(width * (left height + right height) / 2)

    >>> auc([0, 0.5, 1], [0, 1, 1])  # a triangle of 1/4 and a rectangle of 1/2
    0.75
    """
    xs, ys = list(x), list(y)
    check_points(xs, ys)
    return fsum(abs(xs[i] - xs[i - 1]) * (ys[i - 1] + ys[i]) / 2 for i in range(1, len(xs)))


def roc_auc_score(y_true: Iterable[Any], y_score: Iterable[Any], pos_label: Any = None) -> float:
    """Return the area under the ROC curve.

    It equals the chance that a random positive outscores a random negative, a tie counting half.

    >>> roc_auc_score([1, 1, 0, 0], [0.9, 0.4, 0.4, 0.1])  # 3.5 of the 4 pairs
    0.875
    """
    fpr, tpr, _ = roc_curve(y_true, y_score, pos_label)
    return auc(fpr, tpr)


def precision_recall_curve(
    y_true: Iterable[Any], y_score: Iterable[Any], pos_label: Any = None
) -> Curve:
    """Return the precisions, the recalls and their thresholds, lowest threshold first.

        precision = TP / (TP + FP),  recall = TP / positives

    The last point, precision 1 at recall 0, is a convention and has no threshold.

    >>> precision_recall_curve([1, 0], [0.9, 0.4])
    ([0.5, 1.0, 1.0], [1.0, 1.0, 0.0], [0.4, 0.9])
    """
    thresholds, tps, fps = threshold_counts(y_true, y_score, pos_label)
    precisions = [1.0] + [tp / (tp + fp) for tp, fp in zip(tps, fps)]
    recalls = [0.0] + [tp / tps[-1] for tp in tps]
    return precisions[::-1], recalls[::-1], thresholds[::-1]


def average_precision_score(
    y_true: Iterable[Any], y_score: Iterable[Any], pos_label: Any = None
) -> float:
    """Return the area under the precision-recall curve, drawn as steps.

        AP = sum(recall gained at a threshold * precision at that threshold)

    >>> average_precision_score([1, 0, 0, 1], [0.9, 0.7, 0.4, 0.1])  # 1/2 * 1 + 1/2 * 2/4
    0.75
    """
    precisions, recalls, _ = precision_recall_curve(y_true, y_score, pos_label)
    gained = [recall - stricter for recall, stricter in pairwise(recalls)]
    return fsum(gain * precision for gain, precision in zip(gained, precisions))


# Checks of input. They only raise, so a first reading can stop here.


def check_ordered(values: Any) -> None:
    if isinstance(values, Mapping | set | frozenset) or hasattr(values, "columns"):
        raise TypeError(f"Expected a value for each row, in order, not a {type(values).__name__}.")


def check_classes(y_true: Any, labels: list[Any], pos_label: Any) -> None:
    check_ordered(y_true)
    classes = dict.fromkeys(labels)
    for label in classes:
        if not isinstance(label, str) and str(label) in ("None", "nan", "<NA>"):
            row = next(row for row, other in enumerate(labels) if other is label)
            raise ValueError(f"The label of row {row} is missing. Leave that row out.")
    if len({isinstance(label, str) for label in classes}) > 1:
        raise ValueError(f"The labels mix text and numbers: {list(classes)[:10]}. Use one kind.")
    if len(classes) < 2:
        raise ValueError(f"A curve needs rows of both classes, but found only {list(classes)}.")
    obvious = pos_label is None and set(classes) in ({0, 1}, {-1, 1})
    if pos_label not in classes and not obvious:
        raise ValueError(
            f"pos_label is {pos_label!r}. Say which of {sorted(classes)[:10]} is positive."
        )


def check_scores(scores: Any, numbers: list[Any], n_rows: int) -> None:
    check_ordered(scores)
    if len(numbers) != n_rows:
        raise ValueError(f"There are {n_rows} labels but {len(numbers)} scores. Pass one per row.")
    for row, score in enumerate(numbers):
        if not hasattr(score, "__float__") or not -inf < score < inf:
            raise ValueError(
                f"The score of row {row} is {score!r}. Each row needs one finite number, "
                "as from model.predict_scores(X, pos_label)."
            )


def check_points(xs: list[float], ys: list[float]) -> None:
    if len(xs) != len(ys) or len(xs) < 2:
        raise ValueError(f"An area needs two or more points, but got {len(xs)} x and {len(ys)} y.")
    if not (all(a <= b for a, b in pairwise(xs)) or all(a >= b for a, b in pairwise(xs))):
        raise ValueError("x must only rise or only fall. Sort the points by x.")
