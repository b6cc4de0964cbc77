"""Linear and logistic regression, short but real, for the trees to be measured against."""

from collections.abc import Sequence
from math import sqrt, tanh
from statistics import fmean

from minitree import variance

Row = dict[str, float]
Terms = list[tuple[int, float]]  # a row's non-zero values, each with its position


def standardised(train: list[Row], rows: list[Row], names: Sequence[str]) -> list[Row]:
    """Rescale these columns of `rows` by the mean and standard deviation of `train`."""
    columns = {name: [row[name] for row in train] for name in names}
    mean = {name: fmean(values) for name, values in columns.items()}
    spread = {name: sqrt(variance(values)) or 1.0 for name, values in columns.items()}
    return [row | {name: (row[name] - mean[name]) / spread[name] for name in names} for row in rows]


def terms(row: Row) -> Terms:
    """Put a 1 in front, for the intercept. Skipping zeros makes one-hot rows cheap."""
    return [(j, x) for j, x in enumerate([1.0, *row.values()]) if x != 0]


def dot(weights: list[float], row: Terms) -> float:
    return sum(weights[j] * x for j, x in row)


def sigmoid(z: float) -> float:
    """Return 1 / (1 + e^-z), in a form that cannot overflow."""
    return (1 + tanh(z / 2)) / 2


def solve(matrix: list[list[float]], vector: list[float]) -> list[float]:
    """Solve matrix * x = vector by elimination. Our matrices need no row swaps.

    >>> solve([[2, 1], [1, 3]], [4, 7])
    [1.0, 2.0]
    """
    rows = [[*row, value] for row, value in zip(matrix, vector)]
    for j in range(len(rows)):
        rows[j] = [x / rows[j][j] for x in rows[j]]
        for i, row in enumerate(rows):
            if i != j:
                rows[i] = [x - row[j] * pivot for x, pivot in zip(row, rows[j])]
    return [row[-1] for row in rows]


def newton_step(
    rows: list[Terms], misses: list[float], slopes: list[float], weights: list[float], l2: float
) -> list[float]:
    """Return the weights at the bottom of the parabola that fits the loss at these weights."""
    size = len(weights)
    gradient, hessian = [0.0] * size, [[0.0] * size for _ in range(size)]
    for row, miss, slope in zip(rows, misses, slopes):
        for j, x in row:
            gradient[j] += miss * x
            line, scaled = hessian[j], slope * x
            for k, other in row:
                line[k] += scaled * other
    for j in range(1, size):  # The penalty spares the intercept.
        gradient[j] += l2 * weights[j]
        hessian[j][j] += l2
    return [weight - step for weight, step in zip(weights, solve(hessian, gradient))]


def linear_regression(X: list[Row], y: list[float], X_new: list[Row]) -> list[float]:
    """Fit by least squares, and predict X_new. This loss is a parabola, so one step is exact."""
    zeros = [0.0] * (len(X[0]) + 1)
    weights = newton_step(list(map(terms, X)), [-t for t in y], [1.0] * len(y), zeros, l2=0)
    return [dot(weights, terms(row)) for row in X_new]


def logistic_regression(X: list[Row], y: list[int], X_new: list[Row]) -> list[float]:
    """Fit to 0/1 labels with an L2 penalty (C = 1), and return the chances of 1 for X_new."""
    rows, weights = list(map(terms, X)), [0.0] * (len(X[0]) + 1)
    for _ in range(50):
        chances = [sigmoid(dot(weights, row)) for row in rows]
        misses = [p - label for p, label in zip(chances, y)]
        before = weights
        weights = newton_step(rows, misses, [p * (1 - p) for p in chances], weights, l2=1)
        if max(abs(new - old) for new, old in zip(weights, before)) < 1e-6:
            return [sigmoid(dot(weights, terms(row))) for row in X_new]
    raise ArithmeticError("Logistic regression did not settle. Standardise the columns.")
