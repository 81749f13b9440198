"""From a trial's times, or from a published curve, to an appraisal, with no formula typed."""

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from scipy import stats

from tests.engine.analysis.survival.test_digitised import cox, published, trial
from tests.journeys.test_appraisal import pick
from tests.journeys.test_decision import save_report
from tests.journeys.test_journeys import open_table, run


def use_curve(user, family):
    table = user.find("Survival families")
    place = table.cells.index([row[0] for row in table.sheet.rows].index(family), 0)
    table.scrollTo(place)
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=table.visualRect(place).center())
    user.click("Use this curve")


def by_hand(trial_file, life_table, arm, price):
    """An arm's discounted cost and QALYs, from SciPy's fits."""
    patients, edges = pd.read_csv(trial_file).query("arm == @arm"), np.linspace(0, 240, 24_001)
    years = (edges[1:] + edges[:-1]) / 24
    general = pd.read_csv(life_table, index_col="age")["rate"][(75 + years).astype(int)].to_numpy() / 1200

    def curve(family, name):
        times = stats.CensoredData.right_censored(patients[f"{name}_months"], patients[f"{name}_event"] == 0)
        steps = np.maximum(-np.diff(family.logsf(edges, *family.fit(times, 1, floc=0, scale=10))), general)
        return np.exp(steps / 2 - np.cumsum(steps))

    alive = curve(stats.fisk, "os")
    free = np.minimum(curve(stats.weibull_min, "pfs"), alive)
    return np.array([[price, 12000], [0.78, 0.6]]) @ [free, alive - free] @ 1.035**-years / 1200


def test_a_trial_reaches_an_icer_scenarios_and_a_report(user, driver, case, examples, tmp_path):
    open_table(user, path := case("../faults/oncology/trial.csv").resolve())
    user.will_name(life_table := examples / "cancer-trial" / "life-table.csv")
    user.click("Open a table…")
    user.click("Next: the model")
    user.click("Survival")
    user.choose("Time", "os_months")
    user.choose("Time is counted in", "months")
    user.click("Add an endpoint")
    user.choose("Endpoint 2: Time", "pfs_months")
    user.click("arm")
    user.click("Create the model")
    user.choose("Method", "Newton")
    run(user)
    user.tab("Survival")
    use_curve(user, "log-logistic")
    user.choose("Group", "pfs_months")
    use_curve(user, "Weibull")
    user.click("General mortality…")
    user.fill("Age at the start", "75")
    user.click("Set the floor")
    assert any("No extrapolated hazard is below" in text for text in user.reads())
    run(user)
    user.go_to("Decide")
    user.choose("Overall survival", "os_months")
    user.choose("Progression-free", "pfs_months")
    user.click("Use the survival curves")
    user.fill("treatment_cost under Newmab", "30000")
    user.fill("treatment_cost under Chemo", "9000")
    user.tab("Costs and effects")
    for field, value in (
        ("Utility of progression_free", "0.78"),
        ("Utility of progressed", "0.6"),
        ("Cost of progressed", "12000"),
        ("Until", "240"),
        ("Discount rate", "0.035"),
        ("Threshold", "30000"),
    ):
        user.fill(field, value)
    wanted = np.array([by_hand(path, life_table, *each) for each in (("Chemo", 9000), ("Newmab", 30000))])
    assert driver.page("decide").views.appraisal.base_case.values[:, :2] == pytest.approx(wanted, rel=1e-3)
    assert user.estimates()["Newmab"][2] == pytest.approx(np.divide(*np.diff(wanted, axis=0)[0]), rel=0.05)

    user.tab("Scenario analysis")
    user.click("Add a scenario analysis")
    user.type("Discounted price")
    pick(user, "Change something in Discounted price", "treatment_cost[Newmab]")
    user.fill("treatment_cost[Newmab] in Discounted price", "20000")
    cheaper = np.divide(*(by_hand(path, life_table, "Newmab", 20000) - wanted[0]))
    assert user.estimates()["Discounted price"][2] == pytest.approx(cheaper, rel=2e-3)

    user.tab("Decision")
    save_report(user, tmp_path / "report.html")
    text = (tmp_path / "report.html").read_text(encoding="utf-8")
    for words in (
        "The decision uses this curve: log-logistic.",
        "Numbers at risk",
        "Landmark survival",
        "Discounted price",
    ):
        assert words in text


def test_a_digitised_curve_gives_its_trials_hazard_ratio(user, tmp_path):
    patients = trial(1)
    for name, table in zip(("curve", "at-risk"), published(patients, 1), strict=True):
        table.to_csv(tmp_path / f"{name}.csv", index=False)
    open_table(user, tmp_path / "at-risk.csv")
    user.will_name(tmp_path / "curve.csv")
    user.click("Open a table…")
    user.click("Rebuild times from this curve…")
    user.click("Add the table of patients")
    user.click("Next: the model")
    user.click("Survival")
    user.choose("Table", "patients")
    user.choose("Time is counted in", "months")
    user.click("arm")
    user.choose("How arm enters", "a category, compared with “Old”")
    user.click("Create the model")
    user.choose("Method", "Newton")
    run(user)
    assert user.estimates()["hazard_ratio_arm_New"][0] == pytest.approx(cox(patients), rel=0.03)
