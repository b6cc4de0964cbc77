"""Is a question that gains nothing worth asking?

Run: python3 examples/06_xor.py
Try: add a third column of 0, 0, 0, 1. It gains a little at once. Is the tree better for it?
"""

from course import asked, check, confirm, run, say, show, table

from minitree import DecisionTreeClassifier, gini, information_gain

X = [[0, 0], [0, 1], [1, 0], [1, 1]]
y = [0, 1, 1, 0]


def main() -> None:
    say("In XOR the label is 1 when the two columns differ. Neither column says anything alone.")
    table(["x0", "x1", "label"], *([*row, label] for row, label in zip(X, y)))

    say("""Either question turns [2, 2] into [1, 1] and [1, 1]. A tree is greedy: it looks one
        question ahead. If we demand any gain at all, it gives up.""")
    strict = DecisionTreeClassifier(min_impurity_decrease=0.01).fit(X, y)
    check("Nodes, accuracy", [strict.tree_.node_count, strict.score(X, y)], "1 50%")

    say("By default it asks anyway, and the second question then gains everything.")
    model = DecisionTreeClassifier().fit(X, y)
    root = model.tree_.root
    show(model.tree_)
    check("Nodes, accuracy", [model.tree_.node_count, model.score(X, y)], "7 100%")
    check("Root threshold", asked(root).threshold, "0.5")
    gain = information_gain(root.counts, [child.counts for child in root.children], gini)
    confirm("The root's gain is zero", gain == 0)
    say("That is the case for growing a tree too far and pruning it, over stopping it early.")


if __name__ == "__main__":
    run(main, __doc__)
