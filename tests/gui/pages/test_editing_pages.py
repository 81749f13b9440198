import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from engine.project.examples import examples as all_examples
from engine.project.project import read_project
from gui.report.blocks import Tabular
from gui.report.specification import specification
from gui.shell.driver import pixels_in
from gui.theme import Ink

SIR = """
    # Kept as written.
    [constants]
    N = 1000      # pupils

    [parameters]
    beta = "uniform(0.5, 3)"
    gamma = "uniform(0.1, 1)"

    [dynamics]
    kind = "ode"
    initial = { S = "N - 1", I = 1, R = 0 }
    flows = { "S -> I" = "beta * S * I / N", "I -> R" = "gamma * I" }

    [[targets]]
    data = "d"
    model = "cases ~ poisson(I(day))"
"""


@pytest.fixture
def document(user, driver, write_project):
    driver.open(write_project(SIR, d="day,cases\n2,10\n4,80\n6,\n8,200\n"))
    return driver.window.document


def curve(user):
    return user.plots()[0].chart.panels[0].marks[0].y


def test_looking_at_every_page_of_an_example_changes_nothing(user, driver):
    for path in all_examples()[::2]:
        driver.open(path)
        for page in ("data", "model/states", "model/equations", "model/time", "priors", "targets"):
            driver.page(page)
        assert not driver.window.document.modified and not driver.window.model_notice.isVisible()


def test_renaming_is_saved_with_the_comments_and_undone_in_one_step(user, document):
    original = document.project.text
    user.go_to("Model")
    user.fill("Name of I", "Ill")
    assert [stroke.key for stroke in user.diagram.sketch.strokes] == ["S -> Ill", "Ill -> R"]
    user.fill("Name of S", "R")
    assert "The name “R” is in use already. Choose another." in user.reads()
    user.press("Ctrl+S")
    saved = document.project.path.read_text()
    assert "poisson(Ill(day))" in saved and "# Kept as written." in saved and "1000      # pupils" in saved
    user.press("Ctrl+Z")
    assert document.project.text == original and document.modified


def test_names_are_completed_and_a_new_one_can_become_a_constant(user, document):
    user.go_to("Model")
    user.fill("Rate of I -> R", "gam", enter=False)
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Tab)
    assert user.find("Rate of I -> R").text == "gamma"
    QTest.keyClicks(user.find("Rate of I -> R"), " * I * boost")
    user.wait()
    user.fill("Fix boost at", "1.5")
    spec = document.project.spec
    assert spec.dynamics.flows["I -> R"] == "gamma * I * boost" and spec.constants["boost"] == "1.5"
    assert document.model is not None


@pytest.mark.parametrize("name", ["beta", "N"])
def test_a_slider_redraws_as_it_moves_and_is_one_edit(user, document, name):
    user.go_to("Priors")
    before, slider = curve(user), user.find(f"Slider for {name}")
    QTest.mousePress(slider, Qt.MouseButton.LeftButton, pos=QPoint(slider.width() // 2, 9))
    QTest.mouseMove(slider, QPoint(slider.width() * 3 // 4, 9))
    user.wait()
    moving = curve(user)
    assert moving.max() > 1.1 * before.max() and not document.modified
    assert pixels_in(Ink.BLUE, user.plots()[0]) > 100
    QTest.mouseRelease(slider, Qt.MouseButton.LeftButton, pos=QPoint(slider.width() * 3 // 4, 9))
    user.wait()
    assert len(document.history.past) == 1
    np.testing.assert_allclose(curve(user), moving, rtol=1e-4)


def test_a_prior_is_given_by_its_interval_and_its_band_is_drawn(user, document):
    user.go_to("Priors")
    user.choose("Prior of beta", "95% interval: log-normal")
    user.fill("Lower end of beta", "1")
    user.fill("Upper end of beta", "4")
    assert document.model.prior_quantile(np.array([[0.025, 0.5], [0.5, 0.5]]))[:, 0] == pytest.approx([1, 2])
    user.fill("Upper end of beta", "0.5")
    assert user.mistake_beside("Upper end of beta")
    user.press("Ctrl+Z")
    user.choose("Show", "the prior predictive")
    assert pixels_in(Ink.BLUE, user.plots()[0]) > 500


def test_a_target_says_what_its_counts_are_and_counts_the_rows_left_out(user, document):
    user.go_to("Targets")
    assert "Rows used: 3. Left out for a missing value: 1." in user.reads()
    user.choose("The data are", "new")
    user.choose("Each time is", "the start")
    user.choose("Kind of data", "A count with extra")
    wanted = "cases ~ negative_binomial(mean = moved('S -> I', day, day + 2), size = size)"
    assert document.project.spec.targets[0].model == wanted and document.model.names[-1] == "size"
    user.choose("Use", "Validation")
    assert document.model.targets[0].validation


def test_a_jump_is_added_and_a_mistake_elsewhere_leads_to_its_field(user, document):
    user.go_to("Model")
    user.tab("Time and jumps")
    user.click("Add a jump")
    user.type("1, 3")
    user.fill("Add to S", "100")
    assert document.model.evaluate("S(4) + I(4) + R(4)", document.model.start()[None])[0] == pytest.approx(
        1200
    )
    user.fill("Add to S", "100 +")
    user.go_to("Targets")
    user.click("Show me")
    assert QApplication.focusWidget() is user.find("Add to S") and not user.window.model_notice.isVisible()


def test_an_example_is_saved_elsewhere_and_closing_asks_first(user, examples, tmp_path):
    user.click(read_project(examples / "leukaemia").spec.title)
    user.go_to("Targets")
    user.fill("Name", "mine", enter=False)
    user.will_answer(QMessageBox.StandardButton.Save)
    user.will_name(tmp_path / "copy.toml")
    user.press("Ctrl+Q")
    assert not user.window.isVisible()
    assert read_project(tmp_path / "copy.toml").spec.targets[0].name == "mine"
    assert read_project(examples / "leukaemia").spec.targets[0].name != "mine"


def test_a_file_that_another_program_changed_is_not_replaced_unasked(user, document, tmp_path, save_to):
    path = document.project.path
    user.go_to("Priors")
    user.fill("N", "900")
    path.write_text("# Newer.\n" + path.read_text())
    user.will_answer(QMessageBox.StandardButton.Cancel)
    user.press("Ctrl+S")
    save_to(tmp_path / "other.toml")
    user.press("Ctrl+Shift+S")
    assert path.read_text().startswith("# Newer.")
    assert read_project(tmp_path / "other.toml").spec.constants["N"] == "900"


def test_a_unit_and_a_meaning_are_shown_saved_and_reported_but_leave_runs_current(user, document):
    before = document.project.fingerprint
    user.go_to("Priors")
    user.click("More about gamma")
    user.fill("Meaning of gamma", "The <rate> of recovery.")
    user.fill("Unit of gamma", "per day")
    assert "The <rate> of recovery. Unit: per day." in user.reads()
    assert 'unit = "per day"' in document.project.text and document.project.fingerprint == before
    assert next(
        each for each in specification(document.model, False) if isinstance(each, Tabular)
    ).sheet.rows == [("gamma", "per day", "The <rate> of recovery.")]
