"""Checking a tree that was typed in or edited by hand, and working out what follows from it.

A node with `votes` has been through this, or through `fit`. What was derived for it may have gone
stale since, so it is derived afresh. What a person typed is checked instead.
"""

from collections.abc import Mapping, Sequence
from math import isclose, isnan
from typing import Any

from ..helpers.checks import require_choice
from ..helpers.rounding import SLACK, first_best
from ..helpers.walking import bottom_up, leaves, walk
from ..impurity import IMPURITIES, Impurity, as_list, check_counts
from ..node import Node, cut_copy
from ..questions import AtMost, OneOf, Question, WhichValue
from .columns import Schema, first_known


def completed(
    original: Node, feature_names: Sequence[str] | None, classes: Any, criterion: str | Impurity
) -> tuple[Node, list[Any], Schema]:
    """Return a checked copy of the nodes with nothing left out, its classes and its features."""
    if not callable(criterion):
        require_choice("criterion", criterion, [*IMPURITIES, "squared_error"])
    check_branches(original)
    root = cut_copy(original, (), "")
    schema = Schema(example_values(root, feature_names))
    if criterion == "squared_error":
        complete_regression(root)
        return root, [], schema
    if any(leaf.counts for leaf in leaves(root)):
        classes = counted_classes(root) if classes is None else list(classes)
        count(root, classes)
        describe(root, classes, criterion if callable(criterion) else IMPURITIES[criterion])
        return root, classes, schema
    return root, complete_flowchart(root, classes), schema


def check_branches(root: Node) -> None:
    """Require one child for each answer of each question."""
    stack = [root]
    while stack:
        node = stack.pop()
        if not isinstance(node, Node):
            raise TypeError(f"A tree is made of Nodes, but found {node!r}. Try Node(prediction=).")
        if not isinstance(node.question, Question | None):
            raise TypeError(
                f"A Node starts with a question like AtMost('age', 30), not {node.question!r}. "
                "For a leaf, use Node(prediction=...) or Node(counts=...)."
            )
        if not node.children and not len(node.counts) and node.prediction is None:
            raise ValueError("A leaf has nothing to say. Give it prediction= or counts=.")
        pruned_by_hand = not node.children and (node.votes or node.n_rows)
        if node.question and node.question.n_branches != len(node.children) and not pruned_by_hand:
            raise ValueError(
                f"'{node.question}' has {node.question.n_branches} answers "
                f"but {len(node.children)} children. Give it one child for each."
            )
        if len(node.children) == 1:
            raise ValueError("A node has one child. A split needs two or more.")
        stack += node.children


def example_values(root: Node, feature_names: Sequence[str] | None) -> dict[str, Any]:
    """Return each feature with a value that the questions mention, or None if they give none."""
    examples: dict[str, Any] = {}
    for question in (node.question for node, _ in walk(root) if node.question):
        examples.setdefault(question.feature, None)
        if isinstance(question, AtMost):
            examples[question.feature] = question.threshold
        elif isinstance(question, OneOf):
            examples[question.feature] = first_known([*question.no, *question.yes])
        elif isinstance(question, WhichValue):
            examples[question.feature] = first_known(question.values)
    if feature_names is None:
        return examples
    # Names that leave out a feature are often the classes, passed in the wrong place.
    if not examples.keys() <= set(feature_names) or not (examples or root.votes or root.n_rows):
        raise ValueError(
            f"feature_names is {list(feature_names)}, but the questions are about "
            f"{sorted(examples)}. To name the classes, pass classes=[...]."
        )
    return {name: examples.get(name) for name in feature_names}


def complete_regression(root: Node) -> None:
    """Fill in each split's size, mean and variance, as far as those of its children allow."""
    for node in bottom_up(root):
        parts = node.children
        if parts and all(part.n_rows for part in parts):
            n = sum(part.n_rows for part in parts)
            mean = sum(part.n_rows * part.prediction for part in parts) / n
            node.n_rows = node.n_rows or n
            node.prediction = mean if node.prediction is None else node.prediction
            if isnan(node.impurity):  # the variance within the children, and that between them
                squares = [p.n_rows * (p.impurity + (p.prediction - mean) ** 2) for p in parts]
                node.impurity = sum(squares) / n
        elif node.n_rows == 1 and isnan(node.impurity):
            node.impurity = 0.0


def complete_flowchart(root: Node, classes: Any) -> list[Any]:
    """A tree with no counts is certain of each leaf. Return its classes."""
    if root.n_rows:
        raise ValueError("The nodes have no class counts. Pass criterion='squared_error'.")
    answering = [node for node, _ in walk(root) if node.prediction is not None]
    classes = sorted({node.prediction for node in answering}) if classes is None else list(classes)
    for node in answering:
        require_choice("A prediction", node.prediction, classes)
        node.votes = [float(label == node.prediction) for label in classes]
    return list(classes)


def counted_classes(root: Node) -> list[Any]:
    """Return the keys of the counts, or the names that the predictions give, or 0, 1, ..."""
    nodes = [node for node, _ in walk(root)]
    named = {label for node in nodes if isinstance(node.counts, Mapping) for label in node.counts}
    if named:
        return sorted(named)
    numbers = list(range(max(len(node.counts) for node in nodes)))
    said = [node for node in nodes if node.prediction is not None and any(node.counts)]
    names = {first_best(node.votes or node.counts): node.prediction for node in said}
    if len(set(names.values())) == len(numbers):
        return [names[k] for k in numbers]
    if not set(names.values()) <= set(numbers):
        raise ValueError(
            f"A node has counts and predicts {said[0].prediction!r}, but which count is of which "
            "class? Pass classes=[...], in the order of the counts."
        )
    return numbers


def count(root: Node, classes: Sequence[Any]) -> None:
    """Give each node a list of counts: for a split, the sum of its children's."""
    for node in bottom_up(root):
        given = node.counts
        if isinstance(given, Mapping):  # A Counter's order is not that of the classes.
            if not set(given) <= set(classes):
                raise ValueError(f"A node counts {list(given)}, but the classes are {classes}.")
            given = [given.get(label, 0) for label in classes]
        counts = [] if node.children and node.votes else as_list(given)
        check_counts([float(n) if type(n) is int else n for n in counts])  # These are no labels.
        below = [sum(column) for column in zip(*(child.counts for child in node.children))]
        if len(counts or below) != len(classes):
            raise ValueError(f"A node has counts {counts}, but there are {len(classes)} classes.")
        if not all(map(isclose, counts, below)):
            raise ValueError(f"A node has counts {counts}, but its children add up to {below}.")
        node.counts = counts or below
    if not any(root.counts):
        raise ValueError("Every count is 0, so the tree has nothing to predict from.")


def describe(root: Node, classes: Sequence[Any], impurity: Impurity) -> None:
    """Give each node the size, impurity and prediction that its counts imply."""
    stack: list[tuple[Node, tuple[float, ...]]] = [(root, ())]
    while stack:
        node, parent_votes = stack.pop()
        node.n_rows = sum(node.counts)
        node.impurity = impurity(list(map(float, node.counts))) if node.n_rows else 0.0
        votes = tuple(node.counts) if node.n_rows else parent_votes
        majority = classes[first_best(votes)]
        stale = node.votes and (node.prediction not in classes or node.votes != votes)
        if node.prediction is None or stale:
            node.prediction = majority
        require_choice("A prediction", node.prediction, classes)
        if votes[classes.index(node.prediction)] < max(votes) - SLACK:
            raise ValueError(
                f"A node predicts {node.prediction!r}, but the majority of its counts, "
                f"{list(votes)}, is {majority!r}. Check the order of classes."
            )
        node.votes = votes
        stack += [(child, votes) for child in node.children]
