"""Running totals as release 0.1's window wrote them. The fixtures are never regenerated."""

import pickle
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from engine.editing.entries import put, revised
from engine.model.model import Model
from engine.project.project import parse_project, read_project
from engine.runs.storage.store import read_run

WRITTEN = Path(__file__).parents[2] / "fixtures" / "running-totals"
TOTALS = {
    "even": ([1, 2, 3, 4, 5], [20, 35, 52, 66, 78]),
    "uneven": ([1, 2, 4, 8], [20, 35, 66, 110]),
    "regions": ([1, 3, 5, 7], [20, 52, 78, 101]),
}


def log_likelihood(model):
    return model.log_likelihood(np.array([[0.1]]))[0]


@pytest.mark.parametrize("name", TOTALS)
def test_a_running_total_opens_as_one_and_is_fitted_by_its_increases(name):
    project, (days, totals) = read_project(WRITTEN / name), TOTALS[name]
    (target,) = project.spec.targets
    assert target.cumulative and not project.spec.series
    assert target.where == ("region == 'north'" if name == "regions" else None)
    wanted = stats.poisson.logpmf(np.diff(totals), -np.diff(200 * np.exp(-0.1 * np.array(days)))).sum()
    assert log_likelihood(Model(project)) == pytest.approx(wanted, rel=1e-6)


def test_the_file_is_upgraded_by_the_first_edit_and_keeps_its_comments():
    project = read_project(WRITTEN / "regions")
    text = revised(project, put(project.spec, ("title",), "North")).text
    assert "cumulative = true" in text and "# a day" in text and "so_far" not in text


def test_a_stored_run_still_serves_its_project():
    run = read_run(WRITTEN / "even" / "run")
    assert run.model.project.fingerprint == read_project(WRITTEN / "even").fingerprint


def test_a_run_that_mixed_two_regions_opens_as_it_was_and_is_out_of_date():
    model = read_run(WRITTEN / "regions" / "run").model
    assert model.targets[0].observed.tolist() == [52 - 25, 78 - 55, 101 - 80]
    assert model.project.fingerprint != read_project(WRITTEN / "regions").fingerprint
    assert log_likelihood(pickle.loads(pickle.dumps(model))) == log_likelihood(model)


@pytest.mark.parametrize(
    ("old", "new"),
    [("day - 0.001) ~", "day - 1) ~"), ('value = "cases"', 'value = "day"'), ("cases - ", "cases + ")],
)
def test_another_use_of_a_series_is_left_alone(old, new):
    path = WRITTEN / "even" / "project.toml"
    spec = parse_project(path.read_text(encoding="utf-8").replace(old, new), path).spec
    assert not spec.targets[0].cumulative and len(spec.series) == 2
