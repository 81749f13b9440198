"""From a trial's times, or from a published curve, to an appraisal, with no formula typed."""

import os

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.engine.analysis.survival.test_digitised import cox, published, trial
from tests.journeys.test_decision import save_report
from tests.journeys.test_journeys import open_table, run


def shot(user, name):
    user.window.grab().save(f"/tmp/scratch/survival/{name}.png")


def use_curve(user, family):
    table = user.find("Survival families")
    place = table.cells.index([row[0] for row in table.sheet.rows].index(family), 0)
    table.scrollTo(place)
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=table.visualRect(place).center())
    user.click("Use this curve")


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
    shot(user, "builder")
    user.click("Create the model")
    user.choose("Method", "Newton")
    run(user)
    user.tab("Survival")
    shot(user, "tab1")
    user.choose("Fitted", "together")
    user.choose("Group", "pfs_months")
    use_curve(user, "log-logistic")
    user.choose("Beside it", "log")
    shot(user, "tab2")
    user.click("General mortality…")
    user.fill("Age at the start", "65")
    user.tab("Landmark survival")
    shot(user, "tab3")
    user.click("Set the floor")
    user.choose("Families", "splines")
    user.choose("Beside it", "smoothed")
    user.tab("Numbers at risk")
    shot(user, "tab4")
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
    shot(user, "decide")
    print(user.estimates(), user.reads())
    driver.session.document.save(tmp_path / "p" / "project.toml") if (tmp_path / "p").mkdir() is None else 0
    os.system(f"cp -r {tmp_path}/p /tmp/scratch/survival/")
    save_report(user, tmp_path / "report.pdf")
    os.system(f"cp {tmp_path}/report.pdf /tmp/scratch/survival/")


def test_a_digitised_curve_gives_its_trials_hazard_ratio(user, tmp_path):
    patients = trial(1)
    for name, table in zip(("curve", "at-risk"), published(patients, 1), strict=True):
        table.to_csv(tmp_path / f"{name}.csv", index=False)
    open_table(user, tmp_path / "at-risk.csv")
    user.will_name(tmp_path / "curve.csv")
    user.click("Open a table…")
    shot(user, "data")
    user.click("Rebuild times from this curve…")
    shot(user, "rebuild")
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
