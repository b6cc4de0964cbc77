"""Build it yourself: a one-page tree with blank functions, and a check of the student's own."""

import ast
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import is_dataclass
from functools import partial
from io import StringIO
from math import isclose
from numbers import Real
from pathlib import Path
from pprint import pformat
from time import monotonic
from types import FunctionType, ModuleType
from typing import Any

from .cases import CASES, MISTAKES
from .lessons import FOLDER

PAGES = {"cart": FOLDER / "04_whole_tree.py", "id3": FOLDER / "05_id3_on_one_page.py"}
GIVEN = ("describe", "main")  # They only print, so they are not blanked.
SECONDS = 3  # that one call may take
HEADER = '''"""{name} on one page: fill in the functions, from the top down.

After each one, run: python3 examples --check thisfile.py
Floats will do wherever you see a Fraction. But then two equal scores can differ in the last digit,
so round them, say to 12 decimals, before you look for the best or for a tie.
"""
'''

Names = dict[str, Any]


def functions_in(source: str) -> list[ast.FunctionDef]:
    found = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
    return [function for function in found if function.name not in GIVEN]


def blanked(page: str) -> str:
    source = PAGES[page].read_text(encoding="utf-8")
    lines = source.splitlines(keepends=True)
    for function in reversed(functions_in(source)):
        docstring = function.body[0]
        lines[docstring.end_lineno : function.end_lineno] = ["    raise NotImplementedError\n"]
    lines[: ast.parse(source).body[0].end_lineno] = [HEADER.format(name=page.upper())]
    return "".join(lines)


def loaded(source: str | bytes, name: str) -> Names:
    sys.modules[name] = module = ModuleType(name)  # Dataclasses look their module up.
    exec(compile(source, name, "exec"), vars(module))
    return vars(module)


def check(path: str) -> bool:
    """Try a student's functions in order, and describe the first failure."""
    try:
        source = Path(path).read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        print(f"Cannot read {path} as UTF-8 text: {error}")
        return False
    theirs, crash = attempt(lambda: loaded(source, path), path)
    if crash:
        print(f"{path} does not load: {crash}")
        return False
    page = max(PAGES, key=lambda page: len(theirs.keys() & CASES[page].keys()) / len(CASES[page]))
    for function in functions_in(PAGES[page].read_text(encoding="utf-8")):
        if failure := first_failure(page, function.name, theirs, path):
            print(f"not yet  {function.name}\n\n{failure}")
            return False
        print(f"ok       {function.name}")
    print(f"\nAll done. See your tree with: python3 {path}")
    return True


def first_failure(page: str, name: str, theirs: Names, path: str) -> str:
    if not callable(theirs.get(name)):
        return f"{path} has no function called {name}."
    source = PAGES[page].read_text(encoding="utf-8")
    ours = loaded(source, "the page")
    for call, working in CASES[page][name]:
        expected = eval(call, dict(ours))
        got, crash = attempt(partial(eval, call, apart(name, theirs, ours)), path)
        if crash or not same(got, expected):
            lines = [f"The call     {call}", f"gave         {crash or plain(got)}"]
            lines += [f"should give  {plain(expected)}", f"because      {working}"]
            return "\n".join(lines + ([] if crash else hints(source, name, call, got)))
    return ""


def apart(name: str, theirs: Names, ours: Names) -> Names:
    """Return the student's function and helpers, among the page's versions of everything else."""
    given = {
        key: value for key, value in ours.items() if getattr(value, "__module__", "") == "the page"
    }
    names = theirs | {key: value for key, value in given.items() if key != name}
    for key, function in theirs.items():
        if names[key] is function and getattr(function, "__globals__", None) is theirs:
            names[key] = FunctionType(
                function.__code__, names, key, function.__defaults__, function.__closure__
            )
            names[key].__kwdefaults__ = function.__kwdefaults__
    return names


def attempt(job: Callable[[], Any], path: str) -> tuple[Any, str]:
    """Return what a student's code gives, or how it went wrong. An endless loop is cut short."""
    deadline, tracer = monotonic() + SECONDS, sys.gettrace()

    def watch(frame: Any, event: str, argument: Any) -> Any:
        if monotonic() > deadline:
            raise TimeoutError
        return watch

    sys.settrace(watch)
    try:
        with redirect_stdout(StringIO()):
            return job(), ""
    except (Exception, SystemExit) as error:
        sys.settrace(tracer)
        return None, crash_text(error, path)
    finally:
        sys.settrace(tracer)


def crash_text(error: BaseException, path: str) -> str:
    if isinstance(error, NotImplementedError):
        return "nothing: it is still blank"
    if isinstance(error, RecursionError):
        return "an endless recursion. When should it stop? Is each call on a smaller part?"
    if isinstance(error, TimeoutError):
        return f"nothing in {SECONDS} seconds. Is there a loop that never ends?"
    lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == path]
    return f"{type(error).__name__}: {error}" + (f" (line {lines[-1]})" if lines else "")


def same(got: Any, expected: Any) -> bool:
    """Compare results, taking floats for fractions and tuples for lists."""
    if isinstance(expected, Real):
        return isinstance(got, Real) and isclose(got, expected, abs_tol=1e-9)
    if is_dataclass(expected):
        return type(got).__name__ == type(expected).__name__ and same(vars(got), vars(expected))
    if isinstance(expected, dict):
        has_keys = isinstance(got, dict) and got.keys() == expected.keys()
        return has_keys and all(same(got[key], expected[key]) for key in expected)
    if isinstance(expected, list | tuple):
        has_length = isinstance(got, list | tuple) and len(got) == len(expected)
        return has_length and all(map(same, got, expected))
    return bool(got == expected)


def plain(result: Any) -> str:
    if isinstance(result, Real) and not isinstance(result, int):
        return f"{float(result):.6g}"
    return pformat(result, width=80).replace("\n", "\n" + " " * 13)


def hints(source: str, name: str, call: str, got: Any) -> list[str]:
    """Make each usual mistake in the page itself, and see if that gives the student's result."""
    if got is None:
        return ["", "Hint: is a `return` missing, or was every candidate passed over?"]
    for function, right, wrong, hint in MISTAKES:
        if function == name and right in source:
            mistaken = loaded(source.replace(right, wrong), "a mistake")
            result, crash = attempt(partial(eval, call, mistaken), "")
            if not crash and same(got, result):
                return ["", f"Hint: {hint}"]
    return []
