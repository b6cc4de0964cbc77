"""Blocks as HTML, with formulas in MathML. A browser shows both with no script."""

from html import escape

from ..helpers.words import printable
from .blocks import Heading, Line, Table, run_together
from .formulas import EQUALS, MINUS, PLUS, SUM_OVER, Formula, Operand, written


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
    return f"<math>{terms(formula)}</math>"


def terms(formula: Operand) -> str:
    """A piece of MathML cannot wrap, so start a new piece before each outer =, + and -."""
    if not isinstance(formula, Formula) or formula.operator not in (EQUALS, PLUS, MINUS, SUM_OVER):
        return written(formula, "mathml")
    left, right = map(terms, formula.operands)
    new_piece = "" if formula.operator == SUM_OVER else "</math><wbr><math><mi></mi>"
    return formula.operator.mathml % (left + new_piece, right)
