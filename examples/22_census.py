"""The census: what does a tree make of 48,842 people?

Try: set the variable `MIN_LEAF` to 1000. How much smaller is that tree, and how much worse?
"""

from statistics import fmean
from typing import Any

from course import draw, heading, percent, progress, remember, run, say, show, table

import minitree as mt

from baselines import logistic_regression, standardised

MIN_LEAF = 100


def fit(X: list[Any], y: list[str], min_samples_leaf: int = 1) -> mt.Tree:
    progress(f"Growing a tree on {len(y):,} rows...")
    model = mt.DecisionTreeClassifier(min_samples_leaf=min_samples_leaf).fit(X, y)
    progress()
    return model.tree_


def read_the_top(top: mt.Tree, person: dict[str, Any]) -> None:
    heading("Two levels, read aloud")
    # The root asks whether a 0/1 column for marriage is at most 0.5. We draw it in plain words.
    single, married = top.root.children
    root = mt.Node(mt.OneOf("married", yes={"yes"}, no={"no"}), [married, single])
    plain, row = mt.Tree(root, classes=top.classes), person | {"married": "no"}
    picture = mt.plot_tree(plain, highlight=row, title="Who earns above 50K?")
    caption = "The thick line is a single 30-year-old with a master's degree and no capital gain."
    draw("census_tree", caption, picture)
    say("""Is the person married? If so, the tree asks about education, and predicts a high income
        for those with more of it. If not, it asks about capital gain, which is profit from selling
        investments. It predicts a high income only if that gain is large.""")
    show(mt.explain_prediction(plain, row))
    say("""Marriage does not raise anyone's pay. Married people tend to be older, for one thing. So
        the first question is a correlation, as in lesson 19. If this tree decided who gets a loan,
        it would treat single people worse for a reason that is not about their work. A readable
        model lets us see that possible bias.""")
    say("""`education-num` is a rank, and not a number of years: 9 is finishing high school, 12 is a
        two-year academic degree, and 13 is a bachelor's degree. Beware of rounded thresholds. A
        program that prints no decimals shows this tree's 11.5 as 12. A reader would then think that
        people with a 12 take the yes branch, and that a high income needs a bachelor's degree. In
        fact they take the no branch, and are predicted a high income.""")


def cross_validated(X: list[Any], y: list[str]) -> dict[str, float]:
    say("Cross-validation would have warned us about the full tree, without using the test rows.")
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
    say(f"""Real tables are large and untidy. This one describes {len(y):,} people from the 1994
        census of the United States. Who earned above 50K, which means 50,000 dollars a year? Only
        {percent(rich)} did, so always saying no has an accuracy of {percent(1 - rich)}. That is the
        baseline to beat.""")
    say(f"""minitree could take the categories and the missing values as they are, but many
        libraries cannot, so we prepare the table as their users must. To **impute** a missing value
        is to fill it in, here with the commonest value among the training rows. To **one-hot
        encode** a categorical feature is to replace it with one column for each category, which is
        1 for the rows in that category and 0 for the rest. That makes {len(X_train[0])}
        columns.""")

    full = fit(X_train, y_train)
    person = dict.fromkeys(X[0]) | {"age": 30, "marital-status": "Never-married"}
    person |= {"education": "Masters", "education-num": 14, "capital-gain": 0}
    [encoded] = encoder.transform(imputer.transform([person]))
    top = full.truncated(2)
    read_the_top(top, encoded)

    heading("Overfitting on a large table")
    say(f"""As the depth rises, training accuracy climbs to nearly 100%, but test accuracy peaks and
        then falls. With {len(y_test):,} test rows, this fall is far too large to be luck.""")
    trees = {f"max_depth={depth}": full.truncated(depth) for depth in (1, 2, 3, 5, 8, 12)}
    trees["no limit"] = full
    trees[f"min_samples_leaf={MIN_LEAF}"] = fit(X_train, y_train, min_samples_leaf=MIN_LEAF)
    trees["ccp_alpha=0.001"] = mt.prune(full, alpha=0.001)
    leaves = [tree.n_leaves for tree in trees.values()]
    train = [tree.score(X_train, y_train) for tree in trees.values()]
    test = [tree.score(X_test, y_test) for tree in trees.values()]
    rows = [[k, n, f"{a:.2%}", f"{b:.2%}"] for k, n, a, b in zip(trees, leaves, train, test)]
    table(["limit", "leaves", "training accuracy", "test accuracy"], *rows)
    say(f"""The full tree has depth {full.depth}. Deep nodes have few rows, and many questions
        tie, so its size depends on how a program breaks ties. It is not quite perfect in training,
        since a few people are alike in every feature and differ in income.""")
    folds = cross_validated(X_train, y_train)

    progress("Fitting logistic regression...")
    scaled = [standardised(X_train, part, encoder.numeric_) for part in (X_train, X_test)]
    chances = logistic_regression(scaled[0], [int(label == ">50K") for label in y_train], scaled[1])
    progress()
    logistic = mt.accuracy_score(y_test, [">50K" if p > 0.5 else "<=50K" for p in chances])
    say(f"""Logistic regression, the rival of lesson 20, has a test accuracy of {percent(logistic)}.
        The tree that was pruned at alpha 0.001 does about as well, with {leaves[-1]} leaves.""")
    remember(
        "On a large table, a full tree overfits badly, and a few dozen leaves can do better.",
        "Read the top of a tree aloud. It shows what the predictions depend on, fairly or not.",
    )
    results = {"rows": [len(y), rich, 1 - rich], "top": top.root, "person": top.predict([encoded])}
    results |= {"leaves": leaves, "training": train, "test": test}
    return results | {"depth": full.depth, "folds": folds, "logistic": logistic}


if __name__ == "__main__":
    run(main, __doc__)
