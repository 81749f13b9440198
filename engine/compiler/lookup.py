"""What CasADi's scalar graphs cannot do: read a table at a computed position, or a double's bits."""

from functools import lru_cache

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats

ROUGH_LOG = "rough_log"

_SCALE = 2.0**500


def take(table: Floats, position: SX) -> SX:
    """`table[position]`, for a whole position, which is clipped to the table. Its derivative is 0."""
    # CasADi 3.8 gives such a call a stale forward derivative. That of `floor` is 0, and scaled up so far,
    # every entry is a whole number.
    return ca.floor(_reader((table * _SCALE).tobytes())(position)) * (1 / _SCALE)


def count_up_to(knots: Floats, x: SX) -> SX:
    """How many of the increasing `knots` are at most x, by bisection."""
    rounds = len(knots).bit_length()
    padded = np.concatenate([[-np.inf], knots, np.full(2**rounds - len(knots), np.nan)])
    count = SX(0)
    for stride in 2 ** np.arange(rounds)[::-1]:
        count += ca.if_else(take(padded, count + int(stride)) <= x, int(stride), 0)
    return count


def piece_holding(knots: Floats, x: SX) -> SX:
    """Which piece holds x. Piece 0 lies before the first knot, and piece i begins at the i-th."""
    gaps = np.unique(np.diff(knots))
    if len(gaps) == 1 and (knots % 1 == 0).all():
        return ca.fmin(ca.fmax(ca.floor((x - knots[0]) / gaps[0]) + 1, 0), len(knots))
    return count_up_to(knots, x)


def rough_log(x: SX) -> SX:
    """log(x) less at most 0.06, for an ordinary positive x, in four instructions. It has no derivative."""
    symbol = ca.MX.sym("x")
    return _opaque(ROUGH_LOG, symbol, ca.log(symbol))(x)


def table_of(reader: ca.Function) -> Floats:
    """The numbers behind a call that `take` put in a graph."""
    length = int(reader.name().removeprefix("take_"))
    return np.array(reader(np.arange(length, dtype=float)[None, :])).ravel()


@lru_cache(maxsize=256)
def _reader(content: bytes) -> ca.Function:
    table = np.frombuffer(content)
    position = ca.MX.sym("position")
    value = ca.MX(ca.DM(table))[ca.fmin(ca.fmax(position, 0), len(table) - 1)]
    return _opaque(f"take_{len(table)}", position, value)


def _opaque(name: str, argument: ca.MX, value: ca.MX) -> ca.Function:
    options = {"never_inline": True, "is_diff_in": [False], "is_diff_out": [False]}
    return ca.Function(name, [argument], [value], options)
