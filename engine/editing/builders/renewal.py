"""R(t) from counts and a generation time, by the renewal equation in continuous time.

Infections arise at i(t) = R(t) ∫ i(t - a) g(a) da (Fraser 2007). The density g of the generation time is that
of passing through a chain of exponential stages, so the integral is an ODE and needs no grid. No count enters
the model, which therefore forecasts as any other does.
"""

import math
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from engine.editing.builders.draft import Draft, positive_number, winding
from engine.editing.builders.knowledge import Known, Meanings
from engine.editing.builders.observed import LeftOut, Observed, Record
from engine.editing.entries import put
from engine.editing.messages import Building
from engine.editing.names import fresh_name
from engine.editing.writing import rounded
from engine.messages import InputError
from engine.project.project import Project
from engine.project.schema import TimeUnit, WalkEntry

_SHARPEST = 7
"""The largest ratio of a generation time's mean to its sd. It takes the square of this in stages."""
_USUAL_KNOTS, _MOST_KNOTS = 40, 400
"""Sampling takes a time that grows faster than the square of their number."""
_FEWEST_ROWS = 4
_LARGE_STEP = 0.5
"""The scale of the prior on the sd of a step in log R. Control seldom halves R within a generation."""
_DIGITS = 10
_INFECTION = "-> G1"


@dataclass(frozen=True)
class StageChain:
    """Exponential stages, after the last of which, or the last but one, an infection is passed on."""

    rates: tuple[float, ...]
    """For a whole whose mean is 1."""
    early: float
    """The share that is passed on after the last but one."""

    @classmethod
    def with_variation(cls, cv: float) -> "StageChain":
        """The chain whose sd is exactly `cv` times its mean, and whose shape is close to a gamma's.

        It mixes two Erlang distributions or, beyond an exponential's variation, two exponentials with a
        gamma's third moment (Tijms 2003, appendix B).
        """
        square = cv * cv
        if square > 1:
            root = math.sqrt((square - 0.5) / (square + 1))
            fast, slow = 2 * (1 + root), 2 * (1 - root)
            return cls((fast, slow), 1 - slow * (1 - 1 / fast))
        count = math.ceil(round(1 / square, _DIGITS))
        early = (count * square - math.sqrt(count * (1 + square) - count * count * square)) / (1 + square)
        early = round(early, _DIGITS)
        return cls((count - early,) * count, early)


@dataclass(frozen=True)
class Renewal:
    observed: Observed
    generation_mean: str
    """A number, or a range if it is uncertain."""
    generation_sd: str
    time_unit: TimeUnit | None = None
    every: str = ""
    """The time between changes of R. If empty, it follows from the data."""
    delay_mean: str = ""
    delay_sd: str = ""
    """Those of the time from infection to being counted. If empty, there is none."""

    def build(self, project: Project) -> Project:
        record = _from_first_case(self.observed.found_in(project))
        draft = Draft.afresh(record.project, record.unit(self.time_unit))
        if (mean := Known.read(self.generation_mean, Building.GENERATION_MEAN())) is None:
            raise InputError(Building.NOT_KNOWN(what=Building.GENERATION_MEAN()))
        sd = positive_number(self.generation_sd, Building.GENERATION_SD())
        if sd < mean.middle / _SHARPEST:
            raise InputError(Building.GENERATION_TOO_SHARP(least=mean.middle / _SHARPEST))
        delay, lead = self._delay(draft)
        start = record.start - math.ceil(lead / record.spacing.gap) * record.spacing.gap
        rt, first_r = _write_rt(draft, record.clock.write(start), self._every(record, mean.middle))
        chain = _Stages(draft, mean, sd / mean.middle)
        infections = draft.equation("infections", f"{rt} * {chain.infectiousness}")
        initial = chain.in_steady_growth(_write_seed(draft, record), first_r)
        flows = {_INFECTION: infections, **chain.flows}
        draft.set_dynamics(record.clock.write(start), initial, flows, *winding(len(initial)))
        counted = record.output(_INFECTION).write(draft.spec)
        record.fit(draft, f"{counted[:-1]}, delay = {delay})" if delay else counted)
        return draft.finish()

    def _delay(self, draft: Draft) -> tuple[str, float]:
        """The delay's distribution, and a time within which nearly all of it lies."""
        if not (self.delay_mean.strip() or self.delay_sd.strip()):
            return "", 0
        mean = positive_number(self.delay_mean, Building.DELAY_MEAN())
        sd = positive_number(self.delay_sd, Building.DELAY_SD())
        names = draft.constant("delay_mean", rounded(mean, 12)), draft.constant("delay_sd", rounded(sd, 12))
        return "gamma(mean = {}, sd = {})".format(*names), mean + 3 * sd

    def _every(self, record: Record, generation: float) -> float:
        """By default the whole weeks, or rows, nearest to a generation, and more in a long series."""
        span, gap = record.last - record.start, record.spacing.gap
        if self.every.strip():
            every = positive_number(self.every, Building.KNOT_GAP())
            if span / every > _MOST_KNOTS:
                raise InputError(Building.TOO_MANY_KNOTS(count=math.ceil(span / every), limit=_MOST_KNOTS))
            return every
        whole = max(7, gap) if record.unit(self.time_unit) == "day" else gap
        least = whole * max(round(generation / whole), 1)
        return least * math.ceil(span / least / _USUAL_KNOTS)


def _from_first_case(record: Record) -> Record:
    """Without the rows before the first case, since there is no R while nobody is infected."""
    ((times, counts),) = record.curves.values()
    is_total = record.observed.counts == "cumulative" or record.observed.stamp == "since"
    first = int(np.argmax(counts > 0)) if (counts > 0).any() else len(counts)
    if len(counts) - first < _FEWEST_ROWS:
        raise InputError(Building.TOO_FEW_CASES(count=_FEWEST_ROWS))
    if (first := first - is_total) <= 0:
        return record
    return replace(
        record, part=LeftOut(before=record.clock.write(times[first])).of(record.part, record.clock)
    )


def _write_rt(draft: Draft, start: str, every: float) -> tuple[str, str]:
    """Writes R(t), whose log is a random walk, and returns its name and that of its first value."""
    first = draft.between("R_start", 0.4, 6, start=1)
    draft.explain(first, Meanings.FIRST_RT)
    step = draft.parameter("Rt_step_sd", f"normal(0, {_LARGE_STEP})", _LARGE_STEP / 2, lower="0")
    draft.explain(step, Meanings.RT_STEP)
    walk = {
        "walk": step,
        "first": f"log({first})",
        "from": start,
        "every": rounded(every, 12),
        "between": "linear",
    }
    name = fresh_name(draft.project, "log_Rt")
    draft.spec = put(draft.spec, ("series", name), WalkEntry.model_validate(walk))
    return draft.equation("Rt", f"exp({name}(t))"), first


def _write_seed(draft: Draft, record: Record) -> str:
    """Writes the incidence at the start, whose prior is wide about that of the first few rows."""
    ((_, new),) = record.rises.values()
    usual = max(float(new[:_FEWEST_ROWS].mean()), 1 / _FEWEST_ROWS) / record.spacing.gap
    seed = draft.between("first_incidence", usual / 100, usual * 10, start=usual)
    return draft.explain(seed, Meanings.FIRST_INCIDENCE, draft.rate)


class _Stages:
    """A generation time, written as the states of a `StageChain`."""

    def __init__(self, draft: Draft, mean: Known, cv: float) -> None:
        self._draft, self._cv, chain = draft, cv, StageChain.with_variation(cv)
        self._mean = draft.explain(draft.known("generation_time", mean), Meanings.GENERATION, draft.duration)
        names = {
            rate: draft.equation("stage_rate", f"{rounded(rate, _DIGITS)} / {self._mean}")
            for rate in dict.fromkeys(chain.rates)
        }
        self._rates = {f"G{stage}": names[rate] for stage, rate in enumerate(chain.rates, 1)}
        leaving = {state: f"{rate} * {state}" for state, rate in self._rates.items()}
        self.flows = {f"{source} -> {target}": leaving[source] for source, target in pairwise(leaving)}
        *earlier, last = leaving
        self._onward, passed_on = "", leaving[last]
        if chain.early:
            before, early = earlier[-1], rounded(chain.early, _DIGITS)
            self._onward, passed_on = f"(1 - {early}) * ", f"{early} * {leaving[before]} + {passed_on}"
            self.flows[f"{before} -> {last}"] = self._onward + leaving[before]
            self.flows[f"{before} ->"] = f"{early} * {leaving[before]}"
        self.flows[f"{last} ->"] = leaving[last]
        self.infectiousness = draft.equation("infectiousness", passed_on)

    def in_steady_growth(self, incidence: str, r: str) -> dict[str, str]:
        """The states after long growth at the rate that a gamma's Euler-Lotka equation gives for R."""
        square, first = rounded(self._cv**2, _DIGITS), self._rates["G1"]
        growth = self._draft.equation("first_growth_rate", f"({r}^{square} - 1) / ({square} * {self._mean})")
        states = {}
        for passed, (state, rate) in enumerate(self._rates.items()):
            onward = self._onward * (passed + 1 == len(self._rates))
            thinned = f" * ({first} / ({first} + {growth}))" * (passed > 0) + f"^{passed}" * (passed > 1)
            states[state] = f"{onward}{incidence}{thinned} / ({rate} + {growth})"
        return states
