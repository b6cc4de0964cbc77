"""Feature importance: which feature matters most, and would another run agree?

Try: in FEATURES, put "petal_width" before "petal_length". Where does the credit go?
Answer: the root's tie now goes to petal_width, whose importance leaps from 0.0772 to 0.577.
"""

from collections import Counter
from typing import Any

from course import draw, formula, run, say, show, source, table

import minitree as mt

FEATURES = ["sepal_length", "sepal_width", "petal_length", "petal_width"]


def main() -> dict[str, Any]:
    X, _, y, _ = mt.train_test_split(*mt.load_dataset("iris"), test_size=0.2, random_state=42)
    say("""A feature's **importance** is how much impurity its questions remove. Add up the gain of
        every node t that asks about it, each weighted by the node's share of all N rows. The totals
        are then scaled to add up to 1.""")
    formula("'importance' = sum(n_t / N * gain(t))")
    source(mt.Tree.importances)
    model = mt.DecisionTreeClassifier().fit(X, y, feature_names=FEATURES)
    table(["feature", "importance"], *zip(FEATURES, model.feature_importances_))
    draw("importances", "The importances of a full iris tree.", mt.plot_importances(model))

    say("""Do not read too much into the gap between the two petal features. At the root they cut
        off exactly the same flowers. That is a **tie**, and the one that is picked gets all the
        credit.""")
    working = mt.explain_splits(model, X, y, max_depth=1).splitlines()
    show("\n".join(line.strip() for line in working if "Winner:" in line or "Tie:" in line))

    say("""minitree gives a tie to the first feature. scikit-learn draws at random, which is why a
        tutorial's importances may differ from yours. We can draw too, with `ties="random"`. These
        are the commonest results of 100 seeds.""")
    results: Counter[tuple[float, ...]] = Counter()
    for seed in range(100):
        drawn = mt.DecisionTreeClassifier(ties="random", random_state=seed)
        drawn.fit(X, y, feature_names=FEATURES)
        results[tuple(round(share, 12) for share in drawn.feature_importances_)] += 1
    headings = [name.replace("_", " ") for name in FEATURES]
    table(["seeds", *headings], *([n, *shares] for shares, n in results.most_common(6)))
    say("All these trees fit equally well. Importance describes one tree, and not the flowers.")
    return {"first": model.feature_importances_, "drawn": list(results)}


if __name__ == "__main__":
    run(main, __doc__)
