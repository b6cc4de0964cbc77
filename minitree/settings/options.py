"""Settings that go beyond the textbook. They wrap the choice of a split, or cut a grown tree."""

from collections.abc import Iterator
from copy import copy
from heapq import heappop, heappush
from itertools import islice
from math import log2, sqrt
from random import Random
from typing import Any

from ..growing import Chooser, ClassRows, Rows, Split
from ..helpers.walking import walk
from ..impurity import error_rate, gini
from ..tree import Node, Tree, path

MAX_BRANCHES = 2_000_000  # in one ID3 tree
GINI_CHOSE = "no split lowers the error, so Gini chose"
DRAWN = "max_features drew only "


def applied(model: Any, choose: Chooser, random: Any = None) -> Chooser:
    """Return the choice of a split, as the model's settings alter it."""
    if model.criterion in ("error", error_rate):
        choose = with_gini_as_fallback(choose)
    wanted = getattr(model, "max_features", None)
    return choose if wanted is None else among_drawn_features(choose, wanted, random)


def with_gini_as_fallback(choose: Chooser) -> Chooser:
    """Often every split ties at no gain in error, and the first would peel off a single row."""

    def choose_again_if_stuck(rows: ClassRows) -> Split | None:
        split = choose(rows)
        if split is None or split.gain > rows.tolerance:
            return split
        return Split((choose(by_gini(rows)) or split).question, 0.0, GINI_CHOSE)

    return choose_again_if_stuck


def by_gini(rows: ClassRows) -> ClassRows:
    return ClassRows(rows.table, rows.ids, gini, rows.weights, parent=rows)


def among_drawn_features(choose: Chooser, wanted: float | str, random: Random) -> Chooser:
    """Let each node see a few features drawn at random, and more only if those offer no split."""

    def choose_among_drawn(rows: Rows) -> Split | None:
        shuffled = random.sample(rows.features, len(rows.features))
        n_drawn = feature_count(wanted, len(rows.table.columns))
        for size in range(min(n_drawn, len(shuffled)), len(shuffled) + 1):
            drawn, narrowed = set(shuffled[:size]), copy(rows)
            narrowed.features = [feature for feature in rows.features if feature in drawn]
            split = choose(narrowed)
            if split and size < len(shuffled):
                notes = [split.note, DRAWN + ", ".join(narrowed.features)]
                return split._replace(note="; ".join(filter(None, notes)))
        return split

    return choose_among_drawn


def feature_count(wanted: float | str, n_features: int) -> int:
    """Return max_features as a number of features, rounded down as in scikit-learn.

    >>> feature_count("sqrt", 30), feature_count(0.5, 9), feature_count(3, 9)
    (5, 4, 3)
    """
    if isinstance(wanted, str):
        return max(1, int({"sqrt": sqrt, "log2": log2}[wanted](n_features)))
    return max(1, int(wanted * n_features if isinstance(wanted, float) else wanted))


def not_too_wide(choose: Chooser) -> Chooser:
    """Stop ID3 before its branches fill the memory."""
    n_branches = 0

    def choose_and_count(rows: Rows) -> Split | None:
        nonlocal n_branches
        split = choose(rows)
        n_branches += split.question.n_branches if split else 0
        if split and n_branches > MAX_BRANCHES:
            raise ValueError(
                f"The tree has passed {MAX_BRANCHES:,} branches, since ID3 gives one to each of "
                f"the {split.question.n_branches:,} values of {split.question.feature!r}. Put "
                "such columns into a few bins, set max_depth, or use DecisionTreeClassifier."
            )
        return split

    return choose_and_count


def depth_limit(model: Any) -> int | None:
    """Return max_depth, or less: a tree of n leaves is never deeper than n - 1."""
    limits = [model.max_depth, model.max_leaf_nodes and model.max_leaf_nodes - 1]
    return min((limit for limit in limits if limit is not None), default=None)


def splits_by_merit(root: Node) -> Iterator[Node]:
    """Yield the splits in best-first order: of those within reach, the one that removes most."""
    waiting = [(0.0, 0, root)] if root.children else []
    n_seen = 0  # It breaks ties: the earlier split goes first.
    while waiting:
        _, _, node = heappop(waiting)
        yield node
        for child in node.children:
            if child.children:
                n_seen += 1
                heappush(waiting, (-child.impurity_removed(), n_seen, child))


def best_first(tree: Tree, max_leaf_nodes: int) -> Tree:
    """Return what a binary tree was when it had this many leaves, had it grown best first."""
    kept = set(islice(splits_by_merit(tree.root), max_leaf_nodes - 1))
    note = f"the tree has its max_leaf_nodes={max_leaf_nodes}"
    smaller = tree.cut({node for node, _ in walk(tree.root) if node not in kept}, note)
    for node, depth in walk(smaller.root):
        if depth == max_leaf_nodes - 1 and "max_depth" in node.note:  # that of depth_limit
            node.note = note
    return smaller


def node_numbers(tree: Tree, X: Any) -> list[int]:
    number = {node: i for i, (node, _) in enumerate(walk(tree.root))}
    rows = tree.schema.read_rows(X)
    # Where C4.5 shares a row between branches, the node that shares it answers.
    return [number[path(tree.root, row)[-1]] for row in rows]
