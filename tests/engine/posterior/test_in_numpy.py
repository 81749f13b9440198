"""Methods need no more than a `Posterior`, which here is a few lines of NumPy."""

import numpy as np
import pytest
from scipy import stats

from engine.analysis.diagnostics.weights import normalise
from engine.analysis.draws.precision import grade_and_ess
from engine.analysis.outcomes import Chains
from engine.methods.method import Job, Statement
from engine.methods.registry import METHODS
from engine.posterior.in_numpy import NumpyPosterior
from engine.posterior.protocol import Parameter, Traits


class Coin(NumpyPosterior):
    """3 heads in 10, under a flat prior: the posterior is beta(4, 8)."""

    def prior_quantile(self, unit):
        return unit

    def log_prior(self, sets):
        return np.where((sets[:, 0] > 0) & (sets[:, 0] < 1), 0.0, -np.inf)

    def log_likelihood(self, sets):
        return 3 * np.log(sets[:, 0]) + 7 * np.log1p(-sets[:, 0])

    def simulated_errors(self, sets, rng, noise):
        return rng.binomial(10, sets) - 3.0


def outcome_of(method):
    coin = Coin([Parameter("p", "p", 0, 1, None, None, has_prior=True)], Traits(effort=100, rows=1))
    job = Job(coin, method.settings(), seed=1)
    with np.errstate(all="ignore"):
        *_, last = method.steps(job, None)
        return method.conclude(job, last.state)


def methods_that(*statements):
    return pytest.mark.parametrize(
        "name", [name for name, each in METHODS.items() if each.statement in statements]
    )


@methods_that(Statement.SAMPLED, Statement.APPROXIMATED)
def test_every_sampler_gives_the_posterior(name):
    outcome = outcome_of(METHODS[name])
    grade, ess = grade_and_ess(outcome, ["p"])
    assert grade == "good"
    is_chains = isinstance(outcome, Chains)
    draws, weights = (outcome.draws, None) if is_chains else (outcome.sets, normalise(outcome.log_weights))
    for share in (0.05, 0.5, 0.95):
        below = np.average(draws.ravel() < stats.beta(4, 8).ppf(share), weights=weights)
        assert below == pytest.approx(share, abs=4 * np.sqrt(share * (1 - share) / ess))


@methods_that(Statement.MAXIMISED, Statement.BEST_OF)
def test_every_optimiser_gives_the_maximum(name):
    # A filter's likelihood is noisy, so its peak is known only to a hundredth of the standard error, 0.145.
    error = 0.00145 if name == "particle-ml" else 1e-4
    assert outcome_of(METHODS[name]).path[-1].theta == pytest.approx([0.3], abs=error)
