"""ID3, C4.5 and CART: how do the three algorithms differ?

Try: make the new day's outlook "foggy", which training never saw. Do the three still disagree?
Answer: no. Nothing is missing, so C4.5 shares nothing. All three stop at the root, and answer yes,
with probability 0.643.
"""

from typing import Any

from course import draw, formula, run, say, show, source, table

import minitree as mt


def the_id_trap(X: list[dict[str, Any]], y: list[str]) -> dict[str, Any]:
    say("""Gain has a weakness: it favours features with many values. Split the four loans of lesson
        3 by their ID. Every branch is pure, so no question can gain more. Yet an ID says nothing
        about a new loan.""")
    loans = [{"ID": f"L{number}"} for number in range(1, 5)]
    by_id = mt.ID3Classifier().fit(loans, ["repaid", "repaid", "repaid", "not repaid"])
    draw(
        "id_split", "A perfect split, and a useless one.", mt.plot_tree(by_id, title="The ID trap")
    )

    say("""The **gain ratio** divides the gain by the **split information**, which is the entropy of
        the branch sizes. Four equal branches cost 2 bits, and two cost 1.""")
    formula("'gain ratio' = 'gain' / 'split information'")
    source(mt.gain_ratio)
    splits = {"ID": [[1, 0], [1, 0], [1, 0], [0, 1]], "owns a home": [[2, 0], [1, 1]]}
    scores = {
        name: [mt.information_gain([3, 1], b), mt.split_information(b), mt.gain_ratio([3, 1], b)]
        for name, b in splits.items()
    }
    table(["", "gain", "split information", "gain ratio"], *([q, *scores[q]] for q in scores))
    say("""Gain ratio is often taught as the cure for IDs, but here the ID still wins. What saves
        C4.5 is another rule: two branches must get at least two rows each. The same happens with
        the tennis table, once each day has a name. The real cure is to leave such columns out.""")
    named = [{"day": f"D{number:02}", **row} for number, row in enumerate(X, start=1)]
    models = {
        "ID3 by gain": mt.ID3Classifier(),
        "ID3 by gain ratio": mt.ID3Classifier(criterion="gain_ratio"),
        "C4.5": mt.C45Classifier(),
    }
    roots = [[name, model.fit(named, y).tree_.root.question] for name, model in models.items()]
    table(["algorithm", "first question"], *roots)
    return scores


def main() -> dict[str, Any]:
    X, y = mt.load_dataset("play_tennis")
    say("All three grow by greedy recursive partitioning. They differ in the details.")
    table(
        ["", "ID3", "C4.5", "CART"],
        ["categories", "a branch each", "a branch each", "two groups"],
        ["chooses by", "information gain", "gain ratio", "Gini gain"],
        [
            "missing value",
            "one more category",
            "shared between branches",
            "sent to the better side",
        ],
    )
    say("Here is ID3's first choice on the fourteen days of the last lesson.")
    id3 = mt.ID3Classifier().fit(X, y)
    show(mt.explain_splits(id3, X, y, max_columns=1).partition("\n\nNode 2")[0])
    draw("tennis_id3", "ID3 has a branch for each value.", mt.plot_tree(id3, title="ID3"))
    say("On this small, clean table C4.5 finds the same tree. Any tree can be read as rules.")
    c45 = mt.C45Classifier().fit(X, y)
    show(mt.export_rules(c45))
    cart = mt.DecisionTreeClassifier().fit(X, y)
    draw("tennis_cart", "CART groups values, and may ask again.", mt.plot_tree(cart, title="CART"))

    say("""Now a day whose outlook nobody recorded. No training day lacked one, so ID3 and CART stop
        at the question that they cannot answer. C4.5 sends a share of the day down each branch.""")
    day = {"outlook": None, "temperature": "mild", "humidity": "high", "windy": "TRUE"}
    for name, model in ("ID3", id3), ("CART", cart), ("C4.5", c45):
        show(f"{name}:\n{mt.explain_prediction(model, day)}")
    return the_id_trap(X, y)


if __name__ == "__main__":
    run(main, __doc__)
