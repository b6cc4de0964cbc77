"""The whole course as one web page that needs no other file."""

import inspect
import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import count, groupby
from pathlib import Path
from textwrap import dedent
from typing import Any

from course import file_of, parts_of

from minitree import Picture
from minitree.cli.copy import FILES
from minitree.documents.blocks import Table, unindented
from minitree.documents.web import html_block, html_line

from . import ledger
from .answers import ANSWERS
from .front_and_back import LARGE, OPENING, READING, TITLE
from .lessons import PARTS, Lesson, paths
from .published import SOURCES, UNPUBLISHED

HERE = Path(__file__).parent
BACK = {"glossary": "Glossary", "reading": "Further reading", "ledger": "The ledger"}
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
    if absent := range(len(lessons) + 1, len(paths(with_large=True)) + 1):
        contents.append(f'<a href="#lesson-{absent[0]}">Two more lessons</a>')
        body += [f'<div id="lesson-{number}"></div>' for number in absent]
        body.append(f"<h3>Two more lessons</h3><p>{inline(LARGE)}</p>")
    contents += [f'<a class="part" href="#{name}">{title}</a>' for name, title in BACK.items()]
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{TITLE}</title><style>{read('page.css')}</style>",
            "<nav><details><summary>Contents<span></span></summary>",
            f"<div>{''.join(contents)}</div></details></nav><div><main><h1>{TITLE}</h1>",
            *(f"<p>{inline(paragraph)}</p>" for paragraph in OPENING),
            *body,
            *back_pages(lessons),
            *ledger_html(audited),
            f"</main></div><script>{read('page.js')}</script></html>",
        ]
    )


def read(name: str) -> str:
    return (HERE / name).read_text(encoding="utf-8")


def heading(lesson: Lesson) -> str:
    return f"{lesson.number}. {escape(lesson.docstring.partition(':')[0])}"


def lesson_html(lesson: Lesson, figures: Iterator[int]) -> str:
    title, _, exercise = parts_of(lesson.docstring)
    question, answer = title.partition(": ")[2], inline(ANSWERS[lesson.number])
    file = f"examples/{lesson.path.name}"
    whole = code_html(lesson.path.read_text(encoding="utf-8"))
    return "\n".join(
        [
            f'<h3 id="lesson-{lesson.number}">{heading(lesson)}</h3>',
            f'<p class="question">{escape(question[:1].upper() + question[1:])}</p>',
            *(block_html(kind, content, figures) for kind, content in lesson.blocks),
            f'<div class="try"><p><b>Try:</b> {inline(exercise)}</p>',
            f"<p>Edit the file, and run <code>python3 {file}</code></p>",
            f'<details class="on-screen"><summary>Answer</summary><p>{answer}</p></details></div>',
            f'<details class="on-screen"><summary>The whole of {file}</summary>{whole}</details>',
        ]
    )


def block_html(kind: str, content: Any, figures: Iterator[int]) -> str:
    match kind:
        case "paragraph":
            return f"<p>{inline(content)}</p>"
        case "heading":
            return f"<h4>{escape(content)}</h4>"
        case "steps":
            return f"<ol>{items_html(content)}</ol>"
        case "remember":
            return (
                f'<div class="remember"><b>What to remember</b><ul>{items_html(content)}</ul></div>'
            )
        case "formula":
            formula, meanings = content
            items = "".join(
                f"<li>{html_line(name)} is {inline(words)}</li>" for name, words in meanings
            )
            return f'<div class="formula">{html_block(formula)}<ul>{items}</ul></div>'
        case "table":
            return linked(html_block(content)).replace("_", "_<wbr>")  # A long name may wrap there.
        case "working":
            return f'<div class="working">{"".join(map(html_block, unindented(content)))}</div>'
        case "output":
            return f'<pre class="output">{escape(str(content))}</pre>'
        case "code":
            return code_html(content)
        case "source":
            return source_html(content)
        case "slider":
            return slider_html(*content)
    caption, pictures = content
    label = f"<b>Figure {next(figures)}.</b> {inline(caption)}"
    return f"<figure>{pictures_html(pictures)}<figcaption>{label}</figcaption></figure>"


def items_html(items: Sequence[str]) -> str:
    return "".join(f"<li>{inline(item)}</li>" for item in items)


def inline(text: str) -> str:
    """Escape text, and mark its **terms**, `code` and [links](#place).

    >>> inline("A **leaf** has `x <= 1`.")
    'A <b>leaf</b> has <code>x &lt;= 1</code>.'
    """
    text = re.sub(r"`(.*?)`", r"<code>\1</code>", escape(" ".join(text.split())))
    text = re.sub(r"\[(\w+)\]\((#\w+)\)", r'<a href="\2">\1</a>', text)
    return linked(re.sub(r"\*\*(\w.*?)\*\*", r"<b>\1</b>", text))


def linked(text: str) -> str:
    """Make a link of each lesson's number, as in "lesson 3" or "lessons 12 to 14"."""

    def with_links(reference: re.Match[str]) -> str:
        return re.sub(r"([Ll]essons? )?(\d+)", r'<a href="#lesson-\2">\g<0></a>', reference[0])

    return re.sub(r"[Ll]esson \d+|[Ll]essons \d+ (and|to) \d+", with_links, text)


def code_html(code: str) -> str:
    """Each line is a block, so that it wraps under its own indent, and keeps its line end."""

    def marked(match: re.Match[str]) -> str:
        if match[2]:
            return f"<b>{match[2]}</b>"
        return re.sub(r"\S.*", r"<i>\g<0></i>", match[1])  # line by line

    lines = []
    for line in re.sub(TOKENS, marked, escape(code.rstrip(), quote=False)).split("\n"):
        lines.append(f'<span style="--in:{len(line) - len(line.lstrip())}">{line}\n</span>')
    inside = "".join(lines).replace(' style="--in:0"', "")
    return f'<div class="code"><button class="on-screen">Copy</button><pre>{inside}</pre></div>'


def source_html(function: Any) -> str:
    file, name = file_of(function), function.__qualname__.partition(".")[0]
    how = "It needs the imports at the top of that file."
    if file.removeprefix("minitree/") in FILES:
        how = (
            f"To get it with its helpers, run `python3 -m minitree copy {name} --output {name}.py`."
        )
    elif file.startswith("minitree/"):
        how = f"It needs its helpers, so import it: `from {function.__module__} import {name}`."
    where = f"<code>{function.__name__}</code> in <code>{file}</code>"
    code = code_html(dedent(inspect.getsource(function)))
    note = f'<p class="how">{inline(how)}</p>'
    return f"<details open><summary>The code: {where}</summary>{code}{note}</details>"


def pictures_html(pictures: list[Picture]) -> str:
    boxes = [f'<div style="--width:{picture.width:.0f}px">{picture}</div>' for picture in pictures]
    return f'<div class="pictures">{"".join(boxes)}</div>'


def slider_html(label: str, frames: Any, printed: int) -> str:
    divs = []
    for i, (text, pictures) in enumerate(frames):
        kinds = "frame" + " shown" * (i == 0) + " printed" * (i == printed)
        divs.append(f'<div class="{kinds}"><p>{inline(text)}</p>{pictures_html(pictures)}</div>')
    return (
        f'<figure class="slider"><label class="on-screen">{escape(label)}<input type="range" '
        f'autocomplete="off" min="0" max="{len(divs) - 1}" value="0"></label>'
        f'<div class="frames">{"".join(divs)}</div></figure>'
    )


def defined_in(lessons: list[Lesson]) -> dict[str, int]:
    """Return each term that the prose has in bold, with the first lesson that does so."""
    first: dict[str, int] = {}
    for lesson in lessons:
        for kind, content in lesson.blocks:
            prose = " ".join(content) if kind == "steps" else content if kind == "paragraph" else ""
            for term in re.findall(r"(?s)\*\*(.*?)\*\*", prose):
                first.setdefault(" ".join(term.lower().split()), lesson.number)
    return first


def back_pages(lessons: list[Lesson]) -> Iterator[str]:
    answers = [f"Lesson {lesson.number}. {ANSWERS[lesson.number]}" for lesson in lessons]
    yield f'<div class="on-paper"><h2>Answers</h2><ul>{items_html(answers)}</ul></div>'
    first, entries = defined_in(lessons), []
    for term, _, meaning in (line.partition(": ") for line in read("glossary.txt").splitlines()):
        if term.lower() in first:
            entries.append(f"**{term}**: {meaning} See lesson {first[term.lower()]}.")
    yield f'<h2 id="glossary">Glossary</h2><ul class="glossary">{items_html(entries)}</ul>'
    yield f'<h2 id="reading">Further reading</h2><ul>{items_html(READING)}</ul>'


def ledger_html(audited: list[ledger.Line]) -> Iterator[str]:
    yield f'<h2 id="ledger">The ledger</h2><p>{inline(ledger.OPENING)}</p>'
    yield f"<ul>{items_html([f'**{name}**: {title}' for name, title in SOURCES.items()])}</ul>"
    yield f"<p>Each comparison has a verdict.</p><ul>{items_html(ledger.VERDICTS)}</ul>"
    yield html_block(Table(list(zip(*ledger.tally(audited)))))
    for source, lines in groupby(audited, key=lambda line: line.entry.source):
        rows = [ledger.HEADINGS, *(line.cells() for line in lines)]
        yield f"<h4>{source}. {escape(SOURCES[source])}</h4>"
        yield f'<div class="ledger">{linked(html_block(Table(rows)))}</div>'
    rows = [[source, what, f"lesson {lesson}"] for source, what, lesson in UNPUBLISHED]
    yield "<h4>Figures whose inputs were not published</h4>"
    yield linked(html_block(Table([["source", "what", "taught on our own inputs in"], *rows])))
