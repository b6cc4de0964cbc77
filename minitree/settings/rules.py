"""What each of a model's settings may be, and what it stands for."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any

from ..helpers.checks import require_amount, require_choice, require_count
from ..impurity import IMPURITIES, Impurity


def impurity_for(criterion: str | Impurity) -> Impurity:
    return criterion if callable(criterion) else IMPURITIES[criterion]


def row_count(limit: float, n_rows: int) -> int:
    """Return a limit as a number of rows. A float is a share of all the rows, rounded up."""
    return ceil(limit * n_rows) if isinstance(limit, float) else int(limit)


def require_count_or_share(name: str, value: Any, least: int) -> None:
    if not (isinstance(value, float) and 0 < value <= 1):
        require_count(name, value, least)


def require_feature_count(name: str, value: Any) -> None:
    if isinstance(value, str):
        require_choice(name, value, ["sqrt", "log2"])
    else:
        require_count_or_share(name, value, least=1)


def require_confidence(name: str, value: Any) -> None:
    require_amount(name, value)
    if not 0 < value <= 0.5:
        raise ValueError(f"{name} must be above 0 and at most 0.5, not {value}.")


OPTIONAL = {"max_depth", "ccp_alpha", "random_state", "max_leaf_nodes", "max_features"}
RULES: dict[str, Callable[[str, Any], None]] = {
    "max_depth": partial(require_count, least=0),
    "min_samples_split": partial(require_count_or_share, least=2),
    "min_samples_leaf": partial(require_count_or_share, least=1),
    "min_impurity_decrease": require_amount,
    "ccp_alpha": require_amount,
    "ties": partial(require_choice, choices=["first", "random"]),
    "random_state": partial(require_count, least=0),
    "max_leaf_nodes": partial(require_count, least=2),
    "max_features": require_feature_count,
    "numbers": partial(require_choice, choices=["auto", "thresholds", "categories"]),
    "confidence": require_confidence,
    "min_cases": partial(require_count, least=1),
    "prune": partial(require_choice, choices=[True, False]),
}


def check_settings(settings: dict[str, Any], criteria: list[str]) -> None:
    for name, value in settings.items():
        if name in RULES and (value is not None or name not in OPTIONAL):
            RULES[name](name, value)
        elif name == "criterion" and not (callable(value) and "gini" in criteria):
            require_choice(name, value, criteria)
