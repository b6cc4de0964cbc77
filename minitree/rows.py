"""The training rows that reach one node: how many, how impure, and how a question divides them.

The training set is stored once, by columns, in a `table`. A node holds only the numbers of its own
rows, their `ids`. For the row numbered i,

    table.columns[feature][i]  is its value: a number, a category, or None if it is missing
    table.targets[i]           is its class, or the number to predict
    table.class_numbers[i]     is the position of its class in the sorted list table.classes
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from .gains import Gain, class_gain, variance_gain
from .helpers.rounding import TIE, as_ints, deviations, first_best, mean
from .impurity import Impurity, gini, variance
from .inputs.table import Table
from .node import Node
from .questions import Question

# A weight for each row number. It is always 1, except where C4.5 shares a row between branches.
Weights = list[float] | dict[int, float]


class Rows(ABC):
    """What classification and regression share. ClassRows and NumberRows, below, add the rest."""

    n: float  # how many rows there are
    tolerance: float  # Two gains this close are a tie: the difference is only rounding.

    def __init__(self, table: Table, ids: list[int], parent: Rows | None) -> None:
        self.table, self.ids = table, ids
        self.parent_features = parent.features if parent else list(table.columns)

    @cached_property  # worked out when it is first used, which a pure node never does
    def features(self) -> list[str]:
        """The features worth asking about. One that is the same in every row divides nothing."""
        return self.table.varying(self.parent_features, self.ids)

    def by_value(self, feature: str) -> dict[Any, list[int]]:
        """Return, for each value of a feature, the ids of the rows that have it."""
        values, groups = self.table.columns[feature], defaultdict(list)
        for i in self.ids:
            groups[values[i]].append(i)
        return groups

    def divide(self, question: Question) -> list[Any]:
        """Return the Rows that take each branch of a question."""
        values = self.table.columns[question.feature]
        groups: dict[int | None, list[int]] = {branch: [] for branch in range(question.n_branches)}
        for i in self.ids:
            groups[question.branch_for(values[i])].append(i)
        return [self.part(ids) for ids in groups.values()]

    @abstractmethod
    def part(self, ids: list[int]) -> Rows:
        """Return the Rows of a child that gets these ids."""

    @abstractmethod
    def total(self, ids: list[int]) -> Any:
        """Add up some of these rows: their class counts or, for regression, their deviations.

        With its number of rows, that is all that we need to know about one side of a split.
        """

    @property
    @abstractmethod
    def gain_function(self) -> Gain:
        """A function that scores a split of these rows, given the total and size of one side.

        It equals information_gain with the same impurity, but is faster: see gains.py.
        """

    @abstractmethod
    def is_pure(self) -> bool:
        """Do all the rows have the same target?"""

    @abstractmethod
    def leaf(self, note: object = "") -> Node:
        """Return the leaf that predicts best for these rows."""


class ClassRows(Rows):
    """Rows for classification. Their total is a list of class counts.

    >>> rows = example_rows(age=[10, 20, 30, 40], labels=["no", "yes", "yes", "yes"])
    >>> rows.counts, rows.impurity, rows.leaf().prediction
    ([1.0, 3.0], 0.375, 'yes')
    """

    def __init__(
        self,
        table: Table,
        ids: list[int],
        criterion: Impurity,
        weights: Weights,
        parent: ClassRows | None = None,
    ) -> None:
        super().__init__(table, ids, parent)
        self.criterion, self.weights = criterion, weights
        self.counts = self.total(ids)
        self.n = sum(self.counts)
        self.impurity = criterion(list(self.counts)) if ids else 0.0
        self.tolerance = TIE * abs(self.impurity)
        # ID3 and C4.5 can make a branch that no row takes. It predicts from its parent's counts.
        self.votes: list[float] = parent.votes if parent and not ids else self.counts

    def part(self, ids: list[int]) -> ClassRows:
        return ClassRows(self.table, ids, self.criterion, self.weights, parent=self)

    def total(self, ids: list[int]) -> list[float]:
        labels, weights = self.table.class_numbers, self.weights
        counts = [0.0] * len(self.table.classes)
        for i in ids:
            counts[labels[i]] += weights[i]
        return counts

    @cached_property
    def gain_function(self) -> Gain:
        return class_gain(self.criterion, self.counts)

    def is_pure(self) -> bool:
        return self.counts.count(0) == len(self.counts) - 1  # Every class but one is absent.

    def leaf(self, note: object = "") -> Node:
        counts = as_ints(self.counts)
        return Node(
            prediction=self.table.classes[first_best(self.votes)],  # the majority
            counts=counts,
            n_rows=sum(counts),
            impurity=self.impurity,
            votes=tuple(self.votes),
            note=note,
        )


class NumberRows(Rows):
    """Rows for regression. Their total is a sum of deviations: each target minus the node's mean.

    The ids start in rising order of target, and dividing keeps that order, so `targets` is sorted.
    """

    def __init__(self, table: Table, ids: list[int], parent: Rows | None = None) -> None:
        super().__init__(table, ids, parent)
        self.targets = [table.targets[i] for i in ids]
        self.n = len(ids)

    @cached_property
    def deviations(self) -> dict[int, float]:
        return dict(zip(self.ids, deviations(self.targets)))

    @cached_property
    def tolerance(self) -> float:  # type: ignore[override]
        return TIE * sum([d * d for d in self.deviations.values()]) / self.n

    def part(self, ids: list[int]) -> NumberRows:
        return NumberRows(self.table, ids, parent=self)

    def total(self, ids: list[int]) -> float:
        return sum([self.deviations[i] for i in ids])

    @cached_property
    def gain_function(self) -> Gain:
        return variance_gain(float(self.n))

    def is_pure(self) -> bool:
        return bool(self.targets[0] == self.targets[-1])  # The lowest is also the highest.

    def leaf(self, note: object = "") -> Node:
        targets = self.targets
        return Node(prediction=mean(targets), n_rows=self.n, impurity=variance(targets), note=note)


def example_rows(labels: Iterable[Any], criterion: Impurity = gini, **columns: Any) -> ClassRows:
    """Return the rows of a tiny table, to try a function of this folder by hand."""
    categorical = frozenset(name for name in columns if isinstance(columns[name][0], str))
    table = Table(columns, categorical, list(labels))
    return ClassRows(table, table.ids(), criterion, weights=[1.0] * table.n_rows)
