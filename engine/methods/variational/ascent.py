"""Raising the evidence lower bound (ELBO) of a normal in unconstrained space, by natural gradients.

Draws are reparameterised (Kucukelbir et al. 2017) and come in antithetic pairs. Only their path derivative
is used (Roeder, Wu and Duvenaud 2017), so the noise vanishes as the normal comes to match the posterior.
"""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Floats
from engine.methods.mixture import Component, component, with_factor
from engine.methods.modes.density import CountedDensity
from engine.methods.modes.search import ModeSearch

FIRST_RATE, LONGEST_STEP = 0.5, 1.0
"""Of the natural gradient, for which 1 is Newton's step; and the most that is taken, in sds or log sds."""
STAGE = 5
"""Iterations whose normals are averaged, and compared with the last such average."""
SETTLED = 0.002
"""The divergence between those averages, for each parameter: about 4% of an sd, in a mean or an sd."""
FEWEST_PAIRS, MOST_PAIRS = 4, 256
"""Of draws in an iteration. A full matrix needs one for two parameters, or its noise feeds on itself."""


@dataclass(frozen=True)
class Ascent:
    normal: Component
    laplace: Component
    """The start. It steers the mean of a mean-field normal, whose own shape would crawl along a ridge."""
    is_full_rank: bool
    pairs: int
    rate: float = FIRST_RATE
    bounds: tuple[float, ...] = ()
    """An estimate of the ELBO at each iteration."""
    stage: tuple[Component, ...] = ()
    last_average: Component | None = None
    is_settled: bool = False


def from_laplace(search: ModeSearch, is_full_rank: bool) -> Ascent:
    """At the heaviest mode or, where there is none, with unit sds at the first start."""
    size = search.starts.shape[1]
    if search.modes:
        mode = search.modes[0]
        laplace = with_factor(mode.centre, mode.factor, mode.inverse, 1)
    else:
        laplace = component(search.starts[0], np.eye(size), 1)
    if is_full_rank:
        return Ascent(laplace, laplace, True, max(FEWEST_PAIRS, -(-size // 2)))
    return Ascent(
        _independent(laplace.centre, 1 / np.hypot.reduce(laplace.inverse)), laplace, False, FEWEST_PAIRS
    )


def stepped(
    ascent: Ascent, density: CountedDensity, rng: np.random.Generator
) -> Generator[None, None, Ascent]:
    """One iteration. An impossible draw ends the ascent, since the bound is then minus infinity."""
    normal = ascent.normal
    half = rng.standard_normal((ascent.pairs, normal.centre.size))
    z = np.stack([half, -half], axis=1)
    values, gradients = np.empty(z.shape[:2]), np.empty(z.shape)
    for index in np.ndindex(values.shape):
        values[index] = yield from density.value(normal.centre + normal.factor @ z[index])
        gradients[index] = density.compiled.gradient
    if not np.isfinite(values + gradients.sum(axis=2)).all():
        return replace(ascent, is_settled=True)
    z, gradients = np.concatenate(z), np.concatenate(gradients)
    bound = float(values.mean() - normal.log_scale + (z**2).sum(axis=1).mean() / 2)
    moved = _moved(ascent, z, gradients)
    ascent = replace(ascent, normal=moved, bounds=(*ascent.bounds, bound), stage=(*ascent.stage, moved))
    return _ending_stage(ascent) if len(ascent.stage) == STAGE else ascent


def _moved(ascent: Ascent, z: Floats, gradients: Floats) -> Component:
    normal, rate = ascent.normal, ascent.rate
    steering = (normal if ascent.is_full_rank else ascent.laplace).factor
    pull = rate * gradients.mean(axis=0) @ steering
    centre = normal.centre + steering @ pull / max(1.0, float(np.linalg.norm(pull)) / LONGEST_STEP)
    # Each row is 0 where the posterior is this very normal.
    misfit = gradients @ normal.factor + z
    if not ascent.is_full_rank:
        growth = np.clip(rate * (misfit * z).mean(axis=0) / 2, -LONGEST_STEP, LONGEST_STEP)
        return _independent(centre, normal.factor.diagonal() * np.exp(growth))
    spread = misfit.T @ z / len(z)
    growth, axes = np.linalg.eigh(rate * (spread + spread.T) / 4)
    stretch = np.exp(np.clip(growth, -LONGEST_STEP, LONGEST_STEP))
    return with_factor(
        centre, normal.factor @ (axes * stretch) @ axes.T, (axes / stretch) @ axes.T @ normal.inverse, 1
    )


def _ending_stage(ascent: Ascent) -> Ascent:
    """Goes on from the stage's average. Once the bound stops rising, noise is what is left to lessen."""
    last, size = ascent.normal, ascent.normal.centre.size
    whitened = [last.inverse @ each.factor for each in ascent.stage]
    root = np.asarray(np.linalg.cholesky(np.mean([each @ each.T for each in whitened], axis=0)))
    centre = np.mean([each.centre for each in ascent.stage], axis=0)
    average = with_factor(centre, last.factor @ root, np.asarray(np.linalg.solve(root, last.inverse)), 1)
    before, ascent = ascent.last_average, replace(ascent, normal=average, last_average=average, stage=())
    if before is None:
        return ascent
    # A lower rate moves less in a stage, whether or not there is far to go.
    if divergence(average, before) < SETTLED * size * ascent.rate / FIRST_RATE:
        return replace(ascent, is_settled=True)
    recent, earlier = np.array(ascent.bounds[-STAGE:]), np.array(ascent.bounds[-2 * STAGE : -STAGE])
    if recent.mean() - earlier.mean() > recent.std():
        return ascent
    if ascent.pairs < MOST_PAIRS:
        return replace(ascent, pairs=2 * ascent.pairs)
    return replace(ascent, rate=ascent.rate / 2)


def divergence(first: Component, second: Component) -> float:
    """Kullback and Leibler's, of the second normal from the first."""
    shift, stretch = second.inverse @ (first.centre - second.centre), second.inverse @ first.factor
    return float((shift @ shift + (stretch**2).sum() - shift.size) / 2 - np.linalg.slogdet(stretch)[1])


def _independent(centre: Floats, sds: Floats) -> Component:
    return with_factor(centre, np.diag(sds), np.diag(1 / sds), 1)
