"""python3 examples --quiz. Each question is solved again from its text, without minitree."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import pairwise
from math import log2
from random import Random

import pytest

from minitree.documents.blocks import Table

from calculator import checked_equations
from helpers import ROOT
from machinery.quiz.paper import TOPICS, paper

SEEDS = range(300)
LEAD = 0.01 - 1e-12
each_topic = pytest.mark.parametrize("topic", TOPICS)


@cache
def papers(topic):
    return [paper(topic, seed, with_answer=True) for seed in SEEDS]


def read(quiz):
    """Return the question's text, its table's headings and rows, and the final answers."""
    top, *rows = next(block for block in quiz.blocks if isinstance(block, Table)).rows
    answers = re.findall(r"(?m)^\(\w\) (.*)", quiz.partition("Final answers")[2])
    return quiz.partition("Model answer")[0], top, rows, answers


def three(number):
    """Round to three decimals, having checked that the number is not on a half."""
    assert abs(number * 1000 % 1 - 0.5) > 0.01
    return f"{float(number) + 1e-12:.3f}"


def listing(scores):
    return "; ".join(f"{name}: {three(score)}" for name, score in scores.items())


def winner(scores, sign=1):
    """Return the best key, having checked that it is well ahead and that no others tie."""
    first, *others = sorted(scores, key=lambda key: -sign * scores[key])
    assert all(abs(scores[first] - scores[other]) >= LEAD for other in others)
    assert len({round(score, 3) for score in scores.values()}) == len(scores)
    return first


def majority(labels):
    return winner(Counter(labels))


def shares(labels):
    return [Fraction(count, len(labels)) for count in Counter(labels).values()]


# One right answer


def entropy(rows):
    return -sum(p * log2(p) for p in shares([row[-1] for row in rows]))


def groups(rows, column):
    return {row[column]: [each for each in rows if each[column] == row[column]] for row in rows}


def gains(rows, names):
    parts = {name: groups(rows, i).values() for i, name in enumerate(names)}
    return {
        name: entropy(rows) - sum(len(part) * entropy(part) for part in parts[name]) / len(rows)
        for name in names
        if len(parts[name]) > 1
    }


def id3_rules(rows, all_rows, names, path=()):
    label = majority(row[-1] for row in rows)
    if entropy(rows) == 0:
        return {path: label}
    column = names.index(winner(gains(rows, names)))
    assert groups(rows, column).keys() == groups(all_rows, column).keys()  # No branch is empty.
    rules = {}
    for value, part in groups(rows, column).items():
        rules |= id3_rules(part, all_rows, names, (*path, f"{names[column]} = {value}"))
    return rules


def test_id3():
    for quiz in papers("id3"):
        text, (*names, target), rows, (a, b, c, d) = read(quiz)
        scores, rules = gains(rows, names), id3_rules(rows, rows, names)
        assert len(rows) == 9 and len(rules) <= 4 and max(map(len, rules)) == 2
        assert a == f"{three(entropy(rows))} bits"
        assert b == f"{listing(scores)}. The root is {winner(scores)}."
        printed = re.findall(r"If (.*?): (\w+)\.", c)
        assert {tuple(path.split(" and ")): label for path, label in printed} == rules
        splits = {step.split(" = ")[0] for path in rules for step in path}
        assert set(re.findall(r"Winner: (\w+)", quiz)) == splits
        new = re.search(r"predict for (.*)\?", text)[1].split(", ")
        assert [step.split(" = ")[1] for step in new] not in [row[:-1] for row in rows]
        assert [d] == [f"{target} = {rules[path]}" for path in rules if set(path) <= set(new)]


def gini(labels):
    return 1 - sum(p * p for p in shares(labels))


def test_cart():
    for quiz in papers("cart"):
        _, (name, _), rows, (a, b, c, d) = read(quiz)
        labels, sides, after = [label for _, label in rows], {}, {}
        for low, high in pairwise(sorted({int(value) for value, _ in rows})):
            t = f"{(low + high) / 2:g}"
            sides[t] = [[y for x, y in rows if (int(x) > low) == right] for right in (False, True)]
            after[t] = sum(len(side) * gini(side) for side in sides[t]) / len(rows)
        best = winner(after, sign=-1)
        left, right = map(majority, sides[best])
        assert len(rows) == 9 and len(after) == 5 and after[best] > 0 and left != right
        assert a == three(gini(labels))
        assert b == listing({f"at {t}": score for t, score in after.items()})
        assert c == f"The best threshold is {best}, with gain {three(gini(labels) - after[best])}."
        assert d == f"If {name} <= {best}: {left}. If {name} > {best}: {right}."
        assert f"Winner: {name} <= {best}," in quiz


def read_tree(rows):
    counts = {name: [int(first), int(second)] for name, first, second, *_ in rows}
    return counts, {row[0]: row[4:] for row in rows if row[3]}


def nodes_below(name, splits):
    return [name, *(n for child in splits.get(name, []) for n in nodes_below(child, splits))]


def leaves_below(name, splits):
    return [node for node in nodes_below(name, splits) if node not in splits]


def cost(leaves, counts):
    return Fraction(sum(min(counts[leaf]) for leaf in leaves), sum(counts["t1"]))


def pruning_rounds(counts, splits):
    """Yield each round's links, its cut, and how many leaves that cut joins."""
    splits = dict(splits)
    while "t1" in splits:
        below = {t: leaves_below(t, splits) for t in nodes_below("t1", splits) if t in splits}
        g = {t: (cost([t], counts) - cost(L, counts)) / (len(L) - 1) for t, L in below.items()}
        cut = winner(g, sign=-1)
        yield g, cut, len(below[cut])
        del splits[cut]


def prunings(name, splits):
    """Return the leaves of every subtree that starts here."""
    if name not in splits:
        return [[name]]
    left, right = (prunings(child, splits) for child in splits[name])
    return [[name], *(a + b for a in left for b in right)]


def test_pruning():
    for quiz in papers("pruning"):
        text, _, rows, (a, b, c) = read(quiz)
        counts, splits = read_tree(rows)
        assert all(first != second for first, second in counts.values())
        for name, (left, right) in splits.items():
            assert counts[name] == [x + y for x, y in zip(counts[left], counts[right])]
        rounds = list(pruning_rounds(counts, splits))
        assert a == listing(rounds[0][0]) and min(rounds[0][0].values()) > 0
        cuts = [(cut, g[cut]) for g, cut, _ in rounds]
        assert re.findall(r"(t\d) at alpha (0\.\d+)", b) == [(t, three(g)) for t, g in cuts]
        worked = re.findall(r"Prune (t\d) at alpha (0\.\d+), leaving", quiz)
        assert [(t, Fraction(g)) for t, g in worked] == cuts
        assert all(f"{row[0]} {row[3][:-1]}" in quiz for row in rows if row[3])  # the same names
        alpha = Fraction(re.search(r"At alpha = (0\.\d+)", text)[1])
        totals = [(cost(L, counts) + alpha * len(L), len(L)) for L in prunings("t1", splits)]
        (lowest, n_leaves), (second, _), *_ = sorted(totals)
        assert second - lowest >= LEAD and c.startswith(f"The tree with {n_leaves} leaves")


def test_a_fair_share_of_pruning_questions_cut_a_subtree_before_its_child():
    all_rounds = [pruning_rounds(*read_tree(read(quiz)[2])) for quiz in papers("pruning")]
    early = [any(n > 2 and cut != "t1" for _, cut, n in rounds) for rounds in all_rounds]
    assert 0.4 < sum(early) / len(early) < 0.6


def test_f1():
    directions = set()
    for quiz in papers("f1"):
        text, (_, *top), rows, (a, b, c, d) = read(quiz)
        directions.add(direction := re.search(r"the rows are the (\w+)", text)[1])
        assert all(row[0].startswith(direction) for row in rows)
        cells = [({row[0], name}, int(n)) for row in rows for name, n in zip(top, row[1:])]
        total = sum(n for _, n in cells)
        P, R, F, support = {}, {}, {}, {}
        for k in (name.split()[1] for name in top):
            [tp] = [n for names, n in cells if names == {f"actual {k}", f"predicted {k}"}]
            support[k] = sum(n for names, n in cells if f"actual {k}" in names)
            P[k] = Fraction(tp, sum(n for names, n in cells if f"predicted {k}" in names))
            R[k] = Fraction(tp, support[k])
            F[k] = 2 * P[k] * R[k] / (P[k] + R[k])
        means = {
            "macro": sum(F.values()) / 3,
            "weighted": sum(F[k] * support[k] for k in F) / total,
            "micro": sum(R[k] * support[k] for k in F) / total,
        }
        assert f"tested on {total} " in text and total <= 54
        assert (a, b, d) == (listing(P), listing(R), listing(means))
        assert c == f"{listing(F)}. The lowest is {winner(F, sign=-1)}."
        assert len(set(map(three, means.values()))) == 3
        assert all(re.search(rf"{name} += .* = {three(means[name])}", quiz) for name in means)
    assert directions == {"actual", "predicted"}


def test_roc():
    for quiz in papers("roc"):
        text, _, rows, (a, b, c) = read(quiz)
        positive = re.search(r"positive class is (\w+)", text)[1]
        P = [float(score) for _, score, label in rows if label == positive]
        N = [float(score) for _, score, label in rows if label != positive]
        assert 8 <= len({*P, *N}) == len(rows) <= 10
        points = {
            t: [sum(score >= t for score in side) / len(side) for side in (N, P)]
            for t in sorted(P + N, reverse=True)
        }
        printed = [list(map(float, pair)) for pair in re.findall(r"\((.*?), (.*?)\)", a)]
        assert printed == [[0, 0], *points.values()]
        area = Fraction(sum(p > n for p in P for n in N), len(P) * len(N))
        assert b == three(area) and f"AUC = {b}" in quiz and 0.5 < area < 1
        (lead, best), (second, _), *_ = sorted((y - x, t) for t, (x, y) in points.items())[::-1]
        assert lead - second >= LEAD
        assert c == f"The threshold {best:.2f}, where TPR - FPR is {three(lead)}."


@each_topic
def test_the_working_is_whole_and_holds_on_a_calculator(topic):
    assert not any(re.search(r"Tie|\(tied\)|[Nn]ot shown", quiz) for quiz in papers(topic))
    assert all(checked_equations(quiz) >= 9 for quiz in papers(topic)[:100])


@each_topic
def test_questions_vary(topic):
    assert len({str(read(quiz)[2]) for quiz in papers(topic)}) > 0.9 * len(SEEDS)
    assert len({quiz.splitlines()[2].partition(".")[0] for quiz in papers(topic)}) >= 3


# The same seed, the same question

FINGERPRINTS = {
    "id3": "4c1e491b",
    "cart": "7f825133",
    "pruning": "e5776f3d",
    "f1": "0495bf65",
    "roc": "0806ae68",
}


@each_topic
def test_a_seed_keeps_its_question(topic):
    """If this fails, questions that were already handed out have lost their answers."""
    tables = str([read(quiz)[1:3] for quiz in papers(topic)])
    assert hashlib.sha256(tables.encode()).hexdigest()[:8] == FINGERPRINTS[topic]


@each_topic
def test_only_random_is_drawn_from(topic):
    class OnlyRandom:
        random = Random(7).random

    assert TOPICS[topic](OnlyRandom()) == TOPICS[topic](Random(7))


@each_topic
def test_the_hash_seed_changes_nothing_and_no_package_is_needed(topic):
    command = [sys.executable, "-S", "examples", "--quiz", topic, "--seed", "0", "--answer"]
    for hash_seed in "12":
        env = {**os.environ, "PYTHONHASHSEED": hash_seed}
        printed = subprocess.check_output(command, cwd=ROOT, env=env, text=True)
        assert printed == papers(topic)[0].plain()


# The command


@each_topic
def test_a_fresh_question_gives_the_command_for_its_answer(command, topic):
    asked = [command("--quiz", topic)[1] for _ in range(3)]
    assert len(set(asked)) > 1 and "Model answer" not in asked[0]
    code, answered, _ = command(*asked[0].partition("run: python3 examples")[2].split())
    assert code == 0 and answered.startswith(asked[0] + "\nModel answer")


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("--quiz id3 --answer", "needs the seed"),
        ("--quiz id3 --seed -7", "0 or more"),
        ("--seed 0", "go with --quiz"),
        ("--answer", "go with --quiz"),
        ("--quiz id3 --output quiz.pdf", "must end in .md, .tex or .txt"),
    ],
)
def test_mistaken_options_are_explained(command, arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code, out, error = command(*arguments.split())
    assert (code, out) == (2, "") and message in error and not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["quiz.md", "quiz.tex", "quiz.txt"])
def test_output_writes_each_format_and_replaces_nothing(command, name, tmp_path):
    assert command("--quiz", "f1", "--seed", 1, "--output", tmp_path / name)[0] == 0
    code, _, error = command("--quiz", "f1", "--seed", 2, "--output", tmp_path / name)
    assert code == 1 and "already exists" in error
    assert (tmp_path / name).read_text(encoding="utf-8") == paper("f1", 1).as_file(name)


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
@each_topic
def test_the_latex_compiles_and_fits_the_page(topic, tmp_path):
    (tmp_path / "quiz.tex").write_text(papers(topic)[0].latex(), encoding="utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "quiz.tex"]
    log = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert "Output written" in log and "Overfull" not in log
