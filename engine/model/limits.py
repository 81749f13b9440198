"""Limits on a model's size, so that a mistake gets a quick refusal. docs/project-file.md states them."""

from engine.messages import InputError
from engine.model.messages import Usage

LIMITS = {
    Usage.PARAMETERS: 5_000,
    Usage.STATES: 1_000,
    Usage.STOPS: 1_000_000,
    Usage.CYCLES: 1_000_000,
    Usage.LAGS: 2_000,
}


def check_limit(things: Usage, count: float) -> None:
    if count > LIMITS[things]:
        raise InputError(Usage.TOO_MANY(count=int(min(count, 1e18)), things=things(), limit=LIMITS[things]))
