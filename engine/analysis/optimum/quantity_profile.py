"""The ends of a derived quantity's profile interval."""

from contextlib import suppress
from itertools import chain
from typing import Any

import numpy as np

from engine.analysis.optimum.change_point_scan import places_to_try
from engine.analysis.optimum.confidence_region import Function, Region, Z
from engine.analysis.optimum.edges import nearest_edges, within_edges
from engine.arrays import Booleans, Floats
from engine.halting import check_cancellation

FIRST_PLACES, MOST_PLACES = 9, 24
"""A change point is tried at so many places evenly, then at more beside those that reach furthest."""
ENDLESS = 1e4
"""A quantity that can move so many times the width of its first interval has no end."""
SHORTFALL = 1e-2
"""How far a set's log-likelihood may miss the cut."""
STEP = 1e-5
"""In standard errors, for the differences that give a quantity's gradient."""


class QuantityProfile:
    """The extremes of a quantity among the sets within 1.92 of the peak."""

    def __init__(self, region: Region, function: Function, spread: float) -> None:
        self._region, self._function, self._spread = region, function, spread
        self._objective = region.posterior.objective(region.with_prior)
        self._peak = self._objective.value(region.theta)
        self._free = ~(region.at_limit & ~(region.errors > 0)) & ~region.posterior.shape.roughness.jumps
        self._free &= ~np.isnan(region.ends).all(axis=1)
        widths = np.ptp(region.at_shares(np.array([[-0.5], [0.5]])), axis=0) / Z
        is_whole = region.root.shape[1] == self._free.sum() and (region.errors > 0)[self._free].all()
        self._axes = np.nan_to_num(region.root) if is_whole else np.diag(widths)[:, self._free]

    def depth(self, theta: Floats) -> float:
        drop = self._peak - self._objective.value(theta)
        return float(np.sqrt(2 * max(drop, 0.0))) if np.isfinite(drop) else np.inf

    def end(self, start: Floats, sign: int) -> float | None:
        """The extreme on the side of `sign` that is nearest to `start`; None if the search failed."""
        found = self._furthest(start, sign, np.full(start.size, False))
        return None if found is None else self._value(found)

    def scanned_end(self, points: list[int], uses: Booleans, sign: int) -> float | None:
        """As `end`, where the likelihood has many peaks along the change points at positions `points`."""
        theta = self._region.theta
        best, held = theta, np.isin(np.arange(theta.size), points)
        for index in points:
            best = self._scan(best, index, self._places(index, uses[index]), sign, held)
        if self._free[held].any():  # A knot's best place lies between those that were tried.
            freed = self._furthest(best, sign, held & ~self._free)
            best = max(best, freed if freed is not None else best, key=lambda at: sign * self._value(at))
        if best is theta:
            return None
        end = self._value(best)
        return sign * np.inf if abs(end - self._value(theta)) > ENDLESS * self._spread else end

    def _places(self, index: int, is_used: bool) -> Floats:
        """The places to try in a change point's interval, with the steps' edges if the quantity reads it."""
        region, shape = self._region, self._region.posterior.shape
        places = np.append(shape.places(index, region.theta), region.theta[index])
        low, high = region.ends[index].clip(places.min(), places.max())
        parts = [places, np.linspace(low, high, FIRST_PLACES)[1:-1]]
        if is_used:
            edges = np.append(shape.roughness.breaks.get(index, []), region.ends[index])
            parts += [edges + side * 1e-6 * (high - low) for side in (-1, 1)]
        places = np.unique(np.concatenate(parts))
        low, high = region.ends[index]
        return np.asarray(places[np.isfinite(places) & (low <= places) & (places <= high)])

    def _scan(self, start: Floats, index: int, places: Floats, sign: int, held: Booleans) -> Floats:
        """The set that takes the quantity furthest, with one change point at any of `places`."""
        best, reaches = start, dict[int, float]()
        own = np.flatnonzero(places == start[index]).tolist()
        for at in chain(own, places_to_try(places.size, reaches, FIRST_PLACES, MOST_PLACES)):
            found = self._furthest(np.where(np.arange(best.size) == index, places[at], best), sign, held)
            reaches[at] = -np.inf if found is None else sign * self._value(found)
            if found is not None and reaches[at] > sign * self._value(best):
                best = found
        return best

    def _value(self, theta: Floats) -> float:
        return float(self._function(theta[None])[0])

    def _furthest(self, start: Floats, sign: int, held: Booleans) -> Floats | None:
        """The nearest extreme to `start`, whose `held` parameters stay as they are."""
        from scipy.linalg import null_space
        from scipy.optimize import minimize

        posterior, theta, axes = self._region.posterior, np.where(held, start, self._region.theta), self._axes
        if (held & self._free).any():
            axes = np.where(held[:, None], 0.0, axes @ null_space(axes[held & self._free]))
        if not axes.size:
            return theta if self.depth(theta) <= Z else None
        free = self._free & ~held
        edges = nearest_edges(posterior, theta, axes)[0].astype(int)
        to_bounds = np.concatenate([theta - posterior.lower, posterior.upper - theta])
        bounded = np.isfinite(to_bounds) & np.tile(free, 2)
        lengths = np.tile(np.linalg.norm(axes, axis=1), 2)[bounded]
        rows, room = np.vstack([axes, -axes])[bounded] / lengths[:, None], to_bounds[bounded] / lengths
        steps = STEP * np.vstack([np.eye(axes.shape[1]), -np.eye(axes.shape[1])])

        def sets(x: Floats) -> Floats:
            return np.asarray(np.clip(theta + x @ axes.T, posterior.lower, posterior.upper))

        def aim(x: Floats) -> tuple[float, Floats]:
            check_cancellation()
            values = -sign * self._function(sets(np.vstack([x, x + steps]))) / self._spread
            return values[0], np.nan_to_num(np.subtract(*np.split(values[1:], 2)) / (2 * STEP))

        def slack(x: Floats) -> tuple[float, Floats]:
            value, gradient = self._objective.gradient(sets(x))
            if not np.isfinite(value):
                value, gradient = self._objective.gradient(within_edges(posterior, sets(x), free))
            left = value - self._peak + Z**2 / 2
            return (left if np.isfinite(left) else -1e6), np.nan_to_num(gradient) @ axes

        limits: list[Any] = [
            {"type": "ineq", "fun": lambda x: slack(x)[0], "jac": lambda x: slack(x)[1]},
            {"type": "ineq", "fun": lambda x: room + rows @ x, "jac": lambda _: rows},
            {"type": "ineq", "fun": lambda x: posterior.shape.margins(sets(x)[None])[0, edges]},
        ]
        with suppress(ValueError, np.linalg.LinAlgError):
            begin = np.linalg.lstsq(axes, start - theta)[0]
            while self.depth(sets(begin)) > 2 * Z and np.abs(begin).max() > 1e-3:
                begin /= 2
            limits = [limit for limit, size in zip(limits, (1, room.size, edges.size), strict=True) if size]
            found = minimize(aim, begin, jac=True, method="SLSQP", constraints=limits, options={"ftol": 1e-9})
            left = slack(found.x)[0]
            if left > -SHORTFALL and (found.success or left < SHORTFALL or held.any()):
                return sets(found.x)
        return None
