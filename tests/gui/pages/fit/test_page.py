"""The app's examples on the Fit page: answers, live plots and controls."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt

from engine.methods.progress import ChainsView, CloudView
from gui.plots.marks import Contours
from gui.shell.driver import pixels_in, wait_until
from gui.state.calibration import Activity
from gui.theme import Ink
from tests.gui.pages.fit.answers import OPTIMISERS, check_optimisers, exported_posterior

ROOT = Path(__file__).parents[4]


def click_at(qtbot, plot, x, y):
    view = plot.items[0].view
    point = plot.canvas.mapFromScene(view.mapViewToScene(QPointF(x, y)))
    qtbot.mouseClick(plot.canvas.viewport(), Qt.MouseButton.LeftButton, pos=point)


@pytest.mark.parametrize(
    ("name", "expected", "digits"),
    [
        ("genetic-linkage", [0.6268214979], 9),
        ("leukaemia", [1.365758, -3.070704, -1.730872], 6),
    ],
)
def test_all_three_optimisers_find_the_published_optimum(
    driver, copied_example, tmp_path, name, expected, digits
):
    check_optimisers(driver, copied_example(name), tmp_path, expected, digits)


@pytest.mark.parametrize(("method", "tolerance"), [("imis", 0.1), ("imis-moment", 0.1), ("metropolis", 0.15)])
def test_the_exported_posterior_is_right_and_is_the_command_lines(
    driver, copied_example, save_to, tmp_path, method, tolerance
):
    driver.open(project := copied_example("genetic-linkage"))
    draws = exported_posterior(driver, project, method, save_to(tmp_path / "exported.csv"))["theta"]
    assert driver.results.verdict.grade.text() == "Good"
    theta = np.linspace(0, 1, 2001)
    density = (2 + theta) ** 125 * (1 - theta) ** 38 * theta**34
    mean = np.average(theta, weights=density)
    assert abs(draws.mean() - mean) < tolerance * np.sqrt(np.average((theta - mean) ** 2, weights=density))


def test_sir_is_not_good_on_tuberculosis_and_its_next_step_mends_it(driver, copied_example, qtbot):
    driver.open(copied_example("tuberculosis"))
    driver.choose("sir")
    qtbot.keyClicks(driver.fit.settings.fields["draws"], "50000")
    driver.bar.run.trigger()
    assert driver.finish().run.result.ess < 40
    assert driver.fit.verdict.grade.text() != "Good"
    (step, *_) = (
        each
        for each in driver.fit.verdict.findChildren(type(driver.fit.settings.more))
        if "IMIS" in each.text()
    )
    step.click()
    assert driver.finish().run.result.verdict.grade == "good"


def test_a_click_races_three_paths_to_the_drawn_peak(driver, copied_example, qtbot):
    driver.open(copied_example("oil-spills"))
    driver.choose("newton")
    driver.settle()
    for _ in range(2):
        click_at(qtbot, driver.fit.space, 2.2, 2.5)
        driver.finish()
    assert len(driver.window.document.runs.all) == 1
    driver.fit.timeline.slider.triggerAction(driver.fit.timeline.slider.SliderAction.SliderToMaximum)
    driver.settle()
    (contours,) = (mark for mark in driver.fit.space.chart.panels[0].marks if isinstance(mark, Contours))
    top = np.argwhere(contours.picture // 2 == contours.bands).mean(axis=0) / len(contours.picture)
    peak = contours.x[0] + top[1] * np.ptp(contours.x), contours.y[-1] - top[0] * np.ptp(contours.y)
    assert set(driver.fit.scene.paths) == set(OPTIMISERS)
    for path in driver.fit.scene.paths.values():
        assert path[0].theta == pytest.approx([2.2, 2.5], abs=0.03)
        assert path[-1].theta == pytest.approx(peak, abs=0.05)
    assert all(pixels_in(ink, driver.fit.space) > 10 for ink in (Ink.BLUE, Ink.ORANGE, Ink.GREEN))


def test_each_step_shows_newtons_next_gradient_and_matrix(driver, copied_example):
    driver.open(copied_example("genetic-linkage"))
    driver.choose("newton")
    numbers, theta = driver.fit.numbers, 0.5
    for iteration in range(3):
        driver.bar.step.trigger()
        wait_until(lambda: numbers.isTabVisible(2))
        numbers.setCurrentIndex(2)
        wait_until(lambda count=iteration + 1: len(numbers.iterations.sheet.rows) == count)
        score = 125 / (2 + theta) - 38 / (1 - theta) + 34 / theta
        information = 125 / (2 + theta) ** 2 + 38 / (1 - theta) ** 2 + 34 / theta**2
        assert numbers.matrix.sheet.rows[0][1:] == pytest.approx([score, information])
        theta += score / information
    assert driver.session.calibration.activity is Activity.PAUSED
    driver.bar.run.trigger()
    assert not driver.finish().run.partial


def test_the_cloud_contracts_and_the_band_narrows_in_the_replay(driver, copied_example):
    driver.open(copied_example("tuberculosis"))
    driver.choose("imis")
    driver.settle()
    prior_band = pixels_in(Ink.BLUE, driver.fit.fit)
    driver.run("imis")
    assert pixels_in(Ink.BLUE, driver.fit.space) > 100
    assert 100 < pixels_in(Ink.BLUE, driver.fit.fit) < prior_band
    assert driver.fit.scene.progress_chart().title.startswith("ESS by round")
    driver.fit.timeline.slider.setValue(0)
    driver.settle()
    assert isinstance(driver.fit.scene.frame.view, CloudView)
    assert driver.fit.scene.progress_chart().title.startswith("Weights of 10,000 draws")
    assert pixels_in(Ink.BLUE, driver.fit.progress) > 100
    assert pixels_in(Ink.ORANGE, driver.fit.space) > 1000


def test_chains_start_where_clicked_and_are_drawn_while_they_run(driver, copied_example, qtbot):
    driver.open(copied_example("oil-spills"))
    driver.choose("metropolis", chains=2, warmup=100, draws=5_000_000)
    for start in ((0.5, 2.5), (2.0, 0.5)):
        driver.settle()
        click_at(qtbot, driver.fit.space, *start)
    driver.bar.run.trigger()
    wait_until(
        lambda: "R-hat" in driver.fit.progress.chart.title or "accepted" in driver.fit.progress.chart.title
    )
    view = driver.fit.scene.frame.view
    assert isinstance(view, ChainsView)
    assert view.traces[:, 0] == pytest.approx(np.array([[0.5, 2.5], [2.0, 0.5]]), abs=0.03)
    for plot in (driver.fit.progress, driver.fit.space):
        assert all(pixels_in(ink, plot) > 15 for ink in (Ink.BLUE, Ink.ORANGE))
    driver.bar.stop.trigger()
    assert driver.finish().run.partial


def test_slow_motion_and_steps_change_no_draw(driver, copied_example):
    driver.open(copied_example("genetic-linkage"))
    straight = driver.run("metropolis", draws=200).run.result.posterior
    driver.bar.slow_motion.setChecked(True)
    for _ in range(5):
        driver.bar.step.trigger()
    wait_until(lambda: driver.session.calibration.report and driver.session.calibration.report.frame)
    driver.bar.run.trigger()
    driver.bar.slow_motion.setChecked(False)
    assert driver.finish().run.result.posterior.equals(straight)


def test_a_run_can_be_started_and_stopped_100_times(driver, copied_example):
    driver.open(copied_example("genetic-linkage"))
    driver.choose("metropolis", draws=1_000_000, warmup=1_000_000)
    calibration = driver.session.calibration
    for count in range(100):
        driver.bar.run.trigger()
        if count % 10 == 0:
            wait_until(lambda: calibration.report and calibration.report.worth_keeping)
        driver.bar.stop.trigger()
        wait_until(lambda: calibration.activity is Activity.IDLE)
    assert len(driver.window.document.runs.all) >= 10
    assert driver.run("newton").run.result.estimate == pytest.approx([0.6268214979])


def test_closing_during_a_run_ends_cleanly(copied_example, tmp_path):
    script = f"""
from pathlib import Path
from PySide6.QtWidgets import QApplication
from gui.shell.app import prepare
from gui.shell.driver import Driver, keep_settings_in, wait_until
keep_settings_in(Path({json.dumps(str(tmp_path))}))
prepare(app := QApplication([]))
driver = Driver()
driver.open(Path({json.dumps(str(copied_example("oil-spills")))}))
driver.choose("metropolis", warmup=1_000_000)
driver.bar.run.trigger()
wait_until(lambda: driver.fit.progress.chart.panels)
driver.window.close()
"""
    ended = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, timeout=200
    )
    assert (ended.returncode, "Traceback" in ended.stderr) == (0, False)


def test_a_bad_setting_is_named_beside_the_form_and_refused(driver, copied_example, qtbot):
    driver.open(copied_example("genetic-linkage"))
    driver.choose("sir")
    qtbot.keyClicks(driver.fit.settings.fields["draws"], "many")
    assert "many" in driver.fit.settings.notice.message.text()
    driver.bar.run.trigger()
    driver.settle()
    assert "many" in driver.window.notice.message.text()
    assert not driver.window.document.runs.all


def test_a_method_that_needs_priors_says_so(driver, copied_example):
    driver.open(copied_example("leukaemia"))
    with pytest.raises(RuntimeError, match="prior"):
        driver.run("imis")
    assert driver.run("newton").run.result.verdict.grade == "good"
