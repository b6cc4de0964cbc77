"""Cross-validation: judge a model, or choose its settings, on rows that it did not learn from."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from math import fsum, isclose, sqrt
from typing import Any

from ..curves import average_precision_score, roc_auc_score
from ..estimators import Classifier
from ..impurity import variance
from ..metrics import (
    accuracy_score,
    f1_score,
    mean_squared_error,
    precision_score,
    r2_score,
    recall_score,
    root_mean_squared_error,
)
from ..support.checks import require_choice
from ..tree import Tree
from .splits import Fold, KFold, StratifiedKFold, lined_up, take

Scoring = Callable[[Any, Any, Any], float]  # scoring(model, X, y), where higher is better


def of_predictions(metric: Callable[..., float], sign: int = 1, **options: Any) -> Scoring:
    return lambda model, X, y: sign * metric(y, model.predict(X), **options)


def of_ranking(metric: Callable[..., float], takes_any_labels: bool) -> Scoring:
    """Score the probability of the second class. ROC AUC is the same for either class."""

    def scoring(model: Any, X: Any, y: Any) -> float:
        if len(getattr(model, "classes_", ())) != 2:
            raise ValueError("This scoring needs two classes. Pass a function (model, X, y).")
        positive = model.classes_[1]
        return metric(y, model.predict_scores(X, positive), positive if takes_any_labels else None)

    return scoring


SCORINGS: dict[str, Scoring] = {
    "accuracy": of_predictions(accuracy_score),
    "roc_auc": of_ranking(roc_auc_score, takes_any_labels=True),
    "average_precision": of_ranking(average_precision_score, takes_any_labels=False),
    "r2": of_predictions(r2_score),
    "neg_mean_squared_error": of_predictions(mean_squared_error, sign=-1),
    "neg_root_mean_squared_error": of_predictions(root_mean_squared_error, sign=-1),
}
for name, metric in ("precision", precision_score), ("recall", recall_score), ("f1", f1_score):
    SCORINGS[name] = of_predictions(metric)
    for average in "macro", "micro", "weighted":
        SCORINGS[f"{name}_{average}"] = of_predictions(metric, average=average)


def as_scoring(scoring: str | Scoring | None) -> Scoring:
    if scoring is None:
        return lambda model, X, y: float(model.score(X, y))
    if callable(scoring):
        return scoring
    require_choice("scoring", scoring, SCORINGS)
    return SCORINGS[scoring]


def as_folds(cv: Any, model: Any, X: Any, y: Any) -> list[Fold]:
    """A number means unshuffled folds, stratified for a classifier."""
    if not hasattr(cv, "n_splits") and not isinstance(cv, list | Iterator):
        cv = StratifiedKFold(cv) if isinstance(model, Classifier) else KFold(cv)
    folds = cv.split(X, y) if hasattr(cv, "split") else cv
    return [(list(train), list(held_out)) for train, held_out in folds]


def clone(model: Any, **settings: Any) -> Any:
    """Return an unfitted copy of a model, with some settings changed."""
    return type(model)(**model.get_params()).set_params(**settings)


def cross_val_score(
    estimator: Any, X: Any, y: Any, cv: Any = 5, scoring: str | Scoring | None = None, **fit: Any
) -> list[float]:
    """Fit a copy of the model without each fold, and return its score on that fold.

    `cv` is a number of folds or a KFold. `scoring` is a name in SCORINGS or a function
    (model, X, y); the default is model.score. Other keywords, like `categorical`, go to fit.

    >>> from minitree import DecisionTreeClassifier
    >>> cross_val_score(DecisionTreeClassifier(), [[1], [2], [8], [9]], [0, 0, 1, 1], cv=2)
    [1.0, 1.0]
    """
    X, y = lined_up(X, y)
    score = as_scoring(scoring)
    scores = []
    for train, held_out in as_folds(cv, estimator, X, y):
        model = clone(estimator).fit(take(X, train), take(y, train), **fit)
        scores.append(score(model, take(X, held_out), take(y, held_out)))
    return scores


@dataclass(eq=False)
class GridSearchCV:
    """Cross-validate every combination of settings, then refit the best: the first, on a tie.

    >>> from minitree import DecisionTreeClassifier
    >>> search = GridSearchCV(DecisionTreeClassifier(), {"max_depth": [0, 1, 2]}, cv=2)
    >>> search.fit([[1], [2], [8], [9]], [0, 0, 1, 1]).best_params_
    {'max_depth': 1}
    >>> search.cv_results_["mean_test_score"]
    [0.5, 1.0, 1.0]
    """

    estimator: Any
    param_grid: Any  # a dict of lists, or a list of such dicts
    cv: Any = 5
    scoring: str | Scoring | None = None

    def fit(self, X: Any, y: Any, **fit: Any) -> "GridSearchCV":
        X, y = lined_up(X, y)
        folds = as_folds(self.cv, self.estimator, X, y)  # Every setting faces the same folds.
        grid = combinations(self.param_grid)
        models = [clone(self.estimator, **settings) for settings in grid]
        scores = [cross_val_score(model, X, y, folds, self.scoring, **fit) for model in models]
        means = [fsum(by_fold) / len(by_fold) for by_fold in scores]
        best = next(i for i, mean in enumerate(means) if isclose(mean, max(means), rel_tol=1e-12))
        self.best_estimator_ = models[best].fit(X, y, **fit)
        self.best_index_, self.best_params_, self.best_score_ = best, grid[best], means[best]
        self.cv_results_: dict[str, list[Any]] = {
            "params": grid,
            "mean_test_score": means,
            "std_test_score": [sqrt(variance(by_fold)) for by_fold in scores],
        }
        return self

    def best(self) -> Any:
        if not hasattr(self, "best_estimator_"):
            raise ValueError("This GridSearchCV has no best model yet. Call fit(X, y) first.")
        return self.best_estimator_

    @property
    def tree_(self) -> Tree:
        tree: Tree = self.best().tree_
        return tree

    def predict(self, X: Any) -> Any:
        return self.best().predict(X)

    def predict_proba(self, X: Any) -> Any:
        return self.best().predict_proba(X)

    def score(self, X: Any, y: Any) -> float:
        return as_scoring(self.scoring)(self.best(), X, y)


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
