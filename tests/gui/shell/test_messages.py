"""The window's messages name its controls and offer the change, where the command line names keys."""

import re

import pytest
from PySide6.QtWidgets import QAbstractButton

from engine.messages import WINDOW_WORDING, Catalogue, InputError
from engine.project import research, schema
from engine.runs.followups.decide import Question, decide
from engine.tables import schema as table_schema
from scripts.translations import sources, translations

ONLY_IN_FILES = {
    # Met only while a file is read, or in entries that no form can write.
    "Entries",
    "Correlating.NAMES",
    "Correlating.ONLY_WITH_FAMILY",
    "Priors.DIRICHLET_NAMES",
    "Priors.DIRICHLET_EXTRAS",
    "Scenarios.BAD_COUNTING",
    # Arguments within a formula, which are typed just so in the window.
    "Says.QUANTILES_UNREACHABLE",
    "Timing.AMBIGUOUS_DISCOUNT",
    "Timing.TWO_DISCOUNTS",
    "Deciding.FIRST_VALUE",
    "Failure.NO_VALUE_THEN",
    "Failure.SEVERAL_VALUES_THEN",
    # The window puts these as a question, with a button for each answer.
    *(f"Cells.AMBIGUOUS_{each}" for each in ("NUMBER", "DATE", "CASE", "COLUMN", "HEADING")),
    "Cells.CHOICE",
    "Cells.ONLY_A_RANGE",
}
DECISION = """
    [constants]
    boost = 1
    [parameters]
    mu = "normal(0, 10)"
    [[targets]]
    data = "rows"
    model = "y ~ normal(mu * boost * day, 1)"
    [decision]
    cost = "boost"
    effect = "mu * boost"
    threshold = 1
    strategies = { Old = {}, New = { boost = 2 } }
"""


def names_a_key(template):
    entries = [each for module in (schema, research, table_schema) for each in vars(module).values()]
    fields = [getattr(each, "model_fields", {}) for each in entries if isinstance(each, type)]
    keys = {field.alias or name for each in fields for name, field in each.items()}
    words = re.sub(r"\{[^{}]*\}", "{}", template)
    return bool(re.search(r"\w = |\[\w[\w.]*\]|`", words) or keys & set(re.findall(r"“(\w+)”", words)))


def test_every_sentence_that_names_a_key_has_a_wording_for_the_window():
    known = set(sources())
    lacking = [
        f"{kind.__name__}.{member.name}"
        for kind in Catalogue.__subclasses__()
        for member in kind
        if member.value in known and member.value not in WINDOW_WORDING and names_a_key(member.value)
    ]
    assert not [name for name in lacking if not {name, name.partition(".")[0]} & ONLY_IN_FILES]


@pytest.mark.parametrize("language", ["pl", "vi"])
def test_a_control_is_named_as_the_window_shows_it(language):
    sources()
    known = translations(language)
    for wording in WINDOW_WORDING.values():
        for name in set(re.findall(r"“([^{”]+)”", wording)) - {"time_in", "previous", "time + lag"}:
            assert f"{known[name]}”" in known[wording], wording


def test_a_question_of_a_decision_names_its_control_and_is_answered_by_a_click(driver, user, write_project):
    driver.open(write_project(DECISION, rows="day,y\n1,1\n2,2\n3,3.5\n"))
    model = driver.run("newton").run.model
    with pytest.raises(InputError, match="new_cohort = true"):
        decide(driver.window.document.runs.current.run, Question(model))
    user.go_to("Decide")
    said = " ".join(user.reads())
    assert "Under “The question”" in said and "new_cohort" not in said
    notice = driver.page("decide").notice
    (choice,) = (
        each
        for each in notice.findChildren(QAbstractButton)
        if "people" in each.text() or "cohort" in each.text()
    )
    user.click(choice.text())
    assert driver.window.document.project.spec.decision.new_cohort


def test_a_mistake_on_another_page_is_mended_from_its_notice(driver, user, write_project):
    text = (
        '[parameters]\nmu = { prior = "uniform(0, 4)", start = 8 }\n[[targets]]\nmodel = "1 ~ normal(mu, 1)"'
    )
    driver.open(write_project(text))
    user.click("Start from the middle of the prior")
    assert driver.window.document.model.start() == pytest.approx([2])
    assert not driver.window.model_notice.isVisible()
