"""Curves, forecasts and back-tests, as charts, tables and sentences."""

from dataclasses import replace

import numpy as np

from engine.analysis.over_time.curves import TimeCurve, TimeCurves, written
from engine.analysis.over_time.forecast import HALF, Forecast, ForecastFigure, SeriesForecast
from engine.analysis.quantiles import INTERVAL
from engine.arrays import Floats
from engine.model.decision.payoffs import is_arrow
from engine.model.model import Model
from engine.model.over_time.trajectories import EFFECTIVE
from engine.runs.followups.backtest import Backtest
from gui.charts.common import sheet_of, time_axis, timed
from gui.charts.targets import MOST_DOTS, MOST_GROUPS, MOST_PANELS
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Band, Dots, Line, Mark, Rule, Whiskers
from gui.text import number, tr
from gui.theme import Ink
from gui.widgets.table import Cell, Sheet


def quantity_words(quantity: str) -> str:
    """A curve's name as it is read: R(t), an arrow with its own sign, and no backticks."""
    if quantity in EFFECTIVE:
        return "R(t)" if quantity == EFFECTIVE[0] else tr("R(t) from the infected states")
    return quantity.replace("->", "→").replace("`", "")


def curves_chart(found: TimeCurves) -> Chart:
    quantities = list(dict.fromkeys(each.quantity for each in found.curves))
    panels = [
        _curve_panel(found, [each for each in found.curves if each.quantity == quantity])
        for quantity in quantities[:MOST_PANELS]
    ]
    return Chart(tr("The model over time"), panels)


def reproduction_text(found: TimeCurves) -> str:
    """R0, and R(t) where the data end, for a model that has one of each."""
    model, sentences = found.model, []
    if len(found.basic) == 1:
        sentence = tr("From the infected states, R0 is {value}.")
        sentences.append(sentence.format(value=_with_interval(found.basic[0], 0)))
    is_past = found.times <= model.period.last
    last = int(is_past.sum()) - 1
    for each in [each for each in found.curves if each.above_one is not None and not each.level][:1]:
        assert each.above_one is not None
        sentence = tr("R(t) at {time} is {value}, and the chance that it is above 1 is {chance}.")
        when, chance = written(found.times[last], model.origin), _percent(each.above_one[last])
        sentences.append(sentence.format(time=when, value=_with_interval(each, last), chance=chance))
    return " ".join(sentences)


def forecast_text(found: Forecast) -> str:
    """The total to come of each target that counts events."""
    names = {each.target.name for each in found.series}
    totals = (each for each in found.figures() if each.quantity == "total" and each.series in names)
    sentence = tr("{target}. {quantity}: {median} (95% interval {interval}).")
    rows = ((each.series, *_figure_row(found, each)) for each in totals)
    return " ".join(sentence.format(target=a, quantity=b, median=c, interval=d) for a, b, c, d in rows)


def forecast_chart(found: Forecast) -> Chart:
    is_alone = len(found.series) == 1
    return Chart(tr("Forecast"), [_forecast_panel(each, is_alone) for each in found.series[:MOST_PANELS]])


def forecast_sheet(found: Forecast) -> Sheet:
    is_alone = len(found.series) == 1
    rows = [[*([] if is_alone else [each.series]), *_figure_row(found, each)] for each in found.figures()]
    headers = [*([] if is_alone else [tr("Target")]), tr("Quantity"), tr("Median"), tr("95% interval")]
    return Sheet(headers, rows)


def backtest_chart(found: Backtest) -> Chart:
    panels = []
    for at, line in found.lines.items():
        target = found.model.targets[at]
        observed = target.observed[np.searchsorted(target.rows, line.rows)]
        for series, group in enumerate(line.labels[:MOST_PANELS]):
            own = found.rows[(found.rows["target"] == target.name) & (found.rows["group"] == group)]
            marks: list[Mark] = []
            for place, (cutoff, cut) in enumerate(own.groupby("cutoff", sort=False)):
                ink = Ink.series(place)
                times, lower, median, upper, naive = (
                    cut[name].to_numpy(float) for name in ("t", "lower", "median", "upper", "naive_median")
                )
                marks += [
                    replace(_band(times, lower, upper, 0.2, ""), ink=ink),
                    Line(times, median, ink=ink, label=str(cutoff) * (own["cutoff"].nunique() <= Ink.MUTED)),
                    Line(times, naive, ink=Ink.MUTED, dashed=True, label=tr("no change")),
                ]
            marks.append(_observed(line.times[line.series == series], observed[line.series == series]))
            x = Axis(line.column, origin=line.origin)
            panels += [Panel(x, Axis(target.name), marks, group)] * bool(len(own))
    return Chart(tr("Earlier forecasts, with 95% bands"), panels[:MOST_PANELS])


def backtest_sheet(found: Backtest) -> Sheet:
    table = found.scores()
    shares = ["coverage_50", "coverage_95", "naive_coverage_95"]
    table = table.assign(**{name: (100 * table[name]).round() for name in shares})
    table["cutoff"] = table["cutoff"].replace("", tr("all"))
    headers = {"target": tr("Target")} if table["target"].nunique() > 1 else {}
    headers |= {
        "cutoff": tr("Data up to"),
        "rows": tr("Rows"),
        "coverage_50": tr("% in 50% band"),
        "coverage_95": tr("% in 95% band"),
        "wis": tr("Score"),
        "naive_wis": tr("Naive score"),
        "relative_wis": tr("Ratio"),
    }
    return sheet_of(table, headers, digits=3)


def _curve_panel(found: TimeCurves, own: list[TimeCurve]) -> Panel:
    model, times, quantity = found.model, found.times, own[0].quantity
    marks: list[Mark] = []
    for place, each in enumerate(own[:MOST_GROUPS]):
        ink, is_named = Ink.series(place), 1 < len(own) <= Ink.MUTED
        if len(own) <= Ink.MUTED:
            label = tr("95% band") * (len(own) == 1)
            marks.insert(0, Band(times, each.band[0], each.band[2], ink=ink, opacity=0.22, label=label))
        marks.append(Line(times, each.estimate, ink=ink, label=(each.level or tr("all")) * is_named))
    if quantity in EFFECTIVE:
        marks.append(Rule(y=1, ink=Ink.TEXT, dashed=True))
    if times[0] < model.period.last < times[-1]:
        marks.append(Rule(model.period.last, ink=Ink.MUTED, dashed=True, label=tr("end of the data")))
    is_moves = is_arrow(quantity) and "(" not in quantity
    return Panel(
        time_axis(model), Axis(_each(model, found.period) * is_moves), marks, quantity_words(quantity)
    )


def _each(model: Model, period: float) -> str:
    known: dict[tuple[str | None, float], str] = {
        ("day", 1): tr("per day"),
        ("day", 7): tr("per week"),
        ("week", 1): tr("per week"),
        ("month", 1): tr("per month"),
        ("year", 1): tr("per year"),
    }
    other = timed(tr("in each {length}").format(length=number(period)), model.time_unit)
    return known.get((model.time_unit, period), other)


def _with_interval(curve: TimeCurve, at: int) -> str:
    estimate, lower, upper = (number(value, 3) for value in (curve.estimate[at], *curve.band[::2, at]))
    return tr("{estimate} (95% interval {lower} to {upper})").format(
        estimate=estimate, lower=lower, upper=upper
    )


def _percent(share: float) -> str:
    """A share of draws, which can never show that something is impossible or certain."""
    return (
        "<0.1%"
        if share < 0.001
        else ">99.9%"
        if share > 0.999
        else f"{100 * share:.{0 if 0.1 < share < 0.9 else 1}f}%"
    )


def _forecast_panel(each: SeriesForecast, is_alone: bool) -> Panel:
    lower, median, upper = each.quantiles(INTERVAL)
    half = each.quantiles(HALF)
    middle = Line(each.times, median, ink=Ink.ORANGE, label=tr("median"))
    marks = [
        Band(each.past, each.fitted[0], each.fitted[2], opacity=0.25),
        Line(each.past, each.fitted[1], label=tr("model")),
        _band(each.times, lower, upper, 0.2, tr("95% of future observations")),
        _band(each.times, half[0], half[1], 0.4, "50%"),
        middle if len(median) > 1 else Dots(each.times, median, ink=Ink.ORANGE, label=middle.label),
        _observed(each.past, each.observed),
        Rule(each.now, ink=Ink.MUTED, dashed=True),
        *([] if each.level is None else [Rule(y=each.level, ink=Ink.RED, dashed=True, label=tr("level"))]),
    ]
    x = Axis(each.column, origin=each.origin)
    return Panel(x, Axis(each.target.name), marks, "" if is_alone else each.group)


def _band(times: Floats, lower: Floats, upper: Floats, opacity: float, label: str) -> Mark:
    if len(times) == 1:
        return Whiskers(times, lower, upper, width=12, ink=Ink.ORANGE, opacity=opacity, label=label)
    return Band(times, lower, upper, ink=Ink.ORANGE, opacity=opacity, label=label)


def _observed(times: Floats, values: Floats) -> Mark:
    every, size = len(times) // MOST_DOTS + 1, 6 if len(times) <= 60 else 4
    return Dots(times[::every], values[::every], size, ink=Ink.TEXT, opacity=0.7, label=tr("observed"))


def _figure_row(found: Forecast, figure: ForecastFigure) -> list[Cell]:
    # The chance that an outbreak has ended is of a trajectory, and of no one series.
    own = next(
        (each for each in found.series if figure.series in (each.name, each.target.name)), found.series[0]
    )
    origin, first, until = own.origin, written(own.times[0], own.origin), written(own.times[-1], own.origin)
    names = {
        "total": tr("Total from {first} to {until}"),
        "peak_time": tr("Time of the peak, up to {until}"),
        "peak_size": tr("Expected value at that peak"),
        "peak_to_come": tr("Chance that the peak is still to come"),
        "rising_at_end": tr("Chance that it is highest at the forecast’s end"),
        "passes_level": tr("Chance that an observation passes {level}"),
        "ended_now": tr("Chance that the outbreak has ended: nobody is infected at {time}"),
        "ended_by_end": tr("Chance that nobody is infected at {time}"),
    }
    time = written(figure.time, origin)
    name = names[figure.quantity].format(time=time, first=first, until=until, level=number(own.level or 0))
    if np.isnan(figure.band).all():
        return [name, _percent(figure.estimate), ""]
    is_time = figure.quantity == "peak_time"
    lower, median, upper = (written(each, origin) if is_time else number(each, 3) for each in figure.band)
    return [name, median, tr("{lower} to {upper}").format(lower=lower, upper=upper)]
