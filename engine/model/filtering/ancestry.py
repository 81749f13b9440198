"""One pass of the filter laid open: where each particle was, and which it descends from."""

from dataclasses import dataclass

import casadi as ca
import numpy as np

from engine.arrays import Floats, Integers
from engine.compiler.machine import Plan
from engine.compiler.particles import WIDTH
from engine.compiler.rows import out_of_blocks
from engine.model.dynamics.random_numbers import LARGEST_SEED
from engine.model.evaluation.program import Program, Workspace
from engine.model.evaluation.terms import Computation
from engine.model.filtering.filter import Filtration
from engine.model.filtering.paths import PathFilter


@dataclass(frozen=True)
class Ancestry:
    values: Floats
    """(quantities, times, particles), before any resampling at that time."""
    parents: Integers
    """(times, particles): the particle at each time that each at the next is a copy of, or simply was."""
    data: dict[str, tuple[Floats, Floats]]
    """For a state that a target is centred on, the times and the values observed."""


def ancestry(program: Program, theta: Floats, rng: np.random.Generator) -> Ancestry:
    """Of a program whose one term reads states given the data, in a row for each time up to their end."""
    (solver,), (term,) = program.solvers, program.terms
    assert isinstance(solver, PathFilter)
    count = -(-program.definitions.project.particles // WIDTH) * WIDTH
    pool = program.fill(np.zeros((count, program.size)))
    pool[:, : theta.size] = theta
    pool[0, solver.seed_slots] = rng.integers(1, LARGEST_SEED, len(solver.seed_slots))
    space = Workspace(program, Computation.STORE, pool, np.zeros((count, 1)))
    (filtration,), (filtering, reading) = space.solutions, space.steps()
    assert isinstance(filtration, Filtration)
    filtering.arguments["sets"], reading.arguments["sets"] = 1, count
    Plan([filtering]).run()
    if np.isnan(space.totals[0, 0]):
        raise program.definitions.hinted(solver.explain(filtration.fault))
    pool[:, solver.records.start : solver.records.stop] = filtration.history[:, :count].T
    Plan([reading]).run()
    values = out_of_blocks(space.stores[term], len(term.term.rows)).transpose(0, 2, 1)

    records, visits = solver.records_in(solver.slots_read[0]), solver.visits
    end = records[-1] + int(visits["ends"][records[-1] :].argmax()) + 1
    parents = np.tile(np.arange(count), (len(records), 1))
    for record in records[0] + np.flatnonzero(visits["weighs"][records[0] : end]):
        # After the last observation only one block is drawn, and is repeated here.
        drawn = filtration.ancestors[record, : WIDTH if visits["is_last"][record] else count]
        latest = parents[np.searchsorted(records, record, "right") - 1]
        latest[:] = latest[np.resize(drawn, count)]
    return Ancestry(values, parents, _data(solver, range(records[0], end)))


def _data(solver: PathFilter, records: range) -> dict[str, tuple[Floats, Floats]]:
    found, system = {}, solver.system
    for name, each in solver.observed.items():
        form, symbol = each.target.form, each.readings[0].symbol
        # Such a target's centre is the state's value, whatever its other arguments are.
        trial = [np.array([7.0 if ca.is_equal(argument, symbol) else 0.5]) for argument in form.arguments]
        if len(each.readings) == 1 and np.array_equal(form.centre(*trial), [7.0]):
            for state in np.unique(each.states[each.states < len(system.states)]).tolist():
                rows = (each.states[0] == state) & np.isin(each.due, records)
                found[system.state_name(state)] = solver.times_of(name)[rows], each.target.observed[rows]
    return found
