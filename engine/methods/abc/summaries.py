"""Where a simulation lies from the data: by its rows, or by summaries that are learnt from simulations.

Over many rows, the simulations nearest to the data are those with the least noise, whatever the data's own.
So the rows are reduced to a regression's estimate of each parameter (Fearnhead and Prangle 2012). Its
regressors include squares and products, from which it can learn a spread and a serial correlation.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri

from engine.arrays import Floats, Integers

SUMMARY_REFERENCES = {
    "Fearnhead and Prangle 2012": (
        "Fearnhead P, Prangle D (2012). Constructing summary statistics for approximate Bayesian "
        "computation: semi-automatic approximate Bayesian computation. Journal of the Royal Statistical "
        "Society, Series B 74: 419–474."
    )
}
FEW_ROWS = 4
"""Up to so many rows, or one for each parameter, simulations can come close in all of them."""
SETS_PER_REGRESSOR = 15
"""With fewer, the regression's own error would blur the summaries by more than a few per cent."""
MOST_BINS, MOST_AXES = 40, 8
"""Neighbouring rows are pooled into so many bins, and so many principal axes give all their products."""
KEPT_FOR_NEXT_STAGE, MOST_STAGES = 0.4, 7
"""Each regression is fitted to this share of the last one's simulations: those nearest to the data."""
FEWEST_TO_RESCALE = 150
"""Simulations for each parameter, for a stage that only recombines the last one's summaries."""
KNEE = 10
"""In usual differences. Beyond it they count by their logarithm, so that no wild run rules a regression."""
_WORTHWHILE = 0.01
"""A stage that explains less than this share of what was left keeps to the last one's summaries."""
_RIDGE = 1e-6


@dataclass(frozen=True)
class Regression:
    coefficients: Floats
    """(regressors, summaries), in units of what each leaves unexplained."""
    radius: float
    """The squared distance within which the next stage was fitted, and beyond which it is not trusted."""


@dataclass(frozen=True)
class Summaries:
    """With no `stages`, a simulation's coordinates are its rows' differences from the data, over `scale`."""

    scale: Floats
    """Infinite for a row with no spread."""
    bins: Integers | None = None
    axes: Floats | None = None
    stages: tuple[Regression, ...] = ()
    last_gain: float = 0.0
    """The largest share of a parameter's unexplained variance that the last stage removed."""
    error: float = 0.0
    """The largest standard error of a parameter's summary, as a share of the sd that it leaves."""

    def placed(self, differences: Floats) -> Floats:
        """For each simulation, its squared distance and then its coordinates. The data are at the origin."""
        coordinates = differences / self.scale
        distances = (coordinates**2).sum(axis=1)
        if self.stages:
            regressors, beyond = self.regressors(differences), np.zeros(len(differences))
            for stage in self.stages[:-1]:
                ratios = ((regressors @ stage.coefficients) ** 2).sum(axis=1) / stage.radius
                beyond = np.maximum(beyond, np.where(ratios > 1, ratios, 0))
            coordinates = regressors @ self.stages[-1].coefficients
            summarised = np.maximum((coordinates**2).sum(axis=1), beyond * self.stages[-1].radius)
            distances = np.where(np.isfinite(distances), summarised, distances)
        return np.column_stack([distances, coordinates])

    def regressors(self, differences: Floats) -> Floats:
        assert self.bins is not None and self.axes is not None
        z = KNEE * np.arcsinh(differences / (KNEE * self.scale))
        along, (first, second) = z @ self.axes, np.triu_indices(self.axes.shape[1])
        pooled = (np.add.reduceat(each, self.bins, axis=1) for each in (z, z * z, z * np.roll(z, 1, axis=1)))
        return np.hstack([*pooled, along[:, first] * along[:, second]])


def by_rows(differences: Floats, known_sds: Floats) -> Summaries:
    """Each row in its own sd if that is known, and else in the spread of these simulations."""
    ran = differences[np.isfinite(differences).all(axis=1)]
    spread = ran.std(axis=0) * (np.ptp(ran, axis=0) > 0) if len(ran) else np.ones(known_sds.size)
    scale = np.where(known_sds > 0, known_sds, spread)
    return Summaries(np.where(scale > 0, scale, np.inf))


def needs_summaries(rows: int, parameters: int) -> bool:
    return rows > max(FEW_ROWS, parameters)


def learnt(sets: Floats, differences: Floats) -> Summaries | None:
    """Summaries from these simulations; None if they are too few."""
    ran = np.isfinite(differences).all(axis=1)
    sets, differences, rows = sets[ran], differences[ran], differences.shape[1]
    affordable = len(sets) // SETS_PER_REGRESSOR
    bins, axes = min(rows, MOST_BINS, affordable // 5), min(rows, MOST_AXES, int(affordable**0.5 / 2))
    if bins < FEW_ROWS:
        return None
    sizes = abs(differences)
    usual = np.where((median := np.median(sizes, axis=0)) > 0, median, sizes.mean(axis=0))
    scale = np.where(usual > 0, usual, np.inf)
    z = np.arcsinh(differences[:: len(sets) // 2000 or 1] / (KNEE * scale))
    principal = np.linalg.svd(z - z.mean(axis=0), full_matrices=False)[2][:axes].T
    edges = np.arange(bins) * rows // bins
    regressors = Summaries(scale, edges, principal).regressors(differences)
    return Summaries(scale, edges, np.ascontiguousarray(principal), *_stages(sets, regressors))


def _stages(sets: Floats, regressors: Floats) -> tuple[tuple[Regression, ...], float, float]:
    """Regressions ever nearer to the data, where a linear one serves better; the last gain; their error."""
    stages: list[Regression] = []
    gain, size = 0.0, sets.shape[1]
    while len(stages) < MOST_STAGES and (not stages or len(sets) >= FEWEST_TO_RESCALE * size):
        # Normal scores suit any prior. Their sizes tell of a parameter whose sign the data do not show.
        scores = _normal_scores(sets)
        outcomes = np.hstack([scores, _normal_scores(abs(scores))])
        is_fitted = not stages or len(sets) >= SETS_PER_REGRESSOR * regressors.shape[1]
        if is_fitted:
            coefficients, unexplained = _least_squares(regressors, outcomes)
        if stages:
            # The last stage's summaries may serve still, but their scale near the data is another.
            slopes, left = _least_squares(regressors @ stages[-1].coefficients, outcomes)
            gain = float(np.max(1 - unexplained[:size] / left[:size])) if is_fitted else gain
            is_fitted &= gain >= _WORTHWHILE
        if is_fitted:
            errors = np.cov((outcomes - regressors @ coefficients).T) * regressors.shape[1] / len(sets)
        else:
            coefficients, unexplained = stages[-1].coefficients @ slopes, left
            errors = slopes.T @ errors @ slopes
        units = np.sqrt(unexplained)
        coefficients, errors = coefficients / units, errors / np.outer(units, units)
        distances = ((regressors @ coefficients) ** 2).sum(axis=1)
        radius = float(np.quantile(distances, KEPT_FOR_NEXT_STAGE))
        stages.append(Regression(coefficients, radius or np.finfo(float).tiny))
        sets, regressors = sets[distances < radius], regressors[distances < radius]
    return tuple(stages), gain, float(np.sqrt(errors.diagonal()[:size].max()))


def _normal_scores(values: Floats) -> Floats:
    return np.asarray(ndtri((values.argsort(axis=0).argsort(axis=0) + 0.5) / len(values)))


def _least_squares(regressors: Floats, outcomes: Floats) -> tuple[Floats, Floats]:
    """The slopes, and each outcome's squared error in new simulations, by generalised cross-validation."""
    count, size = regressors.shape
    centred, outcomes = regressors - regressors.mean(axis=0), outcomes - outcomes.mean(axis=0)
    products = centred.T @ centred
    ridge = _RIDGE * products.diagonal() + np.finfo(float).tiny ** 0.5
    slopes = np.linalg.solve(products + np.diag(ridge), centred.T @ outcomes)
    errors = ((outcomes - centred @ slopes) ** 2).mean(axis=0) / (1 - (size + 1) / count) ** 2
    return slopes, np.maximum(errors, _RIDGE**2)
