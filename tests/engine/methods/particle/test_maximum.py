"""Maximum likelihood through a filter, against likelihoods that are known exactly."""

from types import SimpleNamespace

import numpy as np
import pytest
from scipy import optimize, stats

from benchmarks import small_populations
from engine.analysis.optimum.noisy_profile import is_vague, walk_to_end
from engine.analysis.optimum.noisy_surface import NoisyLikelihood, Patch
from engine.analysis.over_time.forecast import forecast
from engine.analysis.summaries.target_fit import fit_by_row
from engine.methods.pausing import run_to_end
from engine.project.schema import ForecastEntry
from engine.runs.followups.expressions import expression_row
from engine.runs.followups.outlook import drawing
from engine.runs.method_text.calibration import calibration_text
from engine.runs.run import Request
from engine.runs.runner import Runner, fit
from engine.runs.storage.run_files import write_run
from engine.runs.storage.state import load_value, save_value
from engine.runs.storage.store import read_run
from tests.engine.methods.particle.test_pmcmc import codes, deaths

NO_PRIOR = "{ lower = 0 }"


def log_likelihood(k):
    return stats.binom.logpmf([21, 16, 11], [30, 21, 16], np.exp(-k)).sum()


def test_the_estimate_its_error_and_its_profile_interval_are_the_exact_ones(make_model, tmp_path):
    run = fit(deaths(make_model, NO_PRIOR), Request("auto", workers=1))
    best, sd = np.log(67 / 48), (19 / 48 / 67) ** 0.5
    ends = [
        optimize.brentq(lambda k: log_likelihood(best) - log_likelihood(k) - 1.9207, best, far)
        for far in (0.01, 2)
    ]
    write_run(run, tmp_path / "run")
    for each in (run, read_run(tmp_path / "run")):
        row = each.result.summary.iloc[0]
        assert (each.outcome.method, each.result.verdict.grade) == ("particle-ml", "good")
        assert [row["estimate"], row["lower"], row["upper"]] == pytest.approx([best, *ends], abs=0.1 * sd)
        assert row["sd"] == pytest.approx(sd, rel=0.1)
        assert dict(each.result.figures)["aic"] == pytest.approx(2 - 2 * log_likelihood(best), abs=0.1)
        assert "particle filter" in " ".join(map(str, calibration_text(each)))
    ahead = forecast(run_to_end(drawing(run)), ForecastEntry(ahead="1")).series[0]
    assert ahead.estimate[-1] == pytest.approx(11 * 48 / 67, abs=0.4)
    expected = 30 * (48 / 67) ** np.arange(1, 4)
    assert fit_by_row(run.model, run.result)["fitted"].to_numpy() == pytest.approx(expected, abs=0.4)


def test_an_end_in_a_corner_and_a_difference_along_a_ridge_have_their_exact_profiles():
    """Births less deaths are well known, and the fewest births go with no deaths, where most runs give 0."""
    case, seen = (
        (small_populations.BIRTHS, small_populations.FOUND),
        [5, 4, 8, 11, 15, 14, 12, 15, 14, 14, 17, 11],
    )
    run = fit(small_populations.model_of(*case, seen, "{{ lower = 0 }}"), Request("auto", workers=1))
    deaths = np.linspace(0, 0.6, 13)

    def highest(births, deaths):
        sets = np.column_stack(np.broadcast_arrays(births, deaths)).clip(0)
        return np.log(small_populations.likelihood(*case, seen, sets).max())

    growth, level = expression_row(run, "a - b").iloc[0], highest(0.23, 0.172) - 1.9207
    assert run.result.verdict.grade == "good"
    assert highest(run.result.summary["lower"][0], deaths / 20) == pytest.approx(level, abs=0.3)
    for end in growth["lower"], growth["upper"]:
        assert highest(deaths + end, deaths) == pytest.approx(level, abs=0.3)


def test_a_maximum_on_a_bound(make_model):
    """With no deaths in 90 chances, the log-likelihood is -90 k."""
    run = fit(deaths(make_model, NO_PRIOR, left=(30, 30, 30)), Request("auto", workers=1))
    row = run.result.summary.iloc[0]
    assert (row["estimate"], row["lower"]) == (0, 0)
    assert row["upper"] == pytest.approx(1.9207 / 90, rel=0.1)
    assert "on_bound" in codes(run)


@pytest.mark.parametrize(
    "case", [{"left": (0, 0, 0)}, {"prior": f"{NO_PRIOR}\nother = {NO_PRIOR}", "rate": "(k + other)"}]
)
def test_an_estimate_that_the_data_do_not_decide_is_not_good(make_model, case):
    run = fit(deaths(make_model, **{"prior": NO_PRIOR} | case), Request("auto", workers=1))
    assert run.result.verdict.grade == "doubtful"


def test_workers_and_stops_change_nothing(make_model, tmp_path):
    model, request = deaths(make_model, NO_PRIOR), Request("particle-ml", {"runs": 1000}, workers=2)
    runner = Runner(model, Request("particle-ml", {"runs": 1000}, workers=1))
    states = [progress.state for progress in runner.steps() if progress.view]
    unbroken = runner.finish()
    for state in (states[0], states[-2]):
        save_value(state, tmp_path / "state.npz")
        resumed = Runner(model, request, load_value(tmp_path / "state.npz")).complete()
        assert resumed.result.summary.equals(unbroken.result.summary)
    for state in states[:-1]:
        assert Runner(model, request, state).finish().result.verdict.grade != "good"


def test_data_that_no_particle_can_follow_fail(make_model):
    run = fit(deaths(make_model, NO_PRIOR, left=(21, 23, 11)), Request("auto", workers=1))
    assert run.result.verdict.grade == "failed"
    assert "observed at time 2 (left)" in str(run.result.verdict.findings[0].message)


def test_an_initial_count_has_the_interval_of_the_whole_numbers(make_model):
    model = make_model(
        """
        [parameters]
        first = { lower = 1, upper = 60, start = 15 }
        [dynamics]
        kind = "stochastic"
        initial = { I = "first" }
        flows = { "I ->" = "0.3 * I" }
        [[targets]]
        data = "d"
        model = "y ~ exact(I(day))"
        """,
        d={"day": [1, 2, 4], "y": [4, 3, 1]},
    )
    logs = stats.binom.logpmf(4, np.arange(60), np.exp(-0.3))
    within = np.flatnonzero(logs > logs.max() - 1.9207)
    row = fit(model, Request("auto", workers=1)).result.summary.iloc[0]
    assert [row["lower"], row["upper"]] == pytest.approx([within[0] - 0.5, within[-1] + 0.5], abs=0.05)


@pytest.mark.parametrize(("floor", "is_flat"), [(50, False), (2.3, False), (1.95, True)])
def test_an_end_on_a_flat_profile_is_right_or_is_called_vague(floor, is_flat):
    """The log-likelihood falls as a normal's at first, and then levels off at minus `floor`."""
    rng = np.random.default_rng(1)

    def logs(sets):
        yield
        return floor * np.expm1(-(sets[:, 0] ** 2) / 2 / floor) + rng.normal(-0.125, 0.5, len(sets))

    likelihood = NoisyLikelihood(SimpleNamespace(lower=np.array([-99.0]), upper=np.array([99.0])), rng, logs)
    patch = Patch(np.zeros(1), np.eye(1), np.full(1, np.nan))
    end = run_to_end(walk_to_end(likelihood, patch, 0, lambda sets: sets[:, 0], 1, 0.01))
    assert (np.isnan(end.value) or is_vague(end.value, end.error, 0)) == is_flat
    if not is_flat:
        exact = np.sqrt(-2 * floor * np.log1p(-1.9207 / floor))
        assert end.value == pytest.approx(exact, abs=4 * end.error)
