"""The working that every algorithm shares: a node's impurity, and one candidate's gain.

The figures come from the textbook formulas of impurity.py, and not from the fast sweep.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import isclose
from textwrap import shorten
from typing import NamedTuple

from ..c45 import Rows
from ..impurity import variance
from ..node import Node
from ..questions import OneOf, Question
from ..support.features import Table
from ..targets import TIE, Classes, Target
from ..text.outline import aligned, count_text, figure, rows_text
from ..tree import Tree
from .arithmetic import (
    MAX_TERMS,
    impurity_working,
    indented,
    joined,
    mean_of,
    variance_working,
    weighted_working,
)

MAX_BRIEFS = 30
NOT_ITS_DATA = "The model was not fitted on this X and y with its present settings. Fit it again."


class Detail(NamedTuple):
    """How much to show at each node."""

    per_column: int
    max_columns: int
    decimals: int


class Worksheet(ABC):
    def __init__(self, tree: Tree, table: Table, target: Target, detail: Detail) -> None:
        self.table, self.target, self.detail = table, target, detail
        self.measure = "variance" if tree.is_regression else tree.criterion_name
        self.all_rows = dict.fromkeys(sorted(range(table.n_rows), key=target.y.__getitem__), 1.0)

    @abstractmethod
    def search(self, node: Node, rows: Rows) -> list[str]:
        """Show the candidates at a node, and which of them won."""

    def divide(self, rows: Rows, question: Question) -> list[Rows]:
        groups = question.divide(rows, self.table.columns[question.feature])
        return [{row: rows[row] for row in group} for group in groups]

    def figure(self, number: float) -> str:
        return figure(number, self.detail.decimals)

    def facts(self, rows: Rows) -> list[float]:
        """Return what an impurity is worked out from: the class counts, or the targets."""
        if isinstance(self.target, Classes):
            return self.target.weighted_counts(rows)
        return [self.target.y[row] for row in rows]

    def impurity(self, facts: list[float]) -> float:
        if isinstance(self.target, Classes):
            return self.target.impurity(facts) if any(facts) else 0.0
        return variance(facts)

    def working(self, facts: list[float]) -> str:
        if isinstance(self.target, Classes):
            return impurity_working(facts, self.target.impurity, self.detail.decimals)
        return variance_working(facts, self.detail.decimals)

    def summary(self, node: Node, rows: Rows) -> list[str]:
        """Show a node's rows and its impurity, having checked that they are the tree's own."""
        facts = self.facts(rows)
        if isinstance(self.target, Classes):
            pairs = zip(self.target.classes, facts)
            mix = joined([f"{label}: {count_text(count)}" for label, count in pairs], ", ")
            same = all(map(isclose, facts, node.counts))
        else:
            same = len(facts) == node.n_rows and isclose(variance(facts), node.impurity)
            mix = f"mean {self.figure(mean_of(facts))}"
        if not same:
            raise ValueError(NOT_ITS_DATA)
        return [f"{rows_text(node.n_rows)} [{mix}]", f"{self.measure} = {self.working(facts)}"]

    def gain(self, rows: Rows, question: Question) -> tuple[float, list[str]]:
        """Return a question's gain on these rows, and the lines that work it out."""
        parts = self.divide(rows, question)
        facts = [self.facts(part) for part in parts]
        sizes, impurities = [sum(part.values()) for part in parts], list(map(self.impurity, facts))
        before = self.impurity(self.facts(rows))
        after = sum(size * impurity for size, impurity in zip(sizes, impurities)) / sum(sizes)
        only_rounding = isclose(before, after, rel_tol=TIE)
        gain = 0.0 if only_rounding else before - after
        weighted = weighted_working(sizes, impurities, self.detail.decimals)
        return gain, [
            *self.count_table(branch_names(question), sizes, facts),
            f"weighted {self.measure} = {weighted} = {self.figure(after)}",
            f"gain = {self.figure(before)} - {self.figure(after)} = {self.figure(gain)}",
        ]

    def count_table(
        self, answers: list[str], sizes: list[float], facts: list[list[float]]
    ) -> list[str]:
        names = [str(label) for label in self.target.classes] or ["mean"]
        table = [["branch", *names[:MAX_TERMS], "rows", self.measure]]
        for answer, size, own in list(zip(answers, sizes, facts))[:MAX_TERMS]:
            cells = map(count_text, own) if self.target.classes else [self.figure(mean_of(own))]
            table.append([answer, *list(cells)[:MAX_TERMS], count_text(size), self.working(own)])
        left_out = [(len(answers) - MAX_TERMS, "branches"), (len(names) - MAX_TERMS, "classes")]
        return aligned(table) + [f"({n} more {what} not shown)" for n, what in left_out if n > 0]

    def by_column(self, found: Sequence[tuple[float, str, list[str]]]) -> list[str]:
        """Lay out each column's (score, brief, working): in full for the highest scores."""
        best_first = sorted(range(len(found)), key=lambda i: -found[i][0])
        in_full = best_first[: self.detail.max_columns]
        others = best_first[self.detail.max_columns :]
        lines = [line for i in sorted(in_full) for line in found[i][2]]
        briefs = [found[i][1] for i in sorted(others[:MAX_BRIEFS])]
        if len(others) > MAX_BRIEFS:
            briefs.append(f"({len(others) - MAX_BRIEFS} weaker columns not shown)")
        if briefs:
            lines += ["", "The other columns in brief (max_columns shows more):", *indented(briefs)]
        return lines


def branch_names(question: Question) -> list[str]:
    """Spell out groups, since the "yes" branch of "home = no?" is easy to miscopy."""
    if isinstance(question, OneOf):
        groups = [text.removeprefix(question.feature) for text in question.conditions()]
        return [shorten(group, 40, placeholder=" ...") for group in groups]
    return question.answers()


def tie_note(rivals: Sequence[str], rule: str) -> list[str]:
    if not rivals:
        return []
    more = f" and {len(rivals) - 5} more" if len(rivals) > 5 else ""
    return [f"Tie: it is exactly as good as {'; '.join(rivals[:5])}{more}. {rule}"]
