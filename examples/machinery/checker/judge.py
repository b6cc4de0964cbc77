"""Compare one of a student's functions with the page's, and find a small input that fails."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..exercises import PAGES, source_of
from .cases import CASES
from .program import Call, Crash, OutOfTime, Program
from .results import same, same_kind
from .tables import Table, calls, smaller_tables, tables


@dataclass
class Failure:
    call: Call
    got: object
    expected: object

    def raised(self, kind: type[BaseException]) -> bool:
        return isinstance(self.got, Crash) and isinstance(self.got.error, kind)


class Judge:
    """One student's file beside one page."""

    def __init__(self, student: Program, exercise: str) -> None:
        self.student, self.exercise = student, exercise
        self.page = Program(source_of(exercise), PAGES[exercise])

    def works(self, name: str) -> bool:
        return not (self.first_failure(self.worked_calls(name)) or self.failing_table(name))

    def worked_calls(self, name: str) -> list[Call]:
        return [call for call, _ in CASES[self.exercise][name]]

    def first_failure(self, to_try: Iterable[Call]) -> Failure | None:
        for call in to_try:
            got, expected = self.student.outcome(call), self.page.result(call)
            if not same(got, expected):
                return Failure(call, got, expected)
        return None

    def failure_on(self, name: str, table: Table) -> Failure | None:
        return self.first_failure(calls(name, table, self.page))

    def failing_table(self, name: str) -> tuple[Table, Failure] | None:
        for table in tables(self.exercise):
            if failure := self.failure_on(name, table):
                return table, failure
        return None

    def smallest_failure(self, name: str) -> Failure | None:
        """Try the tiny worked cases first, since they come with their working."""
        if failure := self.first_failure(self.worked_calls(name)):
            return failure
        found = self.failing_table(name)
        return self.shrunk(name, *found) if found else None

    def shrunk(self, name: str, table: Table, failure: Failure) -> Failure:
        """Take rows and columns away, for as long as the function still fails."""
        if failure.raised(OutOfTime):
            return failure  # Every further try would mean another wait.
        for smaller in smaller_tables(table):
            if smaller_failure := self.failure_on(name, smaller):
                return self.shrunk(name, smaller, smaller_failure)
        return failure

    def is_comparable(self, name: str) -> bool:
        """Say whether the function ever takes the page's arguments and gives its kind of result."""
        for call in self.worked_calls(name):
            expected = self.page.result(call)
            if expected is not None and same_kind(self.student.outcome(call), expected):
                return True
        return False
