import errno
import json
import shutil
import threading
from dataclasses import fields

import numpy as np
import pandas as pd
import pytest

from engine import cli
from engine.analysis.outcomes import Iterate
from engine.analysis.result import Result
from engine.messages import InputError
from engine.methods.registry import METHODS
from engine.project.examples import examples
from engine.runs.run import Request
from engine.runs.runner import Runner, fit, load_model
from engine.runs.storage import checkpoints, results_format
from engine.runs.storage.checkpoints import Checkpoints, unfinished_in
from engine.runs.storage.run_files import write_run
from engine.runs.storage.state import load_value, save_value
from engine.runs.storage.store import read_run

COIN = '[parameters]\np = "beta(2, 2)"\n[[targets]]\nmodel = "7 ~ binomial(30, p)"'
DECAY = """
    [parameters]
    k = "lognormal(meanlog = -1, sdlog = 0.5)"
    s = "uniform(0.1, 3)"
    [dynamics]
    kind = "ode"
    initial = { A = 10 }
    flows = { "A ->" = "k * A" }
    [[targets]]
    data = "d"
    model = "y ~ normal(A(x), s)"
"""
SHORT = {
    "metropolis": {"draws": 1000},
    "nuts": {"draws": 200},
    "sir": {"draws": 20_000},
    "abc": {"draws": 20_000},
    "abc-smc": {"budget": 20_000},
}


@pytest.fixture
def stopped(make_model, tmp_path):
    """The folder of a run that was stopped."""
    runner = Runner(make_model(COIN), Request("sir"))
    next(progress for progress in runner.steps() if progress.state)
    write_run(runner.finish(), tmp_path / "run")
    return tmp_path / "run"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("method", [name for name in METHODS if name not in ("root", "pmcmc", "particle-ml")])
def test_halts_at_any_instant_change_no_draw(make_model, method):
    model = make_model(DECAY, d={"x": [1, 2, 3, 5, 8], "y": [7.7, 5.1, 4.4, 1.9, 1.2]})
    request, rng = Request(method, SHORT.get(method, {}), seed=3, workers=2), np.random.default_rng(1)
    fit(model, request)
    unbroken, state = fit(model, request), None
    for _ in range(4):
        runner = Runner(model, request, state)
        timer = threading.Timer(rng.uniform(0, 0.6 * unbroken.seconds["run"]), runner.halt.request)
        timer.start()
        list(runner.steps())
        timer.join()
        state = runner.state
    resumed = Runner(model, request, state).complete()
    pd.testing.assert_frame_equal(resumed.result.summary, unbroken.result.summary, check_exact=True)
    assert resumed.outcome.evaluations == unbroken.outcome.evaluations


@pytest.mark.parametrize(
    ("method", "settings"),
    [
        ("imis", {"ess": 500}),
        ("imis-moment", {"ess": 300, "budget": 20_000}),
        ("abc-smc", {"budget": 12_000}),
        ("metropolis", {"draws": 200}),
        ("nuts", {"draws": 50}),
        ("bfgs", {}),
    ],
)
def test_every_state_goes_on_to_the_same_bits(tmp_path, monkeypatch, method, settings):
    monkeypatch.setattr("engine.methods.batches.SLICE_SECONDS", 0.002)
    model = load_model(next(path for path in examples() if path.parent.name == "linear-regression"))
    runner = Runner(model, request := Request(method, settings, workers=1))
    states = list({id(at.state): at.state for at in runner.steps() if at.state}.values())
    unbroken = results_format.outcome_tree(runner.finish().outcome)
    for state in states[:: len(states) // 12 + 1]:
        save_value(state, tmp_path / "state.npz")
        resumed = Runner(model, request, load_value(tmp_path / "state.npz")).complete()
        np.testing.assert_equal(results_format.outcome_tree(resumed.outcome), unbroken)


def test_resume_finishes_a_stopped_run_in_place_and_then_leaves_it(stopped, make_model):
    assert cli.main(["resume", str(stopped)]) == 0
    run = read_run(stopped)
    assert not run.partial
    assert run.result.posterior.equals(fit(make_model(COIN), Request("sir")).result.posterior)
    before = contents(stopped)
    assert cli.main(["resume", str(stopped)]) == 0
    assert contents(stopped) == before


@pytest.mark.parametrize("loss", ["missing", "damaged", "another release", "another run"])
def test_a_lost_state_costs_only_resuming(stopped, make_model, tmp_path, monkeypatch, loss):
    summary = read_run(stopped).result.summary
    if loss == "missing":
        (stopped / "state.npz").unlink()
    elif loss == "damaged":
        (stopped / "state.npz").write_text("nothing")
    elif loss == "another release":
        monkeypatch.setattr("engine.runs.storage.store.__version__", "99")
    else:
        write_run(fit(make_model(COIN), Request("sir", seed=2)), tmp_path / "other")
        shutil.copy(tmp_path / "other" / "state.npz", stopped)
    assert read_run(stopped).result.summary.equals(summary)
    with pytest.raises(InputError, match="cannot go on"):
        unfinished_in(stopped)


@pytest.mark.parametrize("method", ["newton", "search", "imis", "nuts", "abc"])
def test_a_run_reopens_as_it_was_without_being_analysed(make_model, tmp_path, monkeypatch, method):
    run = fit(make_model(COIN), Request(method, SHORT.get(method, {}), starts=np.array([[0.4]])))
    write_run(run, tmp_path / "run")
    monkeypatch.setattr("engine.compiler.machine.Plan.run", None)
    again = read_run(tmp_path / "run")
    for tree, part in ((results_format.outcome_tree, "outcome"), (results_format.result_tree, "result")):
        np.testing.assert_equal(tree(getattr(again, part)), tree(getattr(run, part)))
    np.testing.assert_equal(vars(again.request), vars(run.request))
    assert "engine." not in (tmp_path / "run" / "results.json").read_text()


def test_every_field_of_the_results_has_a_place_in_the_format():
    def names(record):
        return {field.name for field in fields(record)}

    for kind, (record, keys) in results_format.KINDS.items():
        own = {"optimum": results_format.PATHS, "weighted_draws": results_format.STEPS}.get(kind, ())
        assert names(record) == {*results_format.COMMON, *keys, *own, "findings", "history", "with_prior"}
    assert names(Result) == {*results_format.RESULT, "verdict", "summary", "posterior", "figures"}
    assert names(Iterate) == {"theta", "value", "gradient", "curvature", "safeguarded"}


def test_a_run_under_way_is_neither_resumed_nor_written_over(make_model, tmp_path, capsys):
    folder = tmp_path / "run"
    with Checkpoints(Runner(make_model(COIN), Request("sir")), folder) as held:
        held.claim()
        before = contents(folder)
        assert cli.main(["resume", str(folder)]) == 2
        assert cli.main(["fit", str(tmp_path / "project.toml"), "--out", str(folder)]) == 2
        assert cli.main(["show", str(folder)]) == 2
        assert contents(folder) == before
    said = capsys.readouterr().err
    assert all(words in said for words in ("another run", "already holds files", "calibrant resume"))


def test_a_run_that_is_refused_leaves_no_folder(make_model, tmp_path):
    make_model(COIN.replace('"beta(2, 2)"', "{ lower = 0 }"))
    assert (
        cli.main(["fit", str(tmp_path / "project.toml"), "--method", "sir", "--out", str(tmp_path / "run")])
        == 2
    )
    assert not (tmp_path / "run").exists()


def test_a_full_disk_at_the_end_shows_the_results_and_keeps_the_run(
    make_model, tmp_path, monkeypatch, capsys
):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    make_model(COIN)
    with monkeypatch.context() as patch:
        patch.setattr(checkpoints, "write_files", full)
        assert cli.main(["fit", str(tmp_path / "project.toml"), "--out", str(tmp_path / "run")]) == 2
    said = capsys.readouterr()
    assert "Verdict: good" in said.out
    assert "No space left" in said.err
    assert unfinished_in(tmp_path / "run").checkpoint.state is not None
    assert cli.main(["resume", str(tmp_path / "run")]) == 0
    assert json.loads((tmp_path / "run" / "run.json").read_bytes())["verdict"] == "good"


def test_a_fault_of_ours_is_logged(make_model, tmp_path, monkeypatch, capsys, user_folder):
    make_model(COIN)
    monkeypatch.setattr("engine.cli.checking.load_model", lambda _: 1 / 0)
    assert cli.main(["check", str(tmp_path / "project.toml")]) == 1
    assert str(user_folder / "errors.log") in capsys.readouterr().err
    assert "ZeroDivisionError" in (user_folder / "errors.log").read_text()
