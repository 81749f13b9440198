"""What the importance samplers share: drawing from the prior, adding a round, and concluding."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from pydantic import Field

from engine.analysis.diagnostics.weights import systematic, weighted_ess
from engine.analysis.draws.precision import LEAST_ESS
from engine.analysis.outcomes import WeightedDraws
from engine.analysis.verdict.findings import Finding, Grade, NextStep
from engine.analysis.verdict.next_steps import EDIT_MODEL, RUN_NUTS, run_longer
from engine.arrays import Floats
from engine.messages import InputError, Message
from engine.methods.batches import Pool, Report, in_slices
from engine.methods.importance.coverage_check import Gaps
from engine.methods.importance.weights import (
    Points,
    Sample,
    awaiting_likelihood,
    require_same_likelihood,
    with_components,
    with_prior_draws,
)
from engine.methods.messages import SamplerStage, SamplerText
from engine.methods.method import ADVANCED, Job, Settings, Stream
from engine.methods.mixture import Component
from engine.methods.modes.checks import (
    failure_findings,
    run_off_findings,
    search_findings,
    weighted_mode_findings,
)
from engine.methods.modes.search import ModeSearch, search_modes
from engine.methods.pausing import reporting
from engine.methods.progress import SHOWN, CloudView, Progress, RankedWeights
from engine.posterior.protocol import Posterior
from engine.posterior.unconstrained import unconstrained_log_prior

PRIOR_BLOCK = 1000
"""Each block of prior draws has its own stream, so that a longer run begins with a shorter one's draws."""
STEADY_PORTION, PORTIONS = 50_000, 10
"""Portions of those draws double up to this size, and are later one in so many of the draws so far."""
PROMISING_STARTS, _HEAVIEST = 8, 2000
"""The search for modes is given so many starts, from among so many of the heaviest points."""
LEAST_LONGER_BUDGET = 100_000
MOST_DRAWS = 20_000_000


class ImportanceSettings(Settings):
    resample: int = Field(
        4000,
        ge=1,
        le=MOST_DRAWS,
        title="Resamples",
        description="The fewest rows in the posterior table; it gets more if the run is precise enough to "
        "need them.",
        json_schema_extra=ADVANCED,
    )


@dataclass(frozen=True)
class Rounds:
    """The state of `sir`, `imis` and `imis-moment`, any of which can go on from it."""

    sample: Sample
    from_prior: int
    """How many of the prior's stream of draws have been used."""
    model_runs: int
    ess: tuple[float, ...] = ()
    """After each round; the draws from the prior are the first."""
    mode_search: ModeSearch | None = None
    modes_covered: bool = False
    gaps: Gaps | None = None
    """What the coverage check found in the sample as it stands."""
    checks: int = 0
    earlier_covered: bool = False

    @property
    def evaluations(self) -> int:
        return self.model_runs + (self.mode_search.evaluations if self.mode_search else 0)


Stage = Generator[Progress[Rounds], None, Rounds]
_Portion = tuple[Floats, Callable[[Floats], Sample]]
"""Draws of the prior, and what makes a sample of them from their log-likelihoods."""


def continued(posterior: Posterior, state: object) -> Rounds | None:
    """The state from which to go on: an earlier run's own, or one made of a search's draws."""
    if state is None:
        return None
    if not isinstance(sample := getattr(state, "sample", None), Sample):
        raise InputError(SamplerText.NO_DRAWS_TO_REUSE())
    require_same_likelihood(sample, posterior)
    if isinstance(state, Rounds):
        return state
    return Rounds(sample, sample.size, sample.size, (weighted_ess(sample.weights),))


def working(state: Rounds | None, stage: Message, fraction: float | None, more: int = 0) -> Progress[Rounds]:
    done = state.evaluations if state else 0
    return Progress(state=state, stage=stage, fraction=fraction, evaluations=done + more)


def drawing_from_prior(job: Job[Any], pool: Pool, state: Rounds | None, total: int) -> Stage:
    """Draw from the prior until there are `total`, in growing portions so that Stop loses little."""
    stage = SamplerStage.DRAWING_FROM_PRIOR()
    upcoming: Callable[[], _Portion] = partial(_portion, job, state.from_prior if state else 0, total)
    room: Points | None = None
    while state is None or state.from_prior < total:
        done = state.from_prior if state else 0
        sets, as_sample = upcoming()
        if done + len(sets) < total:
            upcoming = pool.meanwhile(partial(_portion, job, done + len(sets), total))

        def report(more: int, state: Rounds | None = state, done: int = done) -> Progress[Rounds]:
            return working(state, stage, (done + more) / total, more)

        drawn = as_sample((yield from in_slices(pool, job.posterior.log_likelihood, sets, report)))
        if state is None:
            state = Rounds(drawn, len(sets), len(sets))
        else:
            room = room or state.sample.points.room_for(total - done)
            sample, runs = with_prior_draws(state.sample, drawn, room), state.model_runs + len(sets)
            state = replace(state, sample=sample, from_prior=done + len(sets), model_runs=runs, gaps=None)
        if state.from_prior < total:
            yield working(state, stage, state.from_prior / total)
        else:
            state = replace(state, ess=(*state.ess, weighted_ess(state.sample.weights)))
            yield _round_ended(state, stage, None, state.sample.points.sets)
    return state


def _portion(job: Job[Any], first: int, total: int) -> _Portion:
    last = min(total, first + max(PRIOR_BLOCK, min(first, STEADY_PORTION), first // PORTIONS))
    blocks = range(first // PRIOR_BLOCK, -(-last // PRIOR_BLOCK))
    drawn = [job.posterior.draw_prior(job.stream(Stream.PRIOR, block), PRIOR_BLOCK) for block in blocks]
    sets = np.concatenate(drawn)[first % PRIOR_BLOCK :][: last - first]
    return sets, awaiting_likelihood(job.posterior, sets)


def adding_round(
    job: Job[Any], pool: Pool, state: Rounds, added: list[Component], goal: float, **covered: Any
) -> Stage:
    """Draw from new components, run the model where the prior allows, and weigh all points again.

    `covered` are the fields of the state that say what this round has seen to.
    """
    posterior, number = job.posterior, len(state.ess)
    stage, rng = SamplerStage.SAMPLING_ROUND(round=number), job.stream(Stream.ROUND, number)
    position = np.vstack([part.draw(rng) for part in added])
    sets = posterior.transform.constrain(position)
    report = working(state, stage, min(state.ess[-1] / goal, 1.0))
    log_likelihood, log_prior = yield from evaluating(posterior, pool, report, position)
    drawn = Points(sets, position, log_likelihood, log_prior, np.zeros(len(sets)))
    sample = with_components(state.sample, added, drawn)
    ess = weighted_ess(sample.weights)
    after = replace(
        state,
        sample=sample,
        model_runs=state.model_runs + int((log_prior > -np.inf).sum()),
        ess=(*state.ess, ess),
        gaps=None,
        **covered,
    )
    yield _round_ended(after, stage, min(ess / goal, 1.0), sets, *added)
    return after


def evaluating(
    posterior: Posterior, pool: Pool, report: Report, position: Floats
) -> Generator[Report, None, tuple[Floats, Floats]]:
    """The log-likelihood and the log prior. The model is run only where the prior allows."""
    sets = posterior.transform.constrain(position)
    log_prior = unconstrained_log_prior(posterior, sets, position)
    possible, log_likelihood = log_prior > -np.inf, np.full(len(sets), -np.inf)
    running = in_slices(pool, posterior.log_likelihood, sets[possible], lambda _: report)
    log_likelihood[possible] = yield from running
    yield report
    return log_likelihood, log_prior


def _round_ended(
    state: Rounds, stage: Message, fraction: float | None, proposed: Floats, *added: Component
) -> Progress[Rounds]:
    sample = state.sample
    resampled = sample.points.sets[systematic(sample.weights, SHOWN)] if state.ess[-1] else proposed[:0]
    weights = RankedWeights.of(sample.points.sets, sample.weights) if state.ess[-1] and not added else None
    view = CloudView(state.ess, (), proposed[:: -(-len(proposed) // SHOWN)], resampled, weights, added)
    return replace(working(state, stage, fraction), view=view)


def searching_for_modes(job: Job[Any], state: Rounds, budget: int) -> Stage:
    if state.mode_search is not None and state.mode_search.complete:
        return state
    search = search_modes(job.posterior, job.stream(Stream.MODE_SEARCH), budget, _promising(state.sample))
    report = working(state, SamplerStage.SEARCHING_FOR_MODES(), None)
    state = replace(state, mode_search=(yield from reporting(search, report)))
    yield working(state, report.stage, None)
    return state


def prior_distances(sample: Sample, points: Floats, centre: Floats) -> Floats:
    """The squared distances from a centre, in units of the prior's spread."""
    differences = (points - centre) / sample.spread
    return np.asarray(np.einsum("ij,ij->i", differences, differences))


def _promising(sample: Sample) -> Floats:
    """The heaviest point, then the heaviest of those not near any already taken, as in the paper."""
    logs, position = sample.log_weights, sample.points.position
    least = np.partition(logs, -_HEAVIEST)[-_HEAVIEST] if logs.size > _HEAVIEST else -np.inf
    heavy = np.flatnonzero((logs >= least) & (logs > -np.inf))
    left = heavy[np.argsort(-logs[heavy], kind="stable")[:_HEAVIEST]]
    near, taken = len(left) // PROMISING_STARTS + 1, []
    while left.size:
        taken.append(left[0])
        distances = prior_distances(sample, position[left], position[left[0]])
        left = left[np.sort(np.argsort(distances, kind="stable")[near:])]
    return position.take(np.array(taken, dtype=int), axis=0)


def _gap_findings(state: Rounds) -> list[Finding]:
    if not state.sample.components or state.ess[-1] < LEAST_ESS or (state.gaps and not state.gaps.matter):
        return []
    text = SamplerText.GAPS(share=state.gaps.share) if state.gaps else SamplerText.NOT_SCOUTED()
    return [Finding(text, Grade.DOUBTFUL, next_step=RUN_NUTS)]


def weighted_draws(
    method: str, job: Job[Any], state: Rounds, more_draws: NextStep | None = None
) -> WeightedDraws:
    """`more_draws` is the remedy for poor weights, if that is not a longer run."""
    posterior, sample, search = job.posterior, state.sample, state.mode_search
    points, failures, modes = sample.points, sample.failures, 1
    if not sample.weights.any():
        cause = posterior.explain(points.sets[0])
        reason = SamplerText.WHY_IMPOSSIBLE(reason=cause.message) if cause else None
        findings = [Finding(reason, Grade.FAILED, next_step=EDIT_MODEL)] if reason else []
    else:
        rows = systematic(sample.weights, SHOWN)
        about_modes, modes = weighted_mode_findings(posterior, search, points.position, sample.weights)
        findings = [*search_findings(search), *run_off_findings(posterior, points.sets[rows]), *about_modes]
        findings += _gap_findings(state)
        rng = job.stream(Stream.CHECKS)
        findings += failure_findings(posterior, points.position[rows], failures, state.evaluations, rng)
    return WeightedDraws(
        method=method,
        evaluations=state.evaluations,
        failures=failures,
        findings=tuple(findings),
        sets=points.sets,
        log_weights=sample.log_weights,
        log_likelihood=points.log_likelihood,
        log_evidence=sample.log_evidence if sample.weights.any() else None,
        resample=job.settings.resample,
        seed=job.seed,
        modes=modes,
        more_draws=more_draws or run_longer(method, budget=max(2 * state.evaluations, LEAST_LONGER_BUDGET)),
        lighter_tail=more_draws or RUN_NUTS,
    )
