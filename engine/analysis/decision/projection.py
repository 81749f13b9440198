"""Any quantity over time under each strategy, with its difference from the comparator."""

from contextlib import nullcontext
from dataclasses import dataclass
from datetime import timedelta

import numpy as np
import pandas as pd

from engine.analysis.decision.appraisal import Appraisal, estimate_columns
from engine.analysis.decision.messages import Deciding
from engine.analysis.predictive.overlay import central_band
from engine.arrays import Floats, evenly_spaced
from engine.messages import InputError, at_key
from engine.model.decision.payoffs import is_arrow, is_flow

MOST_DRAWS = 1000
MOST_BY_DEFAULT = 6


@dataclass(frozen=True)
class Projection:
    quantity: str
    times: Floats
    band: Floats
    """(3, strategies, times): the 2.5% point, the median and 97.5%."""
    difference: Floats
    """The same, of each draw's difference from the comparator."""
    failures: int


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


def project(appraisal: Appraisal, quantity: str) -> Projection:
    """An expression at each time or, for an arrow, how many take it in a unit of time between those."""
    decision, sets = appraisal.decision, evenly_spaced(appraisal.sets, MOST_DRAWS)
    if not decision.times.size:
        raise InputError(Deciding.NO_TIME())
    listed, times = decision.entry.projections, decision.times
    text = f"moved('{quantity}', {float(times[0])!r}, t)" if is_flow(quantity) else quantity
    with at_key("decision", "projections", listed.index(quantity)) if quantity in listed else nullcontext():
        curves = [each.trajectory(text, times, sets, seed=appraisal.seed) for each in decision.strategies]
    values = np.stack(curves, axis=1)
    if is_flow(quantity):
        values, times = np.diff(values) / np.diff(times), (times[:-1] + times[1:]) / 2
    bands = [central_band(each) for each in (values, values - values[:, :1])]
    known = np.isfinite(values)
    failures = int((known != known.any(axis=0)).any(axis=(1, 2)).sum())
    return Projection(quantity, times, bands[0], bands[1], failures)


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
