"""A whole tree: its root node, and what you can do with it: predict, measure, cut and print.

On a first reading you need only `predict` and `answer`. The names imported from `inputs` check
what a user passed in, complete a tree that was typed by hand, and return an array for an array.
"""

from collections.abc import Collection, Sequence
from copy import copy
from typing import Any, Protocol

from .c45_predicting import blended
from .helpers.checks import require_count
from .helpers.walking import leaves, walk
from .impurity import Impurity
from .inputs import by_hand, checks
from .inputs.arrays import in_form_of
from .inputs.columns import Schema, read_labels
from .metrics import accuracy_score
from .node import Node, Row, cut_copy, path
from .outline import criterion_name, outline
from .regression_metrics import r2_score


class Tree:
    """A root node, with the names of the features and the classes.

    `criterion` is the impurity that the nodes report; "squared_error" marks a regression tree.
    With `blend`, a row with a missing value goes down every branch, as in C4.5.
    `schema` describes the columns that a row must have, and `fit` passes one. Without it, the
    nodes are taken as typed by hand: they are copied, checked, and completed from their leaves.

    >>> from minitree import AtMost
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
        schema: Schema | None = None,
    ) -> None:
        if schema is None:
            root, classes, schema = by_hand.completed(root, feature_names, classes, criterion)
        self.root, self.classes, self.schema = root, list(classes or ()), schema
        self.criterion_name, self.blend = criterion_name(criterion), blend

    # Predicting

    def predict(self, X: Any) -> Any:
        """Return the class, or the number, that the tree gives each row of X.

        The result is a list, or a NumPy array if X is an array or a data frame.
        """
        return in_form_of(X, [self.answer(row).prediction for row in self.schema.read_rows(X)])

    def predict_proba(self, X: Any) -> Any:
        """Return, for each row, the share of each class in the node that answers it."""
        if self.is_regression:
            raise ValueError("A regression tree has no class probabilities. Use predict.")
        return in_form_of(X, [node.probabilities() for node in self.apply(X)])

    def score(self, X: Any, y: Any) -> float:
        """Return the accuracy on these rows or, for regression, the R^2."""
        metric = r2_score if self.is_regression else accuracy_score
        predicted = [node.prediction for node in self.apply(X)]
        return metric(read_labels(y, len(predicted)), predicted)

    def apply(self, X: Any) -> list[Node]:
        """Return the node that answers each row of X."""
        return [self.answer(row) for row in self.schema.read_rows(X)]

    def answer(self, row: Row) -> Node:
        """Return the row's leaf. If a question has no branch for the row, that node answers.

        The exception is a missing value in C4.5, which gets a blend of the leaves below.
        """
        end = path(self.root, row)[-1]
        if not end.children:
            return end
        checks.require_answer(end, row)
        return blended(end, row, self.classes) if self.blend else end

    # Measuring

    @property
    def is_regression(self) -> bool:
        return self.criterion_name == "squared_error"

    @property
    def feature_names(self) -> list[str]:
        return list(self.schema.examples)  # It keeps a sample value under each feature's name.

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

    def importances(self, normalize: bool = True) -> list[float]:
        """Return the impurity that each feature's questions remove, by default as shares of 1.

            importance = sum, over the nodes that ask about it, of (node's rows / all rows) * gain

        >>> from minitree import AtMost
        >>> root = Node(AtMost("age", 30), [Node(counts=[2, 0]), Node(counts=[1, 1])])
        >>> Tree(root, ["age", "height"]).importances(normalize=False)  # 4/4 * (0.375 - 0.25)
        [0.125, 0.0]
        """
        checks.require_impurities(self.root)
        removed = dict.fromkeys(self.feature_names, 0.0)
        for node, _ in walk(self.root):
            if node.children and node.question:
                removed[node.question.feature] += node.impurity_removed()
        total = sum(removed.values()) if normalize else self.root.n_rows
        return [amount / total if total else 0.0 for amount in removed.values()]

    # Cutting

    def cut(self, nodes: Collection[Node], note: str = "it was pruned by hand") -> "Tree":
        """Return a new tree in which these nodes are leaves. `note` is the reason."""
        checks.require_cuttable(self.root, nodes)
        tree = copy(self)
        tree.root = cut_copy(self.root, set(nodes), note)
        return tree

    def truncated(self, depth: int) -> "Tree":
        """Return the top of the tree, down to this depth.

        In CART and ID3 that is what max_depth=depth gives, unless the tree was pruned, cut to
        max_leaf_nodes, or grown with random choices.
        """
        require_count("depth", depth, least=0)
        checks.require_counts(self.root)
        edge = {node for node, level in walk(self.root, depth) if level == depth}
        return self.cut(edge, f"the tree was truncated at depth {depth}")

    def __str__(self) -> str:
        return outline(self.root, self.classes, self.criterion_name)

    def __repr__(self) -> str:
        return f"<Tree: depth {self.depth}, {self.n_leaves} leaves>"


class Fitted(Protocol):
    """Anything that has a `tree_`, such as a model after `fit`."""

    @property
    def tree_(self) -> Tree: ...


def as_tree(model: Tree | Fitted) -> Tree:
    """Return a Tree as it is, or the tree of a fitted model."""
    tree = getattr(model, "tree_", model)
    if not isinstance(tree, Tree):
        raise checks.no_tree(model)
    return tree
