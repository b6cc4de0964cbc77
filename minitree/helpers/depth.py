"""Growing and pickling trees that are deeper than Python normally lets a function recurse."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from threading import RLock
from typing import Any

from .walking import walk

ONE_AT_A_TIME = RLock()  # Threads share one limit, so one must not restore it under another.


@contextmanager
def room_to_recurse(calls: int) -> Iterator[None]:
    """Raise Python's recursion limit by this many calls, and put it back afterwards."""
    with ONE_AT_A_TIME:
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + calls)
        try:
            yield
        finally:
            sys.setrecursionlimit(limit)


def flattened(root: Any) -> tuple[Any, ...]:
    """Describe a tree to pickle and deepcopy as a flat list, since they too would recurse."""
    names = [field.name for field in fields(root) if field.name != "children"]
    flat = [(len(n.children), {name: getattr(n, name) for name in names}) for n, _ in walk(root)]
    return rebuilt, (type(root), flat)


def rebuilt(kind: Any, flat: list[tuple[int, dict[str, Any]]]) -> Any:
    finished: list[Any] = []
    for n_children, facts in reversed(flat):
        finished.append(kind(children=[finished.pop() for _ in range(n_children)], **facts))
    return finished[0]
