"""Testing a tree: can two questions name a flower?

Try: set DEPTH to 1. What is the best accuracy that one question could have, and does it get it?
Answer: two leaves can name only two of the three species, so 66.7% is the most. It gets that.
"""

from typing import Any

from course import draw, percent, run, say, source, table

import minitree as mt

DEPTH = 2
PETALS = ["petal_length", "petal_width"]


def main() -> dict[str, Any]:
    X, y = mt.load_dataset("iris")
    say("""Fisher's irises have four measurements each, and are of three species. A fair test needs
        flowers that the tree has never seen, so we **hold out** a fifth as **test rows**. The split
        is **stratified**: each species gets the same share of both parts. The rows are drawn at
        random, and a **seed**, `random_state`, makes the draw the same every time.""")
    X_train, X_test, y_train, y_test = mt.train_test_split(
        X, y, test_size=0.2, random_state=42, stratify=y
    )
    parts = {"all": y, "training": y_train, "test": y_test}
    counts = {name: [len(labels), *mt.class_counts(labels)] for name, labels in parts.items()}
    table(["", "rows", *sorted(set(y))], *([name, *counts[name]] for name in counts))

    model = mt.DecisionTreeClassifier(max_depth=DEPTH).fit(X_train, y_train)
    caption = "Each node shows its training rows, their class counts and their impurity."
    draw("iris_tree", caption, mt.plot_tree(model, title="Three species"))
    accuracy = model.score(X_test, y_test)
    say(f"""**Accuracy** is the share of predictions that are right. This tree's is
        {percent(model.score(X_train, y_train))} on the training rows, and {percent(accuracy)} on
        the test rows. Only the second says how it will do on new flowers.""")
    source(mt.accuracy_score)

    say("""Each question is a straight cut across one axis, so each leaf is a box: a **decision
        region**. A plane has room for two features, so here is a tree that may ask only about the
        petals, fitted on all 150 flowers, with its own regions.""")
    petals = mt.DecisionTreeClassifier(max_depth=DEPTH).fit(X, y, feature_names=PETALS)
    pictures = (
        mt.plot_tree(petals, title="Petals only"),
        mt.plot_regions(petals, X, y, size=(320, 290)),
    )
    draw("iris_regions", "One tree, drawn two ways. Each leaf is a region.", *pictures)
    return {
        "counts": counts,
        "root": model.tree_.root,
        "accuracy": accuracy,
        "petals": petals.tree_,
    }


if __name__ == "__main__":
    run(main, __doc__)
