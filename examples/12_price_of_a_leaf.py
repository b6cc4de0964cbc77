"""Cost-complexity pruning: what is a leaf worth?

Try: work out g(t) for the root of the XOR tree, with Gini as the cost. To check, set the variable
`XOR_ALPHA` a little below your result, and then a little above it.
"""

from typing import Any

from course import SMALL, draw, formula, heading, percent, remember, run, say, source, table

import minitree as mt
from minitree import AtMost, Node, Tree
from minitree.pruning import not_worth_keeping

XOR_ALPHA = 0.1


def xor() -> dict[str, Any]:
    say("""Early stopping judges each split alone, and that can be a mistake. Take two features that
        are each 0 or 1, and let the class be 1 when they differ. This pattern is called **XOR**,
        for "exclusive or". There are four possible rows.""")
    X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    table(["x0", "x1", "class"], *([*row, label] for row, label in zip(X, y)))
    stopped = mt.DecisionTreeClassifier(min_impurity_decrease=0.01).fit(X, y).tree_
    full = mt.DecisionTreeClassifier().fit(X, y).tree_
    say(f"""The question `{full.root.question}` turns the counts [2, 2] into [1, 1] and [1, 1], so
        its gain is 0. The same is true of `x1`. But after either question, the other one makes
        every leaf pure. A rule that requires a minimum gain stops at the root, and never finds
        out. This is called the **horizon effect**.""")
    one_cut = mt.plot_regions(full.truncated(1), X, y, title="After one level", size=SMALL)
    all_cuts = mt.plot_regions(full, X, y, title="After two levels", size=SMALL)
    caption = "The four rows of XOR. A leaf whose classes tie predicts the first of them."
    draw("xor", caption, one_cut, all_cuts)
    trees = {"min_impurity_decrease=0.01": stopped, "no limit": full}
    results = {name: (tree.node_count, tree.score(X, y)) for name, tree in trees.items()}
    table(["limit", "nodes", "accuracy"], *([k, n, percent(a)] for k, (n, a) in results.items()))
    return {"xor": results, "xor tree": full}


def price_of_a_leaf() -> list[float]:
    heading("Putting a price on each leaf")
    say("""Here is a made-up tree for 200 loans. Each leaf predicts its majority, so its errors are
        its smaller count. The four leaves make 2 + 1 + 2 + 1 = 6 errors. If we prune at the root,
        one leaf predicts "repaid" for everyone, and makes 14 errors. Are three more leaves worth 8
        fewer errors?""")
    low = Node(AtMost("late bills", 2), [Node(counts=[100, 2]), Node(counts=[1, 5])])
    high = Node(AtMost("debt", 50), [Node(counts=[84, 2]), Node(counts=[1, 5])])
    tree = Tree(Node(AtMost("income", 30), [low, high]), classes=["repaid", "not repaid"])
    draw(
        "four_leaves", "The counts are [repaid, not repaid].", mt.plot_tree(tree, title="200 loans")
    )
    kept, pruned = (step.cost for step in mt.pruning_path(tree, cost="error"))
    say(f"""First we need the **cost** of a tree, which says how badly it fits the training rows.
        For now, the cost is its error rate: 6/200 = {kept:.2f} for the four leaves, and 14/200 =
        {pruned:.2f} for the single leaf. Splitting never raises the cost, so the cost alone would
        never tell us to prune. We therefore also charge a price for each leaf. The price is called
        **alpha**, after the Greek letter. **Cost-complexity pruning** keeps the pruned tree with
        the lowest total:""")
    formula(
        "'total' = R(T) + alpha * 'leaves'(T)",
        "R(T): the cost of the tree T on the training rows.",
        "alpha: the price of one leaf. It is a hyperparameter, which is 0 or more.",
        "'leaves'(T): the number of leaves of T, which measures its complexity.",
    )
    alphas = [0.0, 0.01, 0.02, 0.03]
    totals = {
        "four leaves": [kept + 4 * a for a in alphas],
        "one leaf": [pruned + a for a in alphas],
    }
    table(
        ["alpha", "total with four leaves", "total with one leaf"],
        *zip(alphas, *totals.values()),
        decimals=2,
    )
    picture = mt.plot_lines(alphas, totals, title="Total", x_label="alpha", size=(300, 200))
    draw("break_even", "The lower line wins. Where the lines cross, the two trees tie.", picture)
    say("""While leaves are cheap, the larger tree wins. As alpha rises, the smaller tree takes
        over. Adding a penalty for complexity in this way is called **regularisation**.""")

    heading("The break-even alpha")
    say("""At which alpha do the lines cross? The splits save 0.07 - 0.03 = 0.04 in cost. They add
        three leaves and not four, because one leaf remains after pruning. So they are worth keeping
        until three leaves cost as much as they save:""")
    break_even = mt.break_even_alpha(pruned, kept, n_leaves=4)
    formula(f"alpha = (0.07 - 0.03) / (4 - 1) = {break_even:.4f}")
    say("""We can ask the same about any split, and not only the root. The answer is that split's
        **break-even alpha**, written g(t). It is the cost that the subtree saves, for each leaf
        that it adds. A subtree with a high g(t) is valuable.""")
    formula(
        "g(t) = (R(t) - R(T_t)) / ('leaves'(T_t) - 1)",
        "t: a split.",
        "T_t: the subtree that starts at t.",
        "R(t): the cost of t if it were a leaf: its errors, divided by all the training rows.",
        "R(T_t): the cost of the subtree: the costs of its leaves, added up.",
        "'leaves'(T_t): the number of leaves of the subtree alone, and not of the whole tree.",
    )
    say("""Always divide the errors by the number of rows in the whole tree, even for a node deep
        inside it. Then the costs of the leaves add up to the cost of the tree.""")
    return [kept, pruned, break_even]


def impurity_as_cost() -> list[float]:
    heading("Impurity as the cost")
    say("""Breiman's book uses the error rate as the cost. scikit-learn uses impurity instead, and
        so does minitree unless you ask otherwise. Only one definition changes. The cost of a node
        as a leaf becomes its share of all the training rows, times its impurity.""")
    formula(
        "R(t) = n_t / N * I(t)",
        "n_t: the number of training rows that reach node t.",
        "N: the number of training rows in the whole tree.",
        "I(t): the impurity of node t, such as its Gini.",
    )
    node, mixed = [25, 3, 1], [4, 3, 1]
    say(f"""For example, a tree has 80 rows of three classes. One of its splits has 29 rows, and we
        chose the counts {node} for it, whose Gini is {mt.gini(node):.3f}. Both of its children are
        leaves. One is {mixed}, with 8 rows and a Gini of {mt.gini(mixed):.3f}. The other is
        [21, 0, 0], which is pure and so costs nothing.""")
    as_leaf, as_subtree = 29 / 80 * mt.gini(node), 8 / 80 * mt.gini(mixed)
    g = mt.break_even_alpha(as_leaf, as_subtree, n_leaves=2)
    formula(f"R(t) = (29/80) * {mt.gini(node):.4f} = {as_leaf:.4f}")
    formula(f"R(T_t) = (8/80) * {mt.gini(mixed):.3f} + (21/80) * 0 = {as_subtree:.4f}")
    formula(f"g(t) = ({as_leaf:.4f} - {as_subtree:.4f}) / (2 - 1) = {g:.4f}")
    return [mt.gini(node), mt.gini(mixed), as_leaf, as_subtree, g]


def main() -> dict[str, Any]:
    results = xor()
    say("""The safer way is to grow the full tree first, and then cut it back. A **subtree** is a
        node together with everything below it. To **prune** at a node is to replace its subtree
        with a single leaf, which predicts the majority of that node's rows. Because it comes after
        growing, this is also called post-pruning. The question is which subtrees to prune.""")
    results |= {"four leaves": price_of_a_leaf(), "node of 29": impurity_as_cost()}

    heading("Pruning at a given alpha")
    say("""Once alpha is chosen, one pass finds the tree with the lowest total. Start at the deepest
        splits, and work up to the root. At each split, compare the total of its subtree, as pruned
        so far, with the total of a single leaf. Keep the subtree only if its total is lower. On a
        tie, the leaf wins. In the code, `leaf_cost` is R(t) plus alpha.""")
    source(not_worth_keeping)
    full = results["xor tree"]
    say(f"""Now return to XOR. Its first split gains nothing, but pruning judges the whole subtree,
        and that removes all of the impurity. So pruning has no horizon effect. At alpha
        {XOR_ALPHA}, the XOR tree keeps {mt.prune(full, alpha=XOR_ALPHA).n_leaves} of its
        {full.n_leaves} leaves.""")
    remember(
        "Cost-complexity pruning minimises the cost plus alpha times the number of leaves.",
        "A higher alpha gives a smaller tree.",
        "g(t) is the cost that a subtree saves, divided by its leaves minus one.",
    )
    return results


if __name__ == "__main__":
    run(main, __doc__)
