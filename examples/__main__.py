"""Run the lessons in order, count the figures, and write the course as one web page."""

import runpy
import sys
from argparse import ArgumentParser
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

from course import OUTPUT, verdicts

from page import write_page

LARGE = ("census", "california")


def run_lesson(path: Path) -> str:
    """Return what a lesson prints. A mismatch does not stop the course, but is counted."""
    sys.argv = [str(path)]
    with redirect_stdout(StringIO()) as output:
        try:
            runpy.run_path(str(path), run_name="__main__")
        except SystemExit as stop:
            print(stop)
    return output.getvalue()


def main() -> int:
    parser = ArgumentParser(prog="python3 examples", description=__doc__)
    parser.add_argument("--all", action="store_true", help="include the two large data sets")
    everything = parser.parse_args().all
    transcripts = {}
    for path in sorted(Path(__file__).resolve().parent.glob("[0-9][0-9]_*.py")):
        if everything or not path.stem.endswith(LARGE):
            transcripts[path.name] = run_lesson(path)
            print(f"\n[examples/{path.name}]\n{transcripts[path.name]}", flush=True)
    explained = verdicts["tie"] + verdicts["erratum"] + verdicts["rounding"]
    summary = (
        f"{len(transcripts)} lessons: {verdicts['match']} figures matched, {explained} explained "
        f"(a tie, an erratum or rounding), {verdicts['confirmed']} claims confirmed, "
        f"{verdicts['MISMATCH']} mismatched."
    )
    write_page(OUTPUT / "index.html", transcripts, summary)
    print(f"The course with its pictures: {OUTPUT / 'index.html'}")
    if not everything:
        print("Add --all for the census and California lessons.")
    print(summary)
    return 1 if verdicts["MISMATCH"] else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BrokenPipeError:  # as when piped into `head`
        sys.stdout = StringIO()
