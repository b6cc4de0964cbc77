"""Grid search: cross-validate every combination of some hyperparameters.

In CART, max_depth, max_leaf_nodes and ccp_alpha only cut a tree short. So candidates that differ in
nothing else are a family: it grows one tree for each fold, and each member cuts that tree back.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from itertools import product
from math import fsum, isclose, sqrt
from typing import Any

from ..estimators import DecisionTreeClassifier, DecisionTreeRegressor
from ..helpers.checks import NotFittedError
from ..helpers.progress import with_progress
from ..helpers.walking import bottom_up
from ..impurity import variance
from ..settings.rules import check_settings
from ..settings.scikit import Estimator
from ..settings.size import depth_limit
from .cross_validation import as_folds, clone, estimator_type
from .scoring import Scoring, as_scoring
from .splits import lined_up, take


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
        grid = combinations(self.param_grid)
        models = [clone(self.estimator, **settings) for settings in grid]
        scores = self.cross_validated(models, X, y, fit)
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

    def cross_validated(
        self, models: list[Any], X: Any, y: Any, fit: dict[str, Any]
    ) -> list[list[float]]:
        """Return each model's score on each fold. They all face the same folds."""
        score = as_scoring(self.scoring, self.pos_label)
        scores: list[list[float]] = [[] for _ in models]
        jobs = list(product(as_folds(self.cv, self.estimator, X, y), families_of(models)))
        for (train, held_out), family in with_progress(jobs, "Grid search"):
            members = fitted([models[i] for i in family], take(X, train), take(y, train), fit)
            X_held_out, y_held_out, score_of = take(X, held_out), take(y, held_out), {}
            for i, (model, shape) in zip(family, members):
                # A user's own scoring may look at the settings as well as at the tree.
                if shape not in score_of or callable(self.scoring):
                    score_of[shape] = score(model, X_held_out, y_held_out)
                scores[i].append(score_of[shape])
        return scores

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
        return self.best().classes_

    def predict(self, X: Any) -> Any:
        return self.best().predict(X)

    def predict_proba(self, X: Any) -> Any:
        return self.best().predict_proba(X)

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


def families_of(models: list[Any]) -> list[list[int]]:
    """Group the positions of the candidates that can share a tree. Other models stand alone."""
    families = defaultdict(list)
    for i, model in enumerate(models):
        growth: object = i
        if type(model) in (DecisionTreeClassifier, DecisionTreeRegressor):
            check_settings(model.get_params(), model.criteria)
            # A deeper tree makes more random draws, and so differs even in its upper levels.
            is_random = model.ties == "random" or model.max_features is not None
            depth = depth_limit(model.max_depth, model.max_leaf_nodes) if is_random else None
            growth = repr(clone(model, max_depth=depth, max_leaf_nodes=None, ccp_alpha=None))
        families[growth].append(i)
    return list(families.values())


def fitted(family: list[Any], X: Any, y: Any, fit: dict[str, Any]) -> Iterator[tuple[Any, object]]:
    """Yield a fitted copy of each member, and its shape: equal shapes are the very same tree."""
    if len(family) == 1:
        model = clone(family[0])
        model.fit(X, y, **fit)
        yield model, ()
        return
    depths = [depth_limit(member.max_depth, member.max_leaf_nodes) for member in family]
    deepest = None if None in depths else max(depth or 0 for depth in depths)
    grown = clone(family[0], max_depth=deepest, max_leaf_nodes=None, ccp_alpha=None)
    grown.fit(X, y, **fit)
    tops = {depth: grown.tree_.truncated(depth) for depth in set(depths) if depth is not None}
    for member, depth in zip(family, depths):
        model = copy(grown).set_params(**member.get_params())
        model.tree_ = member.cut_back(grown.tree_ if depth is None else tops[depth])
        model.fitted_with_ = member.get_params()
        yield model, tuple(node.is_leaf for node in bottom_up(model.tree_.root))
