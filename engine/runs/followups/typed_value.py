"""The base case while one input's value is being typed, without waiting for a new model."""

from dataclasses import dataclass

import numpy as np

from engine.analysis.decision.deterministic.base_case import BaseCase
from engine.analysis.decision.deterministic.varying import BENEFIT, Varying
from engine.arrays import Floats
from engine.editing.decision_inputs import value_key, with_value
from engine.editing.entries import get, same
from engine.model.decision.inputs import is_number
from engine.project.schema import ProjectFile


@dataclass(frozen=True, eq=False)
class _Foreseen(BaseCase):
    """Its `strategies` are those of the new value, and its model is still the old one."""

    found: Floats

    @property
    def values(self) -> Floats:
        return self.found


class Following:
    def __init__(self, base: BaseCase, name: str) -> None:
        """Compiles the base case with this input free, if no other value follows from it."""
        self._base, self._name, self._varying = base, name, None
        spec, inputs = base.model.project.spec, base.decision.entry.inputs
        texts = [
            *(each.prior for each in spec.parameters.values()),
            *(each.value for each in inputs.values()),
        ]
        if name in base.inputs and not any(name in base.model.names_behind(text) for text in texts if text):
            varying = Varying(base, [name])
            if not varying.fixed:
                varying.results(varying.values[None])
                self._varying = varying

    def at(self, spec: ProjectFile) -> BaseCase | None:
        """The base case of an edit. None unless that gives the input a number, and changes nothing else."""
        base, name = self._base, self._name
        if not (
            self._varying and spec.decision and is_number(text := get(spec, value_key(spec, name)) or "")
        ):
            return None
        is_allowed = base.inputs[name].lower <= float(text) <= base.inputs[name].upper
        if not (is_allowed and same(with_value(base.model.project.spec, name, text), spec)):
            return None
        found = self._varying.results(np.array([[float(text)]]))[0, :, :BENEFIT]
        if not np.isfinite(found).all():
            return None
        return _Foreseen(base.model, base.decision, base.theta, base.seed, base.calibrated, found)
