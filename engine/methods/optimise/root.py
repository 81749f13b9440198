"""The root of the score, for one parameter: walk uphill until the score changes sign, then bisect."""

from dataclasses import replace

import numpy as np

from engine.analysis.optimum.curvature import EPSILON
from engine.analysis.outcomes import Iterate
from engine.arrays import Floats
from engine.messages import InputError
from engine.methods.method import Needs
from engine.methods.optimise.fallbacks import Detouring
from engine.methods.optimise.messages import Optimising, Stop
from engine.methods.optimise.multistart import Optimiser, OptimiserSettings
from engine.methods.optimise.objective import Landscape
from engine.methods.optimise.trust_region import Climb


class Bisection:
    """`points` holds the low and the high end of the bracket, each with its score; NaN until it has one."""

    def __init__(self, land: Landscape) -> None:
        if land.lower.size != 1:
            raise InputError(Optimising.ONE_PARAMETER(count=land.lower.size))
        self.land = land

    def begin(self, theta: Floats) -> Climb:
        ends = np.array([[self.land.lower[0], np.nan], [self.land.upper[0], np.nan]])
        return self._tried(
            Climb((), points=ends, radius=0.1 * (abs(float(theta[0])) or 1.0)), float(theta[0])
        )

    def step(self, climb: Climb) -> Climb:
        if climb.points is None or not np.isfinite(climb.top.value):
            return replace(climb, stop=Stop.NO_DERIVATIVES)
        (low, rising), (high, falling) = climb.points
        bracketed = np.isfinite(rising) and np.isfinite(falling)
        if high - low <= 4 * EPSILON * abs(climb.top.theta[0]) + 1e-18 * climb.radius:
            return replace(climb, stop=Stop.BRACKET if bracketed else Stop.BOUND)
        if np.isfinite(high - low):
            return self._tried(climb, (low + high) / 2)
        if climb.radius > 1e100:
            return replace(climb, stop=Stop.NO_ROOT)
        onward = low + climb.radius if np.isfinite(rising) else high - climb.radius
        return self._tried(replace(climb, radius=2 * climb.radius), onward)

    def _tried(self, climb: Climb, x: float) -> Climb:
        assert climb.points is not None
        theta, ends = np.array([x]), climb.points.copy()
        value, score = self.land.gradient(theta)
        if climb.path and not np.isfinite(value + score[0]):
            ends[int(x > climb.top.theta[0])] = x, np.nan
            return replace(climb, points=ends)
        ends[int(not score[0] > 0)] = x, score[0]
        return replace(
            climb, path=(*climb.path, Iterate(theta=theta, value=value, gradient=score)), points=ends
        )


ROOT = Optimiser("root", OptimiserSettings, lambda land, _: Detouring(land, Bisection)).method(
    title="Root of the score",
    needs=Needs.LIKELIHOOD | Needs.GRADIENT,
    algorithm="bracketing the root of the score",
    help="For one parameter: brackets the place where the score is zero, and halves the bracket.",
)
