"""C4.5, ID3 and CART's cp tables equal those of Weka and rpart."""

import re

import pytest
from pytest import approx

import minitree as mt
from minitree.data.cells import Hints
from minitree.data.reading import open_table, read_sheet, rows_of

from helpers import DATA, load_json


def cases(name):
    datasets = load_json(name)["datasets"]
    return pytest.mark.parametrize("case", datasets.values(), ids=datasets)


def branches(node, depth=0):
    """Yield (depth, condition, child) in the order in which Weka prints them."""
    for condition, child in zip(node.question.conditions(), node.children):
        yield depth, condition, child
        if child.children:
            yield from branches(child, depth + 1)


def assert_same_tree(tree, lines):
    ours = list(branches(tree.root))
    assert len(ours) == len(lines)
    for (depth, condition, node), line in zip(ours, lines):
        test, _, leaf = line.lstrip("| ").partition(": ")
        assert (depth, condition, node.is_leaf) == (line.count("|"), test, bool(leaf))
        if weights := re.search(r"\(([\d.]+)/?([\d.]*)\)", leaf):
            printed = float(weights[1]), float(weights[2] or 0)
            assert (node.n_rows, node.n_rows - max(node.counts)) == approx(printed, abs=0.005001)


@cases("j48.json")
@pytest.mark.parametrize("kind", ["pruned", "unpruned"])
def test_c45_equals_j48(case, kind):
    X, y = mt.read_csv(DATA / case["file"])
    model, expected = mt.C45Classifier(prune=kind == "pruned").fit(X, y), case[kind]
    assert (model.get_n_leaves(), model.tree_.node_count) == (expected["leaves"], expected["size"])
    assert_same_tree(model.tree_, expected["tree"])
    assert model.predict(X) == expected["predictions"]


@cases("j48-corners.json")
def test_c45_equals_j48_on_fine_points(case):
    sheet = read_sheet(open_table(case["csv"], Hints()), None, (), False)
    X, y = rows_of(sheet.features), sheet.labels.values
    model = mt.C45Classifier(case["confidence"], case["min_cases"]).fit(X, y)
    assert_same_tree(model.tree_, case["tree"])


def test_c45_equals_j48_where_only_a_many_valued_column_has_a_test():
    """J48 3.6.14 gives 2 leaves for the column alone, and 1 once a constant stands beside it."""
    y = ["n", "n", "p", "p"]
    assert mt.C45Classifier().fit([[value] for value in "aabb"], y).get_n_leaves() == 2
    assert mt.C45Classifier().fit([[value, 1] for value in "aabb"], y).get_n_leaves() == 1


@cases("id3.json")
def test_id3_equals_weka(case):
    X, y = mt.read_csv(DATA / case["file"])
    X, y = zip(*[(row, label) for row, label in zip(X, y) if None not in row.values()])
    model = mt.ID3Classifier(min_impurity_decrease=1e-9).fit(X, y)
    assert (model.get_n_leaves(), model.tree_.node_count) == (case["leaves"], case["size"])
    assert_same_tree(model.tree_, case["tree"])
    assert model.predict(X) == case["predictions"]


@cases("rpart.json")
@pytest.mark.filterwarnings("ignore:Column")
def test_cart_gives_the_exact_cp_table_of_rpart(case):
    X, y = mt.read_csv(DATA / case["file"])
    kind = mt.DecisionTreeClassifier if case["method"] == "class" else mt.DecisionTreeRegressor
    tree = kind(min_samples_split=20, min_samples_leaf=7).fit(X, y).tree_
    steps = mt.pruning_path(tree, cost="error")
    root = steps[-1].cost
    table = [[step.alpha / root, step.n_leaves - 1, step.cost / root] for step in steps[::-1]]
    assert table == [approx(row) for row in case["exact_cp_table"]]
    assert root * len(y) == approx(case["root_risk"])
    assert mt.prune(tree, 0, cost="error").predict(X) == approx(case["predictions"])
