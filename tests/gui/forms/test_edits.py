"""An edit changes what was edited, and what is unsettled blocks the answer."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtWidgets import QComboBox
from scipy import stats

from benchmarks.random_walk import Walk
from engine.editing.tables.changes import with_header
from engine.messages import InputError
from engine.model.model import Model
from engine.project.project import read_project
from gui.shell.driver import keep_settings_in
from tests.journeys.test_decision import pick

FIXTURES = Path(__file__).parents[2] / "fixtures"
DECAY = """
    [parameters]
    k = { prior = "uniform(0, 1)", start = 0.1 }
    [dynamics]
    kind = "ode"
    initial = { A = 200, B = 0 }
    flows = { "A -> B" = "k * A" }
"""
REGIONS = "id,day,region,cases\n" + "".join(
    f"{day},{day},{'north' if day % 2 else 'south'},{total}\n"
    for day, total in enumerate([20, 25, 52, 55, 78, 80], 1)
)
DECISION = """
    time_unit = "year"
    [constants]
    treated = 0
    [parameters]
    p = "beta(1, 1)"
    [dynamics]
    kind = "markov"
    initial = { Well = 1, Dead = 0 }
    transitions = { "Well -> Dead" = "p * (1 - treated / 2)" }
    [[targets]]
    model = "80 ~ binomial(100, Well(1))"
    [decision]
    new_cohort = true
    until = 10
    threshold = 1000
    cost = "5000 * treated"
    costs = { Well = 100 }
    utilities = { Well = 0.9 }
    strategies = { usual = {}, drug = { treated = 1 } }
"""


def score(user):
    model = user.window.document.model
    assert model, user.reads()
    return model.log_likelihood(model.start()[None])[0]


def shown(user, name):
    return user.find(name, QComboBox).currentText()


def increases(days, totals):
    return stats.poisson.logpmf(np.diff(totals), -np.diff(200 * np.exp(-0.1 * np.array(days)))).sum()


def test_a_new_sd_leaves_the_observations_and_undo_brings_back_the_old(user, driver, write_project):
    text = """
        [series]
        expected = { data = "d", at = "week", value = "usual" }
        [[targets]]
        data = "d"
        model = "deaths - expected(week) ~ normal(moved('A -> B', week - 1, week), 5)"
    """
    driver.open(write_project(DECAY + text, d="week,deaths,usual\n1,120,100\n2,121,105\n"))
    means = -np.diff(200 * np.exp(-0.1 * np.arange(3)))
    user.go_to("Targets")
    user.fill("Standard deviation", "6")
    assert score(user) == pytest.approx(stats.norm.logpdf([20, 16], means, 6).sum())
    user.press("Ctrl+Z")
    assert score(user) == pytest.approx(stats.norm.logpdf([20, 16], means, 5).sum())


def test_a_target_is_asked_about_and_its_running_total_follows_its_rows(user, driver, write_project):
    driver.open(write_project(DECAY, d=REGIONS))
    document = driver.window.document
    user.go_to("Targets")
    user.click("Add a target from a table")
    assert "What kind of data has target 1?" in user.reads()
    assert not user.find("Observed").text
    for field, text in (("Observed", "cases"), ("Compared with", "B"), ("At time", "day")):
        user.fill(field, text)
    assert document.model is None
    user.choose("Kind of data", "A count (Poisson)")
    user.choose("The data are", "cumulative")
    user.click("More about target 1")
    north, south = increases([1, 3, 5], [20, 52, 78]), increases([2, 4, 6], [25, 55, 80])
    user.choose("Use the rows where", "region is “south”")
    assert score(user) == pytest.approx(south)
    document.edit("", with_header(document.project, "d", "cases", "all cases"))
    user.choose("Use the rows where", "region is “north”")
    assert score(user) == pytest.approx(north)
    user.choose("Use the rows where", "every row")
    user.choose("Separate samples", "region")
    assert score(user) == pytest.approx(north + south)


@pytest.mark.parametrize("seed", range(3))
def test_any_detour_through_a_targets_form_ends_at_the_same_answer(user, driver, write_project, seed):
    target = '[[targets]]\ndata = "d"\nwhere = "region == \'north\'"\nmodel = "cases ~ poisson(B(day))"'
    driver.open(write_project(DECAY + target, d=REGIONS))
    user.go_to("Targets")
    rng = np.random.default_rng(seed)
    for _ in range(4):
        user.choose(
            "Kind of data", rng.choice(["A measurement (n", "x out of n", "A positive m", "A count (P"])
        )
        user.choose("The data are", rng.choice(["current", "new", "cumulative"]))
        user.fill("At time", rng.choice(["id", "", "day +", "1,500", "day"]))
    user.fill("At time", "day")
    user.choose("Kind of data", "A count (Poisson)")
    user.choose("The data are", "cumulative")
    assert score(user) == pytest.approx(increases([1, 3, 5], [20, 52, 78]))


def test_undoing_a_target_while_its_name_is_typed(user, driver, write_project):
    driver.open(write_project(DECAY, d=REGIONS))
    user.go_to("Targets")
    user.click("Add a target from a table")
    user.fill("Name", "half a na", enter=False)
    driver.window.menus.edit.actions()[0].trigger()
    user.wait()
    assert not driver.window.document.project.spec.targets


@pytest.fixture
def deciding(user, driver, write_project):
    driver.open(path := write_project(DECISION))
    driver.run("sir")
    user.go_to("Decide")
    user.tab("Costs and effects")
    return path


def test_a_strategys_list_is_opened_while_its_name_is_typed(user, driver, deciding):
    user.tab("Strategies")
    user.fill("Name of usual", "as before", enter=False)
    menu = user.find("Change a constant under usual").menu()
    user.find("Name of usual").clearFocus()
    menu.aboutToShow.emit()
    assert list(driver.window.document.project.spec.decision.strategies) == ["as before", "drug"]


def icer(user):
    return user.estimates()["drug"][2]


def is_answered(driver):
    return driver.page("decide").views.isVisible()


@pytest.mark.parametrize("field", ["Threshold", "Cost of Well"])
def test_a_half_typed_number_gives_no_result_until_it_is_settled(user, driver, deciding, field):
    user.fill(field, "30", enter=False)
    assert not is_answered(driver)
    user.type(",000")
    assert not is_answered(driver)
    user.press("Ctrl+S")
    with pytest.raises(InputError, match="“30,000” can be read in two ways"):
        Model(read_project(deciding)).decision()
    driver.open(deciding)
    user.go_to("Decide")
    user.tab("Costs and effects")
    assert user.find(field).text == "30,000" and not is_answered(driver)
    user.click("30000")
    assert user.find(field).text == "30000" and is_answered(driver)


def test_a_utility_that_is_cleared_is_asked_for(user, driver, deciding):
    user.fill("Utility of Well", "")
    assert "What is the utility of “Well”?" in user.reads()
    assert not is_answered(driver)
    user.fill("Utility of Well", "1")
    assert is_answered(driver)


def test_estimating_a_cost_asks_for_its_prior(user, driver, deciding):
    user.fill("Cost of Well", "care")
    user.click("Estimate care")
    assert driver.page("decide").conclusion.text() == "What is the prior of “care”?" and not is_answered(
        driver
    )
    user.press("Ctrl+S")
    with pytest.raises(InputError, match="still open"):
        Model(read_project(deciding))
    user.fill("Prior for care", "gamma(mean = 400, sd = 40)")
    assert driver.page("decide").views.appraisal.psa["care"].mean() == pytest.approx(400, rel=0.01)


def test_a_name_that_could_be_anything_is_asked_about(user, driver, write_project):
    driver.open(write_project(DECAY))
    user.go_to("Targets")
    user.click("Type in a published figure")
    for field, text in (("Estimate", "5"), ("Lower end", "4"), ("Upper end", "6"), ("At time", "1")):
        user.fill(field, text)
    user.fill("Compared with", "B + shift")
    user.click("Estimate shift")
    assert driver.window.document.model is None
    user.click("shift: Above 0")
    assert driver.window.document.model.lower.tolist() == [0, 0]


def test_a_population_leaves_the_icer_and_multiplies_the_outcomes(user, driver, deciding):
    user.tab("Further outcomes")
    pick(user, "Count a flow or a quantity", "Well -> Dead")
    user.type("deaths")
    p, before = driver.page("decide").views.appraisal.psa["p"], icer(user)
    user.tab("Costs and effects")
    user.fill("Population", "1000")
    assert icer(user) == pytest.approx(before)
    user.fill("Until", "5")
    deaths = driver.page("decide").views.appraisal.psa["deaths[usual]"]
    np.testing.assert_allclose(deaths, 1000 * (1 - (1 - p) ** 5))
    user.choose("These two are for", "the whole population")
    assert icer(user) < before / 10


@pytest.mark.parametrize(
    ("field", "slip", "right"), [("Utility of Well", "10", "1"), ("Discount rate", "0.35", "0.035")]
)
def test_an_implausible_input_is_questioned(user, driver, deciding, field, slip, right):
    user.fill(field, slip)
    assert "really" in driver.page("decide").doubts.text()
    user.fill(field, right)
    assert "really" not in driver.page("decide").doubts.text()


@pytest.mark.parametrize("prior", ["lognormal(meanlog = 0, sdlog = 1000)", "normal(1, 1e-300)"])
def test_a_prior_that_cannot_be_drawn_has_no_slider(user, driver, write_project, prior):
    driver.open(write_project(f'[parameters]\nk = "{prior}"'))
    user.go_to("Priors")
    assert user.find("Slider for k").belief is None


def open_builder(user, driver, path, title):
    driver.open(path)
    user.go_to("Model")
    user.click(title)


def test_the_event_follows_the_time_or_is_asked(user, driver, write_project):
    table = (FIXTURES / "decisions" / "oncology").glob("*.csv")
    open_builder(user, driver, write_project("", d=next(table).read_text()), "Survival")
    for time, event in (
        ("os_months", "os_event is “1”"),
        ("pfs_months", "pfs_event is “1”"),
        ("id", "choose…"),
    ):
        user.choose("Time", time)
        assert shown(user, "It is an event when") == event


def test_a_life_tables_column_says_what_it_holds_or_is_asked(user, driver, write_project):
    path = write_project("", d="age,mx,qx,x\n0,0.5,0.39,0.1\n1,0.7,0.5,0.1\n")
    open_builder(user, driver, path, "Markov cohort")
    for column, words in (("qx", "probabilities"), ("mx", "rates"), ("x", "choose…")):
        user.choose("Deaths", column)
        assert shown(user, "Background deaths").endswith(words)


def test_probabilities_in_wide_age_bands_are_asked_about(user, driver, write_project):
    open_builder(user, driver, write_project("", d="age,qx\n60-64,0.05\n65-69,0.08\n"), "Markov cohort")
    assert shown(user, "Background deaths") == "choose…"


def test_weeks_beside_their_years_are_the_time_and_start_their_periods(user, driver, write_project):
    path = write_project("", d="year,week,cases\n2019,52,9\n2020,1,20\n2020,2,31\n")
    open_builder(user, driver, path, "Compartments")
    user.choose("The counts are", "new")
    assert (shown(user, "Time"), shown(user, "Each time is")) == ("week", "the start of its period")


def test_the_survival_builder_takes_a_count_for_each_row(user, driver, write_project):
    open_builder(user, driver, write_project("", d="time,event,n\n1,1,5\n2,1,3\n4,0,2\n9,1,0\n"), "Survival")
    user.choose("Time is counted in", "years")
    user.choose("Distribution", "Exponential")
    user.choose("Count of each row", "n")
    assert "Events: 8. Censored: 2." in user.reads()
    user.click("Create the model")
    assert np.exp(driver.run("newton").run.result.estimate[0]) == pytest.approx(8 / 19)


def test_a_regression_asks_what_whole_numbers_are_and_takes_a_count_for_each_row(user, driver, write_project):
    open_builder(user, driver, write_project("", d="id,cases,n\n1,0,5\n2,1,3\n3,4,2\n"), "Regression")
    assert (shown(user, "Response"), shown(user, "Kind of response")) == ("cases", "choose…")
    user.choose("Kind of response", "A count (Poisson)")
    user.choose("Count of each row", "n")
    user.click("Create the model")
    assert np.exp(driver.run("newton").run.result.estimate[0]) == pytest.approx(11 / 10)


def test_a_running_total_of_the_first_release_opens_in_its_form(user, driver, tmp_path):
    driver.open(shutil.copytree(FIXTURES / "running-totals" / "even", tmp_path / "old") / "project.toml")
    user.go_to("Targets")
    assert shown(user, "The data are").startswith("cumulative") and user.find("Observed").text == "cases"
    assert not driver.window.document.modified


def test_a_random_walk_raises_no_exception(app, tmp_path):
    keep_settings_in(tmp_path / "settings")
    walk = Walk(tmp_path, seed=3)
    walk.take(150)
    assert not walk.faults and walk.done["work_a_widget"] > 80
