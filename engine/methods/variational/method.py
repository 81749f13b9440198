"""Variational Bayes with a normal approximation, corrected by importance sampling (Yao et al. 2018).

1. Find the modes, and start from Laplace's approximation at the heaviest.
2. Raise the evidence lower bound until the normal settles (ascent.py).
3. Draw from the normal, wider copies and the prior, and weight each by the posterior over that mixture.
4. Check for what the draws have missed (coverage_check.py). The verdict then goes by the weights.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

import numpy as np
from pydantic import Field

from engine.analysis.diagnostics.weights import systematic, weighted_ess
from engine.analysis.draws.precision import LEAST_ESS
from engine.analysis.outcomes import WeightedDraws
from engine.analysis.verdict.findings import Action, Finding, Grade, NextStep
from engine.analysis.verdict.next_steps import RUN_NUTS
from engine.messages import Catalogue, InputError, Message
from engine.methods.batches import Pool, in_slices
from engine.methods.importance.coverage_check import MOVES, check_coverage
from engine.methods.importance.rounds import (
    MOST_DRAWS,
    ImportanceSettings,
    Rounds,
    evaluating,
    weighted_draws,
)
from engine.methods.importance.weights import Points, Sample, prior_sample, with_components
from engine.methods.mcmc.warm_up import impossible_start
from engine.methods.messages import SamplerStage
from engine.methods.method import ADVANCED, Job, Method, Needs, Statement, Stream
from engine.methods.mixture import add_components, with_factor
from engine.methods.modes.density import CountedDensity
from engine.methods.modes.search import ModeSearch, search_modes
from engine.methods.pausing import reporting
from engine.methods.progress import SHOWN, CloudView, Progress
from engine.methods.variational.ascent import Ascent, from_laplace, stepped
from engine.posterior.protocol import Posterior

MANY_DRAWS, FEW_DRAWS, LARGE_EFFORT = 20_000, 1000, 1e7
"""Draws fall from the first to the second as a gradient's effort rises to the third. With so much data a
posterior is near to normal, and most draws count."""
SHARES = 0.7, 0.2, 0.1
"""Of the draws: from the normal, and from two wider ones. A variational normal's own tails are too light."""
PRIOR_SHARE = 0.05
"""Of the draws. They find a low, wide skirt about a narrow peak, which no normal near that peak would."""
DRAWS_PER_CHAIN = 20
"""Of the coverage check."""
SHOWN_WHILE_FITTING = 400


class VariationalText(Catalogue):
    RAISING = "Raising the bound"
    WEIGHING = "Weighing the approximation’s draws"
    NOT_WEIGHED = (
        "The approximation has not been corrected yet, so nothing says how near it is to the posterior."
    )
    TRY_FULL_RANK = "Run with a full-rank normal"
    OTHER_FAMILY = "A run can only be continued with the same family and parameters. Start a new run."


class VariationalSettings(ImportanceSettings):
    family: Literal["full-rank", "mean-field"] = Field(
        "full-rank",
        title="Family",
        description="A full-rank normal has correlations. A mean-field one has none, and is too narrow on a "
        "ridge.",
    )
    draws: int | None = Field(
        None,
        ge=10,
        le=MOST_DRAWS,
        title="Draws",
        description="How many to draw from the approximation, and weigh. Left empty, from 20,000 for small "
        "data down to 1,000 for large.",
    )
    iterations: int = Field(
        300,
        ge=0,
        le=100_000,
        title="Iterations",
        description="The most steps up the bound. With 0, Laplace’s approximation is corrected as it is.",
        json_schema_extra=ADVANCED,
    )
    budget: int = Field(
        2 * MOST_DRAWS,
        ge=1000,
        title="Budget",
        description="The most model runs.",
        json_schema_extra=ADVANCED,
    )


@dataclass(frozen=True)
class VariationalState:
    names: tuple[str, ...]
    search: ModeSearch
    ascent: Ascent
    model_runs: int = 0
    weighed: Rounds | None = None

    @property
    def drawn(self) -> int:
        weighed = self.weighed
        return weighed.from_prior + sum(part.draws for part in weighed.sample.components) if weighed else 0

    @property
    def evaluations(self) -> int:
        return self.weighed.evaluations if self.weighed else self.model_runs + self.search.evaluations


VariationalJob = Job[VariationalSettings]
Report = Progress[VariationalState]


def steps(job: VariationalJob, state: VariationalState | None) -> Iterator[Report]:
    posterior, settings = job.posterior, job.settings
    state = state or (yield from _starting(job))
    if (state.names, state.ascent.is_full_rank) != (posterior.names, settings.family == "full-rank"):
        raise InputError(VariationalText.OTHER_FAMILY())
    yield _report(job, state, VariationalText.RAISING(), view=True)

    while not (state.weighed or state.ascent.is_settled) and len(state.ascent.bounds) < settings.iterations:
        runs = 2 * state.ascent.pairs * posterior.traits.runs_per_gradient
        if state.evaluations + runs > settings.budget // 2:
            break
        rng, density = (
            job.stream(Stream.ROUND, len(state.ascent.bounds)),
            CountedDensity(posterior, runs, True),
        )
        ascent = yield from reporting(
            stepped(state.ascent, density, rng), _report(job, state, VariationalText.RAISING())
        )
        state = replace(state, ascent=ascent, model_runs=state.model_runs + runs)
        yield _report(job, state, VariationalText.RAISING(), view=True)

    with Pool(job.workers) as pool:
        if state.drawn < _draws(job, state):
            state = replace(state, weighed=(yield from _weighing(job, pool, state)))
            yield _report(job, state, VariationalText.WEIGHING(), view=True)
        state = replace(state, weighed=(yield from _checking(job, pool, state)))
    yield _report(job, state, SamplerStage.CHECKING_COVERAGE())


def _starting(job: VariationalJob) -> Generator[Report, None, VariationalState]:
    report = Report(state=None, stage=SamplerStage.SEARCHING_FOR_MODES(), fraction=None, evaluations=0)
    searching = search_modes(
        job.posterior, job.stream(Stream.MODE_SEARCH), job.settings.budget, job.promising
    )
    search = yield from reporting(searching, report)
    if not len(search.starts):
        raise impossible_start(job, job.posterior.start())
    return VariationalState(
        job.posterior.names, search, from_laplace(search, job.settings.family == "full-rank")
    )


def _draws(job: VariationalJob, state: VariationalState) -> int:
    traits = job.posterior.traits
    usual = (
        FEW_DRAWS
        if traits.is_costly
        else np.clip(FEW_DRAWS * LARGE_EFFORT / traits.effort, FEW_DRAWS, MANY_DRAWS)
    )
    affordable = (job.settings.budget - state.model_runs - state.search.evaluations) / (
        1 + MOVES / DRAWS_PER_CHAIN
    )
    return int(min(job.settings.draws or usual, affordable))


def _weighing(job: VariationalJob, pool: Pool, state: VariationalState) -> Generator[Report, None, Rounds]:
    posterior, normal, draws = job.posterior, state.ascent.normal, _draws(job, state)
    report, rng = _report(job, state, VariationalText.WEIGHING()), job.stream(Stream.SIMULATION)
    from_prior = int(PRIOR_SHARE * draws) * _is_proper(posterior)
    wider, sample = 1 + 2 / np.sqrt(normal.centre.size), None
    if from_prior:
        sets = posterior.draw_prior(rng, from_prior)
        values = yield from in_slices(pool, posterior.log_likelihood, sets, lambda _: report)
        sample = prior_sample(posterior, sets, values)
    counts = np.diff(np.r_[0, np.cumsum(SHARES) * (draws - from_prior)].round()).astype(int).tolist()
    parts = [
        with_factor(normal.centre, normal.factor * wider**power, normal.inverse / wider**power, count)
        for power, count in enumerate(counts)
    ]
    position = np.vstack([part.draw(rng) for part in parts])
    log_likelihood, log_prior = yield from evaluating(posterior, pool, report, position)
    intensity = add_components(np.full(len(position), -np.inf), parts, position)
    drawn = Points(posterior.transform.constrain(position), position, log_likelihood, log_prior, intensity)
    sample = (
        with_components(sample, parts, drawn)
        if sample
        else Sample(np.ones(normal.centre.size), drawn, 0, tuple(parts))
    )
    return Rounds(sample, from_prior, state.model_runs + draws, (weighted_ess(sample.weights),), state.search)


def _is_proper(posterior: Posterior) -> bool:
    return all(parameter.has_prior for parameter in posterior.parameters)


def _checking(job: VariationalJob, pool: Pool, state: VariationalState) -> Generator[Report, None, Rounds]:
    weighed = state.weighed
    assert weighed
    if weighed.gaps or weighed.ess[-1] < LEAST_ESS:
        return weighed
    evaluate = partial(evaluating, job.posterior, pool, _report(job, state, SamplerStage.CHECKING_COVERAGE()))
    chains = weighed.sample.size // DRAWS_PER_CHAIN
    gaps = yield from check_coverage(weighed.sample, evaluate, chains, MOVES, job.stream(Stream.COVERAGE))
    return replace(weighed, gaps=gaps, model_runs=weighed.model_runs + chains * MOVES)


def _report(job: VariationalJob, state: VariationalState, stage: Message, view: bool = False) -> Report:
    cloud = _cloud(job, state) if view else None
    return Report(state=state, stage=stage, fraction=None, evaluations=state.evaluations, view=cloud)


def _cloud(job: VariationalJob, state: VariationalState) -> CloudView:
    normal, weighed = state.ascent.normal, state.weighed
    # The same normal numbers in every frame, so that the cloud moves only as the approximation does.
    drawn = job.posterior.transform.constrain(
        replace(normal, draws=SHOWN_WHILE_FITTING).draw(job.stream(Stream.CHECKS))
    )
    if weighed and weighed.ess[-1]:
        corrected = weighed.sample.points.sets[systematic(weighed.sample.weights, SHOWN)]
        return CloudView(weighed.ess, (), drawn, corrected, added=(normal,), bounds=state.ascent.bounds)
    return CloudView((), (), drawn[:0], drawn, added=(normal,), bounds=state.ascent.bounds)


def conclude(job: VariationalJob, state: VariationalState) -> WeightedDraws:
    if state.weighed is None:
        sets = _cloud(job, state).resampled
        return WeightedDraws(
            method=VARIATIONAL.name,
            evaluations=state.evaluations,
            findings=(Finding(VariationalText.NOT_WEIGHED(), Grade.DOUBTFUL),),
            sets=sets,
            log_weights=np.where(job.posterior.log_prior(sets) > -np.inf, 0.0, -np.inf),
            log_likelihood=None,
            log_evidence=None,
            resample=job.settings.resample,
            seed=job.seed,
        )
    full_rank = NextStep(
        VariationalText.TRY_FULL_RANK(), Action.RUN, VARIATIONAL.name, {"family": "full-rank"}
    )
    outcome = weighted_draws(
        VARIATIONAL.name, job, state.weighed, RUN_NUTS if state.ascent.is_full_rank else full_rank
    )
    return outcome if _is_proper(job.posterior) else replace(outcome, log_evidence=None)


VARIATIONAL = Method(
    name="variational",
    title="Variational Bayes",
    short_title="Variational",
    help="Fits a normal to the posterior, and corrects it by weights. Quick with large data, and doubtful "
    "unless the posterior is near to normal.",
    settings=VariationalSettings,
    steps=steps,
    conclude=conclude,
    view=CloudView,
    needs=Needs.LIKELIHOOD | Needs.GRADIENT,
    statement=Statement.APPROXIMATED,
    algorithm="a normal variational approximation (Kucukelbir et al. 2017), corrected by importance sampling "
    "(Yao et al. 2018)",
    references={
        "Kucukelbir et al. 2017": (
            "Kucukelbir A, Tran D, Ranganath R, Gelman A, Blei DM (2017). Automatic differentiation "
            "variational inference. Journal of Machine Learning Research 18(14): 1–45."
        ),
        "Yao et al. 2018": (
            "Yao Y, Vehtari A, Simpson D, Gelman A (2018). Yes, but did it work?: Evaluating variational "
            "inference. Proceedings of Machine Learning Research 80: 5581–5590."
        ),
    },
)
