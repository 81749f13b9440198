"""Diagnostics of Markov chains. `draws` is (chains, iterations, k); NaN means not available.

They follow Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021), and the tests hold them to ArviZ's.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from engine.arrays import Floats, Integers

FEWEST_DRAWS = 8
TAILS = (0.05, 0.95)


class Mixing(NamedTuple):
    """Rank-normalised split R-hat and bulk and tail ESS, for each quantity."""

    rhat: Floats
    bulk: Floats
    tail: Floats


def _each(draws: Floats, statistic: Callable[[Floats], float | Floats], *shape: int) -> Floats:
    """A statistic of each quantity that has enough draws, is finite and varies."""
    values = np.full((*shape, draws.shape[2]), np.nan)
    if draws.shape[1] >= FEWEST_DRAWS:
        with np.errstate(all="ignore"):
            for i in range(draws.shape[2]):
                if 0 < np.ptp(chains := np.ascontiguousarray(draws[:, :, i])) < np.inf:
                    values[..., i] = statistic(chains)
    return values


def _split(chains: Floats) -> Floats:
    half = chains.shape[1] // 2
    return np.vstack([chains[:, :half], chains[:, -half:]])


def _by_rank(chains: Floats, score: Callable[[Floats], Floats]) -> Floats:
    """Each draw's score, a function of its rank from 1. Equal draws share the mean of their ranks."""
    # A chain repeats its draw after each rejection, and a run of repeats need be sorted only once.
    values, repeats = _runs(chains.ravel())
    order = np.argsort(values)
    _, ties = _runs(values[order])
    last = np.cumsum(repeats[order])[np.cumsum(ties) - 1]
    scores = np.empty(values.size)
    scores[order] = np.repeat(score(last - (np.diff(last, prepend=0) - 1) / 2), ties)
    return np.repeat(scores, repeats).reshape(chains.shape)


def _runs(values: Floats) -> tuple[Floats, Integers]:
    """The value and the length of each run of equal neighbours."""
    bounds = np.flatnonzero(np.concatenate([[True], values[1:] != values[:-1], [True]]))
    return values[bounds[:-1]], np.diff(bounds)


def _normal_scores(chains: Floats) -> Floats:
    from scipy.special import ndtri

    return _by_rank(chains, lambda ranks: ndtri((ranks - 3 / 8) / (chains.size + 1 / 4)))


def _variance_ratio(chains: Floats) -> float:
    between = chains.mean(axis=1).var(ddof=1) / chains.var(axis=1, ddof=1).mean()
    return float(np.sqrt(between + 1 - 1 / chains.shape[1]))


def _autocovariance(chains: Floats) -> Floats:
    """At each lag from 0, averaged over the chains."""
    length = chains.shape[1]
    # Padded against wrapping round, to a size whose factors are small.
    size = min(factor << (2 * length // factor).bit_length() for factor in (1, 3, 5, 9))
    together = max(1, 2**16 // size)  # Short chains share a call. Long ones would only take more memory.
    power = np.zeros(size // 2 + 1)
    for first in range(0, len(chains), together):
        some = chains[first : first + together]
        spectra = np.fft.rfft(some - some.mean(axis=1, keepdims=True), size)
        power += (spectra.real**2 + spectra.imag**2).sum(axis=0)
    return np.fft.irfft(power, size)[:length] / chains.size


def _ess(halves: Floats) -> float:
    """The ESS of split chains, by Geyer's initial monotone sequence."""
    if halves.min() == halves.max():
        return halves.size
    length, covariances = halves.shape[1], _autocovariance(halves)
    within = covariances[0] * length / (length - 1)
    rho = 1 - (within - covariances) / (covariances[0] + halves.mean(axis=1).var(ddof=1))
    rho[0] = 1
    pairs = rho[: (length - 1) // 2 * 2].reshape(-1, 2).sum(axis=1)
    kept = np.argmin(np.append(pairs[:-1] > 0, False))
    # The next even lag lessens the variance of the estimate for antithetic chains.
    following = rho[2 * kept] if pairs[kept] >= 0 else max(rho[2 * kept], 0)
    time = 2 * np.minimum.accumulate(pairs[:kept]).sum() - 1 + following
    return float(halves.size / max(time, 1 / np.log10(halves.size)))


def bulk_ess(draws: Floats) -> Floats:
    return _each(draws, lambda chains: _ess(_normal_scores(_split(chains))))


def _mixing(chains: Floats) -> Floats:
    halves = _split(chains)
    tail = min(_ess(halves <= cut) for cut in np.quantile(chains, TAILS))
    folded = _variance_ratio(_normal_scores(np.abs(halves - np.median(halves))))
    scores = _normal_scores(halves)
    rhat = max(_variance_ratio(scores), folded) if len(chains) > 1 else np.nan
    return np.array([rhat, _ess(scores), tail])


def mixing(draws: Floats) -> Mixing:
    return Mixing(*_each(draws, _mixing, len(Mixing._fields)))


def gelman_rubin(draws: Floats) -> Floats:
    """The classic R-hat, on whole chains and without ranks."""
    return _each(draws, lambda chains: _variance_ratio(chains) if len(chains) > 1 else np.nan)


def _autocorrelation(chains: Floats) -> Floats:
    covariances = _autocovariance(chains)
    return covariances / float(covariances[0])


def autocorrelation(draws: Floats, lags: int) -> Floats:
    """(k, lags + 1): the autocorrelations from lag 0, pooled over the chains."""
    values = np.full((draws.shape[2], lags + 1), np.nan)
    if (known := min(lags + 1, draws.shape[1])) > 1:
        with np.errstate(all="ignore"):
            for i in range(draws.shape[2]):
                values[i, :known] = _autocorrelation(draws[:, :, i])[:known]
    return values


def first_negative_ess(draws: Floats) -> Floats:
    """The textbook ESS: n / (1 + 2 x the sum of the autocorrelations before the first negative one)."""

    def size(chains: Floats) -> float:
        later = _autocorrelation(chains)[1:]
        return chains.size / (1 + 2 * float(later[np.cumsum(later < 0) == 0].sum()))

    return _each(draws, size)


def rank_histograms(draws: Floats, bins: int) -> Integers:
    """(k, chains, bins): each chain's ranks among all the draws. Chains that mix give flat histograms."""
    chains, iterations, k = draws.shape
    counts = np.zeros((k, chains, bins), dtype=np.int64)
    for i in range(k if iterations else 0):
        ranks = _by_rank(draws[:, :, i], lambda ranks: ranks)
        for chain, own in enumerate(ranks):
            counts[i, chain] = np.histogram(own, bins, range=(0.5, ranks.size + 0.5))[0]
    return counts


def chain_table(draws: Floats, names: Sequence[str]) -> pd.DataFrame:
    """Every diagnostic, with a row for each quantity. `mcse` is that of the mean."""
    mixed = mixing(draws)
    total = draws.shape[0] * draws.shape[1]
    mean_size = _each(draws, lambda chains: _ess(_split(chains)))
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
            "ess_first_negative": first_negative_ess(draws),
        }
    )
