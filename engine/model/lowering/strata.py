"""Functions across the strata of a compartment model: `sum` and `mix`."""

import numpy as np
from casadi import SX

from engine.arrays import Floats
from engine.compiler.lookup import take
from engine.language.tree import Call, Node
from engine.messages import InputError
from engine.model.levels import Levels, table_named
from engine.model.lowering.calls import arguments_of
from engine.model.lowering.scope import Scope
from engine.model.messages import Dynamics
from engine.tables.table import Table


def sum_over(scope: Scope, call: Call) -> SX:
    return sum(_in_each_stratum(scope, arguments_of(call, "x")["x"]), SX(0))


def mix(scope: Scope, call: Call) -> SX:
    """The sum over strata j of contacts[own stratum, j] times x in j."""
    given = arguments_of(call, "contacts", "x")
    values = _in_each_stratum(scope, given["x"])
    table = table_named(scope.definitions.tables, given["contacts"].text.strip("`"))
    contacts = _matrix(table, _strata(scope))
    own = scope.own_stratum("mix")
    weights = contacts[int(own)] if own.is_constant() else [take(column, own) for column in contacts.T]
    return sum((value * weight for value, weight in zip(values, weights, strict=True)), SX(0))


def _strata(scope: Scope) -> Levels:
    if scope.definitions.strata is None:
        raise InputError(Dynamics.NO_STRATA())
    return scope.definitions.strata


def _in_each_stratum(scope: Scope, node: Node) -> list[SX]:
    # Every stratum asks for the same values, so they are kept with the first.
    count, known = len(_strata(scope)), scope.in_stratum(0).known
    if node not in known:
        known[node] = [scope.in_stratum(stratum).lower(node) for stratum in range(count)]
    values: list[SX] = known[node]
    return values


def _matrix(table: Table, strata: Levels) -> Floats:
    """Columns are found by label. So are rows, if a column holds labels; else they follow the columns."""
    headers = [table.find(label) for label in strata.labels]
    labels = ", ".join(strata.labels)
    complaint = InputError(Dynamics.NO_CONTACTS(table=table.name, column=strata.column, labels=labels))
    if None in headers or len(table) != len(strata):
        raise complaint
    if others := [header for header in table.columns if header not in headers]:
        order = strata.of_rows(table, table.find(strata.column) or others[0])
    else:
        order = np.array([headers.index(header) for header in table.columns], dtype=float)
    matrix = np.column_stack([table.numbers(header) for header in headers if header is not None])
    if sorted(order) != list(range(len(strata))) or not np.isfinite(matrix).all():
        raise complaint
    return matrix[np.argsort(order)]
