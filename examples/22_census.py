"""What does a tree make of 48,842 people?

Run: python3 examples/22_census.py (it takes a while, so `python3 examples` needs --all for it)
Try: fit on the raw rows, without filling or encoding. How many leaves does the same accuracy take?
"""

from statistics import fmean
from typing import Any

from course import asked, check, confirm, differs, draw, progress, run, say, show

import minitree as mt

from baselines import logistic_regression, standardised


def fit(X: list[Any], y: list[str], min_samples_leaf: int = 1) -> mt.Tree:
    progress(f"Growing a tree on {len(y):,} rows...")
    model = mt.DecisionTreeClassifier(min_samples_leaf=min_samples_leaf).fit(X, y)
    progress()
    return model.tree_


def read_the_top(top: mt.Tree, person: dict[str, Any]) -> None:
    say("Two levels already tell a story.")
    show(top)
    single, married = top.root.children
    confirm(
        "It first asks: married?", asked(top.root).feature == "marital-status=Married-civ-spouse"
    )
    confirm("If not, it asks about capital gain", asked(single).feature == "capital-gain")
    check("That threshold", asked(single).threshold, "7,056")
    counts = [
        count for node in (single, married) for leaf in node.children for count in leaf.counts
    ]
    check("The four leaves", counts, "19,866 1,003 15 347 8,058 3,880 1,785 4,119")
    differs("The threshold on education-num", asked(married).threshold, "12", "erratum", "11.5")
    say("""The published tree was printed with no decimals, and read as '12 or less: no bachelor's
        degree'. But the threshold is 11.5, so associate degrees (12) go to the >50K leaf.""")
    say("A single 30-year-old with a master's degree and no capital gain is asked two things.")
    show(mt.explain_prediction(top, person))
    confirm("The tree says <=50K", top.predict([person]) == ["<=50K"])
    draw(mt.plot_tree(top, highlight=person), "census_tree")


def cross_validate(X: list[Any], y: list[str]) -> None:
    say("Five folds of the training rows would have warned us, without touching the test rows.")
    scores = []
    for train, held_out in mt.StratifiedKFold(5).split(X, y):
        full = fit([X[i] for i in train], [y[i] for i in train])
        rows, labels = [X[i] for i in held_out], [y[i] for i in held_out]
        scores.append([t.score(rows, labels) for t in (full.truncated(2), full.truncated(3), full)])
    two, three, unlimited = map(fmean, zip(*scores))
    check("Depths 2 and 3", [two, three], "82.9% 84.3%")
    differs("No limit", unlimited, "81.1%", "tie", right="81.4%")
    say("Ties are the presumed cause of that last gap: scikit-learn 1.9.1 gives 81.3%.")


def main() -> None:
    progress("Reading and encoding the census...")
    X, y = mt.load_dataset("adult")
    raw_train, raw_test, y_train, y_test = mt.train_test_split(X, y, 0.2, 42, stratify=y)
    imputer, encoder = mt.SimpleImputer(), mt.OneHotEncoder()
    X_train = encoder.fit_transform(imputer.fit_transform(raw_train))
    X_test = encoder.transform(imputer.transform(raw_test))
    say(f"""Who earned above 50K in the 1994 US census? minitree could take the text and gaps as
        they are. To follow the published lesson we fill gaps with the training mode, and give each
        category a 0/1 column: {len(X_train[0])} columns in all.""")
    rich = y.count(">50K") / len(y)
    check(
        "Rows; share above 50K; always guessing no", [len(y), rich, 1 - rich], "48,842 23.9% 76.1%"
    )

    full = fit(X_train, y_train)
    person = dict.fromkeys(X[0]) | {"age": 30, "marital-status": "Never-married"}
    person |= {"education": "Masters", "education-num": 14, "capital-gain": 0}
    read_the_top(full.truncated(2), encoder.transform(imputer.transform([person]))[0])

    say("Now depths 1, 2, 3, 5, 8, 12 and no limit. Test accuracy peaks while training climbs on.")
    trees = [full.truncated(depth) for depth in (1, 2, 3, 5, 8, 12)] + [full]
    leaves = [tree.n_leaves for tree in trees]
    train = [tree.score(X_train, y_train) for tree in trees]
    test = [tree.score(X_test, y_test) for tree in trees]
    check("Training accuracy", train, "76.1% 82.9% 84.3% 85.1% 86.2% 87.8% 99.99%")
    check("Test accuracy, to depth 12", test[:6], "76.1% 83.1% 84.6% 85.3% 85.8% 85.6%")
    check("Leaves, to depth 5", leaves[:4], "2 4 8 30")
    differs("Leaves, deeper", leaves[4:], "130 568 5,661", "tie", right="131 569 5,682")
    differs("No limit: depth, test accuracy", [full.depth, test[6]], "66 81.5%", "tie", "80 81.6%")
    say("""Deep down, nodes have few rows and many questions tie. Twelve other seeds in scikit-learn
        give from 5,638 to 5,704 leaves, and depths from 65 to 80.""")

    say("A far smaller tree does better. Leaves and test accuracy:")
    roomy, pruned = fit(X_train, y_train, min_samples_leaf=100), mt.prune(full, 0.001)
    check("min_samples_leaf=100", [roomy.n_leaves, roomy.score(X_test, y_test)], "247 85.7%")
    check("ccp_alpha=0.001", [pruned.n_leaves, pruned.score(X_test, y_test)], "18 85.4%")
    cross_validate(X_train, y_train)

    say("Those 18 leaves do as well as logistic regression with its 106 weights.")
    progress("Fitting logistic regression...")
    scaled = [standardised(X_train, rows, encoder.numeric_) for rows in (X_train, X_test)]
    chances = logistic_regression(scaled[0], [int(label == ">50K") for label in y_train], scaled[1])
    progress()
    predicted = [">50K" if chance > 0.5 else "<=50K" for chance in chances]
    check("Test accuracy of logistic regression", mt.accuracy_score(y_test, predicted), "85.2%")


if __name__ == "__main__":
    run(main, __doc__)
