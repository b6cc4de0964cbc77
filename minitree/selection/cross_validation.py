"""Cross-validation: judge a model on rows that it did not learn from."""

from collections.abc import Iterable
from typing import Any

from ..inputs.columns import read_labels
from .scoring import Scoring, as_scoring
from .splits import Fold, KFold, StratifiedKFold, lined_up, take


def as_folds(cv: Any, model: Any, X: Any, y: Any, seed: int | None = None) -> list[Fold]:
    """A number means that many folds, stratified for a classifier, and shuffled if given a seed."""
    if isinstance(cv, str) or not (hasattr(cv, "split") or isinstance(cv, Iterable)):
        kind = StratifiedKFold if is_classifier(model, y) else KFold
        n_splits: Any = 5 if cv is None else cv
        cv = kind(n_splits, shuffle=seed is not None, random_state=seed)
    folds = cv.split(X, y) if hasattr(cv, "split") else cv
    return [(list(map(int, train)), list(map(int, held_out))) for train, held_out in folds]


def estimator_type(model: Any) -> Any:
    """Return "classifier" or "regressor", if a model of ours or of scikit-learn's says which."""
    if hasattr(model, "_estimator_type") or not hasattr(model, "__sklearn_tags__"):
        return getattr(model, "_estimator_type", None)
    return model.__sklearn_tags__().estimator_type


def is_classifier(model: Any, y: Any) -> bool:
    """A model that does not say is taken for one if its targets are a few values that repeat."""
    if kind := estimator_type(model):
        return bool(kind == "classifier")
    labels = set(read_labels(y, len(y)))
    return len(labels) ** 2 <= len(y) or any(isinstance(label, str) for label in labels)


def clone(model: Any, **settings: Any) -> Any:
    """Return an unfitted copy of a model, with some settings changed."""
    if hasattr(model, "__sklearn_clone__"):  # It knows how to copy the steps of a pipeline.
        copy = model.__sklearn_clone__()
    else:
        copy = type(model)(**model.get_params())
    return copy.set_params(**settings) if settings else copy


def cross_val_score(
    estimator: Any,
    X: Any,
    y: Any,
    cv: Any = 5,
    scoring: str | Scoring | None = None,
    pos_label: Any = None,
    **fit: Any,
) -> list[float]:
    """Fit a copy of the model without each fold, and return its score on that fold.

    `cv` is a number of unshuffled folds, or a splitter such as KFold. `scoring` is a name like
    "f1" or "roc_auc", or a function (model, X, y); the default is model.score. `pos_label` is
    the class that a two-class scoring is about. Other keywords, like `categorical`, go to fit.

    >>> from minitree import DecisionTreeClassifier
    >>> cross_val_score(DecisionTreeClassifier(), [[1], [2], [8], [9]], [0, 0, 1, 1], cv=2)
    [1.0, 1.0]
    """
    X, y = lined_up(X, y)
    score = as_scoring(scoring, pos_label)
    scores = []
    for train, held_out in as_folds(cv, estimator, X, y):
        model = clone(estimator)
        model.fit(take(X, train), take(y, train), **fit)
        scores.append(score(model, take(X, held_out), take(y, held_out)))
    return scores
