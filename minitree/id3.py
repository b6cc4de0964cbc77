"""ID3's choice: the question with the highest information gain, or gain ratio.

A categorical feature gets a branch for each of its values, so it is asked at most once on a path.
A numeric one is cut at a threshold as in CART, and may be asked again lower down. By default,
though, a column of a few whole numbers is taken for category codes: see ID3Classifier's `numbers`.
"""

from dataclasses import dataclass
from typing import Any

from .cart import Cut, thresholds
from .growing import ClassRows, Split
from .helpers.rounding import first_best
from .impurity import entropy, information_gain
from .questions import Question, WhichValue


@dataclass(slots=True)
class Multiway:
    """A candidate split with a branch for each value that the feature has in the training set."""

    gain: float
    sizes: list[float]
    feature: str
    values: list[Any]

    def question(self) -> Question:
        return WhichValue(self.feature, self.values)


def best_attribute(rows: ClassRows, by_ratio: bool = False) -> Split:
    """Return the best of every feature's candidates, and the first on a tie.

    >>> from minitree.growing import example_rows
    >>> rows = example_rows("aabc", entropy, sky=["sun", "sun", "fog", "rain"], age=[1, 2, 3, 4])
    >>> split = best_attribute(rows)
    >>> print(split.question, split.gain)  # It leaves nothing of the 1.5 bits.
    sky 1.5
    """
    found = [each for feature in rows.features for each in attribute_candidates(rows, feature)]
    scores = [score(candidate, rows, by_ratio) for candidate in found]
    winner = found[first_best(scores, rows.tolerance)]
    return Split(winner.question(), winner.gain)


def attribute_candidates(rows: ClassRows, feature: str) -> list[Multiway] | list[Cut]:
    """Return a categorical feature's one split, or a numeric feature's thresholds, lowest first."""
    if feature not in rows.table.categorical:
        return sorted(thresholds(rows, feature), key=Cut.tie_order)
    branches = [rows.total(ids) for ids in rows.by_value(feature).values()]
    gain = information_gain(rows.counts, branches, rows.criterion)
    sizes = [sum(counts) for counts in branches]
    return [Multiway(gain, sizes, feature, rows.table.categories(feature))]


def score(candidate: Multiway | Cut, rows: ClassRows, by_ratio: bool) -> float:
    """Return the gain or the gain ratio. Split information is the entropy of the branch sizes."""
    if not by_ratio:
        return candidate.gain
    if isinstance(candidate, Multiway):
        return candidate.gain / entropy(candidate.sizes)
    return candidate.gain / entropy([candidate.n_left, rows.n - candidate.n_left])
