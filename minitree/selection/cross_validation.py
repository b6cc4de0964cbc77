"""Cross-validation: judge a model, or choose its settings, on rows that it did not learn from."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import product
from math import fsum, isclose, sqrt
from typing import Any

from ..helpers.checks import NotFittedError
from ..impurity import variance
from ..inputs.columns import read_labels
from ..settings.scikit import Estimator, for_scikit_learn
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
    sizes = Counter(read_labels(y, len(y)))
    return len(sizes) ** 2 <= len(y) or any(isinstance(label, str) for label in sizes)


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


@dataclass(eq=False)
class GridSearchCV(Estimator):
    """Cross-validate every combination of hyperparameters, and refit the best (first on a tie).

    estimator   the model to tune
    param_grid  a dict from each setting's name to the values to try, or a list of such dicts
    cv, scoring and pos_label are as in cross_val_score.

    >>> from minitree import DecisionTreeClassifier
    >>> search = GridSearchCV(DecisionTreeClassifier(), {"max_depth": [0, 1, 2]}, cv=2)
    >>> search.fit([[1], [2], [8], [9]], [0, 0, 1, 1]).best_params_
    {'max_depth': 1}
    >>> search.cv_results_["mean_test_score"]
    [0.5, 1.0, 1.0]
    """

    estimator: Any
    param_grid: Any
    cv: Any = 5
    scoring: str | Scoring | None = None
    pos_label: Any = None

    def fit(self, X: Any, y: Any, **fit: Any) -> "GridSearchCV":
        X, y = lined_up(X, y)
        folds = as_folds(self.cv, self.estimator, X, y)  # Every setting faces the same folds.
        grid = combinations(self.param_grid)
        models = [clone(self.estimator, **settings) for settings in grid]
        scores = [
            cross_val_score(model, X, y, folds, self.scoring, self.pos_label, **fit)
            for model in models
        ]
        means = [fsum(by_fold) / len(by_fold) for by_fold in scores]
        best = next(i for i, mean in enumerate(means) if isclose(mean, max(means), rel_tol=1e-12))
        models[best].fit(X, y, **fit)
        self.best_estimator_ = models[best]
        self.best_index_, self.best_params_, self.best_score_ = best, grid[best], means[best]
        self.cv_results_: dict[str, list[Any]] = {
            "params": grid,
            "mean_test_score": means,
            "std_test_score": [sqrt(variance(by_fold)) for by_fold in scores],
        }
        return self

    def best(self) -> Any:
        if not hasattr(self, "best_estimator_"):
            raise NotFittedError("This GridSearchCV has no best model yet. Call fit(X, y) first.")
        return self.best_estimator_

    @property
    def _estimator_type(self) -> Any:  # type: ignore[override]
        return estimator_type(self.estimator)

    @property
    def tree_(self) -> Any:
        return self.best().tree_

    @property
    def classes_(self) -> Any:
        return for_scikit_learn(self.best().classes_)

    def predict(self, X: Any) -> Any:
        return for_scikit_learn(self.best().predict(X))

    def predict_proba(self, X: Any) -> Any:
        return for_scikit_learn(self.best().predict_proba(X))

    def score(self, X: Any, y: Any) -> float:
        return as_scoring(self.scoring, self.pos_label)(self.best(), X, y)


def combinations(param_grid: Any) -> list[dict[str, Any]]:
    """List every choice of one value per setting. The last name, in sorted order, varies fastest.

    >>> combinations({"b": [1, 2], "a": [0]})
    [{'a': 0, 'b': 1}, {'a': 0, 'b': 2}]
    """
    result = []
    for grid in [param_grid] if isinstance(param_grid, Mapping) else param_grid:
        names = sorted(grid)
        for name in names:
            if isinstance(grid[name], str) or not isinstance(grid[name], Iterable):
                raise TypeError(f"param_grid[{name!r}] must be a list, like [{grid[name]!r}].")
        result += [dict(zip(names, values)) for values in product(*(grid[n] for n in names))]
    if not result:
        raise ValueError("param_grid has nothing to try. Give each setting at least one value.")
    return result
