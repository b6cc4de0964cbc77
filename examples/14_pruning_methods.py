"""Other ways to prune: how do you choose alpha, and do the methods agree?

Try: set the variable `SEED` to 0, which holds out other patients. Does the one-SE rule still pick a
smaller tree than the best one? Is the same method best on the test rows?
"""

from typing import Any

from course import draw, formula, heading, percent, remember, run, say, show, source, steps, table

import minitree as mt
from minitree import AtMost, Node, Tree
from minitree.documents.document import document

SEED = 4  # We chose a seed for which the best tree and the one-SE tree differ.


def choose_alpha(X: list[Any], y: list[int]) -> mt.CpTable:
    heading("Choosing alpha by cross-validation")
    say(f"""Each row of our table is a patient, with eight measurements, and the target says whether
        she has diabetes. We grow a full tree on {len(y)} patients, and find its pruning path, with
        the error rate as the cost. Alpha is a hyperparameter, so we choose it as we chose a depth
        in lesson 11.""")
    steps(
        "Hold out one fold, and grow a full tree on the other four.",
        "Prune that tree at each alpha, and count its errors on the fold that was held out.",
        "Do this for all five folds. Each alpha now has a cross-validated error rate.",
    )
    say("""That rate is itself partly luck: other patients would have given a slightly different
        one. Its **standard error** (SE) says how large that difference typically is.""")
    formula(
        "SE = sqrt(e * (1 - e) / N)",
        "e: the cross-validated error rate.",
        "N: the number of rows.",
    )
    cp = mt.cross_validate_pruning(mt.DecisionTreeClassifier(), X, y, cv=5, cost="error")
    say("""In this table, "cv" stands for cross-validated, and "std error" is the standard error.
        The column **cp**, for complexity parameter, is alpha divided by the error rate of the root
        alone. It is what rpart, the tree package of the R language, uses in place of alpha. The
        alphas are rounded up, so that division may differ in its last digit.""")
    show(document(cp.text().blocks[:1]))  # the table, without its footnotes
    [best] = [line for line in cp.rows if line.alpha == cp.best_alpha]
    say(f"""The lowest cross-validated error rate is {best.cv_error:.3f}, for the tree with
        {best.n_leaves} leaves. Its standard error is {best.standard_error:.3f}, so we cannot really
        tell it from any tree with an error rate up to {best.cv_error + best.standard_error:.3f}.
        The **one-SE rule** takes the smallest of those trees, which here has
        {cp.one_se_tree.n_leaves} leaves. This is Occam's razor again.""")
    return cp


def reduced_error() -> None:
    heading("Reduced-error pruning")
    say("""The other methods need no alpha. Each works from the deepest splits up to the root, and
        prunes a subtree if a leaf would make no more errors. They differ in how they estimate those
        errors. Training errors will not do, since a subtree never makes more of those than a
        leaf.""")
    say("""**Reduced-error pruning** simply counts the errors on validation rows. Every node keeps
        the prediction that it learnt from the training rows. Here is a made-up tree, and six
        validation rows.""")
    lower = Node(AtMost("age", 60), [Node(counts=[2, 6]), Node(counts=[2, 1])])
    tree = Tree(Node(AtMost("glucose", 130), [Node(counts=[9, 1]), lower]), classes=["well", "ill"])
    caption = "Glucose is blood sugar. The counts are of training rows, as [well, ill]."
    draw(
        "to_validate",
        caption,
        mt.plot_tree(tree, feature_names=["t1: glucose", "t2: age"], title="Before pruning"),
    )
    X = [[100, 30], [120, 65], [150, 40], [160, 70], [170, 75], [140, 68]]
    y = ["well", "well", "ill", "ill", "ill", "well"]
    table(["glucose", "age", "class"], *([*row, label] for row, label in zip(X, y)))
    say("""The last four rows reach the split on age. As a leaf it would predict its training
        majority, ill, and get one of them wrong. Above the age of 60, its subtree says well, and so
        gets two wrong. So we prune it, and then judge the root in the same way.""")
    show(mt.explain_pruning(tree, validation=(X, y)))
    say("The method is simple, but it needs rows that could have helped to grow the tree.")


def estimated_errors() -> None:
    heading("Pruning with no validation rows")
    say("""A pure leaf of two rows has no training errors, but two rows prove very little.
        **Minimum-error pruning** allows for that by adding one imaginary row of each class to every
        node. The counts [2, 0] become [3, 1], so we expect that leaf to be wrong 1/4 of the time. A
        pure leaf of 98 rows is expected to be wrong only 1/100 of the time.""")
    formula(
        "E = ('errors' + K - 1) / ('rows' + K)",
        "E: the error rate that we expect of the node as a leaf.",
        "'errors': the number of its training rows that it gets wrong, out of all its rows.",
        "K: the number of classes.",
    )
    source(mt.expected_error)
    say("""Take a split whose leaves are [3, 2] and [1, 0]. As one leaf, [4, 2], it has 2 errors in
        6 rows. For the subtree, weight each leaf's expected error rate by its share of the
        rows.""")
    formula("'as a leaf' = (2 + 1) / (6 + 2) = 0.375")
    formula("'as a subtree' = (5/6) * (3/7) + (1/6) * (1/3) = 0.413")
    say("The leaf is expected to do better, so we prune.")
    say("""C4.5 has its own method, **pessimistic pruning**, also called error-based pruning. It
        asks how high a leaf's true error rate could be, given what we saw. Take the pure leaf of
        two rows again. If its true error rate were 0.5, it would still get both rows right with
        probability 0.5 times 0.5, which is 25%. With any higher rate, that result would be less
        likely than 25%. So C4.5 takes 0.5 as the leaf's error rate. Statisticians call this the
        upper end of a confidence interval, and C4.5 calls the 25% its confidence.""")
    say("""For a leaf of n rows and no errors, the same reasoning gives a short formula. For a leaf
        with errors, C4.5 uses an approximation. You need not memorise it.""")
    formula("'rate with no errors' = 1 - 0.25 ** (1 / n)", "n: the number of rows in the leaf.")
    formula(
        "'rate' = (f + z ** 2 / (2 * n) + z * sqrt(f * (1 - f) / n + z ** 2 / (4 * n ** 2)))"
        " / (1 + z ** 2 / n)",
        "f: the leaf's training errors plus one half, divided by n.",
        "z: a constant that depends on the confidence. For 25% it is 0.674.",
    )
    leaves = [(0, 2), (0, 10), (0, 100), (2, 10), (20, 100), (1, 6), (2, 4), (3, 10)]
    lines = [[n, e, e / n, mt.pessimistic_errors(e, n) / n] for e, n in leaves]
    table(["rows", "errors", "training error rate", "pessimistic error rate"], *lines)
    one, other, both = (mt.pessimistic_errors(e, n) for e, n in leaves[-3:])
    say(f"""Small leaves are penalised most. To decide, multiply each rate by its rows, which gives
        a pessimistic number of errors. Take a split whose leaves are [5, 1] and [2, 2], the third
        and second lines from the end. They get {one:.2f} and {other:.2f} errors, which is
        {one + other:.2f} in all. As a single leaf, [7, 3], the last line, it gets {both:.2f}. That
        is lower, so C4.5 prunes.""")


def main() -> None:
    say("""Lesson 13 gave us a list of pruned trees, but no fair way to pick one. This lesson first
        supplies it. Then it describes three other ways to prune, which you will meet in books.""")
    X, y = mt.load_dataset("diabetes")
    X_rest, X_test, y_rest, y_test = mt.train_test_split(X, y, random_state=SEED, stratify=y)
    X_grow, X_valid, y_grow, y_valid = mt.train_test_split(
        X_rest, y_rest, random_state=SEED, stratify=y_rest
    )
    cp = choose_alpha(X_grow, y_grow)
    reduced_error()
    estimated_errors()

    heading("All the methods on the same patients")
    say(f"""Every tree below was grown on the same {len(y_grow)} patients. Reduced-error pruning
        also used {len(y_valid)} validation rows. C4.5 grows a tree of its own. It starts much
        smaller, because C4.5 makes no split whose gain could easily be luck. So its pruning may
        find little or nothing to remove.""")
    full = mt.DecisionTreeClassifier().fit(X_grow, y_grow).tree_
    trees = {
        "not pruned": full,
        "weakest link, best": cp.best_tree,
        "weakest link, one SE": cp.one_se_tree,
        "reduced error": mt.reduced_error_prune(full, X_valid, y_valid),
        "minimum error": mt.minimum_error_prune(full),
        "C4.5, not pruned": mt.C45Classifier(prune=False).fit(X_grow, y_grow).tree_,
        "C4.5, pruned": mt.C45Classifier().fit(X_grow, y_grow).tree_,
    }
    lines = []
    for name, tree in trees.items():
        on_training, on_test = tree.score(X_grow, y_grow), tree.score(X_test, y_test)
        lines.append([name, tree.n_leaves, percent(on_training), percent(on_test)])
    table(["method", "leaves", "training accuracy", "test accuracy"], *lines)
    say(f"""The trees differ far more in size than in test accuracy. With {len(y_test)} test rows,
        the standard error of an accuracy is about three percentage points. So this table cannot
        rank the methods, and you should prefer a tree that you can read.""")
    remember(
        "Choose alpha by cross-validation, and never on the test rows.",
        "The one-SE rule takes the smallest tree within one standard error of the best.",
        "Reduced-error pruning counts errors on validation rows, from the bottom up.",
        "Minimum-error and pessimistic pruning raise the training errors, most for small leaves.",
    )


if __name__ == "__main__":
    run(main, __doc__)
