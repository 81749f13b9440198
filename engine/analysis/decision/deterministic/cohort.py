"""Where the people are at each time in the base case, and how they move."""

from functools import partial

import numpy as np
import pandas as pd

from engine.analysis.decision.deterministic.base_case import BaseCase
from engine.analysis.decision.deterministic.messages import Basing
from engine.arrays import Floats
from engine.messages import InputError
from engine.model.decision.payoffs import is_arrow
from engine.model.decision.strategies import Strategy


def followed(base: BaseCase) -> list[str]:
    """The states or, in a model with none, the quantities that have a utility or a cost."""
    entry = base.decision.entry
    valued = [name for name in {**entry.utilities, **entry.costs} if not is_arrow(name)]
    return list(base.model.states or valued) if base.decision.times.size else []


def trace_times(base: BaseCase) -> Floats:
    """Every cycle up to the horizon or, in continuous time, the times of projections."""
    times, step = base.decision.times, base.model.period.step
    return times[0] + step * np.arange(round(np.ptp(times) / step) + 1) if step and times.size else times


def trace(base: BaseCase) -> pd.DataFrame:
    """A row for each strategy, state and time."""
    times, levels = trace_times(base), base.decision.trajectories

    def course(strategy: Strategy, state: str, sets: Floats, seed: int) -> Floats:
        return strategy.trajectory(f"`{state}`", times, sets, seed, levels)

    rows = [
        (strategy.name, state, time, count)
        for strategy in base.decision.strategies
        for state in followed(base)
        for time, count in zip(
            times, base.steady(partial(course, strategy, state), base.theta[None])[0], strict=True
        )
    ]
    return pd.DataFrame(rows, columns=["strategy", "state", "t", "people"])


def cycles(base: BaseCase) -> range:
    """Those that have a transition matrix: from the one in which counting begins to the last, from 1."""
    dynamics, period, times = base.model.project.spec.dynamics, base.model.period, base.decision.times
    if not (dynamics and dynamics.kind == "markov" and times.size and period.step):
        return range(0)
    assert period.start is not None
    first, last = ((time - period.start) / period.step for time in (base.begins, times[-1]))
    return range(max(int(np.ceil(first - 1e-9)), 0) + 1, round(last) + 1)


def has_clocks(base: BaseCase) -> bool:
    """Whether a transition depends on the time in a state."""
    return bool(cycles(base)) and any(each.has_clocks for each in base.decision.strategies)


def transitions(base: BaseCase, cycle: int, stay: float = 0) -> pd.DataFrame:
    """A row for each strategy and pair of states, for people whose `time_in` is `stay`."""
    period, last = base.model.period, cycles(base).stop - 1
    if last < 1:
        raise InputError(Basing.NO_CYCLES())
    if not 1 <= cycle <= last:
        raise InputError(Basing.NO_SUCH_CYCLE(last=last))
    assert period.start is not None and period.step
    time, rows = period.start + (cycle - 1) * period.step, []
    for strategy in base.decision.strategies:
        states, matrix = strategy.transitions(base.theta, time, stay)
        rows += [
            (strategy.name, cycle, time, states[i], states[j], matrix[i, j])
            for i, j in np.ndindex(matrix.shape)
        ]
    return pd.DataFrame(rows, columns=["strategy", "cycle", "t", "from", "to", "probability"])
