"""The inputs of a decision, with their values in the base case and their ranges."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from engine.analysis.decision.deterministic.messages import Inputting
from engine.arrays import Floats
from engine.messages import InputError, Place, Remediable, Remedy, suggest
from engine.model.decision.inputs import is_number, set_by_strategies, switches, under
from engine.model.model import Model
from engine.project.schema import ProjectFile


@dataclass(frozen=True)
class Input:
    name: str
    """Of a parameter or a constant, or `price[New drug]` for the value that a strategy sets."""
    value: float
    low: float
    high: float
    """As they are given, and else NaN."""
    lower: float = -np.inf
    upper: float = np.inf
    """The bounds of a parameter."""


def input_names(model: Model) -> list[str]:
    spec = model.project.spec
    return [*model.names, *spec.constants, *set_by_strategies(spec)]


def check_input(model: Model, name: str, *key: str | int) -> None:
    """Raises unless there is such an input. `key` is the entry that names it."""
    if name not in (known := input_names(model)):
        message = Inputting.NO_SUCH_INPUT(name=name, hint=suggest(name, known))
        raise Remediable(message, Place(key), Remedy(Inputting.REMOVE(name=name), {key: None}))


def check_effective(model: Model, name: str, *key: str | int) -> None:
    """Raises for a constant of a prior, since a parameter's value in the base case would not follow it."""
    for parameter, entry in model.project.spec.parameters.items() if name not in model.names else ():
        if entry.prior and name in model.names_behind(entry.prior):
            message = Inputting.SHAPES_PRIOR(name=name, parameter=parameter)
            raise InputError(message, Place(key or ("decision", "inputs", name)))


def passed_by(model: Model, name: str, changed: Collection[str]) -> tuple[str, str] | None:
    """A strategy that a change of this constant would miss, and the input that it uses instead.

    None if there is no such strategy, or its input is among those that are `changed`.
    """
    spec = model.project.spec
    assert spec.decision
    for strategy, changes in spec.decision.strategies.items():
        if name in changes and name in spec.constants.keys() - switches(spec):
            own = {under(name, strategy)} if is_number(changes[name]) else model.names_behind(changes[name])
            own &= set(input_names(model))
            if own and own.isdisjoint(changed):
                return strategy, min(own)
    return None


def with_values(spec: ProjectFile, texts: Mapping[str, str]) -> ProjectFile:
    """The entries with these expressions for constants, and for the values that strategies set."""
    assert spec.decision
    strategies = {name: dict(changes) for name, changes in spec.decision.strategies.items()}
    for name, (strategy, constant) in set_by_strategies(spec).items():
        strategies[strategy][constant] = texts.get(name, strategies[strategy][constant])
    constants = {name: texts.get(name, text) for name, text in spec.constants.items()}
    decision = spec.decision.model_copy(update={"strategies": strategies})
    return spec.model_copy(update={"constants": constants, "decision": decision})


def given_values(model: Model) -> Floats:
    """The value that `[decision.inputs]` gives each parameter for the base case; NaN where it gives none."""
    decision, values = model.project.spec.decision, np.full(len(model.names), np.nan)
    for name, entry in decision.inputs.items() if decision else ():
        check_input(model, name, "decision", "inputs", name)
        if entry.value and name not in model.names:
            raise InputError(Inputting.HAS_A_VALUE(name=name), Place(("decision", "inputs", name, "value")))
        if name in model.names:
            values[model.names.index(name)] = _number(model, name, "value")
        if (low := _number(model, name, "low")) > (high := _number(model, name, "high")):
            message = Inputting.BACKWARD_RANGE(name=name, low=low, high=high)
            raise InputError(message, Place(("decision", "inputs", name)))
    return values


def inputs_at(model: Model, theta: Floats) -> Iterator[Input]:
    spec = model.project.spec
    for each, value in zip(model.parameters, theta.tolist(), strict=True):
        yield Input(each.name, value, *_ends(model, each.name), each.lower, each.upper)
    for name in spec.constants:
        yield Input(name, model.number(f"`{name}`", ("constants", name)), *_ends(model, name))
    for name, (strategy, constant) in set_by_strategies(spec).items():
        assert spec.decision
        yield Input(name, float(spec.decision.strategies[strategy][constant]), *_ends(model, name))


def check_bounds(model: Model, name: str, value: float, *key: str) -> None:
    each = model.parameters[model.names.index(name)] if name in model.names else None
    if each and not each.lower <= value <= each.upper:
        message = Inputting.OUT_OF_BOUNDS(value=value, name=name, lower=each.lower, upper=each.upper)
        raise InputError(message, Place(key))


def _ends(model: Model, name: str) -> tuple[float, float]:
    return _number(model, name, "low"), _number(model, name, "high")


def _number(model: Model, name: str, setting: str) -> float:
    decision, key = model.project.spec.decision, ("decision", "inputs", name, setting)
    if not (text := decision and name in decision.inputs and getattr(decision.inputs[name], setting)):
        return np.nan
    check_bounds(model, name, value := model.number(text, key), *key)
    return value
