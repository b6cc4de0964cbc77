"""What every question is made of."""

from typing import NamedTuple

from minitree.documents.blocks import Block
from minitree.documents.document import Document


class Part(NamedTuple):
    """One thing that is asked, and its short final answer."""

    task: str
    answer: str


class Question(NamedTuple):
    title: str
    given: list[Block]  # the story, the data and the rules
    parts: list[Part]
    working: Document


def listed(numbers: dict[str, float]) -> str:
    """Write named results, to the three decimals that every question asks for.

    >>> listed({"macro": 2 / 3, "micro": 0.75})
    'macro: 0.667; micro: 0.750'
    """
    # abs() keeps a zero that rounding made slightly negative from printing as -0.000.
    return "; ".join(f"{name}: {abs(number):.3f}" for name, number in numbers.items())
