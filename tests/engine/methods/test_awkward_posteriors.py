"""Posteriors with jumps, and with nearly collinear columns."""

import numpy as np
import pytest
from scipy import stats
from scipy.special import gammaln

from engine.runs.run import Request
from engine.runs.runner import fit, load_model
from tests.fitting import AWKWARD, reference


@pytest.mark.parametrize(
    ("target", "dynamics", "jumps", "kinks"),
    [
        ("a + b * (x > 3)", "", "", ""),
        ("if(x < k, a, b)", "", "k", ""),
        ("a + b * floor(x / k)", "", "k", ""),
        ("a + b * max(x - k, 0)", "", "", "k"),
        ("a + b * if(x < k, 0, x - k)", "", "", "k"),
        ("A(x)", 'kind = "ode"\nderivatives = { A = "if(t < k, a, b)" }', "", "k"),
        ("A(x)", 'kind = "difference"\nderivatives = { A = "if(t < k, a, b)" }', "k", ""),
        (
            "A(x)",
            'kind = "ode"\nderivatives = { A = "a" }\njumps = [{ at = "k", add = { A = "b" } }]',
            "k",
            "",
        ),
    ],
)
def test_the_model_knows_where_its_likelihood_is_rough(make_model, target, dynamics, jumps, kinks):
    text = '[parameters]\na = "normal(0, 1)"\nb = "normal(2, 1)"\nk = "uniform(1, 9)"\n'
    text += f'[[targets]]\ndata = "d"\nmodel = "y ~ normal({target}, 1)"\n'
    text += f"[dynamics]\ninitial = {{ A = 0 }}\n{dynamics}" if dynamics else ""
    roughness = make_model(text, d={"x": np.arange(10), "y": np.arange(10) % 3}).shape.roughness
    assert roughness.jumps.tolist() == [name in jumps for name in "abk"]
    assert roughness.kinks.tolist() == [name in kinks for name in "abk"]


@pytest.mark.parametrize("method", ["auto", "nuts"])
def test_a_change_point_matches_its_exact_posterior(method):
    result = fit(load_model(AWKWARD / "change-point" / "project.toml"), Request(method)).result
    right = reference("change-point")
    rows = result.summary.set_index("name").loc[right.index]
    assert result.verdict.grade == "good"
    assert (np.abs(rows["estimate"] - right["mean"]) < 0.08 * right["sd"]).all()
    assert rows["sd"].tolist() == pytest.approx(right["sd"].tolist(), rel=0.08)


@pytest.mark.parametrize(
    ("groups", "entry", "shape", "rate"),
    [(6, 'prior = "gamma(shape = 2, rate = 0.5)"', 2, 0.5), (2, "lower = 0", 1, 0)],
)
def test_a_change_point_among_many_or_flat_priors_matches_the_conjugate_sum(
    make_model, groups, entry, shape, rate
):
    year = np.tile(np.arange(1961, 2021), groups)
    y = np.random.default_rng(0).poisson(np.where(year < 1995, 4, 6.5))
    text = '[parameters]\ntau = "uniform(1961, 2020)"\n'
    text += "".join(f'{name} = {{ {entry}, by = "g" }}\n' for name in "ab")
    text += '[[targets]]\ndata = "d"\nmodel = "y ~ poisson(if(year < tau, a[g], b[g]))"'
    labels = np.repeat(list("uvwxyz"[:groups]), 60)
    run = fit(make_model(text, d={"year": year, "g": labels, "y": y}), Request("auto"))
    sums, n = y.reshape(groups, 60).cumsum(axis=1), np.arange(1, 60)
    sides = (shape + sums[:, :-1], rate + n), (shape + sums[:, -1:] - sums[:, :-1], rate + 60 - n)
    logs = sum(gammaln(count) - count * np.log(exposure) for count, exposure in sides).sum(axis=0)
    weights = np.exp(logs - logs.max()) / np.exp(logs - logs.max()).sum()
    mean = weights @ (1960.5 + n)
    sd = np.sqrt(weights @ (1960.5 + n - mean) ** 2 + 1 / 12)
    assert (run.outcome.method, run.result.verdict.grade) == ("nuts", "good")
    assert run.result.estimate[0] == pytest.approx(mean, abs=0.08 * sd)
    assert run.result.summary["sd"][0] == pytest.approx(sd, rel=0.1)


@pytest.mark.parametrize(
    ("method", "entry"), [("nuts", "{}"), ("metropolis", "{}"), ("auto", '"normal(0, 1e9)"')]
)
def test_a_cubic_in_the_calendar_year_is_sampled(make_model, method, entry):
    folder = AWKWARD / "calendar-year-cubic"
    text = "[parameters]\n" + "".join(f"{name} = {entry}\n" for name in "abce")
    text += '[[targets]]\ndata = "d"\nmodel = "y ~ poisson(exp(a + b * year + c * year^2 + e * year^3))"'
    result = fit(make_model(text, d=(folder / "d.csv").read_text()), Request(method)).result
    assert result.verdict.grade == "good"
    assert result.estimate[3] == pytest.approx(0.000185731, abs=0.08 * 0.000116565)
    assert result.summary["sd"][3] == pytest.approx(0.000116565, rel=0.06)


@pytest.mark.parametrize("seed", range(1, 5))
def test_every_mode_is_found_when_parameters_change_sign_separately(make_model, seed):
    y, names = np.array([4.0, 9, 1, 6, 2]), [f"a{i}" for i in range(5)]
    mean = " + ".join(f"(x == {i}) * {name}^2" for i, name in enumerate(names))
    text = "[parameters]\n" + "".join(f'{name} = "normal(0.5, 2)"\n' for name in names)
    text += f'[[targets]]\ndata = "d"\nmodel = "y ~ normal({mean}, 0.2)"\n'
    result = fit(make_model(text, d={"x": np.arange(5), "y": y}), Request("auto", seed=seed)).result
    grid = np.linspace(-5, 5, 20_001)
    density = stats.norm.pdf(grid, 0.5, 2) * stats.norm.pdf(y[:, None], grid**2, 0.2)
    exact = density @ grid / density.sum(axis=1)
    assert result.verdict.grade == "good"
    assert result.summary["estimate"].tolist() == pytest.approx(exact, abs=0.1)
    assert any("32 separate modes" in str(found.message) for found in result.verdict.findings)
