"""The nodes of a tree: an internal node asks a question, and a leaf predicts.

To predict, start at the root and follow the row's answers down to a leaf. That is `path`.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import nan
from typing import Any

from .helpers.depth import flattened
from .helpers.rounding import decrease
from .questions import Question

Row = Mapping[str, Any]  # a value for each feature; None is a missing value


@dataclass(eq=False, repr=False, slots=True)
class Node:
    """A question with a child for each answer or, with no children, a leaf.

    Every node has a prediction, since pruning may make it a leaf.
    By hand, give a leaf its `prediction` or its `counts`; Tree works out the rest.

    >>> from minitree import AtMost
    >>> Node(AtMost("age", 17), [Node(prediction="child"), Node(prediction="adult")])
    <Node: age <= 17?>
    """

    question: Question | None = None
    children: Sequence["Node"] = ()
    prediction: Any = None  # the majority class, or the mean target
    counts: Sequence[float] = ()  # training rows of each class
    n_rows: float = 0  # training rows in all
    impurity: float = nan  # of those rows; NaN (not a number) until it is known
    votes: Sequence[float] = ()  # its counts, or its parent's for a branch that no row took
    note: object = ""  # for explanations: why growing stopped here, or what pruning did

    @property
    def is_leaf(self) -> bool:
        return not self.children

    def probabilities(self) -> list[float]:
        total = sum(self.votes)
        return [vote / total for vote in self.votes]

    def impurity_removed(self) -> float:
        """Return this split's gain, times its number of rows."""
        after = sum(child.n_rows * child.impurity for child in self.children)
        return decrease(self.n_rows * self.impurity, after)  # before - after, ignoring rounding

    def as_leaf(self, note: object = "") -> "Node":
        """Return a copy with nothing below it."""
        return Node(
            None, (), self.prediction, self.counts, self.n_rows, self.impurity, self.votes, note
        )

    def __repr__(self) -> str:
        if self.children and self.question:
            return f"<Node: {self.question}?>"
        return f"<Node: predicts {self.prediction!r}, {len(self.children)} children>"

    __reduce__ = flattened  # not about trees: it lets Python's pickle and copy handle deep ones


def path(node: Node, row: Row) -> list[Node]:
    """Follow a row's answers down from this node, and return the nodes that it visits.

    The last is a leaf, unless a question has no branch for the row's value.

    >>> from minitree import AtMost
    >>> root = Node(AtMost("age", 17), [Node(prediction="child"), Node(prediction="adult")])
    >>> path(root, {"age": 40})
    [<Node: age <= 17?>, <Node: predicts 'adult', 0 children>]
    """
    visited = [node]
    while node.children and (question := node.question) is not None:
        branch = question.branch_for(row[question.feature])
        if branch is None:
            break
        node = node.children[branch]
        visited.append(node)
    return visited


def cut_copy(root: Node, cuts: Collection[Node], note: str) -> Node:
    """Copy a tree, but make each node in `cuts` a leaf, with this note."""
    top = root.as_leaf(root.note)
    waiting = [(root, top)]  # each node beside its copy, which has no children yet
    while waiting:
        node, copy = waiting.pop()
        if node.children and node in cuts:
            copy.note = note
        elif node.children:
            copy.question = node.question
            copy.children = [child.as_leaf(child.note) for child in node.children]
            waiting += zip(node.children, copy.children)
    return top
