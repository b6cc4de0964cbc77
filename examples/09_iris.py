"""Testing a tree: can two questions name a flower?

Try: set the variable `DEPTH` to 1. What is the best test accuracy that one question could have, and
does the tree reach it?
"""

from typing import Any

from course import draw, formula, heading, percent, remember, run, say, source, table

import minitree as mt

DEPTH = 2
PETALS = ["petal_length", "petal_width"]


def main() -> dict[str, Any]:
    X, y = mt.load_dataset("iris")
    say("""We grow a tree in order to predict new rows. Its results on the training rows cannot tell
        us how well it will do that, just as you cannot test a student with questions whose answers
        she has seen. So before fitting, we **hold out** some rows and hide them from the tree.
        These are the **test rows**.""")
    say("""Our table is a famous one, which the statistician Ronald Fisher used in 1936. Each row is
        an iris flower of one of three species. The four features are the length and width, in
        centimetres, of a petal and of a sepal, which is one of the outer parts of the flower.""")
    say("""We hold out a fifth of the rows, chosen at random. The choice is **stratified**, which
        means that each species gets the same share of both parts. A **seed** is a number that fixes
        the random choice, so that it is the same on every run. In code it is `random_state`.""")
    X_train, X_test, y_train, y_test = mt.train_test_split(
        X, y, test_size=0.2, random_state=42, stratify=y
    )
    parts = {"all": y, "training": y_train, "test": y_test}
    counts = {name: [len(labels), *mt.class_counts(labels)] for name, labels in parts.items()}
    table(["part", "rows", *sorted(set(y))], *([name, *counts[name]] for name in counts))

    model = mt.DecisionTreeClassifier(max_depth=DEPTH).fit(X_train, y_train)
    caption = "Each node shows its training rows, their class counts, and their Gini."
    draw("iris_tree", caption, mt.plot_tree(model, title="Three species"))
    say(
        "The simplest measure of a classifier is its **accuracy**, which is 1 minus its error rate."
    )
    formula("'accuracy' = 'right predictions' / 'all predictions'")
    accuracy = model.score(X_test, y_test)
    say(f"""This tree has an accuracy of {percent(model.score(X_train, y_train))} on the training
        rows, and {percent(accuracy)} on the test rows. Only the second number is an estimate for
        new flowers. It is a rough one: with {len(y_test)} test rows, one flower moves it by
        {100 / len(y_test):.1f} percentage points.""")
    source(mt.accuracy_score)

    heading("A tree cuts the plane into boxes")
    say("""With only two features, we can draw each row as a point. A threshold on one feature is
        then a straight cut, either vertical or horizontal. So each leaf is a box, which is called
        a **decision region**. This tree may ask only about the petals, and is fitted on all the
        flowers.""")
    petals = mt.DecisionTreeClassifier(max_depth=DEPTH).fit(X, y, feature_names=PETALS)
    pictures = (
        mt.plot_tree(petals, title="Petals only"),
        mt.plot_regions(petals, X, y, size=(320, 290)),
    )
    caption = f"""One tree, drawn in two ways. Its {petals.get_n_leaves()} leaves are the regions,
        each in the colour of the species that it predicts."""
    draw("iris_regions", caption, *pictures)
    remember(
        "Judge a tree on test rows, which took no part in fitting it.",
        "With few test rows, a difference of a few points in accuracy may be luck.",
        "Each leaf is a box, whose sides are parallel to the axes.",
    )
    return {
        "counts": counts,
        "root": model.tree_.root,
        "accuracy": accuracy,
        "petals": petals.tree_,
    }


if __name__ == "__main__":
    run(main, __doc__)
