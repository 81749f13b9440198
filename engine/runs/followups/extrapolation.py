"""One group's fitted survival curve out to a horizon, with the target's background hazard and floor."""

from dataclasses import replace

import numpy as np

from engine.arrays import Floats
from engine.editing.entries import put
from engine.model.model import Model, Target

_FLOOR_STRIDE = 2
"""A floor is compared with the fitted hazard at every so many of the times that it is integrated over."""


class Extrapolation:
    def __init__(self, fitted: Model, target: Target, group: str, horizon: float, together: bool) -> None:
        """`fitted` is a model of the group's times alone or, if `together`, of all with their covariates."""
        risks, self._horizon = target.other_risks, horizon
        rows = np.flatnonzero(target.groups == (target.group_labels or ("",)).index(group))
        self._expected = self._floor = None
        if risks and risks.has_background and not together:
            # The fit needed the background only at each row's own time.
            self._expected = risks.expected_survival(rows, horizon)
            fitted = Model(
                replace(fitted.project, spec=put(fitted.project.spec, ("targets", 0, "background"), None))
            )
        if risks and risks.has_floor:
            times, alive = (each[::_FLOOR_STRIDE] for each in risks.expected_survival(rows, horizon, True))
            self._floor = times, -np.log(np.maximum(alive, np.finfo(float).tiny))
        self._model, own = fitted, fitted.targets[0]
        self._group = int(own.groups[np.isin(own.rows, target.rows[rows])][0]) if together else 0

    def at(self, times: Floats, sets: Floats) -> tuple[Floats, Floats]:
        """(sets, times) twice: the survival and the hazard."""
        grid = np.union1d(times, self._floor[0] if self._floor else [])
        curves = self._model.survival(self._model.targets[0], grid, sets)
        survival, hazard = (each[:, self._group] for each in curves)
        if self._expected:
            other = np.interp(
                grid, self._expected[0], np.gradient(-np.log(self._expected[1]), self._expected[0])
            )
            survival, hazard = survival * np.interp(grid, *self._expected), hazard + other
        if self._floor:
            with np.errstate(all="ignore"):
                gaps = np.interp(grid, *self._floor) + np.log(survival)
                survival = survival * np.exp(-np.cumsum(np.fmax(np.diff(gaps, prepend=0), 0), axis=1))
            hazard = np.maximum(hazard, np.interp(grid, self._floor[0], np.gradient(*self._floor[::-1])))
        wanted = np.searchsorted(grid, times)
        return survival[:, wanted], hazard[:, wanted]

    def restricted_means(self, sets: Floats) -> Floats:
        """(n, 1): the area under each survival curve, by Gauss-Legendre on panels that shrink towards 0."""
        edges = np.append(0.0, self._horizon * np.geomspace(1e-7, 1, 50))
        nodes, weights = np.polynomial.legendre.leggauss(12)
        halves = np.diff(edges)[:, None] / 2
        times = (edges[:-1, None] + halves * (1 + nodes)).ravel()
        return np.asarray(self.at(times, sets)[0] @ (halves * weights).reshape(-1, 1))
