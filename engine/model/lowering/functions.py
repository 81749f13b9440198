"""The built-in functions."""

import math
from collections.abc import Callable
from itertools import combinations
from typing import TYPE_CHECKING

import casadi as ca
from casadi import SX

from engine.distributions import special
from engine.distributions.distribution import Distribution
from engine.language.tree import Call
from engine.model.lowering import readings, strata
from engine.model.lowering.calls import arguments_of, wrong_call
from engine.model.messages import Usage

if TYPE_CHECKING:
    from engine.model.lowering.scope import Scope

Function = Callable[["Scope", Call], SX]


def _of_one(function: Callable[[SX], SX]) -> Function:
    return lambda scope, call: function(scope.lower(arguments_of(call, "x")["x"]))


def _several(scope: "Scope", call: Call) -> list[SX]:
    if call.named or len(call.positional) < 2:
        raise wrong_call(call, "a, b, …")
    return [scope.lower(argument) for argument in call.positional]


def _extreme(function: Callable[..., SX]) -> Function:
    def lower(scope: "Scope", call: Call) -> SX:
        terms = _several(scope, call)
        if scope.moment:
            for a, b in combinations(terms, 2):
                scope.moment.note_kink(a - b)
        return function(*terms)

    return lower


def _abs(scope: "Scope", call: Call) -> SX:
    x = scope.lower(arguments_of(call, "x")["x"])
    if scope.moment:
        scope.moment.note_kink(x)
    return ca.fabs(x)


def _floor(scope: "Scope", call: Call) -> SX:
    x = scope.lower(arguments_of(call, "x")["x"])
    return scope.hold(ca.floor(x), lambda whole: x - whole)


def _if(scope: "Scope", call: Call) -> SX:
    given = arguments_of(call, "test", "a", "b")
    return ca.if_else(*(scope.lower(given[name]) for name in ("test", "a", "b")))


def _case(scope: "Scope", call: Call) -> SX:
    if call.named or len(call.positional) < 3 or len(call.positional) % 2 == 0:
        raise wrong_call(call, "test, value, …, otherwise")
    *pairs, result = (scope.lower(argument) for argument in call.positional)
    for test, value in zip(pairs[-2::-2], pairs[::-2], strict=True):
        result = ca.if_else(test, value, result)
    return result


def _of_distribution(logarithm: Callable[[Distribution, SX, tuple[SX, ...]], SX]) -> Function:
    def lower(scope: "Scope", call: Call) -> SX:
        given = arguments_of(call, "distribution", "x")
        family, arguments = scope.distribution(given["distribution"])
        if len(arguments) != len(family.arguments):
            raise given["distribution"].error(Usage.NOT_A_DISTRIBUTION())
        return ca.exp(logarithm(family, scope.lower(given["x"]), arguments))

    return lower


FUNCTIONS: dict[str, Function] = {
    "if": _if,
    "case": _case,
    "min": _extreme(special.minimum),
    "max": _extreme(special.maximum),
    "abs": _abs,
    "floor": _floor,
    "exp": _of_one(ca.exp),
    "log": _of_one(special.log),
    "log10": _of_one(lambda x: special.log(x) / math.log(10)),
    "log1p": _of_one(ca.log1p),
    "expm1": _of_one(ca.expm1),
    "sqrt": _of_one(lambda x: special.power(x, SX(0.5))),
    "sin": _of_one(ca.sin),
    "cos": _of_one(ca.cos),
    "tan": _of_one(ca.tan),
    "atan": _of_one(ca.atan),
    "tanh": _of_one(ca.tanh),
    "lgamma": _of_one(special.lgamma),
    "logit": _of_one(special.logit),
    "inv_logit": _of_one(special.inv_logit),
    "log_sum_exp": lambda scope, call: special.log_sum_exp(*_several(scope, call)),
    "cdf": _of_distribution(lambda family, x, given: family.log_cdf(x, *given)),
    "survival_at": _of_distribution(lambda family, x, given: family.log_survival(x, *given)),
    "hazard_at": _of_distribution(
        lambda family, x, given: family.log_density(x, *given) - family.log_survival(x, *given)
    ),
    "total": readings.total,
    "moved": readings.moved,
    "sum": strata.sum_over,
    "mix": strata.mix,
}
