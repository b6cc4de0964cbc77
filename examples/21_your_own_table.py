"""Your own table: what does a whole study look like?

Try: cut LUCK, the noise in who is placed, from 0.8 to 0.1. Does overfitting still cost?
Answer: no. With so little noise to learn, the tree with no limit scores 95.0% on the validation
rows, as well as the best depth does.
"""

import sys
from random import Random
from statistics import fmean
from typing import Any

from course import draw, percent, run, say, show, table

import minitree as mt

LUCK = 0.8

Rows = list[dict[str, Any]]


def invented_students() -> tuple[Rows, list[Any]]:
    """Return 1,000 students. Placement and salary follow merit, plus luck."""
    random, X, y = Random(0), [], []
    for _ in range(1000):
        grade, aptitude = round(random.gauss(7, 1), 1), round(random.gauss(60, 15))
        internship = random.choice(["yes", "no"])
        merit = (grade - 7) + (aptitude - 60) / 30 + 0.8 * (internship == "yes")
        salary = round(40 + 6 * merit + random.gauss(0, 3), 1)
        X.append({"grade": grade, "aptitude": aptitude, "internship": internship, "salary": salary})
        y.append("placed" if merit + random.gauss(0, LUCK) > 0.3 else "not placed")
    return X, y


def classify(X: Rows, y: list[Any]) -> None:
    X_rest, X_test, y_rest, y_test = mt.train_test_split(X, y, test_size=0.2, random_state=0)
    X_fit, X_valid, y_fit, y_valid = mt.train_test_split(
        X_rest, y_rest, test_size=0.25, random_state=0
    )
    say(f"""We fit on {len(y_fit)} rows, make every choice on {len(y_valid)} validation rows, and
        keep {len(y_test)} for a final test. First, the depth.""")
    full = mt.DecisionTreeClassifier().fit(X_fit, y_fit).tree_
    depths = list(range(1, 13))
    trees = [full.truncated(depth) for depth in depths]
    train = [tree.score(X_fit, y_fit) for tree in trees]
    valid = [tree.score(X_valid, y_valid) for tree in trees]
    best = valid.index(max(valid))
    rows = [
        [depth, trees[i].n_leaves, percent(train[i]), percent(valid[i]), "best" * (i == best)]
        for i, depth in enumerate(depths)
    ]
    table(["depth", "leaves", "training", "validation", ""], *rows)
    curves = {"training": train, "validation": valid}
    picture = mt.plot_lines(depths, curves, title="Accuracy", x_label="depth", size=(330, 220))
    draw("study_depths", "Choose the depth by the validation line.", picture)

    say("Then the other ways to keep a tree small, and entropy in place of Gini.")
    path = [mt.prune(full, step.alpha) for step in mt.pruning_path(full)[-50:]]
    by_entropy = mt.DecisionTreeClassifier(criterion="entropy", max_depth=depths[best]).fit(
        X_fit, y_fit
    )
    roomy = mt.DecisionTreeClassifier(min_samples_leaf=50).fit(X_fit, y_fit)
    rivals = {
        "no limit": full,
        f"depth {depths[best]}, Gini": trees[best],
        f"depth {depths[best]}, entropy": by_entropy.tree_,
        "min_samples_leaf=50": roomy.tree_,
        "pruned by validation": max(reversed(path), key=lambda t: t.score(X_valid, y_valid)),
    }
    score = {name: tree.score(X_valid, y_valid) for name, tree in rivals.items()}
    rows = [[name, tree.n_leaves, percent(score[name])] for name, tree in rivals.items()]
    table(["tree", "leaves", "validation"], *rows)
    winner = max(rivals, key=lambda name: (score[name], -rivals[name].n_leaves))
    say(f"""We take the best on the validation rows, and of equals the smallest. That is '{winner}',
        which scores {rivals[winner].score(X_test, y_test):.1%} on the test rows. To explain the
        data to someone, three levels are plenty.""")
    show(full.truncated(3))
    draw("study_tree", "The same tree, drawn.", mt.plot_tree(full.truncated(3), title="Depth 3"))


def regress(X: Rows, values: list[Any], name: str) -> None:
    known = [(row, value) for row, value in zip(X, values) if value is not None]
    rows, targets = zip(*known)
    X_train, X_test, y_train, y_test = mt.train_test_split(
        rows, targets, test_size=0.2, random_state=0
    )
    full = mt.DecisionTreeRegressor().fit(X_train, y_train).tree_
    say(f"""A tree can predict {name} too, as in lesson 8. Depth 0 is the baseline, which always
        guesses the mean, {fmean(y_train):.4g}.""")
    depths = sorted({0, 1, 3, 5, full.depth})
    misses = [mt.root_mean_squared_error(y_test, full.truncated(d).predict(X_test)) for d in depths]
    table(["depth", "test RMSE"], *zip(depths, misses))


def main(path: str | None = None, target: str | None = None, number: str | None = None) -> None:
    if path:
        X, y = mt.read_csv(path, target=target)
    else:
        say("""Will a student find a placement? We invent 1,000 students, by a recipe in this
            lesson's source. To run the same study on a file of yours, name it, with the class to
            predict and if you like a number to predict:
            `python3 examples/21_your_own_table.py table.csv Placed Salary`.""")
        (X, y), number = invented_students(), "salary"
    if number is not None and number not in X[0]:
        raise ValueError(f"There is no column {number!r} to predict. Choose from {list(X[0])}.")
    # The number is an outcome, like the class. As a feature it would give the answer away.
    values = [row.pop(number) for row in X] if number else []
    classify(X, y)
    if number:
        regress(X, values, number)


if __name__ == "__main__":
    try:
        run(lambda: main(*sys.argv[1:4]), __doc__)
    except (OSError, ValueError) as error:
        if len(sys.argv) == 1:
            raise
        sys.exit(f"Cannot study {sys.argv[1]}: {error}")
