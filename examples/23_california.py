"""California housing: how well does a tree predict house prices?

Try: set STAIRCASE to "HouseAge". Does the age of the houses say as much as income does?
Answer: far from it. At depth 2 the training RMSE is 1.140, against 0.856 for income, and the
staircase is nearly flat.
"""

from typing import Any

from course import draw, progress, run, say, show, table

import minitree as mt

from baselines import linear_regression, standardised

STAIRCASE = "MedInc"


def rmse(tree: mt.Tree, X: list[Any], y: list[float]) -> float:
    return mt.root_mean_squared_error(y, tree.predict(X))


def staircases(X: list[Any], y: list[float]) -> None:
    full = mt.DecisionTreeRegressor().fit(X, y, feature_names=[STAIRCASE]).tree_
    say(f"""With {STAIRCASE} as its only feature, the tree is a staircase. At depth 2 its training
        RMSE is {rmse(full.truncated(2), X, y):.3f}. Past the last district that it has seen, its
        last step goes on for ever.""")
    values = [row[STAIRCASE] for row in X]
    grid = [1.3 * max(values) * step / 1000 for step in range(1001)]
    pictures = []
    for name, tree in (
        ("Depth 2", full.truncated(2)),
        ("Depth 5", full.truncated(5)),
        ("No limit", full),
    ):
        prices = tree.predict([[value] for value in grid])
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
    draw("california", "Too coarse, about right, and chasing every district.", *pictures)


def main() -> dict[str, Any]:
    progress("Growing a tree on California...")
    X, y = mt.load_dataset("california")
    X_train, X_test, y_train, y_test = mt.train_test_split(X, y, test_size=0.2, random_state=42)
    full = mt.DecisionTreeRegressor().fit(X_train, y_train).tree_
    progress()
    say(f"""Each of {len(y):,} rows is a district, and the target is its median house value in
        $100,000s. Of eight features, the top of the tree asks only about median income.""")
    top = full.truncated(2)
    show(top)
    staircases(X_train, y_train)

    say("""With all eight features, the typical miss on the test rows falls with depth, and then
        rises again. A tree can give no more distinct predictions than it has leaves.""")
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
    say(f"""Least-squares linear regression has a test RMSE of {line:.3f}. Another program may give
        the full tree a few more leaves than ours: rounding can give equal targets a variance just
        above zero, so that a pure node is split again. minitree compares the targets
        themselves.""")
    return {"rows": len(y), "top": top.root, "by depth": results, "line": line}


if __name__ == "__main__":
    run(main, __doc__)
