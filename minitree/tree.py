"""A whole tree: it sends rows to leaves, measures itself and prints."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property
from math import inf
from typing import Any

from .gains import impurity_function
from .impurity import Impurity
from .metrics import accuracy_score, r2_score
from .node import Node, cut_copy, leaves, majority, walk
from .questions import AtMost, OneOf, WhichValue
from .shortcut import head_start
from .support.by_hand import check_branches, check_names, completed, default_classes, is_by_hand
from .support.checks import require_count
from .support.table import Columns, first_known, n_rows_in, read_columns, require_kinds
from .text.outline import tree_text


class Tree:
    """A root node, with the names of the features and the classes.

    `criterion` is the impurity that the nodes report; "squared_error" marks a regression tree.
    With `blend`, a row with a missing value goes down every branch, as in C4.5.

    >>> root = Node(AtMost("age", 30), [Node(counts=[3, 1]), Node(counts=[0, 4])])
    >>> tree = Tree(root, classes=["no", "yes"])
    >>> print(tree)
    all: 8 rows [no: 3, yes: 5], gini 0.469
    |-- age <= 30: 4 rows [3, 1], gini 0.375 -> no
    `-- age > 30: 4 rows [0, 4], gini 0.000 -> yes
    >>> tree.predict([{"age": 25}, {"age": 60}])
    ['no', 'yes']
    >>> tree.depth, tree.n_leaves, tree.node_count
    (1, 2, 3)
    """

    def __init__(
        self,
        root: Node,
        feature_names: Sequence[str] | None = None,
        classes: Sequence[Any] | None = None,
        criterion: str | Impurity = "gini",
        blend: bool = False,
    ) -> None:
        self.criterion_name: str = getattr(criterion, "__name__", str(criterion))
        if not self.criterion_name.isidentifier():  # a lambda, say
            self.criterion_name = "impurity"
        self.is_regression = criterion == "squared_error"
        self.blend = blend
        if not self.is_regression and is_by_hand(root):
            check_branches(root)
            check_names(root, feature_names)
            classes = default_classes(root) if classes is None else classes
            root = completed(root, classes, impurity_function(criterion))
        if classes is None:
            classes = range(len(root.counts))
        if feature_names is None:
            feature_names = [node.question.feature for node, _ in walk(root) if node.question]
        self.root, self.classes = root, list(classes)
        self.feature_names = list(dict.fromkeys(feature_names))

    @property
    def depth(self) -> int:
        """The most questions that any row is asked."""
        return max(depth for _, depth in walk(self.root))

    @property
    def n_leaves(self) -> int:
        return len(leaves(self.root))

    @property
    def node_count(self) -> int:
        return sum(1 for _ in walk(self.root))

    def __str__(self) -> str:
        return tree_text(self.root, self.classes, self.criterion_name)

    def __repr__(self) -> str:
        return f"<Tree: depth {self.depth}, {self.n_leaves} leaves>"

    def _repr_svg_(self) -> str:
        """Jupyter calls this, to show the tree as a picture."""
        from .plot.tree import plot_tree  # imported late, since it imports this file

        return str(plot_tree(self))

    # Predicting

    def predict(self, X: Any) -> list[Any]:
        """Return the class, or the number, that the tree gives each row."""
        return [node.prediction for node in self.apply(X)]

    def predict_proba(self, X: Any) -> list[list[float]]:
        """Return, for each row, the share of each class in the node that answers it."""
        if self.is_regression:
            raise TypeError("A regression tree has no class probabilities. Use predict.")
        nodes = self.apply(X)
        shares = {node: class_shares(node) for node in set(nodes)}
        return [shares[node].copy() for node in nodes]

    def score(self, X: Any, y: Any) -> float:
        """Return the accuracy on these rows or, for regression, the R^2."""
        metric = r2_score if self.is_regression else accuracy_score
        return metric(y, self.predict(X))

    def apply(self, X: Any) -> list[Node]:
        """Return the node that answers each row: a leaf, unless a question cannot place the row."""
        columns = self.read(X)
        answers = [self.root] * n_rows_in(columns)
        for start, rows in head_start(self.root, columns):  # at its simplest: the root, all rows
            for row in rows:
                answers[row] = self.descend(start, columns, row)
        return answers

    def descend(self, node: Node, columns: Columns, row: int) -> Node:
        """Take one row down from this node, a question at a time, to the node that answers it."""
        while (question := node.question) is not None:
            branch = question.branch_for(columns[question.feature][row])
            if branch is None:
                return self.answer_early(node, columns, row)
            node = node.children[branch]
        return node

    def answer_early(self, node: Node, columns: Columns, row: int) -> Node:
        """Answer a row that this node's question cannot place."""
        if node.prediction is None:
            raise ValueError(f"'{node.question}' has no branch for row {row}. Add one.")
        if not self.blend:
            return node
        votes = [0.0] * len(self.classes)
        for end, share, stops in self.visits(columns, row):
            if stops:
                votes = [vote + share * p for vote, p in zip(votes, class_shares(end))]
        return Node(prediction=self.classes[majority(votes)], votes=votes)

    def visits(self, columns: Columns, row: int) -> Iterator[tuple[Node, float, bool]]:
        """Yield each node that a row visits, the share of the row there, and whether it stops."""
        stack = [(self.root, 1.0)]
        while stack:
            node, share = stack.pop()
            onward = []
            if node.question is not None:
                value = columns[node.question.feature][row]
                branch = node.question.branch_for(value)
                if branch is not None:
                    onward = [(node.children[branch], share)]
                elif value is None and self.blend:
                    filled = [child for child in reversed(node.children) if child.n_rows > 0]
                    onward = [(child, share * child.n_rows / node.n_rows) for child in filled]
            yield node, share, not onward
            stack += onward

    def read(self, X: Any) -> Columns:
        """Return X as columns, each of the kind (text or numbers) that the questions expect."""
        examples = self.example_values
        columns = read_columns(X, self.feature_names or None)
        require_kinds(columns, examples)
        return columns

    @cached_property
    def example_values(self) -> dict[str, Any]:
        """A value that the questions mention, for each feature that they ask about."""
        examples: dict[str, Any] = {}
        for node, _ in walk(self.root):
            question = node.question
            if node.children and question is None:
                raise ValueError("A split has counts but no question, so it cannot place a row.")
            if isinstance(question, AtMost):
                examples[question.feature] = question.threshold
            elif isinstance(question, OneOf):
                examples[question.feature] = first_known([*question.no, *question.yes])
            elif isinstance(question, WhichValue):
                examples[question.feature] = first_known(question.values)
        return examples

    # Measuring and cutting

    def importances(self, normalize: bool = True) -> list[float]:
        """Return the impurity that each feature's questions remove, by default as shares of 1.

            importance = sum over its nodes of (n_t * I(t) - sum(n_b * I(b))) / N

        >>> root = Node(AtMost("age", 30), [Node(counts=[2, 0]), Node(counts=[1, 1])])
        >>> Tree(root, ["age", "height"]).importances(normalize=False)  # (4 * 0.375 - 2 * 0.5) / 4
        [0.125, 0.0]
        """
        self.require_impurities()
        removed = dict.fromkeys(self.feature_names, 0.0)
        for node, _ in walk(self.root):
            if node.question is not None:
                before = node.n_rows * node.impurity
                after = sum(child.n_rows * child.impurity for child in node.children)
                removed[node.question.feature] += drop(before, after)
        total = sum(removed.values()) if normalize else self.root.n_rows
        return [amount / total if total else 0.0 for amount in removed.values()]

    def truncated(self, depth: int) -> "Tree":
        """Return the top of the tree: for CART and ID3, what max_depth=depth would grow."""
        require_count("depth", depth, least=0)
        self.require_counts()
        edge = {node for node, level in walk(self.root, depth) if level == depth}
        return self.cut(edge, f"the tree was truncated at depth {depth}")

    def cut(self, nodes: set[Node], note: str) -> "Tree":
        """Return a new tree in which these nodes are leaves."""
        tree = copy(self)
        tree.root = cut_copy(self.root, lambda node: node in nodes, note)
        return tree

    def require_counts(self) -> None:
        if not self.root.n_rows:
            raise ValueError("This needs training counts. Give each leaf counts=[...].")

    def require_impurities(self) -> None:
        self.require_counts()
        total = self.root.n_rows * self.root.impurity
        if self.is_regression and self.root.children and not 1e-290 < total < inf:
            raise ValueError("The targets are too large or small to square. Rescale y and refit.")


def class_shares(node: Node) -> list[float]:
    total = sum(node.votes)
    return [vote / total for vote in node.votes]


def drop(before: float, after: float) -> float:
    """Return before - after, as exactly 0 where the difference is only rounding."""
    return before - after if before - after > 1e-11 * abs(before) else 0.0


def as_tree(model: Any) -> Tree:
    """Return a Tree as it is, or the tree of a fitted model."""
    tree = model if isinstance(model, Tree) else getattr(model, "tree_", None)
    if isinstance(tree, Tree):
        return tree
    if tree is None and hasattr(model, "fit"):
        raise ValueError(f"This {type(model).__name__} has no tree yet. Call fit(X, y) first.")
    raise TypeError(f"Expected a minitree model or Tree, not {type(model)}.")
