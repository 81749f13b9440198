"""Many starts, stops and edits leave nothing behind."""

import random
import subprocess
import sys
import threading

import psutil
from PySide6.QtWidgets import QPushButton

from engine.editing.entries import put, revised
from engine.runs.run import Request
from engine.runs.runner import fit
from gui import threads
from gui.pages.priors.slider import DensitySlider
from gui.shell.driver import wait_until
from gui.state.calibration import Activity

DECAY = """
[parameters]
k = "uniform(0.01, 2)"
[dynamics]
kind = "ode"
initial = { A = 10 }
flows = { "A ->" = "k * A" }
[[targets]]
model = "4 ~ normal(A(2), 1)"
"""
LONG = {"sir": {"draws": 5_000_000}, "nuts": {"draws": 1_000_000}, "abc-smc": {"budget": 100_000_000}}


def strays():
    named = {thread.name for thread in threading.enumerate() if not thread.name.startswith("Dummy")}
    return named | {child.pid for child in psutil.Process().children(recursive=True)}


def with_target(project, text):
    return revised(project, put(project.spec, ("targets", 0, "model"), text))


def test_a_hundred_stops_with_edits_and_then_closing_leave_no_thread(driver, write_project, qtbot):
    driver.open(write_project(DECAY))
    calibration, document, rng = driver.session.calibration, driver.window.document, random.Random(1)
    for method in LONG:
        fit(document.model, Request(method, {"budget": 2000}))
    before, tasks = strays(), psutil.Process().num_threads()
    for turn in range(100):
        wait_until(lambda: calibration.ready)
        driver.choose(method := rng.choice([*LONG]), **LONG[method])
        calibration.run()
        qtbot.wait(rng.randrange(30))
        if turn % 10 == 0:
            document.edit(
                "", lambda project, turn=turn: with_target(project, f"{turn / 20} ~ normal(A(2), 1)")
            )
        calibration.stop()
        wait_until(lambda: calibration.activity is Activity.IDLE)
        assert not driver.window.notice.isVisible(), driver.window.notice.details
    wait_until(lambda: calibration.ready)
    calibration.run()
    wait_until(lambda: calibration.report)
    driver.window.shut_down()
    assert threads.idle()
    assert strays() <= before
    wait_until(lambda: psutil.Process().num_threads() <= tasks)


def test_memory_is_flat_over_500_edits_and_runs(pytestconfig):
    printed = subprocess.check_output([sys.executable, "-m", "tests.many_edits"], cwd=pytestconfig.rootpath)
    memory, kernels, later_memory, later_kernels = map(int, printed.split())
    assert later_kernels <= kernels
    assert later_memory - memory < 20e6


def test_hundreds_of_priors_are_shown_a_page_at_a_time(driver, write_project):
    driver.open(write_project("[parameters]\n" + "".join(f'b{i} = "normal(0, 1)"\n' for i in range(200))))
    form = driver.page("priors").form

    def sliders():
        return [each.accessibleName() for each in form.findChildren(DensitySlider) if each.isVisible()]

    assert len(sliders()) == 25
    next(each for each in form.findChildren(QPushButton) if each.text() == "Next").click()
    wait_until(lambda: "Slider for b25" in sliders())
    form.focus(("parameters", "b199", "prior"))
    wait_until(lambda: "Slider for b199" in sliders())
