"""CART's choice: the binary split with the highest gain.

For a number, sort the node's rows and try a threshold between each two neighbouring values. Moving
the threshold up past a row moves only that row to the left, so one sweep with running totals
scores them all. For a category, try ways to put its values into two groups.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from operator import add
from random import Random
from typing import Any

from .growing import ClassRows, NumberRows, Rows, Split
from .helpers.rounding import midpoint
from .inputs.columns import sorted_categories
from .questions import AtMost, IsMissing, OneOf, Question

MAX_EXHAUSTIVE = 10  # the most categories for which every grouping is tried
MAX_RANKINGS = 5


@dataclass(slots=True)
class Cut:
    """A candidate split that falls between two neighbouring values, `low` and `high`.

    If `high` is None, it falls between the rows that have a value and those that have none.
    """

    gain: float
    n_left: float
    feature: str
    low: Any
    high: Any
    missing: int | None = None  # the branch that the rows with no value take

    def question(self) -> Question:
        if self.high is None:
            return IsMissing(self.feature)
        threshold = midpoint(self.low, self.high)
        return AtMost(self.feature, threshold, self.missing, gap=(self.low, self.high))

    def tie_order(self) -> Any:
        return self.low, self.missing  # the lowest threshold, then missing rows on the left


@dataclass(slots=True)
class Grouping:
    """A candidate split that separates the first `size` of `categories` from the others."""

    gain: float
    n_left: float
    feature: str
    categories: Sequence[Any]
    size: int

    def question(self) -> OneOf:
        yes, no = frozenset(self.categories[: self.size]), frozenset(self.categories[self.size :])
        if sorted_categories(self.categories)[0] in no:  # The first category goes left.
            yes, no = no, yes
        return OneOf(self.feature, yes, no)

    def tie_order(self) -> Any:
        return sorted(category for category in self.question().yes if category is not None)


Candidate = Cut | Grouping


def best_split(rows: Rows, min_leaf: int = 1, rng: Random | None = None) -> Split | None:
    """Return the split with the highest gain. A tie goes to the first feature, or `rng` settles it.

    >>> from minitree.growing import example_rows
    >>> split = best_split(example_rows(kg=[1, 2, 1, 2], age=[10, 20, 30, 40], labels="aabb"))
    >>> print(split.question, split.gain)
    age <= 25 0.5
    """
    leaders: list[Candidate] = []  # the best candidate so far, and any that tie with it
    to_match = -inf  # the gain that it takes to join them
    for feature in rows.features:
        found = candidates(rows, feature, min_leaf, to_match)
        if found:
            best_gain = max([candidate.gain for candidate in leaders + found])
            to_match = best_gain - rows.tolerance
            leaders = [candidate for candidate in leaders + found if candidate.gain >= to_match]
            if best_gain >= rows.perfect_gain - rows.tolerance and rng is None:
                break  # No impurity is left, so a later feature could only tie.
    if not leaders:
        return None
    winner = first_in_order(leaders) if rng is None else rng.choice(leaders)
    return Split(winner.question(), winner.gain)


def first_in_order(tied: list[Candidate]) -> Candidate:
    of_first_feature = [candidate for candidate in tied if candidate.feature == tied[0].feature]
    return min(of_first_feature, key=lambda candidate: candidate.tie_order())


def candidates(rows: Rows, feature: str, min_leaf: int = 1, to_match: float = -inf) -> list[Any]:
    """Score a feature's splits. One that gains less than `to_match` has lost, and is left out."""
    if feature in rows.table.zero_or_one:
        found = only_split(rows, feature, to_match)
    elif feature in rows.table.categorical:
        found = groupings(rows, feature, to_match)
    else:
        found = thresholds(rows, feature, to_match)
    if min_leaf > 1:
        return [each for each in found if min_leaf <= each.n_left <= rows.n - min_leaf]
    return found


def only_split(rows: Rows, feature: str, to_match: float) -> list[Any]:
    """A 0/1 or true/false feature, as from one-hot encoding, has one split: just count it."""
    ones = rows.ones[feature]
    gain, n_zeros = rows.gain(rows.total(ones), len(ones)), rows.n - len(ones)
    if gain < to_match:
        return []
    if feature in rows.table.categorical:
        return [Grouping(gain, n_zeros, feature, rows.table.sorted_values(feature), size=1)]
    return [Cut(gain, n_zeros, feature, low=0, high=1)]


# Numbers


def thresholds(rows: Rows, feature: str, to_match: float = -inf) -> list[Cut]:
    """Score each threshold of a numeric feature.

    >>> from minitree.growing import example_rows
    >>> for cut in thresholds(example_rows(age=[30, 10, 40, 20], labels="baba"), "age"):
    ...     print(cut.question(), round(cut.gain, 3))
    age <= 15 0.167
    age <= 25 0.5
    age <= 35 0.167
    """
    if feature in rows.table.incomplete:
        return thresholds_with_missing(rows, feature, to_match)
    values = rows.table.columns[feature]
    return sweep(rows, feature, sorted(rows.ids, key=values.__getitem__), to_match)


def thresholds_with_missing(rows: Rows, feature: str, to_match: float) -> list[Cut]:
    """Try each threshold twice: with the rows that have no value on the left, and on the right."""
    values = rows.table.columns[feature]
    known = sorted([i for i in rows.ids if values[i] is not None], key=values.__getitem__)
    missing = [i for i in rows.ids if values[i] is None]
    if not missing:
        return sweep(rows, feature, known, to_match)
    cuts = []
    for side, order in enumerate([missing + known, known + missing]):
        for cut in sweep(rows, feature, order, to_match):
            if cut.low is not None:  # Both sweeps cut known from missing. Keep the second.
                cut.missing = side
                cuts.append(cut)
    return cuts


def sweep(rows: Any, feature: str, order: list[int], to_match: float = -inf) -> list[Cut]:
    """Move the rows to the left side one at a time, and score a cut wherever the value changes."""
    if isinstance(rows, ClassRows):
        return sweep_classes(rows, feature, order, to_match)
    return sweep_numbers(rows, feature, order, to_match)


def sweep_classes(rows: ClassRows, feature: str, order: list[int], to_match: float) -> list[Cut]:
    """The running total is the count of each class on the left."""
    values, labels, weights = rows.table.columns[feature], rows.table.class_numbers, rows.weights
    gain_of, cuts = rows.gain, []
    left, n_left = [0.0] * len(rows.counts), 0.0  # The right side is all the other rows.
    previous = values[order[0]]
    for i in order:
        if values[i] != previous:  # A threshold fits just below row i, which has not yet moved.
            gain = gain_of(left, n_left)
            if gain >= to_match:
                cuts.append(Cut(gain, n_left, feature, previous, values[i]))
            previous = values[i]
        left[labels[i]] += weights[i]
        n_left += weights[i]
    return cuts


def sweep_numbers(rows: NumberRows, feature: str, order: list[int], to_match: float) -> list[Cut]:
    """The running total is the sum of the targets on the left, each less the node's mean."""
    values, deviations = rows.table.columns[feature], rows.deviations
    gain_of, cuts = rows.gain, []
    left, n_left = 0.0, 0.0
    previous = values[order[0]]
    for i in order:
        if values[i] != previous:
            gain = gain_of(left, n_left)
            if gain >= to_match:
                cuts.append(Cut(gain, n_left, feature, previous, values[i]))
            previous = values[i]
        left += deviations[i]
        n_left += 1.0
    return cuts


# Categories


def groupings(rows: Rows, feature: str, to_match: float = -inf) -> list[Grouping]:
    """Score the ways to put c categories in two groups. Few of the 2 ** (c - 1) - 1 need trying.

    For regression or two classes, rank the categories by their mean target: the best grouping is
    a cut of that ranking (Breiman et al., 1984). With min_samples_leaf above 1 that is not certain,
    but like rpart we try no others. With more classes, try every grouping of a few categories.
    Of many, try the rankings by the share of each of the commonest classes: a heuristic.

    >>> from minitree.growing import example_rows
    >>> rows = example_rows(sky=["fog", "rain", "rain", "sun"], labels="abba")
    >>> for grouping in groupings(rows, "sky"):
    ...     print(grouping.question(), round(grouping.gain, 3))
    sky in {fog, sun} 0.5
    sky in {fog, rain} 0.167
    """
    groups = rows.by_value(feature)
    totals = {value: rows.total(groups[value]) for value in sorted_categories(groups)}
    sizes = {value: len(ids) for value, ids in groups.items()}
    if not isinstance(rows, ClassRows):
        rankings = [sorted(totals, key=lambda value: totals[value] / sizes[value])]
    elif len(rows.counts) > 2 and len(totals) <= MAX_EXHAUSTIVE:
        return all_groupings(rows, feature, totals, to_match)
    else:
        rankings = [by_share(totals, k) for k in classes_to_rank_by(rows.counts)]
    found = []
    for ranking in rankings:  # The sweep again, moving a whole category at a time.
        left, n_left = rows.total([]), 0.0
        for size, value in enumerate(ranking[:-1], start=1):
            left, n_left = added(left, totals[value]), n_left + sizes[value]
            gain = rows.gain(left, n_left)
            if gain >= to_match:
                found.append(Grouping(gain, n_left, feature, ranking, size))
    return found


def by_share(counts: dict[Any, list[float]], k: int) -> list[Any]:
    """Rank the categories by the share of their rows that are of class k."""
    return sorted(counts, key=lambda value: counts[value][k] / sum(counts[value]))


def classes_to_rank_by(counts: list[float]) -> list[int]:
    if len(counts) == 2:
        return [0]  # The other class would give the same ranking, backwards.
    present = [k for k, count in enumerate(counts) if count > 0]
    return sorted(present, key=lambda k: -counts[k])[:MAX_RANKINGS]


def all_groupings(
    rows: ClassRows, feature: str, counts: dict[Any, list[float]], to_match: float
) -> list[Grouping]:
    """Score every group that holds the first category. The other groups are their mirror images."""
    first, *others = counts
    groups = [([first], counts[first])]
    for value in others:  # Every group so far can take this category, or not.
        groups += [([*group, value], added(left, counts[value])) for group, left in groups]
    found = []
    for group, left in groups[:-1]:  # The last holds every category, so it is no split.
        gain = rows.gain(left, sum(left))
        if gain >= to_match:
            rest = [value for value in others if value not in group]
            found.append(Grouping(gain, sum(left), feature, group + rest, len(group)))
    return found


def added(a: Any, b: Any) -> Any:
    """Add two totals: class counts, or sums of deviations."""
    return list(map(add, a, b)) if isinstance(a, list) else a + b
