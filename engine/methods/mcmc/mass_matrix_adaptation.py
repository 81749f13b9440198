"""Fitting the metric (the inverse of the mass matrix) to a window of warm-up."""

from dataclasses import replace

import numpy as np

from engine.arrays import Floats
from engine.methods.mcmc.metric import Metric
from engine.methods.mcmc.trace import Trace
from engine.posterior.protocol import Posterior

ALWAYS_DENSE, MOST_DENSE = 200, 1000
"""Numbers of parameters. Between them, the metric is dense if the gradient costs about as much as it does."""
ENTRIES_PER_ROW = 12
"""Multiplying by so many entries of a metric takes about twice as long as the gradient of one row."""
DYNAMICS_COST = 100
"""A row of data that needs dynamics solved counts as so many plain rows."""
FEWEST_RECORDS = 20
"""A covariance from fewer is too noisy to replace a metric."""
REGULARISATION, SMALLEST_EIGENVALUE = 0.1, 1e-14
"""These keep a covariance invertible: the identity's weight, in records, and a share of the largest."""
STUCK_VARIANCE = 0.01
"""Chains that never moved were taking steps far too long, so the metric shrinks by this."""
MOST_NOISE = 0.3
"""No larger change in a width is put down to chance, however slow the chains."""


def is_dense(posterior: Posterior) -> bool:
    """Whether correlations are worth their cost in each step. If not, only the scales are learnt."""
    size, traits = len(posterior.names), posterior.traits
    rows = traits.rows * (DYNAMICS_COST if traits.is_solved else 1)
    return size <= ALWAYS_DENSE or (size <= MOST_DENSE and size**2 <= ENTRIES_PER_ROW * rows)


def adapt_metrics(metrics: tuple[Metric, ...], trace: Trace, dense: bool) -> tuple[tuple[Metric, ...], float]:
    """Metrics that fit `trace`, and the largest factor by which a width changed, beyond chance."""
    fitted, change = [], 1.0
    for mode, metric in enumerate(metrics):
        records = trace.at(trace.mode == mode)
        if records.mode.size >= FEWEST_RECORDS:
            draws, gradients = metric.whiten(records.position), records.gradient
            covariance, noise = (
                _from_gradients(draws, gradients, dense) if gradients.size else _from_draws(draws, dense)
            )
            if np.isfinite(covariance).all():
                metric, factor = _rescaled(metric, np.median(draws, axis=0), covariance)
                change = max(change, factor / (1 + noise))
        share = (records.mode.size + 1) / (trace.mode.size + 1)
        fitted.append(replace(metric, log_peak=float(np.log(share)) - metric.log_volume))
    return tuple(fitted), change


def _covariance(rows: Floats, dense: bool) -> Floats:
    deviations = rows - rows.mean(axis=0)
    covariance: Floats = deviations.T @ deviations / len(rows)
    return covariance if dense else np.diag(covariance.diagonal())


def _power(matrix: Floats, power: float) -> Floats:
    values, axes = np.linalg.eigh(matrix)
    return np.asarray(axes * np.maximum(values, SMALLEST_EIGENVALUE * values[-1]) ** power @ axes.T)


def _from_gradients(draws: Floats, gradients: Floats, dense: bool) -> tuple[Floats, float]:
    """The geometric mean of the draws' covariance and the inverse of the gradients', as nutpie uses.

    For a normal posterior it is exact from k + 1 draws, even before the chains converge, so its noise is 0.
    """
    floor = REGULARISATION / len(draws) * np.eye(draws.shape[1])
    of_draws, of_gradients = _covariance(draws, dense) + floor, _covariance(gradients, dense) + floor
    if not np.isfinite(of_draws + of_gradients).all():
        return of_draws + of_gradients, 0.0
    root, inverse_root = _power(of_gradients, 0.5), _power(of_gradients, -0.5)
    return inverse_root @ _power(root @ of_draws @ root, 0.5) @ inverse_root, 0.0


def _from_draws(draws: Floats, dense: bool) -> tuple[Floats, float]:
    """The draws' covariance, shrunk towards the present metric if the ESS is low, and its relative noise."""
    size, covariance = draws.shape[1], _covariance(draws, dense)
    variance = float(np.median(covariance.diagonal()))
    if not 0 < variance < np.inf:
        return STUCK_VARIANCE * np.eye(size), 0.0
    # A random walk forgets its place once its squared steps add up to about four times the variance.
    ess = min(float(np.median((np.diff(draws, axis=0) ** 2).sum(axis=0))) / (4 * variance), len(draws))
    shrunk = (ess * covariance + size * min(variance, 1.0) * np.eye(size)) / (ess + size)
    return shrunk, min(float(np.sqrt(size / ess)), MOST_NOISE)


def _rescaled(metric: Metric, centre: Floats, covariance: Floats) -> tuple[Metric, float]:
    """The metric with this centre and covariance, both whitened, and the most by which a width changes."""
    root, inverse_root = _power(covariance, 0.5), _power(covariance, -0.5)
    change = float(max(np.linalg.eigvalsh(root)[-1], np.linalg.eigvalsh(inverse_root)[-1]))
    moved = metric.centre + metric.factor @ centre
    return Metric(moved, metric.factor @ root, inverse_root @ metric.inverse), change
