"""The two-way groupings of a column's categories that CART tries.

There are 2 ** (c - 1) - 1 ways to group c categories, but few need trying:

- For regression or two classes, rank the categories by their mean target. The best grouping is
  one of the c - 1 cuts of that ranking (Breiman et al., 1984). With min_samples_leaf above 1
  that is no longer certain; like rpart, we still try only the cuts.
- For more classes, try every grouping of up to MAX_EXHAUSTIVE categories.
- Above that, a heuristic: rank by the share of one class at a time, for the node's MAX_RANKINGS
  commonest classes, and try the cuts of those rankings.
"""

from itertools import groupby
from operator import add

from .presorting import Column
from .targets import Scorer

MAX_EXHAUSTIVE = 10
MAX_RANKINGS = 5

Tally = dict[int, list[float]]
# (gain, ranking, cut, tally): one group is ranking[:cut], and the other is the rest of the tally.
Grouping = tuple[float, list[int], int, Tally]


def tally(column: Column, order: list[int], scorer: Scorer) -> tuple[Tally, dict[int, float]]:
    """Return the sums, and the number of rows, of each category at this node."""
    slot, amount = scorer.slot, scorer.amount
    sums: Tally = {}
    sizes: dict[int, float] = {}
    for category, run in groupby(order, key=column.ranks.__getitem__):
        rows, totals = list(run), [0.0] * len(scorer.total)
        for row in rows:
            totals[slot[row]] += amount[row]
        sums[category], sizes[category] = totals, len(rows)
    if len(order) < scorer.n:  # The rows that `order` leaves out all have the base category.
        base = column.ranks[column.base_row]
        sums[base] = [whole - sum(parts) for whole, *parts in zip(scorer.total, *sums.values())]
        sizes[base] = scorer.n - len(order)
    return sums, sizes


def groupings(column: Column, order: list[int], scorer: Scorer) -> list[Grouping]:
    """Score the groupings that are worth trying."""
    sums, sizes = tally(column, order, scorer)
    if len(scorer.total) <= 2:
        return ranked_groupings(sums, sizes, scorer, slot=0)
    if len(sums) <= MAX_EXHAUSTIVE:
        return all_groupings(sums, sizes, scorer)
    present = [k for k, count in enumerate(scorer.total) if count > 0]
    commonest = sorted(present, key=lambda k: -scorer.total[k])[:MAX_RANKINGS]
    return [found for k in commonest for found in ranked_groupings(sums, sizes, scorer, k)]


def ranked_groupings(
    sums: Tally, sizes: dict[int, float], scorer: Scorer, slot: int
) -> list[Grouping]:
    """Rank the categories by their mean in one slot, and score each cut of the ranking."""
    ranking = sorted(sums, key=lambda category: (sums[category][slot] / sizes[category], category))
    found = []
    side, m = [0.0] * len(scorer.total), 0.0
    for cut, category in enumerate(ranking[:-1], start=1):
        side, m = list(map(add, side, sums[category])), m + sizes[category]
        if scorer.min_leaf <= m <= scorer.n - scorer.min_leaf:
            found.append((scorer.gain(side, m), ranking, cut, sums))
    return found


def all_groupings(sums: Tally, sizes: dict[int, float], scorer: Scorer) -> list[Grouping]:
    """Score every group that holds the first category. The other groups are their mirror images."""
    first, *others = sorted(sums)
    groups = [([first], sums[first], sizes[first])]
    for category in others:  # Every group so far can take this category, or not.
        groups += [
            ([*group, category], list(map(add, side, sums[category])), m + sizes[category])
            for group, side, m in groups
        ]
    return [
        (scorer.gain(side, m), group, len(group), sums)
        for group, side, m in groups
        if scorer.min_leaf <= m <= scorer.n - scorer.min_leaf
    ]
