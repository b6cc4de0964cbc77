"""What the lessons share: ways to say, tabulate and draw. Each prints, and keeps it for the page.

Importing this file also lets a lesson import minitree from the checkout, with nothing installed.
"""

import inspect
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from textwrap import fill, indent
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from minitree import Picture
from minitree.documents.blocks import Heading, Table
from minitree.documents.document import Document, document
from minitree.documents.plain import plain_line, plain_lines
from minitree.helpers.alphas import alpha_texts as alpha_texts

from machinery.notation import parsed

OUTPUT = Path(__file__).resolve().parent / "output"
SMALL = (240, 190)  # a plotting area that fits a phone, or three to a row on a laptop

blocks: list[tuple[str, Any]] = []  # what has been said so far: (kind, content)


def run(main: Callable[[], Any], docstring: str | None) -> Any:
    """Print a lesson's title, run it, and close with something to try."""
    title, _, exercise = parts_of(docstring)
    print(f"{title}\n{'=' * len(title)}")
    try:
        results = main()
    except KeyboardInterrupt:
        print("Stopped: Ctrl-C was pressed.", file=sys.stderr)
        sys.exit(130)
    print("\n" + wrapped(f"Try: {exercise} (Answers are in examples/machinery/answers.py.)"))
    return results


def parts_of(docstring: str | None) -> tuple[str, str, str]:
    """Return a lesson's title, its introduction and its exercise."""
    title, _, rest = str(docstring).partition("\n")
    introduction, _, exercise = rest.partition("Try:")
    return title, introduction.strip(), exercise.strip()


def wrapped(text: str) -> str:
    return fill(" ".join(re.sub(r"\*\*|`", "", text).split()), width=96, break_on_hyphens=False)


def say(paragraph: str) -> None:
    """Add a paragraph. It may mark a **new term**, or some `code`."""
    blocks.append(("paragraph", paragraph))
    print("\n" + wrapped(paragraph))


def heading(text: str) -> None:
    blocks.append(("heading", text))
    print(f"\n{text}\n{'-' * len(text)}")


def steps(*items: str) -> None:
    blocks.append(("steps", items))
    print("", *(wrapped(f"{i}. {item}") for i, item in enumerate(items, start=1)), sep="\n")


def remember(*items: str, quiz: str = "") -> None:
    """Close a lesson with its main points and, if there is one, the topic of its quiz."""
    if quiz:
        command = f"`python3 examples --quiz {quiz}`"
        items += (f"To practise, run {command}. It makes a new exam question each time.",)
    blocks.append(("remember", items))
    print("\nWhat to remember", *(wrapped(f"* {item}") for item in items), sep="\n")


def formula(text: str, *symbols: str) -> None:
    """Add a formula, written as in Python with words in quotes, and "symbol: meaning" for each."""
    meanings = [(parsed(name), words) for name, _, words in (s.partition(": ") for s in symbols)]
    blocks.append(("formula", (parsed(text), meanings)))
    print_indented([plain_line(parsed(text))])
    for name, words in meanings:
        print(indent(wrapped(f"{plain_line(name)} is {words}"), "      "))


def show(output: object) -> None:
    """Add something that minitree prints, such as a tree or its working."""
    blocks.append(
        ("working", output.blocks) if isinstance(output, Document) else ("output", output)
    )
    print_indented(str(output).splitlines())


def section(working: Document, number: int) -> Document:
    """Return just one node, or one round, of some working."""
    starts = [i for i, block in enumerate(working.blocks) if isinstance(block, Heading)]
    return document(working.blocks[starts[number - 1] :][:2])


def table(headings: Sequence[object], *rows: Sequence[object], decimals: int = 3) -> None:
    cells = [[f"{x:.{decimals}f}" if type(x) is float else str(x) for x in row] for row in rows]
    cells.insert(0, [str(heading) for heading in headings])
    blocks.append(("table", Table(cells)))
    print_indented(plain_lines([Table([[*row, ""] for row in cells])]))


def percent(share: float, decimals: int = 1) -> str:
    return f"{share:.{decimals}%}"


def print_indented(lines: Iterable[str]) -> None:
    print("", *(f"    {line}".rstrip() for line in lines), sep="\n")


def draw(name: str, caption: str, *pictures: Picture) -> None:
    """Add a figure of one or more pictures, and save them in examples/output."""
    blocks.append(("figure", (caption, pictures)))
    files = [f"{name}_{i + 1}.svg" if pictures[1:] else f"{name}.svg" for i in range(len(pictures))]
    try:
        OUTPUT.mkdir(exist_ok=True)
        for file, picture in zip(files, pictures):
            picture.save(OUTPUT / file)
    except OSError as error:  # such as a read-only folder, or a full disk
        sys.exit(f"Stopped: cannot save a picture in {OUTPUT}: {error.strerror}.")
    print("\n" + wrapped(f"[{caption} See {', '.join(files)} in examples/output.]"))


def slider(label: str, frames: Iterable[Any], printed: int) -> None:
    """Add something to drag. Only the page works out its frames. Paper shows frame `printed`."""
    blocks.append(("slider", (label, frames, printed)))
    print("\n" + wrapped(f"[{label}: python3 examples puts this slider in its web page.]"))


def source(*functions: Any) -> None:
    """Set the library's own code for an idea beside it on the page."""
    for function in functions:
        blocks.append(("source", function))
        print(f"\n[The code: {function.__name__} in {file_of(function)}]")


def file_of(function: Any) -> str:
    path = Path(inspect.getfile(function)).resolve()
    return path.relative_to(OUTPUT.parent.parent).as_posix()


def progress(message: str = "") -> None:
    """Say what is taking so long, on a terminal only. The next call rubs it out."""
    if sys.stderr.isatty():
        print(f"\r{message:<70}\r", end="", file=sys.stderr, flush=True)
