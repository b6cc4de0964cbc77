"""The search at one node of a CART or an ID3 tree: its tables of gains, written out."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from heapq import nlargest
from itertools import combinations
from math import inf
from typing import Any

from ..cart import GainTable
from ..documents.blocks import Block, Heading, Indented
from ..groupings import MAX_EXHAUSTIVE, Grouping, grouping_question
from ..helpers.rounding import best_keys
from ..impurity import error_rate
from ..inputs.columns import sorted_categories
from ..node import Node
from ..questions import OneOf, Question
from ..rows import ClassRows, Rows
from ..settings.choosing import Drawn, by_gini
from .worksheet import MAX_RIVALS, NOT_ITS_DATA, Section, Worksheet, tie_note


@dataclass
class GreedyWorksheet(Worksheet):
    table_for: Callable[[Any, str], GainTable]  # These two are the algorithm's own functions.
    question_for: Callable[[Any, str, Any], Question]
    tie_rule: str
    by_ratio: bool = False
    min_leaf: int = 1

    def search(self, node: Node, rows: Rows) -> list[Block]:
        if node.is_leaf or node.question is None:
            return []
        gains_nothing = node.impurity_removed() == 0
        if isinstance(rows, ClassRows) and rows.criterion is error_rate and gains_nothing:
            sheet, rows = replace(self, measure="gini"), by_gini(rows)
            opening = "No split lowers the error, so Gini chooses."
            return [opening, ["gini = ", sheet.working(rows)], *sheet.search(node, rows)]
        tables = {feature: self.table_for(rows, feature) for feature in rows.features}
        sections = [self.section(node, rows, feature, tables[feature]) for feature in tables]
        drawn = node.note.features if isinstance(node.note, Drawn) else []
        tied = self.leaders(rows, {name: tables.get(name, {}) for name in drawn or tables})
        # Thousands of thresholds can tie, and each takes a sort to find. So make few questions.
        if not any(self.question_for(rows, *pair) == node.question for pair in tied):
            raise ValueError(NOT_ITS_DATA)
        first_few = [self.question_for(rows, *pair) for pair in tied[: MAX_RIVALS + 1]]
        rivals = [question for question in first_few if question != node.question]
        score, _ = self.worked(rows, node.question)
        return [
            *self.by_column(sections, rows),
            f"Winner: {node.question}, with {self.score_name} {self.figure(score)}.",
            *([f"Here max_features drew only {', '.join(drawn)}."] if drawn else []),
            *tie_note(rivals, len(tied) - 1, self.tie_rule),
        ]

    @property
    def score_name(self) -> str:
        return "gain ratio" if self.by_ratio else "gain"

    def leaders(self, rows: Rows, tables: dict[str, GainTable]) -> list[tuple[str, Any]]:
        """Return each (feature, candidate) with the highest score in these tables."""
        best = {feature: max(table.values()) for feature, table in tables.items() if table}
        if not best:
            return []
        pairs = []
        for feature in best_keys(best, rows.tolerance):
            tied = best_keys(tables[feature], rows.tolerance)
            if isinstance(tied[0], Grouping):  # Two rankings can give the same grouping.
                tied = list({grouping_question(feature, each): each for each in tied}.values())
            pairs += [(feature, candidate) for candidate in tied]
        return pairs

    def worked(self, rows: Rows, question: Question) -> tuple[float, list[Block]]:
        score, lines = self.gain(rows, question)
        if self.by_ratio:
            score, more = self.ratio(score, [part.n for part in rows.divide(question)])
            lines += more
        return score, ["", Heading(f"{question}?", level=2), Indented(lines)]

    def section(self, node: Node, rows: Rows, feature: str, table: GainTable) -> Section:
        """Work out a feature's best few candidates, lowest threshold first."""
        if not table:
            reason = f"{feature}: no split leaves min_samples_leaf rows on each side"
            return Section(-inf, reason, ["", reason])
        best = best_keys(table, rows.tolerance)[: self.per_column]
        best += nlargest(self.per_column, table, key=lambda candidate: table[candidate])
        # The winner comes first. With ties="random" it need not lead its own feature.
        winner = [node.question] if node.question and node.question.feature == feature else []
        shown = without_repeats(winner + [self.question_for(rows, feature, each) for each in best])
        worked = [(question, *self.worked(rows, question)) for question in shown[: self.per_column]]
        in_order = sorted(worked, key=lambda each: getattr(each[0], "threshold", inf))
        lines = [line for _, _, working in in_order for line in working]
        if self.per_column < len(table):
            lines.append(f"  (best of {len(table)} tried on {feature}; per_column shows more)")
        if isinstance(shown[0], OneOf):
            lines += self.skipped_groupings(rows, feature, shown)
        rank = inf if winner else max(table.values())
        return Section(rank, f"{shown[0]}: {self.score_name} {self.figure(worked[0][1])}", lines)

    def skipped_groupings(self, rows: Rows, feature: str, tried: list[Question]) -> list[Block]:
        """Say which groupings CART skips, and work out the few that homework would list."""
        first, *others = sorted_categories(rows.by_value(feature))
        if isinstance(rows, ClassRows) and len(rows.counts) > 2:
            note = "  (too many groupings to try all: those tried rank by a class's share)"
            return [note] if len(others) >= MAX_EXHAUSTIVE else []
        lines: list[Block] = [
            "  (the search tries the cuts of the categories' ranking by mean target)"
        ]
        if len(others) <= 3 and self.min_leaf == 1 and self.per_column >= 7:
            for size in range(1, len(others) + 1):
                for no in map(frozenset, combinations(others, size)):
                    question = OneOf(feature, frozenset([first, *others]) - no, no)
                    if question not in tried:
                        _, _, *working = self.worked(rows, question)[1]
                        heading = Heading(f"{question}?  (skipped: it cannot do better)", level=2)
                        lines += ["", heading, *working]
        return lines if len(others) > 1 else []


def without_repeats(questions: list[Question]) -> list[Question]:
    return [question for i, question in enumerate(questions) if question not in questions[:i]]
