"""Reading a lesson's formula, which is written as in Python. minitree then typesets it."""

import ast
from functools import reduce

from minitree.documents import formulas as f
from minitree.documents.formulas import Formula, Operator

SUM = Operator("sum of %s", r"\sum %s", "<mo>&sum;</mo>%s")
FUNCTIONS = {
    "abs": Operator("|%s|", "|%s|", "<mrow><mo>|</mo>%s<mo>|</mo></mrow>"),
    "sqrt": Operator("sqrt(%s)", r"\sqrt{%s}", "<msqrt>%s</msqrt>"),
    "sum": SUM,
}
ALPHA = Operator("alpha", r"\alpha", "<mi>&alpha;</mi>")


def parsed(text: str) -> Formula | str:
    """Turn text into a formula. Words go in quotes.

    >>> f.written(parsed("'gain' = 1 - (3/4) ** 2 * 0.50"), "text")
    'gain = 1 - (3/4)^2 * 0.50'
    """
    sides = [convert(ast.parse(side, mode="eval").body, side) for side in text.split(" = ")]
    return reduce(f.EQUALS, sides)


def convert(node: ast.expr, text: str) -> Formula | str:
    def plain(part: ast.expr) -> Formula | str:
        return convert(part, text)

    def grouped(part: ast.expr, *kinds: type) -> Formula | str:
        """Put brackets round a sum, a difference, or an operation of one of these kinds."""
        needs = isinstance(part, ast.BinOp) and isinstance(part.op, (ast.Add, ast.Sub, *kinds))
        return f.BRACKETS(plain(part)) if needs else plain(part)

    match node:
        case ast.Constant(value=str(words)):
            return f.symbol(words)
        case ast.Constant():
            return str(ast.get_source_segment(text, node))  # as typed, so 0.50 keeps its 0
        case ast.Name(id="alpha"):
            return ALPHA()
        case ast.Name(id=name):
            return reduce(f.INDEX, map(f.symbol, name.split("_")))
        case ast.UnaryOp(operand=operand):
            return f.NEGATIVE(grouped(operand, ast.Div))
        case ast.BinOp(left=top, op=ast.Div(), right=bottom):
            return f.OVER(grouped(top), grouped(bottom, ast.Mult))
        case ast.BinOp(left=base, op=ast.Pow(), right=power):
            return f.POWER(grouped(base, ast.Div), grouped(power, ast.Div))
        case ast.BinOp(left=left, op=ast.Mult(), right=right):
            return f.TIMES(grouped(left, ast.Div), grouped(right, ast.Div))
        case ast.BinOp(left=left, op=sign, right=right):
            return (f.PLUS if isinstance(sign, ast.Add) else f.MINUS)(plain(left), grouped(right))
        case ast.Call(func=ast.Name(id="log2"), args=[argument]):
            return f.LOG2(f.BRACKETS(plain(argument)))
        case ast.Call(func=ast.Name(id=name), args=[argument]) if name in FUNCTIONS:
            return FUNCTIONS[name](plain(argument))
        case ast.Call(func=function, args=[argument]):
            return f.BESIDE(plain(function), f.BRACKETS(plain(argument)))
    raise ValueError(f"Cannot typeset {ast.unparse(node)}.")
