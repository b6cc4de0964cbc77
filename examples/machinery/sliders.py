"""The frames of the four sliders. A frame is a sentence and some pictures, computed by minitree."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from course import SMALL, alpha_texts, percent

import minitree as mt
from minitree.documents.plain import plain_line
from minitree.explain.arithmetic import weighted_working
from minitree.explain.names import split_names
from minitree.plot.axes import Axes, staircase
from minitree.plot.svg import INK
from minitree.pruning import linked, weakest_links
from minitree.settings.size import best_first, splits_by_merit

from .sketches import link_strengths, outcomes, ringed, skeleton

Frame = tuple[str, list[mt.Picture]]
Data = tuple[list[Any], list[Any]]


def threshold(name: str, values: Sequence[float], labels: Sequence[Any]) -> Iterator[Frame]:
    """Move a threshold along one feature."""
    classes, cuts = sorted(set(labels)), [(a + b) / 2 for a, b in pairwise(sorted(set(values)))]
    sides = []
    for cut in cuts:
        left = [label for value, label in zip(values, labels) if value <= cut]
        right = [label for value, label in zip(values, labels) if value > cut]
        sides.append([[side.count(label) for label in classes] for side in (left, right)])
    gains = [mt.information_gain(mt.class_counts(labels), both, mt.gini) for both in sides]
    for cut, both, gain in zip(cuts, sides, gains):
        line = mt.Picture(340, 266, "The two sides")
        line.heading(f"{name} <= {cut:g}?")
        across = {
            v: 24 + 292 * (v - min(values)) / (max(values) - min(values)) for v in [*values, cut]
        }
        line.line([(16, 150), (324, 150)])
        line.line([(across[cut], 84), (across[cut], 200)], INK, stroke_width=2.5)
        for i, (value, label) in enumerate(sorted(zip(values, labels))):
            line.marker(across[value], 136, classes.index(label), r=6)
            line.text(across[value], 168 + 15 * (i % 2), f"{value:g}", "middle")
        for x, anchor, answer, counts in zip((16, 324), ("start", "end"), ("yes", "no"), both):
            line.text(x, 56, f"{answer}: {counts}", anchor, font_size=16)
            line.text(x, 74, f"Gini {mt.gini(counts):.3f}", anchor)
        line.legend([str(label) for label in classes])
        curve = mt.plot_lines(cuts, gains, title="Gain", x_label="threshold", size=SMALL)
        sizes, ginis = [sum(side) for side in both], [mt.gini(side) for side in both]
        after = plain_line(weighted_working(sizes, ginis))
        ringed(curve, cut, gain).footnote("The ring marks this threshold.")
        yield f"Threshold **{cut:g}**. Weighted Gini: {after}. Gain: **{gain:.3f}**.", [line, curve]


def accuracies(tree: mt.Tree, train: Data, test: Data) -> str:
    on_train, on_test = percent(tree.score(*train), 2), percent(tree.score(*test))
    return f"Training accuracy: **{on_train}**. Test accuracy: **{on_test}**."


def growth(full: mt.Tree, train: Data, test: Data) -> Iterator[Frame]:
    """Grow a tree one split at a time, as max_leaf_nodes does."""
    order = list(splits_by_merit(full.root))
    trees = [best_first(full, n + 1) for n in range(len(order) + 1)]
    lines = {"training": [t.score(*train) for t in trees], "test": [t.score(*test) for t in trees]}
    for n, tree in enumerate(trees):
        curve = mt.plot_lines(
            range(len(trees)), lines, title="Accuracy", x_label="splits", size=SMALL
        )
        for scores in lines.values():
            ringed(curve, n, scores[n])
        curve.footnote("The rings mark this tree.")
        newest = order[n - 1 : n] if n else []
        title = f"Newest: {newest[0].question}" if newest else "No split yet"
        regions = mt.plot_regions(tree, *train, size=SMALL)
        sketch = skeleton(full, order[:n], newest, title, "the newest split")
        yield f"Splits: **{n}**. {accuracies(tree, train, test)}", [sketch, regions, curve]


def rounds(full: mt.Tree, cost: str) -> Iterator[tuple[dict[mt.Node, float], list[mt.Node]]]:
    """Yield the splits that stand before each round, with their g(t), and the weakest of them."""
    root = linked(full, cost)
    standing = {link.node: link.g for link, _ in mt.walk(root) if link.children}
    for _, weakest in weakest_links(root):
        yield standing, [link.node for link in weakest]
        standing = {link.node: link.g for link, _ in mt.walk(root) if link.children}


def round_pictures(full: mt.Tree, cost: str) -> list[mt.Picture]:
    return [
        skeleton(full, standing, weakest, f"Round {i}", "the weakest link")
        for i, (standing, weakest) in enumerate(rounds(full, cost), start=1)
    ]


def pruning(full: mt.Tree, cost: str, train: Data, test: Data) -> Iterator[Frame]:
    """Raise alpha along the pruning path."""
    steps, names = mt.pruning_path(full, cost), split_names(full)
    typed = alpha_texts([step.alpha for step in steps])
    stages = [*rounds(full, cost), ({}, [])][-len(steps) :]  # Alpha 0 may prune a first round.
    for i, (step, (standing, weakest)) in enumerate(zip(steps, stages)):
        tree, marked = mt.prune(full, step.alpha, cost), [names[node] for node in weakest]
        text = (
            f"Alpha: **{typed[i]}**. Leaves: **{tree.n_leaves}**. {accuracies(tree, train, test)}"
        )
        if weakest:
            text += f" The weakest link, {', '.join(marked)}, goes at alpha {typed[i + 1]}."
        sketch = skeleton(full, standing, weakest, f"Alpha {typed[i]}", "the weakest link")
        bars = link_strengths({names[node]: g for node, g in standing.items()}, marked, len(names))
        yield text, [sketch, bars, mt.plot_regions(tree, *train, size=SMALL)]


def score_threshold(actual: Sequence[int], scores: Sequence[float]) -> Iterator[Frame]:
    """Lower the score at which a row is called positive."""
    fpr, tpr, thresholds = mt.roc_curve(actual, scores)
    precisions, recalls, _ = (part[::-1] for part in mt.precision_recall_curve(actual, scores))
    for i, cut in enumerate(thresholds):
        matrix = mt.confusion_matrix(actual, [int(score >= cut) for score in scores], labels=[0, 1])
        roc = square("ROC", "false positive rate", "true positive rate", fpr, tpr, i)
        curve = square("Precision and recall", "recall", "precision", recalls, precisions, i)
        text = "The threshold is above every score. Precision is 0/0, drawn as 1 by convention."
        if i:
            text = f"""Threshold **{cut:g}**. False positive rate: **{fpr[i]:.2f}**. True positive
                rate, or recall: **{tpr[i]:.2f}**. Precision: **{precisions[i]:.2f}**."""
        yield text, [outcomes(matrix, ["fail", "pass"], positive=1), roc, curve]


def square(title: str, across: str, up: str, xs: list[float], ys: list[float], i: int) -> Axes:
    axes = Axes(title, (across, up), (0, 1), (0, 1), (202, 202))
    points = list(zip(xs, ys))
    # As in the library's pictures: ROC's points are joined straight, and the others by steps.
    axes.series(points if title == "ROC" else staircase(points[::-1]), 0)
    for point in points:
        axes.marker(*axes.at(*point), 0, r=3.5)
    axes.footnote("The ring marks this threshold.")
    return ringed(axes, xs[i], ys[i])
