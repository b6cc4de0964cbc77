"""Questions, or split tests: what a node can ask about a row.

A question turns one feature's value into the number of a branch, or into None when it cannot
place the value: a category it never saw, or a missing value that has no branch.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from .helpers.words import membership, threshold_text, value_text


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

    def answers(self) -> list[str]:
        """Return a short label for each branch."""
        return ["yes", "no"]

    def text(self, decimals: int | None = None) -> str:
        """Return the question itself, as a node is labelled."""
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
    missing: int | None = None  # the branch for missing values, if CART or ID3 learnt one
    # The training values on either side, so that printing never rounds the threshold past one.
    gap: tuple[float, float] | None = field(default=None, compare=False, repr=False)

    def branch_for(self, value: Any) -> int | None:
        if value is None:
            return self.missing
        return 0 if value <= self.threshold else 1

    def conditions(self, decimals: int | None = None) -> list[str]:
        threshold = threshold_text(self.threshold, self.gap, decimals)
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
        return [membership(self.feature, group, most=20) for group in (self.yes, self.no)]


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
