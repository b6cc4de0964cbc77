"""Does a tree rank patients as well as logistic regression?

Run: python3 examples/16_diabetes.py
Try: drop ccp_alpha. Why does the full tree's ROC curve have just one corner?
"""

from typing import Any

from course import check, draw, run, say

import minitree as mt

from baselines import logistic_regression, standardised


def tree_auc(tree: mt.Tree, X: list[Any], y: list[int]) -> float:
    return mt.roc_auc_score(y, [chances[1] for chances in tree.predict_proba(X)])


def main() -> None:
    X, y = mt.load_dataset("diabetes")
    X_train, X_test, y_train, y_test = mt.train_test_split(X, y, 0.3, random_state=42)
    say("""A tree's score for a patient is the share of diabetics in her leaf. Logistic regression
        adds up weighted, standardised measurements instead.""")
    check("Rows, columns with the target", [len(X), len(X[0]) + 1], "768 9")
    model = mt.DecisionTreeClassifier(ccp_alpha=0.005).fit(X_train, y_train)
    train, test = (standardised(X_train, rows, list(X[0])) for rows in (X_train, X_test))
    scores = {
        "tree": model.predict_scores(X_test, pos_label=1),
        "logistic": logistic_regression(train, y_train, test),
    }
    logistic = mt.roc_auc_score(y_test, scores["logistic"])
    check("Test AUC of the tree", mt.roc_auc_score(y_test, scores["tree"]), "0.752")
    check("Test AUC of logistic regression", logistic, "0.798")
    say(f"""The tree has only {len(set(scores["tree"]))} different scores to give, so it cannot rank
        patients within a leaf. That shows as long straight stretches in its curve.""")
    draw(mt.plot_roc(y_test, scores), "diabetes_roc")
    draw(mt.plot_precision_recall(y_test, scores), "diabetes_precision_recall")

    X_fit, X_check, y_fit, y_check = mt.train_test_split(X_train, y_train, 0.25, random_state=42)
    full = mt.DecisionTreeClassifier().fit(X_fit, y_fit).tree_
    smallest_first = [step.alpha for step in reversed(mt.pruning_path(full))]
    alpha = max(smallest_first, key=lambda alpha: tree_auc(mt.prune(full, alpha), X_check, y_check))
    refit = mt.DecisionTreeClassifier(ccp_alpha=alpha).fit(X_train, y_train)
    tuned = tree_auc(refit.tree_, X_test, y_test)
    say(f"""Was 0.005 a poor alpha? Let a quarter of the training rows choose it instead. They pick
        {alpha:.4f}. Refitted on all the training rows, that tree has {refit.get_n_leaves()} leaves
        and a test AUC of {tuned:.3f}, against {logistic:.3f}. So the winner
        {"changes to the tree" if tuned > logistic else "is still logistic regression"}.""")


if __name__ == "__main__":
    run(main, __doc__)
