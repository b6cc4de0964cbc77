"""Precision, recall and F1 all at once, for every class and every average."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..documents.blocks import Table
from ..documents.document import Document, document
from ..inputs.columns import renaming
from ..metrics import (
    Outcomes,
    Values,
    averaged,
    classes_of,
    f1,
    outcomes,
    paired,
    precision,
    recall,
)

HEADINGS = ["precision", "recall", "f1-score", "support"]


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

    def text(self) -> Document:
        """Return them as a table. The classes are numbered from 0, in the matrix's order."""
        classes = [(f"class {k}", scores) for k, scores in enumerate(self.per_class)]
        return report_of(
            classes, list(zip(["micro avg", "macro avg", "weighted avg"], self[1:])), 3
        )

    def __repr__(self) -> str:
        return str(self.text())

    def _repr_html_(self) -> str:
        return self.text()._repr_html_()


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
    classes = classes_of(actual, predicted, labels)
    names = [str(name) for name in renaming("target_names", classes, target_names).values()]
    summary = summarize(outcomes(actual, predicted, classes), zero_division)
    # Over all the classes, every micro score is the accuracy.
    micro = "accuracy" if {*actual, *predicted} <= set(classes) else "micro avg"
    top = list(zip(names, summary.per_class, strict=True))
    bottom = list(zip([micro, "macro avg", "weighted avg"], summary[1:]))
    if output_dict:
        report = {name: dict(zip(HEADINGS, scores)) for name, scores in top + bottom}
        return {**report, "accuracy": summary.micro.f1} if micro == "accuracy" else report
    return report_of(top, bottom, digits)


def report_of(
    top: list[tuple[str, Scores]], bottom: list[tuple[str, Scores]], digits: int
) -> Document:
    """Tabulate the classes and then the averages. The plain text is laid out as scikit-learn's."""
    table = [["", *HEADINGS]]
    for name, scores in top + bottom:
        table.append([name, *(f"{score:.{digits}f}" for score in scores[:3]), str(scores.support)])
    if bottom[0][0] == "accuracy":
        table[-3][1:3] = "", ""
    width = max(len(row[0]) for row in table)
    lines = [f"{name:>{width}} " + "".join(f"{x:>10}" for x in cells) for name, *cells in table]
    return document([Table(table)], text="\n".join([lines[0], "", *lines[1:-3], "", *lines[-3:]]))


# Checks of input. They only raise, so a first reading can stop here.


def check_matrix(matrix: Sequence[Sequence[float]], rows: str) -> None:
    if rows not in ("actual", "predicted"):
        raise ValueError(f"rows must be 'actual' or 'predicted', not {rows!r}.")
    if len(matrix) == 0 or any(len(line) != len(matrix) or min(line) < 0 for line in matrix):
        raise ValueError("A confusion matrix is a square of counts, one row and column per class.")
