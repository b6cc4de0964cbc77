"""The copy command: print functions with just the helpers and imports that they need."""

import ast
import re
from collections import defaultdict
from difflib import get_close_matches
from pathlib import Path

FILES = ["impurity.py", "metrics.py", "curves.py"]
CART_PAGE = "examples/04_whole_tree.py (CART, with pruning)"
ID3_PAGE = "examples/05_id3_on_one_page.py (ID3, for categories)"
CREDIT = "# Copied from minitree: decision trees in plain Python, written to be read."


class Source:
    """What one file defines and imports, by name."""

    def __init__(self, file_name: str) -> None:
        text = (Path(__file__).parent.parent / file_name).read_text(encoding="utf-8")
        # A check only raises or warns, so leaving it out changes no result for valid input.
        formulas, title, checks = text.partition("# Checks of input.")
        text = re.sub(r"(?m)^ +check_\w+\(.*\)\n", "", formulas) + title + checks
        self.lines = text.splitlines()
        self.definitions: dict[str, ast.stmt] = {}
        self.imports: dict[str, str] = {}  # name -> module, or "" if it is a module itself
        for statement in ast.parse(text).body:
            if isinstance(statement, ast.FunctionDef | ast.ClassDef):
                self.definitions[statement.name] = statement
            elif isinstance(statement, ast.Assign):
                self.definitions[ast.unparse(statement.targets[0])] = statement
            elif isinstance(statement, ast.Import | ast.ImportFrom):
                for alias in statement.names:
                    self.imports[alias.name] = getattr(statement, "module", "")

    def functions(self) -> list[str]:
        defined = [name for name, s in self.definitions.items() if isinstance(s, ast.FunctionDef)]
        return [name for name in defined if not name.startswith("check_")]

    def needed_by(self, wanted: list[str]) -> set[str]:
        """Return every name that the wanted definitions use, directly or through others."""
        needed, waiting = set(), [name for name in wanted if name in self.definitions]
        while waiting:
            name = waiting.pop()
            if name not in needed and name in self.definitions:
                used = ast.walk(self.definitions[name])
                waiting += [part.id for part in used if isinstance(part, ast.Name)]
            needed.add(name)
        return needed

    def text_of(self, statement: ast.stmt) -> str:
        return "\n".join(self.lines[statement.lineno - 1 : statement.end_lineno])


def snippet(wanted: list[str]) -> str:
    """Return a program that defines these functions and needs only the standard library."""
    sources = [Source(file_name) for file_name in FILES]
    require_available(wanted, [name for source in sources for name in source.functions()])
    imports: dict[str, set[str]] = defaultdict(set)
    aliases, blocks = [], []
    for source in sources:
        needed = source.needed_by(wanted)
        for name in needed & source.imports.keys():
            imports[source.imports[name]].add(name)
        for name, statement in source.definitions.items():
            if name in needed and isinstance(statement, ast.Assign):
                aliases.append(source.text_of(statement))
            elif name in needed:
                blocks.append(source.text_of(statement))
    top = [CREDIT] + [f"import {name}" for name in sorted(imports.pop("", ()))]
    for module, names in sorted(imports.items()):
        top.append(f"from {module} import {', '.join(sorted(names))}")
    if aliases:
        top += ["", *dict.fromkeys(aliases)]
    return "\n\n\n".join(["\n".join(top), *blocks])


def require_available(wanted: list[str], available: list[str]) -> None:
    for name in wanted:
        if name not in available:
            close = get_close_matches(name, available, n=1, cutoff=0.75)
            guess = f" Did you mean {close[0]}?" if close else ""
            about_id3 = re.search("id3|attribute", name.lower())
            raise ValueError(
                f"{name!r} is not a function of {', '.join(FILES)}.{guess} For a whole tree on one "
                f"page, copy from {ID3_PAGE if about_id3 else f'{CART_PAGE}, or {ID3_PAGE}'}."
            )
