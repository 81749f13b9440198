"""Hidden states, forecasts and decisions of a stochastic model, against the forward algorithm."""

from copy import deepcopy

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from engine.analysis.decision.projection import project
from engine.analysis.over_time.fit_draws import FitDraws
from engine.analysis.over_time.forecast import forecast
from engine.analysis.over_time.hidden_states import hidden_states
from engine.editing.scenarios.vaccination import with_vaccination
from engine.methods.pausing import run_to_end
from engine.model.model import Model
from engine.project.schema import ForecastEntry
from engine.runs.followups.backtest import backtesting
from engine.runs.followups.decide import Question, decide
from engine.runs.followups.expressions import expression_row
from engine.runs.run import Request
from engine.runs.runner import fit
from tests.forward import Forward

OUTBREAK = """
    [parameters]
    beta = "uniform(1.499, 1.501)"
    [constants]
    cut = 0
    [dynamics]
    kind = "stochastic"
    initial = {{ S = 10, I = 2, R = 0 }}
    infected = ["I"]
    flows = {{ "S -> I" = "(1 - cut) * beta * S * I / 12", "I -> R" = "0.6 * I" }}
    {}
    [[targets]]
    data = "d"
    model = "{}"
    {}
"""
WELL = [1, 1, 4, 6]
FLOWS = {(-1, 1): lambda s, i: 1.5 * s * i / 12, (0, -1): lambda s, i: 0.6 * i}
TARGETS = {
    "well ~ exact(R(day))": lambda seen, s, i: seen == 12 - s - i,
    "well ~ binomial(R(day), 0.8)": lambda seen, s, i: stats.binom.pmf(seen, 12 - s - i, 0.8),
}
EXACT = next(iter(TARGETS))


def outbreak(make_model, target=EXACT, dynamics="", more="", **table):
    return make_model(OUTBREAK.format(dynamics, target, more), d=table or {"day": [1, 2, 3, 4], "well": WELL})


def draws_of(model):
    return FitDraws(model.given_data(256), np.linspace(1.499, 1.501, 4000)[:, None], None, (), 1)


def filtered(target=EXACT, days=4, exact=None, since=0):
    exact = exact or Forward(10, 2)
    for seen in WELL[since:days]:
        exact.events(1, FLOWS)
        exact.observe(lambda s, i, seen=seen: TARGETS[target](seen, s, i))
    return exact


def ill(s, i):
    return i


@pytest.mark.parametrize("target", TARGETS)
def test_filtered_and_smoothed_states_are_the_exact_ones(make_model, target):
    found = hidden_states(draws_of(outbreak(make_model, target)))
    tables = {
        name: table.set_index(["quantity", "t"])["estimate"] for name, table in [*found.tables().items()][:2]
    }
    whole, terms = filtered(target), [0.0]
    for day in (1, 2, 3, 4):
        so_far = filtered(target, day)
        terms.append(so_far.log_likelihood)
        assert tables["filtered"]["I", day] == pytest.approx(so_far.mean(ill), abs=0.2)
        # Weighting by I multiplies the likelihood by the mean of I given all the data.
        so_far.observe(ill)
        smoothed = np.exp(filtered(target, exact=so_far, since=day).log_likelihood - whole.log_likelihood)
        assert tables["smoothed"]["I", day] == pytest.approx(smoothed, abs=0.2)
    assert found.observations["log_density"].to_numpy() == pytest.approx(np.diff(terms), abs=0.06)
    assert found.verdict.grade == "good"


def test_the_observation_at_which_the_filter_collapses_is_named(make_model):
    model = outbreak(make_model, "well ~ normal(total(I, 0, day), 0.5)", day=[1, 2], well=[2, 30])
    finding = hidden_states(draws_of(model)).verdict.findings[0]
    assert finding.grade == "doubtful"
    assert str(finding.message).startswith("The filter collapses at 2 in “well”")


def test_a_forecast_goes_on_from_the_filtered_states(make_model):
    exact, found = filtered(), forecast(draws_of(outbreak(make_model)), ForecastEntry(ahead="3"))
    chances = {each.quantity: each.estimate for each in found.figures()}
    assert chances["ended_now"] == pytest.approx(exact.mean(lambda s, i: i == 0), abs=0.02)
    assert found.series[0].draws.min() >= WELL[-1]
    for estimate in found.series[0].estimate:
        exact.events(1, FLOWS)
        assert estimate == pytest.approx(exact.mean(lambda s, i: 12 - s - i), abs=0.12)
    assert chances["ended_by_end"] == pytest.approx(exact.mean(lambda s, i: i == 0), abs=0.03)


def test_an_expression_of_the_states_follows_the_data(make_model):
    model = outbreak(make_model, more='[equations]\nill = "I(4)"\nshare = "I / 12"\ntwice = "2 * beta"')
    run = fit(model, Request("pmcmc", {"draws": 200}, workers=1))
    assert any("not in the summary: ill." in str(each.message) for each in run.result.verdict.findings)
    assert expression_row(run, "R(3)").iloc[0][["lower", "upper"]].tolist() == [WELL[2]] * 2
    assert expression_row(run, "I(4)")["estimate"][0] == pytest.approx(filtered().mean(ill), abs=0.15)


def test_each_trajectory_goes_on_from_its_own_data(make_model):
    table = {"town": list("aabb"), "day": [1, 2, 1, 3], "ill": [1, 0, 5, 7]}
    model = outbreak(make_model, "ill ~ exact(I(day))", 'by = "town"\nstep = 0.25', **table).given_data(128)
    found = model.trajectories([("I", "a"), ("I", "b")], np.array([1.0, 3.0])).values(np.full((40, 1), 1.5))
    assert np.array_equal(found, np.broadcast_to([[[1, 0]], [[5, 7]]], (2, 40, 2)))


DECISION = """
    [decision]
    threshold = 1
    cost = 0
    effect = "S(7)"
    {}
    strategies = {{ wait = {{}}, isolate = {{ cut = 1 }}, same = {{ cut = 0 }} }}
"""


def test_strategies_go_on_from_one_course_unless_they_change_the_past(make_model):
    short, exact = Request("pmcmc", {"draws": 1000}), filtered()
    found = decide(fit(outbreak(make_model, more=DECISION.format("from = 4")), short))
    later = deepcopy(exact)
    later.events(3, FLOWS)
    spared = found.values[:, :, 1]
    assert spared.mean(axis=0)[:2] == pytest.approx(
        [each.mean(lambda s, i: s) for each in (later, exact)], abs=0.15
    )
    assert (spared[:, 1] >= spared[:, 0]).all()
    assert np.array_equal(spared[:, 0], spared[:, 2])
    afresh = decide(fit(outbreak(make_model, more=DECISION.format("counterfactual = true")), short))
    assert (afresh.values[:, 1, 1] == 10).all()
    assert "simulated_afresh" in [finding.message.code for finding in afresh.verdict.findings]


def test_a_back_test_knows_the_data_up_to_its_cut_and_no_more(make_model):
    model = outbreak(make_model, day=[1, 2, 3, 4, 5], well=[*WELL, 12])
    run, entry = fit(model, Request("pmcmc", {"draws": 200})), ForecastEntry(ahead="1", cutoffs=["4"])
    row, exact = run_to_end(backtesting(run, model, entry)).rows.iloc[0], filtered()
    exact.events(1, FLOWS)
    exact.change(lambda s, i: 12 - s - i)
    below = pd.Series(exact.chances).sort_index().cumsum()
    assert [row["lower"], row["median"]] == [below.index[below.searchsorted(p)] for p in (0.025, 0.5)]


@pytest.mark.parametrize(("step", "day"), [("", "4.5"), ("step = 0.5", "4")])
def test_a_vaccination_from_the_menu_needs_no_new_fit(make_model, step, day):
    model = make_model(
        'time_unit = "day"' + OUTBREAK.format(step, EXACT, ""), d={"day": [1, 2, 3, 4], "well": WELL}
    )
    run, spec = fit(model, Request("pmcmc", {"draws": 200})), with_vaccination(model, day, "100", "100")
    found = decide(run, Question(Model(model.project.with_spec(spec))))
    infections = found.values[:, :, found.decision.outcome_names.index("infections")]
    assert found.model.project.particles
    assert infections[:, 0].mean() > 0.2
    assert infections[:, 1].mean() < 0.6 * infections[:, 0].mean()
    recovered = project(found, "I -> R")
    assert recovered.times[:2].tolist() == [3.5, 4.5]
    assert (recovered.band[:, :, 0] == WELL[3] - WELL[2]).all()


def test_a_row_for_validation_does_not_move_the_present(make_model):
    later = '[[targets]]\nname = "later"\nuse = "validation"\ndata = "v"\nmodel = "z ~ poisson(I(day))"'
    tables = {"d": {"day": [1, 2], "ill": [2, 1]}, "v": {"day": [6], "z": [3]}}
    model = make_model(OUTBREAK.format("", "ill ~ exact(I(day))", later), **tables)
    now = forecast(draws_of(model), ForecastEntry(ahead="3")).tables()["forecast-summary"].iloc[0]
    assert now[["quantity", "estimate", "at"]].tolist() == ["ended_now", 0, "2"]
