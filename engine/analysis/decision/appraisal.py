"""What every strategy gives in every draw, and the tables that follow from that."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from engine.analysis.decision.deterministic.base_case import BaseCase
from engine.analysis.decision.deterministic.breakdown import breakdown
from engine.analysis.decision.deterministic.input_table import input_table
from engine.analysis.decision.deterministic.sensitivity import tornado
from engine.analysis.decision.draws import DrawSource, PsaDraws
from engine.analysis.decision.frontier import incremental_table
from engine.analysis.decision.information import acceptability, evpi
from engine.analysis.decision.research.learning import Learning, families
from engine.analysis.decision.research.research import Research
from engine.analysis.verdict.findings import Verdict
from engine.arrays import Booleans, Floats, evenly_spaced
from engine.model.decision.strategies import Decision
from engine.model.model import Model

COST, EFFECT = 0, 1
THRESHOLDS = 100
NESTED_SETS, NESTED_RUNS = 1000, 40
"""For the EVPI of stochastic dynamics: four times the runs of a usual analysis."""
_ENDS = (0.025, 0.975)


def has_result(decision: Decision, values: Floats) -> Booleans:
    """(draws, strategies): whether there is a cost and an effect or, with no economics, any outcome."""
    known = np.isfinite(values)
    return np.asarray(known[:, :, : EFFECT + 1].all(axis=2) if decision.is_economic else known.any(axis=2))


def usable(decision: Decision, values: Floats) -> Booleans:
    """The draws in which every strategy has a result."""
    return np.asarray(has_result(decision, values).all(axis=1))


def estimate_columns(own: Iterable[Floats], difference: Iterable[Floats]) -> dict[str, Floats]:
    """Columns for an estimate and its two ends, and the same of the difference from the comparator."""
    titles = ("estimate", "lower", "upper", "difference", "difference_lower", "difference_upper")
    return dict(zip(titles, (*own, *difference), strict=True))


@dataclass(frozen=True, eq=False)
class Appraisal:
    """Without economics it has `outcomes` and `psa`, and nothing that rests on a net benefit."""

    model: Model
    decision: Decision
    draws: PsaDraws
    values: Floats
    """(draws, strategies, outcomes), failed draws included."""
    verdict: Verdict
    seed: int
    base_case: BaseCase

    @property
    def names(self) -> list[str]:
        return [strategy.name for strategy in self.decision.strategies]

    @property
    def is_probabilistic(self) -> bool:
        return self.draws.source is not DrawSource.VALUES

    @cached_property
    def worked(self) -> Booleans:
        return usable(self.decision, self.values)

    @cached_property
    def sets(self) -> Floats:
        return np.asarray(self.draws.sets[self.worked])

    @cached_property
    def gains(self) -> Floats:
        """(draws that worked, strategies, outcomes): the differences from the comparator."""
        return np.asarray(self.values[self.worked] - self.values[self.worked, :1])

    @cached_property
    def base(self) -> Floats:
        """(strategies, outcomes): the means over the draws."""
        return _finite_mean(self.values[self.worked], axis=0)

    @property
    def best(self) -> int:
        """The strategy with the highest mean net benefit."""
        return int(self.benefit(self.base - self.base[0]).argmax())

    def benefit(self, outcomes: Floats, threshold: float | None = None) -> Floats:
        """Net monetary benefit, from outcomes along the last axis."""
        worth = self.decision.threshold if threshold is None else threshold
        return np.asarray(worth * outcomes[..., EFFECT] - outcomes[..., COST])

    @cached_property
    def strategies(self) -> pd.DataFrame:
        """A row for each strategy, in order. An ICER is a ratio of means, never a mean of ratios."""
        gains = self.benefit(self.gains)
        lower, upper = self._interval(gains)
        has_chances = self.is_probabilistic and self.decision.is_economic
        table = incremental_table(
            self.names, self.base[:, COST], self.base[:, EFFECT], self.decision.threshold
        )
        return table.assign(
            incremental_net_benefit_lower=lower,
            incremental_net_benefit_upper=upper,
            probability_best=acceptability(gains) if has_chances else np.nan,
        )

    @cached_property
    def outcomes(self) -> pd.DataFrame:
        """A row for each outcome and strategy."""
        tables = []
        for at, name in enumerate(self.decision.outcome_names):
            failed = (~np.isfinite(self.values[self.worked, :, at])).sum(axis=0)
            values, base = (self._reported(each, at) for each in (self.values[self.worked], self.base))
            columns = estimate_columns(
                [base, *self._interval(values)], [base - base[0], *self._interval(values - values[:, :1])]
            )
            tables.append(
                pd.DataFrame({"outcome": name, "strategy": self.names, **columns, "failed": failed})
            )
        return pd.concat(tables, ignore_index=True)

    @cached_property
    def psa(self) -> pd.DataFrame:
        """A row for each draw, with a column for each parameter and for each outcome of each strategy."""
        index = pd.DataFrame(
            {".draw": np.arange(len(self.values)) + 1, ".failed": (~self.worked).astype(int)}
        )
        parts = [index, pd.DataFrame(self.draws.sets, columns=list(self.model.names))]
        for at, name in enumerate(self.decision.outcome_names):
            titles = [f"{name}[{strategy}]" for strategy in self.names]
            parts.append(pd.DataFrame(self._reported(self.values, at), columns=titles))
        return pd.concat(parts, axis=1)

    @cached_property
    def thresholds(self) -> Floats:
        """From 0 to past the project's threshold, which is one of them, and past the ICERs within reach."""
        highest = float(np.nan_to_num(self.strategies["icer"].max()))
        unit = self.decision.threshold or highest or 1.0
        multiple = next((each for each in (2, 4, 5) if each * unit >= 1.5 * highest), 10)
        return np.asarray(unit * (np.arange(THRESHOLDS + 1) * multiple / THRESHOLDS))

    @cached_property
    def ceac(self) -> pd.DataFrame:
        """A row for each threshold and strategy. `frontier` marks the highest mean net benefit."""
        chances = np.array([acceptability(self.benefit(self.gains, at)) for at in self.thresholds])
        mean = self.values[self.worked, :, : EFFECT + 1].mean(axis=0)
        benefits = np.array([self.benefit(mean, at) for at in self.thresholds])
        return pd.DataFrame(
            {
                "threshold": np.repeat(self.thresholds, len(self.names)),
                "strategy": self.names * len(self.thresholds),
                "probability": chances.ravel(),
                "net_benefit": benefits.ravel(),
                "frontier": np.eye(len(self.names), dtype=int)[benefits.argmax(axis=1)].ravel(),
            }
        )

    @cached_property
    def evpi(self) -> pd.DataFrame:
        values = [self._evpi(at) for at in self.thresholds]
        return pd.DataFrame({"threshold": self.thresholds, "evpi": values})

    @property
    def evpi_at_threshold(self) -> float:
        return self._evpi(self.decision.threshold)

    @cached_property
    def evppi(self) -> pd.DataFrame:
        """Each parameter's EVPPI at the project's threshold, the most valuable first."""
        values = [self._learning.worth(self.sets[:, [at]], [at]).value for at in range(self.sets.shape[1])]
        table = pd.DataFrame(
            {"parameter": self.model.names, "threshold": self.decision.threshold, "evppi": values}
        )
        return table.sort_values("evppi", ascending=False, kind="stable", ignore_index=True)

    @property
    def values_research(self) -> bool:
        """Whether the project asks what research is worth, and there is uncertainty for it to remove."""
        entry = self.decision.entry.research
        is_asked = bool(entry.people or entry.groups or entry.studies)
        return is_asked and self.is_probabilistic and self.decision.is_economic

    @cached_property
    def research(self) -> Research:
        return Research(
            self.model, self.decision, self.sets, self._learning, self.evpi_at_threshold, self.seed
        )

    @cached_property
    def _learning(self) -> Learning:
        return Learning(self.benefit(self.gains), self.sets, families(self.model, not self.worked.all()))

    @cached_property
    def challenger(self) -> int:
        """The best strategy other than the comparator."""
        return 1 + int(self.benefit(self.base[1:]).argmax())

    @cached_property
    def ranges(self) -> dict[str, tuple[float, float]]:
        """Of each input that has one. An end that is not given is that of its 95% interval, or its value."""
        drawn = dict(zip(self.model.names, np.quantile(self.sets, _ENDS, axis=0).T.tolist(), strict=True))
        found = {}
        for name, each in self.base_case.inputs.items():
            given = np.array([each.low, each.high])
            low, high = np.where(np.isnan(given), drawn.get(name, each.value), given).tolist()
            if low != high:
                found[name] = low, high
        return found

    @cached_property
    def inputs(self) -> pd.DataFrame:
        return input_table(self.base_case, self.ranges)

    @cached_property
    def breakdown(self) -> pd.DataFrame:
        return breakdown(self.base_case)

    @cached_property
    def tornado(self) -> pd.DataFrame:
        return tornado(self.base_case, self.ranges)

    def _reported(self, values: Floats, at: int) -> Floats:
        """One outcome of each strategy or, if it is one to be averted, the comparator's less that."""
        is_averted = self.decision.outcome_names[at] in self.decision.entry.averted
        return values[..., :1, at] - values[..., at] if is_averted else values[..., at]

    def _evpi(self, threshold: float) -> float:
        """The EVPI. With stochastic dynamics each set's runs are averaged, since chance would remain.

        The noise left in a mean adds to the EVPI in proportion to its variance, which the jackknife removes.
        """
        if not (self.model.is_stochastic and self.is_probabilistic):
            return evpi(self.benefit(self.gains, threshold))
        first, second = self.benefit(self._half_means, threshold)
        return max(2 * evpi((first + second) / 2) - (evpi(first) + evpi(second)) / 2, 0.0)

    @cached_property
    def _half_means(self) -> Floats:
        """(2, sets, strategies, outcomes): the means over each half of many runs of some sets."""
        sets = evenly_spaced(self.sets, NESTED_SETS)
        repeated = np.repeat(sets, NESTED_RUNS, axis=0)
        values = np.stack([each.outcomes(repeated, self.seed) for each in self.decision.strategies], axis=1)
        values[~usable(self.decision, values)] = np.nan
        halves = _finite_mean(values.reshape(len(sets), 2, -1, *values.shape[1:]), axis=2)
        return np.asarray(halves[usable(self.decision, halves.sum(axis=1))].swapaxes(0, 1))

    def _interval(self, values: Floats) -> Floats:
        """(2, strategies), over each strategy's finite values."""
        known = [column[np.isfinite(column)] for column in values.T]
        ends = [np.quantile(each, _ENDS) if each.size > 1 else np.full(2, np.nan) for each in known]
        return np.array(ends).T


def _finite_mean(values: Floats, axis: int) -> Floats:
    return np.asarray(np.ma.masked_invalid(values).mean(axis=axis).filled(np.nan))
