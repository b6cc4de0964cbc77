"""How a tree was grown, node by node."""

from functools import partial
from typing import Any

from ..cart import gain_table, question_for
from ..documents.blocks import Block, Heading, Indented
from ..documents.document import Document, document
from ..estimators import C45Classifier, Cart, ID3Classifier, Model
from ..helpers.checks import require_count
from ..helpers.walking import leaves
from ..id3 import attribute_question, score_table
from ..inputs.checks import require_impurities
from ..inputs.columns import read_labels
from ..inputs.table import Table
from ..node import Node
from ..outline import branch_conditions, prediction_text
from ..rows import Rows
from ..settings.rules import row_count
from ..tree import Fitted, Tree, as_tree
from .c45 import C45Worksheet
from .greedy import GreedyWorksheet
from .worksheet import NOT_ITS_DATA, Worksheet


def explain_splits(
    model: Tree | Fitted,
    X: Any,
    y: Any,
    *,
    max_depth: int | None = None,
    per_column: int | None = None,
    max_columns: int | None = None,
    max_nodes: int = 60,
    decimals: int = 3,
) -> Document:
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
    require_impurities(tree.root)
    model = type(model)(**model.fitted_with_)  # set_params may have changed the settings since.
    table = training_table(tree, X, y)
    n_values = sum(len(set(values)) for values in table.columns.values())
    by_hand = table.n_rows <= 50 and n_values <= 100
    if max_depth is None and not by_hand and tree.n_leaves > 6:
        max_depth = 2
    detail = per_column or (50 if by_hand else 1), max_columns or (50 if by_hand else 5), decimals
    sheet = worksheet(model, tree, table, detail)
    return document(explain_nodes(tree, model.all_rows(table), sheet, max_depth, max_nodes))


def training_table(tree: Tree, X: Any, y: Any) -> Table:
    columns = tree.schema.read(X)
    n_rows = len(next(iter(columns.values())))
    table = Table(columns, tree.schema.categorical, read_labels(y, n_rows))
    numbers = tree.is_regression and not isinstance(table.targets[0], str)
    if not numbers and table.classes != tree.classes:
        raise ValueError(NOT_ITS_DATA)
    return table


def worksheet(model: Model, tree: Tree, table: Table, detail: tuple[int, int, int]) -> Worksheet:
    """Return the worksheet that knows this model's algorithm."""
    measure = "variance" if tree.is_regression else tree.criterion_name
    if isinstance(model, C45Classifier):
        return C45Worksheet(measure, *detail, model.min_cases)
    if isinstance(model, ID3Classifier):
        rule = "The first column wins, then the lowest threshold."
        by_ratio = model.criterion == "gain_ratio"
        scores = partial(score_table, by_ratio=by_ratio)
        return GreedyWorksheet(measure, *detail, scores, attribute_question, rule, by_ratio)
    assert isinstance(model, Cart)
    rule = "The first column wins, then the lowest threshold or the first categories."
    rule = "It was drawn at random." if model.ties == "random" else rule
    min_leaf = row_count(model.min_samples_leaf, table.n_rows)
    gains = partial(gain_table, min_leaf=min_leaf)
    return GreedyWorksheet(measure, *detail, gains, question_for, rule, min_leaf=min_leaf)


def explain_nodes(
    tree: Tree, all_rows: Rows, sheet: Worksheet, max_depth: int | None, max_nodes: int
) -> list[Block]:
    lines: list[Block] = []
    stack: list[tuple[Node, Rows, list[str]]] = [(tree.root, all_rows, [])]
    for number in range(1, max_nodes + 1):
        if not stack:
            break
        node, rows, path = stack.pop()
        body = sheet.summary(node, rows)
        if node.is_leaf or node.question is None:
            body += [*sheet.search(node, rows), leaf_verdict(tree, node)]
        elif len(path) == max_depth:
            body.append(f"Asks {node.question}. Not shown: {len(leaves(node))} leaves (max_depth).")
        else:
            body += sheet.search(node, rows)
            below = zip(node.children, rows.divide(node.question), branch_conditions(node))
            stack += [(child, part, [*path, text]) for child, part, text in below][::-1]
        lines += [Heading(f"Node {number}: {' AND '.join(path) or 'all rows'}"), Indented(body), ""]
    if stack:
        lines.append(f"Not shown: {len(stack)} more branches (max_nodes).")
    return lines


def leaf_verdict(tree: Tree, node: Node) -> str:
    reason = node.note if node.note and not node.question else "it was pruned by hand"
    verdict = f"Leaf, because {reason}. Predicts {prediction_text(node, tree.classes)}."
    if node.n_rows and node.counts and node.counts.count(max(node.counts)) > 1:
        verdict += " Tie between classes: the first in sorted order wins."
    return verdict
