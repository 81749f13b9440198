import casadi as ca
import mpmath
import numpy as np
import pytest

from engine.compiler.lanes import lane_kernel
from engine.compiler.lookup import rough_log
from engine.compiler.machine import Plan, Step

RNG = np.random.default_rng(1)
WIDE = 10 ** RNG.uniform(-300, 300, 400)
BOTH_SIGNS = np.concatenate([RNG.normal(0, 3, 300), RNG.normal(0, 1e-5, 50), RNG.normal(0, 1e-200, 50)])
EDGES = [0.0, 1.0, -1.0, 2.0, -2.5, 0.5, np.inf, -np.inf, np.nan, 5e-324, 709.7, 710, -745, -746, 1e300]


def compiled(function, *arguments, width=8):
    slots = ca.SX.sym("x", len(arguments))
    kernel = lane_kernel(slots, {0: function(*ca.vertsplit(slots))}, width)
    results = []
    for first in range(0, len(arguments[0]), width):
        block = np.array([np.resize(argument[first : first + width], width) for argument in arguments], float)
        Plan([Step(kernel.address, block)]).run()
        results.extend(block[0])
    return np.array(results[: len(arguments[0])])


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("exp", np.append(BOTH_SIGNS, RNG.uniform(-700, 709, 400))),
        ("expm1", np.append(BOTH_SIGNS, RNG.uniform(-700, 709, 400))),
        ("log", np.concatenate([WIDE, 1 + BOTH_SIGNS[300:350], RNG.uniform(0.3, 3, 300), [1e-310]])),
        ("log1p", np.append(WIDE, BOTH_SIGNS[BOTH_SIGNS > -1])),
        ("sin", np.append(BOTH_SIGNS, RNG.uniform(-1e6, 1e6, 400))),
        ("cos", np.append(BOTH_SIGNS, RNG.uniform(-1e6, 1e6, 400))),
        ("tan", BOTH_SIGNS),
        ("atan", np.append(BOTH_SIGNS, WIDE)),
        ("tanh", BOTH_SIGNS * 5),
    ],
)
def test_functions_are_within_four_units_in_the_last_place_of_mpmath(name, points):
    with mpmath.workdps(40):
        exact = [float(getattr(mpmath, name)(mpmath.mpf(x))) for x in points]
    np.testing.assert_allclose(compiled(getattr(ca, name), points), exact, rtol=4 * 2.0**-52)


@pytest.mark.parametrize("width", [1, 8])
@pytest.mark.parametrize("name", ["exp", "expm1", "log", "log1p", "atan", "tanh", "floor", "ceil", "sign"])
def test_limits_and_nan_are_those_of_numpy(name, width):
    with np.errstate(all="ignore"):
        expected = getattr(np, name)(EDGES)
    np.testing.assert_allclose(compiled(getattr(ca, name), EDGES, width=width), expected, rtol=1e-15)


def test_powers_follow_numpy_for_zero_and_negative_bases():
    grid = np.meshgrid([0, 1, -1, 2, -2.5, 1e-8, 1e5, np.nan], [0, 1, 2, 3, -1, -3, 0.5, -0.5, 7.25, np.nan])
    x, y = (axis.ravel() for axis in grid)
    with np.errstate(all="ignore"):
        np.testing.assert_allclose(compiled(ca.power, x, y), x**y, rtol=5e-14)


def test_the_rough_log_is_just_below_the_true_one():
    shortfall = np.log(WIDE) - compiled(rough_log, WIDE)
    assert shortfall.min() > -1e-12 and shortfall.max() < 0.06
