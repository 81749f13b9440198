"""The chains of one MCMC run, advanced together on threads."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import astuple, dataclass, fields, replace
from time import perf_counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats
from engine.methods.batches import Pool
from engine.methods.mcmc.chain import CURRENT, POINTS, ChainState, ChainStatus, PhasePoints, evaluate_current
from engine.methods.mcmc.funnel_moves import FunnelMoves, joined_moves
from engine.methods.mcmc.iteration import Chunk
from engine.methods.mcmc.mass_matrix_adaptation import is_dense
from engine.methods.mcmc.metric import Metric, stacked
from engine.methods.mcmc.moves import blank_notes
from engine.methods.mcmc.trace import Trace
from engine.posterior.protocol import Posterior

Advance = Callable[[ChainState, np.random.Generator, Chunk, Trace, FunnelMoves], None]
"""A sampler's compiled loop, which takes one chain through a chunk."""

RELATIVE_SLACK, SLACK = 1e-7, 1e-3
"""A resumed run's log density may differ by so much, as from rounding, and count as the same model's."""


@dataclass(frozen=True)
class ChainsSnapshot:
    """All that the chains need to go on exactly as they would have."""

    metrics: tuple[Metric, ...]
    funnel_moves: FunnelMoves
    points: list[PhasePoints]
    statuses: list[ChainStatus]
    streams: list[NDArray[np.uint64]]

    @property
    def iteration(self) -> int:
        return min(status.iteration for status in self.statuses)

    @property
    def positions(self) -> Floats:
        return np.array([points.position[CURRENT] for points in self.points])

    def with_statuses(self, **changes: Any) -> "ChainsSnapshot":
        return replace(self, statuses=[replace(status, **changes) for status in self.statuses])


def unplaced_chains(
    metrics: tuple[Metric, ...], rngs: list[np.random.Generator], step: float
) -> ChainsSnapshot:
    size = metrics[0].centre.size
    points = PhasePoints._make([*np.zeros((4, POINTS, size)), *np.zeros((2, POINTS))])
    statuses = [ChainStatus(float(np.log(step))) for _ in rngs]
    streams = [np.random.SFC64(rng.integers(2**63, size=4)).state["state"]["state"] for rng in rngs]
    return ChainsSnapshot(metrics, joined_moves(size), [points] * len(rngs), statuses, streams)


class RunningChains:
    def __init__(self, posterior: Posterior, gradients: bool, snapshot: ChainsSnapshot, budget: int) -> None:
        self._densities = [posterior.density(gradient=gradients) for _ in snapshot.points]
        self._gradients, self._budget = gradients, budget
        self.dense = is_dense(posterior)
        self._discontinuous = np.flatnonzero(posterior.shape.roughness.jumps & gradients)
        self._rngs = [_restored(stream) for stream in snapshot.streams]
        self.notes = [blank_notes(len(posterior.names)) for _ in snapshot.points]
        self._load(snapshot)

    def _load(self, snapshot: ChainsSnapshot) -> None:
        """Give each chain its own arrays: threads that touch one reference count slow each other down."""
        self._metrics, self._funnel_moves = snapshot.metrics, snapshot.funnel_moves
        each_chain = zip(self._densities, snapshot.points, snapshot.statuses, self.notes, strict=True)
        self._chains = [
            ChainState(
                density.plan,
                density.position,
                density.value,
                density.gradient if self._gradients else np.empty(0),
                stacked(snapshot.metrics, self.dense),
                self._discontinuous.copy(),
                deepcopy(points),
                _as_record(status),
                self._budget,
                notes,
            )
            for density, points, status, notes in each_chain
        ]

    def snapshot(self) -> ChainsSnapshot:
        return ChainsSnapshot(
            self._metrics,
            self._funnel_moves,
            [PhasePoints._make(map(np.copy, chain.points)) for chain in self._chains],
            [ChainStatus(*np.asarray(chain.status).item()) for chain in self._chains],
            [rng.bit_generator.state["state"]["state"] for rng in self._rngs],
        )

    @property
    def evaluations(self) -> int:
        return sum(int(chain.status.evaluations) for chain in self._chains)

    @property
    def spent(self) -> bool:
        return any(chain.status.evaluations >= self._budget for chain in self._chains)

    def fits_model(self) -> bool:
        """Whether the density where the first chain stands is still what it was when the chain got there."""
        density, points = self._densities[0], self._chains[0].points
        density.position[:], before = points.position[CURRENT], points.log_density[CURRENT]
        return bool(before == -np.inf or np.isclose(density.evaluate(), before, RELATIVE_SLACK, SLACK))

    def place(self, number: int, position: Floats) -> float:
        """Put a chain at a position, in the nearest mode. Returns the log density there."""
        chain = self._chains[number]
        whitened = np.array([metric.whiten(position) for metric in self._metrics])
        chain.status.mode = int((whitened**2).sum(axis=1).argmin())
        chain.points.whitened[CURRENT] = whitened[chain.status.mode]
        evaluate_current(chain)
        return float(chain.points.log_density[CURRENT])

    def retune(self, snapshot: ChainsSnapshot, log_step: float, positions: Floats) -> None:
        """Go on from `positions`, with this step size and the snapshot's metrics and funnel moves."""
        self._load(snapshot.with_statuses(log_step=log_step))
        for number, position in enumerate(positions):
            self.place(number, position)

    def advancing(self, pool: Pool, advance: Advance, chunk: Chunk, trace: Trace) -> Iterator[None]:
        """Bring every chain to `chunk.last`, or to the end of its budget, pausing after each slice."""
        turns = -(-len(self._chains) // pool.workers)

        def run(number: int) -> int:
            chain, rng = self._chains[number], self._rngs[number]
            before = int(chain.status.evaluations)
            pause = min(before + max(pool.pace.size // turns, 1), self._budget)
            advance(chain, rng, chunk._replace(pause=pause), trace.at(number), self._funnel_moves)
            return int(chain.status.evaluations) - before

        while behind := self._behind(chunk):
            began = perf_counter()
            used = pool.map(run, behind)
            pool.pace.record(sum(used) // min(pool.workers, len(behind)), perf_counter() - began)
            if self._behind(chunk):
                yield

    def _behind(self, chunk: Chunk) -> list[int]:
        statuses = enumerate(chain.status for chain in self._chains)
        return [i for i, at in statuses if at.iteration < chunk.last and at.evaluations < self._budget]


def _as_record(status: ChainStatus) -> Any:
    return np.rec.fromrecords([astuple(status)], [(field.name, field.type) for field in fields(status)])[0]


def _restored(stream: NDArray[np.uint64]) -> np.random.Generator:
    bits = np.random.SFC64(0)
    bits.state = {"bit_generator": "SFC64", "state": {"state": stream}, "has_uint32": 0, "uinteger": 0}
    return np.random.Generator(bits)
