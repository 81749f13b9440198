import numpy as np
import pytest

from engine.methods.mcmc.mass_matrix_adaptation import adapt_metrics
from engine.methods.mcmc.metric import diagonal_metric
from engine.methods.mcmc.trace import blank_trace


def test_gradients_give_a_normal_posteriors_covariance_from_draws_that_do_not_follow_it():
    covariance = np.array([[4.0, 1.5], [1.5, 1.0]])
    trace = blank_trace(chains=2, length=100, size=2, gradients=True)
    trace.position[:] = np.random.default_rng(0).uniform(3, 9, trace.position.shape)
    trace.gradient[:] = -trace.position @ np.linalg.inv(covariance)
    trace.mode[:] = 0
    (metric,), change = adapt_metrics((diagonal_metric(np.zeros(2), np.ones(2)),), trace, dense=True)
    assert metric.factor @ metric.factor.T == pytest.approx(covariance, rel=0.01)
    assert change == pytest.approx(np.sqrt(np.linalg.eigvalsh(covariance)[-1]), rel=0.01)
