"""The particle filter beside a plain NumPy filter, and particle MCMC, on the boarding school's influenza.

python -m benchmarks.particles [--cores]

Times are the processor's, except that `--cores` compares one worker with two by the clock.
"""

import argparse
import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np
from scipy.special import gammaln

from engine.arrays import Floats
from engine.model.model import Model
from engine.project.examples import examples
from engine.runs.run import Request
from engine.runs.runner import fit, load_model

BETA, GAMMA, SIZE, PEOPLE, STEP, STEPS_A_DAY = 2.0, 0.5, 10.0, 763, 0.25, 4
EXACT = -61.023798
"""The log-likelihood there, by the forward algorithm."""
PARTICLES_IN_ALL = 200_000


def chain_binomial_school(folder: Path) -> Model:
    example = next(path for path in examples() if path.parent.name == "boarding-school-flu")
    table = shutil.copy(next(example.parent.glob("*.csv")), folder)
    (folder / "project.toml").write_text(
        f"""format = 1
        [data]
        school = "{Path(table).name}"
        [parameters]
        beta = {{ prior = "normal(2, 1)", lower = 0 }}
        gamma = {{ prior = "normal(0.4, 0.5)", lower = 0 }}
        phi_inv = "exponential(rate = 5)"
        [dynamics]
        kind = "stochastic"
        step = {STEP}
        initial = {{ S = {PEOPLE - 1}, I = 1, R = 0 }}
        flows = {{ "S -> I" = "beta * S * I / {PEOPLE}", "I -> R" = "gamma * I" }}
        [[targets]]
        data = "school"
        model = "in_bed ~ negative_binomial(mean = I(day) + 1e-6, size = 1 / phi_inv)"
        """,
        "utf-8",
    )
    return load_model(folder / "project.toml")


def numpy_filter(in_bed: Floats, particles: int, rng: np.random.Generator) -> float:
    well, ill, total = np.full(particles, PEOPLE - 1), np.ones(particles, int), 0.0
    for seen in in_bed:
        for _ in range(STEPS_A_DAY):
            infections = rng.binomial(well, -np.expm1(-BETA * STEP / PEOPLE * ill))
            well, ill = well - infections, ill + infections - rng.binomial(ill, -np.expm1(-GAMMA * STEP))
        mean = ill + 1e-6
        logs = seen * np.log(mean) - (seen + SIZE) * np.log(mean + SIZE)
        cumulative = np.cumsum(np.exp(logs - logs.max()))
        total += logs.max() + np.log(cumulative[-1] / particles)
        total += gammaln(seen + SIZE) - gammaln(SIZE) - gammaln(seen + 1) + SIZE * np.log(SIZE)
        kept = np.searchsorted(cumulative, (np.arange(particles) + rng.random()) / particles * cumulative[-1])
        well, ill = well[kept], ill[kept]
    return total


def timed(name: str, run: Callable[[int], Floats], particles: int, steps: int) -> float:
    """Prints the speed of a filter and its estimates, and returns its particle-steps a second."""
    run(1)
    began = process_time()
    values = run(PARTICLES_IN_ALL // particles)
    speed = PARTICLES_IN_ALL * steps / (process_time() - began)
    mean = EXACT + np.log(np.exp(values - EXACT).mean())
    print(f"{name}, {particles:,} particles: {speed / 1e6:.1f} million; {mean:.3f}, sd {values.std():.3f}")
    return speed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cores", action="store_true")
    options, rng = parser.parse_args(), np.random.default_rng(1)
    with TemporaryDirectory() as folder:
        model = chain_binomial_school(Path(folder))
    in_bed, theta = model.targets[0].observed, np.array([BETA, GAMMA, 1 / SIZE])
    steps = STEPS_A_DAY * len(in_bed)
    plain = timed(
        "NumPy", lambda n: np.array([numpy_filter(in_bed, 10_000, rng) for _ in range(n)]), 10_000, steps
    )
    for count in (10_000, 200):

        def ours(n: int, count: int = count) -> Floats:
            return model.estimate_likelihood(np.tile(theta, (n, 1)), np.arange(n, dtype=float), count)

        print(f"  {timed('Calibrant', ours, count, steps) / plain:.1f} times NumPy's with 10,000")
    fit(model, Request("pmcmc", {"draws": 10}, workers=1))
    for seed in range(1, 4):
        began, run = process_time(), fit(model, Request("pmcmc", {"draws": 10_000}, seed, workers=1))
        speed = (run.result.ess or 0) / (process_time() - began)
        print(f"pmcmc, with its tuning and analysis: {speed:,.0f} effective draws a second")
    if options.cores:
        one, two = (fit(model, Request("pmcmc", {"draws": 20_000}, workers=each)) for each in (1, 2))
        is_same = one.result.summary.equals(two.result.summary)
        print(f"two cores: {one.seconds['run'] / two.seconds['run']:.2f} times one; same draws: {is_same}")


if __name__ == "__main__":
    main()
