"""Accuracy, precision, recall, F1 and regression error: how good are these predictions?

Precision, recall and F1 come first as plain formulas of TP, FP and FN. The functions after
them count those outcomes from labels and average over classes. Regression scores come last.
`zero_division` says what 0/0 counts as: 0, 1, or "warn" for 0 with a warning.
This file imports nothing from minitree, so it can be copied whole.
"""

import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import fsum, isfinite, sqrt
from typing import Any, NamedTuple

Values = Iterable[Any]
Outcomes = tuple[float, float, float]  # one class's TP, FP and FN


def precision(tp: float, fp: float, *, zero_division: float | str = "warn") -> float:
    """Of the rows called positive, what share really are?

        precision = TP / (TP + FP)

    >>> precision(tp=3, fp=1)
    0.75
    """
    return ratio(tp, tp + fp, zero_division, "Precision is 0/0: a class is never predicted.")


def recall(tp: float, fn: float, *, zero_division: float | str = "warn") -> float:
    """Of the rows that really are positive, what share were found?

        recall = TP / (TP + FN)

    >>> recall(tp=3, fn=3)
    0.5
    """
    return ratio(tp, tp + fn, zero_division, "Recall is 0/0: a class has no true rows.")


def f1(tp: float, fp: float, fn: float, *, zero_division: float | str = "warn") -> float:
    """Return the harmonic mean of precision and recall, which is high only if both are.

        F1 = 2PR / (P + R) = 2 TP / (2 TP + FP + FN)

    >>> f1(tp=3, fp=1, fn=3)  # 6 / 10
    0.6
    """
    return ratio(2 * tp, 2 * tp + fp + fn, zero_division, "F1 is 0/0: a class never occurs.")


def ratio(part: float, whole: float, zero_division: float | str, problem: str) -> float:
    """Divide. 0/0 counts as 1 if zero_division is 1, and otherwise as 0."""
    check_division(part, whole, zero_division, problem)
    return part / whole if whole > 0 else float(zero_division == 1)


# From labels to counts


def paired(y_true: Values, y_pred: Values) -> tuple[list[Any], list[Any]]:
    """Return both as plain lists. NumPy's and pandas' `tolist` also gives plain values."""
    check_columns(y_true, y_pred)
    actual, predicted = (y.tolist() if hasattr(y, "tolist") else list(y) for y in (y_true, y_pred))
    check_lengths(actual, predicted)
    return actual, predicted


def count_pairs(y_true: Values, y_pred: Values) -> Counter[tuple[Any, Any]]:
    """Count how often each (actual, predicted) pair of labels occurs."""
    actual, predicted = paired(y_true, y_pred)
    check_labels(actual, predicted)
    return Counter(zip(actual, predicted, strict=True))


def labels_in(pairs: Iterable[tuple[Any, Any]], wanted: Values | None = None) -> list[Any]:
    """Return the wanted labels or, by default, all that occur, sorted."""
    found = sorted({label for pair in pairs for label in pair})
    labels = found if wanted is None else list(wanted)
    check_wanted(labels, found)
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


def outcomes(actual: list[Any], predicted: list[Any], labels: Values) -> list[Outcomes]:
    """Take each label in turn as the positive class, and count its TP, FP and FN.

    >>> outcomes(["x", "x", "y"], ["x", "y", "y"], ["x", "y"])
    [(1, 0, 1), (1, 1, 0)]
    """
    tp = Counter(truth for truth, guess in zip(actual, predicted, strict=True) if truth == guess)
    n_predicted, n_actual = Counter(predicted), Counter(actual)
    return [(tp[k], n_predicted[k] - tp[k], n_actual[k] - tp[k]) for k in labels]


# From one class to many


def averaged(score: Callable[..., float], classes: list[Outcomes], average: str) -> float:
    """Turn score(tp, fp, fn) for several classes into one number.

    micro     add up TP, FP and FN over the classes first, then score once
    macro     the plain mean, so every class counts the same
    weighted  the mean weighted by support, a class's number of true rows
    """
    check_average(average)
    if average == "micro":
        return score(*(sum(column) for column in zip(*classes)))
    weights = [{"macro": 1, "weighted": tp + fn}[average] for tp, _, fn in classes]
    return sum(weight * score(*c) for weight, c in zip(weights, classes)) / (sum(weights) or 1)


def positive_class(labels: list[Any], pos_label: Any) -> Any:
    """Return the class that a two-class score is about."""
    check_positive(labels, pos_label)
    positive = 1 if pos_label is None else pos_label
    if len({*labels, positive}) > 2:
        raise ValueError(f"Say which of {labels} is positive with pos_label, or pass an average.")
    return positive


def score_labels(
    score: Callable[..., float], y_true: Values, y_pred: Values, labels: Any, pos: Any, average: Any
) -> Any:
    """Apply score(tp, fp, fn) to the positive class ("binary"), to each (None), or on average."""
    check_columns(y_true, y_pred)
    actual, predicted = list(y_true), list(y_pred)
    check_labels(actual, predicted)
    found = sorted({*actual, *predicted})
    if average == "binary":
        return score(*outcomes(actual, predicted, [positive_class(found, pos)])[0])
    check_wanted(labels, found, ignored=pos)
    classes = outcomes(actual, predicted, found if labels is None else labels)
    return [score(*c) for c in classes] if average is None else averaged(score, classes, average)


def precision_score(
    y_true: Values,
    y_pred: Values,
    *,
    labels: Values | None = None,
    pos_label: Any = None,
    average: str | None = "binary",
    zero_division: float | str = "warn",
) -> Any:
    """Return TP / (TP + FP), counted from labels. The options are those of f1_score.

    >>> precision_score([1, 1, 0, 0], [1, 1, 1, 1])  # 2 / (2 + 2)
    0.5
    """

    def score(tp: float, fp: float, fn: float) -> float:
        return precision(tp, fp, zero_division=zero_division)

    return score_labels(score, y_true, y_pred, labels, pos_label, average)


def recall_score(
    y_true: Values,
    y_pred: Values,
    *,
    labels: Values | None = None,
    pos_label: Any = None,
    average: str | None = "binary",
    zero_division: float | str = "warn",
) -> Any:
    """Return TP / (TP + FN), counted from labels. The options are those of f1_score.

    >>> recall_score(["ill", "ill", "well"], ["ill", "well", "well"], pos_label="ill")
    0.5
    """

    def score(tp: float, fp: float, fn: float) -> float:
        return recall(tp, fn, zero_division=zero_division)

    return score_labels(score, y_true, y_pred, labels, pos_label, average)


def f1_score(
    y_true: Values,
    y_pred: Values,
    *,
    labels: Values | None = None,
    pos_label: Any = None,
    average: str | None = "binary",
    zero_division: float | str = "warn",
) -> Any:
    """Return 2 TP / (2 TP + FP + FN), counted from labels.

    "binary" scores `pos_label`, which may be left out for 0/1, -1/1 and booleans. None gives
    a list, one score for each of `labels`; "macro" and "weighted" average that list, and
    "micro" pools the counts of all the classes first.

    >>> f1_score([0, 0, 0, 1], [0, 1, 1, 1], average=None)  # 2 / (2 + 0 + 2), 2 / (2 + 2 + 0)
    [0.5, 0.5]
    >>> f1_score(["x", "x", "y", "y"], ["x", "x", "y", "z"], average="micro")  # 6 / (6 + 1 + 1)
    0.75
    """

    def score(tp: float, fp: float, fn: float) -> float:
        return f1(tp, fp, fn, zero_division=zero_division)

    return score_labels(score, y_true, y_pred, labels, pos_label, average)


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


class Text(str):
    """A string that a notebook or the Python prompt shows just as it prints."""

    def __repr__(self) -> str:
        return str(self)


def summarize(classes: list[Outcomes], zero_division: float | str = "warn") -> Summary:
    """Work out precision, recall and F1 for every class and every average."""
    zero = zero_division

    def scores(group: list[Outcomes], average: str) -> Scores:
        return Scores(
            averaged(lambda tp, fp, fn: precision(tp, fp, zero_division=zero), group, average),
            averaged(lambda tp, fp, fn: recall(tp, fn, zero_division=zero), group, average),
            averaged(lambda tp, fp, fn: f1(tp, fp, fn, zero_division=zero), group, average),
            sum(tp + fn for tp, _, fn in group),
        )

    per_class = [scores([c], "macro") for c in classes]  # the mean of one class is its own score
    return Summary(per_class, *(scores(classes, name) for name in ("micro", "macro", "weighted")))


def scores_from_matrix(
    matrix: Sequence[Sequence[float]], *, rows: str, zero_division: float | str = "warn"
) -> Summary:
    """Score a confusion matrix from a book. Books differ, so say what its `rows` are.

    Each of the micro scores equals the accuracy.

    >>> scores_from_matrix([[3, 1], [3, 5]], rows="predicted").per_class[0]  # 3/4, 3/6, 6/10
    Scores(precision=0.75, recall=0.5, f1=0.6, support=6)
    """
    check_matrix(matrix, rows)
    across, down = [sum(row) for row in matrix], [sum(column) for column in zip(*matrix)]
    n_actual, n_predicted = {"actual": (across, down), "predicted": (down, across)}[rows]
    diagonal = [row[k] for k, row in enumerate(matrix)]
    classes = [(tp, n_predicted[k] - tp, n_actual[k] - tp) for k, tp in enumerate(diagonal)]
    return summarize(classes, zero_division)


def classification_report(
    y_true: Values,
    y_pred: Values,
    *,
    labels: Values | None = None,
    target_names: Values | None = None,
    digits: int = 2,
    output_dict: bool = False,
    zero_division: float | str = "warn",
) -> Any:
    """Tabulate the scores of each class and their averages, as text or as a dict of dicts.

    >>> classification_report(["x", "x", "y", "y"], ["x", "x", "x", "y"])
                  precision    recall  f1-score   support
    <BLANKLINE>
               x       0.67      1.00      0.80         2
               y       1.00      0.50      0.67         2
    <BLANKLINE>
        accuracy                           0.75         4
       macro avg       0.83      0.75      0.73         4
    weighted avg       0.83      0.75      0.73         4
    """
    actual, predicted = paired(y_true, y_pred)
    check_labels(actual, predicted)
    found = sorted({*actual, *predicted})
    classes = found if labels is None else list(labels)
    check_wanted(classes, found)
    names = [str(name) for name in (classes if target_names is None else target_names)]
    check_names(names, classes)
    summary = summarize(outcomes(actual, predicted, classes), zero_division)
    # Over all the classes, every micro score is the accuracy.
    micro = "accuracy" if set(found) <= set(classes) else "micro avg"
    top = list(zip(names, summary.per_class, strict=True))
    bottom = list(zip([micro, "macro avg", "weighted avg"], summary[1:]))
    if output_dict:
        report = {name: dict(zip(HEADINGS, scores)) for name, scores in top + bottom}
        return {**report, "accuracy": summary.micro.f1} if micro == "accuracy" else report
    return report_text(top, bottom, digits)


HEADINGS = ["precision", "recall", "f1-score", "support"]


def report_text(top: list[Any], bottom: list[Any], digits: int) -> Text:
    """Lay out two blocks of (name, scores) as scikit-learn does."""
    width = max(len(name) for name, _ in top + bottom)

    def line(name: str, cells: list[str]) -> str:
        return f"{name:>{width}} " + "".join(f"{cell:>10}" for cell in cells)

    lines = [line("", HEADINGS)]
    for block in top, bottom:
        lines.append("")
        for name, scores in block:
            cells = [f"{score:.{digits}f}" for score in scores[:3]] + [str(scores[3])]
            if block is bottom and name == "accuracy":
                cells[:2] = "", ""
            lines.append(line(name, cells))
    return Text("\n".join(lines))


# Regression


def residuals(y_true: Values, y_pred: Values) -> list[float]:
    """Return actual - predicted for each row."""
    actual, predicted = paired(y_true, y_pred)
    check_numbers(actual, predicted)
    return [float(truth) - float(guess) for truth, guess in zip(actual, predicted, strict=True)]


def mean_absolute_error(y_true: Values, y_pred: Values) -> float:
    """Return the mean size of the misses. One large miss sways it less than it sways the MSE.

        MAE = sum(|actual - predicted|) / n

    >>> mean_absolute_error([10, 20], [11, 13])  # (1 + 7) / 2
    4.0
    """
    misses = residuals(y_true, y_pred)
    return fsum(abs(miss) for miss in misses) / len(misses)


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
    if len(actual) < 2:
        raise ValueError("R^2 is undefined for one row. Use mean_squared_error, or fewer folds.")
    misses, spread = residuals(actual, predicted), float(max(actual) - min(actual))
    if spread == 0:  # 0/0, settled as scikit-learn settles it
        return 0.0 if any(misses) else 1.0
    # In units of the spread, the squares are neither too small nor too large for a float.
    scaled = [float(y - actual[0]) / spread for y in actual]
    mean = fsum(scaled) / len(scaled)
    return 1 - fsum((miss / spread) ** 2 for miss in misses) / fsum((y - mean) ** 2 for y in scaled)


# Checks of input. They only raise or warn, so a first reading can stop here.


def check_division(part: float, whole: float, zero_division: float | str, problem: str) -> None:
    if not 0 <= part <= whole:
        raise ValueError("TP, FP and FN are numbers of rows, so none can be negative.")
    if zero_division not in ("warn", 0, 1):
        raise ValueError(f"zero_division must be 'warn', 0 or 1, not {zero_division!r}.")
    if whole <= 0 and zero_division == "warn":
        warnings.warn(f"{problem} It counts as 0; pass zero_division to choose.", stacklevel=4)


def check_columns(*columns: Any) -> None:
    for y in columns:
        if hasattr(y, "columns"):
            raise TypeError("Expected one column of values but got a frame. Pass frame[name].")
        if isinstance(y, Mapping | set | frozenset):
            raise TypeError(f"Expected a value for each row, in order, not a {type(y).__name__}.")


def check_lengths(actual: list[Any], predicted: list[Any]) -> None:
    if len(actual) != len(predicted) or not actual:
        raise ValueError(
            f"y_true has {len(actual)} values and y_pred has {len(predicted)}. "
            "Each needs one value for every row."
        )


def check_labels(actual: list[Any], predicted: list[Any]) -> None:
    check_lengths(actual, predicted)
    for name, labels in ("y_true", actual), ("y_pred", predicted):
        if isinstance(labels[0], list) or getattr(labels[0], "ndim", 0) > 0:
            raise TypeError(f"{name} holds lists, like {labels[0]}. Pass one label for each row.")
        for label in dict.fromkeys(labels):
            if isinstance(label, str) != isinstance(actual[0], str) or not is_label(label):
                row = next(row for row, other in enumerate(labels) if other is label)
                raise ValueError(
                    f"Row {row} of {name} is {label!r}. Labels must be all text or all whole "
                    "numbers, with none missing. To judge scores use roc_auc_score or r2_score."
                )


def is_label(value: Any) -> bool:
    """Can this name a class? None, NaN and 0.7 cannot."""
    return isinstance(value, str) or (hasattr(value, "__float__") and float(value).is_integer())


def check_wanted(wanted: Any, found: list[Any], ignored: Any = None) -> None:
    if ignored is not None:
        warnings.warn("An average ignores pos_label. Try labels=[...].", stacklevel=4)
    labels = list(wanted) if hasattr(wanted, "__len__") else found  # None, or a generator
    if set(labels).isdisjoint(found) or len(set(labels)) < len(labels):
        raise ValueError(f"labels={labels} must name classes such as {found}, each once.")


def check_average(average: str) -> None:
    if average not in ("micro", "macro", "weighted"):
        raise ValueError(f"average must be binary, macro, weighted, micro or None: {average!r}")


def check_positive(labels: list[Any], pos_label: Any) -> None:
    if len(labels) > 2:
        raise ValueError(f"Found {len(labels)} classes. Pass average='macro', 'weighted' or None.")
    if pos_label is None and not (set(labels) <= {0, 1} or set(labels) <= {-1, 1}):
        raise ValueError(f"Say which of {labels} is positive with pos_label.")


def check_matrix(matrix: Sequence[Sequence[float]], rows: str) -> None:
    if rows not in ("actual", "predicted"):
        raise ValueError(f"rows must be 'actual' or 'predicted', not {rows!r}.")
    if len(matrix) == 0 or any(len(line) != len(matrix) or min(line) < 0 for line in matrix):
        raise ValueError("A confusion matrix is a square of counts, one row and column per class.")


def check_names(names: list[str], classes: list[Any]) -> None:
    if len(names) != len(classes):
        raise ValueError(f"target_names has {len(names)} names, but the classes are {classes}.")


def check_numbers(actual: list[Any], predicted: list[Any]) -> None:
    for name, values in ("y_true", actual), ("y_pred", predicted):
        for row, value in enumerate(values):
            if not hasattr(value, "__float__") or not isfinite(value):
                raise ValueError(f"Row {row} of {name} is {value!r}, but must be a number.")
