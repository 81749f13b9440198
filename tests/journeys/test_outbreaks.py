"""From a published outbreak's counts to a fit, R(t), a forecast and what if, with no formula typed."""

from pathlib import Path

import numpy as np
import pytest
from scipy.integrate import solve_ivp

from gui.shell.driver import pixels_in
from gui.theme import Ink
from tests.journeys.test_decision import pick
from tests.journeys.test_journeys import open_table, run

DATASETS = Path(__file__).parents[3] / "shared" / "datasets"
pytestmark = pytest.mark.skipif(not DATASETS.is_dir(), reason="The published data are not here.")


def begin_seir(user, file, population, latent, infectious):
    open_table(user, DATASETS / file)
    user.click("Next: the model")
    user.click("Compartments")
    user.choose("Template", "SEIR")
    user.fill("Population", population)
    user.fill("Latent period", latent)
    user.fill("Infectious period", infectious)
    user.choose("The counts are", "new")


def fit_ebola(user):
    begin_seir(user, "ebola-kikwit-1995.csv", "200000", "9", "6")
    user.choose("Rows to leave out", "those where reporting is “0”")
    user.choose("Control measures", "a gradual decline")
    user.fill("Control began", "1995-05-09")
    user.click("Create the model")
    run(user)


def fit_zika(user):
    """The three cases of April came before the spread took hold, which no ODE describes."""
    begin_seir(user, "zika-yap-2007.csv", "7391", "15", "5")
    user.choose("Each time is", "the end")
    user.choose("Rows to leave out", "those before or after")
    user.fill("Leave out before", "2007-05-06")
    user.click("Only some cases are reported: estimate the share")
    user.click("Create the model")
    run(user)


def verdict_of(user):
    verdict = user.window.document.runs.current.run.result.verdict
    return verdict.grade, verdict.fit


def seir(people, latent, infectious, first, r0_at, days):
    """S and the onsets so far, each (draws, days), by SciPy. `r0_at` gives each draw's R0 at a time."""

    def slopes(t, y):
        s, e, i, _ = y.reshape(4, -1)
        infections = r0_at(t) / infectious * s * i / people
        return np.ravel([-infections, infections - e / latent, e / latent - i / infectious, e / latent])

    start = np.ravel([people - first, 0 * first, first, 0 * first])
    path = solve_ivp(slopes, (0, days[-1]), start, t_eval=days, rtol=1e-9, atol=1e-9).y
    return path.reshape(4, len(first), -1)[[0, 3]]


def read_r_and_forecast(user, driver):
    """The mean of R(t) at the start and at the end of the data, and the forecast."""
    user.tab("Curves")
    assert any("R(t) at" in text for text in user.reads()) and pixels_in(Ink.BLUE, user.plots()[0]) > 100
    curves = driver.results.tabs["curves"].found.table()
    user.tab("Forecast")
    assert pixels_in(Ink.ORANGE, user.plots()[0]) > 10
    (ahead,) = driver.results.tabs["forecast"].found.series
    return curves[curves.quantity == "Rt"].estimate.to_numpy()[[0, -1]], ahead


def add_scenario(user, driver):
    """Its draws, with their outcomes."""
    user.click("Add this scenario")
    assert any("Cases averted: " in text for text in user.reads())
    appraisal = driver.page("decide").views.appraisal
    names = driver.window.document.model.names
    return appraisal.psa.assign(**dict(zip(names, appraisal.sets.T, strict=True)))[::10]


def test_ebola_in_kikwit_is_fitted_forecast_and_controlled_earlier(user, driver):
    fit_ebola(user)

    assert user.actions <= 18 and verdict_of(user) == ("good", "consistent")
    # Chowell and colleagues (2004) give 1.83, with the same date of control.
    assert user.estimates()["R0"][0] == pytest.approx(1.83, abs=0.15)
    assert user.estimates()["R0_final"][0] < 1

    r, ahead = read_r_and_forecast(user, driver)
    user.go_to("Decide")
    pick(user, "Add a scenario", "An earlier or later date")
    user.type("14")
    draws = add_scenario(user, driver)
    assert user.actions <= 30

    r0, lost, half_life, first = draws[["R0", "R0_reduction", "R0_half_life", "I0"]].to_numpy().T
    control, end = 123, 192  # The start of 9 May and the end of 16 July, in days from the end of 5 January.

    def declining_from(day):
        return lambda t: r0 * (1 - lost + lost * 0.5 ** (max(t - day, 0) / half_life))

    left, cases = seir(200_000, 9, 6, first, declining_from(control), [end, end + 28])
    _, fewer = seir(200_000, 9, 6, first, declining_from(control - 14), [end])
    np.testing.assert_allclose(draws["cases averted[14 days earlier]"], cases[:, 0] - fewer[:, 0], rtol=1e-3)
    assert r == pytest.approx([r0.mean(), np.mean(declining_from(control)(end) * left[:, 0] / 2e5)], abs=0.02)
    assert list(ahead.times) == list(range(end + 1, end + 29))
    assert ahead.draws.sum(axis=1).mean() == pytest.approx(np.diff(cases).mean(), rel=0.15)


def test_zika_on_yap_is_fitted_forecast_and_slowed(user, driver):
    fit_zika(user)

    assert user.actions <= 18 and verdict_of(user) == ("good", "consistent")
    # 108 cases were reported, and a serosurvey found 73% infected (Duffy and colleagues 2009).
    assert user.estimates()["reported"][0] == pytest.approx(108 / (0.73 * 7391), abs=0.01)

    r, ahead = read_r_and_forecast(user, driver)
    user.go_to("Decide")
    pick(user, "Add a scenario", "A change in contacts")
    user.fill("Begins", "2007-05-13")
    user.fill("Change (%)", "80")
    draws = add_scenario(user, driver)
    assert user.actions <= 30

    r0, reported, first = draws[["R0", "reported", "I0"]].to_numpy().T
    control, end = 13, 126  # The start of 13 May and the end of 2 September, from the end of 29 April.
    left, cases = seir(7391, 15, 5, first, lambda t: r0, [end, end + 28])
    _, fewer = seir(7391, 15, 5, first, lambda t: r0 * (1 if t < control else 0.2), [end])
    (averted,) = draws.filter(regex=r"^cases averted\[.*80").to_numpy().T
    np.testing.assert_allclose(averted, cases[:, 0] - fewer[:, 0], rtol=1e-3)
    assert r == pytest.approx([r0.mean(), np.mean(r0 * left[:, 0] / 7391)], rel=0.05, abs=0.005)
    assert list(ahead.times) == [end + 7, end + 14, end + 21, end + 28]
    assert ahead.draws.sum(axis=1).mean() == pytest.approx(np.mean(reported * np.diff(cases).T), rel=0.15)
