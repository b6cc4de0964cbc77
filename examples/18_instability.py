"""Instability and forests: would other patients have given another tree?

Try: add 45 to FOREST_SIZES. Does three times the work make the forest three times as steady?
Answer: no. The first 15 trees bring nearly all of the gain. With 45, two rows are in dispute where
there was one, which is luck, and the accuracy is much the same, at 94.7%.
"""

from random import Random
from statistics import fmean, mode
from typing import Any

from course import percent, run, say, source, table

from minitree import (
    DecisionTreeClassifier,
    accuracy_score,
    cross_val_score,
    load_dataset,
    train_test_split,
)

from baselines import standardised

FOREST_SIZES = [1, 15]
X, y = load_dataset("breast_cancer")


def split(seed: int) -> tuple[Any, Any, Any, Any]:
    return train_test_split(X, y, test_size=0.2, random_state=seed, stratify=y)


def forest(X: list[Any], y: list[Any], X_new: list[Any], n_trees: int, seed: int) -> list[Any]:
    """Grow a random forest on X and y, and return its majority vote for each new row."""
    random, ballots = Random(seed), []
    for _ in range(n_trees):
        drawn = random.choices(range(len(X)), k=len(X))  # a bootstrap sample
        tree = DecisionTreeClassifier(max_features="sqrt", random_state=random.randrange(2**32))
        tree.fit([X[i] for i in drawn], [y[i] for i in drawn])
        ballots.append(tree.predict(X_new))
    return [mode(votes) for votes in zip(*ballots)]


def one_tree() -> dict[str, Any]:
    X_train, X_test, y_train, y_test = split(seed=42)
    say(f"""569 tumours have 30 measurements each. Is a tumour benign? We test on {len(y_test)} of
        them. First, the usual overfitting, which cross-validation sees without the test rows.""")
    scores = {}
    for depth in 2, 3, 4, None:
        model = DecisionTreeClassifier(max_depth=depth).fit(X_train, y_train)
        scores[depth] = {
            "training": model.score(X_train, y_train),
            "5 folds": fmean(cross_val_score(model, X_train, y_train, cv=5)),
            "test": model.score(X_test, y_test),
        }
    rows = [[depth or "no limit", *map(percent, own.values())] for depth, own in scores.items()]
    table(["depth", "training", "5 folds", "test"], *rows)

    train, test = (standardised(X_train, rows, list(X[0])) for rows in (X_train, X_test))
    scaled = DecisionTreeClassifier(max_depth=3).fit(train, y_train).score(test, y_test)
    say(f"""One thing does not change a tree: rescaling a feature, since that keeps its rows in
        order. With every feature **standardised**, to a mean of 0 and a standard deviation of 1,
        depth 3 again scores {percent(scaled)}.""")
    return {"test rows": len(y_test), "by depth": scores, "standardised": scaled}


def main() -> dict[str, Any]:
    results = one_tree()
    say("""But hold out a different fifth of the patients, and even the first question changes. So
        does everything below it. A tree is **unstable**: it has high variance.""")
    roots = {}
    for seed in 0, 1, 4:
        X_train, _, y_train, _ = split(seed)
        roots[seed] = DecisionTreeClassifier(max_depth=1).fit(X_train, y_train).tree_.root.question
    table(["seed", "first question"], *roots.items())

    say("""The cure is to let many trees vote. In **bagging**, each is grown on a **bootstrap
        sample**: as many rows as before, drawn with replacement. A **random forest** also lets each
        node see only a few features, drawn at random, so that the trees err in different ways.""")
    source(forest)
    say("We make four forests of each size, and count the test rows on which they disagree.")
    X_train, X_test, y_train, y_test = split(seed=42)
    disputed, rows = {}, []
    for n_trees in FOREST_SIZES:
        runs = [forest(X_train, y_train, X_test, n_trees, seed) for seed in range(4)]
        disputed[n_trees] = sum(len(set(answers)) > 1 for answers in zip(*runs))
        accuracy = fmean(accuracy_score(y_test, predicted) for predicted in runs)
        rows.append([n_trees, disputed[n_trees], percent(accuracy)])
    table(["trees", "rows in dispute", "mean test accuracy"], *rows)
    say("The price is that nobody can read a forest.")
    return results | {"roots": roots, "disputed": disputed}


if __name__ == "__main__":
    run(main, __doc__)
