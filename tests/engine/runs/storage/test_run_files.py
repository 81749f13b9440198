import json

import numpy as np
import pandas as pd
import pytest

from engine.messages import InputError
from engine.runs.run import Request
from engine.runs.runner import fit, load_model
from engine.runs.storage.atomic_files import write_csv
from engine.runs.storage.run_files import write_run
from engine.runs.storage.store import read_run

TEXT = """
    [parameters]
    "β" = "normal(0, 10)"
    [equations]
    twice = "2 * β"
    [[targets]]
    data = "d"
    model = "y ~ normal(β, 1)"
"""


@pytest.fixture
def model(make_model):
    return make_model(TEXT, d={"y": [0.1, 0.7, 1.3]})


def refuse(constant):
    raise AssertionError(f"{constant} is not JSON")


@pytest.mark.parametrize(
    ("method", "file"), [("newton", "path.csv"), ("imis", "posterior.csv"), ("nuts", "posterior.csv")]
)
def test_a_run_is_written_in_full_and_reopens(model, tmp_path, method, file):
    run, folder = fit(model, Request(method)), tmp_path / "Nguyễn Łódź 中" / "run"
    write_run(run, folder)
    summary = pd.read_csv(folder / "summary.csv")
    assert list(summary) == ["name", "estimate", "sd", "lower", "median", "upper", "ess", "rhat"]
    assert summary["estimate"].tolist() == run.result.summary["estimate"].tolist()
    leading = [".iteration", "β"] if method == "newton" else [".chain", ".iteration", ".draw", "β", "twice"]
    assert list(pd.read_csv(folder / file))[: len(leading)] == leading
    record = json.loads((folder / "run.json").read_bytes(), parse_constant=refuse)
    assert (record["method"], record["verdict"], record["seed"]) == (method, "good", 1)
    assert set(record["seconds"]) == {"load", "compile", "run", "analyse"}
    pd.testing.assert_frame_equal(read_run(folder).result.summary, run.result.summary, check_exact=True)


def test_the_folder_keeps_the_data_that_were_fitted(model, tmp_path):
    run = fit(model, Request("newton"))
    (tmp_path / "d.csv").write_text("y\n100\n")
    write_run(run, tmp_path / "run")
    again = fit(load_model(tmp_path / "run" / "project.toml"), Request("newton"))
    assert again.result.estimate[0] == pytest.approx(0.7)


def test_tables_of_the_same_name_stay_apart(tmp_path):
    for folder, value in (("a", 1), ("b", 3)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "data.csv").write_text(f"y\n{value}\n")
    targets = "".join(f'[[targets]]\ndata = "{name}"\nmodel = "y ~ normal(m, 1)"\n' for name in "ab")
    (tmp_path / "a" / "p.toml").write_text(
        f'[data]\na = "data.csv"\nb = "../b/data.csv"\n[parameters]\nm = {{}}\n{targets}'
    )
    write_run(fit(load_model(tmp_path / "a" / "p.toml"), Request()), tmp_path / "run")
    assert fit(read_run(tmp_path / "run").model, Request()).result.estimate[0] == pytest.approx(2)


def test_a_folder_with_files_is_left_alone(model, tmp_path):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(InputError, match="already holds files"):
        write_run(fit(model, Request("newton")), tmp_path)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("file", "content", "said"),
    [
        ("run.json", '{"format": 2, "version": "9.0"}', "format 2 by Calibrant 9.0"),
        ("run.json", "{", "damaged"),
        ("results.npz", "not an archive", "results.npz is damaged"),
        ("results.json", "[]", "results.json is damaged"),
        ("data/d.csv", "y\n5\n", "has changed"),
    ],
)
def test_an_altered_folder_is_refused(model, tmp_path, file, content, said):
    write_run(fit(model, Request("newton")), tmp_path / "run")
    (tmp_path / "run" / file).write_text(content)
    with pytest.raises(InputError, match=said):
        read_run(tmp_path / "run")


def test_text_is_never_a_formula_and_numbers_stay_numbers(tmp_path):
    table = pd.DataFrame({"=name": ["=1+1", "-a", 'x;=2,"y"'], "value": [-0.1, np.nan, np.inf]})
    write_csv(table, tmp_path / "table.csv")
    assert (tmp_path / "table.csv").read_text() == '\'=name,value\n\'=1+1,-0.1\n\'-a,\n"x;=2,""y""",Inf\n'
