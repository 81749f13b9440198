"""From an empty window to checked numbers, by mouse and keyboard alone."""

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QMessageBox, QPushButton
from scipy import special, stats

from gui.shell.driver import Driver, pixels_in
from gui.theme import Ink

BOYS_IN_BED = [3, 8, 26, 76, 225, 298, 258, 233, 189, 128, 68, 29, 14, 4]


def open_table(user, path):
    user.will_name(path)
    user.click("New, from a data file…")


def run(user):
    user.click("Run")
    user.go_to("Results")
    assert not user.window.notice.isVisible(), user.reads()


def test_remission_times_give_the_hazard_ratio_and_kaplan_meier_plot(user, examples):
    open_table(user, examples / "leukaemia" / "trial.csv")
    user.click("Next: the model")
    user.click("Survival")
    assert "Events: 30. Censored: 12." in user.reads()
    user.click("group")
    assert "Say what time is counted in, such as days, months or years." in user.reads()
    user.choose("Time is counted in", "weeks")
    user.click("Create the model")
    user.choose("Method", "Newton")
    run(user)

    assert user.actions <= 12
    # R's survreg on MASS::gehan.
    assert user.estimates()["hazard_ratio_group_6_MP"][0] == pytest.approx(0.17713, abs=1e-5)
    assert user.estimates()["shape"][:2] == pytest.approx([1.365758, 0.201165], abs=1e-5)
    plot = next(plot for plot in user.plots() if plot.chart.panels[0].y.title == "survival")
    last_steps = [mark.y[-1] for mark in plot.chart.panels[0].marks if len(mark.columns().get("y", ()))]
    treated = 18 / 21 * 16 / 17 * 14 / 15 * 11 / 12 * 10 / 11 * 6 / 7 * 5 / 6
    assert pytest.approx(treated) in last_steps and 0 in last_steps
    assert pixels_in(Ink.BLUE, plot) > 100 and pixels_in(Ink.ORANGE, plot) > 100


def sir_posterior_of_r0():
    """Mean and sd by quadrature, for the template's priors as the Priors page shows them."""
    r0, period, size = np.meshgrid(np.linspace(2, 5.5, 71), np.linspace(1.1, 3, 58), [1.0], indexing="ij")

    def slope(y):
        infections = r0 / period * y[0] * y[1] / 763
        return np.array([-infections, infections - y[1] / period])

    def log_prior(x, low, high):
        return stats.lognorm(np.log(high / low) / 3.92, scale=np.sqrt(low * high)).logpdf(x)

    y, h, size = np.array([762 * size, size]), 0.05, np.geomspace(0.5, 1000, 40)
    density = -np.log(r0) + log_prior(period, 0.14, 9.3) + log_prior(size, 0.3, 300) + np.log(size)
    for count in BOYS_IN_BED:
        for _ in range(20):
            a = slope(y)
            b = slope(y + h / 2 * a)
            c = slope(y + h / 2 * b)
            y = y + h / 6 * (a + 2 * b + 2 * c + slope(y + h * c))
        density = density + stats.nbinom.logpmf(count, size, size / (size + y[1]))
    weights = special.softmax(density)
    mean = (weights * r0).sum()
    return mean, np.sqrt((weights * (r0 - mean) ** 2).sum())


def test_pasted_daily_counts_give_a_posterior_of_r0_and_its_csv(user, tmp_path):
    rows = "".join(f"{day}\t{count}\r\n" for day, count in enumerate(BOYS_IN_BED, 1))
    QApplication.clipboard().setText(f"Day\tIn bed\r\n{rows}")
    user.click("New, from pasted cells")
    user.click("Next: the model")
    user.click("Compartments")
    user.fill("Population", "763")
    user.fill("Infectious at the start", "1")
    user.choose("The counts are", "current")
    user.choose("Time is counted in", "days")
    user.click("Create the model")
    run(user)
    user.will_name(tmp_path / "posterior.csv")
    user.press("Ctrl+E")

    assert user.actions <= 20
    draws, (mean, sd) = pd.read_csv(tmp_path / "posterior.csv")["R0"], sir_posterior_of_r0()
    assert draws.mean() == pytest.approx(mean, abs=0.15 * sd)
    assert draws.std() == pytest.approx(sd, rel=0.12)
    assert user.estimates()["R0"][0] == pytest.approx(mean, abs=0.15 * sd)
    assert 2.74 < mean < 3.83, "the interval of the Stan case study, whose priors differ"


def draw_cohort(user, life_table):
    open_table(user, life_table)
    user.click("Next: the model")
    user.click("Draw a Markov model")
    for name, x, y in (("Well", 90, 60), ("Sick", 290, 60), ("Sicker", 490, 60), ("Dead", 290, 220)):
        user.draw_state(name, x, y)
    user.tab("Equations")
    user.click("Add a series")
    user.type("death_rate")
    user.click("Add an equation")
    user.type("dies")
    user.fill("dies", "1 - exp(-death_rate(50 + t))")
    user.draw_arrow("Well", "Sick", "onset")
    user.click("Estimate onset")
    user.draw_arrow("Sick", "Sicker", "worsening")
    user.click("Estimate worsening")
    user.draw_arrow("Well", "Dead", "dies")
    user.draw_arrow("Sick", "Dead", "2 * dies")
    user.draw_arrow("Sicker", "Dead", "5 * dies")
    user.go_to("Priors")
    user.fill("Upper end of onset", "0.2")
    user.fill("Upper end of worsening", "0.5")
    user.go_to("Targets")
    user.click("Type in a published figure")
    user.type("0.2")
    user.fill("Lower end", "0.17")
    user.fill("Upper end", "0.23")
    user.fill("Compared with", "Sick")
    user.fill("At time", "10")
    user.click("Type in a published figure")
    user.type("104")
    user.choose("Kind of data", "x out of n")
    user.fill("Out of", "500")
    user.fill("Compared with", "Sicker")
    user.fill("At time", "15")


def cohort_posterior(life_table):
    """Means and sds by quadrature."""
    onset, worsening = np.meshgrid(np.linspace(0.0005, 0.1995, 200), np.linspace(0.001, 0.499, 250))
    well, sick, sicker, course = np.ones_like(onset), 0, 0, {}
    for year, rate in enumerate(pd.read_csv(life_table).set_index("age")["rate"].loc[50:64], 1):
        dies = 1 - np.exp(-rate)
        well, sick, sicker = course[year] = (
            well * (1 - onset - dies),
            sick * (1 - worsening - 2 * dies) + well * onset,
            sicker * (1 - 5 * dies) + sick * worsening,
        )
    fit = stats.norm.logpdf(0.2, course[10][1], 0.06 / 3.92) + stats.binom.logpmf(104, 500, course[15][2])
    weights = special.softmax(fit)
    means = {name: (weights * grid).sum() for name, grid in (("onset", onset), ("worsening", worsening))}
    grids = {"onset": onset, "worsening": worsening}
    return {
        name: (mean, np.sqrt((weights * (grids[name] - mean) ** 2).sum())) for name, mean in means.items()
    }


def test_a_drawn_markov_model_is_calibrated_by_imis(user, examples):
    life_table = examples / "disease-progression" / "life-table.csv"
    draw_cohort(user, life_table)
    user.choose("Method", "IMIS")
    run(user)

    estimates = user.estimates()
    for name, (mean, sd) in cohort_posterior(life_table).items():
        assert estimates[name][0] == pytest.approx(mean, abs=0.1 * sd)
        assert estimates[name][1] == pytest.approx(sd, rel=0.08)


def test_a_saved_project_reopens_with_the_same_model_diagram_and_runs(user, examples, tmp_path):
    open_table(user, examples / "disease-progression" / "life-table.csv")
    user.click("Next: the model")
    user.click("Markov cohort")
    user.fill("States", "Well, Sick, Dead")
    user.fill("Age at the start", "50")
    user.choose("A cycle is", "a year")
    user.click("Create the model")
    user.click("Next: the targets")
    user.click("Type in a published figure")
    user.type("0.2")
    for name, text in (
        ("Lower end", "0.15"),
        ("Upper end", "0.25"),
        ("Compared with", "prevalence"),
        ("At time", "10"),
    ):
        user.fill(name, text)
    user.choose("Method", "IMIS")
    run(user)
    estimates = user.estimates()

    user.go_to("Model")
    dead = user.diagram.view.map(user.diagram.sketch.boxes["Dead"].center()).toPoint()
    before = user.diagram.sketch.boxes["Dead"].center()
    user.drag(user.diagram, dead, dead + QPoint(60, -20))
    boxes, document = dict(user.diagram.sketch.boxes), user.window.document
    assert boxes["Dead"].center().x() > before.x() + 40
    user.will_answer(QMessageBox.StandardButton.Cancel)
    user.press("Ctrl+Q")
    assert user.window.isVisible()
    user.will_name(tmp_path / "cohort.toml")
    user.press("Ctrl+S")
    spec, names = document.project.spec, [kept.name for kept in document.runs.all]
    user.press("Ctrl+Q")
    assert not user.window.isVisible()

    again = type(user)(Driver().window)
    try:
        again.click(
            next(
                each.text() for each in again.window.findChildren(QPushButton) if "cohort.toml" in each.text()
            )
        )
        assert again.window.document.project.spec == spec
        assert [kept.name for kept in again.window.document.runs.all] == names and len(names) == 1
        again.go_to("Model")
        assert again.diagram.sketch.boxes == boxes
        assert len(again.diagram.sketch.strokes) == 3
        again.go_to("Results")
        for name in ("p_Well_Sick", "hazard_ratio_Sick"):
            assert again.estimates()[name][:2] == pytest.approx(estimates[name][:2], rel=1e-12)
        assert not again.window.session.is_stale(again.window.document.runs.current)
    finally:
        again.window.shut_down()
        again.window.deleteLater()


def test_a_semicolon_file_with_decimal_commas_gives_the_coefficients_of_r(user, examples, tmp_path):
    births = pd.read_csv(examples / "birth-weight" / "births.csv")
    births = births.assign(kg=(births["weight"] * 0.4536).round(4))
    births["mother"] = np.select([births["age"] < 20, births["age"] < 30], ["teens", "twenties"], "older")
    births[["low", "kg", "mother", "smoker"]].to_csv(
        tmp_path / "births.csv", sep=";", decimal=",", index=False
    )
    open_table(user, tmp_path / "births.csv")
    user.click("Next: the model")
    user.click("Regression")
    user.choose("Response", "low")
    for covariate in ("kg", "mother", "smoker"):
        user.click(covariate)
    user.click("Create the model")
    user.choose("Method", "Newton")
    run(user)

    # R: glm(low ~ kg + mother + smoker, binomial), with its standard errors.
    for name, wanted in {
        "intercept": (-0.3353446602, 0.9940829876),
        "b_kg": (-0.0284147618, 0.0137542568),
        "b_mother_teens": (0.6992141638, 0.6388342365),
        "b_mother_twenties": (1.1270628819, 0.5901500343),
        "b_smoker": (0.7178971235, 0.3305782991),
    }.items():
        assert user.estimates()[name][:2] == pytest.approx(wanted, abs=1e-6)


def test_mistakes_show_beside_their_fields_and_are_undone(user, examples):
    user.click("Disease progression")
    original = user.window.document.project.text
    user.go_to("Model")

    rate = user.find("Rate of Well -> Sick").text
    user.fill("Rate of Well -> Sick", "(1 - dies_well) * onsett", enter=False)
    assert "Nothing is called “onsett”. Did you mean “onset”?" in user.mistake_beside("Rate of Well -> Sick")
    assert [mark.cursor.selectedText() for mark in user.find("Rate of Well -> Sick").extraSelections()] == [
        "onsett"
    ]
    assert not user.find("Run").isEnabled()
    user.press("Ctrl+Z")
    assert user.find("Rate of Well -> Sick").text == rate
    assert not user.mistake_beside("Rate of Well -> Sick")

    user.fill("Rate of Sick -> Dead", "1.2")
    assert "leaving “Sick” are negative or add up to more than 1" in user.mistake_beside(
        "Rate of Sick -> Dead"
    )
    user.press("Ctrl+Z")
    assert not user.mistake_beside("Rate of Sick -> Dead")

    user.go_to("Targets")
    user.fill("Out of", "50")
    assert "“ill” is 67 here, which a binomial distribution cannot produce" in user.mistake_beside("Out of")
    assert "line 2" in user.mistake_beside("Out of")
    assert not user.window.model_notice.isVisible()
    user.press("Ctrl+Z")
    assert not user.mistake_beside("Out of")
    assert user.window.document.project.text == original and user.find("Run").isEnabled()

    user.press("Ctrl+Shift+Z")
    assert "cannot produce" in user.mistake_beside("Out of")
