"""The settings and the state of an MCMC run, and what can be read from that state."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from pydantic import Field

from engine.analysis.outcomes import Chains
from engine.analysis.verdict.findings import Finding, Grade
from engine.analysis.verdict.next_steps import SHOW_DIAGNOSTICS, run_longer
from engine.arrays import Floats, Integers
from engine.methods.mcmc.chain import ACCEPTANCE, DIVERGED, EVALUATIONS, FAILURES, LOG_DENSITY, POSITION
from engine.methods.mcmc.chains import Standing
from engine.methods.messages import SamplerText
from engine.methods.method import ADVANCED, Job, Settings
from engine.methods.modes.checks import (
    chain_mode_findings,
    failure_findings,
    run_off_findings,
    survey_findings,
)
from engine.methods.modes.search import Survey
from engine.methods.streams import Stream
from engine.posterior.protocol import Posterior

SHOWN = 1000
MOST_ITERATIONS = 10_000_000
USUAL_WARM_UP, RANDOM_WALK_ITERATIONS = 500, 10
"""Rough figures, which serve only to foretell the wait."""


class ChainSettings(Settings):
    draws: int | None = Field(
        None,
        ge=1,
        le=MOST_ITERATIONS,
        title="Draws",
        description="How many to keep from each chain. Left empty, the chains run until the result is "
        "dependable.",
    )
    warmup: int | None = Field(
        None,
        ge=0,
        le=MOST_ITERATIONS,
        title="Warm-up",
        description="Iterations that tune the sampler and are not kept. Left empty, it lasts until the "
        "tuning settles.",
    )
    chains: int = Field(4, ge=1, le=64, title="Chains", description="Each starts from a different place.")
    ess: int = Field(
        2000,
        ge=400,
        le=1_000_000,
        title="Effective draws",
        description="With Draws left empty, go on until the ESS of every parameter is at least this.",
        json_schema_extra=ADVANCED,
    )
    jumps: bool = Field(
        True,
        title="Jump between modes",
        description="Where the posterior has separate modes, propose a jump between them after each "
        "iteration.",
        json_schema_extra=ADVANCED,
    )
    budget: int = Field(
        200_000_000, ge=100, title="Budget", description="The most model runs.", json_schema_extra=ADVANCED
    )

    def expected_runs(self, posterior: Posterior) -> float:
        each, per_draw = self.iteration_costs(posterior)
        iterations = self.chains * (self.draws + (self.warmup or USUAL_WARM_UP)) if self.draws else 0
        return super().expected_runs(posterior) + each * (
            iterations or per_draw * self.ess * len(posterior.names)
        )

    def iteration_costs(self, posterior: Posterior) -> tuple[int, int]:
        """The usual model runs in an iteration, and iterations for each effective draw and parameter."""
        return 1, RANDOM_WALK_ITERATIONS


@dataclass(frozen=True)
class Stretch:
    """The iterations from `first` to `last`: a window of warm-up, or the sampling."""

    first: int
    last: int
    window: int | None
    """Which window of warm-up this is, from 0; None for the sampling."""
    learning: bool = False
    """Whether the frames are fitted again at its end."""
    thin: int = 1

    @property
    def records(self) -> int:
        return (self.last - self.first) // self.thin


@dataclass(frozen=True)
class Walk:
    """The state of `metropolis` and `nuts`."""

    method: str
    names: tuple[str, ...]
    survey: Survey
    standing: Standing
    stretch: Stretch
    trace: Floats
    """(chains, records, fields): the stretch so far."""
    past_iterations: Integers
    past: Floats
    """The starts and the earlier stretches, thinned for drawing."""
    out_of_budget: bool = False
    gave_up: bool = False

    @property
    def evaluations(self) -> int:
        return self.survey.evaluations + int(self.standing.counts[:, EVALUATIONS].sum())

    @property
    def iteration(self) -> int:
        return self.stretch.first + len(self.trace[0]) * self.stretch.thin

    @property
    def free(self) -> Floats:
        return self.trace[:, :, POSITION : POSITION + len(self.names)]

    def history(self) -> tuple[Integers, Floats]:
        """Evenly spaced iterations from the start to the latest, and the chains' points at them."""
        stretch, count = self.stretch, self.trace.shape[1]
        records = np.arange(count - 1, -1, -max(1, -(-count // SHOWN)))[::-1]
        iterations = np.concatenate([self.past_iterations, stretch.first + (records + 1) * stretch.thin])
        points = np.concatenate([self.past, self.free[:, records]], axis=1)
        if iterations.size <= SHOWN:
            return iterations, points
        shown = np.unique(np.searchsorted(iterations, np.linspace(0, iterations[-1], SHOWN)))
        return iterations[shown], points[:, shown]


def chains_of(job: Job[Any], state: Walk) -> Chains:
    posterior = job.posterior
    trace = state.trace if state.stretch.window is None else state.trace[:, :0]
    free = trace[:, :, POSITION : POSITION + len(state.names)]
    draws, failures = posterior.transform.constrain(free), int(state.standing.counts[:, FAILURES].sum())
    findings, modes = survey_findings(state.survey), 1
    if state.out_of_budget:
        budget = job.settings.budget
        more = run_longer(state.method, budget=4 * budget)
        findings.append(Finding(SamplerText.BUDGET_SPENT(budget=budget), Grade.GOOD, next_step=more))
    if state.gave_up:  # In chains that crawl, the estimate of the ESS is itself too hopeful.
        findings.append(Finding(SamplerText.GAVE_UP(), Grade.DOUBTFUL, next_step=SHOW_DIAGNOSTICS))
    if trace.size:
        about_modes, modes = chain_mode_findings(posterior, state.survey, free)
        pooled, rng = free.reshape(-1, free.shape[2]), job.stream(Stream.CHECKS)
        findings += about_modes + run_off_findings(posterior, draws.reshape(pooled.shape))
        findings += failure_findings(posterior, pooled, failures, state.evaluations, rng)
    return Chains(
        method=state.method,
        evaluations=state.evaluations,
        failures=failures,
        findings=tuple(findings),
        draws=draws,
        log_density=trace[:, :, LOG_DENSITY].copy(),
        acceptance=trace[:, :, ACCEPTANCE].sum(axis=1) / max(trace.shape[1], 1),
        divergent=trace[:, :, DIVERGED] > 0 if state.method == "nuts" else None,
        warmup=state.stretch.first if state.stretch.window is None else state.iteration,
        thin=state.stretch.thin,
        modes=modes,
    )
