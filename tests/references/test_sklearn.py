"""Trees, pruning paths, metrics and splits equal those recorded from scikit-learn."""

import pytest
from pytest import approx

import minitree as mt

from helpers import load_json, scored_labels, smooth_table

RECORD = load_json("sklearn.json")


@pytest.mark.parametrize("case", RECORD["trees"], ids=lambda case: case["seed"])
def test_tree_and_pruning_path(case):
    X, y = smooth_table(case["seed"], case["n_classes"])
    kind = mt.DecisionTreeClassifier if case["n_classes"] else mt.DecisionTreeRegressor
    model = kind(**case["settings"]).fit(X, y)
    nodes = [node for node, _ in mt.walk(model.tree_.root)]
    splits = [[int(n.question.feature[1:]), n.question.threshold] for n in nodes if n.children]
    assert splits == case["splits"]
    assert [node.impurity for node in nodes] == approx(case["impurities"])
    assert model.feature_importances_ == approx(case["importances"])
    fresh = smooth_table(case["seed"] + 1000, case["n_classes"], 10)[0]
    assert model.predict(fresh) == approx(case["predictions"])
    # scikit-learn lists tied links one at a time. We list the tree after the last of them.
    steps = {round(alpha, 12): cost for alpha, cost in zip(case["alphas"], case["costs"])}
    path = model.cost_complexity_pruning_path(X, y)
    assert path.ccp_alphas == approx(list(steps))
    assert path.impurities == approx(list(steps.values()))


@pytest.mark.parametrize("case", RECORD["metrics"], ids=lambda case: case["seed"])
def test_metrics_and_curves(case):
    actual, predicted, scores = scored_labels(case["seed"], case["n_classes"])
    for name, options, expected in case["labels"]:
        result = getattr(mt, name)(actual, predicted, **options)
        assert result == (expected if name == "confusion_matrix" else approx(expected)), name
    assert mt.classification_report(actual, predicted, digits=3) == case["report"].rstrip()
    partial = mt.classification_report(actual, predicted, labels=[1])
    assert partial == case["partial_report"].rstrip()
    for name in "roc_curve", "precision_recall_curve":
        assert getattr(mt, name)(actual, scores, pos_label=1) == tuple(map(approx, case[name]))
    for name in "roc_auc_score", "average_precision_score":
        assert getattr(mt, name)(actual, scores, pos_label=1) == approx(case[name])


@pytest.mark.parametrize("case", RECORD["splits"], ids=lambda case: case["seed"])
def test_splits_and_folds(case):
    y, seed = case["y"], case["seed"]
    rows = list(range(len(y)))
    for name, stratify in ("plain", None), ("stratified", y):
        train, test, _, y_test = mt.train_test_split(rows, y, case["test_size"], seed, stratify)
        assert [train, test] == case[name]
        assert y_test == [y[row] for row in test]
    size = case["test_size"]
    assert [*mt.train_test_split(rows, y, size, seed, y, train_size=0.45)[:2]] == case["partial"]
    in_order = mt.train_test_split(rows, y, size, train_size=11, shuffle=False)
    assert [*in_order[:2]] == case["in_order"]
    folds = [
        [held_out for _, held_out in kind(3, **settings).split(rows, y)]
        for kind in (mt.KFold, mt.StratifiedKFold)
        for settings in ({}, {"shuffle": True, "random_state": seed})
    ]
    assert folds == case["folds"]


def test_stratified_split_that_spends_draws_on_the_test_quotas():
    y = list("abc" * 17 + "a")
    assert mt.train_test_split(range(52), y, 49, 0, y)[0] == [34, 41, 45]
