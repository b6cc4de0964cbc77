"""A quicker way down a tree that is asked about very many rows. A first reading can skip it.

Python unpacks a tuple about three times as fast as it asks a Node's Question. So we mirror the
threshold questions as nested tuples, and take each row as far as those go. Tree.apply goes on
from there, which is usually a leaf already. No answer changes.
"""

from collections.abc import Sequence
from typing import Any

from .node import Node, bottom_up
from .questions import AtMost
from .table import Columns, n_rows_in


class Shortcut:
    def __init__(self) -> None:
        self.rows_seen = 0
        self.mirrored: list[Node] = []
        self.first_step: Any = None
        self.made_for: object = None

    def __reduce__(self) -> tuple[Any, ...]:
        """Copies and pickles start afresh, since the tuples may be too deep for them."""
        return Shortcut, ()

    def starts(self, root: Node, columns: Columns) -> tuple[list[Node], Sequence[int]]:
        """Return the node that each row has got to, and the rows that have further to go."""
        n_rows, names = n_rows_in(columns), list(columns)
        self.rows_seen += n_rows
        # Mirroring costs about as much as predicting the training rows once, so wait until it pays.
        if self.rows_seen <= root.n_rows or n_rows < root.n_rows / 10:
            return [root] * n_rows, range(n_rows)
        if self.made_for != self.state(root, names):  # A student may have pruned it by hand.
            self.mirror(root, names)
        nodes, unfinished = [], []
        for i, row in enumerate(zip(*columns.values())):
            column, threshold, yes, no = self.first_step
            try:
                while column is not None:
                    column, threshold, yes, no = yes if row[column] <= threshold else no
                node, is_split = yes, no
            except TypeError:  # None cannot be compared, so a row with a gap takes the long way.
                node, is_split = root, True
            nodes.append(node)
            if is_split:
                unfinished.append(i)
        return nodes, unfinished

    def mirror(self, root: Node, names: list[str]) -> None:
        """Make each node (column, threshold, yes, no), or else (None, None, node, is split)."""
        position = {name: j for j, name in enumerate(names)}
        steps: dict[Node, Any] = {}
        self.mirrored = bottom_up(root)
        for node in self.mirrored:
            # A list of children could change without `state` noticing. A tuple cannot.
            if type(node.question) is AtMost and type(node.children) is tuple:
                yes, no = node.children
                column, threshold = position[node.question.feature], node.question.threshold
                steps[node] = column, threshold, steps[yes], steps[no]
            else:
                steps[node] = None, None, node, node.question is not None
        self.first_step, self.made_for = steps[root], self.state(root, names)

    def state(self, root: Node, names: list[str]) -> object:
        questions = [node.question for node in self.mirrored]
        return root, names, questions, [node.children for node in self.mirrored]
