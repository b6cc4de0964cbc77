"""How a C4.5 tree predicts for a row with a missing value: the row goes down every branch.

Each branch gets the share of the row that it got of the training rows. The leaves that the shares
reach then vote, each in proportion to its share.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from .helpers.rounding import first_best
from .node import Node, Row, path


class Visit(NamedTuple):
    node: Node
    share: float  # how much of the row came here
    answers: bool  # whether this share goes no further


def visits(node: Node, row: Row, blend: bool, share: float = 1.0) -> Iterator[Visit]:
    """Yield each node on the row's path. With `blend`, the path forks at a missing value."""
    *above, end = path(node, row)
    for passed in above:
        yield Visit(passed, share, answers=False)
    if blend and end.children and end.question and row[end.question.feature] is None:
        yield Visit(end, share, answers=False)
        for child in end.children:
            if child.n_rows > 0:
                yield from visits(child, row, blend, share * child.n_rows / end.n_rows)
    else:
        yield Visit(end, share, answers=True)


def blended(node: Node, row: Row, classes: Sequence[Any]) -> Node:
    """Return a new leaf that holds the votes of all the leaves that the row reaches.

    >>> from minitree import AtMost, Tree
    >>> tree = Tree(Node(AtMost("age", 30), [Node(counts=[3, 0]), Node(counts=[0, 1])]))
    >>> blended(tree.root, {"age": None}, tree.classes).probabilities()  # 3/4 of it goes left.
    [0.75, 0.25]
    """
    votes = [0.0] * len(classes)
    for visit in visits(node, row, blend=True):
        if visit.answers:
            for k, probability in enumerate(visit.node.probabilities()):
                votes[k] += visit.share * probability
    return Node(prediction=classes[first_best(votes)], votes=votes)
