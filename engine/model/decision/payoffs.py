"""A decision's outcomes as expressions: costs and utilities by state and by flow, summed over the horizon."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from engine.arrays import Floats
from engine.language.building import called, joined
from engine.language.parser import parse
from engine.language.spans import expression_in, without_last
from engine.language.tree import Call, Chain, Name, Node, Number, Text
from engine.messages import InputError, Place, needless
from engine.model.decision.cycle_ends import at_cycle_end
from engine.model.decision.trees import TREE, tree_amount, tree_gives
from engine.model.dynamics.shared import SharedDynamics
from engine.model.evaluation.program import Program
from engine.model.lowering.calls import arguments_of
from engine.model.lowering.definitions import Definitions
from engine.model.lowering.discounting import units_per_year
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.rows import Rows
from engine.model.messages import Decisions
from engine.project.schema import DecisionEntry

PROJECTED_TIMES = 120
"""How many intervals a projection has: enough for a smooth line."""
_FOR_PAYOFFS = ("discount", "effect_discount", "units_per_year", "counting", "half_cycle", "population")
_ASKING = {"threshold": Decisions.NO_THRESHOLD, "cost": Decisions.NO_COST, "effect": Decisions.NO_EFFECT}
_BEFORE_ANY_START = -1e6
"""Where a count begins if the start is estimated. Until that start the states stand still."""


def is_arrow(text: str) -> bool:
    return "->" in text or "→" in text


def is_flow(quantity: str) -> bool:
    """Whether it is a bare arrow, and not an expression that counts one."""
    return is_arrow(quantity) and "(" not in quantity


def counted_arrows(text: str) -> tuple[str, list[str]]:
    """The share, if any, and the arrows of an outcome such as `reported * over_horizon('E -> I')`."""
    share, counted = _counted(text)
    arrows = [each.value for each in counted if isinstance(each, Text)]
    return (share, arrows) if len(arrows) == len(counted) else ("", [])


def adds_up(entry: DecisionEntry) -> bool:
    """Whether every outcome is a count, so that the whole's is the sum of each trajectory's."""
    texts = (*entry.outcomes.values(), *entry.averted.values())
    return not (entry.cost or entry.effect or entry.tree) and all(_counted(text)[1] for text in texts)


def _counted(text: str) -> tuple[str, list[Node]]:
    """The share and what is counted, if an outcome is a share of a sum of `over_horizon`; else nothing."""
    node, share = expression_in(text), ""
    if isinstance(node, Chain) and node.operators[-1] == "*":
        share, node = without_last(node), node.operands[-1]
    terms = node.operands if isinstance(node, Chain) and set(node.operators) == {"+"} else (node,)
    calls = [term for term in terms if isinstance(term, Call) and term.function.name == "over_horizon"]
    counted = [part for call in calls for part in call.positional[:1]]
    if len(counted) != len(terms) or "over_horizon" in share:
        return "", []
    inner = dict.fromkeys(each.text for call in calls for name, each in call.named if name == "each")
    return " * ".join(filter(None, [share, ", ".join(inner)])), counted


def missing_for_economics(entry: DecisionEntry) -> list[str]:
    """Which of the threshold, the cost and the effect a decision lacks."""
    given = {
        "threshold": entry.threshold.strip(),
        "cost": entry.cost or entry.costs or tree_gives(entry, "cost"),
        "effect": entry.effect or entry.utilities or tree_gives(entry, "effect"),
    }
    return [name for name, value in given.items() if not value]


def has_economics(entry: DecisionEntry) -> bool:
    """Whether it has any of the three."""
    return len(missing_for_economics(entry)) < len(_ASKING)


def counting_of(entry: DecisionEntry) -> str:
    """When in each cycle people are counted: "start", "end" or "trapezoid"."""
    return entry.counting or ("trapezoid" if entry.half_cycle else "start")


def check_complete(entry: DecisionEntry) -> None:
    """Raises unless the decision has outcomes of its own, or all that a net benefit needs."""
    if entry.outcomes or entry.averted:
        return
    if not has_economics(entry):
        raise InputError(Decisions.NO_OUTCOMES(), Place(("decision", "threshold")))
    for name in missing_for_economics(entry):
        raise InputError(_ASKING[name](), Place(("decision", name)))


def outcomes_of(entry: DecisionEntry, usual: Definitions) -> dict[str, Node]:
    """`cost` and `effect` if it has them, the further outcomes, and those that are averted."""
    if entry.half_cycle and counting_of(entry) != "trapezoid":
        raise needless(Decisions.TWO_COUNTINGS(counting=counting_of(entry)), Place(("decision", "counting")))
    outcomes = {}
    effect_rate = "effect_discount" if entry.effect_discount else "discount"
    for name, table, rate in (("cost", "costs", "discount"), ("effect", "utilities", effect_rate)):
        people = _given(entry, "population") if entry.amounts_for == "person" else []
        amounts = (joined("*", [*people, amount]) for amount in _given(entry, name))
        of_tree = joined("*", [*_given(entry, "population"), Name(Place(TREE), tree_amount(name))])
        if parts := [*amounts, *[of_tree] * tree_gives(entry, name), *_payoffs(entry, usual, table, rate)]:
            outcomes[name] = joined("+", parts)
    is_counted = any("over_horizon" in text for text in (*entry.outcomes.values(), *entry.averted.values()))
    scales = entry.amounts_for == "person" or entry.tree or (is_counted and not outcomes)
    for setting in () if entry.costs or entry.utilities else _FOR_PAYOFFS:
        if getattr(entry, setting) and not (setting == "population" and scales):
            raise needless(Decisions.NOTHING_TO_APPLY_TO(name=setting), Place(("decision", setting)))
    for section in ("outcomes", "averted"):
        for name, text in getattr(entry, section).items():
            if name in outcomes or name in ("cost", "effect"):
                raise InputError(Decisions.RESERVED_OUTCOME(name=name), Place(("decision", section, name)))
            outcomes[name] = _over_horizon(entry, usual, parse(text, ("decision", section, name)))
    return outcomes


def projection_times(entry: DecisionEntry, usual: Definitions, read: Sequence[float], sets: Floats) -> Floats:
    """The times of projections: from a little before the strategies part, to the horizon.

    `read` are the times that the outcomes read. An estimated start is taken at its earliest in `sets`.
    """
    if not read and not (entry.until and usual.spec.dynamics):
        return np.empty(0)
    scope, system = Lowerer(Rows(usual), literal=True), SharedDynamics(usual).main
    start = scope.lower(_start(usual))
    end = scope.number(_given(entry, "until")[0]) if entry.until else max(read)
    first = float(start) if start.is_constant() else min(read, default=end)
    if first == _BEFORE_ANY_START:
        first = float(Program.of(scope.rows, [start]).outputs(sets)[0].min())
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
    parts, counting = [], counting_of(entry)
    staying: dict[str, list[Node]] = {}
    for name, text in values.items():
        value = parse(text, ("decision", table, name))
        at_end = value if counting == "start" else at_cycle_end(usual, value)
        place = Place(("decision", table, name), name, (0, len(name)))
        if is_arrow(name):
            worth, timing = (at_end, _correction(counting)) if counting == "end" else (value, [])
            parts.append(_worth_of_moves(usual, worth, [Text(place, name), *period], options + timing))
            continue
        counts = {counting: at_end}
        if counting == "trapezoid" and at_end != value:
            ends = (("start", value), ("end", at_end))
            counts = {when: joined("/", [each, Number(place, 2)]) for when, each in ends}
        for when, each in counts.items():
            staying.setdefault(when, []).append(joined("*", [Name(place, name), each]))
    for when, terms in staying.items():
        amount = joined("+", terms)
        amount = called("sum", [amount]) if usual.strata else amount
        year = Number(amount.place, units_per_year(Lowerer(Rows(usual))))
        parts.append(joined("/", [called("total", [amount, *period], options + _correction(when)), year]))
    return [joined("*", [*_given(entry, "population"), joined("+", parts)])]


def _correction(counting: str) -> list[tuple[str, Node]]:
    return [] if counting == "start" else [("correction", Text(Place(("decision", "counting")), counting))]


def _worth_of_moves(
    usual: Definitions, value: Node, arguments: Sequence[Node], options: Sequence[tuple[str, Node]]
) -> Node:
    """The value of each move along an arrow, summed. One that varies is taken as each move is made."""
    parts = usual.parts_behind(value)
    functions = {part.function.name for part in parts if isinstance(part, Call)}
    names = {part.name for part in parts if isinstance(part, Name)}
    reads_dynamics = not functions.isdisjoint(("total", "moved", *usual.states, *usual.spec.equations))
    if reads_dynamics or not (usual.strata or names & {"t", "time_in", *usual.states}):
        return joined("*", [value, called("moved", arguments, options)])
    return called("moved", arguments, [*options, ("each", value)])


def _over_horizon(entry: DecisionEntry, usual: Definitions, node: Node) -> Node:
    """With `over_horizon(x)` written out: the population's undiscounted count of an arrow, or total of x."""
    if not (isinstance(node, Call) and node.function.name == "over_horizon"):
        return node.with_parts(partial(_over_horizon, entry, usual))
    given = arguments_of(node, "x", optional=("each", "correction"))
    counted, each = given["x"], [("each", given["each"])] if "each" in given else []
    function = "moved" if isinstance(counted, Text) else "total"
    if each and function == "total":
        counted, each = joined("*", [given["each"], counted]), []
    each += [("correction", given["correction"])] if "correction" in given else []
    amount = called("sum", [counted]) if usual.strata and function == "total" else counted
    summed = called(function, [amount, *_period(entry, usual, function == "moved")], each)
    return joined("*", [*_given(entry, "population"), summed])


def _period(entry: DecisionEntry, usual: Definitions, of_moves: bool = False) -> tuple[Node, Node]:
    if not entry.until:
        raise InputError(Decisions.NO_HORIZON(), Place(("decision", "until")))
    scope, begin, (end,) = Lowerer(Rows(usual)), usual.decision_time or _start(usual), _given(entry, "until")
    if of_moves and not usual.decision_time and usual.slots_behind(begin):
        begin = Number(begin.place, _BEFORE_ANY_START)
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
