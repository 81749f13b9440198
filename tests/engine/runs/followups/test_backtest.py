import numpy as np
import pandas as pd
import pytest
from scipy import stats

from engine.analysis.verdict.findings import Grade
from engine.messages import InputError
from engine.methods.pausing import run_to_end
from engine.project.schema import ForecastEntry
from engine.runs.followups.backtest import backtesting
from engine.runs.run import Request
from engine.runs.runner import fit

COUNTS = """
[parameters]
rate = "gamma(shape = 2, rate = 0.1)"
[[targets]]
data = "table"
where = "kept == 1"
model = "cases ~ poisson(rate)"
"""


def backtest(make_model, cases, **entry):
    table = {"date": pd.date_range("2024-01-01", periods=len(cases)), "cases": cases, "kept": 1}
    model = make_model(COUNTS, table=pd.DataFrame(table).assign(kept=lambda rows: 1 * (rows.index > 0)))
    return run_to_end(backtesting(fit(model, Request()), model, ForecastEntry(**entry)))


def test_a_cut_knows_nothing_of_what_came_after_it(make_model):
    found = backtest(make_model, [900, 20, 24, 17, 22, 19, *[60] * 15], ahead=15, cutoffs=["2024-01-06"])
    exact = stats.nbinom(2 + 102, 5.1 / 6.1).ppf([0.025, 0.5, 0.975])
    assert abs(found.rows[["lower", "median", "upper"]].to_numpy() - exact).max() <= 1
    assert (found.rows["naive_median"] == 19).all()
    assert found.scores()[["cutoff", "rows", "coverage_95"]].to_numpy().tolist() == [
        ["2024-01-06", 15, 0],
        ["", 15, 0],
    ]
    assert found.verdict.grade is Grade.DOUBTFUL


def test_the_true_model_covers_and_beats_no_change(make_model):
    found = backtest(make_model, np.random.default_rng(3).poisson(30, 120), ahead=20)
    whole = found.scores().iloc[-1]
    assert whole["rows"] == 60
    assert whole["coverage_95"] > 0.88
    assert whole["relative_wis"] < 0.9
    assert found.verdict.grade is Grade.GOOD


@pytest.mark.parametrize(
    ("entry", "words"),
    [({"ahead": 30}, "too short"), ({"ahead": 2, "cutoffs": ["2024-01-02"]}, "must leave")],
)
def test_a_cut_needs_data_on_both_sides(make_model, entry, words):
    with pytest.raises(InputError, match=words):
        backtest(make_model, [5] * 12, **entry)
