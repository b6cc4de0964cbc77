"""Would other patients have given another tree?

Run: python3 examples/17_instability.py
Try: let 5 trees vote, then 45. How quickly does the disagreement fall?
"""

from random import Random
from statistics import fmean, mode
from typing import Any

from course import asked, check, confirm, run, say, table

from minitree import DecisionTreeClassifier, cross_val_score, load_dataset, train_test_split

from baselines import standardised

X, y = load_dataset("breast_cancer")


def split(seed: int) -> tuple[Any, Any, Any, Any]:
    return train_test_split(X, y, 0.2, random_state=seed, stratify=y)


def vote(rows: list[Any], labels: list[int], new: list[Any], n_trees: int, seed: int) -> list[int]:
    """Grow each tree on a bootstrap sample (rows drawn with replacement), and take the majority."""
    random, ballots = Random(seed), []
    for _ in range(n_trees):
        drawn = random.choices(range(len(rows)), k=len(rows))
        model = DecisionTreeClassifier().fit([rows[i] for i in drawn], [labels[i] for i in drawn])
        ballots.append(model.predict(new))
    return [mode(votes) for votes in zip(*ballots)]


def main() -> None:
    X_train, X_test, y_train, y_test = split(42)

    def fit(depth: int | None) -> DecisionTreeClassifier:
        return DecisionTreeClassifier(max_depth=depth).fit(X_train, y_train)

    say("569 tumours have 30 measurements each. Is a tumour benign? First, the usual overfitting.")
    check("Test rows", len(y_test), "114")
    check("Test accuracy at depth 2", fit(2).score(X_test, y_test), "89.5%")
    full = fit(None)
    scores = [full.score(X_test, y_test), full.score(X_train, y_train)]
    check("With no limit: test and training accuracy", scores, "91.2% 100%")
    cv = {d: fmean(cross_val_score(fit(d), X_train, y_train)) for d in (3, 4, None)}
    table(["depth", 3, 4, "no limit"], ["5-fold accuracy", *(f"{a:.1%}" for a in cv.values())])
    confirm("The folds rank the unlimited tree below both", cv[None] < min(cv[3], cv[4]))

    say("One thing does not change a tree: rescaling a column, since that keeps its rows in order.")
    train, test = (standardised(X_train, rows, list(X[0])) for rows in (X_train, X_test))
    scaled = DecisionTreeClassifier(max_depth=3).fit(train, y_train)
    scores = [fit(3).score(X_test, y_test), scaled.score(test, y_test)]
    check("Depth 3, as given and standardised", scores, "93.86% 93.86%")

    say("But holding out a different fifth of the patients changes even the first question.")
    published = {
        0: ("worst concave points", "0.142"),
        1: ("worst radius", "16.795"),
        4: ("worst perimeter", "111.5"),
    }
    for seed, (feature, threshold) in published.items():
        rows, _, labels, _ = split(seed)
        question = asked(DecisionTreeClassifier(max_depth=1).fit(rows, labels).tree_.root)
        confirm(f"Seed {seed} asks about {feature}", question.feature == feature)
        check("Its threshold", question.threshold, threshold)

    say("""The cure is to grow many trees on resampled rows and let them vote, as a random forest
        does. We make four models of each size, and count the test rows on which they disagree.""")
    results = []
    for n_trees in 1, 15:
        runs = [vote(X_train, y_train, X_test, n_trees, seed) for seed in range(4)]
        results.append([n_trees, sum(len(set(answers)) > 1 for answers in zip(*runs))])
    table(["trees voting", "rows in dispute"], *results)
    confirm("Voting steadies the predictions", results[1][1] < results[0][1])


if __name__ == "__main__":
    run(main, __doc__)
