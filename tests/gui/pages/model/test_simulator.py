"""A simulator in the window: nothing runs until the user has seen the command and agreed."""

import pytest
from PySide6.QtWidgets import QLineEdit, QMessageBox

from engine.analysis.verdict.findings import Grade
from engine.project.project import read_project
from engine.simulator import cache_check
from gui.shell.driver import wait_until
from gui.state.calibration import Activity
from tests.simulators import FUNCTION, eventually


@pytest.fixture
def questions(monkeypatch):
    """The text of each question asked. It is answered with `questions.answer`."""

    class Asked(list):
        answer = "Run it"

    asked = Asked()

    def answer(box):
        asked.append(box.text())
        next(button for button in box.buttons() if button.text().replace("&", "") == asked.answer).click()

    monkeypatch.setattr(QMessageBox, "exec", answer)
    return asked


def visit(driver, *pages):
    for page in pages:
        driver.page(page)
        driver.settle()
        assert not driver.window.notice.isVisible(), driver.window.notice.details


def test_opening_and_looking_run_nothing_and_neither_does_a_refusal(driver, line, questions):
    driver.open(line.write())
    visit(driver, "data", "model", "priors", "targets", "fit", "decide", "results")
    driver.choose("newton")
    visit(driver, "fit")
    assert not questions
    questions.answer = "Cancel"
    driver.bar.run.trigger()
    driver.settle()
    assert "line.py '{parameters}' '{outputs}'" in questions[0]
    assert driver.session.calibration.activity is Activity.IDLE
    assert not line.noted("starts")


def test_one_run_shows_outputs_time_and_messages_and_a_change_asks_again(driver, line, questions):
    driver.open(line.write())
    form = driver.page("model/simulator").simulator
    for _ in range(2):
        form.tryer.click()
        driver.settle()
    assert len(questions) == 1
    assert form.outputs.sheet.rows == [[-1, 0], [0, 0], [1, 0]]
    assert " s." in form.summary.text()
    (line.folder / "trouble.txt").write_text("always")
    form.tryer.click()
    wait_until(form.notice.isVisible)
    assert len(questions) == 2
    assert "status 7" in form.notice.message.text()
    assert "no such population" in form.printed.toPlainText()


@pytest.mark.parametrize("method", ["auto", "scoring"])
def test_results_spend_no_runs_until_asked(driver, line, questions, method):
    driver.open(line.write(FUNCTION))
    visit(driver, "fit")
    assert driver.run(method).run.result.verdict.grade is Grade.GOOD
    count, page = len(line.noted()), driver.results
    visit(driver, *(f"results/{name}" for name in page.tabs), "results/checks")
    notices = {name: tab.notice.message.text() for name, tab in page.tabs.items()}
    assert "outputs at each time up to" in notices.pop("forecast") or method == "scoring"
    assert all("needs new runs" in text for text in notices.values() if text), notices
    assert not notices["summary"]
    checks = page.tabs["checks"]
    checks.prior.click()
    driver.settle()
    assert len(line.noted()) == count
    assert "1,000" in checks.notice.message.text()
    checks.offer.click()
    driver.settle()
    assert len(line.noted()) == count + cache_check.SETS + 1000
    assert checks.plot.chart.panels
    assert not checks.offer.isVisible()


def test_stop_ends_a_simulator_that_hangs(driver, line, questions):
    driver.open(line.write(trouble="hang"))
    driver.bar.run.trigger()
    wait_until(line.hanging)
    driver.bar.stop.trigger()
    assert eventually(lambda: not line.hanging(), 2)


def test_a_starter_script_is_set_up_and_stays_found_after_save_as(
    driver, write_project, save_to, questions, tmp_path
):
    driver.open(write_project('[parameters]\nrate = "uniform(1, 3)"'))
    form = driver.page("model/simulator").simulator
    save_to(tmp_path / "model.py")
    form.begin_script("model.py", "*.py")
    driver.settle()
    form.catch_up()
    assert form.findChild(QLineEdit, "simulator/function").text() == "model.py:simulate"
    (tmp_path / "elsewhere").mkdir()
    driver.window.document.save(tmp_path / "elsewhere" / "project.toml")
    driver.settle()
    form.tryer.click()
    driver.settle()
    assert form.outputs.sheet.rows[3] == [3, 6]
    assert read_project(tmp_path / "elsewhere").spec.simulator.outputs == ["output"]
