"""The gamma and beta distributions that have given 2.5% and 97.5% quantiles."""

import math
from collections.abc import Callable

from casadi import SX

from engine.distributions.messages import Says
from engine.messages import InputError

TAIL = 0.025
_LOG_SHAPES = (-8.0, 36.0)
"""The range in which the log of a shape is searched for."""


def gamma_from_quantiles(low: SX, high: SX) -> tuple[SX, SX]:
    from scipy.special import gammainc, gammaincinv

    first, second = _numbers("gamma", low, high)

    def rate(shape: float) -> float:
        return float(gammaincinv(shape, 1 - TAIL)) / second

    shape = _shape_where(lambda shape: float(gammainc(shape, rate(shape) * first)), "gamma", first, second)
    return SX(shape), SX(rate(shape))


def beta_from_quantiles(low: SX, high: SX) -> tuple[SX, SX]:
    from scipy.special import betainc, btdtrib

    first, second = _numbers("beta", low, high)

    def b(a: float) -> float:
        return float(btdtrib(a, 1 - TAIL, second))

    a = _shape_where(lambda a: float(betainc(a, b(a), first)), "beta", first, second)
    return SX(a), SX(b(a))


def _numbers(name: str, low: SX, high: SX) -> tuple[float, float]:
    if not (low.is_constant() and high.is_constant()):
        raise InputError(Says.QUANTILES_NOT_CONSTANT(name=name))
    return float(low), float(high)


def _shape_where(lower_tail: Callable[[float], float], name: str, low: float, high: float) -> float:
    """Bisect for the shape that leaves 2.5% below `low`. With q975 held, that tail only falls."""
    small, large = _LOG_SHAPES
    for _ in range(60):
        middle = (small + large) / 2
        small, large = (middle, large) if lower_tail(math.exp(middle)) > TAIL else (small, middle)
    if not math.isclose(lower_tail(math.exp(small)), TAIL, rel_tol=1e-6):
        raise InputError(Says.QUANTILES_UNREACHABLE(name=name, low=low, high=high))
    return math.exp(small)
