import re
from string import Formatter

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QMessageBox, QPushButton

from engine.editing.entries import put, revised
from engine.project.examples import examples
from gui.lessons.lesson import StatedNumber, lessons
from gui.shell.driver import wait_until
from gui.text import number
from tests.lesson_measures import Measures

LANGUAGES = ("en", "vi", "pl")
Answer = QMessageBox.StandardButton
every_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.folder.name)


@pytest.fixture(autouse=True)
def english():
    before = QLocale()
    QLocale.setDefault(QLocale("en"))
    yield
    QLocale.setDefault(before)


@pytest.fixture
def answers(monkeypatch):
    """Put in the answers to the next questions. Any other question is a failure."""
    waiting = []
    monkeypatch.setattr(QMessageBox, "exec", lambda _: waiting.pop(0))
    yield waiting
    assert not waiting


def perform(driver, lesson, place):
    guidance = driver.window.guidance
    guidance.pane.load(lesson)
    guidance.pane.steps.setCurrentIndex(place)
    guidance.pane.run.click()
    wait_until(guidance.pane.run.isEnabled)


def bundled():
    return {path: path.stat().st_mtime_ns for path in examples()[0].parents[1].rglob("*")}


@every_lesson
def test_every_step_runs_and_gives_the_figures_that_it_states(driver, lesson, answers):
    window, before, done, faults = driver.window, bundled(), {}, {}
    for place, step in enumerate(lesson.steps):
        perform(driver, lesson, place)
        driver.settle()
        assert not window.notice.isVisible(), window.notice.details
        assert window.address == step.page
        assert window.width() <= 1366 and window.height() <= 768
        run = window.document.runs.current.run if step.method else None
        done[step.name] = Measures(step, run, window.document.model, done)
        if found := done[step.name].check():
            faults[step.name] = found
    assert not faults
    assert bundled() == before


@every_lesson
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_states_the_checked_figures_and_no_others(lesson, language):
    source = lesson.wording()
    QLocale.setDefault(QLocale(language))
    wording = lesson.wording()
    assert wording.locale.language() == QLocale(language).language(), "the translation is missing"
    assert list(wording.steps) == [step.name for step in lesson.steps]
    assert any(step.exercise for step in lesson.steps)
    for step in lesson.steps:
        parts = wording.steps[step.name]
        assert set(parts) == {"title", "text", *["answer"] * step.exercise}
        assert set().union(*map(blanks, parts.values())) == set(step.numbers)
        assert all(each.equals or each.above or each.below or each.source for each in step.numbers.values())
        for part, text in parts.items():
            english = source.steps[step.name][part]
            assert blanks(text) == blanks(english)
            assert text.count("\n\n") == english.count("\n\n")
            assert language == "en" or part == "title" or text != english
            assert not re.search(r"\d", re.sub(r"`\w+`|95%|6-MP", "", text))


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", LANGUAGES)
def test_figures_are_written_as_the_window_writes_them(language):
    QLocale.setDefault(QLocale(language))
    assert StatedNumber("-106.58").written() == number(-106.58, 5) == "−106.58"
    assert StatedNumber("50000").written() == number(50_000) != "50000"
    assert StatedNumber("0.50%").written() == "0.50%"


@pytest.mark.parametrize(("language", "marked"), [("en", False), ("de", False), ("vi", True), ("pl", True)])
def test_a_machine_translation_is_marked(driver, language, marked):
    QLocale.setDefault(QLocale(language))
    driver.window.guidance.pane.load(lessons()[0])
    pane = driver.window.guidance.pane
    assert pane.mark.isVisible() == marked
    assert ("Animals fall into" in pane.text.text()) != marked


def test_lessons_begin_from_the_start_page_and_the_help_menu(driver):
    window = driver.window
    entries = [entry for entry in window.menus.help.actions() if entry.text().startswith("Lesson")]
    assert len(entries) == len(lessons()) == 10
    entries[3].trigger()
    wait_until(window.guidance.pane.run.isEnabled)
    assert window.guidance.pane.lesson.number == 4
    assert window.document.runs.current.run.outcome.method == "sir"
    window.findChild(QPushButton, "2-censoring").click()
    assert window.guidance.pane.lesson.number == 2


def test_an_answer_is_hidden_until_asked_for(driver):
    driver.window.guidance.pane.load(lessons()[0])
    pane = driver.window.guidance.pane
    pane.steps.setCurrentIndex(5)
    assert not pane.answer.isVisible()
    pane.reveal.click()
    assert pane.answer.isVisible() and "0.01, 0.02, 0.04" in pane.answer.text()
    pane.next.click()
    assert not pane.answer.isVisible()


def test_a_step_asks_before_replacing_an_edit(driver, answers):
    document = driver.window.document
    perform(driver, lessons()[0], 0)
    document.edit("Title", lambda project: revised(project, put(project.spec, ("title",), "Mine")))
    answers.append(Answer.Cancel)
    perform(driver, lessons()[0], 1)
    assert document.project.spec.title == "Mine" and len(document.runs.all) == 1


def test_a_step_offers_to_save_the_students_own_runs(driver, answers, save_to, tmp_path):
    driver.open(examples()[1])
    mine = driver.run("newton")
    answers.append(Answer.Save)
    save_to(tmp_path / "mine.toml")
    perform(driver, lessons()[0], 0)
    driver.settle()
    assert (tmp_path / "mine.runs" / mine.key / "summary.csv").is_file()
    assert driver.window.document.project.path == examples()[0]


def test_a_step_leaves_a_run_under_way_alone(driver):
    driver.open(examples()[1])
    driver.choose("newton")
    driver.session.calibration.step()
    perform(driver, lessons()[0], 0)
    assert "under way" in driver.window.notice.details
    assert driver.window.document.project.path == examples()[1]
