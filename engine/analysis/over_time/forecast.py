"""Future observations, each draw with its own parameters and its own noise."""

from dataclasses import dataclass
from datetime import date

import numpy as np
import pandas as pd

from engine.analysis.over_time.curves import band_columns, with_dates, written
from engine.analysis.over_time.fit_draws import FitDraws, failures
from engine.analysis.over_time.messages import Outlook
from engine.analysis.over_time.scores import HUB_LEVELS
from engine.analysis.quantiles import INTERVAL, stepped_quantiles
from engine.analysis.verdict.findings import Finding, Verdict
from engine.arrays import Floats
from engine.halting import check_cancellation
from engine.messages import InputError, Place, suggest
from engine.model.model import Model, Target
from engine.model.over_time.future_rows import FutureRows
from engine.model.over_time.timeline import RowsInTime
from engine.project.schema import ForecastEntry

DRAWS, FEWEST_DRAWS = 10_000, 1000
"""With so many, the end of a 95% band has a Monte Carlo error of 3% of an sd."""
_NUMBERS, _AT_ONCE = 30_000_000, 2_000_000
"""Draws times rows: beyond which there are fewer draws, and how many are worked out together."""
_USUAL_SPACINGS = 4
"""Hubs ask for one to four weeks ahead."""
EXPORTED_DRAWS = 1000
HALF = np.array([0.25, 0.75])


@dataclass(frozen=True)
class SeriesForecast:
    target: Target
    group: str
    """Its region, stratum or trajectory, if the target has several."""
    column: str
    """The header of the time."""
    origin: date | None
    now: float
    """The time of the target's last observation, in any of its series."""
    past: Floats
    observed: Floats
    fitted: Floats
    """(3, past): the band of the expected value."""
    times: Floats
    draws: Floats
    """(draws, times): future observations."""
    estimate: Floats
    """The expected observation."""
    peak: Floats
    """(2, draws): when the expected value is highest, in the past or the forecast, and that value."""
    counts_events: bool
    level: float | None

    @property
    def name(self) -> str:
        return f"{self.target.name}[{self.group}]" if self.group else self.target.name

    def quantiles(self, probabilities: Floats) -> Floats:
        return stepped_quantiles(self.draws, probabilities)


@dataclass(frozen=True)
class ForecastFigure:
    """A number that sums a forecast up."""

    series: str
    quantity: str
    """`total`, `peak_time`, `peak_size`, `peak_to_come`, `rising_at_end`, `passes_level`, `ended_now` or
    `ended_by_end`."""
    estimate: float
    band: Floats
    """Its 2.5% point, median and 97.5% point; NaN for a chance."""
    time: float = np.nan
    """For a chance that nobody is infected, when."""


@dataclass(frozen=True)
class Forecast:
    model: Model
    until: float
    series: list[SeriesForecast]
    location: str
    verdict: Verdict
    endings: tuple[ForecastFigure, ...] = ()
    """For stochastic dynamics, the chances that nobody is infected."""

    def figures(self) -> list[ForecastFigure]:
        found = [figure for each in self.series for figure in _figures(each)]
        for name in dict.fromkeys(each.target.name for each in self.series if each.group):
            parts = [each for each in self.series if each.target.name == name and each.counts_events]
            if parts:
                found.append(
                    _summarised(name, "total", np.hstack([each.draws for each in parts]).sum(axis=1))
                )
        return [*self.endings, *found]

    def tables(self) -> dict[str, pd.DataFrame]:
        """By the name of the file or the worksheet."""
        figures = self.figures()
        summary = pd.DataFrame(
            [(each.series, each.quantity, each.estimate, *each.band) for each in figures],
            columns=["target", "quantity", "estimate", "lower", "median", "upper"],
        )
        if self.endings:
            summary["at"] = ["" if np.isnan(e.time) else written(e.time, self.model.origin) for e in figures]
        return {
            "forecast": pd.concat(map(_band_table, self.series), ignore_index=True),
            "forecast-summary": summary,
            "hub-quantiles": self.hub_table(),
            "forecast-draws": pd.concat(map(_draw_table, self.series), ignore_index=True),
        }

    def hub_table(self) -> pd.DataFrame:
        """The quantiles in the layout of the hubverse's model outputs."""
        frames = []
        for each in self.series:
            count = len(HUB_LEVELS)
            columns = {
                "reference_date": written(each.now, each.origin),
                "target": each.target.name,
                "horizon": np.repeat(np.arange(1, len(each.times) + 1), count),
                "location": each.group or self.location,
                "target_end_date": np.repeat([written(time, each.origin) for time in each.times], count),
                "output_type": "quantile",
                "output_type_id": np.tile(HUB_LEVELS, len(each.times)),
                "value": each.quantiles(HUB_LEVELS).T.ravel(),
            }
            frames.append(pd.DataFrame(columns))
        return pd.concat(frames, ignore_index=True)


def timelines(model: Model, entry: ForecastEntry) -> tuple[dict[int, RowsInTime], list[InputError]]:
    """By position, the targets that are series in time; and why the others are not. Raises if none is."""
    if model.is_stochastic and model.filter_refusal:
        raise InputError(Outlook.NEEDS_FILTER(reason=model.filter_refusal.message))
    lines, reasons = {}, []
    for position, target in enumerate(model.targets):
        try:
            lines[position] = model.timeline(target, entry.along)
        except InputError as error:
            reasons.append(error)
    if not lines:
        asked = (each for each in reasons if each.place.key[:1] == ("forecast",))
        raise next(asked, reasons[0] if len(reasons) == 1 else InputError(Outlook.NO_SERIES()))
    return lines, reasons


def last_time(lines: dict[int, RowsInTime]) -> float:
    return max(float(line.times.max()) for line in lines.values())


def ahead_of(model: Model, entry: ForecastEntry) -> float:
    if not entry.ahead:
        raise InputError(Outlook.NO_HORIZON(), Place(("forecast", "ahead")))
    return model.number(entry.ahead, ("forecast", "ahead"))


def with_usual_horizon(model: Model, entry: ForecastEntry) -> ForecastEntry:
    """The entry itself if it says how far ahead; else with four weeks, or four of the data's spacings."""
    if entry.ahead:
        return entry
    line = max(timelines(model, entry)[0].values(), key=lambda line: line.spacing)
    is_in_days = line.origin is not None or model.time_unit == "day"
    ahead = _USUAL_SPACINGS * (31 * line.months or (max(line.spacing, 7) if is_in_days else line.spacing))
    return entry.model_copy(update={"ahead": f"{ahead:.10g}"})


def forecast(draws: FitDraws, entry: ForecastEntry, until: str | None = None) -> Forecast:
    """Up to `until`, or else as far ahead as the entry says."""
    model, rng = draws.model, np.random.default_rng(draws.seed)
    lines, reasons = timelines(model, entry)
    first = next(iter(lines.values()))
    end = first.time_of(until, model.number, ()) if until else last_time(lines) + ahead_of(model, entry)

    def futures(of: Model) -> dict[int, FutureRows]:
        found = {at: of.future(of.targets[at], line, end, entry.given) for at, line in lines.items()}
        return {at: rows for at, rows in found.items() if rows.is_future.any()}

    if not (ahead := futures(model)):
        times = {"last": written(last_time(lines), first.origin), "until": written(end, first.origin)}
        raise InputError(Outlook.TOO_NEAR(**times), Place(("forecast", "ahead")))
    count = np.clip(_NUMBERS / sum(len(rows.times) for rows in ahead.values()), FEWEST_DRAWS, DRAWS)
    draws = draws.reaching(latest := max(rows.latest for rows in ahead.values()), int(count), rng)
    findings, series = [*draws.findings, *(Finding(each.message) for each in reasons)], []
    names = [model.targets[position].name for position in lines]
    unknown = [name for name in entry.levels if name not in names]
    findings += [Finding(Outlook.UNKNOWN_LEVEL(name=name, hint=suggest(name, names))) for name in unknown]
    for position, rows in (ahead if draws.model is model else futures(draws.model)).items():
        target = model.targets[position]
        text = entry.levels.get(target.name)
        level = model.number(text, ("forecast", "levels", target.name)) if text else None
        own, doubts = _forecasts(draws, target, rows, level, rng)
        series += own
        is_late = model.project.spec.targets[target.index].truncation is not None
        findings += [Finding(Outlook.EVENTUAL(target=target.name))] * is_late
        findings += [*doubts, *[Finding(Outlook.INCREASES(target=target.name))] * (target.before is not None)]
    endings = _endings(draws, latest, rng) if model.is_stochastic else ()
    findings += [Finding(Outlook.FOLLOWS_DATA())] * model.is_stochastic
    findings += [Finding(Outlook.NAME_INFECTED())] * (model.is_stochastic and not endings)
    distinct = {str(finding.message): finding for finding in findings}
    return Forecast(draws.model, end, series, entry.location, Verdict(tuple(distinct.values())), endings)


def _endings(draws: FitDraws, latest: float, rng: np.random.Generator) -> tuple[ForecastFigure, ...]:
    """For each trajectory, the chances that nobody is infected when the fitted data end, and the forecast."""
    model, dynamics = draws.model, draws.model.project.spec.dynamics
    if not (dynamics and dynamics.infected):
        return ()
    infected = " + ".join(f"`{state}`" for state in dynamics.infected)
    infected = f"sum({infected})" if dynamics.strata else infected
    levels = model.levels_of(infected, by_level=False)
    times = np.array([model.fitted_until, max(latest, model.fitted_until)])
    counts = model.trajectories([(infected, level) for level in levels], times).values(draws.sets, rng)
    return tuple(
        ForecastFigure(
            level or "", quantity, float((at[~np.isnan(at)] == 0).mean()), np.full(3, np.nan), time
        )
        for level, own in zip(levels, counts, strict=True)
        for quantity, at, time in zip(("ended_now", "ended_by_end"), own.T, times.tolist(), strict=True)
    )


def _forecasts(
    draws: FitDraws, target: Target, rows: FutureRows, level: float | None, rng: np.random.Generator
) -> tuple[list[SeriesForecast], list[Finding]]:
    """A forecast for each of a target's series, and a finding if some draws failed."""
    expected, drawn = _drawn(rows, draws.sets, rng)
    worked = np.asarray(~np.isnan(expected).any(axis=1) & ~np.isnan(drawn).any(axis=1))
    if draws.model.simulator and not worked.any():
        raise InputError(Outlook.BEYOND_SIMULATOR(until=written(rows.times.max(), rows.line.origin)))
    doubts = failures(rows.program, draws.sets, worked)
    expected, drawn = (expected, drawn) if worked.all() else (expected[worked], drawn[worked])
    lines = expected if draws.optimum is None else _drawn(rows, draws.optimum, rng)[0]
    line, found = rows.line, []
    observed = target.observed[np.searchsorted(target.rows, line.rows)]
    for series in np.unique(rows.series[rows.is_future]):
        own, was = rows.series == series, line.series == series
        course = expected[:, own]
        each = SeriesForecast(
            target=target,
            group=line.labels[series],
            column=line.column,
            origin=line.origin,
            now=float(line.times.max()),
            past=line.times[was],
            observed=observed[was],
            fitted=stepped_quantiles(course[:: len(course) // FEWEST_DRAWS or 1, : was.sum()], INTERVAL),
            times=rows.times[own & rows.is_future],
            draws=drawn[:, own[rows.is_future]],
            estimate=lines[:, own & rows.is_future].mean(axis=0),
            peak=np.array([rows.times[own][course.argmax(axis=1)], course.max(axis=1)]),
            counts_events=rows.counts_events,
            level=level,
        )
        found.append(each)
    return found, doubts


def _drawn(rows: FutureRows, sets: Floats, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """The expected value in every row, and an observation in each future one."""
    expected, drawn = [], []
    for chunk in np.array_split(sets, min(1 + len(sets) * len(rows.times) // _AT_ONCE, len(sets))):
        check_cancellation()
        (arguments,) = rows.program.outputs(chunk, rng)
        expected.append(rows.form.centre(*arguments))
        drawn.append(rows.form.draw(rng, *arguments[:, :, rows.is_future]))
    return np.concatenate(expected), np.concatenate(drawn)


def _figures(each: SeriesForecast) -> list[ForecastFigure]:
    times, sizes = each.peak
    found = [_summarised(each.name, "total", each.draws.sum(axis=1))] if each.counts_events else []
    chances = {"peak_to_come": times > each.now, "rising_at_end": times == each.times[-1]}
    if each.level is not None:
        chances["passes_level"] = (each.draws > each.level).any(axis=1)
    found += [_summarised(each.name, "peak_time", times), _summarised(each.name, "peak_size", sizes)]
    return found + [
        ForecastFigure(each.name, key, float(met.mean()), np.full(3, np.nan)) for key, met in chances.items()
    ]


def _summarised(series: str, quantity: str, values: Floats) -> ForecastFigure:
    return ForecastFigure(series, quantity, float(values.mean()), stepped_quantiles(values, INTERVAL))


def _band_table(each: SeriesForecast) -> pd.DataFrame:
    columns = band_columns(each.estimate, each.quantiles(INTERVAL))
    table = with_dates(pd.DataFrame({"target": each.target.name, "t": each.times, **columns}), each.origin)
    table = table.assign(group=each.group) if each.group else table
    return table if each.level is None else table.assign(chance_above=(each.draws > each.level).mean(axis=0))


def _draw_table(each: SeriesForecast) -> pd.DataFrame:
    """Whole courses, from which any sum can be worked out, as it cannot from quantiles."""
    kept = each.draws[:: len(each.draws) // EXPORTED_DRAWS or 1][:EXPORTED_DRAWS]
    table = pd.DataFrame(kept.T, columns=[f"draw_{number + 1}" for number in range(len(kept))])
    return pd.concat([pd.DataFrame({"target": each.name, "t": each.times}), table], axis=1)
