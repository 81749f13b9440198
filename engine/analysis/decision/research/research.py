"""The value of learning groups of parameters, and of planned studies, for a person and for all."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from engine.analysis.decision.research.learning import Learning, Worth, worth_of
from engine.analysis.decision.research.messages import Researching
from engine.analysis.decision.research.regression import conditional_mean
from engine.analysis.decision.research.studies import Measure
from engine.arrays import Floats
from engine.halting import check_cancellation
from engine.messages import InputError, Key, Place, at_key
from engine.model.decision.payoffs import adds_up
from engine.model.decision.strategies import Decision
from engine.model.model import Model
from engine.project.research import ResearchEntry, StudyEntry

KEY = ("decision", "research")
SIZES = (1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8)
"""The multiples of a study's size that are tried."""
FEWEST_PEOPLE, MOST_PEOPLE = 2, 100_000_000
_RESULTS = 100_000
"""Simulated of each study, shared among its statistics. They add about 1% of Monte Carlo error."""


@dataclass(frozen=True, eq=False)
class Research:
    model: Model
    decision: Decision
    sets: Floats
    learning: Learning
    evpi: float
    seed: int

    @property
    def entry(self) -> ResearchEntry:
        return self.decision.entry.research

    @cached_property
    def cohort(self) -> float:
        """How many people the decision's amounts are for. Only a Markov model's states are surely people."""
        entry, dynamics = self.decision.entry, self.model.project.spec.dynamics
        if self.entry.cohort:
            people = self.number("cohort")
        elif dynamics and not (dynamics.kind == "markov" and entry.costs and entry.utilities):
            raise InputError(Researching.NEEDS_COHORT(), Place((*KEY, "cohort")))
        else:
            people = self._values(entry.population or "1").mean() * (self._in_states() if dynamics else 1)
        if not people > 0:
            raise InputError(Researching.NEEDS_COHORT(), Place((*KEY, "cohort")))
        return float(people)

    @cached_property
    def groups(self) -> pd.DataFrame:
        """A row for all parameters, which has no name, and one for each group."""
        rows = [("", "", self.evpi, np.nan)]
        for name, group in self.entry.groups.items():
            if not group.of:
                raise InputError(Researching.EMPTY_GROUP(), Place((*KEY, "groups", name)))
            with at_key(*KEY, "groups", name):
                values = np.hstack([self._uncertain(text) for text in group.of])
                worth = self.learning.worth(values, self._behind(group.of))
            rows.append((name, ", ".join(group.of), min(worth.value, self.evpi), worth.error))
        table = pd.DataFrame(rows, columns=["group", "parameters", "evppi", "error"])
        return table.assign(population_evppi=table["evppi"] * self.population())

    @cached_property
    def studies(self) -> pd.DataFrame:
        """A row for each study and size. `evppi` is what a study without end would be worth."""
        rows = [row for name, study in self.entry.studies.items() for row in self._study(name, study)]
        titles = ["study", "size", "planned", "evsi", "error", "evppi", "population_evsi", "cost"]
        table = pd.DataFrame(rows, columns=titles)
        return table.assign(net_gain=table["population_evsi"] - table["cost"])

    def population(self, after: float = 0.0) -> float:
        """The discounted number of cohorts who face the decision from `after` years on; NaN if not given."""
        if not self.entry.people:
            return np.nan
        if not self.entry.years:
            raise InputError(Researching.NEEDS_YEARS(), Place((*KEY, "years")))
        people, years = self.number("people"), self.number("years")
        waited, kept = min(after, years), 1 / (1 + self.discount)
        lasting = (kept**waited - kept**years) / (1 - kept) if self.discount else years - waited
        return float(people / self.cohort * lasting)

    @cached_property
    def discount(self) -> float:
        """The yearly rate for those who face the decision later: by default, that of the costs."""
        return float(self._values(self.entry.discount or self.decision.entry.discount or "0").mean())

    def number(self, *key: str) -> float:
        """The value of an entry, or 0 if it is left out."""
        holder = self.entry if len(key) == 1 else self.entry.studies[key[1]]
        text = getattr(holder, key[-1])
        if (value := self.model.number(text, (*KEY, *key)) if text else 0.0) < 0:
            raise InputError(Researching.NEGATIVE(), Place((*KEY, *key)))
        return value

    def _study(self, name: str, study: StudyEntry) -> Iterable[tuple[object, ...]]:
        """Regresses net benefit on what is measured, and that on the results (Strong et al. 2015)."""
        key: Key = (*KEY, "studies", name)
        size, fixed, each, years = (
            self.number("studies", name, part) for part in ("size", "fixed_cost", "cost_per_person", "years")
        )
        measures = self._measures(study, key)
        if size % 1 or not FEWEST_PEOPLE <= size <= MOST_PEOPLE:
            message = Researching.BAD_SIZE(least=FEWEST_PEOPLE, most=MOST_PEOPLE)
            raise InputError(message, Place((*key, "size")))
        has_cost = bool(study.fixed_cost or study.cost_per_person)
        if has_cost and not self.entry.people:
            raise InputError(Researching.NEEDS_PEOPLE(), Place((*KEY, "people")))
        gains = self.learning.gains_apart_from(self._behind(text for one in measures for text in one.texts))
        drivers = np.column_stack([values for one in measures for values in (one.truth, one.given)])
        expected = conditional_mean(gains, drivers)
        most = min(worth_of(expected, gains).value, self.evpi)
        for tried in sorted({max(round(size * multiple), FEWEST_PEOPLE) for multiple in SIZES}):
            check_cancellation()
            value, error = self._sampled(measures, tried, expected, gains)
            value, cost = min(value, most), fixed + each * tried if has_cost else np.nan
            yield name, tried, int(tried == size), value, error, most, value * self.population(years), cost

    def _measures(self, study: StudyEntry, key: Key) -> list[Measure]:
        if not study.measures:
            raise InputError(Researching.NO_MEASURE(), Place(key))
        for at, measure in enumerate(study.measures):
            with at_key(*key, "measures", at, "of"):
                self._uncertain(measure.of)
        return [
            Measure.of(measure, self._values, (*key, "measures", at))
            for at, measure in enumerate(study.measures)
        ]

    def _sampled(self, measures: list[Measure], size: int, expected: Floats, gains: Floats) -> Worth:
        rng, repeats = np.random.default_rng(self.seed), -(-_RESULTS // (len(measures) * len(gains)))
        results = np.column_stack([each for one in measures for each in one.results(size, repeats, rng)])
        found = worth_of(
            conditional_mean(np.tile(expected, (repeats, 1)), results), np.tile(gains, (repeats, 1))
        )
        # Repeats of a draw are not independent, so the error is at most that of the draws alone.
        return found._replace(error=found.error * np.sqrt(repeats))

    def _in_states(self) -> float:
        everyone, first = " + ".join(f"`{name}`" for name in self.model.states), self.decision.times[:1]
        levels = self.decision.trajectories if adds_up(self.decision.entry) else ()
        return float(self.decision.strategies[0].trajectory(everyone, first, self.sets[:1], 0, levels)[0, 0])

    def _values(self, text: str) -> Floats:
        if not np.isfinite(values := self.model.evaluate(text, self.sets)).all():
            raise InputError(Researching.NOT_FINITE(name=text))
        return values

    def _uncertain(self, text: str) -> Floats:
        """(draws, d): an expression's values or, for the name of a set of parameters, theirs."""
        own = self._of_entry(text)
        values = self.sets[:, own] if own else self._values(text)[:, None]
        if not np.ptp(values, axis=0).any():
            raise InputError(Researching.CERTAIN(name=text))
        return values

    def _of_entry(self, text: str) -> list[int]:
        return [at for at, each in enumerate(self.model.parameters) if text in (each.entry, each.name)]

    def _behind(self, texts: Iterable[str]) -> set[int]:
        """The parameters that these expressions may depend on: those that they name or, failing that, all."""
        found: set[int] = set()
        for text in texts:
            if not (named := self._of_entry(text)):
                named, others = list(self.model.parameters_behind(text)), np.roll(self.sets, 1, axis=0)
                others[:, named] = self.sets[:, named]
                if not np.array_equal(self.model.evaluate(text, others), self._values(text)):
                    named = list(range(len(self.model.names)))
            found.update(named)
        return found
