"""The working that every algorithm shares: a node's impurity, and one candidate's gain."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from math import isclose
from textwrap import shorten
from typing import Any, NamedTuple

from ..documents.blocks import Block, Indented, Line, Table
from ..documents.formulas import DIVIDED, MINUS
from ..helpers.rounding import TIE
from ..helpers.words import count_text, figure, rows_text
from ..impurity import entropy
from ..node import Node
from ..questions import OneOf, Question
from ..rows import ClassRows, Rows
from . import arithmetic
from .arithmetic import MAX_TERMS, Working, equation, impurity_working, result_text

MAX_BRIEFS = 30
MAX_RIVALS = 5  # that a note about a tie names
NOT_ITS_DATA = "The model was not fitted on this X and y. Pass the rows that fit was given."


class Section(NamedTuple):
    """What there is to say about one feature at a node."""

    rank: float
    brief: str
    lines: list[Block]


@dataclass
class Worksheet(ABC):
    measure: str  # the name of the impurity
    per_column: int
    max_columns: int
    decimals: int

    @abstractmethod
    def search(self, node: Node, rows: Any) -> list[Block]:
        """Show the candidates at a node, and which of them won. A leaf may have none to show."""

    def figure(self, number: float) -> str:
        return result_text(number, self.decimals)

    def working(self, rows: Any) -> Working:
        if isinstance(rows, ClassRows):
            return impurity_working(rows.counts, rows.criterion, self.decimals)
        return arithmetic.variance_working(rows.targets, self.decimals)

    def summary(self, node: Node, rows: Rows) -> list[Block]:
        """Show a node's rows and its impurity, having checked that they are the tree's own."""
        leaf = rows.leaf()
        ours, theirs = ([*n.counts] or [n.n_rows, n.prediction, n.impurity] for n in (leaf, node))
        if not all(map(isclose, ours, theirs)):
            raise ValueError(NOT_ITS_DATA)
        mix = [f"{label}: {count_text(n)}" for label, n in zip(rows.table.classes, node.counts)]
        if len(mix) > MAX_TERMS:
            mix[MAX_TERMS:] = [f"({len(mix) - MAX_TERMS} more classes)"]
        facts = ", ".join(mix) or f"mean {figure(node.prediction, self.decimals)}"
        return [f"{rows_text(node.n_rows)} [{facts}]", [f"{self.measure} = ", self.working(rows)]]

    def gain(self, rows: Rows, question: Question) -> tuple[float, list[Block]]:
        """Return a question's gain on these rows, and the lines that work it out by the formula."""
        parts = rows.divide(question)
        sizes, impurities = [part.n for part in parts], [part.leaf().impurity for part in parts]
        before, after = rows.leaf().impurity, arithmetic.weighted_mean(sizes, impurities)
        gain = 0.0 if isclose(before, after, rel_tol=TIE) else before - after
        weighted = arithmetic.weighted_working(sizes, impurities, self.decimals)
        return gain, [
            *self.count_table(branch_names(question), parts),
            [f"weighted {self.measure} = ", weighted],
            ["gain = ", equation(MINUS(before, after), gain, self.decimals)],
        ]

    def ratio(self, gain: float, sizes: list[float]) -> tuple[float, list[Block]]:
        """Return a gain ratio, and the lines that work it out."""
        information = entropy(sizes)
        ratio = gain / information
        return ratio, [
            ["split information = ", impurity_working(sizes, entropy, self.decimals)],
            ["gain ratio = ", equation(DIVIDED(gain, information), ratio, self.decimals)],
        ]

    def count_table(self, answers: list[str], parts: list[Rows]) -> list[Block]:
        has_classes = isinstance(parts[0], ClassRows)
        names = [str(label) for label in parts[0].table.classes] if has_classes else ["mean"]
        table: list[list[Line]] = [["branch", *names[:MAX_TERMS], "rows", self.measure]]
        for answer, part in list(zip(answers, parts))[:MAX_TERMS]:
            leaf = part.leaf()
            cells = list(map(count_text, leaf.counts)) or [figure(leaf.prediction, self.decimals)]
            table.append([answer, *cells[:MAX_TERMS], count_text(part.n), self.working(part)])
        left_out = [(len(answers) - MAX_TERMS, "branches"), (len(names) - MAX_TERMS, "classes")]
        return [Table(table), *(f"({n} more {what} not shown)" for n, what in left_out if n > 0)]

    def by_column(self, sections: Sequence[Section], rows: Rows) -> list[Block]:
        """Lay out the features: in full for those of highest rank, and the others in brief."""
        best_first = sorted(range(len(sections)), key=lambda i: -sections[i].rank)
        in_full, others = best_first[: self.max_columns], best_first[self.max_columns :]
        lines = [line for i in sorted(in_full) for line in sections[i].lines]
        briefs = [sections[i].brief for i in sorted(others[:MAX_BRIEFS])]
        if len(others) > MAX_BRIEFS:
            briefs.append(f"({len(others) - MAX_BRIEFS} weaker columns not shown)")
        if briefs:
            lines += ["", "The other columns in brief (max_columns shows more):", Indented(briefs)]
        if constant := [name for name in rows.table.columns if name not in rows.features]:
            more = f" and {len(constant) - 10} more" if len(constant) > 10 else ""
            lines += ["", f"The same in all these rows: {', '.join(constant[:10])}{more}."]
        return [*lines, ""]


def branch_names(question: Question) -> list[str]:
    """Spell out groups, since the "yes" branch of "home = no?" is easy to miscopy."""
    if isinstance(question, OneOf):
        groups = [text.removeprefix(question.feature) for text in question.conditions()]
        return [shorten(group, 40, placeholder=" ...") for group in groups]
    return question.answers()


def tie_note(rivals: Sequence[Any], n_rivals: int, rule: str) -> list[str]:
    """Name the first few of the questions that tie with the winner, and count the rest."""
    if not rivals:
        return []
    named = "; ".join(map(str, rivals[:MAX_RIVALS]))
    more = f" and {n_rivals - MAX_RIVALS} more" if n_rivals > MAX_RIVALS else ""
    return [f"Tie: it is exactly as good as {named}{more}. {rule}"]
