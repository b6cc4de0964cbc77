"""Post-pruning: grow a tree too far, then cut back the subtrees that do not pay their way.

Cost-complexity pruning charges a price, alpha, for each leaf, and finds the subtree T of least

    R(T) + alpha * (number of leaves)

R is the cost on the training rows: "impurity" (as in scikit-learn) or "error" (as in Breiman et al.
and rpart). For regression both are the squared error. As alpha rises, splits stop being worth their
leaves one after another, and the first to go is the weakest link.

Reduced-error and minimum-error pruning are the same bottom-up pass with other costs for a leaf.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from .helpers import checks
from .helpers.lowest_first import LowestFirst
from .helpers.rounding import clearly_less, decrease, nudged_up
from .helpers.walking import bottom_up
from .inputs.columns import read_labels
from .tree import Node, Tree, as_tree

Cost = Callable[[Node], float]


def prune(tree: Tree, alpha: float, cost: str = "impurity") -> Tree:
    """Return the smallest subtree that minimises R(T) + alpha * leaves, as a new tree.

    >>> stump = Tree(Node(children=[Node(counts=[3, 0]), Node(counts=[0, 1])]))
    >>> prune(stump, 0.2, "error").n_leaves  # 1/4 + 0.2 as a leaf, against 0 + 2 * 0.2
    2
    >>> prune(stump, 0.25, "error").n_leaves  # They cost the same, so the smaller wins.
    1
    """
    checks.require_amount("alpha", alpha)
    tree = as_tree(tree)
    R = training_cost(tree, cost)
    price = nudged_up(alpha)  # An alpha read off the path may be a hair under the true break-even.
    weak = not_worth_keeping(tree.root, lambda node: R(node) + price)
    return tree.cut(weak, f"its subtree was pruned, not being worth alpha {alpha:g} a leaf")


def training_cost(tree: Tree, cost: str) -> Cost:
    """Return R(t), the cost of node t as a leaf: its share of all rows, times its impurity."""
    checks.check_cost(tree.root, cost)
    n = tree.root.n_rows
    if cost == "error" and not tree.is_regression:
        return lambda node: (node.n_rows - max(node.counts)) / n
    return lambda node: node.n_rows / n * node.impurity


def not_worth_keeping(root: Node, leaf_cost: Cost, unplaced: Cost = lambda node: 0.0) -> set[Node]:
    """From the leaves up, find each split that is no cheaper than a leaf would be in its place.

    `unplaced` is 0 except in reduced-error pruning. There a split may meet a validation row that
    it has no branch for, and must pay for answering that row itself.
    """
    cheapest: dict[Node, float] = {}  # the cost of the best pruning of each subtree
    weak = set()
    for node in bottom_up(root):
        cheapest[node] = leaf_cost(node)
        if node.children:
            if_kept = sum([cheapest[child] for child in node.children]) + unplaced(node)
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
    checks.check_subtree(cost_as_leaf, cost_of_subtree, n_leaves)
    return decrease(cost_as_leaf, cost_of_subtree) / (n_leaves - 1)


class Link:
    """What the book tracks for a node t as pruning goes on: R(t), R(T_t) and the leaves of T_t."""

    def __init__(self, node: Node, cost_as_leaf: float, children: list["Link"]) -> None:
        self.node, self.cost_as_leaf, self.children = node, cost_as_leaf, children
        self.parent: Link | None = None
        for child in children:
            child.parent = self
        self.cost: float = sum([child.cost for child in children]) if children else cost_as_leaf
        self.n_leaves: int = sum([child.n_leaves for child in children]) if children else 1

    def g(self) -> float:
        return break_even_alpha(self.cost_as_leaf, self.cost, self.n_leaves)

    def cut(self) -> None:
        """Make this node a leaf, and update its ancestors."""
        extra_cost, lost_leaves = decrease(self.cost_as_leaf, self.cost), self.n_leaves - 1
        for below in bottom_up(self):
            below.children = []
        link: Link | None = self
        while link:
            link.cost += extra_cost
            link.n_leaves -= lost_leaves
            link = link.parent


def linked(tree: Tree, cost: str) -> Link:
    """Return the root's Link, with those of all the other nodes below it."""
    R = training_cost(tree, cost)
    links: dict[Node, Link] = {}
    for node in bottom_up(tree.root):
        links[node] = Link(node, R(node), [links[child] for child in node.children])
    return links[tree.root]


def weakest_links(root: Link) -> Iterator[tuple[float, list[Link]]]:
    """Cut the split with the lowest g(t), and repeat. Yield each round's g(t), and what it cut."""
    # This queue skips links that have been cut, and works out g(t) afresh before it hands one over.
    splits = LowestFirst(bottom_up(root), key=Link.g, keep=lambda link: bool(link.children))
    while root.children:
        alpha, weakest = splits.pop_lowest()  # Tied links go together.
        for link in weakest:
            if link.children:  # Otherwise it has just gone with a tied ancestor.
                link.cut()
        yield alpha, weakest


class Step(NamedTuple):
    """From this alpha until the next step's, the best subtree has this size and this cost."""

    alpha: float
    n_leaves: int
    cost: float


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
    root = linked(as_tree(tree), cost)
    steps = {0.0: Step(0.0, root.n_leaves, root.cost)}  # A round at alpha 0 replaces this.
    for alpha, _ in weakest_links(root):
        steps[alpha] = Step(alpha, root.n_leaves, root.cost)
    return list(steps.values())


# Pruning by estimated errors


def loss(tree: Tree, node: Node, actual: Any) -> float:
    """Return what it costs if this node answers a row: 0 or 1, or the squared miss."""
    if tree.is_regression:
        return float(node.prediction - actual) ** 2
    return float(node.prediction != actual)


def reduced_error_prune(tree: Tree, X: Any, y: Any) -> Tree:
    """Return a new tree without the subtrees that do not help on these validation rows.

    In a C4.5 tree, a row with a missing value counts as a fraction in each branch.

    >>> from minitree import AtMost
    >>> tree = Tree(Node(AtMost("x", 5), [Node(counts=[3, 0]), Node(counts=[0, 1])]))
    >>> reduced_error_prune(tree, [[9]], [1]).n_leaves  # The split gets this row right...
    2
    >>> reduced_error_prune(tree, [[9], [8]], [1, 0]).n_leaves  # ...but here, one error each.
    1
    """
    tree = as_tree(tree)
    rows = list(tree.schema.read_rows(X))
    labels = read_labels(y, len(rows))
    checks.check_validation(tree, labels)
    if_leaf: dict[Node, float] = defaultdict(float)  # each node's errors, were it a leaf
    unplaced: dict[Node, float] = defaultdict(float)
    for row, actual in zip(rows, labels):
        for node, share, stops in tree.visits(tree.root, row):
            errors = share * loss(tree, node, actual)
            if_leaf[node] += errors
            if stops:
                unplaced[node] += errors
    weak = not_worth_keeping(tree.root, if_leaf.__getitem__, unplaced.__getitem__)
    return tree.cut(weak, "its subtree was pruned, doing no better on the validation rows")


def expected_error(errors: float, n_rows: float, n_classes: int) -> float:
    """Return a leaf's error rate after adding one imaginary row of each class (Niblett-Bratko).

        E = (errors + K - 1) / (rows + K)

    >>> expected_error(errors=0, n_rows=2, n_classes=2)  # Two rows prove little.
    0.25
    """
    checks.check_errors(errors, n_rows)
    return (errors + n_classes - 1) / (n_rows + n_classes)


def minimum_error_prune(tree: Tree) -> Tree:
    """Return a new tree without the subtrees that do not lower the expected error.

    >>> tree = Tree(Node(children=[Node(counts=[3, 2]), Node(counts=[1, 0])]))
    >>> minimum_error_prune(tree).n_leaves  # 3/8 as a leaf, against 5/6 * 3/7 + 1/6 * 1/3
    1
    """
    tree = as_tree(tree)
    checks.require_classes(tree, "Minimum-error pruning counts classes. For regression, use prune.")
    checks.require_counts(tree.root)

    def expected_errors(node: Node) -> float:
        errors = node.n_rows - max(node.counts)
        return node.n_rows * expected_error(errors, node.n_rows, len(node.counts))

    weak = not_worth_keeping(tree.root, expected_errors)
    return tree.cut(weak, "its subtree was pruned, having no lower expected error")
