"""A model that misses its data is never shown in green."""

import numpy as np
import pytest

from engine.runs.followups.decide import decide
from gui.report.blocks import Box
from gui.report.content import compose
from gui.shell.driver import pixels_in
from gui.shell.run_list import RunList
from gui.theme import Ink

PROJECT = """
[constants]
c = 1
[parameters]
a = "normal(10, 10)"
b = "normal(0, 1)"
s = "uniform(0, 20)"
[[targets]]
data = "d"
model = "y ~ normal(a + b * week, s)"
[decision]
threshold = 100
cost = "10 * c"
effect = "a * c"
strategies = { old = {}, new = { c = 2 } }
"""


@pytest.fixture
def run(driver, write_project):
    weeks = np.arange(50)
    values = np.random.default_rng(1).normal(10 + 9 * (abs(weeks - 25) < 5))
    driver.open(write_project(PROJECT, d="week,y\n" + "".join(map("{},{}\n".format, weeks, values))))
    return driver.run("imis").run


def test_every_headline_in_the_window_says_misfit(driver, run):
    assert run.result.verdict.grade == "good"
    for card in (driver.fit.verdict, driver.results.verdict):
        assert (card.grade.text(), card.property("grade")) == ("Misfit", "doubtful")
    assert "Misfit" in driver.window.findChild(RunList).list.item(0).toolTip()
    driver.page("results/checks")
    driver.settle()
    assert "misfit" in driver.results.tabs["checks"].table.sheet.rows[0][-1]
    page = driver.page("decide")
    driver.settle()
    assert "too low where week is 21 to 29" in page.doubts.text()


def test_the_residuals_are_drawn_along_time_or_the_fitted_value(driver, run):
    driver.page("results/residuals")
    driver.settle()
    tab = driver.results.tabs["residuals"]
    assert tab.along.currentText() == tab.plot.chart.panels[0].x.title == "week"
    assert pixels_in(Ink.BLUE, tab.plot) > 100 and pixels_in(Ink.ORANGE, tab.plot) > 100
    tab.along.setCurrentIndex(1)
    tab.along.activated.emit(1)
    driver.settle()
    assert tab.plot.chart.panels[0].x.title == "predicted by the model"


def test_the_report_puts_the_misfit_before_the_decision_and_plots_the_residuals(run):
    report = compose(run, decide(run))
    boxes = [block for block in report.sections[0].blocks if isinstance(block, Box)]
    assert [box.grade for box in boxes] == ["doubtful", "doubtful"]
    assert boxes[0].heading.endswith("misfit")
    assert "Residuals" in [figure.caption for figure in report.figures]
