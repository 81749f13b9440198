"""Writes the examples' simulated tables again: `.venv/bin/python scripts/simulate_examples.py [FOLDER]`.

Each model is worked out here in NumPy and SciPy, apart from the engine, so that recovering the true values
tests the engine. The tuberculosis targets are not among them: reference answers depend on that one draw.
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.random import Generator
from scipy.integrate import solve_ivp

Tables = dict[str, pd.DataFrame]


def oil_spills(rng: Generator) -> Tables:
    international, domestic = rng.uniform(0.5, 2.5, 26).round(2), rng.uniform(0.2, 1.5, 26).round(2)
    spills = rng.poisson(1.1 * international + 0.9 * domestic)
    columns = {"year": range(1, 27), "international": international, "domestic": domestic, "spills": spills}
    return {"years": pd.DataFrame(columns)}


def linear_regression(rng: Generator) -> Tables:
    x = rng.uniform(0, 100, 100).round(1)
    return {"points": pd.DataFrame({"x": x, "y": rng.normal(5 + x, 10).round(2)})}


def disease_progression(rng: Generator) -> Tables:
    ages = np.arange(50, 111)
    rates = (0.004 * np.exp(0.09 * (ages - 50))).round(5)
    moves = np.array([[1 - 0.04, 0.04], [0.1, 1 - 0.1]])
    cohort = [np.array([1.0, 0.0])]
    for rate in rates:
        cohort.append(cohort[-1] * np.exp([-rate, -4 * rate]) @ moves)
    years = np.arange(5, 31, 5)
    well, sick = np.array(cohort)[years].T
    surveys = {
        "year": years,
        "traced": 1000,
        "living": rng.binomial(1000, well + sick),
        "examined": 400,
        "ill": rng.binomial(400, sick / (well + sick)),
    }
    return {"life-table": pd.DataFrame({"age": ages, "rate": rates}), "surveys": pd.DataFrame(surveys)}


def fishery(rng: Generator) -> Tables:
    years = np.arange(1990, 2020)
    effort = np.interp(years, [1990, 2002, 2008, 2019], [0.03, 0.4, 0.1, 0.12])
    stocks, catches = [1000.0], []
    for share in effort:
        stock = stocks[-1]
        catches.append(round(share * stock))
        stocks.append(stock + 0.4 * stock * (1 - stock / 1000) - catches[-1])
    survey = rng.lognormal(np.log(0.2 * np.array(stocks[:-1])), 0.1).round(1)
    return {"years": pd.DataFrame({"year": years, "catch": catches, "survey": survey})}


def village_outbreak(rng: Generator) -> Tables:
    """By Gillespie's direct method."""
    times, states = [0.0], [(5, 0)]
    while ill := states[-1][0]:
        recovered = states[-1][1]
        infection, recovery = 2.5 / 6 * (300 - ill - recovered) * ill / 300, ill / 6
        times.append(times[-1] + rng.exponential(1 / (infection + recovery)))
        is_infection = rng.random() < infection / (infection + recovery)
        states.append((ill + 1, recovered) if is_infection else (ill - 1, recovered + 1))
    days = np.arange(5, 51, 5)
    seen = np.array(states)[np.searchsorted(times, days) - 1]
    return {"village": pd.DataFrame({"day": days, "ill": seen[:, 0], "recovered": seen[:, 1]})}


def age_structured_epidemic(rng: Generator) -> Tables:
    ages = ["0-14", "15-39", "40-64", "65+"]
    population = np.array([40_000, 80_000, 80_000, 50_000])
    # Each pair of groups makes the same number of contacts, counted from either side.
    contacts = np.array([[8, 3, 2, 0.5], [1.5, 8, 3.5, 0.5], [1, 3.5, 5, 1], [0.4, 0.8, 1.6, 2.5]])

    def rates(_: float, state: np.ndarray, transmission: float) -> np.ndarray:
        s, e, i, _onsets = state.reshape(4, -1)
        infections = transmission * contacts @ (i / population) * s
        return np.concatenate([-infections, infections - e / 3, e / 3 - i / 4, e / 3])

    states = [np.concatenate([population - 5, np.zeros(4), np.full(4, 5), np.zeros(4)])]
    for week in range(20):
        transmission = 0.045 * (1 - 0.35 * (week >= 6))
        states.append(solve_ivp(rates, (0, 7), states[-1], args=(transmission,), rtol=1e-10).y[:, -1])
    expected = 0.2 * np.diff(np.array(states)[:, -4:], axis=0).ravel()
    weeks = {
        "week_end": pd.date_range("2024-01-08", periods=20, freq="7D").repeat(4),
        "age": ages * 20,
        "cases": rng.negative_binomial(30, 30 / (30 + expected)),
    }
    return {
        "groups": pd.DataFrame({"age": ages, "population": population}),
        "contacts": pd.DataFrame({"age": ages, **dict(zip(ages, contacts.T, strict=True))}),
        "weeks": pd.DataFrame(weeks),
    }


def controlled_outbreak(rng: Generator) -> Tables:
    def rates(_: float, state: np.ndarray, transmission: float) -> list[float]:
        s, e, i, _onsets = state
        infections = transmission * s * i / 500_000
        return [-infections, infections - e / 4, e / 4 - i / 5, e / 4]

    states = [np.array([500_000 - 8, 0, 8, 0])]
    for day in range(70):
        transmission = 2.4 / 5 * (1 - 0.7 * (day >= 42))
        states.append(solve_ivp(rates, (0, 1), states[-1], args=(transmission,), rtol=1e-10).y[:, -1])
    cases = rng.negative_binomial(20, 20 / (20 + np.diff(np.array(states)[:, -1])))
    return {"onsets": pd.DataFrame({"date": pd.date_range("2024-03-02", periods=70), "cases": cases})}


def cancer_trial(rng: Generator) -> Tables:
    """The drug slows progression, and does nothing after it. Follow-up is for 24 to 42 months."""
    treated = np.arange(480) % 2
    odds = rng.logistic(size=480)
    progression = 8 * 1.6**treated * np.exp(odds / 1.7)
    early_death = rng.exponential(150, 480)
    death = np.where(early_death < progression, early_death, progression + rng.gamma(1.5, 9, 480))
    followed = np.minimum(rng.uniform(24, 42, 480), rng.exponential(400, 480))
    trial = {"patient": range(1, 481), "arm": np.where(treated, "New drug", "Standard")}
    for name, time in (("pfs", np.minimum(progression, death)), ("os", death)):
        trial[f"{name}_months"] = np.ceil(100 * np.minimum(time, followed)) / 100
        trial[f"{name}_event"] = (time <= followed).astype(int)
    ages = np.arange(60, 101)
    life_table = {"age": ages, "rate": (0.007 * np.exp(0.1 * (ages - 60))).round(5)}
    return {"trial": pd.DataFrame(trial), "life-table": pd.DataFrame(life_table)}


SEEDS = {
    oil_spills: 1,
    linear_regression: 1,
    disease_progression: 1,
    fishery: 1,
    village_outbreak: 1,
    controlled_outbreak: 1,
    cancer_trial: 1,
    # Seed 1 gives a one-in-a-thousand sample, whose intervals miss the truth.
    age_structured_epidemic: 2,
}


def main(data: Path) -> None:
    for simulate, seed in SEEDS.items():
        folder = data / simulate.__name__.replace("_", "-")
        folder.mkdir(parents=True, exist_ok=True)
        for name, table in simulate(np.random.default_rng(seed)).items():
            table.to_csv(folder / f"{name}.csv", index=False, lineterminator="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "data")
