"""Load the page or a student's file, and make calls to it that cannot crash or hang the checker."""

import sys
import traceback
from _thread import interrupt_main
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Timer
from types import ModuleType
from typing import Any, TypeVar

from .results import plain

SECONDS_FOR_A_CALL = 2.0
Result = TypeVar("Result")


class Call:
    """A call that is still to be made. An argument can be a call too: that is how we get trees.

    >>> Call("predict", Call("grow", [([1], "a")]), [2])
    predict(grow([([1], 'a')]), [2])
    """

    def __init__(self, name: str, *arguments: Any) -> None:
        self.name, self.arguments = name, arguments

    def __repr__(self) -> str:
        return f"{self.name}({', '.join(map(repr, self.arguments))})"


class OutOfTime(Exception):
    """The code was stopped because it took too long."""


class ChangedTree(Exception):
    """A function that should return a copy changed the original."""


@dataclass
class Crash:
    """What a call gives in place of a result, if it raises an error."""

    error: BaseException


class Program:
    """The functions and classes of one file."""

    def __init__(self, source: str, path: Path) -> None:
        module = ModuleType("one_page_tree")  # It is not "__main__", so its main() does not run.
        module.__file__ = str(path)
        sys.modules[module.__name__] = module  # Dataclasses look their module up.
        exec(compile(source, path, "exec"), vars(module))
        self.path = path
        self.names: dict[str, Any] = vars(module)
        self.trees: dict[str, object] = {}  # Many calls need the same tree, and growing is slow.

    def has(self, name: str) -> bool:
        return callable(self.names.get(name))

    def result(self, call: Call) -> object:
        """Return the plain result of a call."""
        arguments = [self.argument(given) for given in call.arguments]
        result = self.names[call.name](*arguments)
        if call.name == "cut" and plain(arguments[0]) != plain(self.argument(call.arguments[0])):
            raise ChangedTree
        return plain(result)

    def outcome(self, call: Call) -> object:
        """Return the plain result of a call, or a Crash."""
        return attempt(lambda: self.result(call), SECONDS_FOR_A_CALL)

    def argument(self, given: object) -> object:
        """Return a copy, so that a function that changes its argument spoils no later call."""
        if not isinstance(given, Call):
            return deepcopy(given)
        key = repr(given)
        if key not in self.trees:
            self.trees[key] = self.names[given.name](*deepcopy(given.arguments))
        return deepcopy(self.trees[key])


def attempt(job: Callable[[], Result], seconds: float) -> Result | Crash:
    """Return what the job returns, or a Crash. An endless loop is stopped as Ctrl-C would do it."""
    overdue = Event()

    def interrupt() -> None:
        overdue.set()
        interrupt_main()

    timer = Timer(seconds, interrupt)
    timer.start()
    try:
        return job()
    except KeyboardInterrupt as error:
        if not overdue.is_set():
            raise  # Someone really pressed Ctrl-C.
        return Crash(OutOfTime(seconds).with_traceback(error.__traceback__))
    except (Exception, SystemExit) as error:
        return Crash(error)
    finally:
        timer.cancel()


def crash_text(crash: Crash, path: Path) -> str:
    """Say what went wrong, and on which line of the student's file."""
    frames = traceback.extract_tb(crash.error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    return error_text(crash.error, f" (line {lines[-1]})" if lines else "")


def error_text(error: BaseException, where: str) -> str:
    if isinstance(error, OutOfTime):
        return f"no end after {error.args[0]:g} seconds{where}. Is there a loop that never ends?"
    if isinstance(error, RecursionError):
        return f"an endless recursion{where}. When should it stop? Is each call on a smaller part?"
    if isinstance(error, EOFError):
        return f"a wait for input{where}, but the check has no keyboard. Move input() into main()."
    if isinstance(error, ChangedTree):
        return "a change to the tree that was passed in. Leave that unchanged, and return a copy."
    return f"{type(error).__name__}: {' '.join(str(error).split())}{where}"
