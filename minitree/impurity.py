"""How mixed is a group of rows, and how much does a split unmix it?

`counts` holds one number per class, such as [3, 1]; fractions and zeros are allowed.
`branches` is a list of counts, one for each branch of a split.
This file imports nothing from minitree, so it can be copied whole.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from math import fsum, inf, isclose, log
from typing import Any

Counts = Iterable[float] | Mapping[Any, float]
Impurity = Callable[[list[float]], float]


def class_counts(labels: Iterable[Any]) -> list[int]:
    """Count the rows of each class, in sorted order of the labels.

    >>> class_counts(["yes", "no", "yes", "yes"])
    [1, 3]
    """
    tally = Counter(labels)
    if any(label is None or label != label for label in tally):  # only NaN differs from itself
        raise ValueError("A label is missing (None or NaN). Leave that row out.")
    return [tally[label] for label in sorted(tally)]


def as_list(counts: Counts) -> list[float]:
    """Return counts as a checked list. A Counter gives its values, never its keys."""
    if not isinstance(counts, Iterable):
        raise TypeError(f"Expected a list with a count for each class, like [3, 1], not {counts}.")
    numbers = list(counts.values() if isinstance(counts, Mapping) else counts)
    for count in numbers:
        if isinstance(count, str | list) or not 0 <= count < inf:
            raise ValueError(f"{count!r} is not a count. To count labels, use class_counts.")
    return numbers


def proportions(counts: Counts) -> list[float]:
    """Return p_k = counts[k] / total for each class that is present.

    >>> proportions([3, 0, 1])
    [0.75, 0.25]
    """
    numbers = as_list(counts)
    total = sum(numbers)
    return [count / total for count in numbers if count > 0]


def gini(counts: Counts) -> float:
    """Return the chance that two rows, drawn with replacement, differ in class.

        G = 1 - sum(p_k ** 2)

    >>> gini([3, 1])  # 1 - (9/16 + 1/16)
    0.375
    """
    shares = proportions(counts)
    if not shares:
        return 0.0  # An empty branch adds no impurity.
    return 1 - sum(p**2 for p in shares)


def entropy(counts: Counts, base: float = 2) -> float:
    """Return how many yes/no answers (bits) it takes, on average, to name a row's class.

        H = -sum(p_k * log2(p_k))

    >>> entropy([2, 1, 1])  # 1/2 * 1 + 1/4 * 2 + 1/4 * 2
    1.5
    >>> entropy([4, 0])  # pure
    0.0
    """
    if base <= 1:
        raise ValueError(f"base must be above 1 (2 gives bits), not {base!r}.")
    # -log(p) is written log(1 / p), so that a pure group gives 0.0 and not -0.0.
    return fsum(p * log(1 / p, base) for p in proportions(counts))


def error_rate(counts: Counts) -> float:
    """Return the share of rows that guessing the commonest class gets wrong.

        E = 1 - max(p_k)

    >>> error_rate([3, 1])
    0.25
    """
    return 1 - max(proportions(counts), default=1.0)


def variance(values: Iterable[float]) -> float:
    """Return the mean squared distance from the mean: the impurity of a group of numbers.

        V = sum((y - mean) ** 2) / n

    >>> variance([1, 3, 8, 8])  # the mean is 5: (16 + 4 + 9 + 9) / 4
    9.5
    """
    numbers = list(values)
    if not numbers:
        return 0.0
    # Shifting changes no distance, and keeps the digits that matter in 1e8, 1e8 + 1, ...
    shifted = [y - numbers[0] for y in numbers]
    mean = fsum(shifted) / len(numbers)
    return sum([(y - mean) * (y - mean) for y in shifted]) / len(numbers)


def sized(group: Counts, impurity: Impurity) -> tuple[float, list[float]]:
    """Return a group's number of rows, and the group. For variance it lists targets, not counts."""
    if not callable(impurity):
        raise TypeError(f"impurity must be a function, like gini, not {impurity!r}.")
    if impurity is variance:
        targets = list(group)
        return len(targets), targets
    counts = as_list(group)
    return sum(counts), counts


def weighted_impurity(branches: Iterable[Counts], impurity: Impurity = gini) -> float:
    """Return the impurity left after a split: each branch's, weighted by its share of rows.

        I_after = sum(n_b / n * I(b))

    >>> weighted_impurity([[4, 0], [2, 2]])  # 4/8 * 0 + 4/8 * 0.5
    0.25
    >>> weighted_impurity([[0, 2], [7, 7]], variance)  # 2/4 * 1 + 2/4 * 0
    0.5
    """
    groups = [sized(branch, impurity) for branch in branches]
    n = sum(n_b for n_b, _ in groups)
    return fsum(n_b / n * impurity(group) for n_b, group in groups if n_b > 0)


def information_gain(
    parent: Counts, branches: Iterable[Counts], impurity: Impurity = entropy
) -> float:
    """Return how much impurity a split removes.

        gain = I(parent) - sum(n_b / n * I(b))

    >>> information_gain([4, 4], [[2, 0], [2, 2], [0, 2]])  # 1 - 4/8 * 1
    0.5
    """
    n, whole = sized(parent, impurity)
    groups = [sized(branch, impurity) for branch in branches]
    n_below = sum(n_b for n_b, _ in groups)
    if not isclose(n, n_below):
        raise ValueError(f"The parent has {n} rows but its branches have {n_below}. Recount them.")
    before = impurity(whole)
    after = weighted_impurity([group for _, group in groups], impurity)
    # Floats can turn a gain of exactly zero into 1e-16.
    return 0.0 if isclose(before, after, rel_tol=1e-11) else before - after


def split_information(branches: Iterable[Counts]) -> float:
    """Return the entropy of the branch sizes: high when a split shatters the rows.

        split information = -sum(n_b / n * log2(n_b / n))

    >>> split_information([[1, 0], [1, 0], [1, 0], [0, 1]])  # four equal parts
    2.0
    """
    return entropy([sum(as_list(counts)) for counts in branches])


def gain_ratio(parent: Counts, branches: Iterable[Counts]) -> float:
    """Return the gain per bit of split information, which handicaps many-valued columns.

        gain ratio = gain / split information

    >>> gain_ratio([2, 2], [[1, 0], [1, 0], [0, 1], [0, 1]])  # 1 / 2
    0.5
    """
    parts = [as_list(counts) for counts in branches]
    gain, information = information_gain(parent, parts), split_information(parts)
    return gain / information if information > 0 else 0.0
