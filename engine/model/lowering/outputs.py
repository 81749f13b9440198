"""A project's simulator as its expressions see it: named outputs for any parameter sets."""

from collections.abc import Callable, Collection, Sequence

import numpy as np

from engine.arrays import Floats
from engine.messages import InputError, Place, suggest
from engine.project.project import Project
from engine.simulator.exchange import Fault, Record, keys_of
from engine.simulator.messages import SetUp
from engine.simulator.session import records_of
from engine.simulator.simulator import Simulator

STEP = 3e-4
"""A difference's step, as a share of the parameter's size. It is long, as outputs often have six digits."""
COARSE_STEPS = {3: 0.1, 4: 0.03}
"""By number of digits, the steps for outputs that would hardly change over the usual one."""


class Outputs:
    def __init__(self, project: Project, parameters: Sequence[str], formulas: Collection[str]) -> None:
        entry = project.spec.simulator
        assert entry
        self.names, self.parameter_count = tuple(entry.outputs), len(parameters)
        for name in set(entry.inputs) - set(formulas):
            hint = suggest(name, formulas)
            raise InputError(SetUp.UNKNOWN_INPUT(name=name, hint=hint), Place(("simulator", "inputs")))
        # All but the first of a Dirichlet's probabilities are equations.
        shares = [name for parameter in project.spec.parameters.values() for name in parameter.names[1:]]
        self.input_names = tuple(dict.fromkeys([*shares, *entry.inputs]))
        self.simulator = Simulator(entry, project.path.parent, (*parameters, *self.input_names))
        self.inputs: Callable[[Floats], Floats] = lambda sets: sets[:, :0]
        """The values of `input_names`. `define` fills it in, since they are expressions."""
        self.is_pretended = False
        """Set for a check that must run no code, and asks only whether the outputs could change."""
        self.typical: Floats | None = None
        """A set with no round numbers, whose outputs show how many digits the simulator prints."""
        self._known_step: float | None = None
        self._lower = self._upper = self._spread = np.empty(0)

    def measure_by(self, lower: Floats, upper: Floats, spread: Floats) -> None:
        """Sets the bounds, and the size of the range in which each parameter is expected."""
        self._lower, self._upper, self._spread = lower, upper, spread

    def keys(self, sets: Floats) -> list[str]:
        return keys_of(sets, self.inputs(sets))

    def records(self, sets: Floats) -> list[Record]:
        return records_of(self.simulator, self.keys(sets))

    def run_ahead(self, sets: Floats) -> None:
        """Runs as one lot what will be read in parts."""
        if len(sets) > 1 and not self.is_pretended:
            self.records(sets)

    def run_stencils(self, sets: Floats) -> None:
        self.run_ahead(np.vstack([sets[:0], *map(self.stencil, sets)]))

    def pretend(self, sets: Floats) -> Floats:
        """Made-up outputs that differ wherever the simulator's inputs do."""
        return np.array([0.1 + 0.8 * (hash(key) % 2**20) / 2**20 for key in self.keys(sets)])

    def _step(self) -> float:
        if self.is_pretended or self.typical is None:
            return STEP
        if self._known_step is None:
            (record,) = self.records(self.typical[None])
            values = [np.nan] if isinstance(record, Fault) else record[:, 1:][np.isfinite(record[:, 1:])]
            fitting = (n for n in COARSE_STEPS if all(float(f"{value:.{n}g}") == value for value in values))
            self._known_step = COARSE_STEPS.get(next(fitting, 0), STEP)
        return self._known_step

    def stencil(self, theta: Floats) -> Floats:
        """(2 k + 1, k): the set, then each parameter a step down, then each a step up."""
        least = np.where(np.isnan(self._spread), 1e-3 * (theta == 0), 0.01 * np.minimum(self._spread, 1))
        size = np.fmin(np.maximum(np.abs(theta), least), self._spread)
        steps = np.diag(np.maximum(self._step() * size, 1e-8 * np.abs(theta)))
        # A value on a bound, such as a rate of 0, is where simulators tend to fail.
        sides = [
            np.where((self._lower < side) & (side < self._upper), side, theta)
            for side in (theta - steps, theta + steps)
        ]
        return np.vstack([theta, *sides])
