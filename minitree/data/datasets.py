"""The bundled data sets. Their credits are in sets/CREDITS.md."""

from os.path import dirname, join
from typing import Any

from ..helpers.checks import require_choice
from .reading import parse

SMALL = ["breast_cancer", "diabetes", "iris", "play_tennis", "three_clouds"]
LARGE = ["adult", "california"]


def load_dataset(name: str) -> tuple[list[dict[str, Any]], list[Any]]:
    """Return X, a dict for each row, and y, the targets.

    play_tennis        14 days: does the weather suit a game?
    three_clouds      100 points in the plane, of three classes
    iris              150 flowers of three species
    breast_cancer     569 tumours: 1 is benign, 0 is malignant
    diabetes          768 patients: 1 has diabetes
    california     20,640 districts: median house value in $100,000s (regression)
    adult          48,842 people of the 1994 US census: income above 50K? (text, missing values)

    >>> X, y = load_dataset("play_tennis")
    >>> len(X), X[0]["outlook"], y[0]
    (14, 'sunny', 'no')
    """
    require_choice("The data set", name, sorted(SMALL + LARGE))
    path = join(dirname(__file__), "sets", f"{name}.csv")
    if name in LARGE:
        import gzip  # slow to import, and only needed here

        with gzip.open(f"{path}.gz", "rt", encoding="utf-8") as file:
            return parse(file.read()).rows_and_labels()
    with open(path, encoding="utf-8") as file:
        return parse(file.read()).rows_and_labels()
