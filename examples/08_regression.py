"""Regression trees: how does a tree predict a number?

Try: change the last rent from 1300 to 5000. Where does the first question cut now?
Answer: at area <= 105, to give that one flat a leaf. Squaring makes a single outlier count a lot.
"""

from course import draw, formula, run, say, show, source, table

from minitree import (
    DecisionTreeRegressor,
    explain_splits,
    mean_absolute_error,
    plot_lines,
    variance,
)
from minitree import root_mean_squared_error as rmse

AREA = [20, 30, 40, 50, 70, 80, 100, 110]
RENT = [400, 500, 560, 620, 900, 980, 1220, 1300]


def main() -> None:
    say("""To predict a number, and not a class, is **regression**. Here are eight invented flats,
        with their area in square metres and their rent.""")
    table(["area", "rent"], *zip(AREA, RENT))
    say("""Only two things change. A leaf predicts the **mean** of its rows' targets. And impurity
        is their **variance**: the mean squared distance from that mean.""")
    formula("V = sum((y - 'mean') ** 2) / n")
    source(variance)
    X = [{"area": area} for area in AREA]
    stump = DecisionTreeRegressor(max_depth=1).fit(X, RENT)
    show(explain_splits(stump, X, RENT, per_column=1).partition("\n\nNode 2")[0])

    say("""Each leaf is one flat step, so the tree is a staircase. A miss is a target less its
        prediction. The **mean absolute error** (MAE) is their mean size, and the **root mean
        squared error** (RMSE) counts large misses for more.""")
    areas, pictures, rows = range(161), [], []
    for depth in 1, 2, 3:
        model = DecisionTreeRegressor(max_depth=depth).fit(X, RENT)
        rents = model.predict([{"area": area} for area in areas])
        picture = plot_lines(
            areas,
            rents,
            title=f"Depth {depth}",
            x_label="area",
            y_label="rent",
            step=True,
            points=(AREA, RENT),
            size=(230, 190),
        )
        pictures.append(picture)
        fitted, [huge] = model.predict(X), model.predict([{"area": 500}])
        misses = mean_absolute_error(RENT, fitted), rmse(RENT, fitted)
        rows.append([depth, model.get_n_leaves(), *(f"{x:.1f}" for x in (*misses, huge))])
    draw("rent_steps", "More depth makes more steps. The dots are the flats.", *pictures)
    table(["depth", "leaves", "MAE", "RMSE", "rent for area 500"], *rows)
    say("""Look at the last column. Past the largest flat that it has seen, the last step goes on
        for ever. A tree cannot **extrapolate**, where a straight line would.""")


if __name__ == "__main__":
    run(main, __doc__)
