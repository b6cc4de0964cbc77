"""Settings that change how a split is chosen: ties="random", criterion="error" and max_features."""

from collections.abc import Mapping
from copy import copy
from functools import partial
from math import log2, sqrt
from random import Random
from typing import Any, NamedTuple

from ..cart import gain_table, question_for
from ..growing import Chooser, Split
from ..helpers.rounding import best_keys
from ..impurity import error_rate, gini
from ..rows import ClassRows, Rows


class Drawn(NamedTuple):
    """The note on a node that could choose among only these features."""

    features: list[str]


def with_extras(choose: Chooser, settings: Mapping[str, Any], min_leaf: int = 1) -> Chooser:
    """Return `choose` as a model's settings alter it. With the defaults, it is unchanged."""
    seed = settings.get("random_state")
    random = Random(None if seed is None else int(seed))
    if settings.get("ties") == "random":
        choose = partial(any_best_split, min_leaf=min_leaf, random=random)
    if settings["criterion"] in ("error", error_rate):
        choose = partial(with_gini_as_fallback, choose)
    if settings.get("max_features") is not None:
        choose = partial(among_drawn, choose, settings["max_features"], random)
    return choose


def any_best_split(rows: Rows, min_leaf: int, random: Random) -> Split | None:
    """Return one of CART's best splits, each as likely as the others."""
    gains = {
        (feature, candidate): gain
        for feature in rows.features
        for candidate, gain in gain_table(rows, feature, min_leaf).items()
    }
    if not gains:
        return None
    winner = random.choice(best_keys(gains, rows.tolerance))
    return Split(question_for(rows, *winner), gains[winner])


def with_gini_as_fallback(choose: Chooser, rows: ClassRows) -> Split | None:
    """Often every split ties at no gain in error, and the first would peel off a single row."""
    split = choose(rows)
    if split is None or split.gain > rows.tolerance:
        return split
    return Split((choose(by_gini(rows)) or split).question, gain=0.0)


def by_gini(rows: ClassRows) -> ClassRows:
    return ClassRows(rows.table, rows.ids, gini, rows.weights, parent=rows)


def among_drawn(choose: Chooser, wanted: float | str, random: Random, rows: Rows) -> Split | None:
    """Let a node see a few features drawn at random, and more only if those offer no split."""
    shuffled = random.sample(rows.features, len(rows.features))
    n_drawn = feature_count(wanted, len(rows.table.columns))
    for size in range(n_drawn, len(shuffled)):
        drawn, narrowed = set(shuffled[:size]), copy(rows)
        narrowed.features = [feature for feature in rows.features if feature in drawn]
        if split := choose(narrowed):
            return split._replace(note=Drawn(narrowed.features))
    return choose(rows)


def feature_count(wanted: float | str, n_features: int) -> int:
    """Return max_features as a number of features, rounded down as in scikit-learn.

    >>> feature_count("sqrt", 30), feature_count(0.5, 9), feature_count(3, 9)
    (5, 4, 3)
    """
    if isinstance(wanted, str):
        return max(1, int({"sqrt": sqrt, "log2": log2}[wanted](n_features)))
    return max(1, int(wanted * n_features if isinstance(wanted, float) else wanted))
