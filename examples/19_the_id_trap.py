"""Why is the column with the highest gain sometimes useless?

Run: python3 examples/19_the_id_trap.py
Try: give C4.5 min_cases=1 on the tennis table. Does it now fall into the trap?
"""

from course import answer, confirm, run, say, show

import minitree as mt


def main() -> None:
    say("""Split the four loans of lesson 3 by their ID number. Every branch has one row, so every
        branch is pure, and no question can gain more. Yet it says nothing about a new loan.""")
    loans, by_id, by_owner = [3, 1], [[1, 0], [1, 0], [1, 0], [0, 1]], [[2, 0], [1, 1]]
    answer("Gain of ID", mt.information_gain(loans, by_id), "0.811")

    say("""Gain ratio divides the gain by the split information: the entropy of the branch sizes.
        Four equal branches cost 2 bits, and two cost 1.""")
    ratios = [mt.gain_ratio(loans, by_id), mt.gain_ratio(loans, by_owner)]
    answer("Split information of ID", mt.split_information(by_id), "2.000")
    answer("Gain ratio of ID, of ownership", ratios, "0.406 0.311")
    confirm("ID wins by gain ratio too", ratios[0] > ratios[1], verdict="erratum")
    say("""The published lesson offers gain ratio as the cure, but on these rows ID still wins.
        What saves C4.5 is another rule: two branches must get at least two rows each.""")

    X, y = mt.load_dataset("play_tennis")
    X = [{"day": f"D{number:02}", **row} for number, row in enumerate(X, start=1)]
    say("The same happens on the tennis table once each day has a name.")
    models = {
        "ID3 by gain": mt.ID3Classifier().fit(X, y),
        "ID3 by gain ratio": mt.ID3Classifier(criterion="gain_ratio").fit(X, y),
        "C4.5": mt.C45Classifier().fit(X, y),
    }
    roots = {name: str(model.tree_.root.question) for name, model in models.items()}
    show("\n".join(f"{name} first asks: {root}" for name, root in roots.items()))
    confirm("Only C4.5 escapes", list(roots.values()) == ["day", "day", "outlook"])
    say("The real cure is to leave such columns out. From 20 rows up, fit warns of them.")


if __name__ == "__main__":
    run(main, __doc__)
