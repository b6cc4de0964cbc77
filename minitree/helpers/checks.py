"""Checks of arguments. Each only raises, with what arrived, why it cannot work and what to try."""

from collections.abc import Collection
from numbers import Integral, Real
from typing import Any


class NotFittedError(ValueError, AttributeError):
    """It is an AttributeError too, so that hasattr(model, "classes_") is False before fit."""


def require_count(name: str, value: Any, least: int, optional: bool = False) -> None:
    """Require a whole number.

    >>> require_count("max_depth", 2.5, least=0)
    Traceback (most recent call last):
    ValueError: max_depth must be a whole number, 0 or more, not 2.5.
    """
    is_whole = isinstance(value, Integral) and not isinstance(value, bool)
    if not (is_whole and value >= least) and not (value is None and optional):
        raise ValueError(f"{name} must be a whole number, {least} or more, not {value!r}.")


def require_amount(name: str, value: Any) -> None:
    if isinstance(value, bool) or not isinstance(value, Real) or not float(value) >= 0:
        raise ValueError(f"{name} must be a number, 0 or more, not {value!r}.")


def require_choice(name: str, value: Any, choices: Collection[Any]) -> None:
    if value not in list(choices):
        raise ValueError(f"{name} must be one of {list(choices)}, not {value!r}.")
