"""A priority queue, so that finding the weakest link does not mean looking at every link."""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from math import inf
from typing import Generic, TypeVar

from .rounding import nudged_up

T = TypeVar("T")


class LowestFirst(Generic[T]):
    """While an item waits its key may rise, but not fall. It drops out once `keep` is false.

    >>> LowestFirst(["pear", "fig", "", "yam"], key=len, keep=bool).pop_lowest()
    (3, ['fig', 'yam'])
    """

    def __init__(self, items: Iterable[T], key: Callable[[T], float], keep: Callable[[T], bool]):
        self.key, self.keep = key, keep
        self.heap = sorted((key(item), i, item) for i, item in enumerate(items) if keep(item))

    def pop_lowest(self) -> tuple[float, list[T]]:
        """Return the lowest key, and take out the items that have it, to within rounding."""
        lowest, found = inf, []
        while self.heap and self.heap[0][0] <= nudged_up(lowest):
            old_key, i, item = heappop(self.heap)
            if self.keep(item) and (key := self.key(item)) > old_key:
                heappush(self.heap, (key, i, item))
            elif self.keep(item):
                lowest = min(lowest, key)
                found.append(item)
        return lowest, found
