"""A quicker way down a tree's thresholds for many rows. It changes no answer: skip it at first.

Python unpacks a tuple about three times as fast as it asks a Node's Question. So we mirror the
threshold questions as nested tuples, and take each row as far as those go. Tree.apply goes on
from there, which is usually a leaf already.
"""

from typing import Any

from .node import Node, bottom_up
from .questions import AtMost
from .table import Columns


class Shortcut:
    def __init__(self, root: Node, names: list[str]) -> None:
        self.root, self.names = root, names
        position = {name: j for j, name in enumerate(names)}
        self.mirrored: list[Node] = []
        steps: dict[Node, Any] = {}
        for node in bottom_up(root):
            # A list of children could change without `still_mirrors` noticing. A tuple cannot.
            if type(node.question) is AtMost and type(node.children) is tuple:
                yes, no = node.children
                column, threshold = position[node.question.feature], node.question.threshold
                steps[node] = column, threshold, steps[yes], steps[no]
                self.mirrored.append(node)
            else:
                steps[node] = None, None, node, None
        self.first_step, self.as_built = steps[root], self.snapshot()

    def snapshot(self) -> tuple[list[object], list[object]]:
        return [node.question for node in self.mirrored], [node.children for node in self.mirrored]

    def still_mirrors(self, root: Node, names: list[str]) -> bool:
        """Is the tree as it was? A student may well prune its nodes by hand."""
        return root is self.root and names == self.names and self.snapshot() == self.as_built

    def descend(self, columns: Columns) -> list[Node]:
        """Return the node at which each row runs out of thresholds."""
        nodes = []
        for row in zip(*columns.values()):
            column, threshold, yes, no = self.first_step
            while column is not None and (value := row[column]) is not None:
                column, threshold, yes, no = yes if value <= threshold else no
            nodes.append(yes if column is None else self.root)
        return nodes
