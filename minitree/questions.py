"""What a node can ask about a row.

A question turns one column's value into the number of a branch, or into None when it cannot
place the value: a category it never saw, or a missing value where training had none.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Question(ABC):
    """A question about one feature. Unless it says otherwise, yes is branch 0 and no is 1."""

    feature: str

    @property
    def n_branches(self) -> int:
        return 2

    @abstractmethod
    def branch_for(self, value: Any) -> int | None:
        """Return the branch that this value takes."""

    @abstractmethod
    def conditions(self, decimals: int | None = None) -> list[str]:
        """Say, for each branch, what is true of the rows that take it."""

    def branch(self, row: Mapping[str, Any]) -> int | None:
        """Return the branch that this row takes."""
        value = row[self.feature]
        return self.branch_for(value if value == value else None)  # NaN is missing too

    def divide(self, rows: Iterable[int], values: Sequence[Any]) -> list[list[int]]:
        """Return the rows that take each branch, leaving out any that cannot be placed.

        >>> AtMost("age", 30).divide(range(4), [25, 60, 18, None])
        [[0, 2], [1]]
        """
        groups: list[list[int]] = [[] for _ in range(self.n_branches)]
        for row in rows:
            branch = self.branch_for(values[row])
            if branch is not None:
                groups[branch].append(row)
        return groups

    def answers(self) -> list[str]:
        """Return a short label for each branch."""
        return ["yes", "no"]

    def text(self, decimals: int | None = None) -> str:
        return self.conditions(decimals)[0]

    def __str__(self) -> str:
        return self.text()


@dataclass(frozen=True, slots=True)
class AtMost(Question):
    """Ask whether a number is at most a threshold.

    >>> young = AtMost("age", 30)
    >>> print(young)
    age <= 30
    >>> young.branch({"age": 30}), young.branch({"age": 31}), young.branch({"age": None})
    (0, 1, None)
    """

    threshold: float
    missing: int | None = None  # the branch for missing values, if training had any
    gap: tuple[float, float] | None = field(default=None, compare=False, repr=False)

    def branch_for(self, value: Any) -> int | None:
        if value is None:
            return self.missing
        return 0 if value <= self.threshold else 1

    def threshold_text(self, decimals: int | None = None) -> str:
        """Write the threshold, rounded no further than keeps it in the gap between training rows.

        >>> AtMost("x", 1.2375, gap=(1.236, 1.239)).threshold_text(decimals=1)
        '1.238'
        """
        if decimals is not None and self.gap is not None:
            low, high = self.gap
            for places in range(decimals, 18):
                if low <= round(self.threshold, places) < high:
                    return number_text(round(self.threshold, places))
        return number_text(self.threshold)

    def conditions(self, decimals: int | None = None) -> list[str]:
        threshold = self.threshold_text(decimals)
        sides = [f"{self.feature} <= {threshold}", f"{self.feature} > {threshold}"]
        if self.missing is not None:
            sides[self.missing] += " or missing"
        return sides

    def text(self, decimals: int | None = None) -> str:
        return self.conditions(decimals)[0] + (" (missing: no)" if self.missing == 1 else "")


@dataclass(frozen=True, slots=True)
class IsMissing(Question):
    """Ask whether a value is missing.

    >>> IsMissing("age").branch({"age": None})
    0
    """

    def branch_for(self, value: Any) -> int | None:
        return 0 if value is None else 1

    def conditions(self, decimals: int | None = None) -> list[str]:
        return [f"{self.feature} is missing", f"{self.feature} is not missing"]


@dataclass(frozen=True, slots=True)
class OneOf(Question):
    """Ask whether a category is in the `yes` group or the `no` group.

    >>> warm = OneOf("colour", yes={"red", "orange"}, no={"blue"})
    >>> print(warm)
    colour in {orange, red}
    >>> [warm.branch({"colour": colour}) for colour in ("red", "blue", "green")]
    [0, 1, None]
    """

    yes: Collection[Any]
    no: Collection[Any]

    def __post_init__(self) -> None:
        if isinstance(self.yes, str) or isinstance(self.no, str):
            raise TypeError("OneOf takes two groups of values, like {'red'}, not bare text.")

    def branch_for(self, value: Any) -> int | None:
        if value in self.yes:
            return 0
        return 1 if value in self.no else None

    def conditions(self, decimals: int | None = None) -> list[str]:
        return [membership(self.feature, self.yes), membership(self.feature, self.no)]


@dataclass(frozen=True, slots=True)
class WhichValue(Question):
    """Ask which category it is, with a branch for each.

    >>> sky = WhichValue("outlook", ["overcast", "rainy", "sunny"])
    >>> sky.branch({"outlook": "sunny"}), sky.conditions()[2]
    (2, 'outlook = sunny')
    """

    values: Sequence[Any]
    position: dict[Any, int] = field(init=False, default_factory=dict, compare=False, repr=False)

    def __post_init__(self) -> None:
        self.position.update((value, branch) for branch, value in enumerate(self.values))

    @property
    def n_branches(self) -> int:
        return len(self.values)

    def branch_for(self, value: Any) -> int | None:
        return self.position.get(value)

    def conditions(self, decimals: int | None = None) -> list[str]:
        return [membership(self.feature, [value]) for value in self.values]

    def answers(self) -> list[str]:
        return [value_text(value) for value in self.values]

    def text(self, decimals: int | None = None) -> str:
        return self.feature


def number_text(number: float) -> str:
    """Write a number exactly, without a needless ".0"."""
    return str(number + 0).removesuffix(".0")  # adding 0 turns -0.0 into 0.0


def value_text(value: Any) -> str:
    """Write a cell, in quotes only where it could be misread."""
    if value is None:
        return "missing"
    if isinstance(value, str) and (
        "," in value or value != value.strip() or value in ("", "missing")
    ):
        return f'"{value}"'
    return number_text(value) if isinstance(value, float) else str(value)


def membership(feature: str, values: Collection[Any]) -> str:
    """Say that a feature has one of these values.

    >>> membership("colour", ["red", None])
    'colour = red or missing'
    """
    known = [value_text(value) for value in sorted(set(values) - {None})]
    if not known:
        return f"{feature} is missing"
    test = f"= {known[0]}" if len(known) == 1 else "in {" + ", ".join(known) + "}"
    return f"{feature} {test}" + (" or missing" if None in values else "")
