"""What every strategy gives at one set of values."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from engine.analysis.decision.deterministic.inputs import Input, inputs_at, with_values
from engine.analysis.decision.deterministic.messages import Basing, Inputting
from engine.analysis.decision.frontier import incremental_table
from engine.arrays import Floats
from engine.messages import InputError, Message, Place, Remediable, Remedy, suggest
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
    calibrated: tuple[str, ...]
    """The parameters whose values come from a run."""

    @property
    def is_calibrated(self) -> bool:
        return bool(self.calibrated)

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

    @cached_property
    def pair(self) -> tuple[int, int]:
        """The strategy of the sensitivity analyses, and the one that it is compared with.

        By default they are the best of the others, and the comparator.
        """
        strategy, against = map(self._chosen, ("strategy", "against"))
        against = int(strategy == 0) if against is None else against
        if strategy == against:
            message = Inputting.SAME_STRATEGY(name=self.names[against])
            raise InputError(message, Place(("decision", "sensitivity", "against")))
        benefit = self.strategies["net_benefit"].fillna(-np.inf).tolist()
        best = max((at for at in range(len(benefit)) if at != against), key=benefit.__getitem__)
        return best if strategy is None else strategy, against

    @property
    def begins(self) -> float:
        """The time at which counting begins."""
        begins, times = self.decision.begins, self.decision.times
        return begins if begins is not None else float(times[0]) if times.size else 0.0

    def changed(self, values: Mapping[str, float], **settings: object) -> "BaseCase":
        """The same with other values for some inputs, and other entries in the decision."""
        model, project = self.model, self.model.project
        if settings or not values.keys() <= set(model.names):
            entry = self.decision.entry.model_copy(update=settings)
            texts = {name: repr(value) for name, value in values.items()}
            spec = with_values(project.spec.model_copy(update={"decision": entry}), texts)
            model = Model(replace(project, spec=spec)).for_decision()
        known = dict(zip(self.model.names, self.theta.tolist(), strict=True)) | dict(values)
        theta = model.prior_means(np.array([known.get(name, np.nan) for name in model.names]))
        return replace(self, model=model, decision=model.decision(), theta=theta)

    def check(self) -> None:
        """Raises `InputError`, with the reason, if a strategy has no cost or no effect."""
        for strategy, values in zip(self.decision.strategies, self.values, strict=True):
            if not np.isfinite(values[:2]).all():
                raise strategy.explain(self.theta) or InputError(Basing.NO_RESULT(strategy=strategy.name))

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

    def _chosen(self, setting: str) -> int | None:
        name, key = getattr(self.decision.entry.sensitivity, setting), ("decision", "sensitivity", setting)
        if name is not None and name not in self.names:
            message = Inputting.NO_SUCH_STRATEGY(name=name, hint=suggest(name, self.names))
            raise Remediable(message, Place(key), Remedy(Inputting.REMOVE(name=name), {key: None}))
        return None if name is None else self.names.index(name)
