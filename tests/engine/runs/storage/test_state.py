import json
from itertools import islice

import numpy as np
import pandas as pd
import pytest

from engine.methods.method import Needs
from engine.methods.registry import METHODS
from engine.runs.run import Request
from engine.runs.runner import Runner, fit
from engine.runs.storage.state import load_value, save_value

TEXT = '[parameters]\np = "beta(2, 2)"\n[[targets]]\nmodel = "7 ~ binomial(30, p)"'
SHORT = {
    "metropolis": {"draws": 500},
    "nuts": {"draws": 300},
    "sir": {"draws": 5000},
    "abc-smc": {"budget": 20_000},
}


@pytest.mark.parametrize("method", [name for name, each in METHODS.items() if Needs.FILTER not in each.needs])
def test_going_on_from_a_saved_state_equals_an_unbroken_run(make_model, tmp_path, method):
    model, request = make_model(TEXT), Request(method, SHORT.get(method, {}), seed=3, workers=1)
    runner = Runner(model, request)
    states = [progress.state for progress in runner.steps() if progress.state is not None]
    unbroken = runner.finish()
    for state in (states[0], states[len(states) // 2], states[-1]):
        save_value(state, tmp_path / "state.npz")
        resumed = Runner(model, request, load_value(tmp_path / "state.npz")).complete()
        pd.testing.assert_frame_equal(resumed.result.summary, unbroken.result.summary, check_exact=True)
        assert resumed.outcome.evaluations == unbroken.outcome.evaluations


def test_a_stopped_run_is_partial_and_not_good(make_model):
    runner = Runner(make_model(TEXT), Request("newton"))
    list(islice(runner.steps(), 2))
    run = runner.finish()
    assert run.partial
    assert run.result.verdict.grade == "doubtful"


def test_findings_and_special_numbers_survive(make_model, tmp_path):
    findings = fit(make_model(TEXT), Request("search")).result.verdict.findings
    save_value({"findings": findings, "edge": (np.inf, None, [1, 0.1])}, tmp_path / "value.npz")
    assert load_value(tmp_path / "value.npz") == {"findings": findings, "edge": (np.inf, None, [1, 0.1])}


@pytest.mark.parametrize(
    "name", ["pathlib:Path", "engine.runs.storage.state:Path", "engine.runs.runner:Runner"]
)
def test_only_the_engines_records_are_built(tmp_path, name):
    np.savez(tmp_path / "other.npz", tree=np.frombuffer(json.dumps(["record", name, {}]).encode(), np.uint8))
    with pytest.raises(ValueError, match="not one of"):
        load_value(tmp_path / "other.npz")
