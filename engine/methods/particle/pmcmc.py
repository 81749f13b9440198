"""Particle marginal Metropolis-Hastings (Andrieu, Doucet and Holenstein 2010), tuned by itself.

1. A tempered population finds the posterior, the number of particles and the proposal (tempering.py).
2. Chains start from its members. They use the filter's estimate in place of the likelihood, and since that is
   unbiased, their draws are of the exact posterior for any number of particles (chains.py).
3. They go on until they agree and are long enough.
"""

import math
from collections.abc import Generator, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from pydantic import Field

from engine.analysis.diagnostics.mixing import mixing
from engine.analysis.draws.precision import RHAT_LIMIT, needed_ess
from engine.analysis.outcomes import Chains, Outcome
from engine.analysis.verdict.findings import Finding, Grade
from engine.analysis.verdict.next_steps import EDIT_MODEL, run_longer
from engine.messages import InputError, Message
from engine.methods.mcmc.state import BUDGET_GROWTH, DEFAULT_ESS, MOST_ITERATIONS, SHOWN
from engine.methods.messages import SamplerStage, SamplerText
from engine.methods.method import ADVANCED, Job, Method, Needs
from engine.methods.modes.checks import run_off_findings
from engine.methods.particle import warm_up
from engine.methods.particle.chains import SWEEP, Sweeps, sweep
from engine.methods.particle.messages import ParticleText
from engine.methods.particle.proposals import Proposal
from engine.methods.particle.tempering import Population
from engine.methods.particle.walkers import Estimator
from engine.methods.particle.warm_up import FilterSettings, FilterState
from engine.methods.progress import ChainsView, Progress, View
from engine.posterior.protocol import Posterior
from engine.posterior.unconstrained import unconstrain

USUAL_RUNS, USUAL_PARTICLE_RUNS = 1_000_000, 400_000_000
"""The budget, unless one is set: the first, or with many particles so many runs of one particle."""
RUNS_PER_EFFECTIVE_DRAW = 5
"""What a posterior that is near to normal takes, for foretelling the wait."""
LEAST_GROWTH, MOST_GROWTH = 1.1, 2.0
"""The factor by which the chains lengthen between two looks at their diagnostics."""
FAILURES_THAT_MATTER = 0.02
"""Of the local moves, which stay near the posterior."""


class PmcmcSettings(FilterSettings):
    draws: int | None = Field(
        None,
        ge=1,
        le=MOST_ITERATIONS,
        title="Draws",
        description="How many to keep from each chain. Left empty, the chains run until the result is "
        "dependable.",
    )
    chains: int = Field(4, ge=1, le=64, title="Chains", description="Each starts from a different place.")
    ess: int = Field(
        DEFAULT_ESS,
        ge=400,
        le=1_000_000,
        title="Effective draws",
        description="With Draws left empty, go on until the ESS of every parameter is at least this.",
        json_schema_extra=ADVANCED,
    )
    budget: int | None = Field(
        None,
        ge=100,
        title="Budget",
        description="The most runs of the filter. Left empty, a million, or fewer with many particles.",
        json_schema_extra=ADVANCED,
    )

    def expected_runs(self, posterior: Posterior) -> float:
        return warm_up.USUAL_RUNS + (
            self.chains * self.draws if self.draws else RUNS_PER_EFFECTIVE_DRAW * self.ess
        )


@dataclass(frozen=True)
class PmcmcState(FilterState):
    sweeps: Sweeps | None = None
    checked: int = 0
    rhat: float = math.nan
    ess: float = math.nan
    """The chains' length at the last look at their diagnostics, and what was seen."""


def steps(job: Job[PmcmcSettings], state: PmcmcState | None) -> Iterator[Progress[PmcmcState]]:
    _require_same_run(job, state)
    yield from warm_up.stepping(job, state, Estimator, _step, partial(_has_ended, job), _progress, _view)


def _step(
    job: Job[PmcmcSettings], estimator: Estimator, state: PmcmcState | None
) -> Generator[None, None, PmcmcState]:
    """One round of the population, or one sweep of the chains."""
    if not (state and state.population.is_ready):
        return (yield from warm_up.warming(job, estimator, state, PmcmcState))
    sweeps = state.sweeps or (yield from _starting(job, estimator, state.population))
    return _looked_at(job, replace(state, sweeps=(yield from sweep(estimator, sweeps))))


def _starting(
    job: Job[PmcmcSettings], estimator: Estimator, population: Population
) -> Generator[None, None, Sweeps]:
    """Chains at those of the user's starts that are possible, and otherwise at members of the population."""
    chains, rng = job.settings.chains, estimator.rng
    walkers = population.walkers.at(rng.choice(len(population.walkers), chains, replace=False))
    if job.starts is not None:
        chosen = yield from estimator.at(unconstrain(job.posterior, job.starts[:chains]))
        walkers = chosen.at(chosen.log_density > -np.inf).joined(walkers).at(np.arange(chains))
    proposal = Proposal.fitted(np.concatenate(population.settled), rng)
    return Sweeps.starting(proposal, population.reach, population.leaps, walkers)


def _looked_at(job: Job[PmcmcSettings], state: PmcmcState) -> PmcmcState:
    """The state with new diagnostics, if the chains have grown by about what the last ones called for."""
    assert state.sweeps
    growth = np.clip(np.nan_to_num(_wanted_ess(job) / state.ess, nan=MOST_GROWTH), LEAST_GROWTH, MOST_GROWTH)
    if state.sweeps.kept < max(growth * state.checked, 1):
        return state
    mixed = mixing(state.sweeps.position[:, 1 + SWEEP :])
    ess = min(mixed.bulk.min(), 2 * mixed.tail.min())
    return replace(state, checked=state.sweeps.kept, rhat=float(mixed.rhat.max()), ess=float(ess))


def _wanted_ess(job: Job[PmcmcSettings]) -> int:
    return max(job.settings.ess, 2 * needed_ess(job.settings.chains))


def _budget(job: Job[PmcmcSettings], state: PmcmcState) -> float:
    usual = (
        math.inf if job.settings.draws else min(USUAL_RUNS, USUAL_PARTICLE_RUNS // state.population.particles)
    )
    return job.settings.budget or usual


def _is_long_enough(job: Job[PmcmcSettings], state: PmcmcState) -> bool:
    if job.settings.draws:
        return state.sweeps is not None and state.sweeps.kept >= job.settings.draws
    return state.ess >= _wanted_ess(job) and not state.rhat >= RHAT_LIMIT


def _has_ended(job: Job[PmcmcSettings], state: PmcmcState) -> bool:
    is_spent = state.evaluations >= _budget(job, state)
    return state.population.is_hopeless or is_spent or _is_long_enough(job, state)


def _require_same_run(job: Job[PmcmcSettings], state: object) -> None:
    if state is None:
        return
    if not isinstance(state, PmcmcState) or state.names != job.posterior.names:
        raise InputError(SamplerText.OTHER_CHAINS())
    if state.sweeps and len(state.sweeps.walkers) != job.settings.chains:
        raise InputError(SamplerText.OTHER_CHAINS())


def _progress(job: Job[PmcmcSettings], state: PmcmcState | None) -> Progress[PmcmcState]:
    stage, fraction = warm_up.stage_of(state), None
    if state and state.population.is_ready:
        kept, draws = state.sweeps.kept if state.sweeps else 0, job.settings.draws
        share = kept / draws if draws else state.ess / _wanted_ess(job) * kept / max(state.checked, 1)
        stage, fraction = SamplerStage.SAMPLING_CHAINS(), min(float(np.nan_to_num(share)), 1.0)
    return Progress(
        state=state, stage=stage, fraction=fraction, evaluations=state.evaluations if state else 0
    )


def _view(job: Job[PmcmcSettings], state: PmcmcState) -> View:
    constrain, sweeps = job.posterior.transform.constrain, state.sweeps
    if sweeps is None:
        return warm_up.view_of(job.posterior, state)
    length = sweeps.position.shape[1]
    shown = np.linspace(0, length - 1, min(length, SHOWN)).astype(np.int64)
    planned, acceptance = max(length - 1, SWEEP + (job.settings.draws or 0)), float(sweeps.acceptance.mean())
    return ChainsView(
        shown, constrain(sweeps.position[:, shown]), SWEEP, planned, acceptance, state.rhat, state.ess
    )


def conclude(job: Job[PmcmcSettings], state: PmcmcState) -> Chains:
    posterior, population, sweeps, chains = job.posterior, state.population, state.sweeps, job.settings.chains
    kept = slice(1 + SWEEP, 1 + SWEEP + job.settings.draws if job.settings.draws else None)
    position = sweeps.position[:, kept] if sweeps else np.empty((chains, 0, len(state.names)))
    draws, findings = posterior.transform.constrain(position), list(_findings(job, state))
    figures = {"particles": float(population.particles), "noise": population.noise}
    log_evidence = None
    if sweeps and draws.size:
        findings += run_off_findings(posterior, draws.reshape(-1, len(state.names)))
        if all(parameter.has_prior for parameter in posterior.parameters):
            if evidence := sweeps.evidence():
                log_evidence, figures["log_evidence_error"] = evidence
            else:
                findings.append(Finding(ParticleText.NO_EVIDENCE()))
    return Chains(
        method="pmcmc",
        evaluations=state.evaluations,
        failures=state.failures,
        findings=tuple(findings),
        draws=draws,
        log_density=sweeps.log_density[:, kept] if sweeps else np.empty((chains, 0)),
        acceptance=sweeps.acceptance if sweeps else np.zeros(chains),
        warmup=SWEEP,
        log_evidence=log_evidence,
        figures=figures,
    )


def _findings(job: Job[PmcmcSettings], state: PmcmcState) -> Iterator[Finding]:
    posterior, population, sweeps = job.posterior, state.population, state.sweeps
    yield from warm_up.findings_on(posterior, state, "pmcmc")
    if population.is_hopeless:
        return
    if state.evaluations >= (budget := _budget(job, state)) and not _is_long_enough(job, state):
        more = run_longer("pmcmc", budget=BUDGET_GROWTH * state.evaluations, chains=job.settings.chains)
        yield Finding(SamplerText.BUDGET_SPENT(budget=budget), next_step=more)
    if sweeps and state.failed is not None:
        if (share := sweeps.local_failures / max(sweeps.local_runs, 1)) > FAILURES_THAT_MATTER:
            reason = posterior.explain_estimate(state.failed, population.particles).message
            lost = SamplerText.FAILURES_WITH_MASS(share=share, reason=reason)
            yield Finding(lost, Grade.DOUBTFUL, next_step=EDIT_MODEL)
        else:
            yield Finding(
                SamplerText.FAILURES_ELSEWHERE(failures=state.failures, evaluations=state.evaluations)
            )


def remarks(_: Mapping[str, object], outcome: Outcome) -> list[Message]:
    figures = outcome.figures
    return [ParticleText.FILTER_USED(particles=int(figures["particles"]), noise=figures["noise"])]


PMCMC = Method(
    name="pmcmc",
    title="Particle MCMC",
    help="For stochastic dynamics. A particle filter estimates the likelihood, and the chains that use it "
    "draw from the exact posterior.",
    settings=PmcmcSettings,
    steps=steps,
    conclude=conclude,
    needs=Needs.FILTER,
    view=ChainsView,
    remarks=remarks,
    algorithm="particle marginal Metropolis-Hastings (Andrieu et al. 2010)",
    references={
        "Andrieu et al. 2010": (
            "Andrieu C, Doucet A, Holenstein R (2010). Particle Markov chain Monte Carlo methods. Journal of "
            "the Royal Statistical Society B 72: 269–342."
        ),
        "Duan and Fulop 2015": (
            "Duan J-C, Fulop A (2015). Density-tempered marginalized sequential Monte Carlo samplers. "
            "Journal of Business & Economic Statistics 33: 192–202."
        ),
    },
)
