"""Diagnostics of Markov chains. `draws` is (chains, iterations, k); NaN means not available."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from engine.analysis.arviz import array_stats
from engine.arrays import Floats, Integers

FEWEST_DRAWS = 8


class Mixing(NamedTuple):
    """Rank-normalised split R-hat and effective sizes (Vehtari and others 2021), for each quantity."""

    rhat: Floats
    bulk: Floats
    tail: Floats


def _each(draws: Floats, statistic: Callable[[Floats], float]) -> Floats:
    """A statistic of each quantity that has enough draws, is finite and varies."""
    values = np.full(draws.shape[2], np.nan)
    if draws.shape[1] >= FEWEST_DRAWS:
        with np.errstate(all="ignore"):
            for i, chains in enumerate(np.moveaxis(draws, 2, 0)):
                if 0 < (span := np.ptp(chains)) < np.inf:
                    # arviz takes any range below 1e-15 for a constant, whatever the units.
                    values[i] = statistic((chains - chains[0, 0]) / span)
    return values


def rhat(draws: Floats) -> Floats:
    return _each(draws, array_stats().rhat)


def bulk_size(draws: Floats) -> Floats:
    return _each(draws, array_stats().ess)


def mixing(draws: Floats) -> Mixing:
    tail = _each(draws, lambda chains: array_stats().ess(chains, method="tail", prob=0.05))
    return Mixing(rhat(draws), bulk_size(draws), tail)


def gelman_rubin(draws: Floats) -> Floats:
    """The classic ratio, on whole chains and without ranks."""
    return _each(draws, lambda chains: array_stats().rhat(chains, method="identity"))


def _autocorrelation(chains: Floats) -> Floats:
    covariances: Floats = array_stats().autocov(chains).mean(axis=0)
    return covariances / float(covariances[0])


def autocorrelation(draws: Floats, lags: int) -> Floats:
    """(k, lags + 1), from lag 0, pooled over the chains."""
    values = np.full((draws.shape[2], lags + 1), np.nan)
    if (known := min(lags + 1, draws.shape[1])) > 1:
        with np.errstate(all="ignore"):
            for i in range(draws.shape[2]):
                values[i, :known] = _autocorrelation(draws[:, :, i])[:known]
    return values


def first_negative_size(draws: Floats) -> Floats:
    """The textbook ESS: n / (1 + 2 x the sum of the autocorrelations before the first negative one)."""

    def size(chains: Floats) -> float:
        later = _autocorrelation(chains)[1:]
        return chains.size / (1 + 2 * float(later[np.cumsum(later < 0) == 0].sum()))

    return _each(draws, size)


def rank_histograms(draws: Floats, bins: int = 20) -> Integers:
    """(k, chains, bins): each chain's ranks among all the draws. Chains that mix give flat histograms."""
    chains, iterations, k = draws.shape
    counts = np.zeros((k, chains, bins), dtype=np.int64)
    for i in range(k if iterations else 0):
        ranks = array_stats().compute_ranks(draws[:, :, i].ravel()).reshape(chains, iterations)
        for chain, own in enumerate(ranks):
            counts[i, chain] = np.histogram(own, bins, range=(0.5, ranks.size + 0.5))[0]
    return counts


def chain_table(draws: Floats, names: Sequence[str]) -> pd.DataFrame:
    """Every diagnostic, with a row for each quantity. `mcse` is that of the mean."""
    mixed = mixing(draws)
    total = draws.shape[0] * draws.shape[1]
    mean_size = _each(draws, lambda chains: array_stats().ess(chains, method="mean"))
    sd = draws.std(axis=(0, 1), ddof=1) if total > 1 else np.nan
    return pd.DataFrame(
        {
            "name": list(names),
            "rhat": mixed.rhat,
            "ess_bulk": mixed.bulk,
            "ess_tail": mixed.tail,
            "mcse": sd / np.sqrt(mean_size),
            "integrated_time": total / mean_size,
            "gelman_rubin": gelman_rubin(draws),
            "ess_first_negative": first_negative_size(draws),
        }
    )
