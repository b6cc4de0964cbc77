"""A decision tree: internal nodes ask questions, branches are answers, and leaves predict.

To predict, start at the root and follow the row's answers down to a leaf. That is `path`.
"""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, NamedTuple

from .helpers import checks
from .helpers.depth import flattened
from .helpers.rounding import decrease, first_best
from .helpers.walking import cut_copy, leaves, walk
from .impurity import Impurity
from .inputs import by_hand
from .inputs.columns import Schema, read_labels
from .metrics import accuracy_score, r2_score
from .outline import criterion_name, outline
from .questions import Question

Row = Mapping[str, Any]  # a value for each feature; None is a missing value


@dataclass(eq=False, repr=False, slots=True)
class Node:
    """A question with a child for each answer or, with no children, a leaf.

    Every node has a prediction, since pruning may make it a leaf.
    By hand, give a leaf its `prediction` or its `counts`; Tree works out the rest.

    >>> from minitree import AtMost
    >>> Node(AtMost("age", 17), [Node(prediction="child"), Node(prediction="adult")])
    <Node: age <= 17?>
    """

    question: Question | None = None
    children: Sequence["Node"] = ()
    prediction: Any = None  # the majority class, or the mean target
    counts: Sequence[float] = ()  # training rows of each class
    n_rows: float = 0
    impurity: float = 0.0
    votes: Sequence[float] = ()  # the counts it answers with: its parent's if it has no rows
    note: str = ""  # why growing stopped here, or what pruning did

    @property
    def is_leaf(self) -> bool:
        return not self.children

    def probabilities(self) -> list[float]:
        total = sum(self.votes)
        return [vote / total for vote in self.votes]

    def impurity_removed(self) -> float:
        """Return n_t * I(t) - sum(n_b * I(b)): this split's gain, times its number of rows."""
        after = sum(child.n_rows * child.impurity for child in self.children)
        return decrease(self.n_rows * self.impurity, after)

    def as_leaf(self, note: str = "") -> "Node":
        """Return a copy with nothing below it."""
        return Node(
            None, (), self.prediction, self.counts, self.n_rows, self.impurity, self.votes, note
        )

    def __repr__(self) -> str:
        if self.children and self.question:
            return f"<Node: {self.question}?>"
        return f"<Node: predicts {self.prediction!r}, {len(self.children)} children>"

    __reduce__ = flattened  # so that pickle and deepcopy work at any depth


def path(node: Node, row: Row) -> list[Node]:
    """Follow a row's answers down from this node, and return the nodes that it visits.

    The last is a leaf, unless its question has no branch for the row. `predict` has already
    checked the row, and turned any NaN into None.

    >>> from minitree import AtMost
    >>> root = Node(AtMost("age", 17), [Node(prediction="child"), Node(prediction="adult")])
    >>> path(root, {"age": 40})
    [<Node: age <= 17?>, <Node: predicts 'adult', 0 children>]
    """
    visited = [node]
    while node.children and (question := node.question):
        branch = question.branch_for(row[question.feature])
        if branch is None:
            break
        node = node.children[branch]
        visited.append(node)
    return visited


class Visit(NamedTuple):
    node: Node
    share: float  # how much of the row came here: all of it, except in C4.5
    stops: bool  # whether this node answers it


class Tree:
    """A root node, with the names of the features and the classes.

    `criterion` is the impurity that the nodes report; "squared_error" marks a regression tree.
    With `blend`, a row with a missing value goes down every branch, as in C4.5.
    `fit` passes the `schema` of its table. Without one, the nodes are taken as typed by hand:
    they are copied, checked, and completed from the counts of their leaves.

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

    def predict(self, X: Any) -> list[Any]:
        """Return the class, or the number, that the tree gives each row."""
        return [node.prediction for node in self.apply(X)]

    def predict_proba(self, X: Any) -> list[list[float]]:
        """Return, for each row, the share of each class in the node that answers it."""
        checks.require_classes(self, "A regression tree has no class probabilities. Use predict.")
        return [node.probabilities() for node in self.apply(X)]

    def score(self, X: Any, y: Any) -> float:
        """Return the accuracy on these rows or, for regression, the R^2."""
        metric = r2_score if self.is_regression else accuracy_score
        predicted = self.predict(X)
        return metric(read_labels(y, len(predicted)), predicted)

    def apply(self, X: Any) -> list[Node]:
        """Return the node that answers each row: a leaf, unless a question cannot place the row."""
        return [self.answer(row) for row in self.schema.read_rows(X)]

    def answer(self, row: Row) -> Node:
        end = path(self.root, row)[-1]
        return end if not end.children else self.answer_early(end, row)

    def answer_early(self, node: Node, row: Row) -> Node:
        """Answer a row that this node cannot place: as the node or, in C4.5, by its branches."""
        checks.require_answer(node, row)
        if not self.blend:
            return node
        votes = [0.0] * len(self.classes)
        for end, share, stops in self.visits(node, row):
            if stops:
                votes = [vote + share * p for vote, p in zip(votes, end.probabilities())]
        return Node(prediction=self.classes[first_best(votes)], votes=votes)

    def visits(self, node: Node, row: Row, share: float = 1.0) -> Iterator[Visit]:
        """Yield the row's path. In C4.5 it forks at a missing value, as the training rows did."""
        *above, end = path(node, row)
        yield from (Visit(passed, share, stops=False) for passed in above)
        forks = self.blend and end.children and end.question and row[end.question.feature] is None
        yield Visit(end, share, stops=not forks)
        if forks:
            for child in end.children:
                if child.n_rows > 0:
                    yield from self.visits(child, row, share * child.n_rows / end.n_rows)

    # Measuring

    @property
    def is_regression(self) -> bool:
        return self.criterion_name == "squared_error"

    @property
    def feature_names(self) -> list[str]:
        return list(self.schema.examples)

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

            importance = sum over its nodes of (n_t * I(t) - sum(n_b * I(b))) / N

        >>> from minitree import AtMost
        >>> root = Node(AtMost("age", 30), [Node(counts=[2, 0]), Node(counts=[1, 1])])
        >>> Tree(root, ["age", "height"]).importances(normalize=False)  # (4 * 0.375 - 2 * 0.5) / 4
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

    def cut(self, nodes: set[Node], note: str) -> "Tree":
        """Return a new tree in which these nodes are leaves."""
        tree = copy(self)
        tree.root = cut_copy(self.root, nodes, note)
        return tree

    def truncated(self, depth: int) -> "Tree":
        """Return the top of the tree: for CART and ID3, what max_depth=depth would grow."""
        checks.require_count("depth", depth, least=0)
        checks.require_counts(self.root)
        edge = {node for node, level in walk(self.root, depth) if level == depth}
        return self.cut(edge, f"the tree was truncated at depth {depth}")

    def __str__(self) -> str:
        return outline(self.root, self.classes, self.criterion_name)

    def __repr__(self) -> str:
        return f"<Tree: depth {self.depth}, {self.n_leaves} leaves>"


def as_tree(model: Any) -> Tree:
    """Return a Tree as it is, or the tree of a fitted model."""
    tree = getattr(model, "tree_", model)
    if not isinstance(tree, Tree):
        raise checks.no_tree(model)
    return tree
