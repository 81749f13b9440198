"""A local-level model, against a Kalman filter and smoother."""

import numpy as np
import pytest

from engine.analysis.onward import go_on
from engine.analysis.sets import posterior_sets
from engine.runs.followups.decide import decide
from tests.simulators import fitted

STEP_SD, NOISE_SD, FIRST_SD, DAYS = 0.5, 0.8, 2.0, 25
LOCAL_LEVEL = f"""
    [series]
    x = {{ walk = {STEP_SD}, first = "x0", until = {DAYS + 2} }}
    [constants]
    dose = 0
    [parameters]
    x0 = "normal(0, {FIRST_SD})"
    [[targets]]
    data = "d"
    model = "y ~ normal(x(day), {NOISE_SD})"
    [decision]
    threshold = 1
    cost = "dose"
    effect = "x(40) + dose"
    strategies = {{ usual = {{}}, new = {{ dose = 2 }} }}
"""
OBSERVED = np.cumsum(np.random.default_rng(3).normal(0, 0.7, DAYS))


def smoothed(count):
    """The means and variances of the first `count` levels, by Rauch, Tung and Striebel's recursion."""
    means, variances, mean, variance = np.zeros(count), np.zeros(count), 0.0, FIRST_SD**2
    for day in range(count):
        if day < DAYS:
            gain = variance / (variance + NOISE_SD**2)
            mean, variance = mean + gain * (OBSERVED[day] - mean), (1 - gain) * variance
        means[day], variances[day] = mean, variance
        variance += STEP_SD**2
    for day in reversed(range(count - 1)):
        ahead = variances[day] + STEP_SD**2
        gain = variances[day] / ahead
        means[day] += gain * (means[day + 1] - means[day])
        variances[day] += gain**2 * (variances[day + 1] - ahead)
    return means, variances


def test_the_knots_and_what_follows_them_match_a_kalman_smoother(make_model):
    model = make_model(LOCAL_LEVEL, d={"day": range(DAYS), "y": OBSERVED})
    run = fitted(model, seed=1)
    sets, rng = posterior_sets(run.result), np.random.default_rng(1)
    assert run.result.verdict.grade == "good"
    assert go_on(model, sets, DAYS, rng) == (model, sets)

    longer, onward = go_on(model, sets, 40, rng)
    means, variances = smoothed(41)
    assert np.array_equal(onward[:, : sets.shape[1]], sets)
    levels = longer.trajectory("x(t)", np.arange(41), onward)
    assert (levels.mean(axis=0) - means) / np.sqrt(variances) == pytest.approx(0, abs=0.07)
    assert levels.var(axis=0) == pytest.approx(variances, rel=0.12)

    appraisal = decide(run)
    usual, new = appraisal.values[:, :, appraisal.decision.outcome_names.index("effect")].T
    assert usual.var() == pytest.approx(variances[40], rel=0.1)
    assert new - usual == pytest.approx(2)
