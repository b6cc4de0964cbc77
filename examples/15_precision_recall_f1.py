"""Precision, recall and F1: which mistakes does a classifier make?

Try: set PLUMS_FOUND to 2, so that the lazy model finds both. Which average of F1 moves most?
Answer: the macro average, from 0.458 to 0.795. Micro moves only from 0.950 to 0.970.
"""

from typing import Any

from course import draw, formula, run, say, show, source, table

import minitree as mt
from minitree.metrics import averaged

from machinery import sketches

PLUMS_FOUND = 0
BASKET = {  # how many fruits of each kind (first) got each prediction (second)
    ("apple", "apple"): 7,
    ("apple", "pear"): 2,
    ("apple", "plum"): 1,
    ("pear", "apple"): 1,
    ("pear", "pear"): 7,
    ("plum", "pear"): 2,
    ("plum", "plum"): 3,
}


def irises() -> dict[str, Any]:
    say("""Here is the report for the iris tree of lesson 9. Its test rows hold ten of each species,
        and it confuses two of them equally, so every average is the same.""")
    X, y = mt.load_dataset("iris")
    X_train, X_test, y_train, y_test = mt.train_test_split(
        X, y, test_size=0.2, random_state=42, stratify=y
    )
    predicted = mt.DecisionTreeClassifier(max_depth=2).fit(X_train, y_train).predict(X_test)
    draw("iris_confusion", "The iris tree's mistakes.", mt.plot_confusion_matrix(y_test, predicted))
    report = mt.classification_report(y_test, predicted, output_dict=True)
    report["micro F1"] = mt.f1_score(y_test, predicted, average="micro")
    rows = [[name, *scores.values()] for name, scores in report.items() if type(scores) is dict]
    table(["", "precision", "recall", "F1", "support"], *rows)
    say(f"Its micro F1 is {report['micro F1']:.4f}, and its accuracy {report['accuracy']:.4f}.")
    return dict(report)


def main() -> dict[str, Any]:
    say("""Accuracy hides which rows go wrong. A **confusion matrix** counts every pair of an actual
        class and a predicted one. We put the actual classes in its rows. Some books put the
        predictions there, so always check. These fruits are invented.""")
    actual, predicted = zip(*[pair for pair, count in BASKET.items() for _ in range(count)])
    matrix = mt.confusion_matrix(actual, predicted)
    say("""Pick one class, apple, as the **positive** one. A **true positive** (TP) is an apple
        called an apple. A **false positive** (FP) is another fruit called an apple, a **false
        negative** (FN) is an apple called something else, and the rest are **true negatives**
        (TN).""")
    picture = sketches.outcomes(matrix, classes=sorted({*actual, *predicted}), positive=0)
    draw("fruit_outcomes", "One class divides the matrix into four regions.", picture)

    say("""**Precision** reads down the column: of those called apples, how many are? **Recall**
        reads along the row: of the apples, how many were found? **F1** is their harmonic mean,
        which is high only if both are.""")
    formula("'precision' = TP / (TP + FP)")
    formula("'recall' = TP / (TP + FN)")
    formula("F_1 = 2 * TP / (2 * TP + FP + FN)")
    source(mt.f1)
    say("""Each class has its own F1, and there are three ways to make them one number. The
        **macro** average is their plain mean. The **weighted** average weights each by its
        **support**, its number of actual rows. The **micro** average pools the counts first.""")
    source(averaged)
    show(mt.explain_f1(actual, predicted))
    report = irises()

    say("""The averages differ when classes are uneven. A crate holds 94 apples, 4 pears and 2
        plums. A lazy model finds one pear, and calls nearly everything an apple.""")
    crate = ["apple"] * 94 + ["pear"] * 4 + ["plum"] * 2
    lazy = ["apple"] * 97 + ["pear"] + ["plum"] * PLUMS_FOUND + ["apple"] * (2 - PLUMS_FOUND)
    averages = ["macro", "weighted", "micro"]
    table(["average", "F1"], *([name, mt.f1_score(crate, lazy, average=name)] for name in averages))
    say("""Micro counts every fruit the same, so the apples drown the rest. Macro counts every kind
        the same. Report macro if the rare classes matter.""")
    return report


if __name__ == "__main__":
    run(main, __doc__)
