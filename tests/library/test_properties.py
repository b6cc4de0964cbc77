"""What must hold on any table, tried on seeded random ones against slow, exact definitions."""

import re
from collections import Counter
from fractions import Fraction
from importlib import import_module
from itertools import combinations, pairwise, product
from math import inf, sqrt
from random import Random

import pytest
from pytest import approx

import minitree as mt
from minitree.helpers.alphas import alpha_texts
from minitree.helpers.words import figure

from helpers import messy_table, nodes_with_rows, scored_labels, smooth_table

seeds = pytest.mark.parametrize("seed", range(30))


def cart(n_classes, **settings):
    return (mt.DecisionTreeClassifier if n_classes else mt.DecisionTreeRegressor)(**settings)


def any_model(seed):
    """A model of each kind in turn, and the number of classes to give it."""
    return [
        (cart(2), 2),
        (cart(3, criterion="entropy", min_samples_leaf=2), 3),
        (cart(0), 0),
        (mt.ID3Classifier(), 3),
        (mt.ID3Classifier(criterion="gain_ratio"), 2),
        (mt.C45Classifier(), 3),
        (mt.C45Classifier(prune=False), 2),
    ][seed % 7]


def exact_impurity(labels, criterion):
    n = len(labels)
    if criterion == "squared_error":
        values = [Fraction(str(label)) for label in labels]
        return sum(value**2 for value in values) / n - (sum(values) / n) ** 2
    counts = list(Counter(labels).values())
    if criterion == "entropy":
        return Fraction(mt.entropy(counts))  # irrational, so as good as a float gets
    if criterion == "error":
        return 1 - Fraction(max(counts), n)
    return 1 - sum(Fraction(count, n) ** 2 for count in counts)


def every_question(X):
    """All the questions that CART could ask, in the order in which ties are settled."""
    for name in X[0]:
        values = {row[name] for row in X}
        known = sorted(values - {None})
        if known and isinstance(known[0], str):
            first, *rest = [None] * (None in values) + known
            groups = [group for size in range(len(rest)) for group in combinations(rest, size)]
            for group in sorted(groups):
                yield mt.OneOf(name, {first, *group}, set(rest) - set(group))
        else:
            for low, high in pairwise(known):
                for side in [0, 1] if None in values else [None]:
                    yield mt.AtMost(name, round((low + high) / 2, 9), side)
            yield mt.IsMissing(name)


def best_questions(X, y, criterion, min_leaf):
    left_over = []
    for question in every_question(X):
        sides = [[label for row, label in zip(X, y) if question.branch(row) == b] for b in (0, 1)]
        if min(map(len, sides)) >= min_leaf:
            after = sum(len(side) * exact_impurity(side, criterion) for side in sides)
            left_over.append((after, question))
    least = min((after for after, _ in left_over), default=0)
    if criterion == "error" and least == len(y) * exact_impurity(y, criterion):
        return best_questions(X, y, "gini", min_leaf)  # No split lowers the error.
    slack = 1e-12 if criterion == "entropy" else 0
    return [question for after, question in left_over if after - least <= slack]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(
    "n_classes, criterion, min_leaf, ties",
    [
        (2, "gini", 1, "first"),
        (4, "gini", 1, "first"),
        (3, "gini", 3, "first"),
        (3, "entropy", 1, "first"),
        (3, "error", 2, "first"),
        (0, "squared_error", 1, "first"),
        (3, "gini", 1, "random"),
    ],
)
def test_the_sweep_equals_brute_force(seed, n_classes, criterion, min_leaf, ties):
    X, y = messy_table(seed, n_classes, n_rows=30)
    model = cart(n_classes, criterion=criterion, min_samples_leaf=min_leaf, ties=ties)
    for node, rows in nodes_with_rows(model.set_params(random_state=seed).fit(X, y).tree_, X):
        labels = [y[i] for i in rows]
        best = best_questions([X[i] for i in rows], labels, criterion, min_leaf)
        assert node.impurity == approx(float(exact_impurity(labels, criterion)))
        if node.is_leaf:
            assert len(set(labels)) == 1 or not best
        else:
            assert node.question in (best if ties == "random" else best[:1])


@seeds
def test_a_function_of_counts_gives_the_same_tree_as_the_fast_path(seed):
    X, y = messy_table(seed, 2 + seed % 3)
    for formula in mt.gini, mt.entropy:
        fast = cart(2, criterion=formula).fit(X, y)
        slow = cart(2, criterion=lambda counts, f=formula: f(counts)).fit(X, y)
        assert mt.export_rules(fast) == mt.export_rules(slow)


@seeds
def test_an_impurity_may_be_negative(seed):
    X, y = messy_table(seed, 3)
    shifted = cart(3, criterion=lambda counts: mt.gini(counts) - 1, ccp_alpha=0.0123).fit(X, y)
    assert mt.export_rules(shifted) == mt.export_rules(cart(3, ccp_alpha=0.0123).fit(X, y))


@seeds
def test_grouping_is_exact_up_to_10_categories_and_ranks_by_each_class_above(seed):
    random = Random(seed)
    for n_categories in 8, 12:
        X = [{"c": "abcdefghijkl"[i % n_categories]} for i in range(60)]
        y = [random.randrange(4) for _ in X]
        question = cart(4, max_depth=1).fit(X, y).tree_.root.question
        if n_categories == 8:
            assert question == best_questions(X, y, "gini", 1)[0]
            continue
        names, cuts = sorted({row["c"] for row in X}), []
        for k in range(4):
            ranking = sorted(names, key=lambda name, k=k: y[names.index(name) :: 12].count(k))
            cuts += [ranking[:i] for i in range(1, 12)]
        left = [
            mt.weighted_impurity(
                Counter(label for row, label in zip(X, y) if (row["c"] in group) == side)
                for side in (True, False)
            )
            for group in [question.yes, *cuts]
        ]
        assert left[0] == approx(min(left[1:]))


def test_many_categories_and_classes_use_the_heuristic():
    X = [[f"c{i % 60}"] for i in range(600)]
    y = [i % 60 % 3 for i in range(600)]
    model = cart(3).fit(X, y)  # Trying all 2 ** 59 groupings would never end.
    assert (model.get_n_leaves(), model.score(X, y)) == (3, 1)


@seeds
def test_the_library_equals_the_one_page_tree(seed):
    page = import_module("04_whole_tree")
    random = Random(seed)
    X = [[random.randrange(6) for _ in range(3)] for _ in range(30)]
    y = [random.choice("abc") for _ in X]
    depth = [100, 3][seed % 2]
    simple, model = page.grow(list(zip(X, y)), depth), cart(3, max_depth=depth).fit(X, y)
    asked = [node.question for node, _ in mt.walk(model.tree_.root) if node.question]
    assert asked == [mt.AtMost(f"x{s.column}", s.threshold) for s in page.splits(simple)]
    steps = {0: simple} | dict(page.weakest_link_path(simple))
    path = mt.pruning_path(model)
    assert [step.alpha for step in path] == approx([float(alpha) for alpha in steps])
    assert len(page.leaves(page.prune(simple, 0.0314))) == mt.prune(model, 0.0314).n_leaves
    for step, smaller in zip(path, steps.values()):
        assert step.n_leaves == len(page.leaves(smaller))
        assert mt.prune(model, step.alpha).predict(X) == [page.predict(smaller, row) for row in X]


@seeds
def test_the_library_equals_id3_on_one_page(seed):
    page, random = import_module("05_id3_on_one_page"), Random(seed)
    X = [{name: random.choice("pqrs"[: 2 + i]) for i, name in enumerate("abc")} for _ in range(30)]
    y, depth = [random.choice("xyz") for _ in X], [100, 2, 1][seed % 3]
    simple, model = page.grow(list(zip(X, y)), depth), mt.ID3Classifier(depth).fit(X, y)
    pairs = [(simple, model.tree_.root)]
    for theirs, ours in pairs:
        assert theirs.attribute == (ours.question and ours.question.feature)
        children = dict(zip(ours.question.values, ours.children)) if ours.children else {}
        pairs += [(child, children[value]) for value, child in theirs.branches.items()]
    rows = [dict(zip("abc", values)) for values in product("pqrst", repeat=3)]
    assert model.predict(rows) == [page.predict(simple, row) for row in rows]


@pytest.mark.parametrize("lesson", ["04_whole_tree", "05_id3_on_one_page"])
def test_a_formula_has_one_meaning_in_the_library_and_on_the_pages(lesson):
    page = vars(import_module(lesson))
    calls = {
        "class_counts": [list("bab")],
        "gini": [[1, 2, 2]],
        "entropy": [[1, 2, 2]],
        "weighted_impurity": [[[3, 1], [1, 1]]],
        "information_gain": [[4, 2], [[3, 1], [1, 1]]],
        "break_even_alpha": [0.5, 0.2, 4],
    }
    shared = (page.keys() & set(mt.__all__)) - {"Node", "prune"}  # Those are of the page's trees.
    assert len(shared) >= 3
    for name in shared:
        assert page[name](*calls[name]) == approx(getattr(mt, name)(*calls[name]))


def every_subtree(node, cost_of):
    """The (cost, leaves) of every way to prune below this node."""
    options = {(cost_of(node), 1)}
    if node.children:
        for parts in product(*(every_subtree(child, cost_of) for child in node.children)):
            options.add(tuple(map(sum, zip(*parts))))
    return options


@seeds
@pytest.mark.parametrize("cost", ["impurity", "error"])
def test_each_pruning_step_is_the_cheapest_subtree(seed, cost):
    X, y = messy_table(seed, 3, n_rows=24)
    tree = [cart(3), mt.ID3Classifier(2, criterion="gini")][seed % 2].fit(X, y).tree_

    def cost_of(node):
        labels = [k for k, count in enumerate(node.counts) for _ in range(count)]
        criterion = "gini" if cost == "impurity" else "error"
        return exact_impurity(labels, criterion) * len(labels) / 24 if labels else 0

    options, before = every_subtree(tree.root, cost_of), str(tree)
    steps = mt.pruning_path(tree, cost)
    assert steps[0].alpha == 0 and steps[-1].n_leaves == 1
    ends = [step.alpha for step in steps[1:]] + [1]
    for step, typed, end in zip(steps, alpha_texts([step.alpha for step in steps]), ends):
        assert step.alpha <= float(typed) * (1 + 1e-9) < end
        for alpha in step.alpha + 1e-8, end - 1e-8:
            best = min(options, key=lambda option: option[0] + Fraction(alpha) * option[1])
            assert (step.cost, step.n_leaves) == approx((float(best[0]), best[1]))
        for alpha in step.alpha, float(typed), end - 1e-8:
            assert mt.prune(tree, alpha, cost).n_leaves == step.n_leaves
    assert str(tree) == before


@seeds
def test_reduced_error_pruning_is_the_smallest_most_accurate_subtree(seed):
    X, y = messy_table(seed, 2, n_rows=14, gaps=0)
    X_check, y_check = messy_table(seed + 100, 2, n_rows=20)
    tree = [cart(2), mt.ID3Classifier(2)][seed % 2].fit(X, y).tree_
    splits = [node for node, _ in mt.walk(tree.root) if node.children]

    def badness(subtree):
        return -mt.accuracy_score(y_check, subtree.predict(X_check)), subtree.n_leaves

    cuts = [set(cut) for size in range(len(splits) + 1) for cut in combinations(splits, size)]
    best = min(badness(tree.cut(cut, "")) for cut in cuts)
    assert badness(mt.reduced_error_prune(tree, X_check, y_check)) == best


@pytest.mark.parametrize("seed", range(12))
def test_the_cp_table_equals_pruning_each_fold_at_each_alpha(seed):
    n_classes, cost = [0, 2, 3][seed % 3], ["impurity", "error"][seed % 2]
    X, y = messy_table(seed, n_classes, n_rows=60)
    folds = mt.KFold(4, shuffle=True, random_state=seed)
    table = mt.cross_validate_pruning(cart(n_classes), X, y, folds, cost)
    trials = [sqrt(a.alpha * b.alpha) for a, b in pairwise(table.rows)] + [inf]
    losses = [[] for _ in trials]
    for train, held_out in folds.split(X):
        model = cart(n_classes).fit([X[i] for i in train], [y[i] for i in train])
        for own, alpha in zip(losses, trials):
            predicted = mt.prune(model, alpha, cost).predict([X[i] for i in held_out])
            own += [
                p != y[i] if n_classes else (p - y[i]) ** 2 for p, i in zip(predicted, held_out)
            ]
    errors = [sum(own) / 60 for own in losses]
    assert [row.cv_error for row in table.rows] == approx(errors)
    assert [row.standard_error for row in table.rows] == approx(
        [sqrt(mt.variance(o) / 60) for o in losses]
    )
    best = [row for row in table.rows if row.cv_error == approx(min(errors))][-1]
    one_se = [row for row in table.rows if row.cv_error <= best.cv_error + best.standard_error][-1]
    assert (table.best_alpha, table.best_tree.n_leaves) == best[:2]
    assert (table.one_se_alpha, table.one_se_tree.n_leaves) == one_se[:2]


@seeds
def test_auc_is_the_share_of_rightly_ordered_pairs(seed):
    y, _, scores = scored_labels(seed, 2)
    by_class = [[score for score, label in zip(scores, y) if label == k] for k in (1, 0)]
    pairs = [
        (positive > negative) + (positive == negative) / 2
        for positive, negative in product(*by_class)
    ]
    assert mt.roc_auc_score(y, scores) == approx(sum(pairs) / len(pairs))
    assert f"AUC = {sum(pairs) / len(pairs):.3f}" in mt.explain_roc(y, scores, max_lines=5)


@seeds
def test_row_order_changes_nothing(seed):
    model, n_classes = any_model(seed)
    X, y = messy_table(seed, n_classes, n_rows=60)
    before = str(model.fit(X, y).tree_)
    assert str(model.fit(*zip(*Random(seed).sample(list(zip(X, y)), 60))).tree_) == before


@seeds
@pytest.mark.parametrize("scale, shift", [(1e-12, 0), (1e200, 0), (3, 1e9)])
def test_rescaling_a_column_changes_no_training_prediction(seed, scale, shift):
    model, n_classes = any_model(seed)
    X, y = messy_table(seed, n_classes)
    scaled = [row | {"many": row["many"] and row["many"] * scale + shift} for row in X]
    assert model.fit(scaled, y).predict(scaled) == model.fit(X, y).predict(X)


@seeds
def test_truncating_equals_growing_to_that_depth(seed):
    model, n_classes = any_model(seed % 5)
    X, y = messy_table(seed, n_classes)
    truncated = model.fit(X, y).tree_.truncated(2)
    assert str(truncated) == str(model.set_params(max_depth=2).fit(X, y).tree_)


def holds(condition, row):
    """Follow one printed condition to the letter."""
    condition = condition.strip("()")
    name = re.search("few|colour|many|shape", condition)[0]
    value, test = row[name], condition.removesuffix(" or missing")
    if value is None:
        return condition.endswith((" or missing", " is missing"))
    if "missing" in test:
        return test.endswith("is not missing")
    if "<" in test or ">" in test:
        return eval(test, {name: value})
    return str(value) in test.split(" ", 2)[2].strip("{}").split(", ")


@seeds
def test_the_printed_rules_give_predict(seed):
    model, n_classes = any_model(seed)
    X, y = messy_table(seed, n_classes, n_rows=50)
    tree = model.fit(X, y).tree_
    rules = re.findall(r"(?:IF (.*) THEN|ALWAYS) (\S+)", mt.export_rules(model))
    assert len(rules) == tree.n_leaves
    leaves = {node for node, _ in mt.walk(tree.root) if node.is_leaf}
    rows = X + messy_table(seed + 100, n_rows=50)[0]
    for row, node in zip(rows, tree.apply(rows)):
        met = [
            then for tests, then in rules if all(holds(t, row) for t in tests.split(" AND ") if t)
        ]
        answer = str(node.prediction) if n_classes else figure(node.prediction)
        assert met == ([answer] if node in leaves else [])


@pytest.mark.parametrize("seed", range(70))
def test_the_working_agrees_with_the_fit(seed):
    model, n_classes = any_model(seed)
    X, y = messy_table(seed, n_classes, gaps=0.15 * (seed % 2))
    text = mt.explain_splits(model.fit(X, y), X, y, decimals=9, max_nodes=1000)
    nodes, sections = [node for node, _ in mt.walk(model.tree_.root)], text.split("Node ")[1:]
    assert len(sections) == len(nodes)
    for node, section in zip(nodes, sections):
        if node.n_rows:
            impurity = float(section.splitlines()[2].split(" = ")[-1])
            assert impurity == approx(node.impurity, abs=1e-9)
        if node.is_leaf:
            assert f"Leaf, because {node.note}." in section and node.note
            continue
        assert f"Winner: {node.question}," in section
        if "gain ratio" not in section:
            after = sum(child.n_rows * child.impurity for child in node.children) / node.n_rows
            gains = [float(gain) for gain in re.findall(r"\n    gain = .* = (.*)", section)]
            winner = float(re.search(r"with gain (.*)\.\n", section)[1])
            assert winner == max(gains) == approx(node.impurity - after, abs=1e-6)
            assert ("Tie:" in section) == (gains.count(winner) > 1)
        elif not node.note:
            ratio = re.search(r"with gain ratio (.*)\.\n", section)[1]
            working = section.split(f"\n  {node.question}?")[1].split("\n\n")[0]
            gain, information = re.search(r"gain ratio = (.*) / (.*) =", working).groups()
            assert float(gain) / float(information) == approx(float(ratio), abs=1e-5)
            results = [float(result) for result in re.findall(r"= ([\d.e-]+)\n", working)]
            for operand in gain, information:  # It may have more digits than where it came from.
                assert any(abs(float(operand) - result) < 1e-9 for result in results)


@pytest.mark.parametrize("seed", range(7))
def test_many_rows_at_once_predict_as_one_at_a_time(seed):
    model, n_classes = any_model(seed)
    X, y = messy_table(seed, n_classes, n_rows=200)
    model.fit(X, y, feature_names=["many", "few"] if seed % 2 else None)
    assert model.predict(X * 2) == [model.predict([row])[0] for row in X] * 2


def test_many_rows_at_once_respect_the_boundary_and_a_subclass_that_moves_it():
    class Below(mt.AtMost):
        def branch_for(self, value):
            return 0 if value < self.threshold else 1

    for kind, expected in (mt.AtMost, "yes"), (Below, "no"):
        root = mt.Node(kind("x", 5), [mt.Node(prediction="yes"), mt.Node(prediction="no")])
        assert mt.Tree(root).predict([{"x": 5}] * 100) == [expected] * 100


def test_predictions_follow_a_tree_that_is_pruned_by_hand():
    X, y = smooth_table(0, 2)
    tree = cart(2).fit(X, y).tree_
    assert tree.predict(X) == y
    for child in tree.root.children:
        child.question, child.children = None, ()
    assert tree.predict(X) == cart(2, max_depth=1).fit(X, y).predict(X) != y
