"""Limits on the size of a tree: max_leaf_nodes, and those that protect Python itself."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import islice

from ..growing import Chooser, Limits, Split, grow
from ..helpers.depth import room_to_recurse
from ..helpers.walking import walk
from ..node import Node
from ..rows import Rows
from ..tree import Tree

MAX_DEPTH = 2000
C45_MAX_DEPTH = 250  # Its pruning recurses too, and recounts a subtree at every level.
MAX_BRANCHES = 2_000_000  # in one ID3 tree


def grow_safely(rows: Rows, choose: Chooser, limits: Limits, deepest: int = MAX_DEPTH) -> Node:
    """Call `grow` with room for its recursion, and refuse a tree that goes past depth `deepest`."""
    if limits.max_depth is None or limits.max_depth > deepest:
        limits = limits._replace(max_depth=deepest + 1)
    with room_to_recurse(2 * deepest):  # A level is two calls: `grow`, and its list comprehension.
        root = grow(rows, choose, limits)
    if any(depth > deepest for _, depth in walk(root)):
        raise ValueError(
            f"The tree would grow past depth {deepest:,}, which is the limit. "
            "Set max_depth or, in C4.5, raise min_cases."
        )
    return root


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
                "such columns into a few bins, set max_depth, or use CART."
            )
        return split

    return choose_and_count


def depth_limit(max_depth: int | None, max_leaf_nodes: int | None) -> int | None:
    """Return max_depth, or less: a tree of n leaves is never deeper than n - 1."""
    if max_leaf_nodes is None:
        return max_depth
    return max_leaf_nodes - 1 if max_depth is None else min(max_depth, max_leaf_nodes - 1)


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
        if depth == max_leaf_nodes - 1 and node.impurity > 0:  # It was depth_limit that stopped it.
            node.note = note
    return smaller
