"""A decision's outcomes as expressions: costs and utilities by state and by flow, summed over the horizon."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from engine.arrays import Floats
from engine.language.parser import parse
from engine.language.tree import Call, Chain, Name, Node, Number, Prefix, Text
from engine.messages import InputError, Place
from engine.model.dynamics.shared import SharedDynamics
from engine.model.lowering.calls import arguments_of
from engine.model.lowering.definitions import Definitions
from engine.model.lowering.discounting import units_per_year
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.rows import Rows
from engine.model.messages import Decisions
from engine.project.schema import DecisionEntry

PROJECTED_TIMES = 120
"""How many intervals a projection has: enough for a smooth line."""
_FOR_PAYOFFS = ("discount", "effect_discount", "units_per_year", "half_cycle", "population")


def is_arrow(text: str) -> bool:
    return "->" in text or "→" in text


def outcomes_of(entry: DecisionEntry, usual: Definitions) -> dict[str, Node]:
    """`cost`, `effect`, the further outcomes, and those that are averted."""
    outcomes = {}
    effect_rate = "effect_discount" if entry.effect_discount else "discount"
    for name, table, rate, missing in (
        ("cost", "costs", "discount", Decisions.NO_COST),
        ("effect", "utilities", effect_rate, Decisions.NO_EFFECT),
    ):
        people = _given(entry, "population") if entry.amounts_for == "person" else []
        amounts = (_joined("*", [*people, amount]) for amount in _given(entry, name))
        parts = [*amounts, *_payoffs(entry, usual, table, rate)]
        if not parts:
            raise InputError(missing(), Place(("decision", name)))
        outcomes[name] = _joined("+", parts)
    for setting in () if entry.costs or entry.utilities else _FOR_PAYOFFS:
        if getattr(entry, setting) and (setting, entry.amounts_for) != ("population", "person"):
            raise InputError(Decisions.NOTHING_TO_APPLY_TO(name=setting), Place(("decision", setting)))
    for section in ("outcomes", "averted"):
        for name, text in getattr(entry, section).items():
            if name in outcomes:
                raise InputError(Decisions.RESERVED_OUTCOME(name=name), Place(("decision", section, name)))
            outcomes[name] = _over_horizon(entry, usual, parse(text, ("decision", section, name)))
    return outcomes


def projection_times(entry: DecisionEntry, usual: Definitions, read: Sequence[float]) -> Floats:
    """The times of projections: from a little before the strategies part, to the horizon.

    `read` are the times that the outcomes read.
    """
    if not read and not (entry.until and usual.spec.dynamics):
        return np.empty(0)
    scope, system = Lowerer(Rows(usual), literal=True), SharedDynamics(usual).main
    start = scope.lower(_start(usual))
    end = scope.number(_given(entry, "until")[0]) if entry.until else max(read)
    first = float(start) if start.is_constant() else min(read, default=end)
    begin = first
    if usual.decision_time:
        parting = scope.number(usual.decision_time)
        begin = max(first, parting - (end - parting) / 2)
    if end <= begin:
        return np.empty(0)
    if not (step := system and system.step):
        return np.linspace(begin, end, PROJECTED_TIMES + 1)
    ends = np.ceil((begin - first) / step), np.floor((end - first) / step + 1e-9)
    cycles = np.linspace(*ends, PROJECTED_TIMES + 1)
    return np.asarray(first + step * np.unique(cycles.round()))


def _payoffs(entry: DecisionEntry, usual: Definitions, table: str, rate: str) -> list[Node]:
    """The expression for a table of costs or utilities, if it has any.

    The states share one running total, since each total adds an equation to the dynamics.
    """
    values: Mapping[str, str] = getattr(entry, table)
    if not values:
        return []
    period, options = _period(entry, usual), [("discount", node) for node in _discount(entry, usual, rate)]
    parts, staying = [], []
    for name, text in values.items():
        value = parse(text, ("decision", table, name))
        place = Place(("decision", table, name), name, (0, len(name)))
        if is_arrow(name):
            parts.append(_joined("*", [value, _call("moved", [Text(place, name), *period], options)]))
        else:
            staying.append(_joined("*", [Name(place, name), value]))
    if staying:
        amount = _joined("+", staying)
        amount = _call("sum", [amount], []) if usual.strata else amount
        options += [("correction", Text(amount.place, "trapezoid"))] * entry.half_cycle
        year = Number(amount.place, units_per_year(Lowerer(Rows(usual))))
        parts.append(_joined("/", [_call("total", [amount, *period], options), year]))
    return [_joined("*", [*_given(entry, "population"), _joined("+", parts)])]


def _over_horizon(entry: DecisionEntry, usual: Definitions, node: Node) -> Node:
    """With `over_horizon(x)` written out: the population's undiscounted count of an arrow, or total of x."""
    inner = partial(_over_horizon, entry, usual)
    match node:
        case Call(function=Name(name="over_horizon")):
            counted = arguments_of(node, "x")["x"]
            function = "moved" if isinstance(counted, Text) else "total"
            amount = _call("sum", [counted], []) if usual.strata and function == "total" else counted
            summed = _call(function, [amount, *_period(entry, usual)], [])
            return _joined("*", [*_given(entry, "population"), summed])
        case Call():
            return replace(node, positional=tuple(map(inner, node.positional)))
        case Chain():
            return replace(node, operands=tuple(map(inner, node.operands)))
        case Prefix():
            return replace(node, operand=inner(node.operand))
    return node


def _period(entry: DecisionEntry, usual: Definitions) -> tuple[Node, Node]:
    if not entry.until:
        raise InputError(Decisions.NO_HORIZON(), Place(("decision", "until")))
    scope, begin, (end,) = Lowerer(Rows(usual)), usual.decision_time or _start(usual), _given(entry, "until")
    if scope.number(end) <= scope.number(begin):
        raise end.error(Decisions.EMPTY_HORIZON(begin=scope.number(begin)))
    return begin, end


def _discount(entry: DecisionEntry, usual: Definitions, setting: str) -> list[Node]:
    for rate in (given := _given(entry, setting)):
        if not usual.slots_behind(rate) and not 0 <= Lowerer(Rows(usual)).number(rate) < 1:
            raise rate.error(Decisions.BAD_DISCOUNT())
    return given


def _start(usual: Definitions) -> Node:
    return parse(usual.spec.dynamics.start if usual.spec.dynamics else "0", ("dynamics", "start"))


def _given(entry: DecisionEntry, setting: str) -> list[Node]:
    text = getattr(entry, setting)
    return [parse(text, ("decision", setting))] if text else []


def _joined(operator: str, parts: Sequence[Node]) -> Node:
    return Chain(parts[0].place, tuple(parts), (operator,) * (len(parts) - 1)) if parts[1:] else parts[0]


def _call(function: str, arguments: Sequence[Node], named: Sequence[tuple[str, Node]]) -> Node:
    place = arguments[0].place
    return Call(place, Name(place, function), tuple(arguments), tuple(named))
