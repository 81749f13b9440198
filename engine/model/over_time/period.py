"""The stretch of time that a model covers."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.model.dynamics.system import System
from engine.model.targets.layout import times_read
from engine.model.targets.observations import Observations


@dataclass(frozen=True)
class Period:
    start: float | None
    """When all trajectories have begun; None with no dynamics, or if a parameter moves their start."""
    step: float | None
    first: float
    last: float
    """The times at which the targets first and last read the model. Infinite if they read it at none."""


def period_of(system: System | None, targets: Sequence[Observations]) -> Period:
    read = [np.empty(0)]
    for each in targets:
        rows = each.rows
        times = times_read(rows, *each.form.arguments)
        if not system:
            # An equation that is called at a time, such as beta(day), reads no state.
            times += rows.moments
        read += rows.evaluate_each([time for time in times if rows.is_known_ahead(time)])
    times_known = np.concatenate(read)
    is_fixed = system is not None and system.rows.is_fixed(system.start)
    return Period(
        float(system.rows.evaluate(system.start).max()) if system and is_fixed else None,
        system.step if system else None,
        float(times_known.min(initial=np.inf)),
        float(times_known.max(initial=-np.inf)),
    )
