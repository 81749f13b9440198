import numpy as np
import pytest
from scipy import stats

from benchmarks import hard_targets
from benchmarks.verdicts import judge
from engine.analysis.verdict.findings import Grade
from engine.messages import InputError
from engine.runs.run import Request
from engine.runs.runner import Runner, fit


def project(prior="uniform(-10, 10)", observed=1):
    return f'[parameters]\nx = "{prior}"\n[[targets]]\nmodel = "{observed} ~ normal(x, 0.1)"'


def test_weights_are_likelihood_times_prior_over_the_whole_mixture(make_model):
    sample = fit(
        make_model(project("normal(0, 3)")), Request("imis", {"batch": 100, "ess": 500})
    ).state.sample
    x, prior = sample.points.sets[:, 0], stats.norm(0, 3)
    mixture = 1000 * prior.pdf(x)
    mixture += sum(
        100 * stats.norm(part.centre[0], abs(part.factor[0, 0])).pdf(x) for part in sample.components
    )
    assert len(sample.components) > 3
    assert sample.log_weights == pytest.approx(stats.norm(x, 0.1).logpdf(1) + np.log(prior.pdf(x) / mixture))


def test_the_papers_rule_stops_at_the_first_round_with_enough_distinct_resamples(make_model):
    runner = Runner(make_model(project()), Request("imis", {"stop": "paper", "optimise": False}))
    rounds = [progress.state.sample.weights for progress in runner.steps() if progress.view]
    *earlier, last = ((1 - (1 - weights) ** 3000).sum() for weights in rounds)
    assert max(earlier) <= (1 - 1 / np.e) * 3000 < last


def test_a_round_by_moments_has_the_weighted_mean_and_twice_the_covariance(make_model):
    model = make_model(project("normal(0, 3)"))
    sir = fit(model, Request("sir", {"draws": 5000}))
    (added,) = (
        Runner(model, Request("imis-moment", {"rounds": 1}), sir.state).complete().state.sample.components
    )
    assert added.centre == pytest.approx(sir.result.estimate)
    assert added.factor**2 == pytest.approx(2 * sir.result.covariance)


def test_more_sir_draws_begin_with_the_same_ones(make_model):
    model = make_model(project())
    first, request = fit(model, Request("sir", {"draws": 500})), Request("sir", {"draws": 1000})
    extended, whole = Runner(model, request, first.state).complete().outcome, fit(model, request).outcome
    assert np.array_equal(extended.sets, whole.sets)
    assert extended.log_weights == pytest.approx(whole.log_weights)


@pytest.mark.parametrize("earlier", ["sir", "search", "imis"])
def test_a_run_continues_from_the_draws_of_another(make_model, earlier):
    first = fit(make_model(project()), Request(earlier, {"draws": 8000}))
    second = Runner(first.model, Request("imis-moment"), first.state).complete()
    assert second.result.verdict.grade is Grade.GOOD
    assert second.result.estimate[0] == pytest.approx(1, abs=0.005)
    assert second.result.log_evidence == pytest.approx(np.log(1 / 20), abs=0.04)
    assert np.isin(first.state.sample.points.sets, second.outcome.sets).all()


def test_draws_are_not_reused_for_another_likelihood(make_model):
    state = fit(make_model(project()), Request("sir", {"draws": 1000})).state
    with pytest.raises(InputError) as error:
        Runner(make_model(project(observed=2)), Request("imis-moment"), state).complete()
    assert error.value.message.code == "other_likelihood"


@pytest.mark.parametrize("method", ["imis", "imis-moment"])
def test_a_range_that_few_prior_draws_pass_is_filled_evenly(make_model, method):
    model = make_model('[parameters]\nx = "uniform(0, 1)"\n[[targets]]\nmodel = "within(x, 0.5, 0.5001)"')
    result = fit(model, Request(method)).result
    assert result.verdict.grade is Grade.GOOD
    assert stats.kstest(result.posterior.x, stats.uniform(0.5, 1e-4).cdf).statistic < 0.03
    assert result.log_evidence == pytest.approx(np.log(1e-4), abs=0.05)


def test_the_coverage_check_exposes_tails_that_the_weights_know_nothing_of():
    result = fit(hard_targets.heavy_tails().model(), Request("imis", {"rounds": 3})).result
    assert result.ess > 400
    assert "gaps" in [finding.message.code for finding in result.verdict.findings]


def test_gaps_in_long_tails_are_filled():
    target = hard_targets.heavy_tails()
    assert judge(target, target.model(), "imis", seed=1) == "right"
