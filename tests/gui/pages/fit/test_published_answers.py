"""Published cases through the window, against their reference answers."""

import shutil

import pandas as pd
import pytest

from tests.gui.pages.fit.answers import check_optimisers, exported_posterior


@pytest.fixture
def copied_case(case, tmp_path):
    """The project file of a copy of a published case, since the window keeps runs beside it."""
    return lambda name: shutil.copytree(case(name), tmp_path / name) / "project.toml"


def test_all_three_optimisers_find_the_published_rates_of_oil_spills(driver, copied_case, tmp_path):
    check_optimisers(driver, copied_case("oil-spills"), tmp_path, [1.097153, 0.937555], 6)


@pytest.mark.parametrize(
    ("name", "method", "tolerance"),
    [
        ("tuberculosis", "imis", 0.1),
        ("tuberculosis", "imis-moment", 0.1),
        ("posteriordb-kidiq-momiq", "metropolis", 0.15),
        ("boarding-school-flu", "metropolis", 0.15),
    ],
)
def test_the_exported_posterior_is_right_and_is_the_command_lines(
    driver, copied_case, save_to, tmp_path, name, method, tolerance
):
    driver.open(project := copied_case(name))
    draws = exported_posterior(driver, project, method, save_to(tmp_path / "exported.csv"))
    # An SIR's tail is too long for the school: three stages of infection raise the log-likelihood by 9.
    assert driver.results.verdict.grade.text() == ("Misfit" if name == "boarding-school-flu" else "Good")
    reference = pd.read_csv(project.with_name("reference.csv"), index_col="parameter")
    means = draws[reference.index].mean()
    assert ((means - reference["mean"]).abs() < tolerance * reference["sd"]).all()
