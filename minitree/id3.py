"""ID3's choice: the column whose one-branch-per-value split gains most.

The rest of ID3, dividing the rows and doing the same to each part, is the loop in growing.py.
"""

from .cart import Split
from .grouping import tally
from .impurity import Impurity, information_gain, split_information
from .presorting import Sample
from .questions import WhichValue
from .targets import TIE, Scorer

MAX_BRANCHES = 2_000_000  # in one tree


class BestAttribute:
    """Choose by gain or, with `by_ratio`, by gain / split information. The first wins a tie."""

    def __init__(self, impurity: Impurity, by_ratio: bool) -> None:
        self.impurity, self.by_ratio = impurity, by_ratio
        self.questions: dict[str, WhichValue] = {}  # A column's question is the same everywhere.
        self.n_branches = 0

    def __call__(self, sample: Sample, scorer: Scorer) -> Split | None:
        # A column that was asked above is constant here, so the sample has dropped it.
        scored = []
        for column, order in sample.columns:
            sums, _ = tally(column, order, scorer)
            branches = list(sums.values())
            gain = information_gain(scorer.total, branches, self.impurity)
            score = gain / split_information(branches) if self.by_ratio else gain
            scored.append((score, gain, column))
        if not scored:
            return None
        enough = max(score for score, _, _ in scored) - TIE * abs(scorer.impurity)
        gain, column = next((gain, column) for score, gain, column in scored if score >= enough)
        return Split(self.question(column.name, column.values), gain)

    def question(self, name: str, categories: list[object]) -> WhichValue:
        self.n_branches += len(categories)
        if self.n_branches > MAX_BRANCHES:
            raise ValueError(
                f"The tree has passed {MAX_BRANCHES:,} branches, since ID3 gives one to each of "
                f"the {len(categories):,} values of {name!r}. Put such columns into a few bins, "
                "set max_depth, or use C45Classifier, which cuts numbers at a threshold."
            )
        if name not in self.questions:
            self.questions[name] = WhichValue(name, categories)
        return self.questions[name]
