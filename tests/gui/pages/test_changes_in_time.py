"""Changes in time, weekday effects, late reports and smooth terms, by clicking."""

import numpy as np
import pytest

from tests.building import csv

COUNTS = csv(date=np.datetime64("2020-03-02") + np.arange(28), cases=np.arange(28) % 7 + 5)
SIR = """
    [parameters]
    beta = "uniform(0.2, 3)"
    first = "uniform(1, 9)"
    [dynamics]
    kind = "ode"
    start = 2020-03-01
    initial = { S = 1000, I = "first" }
    flows = { "S -> I" = "beta * S * I / 1000", "I ->" = "I / 5" }
    [[targets]]
    data = "d"
    model = "cases ~ poisson(moved('S -> I', date - 1, date))"
"""


@pytest.fixture
def document(user, driver, write_project):
    driver.open(write_project(SIR, d=COUNTS))
    return driver.window.document


def test_a_parameter_takes_each_shape_and_is_made_constant_again(user, document):
    original, menu = document.project.spec, "Course in time of beta"
    user.go_to("Priors")
    user.choose(menu, "A step at a known")
    assert user.find("Time of change of beta").hasFocus()
    user.type("15/3/2020")
    assert "year-month-day" in user.mistake_beside("Time of change of beta")
    user.fill("Time of change of beta", "2020-03-15")
    assert document.model.names == ("beta", "beta_after", "first")
    user.choose(menu, "A decline from a known")
    assert document.project.spec.constants == {"beta_change_time": "2020-03-15"}
    user.choose(menu, "A decline from an estimated")
    assert user.find("Start of beta_change_time").placeholderText().startswith("2020-03-1")
    user.choose(menu, "A seasonal")
    user.fill("Period of beta", "14")
    assert document.project.spec.constants == {"beta_period": "14"}
    user.choose(menu, "A spline")
    user.choose("Knots of beta", "3")
    assert document.model.names == ("beta", "beta_knot_2", "beta_knot_3", "first")
    user.choose(menu, "A random walk")
    user.fill("Time between steps of beta", "10")
    assert document.model.names[-2:] == ("beta_walk[2020-03-11]", "beta_walk[2020-03-21]")
    user.choose(menu, "Constant")
    assert document.project.spec == original
    user.choose("Course in time of first", "A spline")
    assert any("would have no effect" in words for words in user.reads())
    assert user.find("Course in time of first").currentText() == "Constant in time"


def test_with_no_dynamics_the_time_is_a_column_that_can_be_changed(user, driver, write_project):
    text = '[parameters]\nrate = "uniform(0, 9)"\n[[targets]]\ndata = "d"\nmodel = "n ~ poisson(rate)"'
    driver.open(write_project(text, d="age,year,n\n30,1990,4\n40,1995,2\n55,2000,1\n"))
    user.go_to("Priors")
    user.choose("Course in time of rate", "A step at an estimated")
    assert driver.window.document.project.spec.parameters["rate_change_time"].prior == "uniform(1990, 2000)"
    user.choose("Column of times of rate", "age")
    spec = driver.window.document.model.project.spec
    assert spec.targets[0].model == "n ~ poisson(rate_t(age))"
    assert spec.parameters["rate_change_time"].prior == "uniform(30, 55)"


def test_a_counts_card_has_weekday_effects_and_late_reports(user, document):
    def means():
        return document.model.predict(document.model.start()[None])[0][0]

    original, whole = document.project.spec, means()
    user.go_to("Targets")
    user.click("The latest counts are incomplete")
    user.type("4")
    user.fill("Sd of the delay", "4")
    assert means()[-1] / whole[-1] == pytest.approx(1 - 4 * (1 - np.exp(-1 / 4)))
    user.fill("Table made on", "2020-06-01")
    user.click("Weekday effects")
    effects = means() / whole
    assert effects[:7].mean() == pytest.approx(1) and effects[:7] == pytest.approx(effects[-7:])
    user.click("Weekday effects")
    user.click("The latest counts are incomplete")
    assert document.project.spec == original


def test_a_regressions_covariate_can_be_smooth(user, driver, write_project):
    driver.open(write_project("", d=COUNTS))
    user.go_to("Model")
    user.click("Regression")
    user.choose("Response", "cases")
    user.choose("Kind of response", "A count (Poisson")
    user.click("date")
    user.choose("How date enters", "a seasonal wave")
    user.fill("Period of date", "7", enter=False)
    user.click("Create the model")
    model = driver.window.document.model
    assert model.names == ("intercept", "b_date_cos", "b_date_sin")
    assert model.predict(np.array([[0.0, 1, 0]]))[0][0] == pytest.approx(
        np.exp(np.cos(2 * np.pi * np.arange(28) / 7))
    )
