"""The course runs and can fail, and the project keeps its own rules."""

import ast
import inspect
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from graphlib import TopologicalSorter

import pytest

import minitree

from calculator import checked_equations
from helpers import DATA, ROOT
from machinery import ledger, lessons
from machinery.published import ENTRIES, IMPORTANCES


@pytest.fixture
def clone(tmp_path):
    for folder in "minitree", "examples":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("output"))
    return tmp_path


def run(*arguments, cwd):
    """Run Python with no installed packages."""
    command = [sys.executable, "-S", "-E", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True)


def check_the_ledgers_figures_are_shown(page):
    """Each lesson shows our figures to at least the digits that the ledger compares."""
    for entry in ENTRIES:
        lesson = page.partition(f'<h3 id="lesson-{entry.lesson}">')[2].partition('class="try"')[0]
        text = re.sub(r'(?s)<div class="code">.*?</div>|<.*?>', " ", lesson)
        shown = re.findall(r"(\d[\d,]*(?:\.\d+)?)(%?)", text.replace(", ", " "))
        values = [float(n.replace(",", "")) / (100 if percent else 1) for n, percent in shown]
        for figure in ledger.split(entry.right or entry.published):
            if figure[0].isdigit():
                assert any(ledger.matches(v, figure) for v in values), (entry.what, figure)


def check_terms_and_links(page):
    front, _, back = page.partition('<div class="on-paper">')
    prose = re.sub(r"(?s)<(pre|figure).*?</\1>", "", front)
    terms = {term.lower() for term in re.findall("<b>(.*?)</b>", prose)}
    glossary = back.partition('class="glossary"')[2].partition("</ul>")[0].lower()
    assert terms - set(re.findall("<b>(.*?)</b>", glossary)) == {"try:", "what to remember"}
    entries = (ROOT / "examples" / "machinery" / "glossary.txt").read_text(encoding="utf-8")
    assert glossary.count("<li>") == entries.count("\n")
    assert prose.count("What to remember") == 23
    assert set(re.findall('href="#(.*?)"', page)) <= set(re.findall(' id="(.*?)"', page))


def test_the_published_importances_are_among_those_that_ties_give():
    results = lessons.run(ROOT / "examples" / "17_importances_and_ties.py").results
    assert any(all(map(ledger.matches, drawn, IMPORTANCES.split())) for drawn in results["drawn"])


def test_the_whole_course(clone):
    done = run("examples", "--all", cwd=clone)
    assert (done.returncode, done.stderr) == (0, "")
    *sources, total = [line.split() for line in done.stdout.splitlines()[-6:]]
    assert [row[0] for row in sources] == ["D1", "D2", "D3", "D4", "D5"]
    assert int(total[1]) > 200 and total[6:] == ["0", "0"]  # none skipped, none mismatched
    assert checked_equations(done.stdout) > 60
    page = (clone / "examples" / "output" / "index.html").read_text(encoding="utf-8")
    n_lessons = len(list((clone / "examples").glob("[0-9]*.py")))
    assert page.count('<h3 id="lesson-') == page.count("<summary>Answer") == n_lessons
    assert page.count('class="slider"') == 4 and page.count("<svg") == page.count("</title>") - 1
    assert "src=" not in page and 'href="http' not in page and len(page.encode()) < 3_000_000
    check_the_ledgers_figures_are_shown(page)
    check_terms_and_links(page)
    captions = re.findall(r"Weighted Gini: .*?<", page)
    assert checked_equations("\n".join(captions)) == len(captions) > 0


def test_a_wrong_formula_fails_the_ledger_but_not_the_lesson(clone):
    formulas = clone / "minitree" / "impurity.py"
    formulas.write_text(formulas.read_text().replace("p**2", "p**2.01"))
    assert run(clone / "examples" / "02_impurity.py", cwd=clone.parent).returncode == 0
    for done in run("examples", cwd=clone), run("examples", "--ledger", cwd=clone):
        assert done.returncode == 1 and "lesson 2: MISMATCH" in done.stdout


def test_a_lesson_that_cannot_save_its_picture_says_so_on_one_line(clone):
    (clone / "examples" / "output").touch()  # Unlike a read-only folder, this stops root too.
    done = run("examples/02_impurity.py", cwd=clone)
    assert done.returncode == 1
    assert re.fullmatch(r"Stopped: cannot save a picture in .*output: .*\n", done.stderr)


def test_the_ledger_goes_by_source_and_section(clone):
    text = run("examples", "--ledger", cwd=clone).stdout
    first = text.partition("\nD1. ")[2].partition("\nD2. ")[0]
    sections = [float(section) for section in re.findall(r"(?m)^  §([\d.]+)", first)]
    assert sections == sorted(sections) and len(sections) > 25
    assert "0.0888; 0.0594; 0.0294" in first and "lesson 6: erratum" in first and "Try:" not in text


def test_the_study_runs_on_a_named_file(clone):
    lesson = "examples/21_your_own_table.py"
    assert "test RMSE" in run(lesson, DATA / "labor.csv", "class", "duration", cwd=clone).stdout
    assert run(lesson, "nowhere.csv", cwd=clone).stderr.startswith("Cannot study")


def test_every_public_name_has_a_doctest():
    records = {"CpTable"}  # shown by the function that returns it
    for name in set(minitree.__all__) - records:
        assert ">>>" in inspect.getdoc(getattr(minitree, name)), name


@pytest.mark.parametrize(
    "path",
    [f"minitree/{name}.py" for name in ("impurity", "metrics", "curves")]
    + ["examples/04_whole_tree.py", "examples/05_id3_on_one_page.py"],
)
def test_files_meant_for_copying_import_only_the_standard_library(path):
    for node in ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert not node.level and node.module.split(".")[0] in sys.stdlib_module_names
        elif isinstance(node, ast.Import):
            assert node.names[0].name in sys.stdlib_module_names


def test_the_manual_lists_every_public_name_and_lesson():
    manual = (ROOT / "minitree" / "README.md").read_text(encoding="utf-8")
    assert [name for name in minitree.__all__ if f"`{name}`" not in manual] == []
    course = (ROOT / "examples" / "README.md").read_text(encoding="utf-8")
    for lesson in (ROOT / "examples").glob("[0-9]*.py"):
        topic = lesson.read_text(encoding="utf-8").strip('"').partition(":")[0]
        assert f"[{topic}]({lesson.name})" in course


@pytest.mark.parametrize("whole_folders", [False, True])
def test_imports_run_one_way(whole_folders):
    needs = defaultdict(set)
    for path in (ROOT / "minitree").rglob("*.py"):
        module = path.relative_to(ROOT / "minitree").with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level:
                base = (*module[: -node.level], *(node.module.split(".") if node.module else ()))
                imported = {base, *((*base, alias.name) for alias in node.names)}
                if whole_folders:
                    needs[module[:1]] |= {name[:1] for name in imported} - {module[:1]}
                else:
                    needs[module] |= imported
    order = list(TopologicalSorter(needs).static_order())  # It raises on a circle.
    assert order.index(("node",)) < order.index(("growing",)) and not needs["helpers",]


@pytest.mark.parametrize(
    "name", ["DecisionTreeClassifier", "DecisionTreeRegressor", "ID3Classifier", "C45Classifier"]
)
def test_help_explains_every_setting(name):
    kind = getattr(minitree, name)
    described = re.findall(r"(?m)^(\w+)  +\S", inspect.getdoc(kind))
    assert described == list(kind().get_params())
