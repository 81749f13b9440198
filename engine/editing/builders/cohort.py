"""A Markov cohort: states in the order of worsening, with death as the last."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from engine.arrays import Floats
from engine.editing.builders.draft import Draft, chosen, positive_number
from engine.editing.builders.parts import OfRows, Repeats
from engine.editing.dynamics import ACROSS, DOWN
from engine.editing.entries import put
from engine.editing.messages import Building
from engine.editing.names import check_free, fresh_name, with_series
from engine.editing.transitions import Transition
from engine.editing.writing import as_name, rounded
from engine.messages import Catalogue, InputError
from engine.model.decision.placeholders import ANY_CHANCE, ANY_HAZARD_RATIO, ANY_MORTALITY, ANY_TWO_MOVES
from engine.model.lowering.series import band_ends, next_starts
from engine.project.project import Project
from engine.project.schema import DynamicsEntry, SeriesEntry
from engine.tables.table import Table

_HIGHEST_DEATHS = (50, 70, 100), (0.3, 0.7, 6)
"""At some ages, the most deaths for each person that pass unquestioned. They are set well above human rates,
so that only a table per 100 or more should exceed them."""


class LifeTables(Catalogue):
    WIDE_BANDS = (
        "“{column}” ends in 1, so it is the probability of dying within a whole age band, and not within "
        "a year. Choose the life table’s column of rates, which is often called mx."
    )


@dataclass(frozen=True)
class LifeTable(OfRows):
    data: str
    age: str | None
    rate: str | None
    first_age: str
    holds_probabilities: bool = False
    """Whether its column is the probability of dying within a year, rather than the rate."""
    per_band: bool = False
    """Whether its column is the probability of dying within the row's whole age band."""
    per: float | None = None
    """How many people the deaths are counted among. It need be said only if one is implausible."""

    def repeats(self, table: Table) -> Repeats:
        """Rows that nothing tells apart are left to the series, which needs them to agree."""
        found = Repeats.of(table, [self.age], [self.rate])
        return Repeats(found.key, [each for each in found.columns if each != found.key])

    def implausible(self, table: Table) -> tuple[float, float] | None:
        """The first age whose deaths are too many for one person, and those deaths."""
        with suppress(InputError):
            if self.age and self.rate:
                ages, deaths = _bands(table, self.age)[0], table.numbers(self.rate)
                most = np.interp(ages, *_HIGHEST_DEATHS)
                most = np.minimum(most, 1) if self.holds_probabilities or self.per_band else most
                all_die = (deaths == 1) & (ages == np.nanmax(ages, initial=0))
                for row in np.flatnonzero((deaths > most) & ~all_die)[:1]:
                    return ages[row], deaths[row]
        return None

    def reaches_one(self, table: Table) -> bool:
        """Whether it has a probability of 1, as an open last band does."""
        return bool(
            self.holds_probabilities and self.rate and (table.numbers(self.rate) == (self.per or 1)).any()
        )

    def series(self, table: Table) -> SeriesEntry:
        at, value = chosen(self.age, Building.CHOOSE_AGES), chosen(self.rate, Building.CHOOSE_RATES)
        where = self.part(table).where
        if self.per is None and (found := self.implausible(table)):
            raise InputError(Building.CHOOSE_PER(column=value, age=found[0], value=found[1]))
        if self.reaches_one(table) and is_abridged(table, at):
            raise InputError(LifeTables.WIDE_BANDS(column=value))
        return SeriesEntry(
            data=self.data,
            at=at,
            value=value,
            where=where,
            per=self.per or 1,
            largest=float(np.nanmax(table.numbers(value), initial=0)) or None,
            band_probability=self.per_band,
        )


def _bands(table: Table, age: str) -> tuple[Floats, Floats]:
    """The ends of each row's band, which lasts until the next age if it is written as one number."""
    return band_ends(table, age) or (table.numbers(age), next_starts(table.numbers(age)))


def is_abridged(table: Table, age: str) -> bool:
    """Whether some of its closed bands are longer than a year."""
    with suppress(InputError):
        widths = -np.subtract(*_bands(table, age))
        return bool((widths[np.isfinite(widths)] > 1).any())
    return False


def age_columns(table: Table) -> list[str]:
    """The columns that could be ages: those of numbers, and those of bands such as 5-9."""
    found = []
    for header in table.columns:
        with suppress(InputError):
            found += [header] if table.kind(header) == "number" or band_ends(table, header) else []
    return found


@dataclass(frozen=True)
class Cohort:
    states: str
    """With commas between them."""
    cycle: str = "1"
    """Its length in years, as an expression."""
    recovers: bool = False
    life_table: LifeTable | None = None

    def build(self, project: Project) -> Project:
        draft = Draft.afresh(project, "year")
        names = [as_name(words) for words in self.states.split(",") if words.strip()]
        if len(names) < 2:
            raise InputError(Building.TWO_STATES())
        entry = DynamicsEntry(kind="markov", initial={}, step=None if self.cycle == "1" else self.cycle)
        draft.spec = put(draft.spec, ("dynamics",), entry)
        for name in names:
            check_free(draft.project, name, is_state=True)
            draft.spec = put(draft.spec, ("dynamics", "initial", name), "1" if name == names[0] else "0")
        *living, dead = names
        transitions = self._transitions(draft, living, dead)
        draft.spec = put(draft.spec, ("dynamics", "transitions"), transitions)
        diagram = {name: [ACROSS * place, 0] for place, name in enumerate(living)}
        draft.spec = put(draft.spec, ("diagram",), {**diagram, dead: [ACROSS * (len(living) - 1) // 2, DOWN]})
        survival = draft.equation("survival", " + ".join(living))
        if len(living) > 1:
            draft.equation("prevalence", f"({' + '.join(living[1:])}) / {survival}")
        return draft.finish()

    def _transitions(self, draft: Draft, living: list[str], dead: str) -> dict[str, str]:
        """Each arrow's probability. Only a cycle's survivors move on, and all follow the cycle's length."""
        mortality, transitions = self._mortality(draft), {}
        dies = {}
        for state in living:
            power = "step_length()"
            if state != living[0]:
                power = f"{draft.parameter(f'hazard ratio {state}', ANY_HAZARD_RATIO)} * {power}"
            survives = f"exp(-{mortality} * {power})"
            if self._ends_all_lives(draft):
                # The rate is then infinite, and only a power has a slope there.
                survives = f"(1 - {mortality})^({power})"
            dies[state] = draft.equation(f"dies {state}", f"1 - {survives}")
        moves = [*pairwise(living), *([(living[1], living[0])] if self.recovers and len(living) > 1 else [])]
        for source in living:
            for target, chance in _chances(draft, source, [to for at, to in moves if at == source]).items():
                transitions[f"{source} -> {target}"] = str(Transition("from_probability", chance, self.cycle))
        return transitions | {f"{state} -> {dead}": dies[state] for state in living}

    def _mortality(self, draft: Draft) -> str:
        if (life := self.life_table) is None:
            return draft.parameter("mortality", ANY_MORTALITY)
        entry = life.series(draft.project.tables[life.data])
        draft.spec, series = with_series(draft.project, "life_table", entry)
        age = 0 if life.first_age.strip() == "0" else positive_number(life.first_age, Building.FIRST_AGE())
        found = f"{series}({draft.constant('first_age', rounded(age, 12))} + t)"
        as_rate = life.holds_probabilities and not self._ends_all_lives(draft)
        return draft.equation("mortality", f"-log(1 - {found})" if as_rate else found)

    def _ends_all_lives(self, draft: Draft) -> bool:
        life = self.life_table
        return life is not None and life.reaches_one(draft.project.tables[life.data])


def _chances(draft: Draft, source: str, targets: list[str]) -> dict[str, str]:
    """The chance of each move from a state. Every way to share survivors between moves is as likely."""
    if len(targets) < 2:
        return {target: draft.parameter(f"p {source} {target}", ANY_CHANCE, 0.1) for target in targets}
    names = [fresh_name(draft.project, f"p {source} {target}") for target in (*targets, source)]
    row = draft.parameter(f"from {source}", ANY_TWO_MOVES)
    draft.spec = put(draft.spec, ("parameters", row, "names"), names)
    return dict(zip(targets, names, strict=False))
