"""A tree as IF ... THEN rules, one for each leaf."""

from dataclasses import dataclass, replace
from typing import Any

from ..helpers.words import Text, count_text, membership, number_text, rows_text
from ..outline import prediction_text
from ..questions import AtMost, IsMissing, OneOf, Question, WhichValue
from ..tree import Fitted, Tree, as_tree


@dataclass(frozen=True)
class Allowed:
    """What a path through the tree still allows one feature to be."""

    above: float | None = None
    at_most: float | None = None
    categories: frozenset[Any] | None = None
    missing: bool = True
    known: bool = True

    def after(self, question: Question, branch: int) -> "Allowed":
        """Add one answer. Two limits on the same side merge into the tighter one."""
        if isinstance(question, IsMissing):
            return replace(self, known=False) if branch == 0 else replace(self, missing=False)
        if isinstance(question, AtMost):
            missing, t = self.missing and question.missing == branch, question.threshold
            if branch == 0:
                at_most = t if self.at_most is None else min(self.at_most, t)
                return replace(self, missing=missing, at_most=at_most)
            above = t if self.above is None else max(self.above, t)
            return replace(self, missing=missing, above=above)
        if isinstance(question, OneOf):
            group = frozenset(question.no if branch else question.yes)
        elif isinstance(question, WhichValue):
            group = frozenset([question.values[branch]])
        else:
            raise TypeError(f"Rules cannot be made from a {type(question).__name__}.")
        if self.categories is not None:
            group &= self.categories
        return replace(self, categories=group)

    def text(self, feature: str) -> str:
        if self.categories is not None:
            test = membership(feature, self.categories)
            return f"({test})" if None in self.categories and len(self.categories) > 1 else test
        if not self.known:
            return f"{feature} is missing"
        if self.at_most is not None:
            test = f"{feature} <= {number_text(self.at_most)}"
            if self.above is not None:
                test = f"{number_text(self.above)} < {test}"
        elif self.above is not None:
            test = f"{feature} > {number_text(self.above)}"
        else:
            return f"{feature} is not missing"
        return f"({test} or missing)" if self.missing else test


def export_rules(model: Tree | Fitted) -> str:
    """Return a rule for each leaf, with one condition for each feature on its path.

    No row meets two rules. A row that a question cannot place (an unseen category, or a missing
    value that no condition mentions) meets none; explain_prediction shows what becomes of it.
    Nothing in a rule is shortened: thresholds are exact, and every category is named.

    >>> from minitree import DecisionTreeClassifier
    >>> print(export_rules(DecisionTreeClassifier().fit([[1], [3], [5]], ["no", "yes", "no"])))
    IF x0 <= 2 THEN no  (1 of 1 row)
    IF 2 < x0 <= 4 THEN yes  (1 of 1 row)
    IF x0 > 4 THEN no  (1 of 1 row)
    """
    tree = as_tree(model)
    rules = []
    nothing_asked: dict[str, tuple[Allowed, str]] = {}
    stack = [(tree.root, nothing_asked)]
    while stack:
        node, path = stack.pop()
        if node.is_leaf:
            conditions = " AND ".join(text for _, text in path.values())
            rule = f"IF {conditions} THEN " if path else "ALWAYS "
            rule += prediction_text(node, tree.classes)
            if tree.root.n_rows:
                right = f"{count_text(max(node.counts))} of " if node.counts else ""
                rule += f"  ({right}{rows_text(node.n_rows)})"
            rules.append(rule)
        elif node.question is None:
            raise ValueError("A split has counts but no question, so it makes no rule.")
        else:
            feature = node.question.feature
            before = path[feature][0] if feature in path else Allowed()
            for branch, child in reversed(list(enumerate(node.children))):
                allowed = before.after(node.question, branch)
                stack.append((child, {**path, feature: (allowed, allowed.text(feature))}))
    return Text("\n".join(rules))
