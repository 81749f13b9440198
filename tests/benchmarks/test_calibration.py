import pytest

from benchmarks.calibration import PROBLEMS, SHORT_RUNS, problem, sampler, uniformity

REPLICATES = 50
LEVEL = 0.01


@pytest.fixture(scope="module", params=PROBLEMS)
def model(request, tmp_path_factory):
    return problem(request.param, tmp_path_factory.mktemp("problem"))


@pytest.mark.parametrize("method", SHORT_RUNS)
def test_true_values_rank_uniformly_among_the_draws(model, method):
    assert uniformity(model, sampler(method), REPLICATES) > LEVEL


def test_a_sampler_that_counts_the_data_twice_fails_the_same_test(model):
    assert uniformity(model, sampler("imis", likelihood_power=2), REPLICATES) < LEVEL
