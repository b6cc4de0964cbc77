"""How good is a question?

Run: python3 examples/03_scoring_a_split.py
Try: find a split of [6, 2] whose gain is exactly zero. What do its two branches have in common?
"""

from course import answer, check, run, say, show

from minitree import entropy, gini, information_gain, weighted_impurity
from minitree.explain.arithmetic import impurity_working, weighted_working
from minitree.impurity import Impurity


def work_out(branches: list[list[float]], impurity: Impurity) -> tuple[float, float, float]:
    """Print a split's working. Return the impurity before it, the impurity after, and the gain."""
    parent = [sum(counts) for counts in zip(*branches)]
    before, after = impurity(parent), weighted_impurity(branches, impurity)
    gain = information_gain(parent, branches, impurity)
    terms = weighted_working([sum(b) for b in branches], [impurity(b) for b in branches])
    lines = [f"parent {parent}: {impurity.__name__} = {impurity_working(parent, impurity)}"]
    lines += [f"branch {counts}: {impurity_working(counts, impurity)}" for counts in branches]
    lines += [f"weighted: {terms}", f"gain: {before:.3f} - {after:.3f} = {gain:.3f}"]
    show("\n".join(lines))
    return before, after, gain


def main() -> None:
    say("""Score a question by the impurity that it removes: its gain. Take four loans, counted as
        [repaid, not repaid]. Does the borrower own a home? Owners are [2, 0], the others [1,
        1].""")
    before, after, gain = work_out([[2, 0], [1, 1]], entropy)
    check("Parent, owners, others", [before, entropy([2, 0]), entropy([1, 1])], "0.811 0.000 1.000")
    check("Weighted entropy, gain", [after, gain], "0.500 0.311")

    say("Is the borrower married? That makes a pure branch too, but a smaller one. Ownership wins.")
    _, _, gain = work_out([[1, 0], [2, 1]], entropy)
    answer("Gain", gain, "0.123")

    say("""That is why branches are weighted by their size. A pure group of 6 and an even group of 4
        leave 0.2, not the plain average of 0.25.""")
    _, after, _ = work_out([[6, 0], [2, 2]], gini)
    answer("Weighted Gini", after, "0.2")

    say("The recipe is the same for any impurity. Here are 100 cases, by Gini and by entropy.")
    _, after, gain = work_out([[45, 15], [5, 35]], gini)
    check("Weighted Gini, its drop", [after, gain], "0.3125 0.1875")
    _, after, gain = work_out([[45, 15], [5, 35]], entropy)
    check("Weighted entropy, gain", [after, gain], "0.704 0.296")

    say("Two more to do on paper first: ten students, and a group of eight.")
    before, after, gain = work_out([[4, 1], [1, 4]], gini)
    check("Parent, each child", [before, gini([4, 1]), gini([1, 4])], "0.5 0.32 0.32")
    check("Weighted, drop", [after, gain], "0.32 0.18")
    before, after, _ = work_out([[4, 0], [2, 2]], gini)
    check("Gini before and after", [before, after], "0.375 0.25")


if __name__ == "__main__":
    run(main, __doc__)
