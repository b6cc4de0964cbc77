"""Do the pruning methods agree?

Run: python3 examples/14_pruning_methods.py
Try: change both seeds. Which keeps its order better, the sizes or the test accuracies?
"""

from course import run, say, show, table

import minitree as mt


def main() -> None:
    X, y = mt.load_dataset("diabetes")
    X_rest, X_test, y_rest, y_test = mt.train_test_split(X, y, 0.25, random_state=0, stratify=y)
    X_grow, X_check, y_grow, y_check = mt.train_test_split(X_rest, y_rest, 0.25, 0, y_rest)
    model = mt.DecisionTreeClassifier().fit(X_grow, y_grow)

    say(f"""We grow one tree on {len(y_grow)} diabetes patients. Weakest-link pruning needs an
        alpha, and cross-validation can choose it. The best row has the least held-out error. The
        one-SE row is the smallest tree that is within one standard error of that.""")
    cp = mt.cross_validate_pruning(model, X_grow, y_grow, cv=5, cost="error")
    show(cp)

    say(f"""The other methods work from the leaves up, and drop a subtree if a leaf would make no
        more errors. Reduced-error pruning counts them on {len(y_check)} rows kept back for the
        purpose. Minimum-error pruning estimates them: a pure leaf of 2 rows is expected to be wrong
        (0 + 1) / (2 + 2) = {mt.expected_error(0, 2, n_classes=2)} of the time. C4.5 is gloomier,
        and charges that leaf {mt.pessimistic_errors(0, 2):.0f} error; it prunes a tree of its
        own.""")
    trees = {
        "not pruned": model.tree_,
        "weakest link, best": cp.best_tree,
        "weakest link, one SE": cp.one_se_tree,
        "reduced error": mt.reduced_error_prune(model.tree_, X_check, y_check),
        "minimum error": mt.minimum_error_prune(model.tree_),
        "C4.5, not pruned": mt.C45Classifier(prune=False).fit(X_grow, y_grow).tree_,
        "C4.5, pruned": mt.C45Classifier().fit(X_grow, y_grow).tree_,
    }
    rows = [
        [
            name,
            t.n_leaves,
            f"{t.score(X_grow, y_grow):.1%}",
            f"{t.score(X_test, y_test):.1%}",
        ]
        for name, t in trees.items()
    ]
    table(["method", "leaves", "training", "test"], *rows)
    say(f"""They differ far more in size than in test accuracy. With {len(y_test)} test rows, a few
        points either way can be luck, so prefer the tree that you can read.""")


if __name__ == "__main__":
    run(main, __doc__)
