from pathlib import Path

import numpy as np
import pytest
from scipy.integrate import solve_ivp
from scipy.stats import norm

from engine.analysis.decision.projection import project
from engine.messages import InputError
from engine.model.model import Model
from engine.project.project import parse_project
from engine.runs.followups.decide import Question, decide
from engine.runs.run import Request
from engine.runs.runner import fit, load_model
from tests.decisions import GAIN_AT_A_PRICE

DATA = Path(__file__).parents[4] / "data"
LINEAR = f"""
    [constants]
    on = 0
    [parameters]
    gain = "normal(0, 1)"
    price = "normal(40, 30)"
    idle = "normal(0, 1)"
    {GAIN_AT_A_PRICE}
    strategies = {{ old = {{}}, new = {{ on = 1 }} }}
"""
SICK_SICKER = """
[decision]
until = 76
discount = 0.03
threshold = 150000
strategies = { none = {}, treat = { treated = 1 } }
costs = { H = 2000, S1 = "4000 + 12000 * treated", S2 = "15000 + 12000 * treated" }
utilities = { H = 1, S1 = "if(treated, 0.95, 0.75)", S2 = 0.5 }
"""


def normal_loss(mean, sd):
    return sd * norm.pdf(mean / sd) - abs(mean) * norm.sf(abs(mean) / sd)


def test_sick_sicker_gives_the_published_figures_and_a_full_psa(case):
    path = case("darth-sick-sicker") / "project.toml"
    run = fit(load_model(path), Request("imis"))
    text = path.read_text().replace("[constants]", "[constants]\ntreated = 0") + SICK_SICKER
    edited = Model(parse_project(text, path))
    best = {"p_S1S2": 0.107840950769931, "hr_S1": 2.29705285710498, "hr_S2": 9.88677611356431}
    table = decide(run, Question(edited, best)).strategies
    np.testing.assert_allclose(table["cost"], [115244.8, 214165.8], atol=0.05)
    np.testing.assert_allclose(table["effect"], [20.0233, 20.7226], atol=5e-5)
    assert table["icer"][1] == pytest.approx(141457.42, abs=0.01)

    full = decide(run, Question(edited))
    rows = set(map(tuple, run.result.posterior[list(best)].to_numpy()))
    assert len(full.sets) >= 8000
    assert set(map(tuple, full.sets)) <= rows
    cost, effect = (full.psa[f"{name}[treat]"] - full.psa[f"{name}[none]"] for name in ("cost", "effect"))
    assert full.strategies["icer"][1] == pytest.approx(cost.mean() / effect.mean(), rel=1e-9)
    assert full.strategies["probability_best"][1] == pytest.approx((150000 * effect > cost).mean())


@pytest.mark.parametrize(
    ("method", "settings"), [("sir", {"draws": 100_000}), ("newton", {"objective": "posterior"})]
)
def test_value_of_information_matches_the_closed_form(make_model, method, settings):
    # The posterior of gain is normal(0.5, sqrt(0.5)), so the gain in net benefit is normal with mean 10.
    appraisal = decide(fit(make_model(LINEAR), Request(method, settings)), Question(draws=100_000))
    from_gain, total = 100 * np.sqrt(0.5), np.sqrt(5000 + 900)
    evppi = appraisal.evppi.set_index("parameter")["evppi"]
    assert appraisal.evpi.set_index("threshold")["evpi"][100] == pytest.approx(
        normal_loss(10, total), rel=0.02
    )
    assert evppi["gain"] == pytest.approx(normal_loss(10, from_gain), rel=0.02)
    # The sampler's error in the mean gain, which the EVPI above bounds, would move this by several percent.
    drawn = appraisal.strategies["incremental_net_benefit"][1]
    assert evppi["price"] == pytest.approx(normal_loss(drawn, 30), rel=0.005)
    assert evppi["idle"] == 0
    assert appraisal.strategies["probability_best"][1] == pytest.approx(norm.cdf(10 / total), abs=0.007)
    swing = appraisal.tornado.set_index("parameter")
    assert list(swing.index) == ["gain", "price", "idle"]
    assert swing["benefit_at_high"]["gain"] == pytest.approx(10 + 1.96 * from_gain, rel=0.02)
    frontier = appraisal.ceac.query("frontier == 1").set_index("threshold")["strategy"]
    assert (frontier[76], frontier[84]) == ("old", "new")
    assert appraisal.verdict.grade == "good"


def test_failed_draws_are_kept_in_the_table_counted_and_doubted(make_model):
    run = fit(make_model(LINEAR.replace('"on * price"', '"if(on, sqrt(price), 0)"')), Request("sir"))
    appraisal = decide(run)
    failed = appraisal.psa["price"] < 0
    assert (appraisal.psa[".failed"] == failed).all()
    assert appraisal.verdict.grade == "doubtful"
    assert f"{failed.sum():,} of 10,000" in str(appraisal.verdict.findings[0].message)
    assert appraisal.strategies["effect"][1] == pytest.approx(appraisal.psa["gain"][~failed].mean())
    with pytest.raises(InputError, match="“new” could not be worked out"):
        decide(run, Question(at={"price": -1}))


def test_a_doubtful_run_makes_a_doubtful_decision(make_model):
    run = fit(make_model(LINEAR), Request("sir", {"draws": 100}))
    assert run.result.verdict.grade != "good"
    assert decide(run).verdict.grade == run.result.verdict.grade


def test_strategies_share_the_random_numbers_of_stochastic_dynamics_whatever_the_workers(make_model):
    text = """
        [constants]
        price = 0
        [parameters]
        k = "uniform(0.1, 0.3)"
        [dynamics]
        kind = "stochastic"
        initial = { N = 30 }
        flows = { "N ->" = "k * N" }
        [[targets]]
        model = "12 ~ exact(N(5))"
        [decision]
        cost = "price"
        effect = "N(8)"
        threshold = 1
        strategies = { free = {}, paid = { price = 1 } }
    """
    one, three = (
        decide(
            fit(make_model(text), Request("abc", {"draws": 5000}, workers=workers)), Question(draws=2500)
        ).psa
        for workers in (1, 3)
    )
    assert one.equals(three)
    assert one["effect[free]"].std() > 1
    assert (one["effect[free]"] == one["effect[paid]"]).all()


def tuberculosis(beta, delta, k_beta, coverage):
    """The discounted cost, and the cases from 2026 to 2035, by SciPy."""

    def rates(t, y, screened):
        S, E, L, I, R = y[:5]  # noqa: E741
        force, mu, treated = (
            beta * np.exp(-k_beta * max(t - 2000, 0)) * I,
            1 / 70,
            (delta + 0.8 * screened) * I,
        )
        cases = 0.1 * E + 0.001 * L + 0.01 * R
        return [
            mu + 0.15 * I - (force + mu) * S,
            force * (S + 0.21 * (L + R)) - (0.6 + mu) * E,
            0.5 * E - (0.21 * force + 0.001 + mu) * L,
            cases - treated - (0.3 + mu) * I,
            treated + 0.15 * I - (0.21 * force + 0.01 + mu) * R,
            (12 * screened + 400 * treated) / 1.03 ** (t - 2026),
            cases,
        ]

    states = [[0.7, 0.02, 0.27, 0.005, 0.005, 0, 0]]
    for span, screened in (((1900, 2026), 0), ((2026, 2036), coverage), ((2036, 2046), 0)):
        states.append(solve_ivp(rates, span, states[-1], args=(screened,), rtol=1e-10, atol=1e-13).y[:, -1])
    return 1e6 * np.array([states[3][5] - states[1][5], states[2][6] - states[1][6]])


def test_the_tuberculosis_example_answers_the_screening_question():
    appraisal = decide(fit(load_model(DATA / "tuberculosis"), Request("imis")))
    draw = appraisal.psa.iloc[0]
    usual, screening = (tuberculosis(*appraisal.sets[0], coverage) for coverage in (0, 0.25))
    assert draw["cost[Screen a quarter]"] == pytest.approx(screening[0], rel=1e-4)
    assert draw["cases averted, 2026 to 2035[Screen a quarter]"] == pytest.approx(
        usual[1] - screening[1], rel=1e-3
    )
    averted = appraisal.outcomes.set_index(["outcome", "strategy"]).loc[
        "cases averted, 2026 to 2035", "Screen a quarter"
    ]
    assert 0 < averted["lower"] < averted["estimate"] < averted["upper"]
    assert "illustrative" in appraisal.decision.entry.note
    assert not any("really" in str(finding.message) for finding in appraisal.verdict.findings)
    curves = project(appraisal, "prevalence")
    before, during = curves.times < 2026, (curves.times > 2027) & (curves.times < 2036)
    assert before.any()
    assert np.abs(curves.difference[:, 1, before]).max() < 0.01
    assert (curves.difference[2, 1, during] < -10).all()


def test_a_mean_that_does_not_exist_is_doubted(make_model):
    run = fit(make_model(LINEAR.replace('"on * gain"', '"on / abs(gain)"')), Request("imis"))
    assert [each.message.code for each in decide(run).verdict.findings if each.grade != "good"] == [
        "unsteady_effect"
    ]


def test_an_outcome_that_often_fails_is_doubted(make_model):
    run = fit(make_model(LINEAR + 'outcomes = { root = "sqrt(price)" }'), Request("imis"))
    assert [each.message.code for each in decide(run).verdict.findings if each.grade != "good"] == [
        "failed_outcome"
    ]


def test_the_evpi_of_stochastic_dynamics_leaves_chance_unknown(make_model):
    text = """
        [constants]
        on = 0
        [parameters]
        k = "uniform(0.1, 0.3)"
        survival = "uniform(0.4, 0.6)"
        [dynamics]
        kind = "stochastic"
        initial = { N = 30, M = 20 }
        flows = { "N ->" = "k * N", "M ->" = "-log(survival) * M" }
        [[targets]]
        model = "12 ~ exact(N(5))"
        [decision]
        cost = "10 * on"
        effect = "on * M(1)"
        threshold = 1
        strategies = { off = {}, on = { on = 1 } }
    """
    # The expected gain is uniform on (-2, 2). With chance known too, the value would be 1.
    appraisal = decide(fit(make_model(text), Request("pmcmc")))
    assert appraisal.evpi_at_threshold == pytest.approx(0.5, abs=0.07)
