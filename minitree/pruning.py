"""Post-pruning: grow a tree too far, then cut back the subtrees that do not pay their way.

Cost-complexity pruning charges a price, alpha, for each leaf, and finds the subtree T of least

    R(T) + alpha * (number of leaves)

R is the cost on the training rows: "impurity" (as in scikit-learn) or "error" (as in Breiman et al.
and rpart). For regression both are the squared error. As alpha rises, splits stop being worth their
leaves one after another, and the first to go is the weakest link.

In the formulas, t is a node, and T_t is the subtree that starts at t. R(t) is what t would cost
as a leaf, and R(T_t) is what the leaves of its subtree cost together.
"""

from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple

from .helpers.checks import require_amount, require_choice
from .helpers.rounding import clearly_less, decrease, nudged_up
from .helpers.walking import bottom_up
from .inputs.checks import require_impurities
from .node import Node
from .tree import Fitted, Tree, as_tree

Cost = Callable[[Node], float]


def prune(tree: Tree | Fitted, alpha: float, cost: str = "impurity") -> Tree:
    """Return the smallest subtree that minimises R(T) + alpha * leaves, as a new tree.

    >>> stump = Tree(Node(children=[Node(counts=[3, 0]), Node(counts=[0, 1])]))
    >>> prune(stump, 0.2, "error").n_leaves  # 1/4 + 0.2 as a leaf, against 0 + 2 * 0.2
    2
    >>> prune(stump, 0.25, "error").n_leaves  # They cost the same, so the smaller wins.
    1
    """
    require_amount("alpha", alpha)
    tree = as_tree(tree)
    R = training_cost(tree, cost)
    price = nudged_up(alpha)  # alpha * 1.000000001, so that rounding cannot spoil an exact tie
    weak = not_worth_keeping(tree.root, lambda node: R(node) + price)
    return tree.cut(weak, f"its subtree was pruned, not being worth alpha {alpha:g} a leaf")


def training_cost(tree: Tree, cost: str) -> Cost:
    """Return R(t), the cost of node t as a leaf: its share of all rows, times its impurity."""
    require_choice("cost", cost, ["impurity", "error"])
    require_impurities(tree.root)
    n = tree.root.n_rows
    if cost == "error" and not tree.is_regression:
        return lambda node: (node.n_rows - max(node.counts)) / n
    return lambda node: node.n_rows / n * node.impurity


def not_worth_keeping(root: Node, leaf_cost: Cost, split_cost: Cost = lambda node: 0) -> set[Node]:
    """From the leaves up, find each split that is no cheaper than a leaf would be in its place.

    A split costs what its children cost. Only reduced-error pruning adds a `split_cost` to that.
    """
    cheapest: dict[Node, float] = {}  # the cost of the best pruning of each subtree
    weak = set()
    for node in bottom_up(root):
        cheapest[node] = leaf_cost(node)
        if node.children:
            if_kept = sum([cheapest[child] for child in node.children]) + split_cost(node)
            if clearly_less(if_kept, cheapest[node]):
                cheapest[node] = if_kept
            else:
                weak.add(node)
    return weak


# The weakest-link path: every tree that some alpha gives


def break_even_alpha(cost_as_leaf: float, cost_of_subtree: float, n_leaves: int) -> float:
    """Return the price of a leaf at which a subtree is only just worth keeping.

        g(t) = (R(t) - R(T_t)) / (leaves of T_t - 1)

    >>> break_even_alpha(cost_as_leaf=0.5, cost_of_subtree=0.125, n_leaves=4)  # 0.375 / 3
    0.125
    """
    # Figures copied from a book are rounded, so this check allows a thousandth.
    if n_leaves < 2 or cost_of_subtree - cost_as_leaf > 0.001 * abs(cost_as_leaf) + 1e-12:
        raise ValueError("A subtree has 2 or more leaves, and costs no more than one leaf would.")
    return decrease(cost_as_leaf, cost_of_subtree) / (n_leaves - 1)


class Link:
    """One node's line in the pruning table. Pruning changes these, and leaves the Nodes alone."""

    def __init__(self, node: Node, cost_as_leaf: float, children: list["Link"]) -> None:
        self.node, self.children = node, children
        self.cost_as_leaf = cost_as_leaf  # R(t)
        self.update()

    def update(self) -> None:
        """Work out R(T_t), the leaves of T_t and g(t) from the children, as they now stand."""
        if not self.children:
            self.cost, self.n_leaves = self.cost_as_leaf, 1
            self.g = self.lowest_g = inf  # A leaf cannot be pruned, at any price.
            return
        self.cost, self.n_leaves, lowest_below = 0.0, 0, inf
        for child in self.children:
            self.cost += child.cost
            self.n_leaves += child.n_leaves
            lowest_below = min(lowest_below, child.lowest_g)
        self.g = break_even_alpha(self.cost_as_leaf, self.cost, self.n_leaves)
        self.lowest_g = min(self.g, lowest_below)  # the lowest g(t) anywhere in this subtree


def linked(tree: Tree, cost: str) -> Link:
    """Return the root's Link, with those of all the other nodes below it."""
    R = training_cost(tree, cost)
    links: dict[Node, Link] = {}
    for node in bottom_up(tree.root):
        links[node] = Link(node, R(node), [links[child] for child in node.children])
    return links[tree.root]


def weakest_links(root: Link) -> Iterator[tuple[float, list[Link]]]:
    """Cut the split with the lowest g(t), and repeat. Yield each round's g(t), and what it cut."""
    while root.children:
        alpha = root.lowest_g
        limit = nudged_up(alpha)  # Links that tie, apart from rounding, go in the same round.
        way_down = links_leading_to(root, limit)
        weakest = [link for link in way_down if link.g <= limit]
        for link in weakest:
            link.children = []
        for link in reversed(way_down):  # Only the links above a cut have changed.
            link.update()
        yield alpha, weakest


def links_leading_to(root: Link, limit: float) -> list[Link]:
    """Return the links whose g(t) is at most `limit`, and all those above them, parents first."""
    found = [root]
    for link in found:  # The list grows as we go.
        found += [child for child in link.children if child.lowest_g <= limit]
    return found


class Step(NamedTuple):
    """From this alpha until the next step's, the best subtree has this size and this cost."""

    alpha: float
    n_leaves: int
    cost: float


def pruning_path(tree: Tree | Fitted, cost: str = "impurity") -> list[Step]:
    """Return the best subtree at every alpha, from alpha 0 until only the root is left.

    >>> mixed = Node(children=[Node(counts=[0, 3]), Node(counts=[1, 0])])
    >>> tree = Tree(Node(children=[Node(counts=[4, 0]), mixed]))
    >>> for step in pruning_path(tree, cost="error"):  # 1 error in 8 rows, then 2 more
    ...     print(step)
    Step(alpha=0.0, n_leaves=3, cost=0.0)
    Step(alpha=0.125, n_leaves=2, cost=0.125)
    Step(alpha=0.25, n_leaves=1, cost=0.375)
    """
    root = linked(as_tree(tree), cost)
    steps = {0.0: Step(0.0, root.n_leaves, root.cost)}  # A round at alpha 0 replaces this.
    for alpha, _ in weakest_links(root):
        steps[alpha] = Step(alpha, root.n_leaves, root.cost)
    return list(steps.values())
