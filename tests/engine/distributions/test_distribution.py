"""Every family against SciPy."""

import math

import casadi as ca
import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from engine.distributions.registry import DISTRIBUTIONS
from engine.distributions.splines import SPLINES


def prentice(mu, sigma, q):
    if q == 0:
        return stats.lognorm(sigma, scale=math.exp(mu))
    return stats.gengamma(q**-2, q / sigma, scale=math.exp(mu + sigma * math.log(q * q) / q))


PEERS = {
    "normal": (stats.norm, [(1.5, 2)]),
    "uniform": (lambda a, b: stats.uniform(a, b - a), [(-1, 3)]),
    "log_uniform": (stats.loguniform, [(0.01, 50)]),
    "cauchy": (stats.cauchy, [(1, 2.5)]),
    "beta": (stats.beta, [(2, 8), (0.5, 1.5), (300, 4000)]),
    "student_t": (stats.t, [(3, 1, 2), (1.2, 0, 1), (250, -2, 0.1)]),
    "lognormal": (lambda m, s: stats.lognorm(s, scale=math.exp(m)), [(-1, 0.7)]),
    "exponential": (lambda rate: stats.expon(scale=1 / rate), [(4,)]),
    "gamma": (lambda shape, rate: stats.gamma(shape, scale=1 / rate), [(2, 4), (0.3, 0.1), (5000, 7)]),
    "weibull": (lambda k, s: stats.weibull_min(k, scale=s), [(1.7, 3), (0.6, 100)]),
    "weibull_ph": (lambda k, rate: stats.weibull_min(k, scale=rate ** (-1 / k)), [(1.4, 0.05)]),
    "log_logistic": (lambda k, s: stats.fisk(k, scale=s), [(4.5, 3), (0.8, 2)]),
    "gompertz": (lambda b, rate: stats.gompertz(rate / b, scale=1 / b), [(0.09, 1e-4), (0.01, 2)]),
    "generalised_gamma": (prentice, [(1, 0.5, 0.7), (0, 0.3, -0.8), (2, 0.8, 0), (0, 0.6, 2.5)]),
    "bernoulli": (stats.bernoulli, [(0.3,)]),
    "binomial": (stats.binom, [(12, 0.3), (5000, 0.002)]),
    "poisson": (stats.poisson, [(0.4,), (2500,)]),
    "negative_binomial": (lambda m, r: stats.nbinom(r, r / (r + m)), [(6, 2.5), (300, 0.4), (3, 800)]),
    "beta_binomial": (stats.betabinom, [(25, 2, 3.5)]),
}
PROBABILITIES = np.array([1e-7, 1e-3, 0.11, 0.43, 0.8, 0.999])


@pytest.fixture(
    params=[(name, arguments) for name, (_, sets) in PEERS.items() for arguments in sets],
    ids=lambda param: f"{param[0]}{param[1]}",
)
def pair(request):
    name, arguments = request.param
    return DISTRIBUTIONS[name], arguments, PEERS[name][0](*arguments)


def evaluate(method, points, arguments):
    x = ca.SX.sym("x")
    return ca.Function("f", [x], [method(x, *map(ca.SX, arguments))])(np.atleast_2d(points)).full().ravel()


def peer_log_density(peer):
    return peer.logpmf if hasattr(peer.dist, "pmf") else peer.logpdf


def free_arguments(family, arguments):
    """The places of the arguments that may vary smoothly, and a function that puts values there."""
    free = [place for place, name in enumerate(family.arguments) if name != "n"]
    fixed = [ca.SX(arguments[0])] if len(free) < len(arguments) else []
    return np.array(arguments, dtype=float)[free], lambda values: [*fixed, *values]


def test_every_family_has_a_peer():
    assert set(DISTRIBUTIONS) - set(PEERS) == {"multinomial", *SPLINES}  # Splines have their own tests.


def test_density_matches(pair):
    family, arguments, peer = pair
    x = np.append(peer.ppf(PROBABILITIES), [-7, 0, 1, 2.5, 30])
    assert_allclose(evaluate(family.log_density, x, arguments), peer_log_density(peer)(x), 1e-10, 1e-10)


def test_tails_match(pair):
    family, arguments, peer = pair
    x = np.append(peer.ppf(PROBABILITIES), [-np.inf, np.inf, peer.support()[0] - 1])
    assert_allclose(evaluate(family.log_cdf, x, arguments), peer.logcdf(x), 1e-9, 1e-11)
    assert_allclose(evaluate(family.log_survival, x, arguments), peer.logsf(x), 1e-9, 1e-11)


def test_quantiles_match(pair):
    family, arguments, peer = pair
    assert_allclose(family.quantile(PROBABILITIES, *arguments), peer.ppf(PROBABILITIES), 1e-8)
    assert_allclose(family.quantile(np.array([0, 1]), *arguments), family.support(*arguments), 1e-14)


def test_truncated_quantiles_match(pair):
    family, arguments, peer = pair
    lower, upper = peer.ppf([0.21, 0.93])
    start, end = peer.cdf([lower - family.discrete, upper])
    expected = peer.ppf(start + PROBABILITIES * (end - start))
    assert_allclose(family.truncated_quantile(PROBABILITIES, lower, upper, *arguments), expected, 1e-8)


def test_centre_and_sd_match(pair):
    family, arguments, peer = pair
    by_median = family.name in ("cauchy", "log_logistic", "gompertz", "generalised_gamma")
    assert_allclose(family.centre(*arguments), peer.median() if by_median else peer.mean(), 1e-9)
    assert_allclose(family.sd(*arguments), np.nan_to_num(peer.std(), nan=np.inf, posinf=np.inf), 1e-6)


def test_draws_follow_the_distribution(pair):
    family, arguments, peer = pair
    draws = family.draw(np.random.default_rng(1), np.full(20_000, arguments[0]), *arguments[1:])
    points = peer.ppf(np.linspace(0.02, 0.98, 49))
    # The Dvoretzky-Kiefer-Wolfowitz bound at a level of 1 in 10,000.
    assert np.abs((draws[:, None] <= points).mean(axis=0) - peer.cdf(points)).max() < 0.0158
    assert family.can_produce(draws, *arguments).all()


@pytest.mark.parametrize("method", ["log_density", "log_cdf", "log_survival"])
def test_derivatives_match_differences(pair, method, derivatives):
    family, arguments, peer = pair
    start, place = free_arguments(family, arguments)
    at = derivatives(lambda x, *values: getattr(family, method)(x, *place(values)), 1 + len(start))
    for x in peer.ppf([0.02, 0.5, 0.65]):
        point = np.append(x, start)
        _, gradient, hessian = at(*point)
        for i in range(family.discrete, len(point)):
            step = 1e-6 * (abs(point[i]) or 1) * np.eye(len(point))[i]
            above, below = at(*(point + step)), at(*(point - step))
            noise = 1e-10 / step[i]
            assert_allclose(gradient[i], (above[0] - below[0]) / (2 * step[i]), 1e-5, noise)
            differences = (above[1] - below[1]) / (2 * step[i])
            wanted = slice(int(family.discrete), None)
            assert_allclose(
                hessian[i, wanted], differences[wanted], 1e-4, noise * (1 + abs(gradient[wanted]).max())
            )


def test_information_is_the_variance_of_the_score(pair):
    family, arguments, peer = pair
    start, place = free_arguments(family, arguments)
    values = ca.SX.sym("values", len(start))
    information = family.information(*place(ca.vertsplit(values)))
    if information is None:
        assert family.name in ("uniform", "log_uniform", "gompertz", "generalised_gamma", "beta_binomial")
        return
    jacobian = ca.jacobian(ca.vertcat(*information[0]), values)
    ours = ca.Function("f", [values], [jacobian.T @ information[1] @ jacobian])(start).full()

    if family.discrete:
        x = np.arange(peer.ppf(1 - 1e-14) + 1)
        weights = peer.pmf(x)
    else:
        z = np.arange(-6.5, 6.5, 0.05)
        x, weights = peer.ppf(stats.norm.cdf(z)), 0.05 * stats.norm.pdf(z)

    def log_density(values):
        return peer_log_density(PEERS[family.name][0](*arguments[: -len(start)], *values))(x)

    steps = np.diag(1e-4 * np.where(start == 0, 1, start))
    scores = np.array([(log_density(start + h) - log_density(start - h)) / (2 * h.sum()) for h in steps])
    expected = (scores * weights) @ scores.T
    scale = np.sqrt(np.outer(np.diag(expected), np.diag(expected)))
    assert_allclose(ours / scale, expected / scale, atol=1e-4)


def test_arguments_outside_their_domain_give_nan(pair):
    family, arguments, peer = pair
    place = 1 if family.name == "generalised_gamma" else len(arguments) - 1
    wrong = [*arguments[:place], -1.5, *arguments[place + 1 :]]
    x = peer.median()
    for method in (family.log_density, family.log_cdf, family.log_survival):
        assert np.isnan(evaluate(method, x, wrong)).all()
    mixed = np.transpose([arguments, wrong, np.full(len(wrong), np.nan)])
    for values in (family.draw(np.random.default_rng(1), *mixed), family.quantile(0.5, *mixed)):
        assert list(np.isnan(values)) == [False, True, True]
