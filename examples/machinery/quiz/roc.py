"""Draw the ROC curve of eight to ten scores, and find the area under it."""

from random import Random
from string import ascii_uppercase

from minitree import explain_roc, roc_auc_score, roc_curve
from minitree.documents.blocks import Block, Table

from .chance import between, pick, shuffled
from .fairness import easy_to_round, has_clear_winner
from .question import Part, Question
from .stories import ROC_STORIES, RocStory


def ask(random: Random) -> Question:
    story = pick(random, ROC_STORIES)
    while True:
        labels, scores = draw(random)
        if is_fit(labels, scores):
            return question(story, labels, scores)


def draw(random: Random) -> tuple[list[int], list[float]]:
    """Return labels, 0 or 1, and scores that all differ. Four or five of a class divide easily."""
    labels = shuffled(random, [0] * between(random, 4, 5) + [1] * between(random, 4, 5))
    scores = shuffled(random, [hundredths / 100 for hundredths in range(5, 100, 5)])
    return labels, scores[: len(labels)]


def rate_differences(labels: list[int], scores: list[float]) -> dict[float, float]:
    """Return TPR - FPR at each threshold."""
    return {threshold: tpr - fpr for fpr, tpr, threshold in zip(*roc_curve(labels, scores))}


def is_fit(labels: list[int], scores: list[float]) -> bool:
    area = round(roc_auc_score(labels, scores), 9)
    return (
        0.65 <= area <= 0.95  # a useful classifier, but not a perfect one
        and easy_to_round([area])
        and has_clear_winner(list(rate_differences(labels, scores).values()))
    )


def question(story: RocStory, labels: list[int], scores: list[float]) -> Question:
    actual, positive = [story.classes[label] for label in labels], story.classes[1]
    rows = list(zip(ascii_uppercase, [f"{score:.2f}" for score in scores], actual))
    given: list[Block] = [
        story.opening,
        "",
        Table([[story.thing, "score", "actual class"], *rows]),
        "",
        f"The positive class is {positive}. A row is predicted positive if its score >= threshold.",
        "TPR is the true positive rate, and FPR is the false positive rate.",
    ]
    working = explain_roc(actual, scores, pos_label=positive)
    return Question("ROC and AUC", given, parts(labels, scores), working)


def parts(labels: list[int], scores: list[float]) -> list[Part]:
    fprs, tprs, _ = roc_curve(labels, scores)
    points = ", ".join(f"({fpr:g}, {tpr:g})" for fpr, tpr in zip(fprs, tprs))
    differences = rate_differences(labels, scores)
    best = max(differences, key=lambda threshold: differences[threshold])
    return [
        Part(
            "Use each score as the threshold, and find (FPR, TPR). Draw the ROC curve from (0, 0).",
            f"Join these points with straight lines: {points}.",
        ),
        Part("Find the area under the curve (AUC).", f"{roc_auc_score(labels, scores):.3f}"),
        Part(
            "Which of these thresholds gives the highest TPR - FPR?",
            f"The threshold {best:.2f}, where TPR - FPR is {differences[best]:.3f}.",
        ),
    ]
