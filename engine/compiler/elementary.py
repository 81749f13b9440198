"""Elementary functions as inline vector code, so that kernels call nothing outside themselves.

Each reduces its argument to a short interval and sums a Taylor series there, to within a few units in the
last place. The reductions are Cody and Waite's: a constant is split so that its products with whole numbers
are exact.
"""

import math
from collections.abc import Sequence

from engine.compiler.vectors import Vector

_ROUNDER = 1.5 * 2.0**52
"""Adding this rounds to a whole number, which is then left in the sum's lowest bits."""
_LN2 = (0.6931471803691238, 1.9082149292705877e-10)
_HALF_PI = (1.5707963267341256, 6.077100506303966e-11, 2.0222662487959506e-21)
_BITS_OF_ONE = 1023 << 52
_BITS_OF_ROOT_HALF = 0x3FE6A09E667F3BCD


def _polynomial(x: Vector, coefficients: Sequence[float]) -> Vector:
    """A polynomial by Estrin's scheme, whose chain of dependent instructions is shorter than Horner's."""
    terms = [x.like(coefficient) for coefficient in coefficients]
    while len(terms) > 1:
        pairs = [low + high * x for low, high in zip(terms[::2], terms[1::2], strict=False)]
        terms = pairs + terms[2 * len(pairs) :]
        x = x * x if len(terms) > 1 else x
    return terms[0]


def _clip(x: Vector, lower: float, upper: float) -> Vector:
    """x within these limits, or NaN if it is NaN."""
    x = (x < lower).choose(lower, x)
    return (x > upper).choose(upper, x)


def _is_set(bits: Vector, bit: int) -> Vector:
    return (bits & bit).compare("ne", 0)


def copy_sign(size: Vector, sign: Vector) -> Vector:
    return size.code.intrinsic("copysign", size, sign)


def whole_number(x: Vector) -> Vector:
    """The integer that equals a double between 0 and 2^32."""
    return (x + _ROUNDER).reinterpret("i64") & 0xFFFFFFFF


def floor(x: Vector) -> Vector:
    nearest = (abs(x) < 2.0**52).choose(copy_sign(abs(x) + 2.0**52 - 2.0**52, x), x)
    return (nearest > x).choose(nearest - 1, nearest)


def _exp_parts(x: Vector) -> tuple[Vector, Vector, Vector]:
    """p, a and b with exp(x) = (1 + p) a b. Two powers of 2 reach subnormal results and infinity."""
    x = _clip(x, -746, 710)
    rounded = x * (1 / math.log(2)) + (_ROUNDER + 2046)
    n = rounded - (_ROUNDER + 2046)
    r = x - n * _LN2[0] - n * _LN2[1]
    p = r + r * r * _polynomial(r, [1 / math.factorial(k) for k in range(2, 14)])
    exponents = rounded.reinterpret("i64")
    half = exponents >> 1
    return p, (half << 52).reinterpret("double"), ((exponents - half) << 52).reinterpret("double")


def exp(x: Vector) -> Vector:
    p, a, b = _exp_parts(x)
    return (p * a + a) * b


def expm1(x: Vector) -> Vector:
    p, a, b = _exp_parts(x)
    return (x > 40).choose(exp(x), p * (a * b) + (a * b - 1))


def _log_of_positive(x: Vector) -> Vector:
    subnormal = x < 2.0**-1022
    bits = subnormal.choose(x * 2.0**54, x).reinterpret("i64") + (_BITS_OF_ONE - _BITS_OF_ROOT_HALF)
    biased = ((bits >> 52) | (0x433 << 52)).reinterpret("double")
    exponent = biased - subnormal.choose(2.0**52 + 1023 + 54, 2.0**52 + 1023)
    f = ((bits & ((1 << 52) - 1)) + _BITS_OF_ROOT_HALF).reinterpret("double") - 1
    # log(1 + f) = 2 atanh(s), and 2 s = f - s f.
    s = f / (f + 2)
    series = s * s * _polynomial(s * s, [2 / (2 * k + 3) for k in range(10)])
    return exponent * _LN2[0] + (f - (s * (f - series) - exponent * _LN2[1]))


def _with_log_limits(x: Vector, ordinary: Vector) -> Vector:
    at_most_zero = x.compare("oeq", 0).choose(-math.inf, math.nan)
    return (x > 0).choose((x < math.inf).choose(ordinary, x), at_most_zero)


def log(x: Vector) -> Vector:
    return _with_log_limits(x, _log_of_positive(x))


def rough_log(x: Vector) -> Vector:
    """An approximate log from a double's bits, which join the logs of the powers of 2 by straight lines."""
    leading = ((x.reinterpret("i64") >> 32) | (0x433 << 52)).reinterpret("double")
    return (leading - (2.0**52 + (_BITS_OF_ONE >> 32))) * (math.log(2) / 2**20)


def log1p(x: Vector) -> Vector:
    u = x + 1
    return _with_log_limits(u, _log_of_positive(u) + (x - (u - 1)) / u)


def power(x: Vector, y: Vector) -> Vector:
    size = exp(y * log(abs(x)))
    odd = floor(y * 0.5).compare("one", y * 0.5)
    of_negative = floor(y).compare("oeq", y).choose(odd.choose(-size, size), math.nan)
    trivial = y.compare("oeq", 0) | x.compare("oeq", 1)
    return trivial.choose(1, (x < 0).choose(of_negative, size))


def _sine(x: Vector, quarter_turns: int) -> Vector:
    """sin(x + quarter_turns pi / 2); NaN where neighbouring doubles are a radian or so apart."""
    rounded = x * (2 / math.pi) + _ROUNDER
    r = x
    for part in _HALF_PI:
        r = r - (rounded - _ROUNDER) * part
    sine = r + r * (r * r) * _polynomial(r * r, [(-1) ** k / math.factorial(2 * k + 1) for k in range(1, 9)])
    cosine = _polynomial(r * r, [(-1) ** k / math.factorial(2 * k) for k in range(9)])
    quadrant = rounded.reinterpret("i64") + quarter_turns
    value = _is_set(quadrant, 1).choose(cosine, sine)
    return (abs(x) < 2.0**50).choose(_is_set(quadrant, 2).choose(-value, value), math.nan)


def sin(x: Vector) -> Vector:
    return _sine(x, 0)


def cos(x: Vector) -> Vector:
    return _sine(x, 1)


def tan(x: Vector) -> Vector:
    return sin(x) / cos(x)


def atan(x: Vector) -> Vector:
    size = abs(x)
    large, middling = size > math.tan(3 * math.pi / 8), size > math.tan(math.pi / 8)
    r = large.choose(-1, middling.choose(size - 1, size)) / large.choose(size, middling.choose(size + 1, 1))
    series = r + r * (r * r) * _polynomial(r * r, [(-1) ** k / (2 * k + 1) for k in range(1, 21)])
    return copy_sign(large.choose(math.pi / 2, middling.choose(math.pi / 4, 0)) + series, x)


def tanh(x: Vector) -> Vector:
    grown = expm1(_clip(abs(x), 0, 20) * 2)
    return copy_sign(grown / (grown + 2), x)
