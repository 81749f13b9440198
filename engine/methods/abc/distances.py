"""What both ABC methods do: simulate data for many parameter sets, keep the closest, and judge them."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress
from typing import Any, TypeVar

import numpy as np
from pydantic import Field

from engine.analysis.diagnostics.weights import moments, normalise, systematic, weighted_ess
from engine.analysis.outcomes import WeightedDraws
from engine.analysis.verdict.findings import Action, Finding, Grade, NextStep
from engine.analysis.verdict.next_steps import EDIT_MODEL, listed
from engine.arrays import Floats
from engine.methods.batches import Pace, Pool, in_slices
from engine.methods.importance.rounds import ImportanceSettings
from engine.methods.messages import SamplerStep, SamplerText
from engine.methods.method import Job, Stream
from engine.methods.progress import SHOWN, CloudView
from engine.posterior.protocol import Posterior

Report = TypeVar("Report")
Propose = Callable[[np.random.Generator, int], Floats]

BLOCK_NUMBERS, LEAST_BLOCK, LARGEST_BLOCK = 500_000, 10, 500
"""A block holds about so many simulated values, and between so many sets."""
PILOT_BLOCKS, MOST_BLOCKS_AT_ONCE = 4, 200
"""The first blocks give each row its scale. Later portions double, so that Stop loses little."""
FAILURES_NEAR = 0.01
"""The share of failures, among sets proposed from around the posterior, that puts it in doubt."""
CLOSEST_SHARE, FEWEST_CLOSEST, NO_CHANGE, STANDARD_ERRORS = 10, 10, 0.1, 2.5
"""The closest tenth, given this ESS, may differ from all by this share of an sd, plus its own error."""
LEAST_NEXT_BUDGET = 1_000_000


class AbcSettings(ImportanceSettings):
    noise: bool = Field(
        True,
        title="Observation error",
        description="Add each target's error to the simulated data. Turn it off only to see what then goes "
        "wrong.",
    )


@dataclass(frozen=True)
class Closest:
    """The closest simulations of one generation so far, the closest first."""

    sets: Floats
    distances: Floats
    scale: Floats
    """What each row's difference is divided by; infinite for a row with no spread."""
    blocks: int
    proposed: int
    simulations: int
    failures: int
    examples: Floats
    """Some of the sets that were tried."""

    @property
    def tolerance(self) -> float:
        return float(self.distances[-1]) if self.distances.size else np.inf

    def first(self, count: int) -> "Closest":
        return replace(self, sets=self.sets[:count], distances=self.distances[:count])


class Simulations:
    """Sets are proposed and simulated in blocks, each with a stream of its own."""

    def __init__(self, job: Job[Any], generation: int, propose: Propose | None, total: int) -> None:
        """With nothing to `propose` them, sets come from the prior."""
        self._generation, self._propose, self._total = generation, propose, total
        self._job = replace(job, stepping=bool)  # It may be sent to a cluster, and the window cannot be.
        self._sds = job.posterior.error_sds()
        self._block = int(np.clip(BLOCK_NUMBERS // self._sds.size, LEAST_BLOCK, LARGEST_BLOCK))

    def gathering(
        self, pool: Pool, so_far: Closest | None, keep: int, report: Callable[[Closest | None, int], Report]
    ) -> Generator[Report, None, Closest]:
        """The `keep` closest simulations. `report` gets those so far, and the count of runs since."""
        pool.pace = Pace(1)
        while so_far is None or so_far.proposed < self._total:
            first, proposed = (so_far.blocks, so_far.proposed) if so_far else (0, 0)
            wanted = min(max(first, PILOT_BLOCKS), MOST_BLOCKS_AT_ONCE) * self._block
            end = min(proposed + wanted, self._total)
            edges = np.append(np.arange(proposed, end, self._block), end)
            blocks = np.column_stack([first + np.arange(edges.size - 1), np.diff(edges)]).astype(float)

            def pause(done: int, so_far: Closest | None = so_far) -> Report:
                return report(so_far, done * self._block)

            table = yield from in_slices(pool, partial(self._simulate, so_far), blocks, pause)
            so_far = replace(self._merged(so_far, table, keep), blocks=first + len(blocks), proposed=end)
            yield report(so_far, 0)
        return so_far

    def _simulate(self, so_far: Closest | None, blocks: Floats) -> Floats:
        """A row for each set: its parameters, then its distance or, with no scale yet, its differences."""
        parts = []
        for number, count in blocks.astype(int):
            rng = self._job.stream(Stream.SIMULATION, self._generation, number)
            sets = (self._propose or self._job.posterior.draw_prior)(rng, count)
            with np.errstate(all="ignore"):
                differences = self._job.posterior.simulated_errors(sets, rng, self._job.settings.noise)
                rest = _distances(differences, so_far.scale) if so_far else differences
            parts.append(np.column_stack([sets, rest]))
        return np.concatenate(parts)

    def _merged(self, so_far: Closest | None, table: Floats, keep: int) -> Closest:
        sets, rest = np.hsplit(table, [len(self._job.posterior.names)])
        if so_far is None:
            so_far = Closest(sets[:0], np.empty(0), self._scale(rest), 0, 0, 0, 0, sets[:SHOWN].copy())
            rest = _distances(rest, so_far.scale)[:, None]
        distances = np.concatenate([so_far.distances, rest[:, 0]])
        is_full = so_far.distances.size >= keep
        near = np.flatnonzero(distances <= so_far.tolerance if is_full else distances < np.inf)
        order = near[np.argsort(distances[near], kind="stable")[:keep]]
        return replace(
            so_far,
            sets=np.concatenate([so_far.sets, sets])[order],
            distances=distances[order],
            simulations=so_far.simulations + len(sets),
            failures=so_far.failures + int(np.isnan(rest).sum()),
        )

    def _scale(self, differences: Floats) -> Floats:
        known = self._sds
        ran = differences[np.isfinite(differences).all(axis=1)]
        spread = ran.std(axis=0) * (np.ptp(ran, axis=0) > 0) if len(ran) else np.ones(known.size)
        scale = np.where(known > 0, known, spread)
        return np.where(scale > 0, scale, np.inf)


def _distances(differences: Floats, scale: Floats) -> Floats:
    return np.asarray(((differences / scale) ** 2).sum(axis=1))


def cloud(
    closest: Closest, log_weights: Floats, ess: tuple[float, ...], tolerances: tuple[float, ...]
) -> CloudView:
    rows = systematic(normalise(log_weights), min(SHOWN, log_weights.size)) if log_weights.size else slice(0)
    return CloudView(ess, tolerances, closest.examples, closest.sets[rows])


def abc_draws(
    method: str, job: Job[Any], closest: Closest, log_weights: Floats, failed_near: float = 0.0
) -> WeightedDraws:
    """`closest` counts all the run's simulations; `failed_near` is the share that failed near its end."""
    simulations, failures = closest.simulations, closest.failures
    findings = []
    if log_weights.size:
        text = SamplerText.ABC_APPROXIMATE(
            kept=log_weights.size, simulations=simulations, tolerance=closest.tolerance
        )
        findings += [Finding(text), *_unsettled(job.posterior, closest, log_weights)]
    if not job.settings.noise:
        step = NextStep(SamplerStep.RUN_WITH_NOISE(), Action.RUN, method, {"noise": True})
        findings.append(Finding(SamplerText.ABC_WITHOUT_NOISE(), Grade.DOUBTFUL, next_step=step))
    if failures:
        near = failed_near > FAILURES_NEAR
        text = SamplerText.ABC_FAILURES(failures=failures, evaluations=simulations)
        findings.append(Finding(text, Grade.DOUBTFUL if near else Grade.GOOD, next_step=EDIT_MODEL))
    return WeightedDraws(
        method=method,
        evaluations=simulations,
        failures=failures,
        findings=tuple(findings),
        sets=closest.sets,
        log_weights=log_weights,
        log_likelihood=None,
        log_evidence=None,
        resample=job.settings.resample,
        seed=job.seed,
        is_by_simulation=True,
    )


def _unsettled(posterior: Posterior, closest: Closest, log_weights: Floats) -> list[Finding]:
    """A doubt if the closest tenth of the draws differ from all of them, so that the tolerance matters."""
    tenth = max(log_weights.size // CLOSEST_SHARE, 1)
    weights = normalise(log_weights[:tenth])
    if (ess := weighted_ess(weights)) < FEWEST_CLOSEST:
        return []
    mean, covariance = moments(closest.sets, normalise(log_weights))
    near_mean, near_covariance = moments(closest.sets[:tenth], weights)
    sd, near_sd = np.sqrt(covariance.diagonal()), np.sqrt(near_covariance.diagonal())
    change = np.maximum(np.abs(near_mean - mean) / sd, np.abs(np.log(near_sd / sd)))
    if not (names := tuple(compress(posterior.names, change > NO_CHANGE + STANDARD_ERRORS / np.sqrt(ess)))):
        return []
    more = {"budget": max(4 * closest.simulations, LEAST_NEXT_BUDGET)}
    step = NextStep(SamplerStep.RUN_ABC_SMC(), Action.RUN, "abc-smc", more)
    return [Finding(SamplerText.ABC_UNSETTLED(names=listed(names)), Grade.DOUBTFUL, names, step)]
