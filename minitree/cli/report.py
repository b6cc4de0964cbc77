"""The scores that the fit command reports."""

from argparse import Namespace
from typing import Any

from ..explain.report import classification_report
from ..helpers.words import figure, rows_text
from ..inputs.columns import DictRows
from ..metrics import accuracy_score
from ..regression_metrics import r2_score, root_mean_squared_error
from ..tree import Tree
from .unseen import Unseen


def scores(tree: Tree, X: DictRows, y: list[Any], which: str) -> str:
    predicted = tree.predict(X)
    line = f"On the {len(y)} {which}: {headline(tree, y, predicted)}"
    if tree.is_regression:
        return line
    return f"{line}\n{classification_report(y, predicted, digits=3, zero_division=0)}"


def headline(tree: Tree, y: list[Any], predicted: list[Any]) -> str:
    if not tree.is_regression:
        return f"accuracy {accuracy_score(y, predicted):.1%}"
    rmse = f"RMSE {figure(root_mean_squared_error(y, predicted))}"
    return f"{rmse}, R^2 {r2_score(y, predicted):.3f}" if len(y) > 1 else rmse


def on_unseen(
    tree: Tree, X_train: DictRows, unseen: Unseen, target: str, options: Namespace
) -> list[str]:
    X, y, notes = unseen
    if not X:
        return ["No rows were held out. --test-size 0.25 would measure it on unseen rows."]
    labelled = [i for i, label in enumerate(y) if label is not None]
    which = f"rows of {options.test}" if options.test else f"held-out rows (--seed {options.seed})"
    report = ["\n".join(notes)] if notes else []
    if len(labelled) < len(X):
        unlabelled = rows_text(len(X) - len(labelled))
        report.append(f"Not scored: {unlabelled} of {options.test} with no {target!r}.")
    if labelled:
        X, y = [X[i] for i in labelled], [y[i] for i in labelled]
        report += unseen_scores(tree, X_train, X, y, which)
    return report


def unseen_scores(
    tree: Tree, X_train: DictRows, X: DictRows, y: list[Any], which: str
) -> list[str]:
    """Score rows that the tree did not learn from, and say if it has met some all the same."""
    seen = {tuple(row.values()) for row in X_train}
    new = [i for i, row in enumerate(X) if tuple(row.values()) not in seen]
    if len(new) == len(X):
        return [scores(tree, X, y, which)]
    note = f"{len(X) - len(new)} of those {len(X)} rows repeat a training row in every feature."
    if new:
        score = headline(tree, [y[i] for i in new], tree.predict([X[i] for i in new]))
        note += f" On the other {len(new)}: {score}"
    else:
        note += " So that score says nothing about rows that are new."
    return [scores(tree, X, y, which), note]
