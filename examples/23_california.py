"""How does a tree predict a number?

Run: python3 examples/23_california.py (`python3 examples` needs --all for it)
Try: fit on Latitude and Longitude alone, at depth 8, and draw the map with plot_regions.
"""

from typing import Any

from course import asked, check, confirm, differs, draw, progress, run, say, show

import minitree as mt

from baselines import linear_regression, standardised


def rmse(tree: mt.Tree, X: list[Any], y: list[float]) -> float:
    return mt.root_mean_squared_error(y, tree.predict(X))


def staircases(X: list[Any], y: list[float]) -> None:
    say("""With one column, a regression tree is a staircase. (The published picture is of sales
        against TV spend, a table that was not given. We use house value against income.) Depth 2
        is too coarse, depth 5 follows the trend, and with no limit it chases every district.""")
    full = mt.DecisionTreeRegressor().fit(X, y, feature_names=["MedInc"]).tree_
    incomes = [step / 50 for step in range(1001)]
    districts = [row["MedInc"] for row in X], y
    for name, tree in ("2", full.truncated(2)), ("5", full.truncated(5)), ("unlimited", full):
        picture = mt.plot_lines(
            incomes,
            tree.predict([[income] for income in incomes]),
            title=f"Depth {name}",
            x_label="median income ($10,000s)",
            y_label="median house value ($100,000s)",
            step=True,
            points=districts,
        )
        draw(picture, f"california_depth_{name}")
    say("Past the richest district that it has seen, the last step goes on for ever.")
    rich, richer = full.predict([[20], [200]])
    confirm("A tree cannot extrapolate: incomes of 20 and 200 get the same value", rich == richer)


def main() -> None:
    progress("Growing a tree on California...")
    X, y = mt.load_dataset("california")
    X_train, X_test, y_train, y_test = mt.train_test_split(X, y, 0.2, random_state=42)
    full = mt.DecisionTreeRegressor().fit(X_train, y_train).tree_
    progress()
    say("""Each row is a district, and the target is its median house value in $100,000s. A leaf
        predicts the mean of its rows, and a split is chosen to lower their variance.""")
    check("Rows", len(y), "20,640")
    top = full.truncated(2)
    show(top)
    questions = [asked(node) for node in (top.root, *top.root.children)]
    confirm("Every question is about income", {q.feature for q in questions} == {"MedInc"})
    check("Thresholds", [question.threshold for question in questions], "5.09 3.07 6.89")
    means = [leaf.prediction for node in top.root.children for leaf in node.children]
    check("The four predictions", means, "1.36 2.09 2.95 4.26")
    check("Distinct test predictions at depth 3", len(set(full.truncated(3).predict(X_test))), "8")
    staircases(X_train, y_train)

    say("With all eight columns, the typical miss (RMSE) falls with depth, and then rises again.")
    trees = [top, full.truncated(3), full.truncated(8), full]
    misses = [rmse(tree, X_test, y_test) for tree in trees]
    check("Test RMSE at depths 2, 3, 8, unlimited", misses, "0.87 0.80 0.65 0.70")
    check("Training RMSE, unlimited", rmse(full, X_train, y_train), "0.0")
    train, test = (standardised(X_train, rows, list(X[0])) for rows in (X_train, X_test))
    line = mt.root_mean_squared_error(y_test, linear_regression(train, y_train, test))
    check("Test RMSE of linear regression", line, "0.746")
    differs("Leaves, unlimited", full.n_leaves, "15,854", "rounding", right="15,807")
    say("""Rounding can give equal targets a variance just above zero, and the published run split
        some such nodes. minitree compares the targets themselves.""")


if __name__ == "__main__":
    run(main, __doc__)
