import numpy as np
import pandas as pd
import pytest
from scipy import stats

from engine.analysis.verdict.findings import Grade
from engine.messages import InputError
from engine.runs.run import Request
from engine.runs.runner import Runner, fit

OBSERVED = [1.2, 2.9, 1.9]
SD = (3 + 1 / 25) ** -0.5
MEAN = sum(OBSERVED) * SD**2


@pytest.fixture
def model(make_model):
    text = '[parameters]\nx = "normal(0, 5)"\n[[targets]]\ndata = "rows"\nmodel = "y ~ normal(x, 1)"'
    return make_model(text, rows={"y": OBSERVED})


def codes(result):
    return [finding.message.code for finding in result.verdict.findings]


def test_rejection_approaches_the_posterior_as_the_tolerance_falls(model):
    results = [
        fit(model, Request("abc", {"draws": 400_000, "share": share})).result for share in (0.3, 0.08, 0.002)
    ]
    sds = [result.summary.sd[0] / SD for result in results]
    assert sds[0] > sds[1] > sds[2] == pytest.approx(1, abs=0.08)
    assert results[2].estimate[0] == pytest.approx(MEAN, abs=0.12 * SD)
    assert "abc_unsettled" in codes(results[0])
    assert results[2].verdict.grade is Grade.GOOD


def test_smc_lowers_its_tolerance_and_reaches_the_posterior(model):
    finished = fit(model, Request("abc-smc", {"budget": 300_000}))
    assert (np.diff(finished.state.tolerances) < 0).all()
    assert finished.outcome.evaluations <= 300_000
    assert finished.result.estimate[0] == pytest.approx(MEAN, abs=0.1 * SD)
    assert finished.result.summary.sd[0] == pytest.approx(SD, rel=0.08)
    assert finished.result.verdict.grade is Grade.GOOD


def test_without_observation_error_it_shrinks_to_the_best_fit_and_says_so(model):
    result = fit(model, Request("abc-smc", {"budget": 100_000, "noise": False})).result
    assert result.estimate[0] == pytest.approx(np.mean(OBSERVED), abs=0.01)
    assert result.summary.sd[0] < SD / 10
    assert "abc_without_noise" in codes(result)
    assert result.verdict.grade is Grade.DOUBTFUL


def test_an_unreachable_tolerance_stops_at_the_budget_and_keeps_the_last_population(model):
    finished = fit(model, Request("abc-smc", {"budget": 1000, "tolerance": 1e-12}))
    assert finished.outcome.evaluations <= 1000
    assert "abc_tolerance_missed" in codes(finished.result)
    assert finished.result.estimate[0] == pytest.approx(MEAN, abs=SD)


def test_a_row_with_no_spread_is_left_out(make_model):
    model = make_model("""
        [parameters]
        x = "uniform(0, 1)"
        [[targets]]
        model = "0.3 ~ exact(x)"
        [[targets]]
        model = "5 ~ exact(7 + 0 * x)"
    """)
    assert fit(model, Request("abc", {"draws": 20_000})).result.estimate[0] == pytest.approx(0.3, abs=0.002)


def test_a_log_likelihood_cannot_be_simulated(make_model):
    model = make_model('[parameters]\nx = "normal(0, 1)"\n[[targets]]\nlog_likelihood = "-x^2"')
    with pytest.raises(InputError) as error:
        fit(model, Request("abc"))
    assert error.value.message.code == "cannot_simulate"


@pytest.mark.parametrize(
    ("method", "settings"), [("abc", {"draws": 30_000}), ("abc-smc", {"budget": 30_000})]
)
def test_draws_depend_on_neither_the_workers_nor_a_stop(model, method, settings):
    whole = Runner(model, Request(method, settings, workers=1))
    states = [progress.state for progress in whole.steps() if progress.state is not None]
    for state in (None, states[0], states[len(states) // 2]):
        again = Runner(model, Request(method, settings, workers=3), state).complete()
        pd.testing.assert_frame_equal(again.result.posterior, whole.finish().result.posterior)


def test_every_value_inside_a_plausible_range_is_equally_close(make_model):
    model = make_model('[parameters]\nx = "uniform(0, 1)"\n[[targets]]\nmodel = "within(x, 0.2, 0.4)"')
    row = fit(model, Request("abc", {"draws": 20_000, "share": 0.1})).result.summary.iloc[0]
    assert [row.lower, row.upper] == pytest.approx([0.205, 0.395], abs=0.004)


SAMPLE = np.random.default_rng(5).normal(3, 2, 30)
NO_LIKELIHOOD = '[[targets]]\nmodel = "0 ~ exact(0 * mu)"'


def spread_model(make_model, more="", sample=SAMPLE, mean="mu"):
    text = f"""[parameters]
        mu = "uniform(-6, 6)"
        sd = "log_uniform(0.2, 10)"
        [[targets]]
        data = "rows"
        model = "y ~ normal({mean}, sd)"
        {more}"""
    return make_model(text, rows={"y": sample})


def test_rejection_over_many_rows_finds_the_spread_and_admits_its_tolerance(make_model):
    result = fit(spread_model(make_model, NO_LIKELIHOOD), Request("abc")).result
    assert result.summary["median"][1] == pytest.approx(SAMPLE.std(ddof=1), rel=0.1)
    assert "not_recovered" in codes(result)


def test_many_rows_do_not_reward_quiet_simulations(make_model):
    result = fit(spread_model(make_model), Request("abc-smc")).result
    variance = stats.invgamma(29 / 2, scale=29 * SAMPLE.var(ddof=1) / 2)
    mean = stats.t(29, SAMPLE.mean(), SAMPLE.std(ddof=1) / 30**0.5)
    ends = result.summary[["lower", "median", "upper"]].to_numpy()
    assert ends[0] == pytest.approx(mean.ppf([0.025, 0.5, 0.975]), abs=0.15)
    assert ends[1] == pytest.approx(variance.ppf([0.025, 0.5, 0.975]) ** 0.5, rel=0.06)
    assert "exact_is_possible" in codes(result)


def test_summaries_are_called_good_only_once_pseudo_observed_data_are_recovered(make_model):
    model = spread_model(make_model, NO_LIKELIHOOD)
    loose = fit(model, Request("abc", {"draws": 30_000, "share": 0.04})).result
    tight = fit(model, Request("abc-smc", {"budget": 300_000})).result
    exact = stats.t(29, scale=SAMPLE.std(ddof=1) / 30**0.5).std()
    assert loose.summary.lower[1] < 0.8 * SAMPLE.std(ddof=1) * (29 / stats.chi2(29).ppf(0.975)) ** 0.5
    assert loose.verdict.grade is Grade.DOUBTFUL
    assert tight.summary.sd[0] == pytest.approx(exact, rel=0.08)
    assert {"recovered", "summarised"} <= set(codes(tight))
    assert tight.verdict.grade is Grade.GOOD


def test_summaries_keep_both_signs_of_a_squared_parameter(make_model):
    drawn = fit(spread_model(make_model, mean="mu^2"), Request("abc")).result.posterior.mu
    assert (drawn > 0).mean() == pytest.approx(0.5, abs=0.06)
    assert (drawn**2).median() == pytest.approx(SAMPLE.mean(), abs=0.15)


def test_data_that_the_priors_cannot_produce_are_not_called_good(make_model):
    model = spread_model(make_model, NO_LIKELIHOOD, SAMPLE / 100 + 40)
    assert (
        fit(model, Request("abc", {"draws": 100_000, "share": 0.01})).result.verdict.grade is not Grade.GOOD
    )


@pytest.mark.parametrize(
    "request_", [Request("auto", {"budget": 3000}), Request("abc-smc", {"tolerance": 1e9, "particles": 100})]
)
def test_the_next_step_is_never_the_run_that_was_made(make_model, request_):
    findings = fit(spread_model(make_model, NO_LIKELIHOOD), request_).result.verdict.findings
    steps = [each.next_step for each in findings if each.grade is not Grade.GOOD]
    assert steps
    assert all(step.method == "abc-smc" for step in steps)
    assert all(step.settings["budget"] > request_.settings.get("budget", 1_000_000) for step in steps)
