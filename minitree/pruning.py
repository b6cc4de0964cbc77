"""Weakest-link, or cost-complexity, pruning.

Charge a price, alpha, for each leaf, and look for the subtree T with the lowest

    R(T) + alpha * (number of leaves)

where R is the cost on the training rows: "impurity" (as in scikit-learn) or "error" (as in
Breiman et al. and rpart). For regression both are the squared error. As alpha rises, subtrees
stop being worth their leaves one after another. The first to go is the weakest link.
"""

from collections.abc import Callable
from decimal import ROUND_CEILING, Context
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from .node import Node, bottom_up, leaves, walk
from .support.checks import require_amount, require_choice
from .tree import Tree, as_tree, drop

SAME = 1 + 1e-9  # Alphas within this factor are tied, and their links go together.


class Step(NamedTuple):
    """From this alpha until the next step's, the best subtree has this size and this cost."""

    alpha: float
    n_leaves: int
    cost: float


def leaf_cost(tree: Tree, cost: str) -> Callable[[Node], float]:
    """Return R(t), the cost of a node as a leaf: its share of all rows times its impurity."""
    require_choice("cost", cost, ["impurity", "error"])
    tree.require_impurities()
    n = tree.root.n_rows
    if cost == "error" and not tree.is_regression:
        return lambda node: (node.n_rows - max(node.counts)) / n
    return lambda node: node.n_rows / n * node.impurity


def break_even_alpha(cost_as_leaf: float, cost_of_subtree: float, n_leaves: int) -> float:
    """Return the price of a leaf at which a subtree is only just worth keeping.

        g(t) = (R(t) - R(T_t)) / (leaves of T_t - 1)

    >>> break_even_alpha(cost_as_leaf=0.5, cost_of_subtree=0.125, n_leaves=4)  # 0.375 / 3
    0.125
    """
    if n_leaves < 2 or cost_of_subtree - cost_as_leaf > 0.001 * abs(cost_as_leaf) + 1e-12:
        raise ValueError("A subtree has 2 or more leaves, and costs no more than one leaf would.")
    return drop(cost_as_leaf, cost_of_subtree) / (n_leaves - 1)


class Link(NamedTuple):
    """What a split adds to a tree, for as long as alpha is below its own."""

    minus_alpha: float  # A heap keeps its lowest item first, and we want the strongest link.
    cost_saved: float
    extra_leaves: int


def link_alphas(root: Node, cost_of: Callable[[Node], float]) -> dict[Node, float]:
    """Return each split's break-even alpha, once the weaker links below it have gone.

    The textbook recomputes every g(t) after every cut, as examples/04_whole_tree.py does. One
    bottom-up pass gives the same. When a node is finally cut, the only links left below it are
    those stronger than itself. So start with its children as leaves, and put back the strongest
    link below for as long as that is stronger than the node.
    """
    alphas = {}
    links_of: dict[Node, list[Link]] = {}
    for node in bottom_up(root):
        if node.is_leaf:
            continue
        links = merged([links_of.pop(child, []) for child in node.children])
        as_leaf, subtree = cost_of(node), sum(map(cost_of, node.children))
        n_leaves = len(node.children)
        while links and -links[0].minus_alpha > break_even_alpha(as_leaf, subtree, n_leaves):
            strongest = heappop(links)
            subtree -= strongest.cost_saved
            n_leaves += strongest.extra_leaves
        alphas[node] = break_even_alpha(as_leaf, subtree, n_leaves)
        heappush(links, Link(-alphas[node], as_leaf - subtree, n_leaves - 1))
        links_of[node] = links
    return alphas


def merged(heaps: list[list[Link]]) -> list[Link]:
    """Pour the smaller heaps into the largest, which moves the fewest links."""
    largest = max(heaps, key=len)
    for heap in heaps:
        if heap is not largest:
            for link in heap:
                heappush(largest, link)
    return largest


def collapse_alphas(tree: Tree, cost: str) -> dict[Node, float]:
    """Return the alpha at which each split leaves the tree, by itself or with an ancestor."""
    alphas = link_alphas(tree.root, leaf_cost(tree, cost))
    for node, _ in walk(tree.root):
        for child in node.children:
            if child in alphas:
                alphas[child] = min(alphas[child], alphas[node])
    level = 0.0
    for node in sorted(alphas, key=alphas.__getitem__):  # Make tied alphas exactly equal.
        if alphas[node] > level * SAME:
            level = alphas[node]
        alphas[node] = level
    return alphas


def pruning_path(tree: Tree, cost: str = "impurity") -> list[Step]:
    """Return the best subtree at every alpha, from alpha 0 until only the root is left.

    >>> mixed = Node(children=[Node(counts=[0, 3]), Node(counts=[1, 0])])
    >>> tree = Tree(Node(children=[Node(counts=[4, 0]), mixed]))
    >>> for step in pruning_path(tree, cost="error"):  # 1 error in 8 rows, then 2 more
    ...     print(step)
    Step(alpha=0.0, n_leaves=3, cost=0.0)
    Step(alpha=0.125, n_leaves=2, cost=0.125)
    Step(alpha=0.25, n_leaves=1, cost=0.375)
    """
    tree = as_tree(tree)
    cost_of, alphas = leaf_cost(tree, cost), collapse_alphas(tree, cost)
    ends = leaves(tree.root)
    n_leaves, total = len(ends), sum(map(cost_of, ends))
    steps = {0.0: Step(0.0, n_leaves, total)}
    for node in sorted(alphas, key=alphas.__getitem__):
        n_leaves -= len(node.children) - 1
        total += drop(cost_of(node), sum(map(cost_of, node.children)))
        steps[alphas[node]] = Step(alphas[node], n_leaves, total)
    return list(steps.values())


def prune(tree: Tree, alpha: float, cost: str = "impurity") -> Tree:
    """Return the smallest subtree that minimises R(T) + alpha * leaves, as a new tree.

    >>> stump = Tree(Node(children=[Node(counts=[3, 0]), Node(counts=[0, 1])]))
    >>> prune(stump, 0.2, "error").n_leaves, prune(stump, 0.25, "error").n_leaves  # g = 1/4
    (2, 1)
    """
    tree = as_tree(tree)
    require_amount("alpha", alpha)
    weak = {node for node, price in collapse_alphas(tree, cost).items() if price <= alpha * SAME}
    return tree.cut(weak, f"its subtree was pruned, not being worth alpha={alpha:g} a leaf")


def alpha_texts(steps: list[Step]) -> list[str]:
    """Write each alpha so that typing it into `prune` gives that step: rounded up, never down.

    >>> alpha_texts([Step(0.0, 3, 0.0), Step(0.0125, 2, 0.1), Step(1 / 3, 1, 0.4)])
    ['0', '0.0125', '0.3334']
    """
    texts = []
    for step, limit in zip(steps, [step.alpha for step in steps[1:]] + [inf]):
        for digits in range(4, 18):
            typed = rounded_up(step.alpha, digits)
            if step.alpha <= typed * SAME < limit:
                break
        texts.append(f"{typed:.{digits}g}")
    return texts


def rounded_up(alpha: float, digits: int) -> float:
    """Round up to so many significant digits, though 0.0125000000000001 still counts as 0.0125."""
    nearest = float(f"{alpha:.{digits}g}")
    if nearest * SAME >= alpha:
        return nearest
    return float(Context(prec=digits, rounding=ROUND_CEILING).create_decimal(alpha))
