"""A back-test: the model is fitted to the data up to earlier times, and scored on what came after each."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd
from scipy.special import bdtr

from engine.analysis.decision.sources import carried
from engine.analysis.onward import PATHS_PER_FILTER
from engine.analysis.over_time.curves import with_dates, written
from engine.analysis.over_time.forecast import ahead_of, timelines
from engine.analysis.over_time.messages import Outlook
from engine.analysis.over_time.scores import HUB_LEVELS, is_covered, naive_quantiles, weighted_interval_score
from engine.analysis.quantiles import stepped_quantiles
from engine.analysis.sets import affordable, in_chunks
from engine.analysis.verdict.findings import Finding, Grade, Verdict
from engine.analysis.verdict.next_steps import listed
from engine.arrays import Floats, evenly_spaced
from engine.editing.entries import put
from engine.editing.writing import quoted
from engine.messages import InputError, Message, Place
from engine.model.model import Model, Target
from engine.model.over_time.timeline import RowsInTime
from engine.project.schema import ForecastEntry
from engine.runs.followups.outlook import drawing
from engine.runs.run import Request, Run
from engine.runs.runner import Runner, edited

FEWEST_CUTOFFS, USUAL_CUTOFFS, MOST_CUTOFFS = 2, 4, 52
FEWEST_TIMES = 4
"""A cut must leave so many times, which the naive forecast needs for its spread."""
ESS, DRAWS = 1000, 4000
"""They keep the Monte Carlo error of a score to about 2%."""
_TOO_SURE = 0.01
"""Coverage is too low if so little would be this unlikely, even were each forecast a single observation."""
_ROWS_FOR_ONE = 5
"""Rows of one forecast miss together, so this many are counted as one, and each forecast as at least one."""


@dataclass(frozen=True)
class _CutFit:
    names: tuple[str, ...]
    sets: Floats
    verdict: Verdict
    particles: int


_fits: WeakKeyDictionary[Model, dict[object, _CutFit]] = WeakKeyDictionary()
"""By the run's model, so that another horizon, or the report, fits nothing again."""


@dataclass(frozen=True)
class Backtest:
    model: Model
    lines: dict[int, RowsInTime]
    rows: pd.DataFrame
    """Each later observation, with its forecast, the naive one, and their scores."""
    verdict: Verdict

    def scores(self) -> pd.DataFrame:
        """For each target: a row for each cutoff, and one with no cutoff for all of them."""
        columns = ["coverage_50", "coverage_95", "wis", "naive_coverage_95", "naive_wis"]
        both = pd.concat([self.rows, self.rows.assign(cutoff="")])
        groups = both.groupby(["target", "cutoff"], sort=False)
        table = groups[columns].mean().assign(rows=groups.size()).reset_index()
        table = table.assign(relative_wis=table["wis"] / table["naive_wis"])
        order = {name: place for place, name in enumerate(dict.fromkeys(table["target"]))}
        table = table.sort_values("target", key=lambda names: names.map(order), kind="stable")
        return table[["target", "cutoff", "rows", *columns, "relative_wis"]]

    def tables(self) -> dict[str, pd.DataFrame]:
        return {"backtest": self.scores(), "backtest-rows": self.rows}


def usual_cutoffs(model: Model, entry: ForecastEntry) -> list[str]:
    """Times spread evenly over the later two thirds of the data, with a whole forecast after each."""
    lines, ahead = timelines(model, entry)[0], ahead_of(model, entry)
    times = np.unique(np.concatenate([line.times for line in lines.values()]))
    usable = times[max(FEWEST_TIMES - 1, len(times) // 3) :]
    usable = usable[usable <= times[-1] - ahead]
    if not usable.size:
        raise InputError(Outlook.TOO_SHORT(ahead=ahead), Place(("forecast", "ahead")))
    origin = next(iter(lines.values())).origin
    # Forecasts that overlap score the same rows twice.
    count = int(np.clip(np.ptp(usable) // ahead + 1, FEWEST_CUTOFFS, USUAL_CUTOFFS))
    return [written(time, origin) for time in evenly_spaced(usable, count)]


def backtesting(
    run: Run, model: Model, entry: ForecastEntry, announce: Callable[[Message], object] = str
) -> Generator[None, None, Backtest]:
    """Fits and scores each cut in turn, and announces each as it begins."""
    (lines, _), ahead = timelines(model, entry), ahead_of(model, entry)
    first, texts = next(iter(lines.values())), entry.cutoffs or usual_cutoffs(model, entry)
    cutoffs = sorted({first.time_of(text, model.number, ("forecast", "cutoffs")) for text in texts})
    _check(cutoffs, lines, ahead)
    frames, findings = [], []
    for number, cutoff in enumerate(cutoffs, 1):
        when = written(cutoff, first.origin)
        announce(Outlook.FITTING_CUT(cutoff=when, number=number, count=len(cutoffs)))
        fit = yield from _fitting(run, cut := _cut(model, lines, cutoff))
        for reason in [each for each in fit.verdict.findings if each.grade is not Grade.GOOD][:1]:
            doubt = Outlook.CUT_IN_DOUBT(cutoff=when, grade=reason.grade.word, reason=reason.message)
            findings.append(Finding(doubt, Grade.DOUBTFUL))
        simulated = _simulated(
            _going_on_from(cut, model, fit.particles), fit, np.random.default_rng(run.request.seed)
        )
        for at, line in lines.items():
            frames += _scored(model.targets[at], line, simulated[at], cutoff, ahead)
    rows = pd.concat(frames, ignore_index=True)
    if whole := [target.name for at, target in enumerate(model.targets) if at not in lines]:
        findings.append(Finding(Outlook.USED_WHOLE(names=listed(whole))))
    return Backtest(model, lines, rows, Verdict((*findings, *_conclusions(rows))))


def _check(cutoffs: list[float], lines: dict[int, RowsInTime], ahead: float) -> None:
    place, origin = Place(("forecast", "cutoffs")), next(iter(lines.values())).origin
    if len(cutoffs) > MOST_CUTOFFS:
        raise InputError(Outlook.TOO_MANY_CUTOFFS(most=MOST_CUTOFFS), place)
    for cutoff in cutoffs:
        series = (line.times[line.series == each] for line in lines.values() for each in set(line.series))
        if not any(_is_scored(times, cutoff, ahead) for times in series):
            raise InputError(Outlook.BAD_CUTOFF(cutoff=written(cutoff, origin), least=FEWEST_TIMES), place)


def _is_scored(times: Floats, cutoff: float, ahead: float) -> bool:
    return bool(
        (times <= cutoff).sum() >= FEWEST_TIMES and ((times > cutoff) & (times <= cutoff + ahead)).any()
    )


def _cut(model: Model, lines: dict[int, RowsInTime], cutoff: float) -> Model:
    """The model with only what had been observed by then."""
    origin = model.origin or next(iter(lines.values())).origin
    spec = put(model.project.spec, ("origin",), origin)
    for at, target in enumerate(model.targets):
        key, line = ("targets", target.index), lines.get(at)
        times = line.times if line else target.x if model.states and target.x_label != "row" else None
        if times is not None and times.min() > cutoff:
            spec = put(spec, (*key, "use"), "off")
        elif line:
            where, earlier = spec.targets[target.index].where, f"{quoted(line.column)} <= {cutoff!r}"
            spec = put(spec, (*key, "where"), f"({where}) and {earlier}" if where else earlier)
    return Model(replace(model.project.with_spec(spec), particles=0))


def _going_on_from(cut: Model, model: Model, particles: int) -> Model:
    """The whole model. Its stochastic dynamics follow only the cut's targets, which come after its own."""
    if not particles:
        return model
    spec = cut.project.spec
    whole = [each for each in model.project.spec.targets if each.use != "off"]
    targets = [each.model_copy(update={"use": "validation"}) for each in whole]
    targets += [each.model_copy(update={"name": None}) for each in spec.targets]
    return edited(cut, targets=targets).given_data(particles)


def _fitting(run: Run, cut: Model) -> Generator[None, None, _CutFit]:
    kept, key = _fits.setdefault(run.model, {}), (cut.project.fingerprint, run.request.seed)
    if key not in kept:
        request = Request("auto", {"ess": ESS}, run.request.seed, run.request.workers)
        fitted = yield from Runner(cut, request).completing()
        draws = yield from drawing(fitted)
        verdict = Verdict((*fitted.result.verdict.findings, *draws.findings))
        kept[key] = _CutFit(
            cut.names, evenly_spaced(draws.sets, DRAWS), verdict, draws.model.project.particles
        )
    return kept[key]


def _simulated(model: Model, fit: _CutFit, rng: np.random.Generator) -> list[Floats]:
    """Every row of the whole model, from the cut's draws. A walk's later knots come from their prior."""
    each = PATHS_PER_FILTER if fit.particles else 1
    sets = evenly_spaced(fit.sets, affordable(model, DRAWS) // each)
    given = carried(fit.names, model, sets, [name for name in fit.names if name in model.names])
    sets = np.repeat(model.prior_quantile(rng.random(given.shape), given), each, axis=0)
    return in_chunks(model, lambda chunk: model.simulate(chunk, rng), sets)


def _scored(
    target: Target, line: RowsInTime, simulated: Floats, cutoff: float, ahead: float
) -> list[pd.DataFrame]:
    """For each series that has rows on both sides of the cut, a table of those after it."""
    own_rows, frames = np.searchsorted(target.rows, line.rows), []
    is_exact = (
        np.ones(len(own_rows), bool) if target.limits is None else np.equal(*target.limits[:, own_rows])
    )
    for series, group in enumerate(line.labels):
        rows, times = (each[is_exact & (line.series == series)] for each in (own_rows, line.times))
        if not _is_scored(times, cutoff, ahead):
            continue
        is_later = (times > cutoff) & (times <= cutoff + ahead)
        observed, drawn = target.observed[rows[is_later]], simulated[:, rows[is_later]]
        worked = ~np.isnan(drawn).any(axis=1)
        if not worked.any():
            raise InputError(Outlook.DRAWS_FAILED(failures=len(drawn), draws=len(drawn)))
        ours = stepped_quantiles(drawn[worked], HUB_LEVELS)
        naive = naive_quantiles(target.observed[rows[times <= cutoff]], len(observed))
        columns = {
            "target": target.name,
            "group": group,
            "cutoff": written(cutoff, line.origin),
            "t": times[is_later],
            "observed": observed,
            **dict(zip(("lower", "median", "upper"), ours[[1, len(ours) // 2, -2]], strict=True)),
            "coverage_50": is_covered(ours, observed, 0.5),
            "coverage_95": is_covered(ours, observed, 0.95),
            "wis": weighted_interval_score(ours, observed),
            "naive_median": naive[len(naive) // 2],
            "naive_coverage_95": is_covered(naive, observed, 0.95),
            "naive_wis": weighted_interval_score(naive, observed),
        }
        frames.append(with_dates(pd.DataFrame(columns), line.origin))
    return frames


def _conclusions(rows: pd.DataFrame) -> list[Finding]:
    findings = []
    for name, own in rows.groupby("target", sort=False):
        coverage, count = float(own["coverage_95"].mean()), len(own)
        with np.errstate(all="ignore"):
            ratio = float(own["wis"].sum() / own["naive_wis"].sum())
        findings.append(Finding(Outlook.SCORED(rows=count, target=str(name), coverage=coverage, ratio=ratio)))
        trials = max(count // _ROWS_FOR_ONE, own["cutoff"].nunique())
        if bdtr(round(coverage * trials), trials, 0.95) < _TOO_SURE:
            findings.append(Finding(Outlook.TOO_SURE(target=str(name)), Grade.DOUBTFUL))
    return findings
