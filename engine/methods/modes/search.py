"""The search for a posterior's modes, which any sampler may ask for. Points are in unconstrained space."""

from collections.abc import Generator
from dataclasses import dataclass

import numpy as np

from engine.analysis.optimum.curvature import Spectrum
from engine.analysis.optimum.measured_curvature import LOST, remeasured
from engine.analysis.optimum.surface import objective_values
from engine.arrays import Floats
from engine.methods.modes.bfgs import Summit
from engine.methods.modes.cross_entropy import CrossEntropyRestarts
from engine.methods.modes.density import CountedDensity
from engine.methods.modes.laplace import NEGLIGIBLE_SHARE, LaplaceModes, Mode, shares_of
from engine.methods.modes.levenberg_marquardt import MarquardtRestarts
from engine.methods.modes.restarts import ModeRestarts
from engine.methods.multistart.scatter import across_priors
from engine.methods.optimise.objective import BoundedObjective
from engine.methods.optimise.profile import maximised
from engine.methods.optimise.starts import first_start
from engine.posterior.protocol import Posterior
from engine.posterior.unconstrained import unconstrain

SEARCH_SHARE = 0.2
"""Of a run's budget."""
FIRST_STARTS, MOST_BATCHES = 20, 500
"""Twenty find a basin that is a fifth of the prior 99 times in 100. So many batches are tried for them."""
FEWEST_FINISHED = 8
"""A search whose budget ended before so many local searches did is incomplete."""
COLLINEAR = 1e-8
"""An eigenvalue, of a curvature with a unit diagonal, below which differences of gradients lose it."""
MOST_FOR_NEWTON, LEAST_FOR_NEWTON = 200, 20_000
"""The most parameters, and the least budget, with which Newton's method is tried."""


@dataclass(frozen=True)
class ModeSearch:
    """What the search found."""

    modes: tuple[Mode, ...]
    """The heaviest first. There may be none: a hierarchical model's density can rise without limit."""
    starts: Floats
    """Points far apart at which the density is finite."""
    unlimited: tuple[str, ...]
    """The parameters in which the posterior is improper."""
    complete: bool
    evaluations: int

    @property
    def shares(self) -> Floats:
        """Of the posterior's mass, by Laplace's approximation."""
        return shares_of(self.modes)

    @property
    def heavy(self) -> tuple[Mode, ...]:
        return self.modes[: np.count_nonzero(self.shares > NEGLIGIBLE_SHARE)]


def search_modes(
    posterior: Posterior, rng: np.random.Generator, budget: int, promising: Floats | None = None
) -> Generator[None, None, ModeSearch]:
    """Local searches from any `promising` points and from across the priors, and then rounds of others."""
    traits, density = posterior.traits, CountedDensity(posterior, int(SEARCH_SHARE * budget))
    starts = yield from _possible_starts(density, rng)
    without_noise = MarquardtRestarts if traits.is_costly else ModeRestarts
    kind = CrossEntropyRestarts if traits.is_noisy else without_noise
    restarts = kind(density, starts, rng)
    yield from restarts.search_from(starts if promising is None else np.vstack([promising, starts]))
    may_be_lost = budget >= LEAST_FOR_NEWTON and _may_be_lost(posterior, restarts.found)
    if may_be_lost and (summit := (yield from _collinear_summit(density))):
        yield from restarts.begin_again(summit)
    yield from restarts.rounds()
    return ModeSearch(
        modes=tuple(sorted(restarts.found.modes, key=lambda mode: -mode.log_mass)),
        starts=starts,
        unlimited=tuple(posterior.names[i] for i in np.flatnonzero(restarts.found.unlimited)),
        complete=restarts.finished >= min(FEWEST_FINISHED, len(starts)),
        evaluations=density.evaluations,
    )


def _possible_starts(density: CountedDensity, rng: np.random.Generator) -> Generator[None, None, Floats]:
    """The user's start, then points across the priors, with more tries where most are ruled out."""
    posterior = density.posterior
    constrained = not posterior.traits.is_smooth and all(each.has_prior for each in posterior.parameters)
    own = unconstrain(posterior, posterior.start())
    candidates = np.vstack([own, across_priors(posterior, rng, FIRST_STARTS - 1)])
    found: list[Floats] = []
    for _ in range(MOST_BATCHES):
        if posterior.traits.is_costly:  # As one batch. What follows then finds the runs made.
            objective_values(posterior, posterior.transform.constrain(candidates[: density.left]))
        for point in candidates:
            if len(found) < FIRST_STARTS and (yield from density.value(point)) > -np.inf:
                found.append(point)
        if len(found) == FIRST_STARTS or not density.left:
            break
        if constrained:
            candidates = unconstrain(posterior, posterior.draw_prior(rng, FIRST_STARTS))
        else:
            candidates = across_priors(posterior, rng, FIRST_STARTS)
    return np.array(found).reshape(-1, len(posterior.names))


def _may_be_lost(posterior: Posterior, found: LaplaceModes) -> bool:
    """Whether the highest search ended on no mode, or on one so narrow that BFGS cannot have measured it."""
    traits = posterior.traits
    if (
        traits.is_solved
        or traits.is_costly
        or traits.is_standardised
        or len(posterior.names) > MOST_FOR_NEWTON
    ):
        return False
    best = max(found.modes, key=lambda mode: mode.log_density, default=None)
    if best is None or best.on_slope or found.unlimited.any():
        return True
    widths = np.linalg.norm(best.factor, axis=1) * np.linalg.norm(best.inverse, axis=0)
    return bool(widths.max() ** -2 < COLLINEAR)


def _collinear_summit(density: CountedDensity) -> Generator[None, None, Summit | None]:
    """The mode by Newton's method, if the model's columns are nearly collinear, as year and year^2 are."""
    posterior, objective = density.posterior, BoundedObjective(density.posterior, with_prior=True)
    information = objective.function.information(posterior.start(), roughly=True)
    if not (np.isfinite(information).all() and abs(Spectrum.of(information).lowest) < COLLINEAR):
        return None
    start = yield from first_start(objective, None, np.random.default_rng(0))
    theta = (yield from maximised(objective, start)).theta
    point, hessian = posterior.transform.unconstrain(theta), objective.observed(theta)
    if not np.isfinite(hessian + point).all():
        return None
    spectrum = Spectrum.of(hessian)
    free = np.full(theta.size, True)
    found = remeasured(posterior, objective.gradient, objective.values, theta, free, spectrum)
    density.used += objective.evaluations
    if not (found.is_concave if found else spectrum.lowest > LOST):
        return None
    spectrum = Spectrum.of_root(found.root, spectrum.scale) if found else spectrum
    widths = 1 / (spectrum.scale * posterior.transform.slope(point))
    value = yield from density.value(point)
    return Summit(point, value, spectrum.vectors, spectrum.sizes**-0.5, widths, True)
