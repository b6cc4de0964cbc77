"""Checking a tree that was built by hand, and filling in what its author left out."""

from collections.abc import Mapping, Sequence
from math import isclose
from typing import Any

from ..impurity import Impurity, as_list
from ..node import Node, bottom_up, class_node, cut_copy, leaves, walk
from ..questions import Question


def is_by_hand(root: Node) -> bool:
    """A grower fills in every field of a Node, and a person would not give `votes`."""
    return not isinstance(root, Node) or not root.votes


def check_names(root: Node, feature_names: Sequence[str] | None) -> None:
    """Catch names that leave out a feature, as when the classes are passed in their place."""
    asked = {node.question.feature for node, _ in walk(root) if node.question}
    if feature_names is not None and not (asked and asked <= set(feature_names)):
        raise ValueError(
            f"feature_names is {list(feature_names)}, but the questions are about "
            f"{sorted(asked)}. To name the classes, pass classes=[...]."
        )


def check_branches(root: Node) -> None:
    """Require one child for each answer of each question."""
    for node, _ in walk(root):
        if not isinstance(node, Node):
            raise TypeError(f"A tree is made of Nodes, but found {node!r}. Try Node(prediction=).")
        if not isinstance(node.question, Question | None):
            raise TypeError(
                f"A Node starts with a question like AtMost('age', 30), not {node.question!r}. "
                "For a leaf, use Node(prediction=...) or Node(counts=...)."
            )
        if not node.children and not node.counts and node.prediction is None:
            raise ValueError("A leaf has nothing to say. Give it prediction= or counts=.")
        if node.question is not None and node.question.n_branches != len(node.children):
            raise ValueError(
                f"'{node.question}' has {node.question.n_branches} answers "
                f"but {len(node.children)} children. Give it one child for each."
            )
        if len(node.children) == 1:
            raise ValueError("A node has one child. A split needs two or more.")


def default_classes(root: Node) -> list[Any]:
    """Return the keys of the counts, or else 0, 1, ..., or for a flowchart its predictions."""
    ends = leaves(root)
    named = {label for leaf in ends if isinstance(leaf.counts, Mapping) for label in leaf.counts}
    if named:
        return sorted(named)
    if any(leaf.counts for leaf in ends):
        return list(range(max(len(leaf.counts) for leaf in ends)))
    return sorted({leaf.prediction for leaf in ends})


def completed(original: Node, classes: Sequence[Any], impurity: Impurity) -> Node:
    """Return a copy in which every node has the counts, impurity and prediction it implies."""
    root = cut_copy(original, lambda node: False, "")
    if not any(node.counts for node, _ in walk(root)):
        for leaf in leaves(root):  # A flowchart is certain of each leaf.
            leaf.votes = [float(label == leaf.prediction) for label in classes]
        return root
    for node in bottom_up(root):
        node.counts = checked_counts(node, classes)
    for node, _ in walk(root):
        if node is root:
            describe(root, class_node(list(root.counts), classes, impurity))
        for child in node.children:
            describe(child, class_node(list(child.counts), classes, impurity, node))
    return root


def checked_counts(node: Node, classes: Sequence[Any]) -> list[float]:
    """Return a node's counts, which are the sum of its children's if it has any."""
    given, n_classes = node.counts, len(classes)
    if isinstance(given, Mapping):  # A Counter's order is not that of the classes.
        if not set(given) <= set(classes):
            raise ValueError(f"A node counts {list(given)}, but the classes are {list(classes)}.")
        given = [given.get(label, 0) for label in classes]
    counts = as_list(given)
    below = [sum(column) for column in zip(*(child.counts for child in node.children))]
    if len(counts or below) != n_classes:
        raise ValueError(f"A node has the counts {counts}, but there are {n_classes} classes.")
    if not all(map(isclose, counts, below)):
        raise ValueError(f"A node has the counts {counts}, but its children add up to {below}.")
    return counts or below


def describe(node: Node, implied: Node) -> None:
    node.n_rows, node.impurity, node.votes = implied.n_rows, implied.impurity, implied.votes
    if node.prediction is None:
        node.prediction = implied.prediction
