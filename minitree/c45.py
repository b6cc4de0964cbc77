"""Growing a tree by the rules of C4.5 (Quinlan, 1993), as Weka's J48 applies them.

Three things set it apart from ID3: it cuts numbers at a threshold, it chooses by gain ratio with
safeguards, and it shares a row with a missing value between branches. So `Rows` maps each row
to its weight, the fraction of it that is here, and every count is a sum of weights.
"""

from bisect import bisect_right
from dataclasses import dataclass, field
from math import fsum, inf, log2
from typing import Any

from .cart import Cut, midpoint, sweep
from .gains import entropy_gain
from .impurity import entropy, information_gain
from .node import Node, class_node
from .questions import AtMost, Question, WhichValue
from .support.features import Table
from .targets import Classes, Scorer

Rows = dict[int, float]

SLACK = 1e-9  # Gains, or weights, this close are equal.
MAX_DEPTH = 250  # C4.5 reads best as a recursion, and Python limits those.


@dataclass
class Offer:
    """The one test that a feature puts forward at a node, or why it has none."""

    feature: str
    question: Question | None = None
    gain: float = 0.0  # after the penalty
    split_information: float = 0.0
    penalty: float = 0.0
    cuts: list[Cut] = field(default_factory=list)  # the thresholds that competed
    objection: str = ""

    @property
    def ratio(self) -> float:
        return self.gain / self.split_information if self.split_information > 0 else 0.0


class C45:
    """The training table, and the rules that turn its rows into a tree."""

    def __init__(self, table: Table, target: Classes, min_cases: int) -> None:
        self.table, self.target, self.min_cases = table, target, min_cases
        self.values = {name: sorted(set(cells) - {None}) for name, cells in table.columns.items()}
        self.which_value = {name: WhichValue(name, self.values[name]) for name in table.categorical}
        # Columns like an ID gain so much that they would lift the average above every fair test.
        many = {name for name in table.categorical if len(self.values[name]) >= 0.3 * table.n_rows}
        self.many_valued = many if len(many) < len(table.columns) else set()
        # In order of class, so that the order in which the rows arrived cannot matter.
        self.all_rows = dict.fromkeys(sorted(range(table.n_rows), key=target.y.__getitem__), 1.0)

    def grow(self, rows: Rows, parent: Node | None = None, depth: int = 0) -> Node:
        """Return the unpruned tree for these rows."""
        node = self.leaf(rows, parent)
        if not rows:
            return node
        if not self.is_splittable(node):
            too_few = f"it cannot fill two branches of min_cases={self.min_cases}"
            node.note = "it is pure" if node.impurity == 0 else too_few
        elif (winner := self.choose(self.offers(rows))) is None or winner.question is None:
            node.note = "no test qualifies with a gain ratio above 0"
        elif depth == MAX_DEPTH:
            raise ValueError(f"C4.5 cannot grow past depth {MAX_DEPTH}. Raise min_cases.")
        else:
            node.question = winner.question
            parts = self.send_down(rows, winner.question)
            node.children = [self.grow(part, node, depth + 1) for part in parts]
        return node

    def is_splittable(self, node: Node) -> bool:
        return node.impurity > 0 and node.n_rows >= 2 * self.min_cases - SLACK

    def leaf(self, rows: Rows, parent: Node | None) -> Node:
        node = class_node(self.target.weighted_counts(rows), self.target.classes, entropy, parent)
        node.note = "" if rows else "no rows came here, so it answers as its parent"
        return node

    def send_down(self, rows: Rows, question: Question) -> list[Rows]:
        """Divide the rows. One with no value goes down every branch, in proportion to the rest."""
        values = self.table.columns[question.feature]
        parts: list[Rows] = [{} for _ in range(question.n_branches)]
        unknown = {}
        for row, weight in rows.items():
            branch = question.branch_for(values[row])
            if branch is None:
                unknown[row] = weight
            else:
                parts[branch][row] = weight
        if unknown:
            sizes = [fsum(part.values()) for part in parts]
            known = fsum(sizes)
            for part, size in zip(parts, sizes):
                share = size / known if known else 1 / len(parts)
                if share > 0:
                    part.update((row, weight * share) for row, weight in unknown.items())
        return parts

    # Each feature offers a test

    def offers(self, rows: Rows) -> list[Offer]:
        total = fsum(rows.values())
        return [
            self.categorical_offer(name, rows, total)
            if name in self.table.categorical
            else self.numeric_offer(name, rows, total)
            for name in self.table.columns
        ]

    def categorical_offer(self, name: str, rows: Rows, total: float) -> Offer:
        """Offer a branch for each category, if two of them get enough rows to be believed."""
        values, y = self.table.columns[name], self.target.y
        by_value: dict[Any, list[float]] = {}
        for row, weight in rows.items():
            if values[row] not in by_value:
                by_value[values[row]] = [0.0] * len(self.target.classes)
            by_value[values[row]][y[row]] += weight
        unknown = sum(by_value.pop(None, []))
        branches = list(by_value.values())
        sizes = [sum(counts) for counts in branches]
        if sum(size >= self.min_cases - SLACK for size in sizes) < 2:
            return Offer(name, objection=f"no two branches get min_cases={self.min_cases} rows")
        known = [sum(column) for column in zip(*branches)]
        # A test tells nothing about the rows that it cannot read, so they dilute its gain.
        gain = sum(known) / total * information_gain(known, branches)
        return Offer(name, self.which_value[name], gain, entropy([*sizes, unknown]))

    def numeric_offer(self, name: str, rows: Rows, total: float) -> Offer:
        """Offer the threshold with the highest gain, less the cost of saying which one it is."""
        values = self.table.columns[name]
        known = {row: weight for row, weight in rows.items() if values[row] is not None}
        counts = self.target.weighted_counts(known)
        n_known = sum(counts)
        least = self.least_side(n_known)
        cuts = self.cuts(known, values, counts, least) if n_known >= 2 * (least - SLACK) else []
        if not cuts:
            return Offer(name, objection=f"no threshold leaves {least:.3g} rows on each side")
        enough = max(cuts)[0] - SLACK
        best, low, high, _ = next(cut for cut in reversed(cuts) if cut[0] >= enough)
        # The best of many thresholds looks good by luck alone. Naming one takes log2(C) bits.
        penalty = log2(len(cuts)) / total
        left = fsum([weight for row, weight in known.items() if values[row] <= low])
        information = entropy([left, max(n_known - left, 0), max(total - n_known, 0)])
        question = self.threshold(name, low, high)
        offer = Offer(name, question, n_known / total * best - penalty, information, penalty, cuts)
        if offer.gain <= SLACK:
            offer.objection = "the penalty leaves it no gain"
        return offer

    def cuts(self, known: Rows, values: list[Any], counts: list[float], least: float) -> list[Cut]:
        """Run CART's sweep, but measure each side by its weight and not by its number of rows."""
        gain, fewest, most = entropy_gain(counts), least - SLACK, sum(counts) - least + SLACK

        def weighted_gain(side: list[float], n_rows: float) -> float:
            weight = sum(side)
            return gain(side, weight) if fewest <= weight <= most else -inf

        scorer = Scorer(
            slot=self.target.y,
            amount=known,  # A row adds its weight to its class's count.
            total=counts,
            n=len(known),
            min_leaf=1,
            gain=weighted_gain,
            impurity=entropy(counts),
            bar=-1.0,  # below every real gain
        )
        return sweep(sorted(known, key=values.__getitem__, reverse=True), values, scorer)

    def least_side(self, n_known: float) -> float:
        """Keep a threshold from shaving off a sliver: ask for a tenth of an average class."""
        return max(self.min_cases, min(25, 0.1 * n_known / len(self.target.classes)))

    def threshold(self, name: str, low: float, high: float) -> AtMost:
        """Lower the midpoint to a value in the training set, so that rules quote real data."""
        values = self.values[name]
        reach = midpoint(low, high) + SLACK * (high / 2 - low / 2)
        i = bisect_right(values, max(low, reach)) - 1
        if values[i] >= high:  # The two are so close that rounding carried the midpoint over.
            i = values.index(low)
        return AtMost(name, values[i], gap=(values[i], values[i + 1]))

    # The node chooses between them

    def average_gain(self, offers: list[Offer]) -> float | None:
        gains = [o.gain for o in offers if not o.objection and o.feature not in self.many_valued]
        return fsum(gains) / len(gains) if gains else None

    def finalists(self, offers: list[Offer]) -> list[Offer]:
        """Keep the tests of at least average gain: a lopsided split can inflate any ratio."""
        average = self.average_gain(offers)
        if average is None:
            return []
        return [o for o in offers if not o.objection and o.gain >= average - 0.001]

    def choose(self, offers: list[Offer]) -> Offer | None:
        """Return the finalist with the highest gain ratio, the first on a tie."""
        finalists = self.finalists(offers)
        best = max((offer.ratio for offer in finalists), default=0.0)
        if best <= SLACK:
            return None
        return next(offer for offer in finalists if offer.ratio >= best - SLACK)
