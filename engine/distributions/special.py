"""Special functions as branch-free graphs whose first and second derivatives are right everywhere.

Stable forms choose with `if_else`, never with `max` or `abs`, whose derivatives are wrong at a tie. Where the
branch that is not taken could overflow, it is given a harmless argument.
"""

import math
from collections.abc import Sequence
from functools import reduce

import casadi as ca
from casadi import SX, if_else

LOG_ROOT_TWO_PI = 0.5 * math.log(2 * math.pi)

ROUNDING = 1e-9
"""How far rounding may push a mean or a probability below zero, where the count is zero too."""

_STIRLING = (1 / 12, -1 / 360, 1 / 1260, -1 / 1680, 1 / 1188, -691 / 360360, 1 / 156)
_STIRLING_FROM = 8
"""From here on the series (DLMF 5.11.1) is exact to rounding. Smaller arguments are shifted up by as much."""

_FUSING_DEPTH = 10
"""How deep in a graph an `exp` is looked for. Deeper fuses more, and is slower to lower."""


def polynomial(x: SX, coefficients: Sequence[float]) -> SX:
    """The polynomial with these coefficients, the constant term first."""
    return reduce(lambda total, coefficient: total * x + coefficient, reversed(coefficients))


def minimum(*terms: SX) -> SX:
    """The least term. Unlike `fmin`, it passes NaN on, so that it cannot hide a failed run."""
    return reduce(lambda a, b: _first_if(a <= b, b < a, a, b), terms)


def maximum(*terms: SX) -> SX:
    return reduce(lambda a, b: _first_if(b <= a, a < b, a, b), terms)


def _first_if(first: SX, second: SX, a: SX, b: SX) -> SX:
    """a if `first`, b if `second`, and else NaN. Beside a plain number, one test is enough for that."""
    if SX(b).is_constant() and not math.isnan(b):
        return if_else(second, b, a)
    return if_else(first, a, if_else(second, b, math.nan))


def power(x: SX, p: SX) -> SX:
    """x^p, with a finite gradient at x = 0."""
    x, p = SX(x), SX(p)
    if p.is_constant() and float(p).is_integer():
        return x**p
    at_zero = (p == 0) + (p == 1) * x + (p == 2) * x * x + if_else(p < 0, math.inf, 0)
    return if_else(x == 0, at_zero, if_else(x == 0, 1, x) ** p)


def exp_remainder(x: SX) -> SX:
    """(exp(x) - 1 - x) / x^2, smooth through 0."""
    small = ca.fabs(x) < 0.05
    near, far = if_else(small, x, 0), if_else(small, 1, x)
    series = polynomial(near, [1 / math.factorial(k) for k in range(2, 9)])
    return if_else(small, series, (ca.expm1(far) - far) / (far * far))


def inv_logit(x: SX) -> SX:
    odds = _odds_below_one(x)
    return if_else(x > 0, 1, odds) / (1 + odds)


def softplus(x: SX) -> SX:
    """log(1 + exp(x))."""
    return if_else(x > 0, x, 0) + ca.log1p(_odds_below_one(x))


def _odds_below_one(x: SX) -> SX:
    return ca.exp(if_else(x > 0, -1, 1) * x)


def logit(p: SX) -> SX:
    fused = log_odds_in(p)
    return log(p) - log_complement(p) if fused is None else fused


def log1mexp(x: SX) -> SX:
    """log(1 - exp(x)) for x <= 0, by Mächler's (2012) two forms."""
    near = x > -math.log(2)
    return if_else(near, ca.log(-ca.expm1(if_else(near, x, -1))), ca.log1p(-ca.exp(if_else(near, -1, x))))


def log_sum_exp(*terms: SX) -> SX:
    def of_two(a: SX, b: SX) -> SX:
        high, low = if_else(a > b, a, b), if_else(a > b, b, a)
        return high + ca.log1p(ca.exp(low - if_else(ca.fabs(high) < math.inf, high, 0)))

    return reduce(of_two, terms)


def lgamma(x: SX) -> SX:
    """log Γ(x) for x >= 0, and NaN below."""
    x = SX(x)
    if x.is_constant() and not float(x) > 0:
        # CasADi would fold the difference of two constant NaNs to 0.
        return SX(math.inf if x.is_zero() else math.nan)
    small = x < _STIRLING_FROM
    z = x + _STIRLING_FROM * small
    stirling = (z - 0.5) * (ca.log(z) - 1) + (LOG_ROOT_TWO_PI - 0.5) + _stirling_series(1 / z)
    return stirling - _log_shift(x, small)


def log_rising(x: SX, n: SX) -> SX:
    """log Γ(x + n) - log Γ(x) for n >= 0, without their cancellation when x is huge."""
    small = x < _STIRLING_FROM
    z = x + _STIRLING_FROM * small
    leading = (z - 0.5 + n) * ca.log1p(n * (1 / z)) + n * (ca.log(z) - 1)
    of_x = _log_shift(x, small) - _stirling_series(1 / z)
    return leading + _stirling_series(1 / (z + n)) - _log_shift(x + n, small) + of_x


def log_beta(a: SX, b: SX) -> SX:
    low, high = if_else(a < b, a, b), if_else(a < b, b, a)
    return lgamma(low) - log_rising(high, low)


def stirling_error(inverse: SX) -> SX:
    """What log Γ(x) exceeds Stirling's formula by, as a function of 1 / x that is smooth through 0."""
    large = inverse <= 1 / _STIRLING_FROM
    x = 1 / if_else(large, 1, inverse)
    direct = lgamma(x) - (x - 0.5) * ca.log(x) + x - LOG_ROOT_TWO_PI
    return if_else(large, _stirling_series(if_else(large, inverse, 0)), direct)


def trigamma(x: SX) -> SX:
    symbol = SX.sym("x")
    return ca.substitute(ca.hessian(lgamma(symbol), symbol)[0], symbol, SX(x))


def _stirling_series(inverse: SX) -> SX:
    return inverse * polynomial(inverse * inverse, _STIRLING)


def _log_shift(x: SX, shifted: SX) -> SX:
    """log of x (x + 1) ... (x + 7), multiplied in pairs, where `shifted`; NaN for a negative x."""
    x = if_else(shifted, x, 1)
    outer = x * (x + 7)
    return shifted * ca.log(x * ca.fabs((x + 7) * (outer + 6) * (outer + 10) * (outer + 12)))


def log(x: SX, nudge: SX = 0) -> SX:
    """log(x + nudge), fused with any `exp` or `inv_logit` among the factors of x so that none overflows."""
    rest, exponent = split_exponent(x)
    return exponent if rest.is_one() else ca.log(rest + nudge) + exponent


def log_complement(p: SX, nudge: SX = 0) -> SX:
    """log(1 - p + nudge), fused likewise."""
    p = SX(p)
    if _is_complement(p):
        return log(p.dep(1), nudge)
    if (log_odds := log_odds_in(p)) is not None:
        return -softplus(log_odds)
    return log1mexp(p.dep(0) - nudge) if p.is_op(ca.OP_EXP) else ca.log1p(nudge - p)


def times_log(count: SX, x: SX) -> SX:
    """count * log(x), which is 0 when both are. The nudge is only ever multiplied by zero."""
    return _times(count, log(x, ROUNDING * (count == 0)))


def times_log_complement(count: SX, p: SX) -> SX:
    return _times(count, log_complement(p, ROUNDING * (count == 0)))


def _times(count: SX, factor: SX) -> SX:
    """The product, keeping the NaN of an impossible argument, which CasADi drops beside a literal 0."""
    return if_else(factor <= math.inf, 0, math.nan) if SX(count).is_zero() else count * factor


def split_exponent(x: SX, depth: int = _FUSING_DEPTH) -> tuple[SX, SX]:
    """x as rest * exp(exponent), taking into the exponent every factor whose log has a stable form."""
    x = SX(x)
    if (exponent := _stable_log(x)) is not None:
        return SX(1), exponent
    if _is_complement(x) and x.dep(1).is_op(ca.OP_EXP):
        return -ca.expm1(x.dep(1).dep(0)), SX(0)
    if depth and x.is_op(ca.OP_TWICE):
        rest, exponent = split_exponent(x.dep(0), depth - 1)
        return 2 * rest, exponent
    if depth and (x.is_op(ca.OP_MUL) or x.is_op(ca.OP_DIV) or x.is_op(ca.OP_INV)):
        factors = (1, x.dep(0)) if x.is_op(ca.OP_INV) else (x.dep(0), x.dep(1))
        (a, of_a), (b, of_b) = (split_exponent(factor, depth - 1) for factor in factors)
        if not (of_a.is_zero() and of_b.is_zero()):
            return (a * b, of_a + of_b) if x.is_op(ca.OP_MUL) else (a / b, of_a - of_b)
    return x, SX(0)


def log_odds_in(p: SX) -> SX | None:
    """x, if p is `inv_logit(x)`, or that written out as 1 / (1 + exp(-x)) or exp(x) / (1 + exp(x))."""
    p = SX(p)
    if _is_complement(p):
        opposite = log_odds_in(p.dep(1))
        return None if opposite is None else -opposite
    if p.is_op(ca.OP_INV) and (x := _softplus_argument(p.dep(0))) is not None:
        return -x
    if not p.is_op(ca.OP_DIV) or (x := _softplus_argument(p.dep(1))) is None:
        return None
    if ca.is_equal(p.dep(0), ca.exp(x), _FUSING_DEPTH):
        return x
    return next((x for x in _compared(p.dep(0), 3) if ca.is_equal(p, inv_logit(x), _FUSING_DEPTH)), None)


def _stable_log(x: SX) -> SX | None:
    if x.is_op(ca.OP_EXP):
        return x.dep(0)
    if (log_odds := log_odds_in(x)) is not None:
        return -softplus(-log_odds)
    argument = _softplus_argument(x)
    return None if argument is None else softplus(argument)


def _softplus_argument(total: SX) -> SX | None:
    """x, if the total is 1 + exp(x)."""
    if total.is_op(ca.OP_ADD):
        for one, other in ((total.dep(0), total.dep(1)), (total.dep(1), total.dep(0))):
            if one.is_one() and other.is_op(ca.OP_EXP):
                return other.dep(0)
    return None


def _is_complement(x: SX) -> bool:
    return bool(x.is_op(ca.OP_SUB) and x.dep(0).is_one())


def _compared(x: SX, depth: int) -> list[SX]:
    """Whatever the top of a graph tests for being positive."""
    if x.is_op(ca.OP_LT) and x.dep(0).is_zero():
        return [x.dep(1)]
    return [found for i in range(x.n_dep() if depth else 0) for found in _compared(x.dep(i), depth - 1)]
