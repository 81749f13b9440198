"""Simulation-based calibration (Talts and others 2018), and its table in docs/validation.md.

python -m benchmarks.calibration [--replicates 500] [--stochastic] [--only WORD] [--write]

Parameters drawn from the prior make data; a correct sampler then ranks them uniformly among its draws.
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from scipy import stats

from benchmarks.verdicts import write_section
from engine.analysis.diagnostics.weights import normalise, resample
from engine.analysis.outcomes import Chains, WeightedDraws
from engine.arrays import Floats
from engine.methods.method import Job
from engine.methods.registry import METHODS
from engine.model.model import Model
from engine.runs.runner import load_model

Sampler = Callable[[Model, int], Floats]
"""From a model and a seed to `DRAWS` nearly independent posterior draws."""

DRAWS = 99
PROBLEMS = {
    "regression": """
        [parameters]
        a = "normal(0, 2)"
        b = "uniform(-1, 3)"
        sigma = "lognormal(meanlog = 0, sdlog = 0.7)"
        [[targets]]
        data = "rows"
        model = "y ~ normal(a + b * x, sigma)"
    """,
    "epidemic ODE": """
        [parameters]
        beta = "lognormal(meanlog = 0.3, sdlog = 0.3)"
        gamma = "uniform(0.2, 0.8)"
        [dynamics]
        kind = "ode"
        initial = { S = 195, I = 5 }
        flows = { "S -> I" = "beta * S * I / 200", "I ->" = "gamma * I" }
        [[targets]]
        data = "rows"
        model = "y ~ poisson(I(x))"
    """,
}
STOCHASTIC = {
    "events, exact counts": """
        [parameters]
        beta = "lognormal(meanlog = 0, sdlog = 0.4)"
        gamma = "uniform(0.2, 0.8)"
        [dynamics]
        kind = "stochastic"
        initial = { S = 12, I = 3 }
        flows = { "S -> I" = "beta * S * I / 15", "I ->" = "gamma * I" }
        [[targets]]
        data = "rows"
        model = "y ~ exact(I(x))"
    """,
    "steps with white noise, reported cases": """
        [parameters]
        beta = "lognormal(meanlog = 0.3, sdlog = 0.3)"
        sigma = "uniform(0.05, 0.6)"
        found = "beta(4, 2)"
        [dynamics]
        kind = "stochastic"
        step = 0.5
        initial = { S = 95, I = 5 }
        flows = { "S -> I" = "beta * white_noise(sigma) * S * I / 100", "I ->" = "0.5 * I" }
        [[targets]]
        data = "rows"
        model = "y ~ binomial(moved('S -> I', x - 1, x), found)"
    """,
}
SHORT_RUNS: dict[str, dict[str, int]] = {
    "imis": {"batch": 300, "ess": 1000, "budget": 20_000},
    "metropolis": {"draws": 1000},
    "nuts": {"draws": 150},
}
SHORT_PMCMC = {"draws": 500, "particles": 32}


def problem(name: str, folder: Path) -> Model:
    """With only six observations, priors and Jacobians matter."""
    pd.DataFrame({"x": range(1, 7), "y": 1}).to_csv(folder / "rows.csv", index=False)
    text = (PROBLEMS | STOCHASTIC)[name]
    (folder / "project.toml").write_text(f'format = 1\n[data]\nrows = "rows.csv"\n{text}', "utf-8")
    return load_model(folder / "project.toml")


def _outcome(name: str, model: Model, seed: int) -> WeightedDraws | Chains:
    method = METHODS[name]
    job = Job(model, method.settings(**SHORT_RUNS.get(name, SHORT_PMCMC)), seed)
    with np.errstate(all="ignore"):
        *_, last = method.steps(job, None)
        outcome = method.conclude(job, last.state)
    assert isinstance(outcome, WeightedDraws | Chains)
    return outcome


def _log_likelihood(model: Model, sets: Floats, seed: int) -> Floats:
    """A filter's estimate serves as well, since its noise is independent of which set is the truth."""
    if model.has_likelihood:
        return model.log_likelihood(sets)
    seeds = np.random.default_rng(seed).integers(2**53, size=len(sets)).astype(float)
    return model.estimate_likelihood(sets, seeds, 64)


def sampler(name: str, likelihood_power: float = 1.0) -> Sampler:
    """A power other than 1 breaks it, as counting the data twice would."""

    def draws(model: Model, seed: int) -> Floats:
        outcome = _outcome(name, model, seed)
        if isinstance(outcome, Chains):
            pooled = outcome.draws.reshape(-1, len(model.names))
            if likelihood_power != 1:
                weights = normalise((likelihood_power - 1) * _log_likelihood(model, pooled, seed))
                pooled = pooled[resample(weights, len(pooled), np.random.default_rng(seed))]
            return pooled[:: len(pooled) // DRAWS][:DRAWS]
        assert outcome.log_likelihood is not None
        with np.errstate(invalid="ignore"):
            weights = normalise(outcome.log_weights + (likelihood_power - 1) * outcome.log_likelihood)
        return outcome.sets[resample(weights, 50 * DRAWS, np.random.default_rng(seed))[:DRAWS]]

    return draws


def uniformity(model: Model, sample: Sampler, replicates: int) -> float:
    """The smallest Kolmogorov-Smirnov p-value times the number of tests.

    The log-likelihood is ranked beside the parameters, since it shows faults that they miss.
    """
    rng, ranks = np.random.default_rng(2024), []
    for seed, truth in enumerate(model.draw_prior(rng, replicates)):
        fresh = Model(model.project, [rows[0] for rows in model.simulate(truth[None], rng)])
        sets = np.vstack([truth, sample(fresh, seed)])
        quantities = np.column_stack([sets, _log_likelihood(fresh, sets, seed)])
        ranks.append((quantities[1:] < quantities[0]).sum(axis=0))
    uniform = (np.array(ranks) + rng.random(np.shape(ranks))) / (DRAWS + 1)
    return min(
        1.0, uniform.shape[1] * min(float(stats.kstest(column, "uniform").pvalue) for column in uniform.T)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replicates", type=int, default=500)
    parser.add_argument("--stochastic", action="store_true", help="particle MCMC, on stochastic models")
    parser.add_argument("--only", default="", help="a part of the models' names")
    parser.add_argument("--write", action="store_true", help="put the table in docs/validation.md")
    options = parser.parse_args()
    methods, problems = (["pmcmc"], STOCHASTIC) if options.stochastic else ([*SHORT_RUNS], PROBLEMS)
    samplers = {f"`{name}`": sampler(name) for name in methods}
    samplers["broken: data counted twice"] = sampler(methods[0], likelihood_power=2)
    lines = ["| model | replicates | " + " | ".join(samplers) + " |", "|---" * (len(samplers) + 2) + "|"]
    for name in (name for name in problems if options.only in name):
        with TemporaryDirectory() as folder:
            model = problem(name, Path(folder))
        cells = [f"{uniformity(model, sample, options.replicates):.2g}" for sample in samplers.values()]
        lines.append(f"| {name} | {options.replicates:,} | " + " | ".join(cells) + " |")
        print(lines[-1], flush=True)
    if options.write:
        write_section("particle calibration" if options.stochastic else "calibration", lines)


if __name__ == "__main__":
    main()
