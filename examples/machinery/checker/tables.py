"""Seeded random tables, and the calls that try each function on a table.

Every call is made from a table, so one way to make a table smaller serves all the functions.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import pairwise
from random import Random
from typing import Any

from .program import Call, Program

Table = list[tuple[Any, str]]  # A row is a list for CART and a dict for ID3.

SIZES = [1, 2, 3] * 3 + [4, 5, 6, 7, 8] * 14 + [10, 12, 16] * 6 + [20, 30] * 2
MOST_ROWS_TO_PRUNE = 12  # Pruning in fractions is slow, and a class has many files.
NUMBERS = [-3, -0.5, 0, 0.25, 1, 2, 3, 4, 7, 10, 25]  # Floats hold all their midpoints exactly.
ATTRIBUTES = ["sky", "air", "wind", "day"]
VALUES = ["p", "q", "r", "s"]
LABELS = ["a", "b", "c", "d", "no", "yes"]
# Chance seldom gives scores so close that rounding decides. Each word is two values and a label.
CLOSE_CALLS = {
    "cart": [
        "00a 00b 01a 01a 10a 10a 10c",  # the same to 2 decimals
        "00c 01b 01c 01c 10b 10b 10b 10c 11a 11a 11c",  # the same to 3 decimals
    ],
    "id3": [
        "00c 01b 10a 10b 11b",  # a true tie, but the floats differ in their last digit
        "00b 00b 01a 02a 10b 12b 12b 12b 12b 20a 20b 20b 20b 20b 20b 22a",  # the same to 3 decimals
    ],
}


@cache
def tables(page: str) -> list[Table]:
    """Return the same tables every time, from the smallest up."""
    random = Random(0)
    drawn = [random_table(page, n_rows, random) for n_rows in SIZES]
    return sorted(drawn + [written_table(page, text) for text in CLOSE_CALLS[page]], key=len)


def written_table(page: str, text: str) -> Table:
    if page == "cart":
        return [([int(word[0]), int(word[1])], word[2]) for word in text.split()]
    return [({"sky": word[0], "air": word[1]}, word[2]) for word in text.split()]


def random_table(page: str, n_rows: int, random: Random) -> Table:
    """Draw from only a few values and classes, so that ties and repeated rows are common."""
    n_columns = random.randint(1, 4)
    classes = random.sample(LABELS, random.randint(2, 4))
    labels = random.choices(classes, k=n_rows)
    if page == "cart":
        columns = [random.sample(NUMBERS, random.randint(2, 5)) for _ in range(n_columns)]
        return [([random.choice(values) for values in columns], label) for label in labels]
    names = random.sample(ATTRIBUTES, n_columns)
    values = {name: VALUES[: random.randint(2, 4)] for name in names}
    return [({name: random.choice(values[name]) for name in names}, label) for label in labels]


def columns_of(table: Table) -> list[Any]:
    row = table[0][0]
    return list(row) if isinstance(row, dict) else list(range(len(row)))


def counts_of(table: Table) -> list[int]:
    return list(Counter(label for _, label in table).values())


def smaller_tables(table: Table) -> Iterator[Table]:
    """Leave out each row in turn, and then each column."""
    if len(table) > 1:
        for i in range(len(table)):
            yield table[:i] + table[i + 1 :]
    if len(columns_of(table)) > 1:
        for column in columns_of(table):
            copy = [(row.copy(), label) for row, label in table]
            for row, _ in copy:
                del row[column]
            yield copy


def calls(name: str, table: Table, page: Program) -> list[Call]:
    """Return the calls that try one function on one table."""
    return [Call(name, *arguments) for arguments in arguments_for(name, table, page)]


def arguments_for(name: str, table: Table, page: Program) -> list[list[object]]:
    labels = [label for _, label in table]
    counts = counts_of(table)
    match name:
        case "class_counts" | "majority":
            return [[labels]]
        case "gini" | "entropy":
            return [[counts], [[0, *counts]]]
        case "weighted_impurity":
            return [[branch_counts(table)]]
        case "information_gain":
            return [[counts, branch_counts(table)]]
        case "labels_of" | "best_split" | "best_attribute":
            return [[table]]
        case "divide":
            return [[table, *question] for question in questions(table)]
        case "grow":
            return [[table], [table, 1], [table, 2]]
        case "predict":
            full, shallow = Call("grow", table), Call("grow", table, 1)
            return [[shallow, table[0][0]], *([full, row] for row in new_rows(table))]
    if len(table) > MOST_ROWS_TO_PRUNE:
        return []
    return pruning_arguments(name, Call("grow", table), page)


def branch_counts(table: Table) -> list[list[int]]:
    """Count the classes that go with each value of the first column."""
    column = columns_of(table)[0]
    branches: dict[object, Table] = {}
    for row, label in table:
        branches.setdefault(row[column], []).append((row, label))
    return [counts_of(branch) for branch in branches.values()]


def questions(table: Table) -> list[list[object]]:
    first = table[0][0]
    if isinstance(first, dict):
        return [[attribute] for attribute in first]
    return [[column, value] for column, value in enumerate(first)]


def new_rows(table: Table) -> list[object]:
    """Return the table's last row, and some that are not in it."""
    first, last = table[0][0], table[-1][0]
    if isinstance(last, dict):
        mixed = [last | {name: first[name]} for name in list(last)[:2]]
        return [last, *mixed, *(last | {name: "new"} for name in last)]
    # A midpoint is often exactly on a threshold, where < and <= differ.
    pairs = pairwise(row for row, _ in table[:4])
    return [last, *([(a + b) / 2 for a, b in zip(*pair)] for pair in pairs)]


def pruning_arguments(name: str, tree: Call, page: Program) -> list[list[object]]:
    n_rows = len(tree.arguments[0])
    if name in ("leaves", "splits", "weakest_link_path"):
        return [[tree]]
    if name == "cost":
        return [[tree, n_rows + 3]]  # as if this were one branch of a larger tree
    path = page.names["weakest_link_path"](page.argument(tree))
    alphas: list[Fraction] = [alpha for alpha, _ in path]
    if name == "break_even_alpha":
        return [[high, low, n_rows] for low, high in pairwise(alphas)]
    if name == "link_alpha":
        return [[tree, n_rows + 3]] if alphas else []  # A leaf has no link.
    # Only an alpha that a float holds exactly, such as 1/8, means the same to every solution.
    exact = [float(alpha) for alpha in alphas if float(alpha) == alpha]
    if name == "cut":
        return [[tree, alpha, n_rows] for alpha in exact if alpha == alphas[0]]
    return [[tree, alpha] for alpha in [*exact, 1 / 8, 1]]
