"""The importance weights of SIR and IMIS: all the draws so far, and the mixture that they came from."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import cached_property

import numpy as np

from engine.analysis.diagnostics.weights import log_sum_exp, normalise, weighted_ess
from engine.arrays import Booleans, Floats
from engine.messages import InputError
from engine.methods.messages import SamplerText
from engine.methods.mixture import Component, add_components
from engine.posterior.protocol import Posterior
from engine.posterior.unconstrained import unconstrain, unconstrained_log_prior

RECHECKED, SAME_LIKELIHOOD, SAME_PRIOR = 5, 1e-6, 1e-9
"""Before earlier draws are reused, so many are run again. These are the relative differences allowed."""
SPREAD_DRAWS = 1000
"""Enough for the prior's quartiles."""
UNCOVERED, STANDARD_ERRORS = 0.01, 5
"""Old draws cover a new prior if they miss no more of it than this, plus so many standard errors."""


@dataclass(frozen=True)
class Points:
    """An entry for each draw. Densities are in unconstrained space."""

    sets: Floats
    unconstrained: Floats
    log_likelihood: Floats
    log_prior: Floats
    log_jacobian: Floats
    log_intensity: Floats
    """log(n q): the sum, over the prior and the components, of their draws times their density."""
    log_credit: Floats
    """Zero, except for draws that were made under another prior and now stand in for draws of this one."""

    def joined(self, other: "Points", room: "Points | None" = None) -> "Points":
        """Both sets of points. If they are written into `room`, any already there need no copying."""
        size, columns = len(self.sets) + len(other.sets), []
        for name in (field.name for field in fields(self)):
            out = getattr(room, name)[:size] if room else None
            columns.append(np.concatenate([getattr(self, name), getattr(other, name)], out=out))
        return Points(*columns)

    def room_for(self, more: int) -> "Points":
        size = len(self.sets) + more
        return Points(*(np.empty((size, *getattr(self, field.name).shape[1:])) for field in fields(self)))


@dataclass(frozen=True)
class Sample:
    names: tuple[str, ...]
    lower: Floats
    upper: Floats
    spread: Floats
    """The interquartile range of the prior, in unconstrained space."""
    points: Points
    prior_draws: float
    components: tuple[Component, ...] = ()

    @property
    def size(self) -> int:
        return len(self.points.sets)

    @property
    def failures(self) -> int:
        return int(np.isnan(self.points.log_likelihood).sum())

    @cached_property
    def log_weights(self) -> Floats:
        """Likelihood x prior / (n q), whose sum estimates the evidence. A failed run has no weight."""
        points = self.points
        with np.errstate(invalid="ignore"):
            logs = points.log_likelihood + points.log_prior - points.log_intensity + points.log_credit
        return np.where(np.isfinite(logs), logs, -np.inf)

    @cached_property
    def weights(self) -> Floats:
        return normalise(self.log_weights)

    @property
    def log_evidence(self) -> float:
        return float(log_sum_exp(self.log_weights))


def prior_sample(posterior: Posterior, sets: Floats, log_likelihood: Floats) -> Sample:
    """A sample of draws from the prior, less any that break a constraint."""
    return awaiting_likelihood(posterior, sets)(log_likelihood)


def awaiting_likelihood(posterior: Posterior, sets: Floats) -> Callable[[Floats], Sample]:
    """Does all of `prior_sample` that can be done before the model has run."""
    density = posterior.log_prior(sets)
    allowed: Booleans = density > -np.inf
    sets, count = sets[allowed], max(int(allowed.sum()), 1)
    unconstrained = unconstrain(posterior, sets)
    jacobian = posterior.transform.log_jacobian(unconstrained)
    # A density that is infinite at a bound still cancels out of a prior draw's weight.
    log_prior = np.nan_to_num(density[allowed] + jacobian, posinf=0.0, neginf=0.0)
    intensity = np.log(count) + log_prior
    spread = (
        np.ptp(np.quantile(unconstrained[:SPREAD_DRAWS], [0.25, 0.75], axis=0), axis=0)
        if len(unconstrained)
        else np.zeros(1)
    )

    def sample(log_likelihood: Floats) -> Sample:
        points = Points(
            sets, unconstrained, log_likelihood[allowed], log_prior, jacobian, intensity, np.zeros(len(sets))
        )
        return Sample(
            posterior.names,
            posterior.lower,
            posterior.upper,
            np.where(spread > 0, spread, 1.0),
            points,
            count,
        )

    return sample


def with_prior_draws(sample: Sample, more: Sample, room: Points) -> Sample:
    """`sample` and the draws of a `prior_sample`, as one mixture."""
    total = sample.prior_draws + more.prior_draws
    points = sample.points.joined(more.points, room)
    intensity = np.log(total) + points.log_prior
    if sample.components:
        intensity = add_components(intensity, sample.components, points.unconstrained)
    return replace(sample, points=replace(points, log_intensity=intensity), prior_draws=total)


def with_components(sample: Sample, added: list[Component], drawn: Points) -> Sample:
    """The sample with points `drawn` from new components, and every point's mixture density updated."""
    components = (*sample.components, *added)
    old = add_components(sample.points.log_intensity, added, sample.points.unconstrained)
    new = add_components(np.log(sample.prior_draws) + drawn.log_prior, components, drawn.unconstrained)
    points = replace(sample.points, log_intensity=old).joined(replace(drawn, log_intensity=new))
    return replace(sample, points=points, components=components)


def adapted(sample: Sample, posterior: Posterior) -> Sample:
    """`sample` itself if it was drawn for this model; else its draws under a narrowed prior."""
    if sample.names != posterior.names:
        raise InputError(SamplerText.OTHER_PARAMETERS())
    points = sample.points
    log_prior = posterior.log_prior(points.sets)
    _require_same_likelihood(posterior, points, np.where(log_prior > -np.inf, sample.log_weights, -np.inf))
    if np.array_equal(sample.lower, posterior.lower) and np.array_equal(sample.upper, posterior.upper):
        now = unconstrained_log_prior(posterior, points.sets, points.unconstrained)
        if np.isclose(now, points.log_prior, rtol=SAME_PRIOR, atol=SAME_PRIOR)[sample.weights > 0].all():
            return sample
    if (posterior.lower < sample.lower).any() or (posterior.upper > sample.upper).any():
        raise InputError(SamplerText.WIDER_PRIOR())
    return _under_new_prior(sample, posterior, log_prior)


def _require_same_likelihood(posterior: Posterior, points: Points, log_weights: Floats) -> None:
    best = np.argsort(-log_weights)[: min(RECHECKED, int(np.isfinite(log_weights).sum()))]
    if best.size and not np.allclose(
        posterior.log_likelihood(points.sets[best]), points.log_likelihood[best], SAME_LIKELIHOOD
    ):
        raise InputError(SamplerText.OTHER_LIKELIHOOD())


def _under_new_prior(sample: Sample, posterior: Posterior, log_prior: Floats) -> Sample:
    """The old draws, weighted by new prior / (n q) to stand in for draws of the new prior."""
    points = sample.points
    with np.errstate(invalid="ignore"):
        log_ratio = log_prior + points.log_jacobian - points.log_intensity + points.log_credit
    inside = np.isfinite(log_ratio)
    ratio = np.exp(log_ratio[inside])
    # The ratios sum to 1, within their error, only if the old draws cover all of the new prior.
    if not abs(ratio.sum() - 1) < UNCOVERED + STANDARD_ERRORS * np.sqrt(ratio @ ratio):
        raise InputError(SamplerText.WIDER_PRIOR())
    worth = weighted_ess(ratio / ratio.sum())
    new = prior_sample(posterior, points.sets[inside], points.log_likelihood[inside])
    credited = replace(
        new.points,
        log_intensity=np.log(worth) + new.points.log_prior,
        log_credit=np.log(worth / ratio.sum()) + log_ratio[inside],
    )
    return replace(new, points=credited, prior_draws=worth)
