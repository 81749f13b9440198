"""The importance weights of SIR and IMIS: all the draws so far, and the mixture that they came from."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import cached_property

import numpy as np

from engine.analysis.diagnostics.weights import log_sum_exp, normalise
from engine.arrays import Booleans, Floats
from engine.messages import InputError
from engine.methods.messages import SamplerText
from engine.methods.mixture import Component, add_components
from engine.posterior.protocol import Posterior
from engine.posterior.unconstrained import unconstrain

RECHECKED, SAME_LIKELIHOOD = 5, 1e-6
"""Before earlier draws are reused, so many are run again. This is the relative difference allowed."""
SPREAD_DRAWS = 1000
"""Enough for the prior's quartiles."""


@dataclass(frozen=True)
class Points:
    """An entry for each draw. Positions and densities are in unconstrained space."""

    sets: Floats
    position: Floats
    log_likelihood: Floats
    log_prior: Floats
    log_intensity: Floats
    """log(n q): the sum, over the prior and the components, of their draws times their density."""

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
    spread: Floats
    """The interquartile range of the prior, in unconstrained space."""
    points: Points
    prior_draws: int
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
            logs = points.log_likelihood + points.log_prior - points.log_intensity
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
    position = unconstrain(posterior, sets)
    jacobian = posterior.transform.log_jacobian(position)
    # A density that is infinite at a bound still cancels out of a prior draw's weight.
    log_prior = np.nan_to_num(density[allowed] + jacobian, posinf=0.0, neginf=0.0)
    first = position[:SPREAD_DRAWS] if len(position) else np.zeros((1, 1))
    spread = np.ptp(np.quantile(first, [0.25, 0.75], axis=0), axis=0)

    def sample(log_likelihood: Floats) -> Sample:
        points = Points(sets, position, log_likelihood[allowed], log_prior, np.log(count) + log_prior)
        return Sample(np.where(spread > 0, spread, 1.0), points, count)

    return sample


def with_prior_draws(sample: Sample, more: Sample, room: Points) -> Sample:
    """`sample` and the draws of a `prior_sample`, as one mixture."""
    total = sample.prior_draws + more.prior_draws
    points = sample.points.joined(more.points, room)
    intensity = np.log(total) + points.log_prior
    if sample.components:
        intensity = add_components(intensity, sample.components, points.position)
    return replace(sample, points=replace(points, log_intensity=intensity), prior_draws=total)


def with_components(sample: Sample, added: list[Component], drawn: Points) -> Sample:
    """The sample with points `drawn` from new components, and every point's mixture density updated."""
    components = (*sample.components, *added)
    old = add_components(sample.points.log_intensity, added, sample.points.position)
    new = add_components(np.log(sample.prior_draws) + drawn.log_prior, components, drawn.position)
    points = replace(sample.points, log_intensity=old).joined(replace(drawn, log_intensity=new))
    return replace(sample, points=points, components=components)


def require_same_likelihood(sample: Sample, posterior: Posterior) -> None:
    """Runs the heaviest draws again, since a simulator may have changed unseen."""
    best = np.argsort(-sample.log_weights)[: min(RECHECKED, np.isfinite(sample.log_weights).sum())]
    sets, before = sample.points.sets[best], sample.points.log_likelihood[best]
    if best.size and not np.allclose(posterior.log_likelihood(sets), before, SAME_LIKELIHOOD):
        raise InputError(SamplerText.OTHER_LIKELIHOOD())
