"""Quantile residuals (Dunn and Smyth 1996), which are standard normal under a true model of any family."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.analysis.result import Result
from engine.analysis.sets import fitted_sets
from engine.arrays import Booleans, Floats, Integers
from engine.model.model import Model, Target
from engine.model.targets.placing import Covariate, Placement

MOST_ROWS = 10_000
"""A sample of this size shows any departure that matters with a z of 20 or more."""
CANDIDATE_DRAWS = 64
_DISPERSED_COUNTS = ("negative_binomial", "beta_binomial")
_SEED = 0x7C15_4E2B
_SMALLEST = 1e-300
_NARROW = 1e-3
"""An interval of residuals narrower than this is treated as its midpoint."""


@dataclass(frozen=True)
class Intervals:
    """Standard normal values that are known only to lie between two ends, which may be equal."""

    low: Floats
    high: Floats

    def __getitem__(self, rows: int | Integers | Booleans) -> "Intervals":
        return Intervals(self.low[rows], self.high[rows])

    def standardised(self, shift: float = 0.0, scale: float = 1.0) -> "Intervals":
        return Intervals((self.low - shift) / scale, (self.high - shift) / scale)

    @cached_property
    def is_exact(self) -> Booleans:
        return np.asarray(self.low == self.high)

    @cached_property
    def log_masses(self) -> Floats:
        """The log of each interval's probability, or of each exact value's density."""
        from scipy.special import log_ndtr

        logs, wide = _log_density(self.low), ~self.is_exact
        low, high = self.low[wide], self.high[wide]
        upper = log_ndtr(np.minimum(high, -low))
        logs[wide] = upper + np.log1p(-np.exp(log_ndtr(np.minimum(low, -high)) - upper))
        return logs

    @cached_property
    def moments(self) -> tuple[Floats, Floats]:
        """Each value's mean and mean square, given its interval."""
        at_low, at_high = (np.exp(_log_density(end) - self.log_masses) for end in (self.low, self.high))
        return (
            np.where(self.is_exact, self.low, at_low - at_high),
            np.where(self.is_exact, self.low**2, 1 + self.low * at_low - self.high * at_high),
        )

    @cached_property
    def information(self) -> Floats:
        """What each value tells of a shift in the mean: 1 if it is exact."""
        mean, square = self.moments
        return np.asarray(np.clip(1 - square + mean**2, 0, 1))


@dataclass(frozen=True)
class Residuals:
    """The quantile residuals of one target at one parameter set."""

    target: Target
    placement: Placement
    intervals: Intervals
    z: Floats
    """Randomised within each interval."""

    @property
    def rows(self) -> Integers:
        return self.placement.rows

    @property
    def fitted(self) -> Floats:
        return np.asarray(self.placement.centre[0])

    @property
    def observed(self) -> Floats:
        return self.target.observed[self.rows]

    @property
    def has_free_spread(self) -> bool:
        """Whether the width of the error was estimated, and so grows to cover whatever the model misses."""
        return self.placement.has_free_scale or self.target.distribution in _DISPERSED_COUNTS

    @property
    def covariates(self) -> tuple[Covariate, ...]:
        """The covariates that vary, with time first."""
        varying = [each for each in self.placement.covariates if np.ptp(each.values) > 0]
        return tuple(sorted(varying, key=lambda each: (not each.is_time, each.name != self.target.x_label)))


def typical_set(model: Model, result: Result) -> Floats:
    """The optimum, or the most central of the better half of some posterior draws.

    At a draw, residuals have their nominal distribution even in a hierarchical model (Johnson 2007), and a
    simulator has been run already. A posterior mean has neither virtue, and may lie between modes.
    """
    sets = fitted_sets(result, CANDIDATE_DRAWS)
    if len(sets) > 1 and model.has_likelihood:
        scores = (sets - np.median(sets, axis=0)) / np.fmax(sets.std(axis=0), _SMALLEST)
        distances = (scores**2).sum(axis=1)
        better = np.argsort(-model.log_likelihood(sets))[: len(sets) // 2]
        return np.array(sets[better[distances[better].argmin()]])
    return np.array(sets[0])


def residuals_at(model: Model, theta: Floats, most_rows: int | None = MOST_ROWS) -> list[Residuals | None]:
    """Each target's residuals; None for one with no error distribution, or for which the model fails."""
    placements = model.place(theta[None], most_rows)
    with np.errstate(all="ignore"):
        return [
            _residuals(target, each) if each else None
            for target, each in zip(model.targets, placements, strict=True)
        ]


def has_residuals(model: Model, target: Target) -> bool:
    """Whether each row has a distribution of its own, which none has under stochastic dynamics."""
    return target.distribution not in ("", "within", "exact") and not model.is_stochastic


def quantile_residuals(
    model: Model, result: Result, most_rows: int | None = MOST_ROWS
) -> list[Residuals | None]:
    """The residuals that the fit is judged by; of every row, if `most_rows` is None."""
    if not any(has_residuals(model, target) for target in model.targets):
        return [None] * len(model.targets)
    return residuals_at(model, typical_set(model, result), most_rows)


def intervals_of(placement: Placement) -> Intervals:
    """The range of normal scores that each observation spans, as (sets, rows)."""
    low, high = (normal_scores(_given_entry(placement, end)) for end in (placement.start, placement.end))
    narrow, middle = high - low < _NARROW, (low + high) / 2
    return Intervals(np.where(narrow, middle, low), np.where(narrow, middle, high))


def normal_scores(tails: Floats) -> Floats:
    """Normal quantiles, from the smaller of the two tails, which is the precise one. They end near ±37."""
    from scipy.special import ndtri

    below, above = tails
    return np.asarray(ndtri(np.maximum(np.minimum(below, above), _SMALLEST)) * np.where(below < above, 1, -1))


def _residuals(target: Target, placement: Placement) -> Residuals | None:
    if np.isnan(placement.start).any() or np.isnan(placement.end).any():
        return None
    if placement.entry is not None and placement.entry[1].min() < _SMALLEST:
        return None  # Survival to entry has underflowed, so nothing can be conditioned on it.
    share = np.random.default_rng([_SEED, target.index]).random(len(placement.rows))
    within = placement.start + share * (placement.end - placement.start)
    z = normal_scores(_given_entry(placement, within))[0]
    return Residuals(target, placement, intervals_of(placement)[0], z)


def _given_entry(placement: Placement, tails: Floats) -> Floats:
    if placement.entry is None:
        return tails
    later = np.array([tails[0] - placement.entry[0], tails[1]]).clip(0)
    return np.asarray(later / np.maximum(placement.entry[1], _SMALLEST))


def _log_density(z: Floats) -> Floats:
    return np.asarray(-(z**2 + np.log(2 * np.pi)) / 2)
