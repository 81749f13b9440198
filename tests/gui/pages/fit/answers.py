"""The window's answers, checked against those of the command line."""

import pandas as pd
import pytest

from engine import cli

OPTIMISERS = ("newton", "scoring", "bfgs")


def from_the_command_line(project, folder, method):
    cli.main(["fit", str(project), "--out", str(folder), "--method", method])
    return folder


def check_optimisers(driver, project, tmp_path, expected, digits):
    driver.open(project)
    for method in OPTIMISERS:
        summary = driver.run(method).run.result.summary
        assert list(summary["estimate"][: len(expected)]) == pytest.approx(expected, abs=10.0**-digits)
        written = from_the_command_line(project, tmp_path / method, method) / "summary.csv"
        same = pd.read_csv(written)
        assert summary[["estimate", "sd"]].equals(same[["estimate", "sd"]])


def exported_posterior(driver, project, method, file):
    """The draws of a good run, as the Results page exports them to `file`."""
    assert driver.run(method).run.result.verdict.grade == "good"
    driver.results.export_posterior.click()
    driver.settle()
    same = from_the_command_line(project, file.with_name("cli"), method) / "posterior.csv"
    assert file.read_bytes() == same.read_bytes()
    return pd.read_csv(file)
