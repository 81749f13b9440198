"""All the draws of an importance sampler so far, with the density that they came from."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import cached_property

import numpy as np

from engine.analysis.diagnostics.weights import effective_size, log_sum_exp, normalise
from engine.arrays import Booleans, Floats
from engine.messages import InputError
from engine.methods.importance.mixture import Component, add_components
from engine.methods.messages import SamplerText
from engine.posterior.protocol import Posterior

FREE_LIMIT = 1e100
RECHECKED = 5


@dataclass(frozen=True)
class Points:
    """An entry for each draw. Densities are on the free scale."""

    sets: Floats
    free: Floats
    log_likelihood: Floats
    log_prior: Floats
    log_jacobian: Floats
    log_intensity: Floats
    """log(n q): the sum, over the prior and the components, of their draws times their density."""
    log_credit: Floats
    """Zero, except for draws that were made under another prior and now stand in for draws of this one."""

    def joined(self, other: "Points", room: "Points | None" = None) -> "Points":
        """If written into `room`, any points that are there already need no copying."""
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
    """The interquartile range of the prior, on the free scale."""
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


def free_log_prior(posterior: Posterior, sets: Floats, free: Floats) -> Floats:
    with np.errstate(all="ignore"):
        logs = posterior.log_prior(sets) + posterior.transform.log_jacobian(free)
    return np.where(np.isfinite(logs), logs, -np.inf)


def unconstrain(posterior: Posterior, sets: Floats) -> Floats:
    """Rounding can put a prior's draw on its bound, which is at infinity on the free scale."""
    inside = np.clip(sets, np.nextafter(posterior.lower, np.inf), np.nextafter(posterior.upper, -np.inf))
    with np.errstate(all="ignore"):
        return np.clip(posterior.transform.unconstrain(inside), -FREE_LIMIT, FREE_LIMIT)


def prior_sample(posterior: Posterior, sets: Floats, log_likelihood: Floats) -> Sample:
    """From draws of the prior.

    Those that break a constraint are dropped, which leaves draws of the joint prior.
    """
    return awaiting_likelihood(posterior, sets)(log_likelihood)


def awaiting_likelihood(posterior: Posterior, sets: Floats) -> Callable[[Floats], Sample]:
    """Does all of `prior_sample` that can be done before the model has run."""
    density = posterior.log_prior(sets)
    allowed: Booleans = density > -np.inf
    sets, count = sets[allowed], max(int(allowed.sum()), 1)
    free = unconstrain(posterior, sets)
    jacobian = posterior.transform.log_jacobian(free)
    # A density that is infinite at a bound still cancels out of a prior draw's weight.
    log_prior = np.nan_to_num(density[allowed] + jacobian, posinf=0.0, neginf=0.0)
    intensity = np.log(count) + log_prior
    spread = np.ptp(np.quantile(free[:1000], [0.25, 0.75], axis=0), axis=0) if len(free) else np.zeros(1)

    def sample(log_likelihood: Floats) -> Sample:
        points = Points(
            sets, free, log_likelihood[allowed], log_prior, jacobian, intensity, np.zeros(len(sets))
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
        intensity = add_components(intensity, sample.components, points.free)
    return replace(sample, points=replace(points, log_intensity=intensity), prior_draws=total)


def with_components(sample: Sample, added: list[Component], drawn: Points) -> Sample:
    """Old points need only the new components' density; those `drawn` need the whole mixture's."""
    components = (*sample.components, *added)
    old = add_components(sample.points.log_intensity, added, sample.points.free)
    new = add_components(np.log(sample.prior_draws) + drawn.log_prior, components, drawn.free)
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
        now = free_log_prior(posterior, points.sets, points.free)
        if np.isclose(now, points.log_prior, rtol=1e-9, atol=1e-9)[sample.weights > 0].all():
            return sample
    if (posterior.lower < sample.lower).any() or (posterior.upper > sample.upper).any():
        raise InputError(SamplerText.WIDER_PRIOR())
    return _under_new_prior(sample, posterior, log_prior)


def _require_same_likelihood(posterior: Posterior, points: Points, log_weights: Floats) -> None:
    best = np.argsort(-log_weights)[: min(RECHECKED, int(np.isfinite(log_weights).sum()))]
    if best.size and not np.allclose(
        posterior.log_likelihood(points.sets[best]), points.log_likelihood[best], 1e-6
    ):
        raise InputError(SamplerText.OTHER_LIKELIHOOD())


def _under_new_prior(sample: Sample, posterior: Posterior, log_prior: Floats) -> Sample:
    """Weighted by new prior / (n q), the old draws stand in for draws of the new prior."""
    points = sample.points
    with np.errstate(invalid="ignore"):
        log_ratio = log_prior + points.log_jacobian - points.log_intensity + points.log_credit
    inside = np.isfinite(log_ratio)
    ratio = np.exp(log_ratio[inside])
    # The ratios sum to 1, within their error, only if the old draws cover all of the new prior.
    if not abs(ratio.sum() - 1) < 0.01 + 5 * np.sqrt(ratio @ ratio):
        raise InputError(SamplerText.WIDER_PRIOR())
    worth = effective_size(ratio / ratio.sum())
    new = prior_sample(posterior, points.sets[inside], points.log_likelihood[inside])
    credited = replace(
        new.points,
        log_intensity=np.log(worth) + new.points.log_prior,
        log_credit=np.log(worth / ratio.sum()) + log_ratio[inside],
    )
    return replace(new, points=credited, prior_draws=worth)
