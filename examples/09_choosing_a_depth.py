"""How do you choose a depth without peeking at the test rows?

Run: python3 examples/09_choosing_a_depth.py
Try: change the folds' random_state. Does the same depth always win?
"""

from course import answer, check, run, say, table

from minitree import DecisionTreeClassifier, GridSearchCV, KFold, load_dataset, train_test_split


def main() -> None:
    X_train, X_test, y_train, y_test = train_test_split(*load_dataset("iris"), 0.2, random_state=42)
    say("""If the test rows choose the depth, they no longer test it. So cut the 120 training irises
        into 5 folds. Fit on four, score on the fifth, and let each fold have its turn.""")
    folds = KFold(5, shuffle=True, random_state=42)
    fit_rows, validation_rows = next(folds.split(X_train))
    check("Rows to fit and to validate", [len(fit_rows), len(validation_rows)], "96 24")

    depths = range(1, 7)
    search = GridSearchCV(DecisionTreeClassifier(), {"max_depth": depths}, cv=folds)
    search.fit(X_train, y_train)
    means = [f"{mean:.1%}" for mean in search.cv_results_["mean_test_score"]]
    table(["depth", *depths], ["mean accuracy", *means])
    check("Best depth", search.best_params_["max_depth"], "3")
    say("""The leaders are a flower or so apart, and of equal scores the first, the shallowest,
        wins. scikit-learn picks 3, 4 or 5 here, as its seed breaks ties between splits.""")

    say("Only now, with the choice made, do we refit on all 120 and look at the test rows, once.")
    answer("Test accuracy", search.score(X_test, y_test), "100%")


if __name__ == "__main__":
    run(main, __doc__)
