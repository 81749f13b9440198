"""Times 10,000 draws of 3 strategies over 600 monthly cycles: `python -m benchmarks.time_in_state`."""

from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.psa import seconds
from engine.arrays import Floats
from engine.model.model import Model
from engine.project.project import parse_project

DRAWS = 10_000
PROJECT = """
format = 1
time_unit = "year"
[constants]
treated = 0
prevented = 0
[parameters]
onset = "uniform(0.1, 0.2)"
recovery = "uniform(0.4, 0.6)"
worsening = "uniform(0.08, 0.12)"
excess = "uniform(0.1, 0.3)"
price = "uniform(10000, 14000)"
[equations]
ill = "{ill}"
[dynamics]
kind = "markov"
step = "1 / 12"
initial = {{ Healthy = 1, Sick = 0, Sicker = 0, Dead = 0 }}
[dynamics.transitions]
"Healthy -> Sick" = "onset / 12 * (1 - 0.2 * prevented)"
"Healthy -> Dead" = "1 - exp(-{death} / 12)"
"Sick -> Healthy" = "recovery / 12"
"Sick -> Sicker" = "worsening / 12"
"Sick -> Dead" = "1 - exp(-{death} * 3 * (1 + excess * ill) / 12)"
"Sicker -> Dead" = "1 - exp(-{death} * 10 * (1 + excess * ill) / 12)"
[decision]
until = 50
discount = 0.03
threshold = 100000
strategies = {{ none = {{}}, treat = {{ treated = 1 }}, both = {{ treated = 1, prevented = 1 }} }}
costs = {{ Healthy = 2000, Sick = "4000 + price * treated", Sicker = "15000 + price * treated" }}
utilities = {{ Healthy = 1, Sick = "if(treated, 0.95 - 0.01 * ill, 0.75)", Sicker = 0.5 }}
"""
STAY = "time_in('Sick', 'Sicker')"
MODELS = {
    "no memory": {"ill": "1", "death": "0.005"},
    "time in state": {"ill": STAY, "death": "0.005"},
    "and age in the same exp": {"ill": STAY, "death": "0.005 * exp(0.03 * t)"},
}


def run_all(model: Model, sets: Floats) -> None:
    for strategy in model.decision().strategies:
        assert np.isfinite(strategy.outcomes(sets)).all()


def main() -> None:
    low, high = [0.1, 0.4, 0.08, 0.1, 10_000], [0.2, 0.6, 0.12, 0.3, 14_000]
    sets = np.random.default_rng(1).uniform(low, high, (DRAWS, len(low)))
    print(f"{'processor seconds':26}{'first, compiling':>18}{'again':>8}")
    for name, parts in MODELS.items():
        work = partial(run_all, Model(parse_project(PROJECT.format(**parts), Path("project.toml"))), sets)
        print(f"{name:26}{seconds(work):18.2f}{seconds(work):8.2f}")


if __name__ == "__main__":
    main()
