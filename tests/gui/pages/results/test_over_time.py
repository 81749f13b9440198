"""The Curves and Forecast tabs, by clicking."""

import numpy as np
import pandas as pd
import pytest
from PySide6.QtWidgets import QPushButton

from engine.editing.entries import put, revised
from gui.shell.driver import pixels_in, wait_until
from gui.theme import Ink

GROWTH = """
time_unit = "day"
[parameters]
beta = "lognormal(q025 = 0.2, q975 = 1)"
[dynamics]
kind = "ode"
initial = { S = 1e9, E = 10, I = 10, R = 0 }
flows = { "S -> E" = "beta * S * I / 1e9", "E -> I" = "E / 2", "I -> R" = "I / 4" }
[[targets]]
data = "counts"
model = "cases ~ poisson(tests / 100 * moved('E -> I', day - 1, day))"
"""
DAYS = np.arange(1, 21)
TESTS = np.where(DAYS % 2, 50, 100)
CASES = (TESTS / 100 * np.diff(20 * np.exp(np.arange(21) / 4))).round()
"""At beta = 0.75, E and I stay equal and grow at the rate 1/4. R0 is then 3."""


@pytest.fixture
def fitted(driver, user, write_project):
    counts = pd.DataFrame({"day": DAYS, "tests": TESTS, "cases": CASES}).to_csv(index=False)
    driver.open(write_project(GROWTH, counts=counts))
    kept = driver.run("auto")
    user.go_to("Results")
    return kept


def test_ticking_the_infected_states_gives_rt_with_no_new_fit(driver, user, fitted, save_to, tmp_path):
    user.tab("Curves")
    tab = driver.results.tabs["curves"]
    user.click("I is infected")
    user.click("Count “E” as infected")
    assert not driver.session.is_stale(fitted)
    assert "R0 is 3.00" in tab.answer.text()
    assert pixels_in(Ink.BLUE, tab.plot) > 100
    user.click("E → I")
    user.fill("Every", "7")
    user.fill("Until", "28")
    save_to(tmp_path / "curves.csv")
    user.click("Export as CSV…")
    table = pd.read_csv(tmp_path / "curves.csv").set_index("quantity")
    weekly = np.diff(20 * np.exp(7 * np.arange(5) / 4), prepend=20)
    assert table.loc["E -> I", "median"].to_numpy() == pytest.approx(weekly, rel=0.02)


def test_an_expression_can_be_written_and_undone(driver, user, fitted):
    user.tab("Curves")
    tab = driver.results.tabs["curves"]
    user.click("Write an expression")
    user.type("E / Q")
    assert "Nothing is called “Q”" in tab.notice.message.text()
    user.fill("Curve 5", "E / I")
    assert tab.found.curves[-1].estimate == pytest.approx(1, rel=0.01)
    driver.window.document.undo()
    driver.window.document.undo()
    user.wait()
    assert [each.quantity for each in tab.found.curves] == ["S", "E", "I", "R"]


def test_a_forecast_asks_for_a_future_column_and_goes_in_the_report(driver, user, fitted, save_to, tmp_path):
    user.tab("Forecast")
    tab = driver.results.tabs["forecast"]
    user.click("Hold “tests” at 100")
    user.fill("Ahead", "3")
    user.fill("tests", "200")
    user.fill("Level of cases", "10")
    assert pixels_in(Ink.ORANGE, tab.plot) > 50
    figures = user.estimates()
    total = 2 * 20 * (np.exp(23 / 4) - np.exp(5))
    assert float(figures["Total from 21 to 23"][0].replace(",", "")) == pytest.approx(total, rel=0.02)
    assert figures["Chance that an observation passes 10"][0] == ">99.9%"
    save_to(tmp_path / "hub.csv")
    user.find("Export", QPushButton).menu().actions()[2].trigger()
    user.wait()
    assert len(pd.read_csv(tmp_path / "hub.csv")) == 3 * 23
    user.click("Back-test")
    assert user.estimates()["all"][2] == 100
    report = save_to(tmp_path / "report.html")
    user.press("Ctrl+P")
    wait_until(report.exists)
    text = report.read_text(encoding="utf-8")
    assert "Total from 21 to 23" in text
    assert "The weighted interval score was" in text
    assert "Bracher J" in text


def test_a_run_keeps_its_curves_when_the_model_moves_on(driver, user, fitted):
    flow = ("dynamics", "flows", "I -> R")
    driver.window.document.edit("", lambda project: revised(project, put(project.spec, flow, "I / 40")))
    user.tab("Curves")
    user.click("E is infected")
    user.click("I is infected")
    tab = driver.results.tabs["curves"]
    assert "R0 is 3.00" in tab.answer.text()
    assert "as it was fitted" in tab.notes.text()
