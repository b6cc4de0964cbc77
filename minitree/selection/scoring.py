"""The scorings that cross-validation knows by name. Higher is always better."""

from collections.abc import Callable
from functools import partial
from typing import Any

from .. import regression_metrics as errors
from ..curves import average_precision_score, roc_auc_score
from ..helpers.checks import require_choice
from ..inputs.columns import read_labels
from ..metrics import accuracy_score, f1_score, precision_score, recall_score

Scoring = Callable[[Any, Any, Any], float]  # scoring(model, X, y)
Metric = Callable[..., float]


def of_predictions(metric: Metric, model: Any, X: Any, y: Any, **options: Any) -> float:
    return metric(read_labels(y, len(y)), model.predict(X), **options)


def of_errors(metric: Metric, model: Any, X: Any, y: Any) -> float:
    return -of_predictions(metric, model, X, y)


def of_ranking(metric: Metric, model: Any, X: Any, y: Any, pos_label: Any = None) -> float:
    """Score the probability of the positive class."""
    classes = list(getattr(model, "classes_", ()))
    if len(classes) != 2:
        raise ValueError("This scoring needs two classes. Pass a function (model, X, y).")
    if pos_label is None and metric is roc_auc_score:  # which is the same for either class
        pos_label = classes[1]
    k = classes.index(pos_label) if pos_label in classes else 1
    return metric(read_labels(y, len(y)), [p[k] for p in model.predict_proba(X)], pos_label)


OF_ONE_CLASS: dict[str, Metric] = {
    "roc_auc": partial(of_ranking, roc_auc_score),
    "average_precision": partial(of_ranking, average_precision_score),
}
SCORINGS: dict[str, Metric] = {
    "accuracy": partial(of_predictions, accuracy_score),
    "r2": partial(of_predictions, errors.r2_score),
    "neg_mean_absolute_error": partial(of_errors, errors.mean_absolute_error),
    "neg_mean_squared_error": partial(of_errors, errors.mean_squared_error),
    "neg_root_mean_squared_error": partial(of_errors, errors.root_mean_squared_error),
}
for name, metric in ("precision", precision_score), ("recall", recall_score), ("f1", f1_score):
    OF_ONE_CLASS[name] = partial(of_predictions, metric)
    for average in "macro", "micro", "weighted":
        SCORINGS[f"{name}_{average}"] = partial(of_predictions, metric, average=average)


def as_scoring(scoring: str | Scoring | None, pos_label: Any = None) -> Scoring:
    if isinstance(scoring, str) and scoring in OF_ONE_CLASS:
        return partial(OF_ONE_CLASS[scoring], pos_label=pos_label)
    if pos_label is not None:
        raise ValueError(f"pos_label is only for the scorings {list(OF_ONE_CLASS)}.")
    if scoring is None:
        return lambda model, X, y: float(model.score(X, y))
    if callable(scoring):
        return scoring
    require_choice("scoring", scoring, [*SCORINGS, *OF_ONE_CLASS])
    return SCORINGS[scoring]
