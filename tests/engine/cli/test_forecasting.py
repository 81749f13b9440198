import numpy as np
import pandas as pd
import pytest

from engine.cli import main

PROJECT = """format = 1
[data]
table = "table.csv"
[parameters]
beta = "lognormal(q025 = 0.2, q975 = 1)"
[dynamics]
kind = "ode"
initial = { S = 1e9, I = 10, R = 0 }
flows = { "S -> I" = "beta * S * I / (S + I + R)", "I -> R" = "I / 4" }
[[targets]]
data = "table"
model = "cases ~ poisson(moved('S -> I', day - 1, day))"
"""


def calibrant(*words):
    return main([str(word) for word in words])


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outbreak")
    cases = np.diff(10 * 0.5 / 0.25 * np.exp(0.25 * np.arange(17))).round()
    pd.DataFrame({"day": range(1, 17), "cases": cases}).to_csv(folder / "table.csv", index=False)
    (folder / "project.toml").write_text(PROJECT, encoding="utf-8")
    assert calibrant("fit", folder / "project.toml", "--out", folder / "run") == 0
    return folder / "run"


def test_curves_are_written_with_the_reproduction_number(run, tmp_path, capsys):
    out = tmp_path / "curves.csv"
    assert (
        calibrant("curves", run, "I", "Rt", "--infected", "I", "--until", 20, "--every", 5, "--out", out) == 0
    )
    table = pd.read_csv(out).set_index(["quantity", "t"])
    assert table.loc["I", "median"].to_numpy() == pytest.approx(10 * np.exp(1.25 * np.arange(5)), rel=0.01)
    assert table.loc["Rt", "median"].to_numpy() == pytest.approx(2, rel=0.002)
    assert "R0 is 2" in capsys.readouterr().out


def test_a_forecast_goes_on_from_the_data(run, tmp_path):
    assert calibrant("forecast", run, "--until", 19, "--level", 400, "--out", tmp_path / "out") == 0
    table = pd.read_csv(tmp_path / "out" / "forecast.csv")
    assert list(table)[:6] == ["target", "t", "estimate", "lower", "median", "upper"]
    assert table["estimate"].to_numpy() == pytest.approx(
        np.diff(20 * np.exp(0.25 * np.arange(16, 20))), rel=0.01
    )
    assert table["chance_above"].round().tolist() == [0, 0, 1]


def test_a_back_test_writes_its_scores(run, tmp_path):
    assert calibrant("backtest", run, "--ahead", 4, "--cutoff", 10, "--out", tmp_path / "out") == 0
    assert pd.read_csv(tmp_path / "out" / "backtest.csv")["coverage_95"].tolist() == [1, 1]


@pytest.mark.parametrize(
    "words", [["--until", 16], ["--until", "soon"], [], ["--ahead", 7, "--level", "deaths=3"]]
)
def test_a_bad_request_writes_nothing(run, tmp_path, words):
    assert calibrant("forecast", run, *words, "--out", tmp_path / "out") == 2
    assert not (tmp_path / "out").exists()
