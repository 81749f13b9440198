"""Where each random walk has its knots. Unless its entry says, they span the times at which it is read."""

import math

import numpy as np

from engine.language.parser import parse
from engine.language.tree import Text
from engine.messages import InputError, Place, at_key
from engine.model.dynamics.shared import SharedDynamics
from engine.model.dynamics.solver import Solver
from engine.model.evaluation.program import Program
from engine.model.limits import check_limit
from engine.model.lowering.definitions import Definitions
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.rows import Rows
from engine.model.lowering.walks import Knots, Walk, Walks
from engine.model.messages import Usage
from engine.model.quantities import derived_quantities
from engine.model.targets.observations import lower_target

_ROUNDING, _DIGITS = 1e-9, 12
"""A time within this share of a step from a knot is at it. Knots keep so many digits: 3 x 0.1 is 0.3."""


def knots_of(trial: Definitions) -> dict[str, Knots]:
    """The knots of each walk. `trial` has stand-ins for the walks, which note where they are read."""
    dynamics = SharedDynamics(trial)
    used = [index for index, entry in enumerate(trial.spec.targets) if entry.use != "off"]
    targets = Program(trial, [lower_target(trial, dynamics, index).term for index in used])
    solvers = [*targets.solvers, *derived_quantities(trial)[1].solvers]
    periods = [solver.period for solver in solvers if isinstance(solver, Solver)]
    for walk in trial.walks.values():
        if walk.is_read_unforeseeably and None in (walk.entry.begins, walk.entry.until):
            if not periods:
                raise InputError(Walks.NEEDS_RANGE(name=walk.name), Place(("series", walk.name)))
            walk.check(np.ravel(periods), walk.first, is_period=True)
    return {name: _knots(trial, walk) for name, walk in trial.walks.items()}


def _knots(trial: Definitions, walk: Walk) -> Knots:
    scope, entry, key = Lowerer(Rows(trial)), walk.entry, ("series", walk.name)
    if (every := scope.number_in(entry.every, (*key, "every"))) <= 0:
        raise InputError(Walks.EVERY_NOT_POSITIVE(), Place((*key, "every")))
    given = {"from": entry.begins, "until": entry.until}
    nodes = {field: parse(text, (*key, field)) for field, text in given.items() if text is not None}
    ends = {field: scope.number(node) for field, node in nodes.items()}
    is_dated = walk.is_read_by_date or any(isinstance(node, Text) for node in nodes.values())
    written = trial.calendar.written if is_dated else _as_number
    begins = ends.get("from", walk.earliest if math.isfinite(walk.earliest) else 0.0)
    until = ends.get("until", max(walk.latest, begins))
    if until < begins:
        message = Walks.ENDS_BEFORE_START(until=written(until), begins=written(begins))
        raise InputError(message, Place((*key, "until")))
    if entry.outside != "hold":
        until = max(until, trial.project.walks_reach)
    steps = (until - begins) / every
    count = 1 + (np.ceil(steps - _ROUNDING) if walk.linear else np.floor(steps + _ROUNDING))
    with at_key(*key):
        check_limit(Usage.KNOTS, count)
    times = [float(f"{begins + every * step:.{_DIGITS}g}") for step in range(int(count))]
    is_daily = trial.calendar.origin is not None and every % 1 == 0
    return Knots(np.array(times), every, tuple(map(written if is_daily else _as_number, times)))


def _as_number(time: float) -> str:
    return f"{time:.{_DIGITS}g}"
