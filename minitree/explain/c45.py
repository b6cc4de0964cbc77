"""The search at one node of a C4.5 tree, written out with what its rules excluded."""

from ..c45 import C45, SLACK, Offer, Rows
from ..impurity import entropy
from ..node import Node
from ..questions import Question
from ..text.outline import count_text
from .arithmetic import fraction, impurity_working, indented
from .worksheet import NOT_ITS_DATA, Worksheet, tie_note


class C45Worksheet(Worksheet):
    c45: C45

    def divide(self, rows: Rows, question: Question) -> list[Rows]:
        return self.c45.send_down(rows, question)

    def search(self, node: Node, rows: Rows) -> list[str]:
        offers = self.c45.offers(rows)
        finalists = self.c45.finalists(offers)
        columns = []
        for offer in offers:
            brief = f"{offer.question or offer.feature}: "
            if offer.objection:
                brief += f"excluded, since {offer.objection}"
            else:
                brief += f"gain {self.figure(offer.gain)}, ratio {self.figure(offer.ratio)}"
            lines = self.offer_working(offer, rows) if offer.question else ["", brief]
            # No ratio is above 1, so adding 1 ranks the finalists ahead of the excluded.
            rank = offer.ratio + 1 if offer in finalists else offer.ratio
            columns.append((rank, brief, lines))
        return [*self.by_column(columns), "", *self.filter(offers), *self.verdict(node, offers)]

    def offer_working(self, offer: Offer, rows: Rows) -> list[str]:
        assert offer.question is not None
        values = self.table.columns[offer.feature]
        known = {row: weight for row, weight in rows.items() if values[row] is not None}
        total, n_known = sum(rows.values()), sum(known.values())
        gain, lines = self.gain(known, offer.question)
        sizes = [sum(part.values()) for part in self.divide(known, offer.question)]
        if len(known) < len(rows):
            before = self.working(self.facts(known))
            lines.insert(0, f"known for {count_text(n_known)} rows, with entropy {before}")
            diluted = f"{fraction(n_known, total)}({self.figure(gain)})"
            gain *= n_known / total
            lines.append(f"gain over all rows = {diluted} = {self.figure(gain)}")
            sizes.append(total - n_known)
        if offer.cuts:
            penalty = f"log2({len(offer.cuts)})/{count_text(total)}"
            lines += [
                f"less the penalty for choosing among {len(offer.cuts)} thresholds: "
                f"{self.figure(gain)} - {penalty} = {self.figure(gain - offer.penalty)}"
            ]
        if offer.objection:
            lines.append(f"excluded, since {offer.objection}")
        else:
            quotient = f"{self.figure(offer.gain)} / {self.figure(offer.split_information)}"
            lines += [
                f"split information = {impurity_working(sizes, entropy, self.detail.decimals)}",
                f"gain ratio = {quotient} = {self.figure(offer.ratio)}",
            ]
        heading = f"{offer.question}?"
        if offer.cuts:
            least = count_text(self.c45.least_side(n_known))
            heading += f"  (the best gain of the thresholds with {least} or more rows each side)"
        return [*self.beaten_thresholds(offer, known), "", heading, *indented(lines)]

    def beaten_thresholds(self, offer: Offer, known: Rows) -> list[str]:
        """Show the thresholds that lost to the one offered, and any that tie with it."""
        lines = []
        best_first = sorted(offer.cuts, key=lambda cut: -cut[0])
        tied = [cut for cut in best_first if cut[0] >= best_first[0][0] - SLACK]
        for cut in sorted(best_first[: self.detail.per_column], key=lambda cut: cut[1]):
            question = self.c45.threshold(offer.feature, cut[1], cut[2])
            if question != offer.question and self.detail.per_column > 1:
                lines += ["", f"{question}?", *indented(self.gain(known, question)[1])]
        if len(tied) > 1:
            lines += [
                "",
                f"Tie: {len(tied)} thresholds of {offer.feature} gain most. The lowest wins.",
            ]
        if len(best_first) > self.detail.per_column:
            lines += ["", f"({len(best_first)} thresholds tried; per_column shows more)"]
        return lines

    def filter(self, offers: list[Offer]) -> list[str]:
        """Show which tests fall to the rule that a winner must have at least the average gain."""
        standing = [offer for offer in offers if not offer.objection]
        many = [offer.feature for offer in standing if offer.feature in self.c45.many_valued]
        lines = [f"Too many values to count in the average: {', '.join(many)}."] if many else []
        average = self.c45.average_gain(offers)
        if average is not None:
            lines.append(f"Average gain of the tests offered: {self.figure(average)}.")
            finalists = self.c45.finalists(offers)
            below = [offer.feature for offer in standing if offer not in finalists]
            if below:
                lines.append(f"Excluded for a gain below that: {', '.join(below)}.")
        return lines

    def verdict(self, node: Node, offers: list[Offer]) -> list[str]:
        winner = self.c45.choose(offers)
        if node.is_leaf:
            return (
                [f"The rules pick {winner.question}, but the split was not kept."] if winner else []
            )
        if node.note:  # Pruning put this question here, whatever the rules would pick now.
            pick = f"pick {winner.question}" if winner else "make a leaf"
            return [f"Winner: {node.question}, since {node.note}. On these rows the rules {pick}."]
        if winner is None or winner.question != node.question:
            raise ValueError(NOT_ITS_DATA)
        rivals = [offer for offer in self.c45.finalists(offers) if offer is not winner]
        others = [str(offer.question) for offer in rivals if offer.ratio >= winner.ratio - SLACK]
        return [
            f"Winner: {node.question}, with gain ratio {self.figure(winner.ratio)}.",
            *tie_note(others, "The first column wins."),
        ]
