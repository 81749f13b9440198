"""The interval of a derived quantity after an optimiser: the least and the most that it can plausibly be."""

from collections.abc import Callable

import numpy as np

from engine.analysis.optimum.change_point_scan import MOST_SCANS
from engine.analysis.optimum.confidence_region import DELTA_STEP, SIMULATOR_STEP, Function, Region, Z
from engine.analysis.optimum.noisy_profile import filtered_end
from engine.analysis.optimum.quantity_profile import MOST_PLACES, QuantityProfile
from engine.analysis.optimum.surface import NUMBERS_AT_ONCE
from engine.arrays import Booleans, Floats

PATH_POINTS, ZOOMS = 33, 6
"""Each zoom closes in on an extreme 16 times."""
POLE = 1e4
"""A value that grows so many times as the zooms close in on it is infinite."""
TURNS = 12
SEARCH_EFFORT = 3e4
"""The quantities that are searched, times all quantities and parameters. The rest follow one line each."""
PROFILE_EFFORT = 2e6
"""The work that may go on profiles, as `Traits.effort` counts it."""
TRUSTED = 0.15
"""How far from `Z` an end's true depth, sqrt(2 drop), may be for the region to stand in for a profile."""

_Path = Callable[[Floats], Floats]


def ranges(region: Region, function: Function, centres: Floats) -> Floats:
    """(quantities, 2): each one's interval. `centres` are their values at the optimum."""
    posterior, size, count = region.posterior, region.theta.size, centres.size
    ends = np.full((count, 2), np.nan)
    if not (count and region.directions.size):
        return ends
    uses = _dependence(region, function)
    known = np.isfinite(centres) & uses.any(axis=0) & ~uses[np.isnan(region.ends).all(axis=1)].any(axis=0)
    steepest = _unit(_gradients(region, function, np.zeros(region.directions.shape[1])).T)
    searched = 0 if posterior.traits.is_costly else int(SEARCH_EFFORT / (size + count))
    profiles = int(PROFILE_EFFORT / posterior.traits.effort) * posterior.traits.has_likelihood
    for index in np.flatnonzero(known)[:searched].tolist():
        search = _Search(region, lambda sets, at=index: function(sets)[:, at], centres[index])  # type: ignore[misc]
        if uses[:, index].sum() == 1:
            search.along_parameter(int(uses[:, index].argmax()))
        else:
            profiles -= search.over_region(steepest[index], uses[:, index], may_profile=profiles > 0)
        ends[index] = search.ends
    rest = np.flatnonzero(known)[searched:]
    for some in np.array_split(rest, 1 + rest.size * count // NUMBERS_AT_ONCE) if rest.size else ():
        values = function(region.sets(Z * np.vstack([-steepest[some], steepest[some]])))
        found = np.vstack([*(half[:, some].diagonal() for half in np.split(values, 2)), centres[some]])
        ends[some] = np.column_stack([found.min(axis=0), found.max(axis=0)])
    return np.where((ends[:, 0] < ends[:, 1])[:, None], ends, np.nan)


def _dependence(region: Region, function: Function) -> Booleans:
    """(k, quantities): which reads which. It is tested off the optimum, where a factor of 0 could hide it."""
    size = region.theta.size
    shares = 0.01 * np.cos(2.4 * np.arange(size))
    # A parameter on its bound can move only one way.
    is_stuck = region.at_shares(shares[None])[0] == region.theta
    base = region.at_shares(np.where(is_stuck, -shares, shares)[None])
    sides = np.clip(region.at_shares(np.array([[-1.0], [1.0]]), region.ends), -1e300, 1e300)
    sides = np.where(np.isnan(region.ends.T), base * (1 + 1e-7) + 1e-7, sides)
    if region.posterior.traits.is_costly:  # It may fail at the ends, and each run counts.
        sides = base + 0.5 * (sides - base)
    moved = [np.where(np.eye(size, dtype=bool), side, base) for side in sides]
    values = function(np.vstack([base, *moved]))
    return np.asarray((values[1:] != values[0]).reshape(2, size, -1).any(axis=0))


def _gradients(region: Region, function: Function, z: Floats) -> Floats:
    steps = (SIMULATOR_STEP if region.posterior.traits.is_costly else DELTA_STEP) * np.eye(z.size)
    above, below = np.split(function(region.sets(np.vstack([z + steps, z - steps]))), 2)
    return np.nan_to_num(above - below, posinf=0.0, neginf=0.0)


def _unit(vectors: Floats) -> Floats:
    lengths = np.hypot.reduce(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.where(lengths > 0, lengths, 1.0))


class _Search:
    """The search for one quantity's `ends`, the least and the most so far, and their points in the ball."""

    def __init__(self, region: Region, function: Function, centre: float) -> None:
        self._region, self._function = region, function
        self.ends = np.array([centre, centre])
        self._centre = centre
        self._points = np.zeros((2, region.directions.shape[1]))

    def along_parameter(self, index: int) -> None:
        region, axis = self._region, np.eye(self._region.theta.size)[index]
        self._follow(lambda t: region.at_shares(np.outer(2 * t - 1, axis), region.ends), None)

    def over_region(self, steepest: Floats, uses: Booleans, may_profile: bool) -> int:
        """Searches the whole region, and returns how many profiles that took.

        Wald's interval stands for a function of one linear combination.
        """
        region = self._region
        first = steepest if steepest.any() else _unit(region.directions[uses].sum(axis=0))
        self._follow(region.sets, lambda t: Z * np.outer(2 * t - 1, first))
        has_turned = [self._turn(side) for side in (0, 1)]
        if region.filtered and steepest.any():
            for side in np.flatnonzero(np.isfinite(self.ends)).tolist():
                self.ends[side] = filtered_end(region, self._function, 2 * side - 1)
            return 0
        # Where a change point is in doubt, so is all that depends on which side of it a row is.
        points = [at for at in region.posterior.shape.roughness.change_points if np.ptp(region.ends[at]) > 0]
        points = points[:MOST_SCANS]
        is_wald = (region.is_wald | region.at_limit)[uses].all() and not points
        if (is_wald and not any(has_turned)) or not may_profile or np.isinf(self.ends).all():
            return 0
        if (region.posterior.shape.roughness.jumps & uses).any() and not points:
            return 0
        sides = np.flatnonzero(np.isfinite(self.ends))
        spread = float(np.abs(self.ends[sides] - self._centre).sum())
        likelihood = QuantityProfile(region, self._function, spread or abs(self._centre) or 1.0)
        extremes = region.sets(self._points[sides])
        if is_wald and all(abs(likelihood.depth(theta) - Z) < TRUSTED for theta in extremes):
            return 0
        for side, theta in zip(sides.tolist(), extremes, strict=True):
            sign = 2 * side - 1
            end = likelihood.scanned_end(points, uses, sign) if points else likelihood.end(theta, sign)
            if end is not None:
                self.ends[side] = end
        return 1 + MOST_PLACES * len(points)

    def _turn(self, side: int) -> bool:
        """Swings an end round the ball's surface, towards the gradient. True if it moved."""
        region, sign = self._region, 2 * side - 1
        for turn in range(TURNS):
            here, before = self._points[side].copy(), self.ends[side]
            there = sign * Z * _unit(_gradients(region, self._function, here))
            if np.isinf(before) or not there.any() or np.abs(there - here).max() < 1e-4:
                return turn > 0

            def arc(t: Floats, here: Floats = here, there: Floats = there) -> Floats:
                points = here + np.outer(t, there - here)
                return Z * _unit(points) if np.linalg.norm(here) > 0.999 * Z else points

            self._follow(region.sets, arc)
            if not abs(self.ends[side] - before) > 1e-7 * abs(before - self._centre):
                return turn > 0
        return True

    def _follow(self, sets_at: Function, path: _Path | None) -> None:
        """Looks along a path from t = 0 to 1, and zooms in on any extreme that lies between its ends."""

        def values_at(t: Floats) -> Floats:
            return self._function(sets_at(path(t) if path else t))

        whole = np.linspace(0, 1, PATH_POINTS)
        first = values_at(whole)
        for side, sign in enumerate((-1, 1)):
            t, values, reaches = whole, first, []
            for zoom in range(ZOOMS + 1):
                at = int(np.where(np.isnan(values), -np.inf, sign * values).argmax())
                best, where = values[at], t[at : at + 1]
                reaches.append(abs(best - self._centre))
                if not 0 < at < PATH_POINTS - 1 or zoom == ZOOMS or not np.isfinite(best):
                    break
                t = np.linspace(t[at - 1], t[at + 1], PATH_POINTS)
                values = values_at(t)
            if len(reaches) > ZOOMS and reaches[-1] > POLE * reaches[0] > 0:
                best = sign * np.inf
            if sign * best > sign * self.ends[side]:
                self.ends[side] = best
                self._points[side] = path(where)[0] if path else 0.0
