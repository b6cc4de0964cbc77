"""Impurity and information gain: how mixed is a group of rows, and how much does a split unmix it?

`counts` holds one number per class, such as [3, 1]; fractions and zeros are allowed.
`branches` is a list of counts, one for each branch of a split.
This file imports nothing from minitree, so it can be copied whole.
"""

import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from math import fsum, inf, isclose, log
from typing import Any

Counts = Iterable[float] | Mapping[str, float]
Branches = Iterable[Counts]
Impurity = Callable[[list[float]], float]


def class_counts(labels: Iterable[Any]) -> list[int]:
    """Count the rows of each class, in sorted order of the labels.

    >>> class_counts(["yes", "no", "yes", "yes"])
    [1, 3]
    """
    tally = Counter(labels)
    check_none_missing(tally)
    return [tally[label] for label in sorted(tally)]


def as_list(counts: Counts) -> list[float]:
    """Return counts as a list. A Counter gives its values, never its keys."""
    check_iterable(counts)
    return list(counts.values() if isinstance(counts, Mapping) else counts)


def proportions(counts: Counts) -> list[float]:
    """Return p_k = counts[k] / total for each class that is present.

    >>> proportions([3, 0, 1])
    [0.75, 0.25]
    """
    numbers = as_list(counts)
    check_counts(numbers)
    total = sum(numbers)
    if total == 0:
        return [1.0]  # A group with no rows counts as pure.
    return [count / total for count in numbers if count > 0]


def gini(counts: Counts) -> float:
    """Return the chance that two rows, drawn with replacement, differ in class.

        G = 1 - sum(p_k ** 2)

    >>> gini([3, 1])  # 1 - (9/16 + 1/16)
    0.375
    >>> gini(class_counts(["yes", "no", "no", "yes"]))  # Labels must be counted first.
    0.5
    """
    return 1 - sum(p**2 for p in proportions(counts))


def entropy(counts: Counts, base: float = 2) -> float:
    """Return how uncertain a row's class is, in bits: 0 if it is certain, 1 for a fair coin.

        H = -sum(p_k * log2(p_k))

    >>> entropy([2, 1, 1])  # 1/2 * 1 + 1/4 * 2 + 1/4 * 2
    1.5
    >>> entropy(class_counts(["yes", "no", "no", "yes"]))  # Labels must be counted first.
    1.0
    """
    check_base(base)
    # -log(p) is written log(1 / p), so that a pure group gives 0.0 and not -0.0.
    return fsum(p * log(1 / p, base) for p in proportions(counts))


def error_rate(counts: Counts) -> float:
    """Return the share of rows that guessing the commonest class gets wrong.

        E = 1 - max(p_k)

    >>> error_rate(class_counts(["yes", "no", "yes", "yes"]))  # 1 - 3/4
    0.25
    """
    return 1 - max(proportions(counts))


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


# The names that a model's `criterion` can give in place of a function.
IMPURITIES: dict[str, Impurity] = {
    "gini": gini,
    "entropy": entropy,
    "log_loss": entropy,
    "gain_ratio": entropy,  # The ratio ranks splits. A node's own impurity is still its entropy.
    "error": error_rate,
}


def size(group: list[float], impurity: Impurity) -> float:
    """Return a group's number of rows. For `variance` it lists targets, and otherwise counts.

    >>> size([5, 7], gini), size([5, 7], variance)
    (12, 2)
    """
    return len(group) if impurity is variance else sum(group)


def weighted_impurity(branches: Branches, impurity: Impurity = gini) -> float:
    """Return the impurity left after a split: each branch's, weighted by its share of rows.

        I_after = sum(n_b / n * I(b))

    I(b) is the impurity of branch b, which has n_b of the n rows.
    With `variance` as the impurity, each branch lists its targets and not counts.

    >>> weighted_impurity([[4, 0], [2, 2]])  # 4/8 * 0 + 4/8 * 0.5
    0.25
    """
    groups = [as_list(branch) for branch in branches]
    check_groups(groups, impurity)
    sizes = [size(group, impurity) for group in groups]
    n = sum(sizes)
    return fsum(n_b / n * impurity(group) for n_b, group in zip(sizes, groups) if n_b > 0)


def information_gain(parent: Counts, branches: Branches, impurity: Impurity = entropy) -> float:
    """Return how much impurity a split removes.

        gain = I(parent) - sum(n_b / n * I(b))

    >>> information_gain([4, 4], [[2, 0], [2, 2], [0, 2]])  # 1 - 4/8 * 1
    0.5
    """
    whole, parts = as_list(parent), [as_list(branch) for branch in branches]
    after = weighted_impurity(parts, impurity)
    before = impurity(whole)
    check_split(whole, parts, impurity)
    # Floats can turn a gain of exactly zero into 1e-16.
    return 0.0 if isclose(before, after, rel_tol=1e-11) else before - after


def split_information(branches: Branches) -> float:
    """Return the entropy of the branch sizes: high when a split shatters the rows.

        split information = -sum(n_b / n * log2(n_b / n))

    >>> split_information([[1, 0], [1, 0], [1, 0], [0, 1]])  # four equal parts
    2.0
    """
    groups = [as_list(branch) for branch in branches]
    check_groups(groups, entropy)
    return entropy([fsum(counts) for counts in groups])


def gain_ratio(parent: Counts, branches: Branches) -> float:
    """Return the gain per bit of split information, which handicaps many-valued features.

        gain ratio = gain / split information

    >>> gain_ratio([2, 2], [[1, 0], [1, 0], [0, 1], [0, 1]])  # 1 / 2
    0.5
    """
    parts = [as_list(counts) for counts in branches]
    gain, information = information_gain(parent, parts), split_information(parts)
    return gain / information if information > 0 else 0.0


# Checks of input. They only raise or warn, so a first reading can stop here.


def check_none_missing(labels: Iterable[Any]) -> None:
    if any(label is None or label != label for label in labels):  # only NaN differs from itself
        raise ValueError("A label is missing (None or NaN). Leave that row out.")


def check_iterable(counts: Any) -> None:
    if not hasattr(counts, "__iter__"):
        raise TypeError(f"Expected a list with a count for each class, like [3, 1], not {counts}.")


def check_counts(numbers: list[Any]) -> None:
    for count in numbers:
        is_label = type(count) is not float and type(count).__name__ in NEVER_COUNTS
        if is_label or not 0.0 <= count < inf:
            raise ValueError(f"{count!r} is not a count. To count labels, use class_counts.")
    # A growing tree counts in floats, and labels are ints. A lone 1 is just a leaf of one row.
    could_be_labels = len(numbers) >= 4 and type(numbers[0]) is not float
    if could_be_labels and set(numbers) == {0, 1} and numbers.count(1) >= 2:
        warnings.warn(
            f"These {len(numbers)} 0s and 1s are taken as the counts of {len(numbers)} classes. "
            "If they are labels, pass class_counts(labels).",
            stacklevel=4,
        )


NEVER_COUNTS = {"str", "str_", "bool", "bool_", "list", "NoneType"}  # NumPy's types end in _


def check_base(base: float) -> None:
    if base <= 1:
        raise ValueError(f"base must be above 1 (2 gives bits), not {base!r}.")


def check_groups(groups: list[list[float]], impurity: Impurity) -> None:
    if not callable(impurity):
        raise TypeError(f"impurity must be a function, like gini, not {impurity!r}.")
    if impurity is variance:
        return
    n_classes = max([2, *map(len, groups)])
    if impurity not in (gini, entropy) and impurity([1.0] * n_classes) == 0:
        raise ValueError(
            "impurity is 0 for even counts, where it should be at its highest. "
            "If the branches list targets and not counts, pass minitree's own `variance`."
        )
    for counts in groups:
        check_counts(counts)


def check_split(whole: list[float], parts: list[list[float]], impurity: Impurity) -> None:
    n, n_below = size(whole, impurity), sum(size(part, impurity) for part in parts)
    if not isclose(n, n_below):
        raise ValueError(f"The parent has {n} rows but its branches have {n_below}. Recount them.")
