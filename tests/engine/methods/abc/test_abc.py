import numpy as np
import pandas as pd
import pytest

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
