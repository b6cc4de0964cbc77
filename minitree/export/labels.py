"""The words on a node, shared by every way of drawing a tree."""

from dataclasses import replace
from math import isnan
from typing import Any

from ..helpers.walking import walk
from ..helpers.words import count_text, figure, rows_text
from ..inputs.columns import Schema, renaming
from ..node import Node
from ..outline import branch_conditions, prediction_text
from ..tree import Fitted, Tree, as_tree


def relabelled(model: Tree | Fitted, feature_names: Any, class_names: Any) -> Tree:
    """Return the model's tree, or a copy with other names for its features and classes."""
    tree = as_tree(model)
    class_names = None if class_names is True else class_names  # scikit-learn's "show the names"
    if feature_names is None and class_names is None:
        return tree
    feature = renaming("feature_names", tree.feature_names, feature_names)
    label = renaming("class_names", tree.classes, class_names)
    tree = tree.cut([])  # a copy
    for node, _ in walk(tree.root):
        node.prediction = label.get(node.prediction, node.prediction)
        if node.question:
            node.question = replace(node.question, feature=feature[node.question.feature])
    tree.schema = Schema(dict(zip(feature.values(), tree.schema.examples.values())))
    tree.classes = list(label.values())
    return tree


def headline(tree: Tree, node: Node, decimals: int | None = None) -> str:
    """Return a split's question, or a leaf's prediction."""
    if node.is_leaf:
        return prediction_text(node, tree.classes, decimals)
    return f"{node.question.text(decimals)}?" if node.question else "split"


def details(tree: Tree, node: Node, decimals: int | None = None) -> list[str]:
    """Return the evidence at a node, a short line each. A flowchart has none."""
    if not node.counts and not node.n_rows:
        return []
    lines = [rows_text(node.n_rows)]
    if 0 < len(node.counts) <= 10:  # A longer list would swamp the box.
        lines.append("[" + ", ".join(map(count_text, node.counts)) + "]")
    if not isnan(node.impurity):
        lines.append(f"{tree.criterion_name} {figure(node.impurity, decimals)}")
    return lines


def edge_labels(node: Node) -> list[str]:
    return node.question.answers() if node.question else branch_conditions(node)
