"""Run the lessons, check their figures against the published ones, and write the course's page."""

import sys
from argparse import ArgumentParser
from contextlib import redirect_stdout
from io import StringIO, TextIOWrapper

from course import OUTPUT

from machinery import exercises, ledger, lessons, page


def main() -> int:
    parser = ArgumentParser(prog="python3 examples", description=__doc__)
    parser.add_argument("--all", action="store_true", help="include the two large data sets")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--ledger", action="store_true", help="list every published figure beside ours")
    add(
        "--exercise", choices=list(exercises.PAGES), help="print a one-page tree for you to fill in"
    )
    add("--check", metavar="FILE", help="try your functions against those of the page")
    options = parser.parse_args()
    if options.exercise:
        print(exercises.blanked(options.exercise), end="")
        return 0
    if options.check:
        return 0 if exercises.check(options.check) else 1

    with redirect_stdout(StringIO() if options.ledger else sys.stdout):
        finished = [lessons.run(path) for path in lessons.paths(options.all)]
    lines = ledger.audit({lesson.number: lesson.results for lesson in finished})
    if options.ledger:
        print(ledger.text(lines))
    else:
        (OUTPUT / "index.html").write_text(page.html(finished, lines), encoding="utf-8")
        print(f"\nThe course, with its pictures and sliders: {OUTPUT / 'index.html'}")
    print(f"\n{ledger.summary(lines)}")
    return 1 if any(line.verdict == "MISMATCH" for line in lines) else 0


if __name__ == "__main__":
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        sys.exit(main())
    except BrokenPipeError:  # as when piped into `head`
        sys.stdout = StringIO()
