"""Choosing alpha by cross-validation, as Breiman et al. and rpart do it.

A grid search would grow a tree for every alpha in every fold. But one tree per fold holds all
its own prunings, so a held-out row's single trip down that tree scores every alpha at once.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import inf, sqrt
from time import monotonic
from typing import Any, NamedTuple

from ..documents import blocks
from ..documents.document import Document, document
from ..error_pruning import loss
from ..estimators import C45Classifier, Model
from ..helpers.alphas import alpha_texts
from ..helpers.progress import with_progress
from ..helpers.rounding import nudged_up
from ..helpers.walking import walk
from ..inputs.columns import each_row
from ..inputs.table import Names, Table
from ..node import Node, path
from ..pruning import linked, prune, pruning_path, weakest_links
from ..tree import Tree
from .cross_validation import as_folds
from .splits import Fold

MAX_PRINTED = 40


class CpRow(NamedTuple):
    """A step of the pruning path, with its error rate (or MSE) on held-out rows."""

    alpha: float
    n_leaves: int
    cost: float
    cv_error: float
    standard_error: float


@dataclass(repr=False)
class CpTable:
    """The cross-validated pruning path, with alpha rising, and the two usual choices from it.

    The best row has the lowest held-out error. The one-SE row is the smallest tree within one
    standard error of it, since a smaller difference may well be luck.
    """

    rows: list[CpRow]
    best_alpha: float
    best_tree: Tree
    one_se_alpha: float
    one_se_tree: Tree
    cost: str = "impurity"

    def text(self, max_rows: int | None = MAX_PRINTED) -> Document:
        """Return the table, smallest tree first. max_rows=None gives every row."""
        typed = alpha_texts([row.alpha for row in self.rows])
        error = "MSE" if self.best_tree.is_regression else "error rate"
        is_rparts = self.cost == "error" or self.best_tree.is_regression
        cost = error if is_rparts else self.best_tree.criterion_name
        stride = 1 if max_rows is None else -(-len(self.rows) // max(max_rows, 1))
        lines = [["alpha", "cp", "leaves", f"training {cost}", f"cv {error}", "std error", ""]]
        for i, (row, alpha) in enumerate(zip(self.rows[::-1], typed[::-1])):
            choices = {"best": self.best_alpha, "one SE": self.one_se_alpha}
            marks = ", ".join(name for name, chosen in choices.items() if chosen == row.alpha)
            if marks or i % stride == 0:
                cp = row.alpha / (self.rows[-1].cost or 1)
                figures = [f"{x:.4g}" for x in (row.cost, row.cv_error, row.standard_error)]
                lines.append([alpha, f"{cp:.4g}", str(row.n_leaves), *figures, marks])
        notes = [
            "Alphas are rounded up, so that typing one in gives the tree of its row.",
            f"cp is alpha over the root's {cost}"
            + (", as in rpart." if is_rparts else ". rpart's cp divides error rates instead."),
        ]
        if stride > 1:
            notes.append(f"{len(lines) - 1} of {len(self.rows)} rows are shown.")
        return document([blocks.Table(lines), *notes])

    def __repr__(self) -> str:
        return str(self.text())

    def _repr_html_(self) -> str:
        return self.text()._repr_html_()


def cross_validate_pruning(
    model: Model,
    X: Any,
    y: Any,
    cv: Any = 5,
    cost: str = "impurity",
    feature_names: Any = None,
    categorical: Names = (),
) -> CpTable:
    """Grow a CART or ID3 tree, and score each step of its pruning path on held-out rows.

    A number of folds is shuffled with a fixed seed, since a table may be sorted. For other folds,
    pass a splitter such as KFold.

    >>> from minitree import DecisionTreeClassifier
    >>> X, y = [[1], [2], [3], [7], [8], [9]], list("aaabbb")
    >>> print(cross_validate_pruning(DecisionTreeClassifier(), X, y, cv=3))
    alpha  cp  leaves  training gini  cv error rate  std error
    0.5     1       1            0.5            0.5     0.2041
    0       0       2              0              0          0  best, one SE
    Alphas are rounded up, so that typing one in gives the tree of its row.
    cp is alpha over the root's gini. rpart's cp divides error rates instead.
    """
    if not isinstance(model, Model) or isinstance(model, C45Classifier):
        raise TypeError(
            f"This needs a CART or ID3 model to grow, not a {type(model).__name__}. "
            "C4.5 prunes by its own rule: tune its confidence with GridSearchCV."
        )
    grower = model.unpruned()
    table = grower.read(X, y, feature_names, categorical)
    folds = as_folds(cv, model, table.targets, table.targets, seed=0)
    start = monotonic()
    tree = grower.build(table)
    rows = scored_path(tree, cost, grower, table, with_progress(folds, "Folds", start))
    best = smallest_within(rows, min(row.cv_error for row in rows))
    one_se = smallest_within(rows, best.cv_error + best.standard_error)
    best_tree, one_se_tree = prune(tree, best.alpha, cost), prune(tree, one_se.alpha, cost)
    return CpTable(rows, best.alpha, best_tree, one_se.alpha, one_se_tree, cost)


def scored_path(
    tree: Tree, cost: str, grower: Model, table: Table, folds: Iterable[Fold]
) -> list[CpRow]:
    """Return each step with the mean held-out loss, and its standard error: sqrt(variance / n)."""
    steps = pruning_path(tree, cost)
    # A step is best over a range of alphas. Its lower end is a knife edge, on which a fold's tree
    # might fall either way, so the folds are pruned at the range's geometric middle.
    trials = [sqrt(a.alpha) * sqrt(b.alpha) for a, b in pairwise(steps)] + [inf]
    unit = (tree.root.impurity or 1.0) if tree.is_regression else 1.0  # keeps squares in range

    # How the summed loss, and the summed squared loss, change from each step to the next.
    sums, squares = [0.0] * len(steps), [0.0] * len(steps)
    n = 0
    for train, held_out in folds:
        n += len(held_out)
        fold_tree = grower.build(table.take(train))
        for step, before, after in loss_changes(fold_tree, cost, trials, table.take(held_out)):
            sums[step] += (after - before) / unit
            squares[step] += (after / unit) ** 2 - (before / unit) ** 2

    rows = []
    for each, total, square in zip(steps, accumulate(sums), accumulate(squares)):
        mean = max(total / n, 0.0)
        rows.append(CpRow(*each, mean * unit, sqrt(max(square / n - mean**2, 0.0) / n) * unit))
    return rows


def loss_changes(
    tree: Tree, cost: str, trials: list[float], held_out: Table
) -> Iterator[tuple[int, float, float]]:
    """Yield (trial, old loss, new loss) each time that pruning changes the answer for a row."""
    collapses_at = first_trial_without(tree, cost, trials)
    for row, actual in zip(each_row(held_out.columns), held_out.targets):
        *above, end = path(tree.root, row)
        current = loss(tree, end, actual)
        yield 0, 0.0, current
        for node in reversed(above):  # As alpha rises, the answer retreats towards the root.
            new = loss(tree, node, actual)
            if new != current:
                yield collapses_at[node], current, new
                current = new


def first_trial_without(tree: Tree, cost: str, trials: list[float]) -> dict[Node, int]:
    """Return the first trial alpha at which each split has gone, by itself or with an ancestor."""
    lenient = [nudged_up(alpha) for alpha in trials]
    trial = {}
    for alpha, weakest in weakest_links(linked(tree, cost)):
        trial.update({link.node: bisect_left(lenient, alpha) for link in weakest})
    for node, _ in walk(tree.root):
        for child in node.children:
            trial.setdefault(child, trial[node])
    return trial


def smallest_within(rows: list[CpRow], limit: float) -> CpRow:
    return next(row for row in reversed(rows) if row.cv_error <= nudged_up(limit))
