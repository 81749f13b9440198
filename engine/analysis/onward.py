"""Carrying a fit on beyond its data: a random walk goes on wandering."""

import numpy as np

from engine.arrays import Floats
from engine.model.model import Model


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
