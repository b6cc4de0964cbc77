"""How well does a score rank?

Run: python3 examples/15_roc.py
Try: give the third and fourth students the same score. What shape does the curve take there?
"""

from course import check, draw, run, say, show, table

from minitree import confusion_matrix, explain_roc, plot_roc, roc_auc_score

PASSED = [1, 1, 0, 1, 0, 0]
SCORES = [0.9, 0.8, 0.6, 0.45, 0.3, 0.1]


def main() -> None:
    say("""A model gives six students a chance of passing. (The published example does not give its
        scores, so these are our own.) To get a yes or a no we need a threshold.""")
    table(["passed", *PASSED], ["score", *SCORES])
    rows = []
    for threshold in 0.85, 0.7, 0.4, 0.2:
        (tn, fp), (fn, tp) = confusion_matrix(PASSED, [int(s >= threshold) for s in SCORES])
        rows.append([threshold, tp, fp, fn, tn])
    table(["threshold", "TP", "FP", "FN", "TN"], *rows)

    say("""A lower threshold finds more true passes, and raises more false alarms. The ROC curve
        plots one rate against the other for every threshold, and AUC is the area under it.""")
    show(explain_roc(PASSED, SCORES))
    draw(plot_roc(PASSED, SCORES), "roc_students")

    say("Only the order of the scores counts. A useful model lies between these two extremes.")
    perfect, useless = [0.9, 0.8, 0.3, 0.7, 0.2, 0.1], [0.5] * 6
    areas = [roc_auc_score(PASSED, perfect), roc_auc_score(PASSED, useless)]
    check("AUC of a perfect ranking, and of scores that say nothing", areas, "1.0 0.5")
    draw(plot_roc(PASSED, {"perfect": perfect, "ours": SCORES, "useless": useless}), "roc_extremes")


if __name__ == "__main__":
    run(main, __doc__)
