"""A state, an equation or a simulator's output at a given time."""

from collections.abc import Callable
from dataclasses import replace

from casadi import SX

from engine.language.tree import Name, Node
from engine.messages import InputError
from engine.model.lowering.moments import Moment
from engine.model.lowering.rows import Reading
from engine.model.lowering.scope import DynamicsReader, Scope
from engine.model.messages import Context, Staying, Usage


def read_at(scope: Scope, name: str, when: Node) -> SX:
    """A state or an equation at a time. Where rows name no stratum, a state is its total over all."""
    then = at_time(scope, scope.lower(when), when)
    strata = scope.definitions.strata
    if strata and name in scope.definitions.states and scope.row_stratum() is None:
        return sum((then.in_stratum(stratum).value_of(name) for stratum in range(len(strata))), SX(0))
    return lowered_at(then, Name(when.place, name), when, lambda: then.value_of(name))


def lowered_at(then: Scope, x: Node, when: Node, lower: Callable[[], SX] | None = None) -> SX:
    """x at a scope's time. One that adds up over people by their time in state is left to the dynamics."""
    try:
        return lower() if lower else then.lower(x)
    except InputError as error:
        if error.message.code != Staying.NO_PERSON.code or then.dynamics is None or then.moment is None:
            raise
    return then.dynamics.gauge_at(then, then.moment.time, x, when)


def read_output(scope: Scope, node: Name, time: SX | None, is_called: bool = False) -> SX:
    """An output of the simulator, at a time if there is one."""
    rows, outputs = scope.rows, scope.definitions.outputs
    # A subclass of Moment is the moment inside an integration.
    if outputs is None or scope.dynamics is None or (scope.moment and type(scope.moment) is not Moment):
        raise InputError(Usage.OUTPUT_OUT_OF_REACH(name=node.name))
    if time is not None and not rows.is_fixed(time):
        raise node.error(Usage.NOT_FIXED())
    when, which = SX(0) if time is None else time, SX(outputs.names.index(node.name))
    reading = Reading(SX.sym("output"), outputs, when, SX(0), which, node, False, time is not None, is_called)
    key = (node.name, is_called, None if time is None else time.element_hash())
    return rows.readings.setdefault(key, reading).symbol


def at_time(scope: Scope, time: SX, node: Node) -> Scope:
    """The scope in which `t` is this time, and states have their values then."""
    if scope.moment and time.element_hash() == scope.moment.time.element_hash():
        return scope
    scope.rows.count(Usage.MOMENTS)
    scope.rows.moments.append(time)
    moment = Moment(time, lambda state: dynamics_of(scope).state_at(scope, time, state, node))
    return replace(scope, moment=moment, observing=False)


def dynamics_of(scope: Scope) -> DynamicsReader:
    """The scope's dynamics. Raises `InputError` where they cannot be read, as in a prior."""
    if scope.dynamics is None:
        raise InputError(Context.NO_DYNAMICS_HERE())
    return scope.dynamics
