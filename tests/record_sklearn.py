"""Record scikit-learn's answers in data/sklearn.json. Needs scikit-learn; the tests do not.

Run: python3 tests/record_sklearn.py
"""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from helpers import DATA, scored_labels, smooth_table

SETTINGS = [
    {"max_depth": 3},
    {"min_samples_leaf": 8},
    {"min_samples_split": 30},
    {"min_impurity_decrease": 0.012},
    {"min_samples_leaf": 0.05, "ccp_alpha": 0.0008},
]


def tree_cases():
    import numpy as np
    from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

    kinds = [(0, "squared_error"), (2, "gini"), (4, "gini"), (2, "entropy"), (4, "entropy")]
    for seed in range(140):
        n_classes, criterion = kinds[seed % 5]
        settings = {"criterion": criterion, **SETTINGS[seed // 5 % 5]}
        if seed >= 100:
            settings = {
                "criterion": criterion,
                "min_samples_leaf": 4,
                "max_leaf_nodes": 3 + seed % 7,
            }
        X, y = map(np.array, smooth_table(seed, n_classes))
        kind = DecisionTreeClassifier if n_classes else DecisionTreeRegressor
        models = [kind(**settings, random_state=i).fit(X, y) for i in range(30)]
        mirrored = kind(**settings, random_state=0).fit(-X, y)
        model, tree = models[0], models[0].tree_
        # Tie-free: neither the order of the columns nor that of the thresholds matters.
        if any(not np.array_equal(other.tree_.threshold, tree.threshold) for other in models):
            continue
        if sorted(abs(mirrored.tree_.threshold)) != sorted(abs(tree.threshold)):
            continue
        order, waiting = [], [0]  # With max_leaf_nodes, it numbers the nodes best first.
        while waiting:
            order.append(node := waiting.pop())
            if tree.feature[node] >= 0:
                waiting += [tree.children_right[node], tree.children_left[node]]
        splits = zip(tree.feature[order], tree.threshold[order])
        path = kind(**{**settings, "ccp_alpha": 0}).cost_complexity_pruning_path(X, y)
        fresh = smooth_table(seed + 1000, n_classes, 10)[0]
        yield {
            "seed": seed,
            "n_classes": n_classes,
            "settings": settings,
            "splits": [[int(f), t] for f, t in splits if f >= 0],
            "impurities": tree.impurity[order].tolist(),
            "importances": model.feature_importances_.tolist(),
            "predictions": model.predict(fresh).tolist(),
            "alphas": path.ccp_alphas.tolist(),
            "costs": path.impurities.tolist(),
        }


def metric_cases():
    import numpy as np
    from sklearn import metrics

    for seed in range(8):
        n_classes = 2 + seed % 3
        actual, predicted, scores = scored_labels(seed, n_classes)
        ones = [int(label == 1) for label in actual]
        calls = [("accuracy_score", {}), ("confusion_matrix", {"labels": [1, 0]})]
        calls += [("mean_squared_error", {}), ("root_mean_squared_error", {}), ("r2_score", {})]
        calls += [("mean_absolute_error", {})]
        for name in "precision_score", "recall_score", "f1_score":
            calls += [(name, {"average": a}) for a in (None, "macro", "micro", "weighted")]
            calls += [(name, {"average": "micro", "labels": [1]})]
            calls += [(name, {"pos_label": 0})] * (n_classes == 2)
        results = [
            [name, options, np.asarray(getattr(metrics, name)(actual, predicted, **options))]
            for name, options in calls
        ]
        yield {
            "seed": seed,
            "n_classes": n_classes,
            "labels": results,
            "report": metrics.classification_report(actual, predicted, digits=3),
            "partial_report": metrics.classification_report(actual, predicted, labels=[1]),
            "roc_curve": metrics.roc_curve(ones, scores, drop_intermediate=False),
            "precision_recall_curve": metrics.precision_recall_curve(ones, scores),
            "roc_auc_score": metrics.roc_auc_score(ones, scores),
            "average_precision_score": metrics.average_precision_score(ones, scores),
        }


def split_cases():
    from sklearn.model_selection import KFold, StratifiedKFold, train_test_split

    for seed in range(10):
        y = scored_labels(seed, 2 + seed % 3)[0]
        rows, size = list(range(len(y))), [0.2, 0.33, 7][seed % 3]
        options = {"test_size": size, "random_state": seed}
        shuffled = {"shuffle": True, "random_state": seed}
        yield {
            "seed": seed,
            "y": y,
            "test_size": size,
            "plain": train_test_split(rows, **options),
            "stratified": train_test_split(rows, stratify=y, **options),
            "partial": train_test_split(rows, train_size=0.45, stratify=y, **options),
            "in_order": train_test_split(rows, test_size=size, train_size=11, shuffle=False),
            "folds": [
                [held_out for _, held_out in kind(3, **settings).split(rows, y)]
                for kind in (KFold, StratifiedKFold)
                for settings in ({}, shuffled)
            ],
        }


if __name__ == "__main__":
    import sklearn

    record = {"version": sklearn.__version__, "trees": list(tree_cases())}
    record |= {"metrics": list(metric_cases()), "splits": list(split_cases())}
    text = json.dumps(record, default=lambda array: array.tolist())
    (DATA / "sklearn.json").write_text(text + "\n", encoding="utf-8")
    print(f"Recorded {len(record['trees'])} tie-free trees of the 140 tried.")
