"""Impurity: how mixed is a group?

Try: work out the Gini and the entropy of [4, 2, 1, 1] on paper. To check, add that list to the
variable `GROUPS` near the top of this lesson's file, and run the file.
"""

from typing import Any

from course import draw, formula, heading, remember, run, say, source, table

from minitree import entropy, error_rate, gini, plot_lines

from machinery import sketches

GROUPS = [[10, 0], [1, 9], [7, 3], [5, 5], [3, 1], [1, 1, 1]]


def main() -> dict[str, Any]:
    say("""A tree learns from **training rows**, which are rows whose classes we already know. A
        good question separates them into groups that are mostly of one class, because such a group
        is easy to predict. To compare questions, we therefore need a number that says how mixed a
        group is. That number is the group's **impurity**.""")
    say("""We describe a group by its **class counts**. The list [7, 3] means seven rows of the
        first class and three of the second. Each example says which class comes first. A group with
        only one class is **pure**.""")
    picture = sketches.groups([[10, 0], [1, 9], [7, 3], [5, 5]])
    draw("groups", "Four groups of ten rows. Each marker is one row.", picture)

    heading("Gini impurity")
    say("""Take the group [3, 1]. Draw one row at random, put it back, and draw again. Both rows are
        of the first class with probability 3/4 times 3/4. Both are of the second with probability
        1/4 times 1/4. In every other case the two rows differ. The probability that they differ is
        the **Gini impurity**, or just Gini, named after the statistician Corrado Gini.""")
    formula("'Gini of [3, 1]' = 1 - (3/4) ** 2 - (1/4) ** 2 = 0.375")
    say("For any number of classes, square each class's share, add up, and subtract from 1.")
    formula(
        "'Gini' = 1 - sum(p_k ** 2)",
        "p_k: the share of the group's rows that are of class k. The sum is over the classes.",
    )
    source(gini)

    heading("Entropy")
    say("""A second measure asks how surprised we are when we learn a row's class. Surprise is
        measured in **bits**. An event of probability 1/2 is worth one bit, an event of probability
        1/4 is worth two, and a certain event is worth none. In general, an event of probability p
        is worth -log2(p) bits. **Entropy** is the average surprise over the rows of a group.""")
    formula("'entropy of [3, 1]' = -(3/4) * log2(3/4) - (1/4) * log2(1/4) = 0.811")
    formula(
        "'entropy' = -sum(p_k * log2(p_k))",
        "p_k: again the share of class k.",
        "log2(p): the logarithm to base 2. On a calculator, divide ln(p) by ln(2).",
    )
    say("""A class with no rows has p = 0, and the logarithm of 0 does not exist. Leave that term
        out: by agreement, 0 times log2(0) counts as 0.""")
    say("""Why "bits"? Suppose that you must find out the classes of many rows by asking yes/no
        questions, and that one question may be about several rows together. The entropy is the
        lowest average number of questions per row that you can approach.""")
    source(entropy)

    heading("The error rate")
    say("""The simplest measure is to guess the commonest class, the **majority**, for every row.
        The **error rate** is the share of those guesses that are wrong. For [3, 1] it is 1/4.""")
    formula("'error rate' = 1 - max(p_k)", "max(p_k): the share of the majority class.")

    heading("The three compared")
    measures = {str(group): [gini(group), entropy(group), error_rate(group)] for group in GROUPS}
    table(["counts", "Gini", "entropy", "error rate"], *([g, *measures[g]] for g in measures))
    say("""With more classes, a group can be more mixed. If K classes have equal counts, the Gini is
        1 - 1/K and the entropy is log2(K). These are the highest values for K classes.""")
    shares = [step / 100 for step in range(101)]
    named: dict[str, Any] = {"entropy": entropy, "Gini": gini, "error rate": error_rate}
    curves = {name: [measure([p, 1 - p]) for p in shares] for name, measure in named.items()}
    picture = plot_lines(
        shares, curves, title="Impurity", x_label="share of the first class", size=(330, 220)
    )
    draw("impurity", "With two classes, each measure is highest at a share of one half.", picture)
    remember(
        "Impurity is 0 for a pure group, and highest when all classes have equal counts.",
        "It depends only on the shares, so [3, 1] and [30, 10] are equally impure.",
        "With two classes, Gini is at most 0.5 and entropy is at most 1 bit.",
    )
    return measures


if __name__ == "__main__":
    run(main, __doc__)
