"""Any quantity over time under each strategy, with its difference from the comparator."""

from dataclasses import dataclass, replace
from datetime import timedelta

import numpy as np
import pandas as pd

from engine.analysis.decision.appraisal import Appraisal
from engine.analysis.decision.messages import Deciding
from engine.analysis.predictive.overlay import central_band
from engine.arrays import Floats
from engine.messages import InputError
from engine.model.decision.payoffs import is_arrow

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
    """Those that the project names; else what has a utility or a cost; else the first states."""
    entry = appraisal.decision.entry
    valued = [
        f"`{name}`" if not name.isidentifier() else name
        for name in {**entry.utilities, **entry.costs}
        if not is_arrow(name)
    ]
    usual = list(appraisal.model.states or valued)[:MOST_BY_DEFAULT]
    return entry.projections or (usual if appraisal.decision.times.size else [])


def project(appraisal: Appraisal, quantity: str) -> Projection:
    decision, sets = appraisal.decision, appraisal.sets
    if not decision.times.size:
        raise InputError(Deciding.NO_TIME())
    sets = sets[np.linspace(0, len(sets) - 1, min(len(sets), MOST_DRAWS)).astype(int)]
    try:
        curves = [
            each.trajectory(quantity, decision.times, sets, seed=appraisal.seed)
            for each in decision.strategies
        ]
    except InputError as error:
        if quantity in decision.entry.projections and not error.place.key:
            key = ("decision", "projections", decision.entry.projections.index(quantity))
            error.place = replace(error.place, key=key)
        raise
    values = np.stack(curves, axis=1)
    bands = [central_band(each) for each in (values, values - values[:, :1])]
    known = np.isfinite(values)
    failures = int((known != known.any(axis=0)).any(axis=(1, 2)).sum())
    return Projection(quantity, decision.times, bands[0], bands[1], failures)


def projection_table(appraisal: Appraisal, projection: Projection) -> pd.DataFrame:
    times, origin = np.tile(projection.times, len(appraisal.names)), appraisal.model.origin
    table = {
        "quantity": projection.quantity,
        "strategy": np.repeat(appraisal.names, len(projection.times)),
        "t": times,
    }
    if origin:
        table["date"] = np.array([str(origin + timedelta(days=time)) for time in times.tolist()])
    for titles, band in (
        (("estimate", "lower", "upper"), projection.band),
        (("difference", "difference_lower", "difference_upper"), projection.difference),
    ):
        table |= dict(zip(titles, band[[1, 0, 2]].reshape(3, -1), strict=True))
    return pd.DataFrame(table).assign(failed=projection.failures)
