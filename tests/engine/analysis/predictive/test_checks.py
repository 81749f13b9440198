import numpy as np
import pytest
from scipy import stats

from engine.analysis.predictive.checks import posterior_predictive, prior_predictive
from engine.analysis.summaries.queries import shrinkage, summarise_expression
from engine.analysis.summaries.target_fit import fit_by_row, fit_by_target
from engine.messages import InputError
from engine.runs.run import Request
from engine.runs.runner import fit

ONE_READING = '[parameters]\nm = "normal(0, 3)"\n[[targets]]\nname = "first"\nmodel = "2 ~ normal(m, 1)"\n'
POSTERIOR = stats.norm(1.8, np.sqrt(0.9))


def codes(result):
    return [finding.message.code for finding in result.verdict.findings]


@pytest.mark.parametrize(("method", "mean", "variance"), [("imis", 1.8, 1.9), ("newton", 2, 2)])
def test_a_band_holds_the_parameters_uncertainty_as_well_as_the_errors(make_model, method, mean, variance):
    model = make_model(ONE_READING)
    (band,) = posterior_predictive(model, fit(model, Request(method)).result, replicates=20_000)
    expected = stats.norm(mean, np.sqrt(variance)).interval(0.95)
    assert (band.lower[0], band.upper[0]) == pytest.approx(expected, abs=0.12)


def test_a_prior_band_is_that_of_the_marginal(make_model):
    (band,) = prior_predictive(make_model(ONE_READING), replicates=20_000)
    assert (band.lower[0], band.upper[0]) == pytest.approx(
        stats.norm(0, np.sqrt(10)).interval(0.95), abs=0.25
    )


def test_a_regressions_band_covers_fresh_data(make_model):
    rng, x = np.random.default_rng(1), np.linspace(0, 50, 400)
    text = "[parameters]\na = {}\nb = {}\ns = { lower = 0 }\n"
    text += '[[targets]]\ndata = "d"\nmodel = "y ~ normal(a + b * x, s)"'
    model = make_model(text, d={"x": x, "y": rng.normal(5 + x, 10)})
    result = fit(model, Request("newton")).result
    (band,) = posterior_predictive(model, result)
    fresh = rng.normal(5 + x, 10, (50, 400))
    assert np.mean((band.lower < fresh) & (fresh < band.upper)) == pytest.approx(0.95, abs=0.025)
    assert result.verdict.fit == "consistent"


def test_expressions_and_shrinkage_follow_the_posterior(make_model):
    model = make_model(ONE_READING)
    result = fit(model, Request("imis")).result
    assert summarise_expression(model, result, "m > 1")["estimate"][0] == pytest.approx(
        POSTERIOR.sf(1), abs=0.02
    )
    assert shrinkage(model, result)["share_of_prior"][0] == pytest.approx(POSTERIOR.std() / 3, rel=0.08)
    with pytest.raises(InputError, match="no finite value"):
        summarise_expression(model, result, "log(m)")


def test_an_expression_at_an_optimum_uses_the_delta_method(make_model):
    model = make_model(ONE_READING)
    row = summarise_expression(model, fit(model, Request("newton")).result, "m^3").iloc[0]
    assert (row["estimate"], row["sd"]) == pytest.approx((8, 12))


def test_targets_share_the_log_likelihood_and_validation_stays_out(make_model):
    more = '[[targets]]\nmodel = "2 ~ normal(m, 5)"\n'
    more += '[[targets]]\nuse = "validation"\nmodel = "30 ~ normal(m, 1)"'
    model = make_model(ONE_READING + more)
    result = fit(model, Request("newton")).result
    table, terms = fit_by_target(model, result), stats.norm.logpdf([2, 2, 30], 2, [1, 5, 1])
    assert table["log_likelihood"].tolist() == pytest.approx(terms)
    assert table["share"].tolist() == pytest.approx([*terms[:2] / terms[:2].sum(), np.nan], nan_ok=True)
    assert fit_by_row(model, result)["residual"].tolist() == pytest.approx([0, 0, 28])
    assert codes(result)[0] == "validation"


def test_a_validation_range_has_a_pass_rate(make_model):
    model = make_model(ONE_READING + '[[targets]]\nuse = "validation"\nmodel = "within(m, 1, 2)"')
    rate = fit_by_target(model, fit(model, Request("imis")).result)["pass_rate"][1]
    assert rate == pytest.approx(POSTERIOR.cdf(2) - POSTERIOR.cdf(1), abs=0.05)


@pytest.mark.parametrize("method", ["newton", "imis", "metropolis"])
def test_a_target_beyond_the_priors_reach_is_named(make_model, method):
    text = '[parameters]\nm = "uniform(0, 1)"\n[[targets]]\nname = "cases"\nmodel = "40 ~ poisson(10 * m)"'
    assert fit(make_model(text), Request(method)).result.verdict.missed_targets == {"cases"}


def test_a_band_from_the_few_replicates_of_a_huge_table_still_holds_95_percent(make_model):
    text = '[parameters]\nm = "normal(0, 0.001)"\n[[targets]]\ndata = "d"\nmodel = "y ~ normal(m, 1)"'
    (band,) = prior_predictive(make_model(text, d={"y": np.random.default_rng(2).normal(size=480_000)}))
    assert band.coverage == pytest.approx(0.95, abs=0.002)
