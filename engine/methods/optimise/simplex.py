"""The simplex method of Nelder and Mead (1965), taken from SciPy one iteration at a time.

A simplex can collapse short of the optimum, so it is rebuilt where it ends until that gains nothing.
"""

from dataclasses import replace

import numpy as np

from engine.analysis.outcomes import Iterate
from engine.arrays import Floats
from engine.methods.optimise.local_search import LocalSearch
from engine.methods.optimise.messages import Stop
from engine.methods.optimise.objective import BoundedObjective

FLAT = 1e-12
"""The simplex has shrunk when its values differ by no more than this share."""
AGREEMENT = 100
"""A fresh simplex that gains less than so many times that share confirms the last."""
FIRST_SIZE, NEAR_ZERO = 0.1, 1e-6
"""A simplex spans this share of each parameter or, for one near 0, this much."""


class Simplex:
    def __init__(self, objective: BoundedObjective) -> None:
        self.objective = objective

    def begin(self, theta: Floats) -> LocalSearch:
        value = self.objective.value(theta)
        return LocalSearch((Iterate(theta=theta, value=value),), points=self._around(theta, value))

    def step(self, search: LocalSearch) -> LocalSearch:
        assert search.points is not None
        points = self._iterate(search.points)
        theta, value = points[0, :-1], float(points[0, -1])
        if not np.isfinite(value):
            return replace(search, stop=Stop.STALLED)
        search = replace(search, path=(*search.path, Iterate(theta=theta, value=value)), points=points)
        blur = FLAT * (1 + abs(value))
        if value - points[-1, -1] > blur and not np.allclose(points[:, :-1], theta, rtol=1e-13, atol=1e-300):
            return search
        # `closest` holds the depth at which the last simplex ended.
        if search.closest + value < AGREEMENT * blur:
            return replace(search, stop=Stop.SIMPLEX)
        return replace(search, closest=-value, points=self._around(theta, value))

    def _around(self, theta: Floats, value: float) -> Floats:
        above, below = self.objective.upper - theta, theta - self.objective.lower
        size = np.where(np.abs(theta) > NEAR_ZERO, FIRST_SIZE * np.abs(theta), FIRST_SIZE)
        steps = np.where(above >= below, np.minimum(size, above / 2), -np.minimum(size, below / 2))
        corners = [[*corner, self.objective.value(corner)] for corner in theta + np.diag(steps)]
        return np.array([[*theta, value], *corners])

    def _iterate(self, points: Floats) -> Floats:
        from scipy.optimize import minimize

        known = {corner[:-1].tobytes(): float(corner[-1]) for corner in points}

        def depth(theta: Floats) -> float:
            key = theta.tobytes()
            return -(known[key] if key in known else self.objective.value(theta))

        corners = points[:, :-1]
        end = minimize(
            depth,
            corners[0],
            method="Nelder-Mead",
            # SciPy counts the simplex that it is given as iteration 1.
            options={
                "initial_simplex": corners,
                "maxiter": 2,
                "xatol": 0,
                "fatol": 0,
                "adaptive": len(corners) > 3,
            },
        )
        corners, depths = end["final_simplex"]
        return np.column_stack([corners, -depths])
