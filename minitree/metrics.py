"""Accuracy, precision, recall and F1: how good are these predicted classes?

Pick one class as the positive one. A true positive (TP) is a row of that class that was predicted
as it. A false positive (FP) is another row predicted as it. A false negative (FN) is a row of that
class that was missed. Precision, recall and F1 come first, as formulas of those three counts. The
functions after them count TP, FP and FN from labels, and average over classes.

`zero_division` says what 0/0 counts as: 0, 1, or "warn" for 0 with a warning.
This file imports nothing from minitree, so it can be copied whole.
"""

import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any

Values = Iterable[Any]
Outcomes = tuple[float, float, float]  # one class's TP, FP and FN
Score = Callable[[float, float, float], float]  # a function of those three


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
    actual = y_true.tolist() if hasattr(y_true, "tolist") else list(y_true)
    predicted = y_pred.tolist() if hasattr(y_pred, "tolist") else list(y_pred)
    check_lengths(actual, predicted)
    return actual, predicted


def classes_of(actual: list[Any], predicted: list[Any], wanted: Values | None = None) -> list[Any]:
    """Return the wanted classes or, by default, all that occur, sorted."""
    check_labels(actual, predicted)
    found = sorted({*actual, *predicted})
    classes = found if wanted is None else list(wanted)
    check_wanted(classes, found)
    return classes


def accuracy_score(y_true: Values, y_pred: Values) -> float:
    """Return the share of predictions that are right.

    >>> accuracy_score(["a", "a", "b", "b"], ["a", "a", "b", "a"])
    0.75
    """
    actual, predicted = paired(y_true, y_pred)
    check_labels(actual, predicted)
    right = sum(truth == guess for truth, guess in zip(actual, predicted, strict=True))
    return float(right / len(actual))


def confusion_matrix(
    y_true: Values, y_pred: Values, *, labels: Values | None = None
) -> list[list[int]]:
    """Count the rows of each actual class (down) given each predicted class (across).

    >>> confusion_matrix([0, 0, 1, 1, 1], [0, 1, 1, 1, 1])  # [[TN, FP], [FN, TP]]
    [[1, 1], [0, 3]]
    """
    actual, predicted = paired(y_true, y_pred)
    classes = classes_of(actual, predicted, labels)
    pairs = Counter(zip(actual, predicted, strict=True))
    return [[pairs[truth, guess] for guess in classes] for truth in classes]


def outcomes(actual: list[Any], predicted: list[Any], labels: Values) -> list[Outcomes]:
    """Take each label in turn as the positive class, and count its TP, FP and FN.

    >>> outcomes(["x", "x", "y"], ["x", "y", "y"], ["x", "y"])
    [(1, 0, 1), (1, 1, 0)]
    """
    tp = Counter(truth for truth, guess in zip(actual, predicted, strict=True) if truth == guess)
    n_predicted, n_actual = Counter(predicted), Counter(actual)
    return [(tp[k], n_predicted[k] - tp[k], n_actual[k] - tp[k]) for k in labels]


# From one class to many


def averaged(score: Score, classes: list[Outcomes], average: str) -> float:
    """Turn score(tp, fp, fn) for several classes into one number.

    micro     add up TP, FP and FN over the classes first, then score once
    macro     the plain mean, so every class counts the same
    weighted  the mean weighted by support, a class's number of true rows
    """
    check_average(average)
    if average == "micro":
        tps, fps, fns = zip(*classes)
        return score(sum(tps), sum(fps), sum(fns))
    scores = [score(tp, fp, fn) for tp, fp, fn in classes]
    supports = [tp + fn for tp, _, fn in classes]
    weights = {"macro": [1.0] * len(classes), "weighted": supports}[average]
    if sum(weights) == 0:  # None of the classes asked for has a true row.
        return 0.0
    return sum(weight * value for weight, value in zip(weights, scores)) / sum(weights)


def positive_class(labels: list[Any], pos_label: Any) -> Any:
    """Return the class that a two-class score is about."""
    check_positive(labels, pos_label)
    positive = 1 if pos_label is None else pos_label
    if len({*labels, positive}) > 2:
        raise ValueError(f"Say which of {labels} is positive with pos_label, or pass an average.")
    return positive


def score_labels(
    score: Score, y_true: Values, y_pred: Values, labels: Any, pos_label: Any, average: str | None
) -> Any:
    """Score the positive class (if average is "binary"), each class (if None), or their average."""
    actual, predicted = paired(y_true, y_pred)
    if average == "binary":
        positive = positive_class(classes_of(actual, predicted), pos_label)
        [(tp, fp, fn)] = outcomes(actual, predicted, [positive])
        return score(tp, fp, fn)
    check_no_positive(pos_label)
    classes = outcomes(actual, predicted, classes_of(actual, predicted, labels))
    if average is None:
        return [score(tp, fp, fn) for tp, fp, fn in classes]
    return averaged(score, classes, average)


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
    check_booleans([*set(actual), *set(predicted)])


def check_booleans(labels: list[Any]) -> None:
    """In Python True equals 1 and False equals 0, but neither equals -1 or 2."""
    others = sorted({label for label in labels if label not in (0, 1)})
    if others and any(type(label).__name__ in ("bool", "bool_") for label in labels):
        raise ValueError(
            f"True and False stand beside the label {others[0]!r}. Turn them into labels first, "
            f"as in [1 if is_positive else {others[0]!r} for is_positive in booleans]."
        )


def is_label(value: Any) -> bool:
    """Can this name a class? None, NaN and 0.7 cannot."""
    return isinstance(value, str) or (hasattr(value, "__float__") and float(value).is_integer())


def check_no_positive(pos_label: Any) -> None:
    if pos_label is not None:
        warnings.warn("An average ignores pos_label. Try labels=[...].", stacklevel=4)


def check_wanted(labels: list[Any], found: list[Any]) -> None:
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
