"""ROC and F1, worked out line by line."""

from decimal import ROUND_FLOOR, Context
from itertools import accumulate
from typing import Any

from ..curves import threshold_counts
from ..documents.blocks import Block, Line, Table
from ..documents.document import Document, document
from ..documents.formulas import BRACKETS, DIVIDED, OVER, PLUS, TIMES
from ..helpers.checks import require_count
from ..helpers.words import count_text, is_long, number_text
from ..metrics import classes_of, outcomes, paired
from .arithmetic import Working, equation, result_text, sum_working
from .report import summarize

ADDED = "added: width * mean height"


def explain_roc(
    y_true: Any, scores: Any, pos_label: Any = None, *, max_lines: int = 40
) -> Document:
    """Return a line for each threshold, with the strip that it adds to the area under the curve.

    >>> print(explain_roc([1, 1, 0, 0], [0.9, 0.4, 0.4, 0.1]))
    2 rows are positive (1) and 2 negative. Call a row positive if its score >= threshold.
    threshold  TP  FP          TPR          FPR   area  added: width * mean height
    inf         0   0  0/2 = 0.000  0/2 = 0.000  0.000
    0.9         1   0  1/2 = 0.500  0/2 = 0.000  0.000
    0.4         2   1  2/2 = 1.000  1/2 = 0.500  0.375  0.500 * (0.500 + 1.000)/2 = 0.375
    0.1         2   2  2/2 = 1.000  2/2 = 1.000  0.875  0.500 * (1.000 + 1.000)/2 = 0.500
    AUC = 0.875: of the 4 positive-negative pairs, 3.5 are in the right order (a tie is half).
    """
    require_count("max_lines", max_lines, least=2)
    thresholds, tps, fps = threshold_counts(y_true, scores, pos_label)
    thresholds, tps, fps = [float("inf"), *thresholds], [0, *tps], [0, *fps]
    p, n, last = tps[-1], fps[-1], len(thresholds) - 1
    # Each strip in units of pairs: the negatives just passed, times the positives above them.
    strips = [0.0] + [(fps[i] - fps[i - 1]) * (tps[i] + tps[i - 1]) / 2 for i in range(1, last + 1)]
    areas = list(accumulate(strips))
    shown = sorted({round(k * last / (max_lines - 1)) for k in range(max_lines)})
    table: list[list[Line]] = [["threshold", "TP", "FP", "TPR", "FPR", "area", ADDED]]
    for i in shown:
        added: Working = ""
        if i > 0 and fps[i] > fps[i - 1]:
            height = OVER(BRACKETS(PLUS(tps[i - 1] / p, tps[i] / p)), "2")
            added = equation(TIMES((fps[i] - fps[i - 1]) / n, height), strips[i] / (p * n))
        counts = [threshold_text(thresholds, i), str(tps[i]), str(fps[i])]
        rates = [quotient(tps[i], p), quotient(fps[i], n)]
        table.append([*counts, *rates, result_text(areas[i] / (p * n)), added])
    lines: list[Block] = [
        f"{p} rows are positive ({1 if pos_label is None else pos_label}) and {n} negative. "
        "Call a row positive if its score >= threshold.",
        Table(table),
        *not_shown(len(thresholds) - len(shown), "thresholds", "area"),
        f"AUC = {result_text(areas[-1] / (p * n))}: of the {p * n} positive-negative pairs, "
        f"{count_text(areas[-1])} are in the right order (a tie is half).",
    ]
    return document(lines)


def threshold_text(falling: list[float], i: int) -> str:
    """Shorten a long score by rounding it down, but not as far as the next."""
    if is_long(falling[i]):
        for digits in range(4, 17):
            short = float(Context(digits, ROUND_FLOOR).create_decimal(str(falling[i])))
            if i == len(falling) - 1 or short > falling[i + 1]:
                return number_text(short)
    return number_text(falling[i])


def quotient(part: float, whole: float) -> Working:
    return equation(OVER(str(part), str(whole)), part / whole) if whole else "0/0, taken as 0"


def explain_f1(y_true: Any, y_pred: Any, *, max_lines: int = 40) -> Document:
    """Return the four outcomes and three scores of each class, then the three averages of F1.

    >>> print(explain_f1(["x", "x", "y", "y"], ["x", "x", "x", "y"]))
    Each class in turn is the positive one. F1 = 2 TP / (2 TP + FP + FN).
    class  TP  FP  FN  TN    precision       recall  F1
    x       2   1   0   1  2/3 = 0.667  2/2 = 1.000  4/5 = 0.800
    y       1   0   1   2  1/1 = 1.000  1/2 = 0.500  2/3 = 0.667
    macro    = (0.800 + 0.6667) / 2 = 0.733
    weighted = (2 * 0.800 + 2 * 0.6667) / 4 = 0.733
    micro    = 2 * 3 / (2 * 3 + 1 + 1) = 0.750, from the summed counts; it is the accuracy
    """
    require_count("max_lines", max_lines, least=1)
    actual, predicted = paired(y_true, y_pred)
    labels = classes_of(actual, predicted)
    classes = outcomes(actual, predicted, labels)
    summary = summarize(classes, zero_division=0)
    table: list[list[Line]] = [["class", "TP", "FP", "FN", "TN", "precision", "recall", "F1"]]
    for label, (tp, fp, fn) in list(zip(labels, classes))[:max_lines]:
        scores = [quotient(tp, tp + fp), quotient(tp, tp + fn), quotient(2 * tp, 2 * tp + fp + fn)]
        table.append([*map(str, [label, tp, fp, fn, len(actual) - tp - fp - fn]), *scores])
    f1s, supports = [s.f1 for s in summary.per_class], [s.support for s in summary.per_class]
    weighted = [TIMES(str(support), f1) for support, f1 in zip(supports, f1s)]
    tp, fp, fn = map(sum, zip(*classes))
    twice = TIMES("2", str(tp))
    micro = equation(
        DIVIDED(twice, BRACKETS(PLUS(PLUS(twice, str(fp)), str(fn)))), summary.micro.f1
    )
    lines: list[Block] = [
        "Each class in turn is the positive one. F1 = 2 TP / (2 TP + FP + FN).",
        Table(table),
        *not_shown(len(labels) - max_lines, "classes", "averages"),
        ["macro    = ", sum_working(f1s, summary.macro.f1, divisor=len(f1s))],
        ["weighted = ", sum_working(weighted, summary.weighted.f1, divisor=len(actual))],
        ["micro    = ", micro, ", from the summed counts; it is the accuracy"],
    ]
    return document(lines)


def not_shown(count: int, things: str, total: str) -> list[str]:
    """Return a line about what a long table left out, or no line if it is whole."""
    return [f"Not shown, but in the {total}: {count} {things} (max_lines)."] if count > 0 else []
