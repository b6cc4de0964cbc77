"""python3 -m minitree fit."""

import os
import re
import runpy
import shlex
import subprocess
import sys
from random import Random
from unittest.mock import Mock

import pytest

from minitree.__main__ import main

from helpers import DATA, ROOT


@pytest.fixture
def fit(capsys):
    def fit(*arguments):
        status = main(["fit", *map(str, arguments)])
        out, err = capsys.readouterr()
        assert (status, bool(out), bool(err)) in [(0, True, False), (1, False, True)]
        return out or err

    return fit


def test_a_passenger_list_needs_only_its_target(fit, tmp_path):
    random, lines = Random(0), ["PassengerId,Survived,Name,Sex,Age,Ticket,Cabin"]
    for i in range(400):
        sex, age = random.choice(["male", "female"]), random.choice(["", 5, 20, 35, 50])
        survived = int(random.random() < (0.85 if sex == "female" else 0.15))
        code = random.randrange(700)
        ticket, cabin = f"PC {code}" if code % 4 == 0 else code, f"C{code}" * (i % 5 == 0)
        lines.append(f'{i + 1},{survived},"Passenger, No. {i}",{sex},{age},{ticket},{cabin}')
    (tmp_path / "ship.csv").write_text("\n".join(lines))
    out = fit(tmp_path / "ship.csv", "--target", "survived")
    left_out = [line.split()[0] for line in out.splitlines() if "left out" in line]
    assert left_out == ["PassengerId", "Name", "Ticket", "Cabin"]
    for phrase in (
        "Task: classification",
        "leaves 2",
        "Sex = female",
        "300 training",
        "100 held-out",
    ):
        assert phrase in out


def test_a_homework_table_is_used_whole(fit, tmp_path):
    svg = tmp_path / "tree.svg"
    out = fit(DATA / "weather.nominal.csv", "--algorithm", "id3", "--explain", "--svg", svg)
    assert "Winner: outlook, with gain 0.247" in out and "No rows were held out" in out
    assert "outlook?" in svg.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "arguments, phrase",
    [
        ("cpu.with.vendor.csv --explain", "RMSE"),
        ("vote.csv --algorithm C4.5 --test-size 0", "leaves 6"),
        ("vote.csv --algorithm c45 --test-size 0 --no-prune", "leaves 19"),
        ("vote.csv --algorithm id3 --explain", "one SE"),
        ("iris.csv --max-depth 1 --drop petallength", "petalwidth <= 0.8"),
        ("iris.csv --no-prune --test-size 0", "accuracy 100.0%"),
        ("weather.numeric.csv --categorical humidity --max-depth 1", "humidity in {"),
        ("weather.numeric.csv --prune", "one SE"),
        ("iris.csv --algorithm id3 --test-size 0 --max-depth 1", "petallength <= 2.45"),
        ("iris.csv --max-leaf-nodes 3", "leaves 3"),
        ("iris.csv --test 0.2", "Cannot open 0.2"),
        ("iris.csv --predictions out.txt", "with --test"),
        ("nowhere.csv", "Cannot open"),
        ("iris.csv --target colour", "the columns are"),
        ("iris.csv --task regression", "y is text"),
        ("iris.csv --test-size 2", "--test-size 2.0 does not divide"),
        ("iris.csv --encoding martian", "no encoding called"),
        ("iris.csv --svg tree.png", "must end in .svg"),
        ("iris.csv --algorithm c45 --max-depth 2", "--max-depth does not apply"),
        ("cpu.with.vendor.csv --algorithm id3", "only classifies"),
    ],
)
def test_options_and_slips(fit, arguments, phrase):
    name, *options = arguments.split()
    assert phrase in fit(DATA / name, *options)


def test_output_survives_a_code_page_and_a_closed_pipe(tmp_path):
    (tmp_path / "t.csv").write_text("größe,y\n1,猫\n2,犬\n", encoding="utf-8")
    command = [sys.executable, "-m", "minitree", "fit", tmp_path / "t.csv"]
    environment = {**os.environ, "PYTHONIOENCODING": "cp437"}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, check=True)
    assert "größe <= 1.5" in done.stdout.decode("cp437")
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(command, cwd=ROOT, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def saved(path, header, rows):
    lines = [header] * bool(header) + [",".join(map(str, row)) for row in rows]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def sorted_noise(n=120):
    random = Random(0)
    return [(round(random.random(), 3), "ab"[i >= n / 2]) for i in range(n)]


COUNTERS = {
    "from 1": list(range(1, 121)),
    "from 5001": list(range(5001, 5121)),
    "one repeat": [1, *range(1, 120)],
    "one blank": [*range(50), "", *range(51, 120)],
    "falling": list(range(120, 0, -1)),
    "some held out": sorted(Random(0).sample(range(160), 120)),
    "shuffled": Random(0).sample(range(120), 120),
    "a sample": sorted(Random(0).sample(range(5000), 120)),
}


@pytest.mark.parametrize("numbers", COUNTERS.values(), ids=COUNTERS)
def test_numbers_that_count_up_get_a_question(fit, tmp_path, numbers):
    rows = [(*row[:1], i, *row[1:]) for i, row in zip(numbers, sorted_noise())]
    table = saved(tmp_path / "t.csv", "noise,编号,y", rows)
    drop, keep = map(shlex.split, fit(table).splitlines()[-2:])
    assert (drop, keep) == (["--drop", "编号"], ["--keep", "编号"])
    assert "编号" not in fit(table, *drop) and "编号  " in fit(table, *keep)
    assert "编号  " in fit(table, "--drop", "noise")  # The last feature is used without asking.


def test_one_question_names_every_doubtful_column(fit, tmp_path):
    rows = [(1 + i, 2000 + i, 6 + i % 3, i > 3) for i in range(8)]
    table = saved(tmp_path / "t.csv", "hours studied,year,sleep,pass", rows)
    keep = shlex.split(fit(table).splitlines()[-1])
    assert keep == ["--keep", "hours studied", "year"]
    assert "hours studied <= 4.5" in fit(table, *keep)


@pytest.mark.parametrize(
    "text, phrase",
    [
        ("sex,dose,cured m,1,n m,2,n m,3,y m,4,y f,1,n f,2,n f,3,y f,4,y", "dose <= 2.5"),
        ("id,x,y " + " ".join(f"{i},{i},{i > 4}" for i in range(1, 11)), "x <= 4.5"),
        ("job,grade,pay clerk,1,20.5 cook,2,24 nurse,3,31 pilot,4,80 judge,5,95", "grade <= 3.5"),
        ("case,wind,go X1,low,yes x2,high,no X3,low,yes X4,high,no X5,high,yes", "-- wind = "),
        ("born,x,y 1950-59,1,a 1960-69,1,b 1950-59,2,a 1960-69,2,b", "-- born = 1950-59"),
        ("age,x,y 22,1,n 25,2,n 31,1,n 47,2,y 52,1,y 58,2,y 61,1,y", "age <= 39"),
    ],
)  # fmt: skip
def test_real_features_are_kept(fit, tmp_path, text, phrase):
    assert phrase in fit(saved(tmp_path / "t.csv", "", [[line] for line in text.split()]))


def test_an_hour_that_cycles_is_a_measurement(fit, tmp_path):
    random = Random(0)
    rows = [(i % 24, random.random(), abs(i % 24 - 12) + random.random()) for i in range(720)]
    out = fit(saved(tmp_path / "t.csv", "hour,noise,load", rows))
    assert float(re.search(r"held-out.*R\^2 (\S+)", out)[1]) > 0.95


@pytest.mark.parametrize("name", ["", "Unnamed: 0", "index", "PersonID"])
def test_an_index_is_left_out_and_said_so(fit, tmp_path, name):
    rows, random = [(i, *row) for i, row in enumerate(sorted_noise(600))], Random(0)
    rows = random.choices(rows, k=900) if name in ("", "Unnamed: 0") else random.sample(rows, 100)
    out = fit(saved(tmp_path / "t.csv", f"{name},noise,y", rows), "--max-depth", 1)
    assert "left out: it numbers the rows" in out and "-- noise" in out


@pytest.mark.parametrize("spelling", ["2020-03-{:02}", "{}/3/20", "{}.03.2020 09:00"])
def test_dates_are_left_out(fit, tmp_path, spelling):
    rows = [(spelling.format(1 + i % 9), *row) for i, row in enumerate(sorted_noise())]
    assert "left out: dates. To use them" in fit(saved(tmp_path / "t.csv", "when,noise,y", rows))


def test_the_one_se_tree_is_taken_and_the_best_is_offered(fit, tmp_path):
    rows = [("p", "no")] * 35 + [("p", "yes")] * 15 + [("q", "no")] * 4 + [("q", "yes")] * 6
    table = saved(tmp_path / "t.csv", "x,y", rows)
    out = fit(table)
    assert "leaves 1\n" in out and "within one standard error of it" in out and "guess" not in out
    advice = re.search(r"(--ccp-alpha \S+) gives it", out)[1].split()
    assert "leaves 2\n" in fit(table, *advice)


def test_repeated_rows_are_counted_and_the_rest_scored(fit, tmp_path):
    out = fit(saved(tmp_path / "t.csv", "noise,y", sorted_noise(200) * 2), "--no-prune")
    repeats, rest = re.search(r"(\d+) of those 100 rows repeat.* other (\d+): acc", out).groups()
    assert int(repeats) > 60 and int(repeats) + int(rest) == 100


def test_what_the_report_says_aloud(fit, tmp_path):
    rows = [(f"{i % 2}kg", "aab"[i % 3] if i < 60 else "") for i in range(63)]
    out = fit(saved(tmp_path / "t.csv", "w,y", rows))
    for phrase in "Skipped 3 rows with no target", "numbers, in kg", "no split beat guessing":
        assert phrase in out


def test_a_target_that_is_a_name_is_refused_at_once(fit, tmp_path):
    rows = [(x, f"person {i}") for i, (x, _) in enumerate(sorted_noise(1000))]
    out = fit(saved(tmp_path / "t.csv", "x,Name", rows))
    assert "1,000 classes" in out and "Name (the last column; --target" in out


def test_advice_can_be_typed_in(fit, tmp_path):
    rows = [(["--", "no data"][i % 2] if i % 9 == 0 else i * 7 % 31, i % 2) for i in range(40)]
    table = saved(tmp_path / "t.csv", "a,y", rows)
    flags = shlex.split(re.search(r"pass (--missing .*)\. If not", fit(table))[1])
    assert re.search(r"\na +5  numbers", fit(table, *flags))


TRAIN = [
    (doors, size, "ab"[doors in ("2", "5more")]) for doors in ["2", "3", "5more"] for size in (1, 5)
]


@pytest.mark.parametrize("header", ["doors,size,y", ""])
@pytest.mark.parametrize("width", [2, 3])
def test_a_test_file_is_read_as_the_training_file_was(fit, tmp_path, header, width):
    train, out = saved(tmp_path / "train.csv", header, TRAIN * 10), tmp_path / "out.txt"
    rows = [row[:width] for row in [(3, 2, "a"), (2, 2, "a"), (3, 7, "a"), (2, "", "b")]]
    test = saved(tmp_path / "test.csv", header if width == 3 else header[:-2], rows)
    report = fit(train, "--test", test, "--predictions", out, *["--no-header"] * (not header))
    assert out.read_text() == "a\nb\na\nb\n"
    assert "On the 60 training rows" in report and "Pruned" not in report
    assert ("accuracy 75.0%" if width == 3 else "Not scored: 4 rows") in report


@pytest.mark.parametrize(
    "header, row, phrase",
    [
        ("Y,Size,extra,doors", "b,1,?,2", "1 rows of"),
        ("doors,y", "2,b", "no column 'size'"),
        ("doors,size,y", "2,big,b", "Line 2: 'big'"),
        ("doors,size,y", "2,5kg,b", "numbers with no unit"),
        ("doors,size,y", "2,5,b.", "'b.' was read as 'b'"),
        ("doors,size,y", "5MORE,5,b.", "test.csv: accuracy 100.0%"),
        ("doors,size,y", "4,5,b", "never saw 1 of its values, such as '4'"),
        ("doors,size,label", "2,5,b", "with no 'y'"),
    ],
)
def test_test_files_that_differ(fit, tmp_path, header, row, phrase):
    train = saved(tmp_path / "train.csv", "doors,size,y", TRAIN)
    assert phrase in fit(train, "--test", saved(tmp_path / "test.csv", header, [[row]]))


def test_no_input_is_overwritten(fit, tmp_path):
    train, test = (saved(tmp_path / name, "doors,size,y", TRAIN) for name in ("a.csv", "b.csv"))
    before = test.read_text()
    os.link(test, tmp_path / "link.txt")
    for out in train, tmp_path / "." / "b.csv", tmp_path / "link.txt":
        assert "would overwrite" in fit(train, "--test", test, "--predictions", out)
    assert train.read_text() == test.read_text() == before


@pytest.mark.parametrize(
    "train, test, expected",
    [
        ("a,b,y|1,5,p|1,5,p|9,1,q", "a,b|1,5|,|9,1", "p|p|q"),
        ("a,y|1,p|1,p|9,q", "a|9||1", "q|p|p"),
        ("a,y|1,01|1,01|9,03", "a|9|1", "03|01"),
        ("sky kind,y|light rain,p|hot sun,q", "sky kind|hot sun|light rain", "q|p"),
        ("a,sky,y|NA,sun,p|1,NA,q|1,NA,q|1,sun,p|1,sun,p", "a,sky|1,NA", "q"),
    ],
)
def test_predictions_have_a_line_for_each_row_as_spelt(fit, tmp_path, train, test, expected):
    for name, text in ("train.csv", train), ("test.csv", test):
        (tmp_path / name).write_text(text.replace("|", "\n") + "\n")
    fit(tmp_path / "train.csv", "--test", tmp_path / "test.csv", "--predictions", tmp_path / "out")
    assert (tmp_path / "out").read_text().splitlines() == expected.split("|")


def test_ctrl_c_and_a_full_disk_get_one_line(fit, monkeypatch):
    for error, line in (
        (KeyboardInterrupt(), "Stopped by Ctrl-C."),
        (OSError(28, "No space left"), "Cannot write the output: No space left."),
    ):
        monkeypatch.setattr("minitree.Picture.save", Mock(side_effect=error))
        assert fit(DATA / "weather.nominal.csv", "--svg", "t.svg") == f"minitree: {line}\n"


def test_copy_writes_utf8_and_never_replaces_a_file(tmp_path):
    path = tmp_path / "formulas.py"
    assert main(["copy", "gini", "--output", str(path)]) == 0
    assert main(["copy", "entropy", "--output", str(path)]) == 1
    assert runpy.run_path(str(path))["gini"]([3, 1]) == 0.375
