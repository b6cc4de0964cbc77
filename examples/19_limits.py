"""The limits of a tree: when is it the wrong tool?

Try: in `features`, add "difference": x0 - x1. How many leaves does the diagonal take now?
Answer: 2 leaves, and one question. A feature that says what you know can beat any depth.
"""

from random import Random

from course import draw, percent, run, say, show, table

import minitree as mt


def features(x0: float, x1: float) -> dict[str, float]:
    return {"x0": x0, "x1": x1}


def main() -> None:
    random = Random(0)
    points = [(random.random(), random.random()) for _ in range(1300)]
    X = [features(x0, x1) for x0, x1 in points]
    y = ["below" if x1 < x0 else "above" for x0, x1 in points]
    X_train, X_test, y_train, y_test = mt.train_test_split(X, y, train_size=300, shuffle=False)
    model = mt.DecisionTreeClassifier().fit(X_train, y_train)
    say(f"""Every question cuts along an axis. These points are labelled by one straight, diagonal
        line, with no noise at all. The tree takes {model.get_n_leaves()} leaves to follow it, and
        scores {percent(model.score(X_test, y_test))} on new points.""")
    plane = mt.DecisionTreeClassifier().fit(X_train, y_train, feature_names=["x0", "x1"])
    picture = mt.plot_regions(plane, X_train, y_train, title="A diagonal", size=(300, 300))
    draw("diagonal", "With only x0 and x1 to ask about, a diagonal becomes a staircase.", picture)

    say("""A tree shows **correlation, not cause**. In these invented days, heat drives both the
        sale of ice cream and the number of sunburns. Give the tree only the sales, and it finds a
        clear rule. Banning ice cream would spare nobody.""")
    heat = [random.uniform(10, 35) for _ in range(200)]
    days = [{"ice creams sold": round(10 * degrees + random.gauss(0, 20))} for degrees in heat]
    burns = ["many" if degrees + random.gauss(0, 2) > 25 else "few" for degrees in heat]
    show(mt.export_rules(mt.DecisionTreeClassifier(max_depth=1).fit(days, burns)))
    say("""But a tree does show what it leans on. If its first question is a postcode, or something
        that is known only after the event, you can see that, and take the feature away.""")

    table(
        ["strength", "weakness"],
        ["A small tree can be read, and gives reasons", "A large one cannot be read"],
        ["It finds curves and interactions unasked", "It needs many steps for a diagonal"],
        ["It needs no scaling, and takes categories", "It favours features with many values"],
        ["It is quick to fit and to use", "It is greedy, so it can miss a better tree"],
        ["It can fit any pattern", "It overfits, unless stopped or pruned"],
        ["An outlying feature value barely moves it", "A few other rows can change it all"],
        ["It predicts classes or numbers", "It predicts in steps, and cannot extrapolate"],
    )


if __name__ == "__main__":
    run(main, __doc__)
