"""Which row comes before which in a target, for running totals and for `previous`."""

from collections.abc import Iterable

import numpy as np

from engine.arrays import Booleans, Floats, Integers
from engine.language.spans import replaced
from engine.language.tree import Call, Name, Node
from engine.messages import Key, Remediable, Remedy
from engine.model.lowering.rows import Rows
from engine.model.lowering.scope import Scope
from engine.model.messages import Naming, Targets

_READ_AT_A_TIME = (Naming.A_STATE, Naming.AN_EQUATION, Naming.AN_OUTPUT)
PERIOD_SLACK = 0.01
"""Periods meet if they are within this share of their length, since times such as 1/12 are rounded."""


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


def check_consecutive(rows: Rows, series: list[Floats], key: Key) -> None:
    """Raises `Remediable` at a row whose period does not begin where the last in its series ended."""
    for begin, end, call in rows.periods:
        keys = np.array([*rows.evaluate(end, begin), *series])
        placed = np.flatnonzero(~np.isnan(keys).any(axis=0))
        order = placed[np.lexsort(keys[:, placed])]
        ends, begins = keys[:2, order]
        follows = (np.diff(keys[2:, order]) == 0).all(axis=0)
        for at in np.flatnonzero(
            follows & (abs(begins[1:] - ends[:-1]) > PERIOD_SLACK * (ends - begins)[1:])
        )[:1]:
            remedies = _period_remedies(call, key, is_repeat=ends[at] == ends[at + 1])
            words = Targets.PERIODS_APART if begins[at + 1] > ends[at] else Targets.PERIODS_OVERLAP
            written = rows.definitions.calendar.written
            error = rows.error(
                order[at + 1], words(begin=written(begins[at + 1]), end=written(ends[at])), call
            )
            raise Remediable(error.message, error.place, *remedies)


def _period_remedies(call: Node, key: Key, is_repeat: bool) -> list[Remedy]:
    """The other meanings that a period such as `day - 1, day` could have had."""
    own = Remedy(Targets.OWN_PERIOD(), {(*key, "consecutive"): None})
    ends = call.positional[1:3] if isinstance(call, Call) and call.place.key == (*key, "model") else ()
    if len(ends) < 2 or (time := next((each for each in ends if isinstance(each, Name)), None)) is None:
        return [own]
    if is_repeat:
        return [own, Remedy(Targets.ADD_ROWS_UP(column=time.name), {(*key, "add_up"): time.name})]
    since = replaced(call.place.expression, [(ends[0].span, f"previous({ends[1].text})")])
    return [own, Remedy(Targets.SINCE_ROW_BEFORE(), {**own.edits, (*key, "model"): since})]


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
