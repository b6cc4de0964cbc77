"""C4.5's choice: gain ratio with safeguards (Quinlan, 1993), as Weka's J48 applies them.

Each feature offers one test, and of those with at least the average gain, the highest gain ratio
wins. A row with a missing value is shared between the branches. So a row has a weight, the
fraction of it that is at this node, and every count is a sum of weights.

Weka is a Java toolkit, and J48 is its C4.5. Quinlan calls a question a test, and a row a case.
Sums of fractions are not exact in floats, so comparisons allow a tiny SLACK.
"""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from itertools import accumulate
from math import fsum, log2

from .growing import Split
from .helpers.rounding import SLACK, best_keys, first_best, midpoint
from .impurity import entropy, information_gain
from .inputs.table import Table
from .questions import AtMost, Question, WhichValue
from .rows import ClassRows
from .thresholds import threshold_gains


class SharedRows(ClassRows):
    """Rows that divide in C4.5's way."""

    def divide(self, question: Question) -> list["SharedRows"]:
        """A row with no value goes down every branch, in proportion to the rows that have one."""
        values = self.table.columns[question.feature]
        # For each branch, the weight of each row that goes there, by the row's id.
        parts: list[dict[int, float]] = [{} for _ in range(question.n_branches)]
        unknown = []
        for i in self.ids:
            branch = question.branch_for(values[i])
            if branch is None:
                unknown.append(i)
            else:
                parts[branch][i] = self.weights[i]
        sizes = [fsum(part.values()) for part in parts]
        n_known = fsum(sizes)
        for part, size in zip(parts, sizes):
            share = size / n_known if n_known else 1 / len(parts)
            if share > 0:
                part.update({i: self.weights[i] * share for i in unknown})
        return [SharedRows(self.table, list(p), entropy, weights=p, parent=self) for p in parts]

    def known(self, feature: str) -> ClassRows:
        """Return the rows that have a value for this feature."""
        if feature not in self.table.incomplete:
            return self
        values = self.table.columns[feature]
        return self.part([i for i in self.ids if values[i] is not None])


@dataclass
class Offer:
    """The one test that a feature puts forward at a node, or why it has none."""

    feature: str
    question: Question | None = None
    gain: float = 0.0  # after the penalty
    split_information: float = 0.0
    penalty: float = 0.0
    threshold_gains: dict[float, float] = field(default_factory=dict)  # those that competed
    objection: str = ""

    @property
    def ratio(self) -> float:
        return self.gain / self.split_information if self.split_information > 0 else 0.0


def best_test(rows: SharedRows, min_cases: int = 2) -> Split | None:
    """Return the finalist with the highest gain ratio, and the first on a tie.

    >>> from minitree import C45Classifier
    >>> X, y = [["D1", 1], ["D2", 2], ["D3", 6], ["D4", 8]], ["a", "a", "b", "b"]
    >>> print(C45Classifier().fit(X, y).tree_.root.question)  # x0 has no branch of two rows.
    x1 <= 2
    """
    winner = highest_ratio(finalists(offers(rows, min_cases), rows.table))
    return Split(winner.question, winner.gain) if winner and winner.question else None


def highest_ratio(offered: list[Offer]) -> Offer | None:
    ratios = [offer.ratio for offer in offered]
    return offered[first_best(ratios)] if max(ratios, default=0) > SLACK else None


def finalists(offered: list[Offer], table: Table) -> list[Offer]:
    """Keep the tests of at least average gain: a lopsided split can inflate any ratio."""
    average = average_gain(offered, table)
    if average is None:
        # As in J48, the node then becomes a leaf, however well a many-valued feature splits it.
        return []
    # J48 lets a test fall short by a thousandth.
    return [offer for offer in offered if not offer.objection and offer.gain >= average - 0.001]


def average_gain(offered: list[Offer], table: Table) -> float | None:
    """Return the mean gain of the tests, without the many-valued. If no test is left, None."""
    left_out = many_valued(table)
    gains = [o.gain for o in offered if not o.objection and o.feature not in left_out]
    return fsum(gains) / len(gains) if gains else None


def many_valued(table: Table) -> set[str]:
    """Features like an ID gain so much that they would lift the average above every fair test."""
    many = {
        name for name in table.categorical if len(table.sorted_values(name)) >= 0.3 * table.n_rows
    }
    # If every feature is like that, none has an unfair lead, so none is left out.
    return many if len(many) < len(table.columns) else set()


def offers(rows: SharedRows, min_cases: int) -> list[Offer]:
    return [
        categorical_offer(rows, feature, min_cases)
        if feature in rows.table.categorical
        else numeric_offer(rows, feature, min_cases)
        for feature in rows.features
    ]


def categorical_offer(rows: SharedRows, feature: str, min_cases: int) -> Offer:
    """Offer a branch for each category, if two of them get enough rows to be believed."""
    known = rows.known(feature)
    branches = [known.total(ids) for ids in known.by_value(feature).values()]
    sizes = [sum(counts) for counts in branches]
    if sum(size >= min_cases - SLACK for size in sizes) < 2:
        return Offer(feature, objection=f"no two branches get min_cases={min_cases} rows")
    # A test tells nothing about the rows that it cannot read, so they dilute its gain.
    gain = known.n / rows.n * information_gain(known.counts, branches)
    # In the split information, the rows with no value count as one more branch.
    information = entropy([*sizes, max(rows.n - known.n, 0)])
    return Offer(feature, WhichValue(feature, rows.table.sorted_values(feature)), gain, information)


def numeric_offer(rows: SharedRows, feature: str, min_cases: int) -> Offer:
    """Offer the threshold with the highest gain, minus a penalty for having had many to try."""
    known = rows.known(feature)
    least = least_side(known, min_cases)
    gains = threshold_gains(known, feature, least - SLACK) if known.ids else {}
    if not gains:
        return Offer(feature, objection=f"no threshold leaves {least:.3g} rows on each side")
    n_left = best_keys(gains)[0]
    # The best of many thresholds looks good by luck alone. Naming one of C takes log2(C) bits.
    penalty = log2(len(gains)) / rows.n
    gain = known.n / rows.n * gains[n_left] - penalty
    information = entropy([n_left, known.n - n_left, max(rows.n - known.n, 0)])
    objection = "" if gain > SLACK else "the penalty leaves it no gain"
    question = threshold(known, feature, n_left)
    return Offer(feature, question, gain, information, penalty, gains, objection)


def least_side(known: ClassRows, min_cases: int) -> float:
    """Each side needs a tenth of an average class, up to 25 rows, and min_cases at least."""
    return max(min_cases, min(25, 0.1 * known.n / len(known.counts)))


def neighbours(rows: ClassRows, feature: str, n_left: float) -> tuple[float, float]:
    """Return the values on either side of the cut that has this much weight on its left."""
    values = rows.table.columns[feature]
    order = sorted(rows.ids, key=values.__getitem__)
    weight_so_far = list(accumulate([rows.weights[i] for i in order]))
    low = values[order[bisect_left(weight_so_far, n_left)]]
    return low, next(values[i] for i in order if values[i] > low)


def threshold(rows: ClassRows, feature: str, n_left: float) -> AtMost:
    """Lower the midpoint to a value in the training set, so that rules quote real data."""
    values = rows.table.sorted_values(feature)
    low, high = neighbours(rows, feature, n_left)
    half_gap = high / 2 - low / 2  # high - low could be too large for a float.
    middle = midpoint(low, high) + SLACK * half_gap  # Rounding may put a value a hair above it.
    i = bisect_right(values, middle) - 1  # the position of the last value at or below it
    if values[i] >= high:  # The two are so close that rounding carried the midpoint over.
        i = values.index(low)
    return AtMost(feature, values[i], gap=(values[i], values[i + 1]))
