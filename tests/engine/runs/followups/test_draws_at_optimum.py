"""A decision after an optimiser is the one that a sampler gives. Expected values are in closed form."""

from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from engine.analysis.diagnostics.weights import resample
from engine.analysis.optimum.importance_draws import draws_around
from engine.analysis.predictive.checks import posterior_predictive
from engine.runs.followups.decide import Question, decide
from engine.runs.run import Request
from engine.runs.runner import fit, load_model
from engine.simulator.session import permitted

FIXTURES = Path(__file__).parents[3] / "fixtures" / "decisions"
DECISION = """
    [constants]
    on = 0
    [decision]
    cost = "on"
    effect = "on * x"
    threshold = 1
    strategies = { off = {}, on = { on = 1 } }
"""
LIKELIHOODS = {
    "on a bound": ("{ lower = 0, start = 1 }", "0 ~ poisson(20 * x)", stats.expon(scale=1 / 20)),
    "on an upper bound": ("{ lower = 0, upper = 1 }", "12 ~ binomial(12, x)", stats.beta(13, 1)),
    "few events": ("{ lower = 0, start = 1 }", "2 ~ poisson(4 * x)", stats.gamma(3, scale=1 / 4)),
    "few events, as a log": ("{}", "1 ~ poisson(exp(x))", stats.loggamma(1)),
    "a prior that was ignored": ('"normal(0, 1)"', "6 ~ normal(x, 1)", stats.norm(3, np.sqrt(0.5))),
}


def project_text(entry, target):
    return f'[parameters]\nx = {entry}\n[[targets]]\nmodel = "{target}"\n{DECISION}'


def assert_drawn_from(values, exact, within=0.06):
    assert np.mean(values) == pytest.approx(exact.mean(), abs=within * exact.std())
    assert stats.kstest(values, exact.cdf).statistic < within / 2


@pytest.mark.parametrize("kind", LIKELIHOODS)
def test_the_draws_follow_the_likelihood(make_model, kind):
    entry, target, exact = LIKELIHOODS[kind]
    run = fit(make_model(project_text(entry, target)), Request("newton"))
    appraisal = decide(run)
    assert_drawn_from(appraisal.psa["x"], exact)
    assert appraisal.strategies["effect"][1] == pytest.approx(appraisal.psa["x"].mean())
    assert appraisal.verdict.grade == "good"
    assert "after_optimiser" in [each.message.code for each in appraisal.verdict.findings]

    rng, known = np.random.default_rng(1), run.result.covariance
    sets, weights, is_even = draws_around(
        run.model, [run.result.estimate], np.full((1, 1), np.nan) if known is None else known, 4000, rng
    )
    assert is_even
    assert_drawn_from(sets[resample(weights, 10_000, rng), 0], exact)


def test_an_estimate_near_a_bound():
    appraisal = decide(fit(load_model(FIXTURES / "psa-near-bound"), Request()))
    base, excess = np.meshgrid(np.linspace(0.02, 0.09, 700), np.arange(0.5, 1000) * 8e-5)
    weights = stats.poisson.pmf(50, 1000 * base) * stats.poisson.pmf(53, 1000 * (base + excess))
    gain = 2500 - 80_000 * excess
    assert appraisal.strategies["probability_best"][1] == pytest.approx(
        np.average(gain > 0, weights=weights), abs=0.002
    )
    assert appraisal.evpi_at_threshold == pytest.approx(
        np.average(np.maximum(-gain, 0), weights=weights), rel=0.5
    )
    assert appraisal.verdict.grade == "good"


def test_a_skewed_price_counts_at_its_mean():
    appraisal = decide(fit(load_model(FIXTURES / "psa-skewed-price"), Request("newton")))
    assert appraisal.strategies["icer"][1] == pytest.approx(3600 / 0.15, rel=0.005)
    assert appraisal.names[appraisal.best] == "old"


def test_months_are_discounted_by_the_year():
    appraisal = decide(fit(load_model(FIXTURES / "oncology"), Request("newton")))
    draws, months = appraisal.psa[::20], np.linspace(0, 240, 2401)[:, None]
    alive = np.exp(-np.exp(draws["intercept"].to_numpy()) * months ** draws["shape"].to_numpy())
    years = np.trapezoid(alive * 1.035 ** (-months / 12), months, axis=0) / 12
    np.testing.assert_allclose(draws["discounted life years[Chemo]"], years, rtol=1e-4)
    assert appraisal.base[0, 2] == pytest.approx(1.627, rel=0.01)


def test_both_optima_are_drawn_from(make_model):
    # x^2 is 4 and 4 x^2 is 4 at the two peaks, so the second is half as wide.
    run = fit(
        make_model(project_text("{ start = 1 }", "4 ~ normal(x^2 * if(x > 0, 1, 4), 0.2)")), Request("newton")
    )
    assert (decide(run).psa["x"] > 0).mean() == pytest.approx(2 / 3, abs=0.03)
    rng = np.random.default_rng(0)
    sets, weights, _ = draws_around(run.model, np.array([[2.0], [-1.0]]), np.array([[0.05**2]]), 4000, rng)
    assert weights @ (sets[:, 0] > 0) == pytest.approx(2 / 3, abs=0.02)


@pytest.mark.parametrize("sd", [0.5, 0.25])
def test_a_likelihood_with_no_finite_integral_is_not_good(make_model, sd):
    # The peak is at x = 1, and the likelihood levels off at 14% or 0.03% of its height.
    run = fit(
        make_model(project_text("{ lower = 0, start = 2 }", f"1 ~ normal(1 / x, {sd})")), Request("newton")
    )
    verdict = decide(run).verdict
    assert verdict.grade != "good"
    assert "not_sampled" in [each.message.code for each in verdict.findings]


def test_a_likelihood_that_levels_off_far_below_its_peak_is_sampled(make_model):
    run = fit(
        make_model(project_text("{ lower = 0, start = 2 }", "1 ~ normal(1 / x, 0.1)")), Request("newton")
    )
    appraisal, x = decide(run), np.linspace(0.3, 20, 20_000)
    assert appraisal.base[1, 1] == pytest.approx(
        np.average(x, weights=stats.norm.pdf(1, 1 / x, 0.1)), abs=0.005
    )
    assert appraisal.verdict.grade == "good"
    assert "wide_bounds" in [each.message.code for each in appraisal.verdict.findings]


def test_a_prior_given_after_the_run_is_used(make_model):
    run = fit(make_model(project_text("{}", "6 ~ normal(x, 1)")), Request("newton"))
    edited = make_model(project_text('"normal(0, 1)"', "6 ~ normal(x, 1)"))
    assert_drawn_from(decide(run, Question(edited)).psa["x"], stats.norm(3, np.sqrt(0.5)))


def test_a_simulator_is_sampled_in_few_runs(make_model, tmp_path):
    (tmp_path / "model.py").write_text("def simulate(sets):\n    return {'y': 4 * sets['x']}\n")
    text = project_text("{ lower = 0, start = 1 }", "2 ~ poisson(y)")
    model = make_model(text + '[simulator]\nfunction = "model.py:simulate"\noutputs = ["y"]')
    with permitted(lambda _: True, workers=1) as session:
        appraisal = decide(fit(model, Request()))
        assert session.dispatchers[model.simulator].used < 2500
    assert_drawn_from(appraisal.psa["x"], stats.gamma(3, scale=1 / 4), within=0.15)
    assert appraisal.verdict.grade == "good"


def test_predictive_bands_near_a_bound_follow_the_likelihood(make_model):
    run = fit(make_model(project_text("{ lower = 0, start = 1 }", "0.05 ~ normal(x, 1)")), Request("newton"))
    (band,) = posterior_predictive(run.model, run.result, replicates=4000)
    exact = stats.truncnorm(-0.05, np.inf, 0.05).rvs(100_000, 0) + stats.norm().rvs(100_000, 1)
    assert [band.lower[0], band.median[0], band.upper[0]] == pytest.approx(
        np.quantile(exact, [0.025, 0.5, 0.975]), abs=0.15
    )
