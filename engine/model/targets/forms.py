"""The ways in which an observation may relate to the model."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats, Integers
from engine.distributions import special
from engine.distributions.distribution import Distribution, Information
from engine.distributions.registry import DISTRIBUTIONS

INTERVAL_WIDTH = 3.92
"""A 95% interval, in standard deviations."""


@dataclass(frozen=True)
class Form(ABC):
    """How an observation relates to the model. Methods on arrays take `arguments`, each (sets, rows)."""

    name: str
    arguments: tuple[SX, ...]

    @abstractmethod
    def log_likelihood(self, observed: SX) -> SX: ...

    def information(self) -> Information | None:
        return None

    def centre(self, *values: Floats) -> Floats:
        return values[0]

    def draw(self, rng: np.random.Generator, *values: Floats) -> Floats:
        return self.centre(*values)

    def sd(self, *values: Floats) -> Floats:
        return np.full(np.shape(values[0]), np.nan)


class Distributed(Form):
    @property
    def family(self) -> Distribution:
        return DISTRIBUTIONS[self.name]

    def log_likelihood(self, observed: SX) -> SX:
        return self.family.log_density(observed, *self.arguments)

    def information(self) -> Information | None:
        return self.family.information(*self.arguments)

    def centre(self, *values: Floats) -> Floats:
        return self.family.centre(*values)

    def draw(self, rng: np.random.Generator, *values: Floats) -> Floats:
        return self.family.draw(rng, *values)

    def sd(self, *values: Floats) -> Floats:
        return self.family.sd(*values)


@dataclass(frozen=True)
class MultinomialCells(Distributed):
    """The cells of multinomial draws. Its arguments are each draw's total and each cell's probability."""

    draws: Integers
    cells: SX
    """How many cells share the row's draw, and so its log n!."""

    def log_likelihood(self, observed: SX) -> SX:
        return super().log_likelihood(observed) + special.lgamma(self.arguments[0] + 1) / self.cells

    def draw(self, rng: np.random.Generator, *values: Floats) -> Floats:
        totals, chances = values
        counts = np.full(chances.shape, np.nan)
        for cells in np.split(np.argsort(self.draws, kind="stable"), np.cumsum(np.bincount(self.draws))[:-1]):
            sound = np.flatnonzero((chances[:, cells] > -special.ROUNDING).all(axis=1))
            shares = np.maximum(chances[np.ix_(sound, cells)], 0)
            shares /= shares.sum(axis=1, keepdims=True)
            counts[np.ix_(sound, cells)] = rng.multinomial(totals[sound, cells[0]].astype(int), shares)
        return counts


@dataclass(frozen=True)
class Estimate(Form):
    """A published estimate. Its arguments are the model's value and the ends of the 95% interval."""

    scale: str

    def log_likelihood(self, observed: SX) -> SX:
        return DISTRIBUTIONS["normal"].log_density(self._on_scale(observed), *self._normal())

    def information(self) -> Information | None:
        return DISTRIBUTIONS["normal"].information(*self._normal())

    def draw(self, rng: np.random.Generator, *values: Floats) -> Floats:
        with np.errstate(all="ignore"):
            x, lower, upper = (self.scaled(value) for value in values)
            drawn: Floats = x + (upper - lower) / INTERVAL_WIDTH * rng.standard_normal(x.shape)
            odds = np.exp(drawn)
            return np.asarray({"identity": drawn, "log": odds, "logit": 1 / (1 + 1 / odds)}[self.scale])

    def sd(self, *values: Floats) -> Floats:
        return (values[2] - values[1]) / INTERVAL_WIDTH

    def scaled(self, x: Floats) -> Floats:
        with np.errstate(all="ignore"):
            return np.asarray(
                x if self.scale == "identity" else np.log(x if self.scale == "log" else x / (1 - x))
            )

    def _on_scale(self, x: SX) -> SX:
        return x if self.scale == "identity" else special.log(x) if self.scale == "log" else special.logit(x)

    def _normal(self) -> tuple[SX, SX]:
        x, lower, upper = map(self._on_scale, self.arguments)
        return x, (upper - lower) / INTERVAL_WIDTH


class Within(Form):
    """A plausible range, passed or failed. Its arguments are the model's value and the range's ends."""

    def log_likelihood(self, observed: SX) -> SX:
        x, lower, upper = self.arguments
        missed = ca.if_else(ca.logic_or(x < lower, x > upper), -math.inf, math.nan)
        return ca.if_else(ca.logic_and(lower <= x, x <= upper), 0, missed)

    def information(self) -> Information | None:
        return [self.arguments[0]], SX(0)

    def sd(self, *values: Floats) -> Floats:
        return (values[2] - values[1]) / INTERVAL_WIDTH


class Exact(Form):
    """No observation error, and so no likelihood."""

    def log_likelihood(self, observed: SX) -> SX:
        return SX(math.nan)


class Custom(Form):
    """The user's own term, which is its one argument. Nothing can be predicted or drawn from it."""

    def log_likelihood(self, observed: SX) -> SX:
        return self.arguments[0]

    def centre(self, *values: Floats) -> Floats:
        return np.full(np.shape(values[0]), np.nan)
