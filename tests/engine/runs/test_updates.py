"""An update is a fresh fit that starts from the last one, and says what changed."""

import json

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from engine.cli import main
from engine.editing.changes_in_time import with_spline
from engine.editing.entries import revised
from engine.messages import InputError
from engine.model.model import Model
from engine.runs.run import Request
from engine.runs.runner import Runner, fit
from engine.runs.storage.checkpoints import Checkpoints, unfinished_in
from engine.runs.storage.results_format import earlier_from, earlier_tree
from engine.runs.storage.store import read_run
from engine.runs.updates import before_and_after, update_request, what_changed

RATE = """
[parameters]
rate = "gamma(shape = 2, rate = 0.1)"
[equations]
weekly = "7 * rate"
[[targets]]
data = "counts"
model = "cases ~ poisson(rate * (day > 0))"
"""
OLD = {"day": [1, 2, 3, 4, 5], "cases": [18, 22, 25, 17, 20]}
NEW = {"day": [2, 3, 4, 5, 6, 7, 8], "cases": [22, 25, 19, 20, 21, 60, 2]}


def updated(run, model):
    return fit(model, update_request(run, model))


@pytest.mark.parametrize("method", ["auto", "imis-moment", "nuts"])
def test_an_update_gives_the_conjugate_posterior_of_all_the_new_data(make_model, method):
    first = fit(make_model(RATE, counts=OLD), Request(method, workers=1))
    run = updated(first, make_model(RATE, counts=NEW))
    exact = stats.gamma(2 + sum(NEW["cases"]), scale=1 / 7.1)
    found = run.result.summary.iloc[0]
    assert found["estimate"] == pytest.approx(exact.mean(), abs=4 * exact.std() / np.sqrt(run.result.ess))
    assert [found["lower"], found["upper"]] == pytest.approx(exact.interval(0.95), abs=0.2 * exact.std())
    if run.result.log_evidence is not None:
        terms = stats.poisson.logpmf(NEW["cases"], 24).sum() + stats.gamma.logpdf(24, 2, scale=10)
        assert run.result.log_evidence == pytest.approx(terms - exact.logpdf(24), abs=0.03)


def test_what_changed_has_the_rows_and_the_last_runs_negative_binomial_band(make_model):
    first = fit(make_model(RATE, counts=OLD), Request(workers=1))
    run = updated(first, make_model(RATE, counts=NEW))
    rows = run.request.earlier.rows.set_index("x")
    assert rows["change"].to_dict() == {
        "6": "added",
        "7": "added",
        "8": "added",
        "4": "revised",
        "1": "removed",
    }
    assert list(rows.loc["4", ["before", "observed"]]) == [17, 19]
    assert list(rows["fell"][:3]) == ["within", "above", "below"]
    band = stats.nbinom(2 + sum(OLD["cases"]), 5.1 / 6.1).interval(0.95)
    assert list(rows.loc["6", ["lower", "upper"]]) == pytest.approx(band, abs=1)
    table = before_and_after(run).set_index("name")
    assert list(table.loc["weekly", ["earlier_estimate", "estimate"]]) == pytest.approx(
        [7 * 104 / 5.1, 7 * 171 / 7.1], rel=0.01
    )
    assert "1 of 3 fell within" in " ".join(map(str, what_changed(run)))
    with pytest.raises(InputError, match="nothing to update"):
        update_request(run, run.model)


@pytest.mark.parametrize("method", ["auto", "nuts", "newton"])
def test_an_update_finds_the_mode_that_the_last_run_ruled_out(make_model, method):
    """A row of |x| has two modes. A row of x itself picks one, and is then revised to favour the other."""
    text = """
        [parameters]
        x = { prior = "normal(0, 5)", start = 1 }
        [[targets]]
        data = "rows"
        model = "y ~ normal(if(signed, x, abs(x)), sd)"
    """
    first = fit(
        make_model(text, rows={"y": [3, 3], "signed": [0, 1], "sd": [0.05, 0.5]}), Request(method, workers=1)
    )
    run = updated(first, make_model(text, rows={"y": [3, -0.5], "signed": [0, 1], "sd": [0.05, 2]}))
    assert first.result.summary["lower"][0] > 0
    if method == "newton":
        assert run.result.estimate[0] == pytest.approx(-3, abs=0.01)
    else:
        odds = stats.norm.pdf(-0.5, -3, 2) / stats.norm.pdf(-0.5, 3, 2)
        assert (run.result.posterior["x"] < 0).mean() == pytest.approx(odds / (1 + odds), abs=0.04)


def test_a_walk_gains_knots_and_agrees_with_a_cold_fit_and_with_gaussian_conditioning(make_model):
    text = """
        [series]
        level = { walk = "0.5", first = "start", from = 0, every = 1 }
        [parameters]
        start = "normal(0, 1)"
        [[targets]]
        data = "rows"
        model = "y ~ normal(level(day), 0.3)"
    """
    y = np.array([0.3, 0.9, 0.7, 1.4, 1.9, 1.6, 2.3])
    first = fit(make_model(text, rows={"day": range(5), "y": y[:5]}), Request(workers=1))
    model = make_model(text, rows={"day": range(7), "y": y})
    run, cold = updated(first, model), fit(model, Request(workers=1))
    assert len(model.names) == len(first.model.names) + 2
    prior = 1 + 0.25 * np.minimum.outer(np.arange(7), np.arange(7))
    mean = prior @ np.linalg.solve(prior + 0.09 * np.eye(7), y)
    for each in (run, cold):
        sets = each.result.posterior[list(model.names)].to_numpy()
        assert [model.evaluate(f"level({day})", sets).mean() for day in (0, 6)] == pytest.approx(
            mean[[0, 6]], abs=0.02
        )
    gain = np.linalg.solve(prior[:5, :5] + 0.09 * np.eye(5), prior[:5, 6])
    band = stats.norm(gain @ y[:5], np.sqrt(prior[6, 6] - gain @ prior[:5, 6] + 0.09)).interval(0.95)
    assert list(run.request.earlier.rows.iloc[1][["lower", "upper"]]) == pytest.approx(band, abs=0.2)


def test_an_update_that_was_cut_short_resumes_to_the_same_draws(make_model, tmp_path):
    first = fit(make_model(RATE, counts=OLD), Request(workers=1))
    model = make_model(RATE, counts=NEW)
    request = update_request(first, model)
    with Checkpoints(Runner(model, request), tmp_path / "run") as checkpoints:
        checkpoints.claim()
    resumed = unfinished_in(tmp_path / "run").runner(1).complete()
    pd.testing.assert_frame_equal(resumed.result.summary, fit(model, request).result.summary)


def test_the_command_finds_the_project_again_week_after_week(make_model, tmp_path, capsys):
    project = make_model(RATE, counts=OLD).project.path
    one, two, three = (str(tmp_path / "runs" / name) for name in ("1", "2", "3"))
    assert main(["fit", str(project), "--out", one, "--method", "newton"]) == 0
    assert main(["update", one, "--out", two]) == 2
    make_model(RATE, counts=NEW)
    assert main(["update", one, "--out", two]) == 0
    assert "Rows added: 3. Revised: 1. Removed: 1." in " ".join(capsys.readouterr().out.split())
    changes = pd.read_csv(tmp_path / "runs/2/changes.csv").iloc[0]
    assert [changes["earlier_estimate"], changes["estimate"]] == pytest.approx([102 / 5, 169 / 7])
    assert len(read_run(tmp_path / "runs/2").request.earlier.rows) == 5
    make_model(RATE, counts=OLD)
    assert main(["update", two, "--out", three]) == 0
    assert json.loads((tmp_path / "runs/3/run.json").read_text())["method"] == "newton"
    project.rename(project.with_name("moved.toml"))
    assert main(["update", two, "--out", three + "b"]) == 2
    assert "--project" in capsys.readouterr().err


def test_an_update_of_an_ode_takes_fewer_model_runs_than_a_cold_fit_and_agrees_with_it(make_model):
    text = """
        [parameters]
        R0 = "lognormal(q025 = 0.8, q975 = 8)"
        I0 = "log_uniform(0.1, 30)"
        period = "lognormal(q025 = 2, q975 = 12)"
        latent = "lognormal(q025 = 1, q975 = 9)"
        [dynamics]
        kind = "ode"
        initial = { S = 1e4, E = 0, I = "I0" }
        flows = { "S -> E" = "R0 / period * S * I / 1e4", "E -> I" = "E / latent", "I ->" = "I / period" }
        [[targets]]
        data = "counts"
        model = "cases ~ poisson(moved('E -> I', 7 * week - 7, 7 * week))"
    """
    cases = [8, 21, 55, 130, 310, 640]
    first = fit(make_model(text, counts={"week": range(1, 6), "cases": cases[:5]}), Request(workers=1))
    model = make_model(text, counts={"week": range(1, 7), "cases": cases})
    run, cold = updated(first, model), fit(model, first.request)
    assert run.outcome.evaluations < cold.outcome.evaluations
    for column in ("lower", "median", "upper"):
        gaps = (run.result.summary[column] - cold.result.summary[column]) / cold.result.summary["sd"]
        assert gaps.abs().max() < (0.1 if column == "median" else 0.5)
    assert run.result.log_evidence == pytest.approx(cold.result.log_evidence, abs=0.06)


@pytest.mark.parametrize(("days", "warnings"), [([1, 2, 3, 4, 4, 5], 0), ([1, 2, 3, 4, 5, 6], 1)])
def test_an_update_says_when_the_data_pass_a_splines_last_knot(make_model, days, warnings):
    old = make_model(RATE, counts=OLD).project
    spec = with_spline(old, "rate", 3, "day")
    new = make_model(RATE, counts={"day": days, "cases": [*OLD["cases"], 30]}).project
    run = updated(fit(Model(revised(old, spec)), Request("newton")), Model(revised(new, spec)))
    said = [str(finding.message) for finding in run.result.verdict.findings]
    assert sum("the spline of rate, at 5," in each for each in said) == warnings


def test_a_rolling_window_says_that_time_0_moved_and_counts_each_targets_rows(make_model, tmp_path):
    text = '[parameters]\nrate = "uniform(1, 9)"\n' + "".join(
        f'[[targets]]\ndata = "d"\nmodel = "`new {name}` ~ poisson(rate + date / 100)"\n' for name in "ab"
    )

    def window(first):
        dates = [f"2024-03-{day:02}" for day in range(first, first + 5)]
        return make_model(text, d={"date": dates, "new a": [4] * 5, "new b": [5] * 5})

    run = updated(fit(window(1), Request("nelder-mead", workers=1)), window(3))
    words = " ".join(map(str, what_changed(run)))
    assert "Time 0 has moved from 2024-03-01 to 2024-03-03" in words
    assert "In “new a”: Rows added: 2." in words and "In “new b”: Rows added: 2." in words
    assert earlier_from(earlier_tree(run.request.earlier)).origins == ("2024-03-01", "2024-03-03")
