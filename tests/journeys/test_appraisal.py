"""From a model with nothing to calibrate to a reviewer's report."""

import re

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from gui.shell.driver import pixels_in
from gui.theme import Ink
from gui.widgets.table import SheetView
from tests.decisions import COHORT, by_hand, gain
from tests.journeys.test_decision import pick, save_report


def rows_of(user, name):
    return user.find(name, SheetView).sheet.rows


@pytest.fixture
def opened(user, driver, tmp_path):
    (tmp_path / "project.toml").write_text("format = 1\n" + COHORT, encoding="utf-8")
    driver.open(tmp_path / "project.toml")
    user.go_to("Decide")


def test_an_appraisal_is_clicked_together_with_no_run(user, opened, tmp_path):
    assert any(f"costs {gain().cost / gain().effect:,.0f} per" in text for text in user.reads())
    user.tab("Inputs")
    user.fill("Value of price[New]", "3000")
    user.fill("Distribution of care", "gamma(mean = 5000, sd = 500)")
    user.fill("Source of care", "<b>A tariff")
    user.click("Vary the rest by ±20%")
    dear = gain(price=3000)
    assert user.estimates()["New"][4] == pytest.approx(dear.cost / dear.effect)

    user.tab("Base case")
    user.fill("Category of price", "Drugs")
    user.tab("By state and category")
    assert rows_of(user, "By category")[1][1:4] == ["Drugs", 0, pytest.approx(3000 * by_hand(True).well)]
    user.tab("Cohort trace")
    assert pixels_in(Ink.BLUE, user.plots()[0]) > 100
    user.tab("Transition matrix")
    user.find("Cycle").setFocus()
    user.press("Ctrl+A")
    user.type("8")
    assert rows_of(user, "Transition matrix")[1][2:] == pytest.approx([0, 0.73, 0.27])

    user.tab("Sensitivity")
    user.choose("Show", "the ICER")
    high = gain(price=3600)
    assert user.estimates()["price[New]"][3] == pytest.approx(high.cost / high.effect)
    user.choose("Across", "price[New]")
    user.choose("Up", "rr[New]")
    user.tab("Two-way map")
    assert user.plots()[0].chart.legend()[0].label == "Old"
    pick(user, "Find the threshold value of", "price[New]")
    user.tab("Threshold values")
    assert user.estimates()["price[New]"][1] == pytest.approx(3000 + dear.benefit / by_hand(True).well)

    user.tab("Scenario analysis")
    user.click("Add a scenario analysis")
    user.type("Generic")
    pick(user, "Change something in Generic", "price[New]")
    user.fill("price[New] in Generic", "100")
    assert user.estimates()["Generic"][2] == "dominant"

    user.tab("Budget impact")
    user.fill("People who begin", "100, 200")
    user.fill("Uptake", "25")
    assert "0.25 for 25%" in user.mistake_beside("Uptake")
    user.fill("Uptake", "0.25")
    assert rows_of(user, "Budget impact")[0][5] == pytest.approx(25 * 3000)

    user.tab("Decision")
    user.fill("Name of New", "Newer")
    save_report(user, tmp_path / "report.html")
    html = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert re.findall("<h2>(.*)</h2>", html)[:9] == [
        *("Summary", "The decision problem", "Inputs", "Base case", "Probabilistic results"),
        *("How certain the decision is", "Deterministic sensitivity analyses", "Scenarios and subgroups"),
        "Budget impact",
    ]
    assert "&lt;b&gt;A tariff" in html and "price[Newer] = 100" in html


def test_correlated_inputs_take_a_pasted_covariance(user, driver, opened):
    user.tab("Inputs")
    user.click("Add correlated inputs")
    user.click("Remove b2")
    pick(user, "Add to the group", "care")
    user.fill("Mean of b1", "1")
    QApplication.clipboard().setText("4\t-600\n-600\t250000\n")
    user.click("Paste the covariance")
    draws = driver.page("decide").views.appraisal.psa[["b1", "care"]]
    np.testing.assert_allclose(draws.mean(), [1, 5000], rtol=0.02)
    assert draws.corr().iloc[0, 1] == pytest.approx(-0.6, abs=0.03)
    user.go_to("Priors")
    assert user.find("Covariance of care and b1").text == "-600"
