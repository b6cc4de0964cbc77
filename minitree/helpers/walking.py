"""Visiting every node of a tree, without recursion: a tree can be deeper than Python allows."""

from collections.abc import Collection, Iterator, Sequence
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


def cut_copy(root: Any, cuts: Collection[Any], note: str) -> Any:
    """Copy a tree, making a leaf, with this note, of each split in `cuts`."""
    top = root.as_leaf(root.note)
    stack = [(root, top)]
    while stack:
        node, copy = stack.pop()
        if node.children and node in cuts:
            copy.note = note
        elif node.children:
            copy.question = node.question
            copy.children = [child.as_leaf(child.note) for child in node.children]
            stack += zip(node.children, copy.children)
    return top
