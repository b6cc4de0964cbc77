"""Prune a tree of four splits by the weakest link, until only the root is left."""

from random import Random
from typing import NamedTuple

from minitree import AtMost, Node, Tree, explain_pruning, prune, walk
from minitree.documents.blocks import Block, Table
from minitree.explain.names import split_names
from minitree.pruning import linked, weakest_links

from .chance import between, pick, shuffled
from .fairness import LEAD, all_differ, has_clear_winner, has_majorities
from .question import Part, Question, listed
from .stories import PRUNING_STORIES, PruningStory

N_ROWS = 50  # Every cost is then a whole number of hundredths.


class Round(NamedTuple):
    links: list[float]  # the g(t) of every split that is still standing
    cut: Node
    leaves_before: int
    leaves_after: int

    @property
    def alpha(self) -> float:
        return round(min(self.links), 9)


def ask(random: Random) -> Question:
    story = pick(random, PRUNING_STORIES)
    # Students often think that pruning always starts at the bottom. Half the questions show that
    # it does not. This is decided first, since rejection alone would favour the commoner kind.
    subtree_first = random.random() < 0.5
    while True:
        root = draw(random, story)
        if root is None:
            continue
        tree = Tree(root, classes=story.classes)
        rounds = rounds_of(tree)
        alpha = between(random, 2, 12) / 100
        if is_fit(rounds, alpha) and cuts_a_subtree(rounds) == subtree_first:
            return question(story, tree, rounds, alpha)


def draw(random: Random, story: PruningStory) -> Node | None:
    """Split a random leaf with each of the story's questions. Return None if that goes badly."""
    first = between(random, 20, 30)
    root = Node(counts=[first, N_ROWS - first])
    leaves = [root]
    for feature, threshold in shuffled(random, story.thresholds.items()):
        mixed = [leaf for leaf in leaves if min(leaf.counts) >= 2 and sum(leaf.counts) >= 10]
        if not mixed:
            return None
        node = pick(random, mixed)
        node.question, node.children = AtMost(feature, threshold), divide(random, node)
        leaves.remove(node)
        leaves += node.children
    return root if has_majorities(root) else None


def divide(random: Random, node: Node) -> list[Node]:
    """Return two children with opposite majorities, so that the split removes some errors."""
    first, second = map(int, node.counts)
    # As the story suggests, the left child gets more of the first class than of the second.
    while True:
        left = [between(random, 2, first), between(random, 0, second - 2)]
        right = [first - left[0], second - left[1]]
        if left[0] > left[1] and right[1] > right[0]:
            return [Node(counts=left), Node(counts=right)]


def rounds_of(tree: Tree) -> list[Round]:
    root = linked(tree, "error")
    pruning = weakest_links(root)
    rounds = []
    while root.children:
        # The next cut changes the links, so they are written down first.
        links, before = [link.g for link, _ in walk(root) if link.children], root.n_leaves
        _, weakest = next(pruning)
        rounds.append(Round(links, weakest[0].node, before, root.n_leaves))
    return rounds


def cuts_a_subtree(rounds: list[Round]) -> bool:
    """Does a split below the root go while one of its children is still a split?"""
    return any(each.leaves_before - each.leaves_after > 1 for each in rounds[:-1])


def is_fit(rounds: list[Round], alpha: float) -> bool:
    return (
        len(rounds) >= 3
        and all(has_clear_winner(each.links, lowest_wins=True) for each in rounds)
        and all(all_differ(each.links) for each in rounds)
        # The working rounds alphas up. If they are exact, it agrees with the student's.
        and all(each.alpha == round(each.alpha, 3) for each in rounds)
        and rounds[0].alpha < alpha < rounds[-1].alpha
        and all(round(abs(each.alpha - alpha), 9) >= LEAD for each in rounds)
    )


def tree_table(tree: Tree) -> Table:
    """List the nodes. Unlike an indented outline, a table keeps its shape in every format."""
    nodes = [node for node, _ in walk(tree.root)]
    leaves = [node for node in nodes if node.is_leaf]
    names = split_names(tree) | {leaf: f"leaf {letter}" for leaf, letter in zip(leaves, "ABCDE")}
    rows = [["node", *tree.classes, "question", "if yes", "if no"]]
    for node, name in names.items():
        split = [f"{node.question}?", *(names[child] for child in node.children)]
        rows.append([name, *map(str, node.counts), *(split if node.children else ["", "", ""])])
    return Table(rows)


def question(story: PruningStory, tree: Tree, rounds: list[Round], alpha: float) -> Question:
    given: list[Block] = [
        story.opening,
        f"The table counts the {N_ROWS} training rows at each node, by class. The root is t1.",
        "",
        tree_table(tree),
        "",
        "Sketch the tree, then use cost-complexity pruning. A leaf predicts its majority class.",
        f"The cost R is the error rate: the number of wrong predictions, divided by {N_ROWS}.",
        "A split t has g(t) = (cost of t as a leaf - cost of its subtree) / (its leaves - 1).",
    ]
    working = explain_pruning(tree, cost="error")
    return Question("Weakest-link pruning", given, parts(tree, rounds, alpha), working)


def parts(tree: Tree, rounds: list[Round], alpha: float) -> list[Part]:
    names = split_names(tree)
    cuts = [f"{names[each.cut]} at alpha {each.alpha:.3f}" for each in rounds]
    done = [names[each.cut] for each in rounds if each.alpha < alpha]
    n_leaves = prune(tree, alpha, cost="error").n_leaves
    return [
        Part(
            "Find g(t) for each split of the full tree.",
            listed(dict(zip(names.values(), rounds[0].links))),
        ),
        Part(
            "Prune the weakest link until only the root is left. Give each cut and its alpha.",
            f"Prune {', then '.join(cuts)}.",
        ),
        Part(
            f"At alpha = {alpha:g}, which pruned tree minimises R + alpha * leaves?",
            f"The tree with {n_leaves} leaves, after pruning {' and '.join(done)}.",
        ),
    ]
