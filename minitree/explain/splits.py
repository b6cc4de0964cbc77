"""How a tree was grown, node by node."""

from typing import Any

from ..c45 import C45
from ..estimators import C45Classifier, Cart, ID3Classifier, Model
from ..node import Node, leaves
from ..support.checks import require_count
from ..support.features import Table
from ..support.table import read_labels
from ..text.outline import branch_conditions, prediction_text
from ..tree import Tree, as_tree
from .arithmetic import clipped, indented
from .c45 import C45Worksheet
from .greedy import CartWorksheet, Id3Worksheet
from .worksheet import NOT_ITS_DATA, Detail, Worksheet


def explain_splits(
    model: Any,
    X: Any,
    y: Any,
    *,
    max_depth: int | None = None,
    per_column: int | None = None,
    max_columns: int | None = None,
    max_nodes: int = 60,
    decimals: int = 3,
) -> str:
    """Return the working behind each question and leaf of a model that was fitted on X and y.

    A table small enough to do by hand is shown whole. For a larger one, the defaults explain the
    top 2 levels (`max_depth`) and each column's best candidate (`per_column`), in full for the
    5 best columns (`max_columns`). The text says what it leaves out.

    >>> from minitree import DecisionTreeClassifier
    >>> X, y = [[0], [0], [1], [1]], ["a", "a", "a", "b"]
    >>> print(explain_splits(DecisionTreeClassifier().fit(X, y), X, y))  # doctest: +ELLIPSIS
    Node 1: all rows
      4 rows [a: 3, b: 1]
      gini = 1 - (3/4)^2 - (1/4)^2 = 0.375
    <BLANKLINE>
      x0 <= 0.5?
        branch  a  b  rows  gini
        yes     2  0     2  1 - (2/2)^2 = 0.000
        no      1  1     2  1 - (1/2)^2 - (1/2)^2 = 0.500
        weighted gini = (2/4)(0.000) + (2/4)(0.500) = 0.250
        gain = 0.375 - 0.250 = 0.125
    <BLANKLINE>
      Winner: x0 <= 0.5, with gain 0.125.
    ...
    """
    model = getattr(model, "best_estimator_", model)
    tree = as_tree(model)
    if not isinstance(model, Model):
        raise TypeError("A Tree alone does not know how it was grown. Pass the fitted model.")
    for name, value in ("per_column", per_column), ("max_columns", max_columns):
        require_count(name, value, least=1, optional=True)
    require_count("max_depth", max_depth, least=0, optional=True)
    require_count("max_nodes", max_nodes, least=1)
    require_count("decimals", decimals, least=0)
    table = model.read(X, tree.feature_names, model.categorical_)
    n_values = sum(len(set(values)) for values in table.columns.values())
    by_hand = table.n_rows <= 50 and n_values <= 100
    if max_depth is None and not by_hand and tree.n_leaves > 6:
        max_depth = 2
    detail = Detail(
        per_column or (50 if by_hand else 1), max_columns or (50 if by_hand else 5), decimals
    )
    sheet = worksheet(model, table, read_labels(y, table.n_rows), detail)
    return "\n".join(map(clipped, explain_nodes(tree, sheet, max_depth, max_nodes))).rstrip()


def worksheet(model: Model, table: Table, labels: list[Any], detail: Detail) -> Worksheet:
    """Return the worksheet that knows this model's algorithm."""
    tree, target = model.tree_, model.target(labels)
    if target.classes != tree.classes:
        raise ValueError(NOT_ITS_DATA)
    if isinstance(model, C45Classifier):
        c45 = C45Worksheet(tree, table, target, detail)
        c45.c45 = C45(table, model.target(labels), model.min_cases)
        return c45
    if isinstance(model, ID3Classifier):
        id3 = Id3Worksheet(tree, table, target, detail)
        id3.by_ratio = model.criterion == "gain_ratio"
        return id3
    assert isinstance(model, Cart)
    cart = CartWorksheet(tree, table, target, detail)
    cart.min_leaf = model.limits(table.n_rows).min_samples_leaf
    if model.ties == "random":
        cart.tie_rule = "It was drawn at random."
    return cart


def explain_nodes(tree: Tree, sheet: Worksheet, max_depth: int | None, max_nodes: int) -> list[str]:
    lines: list[str] = []
    no_conditions: list[str] = []
    stack = [(tree.root, sheet.all_rows, no_conditions)]
    for number in range(1, max_nodes + 1):
        if not stack:
            break
        node, rows, path = stack.pop()
        body = sheet.summary(node, rows)
        if node.question is None:
            if isinstance(sheet, C45Worksheet) and sheet.c45.is_splittable(node):
                body += sheet.search(node, rows)
            body.append(leaf_verdict(tree, node))
        elif len(path) == max_depth:
            body.append(f"Asks {node.question}. Not shown: {len(leaves(node))} leaves (max_depth).")
        else:
            body += sheet.search(node, rows)
            below = zip(node.children, sheet.divide(rows, node.question), branch_conditions(node))
            stack += [(child, part, [*path, text]) for child, part, text in below][::-1]
        lines += [f"Node {number}: {' AND '.join(path) or 'all rows'}", *indented(body), ""]
    if stack:
        lines.append(f"Not shown: {len(stack)} more branches (max_nodes).")
    return lines


def leaf_verdict(tree: Tree, node: Node) -> str:
    verdict = f"Leaf, because {node.note}. Predicts {prediction_text(node, tree.classes)}."
    if node.n_rows and node.counts and node.counts.count(max(node.counts)) > 1:
        verdict += " Tie between classes: the first in sorted order wins."
    return verdict
