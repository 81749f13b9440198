"""Far beyond where SciPy underflows, against mpmath."""

import math

import casadi as ca
import mpmath as mp
import numpy as np
import pytest
from numpy.testing import assert_allclose

from engine.distributions.registry import DISTRIBUTIONS


def gamma_tails(x, shape, rate):
    if x * rate < shape:
        lower = mp.gammainc(shape, 0, x * rate, regularized=True)
        return lower, 1 - lower
    upper = mp.gammainc(shape, x * rate, mp.inf, regularized=True)
    return 1 - upper, upper


def beta_tails(x, a, b):
    if x > (a + 1) / (a + b + 2):
        return beta_tails(1 - x, b, a)[::-1]
    lower = x**a * (1 - x) ** b / a / mp.beta(a, b) * mp.hyp2f1(a + b, 1, a + 1, x, maxterms=10**6)
    return lower, 1 - lower


def t_tails(x, df, location, scale):
    tail = beta_tails(df / (df + ((x - location) / scale) ** 2), df / 2, mp.mpf(0.5))[0] / 2
    return (tail, 1 - tail) if x < location else (1 - tail, tail)


def prentice_tails(x, mu, sigma, q):
    return gamma_tails(mp.exp(q * (mp.log(x) - mu) / sigma), q**-2, q**-2)[:: 1 if q > 0 else -1]


def from_hazard(cumulative):
    return -mp.expm1(-cumulative), mp.exp(-cumulative)


EXACT = {
    "normal": lambda x, m, s: (mp.ncdf(x, m, s), mp.ncdf(-x, -m, s)),
    "lognormal": lambda x, m, s: EXACT["normal"](mp.log(x), m, s),
    "cauchy": lambda x, m, s: t_tails(x, mp.mpf(1), m, s),
    "student_t": t_tails,
    "beta": beta_tails,
    "gamma": gamma_tails,
    "generalised_gamma": prentice_tails,
    "exponential": lambda x, rate: from_hazard(rate * x),
    "weibull": lambda x, k, s: from_hazard((x / s) ** k),
    "weibull_ph": lambda x, k, rate: from_hazard(rate * x**k),
    "gompertz": lambda x, b, rate: from_hazard(rate * mp.expm1(b * x) / b),
    "log_logistic": lambda x, k, s: (1 / (1 + (s / x) ** k), 1 / (1 + (x / s) ** k)),
    "poisson": lambda x, mean: gamma_tails(mean, x + 1, 1)[::-1],
    "binomial": lambda x, n, p: beta_tails(p, x + 1, n - x)[::-1],
    "negative_binomial": lambda x, mean, size: beta_tails(size / (size + mean), size, x + 1),
}
FAR = [
    ("normal", (0, 1), [-1e5, -40, -9, 0, 1e-9, 3, 40]),
    ("lognormal", (0, 0.5), [1e-200, 1e200]),
    ("cauchy", (0, 1), [-1e100, 1e30]),
    ("student_t", (4, 0, 1), [-1e60, -1e-3, 1e-4, 1e8]),
    ("student_t", (1e7, 0, 1), [-45, 0.5, 2]),
    ("beta", (40, 900), [1e-200, 0.7, 1 - 1e-15]),
    ("gamma", (30, 2), [1e-200, 2000, 1e200]),
    ("generalised_gamma", (0, 1, 0.01), [1e-20, 0.9, 1e20]),
    ("generalised_gamma", (0, 1, -12), [0.3, 2, 1e100]),
    ("exponential", (2,), [1e-300, 1e6]),
    ("weibull", (5, 2), [1e-100, 50]),
    ("weibull_ph", (5, 2), [1e-100, 50]),
    ("gompertz", (-0.1, 0.02), [1e-200, 1e4]),
    ("gompertz", (0.1, 0.02), [400]),
    ("log_logistic", (8, 2), [1e-100, 1e100]),
    ("poisson", (3000,), [0, 100, 10_000]),
    ("binomial", (10_000, 0.3), [0, 500, 9_999]),
    ("negative_binomial", (20, 1e12), [0, 20, 700]),
    ("negative_binomial", (20, 0.5), [100_000]),
]


def assert_exact(name, at, point):
    with mp.workdps(60):
        expected = [float(mp.log(tail)) for tail in EXACT[name](*map(mp.mpf, point))]
    for tail, exact in zip(at, expected, strict=True):
        value, gradient, _ = tail(*point)
        assert_allclose(value, exact, 2e-10, 1e-50, err_msg=str(point))
        assert np.isfinite(gradient).all(), point


@pytest.fixture
def tails(derivatives):
    def of(name):
        family = DISTRIBUTIONS[name]
        return [
            derivatives(tail, 1 + len(family.arguments)) for tail in (family.log_cdf, family.log_survival)
        ]

    return of


@pytest.mark.parametrize(("name", "arguments", "points"), FAR)
def test_far_tails_are_exact_and_have_gradients(name, arguments, points, tails):
    at = tails(name)
    for x in points:
        assert_exact(name, at, (x, *arguments))


def test_gamma_tails_hold_for_any_shape(tails):
    at, rng = tails("gamma"), np.random.default_rng(1)
    for shape in 10 ** rng.uniform(-3, 4, 150):
        assert_exact("gamma", at, ((shape + 1) * math.exp(rng.normal(0, 2) / math.sqrt(shape + 1)), shape, 1))


def test_beta_tails_hold_for_any_shapes(tails):
    at, rng = tails("beta"), np.random.default_rng(1)
    for a, b in 10 ** rng.uniform(-2, 3, (150, 2)):
        odds = (a + 1) / (b + 1) * math.exp(rng.normal(0, 2) * math.sqrt(1 / (a + 1) + 1 / (b + 1)))
        assert_exact("beta", at, (odds / (1 + odds), a, b))


@pytest.mark.parametrize(
    ("name", "arguments", "lower", "upper"),
    [
        ("normal", (0, 1), 40, math.inf),
        ("normal", (0, 1), -50, -49.99),
        ("gamma", (2, 1), 900, math.inf),
        ("gamma", (200, 1), 0, 0.5),
        ("beta", (2, 2000), 0.6, 1),
        ("student_t", (500, 0, 1), 200, math.inf),
        ("cauchy", (0, 1), 1e20, math.inf),
        ("weibull", (2, 1), 100, 101),
    ],
)
def test_truncation_far_in_a_tail_keeps_its_quantiles(name, arguments, lower, upper):
    p = np.array([0.1, 0.5, 0.95])
    x = DISTRIBUTIONS[name].truncated_quantile(p, lower, upper, *arguments)
    side = int(x[0] > DISTRIBUTIONS[name].centre(*arguments))

    def tail(value):
        return 0 if value in (0, math.inf) else EXACT[name](*map(mp.mpf, (value, *arguments)))[side]

    assert_allclose([float((tail(v) - tail(lower)) / (tail(upper) - tail(lower))) for v in x], p, 1e-8)


def test_generalised_gamma_is_smooth_through_the_lognormal(derivatives):
    family = DISTRIBUTIONS["generalised_gamma"]
    for method in (family.log_density, family.log_survival):
        at = derivatives(lambda q, method=method: method(ca.SX(3), ca.SX(0.2), ca.SX(0.7), q), 1)
        for q in (-1e-9, 1e-9):
            assert_allclose(
                np.hstack([np.ravel(v) for v in at(q)]), np.hstack([np.ravel(v) for v in at(0)]), 1e-7
            )


@pytest.mark.parametrize("q", [-0.0021, 0.0019, 15])
def test_generalised_gamma_quantiles_invert_its_tails(q):
    p = np.array([1e-6, 0.3, 0.99])
    x = DISTRIBUTIONS["generalised_gamma"].quantile(p, 0, 0.5, q)
    with mp.workdps(40):
        assert_allclose([float(prentice_tails(mp.mpf(v), 0, 0.5, mp.mpf(q))[0]) for v in x], p, 1e-6)
