"""python3 -m minitree fit."""

import os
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
