"""The base case with some of its inputs at other values, many times over."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from engine.analysis.decision.deterministic.base_case import BaseCase
from engine.analysis.decision.deterministic.inputs import check_effective, with_values
from engine.arrays import Floats
from engine.halting import check_cancellation
from engine.language.spans import expression_in
from engine.messages import InputError
from engine.model.decision.strategies import Strategy
from engine.model.stopwatch import BUILDING
from engine.project.schema import ParameterEntry

COST, EFFECT, BENEFIT = range(3)


class Varying:
    """Constants are compiled in as further parameters, so that one program serves all their values.

    One that must be a fixed number, as a horizon must, needs a new model for each of its values.
    """

    def __init__(self, base: BaseCase, names: Sequence[str]) -> None:
        self.base, self.names = base, list(names)
        for name in names:
            check_effective(base.model, name)
        constants = [name for name in names if name not in base.model.names]
        self._free = constants
        if (strategies := _freed(base, constants)) is None:
            self._free = [name for name in constants if _freed(base, [name])]
            strategies = _freed(base, self._free)
        assert strategies
        self._strategies = strategies
        self.fixed = [name for name in constants if name not in self._free]
        self.values = np.array([base.inputs[name].value for name in names])
        """Those of the base case."""

    def results(self, rows: Floats) -> Floats:
        """(rows, strategies, 3): the cost, the effect and the net benefit; NaN where the model fails."""
        fixed = [self.names.index(name) for name in self.fixed]
        kinds, kind = np.unique(rows[:, fixed], axis=0, return_inverse=True)
        found = np.full((len(rows), len(self._strategies), 3), np.nan)
        for at, values in enumerate(kinds):
            check_cancellation()
            base, own = self.base, kind.ravel() == at
            if (values == self.values[fixed]).all():
                found[own] = self._results(base, self._strategies, rows[own])
                continue
            with suppress(InputError):
                base = base.changed(dict(zip(self.fixed, values.tolist(), strict=True)))
                if strategies := _freed(base, self._free):
                    found[own] = self._results(base, strategies, rows[own])
        return found

    def _results(self, base: BaseCase, strategies: Sequence[Strategy], rows: Floats) -> Floats:
        slots = [*base.model.names, *self._free]
        sets = np.tile(np.append(base.theta, np.zeros(len(self._free))), (len(rows), 1))
        for name, column in zip(self.names, rows.T, strict=True):
            if name in slots:
                sets[:, slots.index(name)] = column
        values = np.stack([base.steady(each.outcomes, sets)[:, :BENEFIT] for each in strategies], axis=1)
        benefit = base.decision.threshold * values[..., EFFECT] - values[..., COST]
        return np.dstack([values, benefit])


def _freed(base: BaseCase, constants: Sequence[str]) -> Sequence[Strategy] | None:
    """The strategies with these inputs as their last parameters; None if any cannot be one."""
    model, entry = base.model, base.decision.entry
    if not constants:
        return base.decision.strategies
    spec, settled = model.project.spec, filter(None, (entry.threshold, entry.units_per_year))
    behind = {name for text in settled if expression_in(text) for name in model.names_behind(text)}
    if model.simulator or spec.walks or not behind.isdisjoint(constants):
        return None
    stand_ins = {name: f"input {at}" for at, name in enumerate(constants)}
    spec = with_values(spec, {name: f"`{stand_in}`" for name, stand_in in stand_ins.items()})
    parameters = spec.parameters | dict.fromkeys(stand_ins.values(), ParameterEntry())
    with BUILDING, suppress(InputError):
        return base.decision.strategies_of(spec.model_copy(update={"parameters": parameters}))
    return None
