from gui.report import saving
from gui.shell.driver import wait_until

GROWTH = """
[parameters]
rate = "normal(0, 1)"
[[targets]]
data = "d"
model = "cases ~ poisson(exp(rate * day))"
[forecast]
ahead = 3
"""


def test_the_export_menu_puts_the_fit_and_the_forecast_on_log_axes_and_no_other_figure(
    driver, write_project, save_to, tmp_path, monkeypatch
):
    reports = []
    monkeypatch.setattr(saving, "_render", lambda _, report, path: reports.append(report))
    driver.open(write_project(GROWTH, d="day,cases\n" + "".join(f"{day},{2**day}\n" for day in range(12))))
    driver.run("imis")
    save_to(tmp_path / "report.html")
    entries = {each.text(): each for each in driver.window.menus.export.actions()}

    def figures_on_log_axes():
        entries["&Log axes in reports"].trigger()
        entries["&Report…"].trigger()
        wait_until(lambda: reports)
        return [each.caption for each in reports.pop().figures if each.chart.panels[0].y.log]

    assert figures_on_log_axes() == ["Forecast", "The model against the targets"]
    assert figures_on_log_axes() == []
