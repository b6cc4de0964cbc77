"""ROC and precision-recall curves: how well does a score rank?

Try: in the variable `SCORES`, give the fourth student the same score as the third, 0.6. What shape
does the ROC curve take there, and what happens to the area?
"""

from typing import Any

from course import draw, formula, heading, remember, run, say, show, slider, source, table

import minitree as mt

from machinery import sliders

PASSED = [1, 1, 0, 1, 0, 0]
SCORES = [0.9, 0.8, 0.6, 0.45, 0.3, 0.1]


def area() -> dict[str, float]:
    heading("The area under the curve")
    say("""A good model finds the positives before it raises many false alarms, so its curve passes
        near the top left corner. The **AUC**, or area under the curve, sums that up in one number.
        To find it, go along the curve. Each move to the right adds a strip, whose area is its width
        times the mean of its heights at the two ends. The first line, "inf" for infinity, is a
        threshold above every score. The column "area" is the total so far.""")
    show(mt.explain_roc(PASSED, SCORES))
    say("""The last sentence gives a second way to get the same number. Pair every positive row with
        every negative row. The AUC is the share of pairs in which the positive row has the higher
        score, where equal scores count as half. So only the order of the scores matters. A perfect
        order has an AUC of 1. Scores that say nothing have 0.5, and follow the diagonal.""")
    models = {"perfect": [float(p) for p in PASSED], "ours": SCORES, "useless": [0.5] * len(PASSED)}
    caption = "A perfect order, ours, and equal scores for all, which lie on the line of chance."
    draw("roc_extremes", caption, mt.plot_roc(PASSED, models))
    return {name: mt.roc_auc_score(PASSED, scores) for name, scores in models.items()}


def precision_and_recall() -> None:
    heading("The precision-recall curve")
    say("""The **precision-recall curve** uses the same thresholds, but plots precision against
        recall. Its area is called the **average precision**. Each time that recall rises, multiply
        the rise by the precision at that threshold, and add up the results. Guessing at random has
        a precision equal to the share of positive rows, which is the dashed line.""")
    curves = mt.plot_roc(PASSED, SCORES), mt.plot_precision_recall(PASSED, SCORES)
    draw("student_curves", "Both curves for the six students.", *curves)
    say("""Prefer this curve when positives are rare. To see why, replace each failing student with
        50 copies. Each ROC rate is a share of one class, so the ROC curve does not move at all. But
        false alarms can now far outnumber the true positives, and only precision shows that.""")
    fails = [score for score, passed in zip(SCORES, PASSED) if not passed] * 49
    tables = {
        "as above": (PASSED, SCORES),
        "with rare passes": (PASSED + [0] * len(fails), SCORES + fails),
    }
    lines = [[k, mt.roc_auc_score(*t), mt.average_precision_score(*t)] for k, t in tables.items()]
    table(["students", "AUC", "average precision"], *lines)


def main() -> dict[str, Any]:
    say("""Most classifiers can say more than yes or no. They give each row a **score**, which is
        higher the more likely the row is to be positive. A tree's score is the share of positive
        training rows in the row's leaf. With scores, we can choose how cautious to be. Here are six
        made-up students. The positive class, 1, is passing an exam.""")
    table(["score", "passed"], *zip(SCORES, PASSED), decimals=2)
    say("""To decide, we pick a **score threshold**, and predict positive for every row whose score
        is at least that. This is not a threshold inside the tree: it is applied to the tree's
        output. A lower one finds more of the positives, but raises more false alarms. So recall can
        only rise, while precision tends to fall.""")
    lines = []
    for threshold in 0.85, 0.7, 0.4, 0.2:
        called = [int(score >= threshold) for score in SCORES]
        (tn, fp), (fn, tp) = mt.confusion_matrix(PASSED, called)
        lines.append([f"{threshold:.2f}", tp, fp, fn, tn, mt.precision(tp, fp), mt.recall(tp, fn)])
    table(["threshold", "TP", "FP", "FN", "TN", "precision", "recall"], *lines)

    heading("The ROC curve")
    say("""No single threshold is right for every use, so we draw them all. The **ROC curve** has
        one point for each. ROC stands for receiver operating characteristic, a name that comes from
        radar. Up the page goes the **true positive rate** (TPR), the share of positives that are
        found, which is just recall. Across goes the **false positive rate** (FPR), the share of
        negatives that raise a false alarm.""")
    formula("TPR = TP / (TP + FN)")
    formula("FPR = FP / (FP + TN)")
    say("""To draw it, sort the rows by score, highest first, and start at (0, 0). Then lower the
        threshold to each score in turn. A positive row moves the curve up, and a negative row moves
        it to the right. Rows with equal scores must be passed together, in one straight line. The
        curve always ends at (1, 1).""")
    say("""If misses and false alarms matter equally, a common choice of threshold is the one with
        the largest TPR minus FPR: the point farthest above the diagonal. The slider shows the
        confusion matrix and the ROC curve at each threshold. Its third picture plots precision
        against recall, and we return to it below.""")
    slider("Drag to lower the threshold", sliders.score_threshold(PASSED, SCORES), printed=3)
    source(mt.roc_curve)
    areas = area()
    precision_and_recall()
    remember(
        "The ROC curve plots the true positive rate against the false positive rate.",
        "The AUC is the probability that a positive row scores higher than a negative one.",
        "When positives are rare, look at the precision-recall curve too.",
        quiz="roc",
    )
    return areas


if __name__ == "__main__":
    run(main, __doc__)
