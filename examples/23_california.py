"""California housing: how well does a tree predict house prices?

Try: set the variable `STAIRCASE` to "HouseAge". Does the age of the houses predict their value as
well as income does?
"""

from typing import Any

from course import draw, heading, progress, remember, run, say, show, table

import minitree as mt

from baselines import linear_regression, standardised

STAIRCASE = "MedInc"


def rmse(tree: mt.Tree, X: list[Any], y: list[float]) -> float:
    return mt.root_mean_squared_error(y, tree.predict(X))


def staircases(X: list[Any], y: list[float]) -> None:
    full = mt.DecisionTreeRegressor().fit(X, y, feature_names=[STAIRCASE]).tree_
    heading("One feature at a time")
    say(f"""To see the predictions, we grow a tree with `{STAIRCASE}` as its only feature. At depth
        2 its training RMSE is {rmse(full.truncated(2), X, y):.3f}. With no limit, it has
        {full.n_leaves:,} leaves. As in lesson 8, the last step goes on for ever.""")
    values = [row[STAIRCASE] for row in X]
    grid = [1.3 * max(values) * step / 1000 for step in range(1001)]
    pictures = []
    for name, tree in (
        ("Depth 2", full.truncated(2)),
        ("Depth 5", full.truncated(5)),
        ("No limit", full),
    ):
        prices = {"prediction": tree.predict([[value] for value in grid])}
        pictures.append(
            mt.plot_lines(
                grid,
                prices,
                title=name,
                x_label=STAIRCASE,
                y_label="value ($100,000s)",
                step=True,
                points=(values, y),
                size=(250, 190),
            )
        )
    draw(
        "california",
        "The predictions at three depths. Each grey dot is a training district.",
        *pictures,
    )


def main() -> dict[str, Any]:
    progress("Growing a tree on California...")
    X, y = mt.load_dataset("california")
    X_train, X_test, y_train, y_test = mt.train_test_split(X, y, test_size=0.2, random_state=42)
    full = mt.DecisionTreeRegressor().fit(X_train, y_train).tree_
    progress()
    say(f"""Our last study is a regression on real data. Each of {len(y):,} rows is a district of
        California. The target is its typical house value, in units of 100,000 dollars. There are
        eight features, but the top two levels of the tree ask only about `MedInc`, the district's
        median income: half of its households earn less than that. In the printed tree,
        "squared_error" is the variance of a node's targets.""")
    top = full.truncated(2)
    show(top)
    staircases(X_train, y_train)

    heading("All eight features")
    say("""The test RMSE falls with depth, and then rises again, while the training RMSE falls to 0.
        This is overfitting in a regression tree. Notice also that a tree can give no more different
        predictions than it has leaves.""")
    trees = {"2": top, "3": full.truncated(3), "8": full.truncated(8), "no limit": full}
    results = {
        depth: {
            "leaves": tree.n_leaves,
            "distinct predictions": len(set(tree.predict(X_test))),
            "training RMSE": rmse(tree, X_train, y_train),
            "test RMSE": rmse(tree, X_test, y_test),
        }
        for depth, tree in trees.items()
    }
    table(["depth", *results["2"]], *([depth, *own.values()] for depth, own in results.items()))
    train, test = (standardised(X_train, rows, list(X[0])) for rows in (X_train, X_test))
    line = mt.root_mean_squared_error(y_test, linear_regression(train, y_train, test))
    say(f"""The usual rival is **linear regression**, which multiplies each feature by a weight and
        adds the results. Its test RMSE is {line:.3f}, so a tree of moderate depth beats it.""")
    say("""Another program may give the full tree a few more leaves than ours. Rounding inside a
        computer can give equal targets a variance just above zero, so that a pure node is split
        again. minitree avoids that by comparing the targets themselves.""")
    remember(
        "Regression trees overfit just as classification trees do, and have the same remedies.",
        "A tree can follow a pattern that a straight line cannot.",
    )
    return {"rows": len(y), "top": top.root, "by depth": results, "line": line}


if __name__ == "__main__":
    run(main, __doc__)
