"""Bookkeeping that makes growing fast and changes no answer. A first reading can skip it.

A Sample is the rows at one node and, for each column, those rows from highest value to lowest.

- A value is replaced by its rank, a small whole number, which is quicker to sort and compare.
- A child's rows are picked out of its parent's sorted list, which keeps them sorted.
- The rows at a column's base value (its minimum, or its commonest category) are left out of
  its list: their sums are the node's totals less everyone else's. That is most of a 0/1 column.
- A column that has become constant is dropped.
"""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from .support.features import Table
from .support.table import sorted_categories


@dataclass(slots=True, eq=False)
class Column:
    name: str
    is_categorical: bool
    values: list[Any]  # distinct and sorted; missing (None) is the first category, the last number
    ranks: list[int]  # for each row, the position of its value in `values`
    base_row: int  # one row that has the base value

    def sort(self, rows: list[int]) -> list[int]:
        """Return the rows that are not at the base value, highest first. Ties keep their order."""
        ranks, base = self.ranks, self.ranks[self.base_row]
        order = [row for row in rows if ranks[row] != base]
        order.sort(key=ranks.__getitem__, reverse=True)
        return order


def ranked(name: str, cells: list[Any], is_categorical: bool) -> Column:
    """Return a column as ranks.

    >>> ranked("x", [7.5, None, 2.0, 7.5], is_categorical=False).ranks
    [1, 2, 0, 1]
    """
    values = sorted_categories(cells)
    if values[0] is None and not is_categorical:
        values = [*values[1:], None]
    rank_of = dict(zip(values, range(len(values))))
    ranks = list(map(rank_of.__getitem__, cells))
    base = 0
    if is_categorical:
        base = max(range(len(values)), key=Counter(ranks).__getitem__)
    return Column(name, is_categorical, values, ranks, ranks.index(base))


class Sample:
    def __init__(self, rows: list[int], marks: list[bool]) -> None:
        self.rows = rows
        self.marks = marks  # one for each row of the table, shared by all samples and left False
        self.columns: list[tuple[Column, list[int]]] = []

    def add(self, column: Column, order: list[int]) -> None:
        """Add a column with its sorted rows, unless they all have the same value."""
        ranks = column.ranks
        if order and (len(order) < len(self.rows) or ranks[order[0]] != ranks[order[-1]]):
            self.columns.append((column, order))

    def narrowed(self, rows: list[int]) -> "Sample":
        """Return the sample of some of these rows."""
        sample = Sample(rows, self.marks)
        self.mark(rows, True)
        is_here = self.marks.__getitem__
        too_long = 4 * len(rows)  # Picking from a longer list is slower than sorting afresh.
        for column, order in self.columns:
            if len(order) > too_long:
                sample.add(column, column.sort(rows))
            else:
                sample.add(column, list(filter(is_here, order)))
        self.mark(rows, False)
        return sample

    def mark(self, rows: list[int], value: bool) -> None:
        marks = self.marks
        for row in rows:
            marks[row] = value


def presort(table: Table, rows: list[int]) -> Sample:
    """Return the sample at the root."""
    sample = Sample(rows, [False] * table.n_rows)
    for name, cells in table.columns.items():
        column = ranked(name, cells, name in table.categorical)
        sample.add(column, column.sort(rows))
    return sample
