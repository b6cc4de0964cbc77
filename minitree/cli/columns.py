"""Which columns of a file the fit command leaves out, since a tree could only memorise them."""

import re
import shlex
from itertools import pairwise
from typing import Any

from ..data.reading import Sheet, is_index
from ..helpers.words import aligned
from ..inputs.table import are_whole, is_identifier

DATE = r"(\d\d?|\d{4})([-/.])[0-3]?\d\2(\d\d?|\d{4})([ T].*)?"  # 31/01/20, 2020-01-31 09:00


def as_flag(option: str, value: Any) -> str:
    """Write an option of read_csv as a flag that can be pasted.

    >>> as_flag("missing", ["-", "not known"])
    "--missing - 'not known'"
    """
    values = value if isinstance(value, list) else [value]
    # A space in front keeps a value like -- from being taken for an option.
    return f"--{option} " + shlex.join(" " + v if re.match("-.", v) else v for v in values)


def reasons_to_leave_out(sheet: Sheet, keep: set[str]) -> dict[str, str]:
    """Return the features to leave out, each with the reason. Ask about any that may be either."""
    columns = {name: column.values for name, column in sheet.features.items()}
    reasons = {name: "it is empty" for name in columns if set(columns[name]) == {None}}
    index = [n for n in columns if is_index(n, columns[n], sheet.layout) or is_id(n, columns[n])]
    dates = [name for name in columns if are_dates(columns[name])]
    names = [name for name in columns if sheet.features[name].is_text and are_names(columns[name])]
    for found, reason in (
        (index, "it numbers the rows (--keep keeps it)"),
        (dates, "dates. To use them, add a column of numbers: the year, or a day count"),
        (names, "it differs in nearly every row, like an ID (--keep keeps it)"),
    ):
        if len(columns) - len(reasons) > 1:  # The last feature left is used, whatever it is.
            reasons = {name: reason for name in found if name not in keep} | reasons
    left = [name for name in columns if name not in reasons]
    if not left:
        listed = "".join(f"\n  {name}: {reason}" for name, reason in reasons.items())
        raise ValueError(f"No feature is left to predict the target from.{listed}")
    doubtful = [name for name in left if name not in keep and counts_up(columns[name])]
    if doubtful and len(left) > 1:
        raise ValueError(
            f"The numbers count up in {', '.join(map(repr, doubtful))}. Row numbers would mislead "
            "the tree, but a measurement can count up too. Give each column to one of these:\n"
            f"  {as_flag('drop', doubtful)}\n  {as_flag('keep', doubtful)}"
        )
    return reasons


def are_distinct_and_whole(values: list[Any]) -> bool:
    return len(set(values)) >= 0.9 * len(values) and are_whole(values)


def is_id(name: str, values: list[Any]) -> bool:
    """Is it called index, id or PassengerId, say, with a different number in nearly every row?"""
    words = [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]
    return (words == ["index"] or words[-1:] == ["id"]) and are_distinct_and_whole(values)


def are_names(texts: list[Any]) -> bool:
    return len(set(texts)) == len(texts) >= 4 or is_identifier(texts)


def are_dates(values: list[Any]) -> bool:
    """Are nearly all of these full dates in digits? As categories they would have no order.

    >>> [are_dates([text]) for text in ("2020-01-31", "1/2/99", "10-30", "2010-11")]
    [True, True, False, False]
    """
    texts = {value for value in values if isinstance(value, str)}
    return sum(bool(re.fullmatch(DATE, text)) for text in texts) > 0.9 * len(texts)


def counts_up(values: list[Any]) -> bool:
    """Could these be row numbers? Sampling leaves holes in those, and shuffling hides their order.

    >>> counts_up([7, 8, 9, None, 10]), counts_up([1, 2, 3, 4, 1, 2, 3, 4])
    (True, False)
    """
    known = [value for value in values if value is not None]
    if len(known) < 4 or not are_distinct_and_whole(known) or min(known) < 0:
        return False
    steps = [b - a for a, b in pairwise(known)]
    by_one = max(steps.count(1), steps.count(-1)) >= 0.75 * len(steps)
    in_order = len(known) >= 20 and sum(step > 0 for step in steps) >= 0.9 * len(steps)
    packed = len(known) >= 50 and max(known) - min(known) < 1.6 * len(known)
    return by_one or in_order or packed


def column_table(sheet: Sheet, reasons: dict[str, str], categorical: frozenset[str]) -> str:
    """Say what each column was taken for."""
    table = [["Column", "Missing", "Taken as"]]
    for name, (values, is_text, unit, _) in sheet.features.items():
        kind = f"categories ({len(set(values) - {None})})" if name in categorical else "numbers"
        kind += f", in {unit}" if unit else ""
        if name in reasons:
            kind = f"left out: {reasons[name]}"
        elif name in categorical and not is_text:
            kind += " (--numbers thresholds cuts them instead)"
        table.append([name, str(values.count(None)), kind])
    return "\n".join(aligned(table))
