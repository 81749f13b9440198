"""Stochastic dynamics given their data: each set gets one course that the filter found, and its future."""

from collections.abc import Sequence
from functools import partial

from engine.arrays import Floats
from engine.model.dynamics.shared import SharedDynamics
from engine.model.dynamics.solver import Solution, Solver
from engine.model.dynamics.system import System
from engine.model.filtering.filter import Filter
from engine.model.filtering.protocol import FILTERED, SMOOTHED
from engine.model.lowering.rows import Reading, Rows
from engine.model.targets.layout import names_of
from engine.model.targets.observations import lower_target


class PathFilter(Filter):
    """Successive sets that are equal share one run of the filter, from which each takes another particle."""

    def bind(self, pool: Floats, totals: Floats, differentiate: bool, single: bool) -> Solution:
        project = self.system.definitions.project
        return self.bind_cloud(pool, totals, project.particles, FILTERED if project.is_so_far else SMOOTHED)


def following_data(dynamics: SharedDynamics) -> SharedDynamics:
    """The same dynamics. If the project has `particles`, they are from now on solved given its targets."""
    if dynamics.definitions.project.particles and dynamics.main:
        dynamics.main.solved_by = partial(_solver, dynamics)
    return dynamics


def _solver(
    dynamics: SharedDynamics, system: System, reads: Sequence[tuple[Rows, Reading]], slot: int
) -> Solver:
    definitions, start = system.definitions, system.fixed_start()
    if start is not None and all(rows.evaluate(reading.time).max() <= start for rows, reading in reads):
        return Solver(system, reads, slot)  # As for R0. Nothing has happened yet.
    fitted = [index for index, entry in enumerate(definitions.spec.targets) if entry.use == "fit"]
    targets = [lower_target(definitions, dynamics, index) for index in fitted]
    return PathFilter(system, dict(zip(names_of(targets), targets, strict=True)), reads, slot)
