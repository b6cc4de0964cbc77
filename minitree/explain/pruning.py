"""Weakest-link pruning, round by round, as the textbook does it."""

from collections.abc import Callable
from typing import Any

from ..node import Node, walk
from ..pruning import (
    Step,
    alpha_texts,
    break_even_alpha,
    collapse_alphas,
    leaf_cost,
    pruning_path,
    rounded_up,
)
from ..support.checks import require_count
from ..text.outline import aligned, count_text, figure
from ..tree import Tree, as_tree
from .arithmetic import clipped, indented

Links = dict[Node, tuple[float, int]]  # for each split, R(T_t) and its number of leaves


def explain_pruning(
    model: Any,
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
      split        R(t)  R(T_t)  leaves  g(t)
      t1     1/4 = 0.25       0       2  (0.25 - 0) / 1 = 0.25  <- weakest
      Prune t1 at alpha = 0.25, leaving 1 leaf and R(T) = 0.25.
    """
    tree = as_tree(model)
    require_count("max_rounds", max_rounds, least=1)
    require_count("max_links", max_links, least=1)
    cost_of, alphas = leaf_cost(tree, cost), collapse_alphas(tree, cost)
    if not alphas:
        return "The tree is a single leaf, so there is nothing to prune."
    splits = [node for node, _ in walk(tree.root) if node.children]
    number = {node: i for i, node in enumerate(splits, start=1)}
    steps = pruning_path(tree, cost)
    rounds = list(zip(steps, alpha_texts(steps)))
    if min(alphas.values()) > 0:
        del rounds[0]  # Nothing goes for free.
    lines = introduction(model, cost)
    skipped = max(len(rounds) - max_rounds, 0)
    if skipped:
        lines.append(f"Not shown: the first {skipped} rounds (max_rounds).")
    for i, (step, typed) in enumerate(rounds[skipped:], start=skipped + 1):
        standing = [node for node in splits if alphas[node] >= step.alpha]
        links = subtree_costs(standing, cost_of)
        g = {node: break_even_alpha(cost_of(node), *links[node]) for node in links}
        # A stronger link also goes in this round if it hangs below a weakest one.
        going = [node for node in standing if alphas[node] == step.alpha]
        weakest = [node for node in going if g[node] <= step.alpha * (1 + 1e-8)]
        shown = sorted(links, key=g.__getitem__)[:max_links]
        table = [["split", "R(t)", "R(T_t)", "leaves", "g(t)"]]
        for node in sorted(shown, key=number.__getitem__):
            name = link_name(node, number[node], decimals)
            as_leaf = f"{cost_working(tree, node, cost)} = {cost_of(node):.4g}"
            result = f"{typed}  <- weakest" if node in weakest else f"{rounded_up(g[node], 4):.4g}"
            table.append([name, as_leaf, *link_cells(cost_of(node), *links[node], result)])
        body = aligned(table)
        if len(links) > max_links:
            body.append(f"Not shown: {len(links) - max_links} stronger links (max_links).")
        body.append(verdict([f"t{number[node]}" for node in weakest], step, typed))
        lines += ["", f"Round {i}: {links[tree.root][1]} leaves", *indented(body)]
    return "\n".join(lines)


def link_name(node: Node, number: int, decimals: int | None) -> str:
    if node.question is None:  # a tree of counts, typed in by hand
        return f"t{number}"
    return clipped(f"t{number} {node.question.text(decimals)}", 80)


def link_cells(as_leaf: float, subtree: float, n_leaves: int, result: str) -> list[str]:
    working = f"({as_leaf:.4g} - {subtree:.4g}) / {n_leaves - 1} = {result}"
    return [f"{subtree:.4g}", str(n_leaves), working]


def verdict(names: list[str], step: Step, alpha: str) -> str:
    links = clipped(", ".join(names), 200) + (" (tied)" if len(names) > 1 else "")
    left = "1 leaf" if step.n_leaves == 1 else f"{step.n_leaves} leaves"
    return f"Prune {links} at alpha = {alpha}, leaving {left} and R(T) = {step.cost:.4g}."


def introduction(model: Any, cost: str) -> list[str]:
    lines = [
        f"R(t) is the {cost} cost of split t as a leaf, and R(T_t) that of the leaves below it.",
        "g(t) = (R(t) - R(T_t)) / (leaves - 1) is the alpha at which the two break even.",
        "It is rounded up, so that typing it in as alpha does prune that link.",
    ]
    if as_tree(model).blend:
        lines.append("This is CART's method. For C4.5's own pruning, see explain_splits.")
    if getattr(model, "ccp_alpha", None) is not None:
        lines.append(f"The rounds start from the tree already pruned at {model.ccp_alpha}.")
    return lines


def subtree_costs(splits: list[Node], cost_of: Callable[[Node], float]) -> Links:
    """Add up the leaves below each of these splits, given parents first. Any other is a leaf."""
    links: Links = {}
    for node in reversed(splits):
        below = [links.get(child) or (cost_of(child), 1) for child in node.children]
        links[node] = sum(cost for cost, _ in below), sum(n_leaves for _, n_leaves in below)
    return links


def cost_working(tree: Tree, node: Node, cost: str) -> str:
    n = count_text(tree.root.n_rows)
    if cost == "error" and not tree.is_regression:
        return f"{count_text(node.n_rows - max(node.counts))}/{n}"
    return f"({count_text(node.n_rows)}/{n})({figure(node.impurity)})"
