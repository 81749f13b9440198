"""A teacher records a lesson and hands it out, and a student follows it."""

import json
from pathlib import Path
from zipfile import ZipFile

import pytest
from PySide6.QtWidgets import QMessageBox

from engine.messages import InputError
from engine.project.project import read_project
from engine.runs.sharing.lesson_file import read_lesson

STORED = Path(__file__).parents[2] / "fixtures" / "lesson-format-1" / "coins.calibrant-lesson"
COINS = """
    [parameters]
    p = "beta(1, 1)"
    [[targets]]
    data = "d"
    model = "heads ~ binomial(tosses, p)"
"""
HOSTILE = "<img src='file:///x.png'> ![a](file:///x.png) [b](https://example.org) {p} {0} 2*a*b"


def choose(window, title):
    next(each for each in window.menus.help.actions() if each.text() == title).trigger()


def test_a_recorded_lesson_is_followed_from_its_file_alone(driver, user, write_project, examples, tmp_path):
    window, project = driver.window, write_project(COINS, d="heads,tosses\n3,10\n4,10\n")
    driver.open(project)
    choose(window, "&Record a lesson…")
    user.wait()
    recorder = window.guidance.recorder
    user.fill("Title of the lesson", "<b>Coins</b>")
    driver.choose("newton")
    user.click("Record a new step")
    user.fill("Title of the step", "The peak")
    recorder.text.setPlainText(f"**Look.** {HOSTILE}")
    driver.session.calibration.seed = 7
    theirs = driver.run("metropolis", step=0.5, draws="300").run.outcome.draws
    driver.page("results/pairs")
    user.click("Record a new step")
    recorder.answer.setPlainText("No.")
    driver.page("priors")
    user.click("Record a new step")
    user.click("Move up")
    user.will_name(file := tmp_path / "coins.calibrant-lesson")
    user.click("Save the lesson…")
    assert recorder.may_close()
    driver.open(examples / "genetic-linkage")
    for table in project.parent.glob("*.csv"):
        table.unlink()

    window.open(file)
    user.wait()
    pane = window.guidance.pane
    assert "<b>Coins</b>" in user.reads() and not recorder.isVisible()
    assert "<strong>Look.</strong>" in pane.text.text() and "{p} {0} 2*a*b" in pane.text.text()
    assert "<img" not in pane.text.text() and "<a " not in pane.text.text()
    assert window.document.runs.current.run.result.estimate == pytest.approx([7 / 20])
    user.click("Next")
    user.click("Go to this step")
    assert window.address == "priors" and len(window.document.runs.all) == 1
    user.click("Next")
    user.click("Try it")
    assert (window.document.runs.current.run.outcome.draws == theirs).all()
    assert window.address.startswith("results") and not pane.next.isEnabled()
    assert not (window.document.modified or window.notice.isVisible() or window.offers.isVisible())

    (own := tmp_path / "mine").mkdir()
    user.will_name(own / "own.toml")
    assert window.file_actions.save()
    assert all(table.entry.file.startswith("own") for table in read_project(own / "own.toml").tables.values())

    user.click("Edit the lesson")
    user.fill("Title of the step", "Another title")
    user.will_answer(QMessageBox.StandardButton.Cancel)
    assert not window.close()
    user.will_answer(QMessageBox.StandardButton.Discard)
    assert recorder.may_close()


def altered(tmp_path, change):
    with ZipFile(STORED) as source, ZipFile(file := tmp_path / "x.calibrant-lesson", "w") as target:
        index = json.loads(source.read("lesson.json"))
        change(index, index["steps"][0]["set_up"])
        for name in source.namelist():
            target.writestr(name, json.dumps(index) if name == "lesson.json" else source.read(name))
    return file


def moved(name):
    def change(_, set_up):
        set_up.update(
            project=set_up["project"].replace("data/d.csv", name),
            tables={name: set_up["tables"]["data/d.csv"]},
        )

    return change


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (
            lambda _, step: step.update(project=step["project"] + '\n[simulator]\ncommand = ["sh"]'),
            "has_simulator",
        ),
        (moved("../d.csv"), "bad_name"),
        (moved("/etc/hostname"), "bad_name"),
        (moved("project.toml"), "not_a_lesson"),
        (
            lambda _, step: step.update(project=step["project"].replace("data/d.csv", "../d.csv")),
            "not_a_lesson",
        ),
        (lambda _, step: step.update(method="magic"), "no_such_method"),
        (lambda _, step: step.update(settings={"cluster": "somewhere"}), "no_such_setting"),
        (lambda index, _: index.update(format=2, more=1), "too_new"),
        (lambda index, _: index.update(steps=[]), "not_a_lesson"),
        (lambda index, _: index.update(steps=index["steps"] * 100), "too_large"),
    ],
)
def test_a_file_that_could_do_harm_or_is_damaged_is_refused(tmp_path, change, code):
    with pytest.raises(InputError) as caught:
        read_lesson(altered(tmp_path, change))
    assert caught.value.message.code == code


def test_a_lesson_of_the_first_format_opens(driver, user):
    driver.window.open(STORED)
    user.wait()
    assert driver.window.document.runs.current.run.result.estimate == pytest.approx([7 / 20])
