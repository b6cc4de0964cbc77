"""Typesetting: a formula written as in Python, turned into MathML."""

import ast
from html import escape

SIGNS = {ast.Add: "+", ast.Sub: "&minus;", ast.Mult: "&times;"}


def mathml(formula: str) -> str:
    """Return a piece of MathML for each side of each =, so that a long formula can wrap.

    >>> mathml("p_k ** 2")
    '<math displaystyle="true"><msup><msub><mi>p</mi><mi>k</mi></msub><mn>2</mn></msup></math>'
    """
    sides = [typeset(ast.parse(side, mode="eval").body) for side in formula.split(" = ")]
    pieces = sides[:1] + [f"<mo>=</mo>{side}" for side in sides[1:]]
    return "".join(f'<math displaystyle="true">{piece}</math>' for piece in pieces)


def typeset(node: ast.expr) -> str:
    match node:
        case ast.Constant(value=str(words)):
            return f"<mtext>{escape(words)}</mtext>"
        case ast.Constant(value=number):
            return f"<mn>{number!r}</mn>"
        case ast.Name(id=name) if "_" in name:
            return "<msub><mi>{}</mi><mi>{}</mi></msub>".format(*name.split("_", 1))
        case ast.Name(id=name):
            return f"<mi>{'&alpha;' if name == 'alpha' else name}</mi>"
        case ast.UnaryOp(operand=operand):
            return f"<mrow><mo>&minus;</mo>{typeset(operand)}</mrow>"
        case ast.BinOp(left=top, op=ast.Div(), right=bottom):
            return f"<mfrac>{typeset(top)}{typeset(bottom)}</mfrac>"
        case ast.BinOp(left=base, op=ast.Pow(), right=power):
            inner = bracketed(base) if isinstance(base, ast.BinOp) else typeset(base)
            return f"<msup>{inner}{typeset(power)}</msup>"
        case ast.BinOp(left=left, op=ast.Mult(), right=right):
            return f"<mrow>{factor(left)}<mo>&times;</mo>{factor(right)}</mrow>"
        case ast.BinOp(left=left, op=sign, right=right):
            return f"<mrow>{typeset(left)}<mo>{SIGNS[type(sign)]}</mo>{factor(right)}</mrow>"
        case ast.Call(func=ast.Name(id="sum"), args=[term]):
            return f"<mrow><mo>&sum;</mo>{factor(term)}</mrow>"
        case ast.Call(func=ast.Name(id=name), args=[argument]):
            function = (
                "<msub><mi>log</mi><mn>2</mn></msub>" if name == "log2" else f"<mi>{name}</mi>"
            )
            return f"<mrow>{function}{bracketed(argument)}</mrow>"
    raise ValueError(f"Cannot typeset {ast.unparse(node)}.")


def factor(node: ast.expr) -> str:
    is_sum = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub)
    return bracketed(node) if is_sum else typeset(node)


def bracketed(node: ast.expr) -> str:
    inside = typeset(node)
    mo = "<mo>" if "<mfrac>" in inside else '<mo stretchy="false">'
    return f"<mrow>{mo}(</mo>{inside}{mo})</mo></mrow>"
