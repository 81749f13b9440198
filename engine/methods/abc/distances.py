"""What both ABC methods do: simulate data for many parameter sets, and keep the closest."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

import numpy as np
from pydantic import Field

from engine.analysis.diagnostics.weights import normalise, systematic
from engine.arrays import Floats
from engine.methods.abc.summaries import Summaries, by_rows, learnt, needs_summaries
from engine.methods.batches import Pace, Pool, in_slices
from engine.methods.importance.rounds import ImportanceSettings
from engine.methods.method import Job, Stream
from engine.methods.progress import SHOWN, CloudView

Report = TypeVar("Report")
Propose = Callable[[np.random.Generator, int], Floats]

BLOCK_NUMBERS, LEAST_BLOCK, LARGEST_BLOCK = 500_000, 10, 500
"""A block holds about so many simulated values, and between so many sets."""
PILOT_BLOCKS, MOST_BLOCKS_AT_ONCE = 4, 200
"""The first blocks give each row its scale. Later portions double, so that Stop loses little."""
PILOT_SHARE, LARGEST_PILOT, LARGEST_COSTLY_PILOT, PILOT_NUMBERS = 3, 200_000, 5000, 10_000_000
"""Summaries are learnt from the first third of the sets, within these limits of time and memory."""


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
    coordinates: Floats
    summaries: Summaries
    """What gives a simulation its coordinates."""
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
        return replace(
            self, **{name: getattr(self, name)[:count] for name in ("sets", "distances", "coordinates")}
        )


class Simulations:
    """Sets are proposed and simulated in blocks, each with a stream of its own."""

    def __init__(self, job: Job[Any], generation: int, propose: Propose | None, total: int) -> None:
        """With nothing to `propose` them, sets come from the prior."""
        self._generation, self._propose, self._total = generation, propose, total
        self._job = replace(job, stepping=bool)  # It may be sent to a cluster, and the window cannot be.
        self._sds = job.posterior.error_sds()
        self._block = int(np.clip(BLOCK_NUMBERS // self._sds.size, LEAST_BLOCK, LARGEST_BLOCK))
        self._learns = job.settings.noise and needs_summaries(self._sds.size, len(job.posterior.names))
        largest = LARGEST_COSTLY_PILOT if job.posterior.traits.is_costly else LARGEST_PILOT
        pilot = min(total // PILOT_SHARE, largest, PILOT_NUMBERS // self._sds.size) * self._learns
        self._pilot = max(pilot // self._block, PILOT_BLOCKS)

    def gathering(
        self, pool: Pool, so_far: Closest | None, keep: int, report: Callable[[Closest | None, int], Report]
    ) -> Generator[Report, None, Closest]:
        """The `keep` closest simulations. `report` gets those so far, and the count of runs since."""
        pool.pace = Pace(1)
        while so_far is None or so_far.proposed < self._total:
            first, proposed = (so_far.blocks, so_far.proposed) if so_far else (0, 0)
            wanted = (min(first, MOST_BLOCKS_AT_ONCE) or self._pilot) * self._block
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
        """A row for each set: its parameters, then its place or, with no summaries yet, its differences."""
        parts = []
        for number, count in blocks.astype(int):
            rng = self._job.stream(Stream.SIMULATION, self._generation, number)
            sets = (self._propose or self._job.posterior.draw_prior)(rng, count)
            with np.errstate(all="ignore"):
                differences = self._job.posterior.simulated_errors(sets, rng, self._job.settings.noise)
                rest = so_far.summaries.placed(differences) if so_far else differences
            parts.append(np.column_stack([sets, rest]))
        return np.concatenate(parts)

    def _merged(self, so_far: Closest | None, table: Floats, keep: int) -> Closest:
        sets, rest = np.hsplit(table, [len(self._job.posterior.names)])
        if so_far is None:
            summaries = self._summaries(sets, rest)
            rest, shown = summaries.placed(rest), sets[:SHOWN].copy()
            so_far = Closest(sets[:0], np.empty(0), rest[:0, 1:], summaries, 0, 0, 0, 0, shown)
        distances = np.concatenate([so_far.distances, rest[:, 0]])
        is_full = so_far.distances.size >= keep
        near = np.flatnonzero(distances <= so_far.tolerance if is_full else distances < np.inf)
        order = near[np.argsort(distances[near], kind="stable")[:keep]]
        return replace(
            so_far,
            sets=np.concatenate([so_far.sets, sets])[order],
            distances=distances[order],
            coordinates=np.concatenate([so_far.coordinates, rest[:, 1:]])[order],
            simulations=so_far.simulations + len(sets),
            failures=so_far.failures + int(np.isnan(rest[:, 0]).sum()),
        )

    def _summaries(self, sets: Floats, differences: Floats) -> Summaries:
        return (self._learns and learnt(sets, differences)) or by_rows(differences, self._sds)


def cloud(
    closest: Closest, log_weights: Floats, ess: tuple[float, ...], tolerances: tuple[float, ...]
) -> CloudView:
    rows = systematic(normalise(log_weights), min(SHOWN, log_weights.size)) if log_weights.size else slice(0)
    return CloudView(ess, tolerances, closest.examples, closest.sets[rows])
