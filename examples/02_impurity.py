"""Impurity: how mixed is a group?

Try: work out the Gini and the entropy of [2, 1, 1] on paper. Then add it to GROUPS.
Answer: the shares are 1/2, 1/4 and 1/4, so the Gini is 0.625 and the entropy is 1.500 bits.
"""

from typing import Any

from course import draw, formula, run, say, source, table

from minitree import entropy, error_rate, gini, plot_lines

from machinery import sketches

GROUPS = [[10, 0], [1, 9], [7, 3], [5, 5], [3, 1], [1, 1, 1]]


def main() -> dict[str, Any]:
    say("""A tree learns from **training rows**, whose classes are known. A good question sorts them
        into groups that are mostly of one class, so we need a number for how mixed a group is: its
        **impurity**. We write a group as its class counts, so [7, 3] has seven rows of one class
        and three of another. A group of only one class is **pure**.""")
    draw("groups", "Four groups of ten rows.", sketches.groups([[10, 0], [1, 9], [7, 3], [5, 5]]))

    say("""There are three usual measures, and each starts from p, the share of the group that is in
        each class k. **Gini impurity** is the chance that two rows, drawn with replacement, differ
        in class.""")
    formula("G = 1 - sum(p_k ** 2)")
    formula("G('[3, 1]') = 1 - (3/4) ** 2 - (1/4) ** 2 = 0.375")
    source(gini)
    say("""**Entropy** is the number of yes/no answers, or bits, that it takes on average to name a
        row's class: one for a fair coin, and none if the class is certain.""")
    formula("H = -sum(p_k * log2(p_k))")
    formula("H('[3, 1]') = -(3/4) * log2(3/4) - (1/4) * log2(1/4) = 0.811")
    source(entropy)
    say("The **error rate** is the share that we get wrong by always guessing the commonest class.")
    formula("E = 1 - max(p_k)")

    measures = {str(group): [gini(group), entropy(group), error_rate(group)] for group in GROUPS}
    table(["counts", "Gini", "entropy", "error rate"], *([g, *measures[g]] for g in measures))
    say("""All three are 0 for a pure group, and highest when the classes are even. More classes can
        be more mixed: with K even classes, Gini reaches 1 - 1/K.""")
    shares = [step / 100 for step in range(101)]
    curves = {f.__name__: [f([p, 1 - p]) for p in shares] for f in (entropy, gini, error_rate)}
    picture = plot_lines(
        shares, curves, title="Impurity", x_label="share of one class", size=(330, 220)
    )
    draw("impurity", "The three measures, for two classes.", picture)
    return measures


if __name__ == "__main__":
    run(main, __doc__)
