"""Diabetes: does a tree rank patients as well as logistic regression?

Try: set the variable `ALPHA` to 0, so that almost nothing is pruned. Why does the tree's ROC curve
now have just one corner?
"""

from typing import Any

from course import alpha_texts, draw, remember, run, say, table

import minitree as mt

from baselines import logistic_regression, standardised

ALPHA = 0.005


def tree_auc(tree: mt.Tree, X: list[Any], y: list[int]) -> float:
    return mt.roc_auc_score(y, [chances[1] for chances in tree.predict_proba(X)])


def main() -> dict[str, Any]:
    X, y = mt.load_dataset("diabetes")
    X_train, X_test, y_train, y_test = mt.train_test_split(X, y, test_size=0.3, random_state=42)
    say(f"""The last lessons use what you have learnt on whole tables. A result means little until
        it is compared with another method, so here a tree meets a rival. We return to the patients
        of lesson 14: {len(X)} rows, with {len(X[0]) + 1} columns including the target. The positive
        class is having diabetes, and we hold out 30% of the rows.""")
    say(f"""We prune the tree with an alpha of {ALPHA}, picked by hand. Its score for a patient is
        the share of positive training rows in her leaf. The rival is **logistic regression**, which
        despite its name is a classifier. It multiplies each feature by a weight, adds the results,
        and turns the sum into a probability between 0 and 1.""")
    model = mt.DecisionTreeClassifier(ccp_alpha=ALPHA).fit(X_train, y_train)
    train, test = (standardised(X_train, rows, list(X[0])) for rows in (X_train, X_test))
    scores = {
        "tree": model.predict_scores(X_test, pos_label=1),
        "logistic": logistic_regression(train, y_train, test),
    }
    areas = {name: mt.roc_auc_score(y_test, own) for name, own in scores.items()}
    table(["model", "test AUC"], *areas.items())
    possible = set(model.predict_scores(X_train, pos_label=1))
    say(f"""The tree has {model.get_n_leaves()} leaves, and some have the same share. So it has only
        {len(possible)} different scores to give, of which {len(set(scores["tree"]))} occur among
        the test rows. It cannot rank the patients within a leaf. Equal scores are passed together,
        so its ROC curve has long, straight stretches. Logistic regression gives almost every
        patient a score of her own.""")
    curves = mt.plot_roc(y_test, scores), mt.plot_precision_recall(y_test, scores)
    draw("diabetes_curves", "Both models on the test rows.", *curves)

    X_fit, X_valid, y_fit, y_valid = mt.train_test_split(X_train, y_train, random_state=42)
    full = mt.DecisionTreeClassifier().fit(X_fit, y_fit).tree_
    alphas = [float(text) for text in alpha_texts([step.alpha for step in mt.pruning_path(full)])]
    alpha = max(reversed(alphas), key=lambda a: tree_auc(mt.prune(full, alpha=a), X_valid, y_valid))
    refit = mt.DecisionTreeClassifier(ccp_alpha=alpha).fit(X_train, y_train)
    areas["tuned"] = tree_auc(refit.tree_, X_test, y_test)
    winner = "the tree" if areas["tuned"] > areas["logistic"] else "still logistic regression"
    say(f"""Perhaps {ALPHA} was a poor alpha. Let a quarter of the training rows act as validation
        rows, and choose the alpha with the best AUC. They pick {alpha}. Fitted again on all the
        training rows, that tree has {refit.get_n_leaves()} leaves and a test AUC of
        {areas["tuned"]:.3f}. The winner is {winner}.""")
    remember(
        "Always compare a tree with a simple rival.",
        "A single tree has few different scores, so it often ranks less well than a smooth model.",
    )
    return {"shape": [len(X), len(X[0]) + 1], "areas": areas}


if __name__ == "__main__":
    run(main, __doc__)
