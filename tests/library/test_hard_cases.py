"""Kinds of input on which tree libraries have failed their users."""

import copy
import csv
import pickle
import sys
from collections import Counter, namedtuple
from decimal import Decimal, localcontext
from fractions import Fraction
from math import inf, nan

import pytest
from pytest import approx

import minitree as mt
from minitree import (
    C45Classifier as C45,
    DecisionTreeClassifier as Cart,
    DecisionTreeRegressor as Regressor,
    ID3Classifier as ID3,
)

every_classifier = pytest.mark.parametrize("kind", [Cart, ID3, C45])


def column(values):
    return [[value] for value in values]


@pytest.mark.parametrize(
    "low, high, threshold",
    [
        (1700000001, 1700000002, 1700000001.5),
        (2e-9, 6e-9, 4e-09),
        (0.3, 0.1 + 0.2, 0.3),
        (1e308, 1.6e308, 1.3e308),
        (-1.7e308, 1.7e308, 0),
        (0.2, 0.4, 0.3),
        (-100.1, 100.3, 0.1),
        (0.0, 5e-324, 0.0),
        (2**60 + 1, 2**60 + 2, 2**60 + 1),
        (0.001, 0.003, 0.002),
        (1.236, 1.238, 1.237),
    ],
)
def test_thresholds_separate_neighbours_and_print_exactly(low, high, threshold):
    with localcontext() as context:
        context.prec = 2  # A user's own decimal settings must not matter.
        model = Cart().fit([[low], [high]], [0, 1])
    assert model.tree_.root.question.threshold == threshold
    assert model.predict([[low], [threshold], [high]]) == [0, 0, 1]
    assert f"x0 <= {str(threshold).removesuffix('.0')}:" in str(model.tree_)
    shortened = mt.export_text(model, decimals=0).split("<= ")[1].split(":")[0]
    assert Decimal(str(low)) <= Decimal(shortened) < Decimal(str(high))
    X, y = column([low, high] * 3), [0, 1] * 3
    assert C45().fit(X, y).predict(X) == y


@pytest.mark.parametrize(
    "low, high", [(1e8, 1e8 + 1), (0, 1e-9), (1e16, 1e16 + 2), (0, 1e-200), (-1e200, 1e200)]
)
def test_regression_at_any_scale(low, high):
    X, y = column([1, 2, 3, 4]), [low, low, high, high]
    model = Regressor().fit(X, y)
    assert (model.tree_.root.question.threshold, model.predict(X)) == (2.5, y)
    assert model.score(X, y) == 1
    half = (high - low) / 2
    assert model.tree_.root.impurity == approx(half * half, abs=0)
    if half * half in (0, inf):
        with pytest.raises(ValueError, match="Rescale y"):
            mt.pruning_path(model)


def test_equal_targets_are_one_exact_leaf():
    model = Regressor().fit(column([0, 1, 2]), [3.3] * 3)
    assert (model.get_n_leaves(), model.predict([[1]])) == (1, [3.3])


def test_pruning_path_and_refits():
    X, y = column([1, 2, 3, 4]), [0, 2, 10, 12]
    path = Regressor().cost_complexity_pruning_path(X, y)
    assert path == ([0, 0.5, 25], [0, 1, 26])
    assert [Regressor(ccp_alpha=a).fit(X, y).get_n_leaves() for a in path.ccp_alphas] == [4, 2, 1]
    assert Regressor(ccp_alpha=0.5 - 2e-10).fit(X, y).get_n_leaves() == 2  # only rounding
    assert Regressor(ccp_alpha=0.5 - 1e-8).fit(X, y).get_n_leaves() == 4


def test_a_gain_of_zero_is_zero():
    X, y = column([1] * 5 + [2] * 10), [0, 0, 1, 1, 1] * 3
    model = Cart().fit(X, y)
    assert (model.get_n_leaves(), model.feature_importances_) == (2, [0])
    assert [step[:2] for step in mt.pruning_path(model)] == [(0, 1)]
    for limited in Cart(ccp_alpha=0), Cart(min_impurity_decrease=1e-30), ID3(None, 1e-30):
        assert limited.fit(X, y).get_n_leaves() == 1
    assert mt.information_gain([6, 6], [[1, 1], [1, 1], [2, 2], [2, 2]]) == 0


def test_a_gain_that_is_exactly_enough_is_taken():
    X, y = column([0] * 5 + [1] * 5), [0, 0, 0, 0, 1, 0, 1, 1, 1, 1]
    assert Cart(min_impurity_decrease=0.18).fit(X, y).get_n_leaves() == 2
    assert Cart(min_impurity_decrease=0.180001).fit(X, y).get_n_leaves() == 1


def test_ties():
    X, y = [[0, 0], [1, 1]], ["a", "b"]
    assert {Cart(random_state=s).fit(X, y).predict([[0, 1]])[0] for s in range(9)} == {"a"}
    models = [Cart(ties="random", random_state=seed) for seed in range(40)]
    first, again = ([model.fit(X, y).predict([[0, 1]])[0] for model in models] for _ in range(2))
    assert first == again and set(first) == {"a", "b"}
    assert Cart().fit([[0], [0]], ["b", "a"]).predict([[0]]) == ["a"]


@pytest.mark.parametrize("kind", [Cart, ID3])
def test_the_lowest_threshold_wins_a_tie_whichever_side_takes_the_missing_rows(kind):
    model = kind().fit(column([0.5, 1.5, 2.5, None]), list("abab"))
    assert model.tree_.root.question == mt.AtMost("x0", 1, missing=1)


def test_a_very_deep_tree():
    X, y = column(range(1500)), [i % 2 for i in range(1500)]
    model = Cart().fit(X, y)
    assert (model.get_depth(), model.score(X, y)) == (1499, 1)
    for twin in pickle.loads(pickle.dumps(model)), copy.deepcopy(model):
        assert twin.predict(X) == y and str(twin.tree_) == str(model.tree_)
    assert "1499" in repr(model.tree_) and "Node" in repr(model.tree_.root)
    assert {node.note for node in model.tree_.apply(X)} == {"it is pure"}
    assert mt.export_rules(model).count("\n") == 1499
    assert mt.export_graphviz(model).count("->") == 2998
    assert mt.export_mermaid(model).count("-->") == 498  # Mermaid draws under 500 edges.
    assert "1251 leaves not shown" in mt.export_mermaid(model)
    with pytest.warns(UserWarning, match="too large for Mermaid"):
        assert mt.export_mermaid(model, max_depth=1499).count("-->") == 2998
    assert mt.prune(model, 1).n_leaves == mt.pruning_path(model)[-1].n_leaves == 1
    assert mt.reduced_error_prune(model, X, y).n_leaves == 1500
    assert mt.minimum_error_prune(model).n_leaves == 1500
    for shown in (
        mt.plot_tree(model),
        mt.explain_splits(model, X, y),
        mt.explain_pruning(model),
        mt.explain_prediction(model, [1499]),
    ):
        assert "not shown" in str(shown).lower() and len(str(shown)) < 200_000


def test_past_the_stated_depth_there_is_an_error_and_the_recursion_limit_is_restored():
    limit = sys.getrecursionlimit()
    X, y = column(range(2002)), [i % 2 for i in range(2002)]
    assert Cart().fit(X[:2001], y[:2001]).get_depth() == 2000
    with pytest.raises(ValueError, match="past depth 2,000"):
        Cart().fit(X, y)
    with pytest.raises(ZeroDivisionError):
        Cart(lambda counts: 1 / (sum(counts) - 1)).fit(X[:4], y[:4])
    assert sys.getrecursionlimit() == limit


def test_c45_refuses_a_very_deep_tree_clearly():
    X = column(range(30 * 260))
    with pytest.raises(ValueError, match="depth 250"):
        C45().fit(X, [x // 30 % 2 for [x] in X])


def test_id3_refuses_a_tree_too_wide_for_memory(monkeypatch):
    monkeypatch.setattr("minitree.settings.size.MAX_BRANCHES", 3)
    with pytest.raises(ValueError, match="4 values of 'x0'"):
        ID3().fit(column("abcd"), [0, 1, 0, 1])


@every_classifier
def test_nothing_to_split_on(kind):
    model = kind().fit(column([7, 7, 7]), ["n", "y", "y"])
    assert (model.predict_proba([[7]]), model.feature_importances_) == ([[1 / 3, 2 / 3]], [0])
    assert kind().fit([[1]], ["only"]).predict([[2]]) == ["only"]
    assert str(kind().fit([[1], [2]], ["z", "z"]).tree_).endswith("-> z")
    assert kind().fit(column([None] * 4), [0, 1, 1, 1]).predict([[5]]) == [1]


@every_classifier
def test_an_unseen_category_is_answered_by_the_node_that_asks(kind):
    model = kind().fit(column(["red", "red", "blue"] * 2), ["y", "y", "n"] * 2)
    assert model.predict_proba([["green"], ["blue"]]) == [[1 / 3, 2 / 3], [1, 0]]
    assert "this node answers" in mt.explain_prediction(model, ["green"])


@pytest.mark.parametrize("gap", [None, nan, Decimal("nan")])
def test_missing_numbers(gap):
    X, y = column([1, 2, gap, gap]), ["a", "a", "b", "b"]
    model = Cart().fit(X, y)
    assert model.predict(X) == y
    assert "x0 is missing" in str(model.tree_) and "inf" not in str(model.tree_)
    assert "x0 > 1.5 or missing" in str(Cart().fit(X, list("abbb")).tree_)
    assert "x0 <= 1.5 or missing" in str(Cart().fit(X, list("abaa")).tree_)
    assert Cart().fit(column([1, 2, 3]), list("abb")).predict_proba([[gap]]) == [[1 / 3, 2 / 3]]


@every_classifier
def test_booleans_come_back_as_booleans(kind):
    model = kind().fit(column([True, False] * 2), [True, False] * 2)
    assert model.predict([[True]])[0] is True and "x0 = False" in str(model.tree_)


def test_rows_are_matched_by_name():
    model = Cart().fit([{"h": 1, "w": 1}, {"h": 5, "w": 1}], ["short", "tall"])
    Swapped = namedtuple("Swapped", "w h")
    for row in {"w": 5, "h": 1, "extra": object()}, Swapped(5, 1), (1, 5), [Fraction(1, 2), 5]:
        assert model.predict([row]) == ["short"]


def test_digits_as_text():
    X, y = list(csv.DictReader(["age,x", "9,a", "10,a", ",a", "NA,a"])), [0, 1, 0, 1]
    for kind in Cart, C45, Regressor:
        with pytest.raises(ValueError, match="'age' holds numbers as text"):
            kind().fit(X, y)
    assert Cart().fit(X, y, categorical="age").predict(X) == ID3().fit(X, y).predict(X) == y
    assert Cart().fit([[1], [2]], ["1", "2"]).predict([[2]]) == ["2"]


def test_a_column_like_an_id_warns_from_20_rows():
    X, y = [{"name": f"row {i}"} for i in range(20)], [0, 1] * 10
    Cart().fit(X[:19], y[:19])
    with pytest.warns(UserWarning, match="'name'"):
        Cart().fit(X, y)


def test_warnings_about_ids_come_in_the_order_of_the_columns():
    names = list("hagbfced")
    with pytest.warns(UserWarning) as caught:
        Cart().fit([dict.fromkeys(names, f"row {i}") for i in range(20)], [0, 1] * 10)
    assert [str(warning.message).split("'")[1] for warning in caught] == names


@every_classifier
@pytest.mark.parametrize(
    "X, y, message",
    [
        ([[1], [inf]], [0, 1], "Row 1 of column 'x0' is inf"),
        ([[1.5], [10**400]], [0, 1], "Row 1 of column 'x0' is too large"),
        ([[1], [2]], [0, None], "y is missing in row 1"),
        ([[1], [2]], [nan, 1], "y is missing in row 0"),
        ([[1], [2]], [1, "1"], "mixed in y"),
        ([[1], [2]], [0.5, 1.7], "DecisionTreeRegressor"),
        ([[1], [2]], [[0, 1], [1, 0]], r"Row 0 of y is \[0, 1\]"),
        ([[1], [2]], None, "y must be one column"),
        ([[1], ["a"]], [0, 1], "mixed in column 'x0'"),
        ([[1], [2j]], [0, 1], "Row 1 of column 'x0' is 2j"),
        ([[1, 2], [3]], [0, 1], "Row 1 has 1 values, but 2"),
        ([{"h": 1}, {"w": 2}], [0, 1], "Row 1 has no 'h'"),
        ([{"h": 1}, {"h": 1, "w": 2}], [0, 1], r"Row 1 has \['w'\]"),
        ([{"h": 1}, [2]], [0, 1], "all dicts or all lists"),
        ([[1], [2]], [0], "2 rows but y has 1"),
        ([], [], "X is empty"),
        ([[], []], [0, 1], "no columns"),
        ([1, 2], [0, 1], "For one column"),
        ("table.csv", [0], "read_csv"),
    ],
)
def test_bad_training_data_is_named_and_loses_nothing(kind, X, y, message):
    model = kind().fit([[1], [1], [2], [2]], list("aabb"))
    before = dict(vars(model))
    with pytest.raises((ValueError, TypeError), match=message):
        model.fit(X, y)
    assert vars(model) == before


@pytest.mark.parametrize(
    "X, message",
    [
        ([1, "a"], r"pass \[row\]"),
        ({"h": 1, "c": "a"}, r"pass \[row\]"),
        ([{"h": 1}], "no column 'c'"),
        ([[1]], "2 are expected"),
        ([["1", "a"]], "Column 'h' is '1' in row 0"),
        ([[1, 7]], "Column 'c' is 7 in row 0"),
        ([[-inf, "a"]], "is -inf"),
    ],
)
def test_bad_rows_to_predict(X, message):
    model = Cart().fit([{"h": 1, "c": "a"}, {"h": 2, "c": "b"}], [0, 1])
    with pytest.raises((ValueError, TypeError), match=message):
        model.predict(X)


def test_predict_before_fit():
    for model in Cart(), mt.GridSearchCV(Cart(), {}):
        with pytest.raises(ValueError, match="Call fit"):
            model.predict([[1]])


@pytest.mark.parametrize(
    "kind, name, value",
    [
        (Cart, "criterion", "gain_ratio"),
        (Cart, "max_depth", -1),
        (Cart, "max_depth", "3"),
        (Cart, "min_samples_split", 1),
        (Cart, "min_samples_leaf", 2.5),
        (Cart, "min_impurity_decrease", nan),
        (Cart, "ccp_alpha", -0.1),
        (Cart, "ties", "last"),
        (Regressor, "criterion", "gini"),
        (ID3, "criterion", "gain"),
        (C45, "confidence", 25),
        (C45, "min_cases", 0),
    ],
)
def test_bad_settings_are_named(kind, name, value):
    with pytest.raises(ValueError, match=name):
        kind(**{name: value}).fit([[1], [2]], [0, 1])


def test_formulas():
    assert mt.gini(Counter([7, 7, 7, 9])) == mt.gini([1.5, 0.5, 0]) == 0.375
    assert mt.weighted_impurity([Counter("aa"), Counter("ab"), Counter()]) == 0.25
    assert str(mt.entropy([4, 0])) == "0.0" and mt.entropy([1, 1, 1], base=3) == approx(1)
    assert mt.gini([]) == mt.error_rate([0, 0]) == mt.gain_ratio([2, 1], [[2, 1]]) == 0
    for counts in ["yes", "no"], [-1, 2], [nan, 1]:
        with pytest.raises(ValueError, match="is not a count"):
            mt.gini(counts)
    with pytest.raises(ValueError, match="4 rows but its branches have 3"):
        mt.information_gain([3, 1], [[2, 0], [0, 1]])


def test_curves():
    for y, scores, area, precision in [
        ([1, 0, 0, 0], [0.3] * 4, 0.5, 0.25),
        ([1, 1, 0, 0], [1, 0.4, 0.4, 0.1], 7 / 8, 5 / 6),
        ([True, False], [0.9, 0.1], 1, 1),
        ([-1, 1], [0.9, 0.1], 0, 0.5),
    ]:
        assert mt.roc_auc_score(y, scores) == area
        assert mt.average_precision_score(y, scores) == approx(precision)
    assert mt.roc_auc_score(["ill", "well"], [0.9, 0.1], pos_label="ill") == 1


@pytest.mark.parametrize(
    "y, scores, pos_label, message",
    [
        (["ill", "well"], [0.9, 0.1], None, "Say which"),
        (["ill", "well"], [0.9, 0.1], "il", "Say which"),
        ([1, 2], [0.9, 0.1], None, "Say which"),
        ([1, 1], [0.9, 0.1], None, "both classes"),
        ([1, 0], [0.9, nan], None, "score of row 1"),
        ([1, 0], [[0.1, 0.9], [0.8, 0.2]], None, "predict_scores"),
        ([1, 0, None], [0.9, 0.1, 0.5], None, "row 2 is missing"),
        ([1, 0], [0.9], None, "2 labels but 1 scores"),
    ],
)
def test_bad_curves(y, scores, pos_label, message):
    for function in mt.roc_auc_score, mt.average_precision_score, mt.explain_roc, mt.plot_roc:
        with pytest.raises(ValueError, match=message):
            function(y, scores, pos_label=pos_label)


def test_averages():
    scores = [mt.f1_score("xxyy", "xxyz", average=a) for a in ("macro", "micro", "weighted")]
    assert scores == approx([5 / 9, 3 / 4, 5 / 6])
    with pytest.warns(UserWarning, match="Precision is 0/0"):
        assert mt.precision_score([1, 0, 0, 1], [0] * 4) == 0
    assert mt.precision_score([1, 0, 0, 1], [0] * 4, zero_division=1) == 1
    assert mt.f1_score([1, 0, 0, 1], [0] * 4) == 0
    assert mt.confusion_matrix([0] * 3, [0] * 3, labels=[0, 1]) == [[3, 0], [0, 0]]
    report = mt.classification_report("xxy", "xyy", output_dict=True)
    assert (report["x"]["recall"], report["accuracy"]) == (0.5, 2 / 3)


@pytest.mark.parametrize(
    "actual, predicted, options, message",
    [
        ("ab", "ab", {}, "Say which"),
        ("ab", "ab", {"pos_label": "c"}, "Say which"),
        ("abc", "abc", {}, "Found 3 classes"),
        ([0, 1], ["0", "1"], {}, "Row 0 of y_pred"),
        ([0, 1], [0.2, 0.9], {}, "roc_auc_score"),
        ([0, nan], [0, 1], {}, "Row 1 of y_true"),
        ([0, 1], [0], {}, "one value for every row"),
        ([0, 1], [0, 1], {"average": "mean"}, "average must be"),
        ([0, 1], [0, 1], {"average": None, "labels": ["0"]}, "must name classes"),
    ],
)
def test_bad_labels_to_score(actual, predicted, options, message):
    with pytest.raises(ValueError, match=message):
        mt.f1_score(actual, predicted, **options)


def test_whole_targets_too_large_for_a_float_to_tell_apart():
    X, y = [[1], [2], [3], [4]], [10**18, 10**18, 10**18 + 1, 10**18 + 1]
    tree = mt.DecisionTreeRegressor().fit(X, y).tree_
    assert (tree.root.question.threshold, tree.root.impurity, tree.n_leaves) == (2.5, 0.25, 2)
