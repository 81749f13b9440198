"""An optimiser's multistart search: its state, how many starts it affords, and when to give one up."""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from engine.analysis.outcomes import Iterate
from engine.arrays import Floats
from engine.methods.method import Job
from engine.methods.multistart.rounds import HALFWAY, SETTING_OUT, Multistart, Round, points_for_hidden_hills
from engine.methods.optimise.local_search import LocalOptimiser, LocalSearch
from engine.methods.optimise.messages import Optimising, Stop
from engine.methods.optimise.objective import BoundedObjective
from engine.methods.optimise.optima import PLAUSIBLE_DROP, SAME_VALUE, same_optimum
from engine.methods.optimise.profile import held_fit
from engine.methods.optimise.settings import OptimiserSettings, stays
from engine.methods.optimise.starts import affordable_points, off_bounds
from engine.methods.progress import PathView, Progress

MOST_ROUNDS = 4
START_EFFORT, MOST_STARTS, FEWEST_SUSPECTS = 1e6, 12, 6
"""A round has as many starts as this work allows, up to the most. Suspects are followed even if none are."""
POINTS_PER_START, FEWEST_IF_CURVED = 4, 100
"""The least that is screened: for each start, and for a model that is no regression, however large."""
NEARLY_AS_HIGH, STARTS_PER_SCAN = 1.0, 4
"""Which points of a scan, or mirror images, become starts."""
TRIAL_SHARE = 20
"""Another start gets one in this many of the iterations, unless it has risen above the first."""
DRIFT_STEPS, SIMPLEX_DRIFT_STEPS, DRIFT_GAIN, SLOWING = 3, 15, 0.02, 0.7
"""To drift is to close under 2% of the gap to the best in so many steps (a simplex's for each parameter),
while those steps do not shrink to this share of the ones before."""
UNBOUNDED = 1e15
"""A log-likelihood that no data could give."""


@dataclass(frozen=True)
class MultistartState:
    searches: tuple[LocalSearch, ...]
    """The first is from the user's start."""
    others: Floats
    rounds: tuple[int, ...]
    """The other starts so far, and how many searches there were when each round of them was chosen."""
    evaluations: int
    moved: bool
    """Whether the user's start was impossible."""
    profiled: Floats | None = None
    """As `Optimum.profiled`, once the searches have ended."""
    profiled_at: Floats | None = None
    """The optimum that those intervals are for."""

    def has_spent(self, settings: OptimiserSettings) -> bool:
        return settings.budget is not None and self.evaluations >= settings.budget

    def progress(self, index: int, is_shown: bool) -> Progress["MultistartState"]:
        """That of the search at this index."""
        path = self.searches[index].path
        stage, fraction = Optimising.ITERATION(number=len(path) - 1), None
        if index > 0:
            stage = Optimising.OTHER_START(number=index, total=len(self.others))
            fraction = index / (len(self.others) + 1)
        view = PathView(path) if is_shown else None
        return Progress(state=self, stage=stage, fraction=fraction, evaluations=self.evaluations, view=view)


Steps = Generator[Progress[MultistartState], None, None]


class Restarts(Multistart[Progress[MultistartState]]):
    def __init__(
        self,
        job: Job[OptimiserSettings],
        objective: BoundedObjective,
        optimiser: LocalOptimiser,
        state: MultistartState,
    ) -> None:
        self.posterior, self.state = job.posterior, state
        self._job, self._objective, self._optimiser = job, objective, optimiser
        objective.evaluations = state.evaluations

    def values(self, points: Floats) -> Generator[None, None, Floats]:
        return self._objective.values_in_slices(points)

    def held_fit(
        self, index: int, value: float, near: Iterate, best: Iterate
    ) -> Generator[None, None, Iterate]:
        return held_fit(self._objective, index, value, near, best)

    def next_round(self) -> Round | None:
        job, posterior, state = self._job, self.posterior, self.state
        if state.has_spent(job.settings) or not self._wants_round():
            return None
        best = max(state.searches, key=lambda search: (search.converged, search.last.value))
        anchors = np.array([off_bounds(posterior, at.theta) for at in (best.last, state.searches[0].path[0])])
        rng = job.stream(len(state.rounds) + 1)
        screened = max(affordable_points(posterior, POINTS_PER_START), points_for_hidden_hills(posterior))
        if screened < FEWEST_IF_CURVED and posterior.is_curved(anchors[0], rng):
            screened = FEWEST_IF_CURVED
        if job.settings.starts and not stays(job):
            starts = unprompted = job.settings.starts - 1
            screened, suspects = max(screened, POINTS_PER_START * starts), (starts + 1) // 2
        else:
            starts = int(np.clip(START_EFFORT / posterior.traits.effort, 0, MOST_STARTS))
            starts = starts if best.converged else 3 * starts + 4  # With no optimum yet, it tries harder.
            suspects, unprompted = max(FEWEST_SUSPECTS, starts * 3 // 4), starts // 4
        return Round(
            rng=rng,
            best=best.last,
            anchors=anchors,
            screened=screened,
            looks=(SETTING_OUT, HALFWAY),
            suspects=suspects,
            starts=starts,
            unprompted=unprompted,
            depth=NEARLY_AS_HIGH,
            change_points=posterior.shape.roughness.change_points,
            from_each_scan=STARTS_PER_SCAN,
            is_mirrored=best.converged,
        )

    def search_from(self, starts: Floats) -> Steps:
        state = self.state
        others, rounds = np.vstack([state.others, starts]), (*state.rounds, len(state.searches))
        self.state = replace(state, others=others, rounds=rounds, evaluations=self._objective.evaluations)
        return self.finish_searches()

    def finish_searches(self) -> Steps:
        """Takes each search that is under way or waiting to its end, an iteration at a time."""
        settings, objective = self._job.settings, self._objective
        while not self.state.has_spent(settings):
            searches, others = self.state.searches, self.state.others
            unfinished = (i for i in (0, len(searches) - 1) if _has_further_to_go(searches, i, settings))
            going = next(unfinished, None)
            # Through dynamics a Hessian costs two solves a parameter, and other starts are many.
            objective.avoids_hessians = going != 0 and self.posterior.traits.is_solved
            if going is not None:
                search = _judged(self._optimiser.step(searches[going]), searches[:going])
                searches = (*searches[:going], search, *searches[going + 1 :])
            elif len(searches) <= len(others):
                searches = (*searches, self._optimiser.begin(others[len(searches) - 1]))
            else:
                return
            self.state = replace(self.state, searches=searches, evaluations=objective.evaluations)
            if going is not None:
                yield self.state.progress(going, going == 0 and search.stop in (None, Stop.LEFT_DOMAIN))

    def _wants_round(self) -> bool:
        """Rounds go on while the last one did better, or the best of several optima was reached only once."""
        searches, rounds = self.state.searches, self.state.rounds
        if not rounds:
            return searches[0].converged or not (stays(self._job) or searches[0].stop is Stop.UNBOUNDED)
        if len(rounds) >= MOST_ROUNDS or (self._job.settings.starts or 1) > 1:
            return False
        values = np.array([search.last.value for search in searches])
        best = values > np.nanmax(values) - SAME_VALUE
        is_lucky = best.sum() == 1 and sum(each.converged for each in searches) > 2
        return bool(is_lucky or not best[: rounds[-1]].any())


def _has_further_to_go(searches: tuple[LocalSearch, ...], index: int, settings: OptimiserSettings) -> bool:
    search = searches[index]
    if search.stop is not None:
        return False
    behind = max((other.last.value for other in searches[:index]), default=-np.inf) - search.last.value
    if behind < 0:
        return len(search.path) <= settings.iterations
    return len(search.path) <= settings.iterations // TRIAL_SHARE and not _is_drifting(search, behind)


def _is_drifting(search: LocalSearch, behind: float) -> bool:
    """Whether it is heading out along a plateau: far below the best, hardly rising, and not slowing down."""
    span = DRIFT_STEPS if search.last.gradient is not None else SIMPLEX_DRIFT_STEPS * search.last.theta.size
    if behind < PLAUSIBLE_DROP or len(search.path) <= 2 * span:
        return False
    early, middle, late = search.path[-2 * span - 1 :: span]
    slowing = np.abs(late.theta - middle.theta).max() < SLOWING * np.abs(middle.theta - early.theta).max()
    return late.value - early.value < DRIFT_GAIN * behind and not slowing


def _judged(search: LocalSearch, earlier: tuple[LocalSearch, ...]) -> LocalSearch:
    """The search, stopped if it rises without limit or has come to an optimum that is known."""
    if search.last.value > UNBOUNDED:
        return replace(search, stop=Stop.UNBOUNDED)
    known = any(other.converged and same_optimum(other, search.last) for other in earlier)
    return replace(search, stop=Stop.FOUND_BEFORE) if known else search
