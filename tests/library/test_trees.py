"""Trees built by hand, the smaller pruners, selection, and preparing a table."""

import pickle

import pytest
from pytest import approx

import minitree as mt
from minitree import AtMost, Node, Tree

from helpers import smooth_table


def counts(*numbers):
    return Node(counts=list(numbers))


def test_a_flowchart():
    shared = Node(prediction="no")
    root = Node(AtMost("a", 1), [shared, Node(AtMost("b", 2), [Node(prediction="yes"), shared])])
    tree = pickle.loads(pickle.dumps(Tree(root)))
    assert (tree.feature_names, tree.classes, tree.n_leaves) == (["a", "b"], ["no", "yes"], 3)
    assert tree.predict_proba([[1, 0], [2, 2]]) == [[1, 0], [0, 1]]
    assert mt.export_rules(tree).splitlines()[1] == "IF a > 1 AND b <= 2 THEN yes"
    with pytest.raises(ValueError, match="no branch for None"):
        tree.predict([[None, 0]])
    for needs_counts in mt.pruning_path, mt.minimum_error_prune, mt.plot_importances:
        with pytest.raises(ValueError, match="needs training counts"):
            needs_counts(tree)


def test_the_same_nodes_can_serve_two_trees():
    root = Node(children=[counts(3, 1), counts(0, 0), counts(0, 4)])
    first, second = Tree(root), Tree(root, classes=["p", "q"], criterion="error")
    assert (first.root.impurity, second.root.impurity) == (1 - 34 / 64, 3 / 8)
    assert [child.prediction for child in second.root.children] == ["p", "q", "q"]
    with pytest.raises(ValueError, match="no question"):
        first.predict([[1]])


@pytest.mark.parametrize(
    "root, message",
    [
        (Node(AtMost("a", 1), [counts(1, 0)]), "2 answers but 1 children"),
        (Node(AtMost("a", 1), ["yes", "no"]), "made of Nodes"),
        (Node(), "nothing to say"),
        (Node(counts=[5, 5], children=[counts(1, 0), counts(0, 1)]), r"add up to \[1, 1\]"),
        (Node(children=[counts(1, 0), counts(0, 1, 2)]), "3 classes"),
    ],
)
def test_slips_in_a_tree_built_by_hand(root, message):
    with pytest.raises((ValueError, TypeError), match=message):
        Tree(root)


def test_minimum_error_pruning_of_bratkos_tree():
    # Worked by hand: b has 3/8 as a leaf against 0.413 below it, and d has 2/5 against 4/9.
    b = Node(children=[counts(3, 2), counts(1, 0)])
    d = Node(children=[counts(1, 1), counts(0, 1)])
    pruned = mt.minimum_error_prune(Tree(Node(children=[b, Node(children=[d, counts(1, 0)])])))
    leaves = [node.counts for node, _ in mt.walk(pruned.root) if node.is_leaf]
    assert leaves == [[4, 2], [1, 2], [1, 0]]
    assert mt.expected_error(errors=1, n_rows=5, n_classes=3) == 3 / 8


def test_c45_blends_a_missing_value_by_training_weight():
    X = [["a", 1]] * 4 + [["a", 2]] * 2 + [["b", 1]] * 6 + [["b", 2]] * 6
    model = mt.C45Classifier().fit(X, [0] * 4 + [1] * 14)
    assert model.predict_proba([[None, 1]]) == [approx([1 / 3, 2 / 3])]
    assert model.predict_scores([["a", None]], 0) == approx([2 / 3])


def test_c45_leaves_a_many_valued_column_out_of_the_average():
    X = [[f"g{i // 2}", "ab"[i >= 6]] for i in range(12)]
    y = [0] * 4 + [1] * 8
    # With x0 in the average, x1 would fall below it and x0 would win.
    assert mt.C45Classifier(prune=False).fit(X, y).tree_.root.question.feature == "x1"


def test_cross_validation_defaults_and_scorings():
    X, y = smooth_table(1, 2)
    model = mt.DecisionTreeClassifier(max_depth=2)
    by_hand = []
    for train, held_out in mt.StratifiedKFold(3).split(X, y):
        fitted = mt.DecisionTreeClassifier(max_depth=2).fit(
            [X[i] for i in train], [y[i] for i in train]
        )
        rows, labels = [X[i] for i in held_out], [y[i] for i in held_out]
        f1 = mt.f1_score(labels, fitted.predict(rows), average="macro")
        area = mt.roc_auc_score(labels, fitted.predict_scores(rows, 1))
        by_hand.append((fitted.score(rows, labels), f1, area))
    ours = [mt.cross_val_score(model, X, y, 3, name) for name in (None, "f1_macro", "roc_auc")]
    assert list(zip(*ours)) == by_hand
    assert not hasattr(model, "tree_")
    regressor, scoring = mt.DecisionTreeRegressor(), "neg_mean_squared_error"
    assert mt.cross_val_score(regressor, [[1], [2], [3], [4]], [0, 0, 2, 2], 2, scoring) == [-4, -4]


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: mt.train_test_split(range(4), "abcd"), "y must have an item"),
        (lambda: mt.train_test_split(range(4), range(3)), "4 rows but y has 3"),
        (lambda: mt.train_test_split(range(4), range(4), 1.0), "does not divide"),
        (
            lambda: mt.train_test_split(range(4), range(4), 2, 0, [0, 0, 0, 1]),
            "Class 1 has one row",
        ),
        (lambda: mt.train_test_split(range(4), range(4), 1, 0, [0, 0, 1, 1]), "all 2 classes"),
        (lambda: mt.KFold(3, random_state=1), "shuffle=True"),
        (lambda: list(mt.KFold(3).split([1, 2])), "fewer folds"),
        (lambda: list(mt.StratifiedKFold(3).split(range(4), [0, 0, 1, 1])), "No class has 3"),
        (
            lambda: mt.GridSearchCV(mt.ID3Classifier(), {"depth": [1]}, 2).fit([[1]] * 2, [0] * 2),
            "max_depth",
        ),
        (lambda: mt.cross_validate_pruning(mt.C45Classifier(), [[1]], [0]), "its own rule"),
        (lambda: mt.load_dataset("irises"), "iris"),
    ],
)
def test_slips_in_selection(call, message):
    with pytest.raises((ValueError, TypeError), match=message):
        call()


def test_preparing_learns_from_the_training_rows_only():
    train = [{"c": "b", "n": 1}, {"c": "a", "n": 10}, {"c": None, "n": 2}, {"c": None, "n": 3}]
    test = [{"n": None, "c": None}, {"n": 99, "c": "z"}, {"n": 99, "c": "z"}]
    filled = mt.SimpleImputer().fit(train).transform(test)
    assert filled[0] == {"c": "a", "n": 2.5} and test[0]["n"] is None
    encoded = mt.OneHotEncoder().fit(train).transform(filled)
    assert list(encoded[0].items()) == [("n", 2.5), ("c=a", 1), ("c=b", 0)]
    assert encoded[1] == {"n": 99, "c=a": 0, "c=b": 0}


def test_counts_given_by_name_are_matched_by_name():
    root = Node(children=[Node(counts={"y": 3, "n": 1}), Node(counts={"n": 2})])
    assert Tree(root).root.counts == [3, 3]
    assert Tree(root, classes=["y", "n"]).root.children[1].counts == [0, 2]


def test_variance_is_weighted_by_rows():
    assert mt.information_gain([1, 2, 3, -10], [[1, 2, 3], [-10]], mt.variance) == approx(27)


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: Tree(Node("age <= 30", [counts(1), counts(1)])), "a question like"),
        (lambda: Tree(Node(counts=[1, 2]), ["no", "yes"]), "pass classes="),
        (lambda: mt.export_text(Tree(counts(1, 2), None, "ab"), class_names=["b", "a"]), "swap"),
        (lambda: mt.entropy(9, 5), "a count for each class"),
        (lambda: mt.information_gain([1], [[1]], "gini"), "must be a function"),
        (lambda: mt.pessimistic_errors(0, 6, 25), "confidence like"),
        (lambda: mt.expected_error(6, 2, 2), "cannot make 6 errors"),
        (lambda: mt.break_even_alpha(0.1, 0.3, 3), "no more than one leaf"),
    ],
)
def test_slips_on_paper(call, message):
    with pytest.raises((ValueError, TypeError), match=message):
        call()


def test_a_split_that_raises_a_users_own_impurity_is_refused():
    model = mt.DecisionTreeClassifier(lambda counts: 1 / sum(counts)).fit([[1], [2]], [0, 1])
    assert "raise the impurity" in model.tree_.root.note


def test_a_share_of_the_rows_is_rounded_up():
    X, y = [[i] for i in range(10)], [1] + [0] * 9
    root = mt.DecisionTreeClassifier(min_samples_leaf=0.11).fit(X, y).tree_.root
    assert root.children[0].n_rows == 2


def test_reduced_error_pruning_counts_fractions_of_a_row():
    tree = Tree(Node(AtMost("x", 0), [counts(9, 0), counts(0, 1)]), blend=True)
    # The split fixes one row, and spoils a tenth of each of three others.
    assert mt.reduced_error_prune(tree, [[1]] + [[None]] * 3, [1, 0, 0, 0]).n_leaves == 2


def test_rounding_decides_neither_a_majority_nor_a_c45_threshold():
    assert Tree(counts(0.3, 0.1 + 0.2)).root.prediction == 0
    X = [["a", 0.2]] * 4 + [["a", 0.4]] * 4 + [["b", 0.1 * 3]] * 8
    root = mt.C45Classifier().fit(X, [0] * 4 + [1] * 4 + [2] * 8).tree_.root
    assert root.children[0].question.threshold == 0.1 * 3  # a hair above the midpoint, 0.3


def test_corners_of_r2_and_auc():
    assert (mt.r2_score([2, 2], [2, 2]), mt.r2_score([2, 2], [2, 3])) == (1, 0)
    assert mt.auc([1, 0.5, 0], [1, 1, 0]) == 0.75
    with pytest.raises(ValueError, match="only rise or only fall"):
        mt.auc([0, 1, 0.5], [0, 1, 1])
