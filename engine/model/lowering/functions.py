"""The built-in functions."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import combinations

import casadi as ca
import numpy as np
from casadi import SX

from engine.distributions import special
from engine.distributions.distribution import Distribution
from engine.language.parser import parse
from engine.language.tree import Call, Node, Text
from engine.messages import InputError, suggest
from engine.model.lowering import curves, readings, smooth, strata, weekdays
from engine.model.lowering.calls import arguments_of, wrong_call
from engine.model.lowering.moments import Role
from engine.model.lowering.operators import raised
from engine.model.lowering.rows import RowValues
from engine.model.lowering.scope import Scope
from engine.model.lowering.series import BandEdge
from engine.model.messages import Context, Converting, Naming, Staying, Targets, Usage
from engine.project.schema import ProjectFile
from engine.tables.table import ROW_NUMBER

Function = Callable[[Scope, Call], SX]
_MOST_MONTHS = 1200
"""A century, which keeps the result within the calendar."""


def _argument(scope: Scope, call: Call) -> SX:
    return scope.lower(arguments_of(call, "x")["x"])


def _of_one(
    function: Callable[[SX], SX], role: Role | None = None, has_whole_limits: bool = True
) -> Function:
    def lower(scope: Scope, call: Call) -> SX:
        x = _argument(scope, call)
        if role:
            scope.watch(role, x)
        return scope.rows.singularities.guarded(function, x) if has_whole_limits else function(x)

    return lower


def _log(scope: Scope, call: Call) -> SX:
    return scope.rows.singularities.log(scope.rows.has_zero, _argument(scope, call))


def _log10(scope: Scope, call: Call) -> SX:
    return scope.rows.singularities.passed_on(lambda x: x / math.log(10), _log(scope, call))


def _extreme(function: Callable[..., SX], role: Role = Role.CORNER) -> Function:
    def lower(scope: Scope, call: Call) -> SX:
        if call.named or len(call.positional) < 2:
            raise wrong_call(call, "a, b, …")
        terms = [scope.lower(argument) for argument in call.positional]
        for a, b in combinations(terms, 2) if scope.moment else ():
            scope.watch(role, a - b)
        return scope.rows.singularities.passed_on(function, *terms)

    return lower


def _floor(scope: Scope, call: Call) -> SX:
    x = _argument(scope, call)
    return scope.hold(ca.floor(scope.nudged(x, 1)), lambda whole: x - whole)


def _previous(scope: Scope, call: Call) -> SX:
    """A column, or an expression of columns, in the row before."""
    rows, node = scope.rows, arguments_of(call, "x")["x"]
    if rows.before is None:
        raise InputError(Context.NO_ROW_BEFORE())
    now = replace(scope, moment=None, observing=True).fixed(node)
    values = rows.evaluate(now)[0]
    earlier = np.where(rows.before < 0, np.nan, values[rows.before])
    gaps = (values - earlier)[~np.isnan(values - earlier)]
    is_even = bool(gaps.size and np.ptp(gaps) == 0)
    header = "" if is_even else next((column.header for column in rows.columns_in(now).values()), "")
    # At even gaps it stays an expression of its column, along which a smooth curve can be drawn.
    column = rows.column(
        call, lambda symbol: RowValues(symbol, values - earlier if is_even else earlier, header)
    )
    return now - column if is_even else column


def _row_number(scope: Scope, call: Call) -> SX:
    arguments_of(call)
    if (table := scope.rows.table) is None:
        raise InputError(Targets.NEEDS_DATA(entry="row_number"))
    return scope.rows.column(call, lambda symbol: RowValues(symbol, table.row_numbers(), ROW_NUMBER))


def _band_edge(scope: Scope, call: Call, is_end: bool) -> SX:
    """Where each row's band, such as 5-9, begins or ends. A plain number's band lasts until the next."""
    given = arguments_of(call, "column", optional=("open",) * is_end)
    if (column := scope.column(given["column"])) is None:
        raise wrong_call(call, "column")
    edge = BandEdge(is_end, scope.number(given["open"]) if "open" in given else math.inf)
    return column.derived(edge, edge.of(column.table, column.header))


def months_on(scope: Scope, dates: Node | None, call: Call, sign: int = 1) -> SX:
    """`dates + calendar_months(n)`. Months differ in length, so alone they have no value."""
    count = scope.number(arguments_of(call, "n")["n"])
    column = scope.column(dates) if dates else None
    if column is None or count % 1 or abs(count) > _MOST_MONTHS:
        raise call.error(Usage.WRONG_CALL(usage="date + calendar_months(3)"))
    return column.numbers(scope.definitions.calendar, sign * int(count))


def _white_noise(scope: Scope, call: Call) -> SX:
    sd = scope.lower(arguments_of(call, "sd")["sd"])
    if scope.moment is None:
        raise InputError(Context.NO_TIME_HERE())
    return scope.moment.white_noise(call, sd)


def _time_in(scope: Scope, call: Call) -> SX:
    definitions, names = scope.definitions, []
    if not definitions.spec.dynamics or definitions.spec.dynamics.kind != "markov":
        raise InputError(Staying.NOT_MARKOV())
    if call.named or not call.positional or not all(isinstance(each, Text) for each in call.positional):
        raise wrong_call(call, "'Sick', …")
    for given in call.positional:
        names.append(name := given.value if isinstance(given, Text) else "")
        if name not in definitions.states:
            raise given.error(Naming.UNKNOWN_STATE(name=name, hint=suggest(name, definitions.states)))
    if scope.moment is None:
        raise InputError(Context.NO_TIME_HERE())
    return scope.moment.time_in(frozenset(names))


def _only_as_transition(_: Scope, call: Call) -> SX:
    raise call.error(Converting.NOT_WHOLE(name=call.function.name))


def _if(scope: Scope, call: Call) -> SX:
    given = arguments_of(call, "test", "a", "b")
    return ca.if_else(*(scope.lower(given[name]) for name in ("test", "a", "b")))


def _case(scope: Scope, call: Call) -> SX:
    if call.named or len(call.positional) < 3 or len(call.positional) % 2 == 0:
        raise wrong_call(call, "test, value, …, otherwise")
    *pairs, result = (scope.lower(argument) for argument in call.positional)
    for test, value in zip(pairs[-2::-2], pairs[::-2], strict=True):
        result = ca.if_else(test, value, result)
    return result


def _of_distribution(logarithm: Callable[[Distribution, SX, tuple[SX, ...]], SX]) -> Function:
    def lower(scope: Scope, call: Call) -> SX:
        given = arguments_of(call, "distribution", "x")
        family, arguments = scope.distribution(given["distribution"])
        if len(arguments) != len(family.arguments):
            raise given["distribution"].error(Usage.NOT_A_DISTRIBUTION())
        x = scope.lower(given["x"])
        if scope.moment and not family.discrete:
            scope.watch(Role.EXPONENT, family.log_density(x, *arguments))
        return ca.exp(logarithm(family, x, arguments))

    return lower


def step_text(spec: ProjectFile) -> str | None:
    """The length of the dynamics' step, as an expression; None where time is continuous."""
    entry = spec.dynamics
    if entry is None or entry.kind == "ode":
        return None
    return entry.step or (None if entry.kind == "stochastic" else "1")


def _step_length(scope: Scope, call: Call) -> SX:
    arguments_of(call)
    if not (step := step_text(scope.definitions.spec)):
        raise call.error(Converting.NO_STEPS())
    if any(each.function.name == "step_length" for each in scope.definitions.calls_behind(parse(step))):
        raise call.error(Naming.CYCLE(names="step_length → step_length"))
    return SX(scope.number_in(step, ("dynamics", "step")))


FUNCTIONS: dict[str, Function] = {
    "if": _if,
    "case": _case,
    "min": _extreme(special.minimum),
    "max": _extreme(special.maximum),
    "abs": _of_one(ca.fabs, Role.CORNER),
    "floor": _floor,
    "exp": _of_one(ca.exp, Role.EXPONENT),
    "log": _log,
    "log10": _log10,
    "log1p": _of_one(ca.log1p),
    "expm1": _of_one(ca.expm1, Role.EXPONENT),
    "sqrt": lambda scope, call: raised(scope, _argument(scope, call), SX(0.5)),
    "sin": _of_one(ca.sin, Role.PHASE),
    "cos": _of_one(ca.cos, Role.PHASE),
    "tan": _of_one(ca.tan, Role.PHASE),
    "atan": _of_one(ca.atan, Role.EXPONENT, has_whole_limits=False),
    "tanh": _of_one(ca.tanh, Role.EXPONENT),
    "lgamma": _of_one(special.lgamma),
    "logit": _of_one(special.logit),
    "inv_logit": _of_one(special.inv_logit, Role.EXPONENT),
    "log_sum_exp": _extreme(special.log_sum_exp, Role.EXPONENT),
    "cdf": _of_distribution(lambda family, x, given: family.log_cdf(x, *given)),
    "survival_at": _of_distribution(lambda family, x, given: family.log_survival(x, *given)),
    "hazard_at": _of_distribution(
        lambda family, x, given: family.log_density(x, *given) - family.log_survival(x, *given)
    ),
    "spline": smooth.spline,
    "seasonal_wave": smooth.seasonal_wave,
    "survival_of": curves.survival_of,
    "total": lambda scope, call: readings.dynamics_of(scope).total(scope, call),
    "moved": lambda scope, call: readings.dynamics_of(scope).moved(scope, call),
    "white_noise": _white_noise,
    "time_in": _time_in,
    "step_length": _step_length,
    "from_rate": _only_as_transition,
    "from_probability": _only_as_transition,
    "previous": _previous,
    "row_number": _row_number,
    "band_start": partial(_band_edge, is_end=False),
    "band_end": partial(_band_edge, is_end=True),
    "calendar_months": lambda scope, call: months_on(scope, None, call),
    "weekday": weekdays.weekday,
    "weekday_effect": weekdays.weekday_effect,
    "sum": strata.sum_over,
    "mix": strata.mix,
}
