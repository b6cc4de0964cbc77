"""ID3, C4.5 and CART: how do the three algorithms differ?

Try: in `missing_values`, make the day's humidity "normal" and its windy "FALSE". How sure is C4.5
now, though it still does not know the outlook?
"""

from typing import Any

from course import draw, formula, heading, remember, run, say, show, source, table

import minitree as mt


def id3_by_hand(X: list[dict[str, Any]], y: list[str]) -> None:
    heading("ID3 by hand")
    say("""These are the fourteen days of lesson 5. Here the wind is a feature called `windy`, which
        is TRUE or FALSE.""")
    table([*X[0], "play"], *([*row.values(), label] for row, label in zip(X, y)))
    say("""At each node, work out the entropy. Then, for each attribute, count the classes in each
        branch, and work out the information gain. The working below shows the winner in full, and
        only the gains of the others. Check one of those yourself. Below the root, use only the rows
        that reach the node: five days are rainy, so the shares there are fifths.""")
    id3 = mt.ID3Classifier().fit(X, y)
    show(mt.explain_splits(id3, X, y, max_columns=1))
    caption = """ID3's tree. Each node shows its rows, their counts as [no, yes], and their entropy.
        The bar shows the same counts in colour."""
    draw("tennis_id3", caption, mt.plot_tree(id3, title="ID3"))
    say("Any tree can also be read as rules, with one rule for each leaf.")
    show(mt.export_rules(id3))
    say("""CART can use categories too, but its questions must be binary. So it puts the categories
        in two groups, and may ask about the same feature again lower down.""")
    cart = mt.DecisionTreeClassifier().fit(X, y)
    draw("tennis_cart", "CART's tree for the same days.", mt.plot_tree(cart, title="CART"))


def the_id_trap(X: list[dict[str, Any]], y: list[str]) -> dict[str, Any]:
    heading("Gain ratio, and C4.5")
    say("""Information gain has a weakness: it favours features with many values. Give each of the
        four loans of lesson 3 an identification number, or ID, and split on that. Every branch has
        one row and is pure, so no question can gain more. Yet an ID says nothing about a new
        loan.""")
    loans = [{"ID": f"L{number}"} for number in range(1, 5)]
    by_id = mt.ID3Classifier().fit(loans, ["repaid", "repaid", "repaid", "not repaid"])
    caption = "A perfect split, and a useless one. Here the counts are [not repaid, repaid]."
    draw("id_split", caption, mt.plot_tree(by_id, title="By ID"))

    say("""We can penalise a question for breaking the rows into many small groups. Forget the
        classes, and take the entropy of the sizes of the branches. This is the **split
        information**. Four branches of one row have sizes [1, 1, 1, 1], whose entropy is 2 bits.
        Two branches of two rows have only 1 bit. The **gain ratio** is the gain divided by it.""")
    formula(
        "'split information' = -sum(n_b / n * log2(n_b / n))",
        "n_b / n: the share of the rows that take branch b.",
    )
    formula("'gain ratio' = 'information gain' / 'split information'")
    source(mt.gain_ratio)
    splits = {"ID": [[1, 0], [1, 0], [1, 0], [0, 1]], "owns a home": [[2, 0], [1, 1]]}
    scores = {
        name: [mt.information_gain([3, 1], b), mt.split_information(b), mt.gain_ratio([3, 1], b)]
        for name, b in splits.items()
    }
    headings = ["question", "gain", "split information", "gain ratio"]
    table(headings, *([name, *scores[name]] for name in scores))
    say("""**C4.5** is Quinlan's successor to ID3, from 1993. Its name is just a version number. It
        chooses by gain ratio, and can also use thresholds. Gain ratio is often taught as the cure
        for IDs, but the table shows that the ID still wins here. What saves C4.5 is another rule:
        at least two branches must get two or more rows each. The tennis table shows the same, once
        we add a column with a name for each day. The real cure is to remove such columns.""")
    named = [{"day": f"D{number:02}", **row} for number, row in enumerate(X, start=1)]
    models = {
        "ID3 by gain": mt.ID3Classifier(),
        "ID3 by gain ratio": mt.ID3Classifier(criterion="gain_ratio"),
        "C4.5": mt.C45Classifier(),
    }
    roots = [[name, model.fit(named, y).tree_.root.question] for name, model in models.items()]
    table(["algorithm", "first question"], *roots)
    return scores


def missing_values(X: list[dict[str, Any]], y: list[str]) -> None:
    heading("Missing values")
    say("""A **missing value** is a cell of the table that nobody filled in. What should a tree do
        when it asks about one? The first ID3 had no rule. Breiman's CART keeps **surrogate splits**
        at each node: spare questions, about other features, that divide the rows in nearly the same
        way. C4.5 sends a share of the row down every branch, in proportion to the training rows
        that went there, and adds up what the leaves say.""")
    say("""minitree follows C4.5's rule, but has a simpler one of its own for ID3 and CART. If a
        node has no branch for a value, it predicts the majority of its own training rows. A tree
        also gives a probability, which is that class's share of those rows.""")
    day = {"outlook": None, "temperature": "mild", "humidity": "high", "windy": "TRUE"}
    models = {"ID3": mt.ID3Classifier(), "C4.5": mt.C45Classifier()}
    lines = []
    for name, model in (models | {"CART": mt.DecisionTreeClassifier()}).items():
        [answer], [shares] = model.fit(X, y).predict([day]), model.predict_proba([day])
        lines.append([name, answer, max(shares)])
    say(f"""Take a day whose outlook is missing. Its humidity is {day["humidity"]}, and windy is
        {day["windy"]}. ID3 and CART stop at the root, where 9 of the 14 days had a game.""")
    table(["algorithm", "prediction", "probability"], *lines)
    say("""C4.5 grows the same tree as ID3 on this table, but shares the day out among the three
        outlooks. Add up the shares that end in each class, and you get its probabilities.""")
    outlooks = [row["outlook"] for row in X]
    shared = []
    for outlook in sorted(set(outlooks)):
        [answer] = models["C4.5"].predict([day | {"outlook": outlook}])
        shared.append([outlook, f"{outlooks.count(outlook)}/{len(X)}", answer])
    table(["branch", "share of the day", "the leaf that it reaches"], *shared)


def main() -> dict[str, Any]:
    X, y = mt.load_dataset("play_tennis")
    say("""Textbooks name three algorithms, and exams ask how they differ. All three grow a tree by
        greedy recursive partitioning. We finish ID3 first, and then see what C4.5 adds to it.""")
    id3_by_hand(X, y)
    scores = the_id_trap(X, y)
    missing_values(X, y)
    heading("Side by side")
    say("""This table describes the algorithms as their authors designed them. Its last two lines
        look ahead: lesson 8 predicts numbers, and lessons 12 to 14 cut a grown tree back.""")
    table(
        ["", "ID3", "C4.5", "CART"],
        ["chooses by", "information gain", "gain ratio", "gain in Gini"],
        ["categories", "a branch each", "a branch each", "two groups"],
        ["numeric features", "not handled", "thresholds", "thresholds"],
        ["missing values", "no rule", "shared out", "surrogate splits"],
        ["predicts numbers", "no", "no", "yes"],
        ["cuts the tree back", "no", "yes (lesson 14)", "yes (lesson 12)"],
    )
    say("""scikit-learn, the best-known Python library for machine learning, implements a version of
        CART. minitree has all three. As in many lectures, its ID3 can use thresholds too.""")
    remember(
        "Information gain favours features with many values.",
        "Gain ratio divides the gain by the split information, which reduces that bias.",
        "ID3 and C4.5 make a branch for each category. CART's splits are always binary.",
        quiz="id3",
    )
    return scores


if __name__ == "__main__":
    run(main, __doc__)
