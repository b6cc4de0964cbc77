"""The whole course as one web page that needs no other file."""

import inspect
import re
from collections.abc import Iterator
from html import escape
from itertools import count, groupby
from pathlib import Path
from typing import Any

from course import file_of, parts_of

from minitree import Picture

from . import ledger
from .lessons import PARTS, Lesson
from .mathml import mathml
from .published import SOURCES, UNPUBLISHED

TITLE = "Decision trees, with the code"
INTRODUCTION = """Each lesson is a short Python script, and every number and picture here is what it
computed. Beside each idea is the function of minitree that does it. To do a lesson's exercise, edit
its file and run it: there is nothing to install. In the code, skip any line that calls a
`check`."""
SCRIPT = """
for (const slider of document.querySelectorAll(".slider")) {
  const input = slider.querySelector("input"), frames = slider.querySelectorAll(".frame");
  input.oninput = () => frames.forEach((f, i) => f.classList.toggle("shown", i == input.value));
}
const contents = document.querySelector("nav details"), wide = matchMedia("(min-width: 1200px)");
(wide.onchange = () => contents.open = wide.matches)();
contents.onclick = event => { if (event.target.href) contents.open = wide.matches; };
"""
# Just enough of Python's grammar to grey out comments and strings, and to pick out keywords.
TOKENS = (
    r'''("""[\s\S]*?"""|"[^"\n]*"|#.*)|\b(def|class|return|yield|for|while|if|elif|else|in)\b'''
)


def html(lessons: list[Lesson], audited: list[ledger.Line]) -> str:
    contents, body, figures = [], [], count(1)
    for lesson in lessons:
        if lesson.number in PARTS:
            part = f"Part {list(PARTS).index(lesson.number) + 1}. {PARTS[lesson.number]}"
            contents.append(f'<a class="part" href="#part-{lesson.number}">{part}</a>')
            body.append(f'<h2 id="part-{lesson.number}">{part}</h2>')
        contents.append(f'<a href="#lesson-{lesson.number}">{heading(lesson)}</a>')
        body.append(lesson_html(lesson, figures))
    contents.append('<a class="part" href="#ledger">Appendix. The ledger</a>')
    style = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{TITLE}</title><style>{style}</style>",
            f"<nav><details><summary>Contents</summary>{''.join(contents)}</details></nav>",
            f"<div><main><h1>{TITLE}</h1><p>{inline(INTRODUCTION)}</p>",
            *body,
            *appendix(audited),
            f"</main></div><script>{SCRIPT}</script></html>",
        ]
    )


def heading(lesson: Lesson) -> str:
    return f"{lesson.number}. {escape(lesson.docstring.partition(':')[0])}"


def lesson_html(lesson: Lesson, figures: Iterator[int]) -> str:
    title, _, exercise, answer = parts_of(lesson.docstring)
    question = title.partition(": ")[2]
    whole = code_html(lesson.path.read_text(encoding="utf-8"))
    return "\n".join(
        [
            f'<h3 id="lesson-{lesson.number}">{heading(lesson)}</h3>',
            f'<p class="question">{escape(question[:1].upper() + question[1:])}</p>',
            *(block_html(kind, content, figures) for kind, content in lesson.blocks),
            f'<div class="try"><p><b>Try:</b> {inline(exercise)}</p>',
            f"<details><summary>Answer</summary><p>{inline(answer)}</p></details></div>",
            f"<details><summary>This lesson's source. Run it with <code>python3 examples/"
            f"{lesson.path.name}</code></summary>{whole}</details>",
        ]
    )


def block_html(kind: str, content: Any, figures: Iterator[int]) -> str:
    match kind:
        case "paragraph":
            return f"<p>{inline(content)}</p>"
        case "steps":
            return f"<ol>{''.join(f'<li>{inline(item)}</li>' for item in content)}</ol>"
        case "formula":
            return f'<div class="formula">{mathml(content)}</div>'
        case "table":
            return table_html(content)
        case "output":
            return f"<pre>{lines_html(escape(content))}</pre>"
        case "code":
            return code_html(content)
        case "source":
            return source_html(content)
        case "slider":
            return slider_html(*content)
    caption, pictures = content
    label = f"<b>Figure {next(figures)}.</b> {inline(caption)}"
    return f"<figure>{pictures_html(pictures)}<figcaption>{label}</figcaption></figure>"


def inline(text: str) -> str:
    """Escape text, and mark its **terms** and `code`.

    >>> inline("A **leaf** has `x <= 1`.")
    'A <b>leaf</b> has <code>x &lt;= 1</code>.'
    """
    text = re.sub(r"`(.*?)`", r"<code>\1</code>", escape(" ".join(text.split())))
    return re.sub(r"\*\*(\w.*?)\*\*", r"<b>\1</b>", text)


def table_html(cells: list[list[str]], kind: str = "") -> str:
    is_numeric = [all(re.fullmatch(r"[-\d.,%e]*", c) for c in column[1:]) for column in zip(*cells)]
    styles = [' class="number"' * (numeric and not kind) for numeric in is_numeric]

    def row_html(row: list[str], tag: str) -> str:
        texts = [escape(cell).replace("_", "_<wbr>") for cell in row]  # A long name may wrap there.
        return "".join(f"<{tag}{style}>{text}</{tag}>" for text, style in zip(texts, styles))

    rows = "".join(f"<tr>{row_html(row, 'td')}</tr>" for row in cells[1:])
    return f'<table class="{kind}"><thead><tr>{row_html(cells[0], "th")}</tr></thead>{rows}</table>'


def lines_html(marked_up: str) -> str:
    lines = []
    for line in marked_up.split("\n"):
        indent = len(line) - len(line.lstrip(" |`"))
        lines.append(f'<span style="--indent:{indent}">{line}</span>')
    return "".join(lines).replace(' style="--indent:0"', "")


def code_html(code: str) -> str:
    def marked(match: re.Match[str]) -> str:
        if match[2]:
            return f"<b>{match[2]}</b>"
        return re.sub(r"\S.*", r"<i>\g<0></i>", match[1])  # line by line

    marked_up = re.sub(TOKENS, marked, escape(code.rstrip(), quote=False))
    return f'<pre class="code">{lines_html(marked_up)}</pre>'


def source_html(function: Any) -> str:
    where = f"<code>{function.__name__}</code> in <code>{file_of(function)}</code>"
    code = code_html(inspect.cleandoc("\n" + inspect.getsource(function)))
    return f"<details open><summary>The code: {where}</summary>{code}</details>"


def pictures_html(pictures: list[Picture]) -> str:
    boxes = [f'<div style="--width:{picture.width:.0f}px">{picture}</div>' for picture in pictures]
    return f'<div class="pictures">{"".join(boxes)}</div>'


def slider_html(label: str, frames: Any) -> str:
    insides = [f"{pictures_html(pictures)}<p>{inline(text)}</p>" for text, pictures in frames]
    divs = [f'<div class="frame{" shown" * (i == 0)}">{x}</div>' for i, x in enumerate(insides)]
    return (
        f'<figure class="slider"><label>{escape(label)}<input type="range" autocomplete="off" '
        f'min="0" max="{len(divs) - 1}" value="0"></label>'
        f'<div class="frames">{"".join(divs)}</div></figure>'
    )


def appendix(audited: list[ledger.Line]) -> Iterator[str]:
    yield f'<h2 id="ledger">Appendix. The ledger</h2><p>{inline(ledger.KEY)}</p>'
    by_verdict = [list(column) for column in zip(*ledger.tally(audited))]
    yield table_html(by_verdict)
    for source, lines in groupby(audited, key=lambda line: line.entry.source):
        yield f"<h3>{source}. {escape(SOURCES[source])}</h3>"
        yield table_html([ledger.HEADINGS, *(line.cells() for line in lines)], "ledger")
    yield "<h3>Figures whose inputs were not published</h3>"
    yield table_html([["source", "what", "taught in lesson"], *map(list, UNPUBLISHED)])
