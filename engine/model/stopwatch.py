"""Lets one thread at a time build a model's graphs and kernels, and adds up how long that takes."""

import threading
import time
from functools import cached_property
from typing import Self, TypeVar, overload

T = TypeVar("T")

BUILDING = threading.RLock()
"""One lock for all models, since CasADi's graphs share their constants."""


class Stopwatch:
    def __init__(self) -> None:
        self._depth = 0
        self._reading: tuple[float, float | None] = (0.0, None)
        """The seconds of the builds that have ended, and when the present one began."""

    @property
    def seconds(self) -> float:
        """Any build that another thread is in the middle of counts as far as it has got."""
        ended, began = self._reading
        return ended if began is None else ended + time.perf_counter() - began

    def __enter__(self) -> None:
        BUILDING.acquire()
        self._depth += 1
        self._reading = self.seconds, time.perf_counter()

    def __exit__(self, *_: object) -> None:
        self._depth -= 1
        self._reading = self.seconds, time.perf_counter() if self._depth else None
        BUILDING.release()


class built_once(cached_property[T]):
    """A cached property that takes `BUILDING` first. Python 3.11's has a lock of its own, and two
    threads that took the two in opposite orders would wait for ever.
    """

    @overload
    def __get__(self, instance: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type | None = None) -> T: ...
    def __get__(self, instance: object, owner: type | None = None) -> T | Self:
        with BUILDING:
            return super().__get__(instance, owner)
