"""CART's choice: the binary split with the highest gain.

CART stands for Classification And Regression Trees (Breiman et al., 1984). The search is the one
that you would do on paper. For each feature, make a table with the gain of every candidate split.
Note each feature's best gain. Then take the best feature, and its best candidate.
"""

from typing import Any

from .groupings import grouping_gains, grouping_question
from .growing import Split
from .helpers.rounding import best_keys
from .questions import Question
from .rows import Rows
from .thresholds import threshold_gains, threshold_question

# From each candidate split to its gain. For a numeric feature, a candidate is the number of rows
# that go left, or a tuple if some values are missing (see thresholds.py). For a categorical one, it
# is a Grouping (see groupings.py).
GainTable = dict[Any, float]


def best_split(rows: Rows, min_leaf: int = 1) -> Split | None:
    """Return the split with the highest gain, of those that leave `min_leaf` rows on each side.

    >>> from minitree.rows import example_rows
    >>> split = best_split(example_rows(kg=[1, 2, 1, 2], age=[10, 20, 30, 40], labels="aabb"))
    >>> print(split.question, split.gain)
    age <= 25 0.5
    """
    tables = {feature: gain_table(rows, feature, min_leaf) for feature in rows.features}
    best_gains = {feature: max(table.values()) for feature, table in tables.items() if table}
    if not best_gains:
        return None
    # best_keys lists the key with the highest value, and any keys that tie with it.
    feature = best_keys(best_gains, rows.tolerance)[0]  # The first feature wins a tie,
    best_candidates = best_keys(tables[feature], rows.tolerance)
    candidate = min(best_candidates)  # and then the lowest threshold or the first grouping.
    return Split(question_for(rows, feature, candidate), tables[feature][candidate])


def gain_table(rows: Rows, feature: str, min_leaf: int = 1) -> GainTable:
    """Return the gain of each candidate split on one feature."""
    if feature in rows.table.categorical:
        return grouping_gains(rows, feature, min_leaf)
    return threshold_gains(rows, feature, min_leaf)


def question_for(rows: Rows, feature: str, candidate: Any) -> Question:
    """Turn a candidate from that table into the question that a node asks."""
    if feature in rows.table.categorical:
        return grouping_question(feature, candidate)
    return threshold_question(rows, feature, candidate)
