"""Expressions that are not targets: derived quantities, and whatever a user asks of the draws."""

from casadi import SX

from engine.distributions.registry import DISTRIBUTIONS
from engine.language.tree import Call, Name, Node
from engine.messages import InputError
from engine.model.dynamics.shared import SharedDynamics
from engine.model.dynamics.system import System
from engine.model.evaluation.program import Program
from engine.model.evaluation.terms import Term
from engine.model.filtering.paths import following_data
from engine.model.levels import labelled
from engine.model.lowering.definitions import Definitions
from engine.model.lowering.functions import FUNCTIONS
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.rows import Rows
from engine.model.lowering.scope import Scope
from engine.model.messages import Context, Usage

_OUT_OF_CONTEXT = {member.code for member in (*Context, Usage.VARIES_WITHIN_LEVEL, Usage.MISSING_FOR_LEVEL)}


def derived_quantities(definitions: Definitions) -> tuple[tuple[str, ...], Program]:
    """The names and the program of the equations that depend on parameters and on no row or time.

    Those by level have a value for each.
    """
    dynamics = SharedDynamics(definitions)
    levels = dict.fromkeys(filter(None, (block.levels for block in definitions.blocks.values())))
    scopes = [Lowerer(Rows(definitions, levels=each), dynamics) for each in (None, *levels)]
    found: dict[Rows, dict[str, SX]] = {scope.rows: {} for scope in scopes}
    for name in definitions.spec.equations:
        _check_names(scopes[0], definitions.formulas[name])
        for scope in scopes:
            if (value := _attempt(scope, name)) is not None:
                found[scope.rows] |= {name: value} if _is_reported(scope.rows, value) else {}
                break
    names = [
        label for rows, values in found.items() for name in values for label in labelled(name, rows.levels)
    ]
    terms = [Term(rows, list(values.values())) for rows, values in found.items() if values]
    return tuple(names), Program(definitions, terms)


def _attempt(scope: Scope, name: str) -> SX | None:
    try:
        return scope.value_of(name)
    except InputError as error:
        if error.message.code in _OUT_OF_CONTEXT or scope.rows.levels:
            return None
        raise


def _is_random(rows: Rows, value: SX) -> bool:
    return any(
        isinstance(reading.system, System) and reading.system.entry.kind == "stochastic"
        for reading in rows.readings_in(value)
    )


def _is_reported(rows: Rows, value: SX) -> bool:
    readings, is_random = rows.readings_in(value), _is_random(rows, value)
    is_by_level = rows.levels is None or bool(readings or rows.picks_in(value))
    # An output that is read with no time may have times, unless a target reads it in that way.
    bare = {reading.node.text for reading in readings if not reading.is_timed}
    return (
        is_by_level and bare <= rows.definitions.untimed_outputs and not (is_random or rows.is_fixed(value))
    )


def _check_names(scope: Scope, formula: Node) -> None:
    """Finds a mistyped name even in an equation that nothing uses yet."""
    definitions = scope.definitions
    known = {"t", "pi", *definitions.kinds, *definitions.tables, *FUNCTIONS, *DISTRIBUTIONS}
    calls = {id(node.function): node for node in formula.walk() if isinstance(node, Call)}
    for node in formula.walk():
        if not isinstance(node, Name) or node.name in known:
            continue
        if id(node) in calls or not any(table.find(node.name) for table in definitions.tables.values()):
            scope.lower(calls.get(id(node), node))


def expression_program(definitions: Definitions, text: str) -> Program:
    """The program of an expression with no columns."""
    scope = Lowerer(Rows(definitions), following_data(SharedDynamics(definitions)))
    return Program.of(scope.rows, [scope.lower_text(text)])


def reads_random_states(definitions: Definitions, text: str) -> bool:
    scope = Lowerer(Rows(definitions), SharedDynamics(definitions))
    return _is_random(scope.rows, scope.lower_text(text))
