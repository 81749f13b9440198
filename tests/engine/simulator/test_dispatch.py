"""Whatever a simulator does costs only the sets at fault."""

import numpy as np
import pytest

from engine.messages import InputError
from engine.runs.run import Request
from engine.runs.runner import Runner
from engine.simulator import child
from tests.simulators import COMMAND, FUNCTION, allowed, eventually, fitted, said

SETS = np.column_stack([np.linspace(-1, 1, 24), np.linspace(0, 1, 24)])
SETS[[9, 20], 0] = 2, 3
AT_FAULT = SETS[:, 0] > 1.5


def assert_only_the_faulty_fail(model):
    with allowed(workers=2):
        predicted = model.predict(SETS)[0]
        reason = str(model.explain(SETS[9]).message)
    expected = SETS[:, :1] + SETS[:, 1:] * [-1, 0, 1]
    np.testing.assert_allclose(predicted[~AT_FAULT], expected[~AT_FAULT], atol=1e-11)
    assert np.isnan(predicted[AT_FAULT]).all()
    return reason


@pytest.mark.parametrize(
    ("how", "trouble", "words"),
    [
        (COMMAND, "crash", "status 7. Its last words were: no such population"),
        (COMMAND, "nan", "“y” is missing or NaN at t = 0"),
        (COMMAND, "text", "“oops” in the column “y”"),
        (COMMAND, "skip", "no row for this set"),
        (COMMAND, "short", "“y” is missing or NaN at t = 1"),
        (FUNCTION, "raise", "ValueError: negative population"),
        (FUNCTION, "crash", "no such population"),
    ],
    ids=lambda value: value[:8],
)
def test_a_failure_is_narrowed_to_its_sets_and_explained(line, how, trouble, words):
    assert words in assert_only_the_faulty_fail(line.model(how, trouble))


@pytest.mark.parametrize("how", [COMMAND, FUNCTION], ids=["command", "function"])
def test_a_hang_ends_at_the_time_limit_with_all_that_it_started(line, how):
    reason = assert_only_the_faulty_fail(line.model(how, "hang", "time_limit = 1"))
    assert "time limit of 1 s" in reason
    assert line.noted("hanging")
    assert eventually(lambda: not line.hanging(), 2)


def test_an_endless_flood_is_cut_off(line, monkeypatch):
    monkeypatch.setattr(child, "FLOOD_MEGABYTES", 8)
    reason = assert_only_the_faulty_fail(line.model(trouble="flood"))
    assert "more than 8 MB" in reason
    assert len(reason) < 600


def test_a_talkative_simulator_is_not_held_up(line):
    with allowed():
        assert np.isfinite(line.model(trouble="chatter").log_likelihood(SETS)).all()


def test_a_run_counts_its_failures_and_shows_their_last_words(line):
    run = fitted(line.model(FUNCTION, "raise"), "sir", {"draws": 300})
    failed = {text for text in line.noted() if float(text.split(",")[0]) > 1.5}
    assert run.outcome.failures == len(failed) > 10
    assert f"failed on {len(failed)} of" in said(run)
    assert "negative population" in said(run)


def test_a_simulator_that_never_works_is_refused_early(line):
    with pytest.raises(InputError, match="no such population"):
        fitted(line.model(trouble="always"))
    assert len(set(line.noted())) < 40


def test_a_missing_program_is_named(line):
    model = line.model('command = ["no-such-program", "{parameters}", "{outputs}"]')
    with pytest.raises(InputError, match="“no-such-program” was not found"):
        fitted(model)


@pytest.mark.parametrize("how", [COMMAND, FUNCTION], ids=["command", "function"])
def test_stop_ends_the_whole_tree_and_keeps_no_half_step(line, how):
    with allowed():
        runner = Runner(line.model(how, "hang"), Request("sir", {"draws": 500}, workers=2))
    for _ in runner.steps():
        if line.noted("hanging"):
            break
    with pytest.raises(InputError):
        runner.finish()
    assert eventually(lambda: not line.hanging(), 2)


def test_a_stopped_run_is_summarised_without_starting_anything(line):
    with allowed():
        runner = Runner(line.model(), Request("bfgs"))
    for progress in runner.steps():
        if progress.view:
            break
    starts = line.noted("starts")
    assert runner.finish().partial
    assert line.noted("starts") == starts
