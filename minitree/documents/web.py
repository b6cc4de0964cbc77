"""Blocks as HTML, with formulas in MathML. A browser shows both with no script."""

from html import escape

from ..helpers.words import printable
from .blocks import Heading, Line, Table, run_together
from .formulas import EQUALS, MINUS, PLUS, Formula, Operand, written


def html_block(block: Line | Heading | Table) -> str:
    if isinstance(block, Heading):
        return f"<h{block.level + 3}>{html_line(block.text)}</h{block.level + 3}>"
    if not isinstance(block, Table):
        return f"<p>{html_line(block)}</p>"
    rows, styles = [], [{"l": "left", "r": "right"}[side] for side in block.sides()]
    for i, row in enumerate(block.rows):
        tag = "td" if i else "th"
        cells = [f'<{tag} align="{s}">{html_line(cell)}</{tag}>' for cell, s in zip(row, styles)]
        rows.append(f"<tr>{''.join(cells)}</tr>")
    return f'<div style="overflow-x:auto"><table>{"".join(rows)}</table></div>'


def html_line(line: Line) -> str:
    return run_together(line, lambda text: escape(printable(text)), mathml)


def mathml(formula: Formula) -> str:
    """MathML cannot wrap, so give each term a piece of its own."""
    return "<wbr>".join(f"<math>{term}</math>" for term in terms_of(formula))


def terms_of(formula: Operand) -> list[str]:
    if not isinstance(formula, Formula) or formula.operator not in (EQUALS, PLUS, MINUS):
        return [written(formula, "mathml")]
    left, (first, *others) = map(terms_of, formula.operands)
    return [*left, formula.operator.mathml % ("<mi></mi>", first), *others]
