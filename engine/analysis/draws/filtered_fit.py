"""The best log-likelihood among draws whose own are only a particle filter's noisy estimates."""

import numpy as np

from engine.analysis.verdict.findings import Finding
from engine.arrays import Floats, evenly_spaced
from engine.messages import Catalogue
from engine.model.filtering.likelihood import Estimate
from engine.model.model import Model
from engine.posterior.unconstrained import unconstrain

RETRIED, PARTICLES_FOR_RETRY = 4, 16
"""So many draws are run again, with so many times the particles. A draw's own estimate was partly luck."""
CENTRAL_SHARE, MOST_FITTED, DRAWS_PER_TERM = 0.8, 5000, 10
"""A parabola is fitted to this share of up to so many draws, if there are so many for each of its terms."""
WANTED_ERROR, MOST_WORK = 0.03, 20_000_000
"""The log-likelihood is estimated to this error, or with this much work: a few tenths of a second."""


class FilteredText(Catalogue):
    FILTERED_LIKELIHOOD = (
        "The filter had {particles:,} particles. The best log-likelihood found is {value:.2f}, with a Monte "
        "Carlo error of {error:.2f}."
    )


def best_log_likelihood(
    model: Model, sets: Floats, noisy: Floats, particles: int
) -> tuple[Estimate, Finding]:
    """A fresh estimate at the best of some sets among the draws, and the finding that gives it.

    `noisy` holds each draw's own estimate.
    """
    better = np.unique(sets[noisy >= np.nanquantile(noisy, 0.9)], axis=0)
    candidates = np.vstack(
        [*_peak(model, sets, noisy), np.median(sets, axis=0), evenly_spaced(better, RETRIED)]
    )
    candidates = candidates[model.log_prior(candidates) > -np.inf]
    seeds = np.arange(len(candidates), dtype=float)
    values = model.estimate_likelihood(candidates, seeds, PARTICLES_FOR_RETRY * particles)
    best = model.filtered.precisely(
        candidates[np.nan_to_num(values, nan=-np.inf).argmax()], WANTED_ERROR, MOST_WORK
    )
    return best, Finding(
        FilteredText.FILTERED_LIKELIHOOD(particles=particles, value=best.value, error=best.error)
    )


def _peak(model: Model, sets: Floats, noisy: Floats) -> list[Floats]:
    """The top of a parabola through the central draws' estimates, if it has one."""
    rows = evenly_spaced(np.column_stack([unconstrain(model, sets), noisy])[np.isfinite(noisy)], MOST_FITTED)
    rows, size = np.unique(rows, axis=0), sets.shape[1]
    if len(rows) < DRAWS_PER_TERM * (size + 1) * (size + 2) / 2 or not rows[:, :size].std(axis=0).all():
        return []
    centre, scale = rows[:, :size].mean(axis=0), rows[:, :size].std(axis=0)
    z = (rows[:, :size] - centre) / scale
    is_central = (distances := (z**2).sum(axis=1)) <= np.quantile(distances, CENTRAL_SHARE)
    first, second = np.triu_indices(size)
    terms = np.column_stack([np.ones(len(z)), z, z[:, first] * z[:, second]])
    fitted = np.linalg.lstsq(terms[is_central], rows[is_central, size])[0]
    half = np.zeros((size, size))
    half[first, second] = fitted[1 + size :]
    if np.linalg.eigvalsh(curvature := -half - half.T).min() <= 0:
        return []
    return [model.transform.constrain(centre + scale * np.linalg.solve(curvature, fitted[1 : 1 + size]))]
