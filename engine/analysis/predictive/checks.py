"""Predictive checks. Every replicate of the data has its own parameter set and observation error."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from engine.analysis.diagnostics.weights import resample
from engine.analysis.kaplan_meier import is_lifetime
from engine.analysis.optimum.confidence_region import is_near_bound
from engine.analysis.optimum.importance_draws import draws_around
from engine.analysis.quantiles import INTERVAL, stepped_quantiles
from engine.analysis.result import Result
from engine.analysis.sets import affordable, in_chunks, uncertain_sets
from engine.analysis.summaries.target_fit import row_labels
from engine.analysis.verdict.optimum_messages import OptimumText
from engine.arrays import Booleans, Floats
from engine.model.model import Model, Target

REPLICATES = 1000


@dataclass(frozen=True)
class PredictiveBand:
    target: Target
    replicates: Floats
    """(replicates, rows), without those whose model run failed."""
    failures: int
    lower: Floats
    median: Floats
    upper: Floats
    """The 2.5%, 50% and 97.5% points of each row."""

    @property
    def coverage(self) -> float:
        """The share of the observations in the band. NaN for times to an event, which may be censored."""
        if is_lifetime(self.target) or not len(self.replicates):
            return np.nan
        return float(np.mean(~self.outside))

    @property
    def outside(self) -> Booleans:
        """The rows that the band misses. One such as <5 is missed only if all of its range is."""
        least, most = (self.target.observed,) * 2 if self.target.limits is None else self.target.limits
        return np.asarray(~((self.lower <= most) & (least <= self.upper)))


def posterior_predictive(
    model: Model, result: Result, seed: int = 1, replicates: int = REPLICATES
) -> list[PredictiveBand]:
    """A band for each target that has a distribution."""
    rng = np.random.default_rng(seed)
    return predictive_bands(model, plausible_sets(model, result, rng, replicates), rng)


def prior_predictive(model: Model, seed: int = 1, replicates: int = REPLICATES) -> list[PredictiveBand]:
    rng = np.random.default_rng(seed)
    return predictive_bands(model, model.draw_prior(rng, _count(model, replicates)), rng)


def band_table(model: Model, bands: list[PredictiveBand]) -> pd.DataFrame:
    tables = [
        row_labels(model, band.target).assign(lower=band.lower, median=band.median, upper=band.upper)
        for band in bands
    ]
    return pd.concat(tables, ignore_index=True) if tables else pd.DataFrame()


def plausible_sets(
    model: Model, result: Result, rng: np.random.Generator, wanted: int = REPLICATES
) -> Floats:
    """Sets to predict from. Near a bound, a cheap model's are weighted by what was maximised."""
    count = _count(model, wanted)
    sets = uncertain_sets(model, result, count, rng)
    if result.posterior is not None or result.covariance is None or model.simulator or count < REPLICATES:
        return sets
    if not is_near_bound(model, result.estimate, np.sqrt(result.covariance.diagonal())).any():
        return sets
    with_prior = result.verdict.says(OptimumText.POSTERIOR_MODE)
    drawn, weights, is_even = draws_around(
        model, [result.estimate], result.covariance, count, rng, with_prior
    )
    return drawn[resample(weights, count, rng)] if is_even else sets


def _count(model: Model, wanted: int) -> int:
    """How many replicates: if few are affordable, 39, 79 or the like, with which a band holds just 95%."""
    most = affordable(model, wanted)
    return wanted if most == wanted else most - most % 40 - 1


def predictive_bands(model: Model, sets: Floats, rng: np.random.Generator) -> list[PredictiveBand]:
    drawn = in_chunks(model, lambda chunk: model.simulate(chunk, rng), sets)
    return [_band(*pair) for pair in zip(model.targets, drawn, strict=True) if pair[0].distribution]


def _band(target: Target, simulated: Floats) -> PredictiveBand:
    failed = np.isnan(simulated.max(axis=1, initial=0))
    kept = simulated[~failed] if failed.any() else simulated
    rows = kept if len(kept) else np.full((1, simulated.shape[1]), np.nan)
    # No interpolation: a count's band ends on counts, and a time that never comes is infinite.
    return PredictiveBand(target, kept, int(failed.sum()), *stepped_quantiles(rows, INTERVAL))
