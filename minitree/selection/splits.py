"""Holding rows out: a test set, or folds. For the same seed, the rows are scikit-learn's."""

import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import wraps
from math import ceil, floor
from random import Random
from typing import Any, ParamSpec

from ..helpers.checks import require_count
from ..inputs.columns import n_rows_of, read_labels
from .shuffling import generator, shuffled

Fold = tuple[list[int], list[int]]  # the training rows and the held-out rows
Parts = tuple[Any, Any, Any, Any]
P = ParamSpec("P")


def two_arrays_only(split: Callable[P, Parts]) -> Callable[P, Parts]:
    """Catch a third array, which Python would report as a second test_size."""

    @wraps(split)
    def checked(*arguments: P.args, **keywords: P.kwargs) -> Parts:
        if len(arguments) > 2 and isinstance(arguments[2], Iterable):
            raise TypeError(
                "train_test_split divides X and y only, but got a third array. Divide that in "
                "another call with the same random_state, which picks the same rows."
            )
        return split(*arguments, **keywords)

    return checked


@two_arrays_only
def train_test_split(
    X: Any,
    y: Any,
    test_size: float | None = None,
    random_state: int | None = None,
    stratify: Any = None,
    shuffle: bool = True,
    train_size: float | None = None,
) -> Parts:
    """Return X_train, X_test, y_train, y_test. Arrays and frames keep their type.

    `test_size` and `train_size` are shares of the rows, or whole numbers of rows. Either is by
    default the rest; with neither, a quarter of the rows are the test set.
    `stratify=y` gives each class the same share of both sides. shuffle=False keeps their order.

    >>> train_test_split([[0], [1], [2], [3]], ["a", "b", "c", "d"], random_state=42)
    ([[3], [0], [2]], [[1]], ['d', 'a', 'c'], ['b'])
    """
    X, y = lined_up(X, y)
    n_train, n_test = part_sizes(n_rows_of(X), train_size, test_size)
    if not shuffle and (stratify is not None or random_state is not None):
        raise ValueError("shuffle=False draws nothing, so omit stratify and random_state.")
    random = generator(random_state)
    if not shuffle:
        train, test = list(range(n_train)), list(range(n_train, n_train + n_test))
    elif stratify is None:
        rows = shuffled(range(n_rows_of(X)), random)
        train, test = rows[n_test : n_test + n_train], rows[:n_test]
    else:
        train, test = stratified_split(read_labels(stratify, n_rows_of(X)), n_train, n_test, random)
    return take(X, train), take(X, test), take(y, train), take(y, test)


def part_sizes(n: int, train_size: Any, test_size: Any) -> tuple[int, int]:
    """Return the numbers of training and test rows. A share rounds in favour of the test set.

    >>> part_sizes(10, None, 0.25), part_sizes(10, 0.55, None), part_sizes(10, 3, 2)
    ((7, 3), (5, 5), (3, 2))
    """
    if train_size is None and test_size is None:
        test_size = 0.25
    n_train = as_row_count("train_size", train_size, n, floor)
    n_test = as_row_count("test_size", test_size, n, ceil)
    if n_train + n_test > n:
        raise ValueError(f"{n_train} training and {n_test} test rows are more than the {n} in all.")
    return n_train or n - n_test, n_test or n - n_train


def as_row_count(name: str, size: Any, n: int, rounded: Callable[[float], int]) -> int:
    if size is None:
        return 0
    count = rounded(size * n) if isinstance(size, float) and size < 1 else size
    if isinstance(count, float) or not hasattr(count, "__index__") or not 0 < count < n:
        raise ValueError(
            f"{name}={size!r} does not divide {n} rows into two parts. "
            "Give a share between 0 and 1, or a whole number of rows."
        )
    return int(count)


def lined_up(X: Any, y: Any) -> tuple[Any, Any]:
    """Return X and y in forms that `take` can pick from, having checked their lengths."""
    for name, data in ("X", X), ("y", y):
        if isinstance(data, str | Mapping) or not isinstance(data, Iterable):
            raise TypeError(f"{name} must have an item for each row, not be {type(data).__name__}.")
    X, y = (data if hasattr(data, "shape") else list(data) for data in (X, y))
    if n_rows_of(X) != len(y):
        raise ValueError(f"X has {n_rows_of(X)} rows but y has {len(y)}. They must line up.")
    return X, y


def take(data: Any, rows: list[int]) -> Any:
    """Return these rows, by position, of a list, an array, a frame or a series."""
    if hasattr(data, "iloc"):
        return data.iloc[rows]
    if hasattr(data, "tocsr"):  # Not every kind of sparse matrix can give rows, but this one can.
        return data.tocsr()[rows]
    return data[rows] if hasattr(data, "shape") else [data[row] for row in rows]


def rows_by_class(labels: list[Any]) -> dict[Any, list[int]]:
    rows = defaultdict(list)
    for row, label in enumerate(labels):
        rows[label].append(row)
    return rows


def stratified_split(labels: list[Any], n_train: int, n_test: int, random: Random) -> Fold:
    """Give each class its share of the training rows, and of the test rows."""
    classes = [rows for _, rows in sorted(rows_by_class(labels).items())]
    sizes = [len(rows) for rows in classes]
    if min(sizes) < 2:
        lonely = labels[classes[sizes.index(1)][0]]
        raise ValueError(f"Class {lonely!r} has one row, so cannot be stratified. Omit stratify.")
    if min(n_train, n_test) < len(classes):
        raise ValueError(
            f"{n_train} training and {n_test} test rows cannot each hold all {len(classes)} "
            "classes. Change test_size, or omit stratify."
        )
    train_quotas = quotas(sizes, n_train, random)
    test_quotas = quotas([size - quota for size, quota in zip(sizes, train_quotas)], n_test, random)
    train, test = [], []
    for rows, for_train, for_test in zip(classes, train_quotas, test_quotas):
        mixed = shuffled(rows, random)
        train += mixed[:for_train]
        test += mixed[for_train : for_train + for_test]
    return shuffled(train, random), shuffled(test, random)


def quotas(sizes: list[int], total: int, random: Random) -> list[int]:
    """Share out a total in proportion to sizes: round down, then favour the largest remainders.

    >>> quotas([6, 3, 1], 4, generator(0))  # 2.4, 1.2 and 0.4: a draw settles the last place
    [2, 1, 1]
    """
    n = sum(sizes)
    shares = [size / n * total for size in sizes]
    result = [floor(share) for share in shares]
    by_remainder = rows_by_class([share - floor(share) for share in shares])
    for remainder in sorted(by_remainder, reverse=True):
        short = total - sum(result)
        if short == 0:
            break
        for k in shuffled(by_remainder[remainder], random)[:short]:
            result[k] += 1
    return result


@dataclass
class KFold:
    """Cut the rows into blocks, and hold out each block in turn.

    >>> list(KFold(2).split(range(5)))
    [([3, 4], [0, 1, 2]), ([0, 1, 2], [3, 4])]
    """

    n_splits: int = 5
    shuffle: bool = False
    random_state: int | None = None

    def __post_init__(self) -> None:
        require_count("The number of folds", self.n_splits, least=2)
        if self.random_state is not None and not self.shuffle:
            raise ValueError("random_state does nothing without shuffle=True. Add that.")

    def get_n_splits(self, X: Any = None, y: Any = None, groups: Any = None) -> int:
        """scikit-learn's searches ask this."""
        return self.n_splits

    def split(self, X: Any, y: Any = None, groups: Any = None) -> Iterator[Fold]:
        """Yield the positions of the training rows and the held-out rows, for each fold."""
        if groups is not None:
            raise ValueError("These folds cannot keep groups together. Pass a list of folds as cv.")
        n = n_rows_of(X)
        if n < self.n_splits:
            raise ValueError(f"{n} rows cannot fill {self.n_splits} folds. Use fewer folds.")
        fold_of = self.assign(n, y)
        for fold in range(self.n_splits):
            train = [row for row in range(n) if fold_of[row] != fold]
            yield train, [row for row in range(n) if fold_of[row] == fold]

    def assign(self, n: int, y: Any) -> dict[int, int]:
        """Return the fold that holds out each row."""
        rows = shuffled(range(n), generator(self.random_state)) if self.shuffle else range(n)
        return dict(zip(rows, self.deal(0, n)))

    def deal(self, start: int, count: int) -> list[int]:
        """Deal `count` places round the folds like cards, and return their folds, sorted."""
        return sorted(place % self.n_splits for place in range(start, start + count))


class StratifiedKFold(KFold):
    """Folds that each hold out the same share of every class.

    >>> [held_out for _, held_out in StratifiedKFold(2).split(range(6), list("aaaabb"))]
    [[0, 1, 4], [2, 3, 5]]
    """

    def assign(self, n: int, y: Any) -> dict[int, int]:
        classes = rows_by_class(read_labels(y, n))
        small = [label for label, rows in classes.items() if len(rows) < self.n_splits]
        if len(small) == len(classes):
            raise ValueError(f"No class has {self.n_splits} rows. Use fewer folds, or KFold.")
        if small:
            warnings.warn(f"Class {small[0]!r} is too rare to be in every fold.", stacklevel=3)
        random = generator(self.random_state)
        fold_of: dict[int, int] = {}
        for rows in classes.values():  # The deal for each class goes on where the last one ended.
            folds = self.deal(len(fold_of), len(rows))
            fold_of.update(zip(rows, shuffled(folds, random) if self.shuffle else folds))
        return fold_of
