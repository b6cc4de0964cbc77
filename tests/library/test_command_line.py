"""python3 -m minitree fit."""

import os
import re
import shlex
import subprocess
import sys
from random import Random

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
    "with a prefix": [f"D{i}" for i in range(120)],
}


@pytest.mark.parametrize("numbers", COUNTERS.values(), ids=COUNTERS)
def test_a_column_that_counts_the_rows_is_known_by_its_values(fit, tmp_path, numbers):
    rows = [(i, *row) for i, row in zip(numbers, sorted_noise())]
    table = saved(tmp_path / "t.csv", "编号,noise,y", rows)
    out = fit(table)
    assert "left out: it numbers the rows" in out and "-- 编号" not in out
    assert "left out" not in fit(table, "--keep", "编号")
    assert "left out" not in fit(table, "--drop", "noise")  # The only feature stays.


def test_measurements_are_not_taken_for_row_numbers(fit, tmp_path):
    ages = [(age, age % 2, age > 35) for age in Random(0).sample(range(20, 50), 22)]
    assert "left out" not in fit(saved(tmp_path / "t.csv", "age,smoker,y", ages))
    rows = [(50 + 3 * i, 2000 + i, i % 5, y) for i, (_, y) in enumerate(sorted_noise())]
    assert "left out" not in fit(saved(tmp_path / "t.csv", "area,year,rooms,y", rows))


@pytest.mark.parametrize("spelling", ["2020-03-{:02}", "{}/3/20", "March {} 2020", "{}. März 2020"])
def test_dates_are_left_out(fit, tmp_path, spelling):
    rows = [(spelling.format(1 + i % 9), *row) for i, row in enumerate(sorted_noise())]
    assert "left out: dates. To use them" in fit(saved(tmp_path / "t.csv", "when,noise,y", rows))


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
