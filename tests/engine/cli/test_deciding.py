import json
import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import docx
import numpy as np
import pandas as pd
import pytest

from engine.cli import main
from tests.decisions import GAIN_AT_A_PRICE

ROOT = Path(__file__).parents[3]
PROJECT = f"""format = 1
title = "<script>alert(1)</script> & co"
[constants]
on = 0
price = 40
[parameters]
gain = "normal(0, 1)"
{GAIN_AT_A_PRICE}
currency = "<b>€"
strategies = {{ "old; 1.5" = {{}}, "=1+1" = {{ on = 1 }} }}
"""


def calibrant(*words):
    return main([str(word) for word in words])


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    (folder / "project.toml").write_text(PROJECT, encoding="utf-8")
    for name, method, settings in (
        ("sir", "sir", []),
        ("nuts", "nuts", []),
        ("poor", "sir", ["--set", "draws=100"]),
    ):
        calibrant("fit", folder / "project.toml", "--out", folder / name, "--method", method, *settings)
    return folder


def test_decide_writes_the_tables_of_the_contract(runs, tmp_path):
    assert calibrant("decide", runs / "sir", "--out", tmp_path) == 0
    table, psa = pd.read_csv(tmp_path / "strategies.csv"), pd.read_csv(tmp_path / "psa.csv")
    assert list(table.columns[:4]) == ["strategy", "cost", "effect", "icer"]
    assert list(table["strategy"]) == ["old; 1.5", "'=1+1"]
    assert table["icer"][1] == pytest.approx(40 / psa["effect[=1+1]"].mean())
    np.testing.assert_allclose(
        pd.read_csv(tmp_path / "ceac.csv").groupby("threshold")["probability"].sum(), 1
    )
    evpi = pd.read_csv(tmp_path / "evpi.csv", index_col="threshold")["evpi"][100]
    assert evpi == pytest.approx(np.maximum(40 - 100 * psa["gain"], 0).mean())
    assert json.loads((tmp_path / "decision.json").read_text(encoding="utf-8"))["best"] == "=1+1"
    assert calibrant("decide", runs / "sir", "--out", tmp_path) == 2


def test_at_holds_a_parameter_and_changes_a_constant(runs, tmp_path):
    assert calibrant("decide", runs / "sir", "--out", tmp_path, "--at", "gain=0.25", "--at", "price=50") == 0
    assert pd.read_csv(tmp_path / "strategies.csv")["icer"][1] == 200


@pytest.mark.parametrize("command", [("decide", "out"), ("export", "out.xlsx")])
def test_a_run_that_is_not_good_gives_status_3(runs, tmp_path, capsys, command):
    assert calibrant(command[0], runs / "poor", "--out", tmp_path / command[1]) == 3
    assert "no more reliable" in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--at", "gian=1"], "Did you mean “gain”?"),
        (["--draws", "0"], "between 1 and"),
        (["--at", "gain=a"], "must be a number"),
    ],
)
def test_bad_options_write_nothing(runs, tmp_path, capsys, options, said):
    assert calibrant("decide", runs / "sir", "--out", tmp_path / "out", *options) == 2
    assert said in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_an_edited_project_is_used_or_refused_with_its_line(runs, tmp_path, capsys):
    edited = tmp_path / "edited.toml"
    edited.write_text(PROJECT.replace("price = 40", "price = 45"), encoding="utf-8")
    assert calibrant("decide", runs / "sir", "--out", tmp_path / "a", "--project", edited) == 0
    assert pd.read_csv(tmp_path / "a" / "strategies.csv")["cost"][1] == 45
    edited.write_text(PROJECT.replace("normal(0, 1)", "normal(0, 2)"), encoding="utf-8")
    assert calibrant("decide", runs / "sir", "--out", tmp_path / "b", "--project", edited) == 2
    assert "edited.toml, line 7" in capsys.readouterr().err


def test_every_form_of_export_holds_the_same_numbers_and_no_formula(runs, tmp_path):
    for out, *options in (["point"], ["comma", "--decimal-comma"], ["book.xlsx"]):
        assert calibrant("export", runs / "sir", "--out", tmp_path / out, "--draws", 200, *options) == 0
    book = pd.read_excel(tmp_path / "book.xlsx", sheet_name=None, engine="calamine")
    assert {"posterior", "weighted-draws", "predictions", "psa", "strategies"} <= book.keys()
    for name, sheet in book.items():
        point = pd.read_csv(tmp_path / "point" / f"{name}.csv")
        pd.testing.assert_frame_equal(
            pd.read_csv(tmp_path / "comma" / f"{name}.csv", sep=";", decimal=","), point
        )
        numbers = point.select_dtypes("number")
        np.testing.assert_allclose(sheet[numbers.columns].to_numpy(float), numbers, rtol=1e-12)
    assert list(book["strategies"]["strategy"]) == ["old; 1.5", "=1+1"]
    with ZipFile(tmp_path / "book.xlsx") as parts:
        assert not any(b"<f>" in parts.read(name) for name in parts.namelist())
    draws = book["weighted-draws"]
    assert draws[".weight"] @ draws["gain"] == pytest.approx(0.5, abs=0.02)


def test_the_documented_route_into_arviz_gives_our_diagnostics(runs, monkeypatch):
    page = (ROOT / "docs" / "reports-and-exports.md").read_text(encoding="utf-8")
    monkeypatch.chdir(runs / "nuts")
    exec(page.split("```python\n")[1].split("```")[0], names := {})
    ours, theirs = pd.read_csv("summary.csv").iloc[0], names["summary"].loc["gain"]
    assert names["data"].posterior["gain"].shape[0] == 4
    assert (theirs["mean"], theirs["ess_bulk"]) == pytest.approx((ours["estimate"], ours["ess"]), rel=1e-6)
    # Folding ties the two draws beside the median, and rounding decides whether their ranks stay tied.
    assert theirs["r_hat"] == pytest.approx(ours["rhat"], abs=2e-5)


def test_a_report_needs_no_display_and_keeps_text_as_text(runs, tmp_path):
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "QT_" not in name}
    command = [sys.executable, ROOT / "main.py", "report", runs / "nuts", "--out", tmp_path / "report.html"]
    ended = subprocess.run(command, env=bare, capture_output=True, text=True, timeout=120)
    assert (ended.returncode, ended.stderr) == (0, "")
    html = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;alert(1)&lt;/script&gt; &amp; co" in html
    assert "<script" not in html
    assert "<b>" not in html
    assert html.count(" src=") == html.count(' src="data:image/png') >= 7
    assert "href" not in html
    for words in ("Hoffman MD", "random seed 1", "normal(0, 1)", "1 ~ normal(gain, 1)", "calibration: good"):
        assert words in html


def test_a_report_refuses_an_unknown_kind_of_file(runs, tmp_path, capsys):
    assert calibrant("report", runs / "sir", "--out", tmp_path / "report.odt") == 2
    assert ".html, .pdf or .docx" in capsys.readouterr().err


def test_a_word_report_holds_the_text_tables_and_figures(runs, tmp_path):
    command = [sys.executable, ROOT / "main.py", "report", runs / "nuts", "--out", tmp_path / "report.docx"]
    subprocess.run(command, check=True, capture_output=True, timeout=120)
    document = docx.Document(tmp_path / "report.docx")
    assert document.paragraphs[0].text == "<script>alert(1)</script> & co"
    assert len(document.inline_shapes) >= 7
    rows = [[cell.text for cell in row.cells] for table in document.tables for row in table.rows]
    assert ["gain", "normal(0, 1)"] in rows
    # One observation of 1, with a standard normal prior, gives a posterior mean of a half.
    (values,) = (
        table for table in document.tables if "Observed" in [cell.text for cell in table.rows[0].cells]
    )
    observed, fitted = (float(cell.text) for cell in values.rows[1].cells[1:3])
    assert (observed, fitted) == pytest.approx((1, 0.5), abs=0.08)
