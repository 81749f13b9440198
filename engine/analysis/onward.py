"""Carrying a fit on beyond its data: a random walk goes on wandering, and an outbreak from where it is."""

import numpy as np

from engine.analysis.outcomes import Outcome
from engine.arrays import Floats
from engine.model.model import Model

PATHS_PER_FILTER = 8
"""A set is repeated so often, since one run of the filter can give that many courses their futures."""
FEWEST_PARTICLES, UNTUNED_PARTICLES = 128, 1024
"""A course from a filter is a little biased, so it has twice the fit's particles, and at least the first."""


def from_filtered_states(model: Model, outcome: Outcome) -> Model:
    """The model whose stochastic dynamics follow the data; itself, if no filter can serve it."""
    tuned = int(outcome.figures.get("particles", 0))
    return model.given_data(max(2 * tuned, FEWEST_PARTICLES) if tuned else UNTUNED_PARTICLES)


def go_on(model: Model, sets: Floats, until: float, rng: np.random.Generator) -> tuple[Model, Floats]:
    """The model whose walks reach `until`, and the sets with the new knots drawn given each row.

    Where no walk needs lengthening, these are the arguments themselves.
    """
    longer = model.reaching(until)
    if longer is model:
        return model, sets
    positions = {name: position for position, name in enumerate(longer.names)}
    given = np.full((len(sets), len(longer.names)), np.nan)
    given[:, [positions[name] for name in model.names]] = sets
    return longer, longer.prior_quantile(rng.random(given.shape), given)
