"""The weakest link: which branch should be pruned first?

Try: set COST to "error", which is what rpart uses. Is the chosen tree the same size?
Answer: yes. The path has only seven trees, but Occam's razor again picks the one with 4 leaves, at
alpha 0.0125.
"""

from typing import Any

from course import alpha_texts, draw, percent, run, say, show, slider, source, table

import minitree as mt
from minitree.pruning import weakest_links

from machinery import sliders

COST = "impurity"


def main() -> dict[str, Any]:
    X, y = mt.load_dataset("three_clouds")
    X_train, X_test, y_train, y_test = mt.train_test_split(X, y, test_size=0.2, random_state=12)
    full = mt.DecisionTreeClassifier().fit(X_train, y_train).tree_

    say("""Raise alpha slowly from 0. The first split to stop paying its way is the one with the
        lowest g(t): the **weakest link**. Cut it, work out g(t) again for the splits above it, and
        repeat until only the root is left. Here is the full tree of lesson 10, with its splits
        called t1, t2 and so on.""")
    slider("Drag to raise alpha", sliders.pruning(full, COST, (X_train, y_train), (X_test, y_test)))
    source(weakest_links)
    say("These are the last three rounds, as you would do them on paper.")
    show(mt.explain_pruning(full, cost=COST, max_rounds=3, decimals=2))
    caption = "The tree before each of those rounds, with its weakest link ringed."
    draw("pruning_rounds", caption, *sliders.last_rounds(full, COST, n_rounds=3))

    say("""The result is the **pruning path**. Its trees are **nested**, each a pruning of the one
        before, and each is the best there is until the next alpha. So of all the ways to prune,
        only these need comparing. The alphas are rounded up, so that typing one in gives its
        tree.""")
    alphas = [step.alpha for step in mt.pruning_path(full, cost=COST)]
    trees = [mt.prune(full, alpha=alpha, cost=COST) for alpha in alphas]
    path: dict[str, list[Any]] = {
        "alpha": alphas,
        "leaves": [tree.n_leaves for tree in trees],
        "depth": [tree.depth for tree in trees],
        "training": [tree.score(X_train, y_train) for tree in trees],
        "test": [tree.score(X_test, y_test) for tree in trees],
    }
    scores = map(percent, path["training"]), map(percent, path["test"])
    table(list(path), *zip(alpha_texts(alphas), path["leaves"], path["depth"], *scores))

    best = max(step for step, score in enumerate(path["test"]) if score == max(path["test"]))
    pruned = trees[best]
    say(f"""Of trees that score alike, take the simplest. That is **Occam's razor**, and it picks
        the one with {pruned.n_leaves} leaves, at alpha {alpha_texts(alphas)[best]}. (Choosing on
        the test rows makes its score optimistic. The next lesson does it properly.)""")
    row = min(X_train, key=lambda row: full.apply([row])[0].n_rows)
    say("""What was lost? This training point has the smallest leaf of the full tree, which is
        therefore certain of it. The pruned tree counts it among its neighbours.""")
    show(f"Full tree:\n{mt.explain_prediction(full, row)}")
    show(f"Pruned tree:\n{mt.explain_prediction(pruned, row)}")
    picture = mt.plot_tree(pruned, decimals=3, highlight=row, title="The pruned tree")
    draw("clouds_pruned", "The same point's path through the pruned tree.", picture)
    return path | {"best": best, "smallest leaf": full.apply([row])[0].n_rows}


if __name__ == "__main__":
    run(main, __doc__)
