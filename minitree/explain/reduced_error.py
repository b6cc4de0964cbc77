"""Reduced-error pruning, split by split."""

from typing import Any

from ..documents.blocks import Block, Line, Table
from ..error_pruning import validation_errors
from ..helpers.walking import walk
from ..pruning import not_worth_keeping
from ..tree import Tree
from .arithmetic import as_given, rounded, sum_working
from .names import split_label, split_names


def reduced_error_working(
    tree: Tree, validation: tuple[Any, Any], max_links: int, decimals: int | None
) -> list[Block]:
    if not isinstance(validation, tuple) or len(validation) != 2:
        raise TypeError("validation must be a pair: (X_validation, y_validation).")
    as_leaf, own = validation_errors(tree, *validation)
    weak = not_worth_keeping(tree.root, lambda node: as_leaf[node], lambda node: own[node])
    names, errors = split_names(tree), as_leaf.copy()  # each subtree's, once it has been judged
    table: list[list[Line]] = []
    deepest_first = sorted(walk(tree.root), key=lambda pair: -pair[1])
    for node in (node for node, _ in deepest_first if node.children):
        parts = [errors[child] for child in node.children] + ([own[node]] if own[node] else [])
        errors[node] = as_leaf[node] if node in weak else sum(parts)
        digits = 3 if any(part % 1 for part in parts) else 0
        kept = sum_working(list(map(as_given, parts)), sum(parts), digits)
        name, leaf = split_label(node, names, decimals), rounded(as_given(as_leaf[node]), 3, 0)
        table.append([name, leaf, kept, "prune" if node in weak else "keep"])
    what = "squared errors" if tree.is_regression else "errors"
    lines: list[Block] = [
        f"Count the {what} on the validation rows that reach each split, deepest split first.",
        "A subtree adds up its branches' errors, as pruned so far. If a leaf does as well, prune.",
        Table([["split", "as a leaf", "as a subtree", "verdict"], *table[-max_links:]]),
    ]
    if any(own[node] for node in names):
        lines.insert(2, "An extra last term is for rows that the split itself has no branch for.")
    if len(table) > max_links:
        lines.append(f"Not shown: {len(table) - max_links} deeper splits (max_links).")
    return [*lines, f"Leaves: {tree.n_leaves} before pruning, and {tree.cut(weak).n_leaves} after."]
