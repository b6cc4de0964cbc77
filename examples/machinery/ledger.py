"""The audit: each published figure beside what a lesson computed."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby
from textwrap import fill
from typing import Any, NamedTuple

from course import wrapped

from minitree.helpers.words import aligned

from .published import ENTRIES, SOURCES, UNPUBLISHED, Entry

OPENING = """This appendix is for teachers, and a student can skip it. The course recomputes the
worked numbers of five published lessons on decision trees, and the ledger sets each beside ours.
Where a line has several figures, semicolons separate them, in the order that it names them. The
sign § means a section. We call the five sources D1 to D5."""
VERDICTS = [
    "**match**: ours is within half a unit of the published last digit, or has the same words.",
    "**answer**: the source asks, and prints no figure. Ours equals the one worked out for it.",
    "**our inputs**: it agrees, but we chose some of the inputs, so it is no independent check.",
    "**tie**: equally good splits exist, and the published run drew other ones.",
    "**erratum**: the source misleads.",
    "**rounding**: the published run's arithmetic made the difference.",
    "**unexplained**: ours differs, and we have not shown why.",
    "**not run**: its lesson is added by `python3 examples --all`.",
    "**MISMATCH**: ours is not the value known to be right. The code or a lesson has changed.",
]
HEADINGS = ["section and figure", "published", "ours", "verdict", "shown in"]
NOT_RUN = "not run"


class Line(NamedTuple):
    entry: Entry
    ours: str
    verdict: str

    def cells(self) -> list[str]:
        entry = self.entry
        what, published = f"{entry.section} {entry.what}".strip(), "; ".join(split(entry.published))
        if entry.note == "answer":
            published = f"none printed; worked out as {published}"
        verdict = f"{self.verdict}. {entry.why}" if entry.why else self.verdict
        return [what, published, self.ours, verdict, f"lesson {entry.lesson}"]


def split(figures: str) -> list[str]:
    """Figures are separated by spaces or, if some are several words long, by semicolons."""
    return figures.split("; " if ";" in figures else None)


def audit(results: dict[int, Any]) -> list[Line]:
    """Compare each entry with the results of its lesson. The lines come by source and section."""
    lines = [compare(e, results) if e.lesson in results else Line(e, "", NOT_RUN) for e in ENTRIES]
    return sorted(lines, key=lambda line: (line.entry.source, section_order(line.entry.section)))


def section_order(section: str) -> Any:
    return not section.startswith("§"), section[:1], [int(n) for n in re.findall(r"\d+", section)]


def compare(entry: Entry, results: dict[int, Any]) -> Line:
    figures = split(entry.right or entry.published)
    try:
        values = flat(entry.pick(results[entry.lesson]))
    except (LookupError, AttributeError, TypeError, ValueError) as error:  # The lesson was edited.
        return Line(entry, f"not found ({type(error).__name__})", "MISMATCH")
    same = len(values) == len(figures) and all(map(matches, values, figures))
    ours = "; ".join(map(spelt_like, values, figures + figures[-1:] * len(values)))
    return Line(entry, ours, (entry.note or "match") if same else "MISMATCH")


def flat(results: Any) -> list[Any]:
    """Return the numbers and words in some nested results, in order."""
    if isinstance(results, str) or not isinstance(results, Iterable):
        return [results]
    parts = results.values() if isinstance(results, Mapping) else results
    return [value for part in parts for value in flat(part)]


def places(figure: str) -> int:
    return len(figure.rstrip("%").partition(".")[2])


def matches(value: Any, figure: str) -> bool:
    """Is the value within half a unit of the figure's last digit? Words must be the same.

    >>> matches(0.9125, "91.2%"), matches(0.9126, "91.2%"), matches(48842, "48,842")
    (True, False, True)
    """
    if isinstance(value, str | bool) or not figure[0].isdigit():
        return spelt_like(value, figure) == figure
    ours = 100 * value if figure.endswith("%") else value
    distance = abs(ours - float(figure.rstrip("%").replace(",", "")))
    return bool(distance * 10.0 ** places(figure) <= 0.5 + 1e-9)


def spelt_like(value: Any, figure: str) -> str:
    """Write our value as the figure is written, with two more digits if it has them."""
    if isinstance(value, str | bool) or value is None:
        return "yes" if value is True else "no" if value is False else str(value)
    percent = "%" * figure.endswith("%")
    ours, digits = 100 * value if percent else value, places(figure)
    if abs(ours - round(ours, digits)) > 1e-12:
        digits += 2
    return f"{ours:,.{digits}f}{percent}"


def tally(lines: list[Line]) -> list[list[str]]:
    """Count the figures of each source. A claim in words counts as one."""
    kinds = {"tie": "explained", "erratum": "explained", "rounding": "explained"}
    counts = {source: Counter[str]() for source in [*SOURCES, "all"]}
    for entry, _, verdict in lines:
        n_figures = sum(figure[0].isdigit() for figure in split(entry.published)) or 1
        for source in entry.source, "all":
            counts[source][kinds.get(verdict, verdict)] += n_figures
    columns = ["match", "answer", "our inputs", "explained", "unexplained", NOT_RUN, "MISMATCH"]
    return [["source", *columns], *([s, *(str(counts[s][c]) for c in columns)] for s in counts)]


def summary(lines: list[Line]) -> str:
    wrong = [line_text(line) for line in lines if line.verdict == "MISMATCH"]
    hint = "--ledger lists every published figure."
    if any(line.verdict == NOT_RUN for line in lines):
        hint += " --all adds the census and California lessons."
    if wrong:
        hint = f"If you have edited a lesson, its figures will differ until you undo that.\n{hint}"
    titles = [f"{name}: {title}" for name, title in SOURCES.items()]
    return "\n".join([*wrong, hint, *titles, *aligned([[*row, ""] for row in tally(lines)])])


def line_text(line: Line) -> str:
    what, published, ours, verdict, lesson = line.cells()
    facts = [f"published  {published}", f"ours       {ours}", f"{lesson}: {verdict}"]
    indented = [fill(fact, 100, initial_indent="    ", subsequent_indent=" " * 8) for fact in facts]
    return "\n".join([fill(what, 100, initial_indent="  ", subsequent_indent="  "), *indented])


def text(lines: list[Line]) -> str:
    parts = [wrapped(OPENING), *(f"  {wrapped(verdict)}" for verdict in VERDICTS)]
    for source, own in groupby(lines, key=lambda line: line.entry.source):
        parts += [f"\n{source}. {SOURCES[source]}", *map(line_text, own)]
    parts.append("\nFigures whose inputs were not published, so that we teach them on our own")
    for source, what, lesson in UNPUBLISHED:
        parts.append(fill(f"{source}: {what} (lesson {lesson})", 100, initial_indent="  "))
    return "\n".join(parts)
