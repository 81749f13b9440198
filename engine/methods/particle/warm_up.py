"""What the methods that use a particle filter share: their steps, their warm-up, and its findings."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import numpy as np
from pydantic import Field

from engine.analysis.verdict.findings import Action, Finding, Grade, NextStep
from engine.analysis.verdict.next_steps import EDIT_MODEL
from engine.arrays import Floats
from engine.messages import InputError, Message
from engine.methods.batches import Pool
from engine.methods.messages import SamplerStage
from engine.methods.method import Job, Settings, Stream
from engine.methods.particle import tempering
from engine.methods.particle.messages import ParticleStage, ParticleText
from engine.methods.particle.tempering import Population
from engine.methods.particle.walkers import FLAT_SPREAD, Estimator
from engine.methods.progress import CloudView, Progress, View
from engine.posterior.protocol import Posterior
from engine.posterior.unconstrained import unconstrain

USUAL_RUNS = 5000
"""What the warm-up takes on a posterior that is near to normal, for foretelling the wait."""
WORST_NOISE = 2.0
"""With a noisier log-likelihood a chain can seem to mix for a long time, and then stick."""
_EXPLAINED = 24


class FilterSettings(Settings):
    particles: int | None = Field(
        None,
        ge=1,
        le=1_000_000,
        title="Particles",
        description="How many the filter follows, rounded up to a multiple of 16. Left empty, enough to give "
        "the log-likelihood an sd near 0.5.",
    )


@dataclass(frozen=True)
class FilterState:
    names: tuple[str, ...]
    population: Population
    steps: int = 0
    """Each has a random stream of its own."""
    evaluations: int = 0
    failures: int = 0
    failed: Floats | None = None
    """A set at which the filter failed."""
    sizes: tuple[float, ...] = ()
    """How many distinct sets the population held after each round."""


S = TypeVar("S", bound=FilterState)


def stepping(
    job: Job[Any],
    state: S | None,
    kind: type[Estimator],
    step: Callable[[Job[Any], Estimator, S | None], Generator[None, None, S]],
    has_ended: Callable[[S], bool],
    progress: Callable[[Job[Any], S | None], Progress[S]],
    view: Callable[[Job[Any], S], View],
) -> Iterator[Progress[S]]:
    """A method's steps, each with an estimator of its own, whose runs are counted as it goes."""
    if state and job.settings.particles not in (None, state.population.particles):
        raise InputError(ParticleText.OTHER_PARTICLES())
    with Pool(job.workers) as pool:
        while state is None or not has_ended(state):
            particles = state.population.particles if state else job.settings.particles
            rng = job.stream(Stream.CHAIN, state.steps if state else 0)
            estimator = kind(job, pool, rng, particles or tempering.FIRST_PARTICLES)
            work, report = step(job, estimator, state), progress(job, state)
            try:
                while True:
                    next(work)
                    yield replace(report, evaluations=report.evaluations + estimator.runs)
            except StopIteration as end:
                state = _counted(end.value, estimator)
            assert state
            yield replace(progress(job, state), view=view(job, state))


def _counted(state: S, estimator: Estimator) -> S:
    return replace(
        state,
        steps=state.steps + 1,
        evaluations=state.evaluations + estimator.runs,
        failures=state.failures + estimator.failures,
        failed=state.failed if estimator.failed is None else estimator.failed,
    )


def warming(job: Job[Any], estimator: Estimator, state: S | None, kind: type[S]) -> Generator[None, None, S]:
    """One round of the population."""
    is_fixed, earlier = job.settings.particles is not None, state.population if state else None
    if earlier and earlier.is_drawn:
        population = yield from tempering.one_round(estimator, earlier, is_fixed)
    else:
        population = yield from tempering.from_prior(estimator, earlier, is_fixed)
    state = state or kind(job.posterior.names, population)
    distinct = len(np.unique(population.walkers.position[:, 0]))
    return replace(state, population=population, sizes=(*state.sizes, float(distinct)))


def stage_of(state: FilterState | None) -> Message:
    if not (state and state.population.is_drawn):
        return SamplerStage.DRAWING_FROM_PRIOR()
    return ParticleStage.TEMPERING() if state.population.power < 1 else ParticleStage.COUNTING_PARTICLES()


def view_of(posterior: Posterior, state: FilterState) -> CloudView:
    sets = posterior.transform.constrain(state.population.walkers.position)
    return CloudView(state.sizes, (), sets[:0], sets)


def _scattered(posterior: Posterior) -> Floats:
    """The start, and some sets about it."""
    start = unconstrain(posterior, posterior.start())
    offsets = np.linspace(0, FLAT_SPREAD, _EXPLAINED)[:, None]
    return posterior.transform.constrain(
        start + offsets * np.random.default_rng(0).standard_normal((_EXPLAINED, start.size))
    )


def _time_in(reason: Message) -> float:
    return time if isinstance(time := reason.arguments.get("time"), float) else -np.inf


def findings_on(posterior: Posterior, state: FilterState, method: str) -> Iterator[Finding]:
    """That no set could follow the data, or that the filter is too noisy."""
    population = state.population

    def reason_at(theta: Floats) -> Message:
        return posterior.explain_estimate(theta, population.particles).message

    if population.is_hopeless:
        always_fails = state.failed is not None and state.failures == state.evaluations
        text = ParticleText.FILTER_FAILS if always_fails else ParticleText.NOTHING_FOLLOWS
        sets = state.failed[None] if always_fails and state.failed is not None else _scattered(posterior)
        # The set that gets furthest is stopped by an observation that none could give, if there is one.
        reason = max(map(reason_at, sets), key=_time_in)
        yield Finding(text(tried=state.evaluations, reason=reason), Grade.FAILED, next_step=EDIT_MODEL)
    elif population.settled and population.noise > WORST_NOISE:
        reason = reason_at(posterior.transform.constrain(np.median(population.walkers.position, axis=0)))
        noisy = ParticleText.TOO_NOISY(particles=population.particles, noise=population.noise, reason=reason)
        settings = {"particles": tempering.MOST_GROWTH * population.particles}
        more = NextStep(ParticleText.MORE_PARTICLES(), Action.RUN, method, settings)
        yield Finding(noisy, Grade.DOUBTFUL, (), more)
