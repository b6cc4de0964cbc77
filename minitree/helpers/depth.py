"""Growing and pickling trees that are deeper than Python lets a function recurse."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import fields
from functools import wraps
from typing import Any, TypeVar

from .walking import walk

NESTING = 50  # levels of a tree that are grown in one go
N = TypeVar("N")

put_off: ContextVar[list[Any]] = ContextVar("put_off")


def at_any_depth(grow: Callable[..., N]) -> Callable[..., N]:
    """Put off every call at depth 50, 100, ... until the calls above it have returned."""

    @wraps(grow)
    def wrapper(rows: Any, choose: Any, limits: Any, depth: int = 0) -> N:
        if depth % NESTING:
            return grow(rows, choose, limits, depth)
        if depth == 0:
            return grow_in_stages(grow, rows, choose, limits)
        stand_in: N = rows.leaf()
        put_off.get().append((stand_in, rows, depth))
        return stand_in

    return wrapper


def grow_in_stages(grow: Callable[..., N], rows: Any, choose: Any, limits: Any) -> N:
    waiting: list[Any] = []
    token = put_off.set(waiting)
    root = grow(rows, choose, limits, 0)
    while waiting:
        node, rows, depth = waiting.pop()
        grown: Any = grow(rows, choose, limits, depth)
        node.question, node.children, node.note = grown.question, grown.children, grown.note
    put_off.reset(token)
    return root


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
