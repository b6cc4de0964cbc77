"""Each lesson's "Try:" is done as written, and shows what its answer says."""

import shutil
import subprocess
import sys

import pytest

from calculator import checked_equations
from helpers import ROOT
from machinery.answers import ANSWERS

TRIES = {  # the text to change, what it becomes, and what both the answer and the output then say
    1: ('"age": 70', '"age": 50', ["the branch age <= 62.5", "Prediction: low risk"]),
    2: ("[1, 1, 1]]", "[1, 1, 1], [4, 2, 1, 1]]", ["0.656", "1.750"]),
    3: ('4 + ["on time",', '4 + ["late",', ["income <= 11", "0.214"]),
    4: ("= grow(examples)", "= grow(examples, max_depth=2)", ["late (rows: 2, Gini 1/2)"]),
    5: ("= grow(examples)", "= grow(examples, max_depth=1)", ["outlook = rainy: yes"]),
    6: ('"high", "windy": "TRUE"', '"normal", "windy": "FALSE"', ["1.000"]),
    7: ("DISTANCE = 1.0", "DISTANCE = 0.25", ["89%"]),
    8: ("1220, 1300]", "1220, 5000]", ["area <= 105"]),
    9: ("DEPTH = 2", "DEPTH = 1", ["66.7%"]),
    10: ('_split": 10}]', '_split": 10}, {"min_samples_leaf": 5}]', ["87.50%"]),
    11: ("FOLD_SEED = 42", "FOLD_SEED = 2", ["picks depth 2"]),
    12: ("XOR_ALPHA = 0.1", "XOR_ALPHA = 0.17", ["keeps 1 of its 4 leaves"]),
    13: ('COST = "impurity"', 'COST = "error"', ["4 leaves, at alpha 0.0125"]),
    14: ("SEED = 4", "SEED = 0", ["with 2 leaves", "76.6%"]),
    15: ("PLUMS_FOUND = 0", "PLUMS_FOUND = 2", ["0.795", "0.970"]),
    16: ("0.6, 0.45,", "0.6, 0.6,", ["0.944"]),
    17: ('CRITERION = "gini"', 'CRITERION = "entropy"', ["97.1%", "0.918"]),
    18: ("= [1, 15]", "= [1, 15, 45]", ["0.7", "95.3%"]),
    19: ('"x1": x1}', '"x1": x1, "difference": x0 - x1}', ["2 leaves"]),
    20: ("ALPHA = 0.005", "ALPHA = 0", ["only 2 different scores", "0.702"]),
    21: ("LUCK = 0.8", "LUCK = 0.1", ["95.0%"]),
    22: ("MIN_LEAF = 100", "MIN_LEAF = 1000", ["82.67%"]),
    23: ('STAIRCASE = "MedInc"', 'STAIRCASE = "HouseAge"', ["1.140"]),
}


@pytest.mark.parametrize("lesson", sorted(ROOT.glob("examples/[0-9]*.py")), ids=lambda p: p.stem)
def test_the_exercise_has_its_answer(lesson, tmp_path):
    old, new, phrases = TRIES[int(lesson.name[:2])]
    for folder in "minitree", "examples":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("output"))
    source = lesson.read_text(encoding="utf-8")
    assert source.count(old) == 1
    edited = tmp_path / "examples" / lesson.name
    edited.write_text(source.replace(old, new), encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-S", edited], capture_output=True, text=True, check=True
    )
    output = done.stdout.partition("\nTry:")[0]
    checked_equations(output)
    answer = " ".join(ANSWERS[int(lesson.name[:2])].split())
    for phrase in phrases:
        assert phrase in answer and phrase in " ".join(output.split())
    assert not all(phrase in source for phrase in phrases)  # The file does not give it away.
    assert not any(verdict in output for verdict in ("MISMATCH", "| match", "published"))
