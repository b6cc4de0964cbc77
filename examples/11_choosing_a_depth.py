"""Cross-validation: how do you choose a depth without looking at the test rows?

Try: set the variable `FOLD_SEED` to 2, which puts the same flowers into other folds. Does the same
depth win?
"""

from typing import Any

from course import heading, percent, remember, run, say, source, steps, table

import minitree as mt

FOLD_SEED = 42


def main() -> dict[str, Any]:
    X, y = mt.load_dataset("iris")
    X_train, X_test, y_train, y_test = mt.train_test_split(X, y, test_size=0.2, random_state=42)
    say("""Lesson 10 compared depths on the test rows. If we now pick the winner, we have a problem.
        It won partly because it was lucky on those very rows, so its test accuracy is
        **optimistic**: higher than we should expect on new rows. Rows that helped to choose a tree
        can no longer test it.""")
    say("""The cure is to make choices on a third set of rows, the **validation rows**, which we
        take out of the training rows. But a small table has few rows to spare, and a few validation
        rows give a rough result. **Cross-validation** solves this by letting every training row
        take one turn as a validation row.""")
    steps(
        "Divide the training rows at random into five equal groups, called **folds**.",
        "Fit a tree on four of the folds, and measure its accuracy on the fifth.",
        "Do that five times, so that each fold is held out once.",
        "Take the mean of the five accuracies.",
    )
    say("""This is 5-fold cross-validation. With k folds, it is called k-fold cross-validation. In
        the code, `estimator` is the model to be fitted, and `score` measures its accuracy. You need
        only the loop at the end. The options let it use other measures, from later lessons.""")
    source(mt.cross_val_score)

    heading("Choosing a depth for the irises")
    folds = mt.KFold(n_splits=5, shuffle=True, random_state=FOLD_SEED)
    to_fit, to_validate = next(folds.split(X_train))
    say(f"""We hold out {len(X_test)} irises again, but this time without stratifying, so the
        {len(X_train)} training flowers are not the same as in lesson 9. Each turn fits on
        {len(to_fit)} of them and validates on {len(to_validate)}. A **grid search** runs the whole
        cross-validation once for each value of a hyperparameter, and picks the best.""")
    depths = range(1, 7)
    search = mt.GridSearchCV(mt.DecisionTreeClassifier(), {"max_depth": depths}, cv=folds)
    means = search.fit(X_train, y_train).cv_results_["mean_test_score"]
    lines = [[d, percent(mean), round(mean * len(X_train))] for d, mean in zip(depths, means)]
    table(["depth", "mean accuracy", f"flowers right, of {len(X_train)}"], *lines)
    best, accuracy = search.best_params_["max_depth"], search.score(X_test, y_test)
    say(f"""The search picks depth {best}. The last column shows that the best few depths differ by
        only a flower or two. When depths are equally good, we take the smallest.""")
    say(f"""Only now, with the choice made, do we fit one tree of that depth on all the training
        rows. Then we use the {len(X_test)} test rows, once. The accuracy is {percent(accuracy)}.
        That is an honest estimate, though with so few rows it is still a rough one.""")
    remember(
        "Training rows fit the tree, validation rows choose its settings, and test rows judge it.",
        "Cross-validation uses every training row for validation once, and averages the results.",
        "Use the test rows only once, at the end.",
    )
    sizes = [len(X_test), len(X_train), len(to_fit), len(to_validate)]
    return {"sizes": sizes, "depth": best, "test": accuracy}


if __name__ == "__main__":
    run(main, __doc__)
