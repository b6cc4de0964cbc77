"""Why is a perfect tree a worse tree?

Run: python3 examples/11_overfitting.py
Try: add a fourth brake, min_samples_leaf=5. Which leaves of the full tree does it forbid?
"""

from course import check, draw, run, say, table

from minitree import (
    DecisionTreeClassifier,
    load_dataset,
    plot_lines,
    plot_regions,
    train_test_split,
)

from slider import add_slider


def main() -> None:
    X, y = load_dataset("three_clouds")
    X_train, X_test, y_train, y_test = train_test_split(X, y, 0.2, random_state=12)

    def report(model: DecisionTreeClassifier) -> list[float]:
        model.fit(X_train, y_train)
        return [model.get_n_leaves(), model.score(X_train, y_train), model.score(X_test, y_test)]

    say("""Three clouds of points overlap: 80 to learn from and 20 to test on. Left alone, a tree
        splits until every leaf is pure, so it is always perfect on the rows that it has seen.""")
    full, by_entropy = DecisionTreeClassifier(), DecisionTreeClassifier(criterion="entropy")
    for name, model in ("Gini", full), ("Entropy", by_entropy):
        check(f"{name}: leaves, training and test accuracy", report(model), "15 100.0% 85.0%")
        check(f"{name}: depth", model.get_depth(), "9")

    say("A greedy tree never revisits a choice, so its top d levels are the tree of depth d.")
    depths = list(range(1, 16))
    trees = [full.tree_.truncated(depth) for depth in depths]
    train = [tree.score(X_train, y_train) for tree in trees]
    test = [tree.score(X_test, y_test) for tree in trees]
    table(
        ["depth", *depths],
        ["training", *(f"{a:.0%}" for a in train)],
        ["test", *(f"{a:.0%}" for a in test)],
    )
    check(
        "Best test accuracy, first at depth", [max(test), depths[test.index(max(test))]], "90.0% 3"
    )
    check("Training reaches 100% at depth", depths[train.index(1.0)], "9")
    curves = {"training": train, "test": test}
    draw(
        plot_lines(depths, curves, title="Overfitting", x_label="depth", y_label="accuracy"),
        "depth_curves",
    )

    say("Past depth 3 the tree draws slivers round single points. It is learning the noise.")
    for depth in 1, 2, 3, 5, 7, 9:
        regions = plot_regions(trees[depth - 1], X_train, y_train, title=f"Depth {depth}")
        draw(regions, f"clouds_depth_{depth}")
    add_slider(full.tree_, (X_train, y_train), (X_test, y_test))

    say("""Three brakes stop it sooner: a limit on depth, a least gain (weighted by the node's share
        of all rows), and a least number of rows to split. Leaves, training and test accuracy:""")
    check("max_depth=3", report(DecisionTreeClassifier(max_depth=3)), "5 91.2% 90.0%")
    by_gain = DecisionTreeClassifier(min_impurity_decrease=0.1)
    check("min_impurity_decrease=0.1", report(by_gain), "3 86.2% 85.0%")
    by_rows = DecisionTreeClassifier(min_samples_split=10)
    check("min_samples_split=10", report(by_rows), "9 95.0% 85.0%")


if __name__ == "__main__":
    run(main, __doc__)
