"""Whether neighbouring residuals are alike, by Durbin and Watson's ratio.

It sets the spread between neighbours against the whole spread. So it has no scale, and an estimated error
that has grown to cover a miss does not hide it.
"""

from collections.abc import Sequence

import numpy as np

from engine.analysis.misfit.residuals import MOST_ROWS, Residuals
from engine.arrays import Floats, Integers
from engine.model.model import Model

SHORT_SERIES = 40
"""In so few rows, with an estimated spread, runs are nearly the only trace that a missed wave leaves."""
_STEP = 1e-4
_ADDITIVE = ("normal", "student_t", "cauchy")
"""The other families have errors that grow about as their centre does."""


def neighbour_test(z: Floats, orders: Sequence[Integers], fitted_by: Floats) -> tuple[float, float]:
    """The correlation of neighbours within each of `orders`, and its one-sided p-value.

    The columns of `fitted_by` are regressed out first. The null distribution is a beta with the exact mean
    and variance for normal errors.
    """
    from scipy.special import betainc

    axes, sizes, _ = np.linalg.svd(np.column_stack([np.ones(len(z)), fitted_by]), full_matrices=False)
    basis = axes[:, sizes > 1e-3 * sizes[0]]
    left, freedom = z - basis @ (basis.T @ z), len(z) - basis.shape[1]
    earlier, later = (np.concatenate([order[part] for order in orders]) for part in (np.s_[:-1], np.s_[1:]))
    if freedom < 4 or not left.any():
        return 0.0, 1.0
    ratio = ((left[later] - left[earlier]) ** 2).sum() / (left @ left)
    # The ratio's numerator is a quadratic form. These are the traces of its matrix and of that squared.
    steps, second = basis[later] - basis[earlier], np.zeros_like(basis)
    second[later] += steps
    second[earlier] -= steps
    trace = 2 * len(later) - (steps**2).sum()
    of_square = 6 * len(later) - 2 * len(orders) - 2 * (second**2).sum() + ((steps.T @ steps) ** 2).sum()
    mean = trace / freedom
    variance = 2 * (of_square - trace * mean) / (freedom * (freedom + 2))
    total = mean * (4 - mean) / max(variance, 1e-12) - 1
    return float(1 - ratio / mean), float(betainc(total * mean / 4, total * (1 - mean / 4), ratio / 4))


def effects_on_short_series(model: Model, theta: Floats, residuals: Residuals) -> Floats | None:
    """A unit column for each parameter that moves the curve: how far, roughly in units of the error.

    None unless the target is a short series with an estimated spread. A fit takes the smoothest patterns out
    of the residuals, and in few rows a test that ignores this has little power.
    """
    count, covariates = len(residuals.z), residuals.covariates
    if not (count <= SHORT_SERIES and residuals.has_free_spread and covariates and covariates[0].is_time):
        return None
    if model.simulator or theta.size > SHORT_SERIES:
        return np.empty((count, 0))
    with np.errstate(all="ignore"):
        unconstrained = model.transform.unconstrain(theta)
        moved = model.transform.constrain(unconstrained + _STEP * np.maximum(np.abs(unconstrained), 0.01))
        sets = np.vstack([theta, np.where(np.eye(theta.size, dtype=bool), moved, theta)])
        at = [each.index for each in model.targets].index(residuals.target.index)
        placement = model.place(sets, MOST_ROWS)[at]
        assert placement is not None
        here, effects = placement.centre[0], placement.centre[1:] - placement.centre[0]
        if residuals.target.distribution not in _ADDITIVE:
            is_count = not placement.has_free_scale
            effects = effects / (np.abs(here) + is_count)
        effects = effects / np.linalg.norm(effects, axis=1, keepdims=True)
    return np.asarray(effects[np.isfinite(effects).all(axis=1)].T)
