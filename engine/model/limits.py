"""Limits on a model's size, so that a mistake gets a quick refusal. docs/limits.md states them."""

from engine.arrays import Floats
from engine.messages import InputError
from engine.model.messages import Usage

LIMITS = {
    Usage.PARAMETERS: 5_000,
    Usage.KNOTS: 2_000,
    Usage.STATES: 1_000,
    Usage.STOPS: 1_000_000,
    Usage.WEIGHTED_ROWS: 20_000_000,
    Usage.CYCLES: 1_000_000,
    Usage.CELLS: 2_000_000,
    Usage.FUTURE_ROWS: 20_000,
    Usage.CURVE_POINTS: 20_000,
    Usage.LAGS: 2_000,
    Usage.MOMENTS: 5_000,
    Usage.PARTS: 200_000,
    Usage.VALUES: 500_000_000,
}


def check_limit(things: Usage, count: float) -> None:
    if count > LIMITS[things]:
        raise InputError(Usage.TOO_MANY(count=int(min(count, 1e18)), things=things(), limit=LIMITS[things]))


def check_positions(positions: Floats, size: int) -> None:
    """Raises unless all are indexes below `size`, and so not NaN. Machine code checks nothing."""
    if positions.size and not (positions.min() >= 0 and positions.max() < size):
        raise InputError(Usage.NO_SUCH_LEVEL())
