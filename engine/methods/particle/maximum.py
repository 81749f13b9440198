"""Maximum likelihood for stochastic dynamics, on smooth surfaces through the filter's estimates.

1. A tempered population finds the peak's neighbourhood, and the number of particles (tempering.py).
2. Fit a surface about the best set, and move to its top, until that stays put (Box and Wilson 1951).
3. Fit one to many more runs. Its top is the estimate, and its curvature gives the standard errors.
4. Walk out in the same way to each end of each profile interval (noisy_profile.py).
"""

from collections.abc import Generator, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from pydantic import Field

from engine.analysis.optimum.noisy_profile import DROP, END_ERROR, bisect_to_end, is_vague, walk_to_end
from engine.analysis.optimum.noisy_surface import (
    SEARCH_RUNS,
    SETTLED_STEP,
    NoisyLikelihood,
    Patch,
    Surface,
    survey,
)
from engine.analysis.outcomes import Iterate, Optimum, Outcome
from engine.analysis.verdict.findings import Finding, Grade
from engine.analysis.verdict.next_steps import EDIT_MODEL, EDIT_PRIORS, listed
from engine.arrays import Floats, evenly_spaced
from engine.messages import InputError, Message
from engine.methods.method import ADVANCED, Job, Method, Needs, Statement
from engine.methods.mixture import square_root
from engine.methods.particle import warm_up
from engine.methods.particle.messages import ParticleStage, ParticleText
from engine.methods.particle.walkers import Anchored, Estimator
from engine.methods.particle.warm_up import FilterSettings, FilterState
from engine.methods.progress import SHOWN, CloudView, Progress
from engine.posterior.protocol import Posterior
from engine.posterior.unconstrained import unconstrain

MOST_ROUNDS, SETTLED_STRETCH = 30, 1.5
"""A climb has arrived only once its patch changes in size by less than the second."""
LEAST_CURVATURE = 0.2
"""In the patch's units, where a clear peak has about 1. The noise alone can give 0.1."""
TELLING_DROP, LEAST_SHARE = 0.3, 0.25
"""Where the curvature foretells a drop beyond the noise, a smaller share means a level ridge."""


class MaximumSettings(FilterSettings):
    runs: int = Field(
        8000,
        ge=1000,
        le=1_000_000,
        title="Runs at the peak",
        description="How many runs of the filter the estimate rests on. Four times as many halve its Monte "
        "Carlo error.",
        json_schema_extra=ADVANCED,
    )

    def expected_runs(self, posterior: Posterior) -> float:
        return warm_up.USUAL_RUNS + self.runs + SEARCH_RUNS * (4 + 4 * len(posterior.names))


@dataclass(frozen=True)
class Climb:
    patch: Patch
    path: tuple[Iterate, ...]
    tried: Floats
    """The sets of the latest surface."""
    is_near: bool = False
    has_ended: bool = False
    observed: Floats | None = None
    """The information at the top, if that is a clear peak."""
    errors: tuple[float, float] = (np.nan, np.nan)
    """Monte Carlo errors: of the log-likelihood, and of the estimate in standard errors."""
    ends: tuple[float, ...] = ()
    """Of the intervals so far, each lower before its upper; NaN for one that was not found."""
    is_overtopped: bool = False
    end_errors: tuple[float, ...] = ()
    """The Monte Carlo error of each of the `ends`."""


@dataclass(frozen=True)
class MaximumState(FilterState):
    climb: Climb | None = None

    @property
    def has_ended(self) -> bool:
        if not (self.climb and self.climb.has_ended):
            return self.population.is_hopeless
        return self.climb.observed is None or len(self.climb.ends) == 2 * len(self.names)


def steps(job: Job[MaximumSettings], state: MaximumState | None) -> Iterator[Progress[MaximumState]]:
    if state is not None and not (isinstance(state, MaximumState) and state.names == job.posterior.names):
        raise InputError(ParticleText.OTHER_SEARCH())
    yield from warm_up.stepping(job, state, Anchored, _step, lambda state: state.has_ended, _progress, _view)


def _step(
    job: Job[MaximumSettings], estimator: Estimator, state: MaximumState | None
) -> Generator[None, None, MaximumState]:
    if not (state and state.population.settled):
        return (yield from warm_up.warming(job, estimator, state, MaximumState))
    climb = state.climb or _beginning(job.posterior, state)
    likelihood = NoisyLikelihood(job.posterior, estimator.rng, partial(_logs, estimator))
    if climb.has_ended:
        return replace(state, climb=(yield from _with_next_end(likelihood, climb)))
    return replace(state, climb=(yield from _climbed(likelihood, climb, job.settings.runs)))


def _beginning(posterior: Posterior, state: MaximumState) -> Climb:
    """At the population's best set, with a patch like its better half."""
    walkers = state.population.walkers
    ranked = posterior.transform.constrain(walkers.position[np.argsort(-walkers.log_likelihood)])
    covariance = np.atleast_2d(np.cov(ranked[: len(ranked) // 2], rowvar=False))
    first = Iterate(theta=ranked[0], value=float(walkers.log_likelihood.max()))
    return Climb(
        Patch(ranked[0], square_root(covariance)[0], np.full(len(covariance), np.nan)), (first,), ranked
    )


def _climbed(likelihood: NoisyLikelihood, climb: Climb, runs: int) -> Generator[None, None, Climb]:
    """One round: a rough one or, near the top, the precise one that may be the last."""
    surface = yield from survey(likelihood, climb.patch, *((runs, 4) if climb.is_near else (SEARCH_RUNS, 3)))
    if surface is None:
        return replace(climb, has_ended=True)
    z = surface.best(lambda z: float(surface.value(z)))
    patch, stretch = surface.patch_at(z)
    path = (*climb.path, Iterate(theta=patch.centre, value=float(surface.value(z))))
    is_near = bool(np.hypot.reduce(z) < SETTLED_STEP and stretch < SETTLED_STRETCH)
    moved = Climb(patch, path, surface.sets, is_near, has_ended=len(path) > MOST_ROUNDS)
    if not (is_near and climb.is_near):
        return moved
    errors = float(surface.errors[0]), float(surface.errors[1 : 1 + z.size].max())
    return replace(moved, has_ended=True, observed=_information(surface, z), errors=errors)


def _information(surface: Surface, z: Floats) -> Floats | None:
    """The observed information; None unless the parameters that are on no bound have a clear peak."""
    theta, curvature = surface.set_at(z), surface.steady_curvature(z)
    inverse = np.linalg.inv(surface.patch.moved_to(theta).axes)
    free = np.linalg.qr(inverse[:, (surface.lower < theta) & (theta < surface.upper)])[0]
    is_clear = (np.linalg.eigvalsh(free.T @ curvature @ free) > LEAST_CURVATURE).all()
    return inverse.T @ curvature @ inverse if is_clear else None


def _with_next_end(likelihood: NoisyLikelihood, climb: Climb) -> Generator[None, None, Climb]:
    (index, side), posterior = divmod(len(climb.ends), 2), likelihood.posterior
    if climb.patch.centre[index] == (bound := (posterior.lower, posterior.upper)[side][index]):
        return replace(climb, ends=(*climb.ends, bound), end_errors=(*climb.end_errors, 0.0))
    top, sign = climb.path[-1].value, 2 * side - 1
    end = yield from walk_to_end(
        likelihood, climb.patch, top, lambda sets: sets[:, index], sign, climb.errors[0]
    )
    if climb.patch.centre.size == 1 and not (end.is_overtopped or np.isinf(end.value)):
        height = np.nan if np.isnan(end.value) else (yield from likelihood.height(np.array([end.value])))
        if not (abs(top - end.drop - height) < END_ERROR or end.value == bound):
            end = yield from bisect_to_end(likelihood, climb.patch, sign)
    foretold = min(
        ((end.value - climb.patch.centre[index]) / _errors(posterior, climb)[index]) ** 2 / 2, DROP
    )
    if foretold > TELLING_DROP and end.drop < LEAST_SHARE * foretold:
        return replace(climb, observed=None)
    is_overtopped = climb.is_overtopped or end.is_overtopped
    climb = replace(climb, end_errors=(*climb.end_errors, end.error))
    return replace(climb, ends=(*climb.ends, end.value), tried=end.tried, is_overtopped=is_overtopped)


def _errors(posterior: Posterior, climb: Climb) -> Floats:
    """The standard errors; NaN for a parameter on its bound."""
    assert climb.observed is not None
    free = (posterior.lower < climb.patch.centre) & (climb.patch.centre < posterior.upper)
    errors = np.full(free.size, np.nan)
    errors[free] = np.linalg.inv(climb.observed[np.ix_(free, free)]).diagonal() ** 0.5
    return errors


def _logs(estimator: Estimator, sets: Floats) -> Generator[None, None, Floats]:
    found = yield from estimator.at(unconstrain(estimator.posterior, sets))
    return np.where(found.log_prior > -np.inf, found.log_likelihood, np.nan)


def _progress(job: Job[MaximumSettings], state: MaximumState | None) -> Progress[MaximumState]:
    stage, fraction = warm_up.stage_of(state), None
    if state and state.climb:
        stage = ParticleStage.PROFILING() if state.climb.has_ended else ParticleStage.CLIMBING()
        fraction = (1 + len(state.climb.ends)) / (1 + 2 * len(state.names)) if state.climb.has_ended else None
    return Progress(
        state=state, stage=stage, fraction=fraction, evaluations=state.evaluations if state else 0
    )


def _view(job: Job[MaximumSettings], state: MaximumState) -> CloudView:
    """That of a search, since the population is no posterior."""
    view = replace(warm_up.view_of(job.posterior, state), ess=())
    return replace(view, proposed=evenly_spaced(state.climb.tried, SHOWN)) if state.climb else view


def _precision_of_ends(names: tuple[str, ...], climb: Climb) -> tuple[list[Finding], float]:
    """A finding on each vague end; and the largest error, as a share of the distance from the estimate."""
    findings, largest = [], 0.0
    for place, (end, error) in enumerate(zip(climb.ends, climb.end_errors, strict=False)):
        name, estimate = names[place // 2], float(climb.patch.centre[place // 2])
        if abs(end - estimate) > 0:
            largest = max(largest, error / abs(end - estimate))
            if is_vague(end, error, estimate):
                said = ParticleText.VAGUE_END(name=name, end=end, error=error)
                findings.append(Finding(said, Grade.DOUBTFUL, (name,), EDIT_PRIORS))
    return findings, largest


def conclude(job: Job[MaximumSettings], state: MaximumState) -> Optimum:
    posterior, population, climb = job.posterior, state.population, state.climb
    figures = {"particles": float(population.particles), "noise": population.noise}
    findings, profiled = list(warm_up.findings_on(posterior, state, PARTICLE_ML.name)), None
    if climb and climb.observed is not None:
        figures["log_likelihood_error"], figures["estimate_error"] = climb.errors
        profiled = np.append(climb.ends, [np.nan] * (2 * len(state.names) - len(climb.ends))).reshape(-1, 2)
        is_open = np.isnan(profiled) & (np.arange(profiled.size).reshape(-1, 2) < len(climb.ends))
        profiled = np.where(is_open, np.column_stack([posterior.lower, posterior.upper]), profiled)
        vague, figures["interval_error"] = _precision_of_ends(state.names, climb)
        findings += vague
        if not (is_open.any() or climb.is_overtopped or vague):
            findings.append(Finding(ParticleText.PEAK_FOUND(error=climb.errors[1], value=climb.errors[0])))
            findings.append(Finding(ParticleText.ENDS_FOUND(percent=100 * figures["interval_error"])))
        if names := tuple(np.array(state.names)[is_open.any(axis=1)].tolist()):
            findings.append(
                Finding(ParticleText.NO_END(names=listed(names)), Grade.DOUBTFUL, names, EDIT_PRIORS)
            )
        if climb.is_overtopped:
            findings.append(Finding(ParticleText.HIGHER_ELSEWHERE(), Grade.DOUBTFUL, next_step=EDIT_MODEL))
    elif climb and climb.has_ended:
        findings.append(Finding(ParticleText.NO_CLEAR_PEAK(), Grade.DOUBTFUL, next_step=EDIT_PRIORS))
    return Optimum(
        method=PARTICLE_ML.name,
        evaluations=state.evaluations,
        failures=state.failures,
        findings=tuple(findings),
        figures=figures,
        with_prior=False,
        path=climb.path if climb else (Iterate(theta=posterior.start(), value=np.nan),),
        information="observed",
        converged=profiled is not None,
        observed=climb.observed if climb else None,
        profiled=profiled,
    )


def remarks(_: Mapping[str, object], outcome: Outcome) -> list[Message]:
    figures = outcome.figures
    return [ParticleText.SURFACES_USED(particles=int(figures["particles"]), noise=figures["noise"])]


PARTICLE_ML = Method(
    name="particle-ml",
    title="Particle maximum likelihood",
    short_title="Particle ML",
    help="For stochastic dynamics with no priors. It climbs a smooth surface through a particle filter’s "
    "estimates, and gives standard errors and profile intervals.",
    settings=MaximumSettings,
    steps=steps,
    conclude=conclude,
    needs=Needs.FILTER,
    view=CloudView,
    remarks=remarks,
    statement=Statement.MAXIMISED,
    algorithm="response surfaces (Box and Wilson 1951)",
    references={
        "Box and Wilson 1951": (
            "Box GEP, Wilson KB (1951). On the experimental attainment of optimum conditions. Journal of the "
            "Royal Statistical Society B 13: 1–45."
        ),
    },
)
