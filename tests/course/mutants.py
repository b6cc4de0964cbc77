"""Small breaks of a one-page tree, and a way to tell which of them change a result.

That way shares nothing with the checker: it has its own tables, and it compares exactly.
"""

import ast
from copy import deepcopy
from fractions import Fraction
from functools import cache
from random import Random

from machinery.checker.program import Crash, Program, attempt
from machinery.exercises import PAGES, functions_of, source_of

OPERATORS = [
    [ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Pow],
    [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq],
    [ast.And, ast.Or],
    [ast.Is, ast.IsNot],
    [ast.In, ast.NotIn],
]
NAMES = [
    ["min", "max"],
    ["sum", "len", "max"],
    ["sorted", "list"],
    ["set", "list"],
    ["left", "right"],
    ["low", "high"],
    ["leaves", "splits"],
    ["parent", "counts"],
    ["count", "_"],
    ["examples", "left", "side", "part"],
    ["tree", "smaller", "node"],
    ["cost_as_leaf", "cost_of_subtree"],
]


def others(item, groups):
    return [other for group in groups if item in group for other in group if other != item]


def changed(node, **fields):
    return type(node)(**(dict(ast.iter_fields(node)) | fields))


def replacements(node):
    """Yield what might be written by mistake in place of one node."""
    for operator in others(type(node), OPERATORS):
        yield operator()
    match node:
        case ast.Constant(value=int(value)):
            yield from map(ast.Constant, {value + 1, value - 1, 0, 1, 2} - {value})
        case ast.Name(id=name, ctx=ast.Load()):
            yield from (changed(node, id=other) for other in others(name, NAMES))
        case ast.Attribute(attr=name):
            yield from (changed(node, attr=other) for other in others(name, NAMES))
        case ast.BinOp(left=left, right=right):
            yield from (left, right, changed(node, left=right, right=left))
        case ast.BoolOp(values=values):
            yield from values
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.If() | ast.IfExp():
            yield from (changed(node, test=ast.Constant(answer)) for answer in (True, False))
        case ast.Subscript(ctx=ast.Load(), slice=ast.Name() | ast.Attribute()):
            yield from (changed(node, slice=ast.Constant(i)) for i in (0, -1))
        case ast.Tuple(elts=items, ctx=ast.Load()) | ast.List(elts=items) if items[1:]:
            yield changed(node, elts=items[::-1])
        case ast.Call(args=[first, *rest]):
            yield first
            if rest:
                yield changed(node, args=[*rest[::-1], first])
                yield changed(node, args=[first, *rest[:-1]])
            if node.keywords:
                yield changed(node, keywords=[])
        case ast.For() | ast.comprehension():
            for part in "[1:]", "[:-1]", "[:1]", "[:2]", "[:3]", "[::-1]":
                fewer = ast.parse(f"list({ast.unparse(node.iter)}){part}", mode="eval").body
                yield changed(node, iter=fewer)
            if getattr(node, "ifs", None):
                yield changed(node, ifs=[])


def variants(node):
    """Yield copies of a node, or of a list of nodes, that have one change each."""
    if isinstance(node, list):
        for i, item in enumerate(node):
            yield from ([*node[:i], new, *node[i + 1 :]] for new in variants(item))
    elif isinstance(node, ast.AST):
        yield from replacements(node)
        for field, value in ast.iter_fields(node):
            if field != "annotation":
                yield from (changed(node, **{field: new}) for new in variants(value))


def mutants(page, name):
    """Return the source of each small break of one function's body."""
    (function,) = [each for each in functions_of(page) if each.name == name]
    functions = [changed(function, body=body) for body in variants(function.body[1:])]
    return sorted({ast.unparse(ast.fix_missing_locations(each)) for each in functions})


def program(page, function=""):
    """Load a page, with a function added that takes the place of the page's own."""
    return Program(f"{source_of(page)}\n{function}", PAGES[page])


def random_examples(page, random):
    n_columns, top = random.randint(1, 5), random.choice([2, 3, 6])
    classes = "uvwxy"[: random.randint(2, 5)]
    rows = [
        [random.randrange(top) - 1 for _ in range(n_columns)] for _ in range(random.randint(1, 18))
    ]
    if page == "id3":
        rows = [dict(zip("tbxam", map(str, row))) for row in rows]
    return [(row, random.choice(classes)) for row in rows]


def argument_lists(name, examples, names, random):
    labels = names["labels_of"](examples)
    counts = [random.randint(0, 9) for _ in range(random.randint(0, 4))] + [random.randint(1, 9)]
    branches = [[random.randint(1, 9) for _ in counts] for _ in range(random.randint(1, 5))]
    row = random.choice(examples)[0]
    if isinstance(row, dict):
        question = [random.choice(list(row))]
        rows = [{key: str(random.randint(-1, 2)) for key in row} for _ in range(5)]
    else:
        question = [random.randrange(len(row)), random.randint(-2, 8) / 2]
        rows = [[random.randint(-2, 8) / 2 for _ in row] for _ in range(5)]
    without_a_tree = {
        "class_counts": [[labels]],
        "majority": [[labels]],
        "gini": [[counts]],
        "entropy": [[counts]],
        "weighted_impurity": [[branches]],
        "information_gain": [[[sum(column) for column in zip(*branches)], branches]],
        "labels_of": [[examples]],
        "divide": [[examples, *question]],
        "best_split": [[examples]],
        "best_attribute": [[examples]],
        "grow": [[examples], [examples, random.randint(0, 4)]],
        "break_even_alpha": [[Fraction(counts[-1], 9), Fraction(1, 11), len(examples) + 1]],
    }
    if name in without_a_tree:
        return without_a_tree[name]
    tree = names["grow"](examples, random.randint(1, 6))
    if name == "predict":
        return [[tree, row] for row in rows]
    if name in ("leaves", "splits", "weakest_link_path"):
        return [[tree]]
    if name in ("cost", "link_alpha"):
        return [[node, len(examples)] for node in names["splits"](tree)]
    alphas = [alpha for alpha, _ in names["weakest_link_path"](tree)]
    if name == "cut":
        return [[tree, alpha, len(examples)] for alpha in alphas[:1]]
    return [[tree, alpha] for alpha in [0, random.random() / 4, *alphas[:2]]]


@cache
def right_answers(page, name):
    names, random = program(page).names, Random(2024)
    n_tables = 2000 if name == "best_attribute" else 150  # Its rounding seldom makes a difference.
    tables = [random_examples(page, random) for _ in range(n_tables)]
    inputs = [each for table in tables for each in argument_lists(name, table, names, random)]
    return names, [(each, text_of(names[name](*deepcopy(each)))) for each in inputs]


def text_of(result):
    """Write a result out. Only the type of a number, and the order of a dict, are left out."""
    if isinstance(result, int | float | Fraction):
        return f"{round(float(result), 10) + 0.0}"
    if isinstance(result, list | tuple):
        return f"[{', '.join(map(text_of, result))}]"
    if isinstance(result, dict):
        return "dict" + text_of(sorted(result.items(), key=str))
    return text_of(vars(result)) if hasattr(result, "__dataclass_fields__") else repr(result)


def changes_a_result(page, name, function):
    right, answers = right_answers(page, name)
    names = program(page, function).names
    names.update({kind: right[kind] for kind in ("Leaf", "Split", "Node") if kind in right})

    def differs():
        return any(text_of(names[name](*deepcopy(each))) != answer for each, answer in answers)

    outcome = attempt(differs, seconds=60)
    return isinstance(outcome, Crash) or outcome
