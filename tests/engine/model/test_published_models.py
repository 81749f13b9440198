"""Large and awkward models, calibrated with default settings."""

import numpy as np
import pandas as pd
import pytest
from scipy import integrate

from engine.runs.run import Request
from engine.runs.runner import fit


def calibrated(model, method="auto"):
    result = fit(model, Request(method)).result
    assert result.verdict.grade == "good", [str(finding.message) for finding in result.verdict.findings]
    return result.summary.set_index("name")


@pytest.mark.parametrize(
    "parameters",
    [
        ("log_uniform(1e-3, 1)", "log_uniform(1e6, 1e9)", "log_uniform(1e3, 1e6)"),
        (None, None, None),
    ],
    ids=["priors", "no priors or starts"],
)
def test_robertsons_stiff_problem_is_fitted(make_model, parameters):
    def rates(_, y):
        forward, onward, back = 0.04 * y[0], 3e7 * y[1] ** 2, 1e4 * y[1] * y[2]
        return [back - forward, forward - onward - back, onward]

    times = np.geomspace(1e-4, 1e5, 28)
    exact = integrate.solve_ivp(rates, (0, times[-1]), [1, 0, 0], "Radau", times, rtol=1e-9, atol=1e-16).y
    a, b, _ = exact * np.exp(np.random.default_rng(0).normal(0, 0.02, exact.shape))
    k1, k2, k3 = (f'"{prior}"' if prior else "{ lower = 0 }" for prior in parameters)
    text = f"""
        [parameters]
        k1 = {k1}
        k2 = {k2}
        k3 = {k3}
        [dynamics]
        kind = "ode"
        initial = {{ A = 1, B = 0, C = 0 }}
        flows = {{ "A -> B" = "k1 * A", "B -> C" = "k2 * B^2", "B -> A" = "k3 * B * C" }}
        [[targets]]
        data = "d"
        model = "a ~ lognormal(meanlog = log(A(time)), sdlog = 0.02)"
        [[targets]]
        data = "d"
        model = "b ~ lognormal(meanlog = log(B(time)), sdlog = 0.02)"
    """
    summary = calibrated(make_model(text, d={"time": times, "a": a, "b": b}))
    assert (abs(summary.estimate - [0.04, 3e7, 1e4]) < 3 * summary.sd).all()
    assert (summary.sd < 0.05 * summary.estimate).all()


SEIR = """
    [parameters]
    beta = "uniform(0.01, 0.1)"
    gamma = "uniform(0.1, 0.5)"
    reported = "beta(2, 2)"
    [dynamics]
    kind = "ode"
    strata = "age"
    data = "groups"
    initial = { S = "population - 5", E = 0, I = 5, R = 0 }
    [dynamics.flows]
    "S -> E" = "beta * S * mix(contacts, I / population)"
    "E -> I" = "E / 3"
    "I -> R" = "gamma * I"
    [[targets]]
    data = "weeks"
    model = "cases ~ poisson(reported * moved('E -> I', day - 7, day))"
"""


def seir_tables():
    """Counts simulated at beta 0.04, gamma 0.25 and reported 0.3."""
    rng, ages, days = (
        np.random.default_rng(0),
        [f"{5 * i} to {5 * i + 4}" for i in range(16)],
        np.arange(0, 141, 7),
    )
    population = rng.integers(20_000, 60_000, 16)
    contacts = 0.3 + 3 * np.exp(-abs(np.subtract.outer(range(16), range(16)))) * rng.uniform(
        0.5, 1.5, (16, 16)
    )

    def rates(_, y):
        s, e, i, _ = y.reshape(4, 16)
        new = 0.04 * s * (contacts @ (i / population))
        return np.concatenate([-new, new - e / 3, e / 3 - 0.25 * i, e / 3])

    initial = np.concatenate([population - 5, np.repeat([0, 5, 0], 16)])
    onsets = np.diff(integrate.solve_ivp(rates, (0, 140), initial, t_eval=days, rtol=1e-9).y[48:])
    return {
        "groups": {"age": ages, "population": population},
        "contacts": pd.DataFrame(contacts, columns=ages),
        "weeks": {
            "age": np.repeat(ages, 20),
            "day": np.tile(days[1:], 16),
            "cases": rng.poisson(0.3 * onsets).ravel(),
        },
    }


def test_an_seir_model_of_sixteen_age_groups_recovers_its_truth(make_model):
    summary = calibrated(make_model(SEIR, **seir_tables()))
    assert (abs(summary.estimate - [0.04, 0.25, 0.3]) < 3 * summary.sd).all()
    assert (summary.sd < 0.05 * summary.estimate).all()


def test_all_theophylline_subjects_agree_with_their_separate_fits(make_model, case):
    effects = "".join(
        f'mu_{name} = "normal({mean}, 1)"\ntau_{name} = {{ prior = "normal(0, 1)", lower = 0 }}\n'
        f'z_{name} = {{ prior = "normal(0, 1)", by = "subject" }}\n'
        for name, mean in (("ka", 0.5), ("cl", -3))
    )
    text = f"""[parameters]\n{effects}
        log_ke = "normal(-2.5, 0.5)"
        sigma = "exponential(rate = 1)"
        [equations]
        log_ka = "mu_ka + tau_ka * z_ka[subject]"
        log_cl = "mu_cl + tau_cl * z_cl[subject]"
        [dynamics]
        kind = "ode"
        by = "subject"
        initial = {{ Gut = "dose", Body = 0 }}
        flows = {{ "Gut -> Body" = "exp(log_ka) * Gut", "Body ->" = "exp(log_ke) * Body" }}
        [[targets]]
        data = "d"
        model = "conc ~ normal(Body(time) * exp(log_ke - log_cl), sigma)"
    """
    summary = calibrated(make_model(text, d=(case("theophylline") / "data.csv").read_text()))
    separate = pd.read_csv(case("theophylline") / "reference.csv")
    for name in ("log_ka", "log_cl"):
        assert (
            np.corrcoef(summary.estimate[[f"{name}[{i}]" for i in separate.subject]], separate[name])[0, 1]
            > 0.85
        )
        assert (
            abs(summary.estimate[name.replace("log", "mu")] - separate[name].mean())
            < summary.sd[name.replace("log", "mu")]
        )


def test_ebola_in_kikwit_slows_at_an_unknown_date_in_may(make_model, case):
    """Control measures began in the second week of May 1995 (Khan and colleagues 1999)."""
    text = """
        [parameters]
        before = "uniform(0.1, 1)"
        after = "uniform(0, 0.3)"
        change = "uniform(1995-03-15, 1995-06-30)"
        seed = "log_uniform(0.1, 20)"
        size = "log_uniform(0.5, 100)"
        [dynamics]
        kind = "ode"
        start = 1995-03-01
        initial = { S = 200000, E = "seed", I = "seed" }
        [dynamics.flows]
        "S -> E" = "if(t < change, before, after) * S * I / 200000"
        "E -> I" = "E / 6"
        "I ->" = "I / 7"
        [[targets]]
        data = "d"
        where = "reporting == 1 and date > 1995-03-01"
        model = "onset ~ negative_binomial(mean = moved('E -> I', date - 1, date), size = size)"
    """
    series = (case("theophylline").parents[1] / "datasets" / "ebola-kikwit-1995.csv").read_text()
    summary = calibrated(make_model(text, d=series))
    assert 61 <= summary.lower["change"] < summary.upper["change"] <= 80
    assert summary.upper["after"] < 1 / 7 < summary.lower["before"]
