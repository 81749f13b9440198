"""Finds the parameters that are the sd of normal errors and nothing else, from the targets' graphs.

Given the other parameters, such a one has a best value in closed form, so an optimiser need not search it.
"""

from collections.abc import Sequence

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats, Integers
from engine.compiler.graphs import stack
from engine.model.dynamics.solver import Solver
from engine.model.evaluation.program import Program
from engine.model.lowering.rows import Rows
from engine.model.targets.observations import Observations

_NORMAL_ERRORS = ("normal", "lognormal")
"""The families whose second argument is the sd of a normal, on some scale."""


def rows_per_error_sd(fitted: Sequence[Observations], likelihood: Program) -> Floats:
    """(k,): how many rows have each parameter, times a known factor, as their sd; 0 if it has another use.

    A user's simulator is given every parameter, so that is not counted as a use.
    """
    count = likelihood.definitions.parameter_count
    counts, has_other_use = np.zeros(count), np.zeros(count, bool)
    if not any(map(_has_normal_errors, fitted)):
        return counts
    for solver in likelihood.solvers:
        if isinstance(solver, Solver):
            has_other_use[solver.parameter_slots] = True
    for target in fitted:
        rows, others = target.rows, target.term.outputs
        if _has_normal_errors(target):
            mean, sd = target.form.arguments[:2]
            symbols, slots = _parameters_in(rows, sd)
            factors = ca.vertsplit(ca.densify(ca.gradient(sd, symbols)))
            constant = ca.substitute(sd, symbols, SX.zeros(symbols.shape))
            if rows.is_fixed(stack([constant, *factors])):
                others, is_present = [mean], rows.evaluate(constant, *factors) != 0
                is_alone = is_present.sum(axis=0) == 1
                for slot, present in zip(slots, is_present[1:], strict=True):
                    slot = np.broadcast_to(slot, len(rows))
                    counts += np.bincount(slot[present], minlength=count)
                    has_other_use[slot[present & ~is_alone]] = True
        for slot in _parameters_in(rows, *others)[1]:
            has_other_use[slot] = True
    return np.where(has_other_use, 0.0, counts)


def _has_normal_errors(target: Observations) -> bool:
    """Whether every row is a plain normal density. Censoring leaves a target with no exact information."""
    return target.form.name in _NORMAL_ERRORS and target.term.information is not None


def _parameters_in(rows: Rows, *expressions: SX) -> tuple[SX, list[Integers]]:
    """The symbols of the parameters that these name, and the slot of each: one for all rows, or one a row."""
    shared, count = rows.definitions.slots_in(*expressions), rows.definitions.parameter_count
    named = [(symbol, np.array([slot])) for slot, symbol in shared.items() if slot < count]
    picks = rows.picks_in(*expressions)
    named += [(pick.symbol, rows.evaluate(pick.slot)[0].astype(np.int64)) for pick in picks]
    return stack(symbol for symbol, _ in named), [slot for _, slot in named]
