"""Quantities at given times: expressions of the states and `t`, and the reproduction numbers."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np
from casadi import SX

from engine.arrays import Floats
from engine.compiler.graphs import mentions, stack
from engine.language.parser import parse
from engine.language.tree import Name, Node
from engine.messages import InputError, Place
from engine.model.dynamics.shared import SharedDynamics
from engine.model.evaluation.program import Program
from engine.model.evaluation.terms import Term
from engine.model.filtering.paths import following_data
from engine.model.levels import labelled
from engine.model.lowering.definitions import Definitions
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.readings import at_time, lowered_at
from engine.model.lowering.rows import Rows
from engine.model.lowering.scope import Scope
from engine.model.messages import Context
from engine.model.over_time.messages import Infection
from engine.model.over_time.reproduction import next_generation_matrix, spectral_radius
from engine.model.targets.layout import times_read

EFFECTIVE, BASIC = ("Rt", "reproduction_number"), ("R0", "basic_reproduction_number")
"""The names of the reproduction numbers. The long ones serve where the project has its own Rt or R0."""
_NUMBERS_AT_ONCE = 2**23

Wanted = tuple[str, str | None]
"""A quantity, and its trajectory (by default the first) or its stratum (by default all together)."""


class Trajectories:
    """Several quantities, which share one solution of the dynamics."""

    def __init__(self, definitions: Definitions, wanted: Sequence[Wanted], times: Floats) -> None:
        self._definitions, self._times = definitions, times
        self._dynamics = following_data(SharedDynamics(definitions))
        self._scopes: dict[int, tuple[Scope, SX]] = {}
        outputs: dict[Rows, list[SX]] = {}
        self._places: list[tuple[int, slice]] = []
        """Each quantity's term, and its outputs there: one, or the entries of a next-generation matrix."""
        for text, level in wanted:
            scope, time = self._scope(level)
            own, values = outputs.setdefault(scope.rows, []), _lowered(scope, time, parse(text))
            self._places.append((list(outputs).index(scope.rows), slice(len(own), len(own) + len(values))))
            own += values
        self.width = sum(map(len, outputs.values())) * len(times)
        """How many numbers are worked out for each set."""
        with definitions.stopwatch:
            self.program = Program(definitions, [Term(*each) for each in outputs.items()])

    def values(self, sets: Floats, rng: np.random.Generator | None = None) -> Floats:
        """(quantities, sets, times); NaN for a failed run."""
        count = 1 if self._definitions.outputs else 1 + len(sets) * self.width // _NUMBERS_AT_ONCE
        chunks = (self.program.outputs(chunk, rng) for chunk in np.array_split(sets, count))
        parts = [[spectral_radius(terms[term][own]) for term, own in self._places] for terms in chunks]
        return np.concatenate(parts, axis=1)

    def _scope(self, level: str | None) -> tuple[Scope, SX]:
        trajectories, strata = self._definitions.trajectories, self._definitions.strata
        position = trajectories.position(level) if trajectories and level else 0
        if position not in self._scopes:
            rows = Rows(self._definitions, levels=trajectories).take(np.full(len(self._times), position))
            rows.reaches_back = True
            self._scopes[position] = Lowerer(rows, self._dynamics), rows.add(self._times)
        scope, time = self._scopes[position]
        stratum = strata.position(level) if strata and level and not trajectories else None
        return replace(scope, stratum=stratum), time


def is_derived_number(definitions: Definitions, text: str) -> bool:
    """Whether this is the name of a reproduction number, and not of something of the project's own."""
    return text in (*EFFECTIVE, *BASIC) and text not in definitions.kinds


def changes_in_time(definitions: Definitions, equation: str) -> bool:
    """Whether an equation needs a time and, given one, needs no row of a table."""
    node = Name(Place(), equation)
    names = {part.name for part in definitions.parts_behind(node) if isinstance(part, Name)}
    if names.isdisjoint(("t", *definitions.states)):
        return False
    rows = Rows(definitions, levels=definitions.trajectories).take(np.zeros(1, np.int64))
    scope = Lowerer(rows, SharedDynamics(definitions), stratum=0 if definitions.strata else None)
    try:
        time = rows.add(np.zeros(1))
        (value,) = _lowered(scope, time, node)
    except InputError:
        return False
    return mentions(stack([value, *times_read(rows, value)]), [time])


def basic_numbers(definitions: Definitions) -> dict[str, Trajectories]:
    """R0 for each trajectory, by its name among the derived quantities, unless the project has its own.

    With chain-binomial steps it stands beside the project's own, which steps raise beyond a ratio of rates.
    A mistake in the infected states blocks only the reproduction numbers, and is raised when they are used.
    """
    name, dynamics, levels = BASIC[0], definitions.spec.dynamics, definitions.trajectories
    if dynamics and dynamics.kind == "stochastic" and dynamics.step and name in definitions.kinds:
        name = BASIC[1]
    if dynamics and dynamics.infected and name not in definitions.kinds:
        pairs = zip(labelled(name, levels), levels.labels if levels else [None], strict=True)
        with suppress(InputError):
            return {label: Trajectories(definitions, [(name, level)], np.zeros(1)) for label, level in pairs}
    return {}


def levels_of(definitions: Definitions, text: str, by_level: bool) -> Sequence[str | None]:
    """The levels that a quantity has a curve for. None stands for the whole, which not all have."""
    trajectories, strata, node = definitions.trajectories, definitions.strata, parse(text)
    if trajectories or not strata or is_derived_number(definitions, text):
        return trajectories.labels if trajectories else [None]
    rows = Rows(definitions)
    try:
        _lowered(Lowerer(rows, SharedDynamics(definitions)), rows.add(np.zeros(1)), node)
    except InputError as error:
        if error.message.code == Context.NEEDS_STRATUM.code:
            return strata.labels
        raise
    is_own = any(isinstance(part, Name) and part.name == "sum" for part in definitions.parts_behind(node))
    return [None, *strata.labels] if by_level and not is_own else [None]


def _lowered(scope: Scope, time: SX, node: Node) -> list[SX]:
    definitions = scope.definitions
    for part in node.walk():
        if isinstance(part, Name) and is_derived_number(definitions, part.name):
            if not (definitions.spec.dynamics and definitions.spec.dynamics.infected):
                raise InputError(
                    Infection.NO_INFECTED_STATES(name=part.name), Place(("dynamics", "infected"))
                )
            if part is not node:
                raise part.error(Infection.ONLY_ALONE(name=part.name))
            return next_generation_matrix(scope, time if part.name in EFFECTIVE else None)
    then, strata = at_time(scope, time, node), definitions.strata
    is_total = isinstance(node, Name) and node.name in definitions.states and scope.stratum is None
    scopes = map(then.in_stratum, range(len(strata))) if strata and is_total else [then]
    return [sum((lowered_at(each, node, node) for each in scopes), SX(0))]
