"""What a tree learns to predict: classes or numbers.

This is all that differs between classification and regression. A target makes the node for
some rows, and the Scorer with which the search for that node's question keeps its running sums.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import fsum, inf
from typing import Any

from .gains import IMPURITIES, Gain, class_gain, variance_gain
from .impurity import Impurity, variance
from .node import Node, class_node

TIE = 1e-11  # Gains closer than this share of the node's impurity are equal.


@dataclass(slots=True)
class Scorer:
    """How to score splits of one node. A row adds amount[row] to the sum numbered slot[row].

    For classes there is a slot for each, and a row adds 1, so the sums are counts.
    For numbers there is one slot, and a row adds its target.
    """

    slot: Sequence[int]
    amount: Sequence[float] | Mapping[int, float]
    total: list[float]  # the sums over the whole node
    n: float  # its number of rows; floats throughout, since mixing in ints is slower
    min_leaf: float  # the fewest rows that a side may have
    gain: Gain
    impurity: float  # the node's own
    ceiling: float = inf  # the most that a split could gain, where that is known
    unit: float = 1.0  # Multiply by this to give `gain` and `impurity` their true size.
    bar: float = -inf  # A sweep need not report gains below this.


class Classes:
    """Labels, numbered in sorted order. `y` holds each row's number."""

    def __init__(self, labels: list[Any], impurity: Impurity) -> None:
        self.classes = sorted(set(labels))
        number = {label: k for k, label in enumerate(self.classes)}
        self.y = [number[label] for label in labels]
        self.ones = [1.0] * len(labels)
        self.impurity = impurity

    def node(self, rows: list[int], parent: Node | None = None) -> Node:
        counts: list[float] = [0] * len(self.classes)
        for row in rows:
            counts[self.y[row]] += 1
        return class_node(counts, self.classes, self.impurity, parent)

    def weighted_counts(self, rows: Mapping[int, float]) -> list[float]:
        counts = [0.0] * len(self.classes)
        for row, weight in rows.items():
            counts[self.y[row]] += weight
        return counts

    def scorer(self, rows: list[int], node: Node, min_leaf: float) -> Scorer:
        total, n = list(node.counts), float(len(rows))
        gain = class_gain(self.impurity, total)
        # Ours are never below 0. A user's own impurity might be.
        ceiling = node.impurity if self.impurity in IMPURITIES.values() else inf
        return Scorer(self.y, self.ones, total, n, min_leaf, gain, node.impurity, ceiling)


class Numbers:
    """Regression targets. Rows always arrive in rising order of `y`."""

    def __init__(self, values: list[float]) -> None:
        self.classes: list[Any] = []
        self.y = values
        self.zeros = [0] * len(values)
        self.centred = [0.0] * len(values)  # Each node overwrites the entries of its own rows.

    def node(self, rows: list[int], parent: Node | None = None) -> Node:
        lowest, n = self.y[rows[0]], len(rows)
        if lowest == self.y[rows[-1]]:  # Averaging 3.3, 3.3, 3.3 in floats would not give 3.3.
            return Node(prediction=float(lowest), n_rows=n)
        values = [self.y[row] for row in rows]
        mean = fsum([value / n for value in values])
        return Node(prediction=mean, n_rows=n, impurity=variance(values))

    def scorer(self, rows: list[int], node: Node, min_leaf: float) -> Scorer:
        # Centre the targets and scale them to a range of 1. The best split stays the same,
        # and the sums keep their digits whether the targets are near 1e8 or 1e-200.
        y, centred, n = self.y, self.centred, float(len(rows))
        spread = float(y[rows[-1]] - y[rows[0]])
        middle = y[rows[len(rows) // 2]]  # Unlike the mean, a target has not been rounded.
        scaled = [(y[row] - middle) / spread for row in rows]
        mean = fsum(scaled) / n
        squares = 0.0
        for row, value in zip(rows, scaled):
            centred[row] = distance = value - mean
            squares += distance * distance
        impurity = squares / n
        return Scorer(
            self.zeros,
            centred,
            [0.0],
            n,
            min_leaf,
            variance_gain(n),
            impurity,
            ceiling=impurity,
            unit=spread * spread,
        )


Target = Classes | Numbers
