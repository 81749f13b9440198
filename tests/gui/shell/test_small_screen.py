"""What the window says and shows around a run, and what holds still while one types."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel, QTabWidget
from scipy.stats import binomtest

from engine.editing.entries import put, revised
from engine.project.schema import DecisionEntry, ParameterEntry
from gui.charts.targets import fit_chart
from gui.plots.marks import Dots, Line, Whiskers
from gui.plots.sketch import rate_words
from gui.shell.driver import wait_until
from gui.shell.window import MainWindow
from gui.widgets.table import Sheet, SheetView
from tests.gui.layout_faults import layout_faults

MEAN = """
    [parameters]
    mu = { prior = "normal(mean = 0, sd = 10)", start = 8 }
    [[targets]]
    data = "rows"
    model = "y ~ normal(mu, 1)"
"""


@pytest.fixture
def mean(write_project):
    return write_project(MEAN, rows="y\n1\n2\n3\n")


def change(driver, **edits):
    def changed(project):
        spec = project.spec
        for key, value in edits.items():
            spec = put(spec, tuple(key.split("__")), value)
        return revised(project, spec)

    driver.window.document.edit("", changed)
    driver.settle()


def test_a_first_launch_stays_within_a_small_screen(driver):
    window = MainWindow()
    window.show_on_screen()
    assert window.isMaximized() and window.screen().availableGeometry().contains(window.frameGeometry())
    window.shut_down()


def test_the_tabs_follow_a_run_that_ended_while_they_were_out_of_sight(driver, examples):
    for name in ("genetic-linkage", "leukaemia", "genetic-linkage"):
        driver.open(examples / name / "project.toml")
        driver.run("newton")
        tabs, survival = driver.results.findChild(QTabWidget), driver.results.tabs["survival"]
        driver.settle()
        assert tabs.tabBar().tabRect(tabs.indexOf(survival)).isEmpty() == (name != "leukaemia")
        assert not [each for each in layout_faults(driver.window, driver.window.size()) if "tab" in each]


def test_a_first_run_shows_its_progress_beside_run_and_no_false_advice(driver, user, mean):
    driver.open(mean)
    driver.choose("metropolis")
    driver.bar.step.trigger()
    wait_until(lambda: driver.session.calibration.report)
    assert driver.bar.progress.isVisible() and driver.bar.isAncestorOf(driver.bar.time_left)
    assert not any("have changed" in text for text in user.reads())
    driver.page("results")
    assert "The run is under way. Its results will appear here." in user.reads()


def test_a_decision_with_inputs_of_its_own_leaves_a_run_current(driver, mean):
    driver.open(mean)
    kept = driver.run("newton")
    decision = DecisionEntry(strategies={"Old": {}, "New": {"on": "1"}}, cost="on * price", effect="mu")
    price = ParameterEntry(prior="normal(usual, 1)")
    change(driver, decision=decision, constants__on="0", constants__usual="9", parameters__price=price)
    assert not driver.session.is_stale(kept)
    assert driver.page("targets").preview.values.isVisible()
    change(driver, parameters__mu=ParameterEntry(prior="normal(price, 1)"))
    assert driver.session.is_stale(kept)


@pytest.mark.parametrize("page", ["model", "priors", "targets"])
def test_the_editing_pages_show_the_fit_and_on_request_the_start(driver, user, mean, page):
    def drawn():
        driver.settle()
        return preview.plot.chart.panels[0].marks[0].y

    driver.open(mean)
    driver.run("newton")
    preview = driver.page(page).preview
    assert drawn() == pytest.approx(2)
    assert ("As fitted by Newton 1: 2" in " ".join(user.reads())) == (page == "priors")
    user.choose("Values of the parameters", "at the starting")
    assert drawn() == pytest.approx(8)


def test_a_start_is_dropped_only_once_the_prior_leaves_it_out(driver, user, mean):
    driver.open(mean)
    user.go_to("Priors")
    user.fill("Sd of mu", "5")
    assert driver.window.document.model.start() == pytest.approx([8])
    user.fill("Sd of mu", "1")
    assert driver.window.document.model.start() == pytest.approx([0])


def test_fields_hold_still_as_a_message_comes_and_goes(driver, user, mean):
    driver.open(mean)
    user.go_to("Priors")
    below, places = user.find("Add a parameter"), []
    for text in ("1 +* 2", "3", "3 +* 2", "4"):
        user.fill("Sd of mu", text, enter=False)
        places.append(below.mapTo(driver.window, QPoint()).y())
    assert len(set(places)) == 1 and not user.mistake_beside("Sd of mu").strip()


def test_many_targets_are_shown_a_page_at_a_time(driver, user, write_project):
    targets = "".join(f'[[targets]]\nmodel = "{count} ~ poisson(rate)"\n' for count in range(25))
    driver.open(write_project(f'[parameters]\nrate = "uniform(0, 30)"\n{targets}'))
    user.go_to("Targets")
    assert "1 to 10 of 25" in user.reads() and "Target 11" not in user.reads()
    user.click("Type in a published figure")
    assert "Target 26" in user.reads()
    assert (
        sum(
            each.text().startswith("Target ") and each.isVisible()
            for each in driver.window.findChildren(QLabel)
        )
        == 6
    )


@pytest.mark.parametrize("sizes", [(10, 40, 10, 40, 10, 40, 10, 40), (11, 20, 35, 9, 52, 18, 27, 64)])
def test_counts_out_of_unequal_sizes_are_drawn_as_proportions_by_age(app, make_model, sizes):
    rows = {"age": range(1, 9), "tested": sizes, "positive": (0, 3, 4, 9, 6, 8, 10, 21)}
    model = make_model(
        '[parameters]\nforce = "uniform(0, 1)"\n[[targets]]\ndata = "rows"\n'
        'model = "positive ~ binomial(tested, 1 - exp(-force * age))"',
        rows=rows,
    )
    (panel,) = fit_chart(model, np.array([[0.1]]), "").panels
    (line,), (bars,), (dots,) = (
        [m for m in panel.marks if type(m) is kind] for kind in (Line, Whiskers, Dots)
    )
    assert (panel.x.title, panel.y.title) == ("age", "positive, as a proportion")
    assert line.y == pytest.approx(1 - np.exp(-0.1 * line.x))
    assert dots.y == pytest.approx(np.divide(rows["positive"], sizes))
    wilson = [
        binomtest(*row).proportion_ci(method="wilson") for row in zip(rows["positive"], sizes, strict=True)
    ]
    assert np.column_stack([bars.lower, bars.upper]) == pytest.approx(np.array(wilson))


def test_a_factor_after_a_division_does_not_look_like_a_divisor():
    assert rate_words("R0 / 7 * S") == rate_words("R0/7*S") == "R0/7 × S"
    assert rate_words("beta * S") == "beta·S"


def test_a_column_is_wide_enough_for_a_number_far_down_it(app):
    table = SheetView("")
    table.show_sheet(Sheet(["x"] * 12, [[1.0] * 12] * 500 + [[-0.00065113219] * 12], digits=7))
    assert table.columnWidth(0) >= table.sizeHintForIndex(table.model().index(500, 0)).width()
