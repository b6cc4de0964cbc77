"""Overfitting: why is a perfect tree a worse tree?

Try: add {"min_samples_leaf": 5} to LIMITS. It forbids the tiny leaves. What does that do?
Answer: it trades training accuracy, now 87.5%, for nothing: the test accuracy stays at 85.0%. A
limit does not always help, so it has to be chosen with care.
"""

from typing import Any

from course import SMALL, draw, formula, percent, run, say, slider, source, table

import minitree as mt
from minitree.growing import reason_to_stop

from machinery import sketches, sliders

LIMITS: list[Any] = [{"max_depth": 3}, {"min_impurity_decrease": 0.1}, {"min_samples_split": 10}]

X, y = mt.load_dataset("three_clouds")
X_train, X_test, y_train, y_test = mt.train_test_split(X, y, test_size=0.2, random_state=12)


def measured(tree: mt.Tree) -> dict[str, Any]:
    scores = {"training": tree.score(X_train, y_train), "test": tree.score(X_test, y_test)}
    return {"depth": tree.depth, "leaves": tree.n_leaves} | scores


def compare(heading: str, trees: dict[Any, mt.Tree]) -> dict[Any, dict[str, Any]]:
    results = {name: measured(tree) for name, tree in trees.items()}
    rows = [
        [name, r["depth"], r["leaves"], percent(r["training"]), percent(r["test"])]
        for name, r in results.items()
    ]
    table([heading, "depth", "leaves", "training", "test"], *rows)
    return results


def why_depth_hurts(full: mt.Tree) -> None:
    say("""Why does depth hurt? The nodes can double at each level, while the rows are only shared
        out among them. So each deeper question is chosen on less evidence. A tree of depth d has at
        most this many nodes:""")
    formula("2 ** (d + 1) - 1")
    sizes: dict[int, list[float]] = {}
    for node, depth in mt.walk(full.root):
        sizes.setdefault(depth, []).append(node.n_rows)
    means = [sum(level) / len(level) for level in sizes.values()]
    thinning = mt.plot_lines(
        list(sizes), means, title="Mean rows per node", x_label="depth", size=SMALL
    )
    regions = mt.plot_regions(full, X_train, y_train, title="A leaf for one row", size=SMALL)
    alone = [row for row, leaf in zip(X_train, full.apply(X_train)) if leaf.n_rows == 1]
    for row in alone[:1]:
        sketches.ringed(regions, row["x0"], row["x1"])
    caption = f"The ringed point is one of {len(alone)} that have a leaf to themselves."
    draw("thin_evidence", caption, thinning, regions)


def main() -> dict[str, Any]:
    say("""Three clouds of points overlap: 80 to learn from, and 20 to test on. Left alone, a tree
        splits until every leaf is pure, or holds rows that are alike in every feature. No two of
        these points are alike, so it gets every training row right, with either criterion.""")
    full = mt.DecisionTreeClassifier().fit(X_train, y_train).tree_
    by_entropy = mt.DecisionTreeClassifier(criterion="entropy").fit(X_train, y_train).tree_
    unlimited = compare("criterion", {"Gini": full, "entropy": by_entropy})
    say("""Yet it does worse on the test rows. It has learnt the accidents of these 80 points along
        with their pattern. That is **overfitting**. A tree that is too small to catch the pattern
        does badly on both, which is **underfitting**. Watch it pass from one to the other.""")
    slider("Drag to add splits", sliders.growth(full, (X_train, y_train), (X_test, y_test)))

    say("A greedy tree never revisits a choice, so its top d levels are the tree of depth d.")
    depths = range(1, 16)
    by_depth = {depth: measured(full.truncated(depth)) for depth in depths}
    lines = {part: [by_depth[depth][part] for depth in depths] for part in ("training", "test")}
    curves = mt.plot_lines(depths, lines, title="Accuracy", x_label="max_depth", size=(330, 220))
    draw(
        "depth_curves", "Training accuracy only rises. Test accuracy peaks, and falls back.", curves
    )
    pictures = [
        mt.plot_regions(full.truncated(depth), X_train, y_train, title=f"Depth {depth}", size=SMALL)
        for depth in (1, 2, 3, 5, 7, 9)
    ]
    draw(
        "clouds", "The first cuts find the clouds. Later ones fence off a point or two.", *pictures
    )
    why_depth_hurts(full)

    say("""One remedy is **early stopping**, or pre-pruning: limit the depth, demand a least gain
        (weighted by the node's share of all rows), or demand enough rows to split. Such a setting
        is a **hyperparameter**: we choose it, and the tree does not learn it.""")
    source(reason_to_stop)
    stopped = {}
    for limit in LIMITS:
        name = ", ".join(f"{setting}={value}" for setting, value in limit.items())
        stopped[name] = mt.DecisionTreeClassifier(**limit).fit(X_train, y_train).tree_
    limited = compare("limit", stopped)
    pictures_of_trees = [
        mt.plot_tree(tree, decimals=2, title=name) for name, tree in stopped.items()
    ]
    draw("early_stopping", "The trees that early stopping leaves.", *pictures_of_trees)
    return {"unlimited": unlimited, "lines": lines, "limited": limited}


if __name__ == "__main__":
    run(main, __doc__)
