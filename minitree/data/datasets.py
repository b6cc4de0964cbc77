"""The bundled data sets. Their credits are in sets/CREDITS.md."""

import gzip
from pathlib import Path
from typing import Any

from ..helpers.checks import require_choice
from ..inputs.columns import DictRows
from .cells import Hints
from .reading import open_table, read_csv, read_sheet, rows_of

SETS = Path(__file__).parent / "sets"
SMALL = ["breast_cancer", "diabetes", "iris", "play_tennis", "three_clouds"]
LARGE = ["adult", "california"]


def load_dataset(name: str) -> tuple[DictRows, list[Any]]:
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
    if name in SMALL:
        return read_csv(SETS / f"{name}.csv")
    text = gzip.decompress((SETS / f"{name}.csv.gz").read_bytes()).decode()
    sheet = read_sheet(open_table(text, Hints()), target=None, drop=(), skip_unlabelled=False)
    return rows_of(sheet.features), sheet.labels.values
