"""Regression trees: how does a tree predict a number?

Try: change the last rent in the variable `RENT` from 1300 to 5000. Where is the root's threshold?
"""

from course import draw, formula, heading, remember, run, say, section, show, source, table

import minitree as mt

AREA = [20, 30, 40, 50, 70, 80, 100, 110]
RENT = [400, 500, 560, 620, 900, 980, 1220, 1300]
X = [{"area": area} for area in AREA]


def staircase(model: mt.DecisionTreeRegressor) -> mt.Picture:
    areas = range(161)
    rents = {"prediction": model.predict([{"area": area} for area in areas])}
    title, size = f"Depth {model.max_depth}", (230, 190)
    picture = mt.plot_lines(
        areas,
        rents,
        title=title,
        x_label="area",
        y_label="rent",
        step=True,
        points=(AREA, RENT),
        size=size,
    )
    picture.footnote("Grey dots are the training apartments.")
    return picture


def main() -> None:
    say("""Often the target is a number, such as a price or a temperature. Predicting a number is
        called **regression**. Here are eight made-up apartments, with their area in square metres
        and their monthly rent.""")
    table(["area", "rent"], *zip(AREA, RENT))
    say("""Only two things change from classification. First, a leaf predicts the **mean**, the
        ordinary average, of its rows' targets. A leaf with the rents 400 and 500 predicts 450.""")
    say("""Second, we need an impurity for numbers. A row's **residual** is its true value minus the
        prediction, so the residuals in that leaf are -50 and 50. The impurity is the mean of the
        squared residuals, here 2,500. This is called the **variance** of the targets. It is 0 when
        they are all equal, just as Gini is 0 for a pure group.""")
    formula(
        "'variance' = sum((y_i - m) ** 2) / n",
        "y_i: the target of row i. The sum is over the rows of the group.",
        "m: the mean of those targets.",
        "n: the number of rows.",
    )
    source(mt.variance)
    say("""The top of that fraction is the **residual sum of squares**, or RSS. Many books say that
        a regression tree chooses the split with the lowest RSS in its two branches together. That
        is the same split as the one with the lowest weighted variance, which is that RSS divided by
        the number of rows. The gain is worked out exactly as in lesson 3.""")
    mean = sum(RENT) / len(RENT)
    say(f"""At the root, the mean rent is {mean:g}. The first apartment's residual is
        {RENT[0] - mean:g}, whose square is {(RENT[0] - mean) ** 2:,.0f}. All eight squares add up
        to an RSS of {len(RENT) * mt.variance(RENT):,.0f}.""")
    stump = mt.DecisionTreeRegressor(max_depth=1).fit(X, RENT)
    show(section(mt.explain_splits(stump, X, RENT, per_column=1, decimals=0), 1))

    heading("A tree is a staircase")
    say("""Every apartment in a leaf gets the same prediction. So a graph of prediction against area
        is a staircase, with one step for each leaf.""")
    models = [mt.DecisionTreeRegressor(max_depth=depth).fit(X, RENT) for depth in (1, 2, 3)]
    draw("rent_steps", "More depth makes more steps.", *map(staircase, models))
    say("""Two measures say how close the predictions are, in the units of the target. The **mean
        absolute error** (MAE) is the average size of the residuals. The **root mean squared error**
        (RMSE) squares them first, so large residuals count for more. For the residuals 1 and 7, the
        MAE is 4 and the RMSE is 5.""")
    formula("MAE = sum(abs(r_i)) / n")
    formula("RMSE = sqrt(sum(r_i ** 2) / n)", "r_i: the residual of row i, of n rows in all.")
    lines = []
    for model in models:
        fitted, [huge] = model.predict(X), model.predict([{"area": 500}])
        errors = mt.mean_absolute_error(RENT, fitted), mt.root_mean_squared_error(RENT, fitted)
        lines.append([model.max_depth, model.get_n_leaves(), *errors, huge])
    table(["depth", "leaves", "MAE", "RMSE", "rent for area 500"], *lines, decimals=1)
    say("""Look at the last column. An apartment of 500 square metres gets the same prediction as
        the largest training apartment, because the last step goes on for ever. A tree cannot
        **extrapolate**, which means to continue a trend beyond the training data.""")
    remember(
        "A regression leaf predicts the mean of its targets, and its impurity is their variance.",
        "The predictions form steps, and stay within the range of the training targets.",
    )


if __name__ == "__main__":
    run(main, __doc__)
