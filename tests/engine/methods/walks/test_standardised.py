"""The standardised coordinates of walks: an exact change of variables, in which chains find the posterior."""

import numpy as np
import pytest
from scipy import stats

from engine.messages import InputError
from engine.methods.pausing import run_to_end
from engine.methods.walks.fitting import search_standardised, standardised
from engine.posterior.unconstrained import unconstrained_log_prior
from tests.simulators import fitted

TWO_WALKS = """
    [series]
    x = { walk = "tau", first = "log(level)", every = 2 }
    slope = { walk = "tau * ratio", first = "b", every = 3, between = "linear" }
    [parameters]
    level = "uniform(1, 30)"
    tau = "uniform(0, 1)"
    b = "normal(0, 1)"
    ratio = "gamma(shape = 2, rate = 4)"
    [[targets]]
    data = "d"
    model = "y ~ poisson(exp(x(day) + slope(day) * z))"
"""
LOCAL_LEVEL = """
    [series]
    x = {{ walk = {sd}, first = "x0" }}
    [parameters]
    x0 = "normal(0, 2)"
    tau = {{ prior = "normal(0, 1)", lower = 0 }}
    [[targets]]
    data = "d"
    model = "y ~ normal(x(day), 1)"
"""


def jacobian(function, point):
    return np.transpose(
        [(function(point + each) - function(point - each)) / 2e-6 for each in 1e-6 * np.eye(point.size)]
    )


def test_the_change_of_coordinates_is_exact(make_model):
    rng = np.random.default_rng(1)
    model = make_model(TWO_WALKS, d={"day": range(10), "z": rng.normal(size=10), "y": rng.poisson(9, 10)})
    axes = run_to_end(search_standardised(model, rng, 100_000, None))[0]
    assert axes.bends.moves.any()
    assert axes.cross.any()
    space = standardised(model, axes)
    point, density = rng.normal(0, 0.4, len(model.names)), space.density(gradient=True)

    def value(point):
        sets = space.transform.constrain(point[None])
        return (model.log_likelihood(sets) + unconstrained_log_prior(space, sets, point[None]))[0]

    assert space.transform.unconstrain(space.transform.constrain(point)) == pytest.approx(point)
    log_volume = np.linalg.slogdet(jacobian(space.transform.constrain, point))[1]
    assert space.transform.log_jacobian(point) == pytest.approx(log_volume)
    density.position[:] = point
    assert density.evaluate() == pytest.approx(value(point))
    assert density.gradient == pytest.approx(jacobian(value, point), rel=1e-5, abs=1e-5)


def local_level(make_model, y, sd='"tau"'):
    return make_model(LOCAL_LEVEL.format(sd=sd), d={"day": range(len(y)), "y": y})


@pytest.mark.parametrize(
    ("method", "true_sd", "days"), [("auto", 0, 40), ("auto", 2, 40), ("metropolis", 0.3, 8)]
)
def test_an_unknown_sd_has_the_posterior_that_integrating_the_knots_out_gives(
    make_model, method, true_sd, days
):
    rng = np.random.default_rng(2)
    y = rng.normal(np.cumsum(rng.normal(0, true_sd, days)), 1)
    sds, shared = np.arange(0.001, 4, 0.002), np.minimum.outer(range(days), range(days))
    values, turn = np.linalg.eigh(
        np.linalg.solve(root := np.linalg.cholesky(4 + np.eye(days)), np.linalg.solve(root, shared).T)
    )
    logs = stats.norm.logpdf(np.linalg.solve(root, y) @ turn, 0, np.sqrt(1 + sds[:, None] ** 2 * values)).sum(
        axis=1
    )
    weights = np.exp(logs - logs.max()) * stats.norm.pdf(sds)
    mean = np.average(sds, weights=weights)
    spread = np.sqrt(np.average((sds - mean) ** 2, weights=weights))

    result = fitted(local_level(make_model, y), method, seed=1).result
    found = result.summary.set_index("name").loc["tau"]
    assert result.verdict.grade == "good"
    assert found["estimate"] == pytest.approx(mean, abs=0.08 * spread)
    assert found["sd"] == pytest.approx(spread, rel=0.08)


@pytest.mark.parametrize(
    ("method", "objective", "sd"),
    [("newton", "posterior", '"tau"'), ("newton", "likelihood", "0.5"), ("search", "likelihood", '"tau"')],
)
def test_optimisers_refuse_where_the_best_knots_would_mislead(make_model, method, objective, sd):
    with pytest.raises(InputError, match="walk “x”"):
        fitted(local_level(make_model, [1, 2, 4], sd), method, {"objective": objective})


def test_with_a_known_sd_the_posterior_mode_is_the_smoothed_level(make_model):
    y = np.array([1.0, 2, 4, 3])
    text = LOCAL_LEVEL.format(sd=0.5).replace('tau = { prior = "normal(0, 1)", lower = 0 }', "")
    result = fitted(
        make_model(text, d={"day": range(4), "y": y}), "newton", {"objective": "posterior"}
    ).result
    prior = 4 + 0.25 * np.minimum.outer(range(4), range(4))
    assert result.estimate == pytest.approx(prior @ np.linalg.solve(prior + np.eye(4), y))
