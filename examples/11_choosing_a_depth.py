"""Cross-validation: how do you choose a depth without peeking at the test rows?

Try: set FOLD_SEED to 2, which deals the same flowers into other folds. Does depth 3 still win?
Answer: no. The search picks depth 2. The best depths differ by a flower or two, so the luck of the
folds decides.
"""

from typing import Any

from course import percent, run, say, source, steps, table

import minitree as mt

FOLD_SEED = 42


def main() -> dict[str, Any]:
    X, y = mt.load_dataset("iris")
    X_train, X_test, y_train, y_test = mt.train_test_split(X, y, test_size=0.2, random_state=42)
    say("""The last lesson compared depths on the test rows. But rows that choose a tree can no
        longer test it: the winner is partly just lucky on them, so its score is **optimistic**.
        Choices must be made on **validation rows**, taken out of the training rows. With few rows
        to spare, **cross-validation** lets each of them take a turn.""")
    steps(
        "Deal the training rows into five **folds**.",
        "Fit on four folds, and score on the fifth.",
        "Do that for each fold, and take the mean of the five scores.",
    )
    source(mt.cross_val_score)
    folds = mt.KFold(n_splits=5, shuffle=True, random_state=FOLD_SEED)
    to_fit, to_validate = next(folds.split(X_train))
    say(f"""Of the {len(X_train)} training irises, each turn fits on {len(to_fit)} and validates on
        {len(to_validate)}. A **grid search** does this for every value of a hyperparameter.""")

    depths = range(1, 7)
    search = mt.GridSearchCV(mt.DecisionTreeClassifier(), {"max_depth": depths}, cv=folds)
    search.fit(X_train, y_train)
    table(
        ["depth", "mean accuracy"],
        *zip(depths, map(percent, search.cv_results_["mean_test_score"])),
    )
    best, accuracy = search.best_params_["max_depth"], search.score(X_test, y_test)
    say(f"""The search picks depth {best}. The leaders are a flower or so apart, and of equal scores
        the first, which is the shallowest, wins. A program that breaks ties between splits at
        random may well pick another.""")
    say(f"""Only now, with the choice made, do we refit on all the training rows, and look at the
        {len(X_test)} test rows, once. The accuracy is {percent(accuracy)}.""")
    sizes = [len(X_test), len(X_train), len(to_fit), len(to_validate)]
    return {"iris": [len(y), mt.class_counts(y)], "sizes": sizes, "depth": best, "test": accuracy}


if __name__ == "__main__":
    run(main, __doc__)
