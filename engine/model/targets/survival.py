"""Fitted survival curves and hazards, for each group of a target's rows."""

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats, Integers
from engine.model.evaluation.program import Program
from engine.model.stopwatch import built_once
from engine.model.targets.forms import Distributed
from engine.model.targets.lifetime import FollowUp, Lifetime
from engine.model.targets.observations import Observations

_MOST_PATTERNS = 300
"""A group with more distinct covariates than this is represented by so many evenly spaced rows."""
_BACKGROUND_POINTS = 800
"""A background hazard is integrated over so many steps, by the midpoint rule."""
_NUMBERS_AT_ONCE = 2_000_000
"""Sets are evaluated in chunks of about this many numbers, which bounds the memory."""


class SurvivalCurves:
    def __init__(self, observations: Observations, groups: Integers) -> None:
        form, self._rows = observations.form, observations.rows
        assert isinstance(form, Distributed)
        if not isinstance(form, Lifetime):
            seen = FollowUp(observations.observed, observations.observed, None)
            form = Lifetime(form.name, (*form.arguments, SX(0)), self._rows, seen, SX(0), SX.sym("t"))
        self._form, self._groups = form, groups

    def at(self, times: Floats, sets: Floats) -> tuple[Floats, Floats]:
        """(sets, groups, times) twice: each group's mean survival, and the hazard of that mixture."""
        patterns, shares = self._patterns
        has_background = not self._form.background.is_zero()
        grid = np.union1d(times, np.linspace(0, times.max(), _BACKGROUND_POINTS) if has_background else [])
        program, wanted = self._program(patterns, grid), np.searchsorted(grid, times)
        parts = []
        for chunk in np.array_split(sets, 1 + len(sets) * len(patterns) * len(grid) // _NUMBERS_AT_ONCE):
            survival, density, other, midway = program.outputs(chunk)[0].reshape(
                4, len(chunk), len(patterns), len(grid)
            )
            alive = np.exp(-np.cumsum(midway * np.diff(grid, prepend=grid[0]), axis=-1))
            # A density may be infinite at time 0, and there the hazard is left undefined.
            dying = np.where(np.isinf(density), np.nan, density) + other * survival
            parts.append([shares @ (alive * part)[..., wanted] for part in (survival, dying)])
        survival, density = np.concatenate(parts, axis=1)
        with np.errstate(all="ignore"):
            return survival, density / survival

    def _program(self, patterns: Integers, grid: Floats) -> Program:
        form = self._form
        with self._rows.definitions.stopwatch:
            rows = self._rows.take(np.repeat(patterns, len(grid)))
            middles = grid - np.diff(grid, prepend=grid[0]) / 2
            time, middle = (rows.add(np.tile(points, len(patterns))) for points in (grid, middles))
            outputs = [ca.exp(form.log_survival(time)), ca.exp(form.log_density(time))]
            outputs += [form.background_at(when) for when in (time, middle)]
            return Program.of(rows, outputs)

    @built_once
    def _patterns(self) -> tuple[Integers, Floats]:
        """Rows that stand for all, and (groups, those rows): each one's share of each group."""
        form, groups = self._form, np.arange(self._groups.max() + 1)
        read = (*form.arguments, form.background)
        members = (np.flatnonzero(self._groups == group) for group in groups)
        found = [form.representatives(each, _MOST_PATTERNS, *read) for each in members]
        rows, shares = map(np.concatenate, zip(*found, strict=True))
        return rows, (self._groups[rows] == groups[:, None]) * shares
