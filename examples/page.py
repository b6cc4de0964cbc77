"""The whole course as one web page that needs no other file."""

from html import escape
from itertools import groupby
from pathlib import Path

from course import pictures

STYLE = """
:root { color-scheme: light dark; }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 62rem; margin: auto; padding: 1rem; }
h2 { margin: 3rem 0 0; }
pre { font-size: 13px; overflow-x: auto; padding: .8rem; background: #8881; border-radius: 6px; }
.pictures { display: flex; flex-wrap: wrap; gap: .6rem; align-items: flex-start; }
.pictures svg { max-width: 100%; height: auto; border: 1px solid #8884; border-radius: 6px; }
.slider, .slider input { width: 100%; }
.slider .pictures { display: grid; grid-template-columns: 2fr 3fr; }
"""


def lesson_html(name: str, transcript: str) -> str:
    """Turn what a lesson printed into HTML, with each picture where it was announced."""
    question, _, *lines = transcript.splitlines()
    parts = [f'<h2 id="{name}">{escape(question)}</h2><code>python3 examples/{name}</code>']
    for is_picture, run in groupby(lines, key=lambda line: line in pictures):
        if is_picture:
            parts.append(f'<div class="pictures">{"".join(pictures[line] for line in run)}</div>')
        else:
            text = "\n".join(run).strip("\n")
            parts.append(f"<pre>{escape(text)}</pre>")
    return "\n".join(parts)


def write_page(path: Path, transcripts: dict[str, str], summary: str) -> None:
    contents = "".join(
        f'<li><a href="#{name}">{escape(transcript.splitlines()[0])}</a></li>'
        for name, transcript in transcripts.items()
    )
    lines = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>Decision trees with minitree</title><style>{STYLE}</style>",
        f"<h1>Decision trees with minitree</h1><p>{escape(summary)}</p><ol>{contents}</ol>",
        *(lesson_html(name, transcript) for name, transcript in transcripts.items()),
        "</html>",
    ]
    path.write_text("\n".join(lines), encoding="utf-8")
