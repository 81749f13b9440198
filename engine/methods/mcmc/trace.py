"""What chains record of their iterations."""

from typing import Any, NamedTuple

import numpy as np

from engine.arrays import Booleans, Floats, Integers

STATISTICS = 5
"""How many numbers a record has besides its position and gradient."""


class Trace(NamedTuple):
    """The first two axes of each field are the chain and the record."""

    position: Floats
    gradient: Floats
    """In whitened coordinates. It has no columns unless the metric is to be fitted to it."""
    log_density: Floats
    acceptance: Floats
    log_step: Floats
    mode: Integers
    divergent: Booleans

    @property
    def length(self) -> int:
        return int(self.log_density.shape[1])

    def at(self, *index: Any) -> "Trace":
        """Every field, indexed alike."""
        return Trace._make(field[index] for field in self)

    def records(self, start: int = 0, stop: int | None = None, step: int = 1) -> "Trace":
        return self.at(slice(None), slice(start, stop, step))

    def with_room(self, length: int, gradients: bool) -> "Trace":
        """A longer copy, for chains to fill."""
        chains, done, size = self.position.shape
        longer = blank_trace(chains, length, size, gradients)
        if done:
            for new, old in zip(longer, self, strict=True):
                new[:, :done] = old
        return longer

    def halved(self) -> "Trace":
        """Every second record of an even number, keeping the divergences of both."""
        kept = self.records(1, step=2)._replace(divergent=self.divergent[:, ::2] | self.divergent[:, 1::2])
        return Trace._make(map(np.copy, kept))


def blank_trace(chains: int, length: int, size: int, gradients: bool = False) -> Trace:
    shape = (chains, length)
    vectors = np.empty((*shape, size)), np.empty((*shape, size if gradients else 0))
    return Trace._make([*vectors, *(np.empty(shape, kind) for kind in (float, float, float, np.int64, bool))])
