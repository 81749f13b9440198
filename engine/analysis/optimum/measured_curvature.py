"""Measuring a log-likelihood's curvature along its own axes, where its Hessian cannot be trusted.

A Hessian squares the condition of a regression's columns, so with year, year^2 and year^3 its weakest
directions are lost in rounding. A simulator that prints six digits spoils every small difference. Either way,
steps of a good part of a standard error along each axis still show the curvature.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.analysis.optimum.curvature import NEGLIGIBLE_GAIN, NOISE_MARGIN, Spectrum
from engine.arrays import Booleans, Floats
from engine.posterior.protocol import Posterior

LOST = 1e-12
"""An eigenvalue below this, in a matrix with a unit diagonal, has few sound digits."""
REMEASURED = 1e-9
"""Once one is lost, the directions with eigenvalues below this are all measured again."""
LONGEST = 1e13
"""An axis so many times longer than the parameters' own widths is lost even in the gradient."""
GRADIENT_STEP = 0.05
"""In standard errors: far above rounding, and short enough for the likelihood to be a parabola."""
QUIET = 1e-7
"""With less noise than this in a log-likelihood, ordinary differences will do."""
LOUD, DEAFENING = 0.03, 1.0
"""With more noise than the first, the expected information is a better guide than the values, which then only
confirm it over `LONG_STEP` standard errors. With more than the second, nothing can be told."""
LONG_STEP = 2.5
NOISE_SPACING = 0.03
PASSES = 6
AGREEMENT = 0.15
"""The most by which the curvature may change with the length of the step."""

LogDensities = Callable[[Floats], Floats]
_Probe = Callable[[Floats], tuple[Floats, Floats, Floats]]
"""From axes to the gradient along the sound axes and these, and the curvature across them and among these."""


@dataclass(frozen=True)
class Quadratic:
    """At `theta + root @ z` the log-likelihood is higher by `gradient @ z - z @ z / 2`."""

    root: Floats
    gradient: Floats
    is_concave: bool
    """If not, the curvature has been made positive."""
    noise: float = 0.0

    @property
    def is_level(self) -> bool:
        """Whether what could still be gained is lost in the noise."""
        return bool(self.gradient @ self.gradient < max(self.noise, NEGLIGIBLE_GAIN))


def remeasured(
    posterior: Posterior,
    value_and_gradient: Callable[[Floats], tuple[float, Floats]],
    log_densities: LogDensities,
    theta: Floats,
    free: Booleans,
    spectrum: Spectrum,
) -> Quadratic | None:
    """The quadratic in the `free` parameters; None if `spectrum` will do, or if nothing will."""
    axes = np.eye(theta.size)[:, free]
    if posterior.traits.is_costly:
        return None if posterior.traits.is_noisy else _from_values(log_densities, theta, axes, spectrum)
    # Through dynamics, gradients are too coarse to show more than the Hessian does.
    if posterior.traits.is_solved:
        return None
    return _from_gradients(lambda at: value_and_gradient(at)[1], theta, axes, spectrum)


def _from_gradients(
    gradient_at: Callable[[Floats], Floats], theta: Floats, axes: Floats, spectrum: Spectrum
) -> Quadratic | None:
    """The quadratic from gradients; None unless the Hessian has lost directions, and all are parabolas.

    `spectrum` is that of the Hessian in the directions `axes`, which are columns of the identity.
    """
    if not np.abs(spectrum.values).min(initial=1.0) < LOST or spectrum.lowest < -REMEASURED:
        return None
    root, weak = axes @ spectrum.root, spectrum.values < REMEASURED
    sound, gradient = root[:, ~weak], gradient_at(theta)

    def probe(trial: Floats) -> tuple[Floats, Floats, Floats]:
        if np.abs(trial.T @ axes * spectrum.scale).max() > LONGEST:
            raise _Endless
        steps = GRADIENT_STEP * trial.T
        curvatures = np.array([gradient_at(theta - step) - gradient_at(theta + step) for step in steps])
        curvatures /= 2 * GRADIENT_STEP
        return gradient @ np.hstack([sound, trial]), curvatures @ sound, curvatures @ trial

    try:
        return _settled(probe, sound, root[:, weak], 0.0)
    except _Endless:
        return None


def _from_values(
    log_densities: LogDensities, theta: Floats, axes: Floats, spectrum: Spectrum
) -> Quadratic | None:
    """The quadratic from noisy values, a batch of runs to a pass; None if they are quiet or hide it."""
    noise = noise_in(log_densities, theta, axes @ (1 / spectrum.scale))
    if not QUIET < noise < DEAFENING:
        return None
    # The error of a second difference is about 2.5 noise / length^2, which this holds near 0.1%.
    length = LONG_STEP if noise > LOUD else float(np.clip(50 * np.sqrt(noise), 0.05, 1.5))
    size = axes.shape[1]
    i, j = np.triu_indices(size, 1)

    def probe(trial: Floats) -> tuple[Floats, Floats, Floats]:
        steps = length * np.vstack([trial.T, trial.T[i] + trial.T[j], trial.T[i] - trial.T[j]])
        values = log_densities(np.vstack([theta, theta - steps, theta + steps]))
        below, above = values[1:].reshape(2, -1)
        curvatures = (2 * values[0] - below - above) / length**2
        matrix, (summed, opposed) = np.diag(curvatures[:size]), curvatures[size:].reshape(2, -1)
        matrix[i, j] = matrix[j, i] = (summed - opposed) / 4
        return (above - below)[:size] / (2 * length), np.empty((size, 0)), matrix

    if noise > LOUD:
        gradient, _, matrix = probe(root := axes @ spectrum.root)
        is_confirmed = np.abs(matrix - np.eye(size)).max() < AGREEMENT + noise
        return Quadratic(root, gradient, True, noise) if is_confirmed else None
    # The noise may have made the Hessian all but singular, so the first axes are kept short.
    first = axes @ (spectrum.vectors / spectrum.scale[:, None] / np.sqrt(np.maximum(spectrum.sizes, 1e-3)))
    return _settled(probe, first[:, :0], first, noise)


def _settled(probe: _Probe, sound: Floats, trial: Floats, noise: float) -> Quadratic | None:
    """Turns and stretches the `trial` axes until each is a standard error long, and independent."""
    count = sound.shape[1]
    for _ in range(PASSES):
        gradient, across, among = probe(trial)
        if not np.isfinite(among).all():
            trial = trial / 10
            continue
        curvatures, turn = np.linalg.eigh((among + among.T) / 2 - across @ across.T)
        turn = turn / np.sqrt(np.maximum(np.abs(curvatures), 1e-6))
        trial = (trial - sound @ across.T) @ turn
        if not ((np.abs(curvatures) > 0.5) & (np.abs(curvatures) < 2)).all():
            continue
        # A curved ridge or a plateau seems to fit at one length of step, but not at two.
        disagreement = np.abs(4 * probe(trial / 2)[2] - np.diag(np.sign(curvatures))).max()
        if not disagreement < AGREEMENT + NOISE_MARGIN * noise:
            return None
        gradient[count:] = (gradient[count:] - across @ gradient[:count]) @ turn
        return Quadratic(np.hstack([sound, trial]), gradient, bool(curvatures[0] > 0), noise)
    return None


def noise_in(log_densities: LogDensities, theta: Floats, widths: Floats) -> float:
    """The sd of what is left by fourth differences along a short line."""
    line = NOISE_SPACING * widths * np.cos(2.4 * np.arange(theta.size)) / np.sqrt(theta.size)
    differences = np.diff(log_densities(theta + np.arange(-4, 5)[:, None] * line), 4)
    if not np.isfinite(differences).all():
        return 0.0
    # Those of independent errors have 70 times their variance; their own spread leaves out a smooth part.
    return float(differences.std() / np.sqrt(70))


class _Endless(Exception):
    """An axis has grown past `LONGEST`."""
