"""Builders given tables as people have them, which then change."""

import numpy as np
import pandas as pd
import pytest
from PySide6.QtWidgets import QComboBox
from scipy import stats

from engine.editing.tables.changes import with_cells
from tests.engine.editing.builders.test_compartments import infected_by
from tests.journeys.test_journeys import open_table

DAYS = np.arange(57)
SO_FAR = infected_by(DAYS).round().astype(int)
DATES = np.datetime64("2022-01-02") + DAYS
TIMES = pd.DataFrame({"time": [2, 4, 6, 8, 3, 9, 12, 16], "event": [1, 1, 1, 0, 1, 1, 0, 0]})
TRIAL = TIMES.assign(arm=["old"] * 4 + ["new"] * 4, age=[50, 61, 55, 70, 66, 52, 58, 63])


@pytest.fixture
def begin(user, tmp_path):
    def open_builder(title, table, name="d.csv"):
        if table is not None:
            table.to_csv(tmp_path / name, index=False)
        open_table(user, tmp_path / name)
        user.click("Next: the model")
        user.click(title)
        return tmp_path / name

    return open_builder


def says(user, words):
    return any(words in text for text in user.reads())


def fitted(driver):
    return driver.run("newton").run.result.summary.set_index("name")["estimate"]


def read_again(user):
    user.window.document.catch_up(False)
    user.wait()


def split_by_sex(cases):
    parts = {"F": cases // 3, "M": cases - cases // 3}
    return pd.concat(pd.DataFrame({"date": DATES[1:], "sex": s, "cases": parts[s]}) for s in parts)


def describe_epidemic(user, counts="new"):
    user.fill("Population", "100000")
    user.fill("Infectious at the start", "10")
    user.choose("The counts are", counts)
    user.choose("Kind of data", "A count (Poisson")


def assert_epidemic(driver):
    assert fitted(driver)[["R0", "infectious_period"]].tolist() == pytest.approx([2.5, 4], rel=0.005)


def new_cases(days):
    return pd.DataFrame({"date": DATES[days], "cases": np.diff(SO_FAR[[0, *days]])})


@pytest.mark.parametrize("counts", ["new", "cumulative"])
def test_counts_split_by_sex_are_asked_about_and_added_up(user, driver, begin, counts):
    begin("Compartments", split_by_sex(np.diff(SO_FAR) if counts == "new" else SO_FAR[1:]))
    describe_epidemic(user, counts)
    assert says(user, "Several rows have the same “date”, and differ in “sex”")
    user.choose("Which sex", "all, added up")
    user.click("Create the model")
    assert_epidemic(driver)


def test_a_sum_that_lacks_a_part_is_asked_about(user, driver, begin):
    table = split_by_sex(np.diff(SO_FAR))
    begin("Compartments", table[~((table.sex == "M") & table.date.isin(table.date.iloc[15:25]))])
    describe_epidemic(user)
    user.choose("Which sex", "all, added up")
    user.click("Create the model")
    assert driver.window.document.model is None
    user.go_to("Targets")
    user.click("Leave out the sums that lack a part")
    assert_epidemic(driver)


@pytest.mark.parametrize(("sex", "words"), [("Total", "none of the levels"), ("F", "counted twice")])
def test_rows_that_would_join_a_sum_later_are_asked_about(user, driver, begin, sex, words):
    table = split_by_sex(np.diff(SO_FAR))
    path = begin("Compartments", table)
    describe_epidemic(user)
    user.choose("Which sex", "all, added up")
    user.click("Create the model")
    pd.concat([table, table[table.sex == "F"].assign(sex=sex)]).to_csv(path, index=False)
    read_again(user)
    assert driver.window.document.model is None
    user.go_to("Targets")
    assert says(user, words)


def test_weekday_reports_are_asked_what_they_cover(user, driver, begin):
    begin("Compartments", new_cases(DAYS[np.is_busday(DATES)]))
    describe_epidemic(user)
    assert says(user, "unevenly spaced")
    user.choose("Each row counts", "all since")
    user.click("Create the model")
    assert_epidemic(driver)


def test_a_daily_file_that_turns_weekly_is_asked_about(user, driver, begin):
    path = begin("Compartments", new_cases(DAYS[1:22]))
    describe_epidemic(user)
    user.click("Create the model")
    new_cases([*range(1, 22), 28, 35, 42]).to_csv(path, index=False)
    read_again(user)
    assert driver.window.document.model is None
    user.go_to("Targets")
    user.click("Each row counts all since the row before")
    assert_epidemic(driver)


def test_a_weeks_date_is_not_taken_for_either_end(user, driver, begin):
    begin("Compartments", pd.DataFrame({"date": DATES[:-1:7], "cases": np.diff(SO_FAR[::7])}))
    describe_epidemic(user)
    assert user.find("Each time is").currentText() == "choose…" and says(user, "the start or the end")
    user.choose("Each time is", "the start")
    user.click("Create the model")
    assert driver.window.document.project.spec.dynamics.start == "2022-01-02"


@pytest.mark.parametrize("is_dated", [True, False])
def test_rows_that_the_file_gains_are_fitted_over_their_own_periods(user, driver, begin, is_dated):
    """At its equilibrium, I = N (1 - 1 / R0), an SIS epidemic infects I / period people each day."""
    table = pd.DataFrame({"month": pd.date_range("2020-01-01", periods=5, freq="MS"), "cases": 9})
    table = table if is_dated else table[["cases"]]
    path = begin("Compartments", table[:3])
    describe_epidemic(user)
    user.choose("Template", "SIS")
    user.fill("Infectious at the start", "50000")
    if not is_dated:
        user.choose("Time is counted in", "days")
    user.click("Create the model")
    table.to_csv(path, index=False)
    read_again(user)
    expected = driver.window.document.model.predict(np.array([[2.0, 50.0]]))[0][0]
    assert expected == pytest.approx(1000 * np.array([31, 29, 31, 30, 31] if is_dated else [1] * 5))


def describe_cohort(user, deaths):
    user.fill("States", "Well, Dead")
    user.choose("A cycle is", "a year")
    user.choose("Background deaths", deaths)
    user.fill("Age at the start", "60")


def survival(driver, years):
    return driver.window.document.model.evaluate(f"survival({years})", np.empty((1, 0)))[0]


def test_a_corrected_probability_for_a_band_changes_the_survival(user, driver, begin):
    begin("Markov cohort", pd.DataFrame({"age": ["60-64", "65-69", "70+"], "qx": [0.05, 0.18, 1]}))
    describe_cohort(user, "this life table, of probabilities")
    assert not any(
        box.isVisible() and "counted" in box.accessibleName() for box in user.window.findChildren(QComboBox)
    )
    user.click("Create the model")
    driver.window.document.edit("", lambda now: with_cells(now, "d", 1, 1, [["0.08"]])(now))
    user.wait()
    assert survival(driver, 6) == pytest.approx(0.95 * 0.92**0.2)


def test_deaths_per_thousand_are_questioned(user, driver, begin):
    begin("Markov cohort", pd.DataFrame({"age": [60, 61, 62], "deaths": [8.0, 9.5, 11.0]}))
    describe_cohort(user, "this life table, of yearly rates")
    assert says(user, "“deaths” is 8 at age 60")
    user.choose("Deaths are counted", "per 1,000")
    user.click("Create the model")
    assert survival(driver, 2) == pytest.approx(np.exp(-0.0175))


def test_a_life_table_that_changes_its_unit_is_asked_about(user, driver, begin):
    table = pd.DataFrame({"age": [60, 61, 62], "deaths": [8.0, 9.5, 11.0]})
    path = begin("Markov cohort", table)
    describe_cohort(user, "this life table, of yearly rates")
    user.choose("Deaths are counted", "per 1,000")
    user.click("Create the model")
    table.assign(deaths=table.deaths / 1000).to_csv(path, index=False)
    read_again(user)
    assert driver.window.document.model is None
    user.go_to("Model")
    user.tab("Equations")
    user.click("The values are per 1")
    assert survival(driver, 2) == pytest.approx(np.exp(-0.0175))


def describe_survival(user):
    user.choose("Time is counted in", "months")
    user.choose("Distribution", "Exponential")
    user.click("arm")


def assert_hazard_ratio(driver):
    """With exponential times it is the ratio of the arms' events over their follow-up."""
    assert fitted(driver)["hazard_ratio_arm_old"] == pytest.approx((3 / 20) / (2 / 40))


def test_two_endpoints_of_each_subject_are_not_pooled(user, driver, begin):
    overall = TRIAL.assign(USUBJID=list("abcdefgh"), PARAMCD="OS")
    begin("Survival", pd.concat([overall.assign(PARAMCD="PFS", time=1.5, event=1), overall]))
    describe_survival(user)
    assert says(user, "Several rows have the same “USUBJID”, and differ in “PARAMCD”")
    user.choose("Which PARAMCD", "OS")
    assert "Events: 5. Censored: 3." in user.reads()
    user.click("Create the model")
    assert_hazard_ratio(driver)


def test_each_subject_is_given_the_dose_in_its_rows(user, driver, begin):
    time, dose = np.tile([1, 2, 4, 8], 3), np.repeat([100, 200, 300], 4)
    conc = dose / 20 * np.exp(-0.15 * time + np.random.default_rng(0).normal(0, 0.1, 12))
    begin("Compartments", pd.DataFrame({"subject": dose // 100, "time": time, "conc": conc, "dose": dose}))
    user.choose("Template", "A drug by injection")
    user.choose("Time is counted in", "hours")
    user.choose("Kind of data", "A positive")
    user.click("Create the model")
    line = stats.linregress(time, np.log(conc / dose))
    wanted = [np.exp(-line.intercept), -line.slope]
    assert fitted(driver)[["volume", "ke"]].tolist() == pytest.approx(wanted, rel=1e-4)


def write_sheets(path, **sheets):
    with pd.ExcelWriter(path) as workbook:
        for name, table in sheets.items():
            table.to_excel(workbook, sheet_name=name, index=False)


def test_a_workbook_keeps_its_sheet_and_offers_the_others_if_that_is_gone(user, driver, begin, tmp_path):
    write_sheets(tmp_path / "d.xlsx", ITT=TRIAL)
    path = begin("Survival", None, "d.xlsx")
    describe_survival(user)
    user.click("Create the model")
    user.will_name(tmp_path / "p.toml")
    user.press("Ctrl+S")
    write_sheets(path, Subgroup=TRIAL[1:7], ITT=TRIAL)
    read_again(user)
    assert_hazard_ratio(driver)

    write_sheets(path, Subgroup=TRIAL[1:7], All=TRIAL)
    read_again(user)
    user.click("Read the sheet “All”")
    assert not driver.window.offers.cards and driver.window.document.project.spec.data["d"].sheet == "All"
    user.press("Ctrl+S")
    assert not driver.window.document.modified

    write_sheets(path, Subgroup=TRIAL[1:7], Final=TRIAL)
    user.press("Ctrl+W")
    driver.window.open(tmp_path / "p.toml")
    user.wait()
    user.click("Read the sheet “Final”")
    assert_hazard_ratio(driver)
    user.press("Ctrl+S")
    assert '"Final"' in (tmp_path / "p.toml").read_text()


def test_a_decision_outlives_its_model_unless_it_needs_what_is_gone(user, driver, begin):
    begin("Survival", TRIAL)
    describe_survival(user)
    user.click("age")
    user.click("Create the model")
    user.go_to("Decide")
    user.choose("Strategies from", "arm")
    user.click("Use the survival curves")
    user.fill("treatment_cost under old", "0")
    user.fill("treatment_cost under new", "100")
    user.tab("Costs and effects")
    for field, text in (("Utility of alive", "0.7"), ("Until", "120"), ("Threshold", "50000")):
        user.fill(field, text)
    document = driver.window.document
    decision = document.project.spec.decision
    user.go_to("Model")
    user.click("Start again with a builder")
    user.click("Survival")
    describe_survival(user)
    user.click("Replace the model")
    assert document.project.spec.decision == decision and len(document.model.decision().strategies) == 2

    user.go_to("Model")
    user.click("Start again with a builder")
    user.click("Survival")
    user.choose("Time", "age")
    user.choose("It is an event when", "event is “1”")
    assert says(user, "The decision does not fit the new model")
    user.click("Replace the model")
    assert document.project.spec.decision is None and "treatment_cost" not in document.project.text


def test_regions_are_noticed_drawn_and_asked_what_they_share(user, driver, begin):
    north = new_cases(DAYS[1:]).assign(population=100_000, region="north")
    begin("Compartments", pd.concat([north, north.assign(region="south")]))
    assert [line.label for line in user.plots()[0].chart.panels[0].marks] == ["north", "south"]
    user.fill("Infectious at the start", "10")
    user.choose("The counts are", "new")
    user.choose("Kind of data", "A count (Poisson")
    user.choose("Which region", "all, each with an outbreak")
    assert says(user, "Say what the regions share")
    user.choose("R0 is", "its own")
    user.click("Create the model")
    assert fitted(driver)[["R0[north]", "R0[south]"]].tolist() == pytest.approx([2.5, 2.5], rel=0.005)


def test_a_serosurvey_in_bands_asks_only_where_the_oldest_ends(user, driver, begin):
    ends = np.array([0, 5, 15, 40, 80])
    shares = 1 + np.diff(np.exp(-0.05 * ends)) / (0.05 * np.diff(ends))
    table = {
        "Age group": ["0-4", "5-14", "15-39", "40+"],
        "positive": (1e5 * shares).round(),
        "tested": 100_000,
    }
    begin("Serosurvey", pd.DataFrame(table))
    user.fill("The oldest band ends at", "80")
    user.click("Create the model")
    assert fitted(driver)["force"] == pytest.approx(0.05, rel=1e-4)


def test_rt_is_built_from_the_epidemic_curve_and_a_generation_time(user, driver, begin):
    begin("R(t) from counts", new_cases(DAYS[1:]))
    assert user.plots()[0].chart.panels[0].marks[0].heights[::2].tolist() == np.diff(SO_FAR).tolist()
    user.choose("The counts are", "new")
    user.fill("Mean generation time", "4")
    user.fill("Sd of the generation time", "4")
    user.click("Create the model")
    assert sum(name.startswith("log_Rt[") for name in driver.window.document.model.names) == 8
