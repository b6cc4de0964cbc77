"""Bookkeeping that makes growing fast and changes no answer. A first reading can skip it.

A Sample is the rows at one node and, for each column, those rows from highest value to lowest.

- Each column is sorted once. Dividing a sorted list between children keeps it sorted.
- The rows at a column's base value (its minimum, or its commonest category) are left out of
  its list: their sums are the node's totals less everyone else's. That is most of a 0/1 column.
- A column that has become constant is dropped.
"""

from collections import Counter
from dataclasses import dataclass
from math import inf
from typing import Any

from .features import Table
from .table import sorted_categories

MISSING = inf  # A missing number sorts above all others. No real value can be infinite.


@dataclass(slots=True, eq=False)
class Column:
    name: str
    keys: list[Any]  # for each row, its number, or its category's position in `categories`
    categories: list[Any]  # sorted; empty for a column of numbers
    base_row: int  # one row that has the base value


@dataclass(slots=True)
class Sample:
    rows: list[int]
    columns: list[tuple[Column, list[int]]]
    branch_of: list[int]  # scratch space, shared by all the samples of a tree

    def divide(self, groups: list[list[int]], wanted: list[int]) -> list["Sample"]:
        """Return a sample for each wanted branch, given the rows that go down every branch."""
        branch_of = self.branch_of
        for rows in groups:
            for row in rows:
                branch_of[row] = -1  # The last list of `parts` collects the unwanted rows.
        samples = [Sample(groups[branch], [], branch_of) for branch in wanted]
        for i, sample in enumerate(samples):
            for row in sample.rows:
                branch_of[row] = i
        for column, order in self.columns:
            parts: list[list[int]] = [[] for _ in range(len(samples) + 1)]
            for row in order:
                parts[branch_of[row]].append(row)
            for sample, part in zip(samples, parts):
                sample.keep(column, part)
        return samples

    def keep(self, column: Column, order: list[int]) -> None:
        """Add a column, unless all the rows have the same value in it."""
        keys = column.keys
        if order and (len(order) < len(self.rows) or keys[order[0]] != keys[order[-1]]):
            self.columns.append((column, order))


def presort(table: Table, rows: list[int]) -> Sample:
    """Return the sample of these rows. Rows with equal values stay in the order given."""
    sample = Sample(rows, [], [0] * table.n_rows)
    for name, values in table.columns.items():
        categories = sorted_categories(values) if name in table.categorical else []
        if categories:
            position = {category: i for i, category in enumerate(categories)}
            keys: list[Any] = [position[value] for value in values]
            sizes = Counter(keys)
            base = max(range(len(categories)), key=sizes.__getitem__)
        else:
            keys = [MISSING if value is None else value for value in values]
            base = min(keys)
        order = [row for row in rows if keys[row] != base]
        order.sort(key=keys.__getitem__, reverse=True)
        sample.keep(Column(name, keys, categories, keys.index(base)), order)
    return sample
