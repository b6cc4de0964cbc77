"""Imputing and one-hot encoding, for lessons and models that need them. Our trees do not.

Both learn from the training rows only, so that nothing about the test rows leaks into a model.
"""

from abc import ABC, abstractmethod
from statistics import median, mode
from typing import Any, TypeVar

from ..helpers.checks import NotFittedError
from ..inputs.columns import Columns, DictRows, Schema, distinct_names, each_row, first_known
from ..inputs.table import Names, as_codes, read_features
from ..settings.scikit import Estimator

Self = TypeVar("Self", bound="Transformer")

MAX_CATEGORIES = 1000  # of one column. Each becomes a column, so 10,000 IDs would take gigabytes.


class Transformer(Estimator, ABC):
    """Learns something from one table, and then changes any table of the same columns."""

    @abstractmethod
    def learn(self, columns: Columns, categorical: frozenset[str]) -> None: ...

    @abstractmethod
    def change(self, columns: Columns) -> Columns: ...

    def fit(
        self: Self, X: Any, y: Any = None, *, feature_names: Any = None, categorical: Names = ()
    ) -> Self:
        """Learn from X. A scikit-learn Pipeline passes y too, which is not used."""
        columns, chosen = read_features(X, feature_names, categorical)
        self.learn(columns, chosen)
        self.schema_ = Schema({name: first_known(columns[name]) for name in columns}, chosen)
        return self

    def transform(self, X: Any) -> DictRows:
        if not hasattr(self, "schema_"):
            raise NotFittedError(f"This {type(self).__name__} is not fitted. Call fit(X) first.")
        return list(each_row(self.change(self.schema_.read(X))))

    def fit_transform(self, X: Any, y: Any = None, **options: Any) -> DictRows:
        return self.fit(X, **options).transform(X)


class SimpleImputer(Transformer):
    """Fill missing values with the training median for numbers, and the mode for categories.

    Numbers that were categories stay categories, for `fit` and for OneHotEncoder.

    >>> imputer = SimpleImputer().fit([[1, "red"], [2, "red"], [9, "blue"]])
    >>> imputer.transform([[None, None]])
    [{'x0': 2, 'x1': 'red'}]
    """

    def learn(self, columns: Columns, categorical: frozenset[str]) -> None:
        fills = {}
        for name, values in columns.items():
            known = [value for value in values if value is not None]
            if not known:
                raise ValueError(f"Column {name!r} has no values to learn from. Leave it out.")
            fills[name] = mode(sorted(known)) if name in categorical else median(known)
        self.fills_ = fills

    def change(self, columns: Columns) -> Columns:
        filled = {}
        for name, values in columns.items():
            cells = [self.fills_[name] if value is None else value for value in values]
            filled[name] = as_codes(cells) if name in self.schema_.categorical else cells
        return filled


class OneHotEncoder(Transformer):
    """Keep the numeric columns, then add a 0/1 column for each category, in sorted order.

    A category that training never saw, or a missing one, is 0 in all of them. Numbers are
    encoded only if `categorical` names their column, and a column may have 1,000 categories.

    >>> encoder = OneHotEncoder().fit([{"colour": "red", "kg": 2}, {"colour": "blue", "kg": 3}])
    >>> encoder.transform([{"colour": "red", "kg": 5}])
    [{'kg': 5, 'colour=blue': 0, 'colour=red': 1}]
    """

    def learn(self, columns: Columns, categorical: frozenset[str]) -> None:
        if not categorical:
            raise ValueError(
                "Every column holds numbers, so there is nothing to encode. "
                f"If they are codes, pass categorical={list(columns)[:3]} to fit."
            )
        numeric, pairs = [name for name in columns if name not in categorical], []
        for name in (name for name in columns if name in categorical):
            categories = sorted(set(columns[name]) - {None})
            if len(categories) > MAX_CATEGORIES:
                raise ValueError(
                    f"Column {name!r} has {len(categories):,} categories, and the limit is "
                    f"{MAX_CATEGORIES:,}. If it is an ID, leave it out. A tree takes it unencoded."
                )
            pairs += [(name, category) for category in categories]
        self.names_ = distinct_names(numeric + [f"{name}={category}" for name, category in pairs])
        self.numeric_, self.categories_ = numeric, pairs

    def change(self, columns: Columns) -> Columns:
        flags = [
            [1 if value == category else 0 for value in columns[name]]
            for name, category in self.categories_
        ]
        return dict(zip(self.names_, [columns[name] for name in self.numeric_] + flags))
