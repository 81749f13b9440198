"""What every sampler that uses a likelihood must get right."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from benchmarks import hard_targets
from engine.analysis.verdict.findings import Grade
from engine.messages import InputError
from engine.runs.run import Request
from engine.runs.runner import Runner, fit
from engine.runs.storage.state import load_value, save_value

IMPORTANCE = ["sir", "imis", "imis-moment"]
MCMC = ["metropolis", "nuts"]
SAMPLERS = IMPORTANCE + MCMC
NO_SUCCESSES = '[parameters]\np = "beta(2, 2)"\n[[targets]]\nmodel = "0 ~ binomial(10, p)"'


def run(model, method, **settings):
    return fit(model, Request(method, settings, workers=1))


def assert_follows(result, name, exact):
    assert result.verdict.grade is Grade.GOOD, [str(finding.message) for finding in result.verdict.findings]
    row = result.summary.set_index("name").loc[name]
    assert row.estimate == pytest.approx(exact.mean(), abs=4 * exact.std() / np.sqrt(row.ess))
    assert stats.kstest(result.posterior[name], exact.cdf).statistic < 2.2 / np.sqrt(row.ess)


def codes(result):
    return {finding.message.code: finding for finding in result.verdict.findings}


@pytest.mark.parametrize("method", SAMPLERS)
def test_the_jacobian_is_included(make_model, method):
    assert_follows(run(make_model(NO_SUCCESSES), method).result, "p", stats.beta(2, 12))


@pytest.mark.parametrize("method", SAMPLERS)
def test_no_targets_gives_back_the_prior(make_model, method):
    model = make_model('[parameters]\nx = "gamma(shape = 2, rate = 4)"')
    assert_follows(run(model, method).result, "x", stats.gamma(2, scale=0.25))


@pytest.mark.parametrize("method", SAMPLERS)
def test_a_tiny_likelihood_does_not_underflow(make_model, method):
    model = make_model(
        '[parameters]\nx = "normal(0, 1)"\n[[targets]]\nlog_likelihood = "-1000 - (x - 1)^2 / 2"'
    )
    assert_follows(run(model, method).result, "x", stats.norm(0.5, np.sqrt(0.5)))


@pytest.mark.parametrize("method", SAMPLERS)
def test_a_constraint_is_respected_and_its_cliff_is_no_fault(make_model, method):
    model = make_model('constraints = ["a < b"]\n[parameters]\na = "uniform(0, 1)"\nb = "uniform(0, 1)"')
    result = run(model, method).result
    assert_follows(result, "a", stats.beta(1, 2))
    assert_follows(result, "b", stats.beta(2, 1))


@pytest.mark.parametrize("method", ["imis", "imis-moment", *MCMC])
def test_wild_scales_and_one_point_holding_all_the_weight(make_model, method):
    model = make_model("""
        [parameters]
        small = "normal(0, 1e-4)"
        large = "normal(0, 1e10)"
        [[targets]]
        model = "1e-5 ~ normal(small, 1e-7)"
        [[targets]]
        model = "1e9 ~ normal(large, 1e7)"
    """)
    result = run(model, method).result
    assert_follows(result, "small", stats.norm(1e-5, 1e-7))
    assert_follows(result, "large", stats.norm(1e9, 1e7))


@pytest.mark.parametrize("method", IMPORTANCE)
def test_a_truncated_prior_gives_the_half_normals_evidence(make_model, method):
    model = make_model("""
        [parameters]
        x = { prior = "normal(0, 1)", lower = 0 }
        [[targets]]
        model = "1 ~ normal(x, 1)"
    """)
    exact = 2 * stats.norm(0, np.sqrt(2)).pdf(1) * stats.norm(0.5, np.sqrt(0.5)).sf(0)
    assert run(model, method).result.log_evidence == pytest.approx(np.log(exact), abs=0.02)


@pytest.mark.parametrize("method", ["auto", "imis", *MCMC])
def test_two_modes_get_their_masses(method):
    result = run(hard_targets.two_modes().model(), method).result
    assert result.verdict.grade is Grade.GOOD
    assert "modes_weighed" in codes(result)
    assert (result.posterior.x > 2.5).mean() == pytest.approx(0.25, abs=4 * np.sqrt(0.25 * 0.75 / result.ess))


@pytest.mark.parametrize(("method", "settings"), [("metropolis", {"step": 0.15}), ("nuts", {"jumps": False})])
def test_chains_that_all_start_in_one_mode_do_not_hide_the_other(method, settings):
    request = Request(method, settings, starts=np.full((4, 2), -4.0))
    result = fit(hard_targets.two_modes().model(), request).result
    assert "chains_agree" in codes(result)
    assert codes(result)["mode_not_weighed"].message.arguments["share"] == pytest.approx(0.25, abs=0.01)
    assert result.verdict.grade is Grade.DOUBTFUL


def test_a_narrow_mode_that_sir_never_hit_is_reported():
    spike = "log_sum_exp(-x^2 / 2, log(1e6) - 1.5 * log(1 + ((x - 8) / 1e-7)^2))"
    result = run(hard_targets.HardTarget("", "", {"x": "uniform(-10, 10)"}, spike).model(), "sir").result
    assert result.ess > 1000
    assert "mode_not_weighed" in codes(result)


@pytest.mark.parametrize("method", MCMC)
def test_no_chain_is_left_in_a_mode_of_negligible_mass(method):
    peaks = "12 * (20 * exp(-0.2 * sqrt((x^2 + y^2) / 2)) + exp((cos(2 * pi * x) + cos(2 * pi * y)) / 2))"
    result = run(
        hard_targets.HardTarget("", "", dict.fromkeys("xy", "uniform(-3, 3)"), peaks).model(), method
    ).result
    assert result.verdict.grade is Grade.GOOD
    assert result.posterior[["x", "y"]].abs().max(axis=None) < 0.5


@pytest.mark.parametrize(
    ("parameters", "log_likelihood", "names"),
    [
        ("a = {}\nb = {}\nc = {}", "-(a + b - 3)^2 - c^2", ("a", "b")),
        ("a = {}", "-log(1 + exp(-a))", ("a",)),
        ("a = { lower = 0 }", "-50 * (1 - exp(-(a - 3)^2))", ("a",)),
        ("a = { lower = 0 }", "-log(a) - 1 / a^2", ("a",)),
    ],
    ids=["a sum", "separation", "a peak on a plateau", "an sd from one observation"],
)
@pytest.mark.parametrize("method", MCMC)
def test_an_improper_posterior_is_named(make_model, method, parameters, log_likelihood, names):
    model = make_model(f'[parameters]\n{parameters}\n[[targets]]\nlog_likelihood = "{log_likelihood}"')
    result = run(model, method, draws=200, warmup=100).result
    assert result.verdict.grade is Grade.FAILED
    assert codes(result)["improper"].parameters == names


@pytest.mark.parametrize("method", SAMPLERS)
@pytest.mark.parametrize(("edge", "code"), [(0.5, "failures_with_mass"), (-3, "failures_elsewhere")])
def test_failed_runs_are_counted_and_matter_only_where_there_is_mass(make_model, method, edge, code):
    model = make_model(f"""
        [parameters]
        x = "normal(0, 3)"
        [[targets]]
        model = "1 ~ normal(x + 1e-9 * sqrt(x - {edge}), 0.5)"
    """)
    finished = run(model, method)
    assert (finished.result.verdict.grade is Grade.GOOD) == (edge < 0)
    assert code in codes(finished.result) or (method in MCMC and finished.outcome.failures == 0)


@pytest.mark.parametrize("method", SAMPLERS)
def test_when_every_run_fails_the_target_is_named(make_model, method):
    model = make_model("""
        [parameters]
        x = "uniform(1, 2)"
        [[targets]]
        name = "survey"
        model = "1 ~ normal(log(-x), 1)"
    """)
    try:
        said = " ".join(str(finding.message) for finding in run(model, method).result.verdict.findings)
    except InputError as error:
        said = str(error.message)
    assert "survey" in said


@pytest.mark.parametrize("method", MCMC)
def test_a_start_on_a_bound_runs(make_model, method):
    model = make_model(NO_SUCCESSES.replace('"beta(2, 2)"', '{ prior = "uniform(0, 1)", start = 0 }'))
    assert_follows(fit(model, Request(method, starts=np.zeros((1, 1)))).result, "p", stats.beta(1, 11))


@pytest.mark.parametrize("method", IMPORTANCE)
def test_drawing_from_a_missing_prior_is_refused(method):
    with pytest.raises(InputError) as error:
        run(hard_targets.improper().model(), method)
    assert "prior" in str(error.value.message)


@pytest.mark.parametrize("method", ["auto", *SAMPLERS])
def test_draws_depend_on_neither_the_workers_nor_a_stop(method, tmp_path):
    model = hard_targets.two_modes().model()
    request = Request(method, {"ess": 500} if method == "imis-moment" else {}, workers=1)
    whole = Runner(model, request)
    states = [progress.state for progress in whole.steps() if progress.state is not None]
    expected = whole.finish().result.posterior
    pd.testing.assert_frame_equal(
        fit(model, replace(request, workers=4)).result.posterior, expected, check_exact=True
    )
    for state in (states[0], states[len(states) // 2], states[-2]):
        save_value(state, tmp_path / "state.npz")
        resumed = Runner(model, request, load_value(tmp_path / "state.npz")).complete()
        pd.testing.assert_frame_equal(resumed.result.posterior, expected, check_exact=True)


@pytest.mark.parametrize("method", ["auto", *SAMPLERS])
@pytest.mark.parametrize("budget", [100, 1200])
def test_the_budget_is_kept_and_a_starved_run_is_not_good(method, budget):
    finished = run(hard_targets.banana().model(), method, budget=budget)
    assert finished.outcome.evaluations <= budget
    assert finished.result.verdict.grade is not Grade.GOOD


@pytest.mark.parametrize("method", ["auto", *SAMPLERS])
def test_a_run_can_be_finished_at_any_step(make_model, method):
    runner = Runner(make_model(NO_SUCCESSES), Request(method))
    for progress, _ in zip(runner.steps(), range(8), strict=False):
        if progress.state is not None:
            assert runner.finish().result.verdict.grade is not Grade.GOOD
