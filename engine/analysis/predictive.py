"""Predictive checks. Every replicate of the data has its own parameter set and observation error."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from engine.analysis.fit import row_labels
from engine.analysis.result import Result
from engine.analysis.sets import affordable, uncertain_sets
from engine.analysis.survival import is_lifetime
from engine.arrays import Floats
from engine.model.model import Model, Target

REPLICATES = 1000
DRAWN_AT_ONCE = 1_000_000
"""Drawing takes several times the memory of its result."""


@dataclass(frozen=True)
class Band:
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
        return float(np.mean((self.lower <= self.target.observed) & (self.target.observed <= self.upper)))


def posterior_predictive(
    model: Model, result: Result, seed: int = 1, replicates: int = REPLICATES
) -> list[Band]:
    """A band for each target that has a distribution. An optimum's sets come from its curvature."""
    rng = np.random.default_rng(seed)
    return _bands(model, uncertain_sets(model, result, affordable(model, replicates), rng), rng)


def prior_predictive(model: Model, seed: int = 1, replicates: int = REPLICATES) -> list[Band]:
    rng = np.random.default_rng(seed)
    return _bands(model, model.draw_prior(rng, affordable(model, replicates)), rng)


def band_table(model: Model, bands: list[Band]) -> pd.DataFrame:
    tables = [
        row_labels(model, band.target).assign(lower=band.lower, median=band.median, upper=band.upper)
        for band in bands
    ]
    return pd.concat(tables, ignore_index=True) if tables else pd.DataFrame()


def _bands(model: Model, sets: Floats, rng: np.random.Generator) -> list[Band]:
    rows_in_all = sum(len(target.observed) for target in model.targets)
    chunks = np.array_split(sets, min(1 + len(sets) * rows_in_all // DRAWN_AT_ONCE, max(len(sets), 1)))
    bands = []
    for target, *parts in zip(model.targets, *(model.simulate(chunk, rng) for chunk in chunks), strict=True):
        if not target.distribution:
            continue
        simulated = np.concatenate(parts)
        kept = simulated[~np.isnan(simulated).any(axis=1)]
        rows = kept if len(kept) else np.full((1, simulated.shape[1]), np.nan)
        # No interpolation: a count's band ends on counts, and a time that never comes is infinite.
        lower, median, upper = np.quantile(rows, [0.025, 0.5, 0.975], axis=0, method="inverted_cdf")
        bands.append(Band(target, kept, len(simulated) - len(kept), lower, median, upper))
    return bands
