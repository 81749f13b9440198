"""The contours, or for one parameter the curve, that paths and chains are drawn over."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from time import perf_counter

import numpy as np

from engine.analysis.optimum import surface
from engine.analysis.outcomes import Optimum
from engine.analysis.result import Result
from engine.arrays import Floats
from engine.messages import InputError
from engine.model.model import Model
from engine.runs.run import Request
from engine.runs.runner import Runner
from gui.charts.common import Pair, truth_cross, truth_rule
from gui.plots.chart import Axis, Panel, Span
from gui.plots.marks import Contours, Line, Mark
from gui.text import tr
from gui.theme import Ink

PILOT_SECONDS = 1.0
"""The longest that the first contours wait to learn where the peak is."""
GRID_SECONDS = 0.1
"""The grid is as fine as this much time allows."""
PIXELS = 520
"""The width of the picture that the grid is interpolated to."""
BANDS = 12


@dataclass(frozen=True)
class ObjectiveSlice:
    """The log-likelihood or log posterior along one or two parameters, with the rest held at `centre`.

    It is hashable, so that one that was drawn before costs nothing.
    """

    model: Model
    posterior: bool
    centre: tuple[float, ...]
    low: tuple[float, ...]
    high: tuple[float, ...]

    def span(self, index: int) -> Span:
        return self.low[index], self.high[index]

    def place(self, pair: Pair, sets: Floats) -> tuple[Floats, Floats]:
        """Where sets lie on the panel: over the contours, or on the curve."""
        alone = pair[0] == pair[1]
        return sets[:, pair[0]], surface.objective_values(
            self.model, sets, self.posterior
        ) if alone else sets[:, pair[1]]

    def is_blank(self, pair: Pair) -> bool:
        """Whether the data are impossible all over it."""
        if self.model.simulator:
            return False
        return not (
            np.isfinite(_curve(self, pair[0]).y).any() if pair[0] == pair[1] else _contours(self, pair)
        )

    def holding(self, points: Floats) -> "ObjectiveSlice":
        """The slice, doubled in range until it shows the points, so that it changes seldom as they move."""
        centre, low, high = np.array([self.centre, self.low, self.high])
        points = np.where(np.isfinite(points), points, centre)
        for _ in range(8):
            low = np.where((points < low).any(axis=0), np.maximum(2 * low - centre, self.model.lower), low)
            high = np.where(
                (points > high).any(axis=0), np.minimum(2 * high - centre, self.model.upper), high
            )
        return ObjectiveSlice(self.model, self.posterior, self.centre, tuple(low), tuple(high))

    def panel(self, pair: Pair, marks: list[Mark]) -> Panel:
        names, (across, up) = self.model.names, pair
        x = Axis(names[across], self.span(across))
        if across == up and self.model.simulator:
            return Panel(x, Axis(objective_title(self.posterior)), [*truth_rule(self.model, across), *marks])
        if across == up:
            curve = _curve(self, across)
            marks = [curve, *truth_rule(self.model, across), *marks]
            return Panel(x, Axis(objective_title(self.posterior), _upper_part(curve.y)), marks)
        contours = [] if self.model.simulator else _contours(self, pair)  # They would cost thousands of runs.
        marks = [*contours, *marks, *truth_cross(self.model, pair)]
        return Panel(x, Axis(names[up], self.span(up)), marks)


def objective_title(posterior: bool) -> str:
    return tr("log posterior") if posterior else tr("log-likelihood")


def slice_about_peak(
    model: Model, posterior: bool, from_start: bool, result: Result | None
) -> ObjectiveSlice:
    """A slice around the optimum. A finished run supplies it, so that its path ends on the drawn peak."""
    found = result if result and np.isfinite(result.estimate).all() else None
    pilot, several = _pilot_fit(model, posterior) if from_start or not found else (None, False)
    pilot = pilot or found
    centre = pilot.estimate if pilot else model.start()
    starts = model.start()[None] if from_start else None
    low, high = surface.window(model, centre, pilot.covariance if pilot else None, starts)
    if from_start:  # Bounds are the natural frame if they are near, or if they hold other peaks.
        room = model.upper - model.lower
        near = room < (5 if len(centre) == 1 else 2) * (high - low)
        bounded = np.isfinite(room) if several and len(centre) <= 2 else near
        low, high = np.where(bounded, model.lower, low), np.where(bounded, model.upper, high)
    through = found.estimate if found and len(centre) > 2 else centre
    frame = ObjectiveSlice(model, posterior, tuple(centre), tuple(low), tuple(high)).holding(through[None])
    return ObjectiveSlice(model, posterior, tuple(through), frame.low, frame.high)


@lru_cache(maxsize=4)
def _pilot_fit(model: Model, posterior: bool) -> tuple[Result | None, bool]:
    """The result of a short BFGS run, which says where to look, and whether it met several optima."""
    with suppress(InputError):
        runner = Runner(model, Request("bfgs", {"objective": "posterior" if posterior else "likelihood"}))
        deadline = perf_counter() - model.compile_seconds + PILOT_SECONDS
        for _ in runner.steps():
            if perf_counter() - model.compile_seconds > deadline:
                break
        run = runner.finish()
        if isinstance(run.outcome, Optimum) and np.isfinite(run.result.estimate).all():
            return run.result, bool(run.outcome.others)
    return None, False


@lru_cache(maxsize=4)
def _curve(objective: ObjectiveSlice, index: int) -> Line:
    spans = {index: objective.span(index)}
    x, y = surface.grid(objective.model, np.array(objective.centre), spans, 200, objective.posterior)
    return Line(x, np.where(np.isfinite(y), y, np.nan), ink=Ink.MUTED)


def _upper_part(heights: Floats) -> Span | None:
    """A range for the curve without its lowest values: a plunge at a bound would flatten the rest."""
    if not np.isfinite(heights).any():
        return None
    low, high = np.nanquantile(heights, [0.08, 1])
    return low, high + 0.1 * (high - low)


@lru_cache(maxsize=12)
def _contours(objective: ObjectiveSlice, pair: Pair) -> list[Mark]:
    from scipy.ndimage import maximum_filter, minimum_filter, zoom

    def grid(size: int) -> tuple[Floats, ...]:
        spans = {index: objective.span(index) for index in pair}
        return surface.grid(objective.model, np.array(objective.centre), spans, size, objective.posterior)

    grid(2)  # This one may compile.
    began = perf_counter()
    x, y, heights = grid(20)
    if (affordable := int(20 * np.sqrt(GRID_SECONDS / (perf_counter() - began)))) > 24:
        x, y, heights = grid(min(affordable, 240))
    finite = heights[np.isfinite(heights)]
    if not finite.size:
        return []
    # These shares of the area space the contours of a quadratic peak evenly.
    levels = np.unique(np.quantile(finite, 1 - np.linspace(0.04, 0.97, BANDS) ** 2))
    smooth = zoom(
        np.maximum(heights, 2 * finite.min() - finite.max() - 1), PIXELS / len(x), order=1, mode="nearest"
    )
    bands = np.searchsorted(levels, smooth.T[::-1]).astype(np.uint8)
    line = maximum_filter(bands, 2) != minimum_filter(bands, 2)
    picture = np.ascontiguousarray(2 * bands + line, np.uint8)
    return [Contours(x, y, heights, picture, len(levels), ink=Ink.MUTED)]
