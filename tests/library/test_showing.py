"""Pictures, exports and explanations."""

import html
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

import minitree as mt
from minitree.plot.layout import make_boxes, place

from helpers import DATA, ROOT, messy_table, smooth_table

NAMES = ["R&D <5", 'size "XL"', "len (cm)", "in\\Net", "end\\", "</svg>", "größe", "&lt; `*a*` #1;"]


def texts(picture):
    root = ElementTree.fromstring(str(picture))
    return [element.text or "" for element in root.iter("{http://www.w3.org/2000/svg}text")]


@pytest.mark.parametrize("name", NAMES)
def test_names_stay_text(name):
    X, y = [{name: name}, {name: "other"}], [name, "other"]
    model = mt.ID3Classifier().fit(X, y)
    dot = re.findall(r'label="((?:[^"\\]|\\.)*)"\];$', mt.export_graphviz(model), re.M)
    dot = [re.sub(r"\\(.)", lambda m: m[1].replace("n", "\n"), label) for label in dot]
    mermaid = re.findall(r'"([^"`]*)"', mt.export_mermaid(model).replace("<br>", "\n"))
    assert "<" not in "".join(mermaid)
    mermaid = [re.sub(r"#(\d+);", lambda m: chr(int(m[1])), label) for label in mermaid]
    for labels in texts(mt.plot_tree(model)), map(html.unescape, dot), mermaid:
        first_lines = [label.split("\n")[0] for label in labels]
        assert f"{name}?" in first_lines and first_lines.count(name) >= 2  # an edge and a leaf
    plane = [{name: 0, "b": 0}, {name: 1, "b": 1}]
    for picture in (
        mt.plot_importances(model),
        mt.plot_confusion_matrix(y, y),
        mt.plot_regions(mt.DecisionTreeClassifier().fit(plane, y), plane, y, title=name),
        mt.plot_roc(y, {name: [1, 0]}, pos_label=name),
        mt.plot_precision_recall(y, [1, 0], pos_label=name),
        mt.plot_lines([1], {name: [1]}, title=name, x_label=name, y_label=name),
    ):
        assert any(name in text for text in texts(picture))


def test_control_characters_do_not_break_the_xml():
    model = mt.ID3Classifier().fit([{"a\0b": "\x1b"}, {"a\0b": "c\nd"}], ["\uffff", "\ud800"])
    assert {"a\ufffdb?", "c d"} <= set(texts(mt.plot_tree(model)))


@pytest.mark.parametrize("kind", [mt.DecisionTreeClassifier, mt.ID3Classifier])
@pytest.mark.parametrize("seed", range(5))
def test_boxes_never_overlap(kind, seed):
    X, y = messy_table(seed, 3, n_rows=80)
    X = [{name * (1 + 3 * i): value for i, (name, value) in enumerate(row.items())} for row in X]
    tree = kind().fit(X, y).tree_
    boxes = make_boxes(tree, tree.depth, None)
    place(boxes, left=0, top=0)
    assert tree.n_leaves >= 25 and len(boxes) == tree.node_count
    for a, b in combinations(boxes, 2):
        beside = abs(a.x - b.x) >= (a.width + b.width) / 2
        assert beside or a.y + a.height <= b.y or b.y + b.height <= a.y


def test_the_highlighted_path_is_the_rows_own():
    X, y = smooth_table(0, 2)
    model = mt.DecisionTreeClassifier().fit(X, y)
    steps = mt.explain_prediction(model, X[0]).count("take the branch")
    picture = str(mt.plot_tree(model, feature_names=list("abcd"), highlight=X[0]))
    assert (picture.count('stroke-width="3.5"'), picture.count('stroke-width="3"')) == (
        steps,
        steps + 1,
    )
    assert model.feature_names_in_[0] == "x0"


def test_each_point_lies_in_a_region_of_its_predicted_class():
    X, y = mt.load_dataset("three_clouds")
    model = mt.DecisionTreeClassifier(max_depth=4).fit(X, y)
    picture = mt.plot_regions(model, X, y)
    boxes = [e.attrib for e in ElementTree.fromstring(str(picture)) if e.get("fill-opacity")]
    assert len(boxes) == model.get_n_leaves()
    for row, label in zip(X, model.predict(X)):
        x, y = picture.at(row["x0"], row["x1"])
        [fill] = [
            box["fill"]
            for box in boxes
            if 0 < x - float(box["x"]) < float(box["width"])
            and 0 < y - float(box["y"]) < float(box["height"])
        ]
        assert fill == ["#0072B2", "#D55E00", "#009E73"][label]


def test_regions_of_a_regression_are_darker_where_it_predicts_more():
    X, y = [[0, 0], [1, 1]], [1.5, 9.5]
    picture = mt.plot_regions(mt.DecisionTreeRegressor().fit(X, y), X, y)
    boxes = [e for e in ElementTree.fromstring(str(picture)) if e.get("stroke-width") == "0.5"]
    left, right = sorted(boxes, key=lambda box: float(box.get("x")))
    assert float(left.get("fill-opacity")) < float(right.get("fill-opacity"))


def test_what_is_left_out_is_marked():
    X, y = mt.load_dataset("diabetes")
    model = mt.DecisionTreeClassifier().fit(X, y)
    for shown in mt.export_text, mt.export_graphviz, mt.export_mermaid, mt.plot_tree:
        assert f"{model.get_n_leaves()} leaves not shown" in str(shown(model, max_depth=0))
    assert any(text.startswith("Shown to depth") for text in texts(mt.plot_tree(model)))
    working = mt.explain_splits(model, X, y)
    assert all(option in working for option in ("max_depth", "per_column", "max_columns"))
    assert working.count("Winner") == 3 and working.count("\n") < 200
    assert mt.explain_splits(model, X, y, max_depth=3).count("Winner") == 7
    wide = mt.ID3Classifier(numbers="categories")
    wide.fit([[i] for i in range(100)] * 2, [i % 2 for i in range(200)])
    assert "\u2026 60 branches not shown" in texts(mt.plot_tree(wide))


def test_the_working_stays_short_with_many_columns_and_categories():
    X = [[f"category {i % 500}"] + [i * j % 7 for j in range(99)] for i in range(1000)]
    y = [i % 2 for i in range(1000)]
    model = mt.DecisionTreeClassifier().fit(X, y)
    assert "weaker columns not shown" in mt.explain_splits(model, X, y)
    for text in mt.explain_splits(model, X, y), mt.explain_prediction(model, X[0]):
        assert "230 more not shown" in text and len(text) < 10_000


def test_the_working_of_c45_names_exclusions_pruning_and_raising():
    X, y = mt.read_csv(DATA / "soybean.csv")
    text = mt.explain_splits(mt.C45Classifier().fit(X, y), X, y, max_depth=99, max_nodes=99)
    for phrase in (
        "Excluded for a gain below",
        "no two branches get",
        "pessimistic errors",
        "raised",
    ):
        assert phrase in text


@pytest.mark.parametrize("kind", [mt.DecisionTreeClassifier, mt.ID3Classifier, mt.C45Classifier])
def test_the_working_refuses_other_data(kind):
    X, y = mt.load_dataset("play_tennis")
    model = kind().fit(X, y)
    for rows, labels in (X[1:], y[1:]), (X, sorted(y)):
        with pytest.raises(ValueError, match="not fitted on this X and y"):
            mt.explain_splits(model, rows, labels)


def test_saving_and_jupyter(tmp_path):
    model = mt.DecisionTreeClassifier()
    assert model._repr_svg_() is None
    picture = mt.plot_tree(model.fit([[0], [1]], ["größe", "b"]))
    picture.save(tmp_path / "tree.svg")
    saved = (tmp_path / "tree.svg").read_text(encoding="utf-8").strip()
    assert saved == picture._repr_svg_() == model._repr_svg_()
    with pytest.raises(ValueError, match="must end in .svg"):
        picture.save(tmp_path / "tree.png")


def test_the_picture_in_the_readme_is_current():
    model = mt.DecisionTreeClassifier(max_depth=2).fit(*mt.load_dataset("iris"))
    saved = (ROOT / "examples" / "iris_tree.svg").read_text(encoding="utf-8")
    assert saved.strip() == str(mt.plot_tree(model))
