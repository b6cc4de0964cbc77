"""Instability and forests: would other patients have given another tree?

Try: add 45 to the variable `FOREST_SIZES`. How much do the 30 extra trees help?
"""

from itertools import combinations
from random import Random
from statistics import fmean, mode
from typing import Any

from course import heading, percent, remember, run, say, source, table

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


def hold_out(seed: int) -> tuple[Any, Any, Any, Any]:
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
    X_train, X_test, y_train, y_test = hold_out(seed=42)
    say(f"""If a tree is to explain something, we would like it to stay the same when the training
        rows change a little. This lesson tests that on {len(y)} tumours, with 30 measurements each.
        The target says whether a tumour is harmless. We hold out {len(y_test)} for testing, and
        first choose a depth.""")
    scores = {}
    for depth in 2, 3, 4, None:
        model = DecisionTreeClassifier(max_depth=depth).fit(X_train, y_train)
        scores[depth] = {
            "training": model.score(X_train, y_train),
            "5 folds": fmean(cross_val_score(model, X_train, y_train, cv=5)),
            "test": model.score(X_test, y_test),
        }
    lines = [[d or "no limit", *(percent(s, 2) for s in own.values())] for d, own in scores.items()]
    table(["depth", "training accuracy", "cross-validated accuracy", "test accuracy"], *lines)
    lead = round((scores[None]["test"] - scores[2]["test"]) * len(y_test))
    say(f"""On the test rows the full tree beats depth 2, so it may seem that deeper is better. But
        its lead is only {lead} tumours. Cross-validation ranks the full tree below depths 3 and 4.
        That gap is small too, but it is measured on {len(y_train)} rows and not on {len(y_test)}.
        Trust the folds over one small test set.""")

    train, test = (standardised(X_train, rows, list(X[0])) for rows in (X_train, X_test))
    scaled = DecisionTreeClassifier(max_depth=3).fit(train, y_train).score(test, y_test)
    say(f"""Many models need their features **standardised**: shifted and rescaled, so that each has
        a mean of 0 and a variance of 1. A tree does not. Rescaling a feature keeps its rows in the
        same order, so the same splits are found. With standardised features, depth 3 again has a
        test accuracy of {percent(scaled, 2)}.""")
    return {"test rows": len(y_test), "by depth": scores, "standardised": scaled}


def main() -> dict[str, Any]:
    results = one_tree()
    heading("Other rows, another tree")
    say("""Now hold out a different fifth of the tumours. Most of the training rows are the same as
        before, yet even the first question changes. ("Worst" means the largest values measured in
        a tumour, and concave points are dents in the outline of a cell.)""")
    roots = {}
    for seed in 0, 1, 4:
        X_train, _, y_train, _ = hold_out(seed)
        roots[seed] = DecisionTreeClassifier(max_depth=1).fit(X_train, y_train).tree_.root.question
    table(["seed", "first question"], *roots.items())
    say("""Several questions are nearly as good as each other, so a few rows can change the winner.
        Everything below it then changes too. We say that trees are **unstable**. Books also say
        that they have "high variance", meaning that the model varies from sample to sample. That is
        not the variance of the targets in lesson 8.""")

    heading("Let many trees vote")
    say("""The cure is to grow many different trees, and take the majority of their predictions. To
        make them differ, give each its own **bootstrap sample**: draw as many rows as the training
        set has, putting each row back after it is drawn. Some rows then appear twice, and some not
        at all. This method is called **bagging**. A **random forest** goes one step further. Each
        node may choose among only a few features, drawn at random, so the trees make different
        mistakes.""")
    source(forest)
    say("""How steady is a forest? Each line of the table is about forests with a certain number of
        trees. We grow 16 such forests, with different seeds. For every pair of them, we count the
        test rows on which the two disagree.""")
    X_train, X_test, y_train, y_test = hold_out(seed=42)
    disputed, lines = {}, []
    for n_trees in FOREST_SIZES:
        runs = [forest(X_train, y_train, X_test, n_trees, seed) for seed in range(16)]
        counts = [sum(a != b for a, b in zip(*pair)) for pair in combinations(runs, 2)]
        disputed[n_trees] = fmean(counts)
        accuracy = percent(fmean(accuracy_score(y_test, predicted) for predicted in runs))
        lines.append([n_trees, disputed[n_trees], f"{min(counts)} to {max(counts)}", accuracy])
    table(["trees", "mean disagreements", "range", "mean test accuracy"], *lines, decimals=1)
    remember(
        "A small change in the training rows can change a whole tree.",
        "Voting over many trees is steadier, and usually more accurate.",
        "The price is that nobody can read a forest.",
    )
    return results | {"roots": roots, "disputed": disputed}


if __name__ == "__main__":
    run(main, __doc__)
