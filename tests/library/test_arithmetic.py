"""Every = that an explanation prints holds on a calculator."""

import re
from random import Random

import pytest

import minitree as mt

from calculator import checked_equations
from helpers import messy_table, scored_labels

SCALES = [(1, 0), (1e-3, 0), (1e-9, 0), (37, 0), (1e6, 0), (1e13, 0), (1, 1e8), (-1 / 3, 0)]


def test_the_calculator_can_fail():
    assert checked_equations("gain = 0.9403 - 0.6935 = 0.247, and 2  1 - (1/2)^2 = 0.75") == 2
    for false in "gain = 0.940 - 0.694 = 0.247", "(46/150)(0.043) = 0.01304", "5/16 = 0.312":
        with pytest.raises(AssertionError):
            checked_equations(false)


def assert_all_hold(model, X, y, decimals):
    texts = [mt.explain_splits(model, X, y, decimals=decimals, max_nodes=15)]
    texts += [mt.explain_pruning(model, cost) for cost in ("impurity", "error")]
    assert checked_equations("\n".join(texts)) >= 3


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("scale, shift", SCALES)
def test_regression_at_many_scales(seed, scale, shift):
    X, y = messy_table(seed, 0, n_rows=14)
    random = Random(seed)
    y = [(target + seed % 2 * random.random()) * scale + shift for target in y]
    assert_all_hold(mt.DecisionTreeRegressor().fit(X, y), X, y, decimals=[3, 3, 1, 5][seed % 4])


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(
    "model",
    [
        mt.DecisionTreeClassifier(),
        mt.DecisionTreeClassifier("entropy"),
        mt.DecisionTreeClassifier("error"),
        mt.ID3Classifier(),
        mt.ID3Classifier(criterion="gain_ratio"),
        mt.C45Classifier(prune=False),
    ],
)
def test_classification(model, seed):
    X, y = messy_table(seed, 2 + seed % 3, n_rows=[16, 32, 300][seed % 3])
    assert_all_hold(model.fit(X, y), X, y, decimals=[3, 3, 0, 2][seed % 4])


@pytest.mark.parametrize("seed", range(20))
def test_scores(seed):
    actual, predicted, scores = scored_labels(seed, 2 + seed % 4)
    assert checked_equations(mt.explain_f1(actual, predicted)) >= 9
    assert checked_equations(mt.explain_roc(actual, scores, pos_label=1)) >= 20


def test_the_right_side_is_the_true_value():
    X, y = [[i] for i in range(6)], [0.10, 0.12, 0.15, 0.11, 0.18, 0.20]
    text = mt.explain_splits(mt.DecisionTreeRegressor(max_depth=1).fit(X, y), X, y)
    gains = [mt.information_gain(y, [y[:i], y[i:]], mt.variance) for i in range(1, 6)]
    printed = map(float, re.findall(r"gain = .* = (.*)", text))
    assert list(printed) == [float(f"{gain:.3g}") for gain in gains]
    tree = mt.Tree(
        mt.Node(children=[mt.Node(counts=c) for c in ([186, 6], [0, 3], [0, 3], [0, 2])])
    )
    text = mt.explain_pruning(tree, "error")
    assert "(0.07000 - 0.03000) / 3 = 0.01333" in text and "at alpha 0.01334" in text


def test_small_predictions_print_apart():
    model = mt.DecisionTreeRegressor().fit([[1], [2], [3]], [0.0011, 0.0012, 0.0014])
    for text in mt.export_rules(model), str(model.tree_):
        assert re.findall(r"(?:THEN|->) (\S+)", text) == ["0.00110", "0.00120", "0.00140"]


def test_long_numbers_are_shortened_but_no_comparison_turns_false():
    model = mt.DecisionTreeClassifier().fit([[1 / 3], [1.0]], [0, 1])
    assert "x0 <= 0.6667:" in str(model.tree_)
    assert "x0 is 0.1429, so take the branch x0 <= 0.6667" in mt.explain_prediction(model, [1 / 7])
    assert "0.66668, so take the branch x0 > 0.66666666" in mt.explain_prediction(model, [0.66668])
    close = mt.DecisionTreeClassifier().fit([[1 / 3], [1 / 3 + 1e-7]], [0, 1])
    assert "x0 <= 0.3333334:" in str(close.tree_)
