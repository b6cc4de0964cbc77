"""MAE, MSE, RMSE and R^2: how close are predicted numbers to the actual ones?

Each starts from the residuals. A row's residual is its actual value minus its prediction.
"""

from math import fsum, isfinite, sqrt
from typing import Any

from .metrics import Values, paired


def residuals(y_true: Values, y_pred: Values) -> list[float]:
    """Return actual - predicted for each row."""
    actual, predicted = paired(y_true, y_pred)
    check_numbers(actual, predicted)
    return [float(truth) - float(guess) for truth, guess in zip(actual, predicted, strict=True)]


def mean_absolute_error(y_true: Values, y_pred: Values) -> float:
    """Return the mean size of the errors. One large error sways it less than it sways the MSE.

        MAE = sum(|actual - predicted|) / n

    >>> mean_absolute_error([10, 20], [11, 13])  # (1 + 7) / 2
    4.0
    """
    errors = residuals(y_true, y_pred)
    return fsum(abs(error) for error in errors) / len(errors)


def mean_squared_error(y_true: Values, y_pred: Values) -> float:
    """Return the mean of the squared errors.

        MSE = sum((actual - predicted) ** 2) / n

    >>> mean_squared_error([10, 20], [11, 13])  # (1 + 49) / 2
    25.0
    """
    errors = residuals(y_true, y_pred)
    return fsum(error * error for error in errors) / len(errors)


def root_mean_squared_error(y_true: Values, y_pred: Values) -> float:
    """Return the size of a typical error, in the target's own units.

        RMSE = sqrt(MSE)

    >>> root_mean_squared_error([10, 20], [11, 13])
    5.0
    """
    return sqrt(mean_squared_error(y_true, y_pred))


def r2_score(y_true: Values, y_pred: Values) -> float:
    """Return the share of squared error removed, against always guessing the mean.

        R^2 = 1 - MSE(predictions) / MSE(the mean)

    >>> r2_score([0, 4], [1, 3])  # 1 - 1/4
    0.75
    """
    actual, predicted = paired(y_true, y_pred)
    if len(actual) < 2:
        raise ValueError("R^2 is undefined for one row. Use mean_squared_error, or fewer folds.")
    errors, spread = residuals(actual, predicted), float(max(actual) - min(actual))
    if spread == 0:  # 0/0, settled as scikit-learn settles it
        return 0.0 if any(errors) else 1.0
    # In units of the spread, the squares are neither too small nor too large for a float.
    scaled = [float(y - actual[0]) / spread for y in actual]
    mean = fsum(scaled) / len(scaled)
    total_sum_of_squares = fsum((y - mean) ** 2 for y in scaled)
    residual_sum_of_squares = fsum((error / spread) ** 2 for error in errors)
    return 1 - residual_sum_of_squares / total_sum_of_squares


# Checks of input. They only raise, so a first reading can stop here.


def check_numbers(actual: list[Any], predicted: list[Any]) -> None:
    for name, values in ("y_true", actual), ("y_pred", predicted):
        for row, value in enumerate(values):
            if not hasattr(value, "__float__") or not isfinite(value):
                raise ValueError(f"Row {row} of {name} is {value!r}, but must be a number.")
