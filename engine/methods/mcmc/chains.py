"""The chains of one MCMC run, advanced together on threads."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Integers
from engine.methods.batches import Pool
from engine.methods.mcmc.chain import (
    CURRENT,
    EVALUATIONS,
    FRAME,
    HEIGHT,
    ITERATION,
    ROWS,
    Leg,
    Walker,
    Z,
    refresh,
)
from engine.methods.mcmc.funnel_moves import no_slides
from engine.methods.mcmc.mass_matrix import is_dense
from engine.methods.modes.laplace import Mode
from engine.posterior.protocol import Posterior

Advance = Callable[[Walker, np.random.Generator, Leg, Floats], None]


@dataclass(frozen=True)
class Standing:
    """Where the chains stand, with a row for each. From here they go on exactly as they would have."""

    frames: tuple[Mode, ...]
    slides: Floats
    points: Floats
    counts: Integers
    log_steps: Floats
    streams: NDArray[np.uint64]

    @classmethod
    def fresh(cls, frames: tuple[Mode, ...], rngs: list[np.random.Generator], log_step: float) -> "Standing":
        chains, size = len(rngs), frames[0].centre.size
        streams = np.array(
            [np.random.SFC64(rng.integers(2**63, size=4)).state["state"]["state"] for rng in rngs]
        )
        counts = np.zeros((chains, ITERATION + 1), dtype=np.int64)
        return cls(
            frames,
            no_slides(size),
            np.zeros((chains, Z + 4 * size)),
            counts,
            np.full(chains, log_step),
            streams,
        )

    @property
    def iteration(self) -> int:
        return int(self.counts[:, ITERATION].min())

    def from_iteration(self, iteration: int) -> "Standing":
        """A spent budget stops chains at different iterations. Those that got further just have a gap."""
        counts = self.counts.copy()
        counts[:, ITERATION] = iteration
        return replace(self, counts=counts)

    @property
    def free(self) -> Floats:
        size = self.frames[0].centre.size
        return self.points[:, Z + 2 * size : Z + 3 * size]


class Ensemble:
    def __init__(self, posterior: Posterior, gradients: bool, standing: Standing, allowance: int) -> None:
        self._densities = [posterior.density(gradient=gradients) for _ in standing.points]
        self._gradients = gradients
        self.dense = is_dense(posterior)
        self._stepped = np.flatnonzero(posterior.shape.roughness.jumps & gradients)
        self._allowance = allowance
        self._rngs = [_restored(stream) for stream in standing.streams]
        self._build(standing)

    def _build(self, standing: Standing) -> None:
        """Chains share no array: threads that touch the same reference count slow each other down."""
        self._frames = frames = standing.frames
        log_volumes = [frame.log_mass - frame.height for frame in frames]
        self._walkers = [
            Walker(
                density.plan,
                density.position,
                density.value,
                density.gradient if self._gradients else np.empty(0),
                centres=np.array([frame.centre for frame in frames]),
                factors=np.array([frame.factor for frame in frames], order="C"),
                transposes=np.array([frame.factor.T for frame in frames], order="C"),
                inverses=np.array([frame.inverse for frame in frames], order="C"),
                log_heights=np.array([frame.height for frame in frames]),
                log_volumes=np.array(log_volumes),
                slides=standing.slides.copy(),
                stepped=self._stepped.copy(),
                dense=self.dense,
                points=np.tile(standing.points[chain], (ROWS, 1)),
                counts=standing.counts[chain].copy(),
                log_step=standing.log_steps[chain : chain + 1].copy(),
                allowance=self._allowance,
            )
            for chain, density in enumerate(self._densities)
        ]

    def standing(self) -> Standing:
        return Standing(
            self._frames,
            self._walkers[0].slides,
            np.array([walker.points[CURRENT] for walker in self._walkers]),
            np.array([walker.counts for walker in self._walkers]),
            np.array([walker.log_step[0] for walker in self._walkers]),
            np.array([rng.bit_generator.state["state"]["state"] for rng in self._rngs]),
        )

    @property
    def evaluations(self) -> int:
        return sum(int(walker.counts[EVALUATIONS]) for walker in self._walkers)

    @property
    def spent(self) -> bool:
        return any(walker.counts[EVALUATIONS] >= self._allowance for walker in self._walkers)

    def fits_model(self) -> bool:
        """Whether the density where the first chain stands is still what it was when the chain got there."""
        density, point = self._densities[0], self._walkers[0].points[CURRENT]
        density.position[:] = self.standing().free[0]
        return point[HEIGHT] == -np.inf or bool(np.isclose(density.evaluate(), point[HEIGHT], 1e-7, 1e-3))

    def place(self, chain: int, free: Floats) -> float:
        """Put a chain at a point, in the nearest frame. Returns the log density there."""
        walker = self._walkers[chain]
        number = int(np.argmin([frame.distances(free) for frame in self._frames]))
        frame = self._frames[number]
        walker.points[CURRENT, Z : Z + free.size] = frame.inverse @ (free - frame.centre)
        walker.counts[FRAME] = number
        refresh(walker)
        return float(walker.points[CURRENT, HEIGHT])

    def reframe(self, frames: tuple[Mode, ...], slides: Floats, free: Floats, log_step: float) -> None:
        now = self.standing()
        self._build(
            Standing(frames, slides, now.points, now.counts, np.full(len(free), log_step), now.streams)
        )
        for chain, point in enumerate(free):
            self.place(chain, point)

    def advancing(self, pool: Pool, advance: Advance, leg: Leg, trace: Floats) -> Generator[None, None, None]:
        """Bring every chain to `leg.last`, or to the end of its allowance, pausing after each slice."""
        turns = -(-len(self._walkers) // pool.workers)

        def run(chain: int) -> int:
            walker = self._walkers[chain]
            before = int(walker.counts[EVALUATIONS])
            pause = min(before + max(pool.pace.size // turns, 1), self._allowance)
            advance(walker, self._rngs[chain], leg._replace(pause=pause), trace[chain])
            return int(walker.counts[EVALUATIONS]) - before

        while behind := self._behind(leg):
            began = perf_counter()
            used = pool.map(run, behind)
            pool.pace.record(sum(used) // min(pool.workers, len(behind)), perf_counter() - began)
            if self._behind(leg):
                yield

    def _behind(self, leg: Leg) -> list[int]:
        counts = [walker.counts for walker in self._walkers]
        return [
            i
            for i, own in enumerate(counts)
            if own[ITERATION] < leg.last and own[EVALUATIONS] < self._allowance
        ]


def _restored(stream: NDArray[np.uint64]) -> np.random.Generator:
    bits = np.random.SFC64(0)
    bits.state = {"bit_generator": "SFC64", "state": {"state": stream}, "has_uint32": 0, "uinteger": 0}
    return np.random.Generator(bits)
