"""What assignments ask for: the lecture's ID3, scikit-learn's settings, and its spellings."""

from collections import Counter
from itertools import pairwise

import pytest
from pytest import approx

import minitree as mt
from minitree import DecisionTreeClassifier as Cart, ID3Classifier as ID3

from helpers import messy_table, nodes_with_rows, smooth_table


def lecture_questions(X, everyone):
    for name in X[0]:
        values = {row[name] for row in X}
        known = sorted(values - {None})
        if name == "many":
            for low, high in pairwise(known):
                for side in [0, 1] if None in values else [None]:
                    yield mt.AtMost(name, round((low + high) / 2, 9), side)
            yield from [mt.IsMissing(name)] * (None in values and bool(known))
        elif len(values) > 1:
            values = {row[name] for row in everyone}
            yield mt.WhichValue(name, [None] * (None in values) + sorted(values - {None}))


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("criterion", ["entropy", "gain_ratio"])
def test_id3_on_mixed_tables_equals_brute_force(seed, criterion):
    X, y = messy_table(seed, 2 + seed % 2, n_rows=40, gaps=0.15 * (seed % 3 > 0))
    formula = mt.gain_ratio if criterion == "gain_ratio" else mt.information_gain
    least = 2 + seed % 4
    model = ID3(criterion=criterion, min_samples_split=least).fit(X, y)
    for node, rows in nodes_with_rows(model.tree_, X):
        labels = Counter(y[i] for i in rows)
        questions = list(lecture_questions([X[i] for i in rows], X)) if rows else []
        assert node.is_leaf == (len(labels) < 2 or len(rows) < least or not questions)
        if node.children:
            scores = [
                formula(
                    labels, [Counter(y[i] for i in rows if q.branch(X[i]) == b) for b in range(5)]
                )
                for q in questions
            ]
            assert node.question == next(
                q for q, s in zip(questions, scores) if s > max(scores) - 1e-9
            )


@pytest.mark.parametrize(
    "values, settings, options, n_branches",
    [
        ([*range(10)] * 2, {}, {}, 10),
        ([*range(10), *range(9)], {}, {}, 2),
        ([*range(11)] * 2, {}, {}, 2),
        ([1.0, 2.0, 3.0] * 2, {}, {}, 3),
        ([1, 2, 3.5] * 2, {}, {}, 2),
        ([0, 1, 2] * 2, {"numbers": "thresholds"}, {}, 2),
        (range(11), {"numbers": "categories"}, {}, 11),
        (range(11), {"numbers": "thresholds"}, {"categorical": [0]}, 11),
    ],
)
def test_how_id3_takes_numbers(values, settings, options, n_branches):
    model = ID3(**settings).fit([[v] for v in values], [v > 1 for v in values], **options)
    assert model.get_n_leaves() == n_branches


def test_id3_explains_its_thresholds_by_gain_ratio():
    X, y = [[0.5], [1.5], [2.5], [3.5], [4.5], [5.5]], [0, 0, 1, 0, 1, 1]
    ratio = mt.gain_ratio([3, 3], [[2, 0], [1, 3]])
    text = mt.explain_splits(ID3(criterion="gain_ratio").fit(X, y), X, y)
    assert (
        f"Winner: x0 <= 2, with gain ratio {ratio:.3f}.\n  Tie: it is exactly as good as x0 <= 4"
        in text
    )


def test_a_tie_names_five_rivals_and_counts_the_rest():
    X, y = [[i // 2] for i in range(20)], [0, 1] * 10  # All nine thresholds gain nothing.
    text = mt.explain_splits(Cart(max_depth=1).fit(X, y), X, y)
    assert "as x0 <= 1.5; x0 <= 2.5; x0 <= 3.5; x0 <= 4.5; x0 <= 5.5 and 3 more." in text


def test_a_grouping_that_several_rankings_give_is_one_rival():
    # Each class has four categories of its own, so three groupings tie: one class against two.
    X, y = [[category] for category in "abcdefghijkl"], [0] * 4 + [1] * 4 + [2] * 4
    text = mt.explain_splits(Cart(max_depth=1).fit(X, y), X, y)
    [tie] = [line for line in text.splitlines() if "exactly as good" in line]
    assert tie.count("x0 in") == 2


def test_max_leaf_nodes_keeps_the_splits_that_remove_most():
    X, y = [[i] for i in range(8)], [0, 0, 1, 1, 100, 100, 110, 110]
    model = mt.DecisionTreeRegressor(max_leaf_nodes=3).fit(X, y)
    assert model.predict(X) == [0.5] * 4 + y[4:]
    assert "max_leaf_nodes=3" in mt.explain_splits(model, X, y)
    assert mt.DecisionTreeRegressor(max_leaf_nodes=50).fit(X, y).get_n_leaves() == 4


def test_max_features_is_seeded_and_narrows_each_node():
    X, y = smooth_table(0, 2)
    models = [Cart(max_features=1, random_state=seed).fit(X, y) for seed in range(30)]
    assert {model.tree_.root.question.feature for model in models} == {"x0", "x1", "x2", "x3"}
    assert str(Cart(max_features=0.25, random_state=7).fit(X, y).tree_) == str(models[7].tree_)
    assert all(model.score(X, y) == 1 for model in models)
    assert "max_features drew only x" in mt.explain_splits(models[0], X, y)
    assert str(Cart(max_features=4).fit(X, y).tree_) == str(Cart().fit(X, y).tree_)


def test_max_features_draws_more_if_the_first_offer_nothing():
    X, y = [[0, 0], [0, 0], [0, 1], [1, 1]], [0, 0, 1, 1]
    for seed in range(8):
        assert (
            Cart(max_features=1, min_samples_leaf=2, random_state=seed).fit(X, y).score(X, y) == 1
        )


def test_text_shows_as_it_prints_and_is_still_a_string():
    X, y = mt.load_dataset("play_tennis")
    model = Cart().fit(X, y)
    exports = mt.export_text, mt.export_rules, mt.export_graphviz, mt.export_mermaid
    for text in (
        *(show(model) for show in (*exports, mt.explain_pruning)),
        mt.explain_splits(model, X, y),
        mt.explain_prediction(model, X[0]),
        mt.explain_roc([0, 1], [1, 2]),
        mt.explain_f1(y, y),
        mt.classification_report(y, y),
        mt.cross_validate_pruning(model, X, y).text(),
    ):
        assert isinstance(text, str) and "\n" in text and repr(text) == text


def test_spellings_from_course_code():
    X, y = [[0], [1], [2]], [0, 1, 1]
    model = Cart("log_loss").fit(X, y)
    assert str(model.tree_) == str(Cart("entropy").fit(X, y).tree_)
    assert (model.n_features_in_, model.apply(X)) == (1, [1, 2, 2])
    tints = [str(mt.plot_tree(model, filled=f)).count("fill-opacity") for f in (True, None, False)]
    assert tints == [3, 2, 0]
    assert str(mt.plot_tree(model, class_names=True)) == str(mt.plot_tree(model))
    assert "[0, 2]" in mt.export_text(model, show_weights=True)
    assert "[" not in mt.export_text(model, show_weights=False)
    dot = mt.export_graphviz(model, feature_names=["cm"], class_names=["short", "tall"])
    assert "cm <= 0.5?" in dot and '"tall' in dot
    assert mt.train_test_split(X, y, shuffle=False, train_size=1) == (
        [[0]],
        [[1], [2]],
        [0],
        [1, 1],
    )


def test_searches_nest_and_take_no_cv():
    X, y = smooth_table(0, 3)
    search = mt.GridSearchCV(Cart(), {"max_depth": [1, 3]}, cv=None)
    by_hand = []
    for train, held_out in mt.StratifiedKFold(5).split(X, y):
        search.fit([X[i] for i in train], [y[i] for i in train])
        by_hand.append(search.score([X[i] for i in held_out], [y[i] for i in held_out]))
    assert mt.cross_val_score(search, X, y, cv=None) == approx(by_hand)


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda X, y: Cart().fit(X, y, [0.5, 2.0]), "sample weights"),
        (lambda X, y: Cart().fit(X, y, [1, 1]), "sample weights"),
        (lambda X, y: Cart().fit(X, y, [1, 3]), "sample weights"),
        (lambda X, y: mt.train_test_split(X, y, y, test_size=0.5), "third array"),
        (lambda X, y: mt.train_test_split(X, y, y), "third array"),
        (lambda X, y: mt.train_test_split(X, y, shuffle=False, stratify=y), "omit stratify"),
        (lambda X, y: Cart(max_leaf_nodes=1).fit(X, y), "max_leaf_nodes"),
        (lambda X, y: Cart(max_features="half").fit(X, y), "max_features"),
        (lambda X, y: ID3(numbers="bins").fit(X, y), "numbers"),
    ],
)
def test_habits_that_cannot_work_are_named(call, message):
    with pytest.raises((ValueError, TypeError), match=message):
        call([[0], [1]], [0, 1])
