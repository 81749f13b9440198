"""A discount rate is yearly, or the user is asked."""

from dataclasses import replace

import numpy as np
import pytest

from engine import cli
from engine.editing.entries import remedied
from engine.messages import InputError, Remediable
from engine.model.model import Model
from engine.project.project import parse_project
from engine.runs.followups.decide import decide
from engine.runs.run import Request
from engine.runs.runner import fit
from engine.runs.storage.store import read_run

STEADY = """
    {top}
    [constants]
    price = 0
    [parameters]
    k = "uniform(0, 2)"
    [equations]
    {equation}
    [dynamics]
    kind = "ode"
    initial = {{ N = 1, M = 0 }}
    flows = {{ "-> M" = 1 }}
    [[targets]]
    model = "1 ~ normal(k, 0.1)"
    [decision]
    threshold = 1
    until = {until}
    discount = 0.03
    costs = {{ N = "price", "-> M" = 2 }}
    utilities = {{ N = 1 }}
    strategies = {{ free = {{}}, paid = {{ price = 100 }} }}
    outcomes = {{ lived = "{outcome}" }}
    {extra}
"""
DATES, MONTHS = {"top": "origin = 2020-01-01"}, {"extra": "units_per_year = 12"}


def text(top="", until=120, outcome="1", extra="", equation=""):
    return STEADY.format(top=top, until=until, outcome=outcome, extra=extra, equation=equation)


def annuity(rate, length):
    return (1 - (1 + rate) ** -length) / np.log1p(rate)


def outcomes(model):
    return model.decision().strategies[1].outcomes(np.ones((1, 1)))[0]


@pytest.mark.parametrize(
    ("unit", "year"), [("hour", 8766), ("day", 365.25), ("week", 365.25 / 7), ("month", 12), ("year", 1)]
)
@pytest.mark.parametrize("amount", ["total(N", "moved('-> M'"])
def test_ten_years_are_worth_the_same_in_any_unit(make_model, unit, year, amount):
    outcome = f"{amount}, 0, {10 * year}, discount = 0.05) / {year}"
    found = outcomes(make_model(text(f'time_unit = "{unit}"', 10 * year, outcome)))
    years = annuity(0.03, 10)
    np.testing.assert_allclose(found, [(100 + 2 * year) * years, years, annuity(0.05, 10)], rtol=1e-5)


@pytest.mark.parametrize(("given", "year"), [(DATES, 365.25), (MONTHS, 12)])
def test_with_no_unit_the_decisions_own_rate_is_yearly(make_model, given, year):
    model = make_model(text(outcome="total(N, 0, 120, discount = 3 / 100)", **given))
    assert outcomes(model)[2] == pytest.approx(year * annuity(0.03, 120 / year), rel=1e-5)


@pytest.mark.parametrize(
    ("given", "year"), [(DATES, 365.25), (MONTHS, 12), ({"extra": "units_per_year = 26"}, 26)]
)
def test_any_other_rate_is_asked_about_and_each_answer_holds(make_model, given, year):
    model = make_model(text(outcome="0 + total(N, 0, 120, discount=0.01) + 0", **given))
    with pytest.raises(Remediable, match="discount_per_unit = 0") as caught:
        model.decision()
    found = [outcomes(Model(remedied(model.project, each)))[2] for each in caught.value.remedies]
    np.testing.assert_allclose(found, [year * annuity(0.01, 120 / year), annuity(0.01, 120)], rtol=1e-5)


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ({"top": 'time_unit = "month"\norigin = 2020-01-01'}, "dates_are_days"),
        ({"top": 'time_unit = "week"', **MONTHS}, "other_year"),
        (DATES | MONTHS, "other_year"),
    ],
)
def test_a_contradiction_is_refused(make_model, given, code):
    with pytest.raises(InputError) as caught:
        make_model(text(**given)).decision()
    assert caught.value.message.code == code


def test_a_year_of_52_weeks_is_no_contradiction(make_model):
    model = make_model(text('time_unit = "week"', 520, extra="units_per_year = 52"))
    assert outcomes(model)[1] == pytest.approx(annuity(0.03, 10), rel=1e-5)


def test_a_decision_says_when_it_takes_time_to_be_in_years(make_model):
    for top, is_said in (("", True), ('time_unit = "year"', False)):
        findings = decide(fit(make_model(text(top)), Request("sir"))).verdict.findings
        assert any(each.message.code == "years_assumed" for each in findings) == is_said


def test_times_called_days_are_not_taken_for_years_under_a_good_verdict(make_model):
    target = 'data = "d"\nmodel = "y ~ normal(k * N(Day), 0.1)"'
    model = make_model(
        text().replace('model = "1 ~ normal(k, 0.1)"', target), d={"Day": [1, 2], "y": [1, 1.1]}
    )
    findings = decide(fit(model, Request("imis"))).verdict.findings
    assert [each.message.code for each in findings if each.grade != "good"] == ["not_like_years"]


def test_a_run_stored_with_an_ambiguous_rate_opens_as_it_was_and_its_decision_asks(
    make_model, tmp_path, monkeypatch
):
    path = make_model(text()).project.path
    equation = 'worth = "k * total(N, 0, 120, discount = 0.01)"'
    project = parse_project(text(outcome="worth", equation=equation, **MONTHS), path)
    with pytest.raises(Remediable):
        Model(project)
    # As a release that had no units of time would have run it.
    monkeypatch.setattr("engine.cli.fitting.load_model", lambda _: Model(replace(project, is_stored=True)))
    assert cli.main(["fit", str(path), "--method", "newton", "--out", str(tmp_path / "run")]) == 0
    run = read_run(tmp_path / "run")
    assert run.model.evaluate("worth", np.ones((1, 1))) == pytest.approx(annuity(0.01, 120), rel=1e-5)
    assert cli.main(["targets", str(tmp_path / "run")]) == 0
    with pytest.raises(Remediable, match='time_unit = "month"'):
        decide(run)
