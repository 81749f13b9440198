"""The parameter sets that an optimum leaves plausible, and the intervals that they give to any quantity.

A quantity's interval is the range that it takes over the region. So it never leaves the values that the
quantity can take, `exp(b)` has the interval of `b` transformed, and a ratio has Fieller's.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from statistics import NormalDist

import numpy as np

from engine.analysis.result import Result
from engine.analysis.verdict.optimum_messages import OptimumText
from engine.arrays import Booleans, Floats
from engine.posterior.protocol import Posterior

Z = NormalDist().inv_cdf(0.975)
NEAR_BOUND = 3.0
"""In standard errors. Nearer than this, a likelihood is far from a parabola on the log or logit scale."""
FAR_FROM_BOUND = 6.0
"""Further than this the scale hardly matters, and the interval is the textbook's symmetric one."""
DELTA_STEP, SIMULATOR_STEP = 1e-3, 0.1
"""In standard errors. A simulator's outputs may have few digits."""

Function = Callable[[Floats], Floats]
"""From (n, k) parameter sets to (n, quantities)."""


@dataclass(frozen=True)
class Region:
    """The image of a ball of radius `Z`, in which each parameter spans just its own interval."""

    posterior: Posterior
    theta: Floats
    root: Floats
    """As `Result.root`."""
    ends: Floats
    """(k, 2): each parameter's interval; NaN if it has none."""
    at_limit: Booleans
    """The parameters that are as good as infinite. Beside others, they are taken as fixed."""
    with_prior: bool
    filtered: tuple[int, float] | None = None
    """Where a filter estimates the likelihood: its particles, and the log-likelihood at `theta`."""

    @classmethod
    def of(cls, posterior: Posterior, result: Result) -> "Region":
        size = result.estimate.size
        root = root_of(result.covariance, size) if result.root is None else result.root
        rows = result.summary.iloc[:size]
        ends = (
            rows[["lower", "upper"]].to_numpy(float).clip(posterior.lower[:, None], posterior.upper[:, None])
        )
        with_prior = result.verdict.says(OptimumText.POSTERIOR_MODE)
        at_limit = np.isinf(rows["estimate"].to_numpy(float))
        particles, top = int(dict(result.figures).get("particles", 0)), result.log_likelihood
        filtered = (particles, top) if particles and top is not None else None
        return cls(posterior, result.estimate, root, ends, at_limit, with_prior, filtered)

    @cached_property
    def errors(self) -> Floats:
        return errors_of(self.root)

    @cached_property
    def is_wald(self) -> Booleans:
        """Whether each parameter's interval came from its standard error."""
        gaps = np.abs(self._spanned - wald_ends(self.posterior, self.theta, self.errors)).max(axis=1)
        is_near = is_near_bound(self.posterior, self.theta, self.errors)
        return np.asarray((gaps <= 1e-9 * self.errors) & ~is_near)

    @cached_property
    def directions(self) -> Floats:
        """A unit row for each parameter. One with an interval but no standard error moves by itself."""
        alone = ~(self.errors > 0) & np.isfinite(self._spanned).any(axis=1)
        shared = np.where((self.errors > 0)[:, None], self.root / self.errors[:, None], 0.0)
        return np.hstack([shared, np.eye(self.theta.size)[:, alone]])

    def sets(self, z: Floats) -> Floats:
        """The parameter sets at points (n, dimensions). A standard normal z gives draws."""
        return self.at_shares(z @ self.directions.T / Z)

    def at_shares(self, shares: Floats, ends: Floats | None = None) -> Floats:
        """Each parameter moved by a share of the way to its upper end or, if negative, to its lower end."""
        transform, theta, ends = self.posterior.transform, self.theta, self._spanned if ends is None else ends
        lower, upper = np.where(np.isnan(ends), theta[:, None], ends).T
        end, far = np.where(shares < 0, lower, upper), np.abs(shares)
        centre, *limits = transform.unconstrain(np.array([theta, lower, upper]))
        is_symmetric = np.abs(lower + upper - 2 * theta) <= 1e-9 * (upper - lower)
        is_transformed = np.isfinite(centre + limits[0] + limits[1]) & ~is_symmetric
        by_transform = transform.constrain(centre + far * (np.where(shares < 0, *limits) - centre))
        endless = theta + Z * np.fmax(self.errors, 0) * shares / np.maximum(1 - far, 1e-15)
        straight = np.where(np.isinf(end), endless, np.where(far == 1, end, theta + far * (end - theta)))
        sets = np.where(far == 0, theta, np.where(is_transformed, by_transform, straight))
        return np.asarray(sets.clip(self.posterior.lower, self.posterior.upper))

    @cached_property
    def _spanned(self) -> Floats:
        return np.where(self.at_limit[:, None], wald_ends(self.posterior, self.theta, self.errors), self.ends)


def errors_of(root: Floats) -> Floats:
    """The standard errors; NaN for a parameter that is held or has none."""
    errors = np.hypot.reduce(root, axis=1, initial=0.0)
    return np.where(errors > 0, errors, np.nan)


def root_of(covariance: Floats | None, size: int) -> Floats:
    """A square root, with NaN in the rows of the parameters that have no variance."""
    known = np.full(size, False) if covariance is None else covariance.diagonal() > 0
    root = np.full((size, max(known.sum(), 1)), np.nan)
    if covariance is not None and known.any():
        errors = np.sqrt(covariance.diagonal()[known])
        variances, axes = np.linalg.eigh(covariance[np.ix_(known, known)] / errors / errors[:, None])
        root[known] = errors[:, None] * axes * np.sqrt(np.maximum(variances, 0))
    return root


def is_near_bound(posterior: Posterior, theta: Floats, errors: Floats, near: float = NEAR_BOUND) -> Booleans:
    return np.asarray(np.minimum(theta - posterior.lower, posterior.upper - theta) < near * errors)


def wald_ends(posterior: Posterior, theta: Floats, errors: Floats) -> Floats:
    """(k, 2): Wald's intervals: unconstrained if a bound is in sight, and cut at one that is near."""
    transform, reach = posterior.transform, Z * np.array([[-1.0], [1.0]]) * errors
    with np.errstate(all="ignore"):
        centre = transform.unconstrain(theta)
        ends = transform.constrain(centre + reach / transform.slope(centre))
    cut = np.clip(theta + reach, posterior.lower, posterior.upper)
    in_sight = is_near_bound(posterior, theta, errors, FAR_FROM_BOUND)
    in_sight &= ~is_near_bound(posterior, theta, errors)
    return np.where(in_sight, ends, cut).T


def delta_errors(
    posterior: Posterior, function: Function, theta: Floats, root: Floats
) -> tuple[Floats, Floats]:
    """The values of `function` and their standard errors; NaN if they rest on a parameter in doubt."""
    unknown = np.asarray(np.isnan(root).any(axis=1))
    root = np.where(unknown[:, None], 0.0, root)
    room = np.minimum(theta - posterior.lower, posterior.upper - theta)[:, None]
    with np.errstate(all="ignore"):
        shares = np.min(np.where(root != 0, room / np.abs(root), 1.0), axis=0, initial=1.0)
    lengths = (SIMULATOR_STEP if posterior.traits.is_costly else DELTA_STEP) * np.maximum(shares, 1e-4)
    steps = np.vstack([(root * lengths).T, np.diag(1e-7 * np.fmax(np.abs(theta), 1.0))[unknown]])
    values = function(np.vstack([theta, theta + steps, theta - steps]))
    changes = np.subtract(*np.split(values[1:], 2))
    errors = np.hypot.reduce(changes[: lengths.size] / (2 * lengths[:, None]), axis=0, initial=0.0)
    return values[0], np.where((changes[lengths.size :] == 0).all(axis=0), errors, np.nan)
