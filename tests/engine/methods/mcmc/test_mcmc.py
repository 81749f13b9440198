import numpy as np
import pytest
from scipy import stats

from benchmarks import hard_targets
from engine.analysis.verdict.findings import Grade
from engine.messages import InputError
from engine.runs.run import Request
from engine.runs.runner import Runner, fit
from engine.runs.storage.state import load_value, save_value

BOTH = pytest.mark.parametrize("method", ["metropolis", "nuts"])


@pytest.fixture
def normal(make_model):
    return make_model('[parameters]\nx = "normal(0, 1)"')


def test_a_rejected_move_repeats_the_draw(normal):
    chains = fit(normal, Request("metropolis", {"step": 2.4, "draws": 20_000})).outcome
    acceptance = 2 / np.pi * np.arctan(2 / 2.4)
    assert chains.draws.std() == pytest.approx(1, abs=0.015)
    assert (np.diff(chains.draws, axis=1) != 0).mean() == pytest.approx(acceptance, abs=0.01)
    assert chains.acceptance.mean() == pytest.approx(acceptance, abs=0.01)


@BOTH
def test_500_draws_and_500_more_are_1000_in_one_go(normal, method):
    first = fit(normal, Request(method, {"draws": 500}))
    request = Request(method, {"draws": 1000})
    extended = Runner(normal, request, first.state).complete().outcome.draws
    assert extended.shape == (4, 1000, 1)
    assert np.array_equal(extended, fit(normal, request).outcome.draws)
    assert not np.intersect1d(extended[0], extended[1]).size


@BOTH
def test_stepping_shows_each_iteration_and_changes_no_draw(normal, method):
    request = Request(method, {"draws": 20, "warmup": 50})
    runner = Runner(normal, request)
    runner.stepping = True
    views = [progress.view for progress in runner.steps() if progress.view]
    assert [view.iterations[-1] for view in views] == list(range(71))
    assert np.array_equal(views[-1].traces[:, 51:], fit(normal, request).outcome.draws)


def test_chains_start_where_the_user_put_them(normal):
    starts = np.array([[-8.0], [-3.0], [2.0], [9.0]])
    view = next(
        progress.view
        for progress in Runner(normal, Request("metropolis", starts=starts)).steps()
        if progress.view
    )
    assert view.traces[:, 0] == pytest.approx(starts)


def test_a_run_cannot_be_continued_with_other_chains(normal):
    state = fit(normal, Request("nuts", {"draws": 10})).state
    with pytest.raises(InputError):
        Runner(normal, Request("nuts", {"chains": 2}), state).complete()


def test_a_long_run_is_thinned_as_it_goes(normal):
    finished = fit(normal, Request("metropolis", {"step": 0.2}))
    assert finished.outcome.thin > 1
    assert finished.outcome.draws.shape[1] <= 10_001
    assert finished.result.ess >= 2000
    assert finished.outcome.draws.std() == pytest.approx(1, abs=0.05)


def test_nuts_has_the_right_variance_and_tails(normal):
    draws = fit(normal, Request("nuts", {"draws": 50_000, "acceptance": 0.5})).outcome.draws
    assert draws.var() == pytest.approx(1, abs=0.02)
    assert (np.abs(draws) > 2.5).mean() == pytest.approx(2 * stats.norm.sf(2.5), rel=0.1)


def test_halving_steps_reaches_the_neck_of_a_funnel_where_textbook_nuts_diverges():
    model = hard_targets.funnel(2).model()
    textbook = fit(model, Request("nuts", {"halvings": 0, "draws": 5000})).result
    assert "divergences" in [finding.message.code for finding in textbook.verdict.findings]
    result = fit(model, Request("nuts")).result
    assert result.verdict.grade is Grade.GOOD
    assert np.quantile(result.posterior.v, [0.025, 0.5]) == pytest.approx([-5.88, 0], abs=0.6)


def test_funnel_moves_cross_a_funnel_of_ten_parameters_in_a_short_run():
    result = fit(hard_targets.funnel().model(), Request("nuts", {"draws": 1000})).result
    assert result.ess > 800
    assert np.quantile(result.posterior.v, [0.05, 0.5, 0.95]) == pytest.approx([-4.93, 0, 4.93], abs=0.7)


def test_chains_with_funnel_moves_go_on_from_a_saved_state_as_if_unbroken(tmp_path):
    model, settings = hard_targets.funnel(3).model(), {"chains": 2, "warmup": 400}
    state = fit(model, Request("nuts", settings | {"draws": 50})).state
    assert state.snapshot.funnel_moves.leader.size
    save_value(state, tmp_path / "state.npz")
    request = Request("nuts", settings | {"draws": 100})
    resumed = Runner(model, request, load_value(tmp_path / "state.npz")).complete()
    assert np.array_equal(resumed.outcome.draws, fit(model, request).outcome.draws)


def test_a_jump_in_the_density_is_crossed_without_divergences(make_model):
    model = make_model('[parameters]\nx = "normal(0, 1)"\n[[targets]]\nlog_likelihood = "-2.5 * (x > 0)"')
    result = fit(model, Request("nuts")).result
    assert result.verdict.grade is Grade.GOOD
    assert (result.posterior.x > 0).mean() == pytest.approx(1 / (1 + np.exp(2.5)), abs=0.02)


def test_chains_cannot_go_on_under_a_changed_model(normal, make_model):
    state = fit(normal, Request("nuts", {"draws": 10})).state
    with pytest.raises(InputError):
        Runner(make_model('[parameters]\nx = "normal(1, 3)"'), Request("nuts"), state).complete()
