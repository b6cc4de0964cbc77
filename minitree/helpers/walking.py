"""Visiting every node of a tree, without recursion: a tree can be deeper than Python allows."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol, TypeVar


class HasChildren(Protocol):
    @property
    def children(self) -> Sequence[Any]: ...


N = TypeVar("N", bound=HasChildren)


def walk(root: N, max_depth: int | None = None) -> Iterator[tuple[N, int]]:
    """Yield each node with its depth: a parent, then its subtrees from left to right.

    >>> from minitree import Node
    >>> stump = Node(prediction="top", children=[Node(prediction="a"), Node(prediction="b")])
    >>> [(node.prediction, depth) for node, depth in walk(stump)]
    [('top', 0), ('a', 1), ('b', 1)]
    """
    stack = [(root, 0)]
    while stack:
        node, depth = stack.pop()
        yield node, depth
        if node.children and depth != max_depth:
            stack += [(child, depth + 1) for child in reversed(node.children)]


def bottom_up(root: N) -> list[N]:
    """Return the nodes with every child before its parent."""
    nodes = [root]
    for node in nodes:  # The list grows as we go, a level at a time.
        nodes += node.children
    return nodes[::-1]


def leaves(root: N) -> list[N]:
    return [node for node, _ in walk(root) if not node.children]
