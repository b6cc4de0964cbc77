"""What each of a model's settings may be, and what it stands for."""

from math import ceil
from typing import Any

from ..helpers.checks import require_amount, require_choice, require_count
from ..impurity import IMPURITIES, Impurity

OPTIONAL = {"max_depth", "ccp_alpha", "random_state", "max_leaf_nodes", "max_features"}
AMOUNTS = {"min_impurity_decrease", "ccp_alpha", "confidence"}  # any number, 0 or more
# Whole numbers, each with the least that it may be. The second kind may be a share instead.
COUNTS = {"max_depth": 0, "random_state": 0, "max_leaf_nodes": 2, "min_cases": 1}
COUNTS_OR_SHARES = {"min_samples_split": 2, "min_samples_leaf": 1, "max_features": 1}
CHOICES: dict[str, list[object]] = {
    "ties": ["first", "random"],
    "numbers": ["auto", "thresholds", "categories"],
    "prune": [True, False],
}


def impurity_for(criterion: str | Impurity) -> Impurity:
    return criterion if callable(criterion) else IMPURITIES[criterion]


def row_count(limit: float, n_rows: int) -> int:
    """Return a limit as a number of rows. A float is a share of all the rows, rounded up."""
    return ceil(limit * n_rows) if isinstance(limit, float) else int(limit)


def check_settings(settings: dict[str, Any], criteria: list[str]) -> None:
    for name, value in settings.items():
        if value is None and name in OPTIONAL:
            continue
        if name == "criterion" and not (callable(value) and "gini" in criteria):
            require_choice(name, value, criteria)
        elif name == "max_features" and isinstance(value, str):
            require_choice(name, value, ["sqrt", "log2"])
        elif name in CHOICES:
            require_choice(name, value, CHOICES[name])
        elif name in COUNTS:
            require_count(name, value, least=COUNTS[name])
        elif name in COUNTS_OR_SHARES and not (isinstance(value, float) and 0 < value <= 1):
            require_count(name, value, least=COUNTS_OR_SHARES[name])
        elif name in AMOUNTS:
            require_amount(name, value)
        if name == "confidence" and not 0 < value <= 0.5:
            raise ValueError(f"confidence must be above 0 and at most 0.5, not {value}.")
