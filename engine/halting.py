"""Cancellation: cutting work short from another thread, even in the middle of compiled code.

Work that is halted raises `Halted` and gives no value, so a halt can change no result.
"""

import ctypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

REQUESTS = ctypes.c_int64(0)
"""Counts all requests. Compiled loops watch it, and only when it moves do they ask whether they are meant."""

_counting = threading.Lock()
_active: ContextVar[tuple["Halt", ...]] = ContextVar("active halts", default=())


class Halted(Exception):
    pass


class Halt:
    def __init__(self) -> None:
        self.requested = False

    def request(self) -> None:
        if not self.requested:
            self.requested = True
            with _counting:
                REQUESTS.value += 1


@contextmanager
def cancelled_by(halt: Halt | None) -> Iterator[None]:
    """Lets this halt, as well as any outer one, cancel the work inside. With None, nothing can cancel it."""
    token = _active.set((*_active.get(), halt) if halt else ())
    try:
        yield
    finally:
        _active.reset(token)


def is_halted() -> bool:
    for halt in _active.get():  # noqa: SIM110 (a generator would cost more than a small model's evaluation)
        if halt.requested:
            return True
    return False


def check_cancellation() -> None:
    """Raises `Halted` if the present work has been asked to stop."""
    if is_halted():
        raise Halted
