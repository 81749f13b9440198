"""What users stored in format 1 must open in every release. Mend the code, never these files."""

import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from engine import cli
from engine.runs.runner import load_model
from engine.runs.storage.store import read_run

FIXTURES = Path(__file__).parents[3] / "fixtures" / "format-1"
RUNS = ["optimum", "chains", "stopped-weighted-draws"]


def test_the_project_means_what_it_did():
    model = load_model(FIXTURES / "project" / "study.toml")
    values = {"k": 0.3, "σ": 0.5, "p[young]": 0.2, "p[old]": 0.6}
    levels = stats.norm.logpdf([7.7, 5.1, 4.4, 1.9, 1.2], 10 * np.exp(-0.3 * np.array([1, 2, 3, 5, 8])), 0.5)
    expected = levels.sum() + stats.binom.logpmf([7, 12], [30, 20], [0.2, 0.6]).sum()
    assert model.log_likelihood(np.array([[values[name] for name in model.names]])) == pytest.approx(
        expected, 1e-5
    )


@pytest.mark.parametrize("name", RUNS)
@pytest.mark.parametrize("with_state", [True, False])
def test_a_run_opens_with_the_results_that_it_had(name, with_state, tmp_path):
    folder = shutil.copytree(FIXTURES / "runs" / name, tmp_path / "moved")
    if not with_state:
        (folder / "state.npz").unlink()
    run, record = read_run(folder), json.loads((folder / "run.json").read_bytes())
    assert [str(finding.message) for finding in run.result.verdict.findings] == record["messages"]
    assert (run.result.verdict.grade, run.partial) == (record["verdict"], name.startswith("stopped"))
    for table, file in ((run.result.summary, "summary.csv"), (run.result.posterior, "posterior.csv")):
        if (folder / file).exists():
            written = pd.read_csv(folder / file)
            pd.testing.assert_frame_equal(table[written.columns], written, check_exact=True)


@pytest.mark.parametrize("name", RUNS)
def test_a_run_can_still_be_analysed_and_decided_on(name, tmp_path):
    folder = str(shutil.copytree(FIXTURES / "runs" / name, tmp_path / "moved"))
    assert cli.main(["targets", folder]) == 0
    assert cli.main(["decide", folder, "--draws", "100", "--out", str(tmp_path / "decision")]) in (0, 3)
    assert pd.read_csv(tmp_path / "decision" / "strategies.csv")["cost"].tolist() == [1000, 2000]


def test_a_run_keeps_the_reading_that_its_tables_had():
    """Its day numbers, months, centuries, NA, 1.10 and levels would now be read otherwise."""
    run = read_run(FIXTURES.with_name("format-1-tables"))
    assert run.model.log_likelihood(run.result.estimate[None]) == pytest.approx(-16.73616147988313, 1e-9)
