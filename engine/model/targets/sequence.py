"""Which row comes before which in a target, for running totals and for `previous`."""

from collections.abc import Iterable

import numpy as np

from engine.arrays import Booleans, Floats, Integers
from engine.language.tree import Call, Name, Node
from engine.model.lowering.scope import Scope
from engine.model.messages import Naming, Targets

_READ_AT_A_TIME = (Naming.A_STATE, Naming.AN_EQUATION, Naming.AN_OUTPUT)


def looked_back_at(scope: Scope, nodes: Iterable[Node]) -> list[Node]:
    """The arguments of `previous` in these expressions, and in the equations that they name."""
    if "previous" in scope.definitions.kinds:
        return []
    calls = scope.definitions.calls_behind(*nodes)
    return [each for call in calls if call.function.name == "previous" for each in call.positional]


def rows_before(scope: Scope, right: Node, among: Booleans, series: list[Floats]) -> Integers:
    """For each row, the one before it `among` these and in its own series; -1 if there is none.

    Rows follow the column that says when the model is read, so a file may be in any order. Without one they
    follow the file.
    """
    rows, kept = scope.rows, np.flatnonzero(among)
    clock = _clock(scope, right)
    times = np.arange(len(rows), dtype=float) if clock is None else rows.evaluate(scope.fixed(clock))[0]
    keys = np.array([times, *series])[:, kept]
    is_placed = ~np.isnan(keys).any(axis=0)
    order = np.lexsort(keys[:, is_placed])
    kept, keys = kept[is_placed][order], keys[:, is_placed][:, order]
    follows = (np.diff(keys[1:]) == 0).all(axis=0)
    for row in kept[1:][follows & (np.diff(keys[0]) == 0)][:1]:
        assert clock is not None
        raise rows.error(row, Targets.SAME_TIME(column=clock.text), clock)
    before = np.full(len(rows), -1)
    before[kept[1:][follows]] = kept[:-1][follows]
    return before


def _clock(scope: Scope, right: Node) -> Node | None:
    """The one column that sets the times of reading; else the one column of dates that is used."""
    times = [each for call in scope.definitions.calls_behind(right) for each in _times_in(scope, call)]
    for nodes, kinds in ((times, ("number", "date")), ([right], ("date",))):
        found = {
            column.header: node
            for node in _free_names(scope, nodes)
            if (column := scope.column(node)) and column.table.kind(column.header) in kinds
        }
        if len(found) == 1:
            return found.popitem()[1]
    return None


def _times_in(scope: Scope, call: Call) -> tuple[Node, ...]:
    kind = scope.definitions.kinds.get(call.function.name)
    if kind is None and call.function.name in ("moved", "total"):
        return call.positional[2:3]
    return call.positional if kind in _READ_AT_A_TIME else ()


def _free_names(scope: Scope, nodes: Iterable[Node]) -> list[Name]:
    """The names that neither the project defines nor a call calls, through the equations too."""
    parts = scope.definitions.parts_behind(*nodes)
    called = {id(part.function) for part in parts if isinstance(part, Call)}
    names = (part for part in parts if isinstance(part, Name) and id(part) not in called)
    return [name for name in names if name.name not in scope.definitions.kinds]
