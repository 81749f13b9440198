"""Running a pausable computation straight through."""

from collections.abc import Generator
from typing import TypeVar

from engine.halting import check_cancellation

SLICE_SECONDS = 0.02

Answer = TypeVar("Answer")


def finish(work: Generator[object, None, Answer]) -> Answer:
    """What a generator returns, ignoring what it yields."""
    while True:
        check_cancellation()
        try:
            next(work)
        except StopIteration as end:
            answer: Answer = end.value
            return answer
