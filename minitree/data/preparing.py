"""Filling gaps and one-hot encoding, for lessons and models that need them. Our trees do not.

Both learn from the training rows only, so that nothing about the test rows leaks into a model.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from typing import Any, TypeVar

from ..support.features import Table, read_table
from ..support.table import Columns, as_dicts, distinct_names, read_columns, require_kinds

Self = TypeVar("Self", bound="Transformer")
Rows = list[dict[str, Any]]


class Transformer(ABC):
    """Learns something from one table, and then changes any table of the same columns."""

    @abstractmethod
    def learn(self, table: Table) -> None: ...

    @abstractmethod
    def change(self, columns: Columns) -> Columns: ...

    def fit(
        self: Self, X: Any, *, feature_names: Any = None, categorical: Iterable[str | int] = ()
    ) -> Self:
        table = read_table(X, feature_names, categorical)
        self.learn(table)
        self.examples_ = table.examples()
        return self

    def transform(self, X: Any) -> Rows:
        if not hasattr(self, "examples_"):
            raise ValueError(f"This {type(self).__name__} has learnt nothing. Call fit(X) first.")
        columns = read_columns(X, list(self.examples_))
        require_kinds(columns, self.examples_)
        return as_dicts(self.change(columns))

    def fit_transform(self, X: Any, **options: Any) -> Rows:
        return self.fit(X, **options).transform(X)


class SimpleImputer(Transformer):
    """Fill gaps with the training median for numbers, and the training mode for categories.

    >>> imputer = SimpleImputer().fit([[1, "red"], [2, "red"], [9, "blue"]])
    >>> imputer.transform([[None, None]])
    [{'x0': 2, 'x1': 'red'}]
    """

    def learn(self, table: Table) -> None:
        from statistics import median  # slow to import, and only needed here

        fills = {}
        for name, values in table.columns.items():
            known = [value for value in values if value is not None]
            if not known:
                raise ValueError(f"Column {name!r} has no values to learn from. Leave it out.")
            fills[name] = mode(known) if name in table.categorical else median(known)
        self.fills_ = fills

    def change(self, columns: Columns) -> Columns:
        return {
            name: [self.fills_[name] if value is None else value for value in values]
            for name, values in columns.items()
        }


def mode(values: list[Any]) -> Any:
    """Return the commonest value, the first in sorted order on a tie."""
    sizes = Counter(values)
    return max(sorted(sizes), key=sizes.__getitem__)


class OneHotEncoder(Transformer):
    """Keep the numeric columns, then add a 0/1 column for each category, in sorted order.

    A category that training never saw, or a missing one, is 0 in all of them.

    >>> encoder = OneHotEncoder().fit([{"colour": "red", "kg": 2}, {"colour": "blue", "kg": 3}])
    >>> encoder.transform([{"colour": "red", "kg": 5}])
    [{'kg': 5, 'colour=blue': 0, 'colour=red': 1}]
    """

    def learn(self, table: Table) -> None:
        numeric = [name for name in table.columns if name not in table.categorical]
        pairs = [
            (name, category)
            for name, values in table.columns.items()
            if name in table.categorical
            for category in sorted(set(values) - {None})
        ]
        self.names_ = distinct_names(numeric + [f"{name}={category}" for name, category in pairs])
        self.numeric_, self.categories_ = numeric, pairs

    def change(self, columns: Columns) -> Columns:
        flags = [
            [1 if value == category else 0 for value in columns[name]]
            for name, category in self.categories_
        ]
        return dict(zip(self.names_, [columns[name] for name in self.numeric_] + flags))
