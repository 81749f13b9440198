"""Learning a chain's frames (its metric) from a window of warm-up."""

from dataclasses import replace

import numpy as np

from engine.arrays import Booleans, Floats
from engine.methods.mcmc.chain import IN_FRAME, LOG_DENSITY, POSITION
from engine.methods.modes.laplace import Mode
from engine.posterior.protocol import Posterior

ALWAYS_DENSE = 200
MOST_DENSE = 1000
ENTRIES_PER_ROW = 12
"""Multiplying by so many entries of a metric takes about twice as long as the gradient of one row."""
REGULARISATION = 0.1


def is_dense(posterior: Posterior) -> bool:
    """Whether correlations are worth their cost in each step. If not, only the scales are learnt."""
    size, rows = len(posterior.names), posterior.traits.rows * (100 if posterior.traits.is_solved else 1)
    return size <= ALWAYS_DENSE or (size <= MOST_DENSE and size**2 <= ENTRIES_PER_ROW * rows)


def diagonal_frame(centre: Floats, widths: Floats, height: float = 0.0) -> Mode:
    return Mode(centre, np.diag(widths), np.diag(1 / widths), height)


def without_correlations(mode: Mode) -> Mode:
    return diagonal_frame(mode.centre, 1 / np.linalg.norm(mode.inverse, axis=0), mode.height)


def holding(frame: Mode, stepped: Booleans) -> Mode:
    """The same normal, with axes such that only their own move the `stepped` parameters."""
    if not stepped.any():
        return frame
    order = np.argsort(~stepped, kind="stable")
    back = np.argsort(order)
    lower = np.linalg.qr(frame.factor[order].T).R.T
    scale = np.linalg.norm(lower, axis=1)
    inverse = np.tril(np.linalg.inv(lower / scale[:, None])) / scale
    return replace(frame, factor=lower[np.ix_(back, back)], inverse=inverse[np.ix_(back, back)])


def refitted(frames: tuple[Mode, ...], trace: Floats, dense: bool) -> tuple[tuple[Mode, ...], float]:
    """Frames that fit `trace`, and the largest factor by which a direction changed, beyond chance."""
    size = frames[0].centre.size
    fitted, change = [], 1.0
    for number, frame in enumerate(frames):
        records = trace[trace[:, :, IN_FRAME] == number]
        if len(records) >= 20:
            z = (records[:, POSITION : POSITION + size] - frame.centre) @ frame.inverse.T
            gradients = records[:, POSITION + size :]
            covariance, noise = (
                _from_gradients(z, gradients, dense) if gradients.size else _from_draws(z, dense)
            )
            if np.isfinite(covariance).all():
                frame, stretch = _stretched(frame, np.median(z, axis=0), covariance)
                change = max(change, stretch / (1 + noise))
        share = (len(records) + 1) / (trace.shape[0] * trace.shape[1] + 1)
        fitted.append(replace(frame, height=frame.height - frame.log_mass + float(np.log(share))))
    return tuple(fitted), change


def _covariance(rows: Floats, dense: bool) -> Floats:
    deviations = rows - rows.mean(axis=0)
    covariance: Floats = deviations.T @ deviations / len(rows)
    return covariance if dense else np.diag(covariance.diagonal())


def _power(matrix: Floats, power: float) -> Floats:
    values, axes = np.linalg.eigh(matrix)
    return np.asarray(axes * np.maximum(values, 1e-14 * values[-1]) ** power @ axes.T)


def _from_gradients(z: Floats, gradients: Floats, dense: bool) -> tuple[Floats, float]:
    """The geometric mean of the draws' covariance and the inverse of the gradients', as nutpie uses.

    For a normal posterior it is exact from k + 1 draws, even before the chains have converged.
    """
    floor = REGULARISATION / len(z) * np.eye(z.shape[1])
    spread, slopes = _covariance(z, dense) + floor, _covariance(gradients, dense) + floor
    if not np.isfinite(spread + slopes).all():
        return spread + slopes, 0.0
    root, inverse_root = _power(slopes, 0.5), _power(slopes, -0.5)
    return inverse_root @ _power(root @ spread @ root, 0.5) @ inverse_root, 0.0


def _from_draws(z: Floats, dense: bool) -> tuple[Floats, float]:
    """The draws' covariance, shrunk towards the present frame the more, the slower the chains are."""
    size, spread = z.shape[1], _covariance(z, dense)
    variance = float(np.median(spread.diagonal()))
    if not 0 < variance < np.inf:
        return np.eye(size) / 100, 0.0
    # A random walk forgets its place once its squared steps add up to about four times the variance.
    worth = min(float(np.median((np.diff(z, axis=0) ** 2).sum(axis=0))) / (4 * variance), len(z))
    shrunk = (worth * spread + size * min(variance, 1.0) * np.eye(size)) / (worth + size)
    return shrunk, min(float(np.sqrt(size / worth)), 0.3)


def _stretched(frame: Mode, shift: Floats, covariance: Floats) -> tuple[Mode, float]:
    root, inverse_root = _power(covariance, 0.5), _power(covariance, -0.5)
    stretch = max(np.linalg.eigvalsh(root)[-1], np.linalg.eigvalsh(inverse_root)[-1])
    centre = frame.centre + frame.factor @ shift
    return Mode(centre, frame.factor @ root, inverse_root @ frame.inverse, frame.height), float(stretch)


def stranded(trace: Floats, size: int) -> tuple[list[int], int]:
    """The chains that sit where there is next to no mass, and the chain that sits where there is most."""
    widths = trace[:, :, POSITION : POSITION + size].std(axis=1)
    log_mass = trace[:, :, LOG_DENSITY].mean(axis=1) + np.log(widths + 1e-300).sum(axis=1)
    log_mass = np.nan_to_num(log_mass, nan=-np.inf)
    return np.flatnonzero(log_mass < log_mass.max() - 15 - size).tolist(), int(log_mass.argmax())
