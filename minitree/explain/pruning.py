"""Weakest-link pruning, round by round, as the textbook does it."""

from typing import Any

from ..documents import formulas
from ..documents.blocks import Block, Heading, Indented, Line, Table
from ..documents.document import Document, document
from ..documents.formulas import BESIDE, BRACKETS, DIVIDED, MINUS, OVER, symbol
from ..helpers.alphas import alpha_texts
from ..helpers.checks import require_count
from ..helpers.walking import walk
from ..helpers.words import clipped
from ..node import Node
from ..pruning import Link, linked, weakest_links
from ..tree import Fitted, Tree, as_tree
from .arithmetic import as_given, equation, result_text, share
from .names import split_label, split_names
from .reduced_error import reduced_error_working

DIGITS = 4
G, R_LEAF = (BESIDE(symbol(letter), BRACKETS(symbol("t"))) for letter in "gR")
R_SUBTREE = BESIDE(symbol("R"), BRACKETS(formulas.INDEX(symbol("T"), symbol("t"))))
HEADINGS: list[Line] = ["split", R_LEAF, R_SUBTREE, "leaves", G]


def explain_pruning(
    model: Tree | Fitted,
    cost: str = "impurity",
    *,
    max_rounds: int = 12,
    max_links: int = 15,
    decimals: int | None = None,
    validation: tuple[Any, Any] | None = None,
) -> Document:
    """Return each round of weakest-link pruning: every split's g(t), and which link goes.

    Of a large tree it shows the last `max_rounds` rounds, and the `max_links` weakest in each.
    `decimals` shortens the thresholds. With validation=(X, y), it shows reduced-error pruning
    on those rows instead: the last `max_links` splits to be judged, each with its verdict.

    >>> stump = Tree(Node(children=[Node(counts=[3, 0]), Node(counts=[0, 1])]))
    >>> print(explain_pruning(stump, cost="error"))  # doctest: +ELLIPSIS
    R(t) ...
    Round 1: 2 leaves
      split          R(t)  R(T_t)  leaves  g(t)
      t1     1/4 = 0.2500  0.0000       2  (0.2500 - 0.0000) / 1 = 0.2500  <- weakest
      Prune t1 at alpha 0.25, leaving 1 leaf and R(T) = 0.2500.
    """
    tree = as_tree(model)
    require_count("max_rounds", max_rounds, least=1)
    require_count("max_links", max_links, least=1)
    if tree.root.is_leaf:
        return document(["The tree is a single leaf, so there is nothing to prune."])
    if validation is not None:
        return document(reduced_error_working(tree, validation, max_links, decimals))
    return document(introduction(model, cost) + rounds(tree, cost, max_rounds, max_links, decimals))


def rounds(
    tree: Tree, cost: str, max_rounds: int, max_links: int, decimals: int | None
) -> list[Block]:
    names = split_names(tree)
    typed = alpha_texts([alpha for alpha, _ in weakest_links(linked(tree, cost))])
    skipped = max(len(typed) - max_rounds, 0)
    lines: list[Block] = [f"Not shown: the first {skipped} rounds (max_rounds)."] if skipped else []
    root = linked(tree, cost)
    pruning = weakest_links(root)
    for _ in range(skipped):
        next(pruning)
    for i in range(skipped, len(typed)):
        standing = [link for link, _ in walk(root) if link.children]
        shown = set(sorted(standing, key=lambda link: link.g)[:max_links])
        heading = Heading(f"Round {i + 1}: {root.n_leaves} leaves")
        cells = {t: link_cells(t, names, tree, cost, decimals) for t in standing if t in shown}
        cut = set(next(pruning)[1])  # This changes the links, so they were written down first.
        table = [[*row, [g, "  <- weakest"] if t in cut else g] for t, (*row, g) in cells.items()]
        body: list[Block] = [Table([HEADINGS, *table])]
        if len(standing) > max_links:
            body.append(f"Not shown: {len(standing) - max_links} stronger links (max_links).")
        body.append(verdict([names[link.node] for link in standing if link in cut], typed[i], root))
        lines += ["", heading, Indented(body)]
    return lines


def link_cells(
    link: Link, names: dict[Node, str], tree: Tree, cost: str, decimals: int | None
) -> list[Any]:
    node, n = link.node, tree.root.n_rows
    if cost == "error" and not tree.is_regression:
        formula = OVER(as_given(node.n_rows - max(node.counts)), as_given(n))
    else:
        formula = BESIDE(share(node.n_rows, n), BRACKETS(node.impurity))
    as_leaf = equation(formula, link.cost_as_leaf, DIGITS)
    saving = BRACKETS(MINUS(link.cost_as_leaf, link.cost))
    g = equation(DIVIDED(saving, str(link.n_leaves - 1)), link.g, DIGITS)
    name = split_label(node, names, decimals)
    return [name, as_leaf, result_text(link.cost, DIGITS), str(link.n_leaves), g]


def verdict(names: list[str], alpha: str, root: Link) -> str:
    links = clipped(", ".join(names), 200) + (" (tied)" if len(names) > 1 else "")
    left = "1 leaf" if root.n_leaves == 1 else f"{root.n_leaves} leaves"
    cost = result_text(root.cost, DIGITS)
    return f"Prune {links} at alpha {alpha}, leaving {left} and R(T) = {cost}."


def introduction(model: Tree | Fitted, cost: str) -> list[Block]:
    g = DIVIDED(BRACKETS(MINUS(R_LEAF, R_SUBTREE)), BRACKETS(MINUS(symbol("leaves"), "1")))
    as_leaf = f" is the {cost} cost of split t as a leaf, and "
    lines: list[Block] = [
        [R_LEAF, as_leaf, R_SUBTREE, " that of the leaves below it."],
        [formulas.EQUALS(G, g), " is the alpha at which the two break even."],
        "Each round's alpha is its lowest g(t) rounded up, so that typing it in does prune.",
    ]
    if as_tree(model).blend:
        lines.append("This is CART's method. For C4.5's own pruning, see explain_splits.")
    settings = getattr(getattr(model, "best_estimator_", model), "fitted_with_", {})
    if settings.get("ccp_alpha") is not None:
        lines.append(f"The rounds start from the tree already pruned at {settings['ccp_alpha']}.")
    return lines
