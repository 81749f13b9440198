"""Catalytic models, in which the share that is seropositive builds up with age (Muench 1959)."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np

from engine.arrays import Booleans, Floats
from engine.editing.builders.draft import Draft, chosen, complete_rows, positive_number
from engine.editing.builders.knowledge import Known, Meanings
from engine.editing.builders.parts import OfRows, Repeats
from engine.editing.messages import Building
from engine.editing.tables.columns import condition
from engine.editing.writing import quoted, rounded
from engine.messages import InputError
from engine.model.lowering.series import BandEdge, band_ends
from engine.project.project import Project
from engine.project.schema import TimeUnit
from engine.tables.columns.spelling import read_number
from engine.tables.table import Table

_FEWEST_INFECTIONS, _MOST_INFECTIONS = 0.01, 100
"""The 95% prior interval of how often a seronegative person would be infected by the oldest age."""
_MOST_REVERSIONS = 20


@dataclass(frozen=True)
class AgeSpans:
    """The ages that each row stands for, as expressions and as numbers. For an exact age they are equal."""

    start: str
    end: str
    starts: Floats
    ends: Floats

    def mean_of(self, name: str) -> str:
        """An equation's mean over each row's ages."""
        if self.start == self.end:
            return f"{name}({self.start})"
        whole = f"total({name}, {self.start}, {self.end})"
        return whole if self.end == f"{self.start} + 1" else f"{whole} / ({self.end} - {self.start})"


@dataclass(frozen=True)
class Ages:
    column: str | None
    meaning: Literal["exact", "whole", "start"] | None = None
    """For plain numbers: an exact age, one in whole units that have been completed, or a band's start."""
    until: str | None = None
    """The column with each band's end. Without it, a band lasts until the next begins."""
    oldest: str = ""
    """The end of a band that has none, such as 60+."""
    youngest: str = ""
    """Rows that start below this age are left out, as for infants with their mothers' antibodies."""
    unit: TimeUnit = "year"

    def is_open(self, table: Table) -> bool:
        """Whether the oldest band has no end."""
        if self.column and (bands := band_ends(table, self.column)):
            return bool(np.isposinf(bands[1]).any())
        return self.meaning == "start" and not self.until

    def spans(self, draft: Draft, table: Table) -> AgeSpans:
        column = chosen(self.column, Building.CHOOSE_AGE)
        name = quoted(column)
        if band_ends(table, column) or (self.meaning == "start" and not self.until):
            starts, oldest, given = BandEdge(is_end=False).of(table, column), np.inf, ""
            if self.is_open(table):
                oldest = positive_number(self.oldest, Building.OLDEST())
                if oldest <= np.nanmax(starts):
                    raise InputError(Building.OLDEST_TOO_YOUNG(start=np.nanmax(starts)))
                given = f", open = {draft.constant('oldest_age', rounded(oldest, 12))}"
            ends = BandEdge(is_end=True, open_end=oldest).of(table, column)
            return AgeSpans(f"band_start({name})", f"band_end({name}{given})", starts, ends)
        starts = table.numbers(column)
        if self.meaning is None:
            raise InputError(Building.CHOOSE_AGE_MEANING())
        if self.meaning == "exact":
            return AgeSpans(name, name, starts, starts)
        if self.meaning == "whole" or not self.until:
            return AgeSpans(name, f"{name} + 1", starts, starts + 1)
        # As for a band in one cell: 5 to 9 reaches up to 10, unless the bands meet, as 0 to 5 and 5 to 10 do.
        ends = table.numbers(self.until)
        is_inclusive = not (np.isin(ends[ends > starts], starts).any() or (ends % 1 > 0).any())
        return AgeSpans(name, quoted(self.until) + " + 1" * is_inclusive, starts, ends + is_inclusive)


@dataclass(frozen=True)
class Force:
    """How the force of infection varies."""

    varies: Literal["never", "age", "period"] = "never"
    breaks: str = ""
    """The ages or the years at which it changes, with commas between."""
    survey_year: str = ""
    """A number or a column, for a force that varies by period."""


@dataclass(frozen=True)
class Serosurvey(OfRows):
    data: str
    result: str | None
    ages: Ages
    tested: str | None = None
    """The column of how many were tested, if `result` counts positives. Otherwise a row is a person."""
    positive: str | None = None
    """The level of `result` that is a positive, where a row is a person."""
    force: Force = Force()
    wanes: bool = False
    sensitivity: str = ""
    specificity: str = ""
    """Each is a number or a range. If empty, the test is perfect."""

    def repeats(self, table: Table) -> Repeats:
        """Counts may be split by place or sex. People share ages as a matter of course."""
        if not self.tested:
            return Repeats()
        key = [self.ages.column, self.ages.until, self._years_in(table)]
        return Repeats.of(table, key, [self.result, self.tested], labels_only=True)

    def build(self, project: Project) -> Project:
        draft, table = Draft.afresh(project, self.ages.unit), project.tables[self.data]
        result = chosen(self.result, Building.CHOOSE_POSITIVES)
        observed, is_positive = self._observed(table, result)
        ages, part = self.ages.spans(draft, table), self.part(table)
        if self.ages.youngest.strip():
            youngest = positive_number(self.ages.youngest, Building.YOUNGEST())
            part = part.within(ages.starts >= youngest, f"{ages.start} >= {rounded(youngest, 12)}")
        used = result, self.tested, self.ages.column, self.ages.until, self._years_in(table)
        rows = complete_rows(table, part.rows, *used)
        is_sound = (ages.starts >= 0) & ((ages.ends > ages.starts) | (ages.start == ages.end))
        for row in np.flatnonzero(rows & ~is_sound)[:1]:
            raise InputError(Building.NOT_AN_AGE(column=self.ages.column or "", line=table.line(row)))
        oldest = float(ages.ends[rows].max()) or 1
        prevalence = self._write_prevalence(draft, self._exposures(draft, table, ages, rows), oldest)
        chance, is_specific = self._write_test(draft, prevalence)
        for row in np.flatnonzero(rows & is_positive & (ages.ends == 0) & is_specific)[:1]:
            raise InputError(Building.POSITIVE_AT_BIRTH(line=table.line(row)))
        mean = ages.mean_of(chance)
        family = f"binomial({quoted(self.tested)}, {mean})" if self.tested else f"bernoulli({mean})"
        draft.target(self.data, f"{observed} ~ {family}", [] if self.tested else [result], where=part.where)
        draft.start_near_data()
        return draft.finish()

    def _years_in(self, table: Table) -> str | None:
        """The column that holds the year of each row's survey, if that is needed and is no one number."""
        is_needed = self.force.varies == "period"
        return table.find(self.force.survey_year.strip().strip("`")) if is_needed else None

    def _observed(self, table: Table, result: str) -> tuple[str, Booleans]:
        """The left of `~`, and which rows have a positive."""
        if self.tested:
            return quoted(result), table.rough_numbers(result) > 0
        codes, levels = table.labels(result)
        if len(levels) > 2:
            raise InputError(Building.NOT_A_TEST_RESULT(column=result, count=len(levels)))
        positive = chosen(self.positive, Building.CHOOSE_POSITIVE_LEVEL)
        is_plain = set(levels) <= {"0", "1"} and positive == "1"
        text = quoted(result) if is_plain else f"({condition(table, result, positive).text})"
        return text, codes == table.code_of(result, positive)

    def _exposures(self, draft: Draft, table: Table, ages: AgeSpans, rows: Booleans) -> dict[str, str]:
        """How long someone of age `t` has lived under each force, earliest first, by the force's name."""
        if self.force.varies == "never":
            return {"": "t"}
        if self.force.varies == "age":
            breaks = _breaks(self.force.breaks, 0, float(ages.ends[rows].max()), "5, 15")
            later = [f"max(min(t, {high}) - {low}, 0)" for low, high in pairwise(breaks)]
            spent = [f"min(t, {breaks[0]})", *later, f"max(t - {breaks[-1]}, 0)"]
            return dict(zip(_piece_names(breaks, "under"), spent, strict=True))
        if self.ages.unit != "year":
            raise InputError(Building.PERIODS_NEED_YEARS())
        if column := self._years_in(table):
            survey, years = quoted(column), table.numbers(column)[rows]
        else:
            years = np.array([positive_number(self.force.survey_year, Building.SURVEY_YEAR())])
            survey = draft.constant("survey_year", rounded(years[0], 12))
        first, last = float((years - ages.ends[rows]).min()), float(years.max())
        breaks = _breaks(self.force.breaks, first, last, f"{last - 20:.0f}, {last - 10:.0f}")
        born = f"{survey} - t"
        starts = [born, *(f"max({born}, {year})" for year in breaks)]
        ends = [*(f"min({survey}, {year})" for year in breaks), survey]
        spent = [
            f"max({end} - {start if start != born else f'({born})'}, 0)"
            for start, end in zip(starts, ends, strict=True)
        ]
        return dict(zip(_piece_names(breaks, "before"), spent, strict=True))

    def _write_prevalence(self, draft: Draft, exposures: dict[str, str], oldest: float) -> str:
        """Writes the exact solution of p' = force (1 - p) - waning p, and returns its name."""
        forces = {}
        for piece in exposures:
            force = draft.between(f"force {piece}", _FEWEST_INFECTIONS / oldest, _MOST_INFECTIONS / oldest)
            forces[piece] = draft.explain(force, Meanings.FORCE, draft.rate)
        if "" in forces:
            draft.equation("mean_age_at_infection", f"1 / {forces['']}")
        spent = {
            piece: draft.equation(f"time {piece}", text) if piece else text
            for piece, text in exposures.items()
        }
        if not self.wanes:
            hazard = " + ".join(f"{forces[piece]} * {spent[piece]}" for piece in forces)
            return draft.equation("prevalence", f"1 - exp(-{f'({hazard})' if len(forces) > 1 else hazard})")
        waning = draft.between("waning", _FEWEST_INFECTIONS / oldest, _MOST_REVERSIONS / oldest)
        draft.explain(waning, Meanings.WANING, draft.rate)
        reached = ""
        for place, (piece, force) in enumerate(forces.items(), 1):
            kept = f"exp(-({force} + {waning}) * {spent[piece]})"
            text = f"{force} / ({force} + {waning}) * (1 - {kept})" + f" + {reached} * {kept}" * bool(reached)
            reached = draft.equation("prevalence" if place == len(forces) else f"prevalence {piece}", text)
        return reached

    def _write_test(self, draft: Draft, prevalence: str) -> tuple[str, bool]:
        """Writes the chance of testing positive. Returns its name, and whether no positive is false."""
        sensitivity = Known.read(self.sensitivity, Building.SENSITIVITY(), most=1)
        specificity = Known.read(self.specificity, Building.SPECIFICITY(), most=1)
        if sum(known.low if known else 1 for known in (sensitivity, specificity)) <= 1:
            raise InputError(Building.USELESS_TEST())
        if not (sensitivity or specificity):
            return prevalence, True
        text = prevalence
        if sensitivity:
            name = draft.explain(draft.known("sensitivity", sensitivity, "beta"), Meanings.SENSITIVITY)
            text = f"{name} * {text}"
        if specificity:
            name = draft.explain(draft.known("specificity", specificity, "beta"), Meanings.SPECIFICITY)
            text += f" + (1 - {name}) * (1 - {prevalence})"
        return draft.equation("tests_positive", text), specificity is None or specificity.low == 1


def _breaks(text: str, first: float, last: float, example: str) -> list[str]:
    """The numbers in a list, in order. Each must lie between `first` and `last`."""
    numbers = sorted({read_number(each.strip(), ".") for each in text.replace(";", ",").split(",")})
    if not np.isfinite(numbers).all():
        raise InputError(Building.TYPE_BREAKS(example=example))
    for at in (each for each in numbers if not first < each < last):
        raise InputError(Building.BREAK_OUTSIDE(at=at, first=first, last=last))
    return [rounded(each, 12) for each in numbers]


def _piece_names(breaks: list[str], below: str) -> list[str]:
    return [
        f"{below} {breaks[0]}",
        *(f"{low} to {high}" for low, high in pairwise(breaks)),
        f"from {breaks[-1]}",
    ]
