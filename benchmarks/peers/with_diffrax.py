"""The tuberculosis model in JAX with diffrax: Tsit5 at a relative tolerance of 1e-6, in double precision."""

from pathlib import Path
from typing import Any

import diffrax
import jax
import jax.numpy as jnp
import numpy as np
import pandas as pd
from common import Results, best_of_three, timed

jax.config.update("jax_enable_x64", True)


def rates(t: Any, y: Any, theta: Any) -> Any:
    (s, e, latent, i, r, _), (beta, delta, decline), mu = y, theta, 1 / 70
    n = s + e + latent + i + r
    force = beta * jnp.exp(-decline * jnp.maximum(t - 2000, 0)) * i / n
    return jnp.stack(
        [
            mu * n + 0.15 * i - (force + mu) * s,
            force * (s + 0.21 * (latent + r)) - (0.6 + mu) * e,
            0.5 * e - (0.21 * force + 0.001 + mu) * latent,
            0.1 * e + 0.001 * latent + 0.01 * r - (delta + 0.3 + mu) * i,
            (delta + 0.15) * i - (0.21 * force + 0.01 + mu) * r,
            1e5 * delta * i / n,
        ]
    )


def measure(problem: str, table: pd.DataFrame, folder: Path) -> Results:
    years = np.arange(table.year.min(), table.year.max() + 2.0)
    at, is_survey = np.searchsorted(years, table.year), (table.target == "prevalence").to_numpy()

    @jax.jit
    @jax.vmap
    def log_likelihood(theta: Any) -> Any:
        y = diffrax.diffeqsolve(
            diffrax.ODETerm(rates),
            diffrax.Tsit5(),
            1900.0,
            years[-1],
            None,
            jnp.array([0.7, 0.02, 0.27, 0.005, 0.005, 0]),
            theta,
            saveat=diffrax.SaveAt(ts=years),
            stepsize_controller=diffrax.PIDController(rtol=1e-6, atol=1e-9),
            adjoint=diffrax.ForwardMode(),
            throw=False,
        ).ys
        mean = jnp.where(is_survey, 1e5 * y[at, 3] / y[at, :5].sum(axis=1), y[at + 1, 5] - y[at, 5])
        return jax.scipy.stats.norm.logpdf(table.value.to_numpy(), mean, table.sd.to_numpy()).sum()

    sets = np.load(folder / "sets.npy")
    for size in (50, 100, 250, 1000):
        batches = sets.reshape(-1, size, 3)
        compiling, _ = timed(lambda batches=batches: np.array(log_likelihood(batches[0])))
        seconds, values = best_of_three(
            lambda batches=batches: np.concatenate([log_likelihood(batch) for batch in batches])
        )
        yield f"batches of {size}", seconds, compiling, values
