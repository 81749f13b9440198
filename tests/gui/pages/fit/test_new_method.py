"""A method that is one file and one line of the registry gets all that the window gives any method."""

import pytest
from scipy import stats

from engine import cli
from engine.methods.registry import METHODS
from engine.runs.method_text.calibration import calibration_text
from engine.runs.method_text.references import references
from engine.runs.run import Request
from engine.runs.runner import fit
from gui.shell.driver import pixels_in, wait_until
from gui.theme import Ink
from tests.gui.recovery.test_crash_recovery import press
from tests.small_sampler import SMALL

COIN = '[parameters]\np = "beta(2, 2)"\n[[targets]]\nmodel = "3 ~ binomial(10, p)"'


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(METHODS, SMALL.name, SMALL)


def test_it_has_a_form_a_live_plot_a_resume_a_verdict_and_a_paragraph(driver, write_project, qtbot):
    driver.open(write_project(COIN))
    driver.choose("small")
    assert driver.bar.methods.currentText() == "Small sampler"
    qtbot.keyClicks(driver.fit.settings.fields["rounds"], "8")

    calibration = driver.session.calibration
    assert pixels_in(Ink.BLUE, driver.fit.space) == 0
    driver.bar.step.trigger()
    wait_until(lambda: pixels_in(Ink.BLUE, driver.fit.space) > 100)
    calibration.stop()
    assert driver.finish().run.outcome.evaluations == 1000

    driver.open(driver.window.document.project.path)
    press(driver.results.verdict, "Resume")
    run = driver.finish().run
    assert run.result.posterior.equals(fit(run.model, Request("small", {"rounds": 8})).result.posterior)
    assert driver.results.verdict.grade.text() == "Good"
    assert stats.kstest(run.result.posterior.p, stats.beta(5, 9).cdf).statistic < 0.03

    sentences = calibration_text(run)
    paragraph = " ".join(map(str, sentences))
    assert "sampled by plain importance sampling (Kloek and van Dijk 1978)" in paragraph
    assert "8,000 model evaluations. The settings were: rounds = 8." in paragraph
    assert SMALL.references["Kloek and van Dijk 1978"] in references(sentences)


def test_it_has_a_command(write_project, tmp_path):
    out = tmp_path / "run"
    assert cli.main(["fit", str(write_project(COIN)), "--out", str(out), "--method", "small"]) == 0
    assert (out / "posterior.csv").is_file()
