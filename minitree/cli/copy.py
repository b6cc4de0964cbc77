"""The copy command: print functions with just the helpers and imports that they need."""

import ast
import re
from collections import defaultdict
from difflib import get_close_matches
from pathlib import Path

PACKAGE = Path(__file__).parent.parent
FILES = ["impurity.py", "metrics.py", "regression_metrics.py", "curves.py", "explain/report.py"]
CREDIT = "# Copied from minitree: decision trees in plain Python, written to be read."


class Source:
    """What one file defines and imports, by name."""

    def __init__(self, path: Path) -> None:
        # A check only raises or warns, so leaving it out changes no result for valid input.
        formulas, title, checks = path.read_text(encoding="utf-8").partition("# Checks of input.")
        text = re.sub(r"(?m)^ +check_\w+\(.*\)\n", "", formulas) + title + checks
        self.path, self.lines = path, text.splitlines()
        self.statements: dict[str, ast.stmt] = {}
        for statement in ast.parse(text).body:
            if isinstance(statement, ast.FunctionDef | ast.ClassDef):
                self.statements[statement.name] = statement
            elif isinstance(statement, ast.Assign):
                self.statements[ast.unparse(statement.targets[0])] = statement
            elif isinstance(statement, ast.Import | ast.ImportFrom):
                self.statements.update({alias.name: statement for alias in statement.names})

    def functions(self) -> list[str]:
        defined = [name for name, s in self.statements.items() if isinstance(s, ast.FunctionDef)]
        return [name for name in defined if not name.startswith("check_")]

    def needed_by(self, wanted: list[str]) -> list[str]:
        """Return the names that the wanted ones use, in code or examples, in the file's order."""
        needed, waiting = set(), list(wanted)
        while waiting:
            name = waiting.pop()
            if name in self.statements and name not in needed:
                needed.add(name)
                statement = self.statements[name]
                waiting += [part.id for part in ast.walk(statement) if isinstance(part, ast.Name)]
                examples = " ".join(re.findall(">>> [^#\n]*", self.text_of(statement)))
                waiting += re.findall(r"\w+", examples)
        return [name for name in self.statements if name in needed]

    def text_of(self, statement: ast.stmt) -> str:
        first = min(part.lineno for part in [statement, *getattr(statement, "decorator_list", [])])
        return "\n".join(self.lines[first - 1 : statement.end_lineno])

    def collect(self, wanted: list[str], imports: dict[str, set[str]], blocks: list[str]) -> None:
        """Add these definitions to `blocks`, after all that they need from any file of ours."""
        for name in self.needed_by(wanted):
            statement = self.statements[name]
            if isinstance(statement, ast.ImportFrom) and statement.level:
                folder = self.path.parents[statement.level - 1]
                file = folder.joinpath(*str(statement.module).split(".")).with_suffix(".py")
                Source(file).collect([name], imports, blocks)
            elif isinstance(statement, ast.ImportFrom):
                imports[f"from {statement.module} import"].add(name)
            elif isinstance(statement, ast.Import):
                imports["import"].add(name)
            elif self.text_of(statement) not in blocks:
                blocks.append(self.text_of(statement))


def snippet(wanted: list[str]) -> str:
    """Return a program that defines these functions and needs only the standard library."""
    sources = [Source(PACKAGE / file) for file in FILES]
    require_available(wanted, [name for source in sources for name in source.functions()])
    imports: dict[str, set[str]] = defaultdict(set)
    blocks: list[str] = []
    for source in sources:
        source.collect([name for name in wanted if name in source.functions()], imports, blocks)
    top = [f"{start} {', '.join(sorted(imports[start]))}" for start in sorted(imports)]
    return "\n\n\n".join(["\n".join([CREDIT, *top]), *blocks])


def require_available(wanted: list[str], available: list[str]) -> None:
    for name in wanted:
        if name not in available:
            close = get_close_matches(name, available, n=1, cutoff=0.75)
            guess = f" Did you mean {close[0]}?" if close else ""
            raise ValueError(
                f"{name!r} is not a function of {', '.join(FILES)}.{guess} A whole tree on one "
                "page is in minitree's clone, which pip does not install: CART is in "
                "examples/04_whole_tree.py and ID3 in examples/05_id3_on_one_page.py."
            )
