"""The search at one node of a C4.5 tree: each feature's offer, and what the rules excluded."""

from dataclasses import dataclass
from heapq import nlargest

from .. import c45
from ..c45 import Offer, SharedRows
from ..documents.blocks import Block, Heading, Indented
from ..documents.formulas import BESIDE, BRACKETS, LOG2, MINUS, OVER
from ..growing import Limits, reason_to_stop
from ..helpers.rounding import SLACK, best_keys
from ..helpers.words import count_text
from ..node import Node
from ..rows import ClassRows
from .arithmetic import as_given, equation, share
from .worksheet import NOT_ITS_DATA, Section, Worksheet, tie_note


@dataclass
class C45Worksheet(Worksheet):
    min_cases: int

    def search(self, node: Node, rows: SharedRows) -> list[Block]:
        if reason_to_stop(rows, Limits(None, 0, self.min_cases), depth=0):
            return []
        offers = c45.offers(rows, self.min_cases)
        finalists = c45.finalists(offers, rows.table)
        sections = []
        for offer in offers:
            brief = f"{offer.question or offer.feature}: "
            if offer.objection:
                brief += f"excluded, since {offer.objection}"
            else:
                brief += f"gain {self.figure(offer.gain)}, ratio {self.figure(offer.ratio)}"
            lines: list[Block] = self.offer_working(offer, rows) if offer.question else ["", brief]
            # No ratio is above 1, so adding 1 ranks the finalists ahead of the excluded.
            sections.append(Section(offer.ratio + (offer in finalists), brief, lines))
        return [
            *self.by_column(sections, rows),
            *self.filter(offers, finalists, rows),
            *self.verdict(node, finalists),
        ]

    def offer_working(self, offer: Offer, rows: SharedRows) -> list[Block]:
        assert offer.question is not None
        known = rows.known(offer.feature)
        gain, lines = self.gain(known, offer.question)
        sizes = [part.n for part in known.divide(offer.question)]
        if len(known.ids) < len(rows.ids):
            opening = f"known for {count_text(known.n)} rows, with entropy "
            lines.insert(0, [opening, self.working(known)])
            diluted = BESIDE(share(known.n, rows.n), BRACKETS(gain))
            gain *= known.n / rows.n
            lines.append(["gain over all rows = ", equation(diluted, gain, self.decimals)])
            sizes.append(max(rows.n - known.n, 0))
        heading = f"{offer.question}?"
        if offer.threshold_gains:
            n_cuts = len(offer.threshold_gains)
            least = count_text(c45.least_side(known, self.min_cases))
            heading += f"  (the best gain of the thresholds with {least} or more rows each side)"
            penalty = OVER(LOG2(BRACKETS(str(n_cuts))), as_given(rows.n))
            penalised = equation(MINUS(gain, penalty), gain - offer.penalty, self.decimals)
            lines.append([f"less the penalty for choosing among {n_cuts} thresholds: ", penalised])
            gain -= offer.penalty
        if offer.objection:
            lines.append(f"excluded, since {offer.objection}")
        else:
            lines += self.ratio(gain, sizes)[1]
        return [*self.beaten_thresholds(offer, known), "", Heading(heading, 2), Indented(lines)]

    def beaten_thresholds(self, offer: Offer, known: ClassRows) -> list[Block]:
        """Show the thresholds that lost to the one offered, and any that tie with it."""
        lines: list[Block] = []
        gains = offer.threshold_gains
        tied = best_keys(gains) if gains else []
        for n_left in sorted(nlargest(self.per_column, gains, key=lambda n_left: gains[n_left])):
            question = c45.threshold(known, offer.feature, n_left)
            if question != offer.question and self.per_column > 1:
                lines += ["", Heading(f"{question}?", 2), Indented(self.gain(known, question)[1])]
        if len(tied) > 1:
            tie = f"Tie: {len(tied)} thresholds of {offer.feature} gain most. The lowest wins."
            lines += ["", tie]
        if len(gains) > self.per_column:
            lines += ["", f"({len(gains)} thresholds tried; per_column shows more)"]
        return lines

    def filter(self, offers: list[Offer], finalists: list[Offer], rows: SharedRows) -> list[str]:
        """Show which tests fall to the rule that a winner must have at least the average gain."""
        standing = [offer for offer in offers if not offer.objection]
        many_valued = c45.many_valued(rows.table)
        many = [offer.feature for offer in standing if offer.feature in many_valued]
        lines = [f"Too many values to count in the average: {', '.join(many)}."] if many else []
        average = c45.average_gain(offers, rows.table)
        if average is not None:
            lines.append(f"Average gain of the tests offered: {self.figure(average)}.")
            if below := [offer.feature for offer in standing if offer not in finalists]:
                lines.append(f"Excluded for a gain below that: {', '.join(below)}.")
        return lines

    def verdict(self, node: Node, finalists: list[Offer]) -> list[str]:
        winner = c45.highest_ratio(finalists)
        if node.is_leaf:
            if winner is None:
                return ["No test is left with a gain ratio above 0."]
            return [f"The rules pick {winner.question}, but the split was not kept."]
        if node.note:  # Pruning put this question here, whatever the rules would pick now.
            pick = f"pick {winner.question}" if winner else "make a leaf"
            return [f"Winner: {node.question}, since {node.note}. On these rows the rules {pick}."]
        if winner is None or winner.question != node.question:
            raise ValueError(NOT_ITS_DATA)
        tied = [offer for offer in finalists if offer.ratio >= winner.ratio - SLACK]
        rivals = [offer.question for offer in tied if offer is not winner]
        return [
            f"Winner: {node.question}, with gain ratio {self.figure(winner.ratio)}.",
            *tie_note(rivals, len(rivals), "The first column wins."),
        ]
