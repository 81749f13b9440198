"""Posterior draws for few model runs, by adaptive importance sampling from an optimiser's result.

The first proposal is a Student's t from the curvature. Later ones have the weighted moments of the draws
before, in unconstrained space, so they follow a likelihood that is skewed or cut off by a bound.
"""

from collections.abc import Sequence

import numpy as np
from scipy.special import gammaln

from engine.analysis.diagnostics.pareto import pareto_k
from engine.analysis.diagnostics.weights import moments, normalise, tempered, weighted_ess
from engine.analysis.draws.precision import has_heavy_tail
from engine.analysis.optimum.surface import objective_values
from engine.arrays import Floats
from engine.halting import check_cancellation
from engine.posterior.protocol import Posterior

DEGREES = 7
"""Of the proposals, whose tails must be heavier than the posterior's."""
MOST_ADAPTATIONS = 6
GOOD_EFFICIENCY = 0.5
"""The ESS, as a share of the draws, at which a proposal needs no more adapting."""
RUNS_PER_EFFECTIVE_DRAW = 5
"""The most that is spent, after adapting."""
_LIGHT_WEIGHT = 10
"""For `has_heavy_tail`, in effective draws."""
_LEAST_BATCH, _DRAWS_PER_PARAMETER, _ADAPTING_SHARE = 200, 40, 1 / 8
"""A covariance then rests on at least five effective draws for each parameter."""
_MOST_REDRAWS = 200


def draws_around(
    posterior: Posterior,
    optima: Sequence[Floats],
    covariance: Floats,
    wanted: int,
    rng: np.random.Generator,
    with_prior: bool = True,
) -> tuple[Floats, Floats, bool]:
    """Sets worth about `wanted` draws, their weights, and whether those are even enough to be trusted.

    `covariance` is that at the first optimum, with NaN where unknown. Unless `with_prior`, the priors are
    flat within the bounds and the constraints.
    """
    with np.errstate(all="ignore"):
        covariance, peaks = with_every_scale(posterior, optima[0], covariance), np.array(optima)
        basins = [_Basin(posterior, peaks, at, covariance, rng, with_prior) for at in range(len(peaks))]
        for _ in range(1 + RUNS_PER_EFFECTIVE_DRAW * wanted // basins[0].batch):
            weights = normalise(np.concatenate([basin.log_weights for basin in basins]))
            if weighted_ess(weights) >= wanted:
                break
            squares = np.split(weights**2, np.cumsum([len(basin.sets) for basin in basins])[:-1])
            basins[int(np.argmax([part.sum() / len(part) for part in squares]))].add_batch()
        weights = normalise(np.concatenate([basin.log_weights for basin in basins]))
    is_even = weighted_ess(weights) >= wanted / 2 and not has_heavy_tail(
        weights, pareto_k(weights), _LIGHT_WEIGHT
    )
    return np.vstack([basin.sets for basin in basins]), weights, is_even


class _Basin:
    """The part of the posterior that is nearer to one optimum than to any other."""

    def __init__(
        self,
        posterior: Posterior,
        optima: Floats,
        own: int,
        covariance: Floats,
        rng: np.random.Generator,
        with_prior: bool,
    ) -> None:
        self._posterior, self._optima, self._own, self._rng = posterior, optima, own, rng
        self._scales, self._with_prior = np.sqrt(covariance.diagonal()), with_prior
        self.batch = max(_LEAST_BATCH, _DRAWS_PER_PARAMETER * len(self._scales))
        self.sets, self._logs = self._from_curvature(covariance)
        for _ in range(MOST_ADAPTATIONS):
            self._adapt()
            self.sets, self._logs = self._drawn()
            if weighted_ess(normalise(self._logs)) > GOOD_EFFICIENCY * self.batch:
                break

    @property
    def log_weights(self) -> Floats:
        """Logs of weights whose sum estimates the basin's mass."""
        return np.asarray(self._logs - np.log(len(self._logs)))

    def add_batch(self) -> None:
        sets, logs = self._drawn()
        self.sets, self._logs = np.vstack([self.sets, sets]), np.append(self._logs, logs)

    def _from_curvature(self, covariance: Floats) -> tuple[Floats, Floats]:
        """The first draws and log-weights, on the parameters' own scale, where the curvature holds."""
        posterior, sets, logs = self._posterior, np.empty((0, len(covariance))), np.empty(0)
        for _ in range(_MOST_REDRAWS):
            more, density = _student(self._optima[self._own], covariance, self.batch, self._rng)
            inside = ((posterior.lower < more) & (more < posterior.upper)).all(axis=1)
            sets, logs = np.vstack([sets, more[inside]]), np.append(logs, density[inside])
            if len(sets) >= self.batch:
                break
        return sets[: self.batch], self._log_posterior(sets[: self.batch]) - logs[: self.batch]

    def _adapt(self) -> None:
        """Fits the proposal to the draws, whose weights are flattened until enough of them count."""
        weights = tempered(self._logs, _ADAPTING_SHARE * self.batch)
        unconstrained = np.nan_to_num(self._posterior.transform.unconstrain(self.sets), posinf=0, neginf=0)
        self._centre, self._covariance = moments(unconstrained, weights)

    def _drawn(self) -> tuple[Floats, Floats]:
        transform = self._posterior.transform
        unconstrained, density = _student(self._centre, self._covariance, self.batch, self._rng)
        sets = transform.constrain(unconstrained)
        return sets, self._log_posterior(sets) + transform.log_jacobian(unconstrained) - density

    def _log_posterior(self, sets: Floats) -> Floats:
        nearest = (((sets[:, None] - self._optima) / self._scales) ** 2).sum(axis=2).argmin(axis=1)
        is_own, logs = nearest == self._own, np.full(len(sets), -np.inf)
        check_cancellation()
        logs[is_own] = objective_values(self._posterior, sets[is_own], self._with_prior)
        return logs


def _student(centre: Floats, scatter: Floats, count: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Draws of a multivariate t, and their log densities."""
    size, scales = len(centre), np.sqrt(scatter.diagonal())
    variances, axes = np.linalg.eigh(np.nan_to_num(scatter / scales / scales[:, None]))
    roots = np.sqrt(np.maximum(variances, np.finfo(float).eps))
    standard = rng.normal(size=(count, size)) / np.sqrt(rng.chisquare(DEGREES, (count, 1)) / DEGREES)
    constant = gammaln((DEGREES + size) / 2) - gammaln(DEGREES / 2) - size / 2 * np.log(DEGREES * np.pi)
    density = -(DEGREES + size) / 2 * np.log1p((standard**2).sum(axis=1) / DEGREES)
    return centre + (standard * roots) @ axes.T * scales, density + constant - np.log(roots * scales).sum()


def with_every_scale(posterior: Posterior, theta: Floats, covariance: Floats) -> Floats:
    """The covariance, with each missing variance set to the mean square distance when the rest are held."""
    known = covariance.diagonal() > 0
    covariance = np.where(np.outer(known, known), covariance, 0)
    for at in np.flatnonzero(~known):
        check_cancellation()
        steps = np.outer([1, -1], (abs(theta[at]) or 1) * np.geomspace(1e-8, 1e8, 33)).ravel()
        steps = steps[(posterior.lower[at] < theta[at] + steps) & (theta[at] + steps < posterior.upper[at])]
        sets = np.tile(theta, (len(steps), 1))
        sets[:, at] += steps
        logs = objective_values(posterior, sets, with_prior=True)
        # Each step stands for a stretch as long as itself.
        weights = normalise(logs + np.log(np.abs(steps)))
        covariance[at, at] = weights @ steps**2 or 1
    return covariance
