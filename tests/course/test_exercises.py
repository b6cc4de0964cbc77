"""python3 examples --exercise and --check."""

import errno
import importlib.util
import os
import subprocess
import sys
from pathlib import Path

import pytest
from mutants import changes_a_result, mutants, program

from calculator import checked_equations
from helpers import ROOT
from machinery import exercises, lessons
from machinery.checker import child, marking, program as running
from machinery.checker.blame import mark
from machinery.checker.cases import CASES, MISTAKES
from machinery.checker.hints import explanation
from machinery.checker.judge import Judge
from machinery.checker.program import Program
from machinery.checker.report import Verdict, failing, having
from machinery.checker.tables import smaller_tables

CART, ID3 = exercises.source_of("cart"), exercises.source_of("id3")
FUNCTIONS = [(page, name) for page in CASES for name in CASES[page]]
AFTER = "weighted_impurity([class_counts(labels_of(side)) for side in sides])"
NO_WEIGHTS = "sum(gini(class_counts(labels_of(side))) for side in sides)"


def edited(source, *changes):
    for old, new in zip(changes[::2], changes[1::2]):
        assert old in source
        source = source.replace(old, new)
    return source


def judge_of(source):
    student = Program(source, Path("mine.py"))
    return Judge(student, child.exercise_of(student))


def marks(source, part="tree"):
    judge = judge_of(source)
    return mark(judge, exercises.parts_of(judge.exercise)[part])[0]


def explained(source, name):
    judge = judge_of(source)
    return " ".join(explanation(judge, judge.smallest_failure(name)).split())


@pytest.fixture
def check(tmp_path, capsys):
    """Check a file in a real process."""

    def check(source, encoding="utf-8"):
        (tmp_path / "mine.py").write_text(source, encoding=encoding)
        passed = marking.check([tmp_path / "mine.py"])
        output = capsys.readouterr().out
        assert passed == ("All done" in output)
        return output

    return check


# The blank


@pytest.mark.parametrize("page", CASES)
def test_the_blank_fails_and_the_page_passes(check, page):
    blank = exercises.blanked(page)
    assert blank.count("raise NotImplementedError") == len(CASES[page]) and "Answer:" not in blank
    output = check(blank)
    assert output.count("not yet  ") == len(CASES[page]) and "Next, write class_counts" in output
    assert check(exercises.source_of(page)).count("\nok  ") == len(CASES[page])
    assert checked_equations("\n".join(w for cases in CASES[page].values() for _, w in cases)) > 3


def test_the_first_cart_exercise_ends_at_predict(check, tmp_path):
    blank = exercises.blanked("cart")
    assert blank.index("def predict") < blank.index("second part") < blank.index("def leaves")
    first_part = CART.partition("def leaves")[0] + blank[blank.index("def leaves") :]
    output = check(first_part)
    assert "tree: 9 of 9 pass" in output and "pruning: not started" in output
    assert "All done" in output
    done = subprocess.run([sys.executable, tmp_path / "mine.py"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "") and "overdue <= 0.5" in done.stdout


def test_a_mistake_in_pruning_is_counted_apart(check):
    output = check(edited(CART, "/ (n_leaves - 1)", "/ n_leaves"))
    assert "tree: 9 of 9 pass" in output and "pruning: 7 of 8 pass" in output
    assert "The first mistake is in break_even_alpha" in output


def test_output_writes_utf8_and_replaces_nothing(command, tmp_path):
    path = tmp_path / "mine.py"
    assert command("--exercise", "id3", "--output", path)[0] == 0
    assert path.read_text(encoding="utf-8") == command("--exercise", "id3")[1]
    code, _, errors = command("--exercise", "cart", "--output", path)
    assert (code, errors) == (1, f"Stopped: {path} already exists, and was not replaced.\n")
    assert "ID3" in path.read_text(encoding="utf-8")
    assert command("--ledger", "--output", path)[0] == 2


# Wrong code fails


@pytest.mark.parametrize("page, name", FUNCTIONS)
def test_no_small_break_that_changes_a_result_passes(monkeypatch, page, name):
    monkeypatch.setattr(running, "SECONDS_FOR_A_CALL", 0.5)
    (last,) = [names[-1] for names in exercises.parts_of(page).values() if name in names]
    caught = []
    for function in mutants(page, name):
        judge = Judge(program(page, function), page)
        # A function in another form is skipped, so then it is the whole that has to fail.
        if judge.works(name) or (not judge.is_comparable(name) and judge.works(last)):
            assert not changes_a_result(page, name, function), function
        else:
            caught.append(function)
    assert len(caught) > 5
    assert changes_a_result(page, name, caught[0])


@pytest.mark.parametrize("function, right, wrong, hint", MISTAKES, ids=[m[0] for m in MISTAKES])
def test_each_usual_mistake_is_recognised(function, right, wrong, hint):
    output = explained(edited(CART if right in CART else ID3, right, wrong), function)
    assert f"Hint: {hint}" in output
    assert all(word in output for word in ("The call", "gave", "should give", "because"))


PLAIN_MEAN = "-sum(entropy(class_counts(labels_of(part))) for part in parts) / len(parts)"
GAIN = "information_gain(parent, [class_counts(labels_of(part)) for part in parts])"
HIGHEST = "min(candidates, key=lambda c: (c[0], c[1], -c[2]))"
ONLY_GAINS = "if after < gini(class_counts(labels_of(examples))): candidates.append("
IN_LN = """
import math
def entropy(counts):
    return -sum(c / sum(counts) * math.log(c / sum(counts)) for c in counts if c)
"""
WRONG = {
    "no weights": (edited(CART, AFTER, NO_WEIGHTS), "best_split", "have no weights"),
    "row[0]": (edited(CART, "row[node.column]", "row[0]"), "predict", "always tests row[0]"),
    "plain mean": (edited(ID3, GAIN, PLAIN_MEAN), "best_attribute", "the plain mean"),
    "highest tie": (edited(CART, "min(candidates)", HIGHEST), "best_split", "this is a tie"),
    "best gain 0": (edited(CART, "candidates.append(", ONLY_GAINS), "best_split", "gain of 0"),
    "no return": (edited(CART, "return column, threshold", "pass"), "best_split", "`return`"),
    "not rounded": (edited(ID3, "round(gain, 12)", "gain"), "best_attribute", "12 decimals"),
    "3 decimals": (edited(ID3, "(gain, 12)", "(gain, 3)"), "best_attribute", "gain of 0.183834"),
    "ln": (ID3 + IN_LN, "entropy", "Use log2"),
}


@pytest.mark.parametrize("source, name, words", WRONG.values(), ids=WRONG)
def test_only_the_function_at_fault_is_blamed(source, name, words):
    judge = judge_of(source)
    verdicts, advice = mark(judge, exercises.parts_of(judge.exercise)["tree"])
    assert failing(verdicts) == [name] and words in " ".join(advice.split())


def test_the_input_shown_is_a_literal_that_no_row_or_column_can_leave():
    judge = judge_of(edited(CART, AFTER, NO_WEIGHTS))
    call = judge.smallest_failure("best_split").call
    (table,) = call.arguments
    assert repr(call) == f"best_split({table})" and len(table) <= 6
    assert not any(judge.failure_on("best_split", smaller) for smaller in smaller_tables(table))


def test_a_tree_is_shown_on_one_line():
    output = explained(edited(CART, "max_depth > 0", "max_depth >= 0"), "grow")
    assert "gave Split(a b b, row[0] <= 1.5, Leaf(a), Leaf(b b)) should give Leaf(a b b)" in output


@pytest.mark.parametrize(
    "name, old, new, message",
    [
        ("grow", "grow(left, max_depth - 1)", "grow(examples, max_depth)", "endless recursion"),
        ("best_split", "    candidates = []\n", "    while True: pass\n", "loop that never ends"),
        ("majority", "labels.count)", "label.count)", "name 'label' is not defined (line"),
        ("divide", "    return left, right", "    raise SystemExit(3)", "SystemExit"),
        ("cut", "return Split(node.l", "node.right = right; return Split(node.l", "unchanged"),
    ],
)
def test_a_crash_gets_a_message(monkeypatch, name, old, new, message):
    monkeypatch.setattr(running, "SECONDS_FOR_A_CALL", 0.5)
    assert message in explained(edited(CART, old, new), name)


def test_a_missing_function_that_is_needed_fails():
    assert failing(marks(edited(CART, "def majority(", "def commonest("))) == ["majority"]


# Right code passes

ROUNDED_FLOATS = edited(
    CART,
    *("from fractions import Fraction", "Fraction = lambda a, b=1: a / b"),
    *("float | Fraction", "float"),
    *("((after,", "((round(after, 12),"),
)
OWN_NODE = edited(
    ID3,
    *("    label: str  #", "    n_rows: int\n    label: str  #"),
    *("Node(majority(", "Node(len(labels), majority("),
    *("\n\ndef class_counts", "    def is_leaf(self): return not self.branches\ndef class_counts"),
    *("if node.attribute is None or", "if node.is_leaf() or"),
)
OWN_ARGUMENTS = edited(
    ID3,
    *("def entropy(counts: list[int])", "def entropy(tally, base=2)"),
    *("/ sum(counts) for count in counts if", "/ sum(tally) for count in tally if"),
    *("-p * log2(p)", "-p * log2(p) / log2(base)"),
    *("entropy(counts) for", "entropy(counts, base=2) for"),
    *("entropy(parent)", "entropy(tally=parent)"),
)
RIGHT = {"floats": ROUNDED_FLOATS, "own node": OWN_NODE, "own arguments": OWN_ARGUMENTS}


@pytest.mark.parametrize("source", RIGHT.values(), ids=RIGHT)
def test_right_code_passes(source):
    assert set(marks(source).values()) == {Verdict.OK}


@pytest.mark.parametrize(
    "changes",
    [
        ("return (cost_as_leaf - cost_of_subtree) / (n_leaves - 1)",
         "return round((cost_as_leaf - cost_of_subtree) / (n_leaves - 1), 12)"),
        ("link_alpha(node, n_rows) ==", "round(link_alpha(node, n_rows), 12) ==",
         "min(link_alpha(node, n_rows) for", "min(round(link_alpha(node, n_rows), 12) for"),
    ],
)  # fmt: skip
def test_pruning_in_floats_passes_wherever_it_rounds(changes):
    assert set(marks(edited(ROUNDED_FLOATS, *changes), "pruning").values()) == {Verdict.OK}


def test_one_mistake_hides_no_other_and_blames_no_caller():
    source = edited(OWN_ARGUMENTS, "-p * log2", "p * log2", "return node.label", "return 'go'")
    assert failing(marks(source)) == ["entropy", "predict"]


def test_functions_in_another_form_are_skipped_if_the_whole_works():
    source = edited(
        CART,
        *("labels_of", "answers"),
        *("return column, threshold", "return column, threshold, _"),
        *("column, threshold = split", "column, threshold, _ = split"),
        *("node.labels", "node.ys", "    labels: list[str]", "    ys: list[str]"),
    )
    verdicts = marks(source)
    assert having(verdicts, Verdict.SKIPPED) == ["labels_of", "best_split", "grow"]
    assert failing(verdicts) == []
    assert "best_split" in failing(marks(edited(source, "(low + high) / 2", "low")))


def test_a_file_may_import_its_neighbours(check, tmp_path):
    helper = tmp_path / "helper.py"
    mine = f"from helper import {', '.join(CASES['id3'])}, Node"
    helper.write_text(ID3, encoding="utf-8")
    assert "All done" in check(mine)
    helper.write_text(edited(ID3, "-p * log2", "p * log2"), encoding="utf-8")
    assert "8 of 9 pass" in check(mine)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["helper.py", "mine.py"]


def test_a_file_may_do_what_scripts_do_and_gets_no_minitree(check):
    script = """
import sys, time
assert not {"minitree", "course"} & sys.modules.keys()
sys.stdout.reconfigure(encoding="utf-8")
print(open(__file__, encoding="utf-8-sig").read(), "\\N{DECIDUOUS TREE}", flush=True)
time.sleep(3.1)
"""
    assert "All done" in check(ID3 + script, encoding="utf-8-sig")


@pytest.mark.skipif(not importlib.util.find_spec("numpy"), reason="needs NumPy")
def test_counts_may_be_an_array():
    counts = "[count for _, count in sorted(Counter(labels).items())]"
    source = "import numpy\n" + edited(ID3, counts, "numpy.unique(labels, return_counts=True)[1]")
    assert set(marks(source).values()) == {Verdict.OK}
    shares = "[count / sum(counts) for count in counts if count > 0]"
    assert failing(marks(edited(source, shares, "counts[counts > 0] / counts.sum()"))) == []


# Files that cannot be checked


def test_utf16_gets_a_message_that_names_output(check):
    output = check(ID3, encoding="utf-16")
    assert "UTF-16" in output and "--output" in output and output.count("\n") == 1


def test_a_loop_while_loading_is_cut_off(monkeypatch, tmp_path):
    monkeypatch.setattr(child, "SECONDS_TO_LOAD", 0.2)
    monkeypatch.setattr(child, "move_beside", lambda path: None)
    (tmp_path / "mine.py").write_text("while True: pass")
    assert "a loop that never ends" in child.examine(tmp_path / "mine.py").problem


def test_a_file_that_cannot_be_interrupted_is_ended(check, monkeypatch):
    monkeypatch.setattr(marking, "SECONDS_FOR_A_FILE", 0.5)
    assert "did not finish" in check("import time\ntime.sleep(100)")


def test_a_folder_gets_a_line_for_each_file(command, tmp_path):
    files = {
        "a.py": (ID3, "ID3   tree: 9 of 9 pass"),
        "b.py": (
            edited(ID3, "    shares = [", "    while True: pass\n    shares = ["),
            "ID3   tree: 8 of 9 pass (wrong: entropy)",
        ),
        "c.py": (exercises.blanked("cart"), "CART  tree: not started  pruning: not started"),
        "d.py": ("name = input('Name? ')", "no keyboard"),
        "e.py": ("import os\nos._exit(3)", "exit code 3"),
        "f.py": ("def cost((", "does not load: SyntaxError"),
        "g.py": ("raise ValueError('two\\nlines')", "ValueError: two lines (line 1)"),
        "h.py": ("x = 1", "either exercise"),
    }
    for name, (source, _) in files.items():
        (tmp_path / name).write_text(source, encoding="utf-8")
    (tmp_path / "empty").mkdir()
    code, output, errors = command("--check", tmp_path, tmp_path / "no.py", tmp_path / "empty")
    expected = {name: words for name, (_, words) in files.items()}
    expected |= {"no.py": "cannot be read", "empty": "no .py files"}
    assert (code, errors, len(output.splitlines())) == (1, "", len(expected))
    for line, (name, words) in zip(output.splitlines(), expected.items()):
        assert line.startswith(str(tmp_path / name)) and words in line


# Trouble outside the course


@pytest.mark.parametrize(
    "error, code, cause",
    [
        (KeyboardInterrupt(), 130, "Ctrl-C was pressed."),
        (OSError(errno.EROFS, "Read-only file system", "out"), 1, "Read-only file system: out"),
        (OSError(errno.ENOSPC, "No space left on device"), 1, "No space left on device."),
    ],
)
def test_an_interruption_gets_one_line(command, monkeypatch, error, code, cause):
    def run(path):
        raise error

    monkeypatch.setattr(lessons, "run", run)
    assert command() == (code, "", f"Stopped: {cause}\n")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_printing_to_a_full_disk_gets_one_line():
    with open("/dev/full", "w") as full:
        arguments = [sys.executable, ROOT / "examples", "--exercise", "id3"]
        done = subprocess.run(arguments, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, "Stopped: No space left on device.\n")
