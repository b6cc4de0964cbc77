"""Finding and running the lessons."""

import runpy
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any, NamedTuple

import course

FOLDER = Path(course.__file__).resolve().parent
LARGE = ("census", "california")
PARTS = {  # by the number of the first lesson
    1: "Growing a tree",
    9: "Overfitting and pruning",
    15: "Judging a classifier",
    17: "What a tree cannot tell you",
    20: "Case studies",
}


class Lesson(NamedTuple):
    path: Path
    docstring: str
    blocks: list[tuple[str, Any]]
    results: Any  # what its main() returned

    @property
    def number(self) -> int:
        return int(self.path.name[:2])


def paths(with_large: bool) -> list[Path]:
    found = sorted(FOLDER.glob("[0-9][0-9]_*.py"))
    return [path for path in found if with_large or not path.stem.endswith(LARGE)]


def run(path: Path) -> Lesson:
    print(f"\n[examples/{path.name}]", flush=True)
    names = runpy.run_path(str(path))
    course.blocks.clear()
    main = names["main"] if "run" in names else lambda: one_page(path, names)
    results = course.run(main, names["__doc__"])
    return Lesson(path, names["__doc__"], course.blocks.copy(), results)


def one_page(path: Path, names: dict[str, Any]) -> None:
    """A one-page tree imports nothing of ours and only prints. Its source is the lesson."""
    *paragraphs, summary = course.parts_of(names["__doc__"])[1].split("\n\n")
    for paragraph in paragraphs:
        course.say(paragraph)
    course.blocks.append(("code", path.read_text(encoding="utf-8").split('"""', 2)[2].strip()))
    course.say("It prints:")
    with redirect_stdout(StringIO()) as output:
        names["main"]()
    course.show(output.getvalue().strip())
    point = summary.partition(": ")[2]
    course.remember(point[0].upper() + point[1:])
