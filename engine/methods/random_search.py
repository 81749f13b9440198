"""Trying many parameter sets, at random or from a Latin hypercube, and keeping the best."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
from pydantic import Field

from engine.analysis.outcomes import Iterate, Optimum
from engine.analysis.verdict.findings import Action, Finding, Grade, NextStep
from engine.analysis.verdict.next_steps import listed
from engine.arrays import Floats
from engine.messages import InputError
from engine.methods.batches import Pool, in_slices
from engine.methods.importance.weights import Sample, prior_sample
from engine.methods.method import Job, Method, Statement
from engine.methods.multistart.scatter import latin_hypercube
from engine.methods.optimise.messages import Optimising
from engine.methods.optimise.newton import NEWTON
from engine.methods.optimise.settings import Budget, ObjectiveSettings, refuse_walks
from engine.methods.pausing import run_to_end
from engine.methods.progress import SHOWN, CloudView, PathView, Progress
from engine.posterior.protocol import Posterior


class SearchSettings(ObjectiveSettings):
    draws: int = Field(
        10_000, ge=1, le=10_000_000, title="Sets", description="How many parameter sets to try."
    )
    design: Literal["latin", "random"] = Field(
        "latin",
        title="Design",
        description="A Latin hypercube covers each parameter's range more evenly than chance.",
    )
    keep: int = Field(100, ge=1, le=100_000, title="Keep", description="How many of the best sets to report.")
    budget: Budget = None

    def expected_runs(self, posterior: Posterior) -> float:
        return self.draws


@dataclass(frozen=True)
class Searched:
    sets: Floats
    """All that are planned, of which the first `done` have been tried."""
    parts: tuple[Floats, ...]
    """Their log-likelihoods, in order."""
    sample: Sample | None = None
    """Once all are tried: the sets as draws of the prior, from which an importance sampler can go on."""

    @property
    def done(self) -> int:
        return sum(map(len, self.parts))


def steps(job: Job[SearchSettings], state: Searched | None) -> Iterator[Progress[Searched]]:
    refuse_walks(job.posterior, job.settings.objective == "posterior")
    state = _planned(job, state)
    total = len(state.sets)
    with Pool(job.workers) as pool:
        while (done := state.done) < total:
            sets = state.sets[done : done + job.workers * pool.pace.size]
            values = run_to_end(in_slices(pool, job.posterior.log_likelihood, sets, int))
            state = Searched(state.sets, (*state.parts, values))
            yield Progress(
                state=state, stage=Optimising.SEARCHING(), fraction=state.done / total, evaluations=state.done
            )
    values = np.concatenate(state.parts)
    state = Searched(state.sets, (values,), prior_sample(job.posterior, state.sets, values))
    best = np.array([point.theta for point in _best(job, state)[0]])
    view = CloudView((), (), state.sets[:SHOWN], best[:SHOWN])
    yield Progress(state=state, stage=Optimising.SEARCHING(), fraction=1.0, evaluations=total, view=view)


def _planned(job: Job[SearchSettings], state: Searched | None) -> Searched:
    """A longer search adds a design of its own to the one that it has."""
    posterior, settings = job.posterior, job.settings
    state = state or Searched(np.empty((0, len(posterior.names))), ())
    more = min(settings.draws, settings.budget or settings.draws) - len(state.sets)
    if more <= 0:
        return state
    rng, size = job.stream(len(state.sets)), len(posterior.names)
    unit = latin_hypercube(rng, more, size) if settings.design == "latin" else rng.random((more, size))
    sets = posterior.prior_quantile(unit)
    if endless := tuple(posterior.names[i] for i in np.flatnonzero(np.isnan(sets).all(axis=0))):
        raise InputError(Optimising.NO_RANGE(names=listed(endless)))
    return Searched(np.vstack([state.sets, sets]), state.parts)


def _best(job: Job[SearchSettings], state: Searched) -> tuple[list[Iterate], list[Iterate]]:
    """The best sets from the highest down, and each set that was the best so far."""
    sets = state.sets[: state.done]
    prior = job.posterior.log_prior(sets)
    values = np.concatenate(state.parts) + (prior if job.settings.objective == "posterior" else 0.0)
    values = np.where(np.isfinite(values) & (prior > -np.inf), values, -np.inf)
    kept = np.argsort(-values, kind="stable")[: np.clip(np.isfinite(values).sum(), 1, job.settings.keep)]
    records = np.unique(np.maximum.accumulate(values), return_index=True)[1]
    best, path = ([Iterate(theta=sets[i], value=float(values[i])) for i in rows] for rows in (kept, records))
    return best, path


def conclude(job: Job[SearchSettings], state: Searched) -> Optimum:
    best, path = _best(job, state)
    polish = NextStep(Optimising.TRY_NEWTON(), Action.RUN, NEWTON.name)
    return Optimum(
        method="search",
        evaluations=state.done,
        failures=int(sum(np.isnan(part).sum() for part in state.parts)),
        findings=(Finding(Optimising.BEST_OF(count=state.done), Grade.DOUBTFUL, next_step=polish),),
        path=tuple(path),
        with_prior=job.settings.objective == "posterior",
        information="observed",
        is_polished=False,
        others=tuple(best[1:]),
    )


SEARCH = Method(
    name="search",
    title="Search",
    help="Tries many sets from the priors' ranges and keeps the best. A first look, not a fit.",
    settings=SearchSettings,
    steps=steps,
    conclude=conclude,
    view=PathView,
    algorithm="a search over the ranges of the parameters",
    statement=Statement.BEST_OF,
)
