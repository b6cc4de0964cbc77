"""Build it yourself: the one-page trees, the parts of each exercise, and the blank to fill in."""

import ast
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent
PAGES = {"cart": FOLDER / "04_whole_tree.py", "id3": FOLDER / "05_id3_on_one_page.py"}
GIVEN = ("describe", "main")  # They only print, so they are not blanked.
HEADER = '''"""{name} on one page: fill in the functions, from the top down, as far as `predict`.

After each one, run: python3 examples --check thisfile.py
Floats will do wherever you see a Fraction. But then two equal scores can differ in the last digit,
so round them, say to 12 decimals, before you look for the best or for a tie.
"""
'''
SECOND_PART = """

# The first exercise ends here. Pruning is a second part, which is counted apart.
"""
FOOTER = """if __name__ == "__main__":
    try:
        main()
    except NotImplementedError:
        print("The rest needs a function that is still blank.")
"""


def source_of(page: str) -> str:
    return PAGES[page].read_text(encoding="utf-8")


def functions_of(page: str) -> list[ast.FunctionDef]:
    """Return the functions that a student writes, from the top down."""
    found = [node for node in ast.parse(source_of(page)).body if isinstance(node, ast.FunctionDef)]
    return [function for function in found if function.name not in GIVEN]


def parts_of(page: str) -> dict[str, list[str]]:
    """Name the functions of each part. The last one of a part relies on all the others.

    >>> {title: names[-1] for title, names in parts_of("cart").items()}
    {'tree': 'predict', 'pruning': 'prune'}
    """
    names = [function.name for function in functions_of(page)]
    end = names.index("predict") + 1
    return {"tree": names[:end], "pruning": names[end:]} if names[end:] else {"tree": names}


def blanked(page: str) -> str:
    """Return the page with only the first line and the docstring of each function."""
    lines = source_of(page).splitlines(keepends=True)
    docstring, *_, call_of_main = ast.parse(source_of(page)).body
    # Work from the bottom up, so that the numbers of the lines still to change stay right.
    lines[call_of_main.lineno - 1 :] = [FOOTER]
    for function in reversed(functions_of(page)):
        blank = "    raise NotImplementedError\n"
        if function.name == "predict" and "pruning" in parts_of(page):
            blank += SECOND_PART
        lines[function.body[0].end_lineno : function.end_lineno] = [blank]
    lines[: docstring.end_lineno] = [HEADER.format(name=page.upper())]
    return "".join(lines)
