"""A grid search shares trees between candidates, and still gives the scores of separate fits."""

import io
import sys
from itertools import combinations

import pytest
from pytest import approx

import minitree as mt
from minitree import DecisionTreeClassifier as Cart

from helpers import messy_table, smooth_table

CUTS = {"max_leaf_nodes": [2, 3, 7, None], "max_depth": [0, 2, None], "ccp_alpha": [None, 0, 0.01]}


@pytest.mark.parametrize(
    "model, others, scoring",
    [
        (Cart(), {"min_samples_leaf": [1, 1.0, 4]}, None),
        (Cart(), {"criterion": ["entropy", "error"]}, "roc_auc"),
        (Cart(ties="random", random_state=0), {}, None),
        (Cart(max_features=2, random_state=0), {}, "f1_macro"),
        (Cart(), {}, lambda model, X, y: model.score(X, y) - (model.max_leaf_nodes or 9) / 100),
        (mt.DecisionTreeRegressor(), {}, None),
    ],
)
def test_scores_equal_those_of_separate_fits(model, others, scoring):
    X, y = messy_table(1, 2 if isinstance(model, Cart) else 0, n_rows=70)
    results = mt.GridSearchCV(model, CUTS | others, 3, scoring).fit(X, y).cv_results_
    for settings, score in zip(results["params"], results["mean_test_score"], strict=True):
        alone = type(model)(**model.get_params() | settings)
        assert score == approx(sum(mt.cross_val_score(alone, X, y, 3, scoring)) / 3, abs=1e-15)


def test_each_fold_grows_one_tree(monkeypatch):
    built, build = [], Cart.build
    monkeypatch.setattr(Cart, "build", lambda *arguments: built.append(1) or build(*arguments))
    mt.GridSearchCV(Cart(), CUTS, cv=3).fit(*smooth_table(0, 2))
    assert len(built) == 3 + 1  # The last is the refit of the winner.


def test_a_bad_value_is_named_even_if_it_would_only_cut():
    with pytest.raises(ValueError, match="max_leaf_nodes must be"):
        mt.GridSearchCV(Cart(), {"max_leaf_nodes": [3, 1]}).fit(*smooth_table(0, 2))


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_shows_only_on_a_terminal_and_only_for_a_long_job(monkeypatch, is_terminal):
    screen = io.StringIO()
    screen.isatty = lambda: is_terminal
    monkeypatch.setattr(sys, "stderr", screen)
    X, y = smooth_table(0, 2)
    for seconds in 1000, -1:
        assert screen.getvalue() == ""
        monkeypatch.setattr("minitree.helpers.progress.QUIET_SECONDS", seconds)
        mt.GridSearchCV(Cart(), {"max_depth": [1, 2]}).fit(X, y)
        mt.cross_validate_pruning(Cart(), X, y)
    for line in "Grid search: 4 of 5 done", "Folds: 4 of 5 done":
        assert (line in screen.getvalue()) == is_terminal


def from_counts(counts):
    pairs = [(c, k) for c, own in counts.items() for k, n in enumerate(own) for _ in range(n)]
    return [[category] for category, _ in pairs], [label for _, label in pairs]


def test_ten_categories_get_every_grouping():
    # No ranking by one class's share has the best grouping of this table as a cut.
    lines = ["2414", "4423", "0432", "4121", "1104", "5230", "0511", "0054", "5354", "2411"]
    counts = {name: [int(n) for n in line] for name, line in zip("abcdefghij", lines)}

    def side(names):
        return [sum(column) for column in zip(*(counts[name] for name in names))]

    groups = [set(group) for size in range(1, 10) for group in combinations(counts, size)]
    least = min(mt.weighted_impurity([side(g), side(counts.keys() - g)]) for g in groups)
    root = Cart(max_depth=1).fit(*from_counts(counts)).tree_.root
    assert mt.weighted_impurity([child.counts for child in root.children]) == approx(least)


def test_many_categories_are_ranked_by_the_commonest_classes():
    # The two large classes alternate between categories, and five small ones are spread evenly.
    counts = {f"c{i:02}": [20 * (i % 2), 20 * (1 - i % 2), 1, 1, 1, 1, 1] for i in range(12)}
    root = Cart(max_depth=1).fit(*from_counts(counts)).tree_.root
    assert root.question.yes == {f"c{i:02}" for i in range(0, 12, 2)}
