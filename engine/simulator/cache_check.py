"""Checking cached runs before they are used: a few are run again, and must give the same outputs.

No search of a script finds all that it depends on, such as an installed package or a database.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from engine.arrays import Floats
from engine.simulator.exchange import Fault, Record

SETS = 6
"""Spread over the kept runs, from the first draws of the prior to the last of the posterior."""
TOLERANCE = 1e-10
"""Relative. Sums that are shared among threads differ in their last digits from one run to the next."""


class Agreement(Enum):
    SAME = auto()
    CHANGED = auto()
    UNPROVED = auto()
    """The simulator fails on them all, or does not repeat itself."""


@dataclass(frozen=True)
class Proof:
    agreement: Agreement
    sets: int
    fault: Fault | None = None
    """One example, if it failed on them all."""


def prove(kept: Mapping[str, Floats], run: Callable[[Sequence[str]], list[Record]]) -> Proof:
    """Runs the kept sets again with `run`, which bypasses the cache, and says whether they agree."""
    again = dict(zip(kept, run(list(kept)), strict=True)) if kept else {}
    differing = [key for key in kept if not _agree(kept[key], again[key])]
    if not differing:
        return Proof(Agreement.SAME, len(kept))
    faults = [record for record in again.values() if isinstance(record, Fault)]
    if len(faults) == len(kept):
        return Proof(Agreement.UNPROVED, len(kept), faults[0])
    repeats = all(_agree(again[key], record) for key, record in zip(differing, run(differing), strict=True))
    return Proof(Agreement.CHANGED if repeats else Agreement.UNPROVED, len(kept))


def _agree(one: Record, other: Record) -> bool:
    if isinstance(one, Fault) or isinstance(other, Fault):
        return isinstance(one, Fault) and isinstance(other, Fault)
    one, other = (rows[np.lexsort(rows.T[::-1])] for rows in (one, other))  # Rows may come in any order.
    return one.shape == other.shape and np.allclose(one, other, rtol=TOLERANCE, atol=0, equal_nan=True)
