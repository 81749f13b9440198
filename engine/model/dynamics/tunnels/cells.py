"""Which clocks each state must keep, and the cells that hold its people by their times on those clocks."""

from collections.abc import Iterable, Mapping
from itertools import permutations

import numpy as np

from engine.arrays import Integers
from engine.model.dynamics.markov.clocks import Clock
from engine.model.dynamics.system import System
from engine.model.limits import check_limit
from engine.model.messages import Usage


def kept_clocks(system: System, named: Mapping[int, set[Clock]]) -> dict[int, frozenset[Clock]]:
    """By state: the clocks that it names, or that a state names which it reaches without leaving their set.

    A state that needs none is left out.
    """
    kept = {(state, clock) for state, clocks in named.items() for clock in clocks}
    waiting = list(kept)
    while waiting:
        state, clock = waiting.pop()
        for (source, target), _ in system.flows:
            is_within = source is not None and target == state and system.name_of(source) in clock
            if source is not None and is_within and (source, clock) not in kept:
                kept.add((source, clock))
                waiting.append((source, clock))
    return {state: frozenset(clock for at, clock in kept if at == state) for state in sorted(dict(kept))}


class Cells:
    """Every combination of times on some clocks, in cycles, in the order of the longest of them.

    So the cells that can hold anyone after a number of cycles come first, and people move to later cells.
    """

    def __init__(self, clocks: Iterable[Clock], cycles: int) -> None:
        self.clocks = sorted(clocks, key=sorted)
        self._shape = (cycles + 1,) * len(self.clocks)
        check_limit(Usage.CELLS, (cycles + 1) ** len(self.clocks))
        times = np.indices(self._shape).reshape(len(self.clocks), -1)
        for inner, outer in permutations(range(len(self.clocks)), 2):
            if self.clocks[inner] < self.clocks[outer]:
                times = times[:, times[inner] <= times[outer]]
        self.times: Integers = times[:, np.argsort(times.max(axis=0), kind="stable")]
        """(clocks, cells)."""
        self.reached: Integers = np.cumsum(np.bincount(self.times.max(axis=0)))
        """By the number of cycles gone, how many cells can hold anyone."""
        self._numbers = np.full(np.add(self._shape, 1), len(self))
        self._numbers[tuple(self.times)] = np.arange(len(self))

    def __len__(self) -> int:
        return int(self.times.shape[1])

    def after(self, source: "Cells") -> Integers:
        """Where those in each cell of `source` are a cycle later, if they are then among these cells.

        A clock that they did not have starts at 0. Beyond the last cycle lies one spare cell.
        """
        theirs = dict(zip(source.clocks, source.times + 1, strict=True))
        fresh = np.zeros(len(source), np.int64)
        return np.asarray(self._numbers[tuple(theirs.get(clock, fresh) for clock in self.clocks)])
