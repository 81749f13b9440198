"""Every kind of method on a simulator, against closed forms and published posteriors."""

import shutil

import numpy as np
import pandas as pd
import pytest

from engine.analysis.verdict.findings import Grade
from engine.messages import InputError
from engine.runs.runner import load_model
from tests.simulators import (
    COMMAND,
    ERRORS,
    FUNCTION,
    LEAST_SQUARES,
    MEAN,
    PROGRAMS,
    SD,
    allowed,
    fitted,
    said,
)

R_COMMAND = 'command = ["Rscript", "sick_sicker.R", "{parameters}", "{outputs}"]'
needs_r = pytest.mark.skipif(not shutil.which("Rscript"), reason="Rscript is absent")


def black_box(name, source, folder, how=None):
    for path in (*PROGRAMS.glob(f"{name}.*"), *source.glob("*.csv")):
        shutil.copy(path, folder)
    path = folder / f"{name}.toml"
    if how:
        path.write_text(path.read_text().replace(f'function = "{name}.py:simulate"', how))
    return load_model(path)


def assert_matches(run, mean, sd):
    summary, error = run.result.summary.head(len(mean)), 4.5 / np.sqrt(run.result.ess)
    assert run.result.verdict.grade is Grade.GOOD, said(run)
    assert (abs(summary["estimate"] - mean) < error * sd).all()
    np.testing.assert_allclose(summary["sd"], sd, rtol=error)


@pytest.mark.parametrize(
    "how", [pytest.param(R_COMMAND, marks=needs_r, id="R"), pytest.param(None, id="Python")]
)
def test_sick_sicker_matches_its_reference(case, tmp_path, how):
    source = case("darth-sick-sicker")
    model, reference = black_box("sick_sicker", source, tmp_path, how), pd.read_csv(source / "reference.csv")
    with allowed():
        assert model.log_likelihood(np.array([[0.105, 3, 10]]))[0] == pytest.approx(21.593894, abs=1e-6)
    run = fitted(model)
    assert_matches(run, reference["mean"], reference["sd"])
    assert run.result.log_evidence == pytest.approx(16.987, abs=0.12)


@pytest.mark.parametrize("seed", [1, 8])
def test_auto_needs_few_runs_on_tuberculosis(case, tmp_path, seed):
    source = case("tuberculosis")
    run, reference = (
        fitted(black_box("tuberculosis", source, tmp_path), seed=seed),
        pd.read_csv(source / "reference.csv"),
    )
    assert run.result.ess >= 1000
    assert run.outcome.evaluations == len(run.model.simulator.cache.records) <= 5000
    assert_matches(run, reference["mean"], reference["sd"])


def test_the_posterior_is_the_same_for_any_number_of_workers(line, monkeypatch, tmp_path):
    runs = []
    for workers, how in ((1, FUNCTION), (2, FUNCTION), (3, COMMAND)):
        monkeypatch.setenv("CALIBRANT_USER_FOLDER", str(tmp_path / str(workers)))
        runs.append(fitted(line.model(how), workers=workers))
        assert "and 0 more were known" in said(runs[-1])
    assert_matches(runs[0], MEAN, SD)
    for other in runs[1:]:
        pd.testing.assert_frame_equal(other.result.posterior, runs[0].result.posterior, check_exact=True)
        assert other.outcome.evaluations == runs[0].outcome.evaluations


@pytest.mark.parametrize("method", ["newton", "scoring", "bfgs", "nelder-mead"])
def test_optimisers_find_least_squares(line, method):
    run = fitted(line.model(FUNCTION), method)
    assert run.result.verdict.grade is Grade.GOOD, said(run)
    np.testing.assert_allclose(run.result.estimate, LEAST_SQUARES, atol=1e-4)
    np.testing.assert_allclose(run.result.summary["sd"], ERRORS, rtol=1e-3)


def test_differences_give_the_gradient_that_machine_code_reads(line):
    density = line.model(FUNCTION).density(gradient=True)
    density.position[:] = 0.7, -0.3
    with allowed():
        density.evaluate()
    np.testing.assert_allclose(density.gradient, (MEAN - density.position) / SD**2, rtol=1e-6)


@pytest.mark.parametrize(
    ("method", "budget"),
    [
        ("auto", 900),
        ("imis-moment", 900),
        ("metropolis", 900),
        ("nuts", 1500),
        ("abc-smc", 2000),
        ("sir", 900),
    ],
)
def test_a_budget_bounds_the_simulators_runs_and_none_is_repeated(line, method, budget):
    run = fitted(line.model(FUNCTION), method, {"budget": budget})
    assert len(line.noted()) == len(set(line.noted())) == run.outcome.evaluations
    assert budget / 2 < run.outcome.evaluations <= budget


def test_batches_hide_the_start_up(line):
    fitted(line.model(), "search", {"draws": 2000}, workers=2)
    assert len(line.noted("starts")) < len(line.noted()) / 20


def test_a_stochastic_simulator_is_noticed_and_its_noise_counted(line):
    model = line.model(FUNCTION, "noise")
    run, variance = fitted(model), 0.5**2 + 0.2**2
    precision = 1 + np.array([3, 2]) / variance
    assert "is stochastic" in said(run)
    assert_matches(run, np.array([0.6, 1.0]) / variance / precision, precision**-0.5)
    with pytest.raises(InputError, match="needs derivatives"):
        fitted(model, "nuts")


@pytest.mark.parametrize("noise", [0, 0.03])
def test_auto_weighs_both_narrow_modes_of_a_black_box(tmp_path, noise):
    (tmp_path / "square.py").write_text(
        "import numpy as np\n"
        "def simulate(p):\n"
        f"    return {{'y': p.a**2 + {noise} * np.sin(p['.seed']), 'z': p.b * np.sign(p.a)}}\n"
    )
    (tmp_path / "project.toml").write_text(
        '[parameters]\na = "uniform(-5, 9)"\nb = "uniform(-9, 9)"\n'
        '[simulator]\nfunction = "square.py:simulate"\noutputs = ["y", "z"]\n'
        '[[targets]]\nmodel = "9 ~ normal(y, 0.1)"\n[[targets]]\nmodel = "4 ~ normal(z, 0.1)"\n'
        '[equations]\ntwice = "2 * z"\n'
    )
    run = fitted(load_model(tmp_path))
    assert run.result.verdict.grade is Grade.GOOD, said(run)
    posterior = run.result.posterior
    assert (posterior["a"] > 0).mean() == pytest.approx(0.5, abs=0.07)
    np.testing.assert_allclose(posterior["twice"], 2 * abs(posterior["b"]), rtol=1e-9)
