"""How do ID3, C4.5 and CART differ?

Run: python3 examples/18_three_algorithms.py
Try: print explain_splits for the C4.5 model. Which columns does its average-gain rule exclude?
"""

from course import draw, run, say, show, table

import minitree as mt


def main() -> None:
    X, y = mt.load_dataset("play_tennis")
    say("Fourteen days of weather, and whether there was a game.")
    table([*X[0], "play"], *([*row.values(), label] for row, label in zip(X, y)))

    say("ID3 gives each value a branch of its own, and picks the column with the highest gain.")
    id3 = mt.ID3Classifier().fit(X, y)
    show(mt.explain_splits(id3, X, y, max_depth=1).split("\n\nNode 2")[0])
    show(id3.tree_)
    draw(mt.plot_tree(id3), "tennis_id3")

    say("""C4.5 picks by gain ratio and then prunes. It can also cut numbers and handle gaps. On
        this small, clean table it arrives at the same tree, shown here as rules.""")
    c45 = mt.C45Classifier().fit(X, y)
    show(mt.export_rules(c45))

    say("CART asks only yes/no questions, so it groups values, and may return to a column.")
    cart = mt.DecisionTreeClassifier().fit(X, y)
    show(cart.tree_)
    draw(mt.plot_tree(cart), "tennis_cart")

    say("""They part on a day whose outlook nobody recorded. ID3 and CART stop at the question that
        they cannot answer. C4.5 sends a fraction of the day down every branch.""")
    day = {"outlook": None, "temperature": "mild", "humidity": "high", "windy": "TRUE"}
    for name, model in ("ID3", id3), ("CART", cart), ("C4.5", c45):
        show(f"{name}:\n{mt.explain_prediction(model, day)}")


if __name__ == "__main__":
    run(main, __doc__)
