"""From the untidy tables that a digitiser gives to a table of patients, with a note on each change."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from engine.analysis.kaplan_meier import Lifetimes, StepCurve, step_curve
from engine.analysis.survival.rebuilding import PublishedCurve, rebuilt_times
from engine.arrays import Booleans, Floats
from engine.messages import Catalogue, InputError, Message, Place, suggest
from engine.tables.table import Table

SLIP = 0.05
"""The most by which a digitised point may be off, as a share of its axis. More is a mistake."""
CLOSE = 0.02
"""A rebuilt curve that is further than this from the points, and than one patient makes, is doubted."""
MOST_PATIENTS = 1_000_000
_TIME = r"time|month|year|week|day|^[tx]$"
_SURVIVAL = r"surv|prob|percent|proportion|%|^(s|y|os|pfs)$"


class Digitising(Catalogue):
    NO_COLUMN = "There is no column “{name}”. {hint}"
    WHICH_COLUMNS = "Say which two columns of the curve are the time and the survival."
    WHICH_COUNTS = (
        "The numbers at risk need a column of times, and either a column for each arm, or a column of "
        "numbers and one of arms. None was found for “{arm}”."
    )
    NO_PATIENTS = "Give the numbers at risk, or how many patients began, for “{arm}”."
    NO_SUCH_ARM = "The curve has no arm “{name}”. {hint}"
    FEW_POINTS = "The curve of “{arm}” needs at least two points."
    OFF_AXES = "The point ({time:g}, {value:g}) is not on a survival curve: it is too far off the axes."
    RISES = (
        "The curve of “{arm}” rises by more than a slip of the hand, near time {time:g}. If the table holds "
        "several curves, say which column tells them apart. If it is the share with the event, take it "
        "from 1."
    )
    BAD_COUNT = "A number of patients or events must be whole, and from 0 to {most:,}, unlike {value:g}."
    NOT_A_COUNT = "Write a number of patients or events in digits alone, and not as “{text}”."
    COUNT_RISES = "The numbers at risk of “{arm}” rise at time {time:g}, or that time has two."
    NO_FIRST_COUNT = "The numbers at risk of “{arm}” must begin at time 0, with at least one patient."
    OTHER_AXIS = (
        "The curve of “{arm}” ends at {end:g}, but there are patients at risk at {time:g}. Use one unit of "
        "time for both, and digitise the curve to its end."
    )
    PERCENT = "The survival was read as percentages."
    EMPTY = "Rows with an empty cell were left out: {count}."
    TIDIED = "{arm}: points moved so that the curve falls from 1: {count}, by at most {most:.2g}."
    REBUILT = (
        "{arm}: patients {patients}, events {events}. The rebuilt curve is within {gap:.2g} of the points."
    )
    NO_CENSORING = "{arm}: with no numbers at risk and no count of events, nobody is censored before the end."
    FAR = (
        "{arm}: the curve and the numbers at risk disagree. Check that they are of the same arm and endpoint."
    )
    OTHER_EVENTS = (
        "{arm}: the curve and the numbers at risk do not allow the {events} events that were given."
    )


@dataclass(frozen=True)
class Digitised:
    points: Table
    at_risk: Table | None = None
    time: str | None = None
    survival: str | None = None
    arm: str | None = None
    """Columns of `points`, which are found if they are plain. An empty name says that there is one curve."""
    patients: Mapping[str, float] = field(default_factory=dict)
    events: Mapping[str, float] = field(default_factory=dict)
    """Both by arm. A single curve's is called by the empty name."""


@dataclass(frozen=True)
class Rebuilt:
    table: pd.DataFrame
    """`time`, `event` and, for several curves, `arm`."""
    points: dict[str, tuple[Floats, Floats]]
    curves: dict[str, StepCurve]
    notes: list[Message]
    doubts: list[Message]


def count_in(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text.strip()):
        raise InputError(Digitising.NOT_A_COUNT(text=text))
    return int(text)


def evident_columns(points: Table) -> tuple[str | None, str | None, str | None]:
    """The time, the survival and the arm: by their names, or as the only columns of their kinds."""
    numbers, texts = (
        [each for each in points.columns if points.kind(each) == kind] for kind in ("number", "text")
    )
    time = _named(numbers, _TIME)
    survival = _named([each for each in numbers if each != time], _SURVIVAL)
    rest = [each for each in numbers if each not in (time, survival)]
    if len(numbers) == 2:
        time, survival = time or rest.pop(0), survival or rest.pop(0)
    arm = _named(texts + rest, r"^(arm|group|treatment|trt)") or (texts[0] if len(texts) == 1 else None)
    return time, survival, arm


def arms_of(table: Table, arm: str | None) -> dict[str, Booleans]:
    if not arm:
        return {"": np.ones(len(table), bool)}
    codes, labels = table.labels(arm)
    return {label: codes == at for at, label in enumerate(labels)}


def rebuild(given: Digitised) -> Rebuilt:
    table, evident = given.points, evident_columns(given.points)
    named = zip((given.time, given.survival, given.arm), evident, strict=True)
    time, survival, arm = (usual if own is None else own and _header(table, own) for own, usual in named)
    if not (time and survival) or time == survival:
        raise InputError(Digitising.WHICH_COLUMNS())
    times, values, arms = table.numbers(time), table.numbers(survival), arms_of(table, arm)
    for name in {*given.patients, *given.events} - arms.keys():
        raise InputError(Digitising.NO_SUCH_ARM(name=name, hint=suggest(name, arms)))
    known = np.isfinite(times + values) & np.any(list(arms.values()), axis=0)
    is_percent = known.any() and values[known].max() > 2
    notes = [Digitising.PERCENT()] * bool(is_percent)
    notes += [Digitising.EMPTY(count=int((~known).sum()))] * (not known.all())
    shares = values / (100 if is_percent else 1)
    is_off = (np.abs(shares - 0.5) > 0.5 + SLIP) | (times < -SLIP * times[known].max(initial=0))
    for row in np.flatnonzero(known & is_off)[:1]:
        message = Digitising.OFF_AXES(time=times[row], value=values[row])
        raise InputError(message, Place(file=table.entry.file, line=table.line(row)))
    points = {name: (times[rows & known], shares[rows & known]) for name, rows in arms.items()}
    frames, curves, doubts = [], {}, []
    for name, own in points.items():
        shown = name or table.name
        steps, said = _tidied(shown, *own)
        counted_at, at_risk = _counts(given, name, len(arms))
        events = _whole(given.events[name]) if name in given.events else None
        published = PublishedCurve(*steps, counted_at, at_risk, events)
        _check_counts(shown, published)
        seen, censored = rebuilt_times(published)
        left, right = np.append(seen, censored), np.append(seen, np.full(len(censored), np.inf))
        curve = curves[name] = step_curve(name, Lifetimes(0 * left, left, right))
        gap, is_far = _distance(published, curve, left)
        notes += [*said, Digitising.REBUILT(arm=shown, patients=len(left), events=len(seen), gap=gap)]
        notes += [Digitising.NO_CENSORING(arm=shown)] * (len(at_risk) == 1 and events is None)
        doubts += [Digitising.FAR(arm=shown)] * is_far
        if events is not None and abs(len(seen) - events) > 1 + CLOSE * events:
            doubts.append(Digitising.OTHER_EVENTS(arm=shown, events=events))
        frame = pd.DataFrame(
            {"time": left, "event": np.isfinite(right).astype(int)} | ({"arm": name} if arm else {})
        )
        frames.append(frame.sort_values("time", kind="stable"))
    return Rebuilt(pd.concat(frames, ignore_index=True), points, curves, notes, doubts)


def _tidied(arm: str, times: Floats, shares: Floats) -> tuple[tuple[Floats, Floats], list[Message]]:
    """The nearest curve that never rises, by least squares, and of each time's points the lowest."""
    from scipy.optimize import isotonic_regression

    order = np.lexsort((-shares, times))
    times, shares = np.maximum(times[order], 0), shares[order]
    if len(np.unique(times)) < 2:
        raise InputError(Digitising.FEW_POINTS(arm=arm))
    # Nobody has an event at time 0, and no family could fit one.
    falling = np.where(times > 0, np.clip(isotonic_regression(shares, increasing=False).x, 0, 1), 1)
    moves = np.abs(falling - shares)
    # A slip in time can put a step's foot before its top, so one point may be far off where many may not.
    if np.mean(moves[times > 0] > SLIP / 2) > 0.2 or moves[times > 0].max() > 4 * SLIP:
        raise InputError(Digitising.RISES(arm=arm, time=times[np.argmax(moves * (times > 0))]))
    is_last, moved = np.append(np.diff(times) > 0, True), int((moves > 1e-12).sum())
    notes = [Digitising.TIDIED(arm=arm, count=moved, most=moves.max())] if moved else []
    return (times[is_last], falling[is_last]), notes


def _counts(given: Digitised, arm: str, arms: int) -> tuple[Floats, Floats]:
    """An arm's numbers at risk in the order of their times, with any number of patients at time 0."""
    pairs = [(0.0, given.patients[arm])] if arm in given.patients else []
    if (table := given.at_risk) is not None:
        pairs += zip(*_published(table, arm, arms), strict=True)
    if not (
        distinct := sorted({(time, _whole(count)) for time, count in pairs if not np.isnan(time + count)})
    ):
        raise InputError(Digitising.NO_PATIENTS(arm=arm or given.points.name))
    times, counts = np.array(distinct).T
    return times, counts


def _published(table: Table, arm: str, arms: int) -> tuple[Floats, Floats]:
    """From a column for each arm, a row for each count, or a row for each arm under its times, as printed."""
    headers, same = list(table.columns), arm.casefold()
    numbers = [each for each in headers if table.kind(each) == "number"]
    own = next((each for each in numbers if each.casefold() == same), None)
    column = None if own else evident_columns(table)[2]
    rows = next((rows for name, rows in arms_of(table, column).items() if name.casefold() == same), None)
    rows = np.ones(len(table), bool) if own or (arms == 1 and len(arms_of(table, column)) == 1) else rows
    numbers = [each for each in numbers if each not in (column, own)]
    if rows is not None and numbers:
        if rows.sum() == 1 and all(re.fullmatch(r"\d+(\.\d+)?", each) for each in numbers):
            return np.array(numbers, float), np.concatenate([table.numbers(each)[rows] for each in numbers])
        time = _named(numbers, _TIME) or numbers[0]
        others = [each for each in numbers if each != time]
        if count := own or (others[0] if len(others) == 1 else _named(others, "risk")):
            return table.numbers(time)[rows], table.numbers(count)[rows]
    raise InputError(Digitising.WHICH_COUNTS(arm=arm or table.name), Place(file=table.entry.file))


def _check_counts(arm: str, curve: PublishedCurve) -> None:
    times, counts, end = curve.counted_at, curve.at_risk, curve.times[-1]
    if times[0] != 0 or not counts[0]:
        raise InputError(Digitising.NO_FIRST_COUNT(arm=arm))
    for time in times[1:][(np.diff(counts) > 0) | (np.diff(times) == 0)][:1]:
        raise InputError(Digitising.COUNT_RISES(arm=arm, time=time))
    if (last := times[counts > 0][-1]) > 2 * end:
        raise InputError(Digitising.OTHER_AXIS(arm=arm, end=end, time=last))


def _distance(published: PublishedCurve, curve: StepCurve, exits: Floats) -> tuple[float, bool]:
    """The largest gap between the two curves, and whether any is more than rounding explains."""
    times = published.times
    gaps = np.abs(curve.survival[np.searchsorted(curve.times, times, side="right") - 1] - published.survival)
    at_risk = len(exits) - np.searchsorted(np.sort(exits), times)
    outlasts = times[-1] > (1 + SLIP) * exits.max() or exits.max() > (1 + 2 * SLIP) * times[-1]
    return float(gaps.max()), bool((gaps > CLOSE + 1 / np.maximum(at_risk, 1)).any() or outlasts)


def _whole(value: float) -> int:
    if not 0 <= value <= MOST_PATIENTS or value % 1:
        raise InputError(Digitising.BAD_COUNT(value=value, most=MOST_PATIENTS))
    return int(value)


def _named(headers: list[str], pattern: str) -> str | None:
    found = [each for each in headers if re.search(pattern, each, re.IGNORECASE)]
    return found[0] if len(found) == 1 else None


def _header(table: Table, name: str) -> str:
    if (header := table.find(name)) is None:
        raise InputError(Digitising.NO_COLUMN(name=name, hint=suggest(name, table.columns)))
    return header
