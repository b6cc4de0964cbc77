"""Greedy recursive partitioning: the one recursion that grows CART, ID3 and C4.5.

Choose the best question for the rows at hand, divide them by their answers, and grow a tree for
each part. No choice is ever revisited: that is the greed. The three algorithms differ in how they
`choose`, and C4.5 also in how rows divide. Stopping before the leaves are pure is pre-pruning.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from math import inf
from typing import Any, NamedTuple

from .gains import Gain, class_gain, variance_gain
from .helpers.depth import at_any_depth
from .helpers.rounding import as_ints, clearly_less, deviations, first_best, mean, tolerance_at
from .impurity import Impurity, entropy, error_rate, gini, variance
from .inputs.table import Table
from .questions import Question
from .tree import Node

NO_ROWS = "no rows came here, so it answers as its parent"


class Split(NamedTuple):
    question: Question
    gain: float
    note: str = ""  # anything unusual about how it was chosen


class Limits(NamedTuple):
    """The hyperparameters of early stopping."""

    max_depth: int | None = None
    min_samples_split: int = 2
    min_samples_leaf: int = 1  # `choose` is told this too, so that it offers no smaller branch.
    min_impurity_decrease: float = 0.0


Chooser = Callable[[Any], Split | None]  # from Rows to their best split, if they have one


@at_any_depth  # It changes no tree. It only keeps very deep ones within Python's recursion limit.
def grow(rows: Rows, choose: Chooser, limits: Limits, depth: int = 0) -> Node:
    """Ask the best question, then grow a tree for each answer.

    >>> from minitree.cart import best_split
    >>> rows = example_rows(age=[10, 20, 30, 40], labels=["no", "no", "yes", "yes"])
    >>> root = grow(rows, best_split, Limits())
    >>> root, [child.prediction for child in root.children]
    (<Node: age <= 25?>, ['no', 'yes'])
    """
    node = rows.leaf()
    if reason := reason_to_stop(rows, limits, depth):
        return node.as_leaf(reason)
    split = choose(rows)
    if split is None:
        return node.as_leaf("no question qualifies")
    if reason := reason_to_refuse(split, rows, limits):
        return node.as_leaf(reason)
    node.question, node.note = split.question, split.note
    node.children = [grow(part, choose, limits, depth + 1) for part in rows.divide(split.question)]
    return node


def reason_to_stop(rows: Rows, limits: Limits, depth: int) -> str:
    """Say why these rows are a leaf without any search, or return "" if they are not."""
    if not rows.ids:
        return NO_ROWS
    if rows.is_pure():
        return "it is pure"
    if depth == limits.max_depth:
        return f"it is at max_depth={limits.max_depth}"
    if rows.n < limits.min_samples_split:
        return f"it has fewer rows than min_samples_split={limits.min_samples_split}"
    if clearly_less(rows.n, 2 * limits.min_samples_leaf):
        return f"it cannot fill two branches of {limits.min_samples_leaf} rows"
    return "" if rows.features else "its rows are alike in every feature"


def reason_to_refuse(split: Split, rows: Rows, limits: Limits) -> str:
    """Say why the best split will not do, or return "" if it will.

    A gain of zero will do, unless min_impurity_decrease asks for more: in XOR the first
    question gains nothing, and the second then gains everything.
    """
    if split.gain < -rows.tolerance:  # possible only with an impurity of the user's own
        return "every split would raise the impurity"
    decrease = rows.n / rows.table.n_rows * split.gain if split.gain > rows.tolerance else 0.0
    if clearly_less(decrease, limits.min_impurity_decrease):
        return f"its weighted gain, {decrease:.3g}, is below min_impurity_decrease"
    return ""


class Rows(ABC):
    """The training rows that reach one node, held as their numbers in the table: their `ids`.

    `table` is the whole training set, already checked. For row i it has

        table.columns[feature][i]  its value: a number, a category, or None if missing
        table.targets[i]           its class or its number
        table.class_numbers[i]     the position of that class in the sorted table.classes

    It also names the features that are `categorical`, `incomplete` or `zero_or_one`.
    """

    n: float  # how many there are
    impurity: float
    tolerance: float  # Gains this close are equal: the difference is only rounding.
    perfect_gain: float  # that of a split which leaves no impurity
    gain: Gain  # gain(total, n): the gain of separating n rows, with that total, from the others

    def __init__(self, table: Table, ids: list[int], parent: Rows | None) -> None:
        self.table, self.ids = table, ids
        self.inherited = parent.features if parent else list(table.columns)

    @cached_property
    def features(self) -> list[str]:
        """The features worth asking about. One that is the same in every row divides nothing."""
        return [feature for feature in self.inherited if self.table.varies(feature, self.ids)]

    @cached_property
    def ones(self) -> dict[str, list[int]]:
        """For each 0/1 feature, the rows in which it is 1."""
        return self.table.rows_with_ones(self.ids)

    def by_value(self, feature: str) -> dict[Any, list[int]]:
        """Return the rows that have each value of a feature."""
        values, groups = self.table.columns[feature], defaultdict(list)
        for i in self.ids:
            groups[values[i]].append(i)
        return groups

    def divide(self, question: Question) -> list[Any]:
        """Return the Rows that take each branch."""
        values = self.table.columns[question.feature]
        groups: Any = [[] for _ in range(question.n_branches)]
        for i in self.ids:
            groups[question.branch_for(values[i])].append(i)
        return [self.part(group) for group in groups]

    @abstractmethod
    def part(self, ids: list[int]) -> Rows:
        """Return some of these rows."""

    @abstractmethod
    def total(self, ids: list[int]) -> Any:
        """Add up some of these rows, in the form that `gain` takes."""

    @abstractmethod
    def is_pure(self) -> bool:
        """Do all the rows have the same target?"""

    @abstractmethod
    def leaf(self) -> Node:
        """Return the leaf that predicts best for these rows."""


class ClassRows(Rows):
    """Rows for classification. They add up to class counts."""

    def __init__(
        self, table: Table, ids: list[int], criterion: Impurity, weights: Any, parent: Any = None
    ) -> None:
        super().__init__(table, ids, parent)
        self.criterion, self.weights = criterion, weights  # A row's weight is 1, except in C4.5.
        self.counts = self.total(ids)
        self.n = sum(self.counts)
        self.votes: list[float] = self.counts if ids or not parent else parent.votes
        self.impurity = criterion(list(self.counts)) if ids else 0.0
        self.tolerance = tolerance_at(self.impurity)
        # A user's own impurity might go below 0, so that no gain is sure to be the best.
        self.perfect_gain = self.impurity if criterion in (gini, entropy, error_rate) else inf

    @cached_property
    def gain(self) -> Gain:  # type: ignore[override]
        return class_gain(self.criterion, self.counts)

    def part(self, ids: list[int]) -> ClassRows:
        return ClassRows(self.table, ids, self.criterion, self.weights, self)

    def total(self, ids: list[int]) -> list[float]:
        labels, weights = self.table.class_numbers, self.weights
        counts = [0.0] * len(self.table.classes)
        for i in ids:
            counts[labels[i]] += weights[i]
        return counts

    def is_pure(self) -> bool:
        return self.counts.count(0) == len(self.counts) - 1

    def leaf(self) -> Node:
        counts, majority = as_ints(self.counts), self.table.classes[first_best(self.votes)]
        return Node(None, (), majority, counts, sum(counts), self.impurity, tuple(self.votes))


class NumberRows(Rows):
    """Rows for regression. Some of them add up to the sum of their deviations from the mean of all.

    table.ids() puts the rows in rising order of target, and dividing them keeps that order.
    """

    def __init__(self, table: Table, ids: list[int], parent: Rows | None = None) -> None:
        super().__init__(table, ids, parent)
        self.targets = [table.targets[i] for i in ids]
        self.n = len(ids)
        self.deviations = dict(zip(ids, deviations(self.targets)))  # from the mean
        self.impurity = self.perfect_gain = sum([d * d for d in self.deviations.values()]) / self.n
        self.gain, self.tolerance = variance_gain(float(self.n)), tolerance_at(self.impurity)

    def part(self, ids: list[int]) -> NumberRows:
        return NumberRows(self.table, ids, self)

    def total(self, ids: list[int]) -> float:
        return sum([self.deviations[i] for i in ids])

    def is_pure(self) -> bool:
        return bool(self.targets[0] == self.targets[-1])

    def leaf(self) -> Node:
        return Node(prediction=mean(self.targets), n_rows=self.n, impurity=variance(self.targets))


def example_rows(labels: Any, criterion: Impurity = gini, **columns: Any) -> ClassRows:
    """Return the rows of a tiny table, to try a function of this folder by hand."""
    categorical = frozenset(name for name in columns if str in map(type, columns[name]))
    table = Table(columns, categorical, list(labels))
    return ClassRows(table, table.ids(), criterion, weights=[1.0] * table.n_rows)
