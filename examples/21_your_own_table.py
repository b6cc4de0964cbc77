"""Your own table: what does a whole study look like?

Try: lower the variable `LUCK`, the noise in who is placed, from 0.8 to 0.1. Does the full tree
still do worse than a small one on the validation rows?
"""

import sys
from random import Random
from statistics import fmean
from typing import Any

from course import draw, heading, percent, remember, run, say, show, table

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
        placed = merit + random.gauss(0, LUCK) > 0.3
        row = {"grade": grade, "aptitude": aptitude, "internship": internship}
        X.append(row | {"salary": salary if placed else None})  # With no job, there is no salary.
        y.append("placed" if placed else "not placed")
    return X, y


def classify(X: Rows, y: list[Any]) -> None:
    X_rest, X_test, y_rest, y_test = mt.train_test_split(X, y, test_size=0.2, random_state=0)
    X_fit, X_valid, y_fit, y_valid = mt.train_test_split(
        X_rest, y_rest, test_size=0.25, random_state=0
    )
    heading("Step 1: divide the rows, and choose a depth")
    say(f"""We fit on {len(y_fit)} rows, make every choice on {len(y_valid)} validation rows, and
        keep {len(y_test)} for a final test. The table gives the accuracy at each depth. Where the
        training accuracy goes on rising and the validation accuracy does not, the tree is
        overfitting.""")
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

    heading("Step 2: try the other settings")
    say("""Depth is not the only way to keep a tree small. We also try a minimum size for the
        leaves, the best tree on the pruning path, and entropy in place of Gini.""")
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
    table(["tree", "leaves", "validation accuracy"], *rows)
    winner = max(rivals, key=lambda name: (score[name], -rivals[name].n_leaves))
    heading("Step 3: test once, and read the tree")
    chosen = rivals[winner]
    say(f"""We take the tree with the best validation accuracy and, on a tie, the smallest. That is
        "{winner}", with {chosen.n_leaves} leaves. Its accuracy on the test rows is
        {percent(chosen.score(X_test, y_test))}. Here it is down to depth 3, first as text and
        then as a picture.""")
    show(mt.export_text(chosen, max_depth=3))
    top = mt.plot_tree(chosen, max_depth=3, title="The chosen tree")
    draw("study_tree", "The chosen tree. Any dashed box has more nodes below it.", top)


def regress(X: Rows, values: list[Any], name: str) -> None:
    known = [(row, value) for row, value in zip(X, values) if value is not None]
    rows, targets = zip(*known)
    X_rest, X_test, y_rest, y_test = mt.train_test_split(rows, targets, 0.2, random_state=0)
    X_train, X_valid, y_train, y_valid = mt.train_test_split(X_rest, y_rest, 0.25, random_state=0)
    full = mt.DecisionTreeRegressor().fit(X_train, y_train).tree_
    heading("Step 4: predict a number")
    say(f"""A regression tree can predict {name}, as in lesson 8. We use only the {len(known)} rows
        that have one. A student with no job has no salary, and calling it 0 would mix two different
        questions. A **baseline** is a simple result that any useful model must beat. Here it is the
        tree of depth 0, which always predicts the mean, {fmean(y_train):.4g}.""")
    depths = sorted({0, 1, 3, 5, full.depth})
    trees = {depth: full.truncated(depth) for depth in depths}
    errors = {d: mt.root_mean_squared_error(y_valid, trees[d].predict(X_valid)) for d in depths}
    table(["depth", "validation RMSE"], *errors.items())
    best = min(depths, key=lambda depth: errors[depth])
    on_test = mt.root_mean_squared_error(y_test, trees[best].predict(X_test))
    say(f"The validation rows pick depth {best}, whose test RMSE is {on_test:.3f}.")


def main(path: str | None = None, target: str | None = None, number: str | None = None) -> None:
    if path:
        X, y = mt.read_csv(path, target=target)
    else:
        say("""This lesson puts the steps of a study in order, so that you can copy them. Will a
            student be placed in a job after college? We make up 1,000 students, each with a grade,
            an aptitude test result, and whether they did an internship. Better students are placed
            more often, but luck plays a part.""")
        say("""You can run the same study on a CSV file of your own, which is a table saved as text
            by a spreadsheet. Name the file, then the column of classes and, if you like, a column
            of numbers to predict:
            `python3 examples/21_your_own_table.py table.csv Placed Salary`.""")
        (X, y), number = invented_students(), "salary"
    if number is not None and number not in X[0]:
        raise ValueError(f"There is no column {number!r} to predict. Choose from {list(X[0])}.")
    # The number is an outcome, like the class. As a feature it would give the answer away.
    values = [row.pop(number) for row in X] if number else []
    classify(X, y)
    if number:
        regress(X, values, number)
    remember(
        "Set the test rows aside first, and make every choice on validation rows.",
        "Compare with a baseline, test once, and read the tree to see whether it makes sense.",
    )


if __name__ == "__main__":
    try:
        run(lambda: main(*sys.argv[1:4]), __doc__)
    except (OSError, ValueError) as error:
        if len(sys.argv) == 1:
            raise
        sys.exit(f"Cannot study {sys.argv[1]}: {error}")
