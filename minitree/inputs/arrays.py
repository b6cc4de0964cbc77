"""Arrays in, arrays out: rows that come as an array or a data frame get their results as an array.

We never import NumPy ourselves. Whoever has an array has imported it already.
"""

import sys
from typing import Any


def is_array(data: object) -> bool:
    """Is this a NumPy array, a data frame or a sparse matrix?"""
    return hasattr(data, "shape") and "numpy" in sys.modules


def as_array(results: list[Any]) -> Any:
    return sys.modules["numpy"].array(results)


def in_form_of(X: object, results: list[Any]) -> Any:
    return as_array(results) if is_array(X) else results
