"""Trying a model out by hand, before any fit."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from engine.arrays import Floats
from engine.editing.entries import put
from engine.editing.names import as_parameter, dependents
from engine.messages import InputError
from engine.model.messages import Targets
from engine.model.model import Model
from engine.simulator.spec import require_present

_POINTS = 200
_USUAL_LENGTH = 100
_USUAL_CYCLES = 40


def course_times(model: Model, length: float | None = None) -> Floats:
    """The times at which to draw a trajectory: from the start, by default to the last that a target reads."""
    dynamics, theta = model.project.spec.dynamics, model.start()[None]
    assert dynamics
    read = [target.x for target in model.targets if target.x_label != "row" and target.event is None]
    try:
        start = float(model.evaluate(dynamics.start, theta)[0])
    except InputError:  # Each trajectory has a start of its own.
        start = max((float(x.min()) for x in read), default=0)
    is_stepped = dynamics.step or dynamics.kind in ("markov", "difference")
    step = model.evaluate(dynamics.step or "1", theta)[0] if is_stepped else 0
    length = length or max((x.max() - start for x in read), default=0)
    if length <= 0:
        length = _USUAL_CYCLES * max(step, 1) if step else _USUAL_LENGTH
    offsets = np.linspace(0, length, _POINTS)
    return start + (step * np.unique(np.round(offsets / step)) if step else offsets)


def fault_at_start(model: Model) -> InputError | None:
    """What goes wrong at the starting values. Missing a plausible range there is no fault."""
    theta = model.start()
    if model.simulator:
        require_present(model.simulator.spec, model.simulator.entry)
        return None
    fault = model.explain(theta)
    if fault and fault.message.code != Targets.MISSED_RANGE.code:
        return fault
    if model.states and not model.targets and not model.is_stochastic:
        return model.explain_trajectory(course_times(model), theta)
    return None


def moved_to(model: Model, name: str, value: float) -> tuple[Model, Floats]:
    """The model and its starting values, with one parameter or constant at another value."""
    project, theta = model.project, model.start()
    if name not in project.spec.constants:
        theta[[parameter.entry == name for parameter in model.parameters]] = value
        return model, theta
    if freed := _with_free_constant(model, name):
        return freed, np.append(theta, value)
    return Model(replace(project, spec=put(project.spec, ("constants", name), repr(value)))), theta


@lru_cache(maxsize=1)
def _with_free_constant(model: Model, name: str) -> Model | None:
    """The model with a constant made a parameter, to move without rebuilding. None if it must be fixed."""
    spec = model.project.spec
    for other in dependents(spec.constants, [name]) - {name}:
        spec = put(put(spec, ("equations", other), spec.constants[other]), ("constants", other), None)
    start = repr(float(model.evaluate(f"`{name}`", model.start()[None])[0]))
    spec = as_parameter(put(spec, ("constants", name), start), name, None)
    try:
        return Model(replace(model.project, spec=spec))
    except InputError:
        return None
