"""One row's way down a tree, in plain words."""

from dataclasses import replace
from typing import Any

from ..c45_predicting import visits
from ..documents.document import Document, document
from ..helpers.words import (
    count_text,
    figure,
    is_long,
    places_for,
    rows_text,
    threshold_text,
    value_text,
)
from ..node import Node, Row
from ..outline import prediction_text
from ..questions import AtMost, Question
from ..tree import Fitted, Tree, as_tree

MAX_LINES = 60


def explain_prediction(model: Tree | Fitted, row: Any) -> Document:
    """Return each question that the row is asked, its answer, and what the tree concludes.

    >>> from minitree import AtMost
    >>> root = Node(AtMost("age", 30), [Node(counts=[3, 1]), Node(counts=[0, 4])])
    >>> print(explain_prediction(Tree(root, classes=["no", "yes"]), {"age": 25}))
    age is 25, so take the branch age <= 30.
    This leaf had 4 rows in training [no: 3, yes: 1].
    Prediction: no, with probability 0.750.
    """
    tree = as_tree(model)
    row = read_row(tree, row)
    answer = tree.answer(row)
    lines = []
    for node, share, stops in visits(tree.root, row, tree.blend):
        step = describe_step(tree, node, row, stops)
        if step:
            lines.append(step if share == 1 else f"  ({share:.1%} of the row) {step}")
    if len(lines) > MAX_LINES:
        lines[MAX_LINES - 5 : -5] = [f"({len(lines) - MAX_LINES} steps not shown)"]
    verdict = f"Prediction: {prediction_text(answer, tree.classes)}"
    if tree.classes and tree.root.n_rows:
        share = answer.probabilities()[tree.classes.index(answer.prediction)]
        verdict += f", with probability {figure(share)}"
    return document([*lines, verdict + "."])


def read_row(tree: Tree, row: Any) -> Row:
    if hasattr(row, "columns") or isinstance(row, str) or not hasattr(row, "__len__"):
        raise TypeError(f"Expected one row, as a dict or a list, not a {type(row).__name__}.")
    if isinstance(row, list) and row and isinstance(row[0], list | dict | tuple):
        raise TypeError("Expected one row, but got a list of rows. Pass rows[0].")
    return next(tree.schema.read_rows([row]))


def describe_step(tree: Tree, node: Node, row: Row, stops: bool) -> str:
    if node.is_leaf or node.question is None:
        if node.n_rows:
            return f"This leaf had {training_rows(tree, node)}."
        return "No training row came here, so it answers as its parent." if node.counts else ""
    feature = node.question.feature
    value = row[feature]
    fact = f"{feature} is {value_text(value)}"
    branch = node.question.branch_for(value)
    if branch is not None:
        question, value = as_printed(node.question, value)
        condition = question.conditions()[branch]
        return f"{feature} is {value_text(value)}, so take the branch {condition}."
    if not stops:
        return f"{fact}, so share the row between the branches as the training rows were."
    return (
        f"{fact}, which '{node.question}?' never met in training. So this node answers. "
        f"It had {training_rows(tree, node)}."
    )


def as_printed(question: Question, value: Any) -> tuple[Question, Any]:
    """Shorten a long value and threshold, unless the printed comparison would then be false."""
    if not isinstance(question, AtMost) or value is None:
        return question, value
    short = round(value, places_for(value, 4)) if is_long(value) else value
    threshold = float(threshold_text(question.threshold, question.gap))
    if (short <= threshold) == (value <= question.threshold):
        return question, short
    return replace(question, gap=None), value


def training_rows(tree: Tree, node: Node) -> str:
    mix = [f"{label}: {count_text(n)}" for label, n in zip(tree.classes, node.counts) if n > 0]
    facts = ", ".join(mix) or f"mean {figure(node.prediction)}"
    return f"{rows_text(node.n_rows)} in training [{facts}]"
