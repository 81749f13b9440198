"""Each tab, on problems whose answers are known."""

import math

import pytest
from PySide6.QtCore import Qt
from scipy import stats

from gui.plots.plot import Plot
from gui.shell.driver import pixels_in, wait_until
from gui.theme import Ink
from gui.widgets.table import SheetView

TWO_COINS = """
[parameters]
p = "uniform(0, 1)"
[[targets]]
name = "first"
model = "30 ~ binomial(100, p)"
[[targets]]
name = "second"
model = "50 ~ binomial(100, p)"
"""
POSTERIOR = stats.beta(81, 121)


@pytest.fixture
def coins(driver, write_project):
    driver.open(write_project(TWO_COINS))
    return driver


def tab(driver, name):
    driver.page(f"results/{name}")
    driver.settle()
    return driver.results.tabs[name]


def cells(table, row=0):
    return dict(zip(table.sheet.headers, table.sheet.rows[row], strict=True))


def enter(qtbot, driver, field, text):
    field.setText(text)
    qtbot.keyClick(field, Qt.Key.Key_Return)
    driver.settle()


@pytest.mark.parametrize("method", ["newton", "imis", "nuts", "abc"])
def test_every_tab_that_is_offered_has_something_to_show(driver, copied_example, method):
    driver.open(copied_example("oil-spills"))
    run = driver.run(method, **({"budget": 20_000} if method == "abc" else {})).run
    for name in driver.results.tabs.keys() - {"sensitivity"}:
        if driver.results.tabs[name].suits(run):
            shown = tab(driver, name)
            if name == "forecast":  # Nothing says how much oil will be shipped.
                assert "Give it a value for the forecast" in shown.notice.message.text()
                continue
            assert not shown.notice.isVisible(), shown.notice.details
            assert all(pixels_in(Ink.BLUE, plot) > 10 for plot in shown.findChildren(Plot)), name
            assert all(table.sheet.rows for table in shown.findChildren(SheetView)), name


def test_a_run_with_nothing_in_it_faults_no_tab(coins):
    coins.choose("metropolis")
    coins.bar.step.trigger()
    wait_until(lambda: coins.session.calibration.report and coins.session.calibration.report.worth_keeping)
    coins.bar.stop.trigger()
    assert coins.finish().run.result.verdict.grade == "failed"
    assert not any("Traceback" in tab(coins, name).notice.details for name in coins.results.tabs)


def test_an_expression_gives_a_probability_or_its_mistake(coins, qtbot):
    coins.run("imis")
    summary = tab(coins, "summary")
    enter(qtbot, coins, summary.expression, "p > 0.42")
    assert cells(summary.table, 1)["Mean"] == pytest.approx(POSTERIOR.sf(0.42), abs=0.025)
    enter(qtbot, coins, summary.expression, "q > 0.42")
    assert "“q”" in summary.mistake.message.text()


def test_the_profile_interval_is_where_the_likelihood_has_dropped_by_1_92(coins):
    coins.run("newton")
    found = cells(tab(coins, "profiles").table)
    for end in (found["2.5%"], found["97.5%"]):
        drop = 80 * math.log(0.4 / end) + 120 * math.log(0.6 / (1 - end))
        assert drop == pytest.approx(stats.chi2(1).ppf(0.95) / 2, abs=1e-3)


def test_shrinkage_and_curvature_match_the_beta_posterior(coins):
    coins.run("imis")
    shown = tab(coins, "intervals")
    lower, upper = POSTERIOR.interval(0.95)
    assert cells(shown.shrinkage)["Width, % of prior’s"] == pytest.approx(
        100 * (upper - lower) / 0.95, rel=0.06
    )
    assert cells(shown.curvature)["SD"] == pytest.approx(math.sqrt(0.4 * 0.6 / 200), rel=1e-4)


def test_another_prior_gives_its_conjugate_posterior(coins, qtbot):
    coins.run("imis")
    shown = tab(coins, "sensitivity")
    enter(qtbot, coins, shown.prior, "beta(20, 20)")
    shown.keep.click()
    assert coins.finish().run.result.estimate == pytest.approx([100 / 240], abs=0.003)


def test_a_refit_uses_only_the_other_targets(coins):
    coins.run("newton")
    shown = tab(coins, "targets")
    shown.targets.selectRow(1)
    shown.refit.click()
    assert coins.finish().run.result.estimate == pytest.approx([0.3])
    assert "cannot be compared" in tab(coins, "compare").criteria.sheet.headers[0]


def test_chains_can_be_thinned_and_run_longer(coins):
    first = coins.run("metropolis", draws=1000).run
    shown = tab(coins, "diagnostics")
    shown.longer.click()
    longer = coins.finish().run.outcome.draws
    assert longer.shape[1] == 2000
    assert (longer[:, :1000] == first.outcome.draws).all()
    shown = tab(coins, "diagnostics")
    shown.burn_in.setValue(400)
    shown.every.setValue(8)
    coins.settle()
    shown.keep.click()
    assert (coins.finish().run.outcome.draws == longer[:, 400::8]).all()


def test_a_simulated_copy_opens_with_its_truth_marked(coins, save_to, tmp_path):
    coins.run("newton")
    shown = tab(coins, "simulate")
    shown.fields["p"].setText("0.8")
    save_to(tmp_path)
    shown.simulate.click()
    coins.settle()
    assert coins.run("imis").run.result.estimate == pytest.approx([0.8], abs=0.1)
    assert "truth" in [mark.label for mark in coins.fit.space.chart.legend()]


def test_runs_are_compared_by_their_evidence(coins):
    coins.run("newton")
    coins.run("imis")
    exact = math.log(math.comb(100, 30) * math.comb(100, 50) / (201 * math.comb(200, 80)))
    assert cells(tab(coins, "compare").criteria)["Log evidence"] == pytest.approx(exact, abs=0.05)


def test_the_exponential_family_has_the_textbook_rate_and_restricted_mean(driver, copied_example):
    driver.open(copied_example("leukaemia"))
    driver.run("newton")
    shown = tab(driver, "survival")
    (found,) = (row for at in range(7) if (row := cells(shown.table, at))["Family"] == "exponential")
    rate = 21 / 182  # The control group's relapses over its weeks.
    assert found["Mean to 70"] == pytest.approx((1 - math.exp(-70 * rate)) / rate)
    assert pixels_in(Ink.ORANGE, shown.curves) > 10 < pixels_in(Ink.ORANGE, shown.hazards)


def test_the_whole_run_is_exported_without_touching_other_files(coins, save_to, tmp_path):
    coins.run("imis")
    save_to(tmp_path)
    coins.results.export_run.click()
    coins.settle()
    assert {"summary.csv", "posterior.csv", "run.json"} <= {
        path.name for path in (tmp_path / "imis-1").iterdir()
    }
    assert (tmp_path / "project.toml").read_text().count("binomial") == 2
