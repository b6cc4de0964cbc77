"""The weakest link: which subtree should be pruned first?

Try: set the variable `COST` to "error", so that the clouds are pruned by their error rate. How many
trees are on the path now, and which does Occam's razor pick?
"""

from typing import Any

from course import (
    alpha_texts,
    draw,
    formula,
    heading,
    percent,
    remember,
    run,
    say,
    section,
    show,
    slider,
    source,
    steps,
    table,
)

import minitree as mt
from minitree import AtMost, Node, Tree
from minitree.pruning import weakest_links

from machinery import sliders

COST = "impurity"


def loans() -> Tree:
    t3 = Node(AtMost("years in job", 2), [Node(counts=[0, 5]), Node(counts=[6, 0])])
    t2 = Node(AtMost("late bills", 0), [Node(counts=[12, 1]), t3])
    t4 = Node(AtMost("savings", 10), [Node(counts=[1, 10]), Node(counts=[3, 2])])
    return Tree(Node(AtMost("debt", 30), [t2, t4]), classes=["repaid", "not repaid"])


def by_hand() -> None:
    heading("A whole example, by hand")
    say("""This made-up tree was grown on 40 loans. Its splits are called t1 to t4, going down from
        the root, and finishing each left branch before the right one. We use the error rate as the
        cost, so every cost is a number of errors divided by 40. You can ignore the Ginis.""")
    tree = loans()
    names = {name: f"t{i}: {name}" for i, name in enumerate(tree.feature_names, start=1)}
    picture = mt.plot_tree(tree, feature_names=names, title="40 loans")
    draw("loans_full", "The counts are [repaid, not repaid].", picture)
    working = mt.explain_pruning(tree, cost="error")
    say("""Start with t4. Its counts are [4, 12], so as a leaf it would make 4 errors. Its two
        leaves, [1, 10] and [3, 2], make 1 + 2 = 3 errors. The extra leaf saves only one error.""")
    formula("g(t4) = (4/40 - 3/40) / (2 - 1) = 0.025")
    say("""Do the same for every split. In the table, "leaves" is the number of leaves in that
        split's own subtree.""")
    show(section(working, 1))
    say("""So t4 is the weakest link, and it becomes a leaf with 4 errors. This changes the subtree
        of every split above t4, which here is only t1. We must work out its g(t) again. The splits
        t2 and t3 keep their values.""")
    show(section(working, 2))
    say("""Look closely at this round, because exams like it. The weakest link is t2, although t3
        is below it and has a higher g(t). The weakest link need not be at the bottom of the tree.
        The split t3 is good: it saves 5 errors with one extra leaf. But t2 alone saves nothing, and
        t3 cannot exist without it. Together they save 5 errors with two extra leaves, which is only
        2.5 errors for each. So the whole subtree of t2 goes at once, and t3 goes with it.""")
    show(section(working, 3))
    caption = "The tree at the start of each round. After round 3, only the root remains."
    draw("pruning_rounds", caption, *sliders.round_pictures(tree, "error"))
    say("""The sequence of trees is called the **pruning path**. Each tree on it has the lowest
        total from its own alpha until the next one. No tree of three leaves is ever the best.""")
    path = mt.pruning_path(tree, cost="error")
    table(["from alpha", "leaves", "cost R(T)"], *path, decimals=4)


def clouds() -> dict[str, Any]:
    heading("The three clouds")
    X, y = mt.load_dataset("three_clouds")
    X_train, X_test, y_train, y_test = mt.train_test_split(X, y, test_size=0.2, random_state=12)
    full = mt.DecisionTreeClassifier().fit(X_train, y_train).tree_
    say(f"""Now take the overfitted tree of lesson 10, which has {full.n_leaves} leaves. This time
        the cost is the {COST}. Here are the three weakest links of its first round. Notice that the
        alpha in the last line is g(t) rounded up, and not to the nearest. An alpha even slightly
        below g(t) would prune nothing. The slider then shows every round.""")
    show(section(mt.explain_pruning(full, COST, max_rounds=99, max_links=3, decimals=2), 1))
    frames = sliders.pruning(full, COST, (X_train, y_train), (X_test, y_test))
    slider("Drag to raise alpha", frames, printed=4)
    say("""The table lists the whole path. To get one of these trees, give minitree its alpha as the
        hyperparameter `ccp_alpha`, where ccp stands for cost-complexity pruning. Use the second
        column, which is rounded up to four significant digits. That hyperparameter always takes
        impurity as the cost. For the error rate, call `prune(tree, alpha, cost="error")`.""")
    alphas = [step.alpha for step in mt.pruning_path(full, cost=COST)]
    trees = [mt.prune(full, alpha=alpha, cost=COST) for alpha in alphas]
    path: dict[str, list[Any]] = {
        "alpha": alphas,
        "leaves": [tree.n_leaves for tree in trees],
        "depth": [tree.depth for tree in trees],
        "training": [tree.score(X_train, y_train) for tree in trees],
        "test": [tree.score(X_test, y_test) for tree in trees],
    }
    typed = [float(text) for text in alpha_texts(alphas)]
    scores = [percent(s, 2) for s in path["training"]], [percent(s) for s in path["test"]]
    headings = ["alpha", "rounded up", "leaves", "depth", "training accuracy", "test accuracy"]
    table(headings, *zip(alphas, typed, path["leaves"], path["depth"], *scores), decimals=5)

    best = max(step for step, score in enumerate(path["test"]) if score == max(path["test"]))
    pruned = trees[best]
    say(f"""Of the trees that do equally well, prefer the simplest. This principle is called
        **Occam's razor**. Among the trees with the best test accuracy, it picks the one with
        {pruned.n_leaves} leaves, at alpha {alpha_texts(alphas)[best]}. Two cautions are needed. The
        difference between 90% and 85% is one test row in 20. And we have just made a choice on the
        test rows, which lesson 11 forbids. Lesson 14 chooses alpha properly.""")
    row = min(X_train, key=lambda row: full.apply([row])[0].n_rows)
    say("""What did pruning remove? Follow a training row that has a leaf to itself in the full
        tree. The full tree is certain of its class, on the evidence of one row. The pruned tree
        counts it among its neighbours, and treats it as noise.""")
    lines = []
    for name, tree in ("full", full), ("pruned", pruned):
        [leaf] = tree.apply([row])
        lines.append([name, leaf.n_rows, leaf.counts, leaf.prediction, max(leaf.probabilities())])
    table(["tree", "rows in its leaf", "counts", "predicted class", "probability"], *lines)
    picture = mt.plot_tree(pruned, decimals=3, highlight=row, title="The pruned tree")
    draw("clouds_pruned", "That row's path through the pruned tree.", picture)
    return path | {"best": best, "smallest leaf": full.apply([row])[0].n_rows}


def main() -> dict[str, Any]:
    say("""Lesson 12 pruned a tree at a given alpha, but we do not know which alpha is best. We
        cannot try them all, and we do not need to. Imagine raising alpha slowly from 0. For a while
        nothing changes. Then alpha reaches the lowest g(t) in the tree, and that subtree is no
        longer worth its leaves. That split is the **weakest link**. This gives an algorithm, called
        weakest-link pruning.""")
    steps(
        "Work out g(t) for every split of the tree.",
        """Prune at the split with the lowest g(t), and note that value as this round's alpha. If
        several tie, prune them all.""",
        "Work out g(t) again for the splits above it, because their subtrees have changed.",
        "Repeat from step 2 until only the root remains.",
    )
    by_hand()
    say("""The trees of a path are **nested**: each is a pruned form of the one before. Breiman and
        his colleagues proved that, for any alpha, the path holds the tree with the lowest total. So
        of all the ways to prune a tree, only these few need to be compared.""")
    source(weakest_links)
    results = clouds()
    remember(
        "The weakest link is the split with the lowest g(t). It may be anywhere in the tree.",
        "After each cut, work out g(t) again for the splits above it.",
        "For a given alpha, the best tree is the last on the path whose alpha is not above it.",
        quiz="pruning",
    )
    return results


if __name__ == "__main__":
    run(main, __doc__)
