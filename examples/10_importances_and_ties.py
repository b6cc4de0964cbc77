"""Which column matters most, and would another run agree?

Run: python3 examples/10_importances_and_ties.py
Try: pass feature_names to fit with petal_width before petal_length, and watch the credit move.
"""

from collections import Counter

from course import check, confirm, differs, matches, run, say, show, table

from minitree import DecisionTreeClassifier, explain_splits, load_dataset, train_test_split

PUBLISHED = "0.03334028 0.00000000 0.38926487 0.57739485"


def main() -> None:
    X, _, y, _ = train_test_split(*load_dataset("iris"), 0.2, random_state=42)
    say("""A column's importance is its share of all the impurity that the tree removes. Here it is
        for a full iris tree: sepal length, sepal width, petal length, petal width.""")
    model = DecisionTreeClassifier().fit(X, y)
    ours = model.feature_importances_
    differs(
        "Importances", ours, PUBLISHED, "tie", right="0.03334028 0.00000000 0.88947325 0.07718647"
    )
    confirm("The petals have more than 96% between them", ours[2] + ours[3] > 0.96)

    say("Why the difference? At the root, both petal columns cut off exactly the same flowers.")
    working = explain_splits(model, X, y, max_depth=1)
    show(
        "\n".join(
            line.strip() for line in working.splitlines() if "Winner:" in line or "Tie:" in line
        )
    )

    say("""Whichever is picked gets all the credit. The published run drew among ties at random, and
        so can we, with ties='random'. These are the commonest results of 100 seeds.""")
    results: Counter[tuple[float, ...]] = Counter()
    for seed in range(100):
        drawn = DecisionTreeClassifier(ties="random", random_state=seed).fit(X, y)
        results[tuple(round(share, 12) for share in drawn.feature_importances_)] += 1
    rows = [[n, *(f"{share:.3f}" for share in shares)] for shares, n in results.most_common(8)]
    table(["seeds", *model.feature_names_in_], *rows)
    found = [shares for shares in results if all(map(matches, shares, PUBLISHED.split()))]
    check("One of them is the published run", found[0] if found else ours, PUBLISHED)
    say("All these trees fit equally well. Importance describes one tree, and not the flowers.")


if __name__ == "__main__":
    run(main, __doc__)
