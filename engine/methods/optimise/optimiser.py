"""What makes a method of a local optimiser: a search from the start, other starts, and the intervals."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, TypeVar

import numpy as np

from engine.analysis.outcomes import Optimum
from engine.analysis.verdict.findings import Finding
from engine.arrays import Floats
from engine.messages import InputError
from engine.methods.method import Job, Method, Statement
from engine.methods.optimise.local_search import LocalOptimiser, LocalSearch
from engine.methods.optimise.messages import Optimising, Stop
from engine.methods.optimise.objective import BoundedObjective
from engine.methods.optimise.optima import best_of, describe, rivals_of, stop_finding
from engine.methods.optimise.profile_intervals import profile_intervals
from engine.methods.optimise.restarts import MOST_ROUNDS, MultistartState, Restarts
from engine.methods.optimise.settings import OptimiserSettings, refuse_walks, stays
from engine.methods.optimise.starts import first_start
from engine.methods.pausing import reporting
from engine.methods.progress import PathView, Progress

Chosen = TypeVar("Chosen", bound=OptimiserSettings)


@dataclass(frozen=True)
class Optimiser(Generic[Chosen]):
    name: str
    settings: type[Chosen]
    local: Callable[[BoundedObjective, Chosen], LocalOptimiser]
    prefers_expected: bool = False
    """Whether its standard errors come from the expected information, where that has a closed form."""

    def method(self, **declared: Any) -> Method[Chosen, MultistartState]:
        return Method(
            name=self.name,
            settings=self.settings,
            steps=self.steps,
            conclude=self.conclude,
            view=PathView,
            statement=Statement.MAXIMISED,
            **declared,
        )

    def steps(self, job: Job[Any], state: MultistartState | None) -> Iterator[Progress[MultistartState]]:
        objective = _objective_of(job)
        local = self.local(objective, job.settings)
        if state is None:
            given = None if job.starts is None else job.starts[0]
            theta = yield from reporting(first_start(objective, given, job.stream(0)), _looking(None))
            asked = job.posterior.start() if given is None else given
            moved = bool((theta != asked).any()) and not np.isfinite(objective.value(asked))
            others = np.empty((0, theta.size))
            if (last := _best_earlier(job, objective, theta)) is not None:
                theta, others, moved = last, others if stays(job) else theta[None], False
            state = MultistartState((local.begin(theta),), others, (), objective.evaluations, moved)
            yield state.progress(0, is_shown=True)

        restarts = Restarts(job, objective, local, state)
        yield from restarts.finish_searches()
        while True:
            for progress in restarts.rounds():
                yield progress or _looking(restarts.state)
            restarts.state, higher = yield from self._with_profiles(job, objective, restarts.state)
            if higher is None or stays(job) or len(restarts.state.rounds) >= 2 * MOST_ROUNDS:
                break
            yield from restarts.search_from(higher[None])
        yield _looking(restarts.state)

    def _with_profiles(
        self, job: Job[Any], objective: BoundedObjective, state: MultistartState
    ) -> Generator[Progress[MultistartState], None, tuple[MultistartState, Floats | None]]:
        """The state with its profile intervals, and any higher point that a profile came upon."""
        if state.has_spent(job.settings):
            return state, None
        best = best_of(objective, state.searches, stays(job))
        if not best.converged or _is_profiled(state, best):
            return state, None
        objective.avoids_hessians = False
        work = profile_intervals(objective, self._optimum(job, objective, state, best), job.settings.budget)
        ends, higher = yield from reporting(work, replace(_looking(state), stage=Optimising.PROFILING()))
        state = replace(state, profiled=ends, profiled_at=best.last.theta, evaluations=objective.evaluations)
        return state, higher

    def conclude(self, job: Job[Any], state: MultistartState) -> Optimum:
        objective = _objective_of(job)
        best = best_of(objective, state.searches, stays(job))
        profiled = state.profiled if _is_profiled(state, best) else None
        others, findings = rivals_of(objective, state.searches, best, profiled, self.name)
        limit = Stop.BUDGET if state.has_spent(job.settings) else None
        if len(best.path) > job.settings.iterations:
            limit = Stop.ITERATIONS
        unchecked = limit is Stop.BUDGET and (not state.rounds or len(state.searches) <= len(state.others))
        stop = stop_finding(best, limit, unchecked, self.name, state.evaluations)
        if state.moved:
            place = describe(job.posterior.names, state.searches[0].path[0].theta)
            findings.append(Finding(Optimising.MOVED_START(place=place)))
        optimum = self._optimum(job, objective, state, best)
        return replace(optimum, findings=(*stop, *findings), others=others, profiled=profiled)

    def _optimum(
        self, job: Job[Any], objective: BoundedObjective, state: MultistartState, best: LocalSearch
    ) -> Optimum:
        # The outer product of the scores, which stands in under censoring, gives poor standard errors.
        is_expected = self.prefers_expected and job.posterior.objective().exact_information
        usual: Literal["observed", "expected"] = "expected" if is_expected else "observed"
        return Optimum(
            method=self.name,
            evaluations=state.evaluations,
            path=best.path,
            with_prior=objective.with_prior,
            information=usual if job.settings.information == "automatic" else job.settings.information,
            converged=best.converged,
            observed=best.observed,
            cornered=best.stop is Stop.CORNER,
        )


def _best_earlier(job: Job[Any], objective: BoundedObjective, start: Floats) -> Floats | None:
    """An earlier fit's optimum, or the middle of its draws, if that is a better place to begin."""
    if job.earlier is None:
        return None
    theta = np.median(job.earlier, axis=0)
    value, gradient = objective.gradient(theta)
    return np.asarray(theta) if value > objective.value(start) and np.isfinite(gradient).all() else None


def _objective_of(job: Job[Any]) -> BoundedObjective:
    with_prior = job.settings.objective == "posterior"
    if not (with_prior or job.posterior.traits.rows):
        raise InputError(Optimising.NO_TARGETS())
    refuse_walks(job.posterior, with_prior)
    return BoundedObjective(job.posterior, with_prior)


def _is_profiled(state: MultistartState, best: LocalSearch) -> bool:
    return state.profiled_at is not None and np.array_equal(state.profiled_at, best.last.theta)


def _looking(state: MultistartState | None) -> Progress[MultistartState]:
    evaluations = state.evaluations if state else 0
    return Progress(state=state, stage=Optimising.LOOKING(), fraction=None, evaluations=evaluations)
