"""Any quantity over time under each strategy, with its difference from the comparator."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import timedelta
from itertools import compress

import numpy as np
import pandas as pd

from engine.analysis.decision.appraisal import Appraisal, estimate_columns
from engine.analysis.decision.messages import Deciding
from engine.analysis.predictive.overlay import central_band
from engine.arrays import Floats, evenly_spaced
from engine.messages import InputError, Message, at_key
from engine.model.decision.payoffs import counted_arrows, is_arrow, is_flow

MOST_DRAWS, MOST_PERIODS = 1000, 400
MOST_BY_DEFAULT = 6
DELAY_DRAWS, CATCHING_UP = 100, 0.1
"""Cases are delayed if their last excess, kept up for as long again, would undo this share of the averted."""


@dataclass(frozen=True)
class Projection:
    quantity: str
    times: Floats
    band: Floats
    """(3, strategies, times): the 2.5% point, the median and 97.5%."""
    difference: Floats
    """The same, of each draw's difference from the comparator."""
    failures: int
    spans: Floats
    """For an arrow, the length of time that each value stands for."""


def quantities(appraisal: Appraisal) -> list[str]:
    """What to project: those that the project names; else the first states; else what is valued."""
    entry = appraisal.decision.entry
    valued = [
        f"`{name}`" if not name.isidentifier() else name
        for name in {**entry.utilities, **entry.costs}
        if not is_arrow(name)
    ]
    usual = list(appraisal.model.states or valued)[:MOST_BY_DEFAULT]
    return entry.projections or (usual if appraisal.decision.times.size else [])


def project(appraisal: Appraisal, quantity: str, most: int = MOST_DRAWS) -> Projection:
    """An expression at each time or, for an arrow, how many take it in a unit of time between those."""
    decision, sets = appraisal.decision, evenly_spaced(appraisal.sets, most)
    if not decision.times.size:
        raise InputError(Deciding.NO_TIME())
    listed, times = decision.entry.projections, decision.times
    text = f"moved('{quantity}', {float(times[0])!r}, t)" if is_flow(quantity) else quantity
    levels = projected_levels(appraisal, quantity)
    begins, ends = _periods(appraisal)
    if is_flow(quantity):
        times = np.union1d(begins, ends)
    with at_key("decision", "projections", listed.index(quantity)) if quantity in listed else nullcontext():
        curves = [each.trajectory(text, times, sets, appraisal.seed, levels) for each in decision.strategies]
    values = np.stack(curves, axis=1)
    if is_flow(quantity):
        counts = values[..., times.searchsorted(ends)] - values[..., times.searchsorted(begins)]
        values, times = counts / (ends - begins), (begins + ends) / 2
    bands = [central_band(each) for each in (values, values - values[:, :1])]
    known = np.isfinite(values)
    failures = int((known != known.any(axis=0)).any(axis=(1, 2)).sum())
    return Projection(quantity, times, bands[0], bands[1], failures, np.diff(ends, prepend=begins[:1]))


def _periods(appraisal: Appraisal) -> tuple[Floats, Floats]:
    """The beginnings and the ends of the periods in which moves are counted.

    A random count does not scale with its period, so it is taken over whole units of time, or whole steps.
    """
    times, model = appraisal.decision.times, appraisal.model
    if not (model.is_stochastic and model.states and times.size > 1):
        return times[:-1], times[1:]
    first, length = np.ceil(times[0] - 1e-9), 1.0
    if step := model.period.step:
        steps, length = (first - times[0]) / step, step * max(round(1 / step), 1)
        first = first if np.isclose(steps, round(steps)) else times[0]
    if (count := int((times[-1] - first) / length + 1e-9)) < 1:
        return times[:1], times[-1:]
    numbers = np.arange(count, 0, -(1 + count // MOST_PERIODS))[::-1]
    return first + length * (numbers - 1), first + length * numbers


def projected_levels(appraisal: Appraisal, quantity: str) -> Sequence[str]:
    """In a model with several trajectories: all for a count, which adds up, and else the first."""
    is_count = is_flow(quantity) or quantity in appraisal.model.states
    return appraisal.decision.trajectories[: None if is_count else 1]


def delays(appraisal: Appraisal) -> list[Message]:
    """A sentence on each strategy whose averted cases are being made up for when the counting stops."""
    decision = appraisal.decision
    arrows = [arrow for text in decision.entry.averted.values() for arrow in counted_arrows(text)[1]]
    if not (arrows and decision.times.size > 1):
        return []
    projection = project(appraisal, arrows[0], DELAY_DRAWS)
    more = projection.difference[1]
    averted = -more @ projection.spans
    is_delayed = (averted > 0) & (more[:, -1] * np.ptp(decision.times) > CATCHING_UP * averted)
    is_delayed &= ~np.isclose(averted, 0, atol=1e-6)
    return [
        Deciding.DELAYED(strategy=name, end=decision.entry.until or "")
        for name in compress(appraisal.names, is_delayed)
    ]


def projection_table(appraisal: Appraisal, projection: Projection) -> pd.DataFrame:
    times, origin = np.tile(projection.times, len(appraisal.names)), appraisal.model.origin
    table = {
        "quantity": projection.quantity,
        "strategy": np.repeat(appraisal.names, len(projection.times)),
        "t": times,
    }
    if origin:
        table["date"] = np.array([str(origin + timedelta(days=time)) for time in times.tolist()])
    bands = (band[[1, 0, 2]].reshape(3, -1) for band in (projection.band, projection.difference))
    table |= estimate_columns(*bands)
    return pd.DataFrame(table).assign(failed=projection.failures)
