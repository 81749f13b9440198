"""Variational Bayes, against the optima of its bound that can be worked out by hand."""

import numpy as np
import pytest
from scipy import special, stats

from engine.runs.run import Request
from engine.runs.runner import Runner

RIDGE = """
    [parameters]
    a = "normal(0, 1)"
    b = "normal(0, 1)"
    [[targets]]
    model = "1 ~ normal(a + b, 0.01)"
"""
PRECISION = np.eye(2) + 1e4
RATE = """
    [parameters]
    rate = "gamma(shape = 1, rate = 1)"
    [[targets]]
    model = "2 ~ poisson(rate)"
"""


def fitted(model, **settings):
    runner = Runner(model, Request("variational", settings, workers=1))
    state = [each.state for each in runner.steps()][-1]
    return state.ascent, runner.finish().result


def test_a_full_rank_normal_is_a_normal_posterior_and_its_bound_is_the_evidence(make_model):
    ascent, result = fitted(make_model(RIDGE))
    assert ascent.normal.inverse.T @ ascent.normal.inverse == pytest.approx(PRECISION, rel=1e-3)
    assert ascent.bounds[-1] == pytest.approx(stats.norm(0, np.sqrt(2.0001)).logpdf(1), abs=1e-3)
    assert result.verdict.grade == "good"


def test_a_mean_field_normal_has_the_conditional_sds_and_is_not_called_good(make_model):
    ascent, result = fitted(make_model(RIDGE), family="mean-field")
    assert ascent.normal.factor.diagonal() == pytest.approx(PRECISION.diagonal() ** -0.5, rel=0.1)
    assert ascent.normal.centre == pytest.approx(np.linalg.solve(PRECISION, [1e4, 1e4]), abs=1e-3)
    assert result.verdict.grade != "good"
    assert {"family": "full-rank"} in [
        each.next_step.settings for each in result.verdict.findings if each.next_step
    ]


def test_the_bound_leaves_laplace_for_its_own_optimum_and_the_weights_correct_that(make_model):
    ascent, result = fitted(make_model(RATE))
    # For the log of a gamma(3, 2), the best normal has variance 1 / 3 and a mean below the mode by half that.
    assert ascent.normal.centre[0] == pytest.approx(np.log(3 / 2) - 1 / 6, abs=0.06)
    assert abs(ascent.normal.factor[0, 0]) == pytest.approx(3**-0.5, rel=0.1)
    row, exact = result.summary.iloc[0], stats.gamma(3, scale=1 / 2)
    assert [row.lower, row.upper] == pytest.approx(exact.interval(0.95), rel=0.05)
    assert result.log_evidence == pytest.approx(special.gammaln(3) - np.log(2 * 2**3), abs=0.02)


def test_a_flat_prior_gives_a_posterior_and_no_evidence(make_model):
    _, result = fitted(make_model('[parameters]\nm = {}\n[[targets]]\nmodel = "3 ~ normal(m, 2)"'))
    assert (result.estimate[0], result.summary.sd[0]) == pytest.approx((3, 2), abs=0.05)
    assert result.log_evidence is None and result.verdict.grade == "good"


def test_a_peak_on_a_constraint_gives_the_truncated_posterior(make_model):
    text = (
        'constraints = ["a < 0"]\n[parameters]\na = "normal(0, 1)"\n[[targets]]\nmodel = "1 ~ normal(a, 1)"'
    )
    _, result = fitted(make_model(text))
    exact = stats.truncnorm(-np.inf, -(0.5**0.5), 0.5, 0.5**0.5)
    assert (result.estimate[0], result.summary.sd[0]) == pytest.approx((exact.mean(), exact.std()), abs=0.02)


def test_a_wide_skirt_about_a_narrow_peak_is_not_lost(make_model):
    mixture = "log(0.8 * exp(-x^2 / 2e-6) / 0.001 + 0.2 * exp(-x^2 / 200) / 10)"
    _, result = fitted(
        make_model(f'[parameters]\nx = "normal(0, 30)"\n[[targets]]\nlog_likelihood = "{mixture}"')
    )
    skirt = 0.2 * np.sqrt(0.9)  # The prior takes a tenth off its variance of 100.
    assert result.summary.sd[0] == pytest.approx(np.sqrt(90 * skirt / (0.8 + skirt)), rel=0.1)
