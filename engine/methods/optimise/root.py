"""The root of the score, for one parameter: walk uphill until the score changes sign, then bisect."""

from dataclasses import replace

import numpy as np

from engine.analysis.optimum.curvature import EPSILON
from engine.analysis.outcomes import Iterate
from engine.arrays import Floats
from engine.messages import InputError
from engine.methods.method import Needs
from engine.methods.optimise.fallbacks import WithFallbacks
from engine.methods.optimise.local_search import LocalSearch
from engine.methods.optimise.messages import Optimising, Stop
from engine.methods.optimise.objective import BoundedObjective
from engine.methods.optimise.optimiser import Optimiser
from engine.methods.optimise.settings import OptimiserSettings

FIRST_REACH, ENDLESS = 0.1, 1e100
"""The walk's first step, as a share of the start; and a step that shows there to be no root."""


class Bisection:
    """`points` holds the low and the high end of the bracket, each with its score; NaN until it has one."""

    def __init__(self, objective: BoundedObjective) -> None:
        if objective.lower.size != 1:
            raise InputError(Optimising.ONE_PARAMETER(count=objective.lower.size))
        self.objective = objective

    def begin(self, theta: Floats) -> LocalSearch:
        ends = np.array([[self.objective.lower[0], np.nan], [self.objective.upper[0], np.nan]])
        x = float(theta[0])
        return self._tried(LocalSearch((), points=ends, radius=FIRST_REACH * (abs(x) or 1.0)), x)

    def step(self, search: LocalSearch) -> LocalSearch:
        if search.points is None or not np.isfinite(search.last.value):
            return replace(search, stop=Stop.NO_DERIVATIVES)
        (low, rising), (high, falling) = search.points
        bracketed = np.isfinite(rising) and np.isfinite(falling)
        if high - low <= 4 * EPSILON * abs(search.last.theta[0]) + 1e-18 * search.radius:
            return replace(search, stop=Stop.BRACKET if bracketed else Stop.BOUND)
        if np.isfinite(high - low):
            return self._tried(search, (low + high) / 2)
        if search.radius > ENDLESS:
            return replace(search, stop=Stop.NO_ROOT)
        onward = low + search.radius if np.isfinite(rising) else high - search.radius
        return self._tried(replace(search, radius=2 * search.radius), onward)

    def _tried(self, search: LocalSearch, x: float) -> LocalSearch:
        assert search.points is not None
        theta, ends = np.array([x]), search.points.copy()
        value, score = self.objective.gradient(theta)
        if search.path and not np.isfinite(value + score[0]):
            ends[int(x > search.last.theta[0])] = x, np.nan
            return replace(search, points=ends)
        ends[int(not score[0] > 0)] = x, score[0]
        iterate = Iterate(theta=theta, value=value, gradient=score)
        return replace(search, path=(*search.path, iterate), points=ends)


ROOT = Optimiser("root", OptimiserSettings, lambda objective, _: WithFallbacks(objective, Bisection)).method(
    title="Root of the score",
    needs=Needs.LIKELIHOOD | Needs.GRADIENT,
    algorithm="bracketing the root of the score",
    help="For one parameter: brackets the place where the score is zero, and halves the bracket.",
)
