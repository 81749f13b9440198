"""Both tail probabilities for many observations at once, as residuals need them.

`Distribution.tails_at` interprets a quadrature for each value, and reaches far beyond underflow. SciPy's
special functions are a hundred times quicker where a plain probability will do.
"""

from collections.abc import Callable

import numpy as np

from engine.arrays import Floats
from engine.distributions.distribution import Distribution

_LARGEST_SIZE = 1e9
_MOST_SUMMED = 300
"""Further than this from both ends, a beta-binomial count is as good as continuous."""
_COMPLEMENT_UP_TO = 0.999
"""Above this, 1 minus the lower tail loses three digits, so the upper tail is computed for itself."""


def probabilities(family: Distribution, x: Floats, *arguments: Floats) -> Floats:
    """P(X <= x) and P(X > x), along a new first axis. The arguments must be in their domain, or NaN."""
    x, *given = np.broadcast_arrays(np.floor(x) if family.discrete else x, *arguments)
    least = family.widest_support[0]
    below = x < least if family.discrete else x <= least
    above = x >= (given[0] if family.arguments[0] == "n" else 1 if family.name == "bernoulli" else np.inf)
    tails = np.array([above, ~above], dtype=float)
    failed = np.isnan(np.sum(given, axis=0))
    inside = ~(below | above | failed)
    with np.errstate(all="ignore"):
        tails[:, inside] = _inside(family, x[inside], *(values[inside] for values in given))
    tails[:, failed] = np.nan
    return tails


def _inside(family: Distribution, x: Floats, *arguments: Floats) -> Floats:
    from scipy import special

    match family.name, arguments:
        case "normal", (mean, sd):
            return special.ndtr(np.multiply.outer([1, -1], (x - mean) / sd))
        case "lognormal", (mean, sd):
            return special.ndtr(np.multiply.outer([1, -1], (np.log(x) - mean) / sd))
        case "student_t", (df, location, scale):
            return np.array([special.stdtr(df, side * (x - location) / scale) for side in (1, -1)])
        case "gamma", (shape, rate):
            return _both(special.gammainc, special.gammaincc, shape, rate * x)
        case "beta", (a, b):
            return _beta(a, b, np.minimum(x, 1), np.maximum(1 - x, 0))
        case "poisson", (mean,):
            return _both(special.gammainc, special.gammaincc, x + 1, np.maximum(mean, 0))[::-1]
        case "negative_binomial", (mean, size):
            mean = np.maximum(mean, 0)
            return _beta(size, x + 1, size / (size + mean), mean / (size + mean))
        case "bernoulli", (p,):
            return np.clip([1 - p, p], 0, 1)
        case "binomial" | "multinomial", (n, p):
            p = np.clip(p, 0, 1)
            return _beta(n - x, x + 1, 1 - p, p)
        case "beta_binomial", (n, a, b):
            return _beta_binomial(x, n, a, b)
    return np.exp(family.tails_at(x, *arguments))


def _both(lower: Callable[..., Floats], upper: Callable[..., Floats], *inputs: Floats) -> Floats:
    """Both tails, by SciPy's function for the lower one and, only where that is near 1, for the upper."""
    below = lower(*inputs)
    above, far = 1 - below, below > _COMPLEMENT_UP_TO
    above[far] = upper(*(each[far] for each in inputs))
    return np.array([below, above])


def _beta(a: Floats, b: Floats, x: Floats, complement: Floats) -> Floats:
    """Both beta tails, from the smaller of x and 1 - x, since the other may have been rounded to 1."""
    from scipy.special import betainc, betaincc

    flipped = complement < x
    a, b, x = np.where(flipped, b, a), np.where(flipped, a, b), np.minimum(x, complement)
    tails = _both(betainc, betaincc, a, b, x)
    return np.where(flipped, tails[::-1], tails)


def _beta_binomial(x: Floats, n: Floats, a: Floats, b: Floats) -> Floats:
    """Both tails, summed from the nearer end; far from both, those of a beta with the same moments."""
    from scipy.special import betaln

    # Beyond this it is a binomial, and the log betas would cancel to nothing.
    a, b = np.minimum(_LARGEST_SIZE / (a + b), 1) * [a, b]
    share, size = a / (a + b), n * (a + b + 1) / (a + b + n) - 1
    tails = _beta(share * size, (1 - share) * size, (x + 0.5) / n, 1 - (x + 0.5) / n)
    flipped = x > n - x - 1
    last, a, b = np.where(flipped, n - x - 1, x), np.where(flipped, b, a), np.where(flipped, a, b)
    near = last <= _MOST_SUMMED
    last, n, a, b = last[near], n[near], a[near], b[near]
    log_mass = betaln(a, n + b) - betaln(a, b)
    total = np.exp(log_mass)
    for k in range(int(last.max(initial=0))):
        log_mass = log_mass + np.log((n - k) * (a + k) / ((k + 1) * (b + n - k - 1)))
        total += np.where(k < last, np.exp(log_mass), 0)
    summed = np.clip([total, 1 - total], 0, 1)
    tails[:, near] = np.where(flipped[near], summed[::-1], summed)
    return tails
