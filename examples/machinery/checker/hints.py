"""Explain a failure: the call, both results, the reason, and a hint if the mistake is usual."""

from collections.abc import Iterator
from inspect import getdoc
from itertools import pairwise
from textwrap import fill, shorten

from ..exercises import source_of
from .cases import CASES, MISTAKES
from .judge import Failure, Judge
from .program import Call, Crash, Program, crash_text
from .results import same
from .tables import Table, calls, columns_of, counts_of, tables

CHOOSERS = {"best_split": "weighted Gini", "best_attribute": "gain"}  # and what each goes by
NO_RETURN = "is a `return` missing?"
NO_GAIN = (
    "every candidate was passed over. One that gains nothing still counts, so do not start "
    "from a best gain of 0."
)
TIE = (
    "your choice is exactly as good, so this is a tie. Follow the docstring's rule for ties, "
    "and round floats to 12 decimals before you compare them."
)


def explanation(judge: Judge, failure: Failure) -> str:
    if isinstance(failure.got, Crash):
        gave, advice = crash_text(failure.got, judge.student.path), ""
    else:
        gave, advice = repr(failure.got), hint(judge, failure)
    lines = [
        labelled("The call", repr(failure.call)),
        labelled("gave", shorten(gave, 1000)),
        labelled("should give", repr(failure.expected)),
        labelled("because", reason(judge, failure)),
    ]
    return "\n".join(lines) + ("\n\n" + fill(f"Hint: {advice}", 100) if advice else "")


def labelled(label: str, text: str) -> str:
    return fill(text, 100, initial_indent=f"{label:<13}", subsequent_indent=" " * 13)


def reason(judge: Judge, failure: Failure) -> str:
    """Return the working of a worked case. For a random one, quote what the function should do."""
    for call, working in CASES[judge.exercise][failure.call.name]:
        if call is failure.call:
            return working
    if scores := both_scores(judge, failure):
        measure = CHOOSERS[failure.call.name]
        return f"that has a {measure} of {scores[0]:.6g}, and your choice has {scores[1]:.6g}"
    docstring = str(getdoc(judge.page.names[failure.call.name]))
    return "its docstring says: " + " ".join(docstring.partition(">>>")[0].split())


def hint(judge: Judge, failure: Failure) -> str:
    name = failure.call.name
    if failure.got is None:
        # The first worked case has a clear winner, so only a missing `return` gives None there.
        finds_a_winner = judge.student.outcome(judge.worked_calls(name)[0]) is not None
        return NO_GAIN if name in CHOOSERS and finds_a_winner else NO_RETURN
    source = source_of(judge.exercise)
    for function, right, wrong, advice in MISTAKES:
        if function == name and right in source:
            mistaken = Program(source.replace(right, wrong), judge.page.path)
            if behaves_like(mistaken, judge, failure):
                return advice
    scores = both_scores(judge, failure)
    return TIE if scores and same(scores[0], scores[1]) else ""


def behaves_like(mistaken: Program, judge: Judge, failure: Failure) -> bool:
    """Compare on more than the failing call, since two mistakes can agree on one by chance."""
    to_try = [failure.call]
    for table in tables(judge.exercise)[:40]:
        to_try += calls(failure.call.name, table, judge.page)
    return all(same(judge.student.outcome(call), mistaken.outcome(call)) for call in to_try)


def both_scores(judge: Judge, failure: Failure) -> list[object]:
    """Score the page's choice of question, then the student's. Give [] unless both are choices."""
    if failure.call.name not in CHOOSERS:
        return []
    scores = split_scores if judge.exercise == "cart" else attribute_scores
    candidates = list(scores(failure.call.arguments[0], judge.page))
    ours = [score for choice, score in candidates if same(failure.expected, choice)]
    theirs = [score for choice, score in candidates if same(failure.got, choice)]
    return ours + theirs if ours and theirs else []


def split_scores(table: Table, page: Program) -> Iterator[tuple[object, object]]:
    for column in columns_of(table):
        for low, high in pairwise(sorted({row[column] for row, _ in table})):
            split = column, (low + high) / 2
            branches = [counts_of(side) for side in page.names["divide"](table, *split)]
            yield split, page.result(Call("weighted_impurity", branches))


def attribute_scores(table: Table, page: Program) -> Iterator[tuple[object, object]]:
    for attribute in columns_of(table):
        branches = [counts_of(part) for part in page.names["divide"](table, attribute).values()]
        if len(branches) > 1:
            yield attribute, page.result(Call("information_gain", counts_of(table), branches))
