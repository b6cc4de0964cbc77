"""Weakest-link pruning, round by round, as the textbook does it."""

from ..helpers.alphas import alpha_texts
from ..helpers.checks import require_count
from ..helpers.walking import walk
from ..helpers.words import Text, aligned, clipped
from ..node import Node
from ..pruning import Link, linked, weakest_links
from ..tree import Fitted, Tree, as_tree
from .arithmetic import as_given, equation, indented, result_text

DIGITS = 4


def explain_pruning(
    model: Tree | Fitted,
    cost: str = "impurity",
    *,
    max_rounds: int = 12,
    max_links: int = 15,
    decimals: int | None = None,
) -> str:
    """Return each round of weakest-link pruning: every split's g(t), and which link goes.

    Of a large tree it shows the last `max_rounds` rounds, and the `max_links` weakest in each.
    `decimals` shortens the thresholds.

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
    root = linked(tree, cost)
    if not root.children:
        return Text("The tree is a single leaf, so there is nothing to prune.")
    names = link_names(tree)
    typed = alpha_texts([alpha for alpha, _ in weakest_links(linked(tree, cost))])
    skipped = max(len(typed) - max_rounds, 0)
    lines = introduction(model, cost)
    if skipped:
        lines.append(f"Not shown: the first {skipped} rounds (max_rounds).")
    rounds = weakest_links(root)
    for _ in range(skipped):
        next(rounds)
    for i in range(skipped, len(typed)):
        standing = [link for link, _ in walk(root) if link.children]
        shown = set(sorted(standing, key=lambda link: link.g)[:max_links])
        heading = f"Round {i + 1}: {root.n_leaves} leaves"
        cells = {t: link_cells(t, names, tree, cost, decimals) for t in standing if t in shown}
        cut = set(next(rounds)[1])  # This changes the links, so they were written down first.
        weakest = [link for link in standing if link in cut]
        for link in shown.intersection(weakest):
            cells[link][-1] += "  <- weakest"
        body = aligned([["split", "R(t)", "R(T_t)", "leaves", "g(t)"], *cells.values()])
        if len(standing) > max_links:
            body.append(f"Not shown: {len(standing) - max_links} stronger links (max_links).")
        body.append(verdict([names[link.node] for link in weakest], typed[i], root))
        lines += ["", heading, *indented(body)]
    return Text("\n".join(lines))


def link_names(tree: Tree) -> dict[Node, str]:
    """Call the splits t1, t2, ... in the order of the outline."""
    splits = [node for node, _ in walk(tree.root) if node.children]
    return {node: f"t{i}" for i, node in enumerate(splits, start=1)}


def link_cells(
    link: Link, names: dict[Node, str], tree: Tree, cost: str, decimals: int | None
) -> list[str]:
    node, n = link.node, as_given(tree.root.n_rows)
    name = f"{names[node]} {node.question.text(decimals)}" if node.question else names[node]
    if cost == "error" and not tree.is_regression:
        errors = as_given(node.n_rows - max(node.counts))
        as_leaf = equation("{}/{}", [errors, n], link.cost_as_leaf, DIGITS)
    else:
        operands = [as_given(node.n_rows), n, node.impurity]
        as_leaf = equation("({}/{})({})", operands, link.cost_as_leaf, DIGITS)
    costs = [link.cost_as_leaf, link.cost]
    g = equation(f"({{}} - {{}}) / {link.n_leaves - 1}", costs, link.g, DIGITS)
    return [clipped(name, 80), as_leaf, result_text(link.cost, DIGITS), str(link.n_leaves), g]


def verdict(names: list[str], alpha: str, root: Link) -> str:
    links = clipped(", ".join(names), 200) + (" (tied)" if len(names) > 1 else "")
    left = "1 leaf" if root.n_leaves == 1 else f"{root.n_leaves} leaves"
    cost = result_text(root.cost, DIGITS)
    return f"Prune {links} at alpha {alpha}, leaving {left} and R(T) = {cost}."


def introduction(model: Tree | Fitted, cost: str) -> list[str]:
    lines = [
        f"R(t) is the {cost} cost of split t as a leaf, and R(T_t) that of the leaves below it.",
        "g(t) = (R(t) - R(T_t)) / (leaves - 1) is the alpha at which the two break even.",
        "Each round's alpha is its lowest g(t) rounded up, so that typing it in does prune.",
    ]
    if as_tree(model).blend:
        lines.append("This is CART's method. For C4.5's own pruning, see explain_splits.")
    settings = getattr(getattr(model, "best_estimator_", model), "fitted_with_", {})
    if settings.get("ccp_alpha") is not None:
        lines.append(f"The rounds start from the tree already pruned at {settings['ccp_alpha']}.")
    return lines
