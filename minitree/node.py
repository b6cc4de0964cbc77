"""One node of a tree, and the ways to visit the nodes below it.

A tree can be deeper than Python lets a function recurse, so `walk` keeps a stack of its own.
It gives parents before children; a bottom-up pass is the same walk reversed.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from .impurity import Impurity
from .questions import Question


@dataclass(eq=False, repr=False, slots=True)
class Node:
    """A question with a child for each answer, or a leaf. Every node can give a prediction.

    By hand, give a leaf its `prediction` or its `counts`; Tree works out the rest.

    >>> from minitree import AtMost
    >>> Node(AtMost("age", 17), [Node(prediction="child"), Node(prediction="adult")])
    <Node: age <= 17?>
    """

    question: Question | None = None
    children: Sequence["Node"] = ()
    prediction: Any = None  # the commonest class, or the mean target
    counts: Sequence[float] = ()  # training rows of each class
    n_rows: float = 0
    impurity: float = 0.0
    votes: Sequence[float] = ()  # the counts it answers with: its parent's if it has no rows
    note: str = ""  # why growing stopped here, or what pruning did

    @property
    def is_leaf(self) -> bool:
        return not self.children

    def as_leaf(self, note: str = "") -> "Node":
        """Return a copy with nothing below it."""
        return Node(
            None, (), self.prediction, self.counts, self.n_rows, self.impurity, self.votes, note
        )

    def __repr__(self) -> str:
        if self.question is None:
            return f"<Node: predicts {self.prediction!r}, {len(self.children)} children>"
        return f"<Node: {self.question}?>"

    def __reduce__(self) -> tuple[Any, ...]:
        """Give pickle and deepcopy a flat list, since they too would recurse."""
        flat = []
        for node, _ in walk(self):
            facts = node.prediction, node.counts, node.n_rows, node.impurity, node.votes, node.note
            flat.append((node.question, len(node.children), facts))
        return unflatten, (flat,)


def unflatten(flat: list[tuple[Question | None, int, Any]]) -> Node:
    """Rebuild the nodes that `Node.__reduce__` listed."""
    finished: list[Node] = []
    for question, n_children, facts in reversed(flat):
        children = tuple(finished.pop() for _ in range(n_children))
        finished.append(Node(question, children, *facts))
    return finished[0]


def majority(counts: Sequence[float]) -> int:
    """Return the position of the commonest class, the first on a tie.

    >>> majority([1, 3, 3])
    1
    """
    enough = max(counts) - 1e-9  # fractions of rows can tie without being equal floats
    return next(k for k, count in enumerate(counts) if count >= enough)


def class_node(
    counts: list[float], classes: Sequence[Any], impurity: Impurity, parent: Node | None = None
) -> Node:
    """Return the leaf for these class counts. With no rows, it answers as its parent."""
    n_rows = sum(counts)
    if n_rows == 0 and parent is not None:
        return Node(None, (), parent.prediction, counts, 0, 0.0, parent.votes)
    return Node(None, (), classes[majority(counts)], counts, n_rows, impurity(counts), counts)


def walk(root: Node, max_depth: int | None = None) -> Iterator[tuple[Node, int]]:
    """Yield each node with its depth: a parent, then its subtrees from left to right.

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


def bottom_up(root: Node) -> list[Node]:
    """Return the nodes with every child before its parent."""
    return [node for node, _ in walk(root)][::-1]


def leaves(root: Node) -> list[Node]:
    return [node for node, _ in walk(root) if not node.children]


def cut_copy(root: Node, cut: Callable[[Node], bool], note: str) -> Node:
    """Copy a tree, making a leaf, with this note, of each node that `cut` picks."""
    top = root.as_leaf(root.note)
    stack = [(root, top)]
    while stack:
        node, copy = stack.pop()
        if node.children and cut(node):
            copy.note = note
        elif node.children:
            copy.question = node.question
            copy.children = tuple([child.as_leaf(child.note) for child in node.children])
            stack += zip(node.children, copy.children)
    return top
