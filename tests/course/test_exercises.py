"""python3 examples --exercise and --check."""

import pytest

from calculator import checked_equations
from machinery import exercises
from machinery.cases import CASES, MISTAKES

SOURCES = {page: path.read_text(encoding="utf-8") for page, path in exercises.PAGES.items()}


@pytest.fixture
def check(tmp_path, capsys):
    def check(source):
        (tmp_path / "mine.py").write_text(source, encoding="utf-8")
        passed = exercises.check(str(tmp_path / "mine.py"))
        output = capsys.readouterr().out
        assert passed == ("All done" in output)
        return output

    return check


def edited(page, old, new):
    assert old in SOURCES[page]
    return SOURCES[page].replace(old, new)


@pytest.mark.parametrize("page", SOURCES)
def test_the_blank_fails_at_once_and_the_page_passes(check, page):
    blank = exercises.blanked(page)
    assert blank.count("raise NotImplementedError") == len(CASES[page]) and "Answer:" not in blank
    assert check(blank).startswith("not yet  class_counts") and "still blank" in check(blank)
    assert check(SOURCES[page]).count("ok  ") == len(CASES[page])
    assert checked_equations("\n".join(w for cases in CASES[page].values() for _, w in cases)) > 3


def test_floats_are_as_good_as_fractions(check):
    floats = edited("cart", "from fractions import Fraction", "Fraction = lambda a, b=1: a / b")
    assert "All done" in check(floats.replace("float | Fraction", "float"))


@pytest.mark.parametrize("function, right, wrong, hint", MISTAKES, ids=[m[0] for m in MISTAKES])
def test_each_usual_mistake_is_recognised(check, function, right, wrong, hint):
    output = check(edited("cart" if right in SOURCES["cart"] else "id3", right, wrong))
    assert f"not yet  {function}\n" in output and f"Hint: {hint}" in output
    assert all(word in output for word in ("The call", "gave", "should give", "because"))


def test_a_mistake_is_recognised_in_a_students_own_words(check):
    mine = "import math\ndef term(p):\n    return p * math.log(p) if p else 0\n"
    mine += "def entropy(counts):\n    return -sum(term(c / sum(counts)) for c in counts)\n"
    assert "Use log2" in check(SOURCES["id3"] + mine)


def test_each_function_is_tried_apart_from_the_others(check):
    theirs = exercises.loaded(edited("cart", "Fraction(1) - sum(", "sum("), "mine.py")
    assert exercises.first_failure("cart", "gini", theirs, "mine.py")
    for name in "weighted_impurity", "best_split", "grow", "prune":
        assert exercises.first_failure("cart", name, theirs, "mine.py") == ""


@pytest.mark.parametrize(
    "old, new, message",
    [
        ("grow(left, max_depth - 1)", "grow(examples, max_depth)", "endless recursion"),
        ("    candidates = []\n", "    while True:\n        pass\n", "loop that never ends"),
        ("key=labels.count)", "key=label.count)", "NameError: name 'label' is not defined (line"),
        ("    return left, right", "    left, right", "`return` missing"),
        ("    return left, right", "    raise SystemExit(3)", "SystemExit"),
        ("return Split(node.labels,", "node.right = right; return Split(node.labels,", "unchanged"),
        (
            "*splits(node.left), *splits(node.right)",
            "*splits(node.right), *splits(node.left)",
            "left",
        ),
        ("def cost(", "def kost(", "no function called cost"),
        ("def cost(", "def cost((", "does not load: SyntaxError"),
    ],
)
def test_a_crash_or_a_quiet_mistake_gets_a_message(check, monkeypatch, old, new, message):
    monkeypatch.setattr(exercises, "SECONDS", 1)
    assert message in check(edited("cart", old, new))
