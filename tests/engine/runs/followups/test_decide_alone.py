"""A decision with nothing to calibrate."""

import json

import numpy as np
import pandas as pd
import pytest

from engine.cli import main
from engine.messages import InputError
from engine.runs.followups.decide import Question, decide

UNCERTAIN = """
    [constants]
    on = 0
    [parameters]
    gain = "lognormal(meanlog = 0, sdlog = 0.5)"
    price = "gamma(mean = 40, sd = 30)"
    [decision]
    cost = "on * price"
    effect = "on * gain"
    threshold = 100
    strategies = { old = {}, new = { on = 1 } }
"""
CORRELATED = """
    [constants]
    on = 0
    [parameters.fit]
    prior = "multivariate_normal(1, 2, 3)"
    names = ["a", "b", "c"]
    covariance = COVARIANCE
    [decision]
    cost = "on * a"
    effect = "on * (b + c)"
    threshold = 1
    strategies = { old = {}, new = { on = 1 } }
"""


def test_the_command_gives_the_textbooks_icer_from_a_project_alone(case, tmp_path):
    text = (case("hiv-therapy") / "project.toml").read_text(encoding="utf-8")
    text = text.replace("combo * (t < 2)", "combo * (t <= 2)") + 'counting = "end"\n'
    (tmp_path / "project.toml").write_text(text, encoding="utf-8")
    assert main(["decide", str(tmp_path / "project.toml"), "--out", str(tmp_path / "out")]) == 0
    for name in ("strategies", "base-case"):
        table = pd.read_csv(tmp_path / "out" / f"{name}.csv")
        np.testing.assert_allclose(table["cost"], [44663.45, 50601.65], atol=0.005)
        assert table["icer"][1] == pytest.approx(6275.96, abs=0.005)
    assert json.loads((tmp_path / "out" / "decision.json").read_text(encoding="utf-8"))["draws"] == 1


def test_the_base_case_is_at_the_means_unless_a_value_is_given(make_model):
    appraisal = decide(None, Question(make_model(UNCERTAIN)))
    assert appraisal.base_case.strategies["icer"][1] == pytest.approx(40 / np.exp(0.125))
    assert appraisal.strategies["icer"][1] == pytest.approx(40 / np.exp(0.125), rel=0.002)
    valued = decide(None, Question(make_model(UNCERTAIN + "inputs.gain.value = 1")))
    assert valued.base_case.strategies["icer"][1] == pytest.approx(40)
    np.testing.assert_array_equal(valued.values, appraisal.values)


def test_a_project_with_targets_needs_its_run(make_model):
    with pytest.raises(InputError, match="calibrat"):
        decide(None, Question(make_model(UNCERTAIN + '[[targets]]\nmodel = "1 ~ normal(gain, 1)"')))


def test_correlated_inputs_are_drawn_with_their_covariance(make_model):
    model = make_model(CORRELATED.replace("COVARIANCE", "[[4], [1.2, 1], [-1, -0.5, 2]]"))
    appraisal = decide(None, Question(model, draws=50_000))
    np.testing.assert_allclose(appraisal.base_case.theta, [1, 2, 3])
    expected = [[4, 1.2, -1], [1.2, 1, -0.5], [-1, -0.5, 2]]
    np.testing.assert_allclose(np.cov(appraisal.sets.T), expected, atol=0.04)


@pytest.mark.parametrize(
    ("covariance", "words"),
    [
        ("[[1], [2, 1], [0, 0, 1]]", "leaves “b” no variance"),
        ("[[1, 0.1, 0], [0.2, 1, 0], [0, 0, 1]]", "both 0.1 and 0.2"),
        ("[[1], [0, 1]]", "needs 3 rows"),
    ],
)
def test_an_impossible_covariance_is_refused(make_model, covariance, words):
    with pytest.raises(InputError, match=words):
        make_model(CORRELATED.replace("COVARIANCE", covariance))
