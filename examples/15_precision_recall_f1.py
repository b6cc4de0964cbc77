"""Precision, recall and F1: which mistakes does a classifier make?

Try: set the variable `PLUMS_FOUND` to 2, so that the lazy model also finds both plums. Which
average of F1 moves most?
"""

from typing import Any

from course import draw, formula, heading, remember, run, say, show, source, table

import minitree as mt
from minitree.metrics import averaged

from machinery import sketches

PLUMS_FOUND = 0
BASKET = {  # how many fruits of each kind (first) got each prediction (second)
    ("apple", "apple"): 9,
    ("apple", "pear"): 2,
    ("apple", "plum"): 1,
    ("pear", "apple"): 1,
    ("pear", "pear"): 7,
    ("plum", "pear"): 4,
    ("plum", "plum"): 1,
}


def irises() -> dict[str, Any]:
    heading("The iris tree again")
    X, y = mt.load_dataset("iris")
    X_train, X_test, y_train, y_test = mt.train_test_split(
        X, y, test_size=0.2, random_state=42, stratify=y
    )
    predicted = mt.DecisionTreeClassifier(max_depth=2).fit(X_train, y_train).predict(X_test)
    say("""Libraries print all these numbers in one report. Here it is for the tree of lesson 9. Its
        test rows hold ten flowers of each species, and it confuses two species equally often, so
        all the averages are the same. The accuracy stands in the F1 column because it equals the
        micro average of F1.""")
    caption = "The iris tree's confusion matrix. A darker cell has more flowers."
    draw("iris_confusion", caption, mt.plot_confusion_matrix(y_test, predicted))
    show(mt.classification_report(y_test, predicted, digits=4))
    report = mt.classification_report(y_test, predicted, output_dict=True)
    return dict(report, micro=mt.f1_score(y_test, predicted, average="micro"))


def main() -> dict[str, Any]:
    say("""If one patient in a hundred is ill, a model that calls everyone healthy has an accuracy
        of 99%, and is useless. Accuracy hides which rows go wrong. A **confusion matrix** shows
        them. It counts the rows for every pair of an actual class and a predicted class.""")
    say("""Here a made-up model has sorted 25 fruits. The actual classes go down the side, and the
        predictions go across the top. Some books do the opposite, so always check. The right
        predictions lie on the diagonal.""")
    actual, predicted = zip(*[pair for pair, count in BASKET.items() for _ in range(count)])
    matrix = mt.confusion_matrix(actual, predicted)
    picture = sketches.outcomes(matrix, classes=sorted({*actual, *predicted}), positive=0)
    say("""Pick one class to be the **positive** class: the one that we are looking for. All the
        others are **negative**. With apple as the positive class, each fruit is one of four kinds.
        A **true positive** (TP) is an apple that was called an apple. A **false positive** (FP) is
        another fruit that was called an apple. A **false negative** (FN) is an apple that was
        called something else. A **true negative** (TN) is another fruit that was not called an
        apple, even if it was given the wrong name.""")
    draw("fruit_outcomes", "With apple as the positive class: TP 9, FP 1, FN 3 and TN 12.", picture)

    heading("Precision and recall")
    say("""Ten fruits were called apples, and nine of them were. That share is the **precision**. It
        matters when a false alarm is expensive, as when a real email is thrown away as spam.""")
    formula("'precision' = TP / (TP + FP) = 9 / (9 + 1) = 0.900")
    say("""There were twelve apples, and the model found nine. That share is the **recall**, also
        called sensitivity. It matters when a miss is expensive, as when a disease goes
        unnoticed.""")
    formula("'recall' = TP / (TP + FN) = 9 / (9 + 3) = 0.750")
    say("""Either one alone is easy to cheat. A model that calls everything an apple has a recall of
        1. The **F1** score combines them. It is their harmonic mean, a kind of average that stays
        close to the smaller of two numbers. So F1 is high only if both are.""")
    formula("F1 = 2 * P * R / (P + R)", "P: the precision.", "R: the recall.")
    say("Putting in the counts gives a form that is quicker on paper:")
    formula("F1 = 2 * TP / (2 * TP + FP + FN) = 18 / (18 + 1 + 3) = 0.818")
    source(mt.f1)

    heading("Three ways to average")
    say("""Each class can take its turn as the positive one, so each has its own F1. There are three
        ways to make them one number. The **macro average** is their plain mean. The **weighted
        average** counts each in proportion to its **support**, which is the number of rows that
        really are of that class. The **micro average** first adds up TP, FP and FN over all the
        classes, and then works out one F1 from those totals.""")
    show(mt.explain_f1(actual, predicted))
    say("""Every wrong prediction is a false positive of one class and a false negative of another.
        So the total FP equals the total FN, and the micro average always equals the accuracy.""")
    source(averaged)
    report = irises()

    heading("When some classes are rare")
    say("""A crate holds 94 apples, 4 pears and 2 plums. A lazy model finds one of the pears, and
        calls nearly everything an apple.""")
    crate = ["apple"] * 94 + ["pear"] * 4 + ["plum"] * 2
    lazy = ["apple"] * 97 + ["pear"] + ["plum"] * PLUMS_FOUND + ["apple"] * (2 - PLUMS_FOUND)
    averages = ["macro", "weighted", "micro"]
    table(["average", "F1"], *([name, mt.f1_score(crate, lazy, average=name)] for name in averages))
    say("""The micro and weighted averages count every fruit the same, so the apples decide them.
        The macro average counts every class the same, so it shows a failure on the rare ones.""")
    remember(
        "Precision: of the rows predicted positive, the share that really are.",
        "Recall: of the rows that really are positive, the share that were found.",
        "F1 combines the two. Report its macro average if rare classes matter.",
        quiz="f1",
    )
    return report


if __name__ == "__main__":
    run(main, __doc__)
