"""Impurity and information gain: how mixed is a group of rows, and how much does a split unmix it?

`counts` holds one number per class, such as [3, 1]; fractions and zeros are allowed.
`branches` is a list of counts, one for each branch of a split.
This file imports nothing from minitree, so it can be copied whole.
"""

import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import zip_longest
from math import fsum, inf, isclose, log
from sys import _getframe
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
    return [count / total for count in numbers if count > 0] or [1.0]  # No rows counts as pure.


def gini(counts: Counts) -> float:
    """Return the chance that two rows, drawn with replacement, differ in class.

        G = 1 - sum(p_k ** 2)

    >>> gini([3, 1])  # 1 - (9/16 + 1/16)
    0.375
    """
    return 1 - sum(p**2 for p in proportions(counts))


def entropy(counts: Counts, base: float = 2) -> float:
    """Return how many yes/no answers (bits) it takes, on average, to name a row's class.

        H = -sum(p_k * log2(p_k))

    >>> entropy([2, 1, 1])  # 1/2 * 1 + 1/4 * 2 + 1/4 * 2
    1.5
    >>> entropy([4, 0])  # pure
    0.0
    """
    check_base(base)
    # -log(p) is written log(1 / p), so that a pure group gives 0.0 and not -0.0.
    return fsum(p * log(1 / p, base) for p in proportions(counts))


def error_rate(counts: Counts) -> float:
    """Return the share of rows that guessing the commonest class gets wrong.

        E = 1 - max(p_k)

    >>> error_rate([3, 1])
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


def weighted_impurity(branches: Branches, impurity: Impurity = gini) -> float:
    """Return the impurity left after a split: each branch's, weighted by its share of rows.

        I_after = sum(n_b / n * I(b))

    With `variance` as the impurity, each branch lists its targets and not counts.

    >>> weighted_impurity([[4, 0], [2, 2]])  # 4/8 * 0 + 4/8 * 0.5
    0.25
    """
    groups = [sized(as_list(branch), impurity) for branch in branches]  # (n_b, branch) pairs
    n = sum(n_b for n_b, _ in groups)
    return fsum(n_b / n * impurity(group) for n_b, group in groups if n_b > 0)


def information_gain(parent: Counts, branches: Branches, impurity: Impurity = entropy) -> float:
    """Return how much impurity a split removes.

        gain = I(parent) - sum(n_b / n * I(b))

    >>> information_gain([4, 4], [[2, 0], [2, 2], [0, 2]])  # 1 - 4/8 * 1
    0.5
    """
    check_split(parent, branches, impurity)
    before, after = impurity(as_list(parent)), weighted_impurity(branches, impurity)
    # Floats can turn a gain of exactly zero into 1e-16.
    return 0.0 if isclose(before, after, rel_tol=1e-11) else before - after


def split_information(branches: Branches) -> float:
    """Return the entropy of the branch sizes: high when a split shatters the rows.

        split information = -sum(n_b / n * log2(n_b / n))

    >>> split_information([[1, 0], [1, 0], [1, 0], [0, 1]])  # four equal parts
    2.0
    """
    groups = [sized(as_list(branch), entropy) for branch in branches]
    return entropy([n_b for n_b, _ in groups if n_b > 0])


def gain_ratio(parent: Counts, branches: Branches) -> float:
    """Return the gain per bit of split information, which handicaps many-valued features.

        gain ratio = gain / split information

    >>> gain_ratio([2, 2], [[1, 0], [1, 0], [0, 1], [0, 1]])  # 1 / 2
    0.5
    """
    parts = [as_list(counts) for counts in branches]
    gain, information = information_gain(parent, parts), split_information(parts)
    return gain / information if information > 0 else 0.0


def sized(group: list[float], impurity: Impurity) -> tuple[float, list[float]]:
    """Return a group's number of rows, and the group.

    For Gini or entropy the group lists class counts, so its size is their sum. For a variance,
    ours or anyone's, it lists targets, so its size is its length. To learn which kind `impurity`
    is, try it on equal numbers: as counts they are an even mix, but as targets they have no spread.

    >>> from statistics import pvariance
    >>> sized([5, 7], pvariance)  # With gini, these would be 12 rows.
    (2, [5, 7])
    """
    check_impurity(impurity)
    lists_targets = impurity([1] * max(len(group), 2)) == 0
    check_group(group, impurity, lists_targets)
    return (len(group) if lists_targets else sum(group)), group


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
    if len(numbers) >= 6 and numbers.count(1) >= 2 and set(numbers) == {0, 1}:
        check_not_labels(numbers)


NEVER_COUNTS = {"str", "str_", "bool", "bool_", "list", "NoneType"}  # NumPy's types end in _


def check_not_labels(numbers: list[Any]) -> None:
    """Warn that 0s and 1s may be labels, unless it was minitree that counted them."""
    frame: Any = _getframe()
    level = 1
    while frame:
        if frame.f_globals is globals():
            level += 1
        elif __package__ and frame.f_globals.get("__name__", "").startswith(f"{__package__}."):
            return
        frame = frame.f_back
    warnings.warn(
        f"These {len(numbers)} 0s and 1s are taken as the counts of {len(numbers)} classes. "
        "If they are labels, pass class_counts(labels).",
        stacklevel=level,
    )


def check_base(base: float) -> None:
    if base <= 1:
        raise ValueError(f"base must be above 1 (2 gives bits), not {base!r}.")


def check_impurity(impurity: Any) -> None:
    if not callable(impurity):
        raise TypeError(f"impurity must be a function, like gini, not {impurity!r}.")


def check_group(group: list[float], impurity: Impurity, lists_targets: bool) -> None:
    if not lists_targets:
        check_counts(group)
    elif not impurity(list(range(1, max(len(group), 2) + 1))) > 0:
        raise ValueError("impurity is 0 for even counts, where it should be at its highest.")


def check_split(parent: Counts, branches: Branches, impurity: Impurity) -> None:
    check_impurity(impurity)
    if hasattr(branches, "__next__") or any(hasattr(g, "__next__") for g in [parent, *branches]):
        return  # Reading a generator here would use it up.
    groups = [as_list(group) for group in [parent, *branches]]
    with suppress(TypeError):
        if all(whole == sum(parts) for whole, *parts in zip_longest(*groups)):
            return  # Each class adds up, as it usually does.
    n, *sizes = (sized(group, impurity)[0] for group in groups)
    n_below = sum(sizes)
    if not isclose(n, n_below):
        raise ValueError(f"The parent has {n} rows but its branches have {n_below}. Recount them.")
