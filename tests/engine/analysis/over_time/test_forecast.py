import numpy as np
import pandas as pd
import pytest
from scipy import stats

from engine.analysis.over_time.forecast import forecast
from engine.analysis.over_time.scores import HUB_LEVELS
from engine.methods.pausing import run_to_end
from engine.project.schema import ForecastEntry
from engine.runs.followups.outlook import drawing
from engine.runs.run import Request
from engine.runs.runner import fit

COUNTS = """
[parameters]
rate = "gamma(shape = 2, rate = 0.1)"
[[targets]]
data = "table"
model = "cases ~ poisson({mean})"
"""


def forecast_of(model, **entry):
    return forecast(run_to_end(drawing(fit(model, Request()))), ForecastEntry(**entry))


def test_a_forecast_keeps_the_weekdays_and_is_of_the_eventual_counts(make_model):
    table = {"date": pd.date_range("2024-01-01", periods=7), "cases": [40, 18, 19, 15, 12, 9, 0]}
    text = COUNTS.format(mean="rate * weekday_effect(date, 2, 1, 1, 1, 1, 1, 0)")
    found = forecast_of(make_model(text + 'truncation = "exponential(rate = 0.5)"', table=table), ahead=7)
    effects = np.array([2, 1, 1, 1, 1, 1, 0])
    shares = 1 - 2 * np.exp(-np.arange(7)[::-1] / 2) * (1 - np.exp(-1 / 2))
    assert found.series[0].estimate == pytest.approx(
        effects * (2 + 113) / (0.1 + effects @ shares), rel=0.005
    )


def test_poisson_counts_with_a_gamma_prior_are_forecast_as_negative_binomial(make_model):
    table = {"date": pd.date_range("2024-01-06", periods=3, freq="7D"), "cases": [31, 44, 38]}
    model = make_model(COUNTS.format(mean="rate"), table=table)
    found = forecast_of(model, ahead=28, levels={"cases": 50}, location="Yap")
    shape, rate = 2 + 113, 0.1 + 3
    one, four = (stats.nbinom(shape, rate / (rate + weeks)) for weeks in (1, 4))
    tables = found.tables()
    bands, hub = tables["forecast"], tables["hub-quantiles"]
    assert bands["date"].tolist() == ["2024-01-27", "2024-02-03", "2024-02-10", "2024-02-17"]
    assert bands["estimate"].to_numpy() == pytest.approx(one.mean(), rel=0.005)
    assert abs(bands[["lower", "median", "upper"]].to_numpy() - one.ppf([0.025, 0.5, 0.975])).max() <= 1
    assert bands["chance_above"].to_numpy() == pytest.approx(one.sf(50), abs=0.008)
    assert abs(hub["value"] - one.ppf(hub["output_type_id"])).max() <= 1
    assert len(hub) == 4 * len(HUB_LEVELS) == 92
    assert hub.iloc[-1, :6].tolist() == ["2024-01-20", "cases", 4, "Yap", "2024-02-17", "quantile"]
    figures = {each.quantity: each for each in found.figures()}
    assert figures["total"].band == pytest.approx(four.ppf([0.025, 0.5, 0.975]), abs=2)
    rates = stats.gamma(shape, scale=1 / rate).ppf(np.arange(0.5, 2000) / 2000)
    assert figures["passes_level"].estimate == pytest.approx(
        1 - np.mean(stats.poisson(rates).cdf(50) ** 4), abs=0.015
    )


@pytest.mark.parametrize(("ahead", "time", "rising"), [(20, 12, 0), (4, 9, 1)])
def test_the_peak_is_found_or_said_to_lie_beyond(make_model, ahead, time, rising):
    mean = "rate * exp(-(day - 12)^2 / 100)"
    days, cases = np.arange(1, 6), np.array([9, 12, 13, 17, 18])
    found = forecast_of(
        make_model(COUNTS.format(mean=mean), table={"day": days, "cases": cases}), ahead=ahead
    )
    figures = {each.quantity: each for each in found.figures()}
    height = (2 + cases.sum()) / (0.1 + np.exp(-((days - 12) ** 2) / 100).sum())
    assert figures["peak_time"].band.tolist() == [time] * 3
    assert figures["peak_size"].estimate == pytest.approx(
        height * np.exp(-((time - 12) ** 2) / 100), rel=0.01
    )
    assert (figures["peak_to_come"].estimate, figures["rising_at_end"].estimate) == (1, rising)


def test_a_random_walk_is_forecast_as_by_a_kalman_filter(make_model):
    seen = np.array([0.3, 1.1, 0.2, 2.0, 2.6, 1.9])
    model = make_model(
        """
        [parameters]
        first = "normal(0, 2)"
        [series]
        level = { walk = 0.7, first = "first", from = 0 }
        [[targets]]
        data = "table"
        model = "y ~ normal(level(day), 0.5)"
        """,
        table={"day": range(6), "y": seen},
    )
    mean, variance = 0.0, 4.0
    for value in seen:
        gain = variance / (variance + 0.25)
        mean, variance = mean + gain * (value - mean), (1 - gain) * variance + 0.49
    sds = np.sqrt(variance + 0.49 * np.arange(5) + 0.25)
    (found,) = forecast_of(model, ahead=5).series
    assert found.times.tolist() == [6, 7, 8, 9, 10]
    assert found.draws.std(axis=0) == pytest.approx(sds, rel=0.03)
    assert found.draws.mean(axis=0) == pytest.approx(mean, abs=0.06)
