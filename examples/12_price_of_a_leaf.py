"""Cost-complexity pruning: what is a leaf worth?

Try: work out g for the root of the XOR tree. Then set XOR_ALPHA just above it, to 0.17.
Answer: g is (0.5 - 0) / 3 = 0.167. Above that the whole tree goes at once, and it has 1 of its 4
leaves left.
"""

from typing import Any

from course import SMALL, draw, formula, percent, run, say, show, source, table

import minitree as mt
from minitree import Node, Tree
from minitree.pruning import not_worth_keeping

XOR_ALPHA = 0.1


def xor() -> dict[str, Any]:
    say("""Early stopping has a blind spot. In **XOR**, the label is 1 when two features differ.
        Either question turns [2, 2] into [1, 1] and [1, 1], and so gains nothing. But the second
        question then gains everything. A rule that demands any gain at all cannot see past that
        **horizon**, and stops at the root.""")
    X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    stopped = mt.DecisionTreeClassifier(min_impurity_decrease=0.01).fit(X, y).tree_
    full = mt.DecisionTreeClassifier().fit(X, y).tree_
    one_cut = mt.plot_regions(full.truncated(1), X, y, title="One cut gains nothing", size=SMALL)
    all_cuts = mt.plot_regions(full, X, y, title="The next gain everything", size=SMALL)
    draw(
        "xor",
        "The four points of XOR. On a tie, a leaf predicts the first class.",
        one_cut,
        all_cuts,
    )
    trees = {"min_impurity_decrease=0.01": stopped, "no limit": full}
    results = {name: (tree.node_count, tree.score(X, y)) for name, tree in trees.items()}
    table(["limit", "nodes", "accuracy"], *([k, n, percent(a)] for k, (n, a) in results.items()))
    return {"xor": results, "xor tree": full}


def main() -> dict[str, Any]:
    results = xor()
    say("""So grow the tree too far, and then **prune** it: replace subtrees by leaves. Which ones?
        A leaf's **cost**, R(t), is its share of all the training rows times its impurity, and a
        tree's cost, R(T), is that of its leaves added up. No split raises that cost, so it would
        never tell us to cut. We also charge a price, **alpha**, for each leaf, and minimise""")
    formula("R(T) + alpha * 'leaves'")
    say("""A penalty on complexity like this is called **regularisation**. The best tree can be
        found in one pass from the leaves up: keep a subtree only if it is cheaper than a leaf.""")
    source(not_worth_keeping)
    say("""A subtree is worth keeping while it saves more than alpha for each **extra** leaf. What
        counts is the whole subtree's saving, and not that of its first split. So each split t has a
        **break-even alpha**, at which a leaf in its place costs the same as its subtree, T_t:""")
    formula("g(t) = (R(t) - R(T_t)) / ('leaves' - 1)")

    say("""In a tree of 80 rows, a node of 29 has children of 8 and 21. We chose their class counts
        ourselves: [25, 3, 1] splits into [4, 3, 1] and [21, 0, 0].""")
    node, mixed, pure = [25, 3, 1], [4, 3, 1], [21, 0, 0]
    collapsed = sum(node) / 80 * mt.gini(node)
    kept = sum(mixed) / 80 * mt.gini(mixed) + sum(pure) / 80 * mt.gini(pure)
    figures = {
        "Gini of the 29": mt.gini(node),
        "Gini of the 8": mt.gini(mixed),
        "R(t): 29/80 of its Gini": collapsed,
        "R of the subtree: 8/80 of the 8's Gini": kept,
        "g(t)": mt.break_even_alpha(cost_as_leaf=collapsed, cost_of_subtree=kept, n_leaves=2),
    }
    table(["figure", "value"], *figures.items())

    say("""The cost can also be the error rate. Four leaves misclassify 6 rows of 200, where one
        leaf would misclassify 14. Any counts with those errors will do, and we chose some.""")
    four = Tree(Node(children=[Node(counts=c) for c in ([100, 2], [84, 2], [1, 5], [1, 5])]))
    show(mt.explain_pruning(four, cost="error"))
    path = mt.pruning_path(four, cost="error")
    say(f"""R's rpart package divides alpha by the root's error rate, and calls it **cp**. Here that
        is {path[-1].alpha / path[-1].cost:.3f}.""")

    full = results["xor tree"]
    say(f"""Back to XOR. Its root gains nothing, but the subtree below it removes all the impurity,
        and pruning judges the subtree. Pruned at alpha {XOR_ALPHA}, it has
        {mt.prune(full, alpha=XOR_ALPHA).n_leaves} of its {full.n_leaves} leaves left.""")
    return results | {"node of 29": figures, "four leaves": path}


if __name__ == "__main__":
    run(main, __doc__)
