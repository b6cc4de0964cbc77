"""Blocks as a LaTeX document. It needs only the packages that come with LaTeX itself."""

import re

from ..helpers.words import printable
from .blocks import Heading, Line, Table, run_together
from .formulas import written
from .plain import plain_line

LATEX_PAGE = r"""\documentclass[a4paper]{article}
\usepackage{amsmath,array,graphicx,longtable}
\usepackage[margin=2cm]{geometry}
\setlength{\parindent}{0pt}\setlength{\parskip}{4pt}\setlength{\tabcolsep}{5pt}
\renewcommand{\arraystretch}{1.5}
\begin{document}\raggedright

%s

\end{document}
"""
NAMED = {"\\": "backslash", "<": "less", ">": "greater", "|": "bar", "~": "asciitilde"}
SPELLINGS = {sign: rf"\text{name}{{}}" for sign, name in NAMED.items()}
SPELLINGS |= {sign: f"\\{sign}" for sign in "{}$&#%_"} | {"^": r"\^{}", '"': r'\texttt{"}'}
SPELLINGS |= {sign: f"{{{sign}}}" for sign in "[]*`"}  # LaTeX looks ahead for these.
PAGE_WIDTH = 87  # characters, at 0.55 em each


def latex_block(block: Line | Heading | Table) -> str:
    if isinstance(block, Heading):
        return rf"\{'sub' * block.level}section*{{{latex_line(block.text)}}}"
    if not isinstance(block, Table):
        return latex_line(block)
    widths, ragged = column_widths(block), {"l": r"\raggedright", "r": r"\raggedleft"}
    columns = "|".join(  # With no rule, a count beside a fraction would read as a mixed number.
        rf">{{{ragged[side]}\arraybackslash}}p{{{width * 0.55 - 1:.1f}em}}"
        for side, width in zip(block.sides(), widths)
    )
    end = r" \\*" if len(block.rows) <= 16 else r" \\"  # The * keeps a short table on one page.
    top, *rows = [" & ".join(map(latex_line, row)) + end for row in block.rows]
    if sum(widths) > PAGE_WIDTH:  # too many columns even so: shrink it
        start = [r"\resizebox{\linewidth}{!}{\begin{tabular}{" + columns + "}", top + r" \hline"]
        return "\n".join([*start, *rows, r"\end{tabular}}"])
    start = [r"\begin{longtable}[l]{" + columns + "}", top + r" \hline \endhead"]
    return "\n".join([*start, *rows, r"\end{longtable}"])


def column_widths(table: Table) -> list[int]:
    """Give each column the characters that it needs. If they do not all fit, the widest wrap."""
    needs = [3 + max(len(plain_line(cell)) for cell in column) for column in zip(*table.rows)]
    widest, narrowest = PAGE_WIDTH, 28 if len(needs) > 7 else 0  # Many columns shrink instead.
    while widest > narrowest and sum(min(need, widest) for need in needs) > PAGE_WIDTH:
        widest -= 1
    return [min(need, widest) for need in needs]


def latex_line(line: Line) -> str:
    return run_together(line, latex_text, lambda formula: f"${written(formula, 'latex')}$")


def latex_text(text: str) -> str:
    """Spell out LaTeX's special characters, and let a very long word break anywhere."""
    words = []
    for word in printable(text).split(" "):
        joint = r"\hspace{0pt}" if len(word) > 15 else ""
        words.append(joint.join(SPELLINGS.get(letter, letter) for letter in word))
    return re.sub("-(?=-)", "-{}", " ".join(words))  # -- would become a dash.
