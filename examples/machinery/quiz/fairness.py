"""The checks that leave a question with one right answer.

Each rounds away the last digits of a float first. They can differ from one version of Python to
another, and must not decide whether a question is set.
"""

from collections.abc import Sequence
from itertools import pairwise

from minitree import Node, walk

# Rounding every step to three decimals moves a score by about 0.001, so this lead is safe.
LEAD = 0.01


def has_clear_winner(scores: Sequence[float], lowest_wins: bool = False) -> bool:
    """Is the best score well ahead of the second best?

    >>> has_clear_winner([0.1, 0.3, 0.305]), has_clear_winner([0.1, 0.3, 0.305], lowest_wins=True)
    (False, True)
    """
    ranked = sorted(scores, reverse=not lowest_wins)
    return len(ranked) == 1 or round(abs(ranked[0] - ranked[1]), 9) >= LEAD


def all_differ(scores: Sequence[float]) -> bool:
    """Will no two scores look equal at three decimals?"""
    return all(round(high - low, 9) > 0.001 for low, high in pairwise(sorted(scores)))


def easy_to_round(numbers: Sequence[float]) -> bool:
    """Is no fourth decimal a 5? People round 0.3125 both ways.

    >>> easy_to_round([0.3125]), easy_to_round([2 / 3])
    (False, True)
    """
    return not any(f"{round(number, 9):.4f}".endswith("5") for number in numbers)


def has_majorities(root: Node) -> bool:
    """Does every node of a two-class tree have more rows of one class than of the other?"""
    return all(node.counts[0] != node.counts[1] for node, _ in walk(root))
