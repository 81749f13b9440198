"""SIR, SEIR and SIS epidemics, with Erlang stages, control measures, deaths and regions."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

import numpy as np

from engine.editing.builders.draft import STATES_IN_A_ROW, Draft, positive_number, winding
from engine.editing.builders.knowledge import Known, Meanings, Measures
from engine.editing.builders.observed import Record, Scale
from engine.editing.changes_in_time import with_decline, with_step
from engine.editing.dynamics import Point
from engine.editing.entries import put
from engine.editing.in_time.days import lead_of
from engine.editing.messages import Building
from engine.editing.outputs import Counts
from engine.editing.time_units import answered
from engine.editing.writing import quoted, rounded
from engine.messages import InputError, Message
from engine.model.time_units import PER_YEAR

MOST_STAGES = 10
_R0_OF_GROWTH = "log_uniform(1, 30)"
"""For an outbreak that plainly grew, with a period unknown. Samplers then move in log(R0 - 1), along which
the ridge that the growth rate leaves between R0 and that period is nearly straight."""
_PLAIN_GROWTH, _FEWEST_FOR_GROWTH = 4, 20
"""Before the peak, the later half of the time must hold this many times the earlier half's cases, and at
least so many. First cases that merely fall ill give a ratio of at most 3."""
_ACUTE_DAYS = 1.5, 20
"""From influenza's periods to those of Ebola and Zika."""
_FEWEST_FIRST_CASES, _FEWEST_EVER = 0.01, 1e-30
_LEAST_REPORTED = 0.01
"""With under-reporting, the first cases may be as many as the largest count stands for at this share."""


@dataclass(frozen=True)
class Stay:
    """The time that is spent in a state."""

    mean: str = ""
    """A number or a range. If empty, it gets a wide prior."""
    stages: int = 1
    """Each is exponential, so the whole has an Erlang distribution."""


@dataclass(frozen=True)
class Control:
    shape: Literal["step", "decline"]
    began: str = ""
    """Estimated if empty."""


@dataclass(frozen=True)
class Deaths:
    column: str
    counts: Counts | None = "new"


@dataclass(frozen=True)
class Sharing:
    """Whether regions share each of these. They always share the periods, and never their first cases."""

    r0: bool | None = None
    reported: bool | None = None
    fatality: bool | None = None


@dataclass(frozen=True)
class Outbreak:
    """What is known of an outbreak besides its counts of cases."""

    latent: Stay = field(default_factory=Stay)
    infectious: Stay = field(default_factory=Stay)
    control: Control | None = None
    deaths: Deaths | None = None
    sharing: Sharing = field(default_factory=Sharing)


@dataclass(frozen=True)
class Population:
    text: str
    """A constant, or the column that holds each region's."""
    least: float


def population_of(draft: Draft, answer: str, record: Record | None) -> Population:
    """The population that a number or a column's name gives. No count may be larger."""
    if record is None or not (column := record.table.find(answer.strip().strip("`"))):
        people = positive_number(answer, Building.POPULATION())
    else:
        sizes = record.table.numbers(column)[record.part.rows]
        sizes = np.unique(sizes[~np.isnan(sizes)])
        # Where rows are added up, each may give its own part's population or the whole's.
        if not sizes.size or record.part.add_up or (sizes.size > 1 and not record.part.region):
            raise InputError(Building.NO_ONE_POPULATION(column=column))
        if (people := float(sizes[0])) <= 0:
            raise InputError(Building.NOT_A_POSITIVE_NUMBER(what=Building.POPULATION()))
        if record.part.region:
            counts = record.table.rough_numbers(record.column)
            for count in counts[record.part.rows & (counts > record.table.numbers(column))][:1]:
                raise InputError(Building.POPULATION_TOO_SMALL(count=count))
            return Population(quoted(column), people)
    if record and record.peak > people:
        raise InputError(Building.POPULATION_TOO_SMALL(count=record.peak))
    return Population(draft.constant("N", rounded(people, 12)), people)


def reported_share(draft: Draft, record: Record) -> str:
    """The parameter for the share of cases that is reported, or nothing if all are."""
    if not record.observed.partly_reported:
        return ""
    return draft.explain(draft.parameter("reported", "uniform(0, 1)"), Meanings.REPORTED)


class Epidemic:
    """Writes an epidemic, and its targets, into a draft."""

    def __init__(self, draft: Draft, record: Record | None, outbreak: Outbreak) -> None:
        self._draft, self._record, self._outbreak = draft, record, outbreak
        self._scale = record.scale(record.start) if record else Scale()
        self._region = record.part.region if record else None

    def write(self, template: str, population: Population, first_cases: str) -> None:
        draft, outbreak, size = self._draft, self._outbreak, population.text
        stays = [outbreak.infectious, *[outbreak.latent] * (template == "SEIR")]
        is_on_ridge = (
            self._record and _has_grown(self._record) and not all(stay.mean.strip() for stay in stays)
        )
        r0 = draft.parameter("R0", _R0_OF_GROWTH) if is_on_ridge else draft.between("R0", 0.8, 15)
        draft.explain(r0, Meanings.R0)
        likely = self._likely_period(template)
        period = self._period("infectious_period", outbreak.infectious, Building.INFECTIOUS_PERIOD(), likely)
        draft.explain(period, Meanings.INFECTIOUS, draft.duration)
        seed = self._seed(first_cases, population)
        gamma = draft.equation("gamma", f"1 / {period}")
        beta = draft.equation("beta", f"{self._regional(r0, outbreak.sharing.r0)} / {period}")

        ill = _stages("I", outbreak.infectious)
        exposed = _stages("E", outbreak.latent) if template == "SEIR" else []
        leaving = {state: _times(len(ill), f"{gamma} * {state}") for state in ill}
        if exposed:
            latent = self._period("latent_period", outbreak.latent, Building.LATENT_PERIOD(), likely)
            draft.explain(latent, Meanings.LATENT, draft.duration)
            leaving |= {state: _times(len(exposed), f"{state} / {latent}") for state in exposed}
        infectious = ill[0] if len(ill) == 1 else draft.equation("I", " + ".join(ill))
        leaving["S"] = f"{beta} * S * {infectious} / {size}"

        chain = ["S", *exposed, *ill, "S" if template == "SIS" else "R"]
        flows = {f"{source} -> {target}": leaving[source] for source, target in pairwise(chain)}
        initial = dict.fromkeys(chain, "0") | {"S": f"{size} - {seed}", ill[0]: seed}
        places = winding(len(initial))
        if outbreak.deaths and self._record:
            flows |= self._dying(ill[-1], *flows.popitem())
            places += _beneath(places, chain.index(ill[-1]))
            initial |= {"Dying": "0", "D": "0"}
        regions = (
            {"by": self._region, "data": self._record.table.name} if self._region and self._record else {}
        )
        draft.set_dynamics(self._scale.start, initial, flows, *places, infected=[*exposed, *ill], **regions)
        if self._record:
            self._fit(self._record, infectious, f"{chain[len(exposed)]} -> {ill[0]}")
        if outbreak.control:
            self._control(r0, outbreak.control)

    def _period(self, name: str, stay: Stay, what: Message, likely: tuple[float, float]) -> str:
        known = Known.read(stay.mean, what)
        return self._draft.known(name, known) if known else self._draft.between(name, *likely)

    def _likely_period(self, template: str) -> tuple[float, float]:
        """The prior's 95% range for a period that is not known: as wide as the data's span allows.

        Counts cannot tell an SEIR's two periods apart, so where time is in days or weeks, and the data cover
        months, these are taken to be an acute infection's.
        """
        span, unit = self._scale.span, answered(self._draft.spec.time_unit)
        low, high = (days * PER_YEAR[unit] / PER_YEAR["day"] for days in _ACUTE_DAYS)
        is_acute = template == "SEIR" and unit in ("day", "week") and span / 100 < high / 2 < span / 3
        return (low, high) if is_acute else (span / 100, span / 1.5)

    def _regional(self, name: str, is_shared: bool | None) -> str:
        """A parameter as the model must write it: with a value for each region, unless they share it."""
        if self._record is None or self._region is None or is_shared:
            return name
        if is_shared is None:
            raise InputError(Building.CHOOSE_SHARED())
        for key, value in (("by", self._region), ("data", self._record.table.name)):
            self._draft.spec = put(self._draft.spec, ("parameters", name, key), value)
        return f"{name}[{quoted(self._region)}]"

    def _seed(self, first_cases: str, population: Population) -> str:
        draft, record = self._draft, self._record
        if first_cases.strip():
            return draft.constant("I0", rounded(positive_number(first_cases, Building.FIRST_CASES()), 12))
        peak = self._scale.peak / (_LEAST_REPORTED if record and record.observed.partly_reported else 1)
        most = min(max(peak, 10), population.least / 2)
        fewest = _FEWEST_FIRST_CASES * min(most, 1) / (_growth_before_first_case(record) if record else 1)
        seed = draft.parameter("I0", f"log_uniform({rounded(max(fewest, _FEWEST_EVER), 1)}, {rounded(most)})")
        return self._regional(draft.explain(seed, Meanings.FIRST_CASES, Measures.PEOPLE), False)

    def _dying(self, source: str, arrow: str, rate: str) -> dict[str, str]:
        """The flows that take the place of the one that ends infectiousness."""
        draft, span = self._draft, self._scale.span
        fatality = draft.explain(draft.parameter("fatality", "uniform(0, 1)"), Meanings.FATALITY)
        fatality = self._regional(fatality, self._outbreak.sharing.fatality)
        wait = draft.between("time_to_death", span / 200, span / 4)
        draft.explain(wait, Meanings.TIME_TO_DEATH, draft.duration)
        return {
            arrow: f"(1 - {fatality}) * {rate}",
            f"{source} -> Dying": f"{fatality} * {rate}",
            "Dying -> D": f"Dying / {wait}",
        }

    def _fit(self, record: Record, infectious: str, onsets: str) -> None:
        draft = self._draft
        if share := reported_share(draft, record):
            share = self._regional(share, self._outbreak.sharing.reported)
        cases = record.output(infectious if record.observed.counts == "current" else onsets, share)
        record.fit(draft, cases.write(draft.spec))
        if deaths := self._outbreak.deaths:
            if deaths.counts is None:
                raise InputError(Building.CHOOSE_DEATH_COUNTS())
            record = record.of_column(deaths.column, deaths.counts)
            record.fit(draft, record.output("Dying -> D").write(draft.spec), of="deaths")

    def _control(self, r0: str, control: Control) -> None:
        draft, record, when = self._draft, self._record, None
        assert record is not None
        if control.began.strip():
            clock, lead = record.clock, lead_of(draft.project)
            first, time = record.start + lead, clock.read(control.began, Building.CONTROL_START())
            if not first < time < record.last:
                ends = {"first": clock.write(first), "last": clock.write(record.last)}
                raise InputError(Building.CONTROL_OUTSIDE(**ends))
            when = draft.constant("control_start", clock.write(time))
        draft.spec = (with_step if control.shape == "step" else with_decline)(draft.project, r0, when)


def _stages(letter: str, stay: Stay) -> list[str]:
    return [letter] if stay.stages == 1 else [f"{letter}{stage + 1}" for stage in range(stay.stages)]


def _times(factor: int, text: str) -> str:
    return text if factor == 1 else f"{factor} * {text}"


def _beneath(places: list[Point], source: int) -> list[Point]:
    """Places for two more states, in a new row under the one at `source`."""
    across, down = places[source][0], places[-1][1] + 1
    if places[source][1] < places[-1][1]:  # The next state is beneath it, at the end of a row.
        across, down = across + (1 if across else -1), places[source][1]
        return [(across, down), (across, down + 1)]
    return [(across, down), (across + (1 if across < STATES_IN_A_ROW - 1 else -1), down)]


def _has_grown(record: Record) -> bool:
    """Whether every region's counts leave no doubt that R0 is above 1."""
    for times, counts in record.rises.values():
        peak = int(np.argmax(counts))
        is_later = times[: peak + 1] > (record.start + times[peak]) / 2
        earlier, later = counts[: peak + 1][~is_later], counts[: peak + 1][is_later]
        if (
            not earlier.size
            or later.sum() < _FEWEST_FOR_GROWTH
            or later.mean() < _PLAIN_GROWTH * earlier.mean()
        ):
            return False
    return True


def _growth_before_first_case(record: Record) -> float:
    """A generous factor by which an outbreak can have grown between the model's start and its first case.

    It is taken to grow twice as fast as it did, on average, from that case to the peak.
    """
    logs = [0.0]
    for times, counts in record.rises.values():
        first, peak = int(np.argmax(counts > 0)), int(np.argmax(counts))
        if counts[first] > 0:
            rate = np.log(counts[peak] / counts[first]) / max(times[peak] - times[first], record.spacing.gap)
            logs.append(2 * rate * max(times[first] - record.start - record.spacing.gap, 0))
    return float(np.exp(min(max(logs), -np.log(_FEWEST_EVER))))
