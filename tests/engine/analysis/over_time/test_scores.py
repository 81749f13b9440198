import numpy as np
import pytest
from scipy import stats

from engine.analysis.over_time.scores import HUB_LEVELS, is_covered, naive_quantiles, weighted_interval_score

QUANTILES = stats.norm(10, 3).ppf(HUB_LEVELS)[:, None] * np.ones(4)
OBSERVED = np.array([10.0, 13, 15.5, -4])


def test_the_score_is_the_weighted_sum_of_interval_scores():
    total = abs(OBSERVED - 10) / 2
    for level, lower, upper in zip(HUB_LEVELS[:11], QUANTILES, QUANTILES[::-1], strict=False):
        outside = np.maximum(lower - OBSERVED, 0) + np.maximum(OBSERVED - upper, 0)
        total += level * (upper - lower + outside / level)
    assert weighted_interval_score(QUANTILES, OBSERVED) == pytest.approx(total / 11.5)


def test_coverage_is_of_central_intervals():
    assert is_covered(QUANTILES, OBSERVED, 0.5).tolist() == [1, 0, 0, 0]
    assert is_covered(QUANTILES, OBSERVED, 0.95).tolist() == [1, 1, 1, 0]


def test_the_naive_forecast_of_a_random_walk_widens_as_it_should():
    past = np.random.default_rng(1).normal(size=20_000).cumsum()
    expected = past[-1] + np.outer(stats.norm.ppf(HUB_LEVELS), np.sqrt([1, 2, 3]))
    assert naive_quantiles(past, 3) == pytest.approx(expected, abs=0.15)
    assert naive_quantiles(np.array([9.0, 0, 7, 1]), 6).min() == 0
