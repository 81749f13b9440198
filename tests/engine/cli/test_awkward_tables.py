"""Whole fits to tables that are easily misread."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

from engine import cli
from engine.runs.runner import load_model
from engine.runs.storage.store import read_run

TABLES = Path(__file__).parents[2] / "fixtures" / "tables"


@pytest.mark.parametrize(
    ("folder", "name", "right", "within"),
    [
        ("cost-to-date", "a", 42_000, 1e-3),
        ("year-week", "r", 0.03063, 1e-5),
        ("two-digit-birth-year", "b", 0.627, 1e-3),
        ("dotted-ids", "m[1.10]", 11, 1e-6),
        ("country-na", "m[NA]", 50, 1e-6),
        ("ageing-order", "k", 1, 1e-5),
        ("suppressed-counts", "m", 5.36492, 1e-5),
    ],
)
def test_the_estimate_is_right(folder, name, right, within, tmp_path):
    assert cli.main(["fit", str(TABLES / folder), "--method", "newton", "--out", str(tmp_path / "run")]) == 0
    run = read_run(tmp_path / "run")
    assert run.result.estimate[run.model.names.index(name)] == pytest.approx(right, abs=within)


def test_all_die_in_the_open_band_of_a_life_table():
    model = load_model(TABLES / "life-table")
    assert model.evaluate("q110", model.start()[None]) == 1


def test_a_column_for_each_date_gives_a_row_for_each():
    (target,) = load_model(TABLES / "dates-across").targets
    assert list(target.observed) == list(
        pd.read_csv(TABLES / "dates-across" / "d.csv").iloc[:, 4:].to_numpy().ravel()
    )


def test_a_stata_file_travels_in_a_run_and_a_pack_and_can_be_simulated(tmp_path):
    frame = pd.DataFrame({"arm": [1, 1, 2, 2], "y": [2, 4, 9, 11]})
    frame.to_stata(
        tmp_path / "d.dta", write_index=False, version=114, value_labels={"arm": {1: "old", 2: "new"}}
    )
    (tmp_path / "project.toml").write_text(
        'format = 1\n[data]\nd = "d.dta"\n[parameters]\nm = { lower = 0, by = "arm", truth = 5 }\n'
        '[[targets]]\ndata = "d"\nmodel = "y ~ poisson(m[arm])"'
    )
    project, run, pack, unpacked, simulated = (
        str(tmp_path / name) for name in ("project.toml", "run", "p.calibrant", "unpacked", "simulated")
    )
    assert cli.main(["fit", project, "--out", run]) == 0
    assert read_run(Path(run)).result.estimate == pytest.approx([3, 10])
    assert cli.main(["pack", project, "--out", pack]) == cli.main(["unpack", pack, "--out", unpacked]) == 0
    assert cli.main(["simulate", project, "--out", simulated]) == 0
    for folder in (unpacked, simulated):
        assert load_model(next(Path(folder).glob("*.toml"))).names == ("m[old]", "m[new]")


@pytest.mark.parametrize(("counts", "fit"), [(None, "consistent"), (["<5"] * 15 + [*range(6, 21)], "misfit")])
def test_suppressed_counts_are_a_misfit_only_if_they_have_a_trend(counts, fit, tmp_path):
    folder = shutil.copytree(TABLES / "suppressed-counts", tmp_path / "project")
    if counts:
        pd.DataFrame({"week": range(30), "cases": counts}).to_csv(folder / "d.csv", index=False)
    cli.main(["fit", str(folder), "--out", str(tmp_path / "run")])
    assert json.loads((tmp_path / "run" / "run.json").read_bytes())["fit"] == fit
