"""ID3 on one page: how does a tree ask about categories?

Many tables hold words and not numbers: the sky is sunny, overcast or rainy. Such a categorical
feature has no order, so it has no thresholds. **ID3** is the classic algorithm for such tables. Its
name stands for Iterative Dichotomiser 3, and Ross Quinlan described it in 1986. Books on ID3 call a
feature an **attribute**.

ID3 grows a tree by the same four steps as CART, with two changes. First, a question names an
attribute and has one branch for each of its values, so a node can have more than two children.
Second, the best question is the one with the highest information gain, which is the gain measured
by entropy. The formula of lesson 3 still holds: its sum just has more terms.

Below a split on the sky, all the rows of a branch have the same sky. Asking again would divide
nothing, so an attribute is used at most once on a path.

The data is Quinlan's: fourteen days of weather, and whether tennis was played. Lesson 6 works out
this tree by hand. This file too imports nothing from minitree. To write it yourself, run
`python3 examples --exercise id3 --output mine.py`, and then `python3 examples --check mine.py`.

What to remember: ID3 makes one branch for each value, and chooses by information gain.

Try: in `main`, call `grow(examples, max_depth=1)`. What does the tree now say of a rainy day?
"""

from collections import Counter
from dataclasses import dataclass, field
from math import log2

Row = dict[str, str]  # a value for each attribute
Examples = list[tuple[Row, str]]  # each row with its label


@dataclass
class Node:
    label: str  # the majority of the training rows that came here
    attribute: str | None = None  # what it asks about, or None for a leaf
    branches: dict[str, "Node"] = field(default_factory=dict)  # a child for each value


def class_counts(labels: list[str]) -> list[int]:
    """Count the rows of each class that occurs, in sorted order of the labels."""
    return [count for _, count in sorted(Counter(labels).items())]


def entropy(counts: list[int]) -> float:
    """H = -sum(p_k * log2(p_k)), where p_k is class k's share of the rows. 0 log 0 counts as 0.

    >>> entropy([2, 1, 1])
    1.5
    """
    shares = [count / sum(counts) for count in counts if count > 0]
    return sum(-p * log2(p) for p in shares)


def information_gain(parent: list[int], branches: list[list[int]]) -> float:
    """Return the parent's entropy less the branches', each weighted by its share of the rows."""
    after = sum(sum(counts) / sum(parent) * entropy(counts) for counts in branches)
    return entropy(parent) - after


def labels_of(examples: Examples) -> list[str]:
    """Return just the labels, in order."""
    return [label for _, label in examples]


def majority(labels: list[str]) -> str:
    """Return the commonest label. On a tie, the first in sorted order."""
    return max(sorted(set(labels)), key=labels.count)


def divide(examples: Examples, attribute: str) -> dict[str, Examples]:
    """Return, for each value of the attribute that occurs, the examples that have it."""
    parts: dict[str, Examples] = {}
    for row, label in examples:
        parts.setdefault(row[attribute], []).append((row, label))
    return parts


def best_attribute(examples: Examples) -> str | None:
    """Return the attribute with the highest gain, even if that is 0. On a tie, the row's first.

    One with a single value here divides nothing, so skip it. If all are like that, return None.
    """
    parent, gains = class_counts(labels_of(examples)), {}
    for attribute in examples[0][0]:
        parts = divide(examples, attribute).values()
        if len(parts) > 1:
            gain = information_gain(parent, [class_counts(labels_of(part)) for part in parts])
            gains[attribute] = round(gain, 12)  # so that rounding errors break no ties
    return max(gains, key=lambda attribute: gains[attribute], default=None)


def grow(examples: Examples, max_depth: int = 100) -> Node:
    """Ask about the best attribute, then grow a tree for each of its values.

    Return a leaf instead if the labels are pure, max_depth is 0 or there is nothing to ask.
    """
    labels = labels_of(examples)
    attribute = best_attribute(examples) if len(set(labels)) > 1 and max_depth > 0 else None
    if attribute is None:
        return Node(majority(labels))
    parts = divide(examples, attribute)
    branches = {value: grow(part, max_depth - 1) for value, part in parts.items()}
    return Node(majority(labels), attribute, branches)


def predict(node: Node, row: Row) -> str:
    """Follow the row's values down to a leaf. A node with no branch for it answers itself."""
    if node.attribute is None or row[node.attribute] not in node.branches:
        return node.label
    return predict(node.branches[row[node.attribute]], row)


def describe(node: Node, indent: str = "") -> str:
    if node.attribute is None:
        return f" {node.label}"
    return "".join(
        f"\n{indent}{node.attribute} = {value}:{describe(node.branches[value], indent + '    ')}"
        for value in sorted(node.branches)
    )


DAYS = """
    sunny    hot  high   calm  no
    sunny    hot  high   windy no
    overcast hot  high   calm  yes
    rainy    mild high   calm  yes
    rainy    cool normal calm  yes
    rainy    cool normal windy no
    overcast cool normal windy yes
    sunny    mild high   calm  no
    sunny    cool normal calm  yes
    rainy    mild normal calm  yes
    sunny    mild normal windy yes
    overcast mild high   windy yes
    overcast hot  normal calm  yes
    rainy    mild high   windy no
"""  # Quinlan's fourteen days of weather, and whether there was a game of tennis


def main() -> None:
    attributes = ["outlook", "temperature", "humidity", "wind"]
    lines = [line.split() for line in DAYS.strip().splitlines()]
    examples = [(dict(zip(attributes, values)), label) for *values, label in lines]
    tree = grow(examples)
    print(describe(tree).strip())
    day = {"outlook": "sunny", "temperature": "cool", "humidity": "high", "wind": "windy"}
    print(f"\nA game on a sunny, cool, humid and windy day? {predict(tree, day)}")


if __name__ == "__main__":
    main()
