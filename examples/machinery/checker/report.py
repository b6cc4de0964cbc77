"""What the check of one file finds, and its two wordings: in full, and on one line."""

from dataclasses import dataclass, field
from enum import Enum


class Verdict(str, Enum):
    OK = "ok"
    WRONG = "wrong"
    NOT_YET = "not yet"  # blank or missing
    SKIPPED = "skipped"  # not there in the page's form, in a part that works as a whole


Verdicts = dict[str, Verdict]  # for each function of one part


@dataclass
class Report:
    exercise: str = ""
    parts: dict[str, Verdicts] = field(default_factory=dict)
    advice: str = ""  # on the first failure
    problem: str = ""  # why the file could not be checked at all

    @property
    def passed(self) -> bool:
        """The tree must work. So must pruning, once any of it is written."""
        if self.problem or failing(self.parts["tree"]):
            return False
        return not any(failing(part) for part in self.parts.values() if is_started(part))


def having(part: Verdicts, *verdicts: Verdict) -> list[str]:
    return [name for name, verdict in part.items() if verdict in verdicts]


def failing(part: Verdicts) -> list[str]:
    return having(part, Verdict.WRONG, Verdict.NOT_YET)


def is_started(part: Verdicts) -> bool:
    return any(verdict != Verdict.NOT_YET for verdict in part.values())


def tally(title: str, part: Verdicts) -> str:
    if not is_started(part):
        return f"{title}: not started"
    n_passed = len(having(part, Verdict.OK))
    return f"{title}: {n_passed} of {n_passed + len(failing(part))} pass"


def tally_with_names(title: str, part: Verdicts) -> str:
    notes = [
        f"{verdict.value}: {', '.join(having(part, verdict))}"
        for verdict in (Verdict.WRONG, Verdict.NOT_YET, Verdict.SKIPPED)
        if having(part, verdict)
    ]
    return tally(title, part) + (f" ({'; '.join(notes)})" if notes and is_started(part) else "")


def one_line(report: Report) -> str:
    if report.problem:
        return report.problem
    tallies = [tally_with_names(title, part) for title, part in report.parts.items()]
    return f"{report.exercise.upper():<6}" + "  ".join(tallies)


def in_full(report: Report, path: str) -> str:
    if report.problem:
        return f"{path} {report.problem}"
    paragraphs = []
    for title, part in report.parts.items():
        lines = [f"{verdict.value:<9}{name}" for name, verdict in part.items()]
        paragraphs.append("\n".join([f"{report.exercise.upper()} {tally(title, part)}", *lines]))
    if any(having(part, Verdict.SKIPPED) for part in report.parts.values()):
        paragraphs.append("Skipped: your code works without the page's form of that function.")
    paragraphs.append(well_done(report, path) if report.passed else report.advice)
    return "\n\n".join(paragraphs)


def well_done(report: Report, path: str) -> str:
    text = f"All done. See your tree with: python3 {path}"
    if all(is_started(part) for part in report.parts.values()):
        return text
    return text + "\nPruning is a second part, which can wait until the lessons on it."
