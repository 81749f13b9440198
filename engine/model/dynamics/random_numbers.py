"""Random numbers inside a lane, so that a trajectory's draws depend on its own seeds alone."""

import math
from collections.abc import Sequence

import casadi as ca
import numpy as np
from casadi import SX, if_else

from engine.compiler.graphs import stack

SEEDS = 6
LARGEST_SEED = 4294944442

_MODULI = (4294967087, 4294944443)
_INVERTED_UP_TO = 8
"""A Poisson draw with a mean up to this is exact, by inversion over `_INVERSION_TERMS` terms."""
_INVERSION_TERMS = 30


class RandomStream:
    """L'Ecuyer's (1999) generator MRG32k3a, whose arithmetic is exact in doubles."""

    def __init__(self, state: SX) -> None:
        self._first, self._second = ca.vertsplit(state[:3]), ca.vertsplit(state[3:])

    @property
    def state(self) -> SX:
        return stack(self._first + self._second)

    def uniform(self) -> SX:
        """A uniform draw, strictly between 0 and 1."""
        x, y = self._first, self._second
        self._first = [*x[1:], _modulo(1403580 * x[1] - 810728 * x[0], _MODULI[0])]
        self._second = [*y[1:], _modulo(527612 * y[2] - 1370589 * y[0], _MODULI[1])]
        difference = self._first[-1] - self._second[-1]
        return (difference + if_else(difference <= 0, _MODULI[0], 0)) * (1 / (_MODULI[0] + 1))

    def poisson(self, mean: SX) -> SX:
        """A Poisson draw: exact for a small mean, else by the asymptotic inverse of Giles (2016)."""
        u = self.uniform()
        term = ca.exp(-mean)
        below, count = term, SX(0)
        for k in range(1, _INVERSION_TERMS):
            count += u > below
            term *= mean * (1 / k)
            below += term
        z = ca.sqrt(-2 * ca.log(u)) * ca.cos(2 * math.pi * self.uniform())
        root = ca.sqrt(mean)
        large = ca.floor(mean + root * z + (1 / 3 + z * z / 6) - z * (1 / 36 + z * z / 72) / root)
        return if_else(mean <= _INVERTED_UP_TO, count, ca.fmax(large, 0))


def seeds_for(seeds: SX, purpose: Sequence[int]) -> SX:
    """The seeds of another stream, which the purpose's numbers set apart from these and from each other."""
    factors, terms = np.random.default_rng(purpose).integers(2**16, 2**20, (2, SEEDS)).tolist()
    return stack(_modulo(seeds[at] * factors[at] + terms[at], _MODULI[at // 3]) for at in range(SEEDS))


def _modulo(x: SX, modulus: int) -> SX:
    rounder = 1.5 * 2.0**52
    # fabs keeps CasADi from cancelling the two terms, which round the quotient to a whole number.
    rest = x - (ca.fabs(x * (1 / modulus) + rounder) - rounder) * modulus
    return rest + if_else(rest < 0, modulus, 0)
