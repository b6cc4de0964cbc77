"""What the lessons share: ways to say, tabulate and draw. Each prints, and keeps it for the page.

Importing this file also lets a lesson import minitree from the checkout, with nothing installed.
"""

import inspect
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from textwrap import fill
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from minitree import Picture
from minitree.explain.arithmetic import result_text
from minitree.helpers.alphas import alpha_texts as alpha_texts
from minitree.helpers.words import aligned

OUTPUT = Path(__file__).resolve().parent / "output"
SMALL = (240, 190)  # a plotting area that fits a phone, or three to a row on a laptop

blocks: list[tuple[str, Any]] = []  # what has been said so far: (kind, content)


def run(main: Callable[[], Any], docstring: str | None) -> Any:
    """Print a lesson's title, run it, and close with something to try."""
    title, _, exercise, _ = parts_of(docstring)
    print(f"{title}\n{'=' * len(title)}")
    results = main()
    print("\n" + wrapped(f"Try: {exercise} (The answer is at the top of the lesson's file.)"))
    return results


def parts_of(docstring: str | None) -> tuple[str, str, str, str]:
    """Return a lesson's title, its introduction, its exercise and the answer."""
    title, _, rest = str(docstring).partition("\n")
    introduction, _, rest = rest.partition("Try:")
    exercise, _, answer = rest.partition("Answer:")
    return title, introduction.strip(), exercise.strip(), answer.strip()


def wrapped(text: str) -> str:
    return fill(" ".join(re.sub(r"\*\*|`", "", text).split()), width=96, break_on_hyphens=False)


def say(paragraph: str) -> None:
    """Add a paragraph. It may mark a **new term**, or some `code`."""
    blocks.append(("paragraph", paragraph))
    print("\n" + wrapped(paragraph))


def steps(*items: str) -> None:
    blocks.append(("steps", items))
    print("", *(wrapped(f"{i}. {item}") for i, item in enumerate(items, start=1)), sep="\n")


def formula(text: str) -> None:
    """Add a formula, written as in Python. Words go in quotes."""
    blocks.append(("formula", text))
    print("\n    " + text.replace("'", ""))


def show(output: object) -> None:
    """Add something that minitree prints, such as a tree or its working."""
    blocks.append(("output", str(output)))
    print_indented(str(output).splitlines())


def table(headings: Sequence[object], *rows: Sequence[object]) -> None:
    cells = [[result_text(x) if type(x) is float else str(x) for x in row] for row in rows]
    cells.insert(0, [str(heading) for heading in headings])
    blocks.append(("table", cells))
    print_indented(aligned([[*row, ""] for row in cells]))


def percent(share: float) -> str:
    return result_text(100 * share, decimals=1) + "%"


def print_indented(lines: Iterable[str]) -> None:
    print("", *(f"    {line}".rstrip() for line in lines), sep="\n")


def draw(name: str, caption: str, *pictures: Picture) -> None:
    """Add a figure of one or more pictures, and save them in examples/output."""
    blocks.append(("figure", (caption, pictures)))
    OUTPUT.mkdir(exist_ok=True)
    files = [f"{name}_{i + 1}.svg" if pictures[1:] else f"{name}.svg" for i in range(len(pictures))]
    for file, picture in zip(files, pictures):
        picture.save(OUTPUT / file)
    print("\n" + wrapped(f"[{caption} See {', '.join(files)} in examples/output.]"))


def slider(label: str, frames: Iterable[Any]) -> None:
    """Add something to drag. Only the page can show it, so only the page works out its frames."""
    blocks.append(("slider", (label, frames)))
    print("\n" + wrapped(f"[{label}: python3 examples puts this slider in its web page.]"))


def source(*functions: Any) -> None:
    """Set the library's own code for an idea beside it on the page."""
    for function in functions:
        blocks.append(("source", function))
        print(f"\n[The code: {function.__name__} in {file_of(function)}]")


def file_of(function: Any) -> str:
    path = Path(inspect.getfile(inspect.unwrap(function))).resolve()
    return path.relative_to(OUTPUT.parent.parent).as_posix()


def progress(message: str = "") -> None:
    """Say what is taking so long, on a terminal only. The next call rubs it out."""
    if sys.stderr.isatty():
        print(f"\r{message:<70}\r", end="", file=sys.stderr, flush=True)
