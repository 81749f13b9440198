"""What every strategy gives at one set of values."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from engine.analysis.decision.deterministic.inputs import Input, inputs_at
from engine.analysis.decision.deterministic.messages import Basing
from engine.analysis.decision.frontier import incremental_table
from engine.arrays import Floats
from engine.messages import Message
from engine.model.decision.strategies import Decision
from engine.model.model import Model

STEADY_RUNS = 200
"""Of each set under stochastic dynamics, to average out chance."""


@dataclass(frozen=True, eq=False)
class BaseCase:
    model: Model
    decision: Decision
    theta: Floats
    seed: int
    is_calibrated: bool

    @property
    def names(self) -> list[str]:
        return [strategy.name for strategy in self.decision.strategies]

    @cached_property
    def values(self) -> Floats:
        """(strategies, outcomes); NaN for a failed run."""
        return np.array(
            [self.steady(each.outcomes, self.theta[None])[0] for each in self.decision.strategies]
        )

    @cached_property
    def strategies(self) -> pd.DataFrame:
        """A row for each strategy, with its increments and ICER. It needs economics."""
        return incremental_table(self.names, self.values[:, 0], self.values[:, 1], self.decision.threshold)

    @cached_property
    def inputs(self) -> dict[str, Input]:
        return {each.name: each for each in inputs_at(self.model, self.theta)}

    @property
    def notes(self) -> list[Message]:
        """Where its values come from."""
        said = [Basing.AT_VALUES()] * bool(self.model.names) + [Basing.AT_ESTIMATES()] * self.is_calibrated
        return said + [Basing.MEAN_OF_RUNS(runs=STEADY_RUNS)] * self.model.is_stochastic

    def steady(self, results: Callable[[Floats, int], Floats], sets: Floats) -> Floats:
        """The results, with a row for each set. For stochastic dynamics, their means over many runs.

        Every set then has the same random numbers, so that only its values set it apart.
        """
        if not self.model.is_stochastic:
            return results(sets, self.seed)
        return np.array([results(np.tile(each, (STEADY_RUNS, 1)), self.seed).mean(axis=0) for each in sets])
