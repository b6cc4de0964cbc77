"""Can two questions name a flower?

Run: python3 examples/07_iris.py
Try: fit on the two sepal columns instead. How deep must the tree be to do as well?
"""

from course import asked, check, confirm, draw, run, say, show

import minitree as mt


def main() -> None:
    X, y = mt.load_dataset("iris")
    say("""Fisher's irises have four measurements each, and are of three species. We hold out a
        fifth of each species, since a fair test needs flowers that the tree has never seen.""")
    X_train, X_test, y_train, y_test = mt.train_test_split(X, y, 0.2, random_state=42, stratify=y)
    check("Rows", len(X), "150")
    check("Rows per species", mt.class_counts(y), "50 50 50")
    check("Test and training rows", [len(X_test), len(X_train)], "30 120")

    model = mt.DecisionTreeClassifier(max_depth=2).fit(X_train, y_train)
    root = model.tree_.root
    setosa, others = root.children
    show(model.tree_)
    order = [asked(root).feature, asked(others).feature]
    confirm("It asks petal length, then petal width", order == ["petal_length", "petal_width"])
    check("Root threshold", asked(root).threshold, "2.45")
    check("Gini of the setosa leaf", setosa.impurity, "0.0")
    check("Test accuracy", model.score(X_test, y_test), "93.3%")
    draw(mt.plot_tree(model), "iris_tree")
    draw(mt.plot_importances(model), "iris_importances")

    say("""Accuracy hides which flowers go wrong. Precision is the share of a species' predictions
        that are right, recall is the share of its flowers that are found, and F1 joins the two.""")
    predicted = model.predict(X_test)
    show(mt.classification_report(y_test, predicted))
    summary = mt.scores_from_matrix(mt.confusion_matrix(y_test, predicted), rows="actual")
    check("setosa, with its support", summary.per_class[0], "1.00 1.00 1.00 10")
    check("versicolor", summary.per_class[1], "0.90 0.90 0.90 10")
    check("virginica", summary.per_class[2], "0.90 0.90 0.90 10")
    check("Accuracy", mt.accuracy_score(y_test, predicted), "0.93")
    check("Macro average", summary.macro[:3], "0.93 0.93 0.93")
    check("Weighted average", summary.weighted[:3], "0.93 0.93 0.93")
    averages = [
        summary.macro.f1,
        summary.weighted.f1,
        summary.micro.f1,
        model.score(X_test, y_test),
    ]
    check("Macro, weighted, micro F1; accuracy", averages, "0.9333 0.9333 0.9333 0.9333")
    draw(mt.plot_confusion_matrix(y_test, predicted), "iris_confusion")

    say("Each question is a straight cut along one axis, so a tree's regions are boxes.")
    petals = mt.DecisionTreeClassifier(max_depth=2).fit(X, y, ["petal_length", "petal_width"])
    check("Regions, on all 150 flowers", petals.get_n_leaves(), "3")
    draw(mt.plot_regions(petals, X, y), "iris_regions")


if __name__ == "__main__":
    run(main, __doc__)
