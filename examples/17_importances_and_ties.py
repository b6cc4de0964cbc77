"""Feature importance: which feature matters most, and would another run agree?

Try: set the variable `CRITERION` to "entropy". Do the petal features still dominate, and does the
tie at the root go away?
"""

from collections import Counter
from typing import Any

from course import draw, formula, heading, remember, run, say, source, table

import minitree as mt

FEATURES = ["sepal_length", "sepal_width", "petal_length", "petal_width"]
CRITERION = "gini"


def main() -> dict[str, Any]:
    X, _, y, _ = mt.train_test_split(*mt.load_dataset("iris"), test_size=0.2, random_state=42)
    model = mt.DecisionTreeClassifier(CRITERION).fit(X, y, feature_names=FEATURES)
    say("""People often want to know which features a model depends on. A tree has a natural answer.
        A feature's **importance** is how much impurity its questions remove.""")
    say("""Suppose that a root asks about age, and gains 0.2. One of its children has half of the
        rows, asks about income, and gains 0.1. Age earns 0.2. Income earns half of 0.1, which is
        0.05, because its question helps only half of the rows. We then scale the two to add up to
        1, which gives importances of 0.8 and 0.2.""")
    formula(
        "'importance before scaling' = sum(n_t / N * 'gain'(t))",
        "t: a split that asks about this feature. The sum is over all such splits.",
        "n_t / N: the share of all the training rows that reach t.",
    )
    source(mt.Tree.importances)
    say("Here are the importances of a full tree, grown on the training irises of lesson 11.")
    table(["feature", "importance"], *zip(FEATURES, model.feature_importances_), decimals=8)
    share = sum(model.feature_importances_[2:])
    caption = f"The same numbers as bars. The two petal features have {share:.1%} between them."
    draw("importances", caption, mt.plot_importances(model))

    heading("A tie can decide the result")
    say("""Do not trust the difference between the two petal features. Look at the best question
        that each of them offers at the root.""")
    lines = []
    for feature in FEATURES[2:]:
        stump = mt.DecisionTreeClassifier(CRITERION, max_depth=1)
        root = stump.fit(X, y, feature_names=[feature]).tree_.root
        lines.append([root.question, root.children[0].counts, root.impurity_removed() / len(y)])
    table(["question", "yes counts", "gain"], *lines)
    say("""They separate exactly the same flowers, so they tie. The one that is picked gets all the
        credit, and the other gets none. minitree picks the feature that comes first. scikit-learn
        picks at random, which is why a tutorial's importances may differ from yours. With
        `ties="random"` we can do the same. Here is what 100 different seeds give.""")
    results: Counter[tuple[float, ...]] = Counter()
    for seed in range(100):
        drawn = mt.DecisionTreeClassifier(CRITERION, ties="random", random_state=seed)
        drawn.fit(X, y, feature_names=FEATURES)
        results[tuple(round(share, 12) for share in drawn.feature_importances_)] += 1
    headings = ["seeds with this result", *(name.replace("_", " ") for name in FEATURES)]
    table(headings, *([n, *shares] for shares, n in results.most_common(6)))
    say(f"""These are the commonest of {len(results)} different results. All of those trees fit the
        training rows equally well.""")
    remember(
        "A feature's importance is the gain of its splits, each weighted by its share of the rows.",
        "It describes one tree. A useful feature can score low if another says the same thing.",
    )
    return {"first": model.feature_importances_, "drawn": list(results)}


if __name__ == "__main__":
    run(main, __doc__)
