"""From a finished run to a decision and a saved report."""

import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QSettings, Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton
from scipy.stats import norm

from gui.shell.driver import pixels_in, wait_until
from gui.theme import Ink, apply_theme

COHORT = """format = 1
title = "A <i>small</i> cohort"
[constants]
protection = 0
[parameters]
p = "beta(1, 1)"
[dynamics]
kind = "markov"
initial = { Well = 1, Dead = 0 }
transitions = { "Well -> Dead" = "p * (1 - protection)" }
[[targets]]
model = "80 ~ binomial(100, Well(1))"
"""


def pick(user, button, words):
    """From the list that a button opens."""
    menu = user.find(button, QAbstractButton).menu()

    def choose():
        entry = next(each for each in menu.actions() if each.text().replace("&", "") == words)
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(entry).center())

    QTimer.singleShot(0, choose)
    user.click(button)


def save_report(user, path):
    user.will_name(path)
    user.click("Save the report…")
    wait_until(lambda: path.exists() or user.window.notice.isVisible())
    user.wait()


def test_a_decision_is_clicked_together_after_the_run_and_reported(user, driver, tmp_path):
    (tmp_path / "project.toml").write_text(COHORT)
    driver.open(tmp_path / "project.toml")
    p = driver.run("sir").run.result.posterior["p"].to_numpy()[:, None]
    user.go_to("Decide")
    user.click("Set up a decision")
    assert "Say what time is counted in, such as days, months or years." in user.reads()
    user.choose("Time is counted in", "years")
    user.click("Set up a decision")
    user.fill("Name of Strategy 2", "<b>Vaccine")
    pick(user, "Change a constant under <b>Vaccine", "protection")
    user.type("0.5")
    user.tab("Costs and effects")
    user.fill("Cost of Well", "1000 * protection")
    user.fill("Utility of Well", "0.9")
    pick(user, "Add a flow or a quantity", "Well → Dead")
    user.type("200")
    user.fill("Threshold", "1000")
    user.fill("Until", "20")
    user.fill("Discount rate", "3")
    assert "write 0.03 for 3%" in user.mistake_beside("Discount rate")
    user.fill("Discount rate", "0.03")
    user.fill("Currency", "KES")
    assert "What is the utility of “Well -> Dead”?" in user.reads() and not user.plots()
    user.click("Count the blanks as 0")
    assert any("“For other people than the targets describe”" in text for text in user.reads())
    user.click("Show me")
    user.choose("The question", "For other people")

    years = [((1 - p * kept) ** np.arange(20) / 1.03 ** np.arange(20)).sum(axis=1) for kept in (1, 0.5)]
    cost = ((500 + 100 * p[:, 0]) * years[1]).mean() - (200 * p[:, 0] * years[0]).mean()
    icer = cost / (0.9 * (years[1] - years[0]).mean())
    assert user.estimates()["<b>Vaccine"][2] == pytest.approx(icer, rel=0.005)
    assert any("1,000 KES per unit of effect" in text for text in user.reads())
    assert pixels_in(Ink.BLUE, user.plots()[0]) > 100
    for tab in ("Projections", "Acceptability", "Net benefit", "EVPI"):
        user.tab(tab)
        assert pixels_in(Ink.BLUE, user.plots()[0]) > 100

    user.tab("ICERs")
    user.press("Ctrl+Z")
    assert not user.plots()
    user.press("Ctrl+Shift+Z")
    shown = user.estimates()["<b>Vaccine"][2]
    assert not driver.session.is_stale(driver.session.document.runs.current)

    save_report(user, tmp_path / "report.html")
    html = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert f">{shown:,.0f}<" in html
    assert "&lt;b&gt;Vaccine" in html
    user.will_name(tmp_path / "tables.xlsx")
    pick(user, "Export", "All tables as a workbook…")
    assert pd.read_excel(tmp_path / "tables.xlsx", "strategies", engine="calamine")["icer"][
        1
    ] == pytest.approx(shown)


def test_an_uncertain_cost_and_an_averted_outcome_are_added_without_a_new_run(user, driver, examples):
    driver.open(examples / "disease-progression" / "project.toml")
    driver.run("newton")
    user.go_to("Decide")
    user.tab("Costs and effects")
    user.fill("Other cost", "fee * protection")
    user.click("Estimate fee")
    user.fill("Distribution of fee", "gamma(mean = 1000, sd = 900)")
    views = driver.page("decide").views
    assert views.appraisal.psa["fee"].mean() == pytest.approx(1000, rel=0.04)
    assert views.appraisal.evppi.set_index("parameter")["evppi"]["fee"] > 0

    user.tab("Further outcomes")
    pick(user, "Count a flow or a quantity", "Sick -> Dead")
    user.type("deaths while ill")
    before = views.appraisal.psa
    user.click("Report deaths while ill as averted")
    averted = before["deaths while ill[Usual care]"] - before["deaths while ill[Prevention]"]
    assert (averted > 0).all()
    np.testing.assert_allclose(views.appraisal.psa["deaths while ill[Prevention]"], averted, rtol=1e-9)


def test_survival_curves_reach_a_decision_and_a_white_pdf_from_a_dark_window(
    user, driver, examples, tmp_path
):
    QSettings().setValue("view/appearance", "dark")
    apply_theme()
    driver.open(examples / "leukaemia" / "project.toml")
    driver.run("newton")
    user.go_to("Decide")
    user.click("Use the survival curves")
    user.fill("treatment_cost under 6-MP", "100")
    user.click("Show me")
    user.type("200")
    user.fill("Until", "52")
    for question, answer in (("the utility of “alive”", "1"), ("“treatment_cost” under “control”", "0")):
        assert f"What is {question}?" in user.reads() and not user.plots()
        user.click("Show me")
        user.type(answer)
    shape, intercept, effect = driver.page("decide").views.appraisal.sets.T
    weeks = np.linspace(0, 52, 1001)[:, None]
    area = (
        np.trapezoid(np.exp(-np.exp(intercept + effect) * weeks**shape).mean(axis=1), weeks[:, 0])
        * 7
        / 365.25
    )
    assert user.estimates()["6-MP"][:2] == pytest.approx([100 * area, area], rel=1e-4)
    assert any("the same likelihood was sampled" in text for text in user.reads())

    save_report(user, tmp_path / "report.pdf")
    assert (tmp_path / "report.pdf").read_bytes().startswith(b"%PDF")
    if not shutil.which("pdftotext"):
        pytest.skip("Poppler is needed to read the PDF")
    text = subprocess.check_output(["pdftotext", tmp_path / "report.pdf", "-"], text=True)
    for words in ("Leukaemia remission", "Table 1.", "Figure 1.", "Settings of the decision", "Nocedal J"):
        assert words in text
    subprocess.check_call(["pdfimages", "-png", "-l", "2", tmp_path / "report.pdf", tmp_path / "figure"])
    assert QImage(str(tmp_path / "figure-000.png")).pixelColor(2, 2).name() == "#ffffff"


@pytest.fixture
def oncology(tmp_path):
    return shutil.copytree(
        Path(__file__).parents[1] / "fixtures" / "decisions" / "oncology", tmp_path / "trial"
    )


def test_a_new_family_for_a_target_reaches_an_old_decision(user, driver, oncology):
    driver.open(oncology / "project.toml")
    user.go_to("Targets")
    user.choose("Kind of data", "A time to an event (Weibull, by its scale")
    driver.run("newton")
    user.go_to("Decide")
    assert user.estimates()["Newmab"][2] == pytest.approx(135_500, rel=0.02)


def test_the_survival_curves_ask_what_they_cannot_know(user, driver, oncology):
    path = oncology / "project.toml"
    fitted = path.read_text(encoding="utf-8").partition("[constants]")[0]
    path.write_text(re.sub(r"(?m)^(alive|progress).*\n", "", fitted), encoding="utf-8")
    driver.open(path)
    user.go_to("Decide")
    user.click("Use the survival curves")
    assert "Which target is overall survival?" in user.reads()
    user.choose("Overall survival", "os_months")
    user.choose("Progression-free", "pfs_months")
    user.click("Use the survival curves")
    assert "Say what time is counted in, such as days, months or years." in user.reads()
    user.choose("Time is counted in", "months")
    user.click("Use the survival curves")
    driver.run("newton")
    user.go_to("Decide")
    user.fill("treatment_cost under Newmab", "30000")
    user.fill("treatment_cost under Chemo", "9000")
    user.tab("Costs and effects")
    for field, value in (
        ("Utility of progression_free", "0.78"),
        ("Utility of progressed", "0.6"),
        ("Until", "240"),
        ("Discount rate", "0.035"),
        ("Threshold", "30000"),
    ):
        user.fill(field, value)
    assert "What is the cost of “progressed”?" in user.reads() and not user.plots()
    user.fill("Cost of progressed", "12000")
    assert user.estimates()["Chemo"][1] == pytest.approx(1.14, abs=0.005)


def test_an_ambiguous_discount_is_settled_by_a_button(user, driver, oncology):
    path = oncology / "project.toml"
    path.write_text(
        path.read_text(encoding="utf-8").replace("discount = 0.035)", "discount = 0.0351)"), "utf-8"
    )
    driver.open(path)
    driver.run("newton")
    user.go_to("Decide")
    user.click("It is a yearly rate")
    assert driver.page("decide").views.appraisal.base[0, 2] == pytest.approx(1.627, abs=0.005)
    assert not driver.session.is_stale(driver.session.document.runs.current)


def test_a_strategy_is_let_into_the_past_by_a_button(user, driver, tmp_path):
    decision = """
        [decision]
        from = 5
        threshold = 1
        cost = 0
        effect = "Well(10)"
        strategies = { actual = {}, sooner = { protection = 0.5 } }
    """
    (tmp_path / "project.toml").write_text(
        COHORT.replace("- protection", "- protection * (t < 3)") + decision
    )
    driver.open(tmp_path / "project.toml")
    p = driver.run("sir").run.result.posterior["p"]
    user.go_to("Decide")
    user.click("Let the strategies change the past")
    assert user.estimates()["sooner"][1] == pytest.approx(((1 - p / 2) ** 3 * (1 - p) ** 7).mean(), rel=0.005)
    assert user.find("The question").currentText() == "Had the past differed"


def test_a_group_and_a_study_are_valued_by_clicking(user, driver, tmp_path):
    (tmp_path / "project.toml").write_text("""format = 1
        constants.on = 0
        parameters = { gain = "normal(1, 3)", harm = "normal(0, 4)", price = "normal(0, 5)" }
        [decision]
        threshold = 1
        cost = "on * price"
        effect = "on * (gain - harm)"
        strategies = { Old = {}, New = { on = 1 } }
    """)
    driver.open(tmp_path / "project.toml")
    user.go_to("Decide")
    page = driver.page("decide")
    user.tab("Research")
    pick(user, "Add a group", "gain")
    user.type("Health")
    pick(user, "Add a parameter", "harm")
    pick(user, "Add a study", "gain")
    user.type("64")
    assert "standard deviation" in user.mistake_beside("Sd between people")
    user.choose("Measures gain as", "a difference of means")
    user.fill("Sd between people", "6")
    user.fill("People each year", "1000")
    user.fill("For how many years", "10")
    user.fill("Cost for each person", "20")

    def loss(sd):
        return sd * norm.pdf(1 / sd) - norm.sf(1 / sd)

    research, sampled = page.views.appraisal.research, loss(9 / np.sqrt(9 + 144 / 64))
    assert research.groups.set_index("group")["evppi"]["Health"] == pytest.approx(loss(5), rel=0.03)
    planned = research.studies.query("planned == 1").iloc[0]
    assert planned["net_gain"] == pytest.approx(10_000 * sampled - 1280, rel=0.03)
    assert pixels_in(Ink.BLUE, user.plots()[0]) > 100
