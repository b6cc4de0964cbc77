"""Overfitting: why can a perfect tree be a worse tree?

Try: add `{"min_samples_leaf": 5}` to the variable `LIMITS`. It forbids leaves of fewer than five
rows. What happens to the two accuracies?
"""

from math import dist
from typing import Any

from course import SMALL, draw, formula, heading, percent, remember, run, say, slider, source, table

import minitree as mt
from minitree.growing import reason_to_stop

from machinery import sketches, sliders

LIMITS: list[Any] = [{"max_depth": 3}, {"min_impurity_decrease": 0.1}, {"min_samples_split": 10}]

X, y = mt.load_dataset("three_clouds")
X_train, X_test, y_train, y_test = mt.train_test_split(X, y, test_size=0.2, random_state=12)


def measured(tree: mt.Tree) -> dict[str, Any]:
    scores = {"training": tree.score(X_train, y_train), "test": tree.score(X_test, y_test)}
    return {"depth": tree.depth, "leaves": tree.n_leaves} | scores


def compare(first_heading: str, trees: dict[Any, mt.Tree]) -> dict[Any, dict[str, Any]]:
    results = {name: measured(tree) for name, tree in trees.items()}
    lines = [
        [name, r["depth"], r["leaves"], percent(r["training"], 2), percent(r["test"])]
        for name, r in results.items()
    ]
    table([first_heading, "depth", "leaves", "training accuracy", "test accuracy"], *lines)
    return results


def show_the_mistakes(full: mt.Tree) -> None:
    training = mt.plot_regions(full, X_train, y_train, title="Training rows", size=(330, 300))
    test = mt.plot_regions(full, X_test, y_test, title="Test rows", size=(330, 300))
    for row, label, predicted in zip(X_test, y_test, full.predict(X_test)):
        if predicted != label:
            sketches.ringed(test, row["x0"], row["x1"])
    test.footnote("A ring marks a wrong prediction.")
    caption = "The regions of the full tree, each in the colour of the class that it predicts."
    draw("clouds_full", caption, training, test)


def by_depth(full: mt.Tree) -> dict[str, list[float]]:
    say("""A greedy tree never revisits a choice. So the tree that is limited to depth 3 is simply
        the full tree cut off after three questions, and likewise for any other depth.""")
    depths = range(1, 16)
    results = [measured(full.truncated(depth)) for depth in depths]
    lines = {part: [result[part] for result in results] for part in ("training", "test")}
    curves = mt.plot_lines(depths, lines, title="Accuracy", x_label="depth limit", size=(330, 220))
    draw("depth_curves", "Training accuracy never falls. Test accuracy rises, then falls.", curves)
    best = max(lines["test"])
    say(f"""Test accuracy is highest, at {percent(best)}, first reached at depth
        {lines["test"].index(best) + 1}. The full tree has {percent(lines["test"][-1])}. Be careful:
        that difference is just one of the {len(y_test)} test rows, so it proves little. The safe
        conclusion is that the deeper levels bring no benefit. Lesson 21 shows a real loss, on more
        rows.""")
    pictures = [
        mt.plot_regions(full.truncated(depth), X_train, y_train, title=f"Depth {depth}", size=SMALL)
        for depth in (1, 2, 3, 5, 7, 9)
    ]
    caption = "The first cuts find the three clouds. Later ones surround a training row or two."
    draw("clouds", caption, *pictures)
    return lines


def why_depth_hurts(full: mt.Tree) -> None:
    heading("Why depth hurts")
    say("""The number of nodes can double at each level: 1, then 2, then 4. So a binary tree of
        depth 2 can have 1 + 2 + 4 = 7 nodes. In general:""")
    formula("'most nodes' = 2 ** (d + 1) - 1", "d: the depth of the tree.")
    say("""But the number of rows stays the same, and they are shared out among the nodes. Each
        deeper question is therefore chosen from fewer rows, and is more likely to be an
        accident.""")
    sizes: dict[int, list[float]] = {}
    for node, depth in mt.walk(full.root):
        sizes.setdefault(depth, []).append(node.n_rows)
    means = {"mean rows in a node": [sum(level) / len(level) for level in sizes.values()]}
    thinning = mt.plot_lines(list(sizes), means, title="Fewer rows", x_label="depth", size=SMALL)

    alone = [row for row, leaf in zip(X_train, full.apply(X_train)) if leaf.n_rows == 1]
    centre = alone[0].values()
    near = sorted(zip(X_train, y_train), key=lambda pair: dist(pair[0].values(), centre))[:7]
    close_up = mt.plot_regions(full, *zip(*near), title="A close-up", size=SMALL)
    sketches.ringed(close_up, *centre).footnote("A ring marks a row with a leaf to itself.")
    caption = f"The full tree has {len(alone)} leaves of a single row. Here is one of them."
    draw("thin_evidence", caption, thinning, close_up)


def early_stopping() -> dict[Any, dict[str, Any]]:
    heading("Early stopping")
    say("""One remedy is to stop growing before the leaves are pure. This is **early stopping**,
        also called pre-pruning. Each limit is a **hyperparameter**: a setting that we choose before
        fitting, and that the tree does not learn. These are the usual ones.""")
    table(
        ["hyperparameter", "a node is split only if"],
        ["max_depth", "its depth, counting the root as 0, is below this"],
        ["min_samples_split", "it has at least this many rows"],
        ["min_samples_leaf", "each branch gets at least this many rows"],
        ["min_impurity_decrease", "its gain, times its share of all rows, is at least this"],
    )
    source(reason_to_stop)
    stopped = {}
    for limit in LIMITS:
        name = ", ".join(f"{setting}={value}" for setting, value in limit.items())
        stopped[name] = mt.DecisionTreeClassifier(**limit).fit(X_train, y_train).tree_
    results = compare("limit", stopped)
    pictures = [mt.plot_tree(tree, decimals=2, title=name) for name, tree in stopped.items()]
    draw("early_stopping", "The tree that each limit gives.", *pictures)
    return results


def main() -> dict[str, Any]:
    say("""It seems obvious that a tree with no training errors is the best tree. It is not, and
        this lesson shows why. Our made-up table has 100 points. Their two features, `x0` and `x1`,
        are their positions across and up the page. The three classes, called 0, 1 and 2, form three
        clouds that overlap. We train on 80 points, and test on 20.""")
    say("""With no limit, a tree splits until every leaf is pure, or holds rows that are alike in
        every feature. We call that the **full tree**. No two of these points are alike, so the full
        tree gets every training row right, with either criterion.""")
    full = mt.DecisionTreeClassifier().fit(X_train, y_train).tree_
    by_entropy = mt.DecisionTreeClassifier(criterion="entropy").fit(X_train, y_train).tree_
    unlimited = compare("criterion", {"Gini": full, "entropy": by_entropy})
    show_the_mistakes(full)
    say("""Yet it is far from perfect on the test rows. Where the clouds overlap, a point's class is
        partly chance, which we call **noise**. The tree has learnt that noise along with the real
        pattern. This is **overfitting**. The opposite is **underfitting**: a tree that is too small
        to catch the pattern does badly on both the training and the test rows.""")
    say("The slider adds the full tree's splits one at a time, starting with the most useful.")
    slider("Drag to add splits", sliders.growth(full, (X_train, y_train), (X_test, y_test)), 4)
    lines = by_depth(full)
    why_depth_hurts(full)
    limited = early_stopping()
    remember(
        "High training accuracy with much lower test accuracy is the sign of overfitting.",
        "Low accuracy on both is the sign of underfitting.",
        "Deep nodes have few rows, so they fit noise. Early stopping keeps them from growing.",
    )
    return {"unlimited": unlimited, "lines": lines, "limited": limited}


if __name__ == "__main__":
    run(main, __doc__)
