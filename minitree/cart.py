"""CART's search for the best yes/no question about some rows.

Every column offers candidates: tuples that start with a gain, and go on with what is needed to
word the question. Only the winner is made into a Question.

The search is handed two things. A Sample (presorting.py) lists, for each column, the node's rows
from highest value to lowest, leaving out those at the column's minimum. A Scorer (targets.py)
says what each row adds to the running sums, and turns such sums into a gain.
"""

from collections.abc import Sequence
from decimal import Context, Decimal
from math import inf
from random import Random
from typing import Any, NamedTuple

from .grouping import groupings
from .presorting import Column, Sample
from .questions import AtMost, IsMissing, OneOf, Question
from .targets import TIE, Scorer

Candidate = tuple[Any, ...]
Cut = tuple[float, float, float, int | None]  # (gain, value below, value above, missing branch)

PAPER = Context(prec=40)  # decimal arithmetic, with more digits than any float has


class Split(NamedTuple):
    question: Question
    gain: float


def sweep(
    rows: list[int], values: Sequence[float], scorer: Scorer, missing: int | None = None
) -> list[Cut]:
    """Score every cut of a column in one pass over its rows, sorted from highest to lowest.

    Lowering the threshold past a row moves only that row to the other side. So we keep running
    sums of the rows above the threshold, and never count a side afresh.

    >>> from minitree.gains import gini_gain
    >>> classes, counts = [0, 0, 1, 1], [2, 2]
    >>> scorer = Scorer(classes, [1] * 4, counts, 4, 1, gini_gain(counts), impurity=0.5)
    >>> [(round(cut[0], 3), *cut[1:3]) for cut in sweep([3, 2, 1, 0], [10, 20, 30, 40], scorer)]
    [(0.167, 30, 40), (0.5, 20, 30), (0.167, 10, 20)]
    """
    slot, amount, gain = scorer.slot, scorer.amount, scorer.gain
    fewest, most, bar = scorer.min_leaf, scorer.n - scorer.min_leaf, scorer.bar
    above, n_above = [0.0] * len(scorer.total), 0.0
    cuts = []
    high = values[rows[0]]
    for row in rows:
        low = values[row]
        if low < high:  # A threshold fits only between two different values.
            score = gain(above, n_above)
            if score >= bar and fewest <= n_above <= most:
                cuts.append((score, low, high, missing))
            high = low
        above[slot[row]] += amount[row]  # for classes: count[class of row] += 1
        n_above += 1.0
    return cuts


def candidates(column: Column, order: list[int], scorer: Scorer) -> Sequence[Candidate]:
    """Score the splits that one column offers."""
    if column.is_categorical:
        return groupings(column, order, scorer)
    ranks = column.ranks  # Only the order of the values matters, so their ranks will do.
    if len(order) < scorer.n:
        # The left-out rows never cross a threshold. Add one, to mark where the last cut falls.
        order = [*order, column.base_row]
    if column.values[ranks[order[0]]] is not None:
        return sweep(order, ranks, scorer)
    # Missing values rank highest, so a sweep of all rows sends them right, after a first cut
    # that parts them from the rest. A sweep that never meets them leaves them on the left.
    known = [row for row in order if column.values[ranks[row]] is not None]
    return sweep(order, ranks, scorer, missing=1) + sweep(known, ranks, scorer, missing=0)


def best_split(sample: Sample, scorer: Scorer, draw: Random | None = None) -> Split | None:
    """Return the split with the highest gain, or None if the rows cannot be split.

    On a tie the first column wins, and then its first question. With `draw`, any of them may.
    """
    tolerance = TIE * abs(scorer.impurity)
    best = -inf
    leaders: list[tuple[Column, Candidate]] = []
    for column, order in sample.columns:
        found = candidates(column, order, scorer)
        if found:
            best = max(best, max(found)[0])
            scorer.bar = best - tolerance
            leaders += [(column, c) for c in found if c[0] >= scorer.bar]
            if best >= scorer.ceiling - tolerance and draw is None:
                break  # No impurity is left, so a later column could only tie.
    tied = [(column, c) for column, c in leaders if c[0] >= scorer.bar]
    if not tied:
        return None
    if draw is not None:
        tied = [draw.choice(tied)]
    first = tied[0][0]
    own = [c for column, c in tied if column is first]
    if len(own) > 1 and not first.is_categorical:  # Thousands can tie, so word only the lowest.
        lowest = min(cut[1] for cut in own)
        own = [cut for cut in own if cut[1] == lowest]
    questions = [as_question(first, c) for c in own]
    return Split(min(questions, key=tie_order), best)


def as_question(column: Column, candidate: Candidate) -> Question:
    """Word a candidate as a question."""
    name, values = column.name, column.values
    if column.is_categorical:
        _, ranking, cut, present = candidate
        yes = set(ranking[:cut])
        no = set(present) - yes
        if min(no) < min(yes):  # The first category goes left.
            yes, no = no, yes
        return OneOf(name, frozenset([values[i] for i in yes]), frozenset([values[i] for i in no]))
    _, below, above, missing = candidate
    low, high = values[below], values[above]
    if high is None:
        return IsMissing(name)
    return AtMost(name, midpoint(low, high), missing, gap=(low, high))


def tie_order(question: Question) -> Any:
    """Rank one column's questions: lowest threshold, missing left, categories in sorted order."""
    if isinstance(question, OneOf):
        return sorted(category for category in question.yes if category is not None)
    if isinstance(question, AtMost):
        return question.threshold, question.missing
    return inf, None


def midpoint(low: float, high: float) -> float:
    """Return the threshold halfway between two neighbours, as worked out on paper.

    >>> midpoint(0.2, 0.4), (0.2 + 0.4) / 2
    (0.3, 0.30000000000000004)
    """
    # The + turns a True or False into a number.
    middle = float(PAPER.divide(PAPER.add(Decimal(str(+low)), Decimal(str(+high))), 2))
    # Two floats can be so close that no other lies between them.
    return middle if low <= middle < high else low
