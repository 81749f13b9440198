"""The particles of one small filter, for seeing how it works and where it struggles."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from engine.analysis.over_time.curves import with_dates
from engine.analysis.over_time.hidden_states import state_expressions
from engine.arrays import Booleans, Floats, Integers
from engine.messages import Catalogue, InputError, Message
from engine.model.filtering.ancestry import Ancestry, ancestry
from engine.model.model import Model

USUAL_PARTICLES, MOST_PARTICLES = 48, 1024
_POINTS = 60
"""The courses are read at about so many times, besides those of the observations."""


class ParticlesText(Catalogue):
    ONE_PASS = (
        "One pass of a filter with {particles:,} particles, at the estimates. The courses that last to the "
        "end descend from {founders:,} of those that began."
    )
    PARTICLES_SHOWN = "From 1 to {most:,} particles can be shown."
    NOTHING_BETWEEN = "All the observations are at the start, so the particles have no course to show."


@dataclass(frozen=True)
class Particles:
    model: Model
    times: Floats
    ancestry: Ancestry
    """Of the model's states, in the first trajectory that is observed."""

    @property
    def copies(self) -> Integers:
        """(times, particles): how many descend from each at the next time."""
        parents = self.ancestry.parents
        return np.array([np.bincount(each, minlength=len(each)) for each in parents])

    @property
    def lasts(self) -> Booleans:
        """(times, particles): whether each has a descendant at the end."""
        parents = self.ancestry.parents
        lasts, alive = np.full(parents.shape, False), np.arange(parents.shape[1])
        for time in reversed(range(len(parents))):
            alive = parents[time, alive]
            lasts[time, alive] = True
        return lasts

    @property
    def message(self) -> Message:
        return ParticlesText.ONE_PASS(particles=self.lasts.shape[1], founders=int(self.lasts[0].sum()))

    def table(self) -> pd.DataFrame:
        values, parents = self.ancestry.values, self.ancestry.parents
        numbers = np.arange(parents.shape[1])
        columns = {
            "t": np.repeat(self.times, numbers.size),
            "particle": np.tile(numbers + 1, self.times.size),
            "parent": np.vstack([numbers, parents[:-1]]).ravel() + 1,
            "lasts": self.lasts.ravel(),
        }
        frames = [
            pd.DataFrame({"quantity": name, **columns, "value": own.ravel()})
            for name, own in zip(self.model.states, values, strict=True)
        ]
        return with_dates(pd.concat(frames, ignore_index=True), self.model.origin)


def particles(model: Model, theta: Floats, count: int, seed: int) -> Particles:
    """`count` is rounded up to whole blocks."""
    if not 1 <= count <= MOST_PARTICLES:
        raise InputError(ParticlesText.PARTICLES_SHOWN(most=MOST_PARTICLES))
    own, covered = model.filtered.filter, model.period
    (position, seen), system = own.first_trajectory(), own.system
    start = seen[0] if covered.start is None else float(system.rows.evaluate(system.start)[0, position])
    if seen[-1] <= start:
        raise InputError(ParticlesText.NOTHING_BETWEEN())
    every = (seen[-1] - start) / _POINTS
    every = covered.step * np.ceil(every / covered.step) if covered.step else every
    between = np.arange(start, seen[-1], every)
    is_apart = np.abs(between[:, None] - seen).min(axis=1) > every / 100
    times = np.union1d(between[is_apart], seen[seen >= start])
    texts = state_expressions(model)
    wanted = [(text, model.levels_of(text, by_level=False)[position]) for text in texts]
    program = model.given_data(count).trajectories(wanted, times).program
    return Particles(model, times, ancestry(program, theta, np.random.default_rng(seed)))
