"""Find precision, recall, F1 and the three averages of F1, from a matrix of three classes."""

from random import Random

from minitree import explain_f1, scores_from_matrix
from minitree.documents.blocks import Block, Table
from minitree.explain.report import Summary

from .chance import between, pick
from .fairness import all_differ, easy_to_round, has_clear_winner
from .question import Part, Question, listed
from .stories import F1_STORIES, F1Story

Matrix = list[list[int]]  # a row for each actual class, and a column for each predicted class


def ask(random: Random) -> Question:
    story = pick(random, F1_STORIES)
    rows = pick(random, ["actual", "predicted"])  # Books differ, so students should meet both.
    while True:
        matrix = draw(random)
        if is_fit(matrix):
            return question(story, matrix, rows)


def draw(random: Random) -> Matrix:
    """Return the matrix of a classifier that gives the right class more often than any other."""
    matrix = [[between(random, 0, 3) for _ in range(3)] for _ in range(3)]
    for k in range(3):
        matrix[k][k] = between(random, 4, 12)
    return matrix


def averages(summary: Summary) -> dict[str, float]:
    return {"macro": summary.macro.f1, "weighted": summary.weighted.f1, "micro": summary.micro.f1}


def is_fit(matrix: Matrix) -> bool:
    summary = scores_from_matrix(matrix, rows="actual")
    f1s, means = [each.f1 for each in summary.per_class], list(averages(summary).values())
    return (
        has_clear_winner(f1s, lowest_wins=True)
        and all_differ(f1s)
        and easy_to_round([*f1s, *means])
        and all(easy_to_round([each.precision, each.recall]) for each in summary.per_class)
        # Mixing up two averages, or precision and recall, must give a wrong answer.
        and all_differ(means)
        and all(all_differ([each.precision, each.recall]) for each in summary.per_class)
    )


def labels_of(matrix: Matrix, classes: list[str]) -> tuple[list[str], list[str]]:
    """Return actual and predicted labels that have this confusion matrix."""
    y_true, y_pred = [], []
    for actual, row in zip(classes, matrix):
        for predicted, count in zip(classes, row):
            y_true += [actual] * count
            y_pred += [predicted] * count
    return y_true, y_pred


def question(story: F1Story, matrix: Matrix, rows: str) -> Question:
    y_true, y_pred = labels_of(matrix, story.classes)
    columns = "predicted" if rows == "actual" else "actual"
    shown = matrix if rows == "actual" else [list(column) for column in zip(*matrix)]
    top = ["", *(f"{columns} {name}" for name in story.classes)]
    body = [[f"{rows} {name}", *map(str, counts)] for name, counts in zip(story.classes, shown)]
    given: list[Block] = [
        f"{story.opening} It was tested on {len(y_true)} {story.things}.",
        f"In its confusion matrix, the rows are the {rows} classes and the columns the {columns}.",
        "",
        Table([top, *body]),
    ]
    return Question("F1 and its averages", given, parts(story, matrix), explain_f1(y_true, y_pred))


def parts(story: F1Story, matrix: Matrix) -> list[Part]:
    summary = scores_from_matrix(matrix, rows="actual")
    scores = dict(zip(story.classes, summary.per_class))
    precisions = {name: each.precision for name, each in scores.items()}
    recalls = {name: each.recall for name, each in scores.items()}
    f1s = {name: each.f1 for name, each in scores.items()}
    worst = min(f1s, key=lambda name: f1s[name])
    return [
        Part(
            "Take each class in turn as the positive class. Find its precision.", listed(precisions)
        ),
        Part("Find the recall of each class.", listed(recalls)),
        Part(
            "Find the F1 of each class. Which is lowest?", f"{listed(f1s)}. The lowest is {worst}."
        ),
        Part(
            "Find the macro, weighted and micro averages of F1. The weights are the actual counts.",
            listed(averages(summary)),
        ),
    ]
