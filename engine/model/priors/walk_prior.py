"""The prior of a random walk's knots: each is normal about the one before."""

import math

import numpy as np
from casadi import SX

from engine.arrays import Floats
from engine.compiler.graphs import function_of, stack
from engine.distributions.registry import DISTRIBUTIONS
from engine.model.evaluation.program import Program
from engine.model.evaluation.terms import Term
from engine.model.lowering.definitions import Definitions
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.rows import Rows
from engine.model.lowering.walk_lookup import picked_knot
from engine.model.lowering.walks import Walk, Walks
from engine.model.stopwatch import built_once
from engine.posterior.geometry import RandomWalk
from engine.posterior.protocol import Parameter

_NORMAL = DISTRIBUTIONS["normal"]


class WalkPrior:
    def __init__(self, definitions: Definitions, walk: Walk) -> None:
        self.walk, self._rows = walk, Rows(definitions)
        scope = Lowerer(self._rows, literal=True)
        self._first, self._sd = scope.lower(walk.first), scope.lower(walk.sd)
        self.parameters = tuple(
            Parameter(name, walk.name, -math.inf, math.inf, None, None, True) for name in walk.names
        )
        behind = definitions.names_behind(walk.first) | definitions.names_behind(walk.sd)
        self.parents = behind & definitions.slots_by_entry.keys()
        """The entries that its first value and its sd name."""

    def check_sd(self, lower: Floats) -> None:
        """Raises if the sd is a number that is not above 0, or a parameter whose `lower` bound is not."""
        rows, sd = self._rows, self._sd
        if rows.is_fixed(sd):
            is_positive = rows.evaluate(sd)[0, 0] > 0
        else:
            is_positive = not sd.is_symbolic() or lower[min(rows.definitions.slots_in(sd))] >= 0
        if not is_positive:
            raise self.walk.sd.error(Walks.SD_NOT_POSITIVE())

    @property
    def term(self) -> Term:
        """The log density, with a row for each step."""
        count = len(self.walk.slots)
        rows = Rows(self._rows.definitions).take(np.zeros(count, int))
        step = rows.add(np.arange(count, dtype=float))
        before, after = (picked_knot(rows, self.walk, self._first, at) for at in (step, step + 1))
        return Term(rows, [_NORMAL.log_density(after, before, self._sd)])

    @property
    def shape(self) -> RandomWalk:
        parents = self._rows.definitions.slots_in(self._first, self._sd)
        first, sd = (function_of([stack(parents.values())], [each]) for each in (self._first, self._sd))
        return RandomWalk(
            self.walk.name,
            self.walk.slots,
            np.array(list(parents), np.int64),
            np.array(list(self._rows.definitions.slots_in(self._sd)), np.int64),
            lambda values: (SX(first(values)), SX(sd(values))),
        )

    def quantile(self, unit: Floats, sets: Floats, given: Floats) -> Floats:
        """(n, knots): each knot's quantile given the one before, unless it is `given`, and so not NaN."""
        value, sd = self.arguments(sets)
        steps = sd[:, None] * _NORMAL.quantile(unit, np.array(0.0), np.array(1.0))
        knots = np.array(np.broadcast_to(given, unit.shape))
        for knot, step in zip(knots.T, steps.T, strict=True):
            value = knot[:] = np.where(np.isnan(knot), value + step, knot)
        return knots

    def arguments(self, sets: Floats) -> Floats:
        """(2, n): the first value and the sd."""
        return self._program.outputs(sets)[0][:, :, 0]

    @built_once
    def _program(self) -> Program:
        return Program.of(self._rows, [SX(self._first), SX(self._sd)])
