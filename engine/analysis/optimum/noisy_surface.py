"""A smooth stand-in for a noisy likelihood near one point: a polynomial for its log, fitted to the filter.

The estimates themselves are unbiased, and their logs are not. So the fit is a gamma regression with a log
link, which also takes an estimate of 0 in its stride.
"""

import math
from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement

import numpy as np

from engine.analysis.diagnostics.weights import log_sum_exp
from engine.arrays import Floats, Integers
from engine.posterior.protocol import Posterior

SEARCH_RUNS, SETTLED_STEP = 600, 0.5
"""A search's runs for each surface; and the step, in standard errors, below which it has arrived."""
SPREAD, REACH = 0.6, 1.1
"""In a patch's units, which come to be standard errors: the sd of its points, and how far it is trusted."""
RUNS_PER_TERM, LEAST_RUNS_PER_TERM = 30, 3
"""A polynomial has the highest degree that leaves it the first. With less than the second there is no fit."""
MOST_STRETCH = 2.0
"""The factor by which a patch may grow or shrink from one round to the next."""
LINEAR_WITHIN = 0.3
"""A bent patch becomes straight so near to its bound, in the same units, so that it can reach it."""
_RIDGE, _STEP = 1e-3, 1e-3


@dataclass(frozen=True)
class NoisyLikelihood:
    posterior: Posterior
    rng: np.random.Generator
    logs: Callable[[Floats], Generator[None, None, Floats]]
    """Fresh estimates of the log-likelihood at parameter sets; NaN at those that are ruled out."""

    def height(self, theta: Floats) -> Generator[None, None, float]:
        """The log-likelihood by the filter itself, since a surface that fits badly can rise anywhere."""
        logs = yield from self.logs(np.tile(theta, (SEARCH_RUNS, 1)))
        return float(log_sum_exp(np.where(np.isnan(logs), -np.inf, logs)) - np.log(SEARCH_RUNS))


@dataclass(frozen=True)
class Patch:
    """The parameter sets `centre + axes @ z`, for z of about unit length, but for any bending."""

    centre: Floats
    axes: Floats
    bends: Floats
    """For each parameter NaN, or a bound: its steps are then in proportion to its distance from that."""

    def at(self, z: Floats) -> Floats:
        near, first, slope = self._bending()
        moves = z @ self.axes.T
        return np.where(
            np.isnan(first), self.centre + moves, self.bends + near * np.sinh(first + moves / slope)
        )

    def place_of(self, sets: Floats) -> Floats:
        near, first, slope = self._bending()
        bent = slope * (np.arcsinh((sets - self.bends) / near) - first)
        moves = np.where(np.isnan(first), sets - self.centre, bent)
        return np.asarray(np.linalg.solve(self.axes, moves.T).T)

    def moved_to(self, theta: Floats) -> "Patch":
        """With the axes that this one has there."""
        near, first, slope = self._bending()
        growth = np.where(np.isnan(first), 1, np.hypot(near, theta - self.bends) / slope)
        return Patch(theta, growth[:, None] * self.axes, self.bends)

    def _bending(self) -> tuple[Floats, Floats, Floats]:
        """The bent scale's linear stretch, the centre on that scale, and the parameter's slope there."""
        near, gap = LINEAR_WITHIN * np.hypot.reduce(self.axes, axis=1), self.centre - self.bends
        return near, np.arcsinh(gap / near), np.hypot(near, gap)


@dataclass(frozen=True)
class Surface:
    patch: Patch
    lower: Floats
    upper: Floats
    factors: Integers
    """(terms, degree): which of 1, z[0], z[1] and so on each term multiplies."""
    coefficients: Floats
    errors: Floats
    """Their Monte Carlo errors."""
    sets: Floats
    """Those that it was fitted to."""

    def value(self, z: Floats) -> Floats:
        return _terms(z, self.factors) @ self.coefficients

    def gradient(self, z: Floats) -> Floats:
        steps = _STEP * np.eye(z.size)
        return (self.value(z + steps) - self.value(z - steps)) / (2 * _STEP)

    def curvature(self, z: Floats, reach: float = _STEP) -> Floats:
        """Minus the Hessian, averaged over so far to each side."""
        rows = np.array(
            [self.gradient(z - step) - self.gradient(z + step) for step in reach * np.eye(z.size)]
        )
        return np.asarray((rows + rows.T) / (4 * reach))

    def steady_curvature(self, z: Floats) -> Floats:
        """Averaged over the patch if no bound is in the way: a quartic's at one point is far noisier."""
        sets = self.patch.at(z + SPREAD * np.vstack([np.eye(z.size), -np.eye(z.size)]))
        return self.curvature(z, SPREAD if ((self.lower < sets) & (sets < self.upper)).all() else _STEP)

    def best(self, merit: Callable[[Floats], float]) -> Floats:
        """The z with most merit, within the bounds and the patch's reach."""
        from scipy.optimize import NonlinearConstraint, minimize

        scales = np.hypot.reduce(self.patch.axes, axis=1)
        is_bounded = np.isfinite(np.concatenate([self.lower, self.upper]))

        def room(z: Floats) -> Floats:
            theta = self.patch.at(z)
            gaps = np.concatenate([(theta - self.lower) / scales, (self.upper - theta) / scales])
            return np.append(gaps[is_bounded], REACH**2 - z @ z)

        def loss(z: Floats) -> float:
            return base - merit(z)

        # SLSQP's steps may leave its constraints, as far as to overflow, but never its box.
        inside, box = NonlinearConstraint(room, 0, np.inf), [(-REACH, REACH)] * scales.size
        ways = np.vstack([np.zeros(scales.size), np.eye(scales.size), -np.eye(scales.size)])
        starts = [z for z in SPREAD * ways if not z.any() or (room(z) >= 0).all()]
        base = merit(starts[0])
        for start in starts:  # It often stalls where a bound meets a steep merit.
            found = minimize(loss, start, method="SLSQP", bounds=box, constraints=inside)
            if found.success and found.fun <= _STEP:
                return np.asarray(found.x * min(1, REACH / (np.hypot.reduce(found.x) or 1)))
        return np.asarray(min(starts, key=loss))

    def set_at(self, z: Floats) -> Floats:
        """The parameter set, put on any bound that it is within rounding of."""
        theta, near = self.patch.at(z), 1e-5 * np.hypot.reduce(self.patch.axes, axis=1)
        theta = np.where(theta < self.lower + near, self.lower, theta)
        return np.where(theta > self.upper - near, self.upper, theta)

    def patch_at(self, z: Floats) -> tuple[Patch, float]:
        """One over which the log-likelihood changes by about 1; and the most that it stretches this one."""
        slope, there = self.gradient(z), self.patch.moved_to(self.set_at(z))
        values, vectors = np.linalg.eigh(self.curvature(z))
        within = 2 * there.axes / (self.upper - self.lower)[:, None]
        metric = vectors * np.abs(values) @ vectors.T + np.outer(slope, slope) / 4 + within.T @ within
        values, vectors = np.linalg.eigh(metric)
        lengths = np.clip(values, MOST_STRETCH**-2, MOST_STRETCH**2) ** -0.5
        stretch = float(np.exp(np.abs(np.log(lengths)).max()))
        return replace(there, axes=there.axes @ vectors * lengths), stretch


def survey(
    likelihood: NoisyLikelihood, patch: Patch, runs: int, degree: int
) -> Generator[None, None, Surface | None]:
    """A surface of at most this degree; None if the filter could follow the data at too few of the points."""
    posterior, size = likelihood.posterior, patch.centre.size
    lower, upper = posterior.lower, posterior.upper
    runs = max(runs, RUNS_PER_TERM * math.comb(size + 2, 2) // 2)
    while degree > 2 and RUNS_PER_TERM * math.comb(size + degree, degree) > runs:
        degree -= 1
    # Uniform in a ball: a normal's tails would reach to where no polynomial fits.
    z = likelihood.rng.standard_normal((runs, size + 2))
    sets = patch.at(SPREAD * z[:, :size] / np.sqrt((z**2).mean(axis=1, keepdims=True)))
    sets = np.where(sets < lower, 2 * lower - sets, np.where(sets > upper, 2 * upper - sets, sets))
    sets = sets[((lower < sets) & (sets < upper)).all(axis=1)]
    logs = yield from likelihood.logs(sets)
    sets, logs = sets[~np.isnan(logs)], logs[~np.isnan(logs)]
    factors = np.array(list(combinations_with_replacement(range(size + 1), degree)))
    if np.isfinite(logs).sum() < LEAST_RUNS_PER_TERM * len(factors):
        return None
    # A ridge may be straight in the parameters, as for a difference of rates, or in their logs.
    nearest = np.where(patch.centre - lower <= upper - patch.centre, lower, upper)
    patches = [
        replace(patch, bends=np.where(np.isfinite(nearest) & bent, nearest, np.nan)) for bent in (False, True)
    ]
    fits = [_regression(_terms(each.place_of(sets), factors), logs) for each in patches]
    patch, (coefficients, errors, _) = min(zip(patches, fits, strict=True), key=lambda pair: pair[1][2])
    return Surface(patch, lower, upper, factors, coefficients, errors, sets)


def _terms(z: Floats, factors: Integers) -> Floats:
    return np.asarray(np.insert(z, 0, 1.0, axis=-1)[..., factors].prod(axis=-1))


def _regression(terms: Floats, logs: Floats) -> tuple[Floats, Floats, float]:
    """The coefficients, their errors and the loss, by Newton's method from least squares on the logs."""
    is_alive, ridge = np.isfinite(logs), _RIDGE * np.eye(terms.shape[1])
    first = np.linalg.lstsq(terms[is_alive], logs[is_alive])[0]
    first[0] += log_sum_exp(logs - terms @ first) - np.log(len(logs))
    left, change = logs - terms @ first, np.zeros(len(first))

    def loss(change: Floats) -> float:
        return float((np.exp(left - terms @ change) + terms @ change).sum() + change @ ridge @ change / 2)

    for _ in range(50):
        ratios, before = np.exp(left - terms @ change), loss(change)
        step = np.linalg.solve(terms.T * ratios @ terms + ridge, terms.T @ (ratios - 1) - ridge @ change)
        while not loss(change + step) <= before and np.abs(step).max() > 1e-9:
            step /= 2
        change += step
        if before - loss(change) < 1e-6:
            break
    errors = np.sqrt(ratios.var() * np.linalg.inv(terms.T @ terms + ridge).diagonal())
    return first + change, errors, loss(change) + float((terms @ first).sum())
