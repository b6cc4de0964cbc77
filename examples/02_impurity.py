"""How mixed is a group?

Run: python3 examples/02_impurity.py
Try: work out the Gini of [2, 1, 1] on paper, then check it with gini([2, 1, 1]).
"""

from course import answer, check, draw, run, say, show

from minitree import entropy, error_rate, gini, plot_lines
from minitree.explain.arithmetic import impurity_working


def main() -> None:
    say("""A good question leaves groups that are mostly one class, so we need a number for 'mixed'.
        Write a group as its class counts. Gini impurity is the chance that two rows drawn from it,
        with replacement, differ: 1 minus each class's share squared.""")
    groups = [[10, 0], [1, 9], [7, 3], [5, 5]]
    show("\n".join(f"{counts}: {impurity_working(counts, gini)}" for counts in groups))
    check("Gini of each", [gini(counts) for counts in groups], "0.000 0.18 0.42 0.500")

    say("""Entropy counts the yes/no answers (bits) needed, on average, to name a row's class: one
        for a fair coin, and none if the class is certain.""")
    groups = [[5, 5], [10, 0], [3, 1]]
    show("\n".join(f"{counts}: {impurity_working(counts, entropy)}" for counts in groups))
    check(
        "Entropy of an even group, a pure one", [entropy([5, 5]), entropy([10, 0])], "1.000 0.000"
    )
    answer("Gini and entropy of [3, 1]", [gini([3, 1]), entropy([3, 1])], "0.375 0.811")

    say("More classes can be more mixed. With K even classes Gini is at its highest, 1 - 1/K.")
    answer("Gini of three even classes", gini([1, 1, 1]), "0.667")

    say("Every measure is zero at both ends, and highest where the classes are even.")
    shares = [percent / 100 for percent in range(101)]
    curves = {f.__name__: [f([p, 1 - p]) for p in shares] for f in (entropy, gini, error_rate)}
    picture = plot_lines(
        shares,
        curves,
        title="Impurity of two classes",
        x_label="share of one class",
        y_label="impurity",
    )
    draw(picture, "impurity")


if __name__ == "__main__":
    run(main, __doc__)
