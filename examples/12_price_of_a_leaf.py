"""What is a leaf worth?

Run: python3 examples/12_price_of_a_leaf.py
Try: in the second tree, call prune with alpha 0.013 and 0.014 and cost="error". Count the leaves.
"""

from course import check, run, say, show

from minitree import Node, Tree, break_even_alpha, explain_pruning, gini, pruning_path


def main() -> None:
    say("""No split raises the training cost, so that alone never says stop. Charge a price,
        alpha, for each leaf. A split is then worth keeping only while it saves more than alpha.""")
    say("""In a tree of 80 rows, one node of 29, [25, 3, 1], splits into [4, 3, 1] and [21, 0, 0].
        A leaf's cost is its share of all rows times its Gini.""")
    node, mixed, pure = [25, 3, 1], [4, 3, 1], [21, 0, 0]
    collapsed = 29 / 80 * gini(node)
    kept = 8 / 80 * gini(mixed) + 21 / 80 * gini(pure)
    alpha = break_even_alpha(collapsed, kept, n_leaves=2)
    show(
        f"collapsed:  (29/80)({gini(node):.3f}) = {collapsed:.4f}\n"
        f"kept:       (8/80)({gini(mixed):.3f}) + (21/80)({gini(pure):.0f}) = {kept:.4f}\n"
        f"break-even: ({collapsed:.4f} - {kept:.4f}) / 1 extra leaf = {alpha:.4f}"
    )
    check("Gini of the node and of the 8", [gini(node), gini(mixed)], "0.245 0.594")
    check("Collapsed, kept, break-even alpha", [collapsed, kept, alpha], "0.0888 0.0594 0.0294")

    say("""The cost can also be the error rate. Four leaves misclassify 6 rows of 200, and one leaf
        would misclassify 14. Any counts with those errors will do; we chose these.""")
    leaves = [Node(counts=counts) for counts in ([100, 2], [84, 2], [1, 5], [1, 5])]
    tree = Tree(Node(children=leaves))
    show(explain_pruning(tree, cost="error"))
    whole, root = pruning_path(tree, cost="error")
    check(
        "Both error rates, break-even alpha",
        [whole.cost, root.cost, root.alpha],
        "0.03 0.07 0.0133",
    )
    say(f"R's rpart calls alpha over the root's error cp: {root.alpha / root.cost:.3f}.")


if __name__ == "__main__":
    run(main, __doc__)
