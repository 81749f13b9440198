"""The matrix of a Markov cohort's transition probabilities in one cycle."""

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats
from engine.compiler.graphs import stack
from engine.model.dynamics.shared import SharedDynamics
from engine.model.evaluation.program import Program
from engine.model.lowering.definitions import Definitions
from engine.model.over_time.trajectories import Trajectories


def transition_matrix(
    definitions: Definitions, theta: Floats, time: float, stay: float
) -> tuple[list[str], Floats]:
    """The states' names, and the chance of going from each to each in the cycle that begins at this time.

    `stay` is the value of every `time_in`. Of several trajectories, it is the first's.
    """
    strata = definitions.strata.labels if definitions.strata else [None]
    wanted = [(f"`{state}`", stratum) for state in definitions.states for stratum in strata]
    with definitions.stopwatch:
        system = SharedDynamics(definitions).main
        assert system
        course = Trajectories(definitions, wanted, np.array([time]))
    counts = course.values(theta[None])[:, 0, 0].tolist()
    with definitions.stopwatch:
        chances = stack(chance for _, chance in system.flows)
        clocks = _clocks(chances)
        symbols, values = [system.time, *system.states, *clocks], [time, *counts, *[stay] * len(clocks)]
        known = ca.substitute(chances, stack(symbols), stack(values))
        program = Program.of(system.rows, [SX(0), *ca.vertsplit(known)])
    matrix = np.zeros((len(counts), len(counts)))
    for (move, _), chance in zip(system.flows, program.outputs(theta[None])[0][1:, 0, 0], strict=True):
        matrix[move] += chance
    matrix += np.diag(1 - matrix.sum(axis=1))
    return list(map(system.state_name, range(len(counts)))), matrix


def has_clocks(definitions: Definitions) -> bool:
    with definitions.stopwatch:
        system = SharedDynamics(definitions).main
        return bool(system and _clocks(stack(chance for _, chance in system.flows)))


def _clocks(chances: SX) -> list[SX]:
    return [each for each in ca.symvar(chances) if each.name() == "time_in"]
