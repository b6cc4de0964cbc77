"""The limits of a tree: when is it the wrong tool?

Try: in the function `features`, add a third feature, `"difference": x0 - x1`. How many leaves does
the diagonal take now?
"""

from random import Random

from course import draw, heading, percent, remember, run, say, show, table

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
    say("Knowing a method includes knowing when not to use it. Here are two limits of trees.")
    heading("Each question uses one feature")
    say(f"""So every cut is parallel to an axis. These made-up points are labelled by one straight,
        diagonal line, with no noise at all. The tree takes {model.get_n_leaves()} leaves to follow
        that line, and has an accuracy of {percent(model.score(X_test, y_test))} on new points.""")
    plane = mt.DecisionTreeClassifier().fit(X_train, y_train, feature_names=["x0", "x1"])
    picture = mt.plot_regions(plane, X_train, y_train, title="A diagonal", size=(300, 300))
    draw("diagonal", "With only x0 and x1 to ask about, a diagonal becomes a staircase.", picture)

    heading("A tree does not find causes")
    say("""Two things that tend to happen together have a **correlation**. That need not mean that
        one causes the other. In these made-up days, hot weather causes both high sales of ice cream
        and many sunburns. We give the tree only the sales, and ask it to predict whether there are
        few or many sunburns. It finds a clear rule.""")
    heat = [random.uniform(10, 35) for _ in range(200)]
    days = [{"ice creams sold": round(10 * degrees + random.gauss(0, 20))} for degrees in heat]
    burns = ["many" if degrees + random.gauss(0, 2) > 25 else "few" for degrees in heat]
    show(mt.export_rules(mt.DecisionTreeClassifier(max_depth=1).fit(days, burns)))
    say("""The rule predicts well, but banning ice cream would protect nobody. Still, a tree does
        show what it depends on. If its first question is unfair, such as a person's postcode, or
        uses something that is known only after the event, you can see that and remove the
        feature.""")

    heading("Strengths and weaknesses")
    table(
        ["strength", "weakness"],
        ["A small tree can be read, and gives reasons", "A large one cannot be read"],
        ["It fits curves, and features that act together", "It needs many steps for a diagonal"],
        ["It needs no rescaling, and takes categories", "It favours features with many values"],
        ["It is quick to fit and to use", "It is greedy, so it can miss a better tree"],
        ["It can fit almost any pattern", "It overfits, unless stopped or pruned"],
        ["One extreme value of a feature hardly moves it", "It is unstable"],
        ["It predicts classes or numbers", "It predicts in steps, and cannot extrapolate"],
    )
    remember(
        "Cuts are parallel to the axes, so a smooth or diagonal boundary takes many leaves.",
        "A tree shows correlation, and not cause.",
    )


if __name__ == "__main__":
    run(main, __doc__)
