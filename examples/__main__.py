"""Run the lessons, check their figures against the published ones, and write the course's page."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout
from io import StringIO, TextIOWrapper
from pathlib import Path

from course import OUTPUT

from machinery import exercises, ledger, lessons, page
from machinery.checker.marking import check


def read_options() -> Namespace:
    parser = ArgumentParser(prog="python3 examples", description=__doc__)
    parser.add_argument("--all", action="store_true", help="include the two large data sets")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--ledger", action="store_true", help="list every published figure beside ours")
    add("--exercise", choices=list(exercises.PAGES), help="make a one-page tree for you to fill in")
    add(
        "--check",
        nargs="+",
        type=Path,
        metavar="FILE_OR_FOLDER",
        help="try your functions against those of the page; several files get a line each",
    )
    parser.add_argument(
        "--output", type=Path, metavar="FILE", help="save the exercise in this new file, as UTF-8"
    )
    options = parser.parse_args()
    if options.output and not options.exercise:
        parser.error("--output goes with --exercise")
    return options


def print_or_save(text: str, path: Path | None) -> None:
    if path is None:
        print(text, end="")
        return
    file = path.open("x", encoding="utf-8")  # "x" refuses to replace a file.
    try:
        with file:
            file.write(text)
    except OSError:
        path.unlink()  # Half a file would be in the way of the next try.
        raise
    print(f"Wrote {path}")


def run_course(with_large: bool, only_ledger: bool) -> int:
    with redirect_stdout(StringIO() if only_ledger else sys.stdout):
        finished = [lessons.run(path) for path in lessons.paths(with_large)]
    lines = ledger.audit({lesson.number: lesson.results for lesson in finished})
    if only_ledger:
        print(ledger.text(lines))
    else:
        (OUTPUT / "index.html").write_text(page.html(finished, lines), encoding="utf-8")
        print(f"\nThe course, with its pictures and sliders: {OUTPUT / 'index.html'}")
    print(f"\n{ledger.summary(lines)}")
    return 1 if any(line.verdict == "MISMATCH" for line in lines) else 0


def main() -> int:
    options = read_options()
    if options.exercise:
        print_or_save(exercises.blanked(options.exercise), options.output)
        return 0
    if options.check:
        return 0 if check(options.check) else 1
    return run_course(options.all, options.ledger)


def stop(cause: str, exit_code: int) -> int:
    """Give the cause on one line."""
    try:
        sys.stdout.flush()
    except OSError:
        sys.stdout = StringIO()  # Otherwise Python tries again as it exits, and complains.
    print(f"Stopped: {cause}", file=sys.stderr)
    return exit_code


def main_without_tracebacks() -> int:
    try:
        exit_code = main()
        sys.stdout.flush()  # A full disk may show only now.
        return exit_code
    except BrokenPipeError:  # as when piped into `head`
        sys.stdout = StringIO()
        return 0
    except KeyboardInterrupt:
        return stop("Ctrl-C was pressed.", 130)
    except FileExistsError as error:
        return stop(f"{error.filename} already exists, and was not replaced.", 1)
    except OSError as error:  # such as a read-only folder, or a full disk
        where = f": {error.filename}" if error.filename else "."
        return stop(f"{error.strerror or error}{where}", 1)


if __name__ == "__main__":
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    sys.exit(main_without_tracebacks())
