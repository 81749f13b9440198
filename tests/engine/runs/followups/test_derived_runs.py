from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import special, stats

from engine.messages import InputError
from engine.runs.followups import derived_runs
from engine.runs.followups.compare import compare
from engine.runs.followups.simulate_data import simulate_project
from engine.runs.run import Request
from engine.runs.runner import fit, load_model
from tests.fitting import AWKWARD, reference

COIN = '[parameters]\np = "uniform(0, 1)"\n[[targets]]\nname = "first"\nmodel = "7 ~ binomial(30, p)"\n'
MEAN = '[parameters]\nm = "normal(0, 3)"\n[[targets]]\ndata = "d"\nmodel = "{} ~ normal(m, {})"'
Y = np.random.default_rng(1).normal(5, 1, 20)
TUBERCULOSIS = Path(__file__).parents[4] / "data" / "tuberculosis" / "project.toml"


@pytest.mark.parametrize("method", ["imis", "nuts"])
def test_reweighting_gives_the_conjugate_posterior(make_model, method):
    result = derived_runs.reweight(fit(make_model(COIN), Request(method)), {"p": "beta(4, 4)"}).result
    assert result.estimate[0] == pytest.approx(
        11 / 38, abs=4 * stats.beta(11, 27).std() / np.sqrt(result.ess)
    )
    if method == "imis":
        assert result.log_evidence == pytest.approx(stats.betabinom.logpmf(7, 30, 4, 4), abs=0.05)


def test_a_log_uniform_prior_moves_the_detection_rate():
    model = derived_runs.without_targets(load_model(TUBERCULOSIS), ["prevalence surveys"])
    run = fit(model, Request("imis", {"ess": 15_000}))
    other = derived_runs.reweight(run, {"delta": "log_uniform(0.1, 2)"})
    assert run.result.summary["median"][1] == pytest.approx(1.23, abs=0.04)
    assert other.result.summary["median"][1] == pytest.approx(0.62, abs=0.05)
    with pytest.raises(InputError, match="needs a new run"):
        derived_runs.reweight(run, {"delta": "uniform(0.1, 3)"})


def test_a_prior_far_from_the_draws_is_not_good(make_model):
    run = fit(make_model(MEAN.format("y", 1), d={"y": Y}), Request("nuts"))
    assert derived_runs.reweight(run, {"m": "normal(0, 0.3)"}).result.verdict.grade != "good"


def test_thinning_keeps_the_right_draws_and_says_its_cost(make_model):
    run = fit(make_model(COIN), Request("metropolis", {"draws": 1000}))
    thinned = derived_runs.thin(run, 100, 20)
    assert np.array_equal(thinned.outcome.draws, run.outcome.draws[:, 100::20])
    (cost,) = (
        each.message.arguments for each in thinned.result.verdict.findings if each.message.code == "thinned"
    )
    assert cost["after"] < cost["before"] == run.result.ess
    with pytest.raises(InputError, match="at least 4"):
        derived_runs.thin(run, 1000, 1)


@pytest.mark.parametrize("method", ["metropolis", "nuts"])
def test_500_draws_and_500_more_are_1000(make_model, method):
    model = make_model(COIN)
    half = fit(model, Request(method, {"draws": 500}))
    whole = fit(model, Request(method, {"draws": 1000}))
    assert np.array_equal(
        derived_runs.extend(half, {"draws": 1000}).complete().outcome.draws, whole.outcome.draws
    )
    with pytest.raises(InputError, match="cannot be changed"):
        derived_runs.extend(half, {"chains": 2})


def test_an_automatic_run_goes_on_with_the_method_that_it_chose(make_model):
    run = fit(make_model(COIN), Request())
    assert derived_runs.extend(run, {"ess": 20_000}, run.outcome.method).complete().result.ess >= 20_000


def test_a_target_left_out_no_longer_pulls(make_model):
    model = make_model(COIN + '[[targets]]\nname = "second"\nmodel = "20 ~ binomial(30, p)"')
    assert fit(derived_runs.without_targets(model, ["second"]), Request("newton")).result.estimate[
        0
    ] == pytest.approx(7 / 30)


def test_curvature_intervals_stand_beside_credible_ones(make_model):
    row = derived_runs.curvature_intervals(fit(make_model(COIN), Request("imis"))).iloc[0]
    assert (row["mode"], row["curvature_sd"]) == pytest.approx((7 / 30, np.sqrt(7 * 23 / 30**3)))
    assert row["upper"] == pytest.approx(stats.beta(8, 24).ppf(0.975), abs=0.015)


def test_loo_and_the_evidence_match_their_closed_forms(make_model):
    runs = {sd: fit(make_model(MEAN.format("y", sd), d={"y": Y}), Request("imis")) for sd in (1, 2)}
    for sd, (_, row) in zip(runs, compare(runs).iterrows(), strict=True):
        variance = 1 / (1 / 9 + 19 / sd**2)
        elpd = stats.norm.logpdf(Y, variance * (Y.sum() - Y) / sd**2, np.sqrt(variance + sd**2)).sum()
        assert row["elpd_loo"] == pytest.approx(elpd, abs=0.1)
        evidence = stats.multivariate_normal(cov=9 + sd**2 * np.eye(20)).logpdf(Y)
        assert row["log_evidence"] == pytest.approx(evidence, abs=0.06)


def test_other_observations_are_not_compared(make_model):
    runs = {
        left: fit(make_model(MEAN.format(left, 1), d={"y": Y}), Request("newton")) for left in ("y", "log(y)")
    }
    with pytest.raises(InputError, match="different observations"):
        compare(runs)


def test_simulated_targets_give_back_the_truth(make_model, tmp_path):
    text = """
        [parameters]
        a = { truth = -1 }
        b = {}
        [[targets]]
        data = "d"
        where = "x > 0"
        model = "y ~ binomial(1000, inv_logit(a + b * x))"
    """
    model = make_model(text, d={"x": np.linspace(-1, 2, 61), "y": [500] * 61})
    path = simulate_project(model, {"b": 0.8}, 1, tmp_path / "simulated")
    simulated = load_model(path)
    assert [parameter.truth for parameter in simulated.parameters] == [-1, 0.8]
    table = pd.read_csv(path.parent / simulated.project.spec.data["d"].file).dropna()
    assert table["simulated_y"].to_numpy() == pytest.approx(
        1000 * special.expit(0.8 * table["x"].to_numpy() - 1), abs=65
    )
    assert fit(simulated, Request()).result.estimate == pytest.approx([-1, 0.8], abs=0.07)
    with pytest.raises(InputError, match="b has no true value"):
        simulate_project(model, {}, 1, tmp_path / "other")


@pytest.mark.parametrize("method", ["imis", "nuts"])
def test_a_prior_that_opens_a_mode_gives_that_mode_its_mass(method):
    run = fit(load_model(AWKWARD / "reweight-wider" / "project.toml"), Request(method))
    result = derived_runs.reweight(run, {"ka": "lognormal(meanlog = -0.5, sdlog = 1.5)"}).result
    right = reference("reweight-wider").loc["ke"]
    assert result.verdict.grade == "good"
    assert result.summary.loc[1, ["estimate", "sd"]].tolist() == pytest.approx(right.tolist(), rel=0.05)
    narrower = derived_runs.reweight(run, {"ka": "lognormal(meanlog = -0.1, sdlog = 0.2)"})
    assert narrower.outcome.evaluations == run.outcome.evaluations


def test_a_prior_that_lets_a_sign_flip_gives_both_signs(make_model):
    model = make_model('[parameters]\nm = "normal(2, 0.4)"\n[[targets]]\nmodel = "4 ~ normal(m^2, 0.3)"')
    result = derived_runs.reweight(fit(model, Request("auto")), {"m": "normal(0, 3)"}).result
    assert (result.posterior["m"] < 0).mean() == pytest.approx(0.5, abs=0.03)


def test_a_wider_prior_is_not_good_where_no_search_can_be_made(make_model):
    model = make_model('[parameters]\nm = "normal(2, 0.4)"\n[[targets]]\nmodel = "4 ~ exact(m^2)"')
    run = fit(model, Request("abc"))
    (doubt,) = (
        found
        for found in derived_runs.reweight(run, {"m": "normal(0, 3)"}).result.verdict.findings
        if found.message.code == "modes_unchecked"
    )
    assert (doubt.grade, doubt.next_step.method) == ("doubtful", "abc")


def test_a_prior_that_opens_a_long_tail_gives_its_spread(make_model):
    model = make_model('[parameters]\nm = "normal(0, 1)"\n[[targets]]\nmodel = "0 ~ cauchy(m, 0.1)"')
    result = derived_runs.reweight(fit(model, Request("imis")), {"m": "normal(0, 6)"}).result
    grid = np.linspace(-40, 40, 80_001)
    variance = np.average(grid**2, weights=stats.cauchy.pdf(grid, 0, 0.1) * stats.norm.pdf(grid, 0, 6))
    assert result.summary["sd"][0] == pytest.approx(np.sqrt(variance), rel=0.1)
