"""Times to an event: censoring, late entry, a cured fraction and a background hazard."""

import math
from dataclasses import dataclass, field

import casadi as ca
import numpy as np
from casadi import SX, if_else

from engine.arrays import Floats, Integers
from engine.distributions import special
from engine.distributions.distribution import Information
from engine.model.lowering.rows import Rows
from engine.model.targets.forms import Distributed


@dataclass(frozen=True)
class FollowUp:
    """Each row's time lies in (after, until], or is `after` itself if the two are equal."""

    after: Floats
    """Minus infinity for a time that is only known to be at most `until`."""
    until: Floats
    entry: Floats | None

    @property
    def seen(self) -> Floats:
        return np.where(self.after == self.until, 1.0, 0.0)


@dataclass(frozen=True)
class Lifetime(Distributed):
    """The form of times to an event. Its arguments are the family's, and then the cured fraction."""

    rows: Rows
    follow_up: FollowUp
    background: SX
    """The hazard from other causes at `time`. Its integral, a constant, is left out of the likelihood."""
    time: SX
    floor: SX = field(default_factory=lambda: SX(0))
    """The least hazard at `time`, for extrapolations."""

    def background_at(self, time: SX) -> SX:
        return ca.substitute(self.background, self.time, time)

    def representatives(self, among: Integers, most: int, *expressions: SX) -> tuple[Integers, Floats]:
        """Rows that stand for all `among` these in some expressions, and each one's share of them.

        There is one for each distinct pattern of columns or, beyond the `most`, so many evenly spaced.
        """
        columns = self.rows.columns_in(*expressions).values()
        table = np.array([np.zeros(len(among)), *(column.values[among] for column in columns)])
        order = np.lexsort(table[::-1])
        firsts = np.flatnonzero(np.append(True, np.diff(table[:, order]).any(axis=0)))
        if len(firsts) > most:
            spaced = ((np.arange(most) + 0.5) * len(among) / most).astype(int)
            return among[order[spaced]], np.full(most, 1 / most)
        return among[order[firsts]], np.diff(firsts, append=len(among)) / len(among)

    def log_survival(self, time: SX) -> SX:
        *arguments, cured = self.arguments
        of_uncured = self.family.log_survival(time, *arguments)
        if cured.is_zero():
            return of_uncured
        # Written without log(cured), so that the gradient is finite when nobody is cured.
        mixed = ca.log(cured + (1 - cured) * ca.exp(of_uncured))
        underflows = ca.logic_and(cured == 0, of_uncured < -700)
        return if_else(cured < 0, math.nan, if_else(underflows, of_uncured, mixed))

    def log_density(self, time: SX) -> SX:
        *arguments, cured = self.arguments
        return self.family.log_density(time, *arguments) + special.log_complement(cured)

    def log_likelihood(self, observed: SX) -> SX:
        follow_up, (*arguments, cured) = self.follow_up, self.arguments
        at_event = self.log_density(observed)
        if not self.background.is_zero():
            from_elsewhere = ca.log(self.background_at(observed)) + self.log_survival(observed)
            at_event = special.log_sum_exp(at_event, from_elsewhere)
        bounded = np.isfinite(follow_up.until) & (follow_up.after < follow_up.until)
        left = bounded & (follow_up.after <= self.family.widest_support[0])
        cases = [(np.isinf(follow_up.until), self.log_survival(observed))]
        if bounded.any():
            until = self.rows.add(np.where(bounded, follow_up.until, 1))
            after, uncured = observed, special.log_complement(cured)
            if follow_up.entry is not None:
                # Whoever entered late had no event before then.
                lower = np.where(left, follow_up.entry, follow_up.after)
                after, left = self.rows.add(lower), left & (lower <= 0)
            cases.append((left, uncured + self.family.log_cdf(until, *arguments)))
            cases.append((bounded & ~left, uncured + self.family.log_between(after, until, *arguments)))
        value = at_event
        for applies, term in cases:
            value = if_else(self.rows.add(applies), term, value) if applies.any() else value
        return value if follow_up.entry is None else value - self.log_survival(self.rows.add(follow_up.entry))

    def information(self) -> Information | None:
        *arguments, cured = self.arguments
        plain = self.follow_up.seen.all() and self.follow_up.entry is None and self.background.is_zero()
        return self.family.information(*arguments) if plain and cured.is_zero() else None

    def centre(self, *values: Floats) -> Floats:
        return super().centre(*values[:-1])

    def sd(self, *values: Floats) -> Floats:
        return super().sd(*values[:-1])

    def draw(self, rng: np.random.Generator, *values: Floats) -> Floats:
        """Times of the event itself, after any entry; infinite for the cured."""
        *arguments, cured = values
        at_entry = 1
        if (entry := self.follow_up.entry) is not None:
            at_entry = cured + (1 - cured) * np.exp(self.family.tails_at(entry, *arguments)[1])
        with np.errstate(all="ignore"):
            survival = (at_entry * rng.random(cured.shape) - cured) / (1 - cured)
        times = self.family.quantile(1 - np.maximum(survival, 1e-16), *arguments)
        return np.where(survival <= 0, np.inf, times)
