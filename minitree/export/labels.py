"""The words on a node, shared by every way of drawing a tree."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..helpers.walking import walk
from ..helpers.words import count_text, figure, rows_text
from ..inputs.columns import Schema, distinct_names
from ..outline import branch_conditions, prediction_text
from ..tree import Node, Tree, as_tree

FORBIDDEN = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def relabelled(model: Any, feature_names: Any, class_names: Any) -> Tree:
    """Return the model's tree, or a copy with other names for its features and classes."""
    tree = as_tree(model)
    class_names = None if class_names is True else class_names  # scikit-learn's "show the names"
    if feature_names is None and class_names is None:
        return tree
    feature = renaming("feature_names", tree.feature_names, feature_names)
    label = renaming("class_names", tree.classes, class_names)
    tree = tree.cut(set(), "")
    for node, _ in walk(tree.root):
        node.prediction = label.get(node.prediction, node.prediction)
        if node.question:
            node.question = replace(node.question, feature=feature[node.question.feature])
    tree.schema = Schema(dict(zip(feature.values(), tree.schema.examples.values())))
    tree.classes = list(label.values())
    return tree


def renaming(option: str, old: list[Any], new: Any) -> dict[Any, Any]:
    """Map old names to new ones, which come in the same order or as a dict."""
    if new is None:
        return dict(zip(old, old))
    if isinstance(new, bool):
        raise ValueError(f"{option}={new} would hide the names, and they are always shown.")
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
    """Replace what XML forbids. Joiners stay: Persian and emoji are spelt with them."""
    return FORBIDDEN.sub("\ufffd", re.sub(r"\s", " ", text))
