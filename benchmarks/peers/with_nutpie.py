"""nutpie on PyMC models compiled by numba. PyMC has no compiled ODE solver, so it runs no dynamic model."""

from functools import partial
from pathlib import Path

import numpy as np
import nutpie
import pandas as pd
import pymc as pm
from common import CHAINS, DRAWS, SEEDS, Results, covariates, timed


def declare(problem: str, d: pd.DataFrame) -> None:
    match problem:
        case "linear":
            mean = pm.Normal("a", 0, 20) + pm.Normal("b", 0, 5) * d.x.values
            pm.Normal("y", mean, pm.Uniform("sigma", 0, 30), observed=d.y)
        case "logistic":
            pm.Bernoulli("y", logit_p=covariates(d) @ pm.Normal("b", 0, 2.5, shape=20), observed=d.y)
        case "multilevel":
            line = pm.Normal("a", 0, 2) + pm.Normal("b", 0, 2) * d.x.values
            own = pm.Normal("u", 0, pm.HalfNormal("s", 1), shape=100)
            pm.Bernoulli("y", logit_p=line + own[d.g.values - 1], observed=d.y)
        case "earnings-height":
            pm.Normal(
                "y", pm.Flat("a") + pm.Flat("b") * d.height.values, pm.HalfFlat("sigma"), observed=d.earn
            )
        case "kidiq-momiq":
            mean = pm.Flat("a") + pm.Flat("b") * d.mom_iq.values
            pm.Normal("y", mean, pm.HalfCauchy("sigma", 2.5), observed=d.kid_score)
        case "kilpisjarvi":
            mean = pm.Normal("a", 9.31290322580645, 100) + pm.Normal("b", 0, 1 / 30) * d.x.values
            pm.Normal("y", mean, pm.HalfFlat("sigma"), observed=d.y)
        case "eight-schools":
            mean = pm.Normal("mu", 0, 5) + pm.HalfCauchy("tau", 5) * pm.Normal("z", 0, 1, shape=len(d))
            pm.Normal("y", mean, d.se.values, observed=d.y)
        case "gaussian-mixture":
            means = [pm.Normal("mu_1", 0, 2, initval=-1), pm.HalfNormal("mu_2", 2)]
            sds, share = pm.HalfNormal("sigma", 2, shape=2), pm.Beta("theta", 5, 5)
            pm.NormalMixture("y", [share, 1 - share], pm.math.stack(means), sds, observed=d.y)


def measure(problem: str, table: pd.DataFrame, folder: Path) -> Results:
    with pm.Model() as model:
        declare(problem, table)
    compiling, compiled = timed(lambda: nutpie.compile_pymc_model(model))
    sample = partial(
        nutpie.sample, compiled, chains=CHAINS, cores=1, draws=DRAWS, progress_bar=False, save_warmup=False
    )
    sample(draws=10)
    for adaptation in ("diag", "low_rank"):
        for seed in SEEDS:
            # The raw trace is timed, since turning it into an ArviZ object takes longer than a small model's
            # run.
            run = partial(sample, seed=seed, low_rank_modified_mass_matrix=adaptation == "low_rank")
            seconds, _ = timed(partial(run, return_raw_trace=True))
            posterior = run().posterior
            draws = [
                posterior[variable.name].values.reshape(CHAINS, DRAWS, -1) for variable in model.free_RVs
            ]
            yield f"{adaptation}, seed {seed}", seconds, compiling, np.concatenate(draws, axis=2)
