"""Every worked answer in data/textbook-cases.json."""

import re

import pytest
from pytest import approx

import minitree as mt

from helpers import load_json

CASES = {case["id"]: case for case in load_json("textbook-cases.json")}


def answers(*names):
    pairs = [(CASES[name]["data"], answer) for name in names for answer in CASES[name]["answers"]]
    return pytest.mark.parametrize("data, answer", pairs, ids=[a["quantity"] for _, a in pairs])


def table(data, args, validation=False):
    """The rows that the question is about. The book's favourite class is made to sort first."""
    held_out = data.get("validation_rows", [])
    rows = [dict(zip(data["columns"], row)) for row in data["rows"]]
    rows = [row for i, row in enumerate(rows) if (i in held_out) == validation]
    rows = [row for row in rows if args.get("where", {}).items() <= row.items()]
    rows = [row for row in rows if "known" not in args or row[args["known"]] is not None]
    y = [row.pop(data["target"]) for row in rows]
    X = [{name: row[name] for name in args.get("feature_order", row)} for row in rows]
    return X, [f" {label}" if label == args.get("label_tie") else label for label in y]


def split_counts(X, y, args):
    def side(value):
        if "threshold" in args:
            return value <= args["threshold"]
        return value in args["subset"] if "subset" in args else value

    groups = {}
    for row, label in zip(X, y):
        if row[args["feature"]] is not None:
            groups.setdefault(side(row[args["feature"]]), []).append(label)
    known = [label for group in groups.values() for label in group]
    return mt.class_counts(known), [mt.class_counts(group) for group in groups.values()]


def nested(node):
    if node.is_leaf:
        return node.prediction.strip()
    return {node.question.feature: dict(zip(node.question.values, map(nested, node.children)))}


def table_answer(data, quantity, args):
    X, y = table(data, args)
    if quantity in ("entropy", "gini"):
        return getattr(mt, quantity)(mt.class_counts(y))
    if quantity == "best_threshold":
        model = mt.DecisionTreeClassifier().fit(X, y, feature_names=[args["feature"]])
        return model.tree_.root.question.threshold
    if quantity == "importance":
        tree = mt.DecisionTreeClassifier().fit(X, y).tree_
        return tree.importances(normalize=False)[tree.feature_names.index(args["feature"])]
    if "feature" in args:
        parent, branches = split_counts(X, y, args)
        return {
            "gain": sum(parent) / len(y) * mt.information_gain(parent, branches),
            "split_info": mt.split_information(branches),
            "gain_ratio": mt.gain_ratio(parent, branches),
            "weighted_gini": mt.weighted_impurity(branches),
        }[quantity]
    model = mt.ID3Classifier(criterion="gini" if args.get("criterion") == "gini" else "entropy")
    tree = model.fit(X, y).tree_
    if quantity == "tied_best":
        found = re.search(r"Winner: (\w+).*\n.*as good as (.*?)\.", mt.explain_splits(model, X, y))
        return [found[1], *found[2].split("; ")]
    if args.get("model") == "pruned":
        tree = mt.reduced_error_prune(tree, *table(data, args, validation=True))
    elif args.get("model") in ("single leaf", "stump"):
        tree = tree.truncated(int(args["model"] == "stump"))
    if quantity == "validation_accuracy":
        X, y = table(data, args, validation=True)
        return mt.accuracy_score(y, tree.predict(X))
    if quantity == "root":
        return tree.root.question.feature
    return {"tree": nested(tree.root), "n_leaves": tree.n_leaves}[quantity]


@answers(*(name for name, case in CASES.items() if case["kind"] == "table"))
def test_tables(data, answer, monkeypatch):
    if answer["args"].get("prune_on_tie") is False:  # The book keeps a subtree on a tie. We prune.
        monkeypatch.setattr("minitree.pruning.clearly_less", lambda kept, cut: kept <= cut)
    result = table_answer(data, answer["quantity"], answer["args"])
    if isinstance(answer["exact"], float):
        assert result == approx(answer["exact"], abs=1e-12)
    else:
        assert result == answer["exact"]


def test_c45_dilutes_gain_as_in_the_missing_values_example():
    case = CASES["zhou_missing_values"]
    X, y = table(case["data"], {})
    root = mt.explain_splits(mt.C45Classifier(prune=False).fit(X, y), X, y).split("Node 2")[0]
    expected = [float(f"{a['exact']:.3g}") for a in case["answers"] if a["quantity"] == "gain"]
    assert list(map(float, re.findall(r"gain over all rows = .* = (.*)", root))) == expected


@answers("esl_error_vs_gini")
def test_counts(data, answer):
    impurity = {"error": mt.error_rate, "gini": mt.gini, "entropy": mt.entropy}
    branches = data["splits"][answer["args"]["feature"]]
    result = mt.weighted_impurity(branches, impurity[answer["quantity"].split("_")[1]])
    assert result == approx(answer["exact"])


def test_weakest_link():
    def build(node):
        return mt.Node(counts=node["counts"], children=list(map(build, node["children"])))

    case = CASES["mlwiki_weakest_link"]
    tree = mt.Tree(build(case["data"]["tree"]), classes=case["data"]["classes"])
    exact = {(a["quantity"], *a["args"].values()): a["exact"] for a in case["answers"]}
    # The source takes the tied t3 and t2 in two steps. We take them in one.
    assert [step.alpha for step in mt.pruning_path(tree, "error")] == sorted(set(exact["alphas",]))
    text = mt.explain_pruning(tree, "error")
    expected = [exact["g", 1, name] for name in ("t1", "t2", "t3")] + [exact["g", 3, "t1"]]
    assert list(map(float, re.findall(r"\) / \d+ = ([\d.]+)", text))) == approx(expected, abs=1e-4)
    assert re.findall(r"Prune (.*) at", text) == ["t2, t3 (tied)", "t1"]
    t2 = tree.root.children[1]
    second = mt.pruning_path(tree.cut({t2.children[1]}, "by hand"), "error")
    assert second[1].alpha == exact["g", 2, "t2"]
    assert mt.break_even_alpha(8 / 16, second[0].cost, 3) == exact["g", 2, "t1"]


def test_roc():
    case = CASES["fawcett_fig3"]
    y, scores = case["data"]["labels"], case["data"]["scores"]
    exact = {a["quantity"]: a["exact"] for a in case["answers"]}
    fpr, tpr, thresholds = mt.roc_curve(y, scores)
    accuracy = {t: mt.accuracy_score(y, [int(s >= t) for s in scores]) for t in thresholds}
    assert mt.roc_auc_score(y, scores) == approx(exact["auc"])
    assert [list(point) for point in zip(fpr, tpr)] == exact["roc_points"]
    assert max(accuracy, key=accuracy.get) == exact["best_threshold"]
    assert max(accuracy.values()) == exact["accuracy"]


@answers("jurafsky_three_class")
def test_confusion_matrix(data, answer):
    summary, args = mt.scores_from_matrix(data["matrix"], rows=data["rows_are"]), answer["args"]
    if "label" in args:
        scores = summary.per_class[data["classes"].index(args["label"])]
    else:
        scores = getattr(summary, args["average"])
    assert getattr(scores, answer["quantity"]) == approx(answer["exact"])
