"""The search at one node of a CART or an ID3 tree: the candidates that it yields, written out."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from heapq import nlargest
from itertools import combinations
from math import inf
from typing import Any

from .. import cart, id3
from ..growing import ClassRows, Rows
from ..inputs.columns import sorted_categories
from ..questions import OneOf, Question
from ..settings.options import DRAWN, GINI_CHOSE, by_gini
from ..tree import Node
from .arithmetic import indented
from .worksheet import NOT_ITS_DATA, Section, Worksheet, tie_note

Scored = list[tuple[float, Any]]  # each candidate of a feature, after its score


@dataclass
class GreedyWorksheet(Worksheet):
    tie_rule: str
    by_ratio: bool = False

    @abstractmethod
    def scored(self, rows: Any, feature: str) -> Scored:
        """Return what the algorithm's own search yields for a feature."""

    def remarks(self, rows: Rows, feature: str, tried: list[Question]) -> list[str]:
        return []

    def search(self, node: Node, rows: Any) -> list[str]:
        if node.is_leaf or node.question is None:
            return []
        if GINI_CHOSE in node.note and self.measure != "gini":
            sheet, rows = replace(self, measure="gini"), by_gini(rows)
            opening = "No split lowers the error, so Gini chooses."
            return [opening, f"gini = {sheet.working(rows)}", *sheet.search(node, rows)]
        found = {feature: self.scored(rows, feature) for feature in rows.features}
        sections = [self.section(node, rows, feature, found[feature]) for feature in found]
        drawn = DRAWN in node.note  # Then it need only be the best of its own feature.
        in_the_running = [node.question.feature] if drawn else list(found)
        tied = leaders([pair for name in in_the_running for pair in found.get(name, [])], rows)
        if node.question not in tied:
            raise ValueError(NOT_ITS_DATA)
        score, _ = self.worked(rows, node.question)
        return [
            *self.by_column(sections, rows),
            f"Winner: {node.question}, with {self.score_name} {self.figure(score)}.",
            *([f"Here {node.note[node.note.index(DRAWN) :]}."] if drawn else []),
            *tie_note([question for question in tied if question != node.question], self.tie_rule),
        ]

    @property
    def score_name(self) -> str:
        return "gain ratio" if self.by_ratio else "gain"

    def worked(self, rows: Rows, question: Question) -> tuple[float, list[str]]:
        score, lines = self.gain(rows, question)
        if self.by_ratio:
            score, more = self.ratio(score, [part.n for part in rows.divide(question)])
            lines += more
        return score, ["", f"{question}?", *indented(lines)]

    def section(self, node: Node, rows: Rows, feature: str, scored: Scored) -> Section:
        """Work out a feature's best few candidates, lowest threshold first."""
        if not scored:
            reason = f"{feature}: no split leaves min_samples_leaf rows on each side"
            return Section(-inf, reason, ["", reason])
        best = leaders(scored, rows)
        highest = nlargest(self.per_column, scored, key=lambda pair: pair[0])
        runners_up = [candidate.question() for _, candidate in highest]
        # The winner comes first. With ties="random" it need not lead its own feature.
        ranked = sorted(best, key=lambda question: question != node.question) + runners_up
        shown = [q for i, q in enumerate(ranked[: 2 * self.per_column]) if q not in ranked[:i]]
        worked = [(question, *self.worked(rows, question)) for question in shown[: self.per_column]]
        in_order = sorted(worked, key=lambda each: getattr(each[0], "threshold", inf))
        lines = [line for _, _, working in in_order for line in working]
        if self.per_column < len(scored):
            lines.append(f"  (best of {len(scored)} tried on {feature}; per_column shows more)")
        rank = inf if node.question in best else max(score for score, _ in scored)
        brief = f"{shown[0]}: {self.score_name} {self.figure(worked[0][1])}"
        return Section(rank, brief, lines + self.remarks(rows, feature, shown))


def leaders(scored: Scored, rows: Rows) -> list[Question]:
    """Return the questions with the highest score, each once."""
    enough = max((score for score, _ in scored), default=0.0) - rows.tolerance
    questions = [candidate.question() for score, candidate in scored if score >= enough]
    # Several rankings can offer the same grouping.
    return list({(q if isinstance(q, OneOf) else id(q)): q for q in questions}.values())


@dataclass
class CartWorksheet(GreedyWorksheet):
    min_leaf: int = 1

    def scored(self, rows: Rows, feature: str) -> Scored:
        return [(each.gain, each) for each in cart.candidates(rows, feature, self.min_leaf)]

    def remarks(self, rows: Rows, feature: str, tried: list[Question]) -> list[str]:
        """Say which groupings the search skips, and work out the few that homework would list."""
        if feature not in rows.table.categorical:
            return []
        first, *others = sorted_categories(rows.by_value(feature))
        if isinstance(rows, ClassRows) and len(rows.counts) > 2:
            note = "  (too many groupings to try all: those tried rank by a class's share)"
            return [note] if len(others) >= cart.MAX_EXHAUSTIVE else []
        lines = ["  (the search tries the cuts of the categories' ranking by mean target)"]
        if len(others) <= 3 and self.min_leaf == 1 and self.per_column >= 7:
            for size in range(1, len(others) + 1):
                for no in map(frozenset, combinations(others, size)):
                    question = OneOf(feature, frozenset([first, *others]) - no, no)
                    if question not in tried:
                        _, _, *working = self.worked(rows, question)[1]
                        lines += ["", f"{question}?  (skipped: it cannot do better)", *working]
        return lines if len(others) > 1 else []


@dataclass
class Id3Worksheet(GreedyWorksheet):
    def scored(self, rows: ClassRows, feature: str) -> Scored:
        found = id3.attribute_candidates(rows, feature)
        return [(id3.score(each, rows, self.by_ratio), each) for each in found]
