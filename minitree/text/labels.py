"""The words on a node, shared by every way of drawing a tree."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..node import Node, walk
from ..questions import Question
from ..support.table import distinct_names
from ..tree import Tree, as_tree
from .outline import branch_conditions, count_text, figure, prediction_text, rows_text


def relabelled(model: Any, feature_names: Any, class_names: Any) -> Tree:
    """Return the model's tree, or a copy with other names for its features and classes."""
    tree = as_tree(model)
    if feature_names is None and class_names is None:
        return tree
    feature = renaming("feature_names", tree.feature_names, feature_names)
    label = renaming("class_names", tree.classes, class_names)
    tree = tree.cut(set(), "")
    renamed: dict[int, Question] = {}  # ID3's nodes share their questions, which can be large.
    for node, _ in walk(tree.root):
        node.prediction = label.get(node.prediction, node.prediction)
        if question := node.question:
            if id(question) not in renamed:
                renamed[id(question)] = replace(question, feature=feature[question.feature])
            node.question = renamed[id(question)]
    tree.feature_names, tree.classes = list(feature.values()), list(label.values())
    return tree


def renaming(option: str, old: list[Any], new: Any) -> dict[Any, Any]:
    """Map old names to new ones, which come in the same order or as a dict."""
    if new is None:
        return dict(zip(old, old))
    names = distinct_names(
        [new.get(name, name) for name in old] if isinstance(new, Mapping) else new
    )
    if len(names) != len(old):
        raise ValueError(f"{option} has {len(names)} names, but needs one for each of {old}.")
    if not isinstance(new, Mapping) and names != old and set(names) == set(old):
        raise ValueError(f"{option} would swap the tree's own names, {old}. Leave it out.")
    return dict(zip(old, names))


def headline(tree: Tree, node: Node, decimals: int | None = None) -> str:
    """Return a split's question, or a leaf's prediction."""
    if node.is_leaf:
        return prediction_text(node, tree.classes, decimals)
    return f"{node.question.text(decimals)}?" if node.question else "split"


def details(tree: Tree, node: Node, decimals: int | None = None) -> list[str]:
    """Return the evidence at a node, a short line each. A flowchart has none."""
    if not node.counts and not node.n_rows:
        return []
    lines = [rows_text(node.n_rows), f"{tree.criterion_name} {figure(node.impurity, decimals)}"]
    if 0 < len(node.counts) <= 10:  # A longer list would swamp the box.
        lines.insert(1, "[" + ", ".join(map(count_text, node.counts)) + "]")
    return lines


def edge_labels(node: Node) -> list[str]:
    return node.question.answers() if node.question else branch_conditions(node)


def printable(text: str) -> str:
    """Replace control characters, which XML forbids and no font can draw."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)
