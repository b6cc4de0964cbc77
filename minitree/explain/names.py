"""What the working of a pruning calls each split."""

from ..helpers.walking import walk
from ..helpers.words import clipped
from ..node import Node
from ..tree import Tree


def split_names(tree: Tree) -> dict[Node, str]:
    """Call the splits t1, t2, ... in the order of the outline."""
    splits = [node for node, _ in walk(tree.root) if node.children]
    return {node: f"t{i}" for i, node in enumerate(splits, start=1)}


def split_label(node: Node, names: dict[Node, str], decimals: int | None) -> str:
    question = f" {node.question.text(decimals)}" if node.question else ""
    return clipped(names[node] + question, 80)
