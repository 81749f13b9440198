"""What the window shows of an infinite estimate, and of a prior that opens a mode."""

from shutil import copytree

import pytest

from gui.report.content import compose
from tests.fitting import AWKWARD


def test_a_fit_at_a_limit_is_shown_on_every_tab_and_in_the_report(driver, tmp_path):
    driver.open(copytree(AWKWARD / "poisson-limit", tmp_path / "copy") / "project.toml")
    run = driver.run("auto").run
    for name, tab in driver.results.tabs.items():
        if tab.suits(run):
            driver.page(f"results/{name}")
            driver.settle()
            assert not tab.notice.isVisible()
    assert "Use the Poisson instead" in str(compose(run, None))


def test_another_prior_that_opens_a_mode_is_fitted_again(driver, tmp_path):
    driver.open(copytree(AWKWARD / "reweight-wider", tmp_path / "copy") / "project.toml")
    driver.run("auto")
    driver.page("results/sensitivity")
    tab = driver.results.tabs["sensitivity"]
    tab.prior.setText("lognormal(meanlog = -0.5, sdlog = 1.5)")
    tab.prior.returnPressed.emit()
    driver.settle()
    (row,) = (row for row in tab.table.sheet.rows if tuple(row[:2]) == ("ke", "new prior"))
    assert row[2] == pytest.approx(0.325, abs=0.015)
