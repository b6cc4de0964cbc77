"""The process that runs one student's file. It prints a Report, as JSON, and nothing else."""

import json
import os
import signal
import sys
from dataclasses import asdict
from pathlib import Path

from ..exercises import parts_of
from .blame import mark
from .cases import CASES
from .judge import Judge
from .program import Crash, Program, attempt, crash_text
from .report import Report

SECONDS_TO_LOAD = 10.0  # Importing a large library can take several.
NOT_UTF8 = (
    "is not UTF-8 text. PowerShell's > saves a file as UTF-16. Save it as UTF-8 in your editor, "
    "or make a new one with --output: python3 examples --exercise cart --output new.py"
)


def examine(path: Path) -> Report:
    try:
        source = path.read_text(encoding="utf-8-sig")
    except UnicodeError:
        return Report(problem=NOT_UTF8)
    except OSError as error:
        return Report(problem=f"cannot be read: {error.strerror}.")
    move_beside(path)
    student = attempt(lambda: Program(source, path), SECONDS_TO_LOAD)
    if isinstance(student, Crash):
        return Report(problem=f"does not load: {crash_text(student, path)}")
    exercise = exercise_of(student)
    if exercise is None:
        return Report(problem="is not clearly either exercise. Keep the functions' names.")
    judge, report = Judge(student, exercise), Report(exercise)
    for title, names in parts_of(exercise).items():
        report.parts[title], advice = mark(judge, names)
        report.advice = report.advice or advice
    return report


def move_beside(path: Path) -> None:
    """Let the file find its own modules and data, as it does when it is run in its folder."""
    os.chdir(path.parent)
    sys.path[0] = str(path.parent)
    sys.argv = [str(path)]
    sys.dont_write_bytecode = True  # Leave nothing behind in that folder.


def exercise_of(student: Program) -> str | None:
    """Go by the names that only one page has. If they do not settle it, see which one works."""
    cart, id3 = CASES["cart"].keys(), CASES["id3"].keys()
    n_cart, n_id3 = sum(map(student.has, cart - id3)), sum(map(student.has, id3 - cart))
    if n_cart != n_id3:
        return "cart" if n_cart > n_id3 else "id3"
    return next((name for name in CASES if Judge(student, name).works("predict")), None)


def main() -> None:
    # Keep the real output for the report, and send whatever the student prints to nowhere.
    output = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    # The time limit works as Ctrl-C does, and a job in the background starts with that turned off.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    json.dump(asdict(examine(Path(sys.argv[1]))), output)
    output.close()
    os._exit(0)  # Do not wait for any thread that the student started.


if __name__ == "__main__":
    main()
