"""Maximum likelihood for stochastic dynamics, on smooth surfaces through the filter's estimates.

1. A tempered population finds the peak's neighbourhood, and the number of particles (tempering.py).
2. Fit a surface about the best set, and move to its top, until that stays put (Box and Wilson 1951).
3. Fit one to many more runs. Its top is the estimate, and its curvature gives the standard errors.
4. Walk out in the same way to each end of each profile interval (as Ionides and others 2017 smooth theirs).
"""

from collections.abc import Generator, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np
from pydantic import Field

from engine.analysis.diagnostics.weights import log_sum_exp
from engine.analysis.optimum.confidence_region import Z
from engine.analysis.outcomes import Iterate, Optimum, Outcome
from engine.analysis.verdict.findings import Finding, Grade
from engine.analysis.verdict.next_steps import EDIT_MODEL, EDIT_PRIORS, listed
from engine.arrays import Floats, evenly_spaced
from engine.messages import InputError, Message
from engine.methods.method import ADVANCED, Job, Method, Needs, Statement
from engine.methods.mixture import square_root
from engine.methods.particle import warm_up
from engine.methods.particle.messages import ParticleStage, ParticleText
from engine.methods.particle.surface import REACH, Patch, Surface, survey
from engine.methods.particle.walkers import Anchored, Estimator
from engine.methods.particle.warm_up import FilterSettings, FilterState
from engine.methods.progress import SHOWN, CloudView, Progress
from engine.posterior.protocol import Posterior
from engine.posterior.unconstrained import unconstrain

SEARCH_RUNS, MOST_ROUNDS, MOST_ROUNDS_TO_END = 600, 30, 15
SETTLED_STEP, SETTLED_STRETCH = 0.5, 1.5
"""A search has arrived once its step, in standard errors, and its patch's change of size are below these."""
SETTLED_GAIN = 0.3
"""An interval's end is also found once two rounds running have each moved it by less than this."""
LEAST_CURVATURE = 0.2
"""In the patch's units, where a clear peak has about 1. The noise alone can give 0.1."""
DROP, STIFFNESS = Z**2 / 2, 50
"""An interval ends where the profile has dropped so far. A penalty this stiff finds that to about 0.01."""
HIGHER = 0.5
"""A surface that rises so far above the estimate has found another peak."""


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
    if climb.has_ended:
        return replace(state, climb=(yield from _with_next_end(estimator, climb)))
    return replace(state, climb=(yield from _climbed(estimator, climb, job.settings.runs)))


def _beginning(posterior: Posterior, state: MaximumState) -> Climb:
    """At the population's best set, with a patch like its better half."""
    walkers = state.population.walkers
    ranked = posterior.transform.constrain(walkers.position[np.argsort(-walkers.log_likelihood)])
    covariance = np.atleast_2d(np.cov(ranked[: len(ranked) // 2], rowvar=False))
    first = Iterate(theta=ranked[0], value=float(walkers.log_likelihood.max()))
    return Climb(
        Patch(ranked[0], square_root(covariance)[0], np.full(len(covariance), np.nan)), (first,), ranked
    )


def _climbed(estimator: Estimator, climb: Climb, runs: int) -> Generator[None, None, Climb]:
    """One round: a rough one or, near the top, the precise one that may be the last."""
    surface = yield from survey(estimator, climb.patch, *((runs, 4) if climb.is_near else (SEARCH_RUNS, 3)))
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
    theta = surface.set_at(z)
    inverse = np.linalg.inv(surface.patch.moved_to(theta).axes)
    free = np.linalg.qr(inverse[:, (surface.lower < theta) & (theta < surface.upper)])[0]
    is_clear = (np.linalg.eigvalsh(free.T @ surface.curvature(z) @ free) > LEAST_CURVATURE).all()
    return inverse.T @ surface.curvature(z) @ inverse if is_clear else None


def _with_next_end(estimator: Estimator, climb: Climb) -> Generator[None, None, Climb]:
    """Finds the least or the most that a parameter can be while the log-likelihood stays within `DROP`."""
    (index, side), patch, top = divmod(len(climb.ends), 2), climb.patch, climb.path[-1].value
    lower, upper = estimator.posterior.lower, estimator.posterior.upper
    bound, end = (lower, upper)[side][index], np.nan
    if patch.centre[index] == bound:
        return replace(climb, ends=(*climb.ends, bound))

    def outwards(patch: Patch) -> Floats:
        return np.asarray((2 * side - 1) * patch.axes[index] / np.hypot.reduce(patch.axes[index]))

    # As far as the patch reaches, and at most half of the way to a bound.
    halfway = (patch.centre + lower) / 2, (patch.centre + upper) / 2
    patch = patch.moved_to(np.clip(patch.at(REACH * outwards(patch)), *halfway))
    gains = [np.inf]
    for _ in range(MOST_ROUNDS_TO_END):
        if (surface := (yield from survey(estimator, patch, SEARCH_RUNS, 3))) is None:
            break

        def merit(z: Floats, surface: Surface = surface) -> float:
            excess = max(top - DROP - float(surface.value(z)), 0)
            return float(outwards(surface.patch) @ z) - STIFFNESS * excess**2 / 2

        z = surface.best(merit)
        if surface.coefficients[0] > top + HIGHER and not climb.is_overtopped:
            climb = replace(climb, is_overtopped=(yield from _height(estimator, patch.centre)) > top + HIGHER)
        patch, climb = surface.patch_at(z)[0], replace(climb, tried=surface.sets)
        # The other parameters may wander on where the likelihood is level.
        gains.append(abs(float(outwards(surface.patch) @ z)))
        if np.hypot.reduce(z) < SETTLED_STEP or max(gains[-2:]) < SETTLED_GAIN:
            end = float(patch.centre[index])
            break
    return replace(climb, ends=(*climb.ends, end))


def _height(estimator: Estimator, theta: Floats) -> Generator[None, None, float]:
    """The log-likelihood by the filter itself, since a surface that fits badly can rise anywhere."""
    found = yield from estimator.at(np.tile(unconstrain(estimator.posterior, theta), (SEARCH_RUNS, 1)))
    return float(log_sum_exp(found.log_likelihood) - np.log(SEARCH_RUNS))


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


def conclude(job: Job[MaximumSettings], state: MaximumState) -> Optimum:
    posterior, population, climb = job.posterior, state.population, state.climb
    figures = {"particles": float(population.particles), "noise": population.noise}
    findings, profiled = list(warm_up.findings_on(posterior, state, PARTICLE_ML.name)), None
    if climb and climb.observed is not None:
        figures["log_likelihood_error"], figures["estimate_error"] = climb.errors
        profiled = np.append(climb.ends, [np.nan] * (2 * len(state.names) - len(climb.ends))).reshape(-1, 2)
        is_open = np.isnan(profiled) & (np.arange(profiled.size).reshape(-1, 2) < len(climb.ends))
        profiled = np.where(is_open, np.column_stack([posterior.lower, posterior.upper]), profiled)
        if not (is_open.any() or climb.is_overtopped):
            findings.append(Finding(ParticleText.PEAK_FOUND(error=climb.errors[1], value=climb.errors[0])))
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
