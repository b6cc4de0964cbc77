"""The census: what does a tree make of 48,842 people?

Try: set MIN_LEAF to 1000. How much smaller is that tree, and how much worse?
Answer: it has 29 leaves in place of 247, and scores 82.67%. The pruned tree does better with fewer,
since it may keep a small leaf that matters.
"""

from statistics import fmean
from typing import Any

from course import draw, percent, progress, run, say, show, table

import minitree as mt

from baselines import logistic_regression, standardised

MIN_LEAF = 100


def fit(X: list[Any], y: list[str], min_samples_leaf: int = 1) -> mt.Tree:
    progress(f"Growing a tree on {len(y):,} rows...")
    model = mt.DecisionTreeClassifier(min_samples_leaf=min_samples_leaf).fit(X, y)
    progress()
    return model.tree_


def read_the_top(top: mt.Tree, person: dict[str, Any]) -> None:
    say("Two levels already tell a story.")
    picture = mt.plot_tree(top, highlight=person, title="Who earns above 50K?")
    draw("census_tree", "The path of a single 30-year-old with a master's degree.", picture)
    show(mt.explain_prediction(top, person))
    say("""Beware of rounded thresholds. Printed with no decimals, 11.5 years of education becomes
        12, and the rule has been misread as '12 or less: no bachelor's degree'. But people with a
        12, an associate degree, go to the other leaf. minitree never rounds past a training
        value.""")


def cross_validated(X: list[Any], y: list[str]) -> dict[str, float]:
    say("Five folds of the training rows would have warned us, without touching the test rows.")
    scores = []
    for train, held_out in mt.StratifiedKFold(n_splits=5).split(X, y):
        full = fit([X[i] for i in train], [y[i] for i in train])
        rows, labels = [X[i] for i in held_out], [y[i] for i in held_out]
        scores.append([t.score(rows, labels) for t in (full.truncated(2), full.truncated(3), full)])
    means = dict(zip(["2", "3", "no limit"], map(fmean, zip(*scores))))
    table(["depth", "mean accuracy"], *([depth, percent(mean)] for depth, mean in means.items()))
    return means


def main() -> dict[str, Any]:
    progress("Reading and encoding the census...")
    X, y = mt.load_dataset("adult")
    raw_train, raw_test, y_train, y_test = mt.train_test_split(
        X, y, test_size=0.2, random_state=42, stratify=y
    )
    imputer, encoder = mt.SimpleImputer(), mt.OneHotEncoder()
    X_train = encoder.fit_transform(imputer.fit_transform(raw_train))
    X_test = encoder.transform(imputer.transform(raw_test))
    rich = y.count(">50K") / len(y)
    say(f"""Who earned above 50K in the 1994 US census? Only {percent(rich)} did, so always saying
        no scores {percent(1 - rich)}. That is the **baseline** to beat. minitree could take the
        text and the missing values as they are, but many libraries cannot. So we **impute** each
        missing value with the commonest one in training, and **one-hot encode** the text: a 0/1
        column for each category, {len(X_train[0])} columns in all.""")

    full = fit(X_train, y_train)
    person = dict.fromkeys(X[0]) | {"age": 30, "marital-status": "Never-married"}
    person |= {"education": "Masters", "education-num": 14, "capital-gain": 0}
    [encoded] = encoder.transform(imputer.transform([person]))
    top = full.truncated(2)
    read_the_top(top, encoded)

    say("With depth, test accuracy peaks and falls back, while training accuracy climbs on.")
    trees = {f"max_depth={depth}": full.truncated(depth) for depth in (1, 2, 3, 5, 8, 12)}
    trees["no limit"] = full
    trees[f"min_samples_leaf={MIN_LEAF}"] = fit(X_train, y_train, min_samples_leaf=MIN_LEAF)
    trees["ccp_alpha=0.001"] = mt.prune(full, alpha=0.001)
    leaves = [tree.n_leaves for tree in trees.values()]
    train = [tree.score(X_train, y_train) for tree in trees.values()]
    test = [tree.score(X_test, y_test) for tree in trees.values()]
    rows = [[k, n, f"{a:.2%}", f"{b:.2%}"] for k, n, a, b in zip(trees, leaves, train, test)]
    table(["limit", "leaves", "training", "test"], *rows)
    say(f"""The full tree is {full.depth} deep. Down there, nodes have few rows and many questions
        tie, so its size depends on how a program breaks ties. It is not quite perfect in training,
        since a few people are alike in every feature and differ in income.""")
    folds = cross_validated(X_train, y_train)

    progress("Fitting logistic regression...")
    scaled = [standardised(X_train, part, encoder.numeric_) for part in (X_train, X_test)]
    chances = logistic_regression(scaled[0], [int(label == ">50K") for label in y_train], scaled[1])
    progress()
    logistic = mt.accuracy_score(y_test, [">50K" if p > 0.5 else "<=50K" for p in chances])
    say(f"Logistic regression scores {percent(logistic)}. The pruned tree has {leaves[-1]} leaves.")
    results = {"rows": [len(y), rich, 1 - rich], "top": top.root, "person": top.predict([encoded])}
    results |= {"leaves": leaves, "training": train, "test": test}
    return results | {"depth": full.depth, "folds": folds, "logistic": logistic}


if __name__ == "__main__":
    run(main, __doc__)
