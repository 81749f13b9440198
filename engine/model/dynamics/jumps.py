"""Sudden changes of state: doses, pulses of vaccination, introductions."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import casadi as ca
import numpy as np
from casadi import SX

from engine.compiler.graphs import mentions, stack
from engine.language.parser import parse
from engine.language.tree import Node
from engine.messages import InputError, Key, at_key
from engine.model.dynamics.arrows import Arrow, Move, state_position
from engine.model.levels import table_named
from engine.model.lowering.rows import Rows
from engine.model.lowering.scope import Scope
from engine.model.messages import Dynamics
from engine.project.schema import JumpEntry


@dataclass(frozen=True)
class JumpTime:
    node: Node
    base: SX
    """The part that comes from the jump's own rows."""
    offset: SX
    """The part that comes from parameters and the trajectory."""


@dataclass(frozen=True)
class Jump:
    rows: Rows
    trajectory: SX | None
    """Each row's trajectory; None if every row acts on all."""
    times: tuple[JumpTime, ...]
    every: float | None
    until: float | None
    moves: tuple[tuple[Move, SX], ...]


def lower_jump(entry: JumpEntry, key: Key, inside: Scope, states: list[SX]) -> Jump:
    definitions = inside.definitions
    with at_key(*key, "data"):
        rows = Rows(definitions, table_named(definitions.tables, entry.data) if entry.data else None)
    scope, own = replace(inside, rows=rows, outer=inside.rows), Scope(rows)
    untimed = replace(scope, moment=None)
    times = tuple(_time(untimed, parse(text, (*key, "at"))) for text in entry.at)
    every = scope.number_in(entry.every, (*key, "every")) if entry.every else None
    until = scope.number_in(entry.until, (*key, "until")) if entry.until else None
    if every is None and until is not None:
        raise InputError(Dynamics.JUMP_NEEDS_EVERY())
    if every is not None and every <= 0:
        raise InputError(Dynamics.STEP_NOT_POSITIVE())
    trajectory = own.own_level(definitions.trajectories) if definitions.trajectories else None
    row_stratum = own.own_level(definitions.strata) if definitions.strata else None
    moves = [
        (move, amount if row_stratum is None else ca.if_else(row_stratum == stratum, amount, 0))
        for stratum in range(len(definitions.strata or "1"))
        for move, amount in _moves(entry, key, scope.in_stratum(stratum), states)
    ]
    for column in rows.columns.values():
        if np.isnan(column.values).any():
            raise rows.error(
                int(np.argmax(np.isnan(column.values))), Dynamics.JUMP_HAS_GAP(column=column.header)
            )
    rows.check_labels()
    return Jump(rows, trajectory, times, every, until, tuple(moves))


def _time(scope: Scope, node: Node) -> JumpTime:
    time = scope.lower(node)
    own = stack(column.symbol for column in scope.rows.columns_in(time).values())
    assert scope.outer is not None
    shifts = [*scope.definitions.parameter_symbols, *scope.outer.inputs()]
    if not mentions(time, shifts):
        return JumpTime(node, time, SX(0))
    slopes = ca.jacobian(time, own)
    if mentions(ca.vec(slopes), [*shifts, *ca.vertsplit(own)]) or scope.rows.picks:
        raise node.error(Dynamics.JUMP_TIME_MIXED())
    return JumpTime(node, ca.densify(slopes @ own), ca.substitute(time, own, SX.zeros(own.shape)))


def _moves(entry: JumpEntry, key: Key, scope: Scope, states: list[SX]) -> Iterator[tuple[Move, SX]]:
    names, stratum = scope.definitions.states, scope.stratum or 0
    copies = len(states) // len(names)
    for field in ("add", "set", "move"):
        for name, text in getattr(entry, field).items():
            with at_key(*key, field, name):
                amount = scope.lower_text(text, *key, field, name)
                if field != "move":
                    state = state_position(names, name) * copies + stratum
                    yield (None, state), amount - states[state] if field == "set" else amount
                elif move := Arrow.parse(name).move(names, stratum, copies):
                    yield move, amount
