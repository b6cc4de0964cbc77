"""Which F1 should you report?

Run: python3 examples/08_f1_averages.py
Try: let the lazy model find both plums. Which average moves most?
"""

from course import draw, run, say, show

from minitree import explain_f1, f1_score, plot_confusion_matrix

# How many fruits of each kind (first) got each prediction (second).
BASKET = {
    ("apple", "apple"): 7,
    ("apple", "pear"): 2,
    ("apple", "plum"): 1,
    ("pear", "apple"): 1,
    ("pear", "pear"): 7,
    ("plum", "pear"): 2,
    ("plum", "plum"): 3,
}


def main() -> None:
    say("""The published three-fruit example does not give its counts, so these are our own.
        For apples, a true positive (TP) is an apple called an apple, a false positive (FP) is
        another fruit called an apple, a false negative (FN) is an apple called something else,
        and the rest are true negatives (TN).""")
    actual, predicted = zip(*[pair for pair, count in BASKET.items() for _ in range(count)])
    show(explain_f1(actual, predicted))
    draw(plot_confusion_matrix(actual, predicted), "fruit_confusion")

    say("The averages part when classes are uneven. Here a lazy model nearly always says apple.")
    crate = ["apple"] * 94 + ["pear"] * 4 + ["plum"] * 2
    lazy = ["apple"] * 97 + ["pear"] + ["apple"] * 2
    show(explain_f1(crate, lazy))
    micro, macro = (f1_score(crate, lazy, average=average) for average in ("micro", "macro"))
    say(f"""Micro ({micro:.2f}) counts every fruit the same, so the apples drown the rest. Macro
        ({macro:.2f}) counts every kind the same. Report macro if the rare classes matter.""")


if __name__ == "__main__":
    run(main, __doc__)
