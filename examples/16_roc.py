"""ROC and precision-recall curves: how well does a score rank?

Try: give the fourth student the third's score, 0.6. What shape does the ROC curve take there?
Answer: a diagonal, since a pass and a fail cross the threshold together. The tied pair counts as
half right, so the area rises from 0.889 to 0.944.
"""

from typing import Any

from course import draw, formula, run, say, show, slider, source, table

import minitree as mt

from machinery import sliders

PASSED = [1, 1, 0, 1, 0, 0]
SCORES = [0.9, 0.8, 0.6, 0.45, 0.3, 0.1]


def main() -> dict[str, Any]:
    say("""A classifier can give a **score** in place of a yes or a no. A tree's score is the share
        of positive training rows in the leaf. These six invented students have a score for their
        chance of passing.""")
    table(["score", "passed"], *([f"{score:g}", passed] for score, passed in zip(SCORES, PASSED)))
    say("""To decide, we call a row positive if its score reaches a **threshold**. A lower threshold
        finds more of the passes, and raises more false alarms: recall can only rise, and precision
        tends to fall.""")
    rows = []
    for threshold in 0.85, 0.7, 0.4, 0.2:
        called = [int(score >= threshold) for score in SCORES]
        (_, fp), (fn, tp) = mt.confusion_matrix(PASSED, called)
        rows.append([f"{threshold:g}", tp, fp, fn, mt.precision(tp, fp), mt.recall(tp, fn)])
    table(["threshold", "TP", "FP", "FN", "precision", "recall"], *rows)

    say("""The **ROC curve** has a point for every threshold. It plots the **true positive rate**,
        which is recall, against the **false positive rate**. The **precision-recall curve** plots
        precision against recall.""")
    formula("TPR = TP / (TP + FN)")
    formula("FPR = FP / (FP + TN)")
    source(mt.roc_curve)
    slider("Drag to lower the threshold", sliders.score_threshold(PASSED, SCORES))
    say("""The area under the ROC curve, the **AUC**, sums it up. It is also the chance that a
        random positive row outscores a random negative one.""")
    show(mt.explain_roc(PASSED, SCORES))
    curves = mt.plot_roc(PASSED, SCORES), mt.plot_precision_recall(PASSED, SCORES)
    caption = "Both curves. The area under the second one's steps is the **average precision**."
    draw("student_curves", caption, *curves)

    say("Only the order of the scores counts. A useful model lies between these two extremes.")
    models = {"perfect": [float(p) for p in PASSED], "ours": SCORES, "useless": [0.5] * len(PASSED)}
    areas = {name: mt.roc_auc_score(PASSED, scores) for name, scores in models.items()}
    draw("roc_extremes", "A perfect ranking, ours, and none at all.", mt.plot_roc(PASSED, models))

    say("""Prefer the precision-recall curve when positives are rare. Copy each failing student 50
        times. Both ROC rates are shares of one class, so that curve does not move. But false alarms
        now swamp the true ones, and only precision shows it.""")
    fails = [score for score, passed in zip(SCORES, PASSED) if not passed] * 49
    tables = {
        "as above": (PASSED, SCORES),
        "rare passes": (PASSED + [0] * len(fails), SCORES + fails),
    }
    results = [[k, mt.roc_auc_score(*t), mt.average_precision_score(*t)] for k, t in tables.items()]
    table(["students", "ROC AUC", "average precision"], *results)
    return areas


if __name__ == "__main__":
    run(main, __doc__)
