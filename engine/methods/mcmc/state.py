"""The settings and the state of an MCMC run, and what can be read from that state."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from pydantic import Field

from engine.analysis.outcomes import Chains
from engine.analysis.verdict.findings import Finding, Grade
from engine.analysis.verdict.next_steps import SHOW_DIAGNOSTICS, run_longer
from engine.arrays import Floats, Integers
from engine.methods.mcmc.chains import Advance, ChainsSnapshot
from engine.methods.mcmc.iteration import Tuning
from engine.methods.mcmc.trace import Trace
from engine.methods.messages import SamplerText
from engine.methods.method import ADVANCED, Job, Settings, Stream
from engine.methods.modes.checks import (
    chain_mode_findings,
    failure_findings,
    run_off_findings,
    search_findings,
)
from engine.methods.modes.search import ModeSearch
from engine.methods.walks.axes import WalkAxes
from engine.methods.walks.fitting import standardised
from engine.posterior.protocol import Posterior

SHOWN = 1000
"""Iterations in a live plot: about one for each pixel."""
MOST_ITERATIONS = 10_000_000
DEFAULT_ESS = 2000
USUAL_WARM_UP, RANDOM_WALK_ITERATIONS = 500, 10
"""Rough figures, which serve only to foretell the wait."""
BUDGET_GROWTH = 4
"""A run that spent its budget is offered so many times as much, which would halve its Monte Carlo error."""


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
        DEFAULT_ESS,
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
        iterations = iterations or per_draw * self.ess * len(posterior.names)
        return super().expected_runs(posterior) + each * iterations

    def iteration_costs(self, posterior: Posterior) -> tuple[int, int]:
        """The usual model runs in an iteration, and iterations for each effective draw and parameter."""
        return 1, RANDOM_WALK_ITERATIONS


@dataclass(frozen=True)
class McmcSampler:
    """What sets one MCMC method apart from another."""

    name: str
    advance: Advance
    gradients: bool
    tuning: Tuning
    first_step: float
    """In whitened coordinates; or, if it is not adapted, on the unconstrained scale."""
    first_window: int
    """The length of the first window of warm-up."""
    first_draws: int
    """How many iterations to take before the first look at the diagnostics."""
    most_growth: int
    """How many times longer than that the chains may become."""

    @property
    def adapts(self) -> bool:
        return self.tuning.target_acceptance > 0


@dataclass(frozen=True)
class Window:
    """The iterations from `first` to `last`: an adaptation window of warm-up, or the sampling after them."""

    first: int
    last: int
    number: int | None
    """Which window of warm-up this is, from 0; None for the sampling."""
    adapts_metric: bool = False
    thin: int = 1

    @property
    def is_warm_up(self) -> bool:
        return self.number is not None

    @property
    def records(self) -> int:
        return (self.last - self.first) // self.thin


@dataclass(frozen=True)
class McmcState:
    method: str
    names: tuple[str, ...]
    mode_search: ModeSearch
    snapshot: ChainsSnapshot
    window: Window
    trace: Trace
    """Of the window so far."""
    past_iterations: Integers
    past_positions: Floats
    """The starts and the earlier windows, thinned for drawing."""
    walk_axes: WalkAxes | None = None
    """Those of the coordinates that all its positions are in."""
    out_of_budget: bool = False
    gave_up: bool = False

    @property
    def evaluations(self) -> int:
        return self.mode_search.evaluations + sum(status.evaluations for status in self.snapshot.statuses)

    @property
    def iteration(self) -> int:
        return self.window.first + self.trace.length * self.window.thin

    def history(self) -> tuple[Integers, Floats]:
        """Evenly spaced iterations from the start to the latest, and the chains' positions at them."""
        window, count = self.window, self.trace.length
        records = np.arange(count - 1, -1, -max(1, -(-count // SHOWN)))[::-1]
        iterations = np.concatenate([self.past_iterations, window.first + (records + 1) * window.thin])
        positions = np.concatenate([self.past_positions, self.trace.position[:, records]], axis=1)
        if iterations.size <= SHOWN:
            return iterations, positions
        shown = np.unique(np.searchsorted(iterations, np.linspace(0, iterations[-1], SHOWN)))
        return iterations[shown], positions[:, shown]


def chains_of(job: Job[Any], state: McmcState) -> Chains:
    """The outcome of a run in any state: its draws after warm-up, and what was found amiss."""
    posterior, window = standardised(job.posterior, state.walk_axes), state.window
    trace = state.trace.records(stop=0) if window.is_warm_up else state.trace
    draws = posterior.transform.constrain(trace.position)
    of_walks = (
        posterior.transform.log_jacobian(trace.position)
        - job.posterior.transform.log_jacobian(trace.position)
        if state.walk_axes
        else 0
    )
    failures = sum(status.failures for status in state.snapshot.statuses)
    findings, modes = search_findings(state.mode_search), 1
    if state.out_of_budget:
        budget = job.settings.budget
        more = run_longer(state.method, budget=BUDGET_GROWTH * budget)
        findings.append(Finding(SamplerText.BUDGET_SPENT(budget=budget), Grade.GOOD, next_step=more))
    if state.gave_up:  # In chains that crawl, the estimate of the ESS is itself too hopeful.
        findings.append(Finding(SamplerText.GAVE_UP(), Grade.DOUBTFUL, next_step=SHOW_DIAGNOSTICS))
    if trace.length:
        about_modes, modes = chain_mode_findings(posterior, state.mode_search, trace.position)
        pooled, rng = trace.position.reshape(-1, len(state.names)), job.stream(Stream.CHECKS)
        findings += about_modes + run_off_findings(posterior, draws.reshape(pooled.shape))
        findings += failure_findings(posterior, pooled, failures, state.evaluations, rng)
    return Chains(
        method=state.method,
        evaluations=state.evaluations,
        failures=failures,
        findings=tuple(findings),
        draws=draws,
        log_density=trace.log_density - of_walks,
        acceptance=trace.acceptance.sum(axis=1) / max(trace.length, 1),
        divergent=trace.divergent.copy(),
        warmup=state.iteration if window.is_warm_up else window.first,
        thin=window.thin,
        modes=modes,
    )
