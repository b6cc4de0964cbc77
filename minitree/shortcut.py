"""A quicker way down the top of a tree, for many rows at once. A first reading can skip it.

Looking up a node's question costs more than answering it. So while many rows are still together,
we look up each threshold once and compare them all with it. Tree.apply takes each row on from
there, one question at a time. No answer changes.
"""

from collections.abc import Iterator, Sequence

from .node import Node
from .questions import AtMost
from .support.table import Columns, n_rows_in

FEW = 16  # Fewer rows than this are quicker one at a time.


def head_start(root: Node, columns: Columns) -> Iterator[tuple[Node, Sequence[int]]]:
    """Yield groups of rows, each with a node that they all pass through. Every row comes once.

    >>> root = Node(AtMost("age", 17), [Node(prediction="child"), Node(prediction="adult")])
    >>> groups = head_start(root, {"age": list(range(1, 21))})
    >>> [(node.prediction, len(rows)) for node, rows in groups]
    [('adult', 3), ('child', 17)]
    """
    stack: list[tuple[Node, Sequence[int]]] = [(root, range(n_rows_in(columns)))]
    while stack:
        node, rows = stack.pop()
        # Not isinstance: a student's subclass of AtMost may answer in its own way.
        if len(rows) < FEW or type(node.question) is not AtMost:
            yield node, rows
            continue
        values, threshold = columns[node.question.feature], node.question.threshold
        yes, no, missing = [], [], []
        for row in rows:
            value = values[row]
            if value is None:
                missing.append(row)
            elif value <= threshold:
                yes.append(row)
            else:
                no.append(row)
        if missing:
            yield node, missing
        stack += [(node.children[0], yes), (node.children[1], no)]
