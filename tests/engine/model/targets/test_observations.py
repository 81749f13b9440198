"""Weights, running totals, and tables of doses and samples. Expected values are SciPy's or closed forms."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from engine.analysis.kaplan_meier import kaplan_meier
from engine.editing.entries import remedied
from engine.messages import InputError
from engine.model.model import Model
from engine.project.project import read_project
from engine.runs.followups.simulate_data import simulate_project
from engine.runs.run import Request
from engine.runs.runner import fit, load_model

FIXTURES = Path(__file__).parents[3] / "fixtures" / "solving"
TIMES = """
    [parameters]
    k = { lower = 0 }
    s = { lower = 0 }
    [[targets]]
    data = "d"
    model = "time ~ weibull(shape = k, scale = s)"
"""
GROUPED = pd.DataFrame({"time": [1, 2, 3, 5, 8, 9], "seen": [1, 1, 0, 1, 1, 0], "n": [3, 0, 2, 7, 1, 4]})


def code_of(make, *arguments, **tables):
    with pytest.raises(InputError) as raised:
        make(*arguments, **tables)
    return raised.value.message.code


def test_grouped_times_are_fitted():
    result = fit(load_model(FIXTURES / "grouped-times"), Request()).result
    assert result.estimate == pytest.approx([2.058249, 11.108852], rel=1e-6)


@pytest.mark.parametrize("censoring", ["", 'event = "seen == 1"'])
def test_a_weight_is_the_row_written_out_so_often(make_model, censoring):
    weighted = make_model(f'{TIMES}\nweights = "n"\n{censoring}', d=GROUPED)
    written = make_model(f"{TIMES}\n{censoring}", d=GROUPED.loc[GROUPED.index.repeat(GROUPED.n)])
    theta = np.array([1.3, 6.0])
    np.testing.assert_allclose(
        weighted.objective().information(theta), written.objective().information(theta)
    )
    found, expected = (fit(model, Request()).result for model in (weighted, written))
    pd.testing.assert_frame_equal(found.summary, expected.summary, rtol=1e-6)
    assert dict(found.figures) == pytest.approx(dict(expected.figures))
    np.testing.assert_array_equal(
        *(kaplan_meier(model.targets[0])[0].survival for model in (weighted, written))
    )


@pytest.mark.parametrize(
    ("weights", "code"),
    [("n / 2", "bad_weight"), ("-n", "bad_weight"), ("0", "all_weights_zero"), ("1e9", "too_many")],
)
def test_weights_that_count_no_rows_are_refused(make_model, weights, code):
    assert code_of(make_model, f'{TIMES}\nweights = "{weights}"', d=GROUPED) == code


def test_weighted_rows_are_simulated_one_by_one(make_model, tmp_path):
    model = make_model(f'{TIMES}\nweights = "n"', d=GROUPED)
    simulated = load_model(simulate_project(model, {"k": 2, "s": 5}, 1, tmp_path / "simulated"))
    assert len(np.unique(simulated.targets[0].observed)) == GROUPED.n.sum()


TOTALS = """
    [parameters]
    r = {}
    [dynamics]
    kind = "ode"
    initial = { C = 0 }
    flows = { "-> C" = "r" }
    [[targets]]
    data = "d"
    cumulative = true
    model = "total ~ poisson(moved('-> C', previous(day), day))"
"""
REPORTS = pd.DataFrame(
    {"day": [1, 2, 3, 4, 5, 6, 9], "region": list("NSNSNSN"), "total": [5, 50, 9, 58, None, 61, 30]}
)


@pytest.mark.parametrize("order", [slice(None), slice(None, None, -1)])
@pytest.mark.parametrize(
    ("entry", "increases", "days"),
    [("where = \"region == 'N'\"", [4, 21], [2, 6]), ('by = "region"', [4, 8, 3, 21], [2, 2, 2, 6])],
)
def test_each_series_has_its_own_increases(make_model, order, entry, increases, days):
    model = make_model(TOTALS + entry, d=REPORTS[order])
    expected = stats.poisson.logpmf(increases, 3 * np.array(days)).sum()
    assert model.log_likelihood(np.array([[3.0]]))[0] == pytest.approx(expected)
    assert (model.targets[0].left_out, model.targets[0].x_label) == (1, "day")


def test_mixed_series_of_totals_are_refused(make_model):
    assert code_of(make_model, TOTALS, d=REPORTS) == "total_falls"
    assert code_of(make_model, TOTALS, d=REPORTS.assign(day=[1, 1, 2, 2, 3, 3, 4])) == "same_time"


def test_a_total_of_no_series_is_refused(make_model):
    assert code_of(make_model, TOTALS + 'by = "region"', d=REPORTS.replace("S", None)) == "no_series"


def test_a_blank_in_a_life_table_is_asked_about(make_model):
    text = '[series]\nrisk = { data = "life", at = "age", value = "q" }'
    table = {"age": [0, 5, 10], "q": [1, None, 3]}
    assert code_of(make_model, text, life=table) == "series_gap"
    held = make_model(text.replace(" }", ', needs = "q" }'), life=table)
    assert held.evaluate("risk(7)", np.empty((1, 0)))[0] == 1


def test_even_totals_have_a_curve(make_model):
    model = make_model(TOTALS, d={"day": [7, 14, 21], "total": [5, 20, 44]})
    np.testing.assert_allclose(model.curve(model.targets[0], np.array([[3.0]]))[1], 21)


def test_simulated_totals_give_back_the_simulated_increases(make_model, tmp_path):
    model = make_model(TOTALS + 'by = "region"', d=REPORTS[::-1])
    simulated = load_model(simulate_project(model, {"r": 30}, 1, tmp_path / "simulated"))
    drawn = model.simulate(np.array([[30.0]]), np.random.default_rng(1))[0][0]
    np.testing.assert_array_equal(simulated.targets[0].observed, drawn)


def test_previous_serves_an_autoregression(make_model):
    text = '[parameters]\nb = {}\n[equations]\nmean = "b * previous(y)"\n'
    text += '[[targets]]\ndata = "d"\nmodel = "y ~ normal(mean, 1)"'
    y = np.array([1.0, 3, 2, 5])
    found = make_model(text, d={"y": y}).log_likelihood(np.array([[0.5]]))[0]
    assert found == pytest.approx(stats.norm.logpdf(y[1:], 0.5 * y[:-1]).sum())


def test_one_file_holds_doses_with_their_repeats_and_samples():
    assert fit(load_model(FIXTURES / "repeated-doses"), Request()).result.estimate[:2] == pytest.approx(
        [0.1, 20], rel=5e-3
    )


def test_a_sample_at_the_time_of_a_dose_in_another_table_is_asked_about():
    project = read_project(FIXTURES / "predose-trough")
    with pytest.raises(InputError) as raised:
        Model(project)
    answered = remedied(project, raised.value.remedies[0])
    assert fit(Model(answered), Request()).result.estimate[1] == pytest.approx(19.95, abs=0.005)


DOSES = """
    [parameters]
    lag = {}
    [dynamics]
    kind = "ode"
    by = "ID"
    initial = { A = 0 }
    [[targets]]
    data = "d"
    model = "DV ~ normal(A(TIME), 1)"
    [[dynamics.jumps]]
    data = "d"
    add = { A = "AMT" }
"""
REPEATED = 'at = "TIME{0}"\nevery = "II"\nuntil = "TIME{0} + ADDL * II"'
HEADER = "ID,TIME,AMT,II,ADDL,DV\n"


def test_the_order_of_rows_says_whether_a_sample_precedes_its_dose(make_model):
    table = (
        "1,0,1,.,.,.\n1,12,.,.,.,0\n1,12,10,.,.,.\n1,12,.,.,.,0\n2,12,.,.,.,0\n2,24,5,0,0,.\n2,24,.,.,.,0\n"
    )
    model = make_model(DOSES + REPEATED.format(""), d=HEADER + table)
    assert model.predict(np.zeros((1, 1)))[0][0].tolist() == [1, 11, 0, 5]


def test_a_lag_moves_every_repeat(make_model):
    model = make_model(
        DOSES + REPEATED.format(" + lag"), d=HEADER + "1,0,1,12,2,.\n1,24.5,.,.,.,0\n1,99,.,.,.,0\n"
    )
    assert model.predict(np.array([[0.25], [1]]))[0].tolist() == [[3, 3], [2, 3]]


@pytest.mark.parametrize(
    ("entries", "code"), [(REPEATED.format(""), "at_a_dose"), ('at = "TIME"', "additional_doses")]
)
def test_what_a_table_of_doses_leaves_open_is_asked(make_model, entries, code):
    assert code_of(make_model, DOSES + entries, d=HEADER + "1,0,1,12,2,.\n1,24,.,.,.,0\n") == code


def test_the_doses_of_several_subjects_are_not_pooled(make_model):
    table = "ID,TIME,AMT,DV\n1,0,1,.\n1,5,.,0\n2,0,3,.\n2,5,.,0\n"
    assert code_of(make_model, DOSES.replace('by = "ID"', "") + 'at = "TIME"', d=table) == "pooled_doses"


@pytest.mark.parametrize("column", ["SS", "RATE"])
def test_a_dose_that_is_no_plain_jump_is_refused(make_model, column):
    table = f"ID,TIME,AMT,{column},DV\n1,0,1,1,.\n1,5,.,.,0\n"
    assert code_of(make_model, DOSES + 'at = "TIME"', d=table) == "unread_dosing"


def test_where_chooses_the_rows_of_a_jump_and_of_a_series(make_model):
    model = make_model(
        """
        [constants]
        year = 2020
        [series]
        risk = { data = "life", at = "age", value = "q", where = "period == year and sex == 'f'" }
        [dynamics]
        kind = "ode"
        initial = { A = 0 }
        jumps = [{ data = "life", where = "sex == 'm'", at = "age", add = { A = "q" } }]
        """,
        life={"period": [2019, 2020, 2020], "sex": list("ffm"), "age": [0, 0, 0], "q": [1, 2, 4]},
    )
    assert model.evaluate("10 * risk(0) + A(1)", np.empty((1, 0)))[0] == 24
