"""The report's sections on curves, the forecast and its back-test."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from engine.analysis.over_time.curves import TimeCurves
from engine.analysis.over_time.forecast import Forecast
from engine.analysis.over_time.hidden_states import HiddenStates
from engine.analysis.verdict.findings import Grade, Verdict
from engine.runs.followups.backtest import Backtest
from engine.runs.followups.over_time import OverTime
from gui.charts import over_time as charts
from gui.charts.hidden_states import hidden_states_chart
from gui.plots.chart import Chart
from gui.report.blocks import Block, Box, Figure, Paragraph, Section, Tabular
from gui.text import number, say, tr


def over_time_sections(found: OverTime) -> list[Section]:
    left_out = [
        Paragraph(tr("Left out: {reason}").format(reason=say(error.message)), "note")
        for error in found.errors
    ]
    return [
        Section(tr("The model over time"), [*(_curves(found.curves) if found.curves else ()), *left_out]),
        Section(tr("Hidden states"), list(_states(found.states)) if found.states else []),
        Section(tr("Forecast"), list(_forecast(found.forecast)) if found.forecast else []),
        Section(tr("Back-test"), list(_backtest(found.backtest)) if found.backtest else []),
    ]


def headlines(found: OverTime) -> list[Block]:
    """R0, R(t) and the totals to come, for the report's summary."""
    texts = [charts.reproduction_text(found.curves) if found.curves else ""]
    texts += [charts.forecast_text(found.forecast) if found.forecast else ""]
    return [Paragraph(text) for text in texts if text]


def _curves(found: TimeCurves) -> Iterator[Block]:
    yield from _findings(found.verdict)
    yield _figure(charts.curves_chart(found), tr("Bands hold 95% of the draws."))


def _states(found: HiddenStates) -> Iterator[Block]:
    yield from _findings(found.verdict)
    yield _figure(hidden_states_chart(found), tr("Bands hold 95% of the draws."))


def _forecast(found: Forecast) -> Iterator[Block]:
    yield from _findings(found.verdict)
    note = tr(
        "Each of {draws} simulated futures has its own parameters and its own noise. The forecast assumes "
        "that the model goes on holding."
    )
    yield _figure(charts.forecast_chart(found), note.format(draws=number(len(found.series[0].draws))))
    yield Tabular(tr("Totals and peaks"), charts.forecast_sheet(found))


def _backtest(found: Backtest) -> Iterator[Block]:
    yield from _findings(found.verdict)
    yield _figure(
        charts.backtest_chart(found), tr("The model was fitted again to the data before each band.")
    )
    note = tr(
        "The score is the weighted interval score, in the units of the data: less is better. The naive "
        "forecast expects no change from the last observation."
    )
    yield Tabular(tr("Scores of the earlier forecasts"), charts.backtest_sheet(found), note)


def _figure(chart: Chart, note: str) -> Figure:
    columns = min(len(chart.panels), 2 if len(chart.panels) <= 4 else 3)
    lines = ceil(len(chart.panels) / columns)
    return Figure(chart.title, replace(chart, columns=columns), note, 0.16 + 0.22 * lines, may_be_log=True)


def _findings(verdict: Verdict) -> Iterator[Block]:
    if doubts := [say(each.message) for each in verdict.findings if each.tone is not Grade.GOOD]:
        yield Box(tr("Read these with care"), doubts, verdict.tone)
    if notes := [say(each.message) for each in verdict.findings if each.tone is Grade.GOOD]:
        yield Paragraph(" ".join(notes))
