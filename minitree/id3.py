"""ID3's choice: the question with the highest information gain, or gain ratio.

ID3 stands for Iterative Dichotomiser 3 (Quinlan, 1986). It calls a feature an attribute.
A categorical feature gets a branch for each of its values, so it is asked at most once on a path.
A numeric one is cut at a threshold as in CART, and may be asked again lower down. By default,
a few whole numbers that repeat are taken for category codes: see `numbers` in ID3Classifier.
"""

from math import log2
from typing import Any

from .cart import GainTable
from .growing import Split
from .helpers.rounding import best_keys
from .impurity import gain_ratio, information_gain
from .questions import Question, WhichValue
from .rows import ClassRows
from .thresholds import threshold_gains, threshold_question

EVERY_VALUE = "a branch for each value"  # the only candidate that a categorical feature has


def best_attribute(rows: ClassRows, by_ratio: bool = False) -> Split:
    """Score every candidate of every feature as CART does, and return the best.

    >>> from minitree import entropy
    >>> from minitree.rows import example_rows
    >>> rows = example_rows("aabc", entropy, sky=["sun", "sun", "fog", "rain"], age=[1, 2, 3, 4])
    >>> split = best_attribute(rows)
    >>> print(split.question, split.gain)  # It removes all of the 1.5 bits.
    sky 1.5
    """
    tables = {feature: score_table(rows, feature, by_ratio) for feature in rows.features}
    best_scores = {feature: max(table.values()) for feature, table in tables.items()}
    feature = best_keys(best_scores, rows.tolerance)[0]
    candidate = min(best_keys(tables[feature], rows.tolerance))
    # Early stopping looks at the plain gain, even if the gain ratio made the choice.
    gains = score_table(rows, feature, by_ratio=False) if by_ratio else tables[feature]
    return Split(attribute_question(rows, feature, candidate), gains[candidate])


def score_table(rows: ClassRows, feature: str, by_ratio: bool) -> GainTable:
    """Return the gain, or the gain ratio, of each candidate split on one feature."""
    if feature in rows.table.categorical:
        branches = [rows.total(ids) for ids in rows.by_value(feature).values()]
        if by_ratio:
            return {EVERY_VALUE: gain_ratio(rows.counts, branches)}
        return {EVERY_VALUE: information_gain(rows.counts, branches, rows.criterion)}
    gains = threshold_gains(rows, feature)
    if not by_ratio:
        return gains
    ratios = {}
    for candidate, gain in gains.items():
        n_left = candidate[2] if isinstance(candidate, tuple) else candidate  # see thresholds.py
        p = n_left / rows.n  # The split information is the entropy of p and 1 - p.
        ratios[candidate] = gain / (-p * log2(p) - (1 - p) * log2(1 - p))
    return ratios


def attribute_question(rows: ClassRows, feature: str, candidate: Any) -> Question:
    """A category gets a branch if it is anywhere in the training set, even if not at this node."""
    if feature in rows.table.categorical:
        return WhichValue(feature, rows.table.categories(feature))
    return threshold_question(rows, feature, candidate)
