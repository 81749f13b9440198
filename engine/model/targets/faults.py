"""Mistakes that show only when a target is evaluated."""

import numpy as np

from engine.arrays import Floats
from engine.messages import InputError
from engine.model.messages import Targets
from engine.model.targets.forms import MultinomialCells, Within
from engine.model.targets.observations import Observations

_SUM_TOLERANCE = 1e-5
"""How far from 1 the probabilities may add up to. It is above the solver's usual error."""


def first_bad_row(observations: Observations, name: str, log_likelihoods: Floats) -> InputError | None:
    values = log_likelihoods.ravel()
    if observations.entry.use != "fit" or np.isfinite(values).all():
        return None
    row = int(np.argmin(np.isfinite(values)))
    if values[row] != -np.inf or np.isnan(observations.observed[row]):
        message = Targets.UNDEFINED_ROW(target=name)
    elif isinstance(observations.form, Within):
        message = Targets.MISSED_RANGE(target=name)
    else:
        message = Targets.IMPOSSIBLE_ROW(target=name, value=observations.observed[row])
    return observations.rows.error(row, message, observations.node)


def check_cells(observations: Observations, arguments: Floats) -> None:
    """Raises `InputError` unless each multinomial draw's probabilities add up to 1."""
    form = observations.form
    if not isinstance(form, MultinomialCells):
        return
    for chances in arguments[1]:
        sums = np.bincount(form.draws, chances)[form.draws]
        for row in np.flatnonzero(abs(sums - 1) > _SUM_TOLERANCE)[:1]:
            raise observations.rows.error(row, Targets.NOT_SUMMING_TO_ONE(total=sums[row]), observations.node)
