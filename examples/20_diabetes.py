"""Diabetes: does a tree rank patients as well as logistic regression?

Try: set ALPHA to 0, so that next to nothing is pruned. Why has the ROC curve just one corner?
Answer: every leaf is pure, so the tree has only 2 different scores, 0 and 1. Its AUC falls to
0.702.
"""

from typing import Any

from course import alpha_texts, draw, run, say, table

import minitree as mt

from baselines import logistic_regression, standardised

ALPHA = 0.005


def tree_auc(tree: mt.Tree, X: list[Any], y: list[int]) -> float:
    return mt.roc_auc_score(y, [chances[1] for chances in tree.predict_proba(X)])


def main() -> dict[str, Any]:
    X, y = mt.load_dataset("diabetes")
    X_train, X_test, y_train, y_test = mt.train_test_split(X, y, test_size=0.3, random_state=42)
    say(f"""{len(X)} patients have {len(X[0])} measurements each, and a target: do they have
        diabetes? We prune a tree with an alpha of {ALPHA}, picked by hand. Its score for a patient
        is the share of diabetics in her leaf. Its rival is **logistic regression**, which gives
        each measurement a weight, adds them up, and turns the sum into a probability.""")
    model = mt.DecisionTreeClassifier(ccp_alpha=ALPHA).fit(X_train, y_train)
    train, test = (standardised(X_train, rows, list(X[0])) for rows in (X_train, X_test))
    scores = {
        "tree": model.predict_scores(X_test, pos_label=1),
        "logistic": logistic_regression(train, y_train, test),
    }
    areas = {name: mt.roc_auc_score(y_test, own) for name, own in scores.items()}
    table(["model", "test AUC"], *areas.items())
    say(f"""The tree has only {len(set(scores["tree"]))} different scores to give, so it cannot rank
        patients within a leaf. That shows as long, straight stretches in its ROC curve.""")
    curves = mt.plot_roc(y_test, scores), mt.plot_precision_recall(y_test, scores)
    draw("diabetes_curves", "Both models on the test rows.", *curves)

    X_fit, X_valid, y_fit, y_valid = mt.train_test_split(X_train, y_train, random_state=42)
    full = mt.DecisionTreeClassifier().fit(X_fit, y_fit).tree_
    alphas = [float(text) for text in alpha_texts([step.alpha for step in mt.pruning_path(full)])]
    alpha = max(reversed(alphas), key=lambda a: tree_auc(mt.prune(full, alpha=a), X_valid, y_valid))
    refit = mt.DecisionTreeClassifier(ccp_alpha=alpha).fit(X_train, y_train)
    areas["tuned"] = tree_auc(refit.tree_, X_test, y_test)
    winner = "the tree" if areas["tuned"] > areas["logistic"] else "still logistic regression"
    say(f"""Was {ALPHA} a poor alpha? Let a quarter of the training rows choose one instead. They
        pick {alpha}. Refitted on all the training rows, that tree has {refit.get_n_leaves()} leaves
        and a test AUC of {areas["tuned"]:.3f}. The winner is {winner}.""")
    return {"shape": [len(X), len(X[0]) + 1], "areas": areas}


if __name__ == "__main__":
    run(main, __doc__)
