"""Calls that could give a wrong number in silence, or hang, give the right one or an error."""

import re
from datetime import date
from decimal import Decimal
from random import Random
from statistics import pvariance

import pytest
from pytest import approx

import minitree as mt
from minitree import AtMost, DecisionTreeClassifier as Cart, Node, Tree

from helpers import smooth_table

TENNIS = mt.load_dataset("play_tennis")


def test_variance_is_weighted_by_rows_and_any_other_spread_is_refused():
    assert mt.weighted_impurity([[0, 2], [7, 7, 7, 7]], mt.variance) == approx(1 / 3)
    assert mt.information_gain([0, 2, 7], [[0, 2], [7]], mt.variance) == approx(8)
    for spread in pvariance, lambda values: mt.variance(values):
        with pytest.raises(ValueError, match="`variance`"):
            mt.information_gain([0, 2, 7], [[0, 2], [7]], spread)


def test_any_impurity_is_weighted_by_counts():
    assert mt.weighted_impurity([[6], [1, 1]], lambda counts: mt.gini(counts)) == 0.125
    with pytest.raises(ValueError, match="0 for even counts"):
        mt.weighted_impurity([[6, 0], [1, 1]], lambda counts: mt.gini(counts) - 0.5)


def test_labels_in_place_of_counts():
    for labels in [1, 1, 0, 0, 1, 0, 0, 1, 1, 0], (1, 1, 0, 0, 1), [0, 1, 1, 0]:
        with pytest.warns(UserWarning, match="class_counts") as caught:
            mt.entropy(labels)
        assert caught[0].filename == __file__
    with pytest.warns(UserWarning, match="class_counts"):
        mt.information_gain([1, 1, 0, 0], [[1, 1], [0, 0]])
    with pytest.raises(ValueError, match="class_counts"):
        mt.gini([True, False, True])
    assert mt.entropy([1] * 8) == 3  # Any warning from here on fails the test.
    assert mt.entropy([1.0, 1.0, 0.0, 0.0]) == Tree(Node(counts=[1, 1, 0, 0])).root.impurity * 2
    assert mt.split_information([[1], [1], [0], [1], [1], [0]]) == 2
    X, y = [[i, "ab"[i % 2]] for i in range(8)], list(range(8))
    for model in Cart(), Cart(lambda c: mt.gini(c)), mt.ID3Classifier(), mt.C45Classifier(0.5, 1):
        assert "Winner" in mt.explain_splits(model.fit(X, y), X, y)


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: mt.accuracy_score({"a": 0}, {"a": 1}), "not a dict"),
        (lambda: mt.f1_score({0: 0, 1: 1}, [0, 1]), "not a dict"),
        (lambda: mt.roc_auc_score([0, 1], {0.1, 0.9}), "not a set"),
        (lambda: mt.r2_score([1], [2]), "undefined"),
        (lambda: mt.accuracy_score([1, -1], [True, False]), "1 if is_positive else -1"),
        (lambda: mt.confusion_matrix([True, False], [1, 2]), "Turn them into labels"),
        (lambda: mt.f1_score([1, -1], [True, False]), "Turn them into labels"),
        (lambda: mt.reduced_error_prune(Cart().fit([[1], [2]], [-1, 1]), [[1]], [True]), "Turn"),
        (lambda: mt.classification_report("yyn", "yyy", target_names=["y", "n"]), "swap"),
        (lambda: mt.classification_report("yyn", "yyy", target_names=["Y", "N"]), "swap"),
        (lambda: mt.classification_report([0, 1], [0, 1], target_names=["1", "0"]), "swap"),
        (lambda: mt.plot_roc([0.0, 0.5, 1.0], [0.0, 1.0, 1.0]), "plot_lines"),
        (lambda: mt.precision(-1, 3), "negative"),
        (lambda: Cart().fit([[date(2020, 1, 1)]], [0]), "is a date.*toordinal"),
        (lambda: Cart().fit([[i] for i in range(1000)], range(1000)), "1,000 classes.*target"),
        (lambda: mt.OneHotEncoder().fit([[1], [2], [3]]), "nothing to encode"),
        (lambda: mt.OneHotEncoder().fit([[f"p{i}"] for i in range(10_000)]), "limit is 1,000"),
        (lambda: Tree(Node(counts=[9, 1], prediction="yes")), "Pass classes="),
        (lambda: Tree(Node(counts=[9, 1], prediction="y"), classes="ny"), "majority"),
        (lambda: Tree(Node(counts=[9, 1], prediction="maybe"), classes="ny"), "must be one of"),
        (lambda: Tree(Node(prediction="maybe"), classes="ny"), "must be one of"),
        (lambda: Tree(mt.DecisionTreeRegressor().fit([[1]], [1]).tree_.root), "squared_error"),
        (lambda: mt.cross_val_score(Cart(), *TENNIS, pos_label="yes"), "only for the scorings"),
    ],
)
def test_refusals(call, message):
    with pytest.raises((ValueError, TypeError), match=message):
        call()


def test_explanations_describe_the_fit_that_happened():
    model = Cart().fit(*TENNIS)
    before = mt.explain_splits(model, *TENNIS), mt.explain_pruning(model)
    model.set_params(criterion="entropy", ccp_alpha=0.1, min_samples_leaf=5)
    assert (mt.explain_splits(model, *TENNIS), mt.explain_pruning(model)) == before
    X, y = smooth_table(0, 0)
    with pytest.raises(ValueError, match="not fitted on this X and y"):
        mt.explain_splits(mt.DecisionTreeRegressor().fit(X, y), X, [value + 100 for value in y])


def test_what_is_derived_is_derived_afresh():
    grown = Cart().fit([[1], [2], [3], [4]], [0, 1, 1, 1]).tree_
    tree = Tree(grown.root, classes=["no", "yes"], criterion="entropy")
    assert tree.root.impurity == mt.entropy([1, 3]) and tree.predict([[0], [9]]) == ["no", "yes"]
    assert Tree(tree.root).classes == ["no", "yes"]
    tree.root.children[0].counts = [0, 9]
    assert str(Tree(tree.root, classes=["no", "yes"])).splitlines()[:2] == [
        "all: 12 rows [no: 0, yes: 12], gini 0.000",
        "|-- x0 <= 1.5: 9 rows [0, 9], gini 0.000 -> yes",
    ]


def test_a_node_with_no_children_is_a_leaf_everywhere():
    X, y = mt.load_dataset("three_clouds")
    model, stump = Cart().fit(X, y), Cart(max_depth=1).fit(X, y)
    for child in model.tree_.root.children:
        child.children = ()
    for look in (
        lambda m: (m.predict(X), m.feature_importances_, mt.pruning_path(m), mt.export_rules(m)),
        lambda m: [str(mt.plot_tree(m)), str(mt.plot_regions(m, X, y)), str(Tree(m.tree_.root))],
        lambda m: [mt.explain_prediction(m, X[0]), str(mt.reduced_error_prune(m, X, y))],
    ):
        assert look(model) == look(stump)
    assert "pruned by hand" in mt.explain_splits(model, X, y)


def test_predictions_beside_counts_name_the_classes():
    leaves = [Node(counts=[9, 1], prediction="yes"), Node(counts=[0, 2], prediction="no")]
    assert mt.prune(Tree(Node(AtMost("x", 1), leaves)), 1).predict([[5]]) == ["yes"]


def test_an_unfitted_model_has_no_fitted_attributes():
    for name in "classes_", "feature_importances_", "n_features_in_", "tree_":
        assert not hasattr(Cart(), name) and not hasattr(mt.GridSearchCV(Cart(), {}), name)


def test_the_cp_table_shuffles_sorted_rows_and_names_its_units():
    X, y = [[i] for i in range(100)], [i // 10 for i in range(100)]
    table = mt.cross_validate_pruning(mt.DecisionTreeRegressor(), X, y)
    folds = mt.KFold(5, shuffle=True, random_state=0)
    assert table.rows == mt.cross_validate_pruning(mt.DecisionTreeRegressor(), X, y, folds).rows
    assert table.best_tree.n_leaves == 10 and min(row.cv_error for row in table.rows) < 0.2
    by_gini, by_error = (
        str(mt.cross_validate_pruning(Cart(), X, y, cost=cost)) for cost in ("impurity", "error")
    )
    assert "training gini  cv error rate" in by_gini and "as in rpart" not in by_gini
    assert "training error rate" in by_error and "as in rpart" in by_error


def test_anyones_classifier_gets_stratified_folds():
    class Homework:
        def get_params(self):
            return {}

        def fit(self, X, y):
            self.score = Cart().fit(X, y).score

    X, y = mt.load_dataset("iris")
    for labels in y, [len(name) for name in y]:
        expected = mt.cross_val_score(Cart(), X, labels, cv=3)
        assert mt.cross_val_score(Homework(), X, labels, cv=3) == expected and min(expected) > 0.9


@pytest.mark.parametrize("scoring", ["f1", "recall", "average_precision"])
def test_a_scoring_can_be_told_the_positive_class(scoring):
    X, y = smooth_table(0, 2)
    named, model = [["ill", "well"][label] for label in y], Cart(max_depth=2)
    expected = mt.cross_val_score(model, X, [1 - label for label in y], 3, scoring)
    assert mt.cross_val_score(model, X, named, 3, scoring, pos_label="ill") == approx(expected)
    search = mt.GridSearchCV(model, {}, 3, scoring, pos_label="ill").fit(X, named)
    assert search.best_score_ == approx(sum(expected) / 3)


def test_types():
    X = [{1: 0, 2: 5, 3: 0}, {1: 0, 2: 6, 3: 0}, {1: 0, 2: 7, 3: 0}]
    assert "2 in {5, 7}" in str(Cart().fit(X, [0, 1, 0], categorical=[2]).tree_)
    filled = mt.SimpleImputer().fit_transform([[5], [6], [7], [None]], categorical=[0])
    assert "x0 in {5, 7}" in str(Cart().fit(filled, [0, 1, 0, 0]).tree_)
    assert mt.OneHotEncoder().fit_transform(filled)[3] == {"x0=5": 1, "x0=6": 0, "x0=7": 0}
    y = [Decimal("0.5"), Decimal("1.5"), Decimal(4)]
    assert mt.DecisionTreeRegressor().fit(X, y).score(X, y) == mt.r2_score(y, [0.5, 1.5, 4]) == 1
    assert Cart().fit(X, [[0], [1], [0]]).score(X, [[0], [1], [1]]) == 2 / 3


def test_a_hundred_animals_each_get_a_leaf():
    assert Cart().fit([[i] for i in range(100)], range(100)).get_n_leaves() == 100


@pytest.mark.parametrize("kind", [Cart, mt.ID3Classifier])
def test_gini_chooses_where_no_split_lowers_the_error(kind):
    X, y = [[i / 2] for i in range(12)], [0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0]
    model = kind(criterion="error").fit(X, y)
    assert model.tree_.root.question.threshold == 2.75
    assert "Gini chooses.\n  gini = 1 - (10/12)^2" in mt.explain_splits(model, X, y)
    random = Random(0)
    X = [[random.random(), random.random()] for _ in range(2000)]
    assert kind(criterion="error").fit(X, [random.random() < 0.2 for _ in X]).get_depth() < 100


def test_output_stays_within_what_draws():
    X = [[f"category {i % 900:060}"] for i in range(1800)]
    model = Cart().fit(X, [i % 2 for i in range(1800)])
    assert str(model.tree_).count("430 more not shown") == 2
    assert mt.export_rules(model).count("category") == 900
    named = Cart().fit([{"n" * 20_000: i} for i in (0, 1)], [0, 1])
    assert max(map(len, re.findall('"(.*)"', mt.export_graphviz(named)))) < 4000
    persian = "می\u200cخواهم"
    joined = Cart().fit([[0], [1]], [persian, "b"])
    assert persian in str(mt.plot_tree(joined)) and persian in mt.export_graphviz(joined)


def test_booleans_may_stand_beside_zeros_and_ones():
    assert mt.accuracy_score([1, 0, 0], [True, False, True]) == 2 / 3


def test_id3_takes_numbers_that_do_not_repeat_for_measurements():
    model = mt.ID3Classifier().fit([[a] for a in (22, 25, 31, 47, 52, 58, 61)], list("nnnyyyy"))
    assert (str(model.tree_.root.question), model.predict([[23]])) == ("x0 <= 39", ["n"])
    X = list(zip("TTTFFFFTF", "TTFFTTFFT", [1.0, 6.0, 5.0, 4.0, 7.0, 3.0, 8.0, 7.0, 5.0]))
    root = mt.ID3Classifier().fit(X, list("++-+---+-")).tree_.root
    assert (root.question.feature, root.impurity_removed() / 9) == ("x0", approx(0.229, abs=5e-4))


def test_a_regression_tree_by_hand_invents_nothing():
    def stump(*impurities):
        leaves = [Node(prediction=7.2, n_rows=3), Node(prediction=10, n_rows=4)]
        for leaf, impurity in zip(leaves, impurities):
            leaf.impurity = impurity
        return Tree(Node(AtMost("x", 0), leaves), criterion="squared_error")

    assert stump().predict([[None]]) == [approx(8.8)]
    for shown in stump(), mt.plot_tree(stump()), mt.export_graphviz(stump()):
        assert "7 rows" in str(shown) and not re.search("squared_error|nan\\b", str(shown))
    with pytest.raises(ValueError, match="impurity=, which is the variance"):
        mt.prune(stump(), 1)
    low, high = [6.2, 7.2, 8.2], [9, 9, 11, 11]
    assert stump(mt.variance(low), mt.variance(high)).root.impurity == approx(pvariance(low + high))
