"""What a builder wrote is changed on the other pages."""

import numpy as np
import pandas as pd
import pytest
from scipy import optimize, stats

from tests.journeys.test_journeys import open_table, run


def test_a_hazard_ratio_becomes_a_time_ratio_with_the_family(user, examples):
    open_table(user, path := examples / "leukaemia" / "trial.csv")
    user.click("Next: the model")
    user.click("Survival")
    user.click("group")
    user.choose("Time is counted in", "weeks")
    user.click("Create the model")
    user.go_to("Targets")
    user.choose("Kind of data", "A time to an event (log-normal")
    assert user.find("Median time").text == "exp(predictor)"
    user.choose("Method", "Newton")
    run(user)

    trial = pd.read_csv(path)
    weeks, seen = trial.select_dtypes("number").to_numpy().T[-2:]

    def misfit(x):
        times = stats.lognorm(np.exp(x[2]), scale=np.exp(x[0] + x[1] * (trial["group"] == "6-MP")))
        return -np.where(seen, times.logpdf(weeks), times.logsf(weeks)).sum()

    best = optimize.minimize(misfit, [2, 0, 0]).x
    assert set(user.estimates()) == {"intercept", "b_group_6_MP", "sigma", "time_ratio_group_6_MP"}
    assert user.estimates()["time_ratio_group_6_MP"][0] == pytest.approx(np.exp(best[1]), rel=1e-4)

    user.go_to("Model")
    user.tab("Equations")
    user.click("Add an equation")
    user.type("gain")
    user.fill("gain", "time_ratio_group_6_MP - 1")
    user.go_to("Targets")
    user.choose("Kind of data", "A time to an event (Gompertz")
    assert any("“gain” uses “b_group_6_MP”" in text for text in user.reads())
    assert user.find("Kind of data").currentText() == "A time to an event (log-normal)"


def test_the_exits_of_a_cohorts_state_have_one_prior_that_can_be_changed(user, examples):
    open_table(user, examples / "disease-progression" / "life-table.csv")
    user.click("Next: the model")
    user.click("Markov cohort")
    user.fill("States", "Well, Sick, Sicker, Dead")
    user.fill("Age at the start", "50")
    user.choose("A cycle is", "a year")
    user.click("People can recover from the second state")
    user.click("Create the model")
    user.go_to("Priors")
    assert user.find("Upper end of p_Well_Sick").text == "1"
    user.fill("Weight of p_Sick_Sicker", "8")
    model = user.window.document.model
    sets = model.draw_prior(np.random.default_rng(0), 2000)
    assert model.evaluate("p_Sick_Sicker", sets).mean() == pytest.approx(8 / 10, abs=0.02)


def test_a_new_length_of_cycle_offers_to_convert_the_typed_probabilities(user, driver, tmp_path):
    dynamics = 'kind = "markov"\ninitial = { Well = 1, Dead = 0 }\ntransitions = { "Well -> Dead" = 0.2 }'
    (path := tmp_path / "cohort.toml").write_text(f"format = 1\n[dynamics]\n{dynamics}")
    driver.open(path)
    user.go_to("Model")
    user.tab("Time and jumps")
    for step in ("0.5", "0.25"):
        user.fill("Length of a cycle", step)
    assert any("a cycle of 1, and now apply to each cycle of 0.25" in text for text in user.reads())
    user.click("Convert them")
    assert user.window.document.model.evaluate("Well(2)", np.empty((1, 0)))[0] == pytest.approx(0.64)
    assert not any("now apply" in text for text in user.reads())
