"""Simulated chain-binomial steps against processes whose distributions are known."""

import numpy as np
import pytest
from scipy import stats

from tests.engine.model.dynamics.test_stochastic import RUNS, largest_gap


def stepped(make_model, initial, flows, reading, more="step = 0.5"):
    return make_model(f"""
        [parameters]
        k = {{}}
        [dynamics]
        kind = "stochastic"
        initial = {{ {initial} }}
        flows = {{ {flows} }}
        {more}
        [[targets]]
        model = "0 ~ poisson({reading})"
    """)


@pytest.mark.parametrize(
    ("initial", "flows", "reading", "distribution"),
    [
        ("A = 30", '"A ->" = "k * A"', "A(1.5)", stats.binom(30, np.exp(-1.5))),
        ("A = 5000", '"A ->" = "k * A"', "A(1)", stats.binom(5000, np.exp(-1))),
        ("A = 30", '"A ->" = "12 * k"', "A(0.5)", stats.binom(30, np.exp(-0.2))),
        (
            "A = 30, B = 0, C = 0",
            '"A -> C" = "A", "A -> B" = "k * A", "A ->" = "2 * A"',
            "moved('A -> B', 0, 0.5)",
            stats.binom(30, (1 - np.exp(-2)) / 4),
        ),
        # Nobody can enter and leave in one step, and a rate is taken at the step's beginning.
        ("A = 0", '"-> A" = "8 * k * (1 + t)", "A ->" = "1000 * A"', "A(2)", stats.poisson(10)),
        # A Poisson whose mean has gamma noise is negative binomial, with size t / sd^2.
        ("A = 0", '"-> A" = "5 * k * white_noise(0.8)"', "A(2)", stats.nbinom(2 / 0.64, 1 / (1 + 5 * 0.64))),
    ],
)
def test_steps_have_the_exact_distribution(make_model, initial, flows, reading, distribution):
    counts = stepped(make_model, initial, flows, reading).simulate(
        np.ones((RUNS, 1)), np.random.default_rng(0), noise=False
    )
    assert largest_gap(counts[0][:, 0], distribution) < 1.95 / RUNS**0.5


def test_a_negative_rate_is_named_by_its_time(make_model):
    model = stepped(make_model, "A = 1000", '"A ->" = "0.1 * k * (1.2 - t) * A"', "A(3)")
    assert str(model.failure(np.ones(1))) == "A rate is negative or not a number at time 1.5."


def test_noise_needs_steps(make_model, refusal):
    error = refusal(stepped, make_model, "A = 1", '"A ->" = "white_noise(k) * A"', "A(3)", more="")
    assert (error.message.code, error.place.key) == ("noise_needs_steps", ("dynamics", "flows", "A ->"))
