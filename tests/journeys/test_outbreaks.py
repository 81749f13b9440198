"""From a published outbreak's counts to a fit that can be trusted, with no formula typed."""

from pathlib import Path

import pytest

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


def test_ebola_in_kikwit_is_fitted_with_its_control(user):
    fit_ebola(user)

    assert user.actions <= 18 and verdict_of(user) == ("good", "consistent")
    # Chowell and colleagues (2004) give 1.83, with the same date of control.
    assert user.estimates()["R0"][0] == pytest.approx(1.83, abs=0.15)
    assert user.estimates()["R0_final"][0] < 1


def test_zika_on_yap_is_fitted_with_its_under_reporting(user):
    fit_zika(user)

    assert user.actions <= 18 and verdict_of(user) == ("good", "consistent")
    # 108 cases were reported, and a serosurvey found 73% infected (Duffy and colleagues 2009).
    assert user.estimates()["reported"][0] == pytest.approx(108 / (0.73 * 7391), abs=0.01)
