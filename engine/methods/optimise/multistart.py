"""What every local optimiser does: climb from the start, look for other optima, and conclude."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Any, Generic, Literal, TypeVar

import numpy as np
from pydantic import Field

from engine.analysis.outcomes import Optimum
from engine.analysis.verdict.findings import Finding
from engine.arrays import Floats
from engine.messages import InputError
from engine.methods.batches import reporting
from engine.methods.method import ADVANCED, Job, Method, Settings, Statement
from engine.methods.optimise.messages import Optimising, Stop
from engine.methods.optimise.objective import Landscape
from engine.methods.optimise.optima import (
    PLAUSIBLE_DROP,
    best_of,
    describe,
    rivals_of,
    same_optimum,
    stop_finding,
)
from engine.methods.optimise.profile_intervals import profile_intervals
from engine.methods.optimise.starts import first_start, other_starts
from engine.methods.optimise.trust_region import Climb, Stepper
from engine.methods.progress import PathView, Progress

MOST_ROUNDS = 4
TRIAL_SHARE = 20
"""Another start gets one in this many of the iterations, unless it has climbed above the first."""


Budget = Annotated[
    int | None,
    Field(
        ge=1,
        title="Budget",
        description="The most model runs; no limit if empty.",
        json_schema_extra=ADVANCED,
    ),
]


class ObjectiveSettings(Settings):
    objective: Literal["likelihood", "posterior"] = Field(
        "likelihood",
        title="Maximise",
        description="The likelihood alone, or the likelihood times the priors.",
    )


class OptimiserSettings(ObjectiveSettings):
    information: Literal["automatic", "observed", "expected"] = Field(
        "automatic",
        title="Standard errors",
        description="The information matrix that the standard errors come from. Automatic is the observed "
        "or, for Fisher scoring, the expected where that has a closed form.",
    )
    starts: int | None = Field(
        None,
        ge=1,
        le=10_000,
        title="Starts",
        description="How many starts to report the best of. With 1, others are only used to check the "
        "result. "
        "If empty, as many as the model's cost allows.",
    )
    iterations: int = Field(
        2000, ge=1, le=100_000, title="Iterations", description="The most iterations from any one start."
    )
    budget: Budget = None

    @property
    def stays(self) -> bool:
        """Whether to report where the first start leads, even if another does better."""
        return self.starts == 1


@dataclass(frozen=True)
class Tour:
    climbs: tuple[Climb, ...]
    """The first is from the user's start."""
    others: Floats
    rounds: tuple[int, ...]
    """The other starts so far, and how many climbs there were when each round of them was chosen."""
    evaluations: int
    moved: bool
    """Whether the user's start was impossible."""
    profiled: Floats | None = None
    """As `Optimum.profiled`, once the climbs have ended."""
    profiled_at: Floats | None = None
    """The optimum that those intervals are for."""


Chosen = TypeVar("Chosen", bound=OptimiserSettings)


@dataclass(frozen=True)
class Optimiser(Generic[Chosen]):
    name: str
    settings: type[Chosen]
    stepper: Callable[[Landscape, Chosen], Stepper]
    prefers_expected: bool = False
    """Whether its standard errors come from the expected information, where that has a closed form."""

    def method(self, **declared: Any) -> Method[Chosen, Tour]:
        return Method(
            name=self.name,
            settings=self.settings,
            steps=self.steps,
            conclude=self.conclude,
            view=PathView,
            statement=Statement.MAXIMISED,
            **declared,
        )

    def steps(self, job: Job[Chosen], tour: Tour | None) -> Iterator[Progress[Tour]]:
        settings = job.settings
        land = landscape_of(job)
        stepper = self.stepper(land, settings)
        if tour is None:
            given = None if job.starts is None else job.starts[0]
            theta = yield from reporting(first_start(land, given, job.stream(0)), _looking(None, 0))
            asked = job.posterior.start() if given is None else given
            moved = bool((theta != asked).any()) and not np.isfinite(land.value(asked))
            tour = Tour((stepper.begin(theta),), np.empty((0, theta.size)), (), land.evaluations, moved)
            yield _progress(tour, 0, shown=True)
        land.evaluations = tour.evaluations

        while not _spent(tour, settings):
            climbs = tour.climbs
            going = next((i for i in (0, len(climbs) - 1) if _has_further_to_go(climbs, i, settings)), None)
            # Through dynamics a Hessian costs two solves a parameter, and other starts are many.
            land.hurried = going != 0 and job.posterior.traits.is_solved
            if going is not None:
                climb = _judged(stepper.step(climbs[going]), climbs[:going])
                climbs = (*climbs[:going], climb, *climbs[going + 1 :])
                tour = replace(tour, climbs=climbs, evaluations=land.evaluations)
                yield _progress(tour, going, shown=going == 0 and climb.stop in (None, Stop.LEFT_DOMAIN))
            elif len(climbs) <= len(tour.others):
                climb = stepper.begin(tour.others[len(climbs) - 1])
                tour = replace(tour, climbs=(*climbs, climb), evaluations=land.evaluations)
            elif _wants_another_round(job, tour):
                tour = yield from reporting(_with_round(job, land, tour), _looking(tour, tour.evaluations))
            else:
                tour, higher = yield from self._with_profiles(job, land, tour)
                if higher is None or _stays(job) or len(tour.rounds) >= 2 * MOST_ROUNDS:
                    break
                rounds = (*tour.rounds, len(climbs))
                tour = replace(tour, others=np.vstack([tour.others, higher]), rounds=rounds)
        yield _looking(tour, tour.evaluations)

    def _with_profiles(
        self, job: Job[Chosen], land: Landscape, tour: Tour
    ) -> Generator[Progress[Tour], None, tuple[Tour, Floats | None]]:
        """Also returns any higher point that a profile came upon."""
        best = best_of(land, tour.climbs, _stays(job))
        if not best.converged or _is_profiled(tour, best):
            return tour, None
        land.hurried = False
        work = profile_intervals(land, self._optimum(job, land, tour, best), job.settings.budget)
        ends, higher = yield from reporting(
            work, replace(_looking(tour, tour.evaluations), stage=Optimising.PROFILING())
        )
        return replace(tour, profiled=ends, profiled_at=best.top.theta, evaluations=land.evaluations), higher

    def conclude(self, job: Job[Chosen], tour: Tour) -> Optimum:
        settings, land = job.settings, landscape_of(job)
        best = best_of(land, tour.climbs, _stays(job))
        profiled = tour.profiled if _is_profiled(tour, best) else None
        others, findings = rivals_of(land, tour.climbs, best, profiled, self.name)
        limit = Stop.BUDGET if _spent(tour, settings) else None
        if len(best.path) > settings.iterations:
            limit = Stop.ITERATIONS
        unchecked = limit is Stop.BUDGET and (not tour.rounds or len(tour.climbs) <= len(tour.others))
        stop = stop_finding(best, limit, unchecked, self.name, tour.evaluations)
        if tour.moved:
            place = land.posterior.names, tour.climbs[0].path[0].theta
            findings.append(Finding(Optimising.MOVED_START(place=describe(*place))))
        optimum = self._optimum(job, land, tour, best)
        return replace(optimum, findings=(*stop, *findings), others=others, profiled=profiled)

    def _optimum(self, job: Job[Chosen], land: Landscape, tour: Tour, best: Climb) -> Optimum:
        # The outer product of the scores, which stands in under censoring, gives poor standard errors.
        is_expected = self.prefers_expected and land.posterior.objective().exact_information
        usual: Literal["observed", "expected"] = "expected" if is_expected else "observed"
        return Optimum(
            method=self.name,
            evaluations=tour.evaluations,
            path=best.path,
            posterior=land.with_prior,
            information=usual if job.settings.information == "automatic" else job.settings.information,
            converged=best.converged,
            observed=best.observed,
            cornered=best.stop is Stop.CORNER,
        )


def landscape_of(job: Job[Chosen]) -> Landscape:
    with_prior = job.settings.objective == "posterior"
    if not with_prior and not job.posterior.traits.rows:
        raise InputError(Optimising.NO_TARGETS())
    return Landscape(job.posterior, with_prior)


def _stays(job: Job[Chosen]) -> bool:
    """A start that was clicked on the plot is there to show where it leads."""
    return job.settings.stays or (job.starts is not None and job.settings.starts is None)


def _wants_another_round(job: Job[Chosen], tour: Tour) -> bool:
    """Rounds go on while the last one did better, or the best of several optima was reached only once."""
    if not tour.rounds:
        first = tour.climbs[0]
        return first.converged or not (_stays(job) or first.stop is Stop.UNBOUNDED)
    if len(tour.rounds) >= MOST_ROUNDS or (job.settings.starts or 1) > 1:
        return False
    heights = np.array([climb.top.value for climb in tour.climbs])
    best = heights > np.nanmax(heights) - 0.02
    peaks = sum(climb.converged for climb in tour.climbs)
    return not best[: tour.rounds[-1]].any() or (peaks > 2 and best.sum() == 1)


def _with_round(job: Job[Chosen], land: Landscape, tour: Tour) -> Generator[None, None, Tour]:
    wanted = job.settings.starts - 1 if job.settings.starts and not _stays(job) else None
    best = max(tour.climbs, key=lambda climb: (climb.converged, climb.top.value))
    start, rounds = tour.climbs[0].path[0].theta, (*tour.rounds, len(tour.climbs))
    more = yield from other_starts(land, start, best, wanted, job.stream(len(rounds)))
    return replace(tour, others=np.vstack([tour.others, more]), rounds=rounds, evaluations=land.evaluations)


def _is_profiled(tour: Tour, best: Climb) -> bool:
    return tour.profiled_at is not None and np.array_equal(tour.profiled_at, best.top.theta)


def _spent(tour: Tour, settings: OptimiserSettings) -> bool:
    return settings.budget is not None and tour.evaluations >= settings.budget


def _has_further_to_go(climbs: tuple[Climb, ...], index: int, settings: OptimiserSettings) -> bool:
    climb = climbs[index]
    if climb.stop is not None:
        return False
    behind = max((other.top.value for other in climbs[:index]), default=-np.inf) - climb.top.value
    if behind < 0:
        return len(climb.path) <= settings.iterations
    return len(climb.path) <= settings.iterations // TRIAL_SHARE and not _drifting(climb, behind)


def _drifting(climb: Climb, behind: float) -> bool:
    """Far below the best, hardly rising, and not slowing down: it is heading out along a plateau."""
    span = 3 if climb.top.gradient is not None else 15 * climb.top.theta.size
    if behind < PLAUSIBLE_DROP or len(climb.path) <= 2 * span:
        return False
    early, middle, late = climb.path[-2 * span - 1 :: span]
    slowing = np.abs(late.theta - middle.theta).max() < 0.7 * np.abs(middle.theta - early.theta).max()
    return late.value - early.value < 0.02 * behind and not slowing


def _judged(climb: Climb, earlier: tuple[Climb, ...]) -> Climb:
    if climb.top.value > 1e15:
        return replace(climb, stop=Stop.UNBOUNDED)
    known = any(other.converged and same_optimum(other, climb.top) for other in earlier)
    return replace(climb, stop=Stop.FOUND_BEFORE) if known else climb


def _looking(tour: Tour | None, evaluations: int) -> Progress[Tour]:
    return Progress(state=tour, stage=Optimising.LOOKING(), fraction=None, evaluations=evaluations)


def _progress(tour: Tour, index: int, shown: bool) -> Progress[Tour]:
    path = tour.climbs[index].path
    stage, fraction = Optimising.ITERATION(number=len(path) - 1), None
    if index > 0:
        stage = Optimising.OTHER_START(number=index, total=len(tour.others))
        fraction = index / (len(tour.others) + 1)
    view = PathView(path) if shown else None
    return Progress(state=tour, stage=stage, fraction=fraction, evaluations=tour.evaluations, view=view)
