"""Give each function of one part a verdict, so that only those at fault get the blame."""

from collections.abc import Callable
from inspect import isclass, signature

from ..exercises import source_of
from .hints import explanation
from .judge import Judge
from .program import Program
from .report import Verdict, Verdicts, failing

Function = Callable[..., object]


def mark(judge: Judge, names: list[str]) -> tuple[Verdicts, str]:
    """Try a part as a whole, then from the top down. Return the verdicts, and what to do next."""
    whole_works = judge.works(names[-1])
    verdicts, advice = dict.fromkeys(names, Verdict.OK), ""
    for name in names[:-1] if whole_works else names:
        failure = judge.smallest_failure(name)
        if failure is None:
            continue
        if whole_works and not judge.is_comparable(name):
            verdicts[name] = Verdict.SKIPPED
            continue
        if not judge.student.has(name) or failure.raised(NotImplementedError):
            verdicts[name] = Verdict.NOT_YET
        else:
            verdicts[name] = Verdict.WRONG
            advice = advice or f"The first mistake is in {name}.\n\n{explanation(judge, failure)}"
        lend(judge, name)
    if failing(verdicts) and not advice:
        advice = f"Next, write {failing(verdicts)[0]}. It is still blank, or missing."
    return verdicts, advice


def lend(judge: Judge, name: str) -> None:
    """Put the page's function in place of a faulty one, so that its callers get no blame."""
    student, lender = judge.student, Program(source_of(judge.exercise), judge.page.path)
    for kind in "Leaf", "Split", "Node":  # The student's code may need their own methods.
        if isclass(student.names.get(kind)):
            lender.names[kind] = student.names[kind]
    theirs, ours = student.names.get(name), lender.names[name]
    stand_in = called_like(theirs, ours) if callable(theirs) else ours
    student.names[name] = stand_in
    # A function that the student imported has callers in the file that it came from, too.
    getattr(theirs, "__globals__", {})[name] = stand_in
    student.trees.clear()


def called_like(theirs: Function, ours: Function) -> Function:
    """Let our function be called as theirs is, with renamed arguments or with extra ones."""
    their_signature, n_wanted = signature(theirs), len(signature(ours).parameters)

    def stand_in(*arguments: object, **keywords: object) -> object:
        in_order = their_signature.bind(*arguments, **keywords).args
        return ours(*in_order[:n_wanted])

    return stand_in
