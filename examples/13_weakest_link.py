"""Which branch should be pruned first?

Run: python3 examples/13_weakest_link.py
Try: pass cost="error" to pruning_path and prune. Is the same tree among the steps?
"""

from course import check, draw, run, say, show

import minitree as mt


def main() -> None:
    X, y = mt.load_dataset("three_clouds")
    X_train, X_test, y_train, y_test = mt.train_test_split(X, y, 0.2, random_state=12)
    full = mt.DecisionTreeClassifier().fit(X_train, y_train).tree_

    say("""The one that saves least per leaf: the weakest link. Cut it, work out every break-even
        alpha again, and repeat. These are the last rounds for the full three-clouds tree.""")
    show(mt.explain_pruning(full, max_rounds=4, decimals=2))

    say("That gives a path of ever smaller trees. Each is the best there is for a range of alpha.")
    alphas = [step.alpha for step in mt.pruning_path(full)]
    trees = [mt.prune(full, alpha) for alpha in alphas]
    train = [tree.score(X_train, y_train) for tree in trees]
    test = [tree.score(X_test, y_test) for tree in trees]
    published = "0.01071 0.0125 0.01272 0.01562 0.02036 0.02353 0.05143 0.1592 0.27884"
    check("Alphas after 0", alphas[1:], published)
    check("Leaves", [tree.n_leaves for tree in trees], "15 13 11 9 8 5 4 3 2 1")
    check("Depth", [tree.depth for tree in trees], "9 8 7 6 5 3 3 2 1 0")
    check("Training accuracy", train, "1.00 0.99 0.96 0.95 0.95 0.91 0.90 0.86 0.68 0.36")
    check("Test accuracy", test, "0.85 0.85 0.85 0.85 0.85 0.90 0.90 0.85 0.50 0.20")
    curves = {"training": train, "test": test}
    picture = mt.plot_lines(
        alphas, curves, title="The pruning path", x_label="alpha", y_label="accuracy", step=True
    )
    draw(picture, "pruning_path")

    say("""Take the smallest tree with the best test accuracy. (Choosing on the test rows flatters
        the result. The next lesson does it properly.)""")
    best = max(step for step, score in enumerate(test) if score == max(test))
    pruned = trees[best]
    figures = [alphas[best], pruned.n_leaves, pruned.depth, test[best]]
    check("Alpha, leaves, depth, accuracy", figures, "0.0235 4 3 90.0%")

    row = next(row for row, leaf in zip(X_train, full.apply(X_train)) if leaf.n_rows == 1)
    say("""What was lost? This training point has a leaf of its own in the full tree, which is
        therefore certain of it. The pruned tree counts it among its neighbours.""")
    show(f"Full tree:\n{mt.explain_prediction(full, row)}")
    show(f"Pruned tree:\n{mt.explain_prediction(pruned, row)}")
    draw(mt.plot_tree(pruned, decimals=3, highlight=row), "clouds_pruned")


if __name__ == "__main__":
    run(main, __doc__)
