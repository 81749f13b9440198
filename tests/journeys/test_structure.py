"""From an empty window to a published or hand-worked appraisal, by drawing its structure."""

from pathlib import Path

import numpy as np
import pytest
from PySide6.QtTest import QTest

from gui.pages.model.tree import TreePicture
from tests.gui.user import LEFT
from tests.journeys.test_decision import pick, save_report

needs_cases = pytest.mark.skipif(
    not (Path(__file__).parents[3] / "shared" / "cases").exists(), reason="The published cases are absent."
)


def start(user, card):
    user.click("New, from a template")
    user.click(card)


def draw_cohort(user, states, arrows):
    for name, (x, y) in zip(states, ((90, 60), (290, 60), (490, 60), (290, 220)), strict=False):
        user.draw_state(name, x, y)
    for (source, target), chance in arrows.items():
        user.draw_arrow(source, target, chance)
    user.choose("Time is counted in", "years")


def set_up_decision(user, strategy):
    user.go_to("Decide")
    user.click("Set up a decision")
    user.fill("Name of Strategy 2", strategy)


def fill_all(user, fields):
    for name, text in fields.items():
        user.fill(name, text)


def base_case(user):
    """Each strategy's cost and effect, and the second's ICER, as the page has them."""
    table = user.window.pages["decide"].views.appraisal.base_case.strategies
    return table[["cost", "effect"]].to_numpy(), table["icer"].iloc[1]


@needs_cases
def test_two_drugs_for_hiv_are_a_relative_risk_for_two_years(user):
    start(user, "Draw a Markov model")
    counts = {"AB": "350 / 1734", "AC": "116 / 1734", "AD": "17 / 1734", "BC": "512 / 1258"}
    draw_cohort(user, "ABCD", counts | {"BD": "15 / 1258", "CD": "437 / 1749"})
    set_up_decision(user, "Two drugs")
    pick(user, "Add a treatment effect under Two drugs", "Every arrow")
    assert "What is the ratio of the treatment effect?" in user.reads()
    user.type("0.509")
    user.choose("Measure", "Relative risk")
    user.fill("Lasts (years)", "2")
    assert "Under Two drugs" in user.reads()
    user.tab("Costs and effects")
    for state, care in zip("ABC", (2756, 3052, 9007), strict=True):
        user.fill(f"Cost of {state}", f"{care} + 2278 + 2086.5 * treated * (t <= 2)")
        user.fill(f"Utility of {state}", "1")
    user.click("Count the blanks as 0")
    user.choose("Count people", "at the end")
    fill_all(user, {"Until": "20", "Discount rate": "0.06", "… for effects": "0", "Threshold": "10000"})

    values, icer = base_case(user)
    assert values[:, 0].round(2).tolist() == [44_663.45, 50_601.65]
    assert values[:, 1].round(6).tolist() == [7.991207, 8.937389]
    assert round(icer, 2) == 6275.96
    assert any("6,276" in text or "6,280" in text for text in user.reads())


@needs_cases
def test_sick_sicker_is_given_a_memory(user):
    start(user, "Draw a Markov model")
    moves = {("Well", "Sick"): "0.15", ("Sick", "Well"): "0.5", ("Sick", "Sicker"): "0.105"}
    ratios = {"Well": 1, "Sick": 3, "Sicker": 10}
    deaths = {(state, "Dead"): f"1 - 0.995^{ratio}" for state, ratio in ratios.items()}
    draw_cohort(user, (*ratios, "Dead"), moves | deaths)
    set_up_decision(user, "Treat")
    user.tab("Costs and effects")
    fill_all(user, {"Cost of Well": "2000", "Cost of Sick": "4000 + 12000 * treated"})
    user.fill("Fix treated at", "0")
    fill_all(user, {"Cost of Sicker": "15000 + 12000 * treated", "Utility of Well": "1"})
    fill_all(user, {"Utility of Sick": "if(treated, 0.95, 0.75)", "Utility of Sicker": "0.5"})
    fill_all(user, {"Until": "31", "Discount rate": "0.03", "Threshold": "100000"})
    user.tab("Strategies")
    pick(user, "Change a constant under Treat", "treated")
    user.type("1")

    def digits():
        values, icer = base_case(user)
        return [*values[:, 0].round(3), *values[:, 1].round(6), round(icer, 2)]

    assert digits() == [75_976.149, 141_623.028, 15.838848, 16.400406, 116_901.38]

    ill = "time_in('Sick', 'Sicker')"
    user.go_to("Model")
    for state in ("Sick", "Sicker"):
        user.fill(f"Rate of {state} -> Dead", f"1 - 0.995^({ratios[state]} * (1.2 + 0.2 * {ill}))")
    user.go_to("Decide")
    user.tab("Costs and effects")
    user.fill("Utility of Sick", f"if(treated, 0.95 - 0.03 * {ill}, 0.75)")
    assert digits() == [62_706.618, 117_544.569, 15.297738, 15.805552, 107_988.18]


def select(user, *names):
    """Clicks the branch that has the last of these names, in the picture."""
    picture = user.find("The decision tree", TreePicture)
    twig = next(each for each in picture.twigs if each.texts[0] == names[-1])
    QTest.mouseClick(picture, LEFT, pos=picture.centre_of(twig).toPoint())
    user.wait()


def test_a_tree_is_drawn_and_then_goes_on_in_a_cohort(user, tmp_path):
    start(user, "Draw a decision tree")
    fill_all(user, {"Name": "Tablets", "Cost": "300", "Effect": "6"})
    select(user, "Strategy 2")
    fill_all(user, {"Name": "Surgery", "Cost": "5000"})
    user.click("Add a branch")
    user.type("Dies")
    assert "A branch of “Surgery” has no probability yet." in user.reads()
    user.fill("Probability", "1.1")
    assert "not between 0 and 1" in user.mistake_beside("Probability")
    user.fill("Probability", "0.1")
    select(user, "Branch 2")
    user.fill("Name", "Lives")
    user.click("Add a branch")
    user.type("Cured")
    fill_all(user, {"Probability": "0.75", "Effect": "10"})
    select(user, "Branch 2")
    fill_all(user, {"Name": "Relapses", "Cost": "2000", "Effect": "4"})
    user.click("Next: the decision")
    user.tab("Costs and effects")
    user.fill("Threshold", "20000")
    # 5000 + 0.9 x 0.25 x 2000, and 0.9 (0.75 x 10 + 0.25 x 4).
    np.testing.assert_allclose(base_case(user)[0], [[300, 6], [5450, 7.65]])

    user.go_to("Model")
    user.tab("States and arrows")
    user.choose("Kind of model", "A Markov cohort")
    draw_cohort(user, ("Well", "Ill", "Dead"), {("Well", "Ill"): "0.3", ("Well", "Dead"): "0.1"})
    user.draw_arrow("Ill", "Dead", "0.5")
    for arrow in ("Well -> Ill", "Well -> Dead"):
        user.choose(f"How {arrow} is given", "over")
        user.fill(f"Period of {arrow}", "2")
    user.choose("How Ill -> Dead is given", "as a rate")
    user.tab("Tree")
    select(user, "Cured")
    user.choose("Goes on in", "Well")
    user.go_to("Decide")
    user.fill("Until", "2")
    pick(user, "Add a flow or a quantity", "any state → Dead")
    user.type("1000")
    user.click("Count the blanks as 0")
    # Of the well, 0.1 die as such in two years. Those who fall ill in the first year die in the second too.
    deaths = 0.1 + 0.75 * (1 - 0.6**0.5) * (1 - np.exp(-0.5))
    np.testing.assert_allclose(base_case(user)[0], [[300, 6], [5450 + 0.675 * 1000 * deaths, 7.65]])
    save_report(user, tmp_path / "report.html")
    html = (tmp_path / "report.html").read_text(encoding="utf-8")
    for words in ('alt="The decision tree"', "Surgery → Lives → Cured", "any state → Dead", "rolled back"):
        assert words in html
