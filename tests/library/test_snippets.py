"""python3 -m minitree copy: each snippet is short, stands alone and gives the right answer."""

import doctest
import re
import subprocess
import sys
from collections import Counter
from math import inf

import pytest

import minitree as mt
from minitree.__main__ import main
from minitree.cli.copy import FILES, PACKAGE, Source, snippet

from helpers import ROOT

SCORES = [1, 1, 0, 0], [0.9, 0.4, 0.4, 0.1]
HALF = 0.5, 0.5, 0.5, 2
CALLS = {  # each name: its arguments, and what it must return
    "class_counts": (["bab"], [1, 2]),
    "as_list": ([Counter("aab")], [2, 1]),
    "proportions": ([[1, 0, 3]], [0.25, 0.75]),
    "gini": ([[1, 1, 2]], 0.625),
    "entropy": ([[1, 1, 1, 1]], 2),
    "error_rate": ([[1, 1, 2]], 0.5),
    "variance": ([[0, 4]], 4),
    "size": ([[5, 7], max], 12),
    "weighted_impurity": ([[[2, 0], [3, 3]]], 0.375),
    "information_gain": ([[2, 2], [[2, 0], [0, 2]]], 1),
    "split_information": ([[[1, 1], [2, 0], [0, 0]]], 1),
    "gain_ratio": ([[2, 2], [[1, 0], [1, 0], [0, 1], [0, 1]]], 0.5),
    "precision": ([1, 3], 0.25),
    "recall": ([3, 1], 0.75),
    "f1": ([1, 1, 5], 0.25),
    "ratio": ([0, 0, 1, ""], 1),
    "paired": (["ab", ("b", "a")], (["a", "b"], ["b", "a"])),
    "is_label": ([0.7], False),
    "classes_of": (["c", "a"], ["a", "c"]),
    "accuracy_score": (["abab", "abbb"], 0.75),
    "confusion_matrix": (["abb", "aab"], [[1, 0], [1, 1]]),
    "outcomes": (["abb", "aab", "ab"], [(1, 1, 0), (1, 0, 1)]),
    "averaged": ([lambda tp, fp, fn: fp, [(1, 4, 0), (2, 0, 1)], "weighted"], 1),
    "positive_class": ([[0, 1], None], 1),
    "score_labels": ([lambda tp, fp, fn: fp, "abb", "aab", None, None, None], [1, 0]),
    "precision_score": ([[1, 0, 0, 0], [1, 1, 1, 1]], 0.25),
    "recall_score": ([[1, 1, 1, 1], [1, 1, 1, 0]], 0.75),
    "f1_score": ([[1, 0, 0, 0], [1, 1, 1, 0]], 0.5),
    "summarize": ([[(1, 1, 1)]], ([HALF], HALF, HALF, HALF)),
    "scores_from_matrix": ([[[1, 1], [1, 1]]], ([HALF] * 2, *[(0.5, 0.5, 0.5, 4)] * 3)),
    "classification_report": (["aa", "aa"], "accuracy                           1.00         2"),
    "report_of": ([[], [("a", mt.scores_from_matrix([[2]], rows="actual").micro)] * 3, 1], "1.0"),
    "residuals": ([[5, 1], [3, 2]], [2, -1]),
    "mean_absolute_error": ([[5, 1], [3, 2]], 1.5),
    "mean_squared_error": ([[5, 1], [3, 2]], 2.5),
    "root_mean_squared_error": ([[5, 1], [3, 3]], 2),
    "r2_score": ([[0, 4], [2, 4]], 0.5),
    "mark_positives": (["aba", "a"], [True, False, True]),
    "plain_scores": ([(0.5, 1)], [0.5, 1]),
    "threshold_counts": (SCORES, ([0.9, 0.4, 0.1], [1, 2, 2], [0, 1, 2])),
    "roc_curve": ([[1, 0], [2, 1]], ([0, 0, 1], [0, 1, 1], [inf, 2, 1])),
    "auc": ([[0, 2], [1, 3]], 4),
    "roc_auc_score": (SCORES, 0.875),
    "precision_recall_curve": ([[0, 1], [2, 1]], ([0.5, 0, 1], [1, 0, 0], [1, 2])),
    "average_precision_score": ([[0, 1], [2, 1]], 0.5),
}


def pasted(*names):
    namespace = {"__name__": "pasted"}
    exec(snippet(list(names)), namespace)
    return namespace


def test_every_function_has_a_call():
    assert {name for file in FILES for name in Source(PACKAGE / file).functions()} == set(CALLS)


@pytest.mark.parametrize("name", CALLS)
def test_each_snippet_works_alone(name):
    (arguments, expected), namespace = CALLS[name], pasted(name)
    result = namespace[name](*arguments, **({"rows": "actual"} if "from_matrix" in name else {}))
    assert expected in result if isinstance(expected, str) else result == expected
    assert "check_" not in snippet([name])
    examples = doctest.DocTestParser().get_doctest(namespace[name].__doc__, namespace, name, "", 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


def test_all_snippets_together_need_only_the_standard_library(tmp_path):
    code = snippet(list(CALLS))
    (tmp_path / "pasted.py").write_text(code, encoding="utf-8")
    command = [sys.executable, "-I", "-S", "-m", "doctest", "-v", "pasted.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0 and done.stdout.count("Trying:") == code.count(">>>") > 20


@pytest.mark.parametrize(
    "name, arguments",
    [
        ("f1_score", [["no", "yes"], ["no", "yes"]]),
        ("f1_score", [[0, 1, 2], [0, 1, 2]]),
        ("f1_score", [[0, 1, 1], [0, 1]]),
        ("accuracy_score", [[0, 1, 1], [0, 1]]),
        ("mean_squared_error", [[0, 1, 1], [0, 1]]),
        ("roc_auc_score", [[0, 1, 1], [0.2, 0.7]]),
        ("roc_auc_score", [["no", "yes"], [0.2, 0.7]]),
        ("r2_score", [[1], [2]]),
    ],
)
def test_a_snippet_gives_no_wrong_number_in_silence(name, arguments):
    with pytest.raises((ValueError, ZeroDivisionError)):
        pasted(name)[name](*arguments)


def test_snippets_are_short_and_point_to_the_one_page_tree(capsys):
    assert snippet(["gini"]).count("\n") < 50 and "entropy" not in snippet(["gini"])
    assert main(["copy", "prune"]) == 1
    message = capsys.readouterr().err
    pages = re.findall(r"examples/\S+py", message)
    assert "clone" in message and len(pages) == 2 and all((ROOT / page).exists() for page in pages)


@pytest.mark.parametrize("name", ["gini", "entropy", "error_rate", "information_gain"])
def test_a_snippet_that_takes_counts_shows_how_to_start_from_labels(name):
    assert pasted(name)["class_counts"]("aba") == [2, 1] and "(class_counts([" in snippet([name])
