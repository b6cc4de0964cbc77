"""How good are these predictions?

Precision, recall and F1 come first as plain formulas of TP, FP and FN. The functions after
them count those outcomes from labels and average over classes. Regression scores come last.
This file imports nothing from minitree, so it can be copied whole.
"""

import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from math import fsum, isfinite, sqrt
from typing import Any, NamedTuple

Values = Iterable[Any]
ZeroDivision = float | str  # what 0/0 counts as: 0, 1, or "warn" for 0 with a warning


def precision(tp: float, fp: float, *, zero_division: ZeroDivision = "warn") -> float:
    """Of the rows called positive, what share really are?

        precision = TP / (TP + FP)

    >>> precision(tp=3, fp=1)
    0.75
    """
    return ratio(tp, tp + fp, zero_division, "Precision is 0/0: a class is never predicted.")


def recall(tp: float, fn: float, *, zero_division: ZeroDivision = "warn") -> float:
    """Of the rows that really are positive, what share were found?

        recall = TP / (TP + FN)

    >>> recall(tp=3, fn=3)
    0.5
    """
    return ratio(tp, tp + fn, zero_division, "Recall is 0/0: a class has no true rows.")


def f1(tp: float, fp: float, fn: float, *, zero_division: ZeroDivision = "warn") -> float:
    """Return the harmonic mean of precision and recall, which is high only if both are.

        F1 = 2PR / (P + R) = 2 TP / (2 TP + FP + FN)

    >>> f1(tp=3, fp=1, fn=3)  # 6 / 10
    0.6
    """
    return ratio(2 * tp, 2 * tp + fp + fn, zero_division, "F1 is 0/0: a class never occurs.")


def ratio(part: float, whole: float, zero_division: ZeroDivision, problem: str) -> float:
    """Divide, with the agreed answer for 0/0."""
    if zero_division not in ("warn", 0, 1):
        raise ValueError(f"zero_division must be 'warn', 0 or 1, not {zero_division!r}.")
    if whole > 0:
        return part / whole
    if zero_division == "warn":
        warnings.warn(f"{problem} It counts as 0; pass zero_division to choose.", stacklevel=3)
    return 1.0 if zero_division == 1 else 0.0


# From labels to counts


def paired(y_true: Values, y_pred: Values) -> tuple[list[Any], list[Any]]:
    """Return both as plain lists, having checked that they line up."""
    if hasattr(y_true, "columns") or hasattr(y_pred, "columns"):
        raise TypeError("Expected one column of values but got a whole frame. Pass frame[name].")
    actual, predicted = (y.tolist() if hasattr(y, "tolist") else list(y) for y in (y_true, y_pred))
    if len(actual) != len(predicted) or not actual:
        raise ValueError(
            f"y_true has {len(actual)} values and y_pred has {len(predicted)}. "
            "Each needs one value for every row."
        )
    return actual, predicted


def count_pairs(y_true: Values, y_pred: Values) -> Counter[tuple[Any, Any]]:
    """Count how often each (actual, predicted) pair of labels occurs."""
    actual, predicted = paired(y_true, y_pred)
    for name, labels in ("y_true", actual), ("y_pred", predicted):
        if isinstance(labels[0], list):
            raise TypeError(f"{name} holds lists, like {labels[0]}. Pass one label for each row.")
        for label in dict.fromkeys(labels):
            if isinstance(label, str) != isinstance(actual[0], str) or not is_label(label):
                row = next(row for row, other in enumerate(labels) if other is label)
                raise ValueError(
                    f"Row {row} of {name} is {label!r}. Labels must be all text or all whole "
                    "numbers, with none missing. To judge scores use roc_auc_score or r2_score."
                )
    return Counter(zip(actual, predicted))


def is_label(value: Any) -> bool:
    """Can this name a class? None, NaN and 0.7 cannot."""
    return isinstance(value, str) or (hasattr(value, "__float__") and float(value).is_integer())


def labels_in(pairs: Iterable[tuple[Any, Any]], wanted: Values | None = None) -> list[Any]:
    """Return the wanted labels or, by default, all that occur, sorted."""
    found = sorted({label for pair in pairs for label in pair})
    labels = found if wanted is None else list(wanted)
    if set(labels).isdisjoint(found) or len(set(labels)) < len(labels):
        raise ValueError(f"labels={labels} must name classes such as {found}, each once.")
    return labels


def accuracy_score(y_true: Values, y_pred: Values) -> float:
    """Return the share of predictions that are right.

    >>> accuracy_score(["a", "a", "b", "b"], ["a", "a", "b", "a"])
    0.75
    """
    pairs = count_pairs(y_true, y_pred)
    right = sum(n for (actual, predicted), n in pairs.items() if actual == predicted)
    return right / pairs.total()


def confusion_matrix(
    y_true: Values, y_pred: Values, *, labels: Values | None = None
) -> list[list[int]]:
    """Count the rows of each actual class (down) given each predicted class (across).

    >>> confusion_matrix([0, 0, 1, 1, 1], [0, 1, 1, 1, 1])  # [[TN, FP], [FN, TP]]
    [[1, 1], [0, 3]]
    """
    pairs = count_pairs(y_true, y_pred)
    classes = labels_in(pairs, labels)
    return [[pairs[actual, predicted] for predicted in classes] for actual in classes]


class Outcomes(NamedTuple):
    """One class against all the rest: true and false positives, false and true negatives."""

    tp: float
    fp: float
    fn: float
    tn: float


def outcomes(pairs: Counter[tuple[Any, Any]], labels: Values) -> list[Outcomes]:
    """Take each label in turn as the positive class, and count its four outcomes."""
    is_really: Counter[Any] = Counter()
    is_called: Counter[Any] = Counter()
    for (actual, predicted), n in pairs.items():
        is_really[actual] += n
        is_called[predicted] += n
    total, result = pairs.total(), []
    for label in labels:
        tp = pairs[label, label]
        fp, fn = is_called[label] - tp, is_really[label] - tp
        result.append(Outcomes(tp, fp, fn, total - tp - fp - fn))
    return result


# From one class to many


def averaged(score: Callable[[Outcomes], float], classes: list[Outcomes], average: str) -> float:
    """Turn the scores of several classes into one number.

    macro     the plain mean, so every class counts the same
    weighted  the mean weighted by support, a class's number of true rows
    micro     add up TP, FP and FN over the classes first, then score once
    """
    if average == "macro":
        return fsum(map(score, classes)) / len(classes)
    if average == "weighted":
        support = [c.tp + c.fn for c in classes]
        return fsum(n * score(c) for n, c in zip(support, classes)) / (sum(support) or 1)
    if average == "micro":
        return score(Outcomes(*map(sum, zip(*classes))))
    raise ValueError(f"average must be 'binary', 'macro', 'weighted', 'micro' or None: {average!r}")


def positive_class(labels: list[Any], pos_label: Any) -> Any:
    """Return the class that a two-class score is about."""
    if len(labels) > 2:
        raise ValueError(f"Found {len(labels)} classes. Pass average='macro', 'weighted' or None.")
    if pos_label is None and (set(labels) <= {0, 1} or set(labels) <= {-1, 1}):
        return 1
    if pos_label is None or (len(labels) == 2 and pos_label not in labels):
        raise ValueError(f"pos_label is {pos_label!r}. Say which of {labels} is positive.")
    return pos_label


def score_labels(
    score: Callable[[Outcomes], float],
    pairs: Counter[tuple[Any, Any]],
    labels: Values | None,
    pos_label: Any,
    average: str | None,
) -> Any:
    """Score the positive class ("binary"), every class (None), or their average."""
    if average == "binary":
        return score(outcomes(pairs, [positive_class(labels_in(pairs), pos_label)])[0])
    if pos_label is not None:
        warnings.warn(f"average={average!r} ignores pos_label. Try labels=[...].", stacklevel=3)
    classes = outcomes(pairs, labels_in(pairs, labels))
    return [score(c) for c in classes] if average is None else averaged(score, classes, average)


def precision_score(
    y_true: Values,
    y_pred: Values,
    *,
    labels: Values | None = None,
    pos_label: Any = None,
    average: str | None = "binary",
    zero_division: ZeroDivision = "warn",
) -> Any:
    """Return TP / (TP + FP), counted from labels. The options are those of f1_score.

    >>> precision_score([1, 1, 0, 0], [1, 1, 1, 1])  # 2 / (2 + 2)
    0.5
    """

    def score(c: Outcomes) -> float:
        return precision(c.tp, c.fp, zero_division=zero_division)

    return score_labels(score, count_pairs(y_true, y_pred), labels, pos_label, average)


def recall_score(
    y_true: Values,
    y_pred: Values,
    *,
    labels: Values | None = None,
    pos_label: Any = None,
    average: str | None = "binary",
    zero_division: ZeroDivision = "warn",
) -> Any:
    """Return TP / (TP + FN), counted from labels. The options are those of f1_score.

    >>> recall_score(["ill", "ill", "well"], ["ill", "well", "well"], pos_label="ill")
    0.5
    """

    def score(c: Outcomes) -> float:
        return recall(c.tp, c.fn, zero_division=zero_division)

    return score_labels(score, count_pairs(y_true, y_pred), labels, pos_label, average)


def f1_score(
    y_true: Values,
    y_pred: Values,
    *,
    labels: Values | None = None,
    pos_label: Any = None,
    average: str | None = "binary",
    zero_division: ZeroDivision = "warn",
) -> Any:
    """Return 2 TP / (2 TP + FP + FN), counted from labels.

    "binary" scores `pos_label`, which may be left out for 0/1, -1/1 and booleans. None gives
    a list, one score for each of `labels`; "macro", "weighted" and "micro" average that list.

    >>> f1_score([0, 0, 0, 1], [0, 1, 1, 1], average=None)  # 2 / (2 + 0 + 2), 2 / (2 + 2 + 0)
    [0.5, 0.5]
    >>> f1_score(["x", "x", "y", "y"], ["x", "x", "y", "z"], average="micro")  # 6 / (6 + 1 + 1)
    0.75
    """

    def score(c: Outcomes) -> float:
        return f1(c.tp, c.fp, c.fn, zero_division=zero_division)

    return score_labels(score, count_pairs(y_true, y_pred), labels, pos_label, average)


# All the scores at once


class Scores(NamedTuple):
    """The three scores of one class or one average, and the number of true rows behind them."""

    precision: float
    recall: float
    f1: float
    support: float


class Summary(NamedTuple):
    """The scores of every class, and their three averages."""

    per_class: list[Scores]
    micro: Scores
    macro: Scores
    weighted: Scores


def summarize(classes: list[Outcomes], zero_division: ZeroDivision = "warn") -> Summary:
    """Work out precision, recall and F1 for every class and every average."""

    def scores(group: list[Outcomes], average: str) -> Scores:
        return Scores(
            averaged(lambda c: precision(c.tp, c.fp, zero_division=zero_division), group, average),
            averaged(lambda c: recall(c.tp, c.fn, zero_division=zero_division), group, average),
            averaged(lambda c: f1(c.tp, c.fp, c.fn, zero_division=zero_division), group, average),
            sum(c.tp + c.fn for c in group),
        )

    per_class = [scores([c], "macro") for c in classes]  # the mean of one class is its own score
    return Summary(per_class, *(scores(classes, name) for name in ("micro", "macro", "weighted")))


def scores_from_matrix(
    matrix: Sequence[Sequence[float]], *, rows: str, zero_division: ZeroDivision = "warn"
) -> Summary:
    """Score a confusion matrix from a book. Books differ, so say what its `rows` are.

    Each of the micro scores equals the accuracy.

    >>> scores_from_matrix([[3, 1], [3, 5]], rows="predicted").per_class[0]  # 3/4, 3/6, 6/10
    Scores(precision=0.75, recall=0.5, f1=0.6, support=6)
    """
    if rows not in ("actual", "predicted"):
        raise ValueError(f"rows must be 'actual' or 'predicted', not {rows!r}.")
    if len(matrix) == 0 or any(len(line) != len(matrix) or min(line) < 0 for line in matrix):
        raise ValueError("A confusion matrix is a square of counts, one row and column per class.")
    pairs: Any = Counter()
    for i, line in enumerate(matrix):
        for j, count in enumerate(line):
            pairs[(i, j) if rows == "actual" else (j, i)] = count
    return summarize(outcomes(pairs, range(len(matrix))), zero_division)


def classification_report(
    y_true: Values,
    y_pred: Values,
    *,
    labels: Values | None = None,
    target_names: Values | None = None,
    digits: int = 2,
    output_dict: bool = False,
    zero_division: ZeroDivision = "warn",
) -> Any:
    """Table the scores of each class and their averages, as text or as a dict of dicts.

    >>> print(classification_report(["x", "x", "y", "y"], ["x", "x", "x", "y"]))
                  precision    recall  f1-score   support
    <BLANKLINE>
               x       0.67      1.00      0.80         2
               y       1.00      0.50      0.67         2
    <BLANKLINE>
        accuracy                           0.75         4
       macro avg       0.83      0.75      0.73         4
    weighted avg       0.83      0.75      0.73         4
    """
    pairs = count_pairs(y_true, y_pred)
    classes = labels_in(pairs, labels)
    names = [str(name) for name in (classes if target_names is None else target_names)]
    if len(names) != len(classes):
        raise ValueError(f"target_names has {len(names)} names, but the classes are {classes}.")
    summary = summarize(outcomes(pairs, classes), zero_division)
    # Over all the classes, every micro score is the accuracy.
    micro = "accuracy" if set(labels_in(pairs)) <= set(classes) else "micro avg"
    top = list(zip(names, summary.per_class))
    bottom = list(zip([micro, "macro avg", "weighted avg"], summary[1:]))
    headings = ["precision", "recall", "f1-score", "support"]
    if output_dict:
        report = {name: dict(zip(headings, scores)) for name, scores in top + bottom}
        return {**report, "accuracy": summary.micro.f1} if micro == "accuracy" else report
    width = max(len(name) for name, _ in top + bottom)

    def line(name: str, cells: list[str]) -> str:
        return f"{name:>{width}} " + "".join(f"{cell:>10}" for cell in cells)

    lines = [line("", headings)]
    for block in top, bottom:
        lines.append("")
        for name, scores in block:
            cells = [f"{score:.{digits}f}" for score in scores[:3]] + [str(scores.support)]
            if block is bottom and name == "accuracy":
                cells[:2] = "", ""
            lines.append(line(name, cells))
    return "\n".join(lines)


# Regression


def residuals(y_true: Values, y_pred: Values) -> list[float]:
    """Return actual - predicted for each row."""
    result = []
    for row, (actual, predicted) in enumerate(zip(*paired(y_true, y_pred))):
        try:
            difference = float(actual - predicted)
        except TypeError:
            difference = float("nan")
        if not isfinite(difference):
            raise ValueError(f"Row {row} has {actual!r} and {predicted!r}. Both must be numbers.")
        result.append(difference)
    return result


def mean_squared_error(y_true: Values, y_pred: Values) -> float:
    """Return the mean of the squared misses.

        MSE = sum((actual - predicted) ** 2) / n

    >>> mean_squared_error([10, 20], [11, 13])  # (1 + 49) / 2
    25.0
    """
    misses = residuals(y_true, y_pred)
    return fsum(miss * miss for miss in misses) / len(misses)


def root_mean_squared_error(y_true: Values, y_pred: Values) -> float:
    """Return the size of a typical miss, in the target's own units.

        RMSE = sqrt(MSE)

    >>> root_mean_squared_error([10, 20], [11, 13])
    5.0
    """
    return sqrt(mean_squared_error(y_true, y_pred))


def r2_score(y_true: Values, y_pred: Values) -> float:
    """Return the share of squared error removed, against always guessing the mean.

        R^2 = 1 - MSE(predictions) / MSE(the mean)

    >>> r2_score([0, 4], [1, 3])  # 1 - 1/4
    0.75
    """
    actual, predicted = paired(y_true, y_pred)
    misses, spread = residuals(actual, predicted), max(actual) - min(actual)
    if spread == 0:  # 0/0, settled as scikit-learn settles it
        return 0.0 if any(misses) else 1.0
    # In units of the spread, the squares are neither too small nor too large for a float.
    scaled = [(y - actual[0]) / spread for y in actual]
    mean = fsum(scaled) / len(scaled)
    return 1 - fsum((miss / spread) ** 2 for miss in misses) / fsum((y - mean) ** 2 for y in scaled)
