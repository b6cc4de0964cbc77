"""C4.5's error-based pruning, which needs no validation rows.

A leaf's training error is optimistic, and a small leaf's most of all. So take the upper end of
a confidence interval for each leaf's errors, and keep only the subtrees that still pay.
"""

from math import sqrt
from statistics import NormalDist

from .c45 import SharedRows
from .growing import NO_ROWS
from .helpers.rounding import SLACK
from .helpers.walking import leaves
from .node import Node

MARGIN = 0.1  # A simpler tree wins unless it is worse by more than a tenth of an error.


def training_errors(node: Node) -> float:
    return node.n_rows - max(node.counts)


def collapse(node: Node) -> Node:
    """From the root down, drop each subtree that corrects no training error. It edits the nodes."""
    if node.is_leaf:
        return node
    if sum(map(training_errors, leaves(node))) >= training_errors(node) - 0.001:
        return node.as_leaf("its subtree was collapsed, since it corrected no training error")
    node.children = [collapse(child) for child in node.children]
    return node


def pessimistic_errors(errors: float, n: float, confidence: float = 0.25) -> float:
    """Return U, the upper end of a confidence interval for a leaf's errors among its n rows.

    With no errors seen it is n * p, where (1 - p) ** n = confidence. From one error up, it is
    the upper end of Wilson's interval around f = (errors + 1/2) / n.

    >>> pessimistic_errors(errors=0, n=2)  # (1 - 1/2) ** 2 = 0.25, so 2 * 1/2
    1.0
    """
    if not (0 <= errors <= n and 0 < confidence <= 0.5):
        given = errors, n, confidence
        raise ValueError(f"Expected 0 <= errors <= n and a confidence like 0.25: got {given}.")
    if n == 0:
        return 0.0
    if errors == 0:
        return float(n * (1 - confidence ** (1 / n)))
    if errors < 1:  # The interval is poor here, so draw a line from 0 errors to 1.
        none, one = pessimistic_errors(0, n, confidence), wilson_errors(1, n, confidence)
        return (1 - errors) * none + errors * one
    return wilson_errors(errors, n, confidence)


def wilson_errors(errors: float, n: float, confidence: float) -> float:
    """U = n * (f + z^2/2n + z * sqrt(f(1 - f)/n + z^2/4n^2)) / (1 + z^2/n)

    f is the error rate seen, plus half an error. The half is a continuity correction: errors are
    whole numbers, but the interval comes from a smooth bell curve. z says how many standard
    deviations to allow: that curve has a share `confidence` of its area beyond z. For 0.25, z is
    0.674.
    """
    if errors + 0.5 >= n:
        return max(n, errors)
    z, f = NormalDist().inv_cdf(1 - confidence), (errors + 0.5) / n
    spread = z * sqrt(f * (1 - f) / n + z**2 / (4 * n**2))
    return n * (f + z**2 / (2 * n) + spread) / (1 + z**2 / n)


def estimated_errors(root: Node, confidence: float) -> float:
    return sum(
        pessimistic_errors(training_errors(leaf), leaf.n_rows, confidence) for leaf in leaves(root)
    )


def refilled(node: Node, rows: SharedRows) -> Node:
    """Return a subtree with the same questions as this one, counted afresh from other rows."""
    copy = rows.leaf()
    if node.question is None:
        copy.note = "it was a leaf before its subtree was raised" if rows.ids else NO_ROWS
        return copy
    copy.question, copy.note = node.question, "it was chosen for fewer rows, and then raised"
    parts = rows.divide(node.question)
    copy.children = [refilled(child, part) for child, part in zip(node.children, parts)]
    return copy


def error_based_prune(node: Node, rows: SharedRows, confidence: float) -> Node:
    """Prune the children, then choose: keep the node, make it a leaf, or raise its largest child.

    To raise a child is to put its subtree in this node's place, and give it all of the node's rows.
    That removes a poor question from above good ones, which no cut could do.
    This is part of fitting, so it edits the nodes that it is given, and makes no copy.
    """
    if node.question is None:
        return node
    parts = rows.divide(node.question)
    node.children = [
        error_based_prune(child, part, confidence) for child, part in zip(node.children, parts)
    ]
    most = max(child.n_rows for child in node.children)
    # Of equally large children, J48 raises the last.
    largest = next(child for child in reversed(node.children) if child.n_rows >= most - SLACK)
    raised = refilled(largest, rows)

    if_kept = estimated_errors(node, confidence)
    if_leaf = estimated_errors(node.as_leaf(), confidence)
    if_raised = estimated_errors(raised, confidence)
    if if_leaf <= min(if_kept, if_raised) + MARGIN:
        return node.as_leaf(
            f"its subtree was pruned: {if_leaf:.2f} pessimistic errors as a leaf, "
            f"against {if_kept:.2f} if kept, and a leaf may be worse by {MARGIN}"
        )
    if if_raised <= if_kept + MARGIN:
        return error_based_prune(raised, rows, confidence)
    return node
