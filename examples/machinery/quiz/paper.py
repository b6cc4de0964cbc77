"""From a topic and a seed to a document: the question and, if wanted, its model answer."""

from random import Random
from string import ascii_lowercase

from minitree.documents.blocks import Block, Heading
from minitree.documents.document import Document, document

from . import cart, f1, id3, pruning, roc
from .chance import between
from .question import Question

TOPICS = {"id3": id3.ask, "cart": cart.ask, "pruning": pruning.ask, "f1": f1.ask, "roc": roc.ask}


def fresh_seed() -> int:
    """Return a seed that is short enough to copy from a printed page."""
    return between(Random(), 1, 999_999)


def paper(topic: str, seed: int, with_answer: bool = False) -> Document:
    question = TOPICS[topic](Random(seed))
    blocks: list[Block] = [
        Heading(f"{question.title} (seed {seed})"),
        "",
        *question.given,
        "",
        *lettered([part.task for part in question.parts]),
        "",
        "Show your working. Round only your final answers, to three decimals.",
        f"For the model answer, run: python3 examples --quiz {topic} --seed {seed} --answer",
    ]
    if with_answer:
        blocks += model_answer(question)
    return document(blocks)


def model_answer(question: Question) -> list[Block]:
    answers = lettered([part.answer for part in question.parts])
    working = question.working.blocks
    # The working of a tree already ends with a blank line.
    gap = [] if working[-1] == "" else [""]
    return ["", Heading("Model answer"), "", *working, *gap, Heading("Final answers"), "", *answers]


def lettered(lines: list[str]) -> list[str]:
    return [f"({letter}) {line}" for letter, line in zip(ascii_lowercase, lines)]
