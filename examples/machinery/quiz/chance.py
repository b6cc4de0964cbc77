"""Random choices, made only with Random.random().

Python promises that a seed always gives the same random(). It makes no such promise for
choice(), randint() or shuffle(), and a student's Python may differ from the teacher's.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def between(random: Random, low: int, high: int) -> int:
    """Return a whole number from low to high, including both."""
    return low + int(random.random() * (high - low + 1))


def pick(random: Random, items: Sequence[T]) -> T:
    return items[between(random, 0, len(items) - 1)]


def shuffled(random: Random, items: Iterable[T]) -> list[T]:
    return sorted(items, key=lambda _: random.random())
