"""What the lessons share: narration, checks against published figures, and saving pictures.

Importing this file also lets a lesson import minitree from the checkout, with nothing installed.
"""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from textwrap import fill

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from minitree import AtMost, Node, Picture
from minitree.text.words import aligned

OUTPUT = Path(__file__).resolve().parent / "output"

verdicts: Counter[str] = Counter()
pictures: dict[str, str] = {}  # the line printed for a picture -> its HTML, for the course page


def run(main: Callable[[], None], docstring: str | None) -> None:
    """Print a lesson's question, run it, and close with something to try."""
    question, _, rest = str(docstring).partition("\n")
    mismatches = verdicts["MISMATCH"]
    print(f"{question}\n{'=' * len(question)}")
    main()
    say("Try:" + rest.partition("Try:")[2])
    if verdicts["MISMATCH"] > mismatches:
        sys.exit("A figure does not match its published value: see MISMATCH above.")


def say(paragraph: str) -> None:
    print("\n" + fill(" ".join(paragraph.split()), width=96, break_on_hyphens=False))


def show(block: object) -> None:
    print("\n" + "\n".join(f"    {line}".rstrip() for line in str(block).splitlines()))


def table(*rows: Sequence[object]) -> None:
    show("\n".join(aligned([[*map(str, row), ""] for row in rows])))


def draw(picture: Picture, name: str) -> None:
    OUTPUT.mkdir(exist_ok=True)
    picture.save(OUTPUT / f"{name}.svg")
    line = f"  [picture: examples/output/{name}.svg]"
    pictures[line] = str(picture)
    print(line)


def progress(message: str = "") -> None:
    """Say what is taking so long, on a terminal only. The next call rubs it out."""
    if sys.stderr.isatty():
        print(f"\r{message:<70}\r", end="", file=sys.stderr, flush=True)


def places(figure: str) -> int:
    return len(figure.rstrip("%").partition(".")[2])


def matches(value: float, figure: str) -> bool:
    """Is the value within half a unit of the figure's last digit?

    >>> matches(0.9125, "91.2%"), matches(0.9126, "91.2%"), matches(48842, "48,842")
    (True, False, True)
    """
    ours = 100 * value if figure.endswith("%") else value
    distance = abs(ours - float(figure.rstrip("%").replace(",", "")))
    return distance * 10.0 ** places(figure) <= 0.5 + 1e-9


def spelt_like(value: float, figure: str) -> str:
    """Write our value as the figure is written, with two more digits if it has them."""
    percent = "%" * figure.endswith("%")
    ours, digits = 100 * value if percent else value, places(figure)
    if abs(ours - round(ours, digits)) > 1e-12:
        digits += 2
    return f"{ours:,.{digits}f}{percent}"


def compare(
    what: str, ours: float | Sequence[float], expected: str, beside: str, verdict: str
) -> None:
    values, figures = ours if isinstance(ours, Sequence) else [ours], expected.split()
    same = len(values) == len(figures) and all(map(matches, values, figures))
    verdict = verdict if same else "MISMATCH"
    verdicts[verdict] += len(figures)
    text = " ".join(map(spelt_like, values, figures + figures[-1:] * len(values)))
    line = f"  {what}: {text}  |  {beside}  |  {verdict}"
    print(line if len(line) <= 100 else f"  {what}:\n      {text}\n      {beside}  |  {verdict}")


def check(what: str, ours: float | Sequence[float], published: str) -> None:
    """Compare our figures with the published ones, given as printed and separated by spaces."""
    compare(what, ours, published, f"published {published}", "match")


def answer(what: str, ours: float | Sequence[float], expected: str) -> None:
    """Check the answer to a question that the published lesson raised but left open."""
    compare(what, ours, expected, f"answer {expected}", "match")


def differs(what: str, ours: float | Sequence[float], published: str, why: str, right: str) -> None:
    """Show a figure that differs by a "tie", "erratum" or "rounding". Ours must equal `right`."""
    compare(what, ours, right, f"published {published}", why)


def confirm(claim: str, holds: bool, verdict: str = "confirmed") -> None:
    """Check a claim that has no figure."""
    verdict = verdict if holds else "MISMATCH"
    verdicts[verdict] += 1
    print(f"  {claim}  |  {verdict}")


def asked(node: Node) -> AtMost:
    """Return the threshold question at a node that is known to have one."""
    if not isinstance(node.question, AtMost):
        raise TypeError(f"{node} does not ask about a threshold.")
    return node.question
