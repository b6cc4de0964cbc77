"""CART's candidate splits of a categorical feature: ways to put its categories in two groups.

With c categories there are 2 ** (c - 1) - 1 ways, but few of them need trying.

- For regression or two classes, rank the categories by their mean target. The best grouping is one
  of the c - 1 cuts of that ranking (Breiman et al., 1984). With min_samples_leaf above 1 that is
  no longer certain, but like R's rpart package we try no others.
- With more classes there is no such theorem, so try every grouping if the categories are few.
- If they are many, rank them by the share of each of the commonest classes. This is a heuristic.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import add
from typing import Any

from .inputs.columns import sorted_categories
from .questions import OneOf
from .rows import ClassRows, Rows

MAX_EXHAUSTIVE = 10  # the most categories for which every grouping is tried
MAX_RANKINGS = 5  # the most classes to rank by


@dataclass(eq=False, slots=True)
class Grouping:
    """A candidate that separates the first `size` of `categories` from the others."""

    categories: list[Any]
    size: int

    def sides(self) -> tuple[list[Any], list[Any]]:
        """Return the two groups. The one with the first category, in sorted order, goes left."""
        one, other = self.categories[: self.size], self.categories[self.size :]
        return (one, other) if sorted_categories(self.categories)[0] in one else (other, one)

    def __lt__(self, other: "Grouping") -> bool:
        """To settle a tie, compare the left groups alphabetically. A missing value has no place."""
        return sorted(set(self.sides()[0]) - {None}) < sorted(set(other.sides()[0]) - {None})


def grouping_question(feature: str, grouping: Grouping) -> OneOf:
    left, right = grouping.sides()
    return OneOf(feature, yes=frozenset(left), no=frozenset(right))


def grouping_gains(rows: Rows, feature: str, min_leaf: int = 1) -> dict[Grouping, float]:
    """Return the gain of each grouping worth trying that leaves `min_leaf` rows on each side.

    >>> from minitree.rows import example_rows
    >>> rows = example_rows(sky=["fog", "rain", "rain", "sun"], labels="abba")
    >>> for grouping, gain in grouping_gains(rows, "sky").items():
    ...     print(grouping_question("sky", grouping), round(gain, 3))
    sky in {fog, sun} 0.5
    sky in {fog, rain} 0.167
    """
    ids = rows.by_value(feature)
    totals = {category: rows.total(ids[category]) for category in sorted_categories(ids)}
    sizes = {category: len(ids[category]) for category in totals}
    if isinstance(rows, ClassRows) and len(rows.counts) > 2 and len(totals) <= MAX_EXHAUSTIVE:
        candidates = every_grouping(totals)
    else:
        candidates = cuts_of_rankings(rows, totals, sizes)
    gains = {}
    for grouping, total, size in candidates:
        if min_leaf <= size <= rows.n - min_leaf:
            gains[grouping] = rows.gain_function(total, size)
    return gains


# The next two functions yield each grouping with the total and the size of its first group.
Candidates = Iterator[tuple[Grouping, Any, float]]


def cuts_of_rankings(rows: Rows, totals: dict[Any, Any], sizes: dict[Any, int]) -> Candidates:
    """Sweep as for a threshold, but move a whole category to the left at a time."""
    for ranking in rankings(rows, totals, sizes):
        left, n_left = rows.total([]), 0.0
        for n_categories, category in enumerate(ranking[:-1], start=1):
            left, n_left = added(left, totals[category]), n_left + sizes[category]
            yield Grouping(ranking, n_categories), left, n_left


def every_grouping(counts: dict[Any, list[float]]) -> Candidates:
    """Make every group that holds the first category. The other groups are their mirror images."""
    first, *others = counts
    groups = [([first], counts[first])]
    for category in others:  # Each group so far can take this category or not, so they double.
        groups += [([*group, category], added(left, counts[category])) for group, left in groups]
    for group, left in groups[:-1]:  # The last holds every category, so it is no split.
        rest = [category for category in others if category not in group]
        yield Grouping(group + rest, len(group)), left, sum(left)


def rankings(rows: Rows, totals: dict[Any, Any], sizes: dict[Any, int]) -> list[list[Any]]:
    """Sort the categories by their mean target, or by the share of their rows that are class k."""
    if not isinstance(rows, ClassRows):
        return [sorted(totals, key=lambda category: totals[category] / sizes[category])]
    return [
        sorted(totals, key=lambda category: totals[category][k] / sizes[category])
        for k in classes_to_rank_by(rows.counts)
    ]


def classes_to_rank_by(counts: list[float]) -> list[int]:
    if len(counts) == 2:
        return [0]  # The other class would give the same ranking, backwards.
    present = [k for k, count in enumerate(counts) if count > 0]
    return sorted(present, key=lambda k: counts[k], reverse=True)[:MAX_RANKINGS]


def added(a: Any, b: Any) -> Any:
    """Add two totals: two lists of class counts, or two sums of deviations."""
    return list(map(add, a, b)) if isinstance(a, list) else a + b
