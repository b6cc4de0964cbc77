"""Other ways to prune: do the methods agree?

Try: set SEED to 1, which holds out other patients. Is the same method best on the test rows?
Answer: no. Unpruned C4.5 was best, and now falls to 70.8%, while weakest-link pruning leads with
72.9%. One test set of this size cannot rank the methods.
"""

from course import formula, percent, run, say, show, source, table

import minitree as mt

SEED = 0


def main() -> None:
    X, y = mt.load_dataset("diabetes")
    X_rest, X_test, y_rest, y_test = mt.train_test_split(X, y, random_state=SEED, stratify=y)
    X_grow, X_valid, y_grow, y_valid = mt.train_test_split(
        X_rest, y_rest, random_state=SEED, stratify=y_rest
    )
    model = mt.DecisionTreeClassifier().fit(X_grow, y_grow)

    say(f"""We grow one tree on {len(y_grow)} patients, to say who has diabetes. Weakest-link
        pruning needs an alpha, and cross-validation can choose it. The best row has the lowest
        error rate on the folds. Its **standard error** is roughly how far luck could move that
        rate, so the **one-SE rule** takes the smallest tree within one standard error of the
        best.""")
    cp = mt.cross_validate_pruning(model, X_grow, y_grow, cv=5, cost="error")
    show(cp)

    say(f"""The other methods need no alpha. They work from the leaves up, and drop a subtree if a
        leaf would make no more errors. **Reduced-error pruning** counts those errors on validation
        rows, here {len(y_valid)} of them. **Minimum-error pruning** estimates them, by adding one
        imaginary row of each of the K classes. So a pure leaf of two rows is expected to be wrong
        (0 + 1) / (2 + 2) = 0.25 of the time.""")
    formula("'expected error' = ('errors' + K - 1) / ('rows' + K)")
    source(mt.expected_error)
    say(f"""C4.5 is gloomier still. Its **pessimistic** estimate is the highest error rate that
        could believably have given a leaf's record: {mt.pessimistic_errors(errors=0, n=2) / 2:.2f}
        for the same leaf. It prunes a tree of its own, which is smaller to start with, since C4.5
        refuses weak splits as it grows.""")
    trees = {
        "not pruned": model.tree_,
        "weakest link, best": cp.best_tree,
        "weakest link, one SE": cp.one_se_tree,
        "reduced error": mt.reduced_error_prune(model.tree_, X_valid, y_valid),
        "minimum error": mt.minimum_error_prune(model.tree_),
        "C4.5, not pruned": mt.C45Classifier(prune=False).fit(X_grow, y_grow).tree_,
        "C4.5, pruned": mt.C45Classifier().fit(X_grow, y_grow).tree_,
    }
    rows = [
        [
            name,
            tree.n_leaves,
            percent(tree.score(X_grow, y_grow)),
            percent(tree.score(X_test, y_test)),
        ]
        for name, tree in trees.items()
    ]
    table(["method", "leaves", "training", "test"], *rows)
    say(f"""They differ far more in size than in test accuracy. With {len(y_test)} test rows, a few
        points either way can be luck, so prefer the tree that you can read.""")


if __name__ == "__main__":
    run(main, __doc__)
