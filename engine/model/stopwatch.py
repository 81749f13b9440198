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
        self.seconds = 0.0
        self._began: list[float] = []

    def __enter__(self) -> None:
        BUILDING.acquire()
        self._began.append(time.perf_counter())

    def __exit__(self, *_: object) -> None:
        began = self._began.pop()
        self.seconds += 0 if self._began else time.perf_counter() - began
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
