"""Pausable work: a generator that yields between slices, so that Stop is prompt, and returns its answer."""

from collections.abc import Generator
from typing import TypeVar

from engine.halting import check_cancellation

SLICE_SECONDS = 0.02
"""Too short a wait to notice, and long enough for the pauses to cost nothing."""

Answer = TypeVar("Answer")
Report = TypeVar("Report")


def run_to_end(work: Generator[object, None, Answer]) -> Answer:
    """What a generator returns, ignoring what it yields."""
    while True:
        check_cancellation()
        try:
            next(work)
        except StopIteration as end:
            answer: Answer = end.value
            return answer


def reporting(work: Generator[object, None, Answer], report: Report) -> Generator[Report, None, Answer]:
    """Does pausable work, yielding the same report at each of its pauses."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            answer: Answer = end.value
            return answer
        yield report
