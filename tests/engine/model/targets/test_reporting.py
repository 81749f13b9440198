"""Weekday effects and late reports."""

from datetime import date, timedelta

import numpy as np
import pytest
from scipy import stats
from scipy.integrate import quad

from engine.editing.entries import revised, same
from engine.editing.in_time import reporting
from engine.editing.renaming import rename
from engine.model.model import Model
from tests.building import estimates

DATES = [date(2020, 3, 4) + timedelta(days) for days in range(21)]
COUNTS = np.random.default_rng(1).poisson(40, 21)
DAILY = {"date": DATES, "n": COUNTS}
RATE = '[parameters]\nrate = { lower = 0, start = 30 }\n[[targets]]\ndata = "d"\n'


def test_weekdays_are_the_calendars_before_and_after_the_origin(make_model):
    model = make_model(f'origin = 2020-03-10\n{RATE}model = "n ~ poisson(rate * weekday(date))"', d=DAILY)
    assert model.predict(np.ones((1, 1)))[0][0].tolist() == [day.isoweekday() for day in DATES]
    assert model.evaluate("weekday(2031-12-25)", np.ones((1, 1))) == date(2031, 12, 25).isoweekday()


def test_weekday_effects_in_a_rate_average_1_over_any_week(make_model):
    model = make_model(
        """
        [parameters]
        a = "uniform(0, 9)"
        [dynamics]
        kind = "ode"
        start = 2020-03-02
        initial = { X = 0 }
        derivatives = { X = "weekday_effect(t, a, 1, 1, 1, 1, 1, 0)" }
        """
    )
    assert model.trajectory("X", [0.5, 6, 14], np.array([[9.0]]))[0] == pytest.approx([2.25, 7, 14])


def test_fitted_weekday_effects_are_each_days_mean_over_the_whole_mean(make_model):
    project = make_model(f'{RATE}model = "n ~ poisson(rate)"', d=DAILY).project
    changed = revised(project, reporting.with_weekdays(project, 0))
    found = estimates(changed)
    assert found["rate"] == pytest.approx(COUNTS.mean(), rel=1e-5)
    assert found["share_wednesday"] == pytest.approx(COUNTS[::7].sum() / COUNTS.sum(), rel=1e-5)
    assert same(reporting.without_weekdays(rename(changed, "weekday_factor", "f").spec, 0), project.spec)


def test_weekly_counts_have_no_weekday_effects(make_model, refusal):
    project = make_model(f'{RATE}model = "n ~ poisson(rate)"', d={"date": DATES[::7], "n": [1, 2, 3]}).project
    assert "daily counts" in str(refusal(reporting.with_weekdays, project, 0))


def test_the_share_reported_follows_the_last_count_in_the_table(make_model):
    text = f'{RATE}model = "n ~ poisson(rate)"\ntruncation = "exponential(rate = 0.25)"'
    for last in (21, 15):
        model = make_model(
            f"origin = 2020-01-01\n{text}", d={"date": DATES, "n": [*COUNTS[:last], *[None] * (21 - last)]}
        )
        shares = 1 - 4 * np.exp(-np.arange(last)[::-1] / 4) * (1 - np.exp(-1 / 4))
        assert model.predict(np.ones((1, 1)))[0][0] == pytest.approx(shares, rel=1e-10)
    assert estimates(model.project)["rate"] == pytest.approx(COUNTS[:15].sum() / shares.sum(), rel=1e-6)


@pytest.mark.parametrize(
    ("delay", "peer"),
    [
        ("gamma(shape = 0.5, scale = m)", stats.gamma(0.5, scale=3)),
        ("lognormal(meanlog = 0, sdlog = 0.35)", stats.lognorm(0.35)),
        ("log_uniform(1, 9)", stats.loguniform(1, 9)),
    ],
)
def test_a_week_that_is_not_over_is_thinned_from_the_end_of_the_day_given(make_model, delay, peer):
    model = make_model(
        f"""
        [parameters]
        m = "uniform(1, 9)"
        [[targets]]
        data = "d"
        model = "n ~ negative_binomial(mean = total(2, date, date + 7), size = 4)"
        truncation = {{ delay = "{delay}", as_of = 2020-03-20 }}
        """,
        d={"date": DATES[::7], "n": [12, 9, 2]},
    )
    means = np.array([2 * quad(peer.cdf, end - 7, end, points=[0, 1, 9])[0] for end in (17, 10, 3)])
    expected = stats.nbinom.logpmf([12, 9, 2], 4, 4 / (4 + means)).sum()
    assert model.log_likelihood(np.array([[3.0]])) == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize(
    ("dates", "time_is", "lags"),
    [
        (["2020-03-02", "2020-03-09", "2020-03-16"], "start", [(14, 21), (7, 14), (0, 7)]),
        (["2020-03-08", "2020-03-15", "2020-03-22"], "end", [(14, 21), (7, 14), (0, 7)]),
        (["2020-01-01", "2020-02-01", "2020-03-01"], "start", [(51, 82), (22, 51), (-9, 22)]),
    ],
)
def test_a_regression_is_asked_which_end_of_a_period_its_dates_are(make_model, refusal, dates, time_is, lags):
    text = RATE + 'model = "n ~ poisson(rate)"\n'
    text += 'truncation = { delay = "exponential(rate = 0.1)", time = "date", as_of = 2020-03-22'
    table = {"date": dates, "n": [12, 9, 2]}
    assert "start or the end" in str(refusal(make_model, text + " }", d=table))
    model = make_model(f'{text}, time_is = "{time_is}" }}', d=table)
    shares = [quad(stats.expon(scale=10).cdf, max(a, 0), b)[0] / (b - a) for a, b in lags]
    assert model.predict(np.array([[1.0]]))[0][0] == pytest.approx(shares)


@pytest.mark.parametrize(
    ("target", "words"),
    [
        ('model = "n ~ normal(rate, 1)"\ntruncation = "exponential(rate = 1)"', "Only Poisson"),
        ('model = "n ~ poisson(rate)"\ntruncation = "exponential(rate = 1)"', "which column"),
        ('model = "n ~ poisson(rate)"\ntruncation = { delay = "normal(1, 1)", time = "day" }', "negative"),
        (
            'model = "n ~ poisson(rate)"\ntruncation = { delay = "beta(1, 1)", time = "day", as_of = 1 }',
            "made on 1",
        ),
        ('model = "n ~ poisson(rate * weekday(day))"', "needs dates"),
    ],
)
def test_mistakes_are_named(make_model, refusal, target, words):
    assert words in str(refusal(make_model, RATE + target, d={"day": [1, 2], "n": [3, 4]}))


def test_a_delay_keeps_its_family_when_an_equation_of_that_name_is_renamed(make_model):
    text = f'[equations]\ngamma = "2"\n{RATE}model = "n ~ poisson(rate)"\n'
    project = make_model(
        text + 'truncation = { delay = "gamma(mean = gamma, sd = 1)", time = "date" }', d=DAILY
    ).project
    assert (
        Model(rename(project, "gamma", "g")).project.spec.targets[0].truncation.delay
        == "gamma(mean = g, sd = 1)"
    )
