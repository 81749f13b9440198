"""Stochastic models whose exact posteriors the forward algorithm gives, fitted with default settings.

python -m benchmarks.small_populations [--seeds 5] [--data 1] [--only WORD] [--maximum | --bias] [--write]

Each has two parameters, `a` and `b`. The data are simulated here, and the posterior is summed over a grid.
With `--maximum` the priors are left out, and the exact likelihood is maximised and profiled.
With `--bias` nothing is fitted: the filter's estimates at the truth are held against the exact likelihood.
"""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import numpy as np
import pandas as pd
from scipy import optimize, sparse, stats

from benchmarks.verdicts import write_section
from engine.arrays import Floats, Integers
from engine.model.model import Model
from engine.runs.run import Request
from engine.runs.runner import fit, load_model

GRID = 48
PASSES, PARTICLES = 4000, 32
Advance = Callable[[Floats], Floats]
"""Takes the chances of the states, as (states, parameter sets), one unit of time on."""


@dataclass(frozen=True)
class Process:
    dynamics: str
    states: Integers
    """(states, counts), from the initial one on."""
    advancing: Callable[[Integers, Floats, Floats], Advance]
    ranges: tuple[tuple[float, float], tuple[float, float]]
    """Of the log-uniform priors."""
    truth: tuple[float, float]
    days: int


def _moving(states: Integers, to: Integers) -> Any:
    """The matrix that takes each row of `to` to its state. Chance that leaves the states is lost."""
    numbers = {tuple(state): number for number, state in enumerate(states.tolist())}
    rows = np.array([numbers.get(tuple(each), len(states)) for each in to.tolist()])
    return sparse.csr_array((np.ones(len(to)), (rows, np.arange(len(to)))), (len(states) + 1, len(to)))[:-1]


def events(flows: dict[tuple[int, ...], Callable[..., Any]]) -> Callable[[Integers, Floats, Floats], Advance]:
    """By uniformisation. A flow is its change in the counts, and its rate given `a`, `b` and the counts."""

    def advancing(states: Integers, a: Floats, b: Floats) -> Advance:
        rates = [np.ones((len(states), 1)) * rate(a, b, *states.T[:, :, None]) for rate in flows.values()]
        moves, top = [_moving(states, states + change) for change in flows], np.max(sum(rates))
        shares, staying = [rate / top for rate in rates], 1 - sum(rates) / top

        def advance(chances: Floats) -> Floats:
            total = np.zeros_like(chances)
            for weight in stats.poisson.pmf(np.arange(top + 7 * top**0.5 + 10), top):
                total += weight * chances
                arriving = sum(move @ (share * chances) for move, share in zip(moves, shares, strict=True))
                chances = staying * chances + arriving
            return total

        return advance

    return advancing


def chain_binomial(states: Integers, a: Floats, b: Floats) -> Advance:
    ways = [
        (at, s, i, k, m) for at, (s, i) in enumerate(states) for k, m in product(range(s + 1), range(i + 1))
    ]
    at, s, i, k, m = np.array(ways).T[:, :, None]
    (rates, first), (others, second) = (np.unique(each, return_inverse=True) for each in (a, b))
    chance = stats.binom.pmf(k, s, -np.expm1(-rates * i / 24))[:, first]
    chance *= stats.binom.pmf(m, i, -np.expm1(-others))[:, second]
    move = _moving(states, np.hstack([s - k, i + k - m]))
    return lambda chances: move @ (chances[at[:, 0]] * chance)


def _counts(first: int, most: int) -> Integers:
    return np.roll(np.arange(most + 1), -first)[:, None]


SIR = 'initial = { S = 21, I = 3, R = 0 }\nflows = { "S -> I" = "a * S * I / 24", "I -> R" = "b * I" }'
SIR_STATES = np.array([(s, i) for s in range(21, -1, -1) for i in range(24 - s, -1, -1)])
BIRTHS = Process(
    'initial = { I = 10 }\nflows = { "-> I" = "a * I", "I ->" = "b * I" }',
    _counts(10, 130),
    events({(1,): lambda a, b, i: a * i, (-1,): lambda a, b, i: b * i}),
    ((0.05, 1), (0.05, 1)), (0.35, 0.25), 12,
)  # fmt: skip
ARRIVALS = Process(
    'initial = { I = 2 }\nflows = { "-> I" = "a", "I ->" = "b * I" }',
    _counts(2, 70),
    events({(1,): lambda a, b, i: a, (-1,): lambda a, b, i: b * i}),
    ((1, 20), (0.05, 1.5)), (5, 0.3), 30,
)  # fmt: skip
SIS = Process(
    'initial = { S = 55, I = 5 }\nflows = { "S -> I" = "a * S * I / 60", "I -> S" = "b * I" }',
    _counts(5, 60),
    events({(1,): lambda a, b, i: a * i * (60 - i) / 60, (-1,): lambda a, b, i: b * i}),
    ((0.2, 3), (0.1, 2)), (0.9, 0.4), 25,
)  # fmt: skip
OUTBREAK = Process(
    SIR,
    SIR_STATES,
    events({(-1, 1): lambda a, b, s, i: a * s * i / 24, (0, -1): lambda a, b, s, i: b * i}),
    ((0.1, 3), (0.05, 1.5)), (0.9, 0.3), 15,
)  # fmt: skip
STEPS = Process(f"step = 1\n{SIR}", SIR_STATES, chain_binomial, ((0.1, 4), (0.05, 2)), (1.0, 0.35), 15)

Observing = tuple[str, Callable[[Integers], Any]]
"""The right of a target's `~`, and the same as SciPy's distribution given the counts."""
EXACT: Observing = "exact(I(day))", lambda counts: stats.binom(counts[-1], 1)
REMOVED: Observing = "exact(R(day))", lambda counts: stats.binom(24 - counts.sum(axis=0), 1)
FOUND: Observing = "binomial(I(day), 0.6)", lambda counts: stats.binom(counts[-1], 0.6)
POISSON: Observing = "poisson(I(day) + 0.1)", lambda counts: stats.poisson(counts[-1] + 0.1)
CASES = {
    "births and deaths, exact": (BIRTHS, EXACT),
    "births and deaths, binomial": (BIRTHS, FOUND),
    "arrivals and deaths, exact": (ARRIVALS, EXACT),
    "arrivals and deaths, Poisson": (ARRIVALS, POISSON),
    "SIS, exact": (SIS, EXACT),
    "SIS, binomial": (SIS, FOUND),
    "SIR, only R exact": (OUTBREAK, REMOVED),
    "SIR, Poisson": (OUTBREAK, POISSON),
    "chain-binomial SIR, only I exact": (STEPS, EXACT),
    "chain-binomial SIR, binomial": (STEPS, FOUND),
}


def simulated(process: Process, observing: Observing, rng: np.random.Generator) -> list[int]:
    states, at, seen = process.states, 0, []
    advance = process.advancing(states, *np.array(process.truth)[:, None])
    for _ in range(process.days):
        chances = advance(np.eye(len(states))[:, [at]])[:, 0]
        at = int(rng.choice(len(states), p=chances / chances.sum()))
        seen.append(int(observing[1](states[at]).rvs(random_state=rng)))
    return seen


def likelihood(process: Process, observing: Observing, seen: list[int], sets: Floats) -> Floats:
    advance, chances = process.advancing(process.states, *sets.T), np.zeros((len(process.states), len(sets)))
    chances[0] = 1
    for count in seen:
        chances = advance(chances) * observing[1](process.states.T).pmf(count)[:, None]
    return np.asarray(chances.sum(axis=0))


def model_of(process: Process, observing: Observing, seen: list[int], entry: str) -> Model:
    """`entry` is that of each parameter, with blanks for the ends of its range."""
    a, b = (entry.format(*ends) for ends in process.ranges)
    with TemporaryDirectory() as folder:
        pd.DataFrame({"day": range(1, len(seen) + 1), "y": seen}).to_csv(Path(folder, "d.csv"), index=False)
        (path := Path(folder, "project.toml")).write_text(
            f'format = 1\n[data]\nd = "d.csv"\n[parameters]\na = {a}\nb = {b}\n[dynamics]\n'
            f'kind = "stochastic"\n{process.dynamics}\n[[targets]]\ndata = "d"\nmodel = "y ~ {observing[0]}"',
            "utf-8",
        )
        return load_model(path)


def posterior_row(process: Process, observing: Observing, data: int, seeds: int) -> list[str]:
    seen, middles = simulated(process, observing, np.random.default_rng(data)), (np.arange(GRID) + 0.5) / GRID
    sets = np.array(list(product(*(low * (high / low) ** middles for low, high in process.ranges))))
    weights = likelihood(process, observing, seen, sets)
    mean = np.average(sets, axis=0, weights=weights)
    sd = np.average((sets - mean) ** 2, axis=0, weights=weights) ** 0.5
    model, began = model_of(process, observing, seen, '"log_uniform({}, {})"'), process_time()
    results = [fit(model, Request("auto", seed=seed, workers=1)).result for seed in range(1, seeds + 1)]
    ratios = np.array([each.summary["sd"] / sd for each in results])
    return [
        f"{sum(each.verdict.grade == 'good' for each in results)} of {seeds}",
        f"{max(np.abs((each.estimate - mean) / sd).max() for each in results):.3f}",
        f"{ratios.min():.2f} to {ratios.max():.2f}",
        f"{np.max([abs((each.log_evidence or np.nan) - np.log(weights.mean())) for each in results]):.3f}",
        f"{(process_time() - began) / seeds:.1f}",
    ]


def maximum_row(process: Process, observing: Observing, data: int, seeds: int) -> list[str]:
    seen, limits = simulated(process, observing, np.random.default_rng(data)), np.log(process.ranges)

    def depth(*logs: float) -> float:
        return -float(np.log(likelihood(process, observing, seen, np.exp([logs]))[0] + 1e-300))

    def profile(index: int, value: float) -> float:
        found = optimize.minimize_scalar(
            lambda other: depth(*np.roll([np.log(value), other], index)),
            bounds=limits[1 - index] + [-3, 1],
            options={"xatol": 0.003},
        )
        return float(found.fun)

    top = optimize.minimize(lambda logs: depth(*logs), np.log(process.truth), method="Nelder-Mead")
    model, began = model_of(process, observing, seen, "{{ lower = 0 }}"), process_time()
    results = [fit(model, Request("auto", seed=seed, workers=1)).result for seed in range(1, seeds + 1)]
    seconds, first = (process_time() - began) / seeds, results[0].summary
    ends = [(index, first[side][index]) for index in range(2) for side in ("lower", "upper")]
    levels = [stats.chi2.cdf(2 * (profile(*end) - top.fun), 1) for end in ends if 0 < end[1] < np.inf]
    return [
        f"{sum(each.verdict.grade == 'good' for each in results)} of {seeds}",
        f"{np.max([abs(each.estimate - np.exp(top.x)) / each.summary['sd'] for each in results]):.3f}",
        f"{np.max([abs((each.log_likelihood or np.nan) + top.fun) for each in results]):.3f}",
        f"{min(levels):.1%} to {max(levels):.1%}" if levels else "none given",
        f"{seconds:.1f}",
    ]


def bias_row(process: Process, observing: Observing, data: int, seeds: int) -> list[str]:
    seen, truth = simulated(process, observing, np.random.default_rng(data)), np.array([process.truth], float)
    model, count = model_of(process, observing, seen, "{{ lower = 0 }}"), seeds * PASSES
    logs = model.estimate_likelihood(np.tile(truth, (count, 1)), np.arange(count, dtype=float), PARTICLES)
    ratios = np.exp(logs) / likelihood(process, observing, seen, truth)
    return [f"{count:,}", f"{ratios.mean():.3f}", f"{ratios.std() / count**0.5:.3f}"]


TABLES = {
    "small populations": (
        posterior_row,
        "good | error in means | ratio of sds | error in log evidence | seconds",
    ),
    "particle maxima": (
        maximum_row,
        "good | error in estimates | error in log-likelihood | level of the ends | seconds",
    ),
    "filter bias": (bias_row, "passes | estimate / exact | its standard error"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--data", type=int, default=1, help="the seed of the data")
    parser.add_argument("--only", default="", help="a part of the models' names")
    parser.add_argument("--maximum", action="store_true", help="maximum likelihood, with no priors")
    parser.add_argument("--bias", action="store_true", help="the filter alone")
    parser.add_argument("--write", action="store_true", help="put the table in docs/validation.md")
    options = parser.parse_args()
    section = "filter bias" if options.bias else "particle maxima" if options.maximum else "small populations"
    row, columns = TABLES[section]
    lines = [f"| model and counts | {columns} |", "|---" * (columns.count("|") + 2) + "|"]
    for name in (name for name in CASES if options.only in name):
        lines.append(f"| {' | '.join([name, *row(*CASES[name], options.data, options.seeds)])} |")
        print(lines[-1], flush=True)
    if options.write:
        write_section(section, lines)


if __name__ == "__main__":
    main()
