"""Which columns of a file the fit command leaves out, since a tree could only memorise them."""

import re
from calendar import month_abbr, month_name
from itertools import pairwise
from typing import Any

from ..data.reading import Sheet
from ..inputs.columns import first_known
from ..inputs.table import is_categorical, is_identifier

MONTHS = "|".join(month_name[1:] + month_abbr[1:]).lower()
DATE = (
    r"^\d{1,4}([-/. ])\d\d?\1(\d\d|\d{4})\b"  # 31/01/20 and 2020-01-31
    r"|^(?=(.*\D)?(19|20)\d\d(\D|$))(.*\D)?\d\d?(\D|$)"  # a year, and a day or a month
    r"|^(19|20)\d{6}t\d"  # 20200131T0900
    rf"|^(?=.*\d)(.*[^a-z])?({MONTHS})([^a-z]|$)"  # Jan-20
)


def reasons_to_leave_out(sheet: Sheet, keep: set[str], numbers: str | None) -> dict[str, str]:
    """Return the features to leave out, each with the reason. `numbers` is ID3's setting."""
    filled = [name for name, c in sheet.features.items() if first_known(c.values) is not None]
    reasons = {name: "it is empty" for name in sheet.features if name not in filled}
    for name in (name for name in filled if name not in keep and len(filled) > 1):
        values = sheet.features[name].values
        if are_dates(values):
            reasons[name] = "dates. To use them, add a column of numbers: the year, or a day count"
        elif counts_rows(values, is_first=name == sheet.names[0]) or is_called_id(name, values):
            reasons[name] = "it numbers the rows (--keep keeps it)"
        elif is_categorical(name, values, numbers or "thresholds") and is_identifier(values):
            reasons[name] = "nearly all distinct, like an ID (--keep keeps it)"
    if len(reasons) == len(sheet.features):
        found = "".join(f"\n  {name}: {reason}" for name, reason in reasons.items())
        raise ValueError(f"No feature is left to predict the target from.{found}")
    return reasons


def are_dates(values: list[Any]) -> bool:
    """Are nearly all of these dates? As categories they would have no order.

    >>> [are_dates([text]) for text in ("5. März 2020", "Jan-20", "1/2/99", "10-30", "Market 5")]
    [True, True, True, False, False]
    """
    texts = list({value for value in values if isinstance(value, str)})
    dates = [text for text in texts if len(text) <= 40 and re.search(DATE, text.lower())]
    return bool(texts) and len(dates) >= 0.9 * len(texts)


def counts_rows(values: list[Any], is_first: bool) -> bool:
    """Does it step by one nearly everywhere, and come first or start at 0 or 1?

    >>> counts_rows([7, 8, 9, None, 11], True), counts_rows(["D1", "D2", "D3", "D4"], False)
    (True, True)
    """
    serials = serial_numbers(values)
    known = [number for number in serials if number is not None]
    if len(known) < 4 or not (is_first or min(known) in (0, 1)):
        return False
    steps = [b - a for a, b in pairwise(serials) if a is not None and b is not None]
    by_one = max(steps.count(1), steps.count(-1))
    in_order = by_one >= max(0.75 * len(steps), len(steps) - max(2, len(steps) / 10), 2)
    # Shuffling the rows, or holding some out, hides the steps. But measurements this dense repeat.
    distinct = len(set(known))
    is_dense = distinct >= max(50, 0.95 * len(known)) and max(known) - min(known) < 1.6 * distinct
    return in_order or is_dense


def serial_numbers(values: list[Any]) -> list[int | None]:
    """Return whole numbers as they are, and D1, D2, ... as 1, 2, ... Anything else gives none."""
    known = [value for value in values if value is not None]
    if not isinstance(known[0], str):
        is_whole = all(value % 1 == 0 for value in known)
        return [value and int(value) for value in values] if is_whole else []
    prefix = known[0].rstrip("0123456789")
    if all(re.fullmatch(r"\d{1,18}", text.removeprefix(prefix)) for text in set(known)):
        return [value and int(value.removeprefix(prefix)) for value in values]
    return []


def is_called_id(name: str, values: list[Any]) -> bool:
    """Is it called id or PassengerId, say, with a different whole number in nearly every row?"""
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)
    named_so = bool(words) and words[-1].lower() == "id"
    return named_so and bool(serial_numbers(values)) and len(set(values)) >= 0.9 * len(values)


def column_table(sheet: Sheet, reasons: dict[str, str], categorical: Any) -> list[list[str]]:
    """Say what each column was taken for."""
    table = [["Column", "Missing", "Taken as"]]
    for name, (values, is_text, unit, _) in sheet.features.items():
        kind = f"categories ({len(set(values) - {None})})" if name in categorical else "numbers"
        kind += f", in {unit}" if unit else ""
        if name in reasons:
            kind = f"left out: {reasons[name]}"
        elif name in categorical and not is_text:
            kind += " (--numbers thresholds cuts them instead)"
        elif len(set(values)) == len(values) > 4 and could_be_id(values, name == sheet.names[0]):
            kind += ": it differs in every row. If it is an ID, --drop it"
        table.append([name, str(values.count(None)), kind])
    return table


def could_be_id(values: list[Any], is_first: bool) -> bool:
    if isinstance(first_known(values), str) or counts_rows(values, is_first=True):
        return True
    return is_first and bool(serial_numbers(values))
