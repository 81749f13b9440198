import numpy as np
import pytest
from scipy.stats import beta, betabinom, binom, nbinom, norm

from engine.analysis.decision.research_answer import worth_in_words
from engine.messages import InputError
from engine.runs.followups.decide import Question, decide

PROJECT = """
    [constants]
    on = 0
    [parameters]
    a = "normal(1, 3)"
    b = "normal(0, 4)"
    c = "normal(0, 5)"
    p = "beta(6, 14)"
    rate = "gamma(shape = 4, rate = 2)"
    hr = "lognormal(meanlog = -0.1, sdlog = 0.3)"
    [equations]
    both = "a + b"
    [decision]
    threshold = 1
    cost = "0"
    effect = "on * ({gain})"
    strategies = {{ old = {{}}, new = {{ on = 1 }} }}
    [decision.research]
    {research}
"""


@pytest.fixture
def research(make_model):
    def made(text, gain="a + b + c"):
        return decide(None, Question(make_model(PROJECT.format(gain=gain, research=text)))).research

    return made


def loss(mean, sd):
    return sd * norm.pdf(mean / sd) - abs(mean) * norm.sf(abs(mean) / sd)


def study(size, measure, more=""):
    return f"studies.trial = {{ size = {size}, measures = [{measure}] {more} }}"


def planned(research):
    return research.studies.query("planned == 1").iloc[0]


def test_groups_match_the_normal_closed_form(research):
    table = research('groups = { ab.of = ["a", "b"], sum.of = ["both"], ac.of = ["a", "c"] }').groups
    expected = [loss(1, np.sqrt(variance)) for variance in (50, 25, 25, 34)]
    np.testing.assert_allclose(table["evppi"], expected, rtol=0.03)


def test_every_size_of_a_study_matches_the_normal_closed_form(research):
    table = research(study(64, '{ of = "a", kind = "mean", sd = 12 }')).studies
    np.testing.assert_allclose(table["evsi"], loss(1, 9 / np.sqrt(9 + 144 / table["size"])), rtol=0.03)


def test_a_trial_of_two_arms_and_two_endpoints_matches_the_normal_closed_form(research):
    measures = (
        '{ of = "a", kind = "difference", sd = 10 }, { of = "hr", kind = "hazard_ratio", events = 0.5 }'
    )
    found = planned(research(study(100, measures), gain="a + 10 * log(hr) + 0.5 + c"))
    variance = 81 / (9 + 400 / 100) + 100 * 0.3**4 / (0.09 + 4 / 50)
    assert found["evsi"] == pytest.approx(loss(0.5, np.sqrt(variance)), rel=0.03)


def test_a_proportion_matches_the_beta_binomial_sum(research):
    events = np.arange(31)
    exact = betabinom.pmf(events, 30, 6, 14) @ np.maximum(100 * (6 + events) / 50 - 31, 0)
    found = planned(research(study(30, '{ of = "p", kind = "proportion" }'), gain="100 * p - 31 + c"))
    assert found["evsi"] == pytest.approx(exact, rel=0.03)


def test_a_rate_matches_the_poisson_gamma_sum(research):
    events = np.arange(400)
    exact = nbinom.pmf(events, 4, 2 / 7) @ np.maximum(10 * (4 + events) / 7 - 21, 0)
    measure = '{ of = "rate", kind = "rate", follow_up = 0.5 }'
    assert planned(research(study(10, measure), gain="10 * rate - 21 + c"))["evsi"] == pytest.approx(
        exact, rel=0.03
    )


def test_an_odds_ratio_with_an_uncertain_control_risk_matches_quadrature(research):
    levels = (np.arange(150) + 0.5) / 150
    risk, odds = beta.ppf(levels, 6, 14)[:, None], np.exp(norm.ppf(levels, -0.1, 0.3))
    treated = risk * odds / (1 - risk + risk * odds)
    gain, counts = 100 * (risk - treated) - 1, np.arange(101)
    weighted = (binom.pmf(counts[:, None, None], 100, treated) * gain).mean(axis=2)
    exact = np.maximum(weighted @ binom.pmf(counts, 100, risk) / 150, 0).sum() - max(gain.mean(), 0)
    measure = '{ of = "hr", kind = "odds_ratio", risk = "p" }'
    found = research(study(200, measure), gain="100 * (p - p * hr / (1 - p + p * hr)) - 1")
    assert planned(found)["evsi"] == pytest.approx(exact, rel=0.03)


def test_a_population_is_discounted_and_waits_for_the_study(research):
    more = ", years = 2, fixed_cost = 500, cost_per_person = 10"
    found = research(
        "people = 1000\nyears = 10\ndiscount = 0.035\n"
        + study(64, '{ of = "a", kind = "mean", sd = 12 }', more)
    )
    people, own = 1000 / 1.035 ** np.arange(10), planned(found)
    assert found.groups["population_evppi"][0] == pytest.approx(found.evpi * people.sum())
    assert own["net_gain"] == pytest.approx(own["evsi"] * people[2:].sum() - 1140)
    assert "1,000 people a year over 10 years, discounted at 3.5%" in str(worth_in_words(found)[0])


def test_a_cohort_of_any_size_gives_one_value_for_the_population(make_model):
    def value(people):
        model = make_model(f"""
            time_unit = "year"
            [constants]
            on = 0
            [parameters]
            rr = "lognormal(meanlog = -0.2, sdlog = 0.3)"
            [dynamics]
            kind = "markov"
            initial = {{ Well = {people}, Dead = 0 }}
            transitions = {{ "Well -> Dead" = "0.1 * rr ^ on" }}
            [decision]
            threshold = 1000
            until = 10
            costs = {{ Well = "70 * on" }}
            utilities = {{ Well = 1 }}
            strategies = {{ old = {{}}, new = {{ on = 1 }} }}
            research = {{ people = 50, years = 4 }}
        """)
        return decide(None, Question(model, draws=500)).research

    one, many = value(1), value(1000)
    assert many.groups["population_evppi"][0] == pytest.approx(200 * one.evpi) != 0


@pytest.mark.parametrize(
    ("text", "said", "where"),
    [
        ('groups.g.of = ["on"]', "same in every draw", "g"),
        ("groups.g.of = []", "at least one", "g"),
        ("people = 5", "how many years", "years"),
        (study(10, '{ of = "a", kind = "proportion" }'), "between 0 and 1", "of"),
        (study(10, '{ of = "a", kind = "mean" }'), "standard deviation", "sd"),
        (study(10.5, '{ of = "p", kind = "proportion" }'), "whole number", "size"),
        (study(10, '{ of = "hr", kind = "relative_risk", risk = 0.9 }'), "passes 1", "kind"),
        (study(10, '{ of = "p", kind = "proportion" }', ", fixed_cost = 5"), "each year", "people"),
    ],
)
def test_a_question_that_has_no_answer_names_its_field(research, text, said, where):
    found = research(text)
    with pytest.raises(InputError, match=said) as raised:
        _ = found.groups, found.studies
    assert raised.value.place.key[-1] == where
