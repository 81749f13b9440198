"""From a fitted outbreak to what would have been averted, and on to next week's data."""

import numpy as np
import pandas as pd
import pytest

from engine.cli import main
from gui.shell.driver import pixels_in, wait_until
from gui.theme import Ink
from tests.journeys.test_decision import pick, save_report

OUTBREAK = """format = 1
[data]
counts = "counts.csv"
[constants]
control = "2020-03-21"
[parameters]
beta = "uniform(0.2, 0.6)"
[dynamics]
kind = "ode"
start = "2020-03-01"
initial = { S = 1e15, I = 10, R = 0 }
flows = { "S -> I" = "if(t < control, beta, 0.05) * S * I / 1e15", "I -> R" = "0.2 * I" }
[[targets]]
data = "counts"
model = "cases ~ poisson(moved('S -> I', date - 1, date))"
"""
COUNTS = "date,cases\n2020-03-06,9\n2020-03-11,27\n2020-03-16,75\n2020-03-26,11\n2020-03-31,6\n"


def infections(beta, control, until):
    """Exponential growth until the control, and decay after it."""
    peak = 10 * np.exp((beta - 0.2) * control)
    return beta * (peak - 10) / (beta - 0.2) + 0.05 * peak * -np.expm1(-0.15 * (until - control)) / 0.15


@pytest.fixture
def fitted(driver, tmp_path):
    (tmp_path / "counts.csv").write_text(COUNTS)
    (tmp_path / "project.toml").write_text(OUTBREAK)
    driver.open(tmp_path / "project.toml")
    return driver.run("auto").run


def test_acting_earlier_takes_four_actions_and_no_economics(user, driver, fitted, tmp_path):
    user.go_to("Decide")
    pick(user, "Add a scenario", "An earlier or later date")
    user.type("14")
    driver.session.document.save(driver.session.document.project.path)
    user.click("Add this scenario")
    assert user.actions == 4
    views = driver.page("decide").views
    beta = views.appraisal.sets[:, 0]
    assert np.isin(beta, fitted.result.posterior["beta"]).all()

    def averted(days, until=30):
        return (infections(beta, 20, until) - infections(beta, 20 - days, until)).mean()

    assert views.appraisal.psa["infections averted[14 days earlier]"].mean() == pytest.approx(
        averted(14), rel=1e-4
    )
    assert any(
        f"Infections averted: {round(averted(14), -1):,.0f} (95% interval" in text for text in user.reads()
    )
    assert pixels_in(Ink.BLUE, user.plots()[0]) > 100
    assert [views.tabText(at) for at in range(views.count()) if views.isTabVisible(at)] == [
        "Outcomes",
        "Projections",
    ]
    assert user.find("The question").currentText() == "Had the past differed"

    user.fill("control under 14 days earlier", "control - 7")
    assert views.appraisal.psa["infections averted[7 days earlier]"].mean() == pytest.approx(
        averted(7), rel=1e-4
    )
    user.choose("The question", "From now on")
    user.press("Ctrl+Z")
    pick(user, "Add a scenario", "Vaccination")
    user.fill("Coverage (%)", "50")
    user.click("Add this scenario")
    assert "The efficacy must be a percentage from 0 to 100." in user.reads()
    user.fill("Efficacy (%)", "0")
    user.click("Add this scenario")
    assert any("“As fitted”. It changes nothing." in text for text in user.reads())

    save_report(user, tmp_path / "report.html")
    html = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "Infections averted" in html and "whether reported or not" in html
    assert not any(word in html for word in ("ICER", "net benefit", "discount"))
    assert not driver.session.is_stale(*driver.session.document.runs.all)

    user.click("Add costs and effects")
    user.fill("Threshold", "100")
    user.fill("Utility of I", "-0.5")
    user.fill("Cost of I", "2000")
    user.click("Count the blanks as 0")
    assert any("has the highest net benefit" in text for text in user.reads())
    user.click("Remove the costs and effects")
    assert not views.appraisal.decision.is_economic

    user.press("Ctrl+S")
    folder = driver.session.document.runs.current.stored_in
    assert main(["decide", str(folder), "--project", str(tmp_path), "--out", str(tmp_path / "out")]) == 3
    assert {each.name for each in (tmp_path / "out").glob("*.csv")} == {
        "outcomes.csv",
        "psa.csv",
        "projections.csv",
    }
    table = pd.read_csv(tmp_path / "out/outcomes.csv").set_index(["outcome", "strategy"])
    assert table.loc[("infections averted", "7 days earlier"), "estimate"] == pytest.approx(
        averted(7, until=56), rel=1e-4
    )


def test_a_longer_table_is_offered_and_one_click_shows_what_changed(user, driver, fitted, tmp_path):
    user.press("Ctrl+U")
    assert any("nothing to update" in text for text in user.reads())
    (tmp_path / "counts.csv").write_text(COUNTS.replace(",75", ",70") + "2020-04-05,3\n2020-04-10,40\n")
    wait_until(lambda: any("has changed since the run" in text for text in user.reads()))
    user.click("Update with new data")
    (words,) = [text for text in user.reads() if "Rows added: 2. Revised: 1. Removed: 0." in text]
    assert "1 fell above it" in words and not driver.window.offers.cards
    now = driver.session.document.runs.current.run.result.estimate[0]
    assert user.find("Estimates before and now").sheet.rows[0][1::3] == pytest.approx(
        [fitted.result.estimate[0], now]
    )
    assert pixels_in(Ink.RED, user.plots()[0]) > 10
    user.go_to("Decide")
    save_report(user, tmp_path / "report.html")
    assert "2020-04-10" in (tmp_path / "report.html").read_text(encoding="utf-8")
