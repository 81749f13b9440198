"""NumPyro in its default single precision, with a whole chain compiled as one function."""

from functools import partial
from pathlib import Path
from typing import Any

import jax
import numpy as np
import numpyro
import pandas as pd
from common import CHAINS, DRAWS, SEEDS, WARMUP, Results, covariates, timed
from numpyro import distributions
from numpyro.infer import MCMC, NUTS


def measure(problem: str, table: pd.DataFrame, folder: Path) -> Results:
    x, y = jax.numpy.asarray(covariates(table)), jax.numpy.asarray(table.y)

    def model() -> None:
        if problem == "logistic":
            logits = x @ numpyro.sample("b", distributions.Normal(0, 2.5).expand([20]))
        else:
            a, b = (numpyro.sample(name, distributions.Normal(0, 2)) for name in "ab")
            s = numpyro.sample("s", distributions.HalfNormal(1))
            u = numpyro.sample("u", distributions.Normal(0, s).expand([100]))
            logits = a + b * table.x.values + u[table.g.values - 1]
        numpyro.sample("y", distributions.Bernoulli(logits=logits), obs=y)

    def chain(dense: bool, key: Any) -> Any:
        mcmc = MCMC(NUTS(model, dense_mass=dense), num_warmup=WARMUP, num_samples=DRAWS, progress_bar=False)
        mcmc.run(key)
        return jax.numpy.column_stack([draws for _, draws in sorted(mcmc.get_samples().items())])

    def chains(compiled: Any, seed: int) -> Any:
        return np.array(
            [compiled(key) for key in jax.random.split(jax.random.key(seed), CHAINS)], dtype=float
        )

    for metric in ("diagonal", "dense"):
        lowered = jax.jit(partial(chain, metric == "dense")).lower(jax.random.key(0))
        compiling, compiled = timed(lowered.compile)
        for seed in SEEDS:
            seconds, draws = timed(partial(chains, compiled, seed))
            yield f"{metric}, seed {seed}", seconds, compiling, draws
