"""What the peers' scripts share."""

from collections.abc import Callable, Iterator
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np
import pandas as pd

Results = Iterator[tuple[str, float, float, Any]]
"""For each setting: its name, the seconds of work, the seconds of compiling, and the answer."""

PROGRAMS = Path(__file__).parents[1] / ".programs"
CHAINS, DRAWS, WARMUP = 4, 1000, 1000
SEEDS = (1, 2, 3)


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    began = perf_counter()
    answer = work()
    return perf_counter() - began, answer


def best_of_three(work: Callable[[], Any]) -> tuple[float, Any]:
    return min((timed(work) for _ in range(3)), key=lambda result: result[0])


def covariates(table: pd.DataFrame) -> Any:
    return np.ascontiguousarray(table.filter(regex=r"^x\d+$"))
