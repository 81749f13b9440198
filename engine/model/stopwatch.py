"""Lets one thread at a time build a model's graphs and kernels, and adds up how long that takes."""

import threading
import time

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
