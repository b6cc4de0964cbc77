"""Run the lessons, check their figures against the published ones, and write the course's page."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout
from io import StringIO, TextIOWrapper
from pathlib import Path

from course import OUTPUT

from machinery import exercises, ledger, lessons, page
from machinery.checker.marking import check
from machinery.quiz.paper import TOPICS, fresh_seed, paper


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
    add("--quiz", choices=list(TOPICS), help="make a fresh exam question to do by hand")
    parser.add_argument("--seed", type=int, metavar="N", help="make the question with this seed")
    parser.add_argument("--answer", action="store_true", help="add the question's model answer")
    parser.add_argument(
        "--output",
        type=Path,
        metavar="FILE",
        help="save the exercise, or the question (.md, .tex or .txt), in this new file, as UTF-8",
    )
    options = parser.parse_args()
    if options.output and not (options.exercise or options.quiz):
        parser.error("--output goes with --exercise or --quiz")
    check_quiz_options(parser, options)
    return options


def check_quiz_options(parser: ArgumentParser, options: Namespace) -> None:
    if not options.quiz and (options.answer or options.seed is not None):
        parser.error("--seed and --answer go with --quiz")
    if options.answer and options.seed is None:
        parser.error("--answer needs the seed in your question's title. Add it with --seed N")
    if options.seed is not None and options.seed < 0:  # Python would treat -7 as 7.
        parser.error(f"--seed must be 0 or more, not {options.seed}")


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


def run_quiz(topic: str, seed: int | None, with_answer: bool, path: Path | None) -> int:
    quiz = paper(topic, fresh_seed() if seed is None else seed, with_answer)
    try:
        text = quiz.as_file(path) if path else quiz.plain()
    except ValueError as error:  # The file's ending names no format.
        return stop(str(error), 2)
    print_or_save(text, path)
    return 0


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
    if options.quiz:
        return run_quiz(options.quiz, options.seed, options.answer, options.output)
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
