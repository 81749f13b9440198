"""Whole runs on models that are hard to solve. Expected values are closed forms or exact posteriors."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from engine.analysis.verdict.findings import Grade
from engine.runs.followups.decide import Question, decide
from engine.runs.run import Request
from engine.runs.runner import Runner, fit, load_model
from engine.runs.storage.checkpoints import Checkpoints, unfinished_in
from engine.runs.storage.run_files import write_run
from engine.runs.storage.store import read_run

FIXTURES = Path(__file__).parents[2] / "fixtures" / "solving"

# The outflow turns negative, which the form of the equations does not show: y falls to 1e-26 and regrows.
HIDDEN_TROUGH = """
    [parameters]
    k = "uniform(0.55, 0.65)"
    [dynamics]
    kind = "ode"
    initial = { y = 1, z = 0 }
    flows = { "y ->" = "if(t < 50, 2 * k, -1.2) * y", "-> z" = "y * (t > 99)" }
"""
TARGET = '[[targets]]\nmodel = "0 ~ normal(log(z(100) * 1.2 / (1 - exp(-1.2))), 0.1)"'


def codes(run):
    return [finding.message.code for finding in run.result.verdict.findings]


@pytest.mark.parametrize("name", ["deep-trough", "smooth-pulse", "delay-estimated-start"])
def test_the_default_run_gives_the_exact_posterior(name):
    run, exact = fit(load_model(FIXTURES / name), Request()), pd.read_csv(FIXTURES / name / "reference.csv")
    assert run.result.verdict.grade is Grade.GOOD and run.outcome.modes == 1
    assert (abs(run.result.summary["estimate"] - exact["mean"]) < 0.06 * exact["sd"]).all()
    np.testing.assert_allclose(run.result.summary["sd"], exact["sd"], rtol=0.04)
    assert "tightened" not in codes(run)


def test_a_curve_with_a_dose_of_0_is_fitted():
    result = fit(load_model(FIXTURES / "emax-zero-dose"), Request()).result
    assert result.verdict.grade is Grade.GOOD
    assert result.estimate[2:4] == pytest.approx([3.13996e-8, 0.84268], rel=1e-5, abs=0)


@pytest.mark.parametrize("method", ["imis", "nuts"])
def test_a_run_that_fails_its_audit_is_repeated_more_strictly(make_model, tmp_path, method):
    model = make_model(HIDDEN_TROUGH + TARGET)
    sets = np.array([[0.6]])
    assert abs(model.solver_error(sets, model.log_likelihood(sets))[0]) > 1
    run = fit(model, Request(method))
    assert run.result.verdict.grade is Grade.GOOD and "tightened" in codes(run)
    assert run.result.summary.loc[0, ["estimate", "sd"]].tolist() == pytest.approx([0.6, 0.001], abs=1e-4)
    write_run(run, tmp_path / "run")
    assert read_run(tmp_path / "run").model.project.strictness == run.model.project.strictness > 0


def test_a_tightened_run_resumes_as_strictly(make_model, tmp_path):
    runner = Runner(make_model(HIDDEN_TROUGH + TARGET), Request("imis"))
    with pytest.raises(KeyboardInterrupt), Checkpoints(runner, tmp_path / "run"):
        for progress in runner.steps():
            if runner.model.project.strictness and progress.state:
                raise KeyboardInterrupt
    resumed = unfinished_in(tmp_path / "run").runner().complete()
    unbroken = fit(make_model(HIDDEN_TROUGH + TARGET), Request("imis"))
    np.testing.assert_array_equal(resumed.outcome.sets, unbroken.outcome.sets)


def test_what_is_computed_later_is_audited_too(make_model):
    model, k = make_model(HIDDEN_TROUGH), np.linspace(0.55, 0.65, 100)
    exact = np.exp(60 - 100 * k) * (1 - np.exp(-1.2)) / 1.2
    np.testing.assert_allclose(model.evaluate("z(100)", k[:, None]), exact, rtol=1e-4)


def test_a_trough_too_deep_for_doubles_is_never_called_good(make_model):
    model = make_model("""
        [parameters]
        k = "uniform(6, 10)"
        [dynamics]
        kind = "ode"
        initial = { y = 1 }
        derivatives = { y = "if(t < 100, -8, k) * y" }
        [[targets]]
        model = "0 ~ normal(log(y(200)), 5)"
    """)
    run = fit(model, Request("imis", {"budget": 2000}))
    assert run.result.verdict.grade is not Grade.GOOD and "inaccurate" in codes(run)
    assert np.isnan(model.evaluate("y(200)", np.array([[8.0]]))[0])


def test_a_tiny_difference_between_strategies_is_not_lost_in_the_solvers_error(make_model):
    model = make_model("""
        [constants]
        boost = 0
        [parameters]
        k = "uniform(0.99, 1.01)"
        [dynamics]
        kind = "ode"
        initial = { y = 1, z = 0 }
        derivatives = { y = "k * y", z = "boost * cos(30 * t)" }
        [decision]
        threshold = 1
        cost = "boost"
        effect = "y(10) + 1e-3 * boost + 0 * z(10)"
        strategies = { old = {}, new = { boost = 1 } }
    """)
    effects = decide(fit(model, Request("sir", {"draws": 1000})), Question(draws=100)).values[:, :, 1]
    assert (effects[:, 1] - effects[:, 0]).mean() == pytest.approx(1e-3, rel=1e-3)


def test_a_summary_of_only_some_draws_is_doubtful(make_model):
    model = make_model('[parameters]\na = "normal(0, 1)"\n[equations]\nroot = "sqrt(a)"')
    assert fit(model, Request("sir", {"draws": 2000})).result.verdict.grade is Grade.DOUBTFUL
