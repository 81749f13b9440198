"""What the payer spends in each year, with a strategy and without it. Nothing is discounted."""

from functools import cache

import numpy as np
import pandas as pd

from engine.analysis.decision.deterministic.base_case import BaseCase
from engine.analysis.decision.deterministic.cohort import trace
from engine.analysis.decision.deterministic.messages import Budgeting
from engine.arrays import Floats
from engine.halting import check_cancellation
from engine.language.parser import parse
from engine.messages import InputError, Place
from engine.model.decision.trees import all_nodes, starts_cohort, tree_gives
from engine.project.schema import DecisionEntry

USUAL_YEARS = 5
_KEY = ("decision", "budget")


def has_budget(entry: DecisionEntry) -> bool:
    return bool(entry.budget.years or entry.budget.people or entry.budget.uptake)


def budget(base: BaseCase) -> pd.DataFrame:
    """A row for each year. Those who begin in a year do so at its start, and keep to their strategy."""
    entry = base.decision.entry.budget
    years = entry.years or USUAL_YEARS
    costs, size = _yearly_costs(base, years), cohort_size(base)
    if entry.uptake[1:] and not entry.people:
        raise InputError(Budgeting.ONE_COHORT(), Place((*_KEY, "uptake")))
    people = _by_year(base, "people", years, np.inf) if entry.people else size * (np.arange(years) == 0)
    treated = people * (_by_year(base, "uptake", years, 1) if entry.uptake else 1)
    own, other = (costs[:, at] / size for at in base.pair)
    without, impact = np.convolve(people, other)[:years], np.convolve(treated, own - other)[:years]
    strategy, against = (base.names[at] for at in base.pair)
    table = {"year": np.arange(years) + 1, "strategy": strategy, "against": against}
    table |= {"people": people, "treated": treated, "cost_without": without, "cost_with": without + impact}
    return pd.DataFrame(table | {"impact": impact, "cumulative_impact": impact.cumsum()})


def cohort_size(base: BaseCase) -> float:
    """How many people the costs are for: those in its states as counting begins, times `population`.

    A tree is for one person, who may never enter a state.
    """
    entry, size = base.decision.entry, 1.0
    is_one = starts_cohort(entry) or tree_gives(entry, "cost")
    if base.model.states and not is_one and len(course := trace(base)):
        totals = course[course["strategy"] == base.names[0]].groupby("t")["people"].sum()
        size = float(np.interp(base.begins, totals.index, totals))
    size *= float(base.model.evaluate(entry.population or "1", base.theta[None])[0])
    if not size > 0:
        raise InputError(Budgeting.NOBODY(), Place(_KEY))
    return size


def _yearly_costs(base: BaseCase, years: int) -> Floats:
    """(years, strategies). Nothing is spent beyond the horizon, and all but `costs` falls in year 1."""
    entry, model = base.decision.entry, base.model
    for key, text in (("decision",), entry.cost), *((key, node.cost) for key, node in all_nodes(entry)):
        if text and base.decision.reads_time(parse(text)):
            raise InputError(Budgeting.NOT_BY_YEAR(), Place((*key, "cost")))
    so_far = np.tile(base.values[:, 0], (years, 1))
    if entry.costs and entry.until:
        horizon = model.number(entry.until, ("decision", "until"))
        step, begins = model.period.step, base.begins

        @cache
        def spent(until: float) -> Floats:
            check_cancellation()
            if until <= begins:
                return base.changed({}, costs=dict.fromkeys(entry.costs, "0")).values[:, 0]
            return base.changed({}, until=repr(min(until, horizon)), discount=None).values[:, 0]

        for year in range(years):
            length = min((year + 1) * base.decision.units_per_year, horizon - begins)
            if not step:
                so_far[year] = spent(begins + length)
                continue
            # The cycle in which a year ends is shared between the years, by its time in each.
            whole, part = divmod(round(length / step, 9), 1)
            so_far[year] = spent(begins + whole * step)
            if part:
                so_far[year] += part * (spent(begins + (whole + 1) * step) - so_far[year])
    return np.diff(so_far, axis=0, prepend=0)


def _by_year(base: BaseCase, setting: str, years: int, most: float) -> Floats:
    """The numbers of a list, whose last holds for all later years."""
    texts = getattr(base.decision.entry.budget, setting)
    values = [base.model.number(text, (*_KEY, setting, at)) for at, text in enumerate(texts)]
    if not all(0 <= value <= most for value in values):
        message = Budgeting.BAD_PEOPLE if setting == "people" else Budgeting.BAD_UPTAKE
        raise InputError(message(), Place((*_KEY, setting)))
    if len(values) > years:
        raise InputError(Budgeting.TOO_MANY(count=len(values), years=years), Place((*_KEY, setting)))
    return np.array(values + values[-1:] * (years - len(values)))
