import subprocess
import sys

import numpy as np
import pytest
from scipy import stats

from engine.model.model import Model
from engine.project.examples import examples
from engine.project.project import read_project

DATA = examples()[0].parents[1]


def test_every_example_is_listed_and_every_kind_of_model_has_one():
    assert sorted(examples()) == sorted(DATA.glob("*/project.toml"))
    specs = [read_project(path).spec for path in examples()]
    assert all(spec.title and spec.description for spec in specs)
    assert {spec.dynamics.kind for spec in specs if spec.dynamics} == {
        "ode",
        "difference",
        "markov",
        "stochastic",
    }


@pytest.mark.parametrize("path", examples(), ids=lambda path: path.parent.name)
def test_an_example_runs_from_its_start(path):
    model = Model(read_project(path))
    start = model.start()[None]
    values = (
        model.simulate(start, np.random.default_rng(1))
        if model.is_stochastic
        else model.log_likelihood(start)
    )
    assert np.isfinite(values).all()


@pytest.mark.parametrize(
    "name",
    [
        "oil-spills",
        "linear-regression",
        "disease-progression",
        "fishery",
        "controlled-outbreak",
        "age-structured-epidemic",
    ],
)
def test_the_truth_explains_data_that_another_program_simulated_from_it(name):
    model = Model(read_project(DATA / name))
    truth = np.array([parameter.truth for parameter in model.parameters])
    (_, gradient), information = model.objective().gradient(truth), model.objective().information(truth)
    # Rao's score test.
    assert gradient @ np.linalg.solve(information, gradient) < stats.chi2.ppf(0.99, len(truth))


def test_the_script_regenerates_the_simulated_tables(tmp_path):
    subprocess.run([sys.executable, DATA.parent / "scripts" / "simulate_examples.py", tmp_path], check=True)
    written = list(tmp_path.glob("*/*.csv"))
    assert len(written) == 12
    assert all(path.read_text() == (DATA / path.relative_to(tmp_path)).read_text() for path in written)
