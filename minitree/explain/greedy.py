"""The search at one node of a CART or an ID3 tree, written out."""

from collections.abc import Sequence
from functools import cached_property
from math import inf

from ..c45 import Rows
from ..cart import Candidate, as_question, candidates, tie_order
from ..grouping import MAX_EXHAUSTIVE, all_groupings, tally
from ..impurity import entropy, split_information
from ..node import Node
from ..presorting import Column, Sample, presort
from ..questions import Question, WhichValue
from ..targets import TIE, Scorer
from .arithmetic import impurity_working, indented
from .worksheet import NOT_ITS_DATA, Worksheet, tie_note


class GreedyWorksheet(Worksheet):
    @cached_property
    def root_sample(self) -> Sample:
        return presort(self.table, list(self.all_rows))

    def constant_columns(self, sample: Sample) -> list[str]:
        varying = {column.name for column, _ in sample.columns}
        names = [name for name in self.table.columns if name not in varying]
        more = f" and {len(names) - 10} more" if len(names) > 10 else ""
        return ["", f"The same in all these rows: {', '.join(names[:10])}{more}."] if names else []


class CartWorksheet(GreedyWorksheet):
    min_leaf = 1
    tie_rule = "The first column wins, then the lowest threshold or the first categories."

    def search(self, node: Node, rows: Rows) -> list[str]:
        sample = self.root_sample.narrowed(list(rows))
        scorer = self.target.scorer(sample.rows, node, self.min_leaf)
        offers = {column: self.offered(column, order, scorer) for column, order in sample.columns}
        tolerance = TIE * abs(scorer.impurity)
        tops = {column: max(found)[0] for column, found in offers.items() if found}
        tied: list[Question] = []
        columns = []
        for column, found in offers.items():
            if not found:
                reason = f"{column.name}: no split leaves {self.min_leaf} rows on each side"
                columns.append((-inf, reason, ["", reason]))
                continue
            leaders, others = self.ranked(column, found, tops[column] - tolerance)
            if tops[column] >= max(tops.values()) - tolerance:
                tied += leaders
            # Show the winner first. With ties="random" it need not lead its own column.
            best_first = sorted(leaders + others, key=lambda question: question != node.question)
            brief, lines = self.column_working(column, best_first, len(found), rows)
            columns.append((inf if node.question in leaders else tops[column], brief, lines))
        if node.question not in tied or node.question is None:
            raise ValueError(NOT_ITS_DATA)
        rivals = [str(question) for question in tied if question != node.question]
        gain, _ = self.gain(rows, node.question)
        return [
            *self.by_column(columns),
            *self.constant_columns(sample),
            "",
            f"Winner: {node.question}, with gain {self.figure(gain)}.",
            *tie_note(rivals, self.tie_rule),
        ]

    def offered(self, column: Column, order: list[int], scorer: Scorer) -> Sequence[Candidate]:
        """Return the fit's candidates or, for a few categories, all that a student would try."""
        if column.is_categorical and self.min_leaf == 1:
            sums, sizes = tally(column, order, scorer)
            if len(sums) <= 4:
                return all_groupings(sums, sizes, scorer)
        return candidates(column, order, scorer)

    def ranked(
        self, column: Column, found: Sequence[Candidate], bar: float
    ) -> tuple[list[Question], list[Question]]:
        """Return the column's best questions, in tie order, and its next best, falling."""
        runners_up = sorted((c for c in found if c[0] < bar), key=lambda c: -c[0])
        # A set and a dict drop repeats, since several rankings can offer the same grouping.
        leaders = {as_question(column, c) for c in found if c[0] >= bar}
        others = [as_question(column, c) for c in runners_up[: self.detail.per_column]]
        return sorted(leaders, key=tie_order), list(dict.fromkeys(others))

    def column_working(
        self, column: Column, best_first: list[Question], n_tried: int, rows: Rows
    ) -> tuple[str, list[str]]:
        shown = best_first[: self.detail.per_column]
        worked = {question: self.gain(rows, question) for question in shown}
        lines = []
        for question in sorted(shown, key=tie_order):
            lines += ["", f"{question}?", *indented(worked[question][1])]
        if len(shown) < n_tried:
            lines.append(f"  (best of {n_tried} tried on {column.name}; per_column shows more)")
        n_categories = len({column.ranks[row] for row in rows}) if column.is_categorical else 0
        if len(self.target.classes) > 2 and n_categories > MAX_EXHAUSTIVE:
            lines.append("  (too many groupings to try all: those tried rank by a class's share)")
        elif len(self.target.classes) <= 2 and n_categories > (4 if self.min_leaf == 1 else 2):
            lines.append("  (the groupings tried cut the categories' ranking by mean target)")
        return f"{shown[0]}: gain {self.figure(worked[shown[0]][0])}", lines


class Id3Worksheet(GreedyWorksheet):
    by_ratio = False

    def search(self, node: Node, rows: Rows) -> list[str]:
        sample = self.root_sample.narrowed(list(rows))
        what = "gain ratio" if self.by_ratio else "gain"
        scores, columns = {}, []
        for column, _ in sample.columns:
            question = WhichValue(column.name, column.values)
            score, lines = self.gain(rows, question)
            if self.by_ratio:
                sizes = [len(part) for part in self.divide(rows, question)]
                information = split_information([[size] for size in sizes])
                quotient = f"{self.figure(score)} / {self.figure(information)}"
                score /= information
                lines += [
                    f"split information = {impurity_working(sizes, entropy, self.detail.decimals)}",
                    f"gain ratio = {quotient} = {self.figure(score)}",
                ]
            scores[column.name] = score
            brief = f"{column.name}: {what} {self.figure(score)}"
            columns.append((score, brief, ["", f"{column.name}?", *indented(lines)]))
        enough = max(scores.values(), default=0.0) - TIE * abs(node.impurity)
        tied = [name for name, score in scores.items() if score >= enough]
        if node.question is None or tied[:1] != [node.question.feature]:
            raise ValueError(NOT_ITS_DATA)
        return [
            *self.by_column(columns),
            *self.constant_columns(sample),
            "",
            f"Winner: {node.question}, with {what} {self.figure(scores[tied[0]])}.",
            *tie_note(tied[1:], "The first column wins."),
        ]
