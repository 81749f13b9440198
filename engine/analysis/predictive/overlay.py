"""The model's output over some parameter sets, as bands to lay over the targets."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.special import ndtri

from engine.analysis.kaplan_meier import is_lifetime
from engine.analysis.quantiles import INTERVAL, interpolated_quantiles
from engine.analysis.sets import chunks_of, in_chunks
from engine.arrays import Floats
from engine.model.model import Model, Target

SURVIVAL_TIMES = 120
MOST_PREDICTIONS = 2_000_000


@dataclass(frozen=True)
class Overlay:
    target: Target
    x: Floats | None
    """A fine grid; None where the model gives no curve, only a value for each row."""
    band: Floats
    """The 2.5%, 50% and 97.5% points: (3, groups, grid), or (3, rows) without a grid.

    For times to an event they are of the probability of survival.
    """

    def by_group(self) -> Iterator[tuple[str, "Overlay"]]:
        """Each group's label, and its part as if it were a whole target."""
        target = self.target
        arrays = {name: value for name, value in vars(target).items() if isinstance(value, np.ndarray)}
        for group in np.unique(target.groups):
            own = target.groups == group
            rows: dict[str, Any] = {name: value[..., own] for name, value in arrays.items()}
            rows.update(groups=0 * rows["groups"], group_labels=())
            part = replace(target, **rows)
            band = self.band[:, own] if self.x is None else self.band[:, [group]]
            yield (target.group_labels or ("",))[group], Overlay(part, self.x, band)

    def shares(self) -> tuple[Floats, Floats]:
        """The mean prediction and observation in each eighth of the rows, ordered by their prediction."""
        parts = np.array_split(np.argsort(self.band[1]), 8)
        predicted = np.array([self.band[1, rows].mean() for rows in parts])
        return predicted, np.array([self.target.observed[rows].mean() for rows in parts])


def central_band(values: Floats) -> Floats:
    """The 2.5%, 50% and 97.5% points along the first axis, without the sets whose run failed."""
    flat = values.reshape(len(values), -1) if len(values) else np.empty((0, 0))
    known = np.isfinite(flat)
    usable = values if known.all() else values[known[:, known.any(axis=0)].all(axis=1)]
    if not len(usable):
        return np.full((3, *values.shape[1:]), np.nan)
    return interpolated_quantiles(usable, INTERVAL)


def overlay(model: Model, target: Target, sets: Floats) -> Overlay:
    if is_lifetime(target):
        times = np.linspace(0, float(np.nanmax(target.observed)), SURVIVAL_TIMES)
        return Overlay(target, times, central_band(model.survival(target, times, sets)[0]))
    if empty := model.curve(target, sets[:0]):
        chunks = chunks_of(model, sets, len(empty[0]) * len(target.group_labels))
        centres = [curve[1] for chunk in chunks if (curve := model.curve(target, chunk))]
        return Overlay(as_drawn(target), empty[0], central_band(np.concatenate(centres)))
    # With very many rows only the median is drawn, and a few sets give that.
    sets = sets[:: len(sets) * len(target.x) // MOST_PREDICTIONS + 1]
    place = [each.index for each in model.targets].index(target.index)
    band = central_band(in_chunks(model, model.predict, sets)[place])
    return Overlay(as_drawn(target), None, per_trial(target, band))


def per_trial(target: Target, counts: Floats) -> Floats:
    """Values for each row, as proportions if the target has `trials`. A row with no trials has none."""
    return counts if target.trials is None else counts / np.where(target.trials > 0, target.trials, np.nan)


def as_drawn(target: Target) -> Target:
    """The target with counts out of unequal sizes as proportions, each with Wilson's 95% interval."""
    if target.trials is None:
        return target
    shares, spread = per_trial(target, target.observed), per_trial(target, np.array(ndtri(0.975) ** 2))
    half = np.sqrt(spread * shares * (1 - shares) + spread**2 / 4)
    interval = (shares + spread / 2 + np.array([-half, half])) / (1 + spread)
    if target.limits is None:
        return replace(target, observed=shares, interval=interval)
    interval[:, target.limits[0] < target.limits[1]] = np.nan
    return replace(
        target,
        observed=shares,
        interval=interval,
        limits=per_trial(target, np.minimum(target.limits, target.trials)),
    )
