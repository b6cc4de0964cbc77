"""Seeded tables and other things that several test files use."""

import json
from pathlib import Path
from random import Random

from minitree import walk

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"


def load_json(name):
    return json.loads((DATA / name).read_text(encoding="utf-8"))


def smooth_table(seed, n_classes, n_rows=120):
    """Numbers that float32 holds exactly, and a noisy target: numbers if n_classes is 0.

    It draws only with random(), whose sequence Python promises not to change.
    """
    draw = Random(seed).random
    X = [[int(draw() * 4096) / 64 for _ in range(4)] for _ in range(n_rows)]
    signal = [(a + b * (c > 30) + 64 * draw()) / 192 for a, b, c, _ in X]
    return X, [int(s * n_classes) for s in signal] if n_classes else signal


def scored_labels(seed, n_classes):
    """True labels, predicted labels, and scores with many ties."""
    draw = Random(seed).random
    actual = [int(draw() * n_classes) for _ in range(40)]
    predicted = [label if draw() < 0.5 else int(draw() * n_classes) for label in actual]
    return actual, predicted, [round(draw() + 0.3 * (label == 1), 1) for label in actual]


def messy_table(seed, n_classes=2, n_rows=None, gaps=0.15):
    """A small table full of ties, with numbers, text and gaps. n_classes=0 is for regression."""
    random = Random(seed)

    def cell(values):
        return None if random.random() < gaps else random.choice(values)

    X = [
        {
            "few": cell([0, 0, 0, 1, 2]),
            "colour": cell(["red", "green", "blue", "grey"]),
            "many": cell([-2.5, -1, 0.1, 0.2, 0.4, 3, 7, 20]),
            "shape": cell(["box", "ball"]),
        }
        for _ in range(n_rows or random.randint(5, 40))
    ]
    y = []
    for row in X:
        signal = (row["colour"] in ("red", None)) + ((row["many"] or 0) > 0.15)
        value = signal if random.random() < 0.6 else random.randrange(6)
        y.append("abcdef"[value % n_classes] if n_classes else value / 10)
    return X, y


def nodes_with_rows(tree, X):
    """Each node of a CART or ID3 tree, with the positions of the rows that reach it."""
    reach = {tree.root: list(range(len(X)))}
    for node, _ in walk(tree.root):
        for branch, child in enumerate(node.children):
            reach[child] = [i for i in reach[node] if node.question.branch(X[i]) == branch]
    return reach.items()
