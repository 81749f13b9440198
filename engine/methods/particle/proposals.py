"""Proposals that are fitted to a cloud of points in unconstrained space, and the moves that use them."""

from dataclasses import dataclass

import numpy as np

from engine.analysis.diagnostics.weights import log_sum_exp, moments
from engine.arrays import Floats
from engine.methods.mixture import square_root

FREEDOM, WIDE_FREEDOM = 8.0, 3.0
"""Of the t distributions. A chain sticks wherever the proposal's tails are lighter than the posterior's."""
WIDE_SHARE, WIDE_SCALE = 0.1, 1.5
"""The part of the mixture that is fitted to the whole cloud, and kept wide as a defence."""
MOST_PARTS, POINTS_PER_ENTRY, FITTING_ROUNDS = 4, 25, 12
"""A mixture has a part for so many distinct points to each entry of a mean and a covariance."""


@dataclass(frozen=True)
class StudentT:
    centre: Floats
    factor: Floats
    inverse: Floats
    freedom: float

    @classmethod
    def fitted(cls, points: Floats, weights: Floats, freedom: float, least: Floats | float = 0) -> "StudentT":
        """One whose scale is the points' covariance, plus the `least`."""
        centre, covariance = moments(points, weights / weights.sum())
        return cls(centre, *square_root(covariance + least), freedom)

    def squares(self, points: Floats) -> Floats:
        return np.asarray((((points - self.centre) @ self.inverse.T) ** 2).sum(axis=-1))

    def log_density(self, points: Floats) -> Floats:
        from scipy.special import gammaln

        size, half = self.centre.size, (self.freedom + self.centre.size) / 2
        constant = gammaln(half) - gammaln(self.freedom / 2) - size / 2 * np.log(self.freedom * np.pi)
        constant -= np.linalg.slogdet(self.factor)[1]
        return np.asarray(constant - half * np.log1p(self.squares(points) / self.freedom))

    def draw(self, rng: np.random.Generator, count: int) -> Floats:
        scales = np.sqrt(self.freedom / rng.chisquare(self.freedom, (count, 1)))
        return self.centre + scales * rng.standard_normal((count, self.centre.size)) @ self.factor.T

    def near(self, rng: np.random.Generator, points: Floats, reach: Floats) -> Floats:
        """Crank-Nicolson steps that leave this distribution as it is (Grumitt, Karamanis and Seljak 2024).

        A `reach` near 0 is a random walk, and 1 forgets the point. Unlike a random walk's, the steps need
        not shrink as parameters are added, so long as the posterior is much like this distribution.
        """
        precisions = rng.chisquare(self.freedom + self.centre.size, len(points))
        scales = reach * np.sqrt((self.freedom + self.squares(points)) / precisions)
        noise = scales[:, None] * rng.standard_normal(points.shape) @ self.factor.T
        return np.asarray(self.centre + np.sqrt(1 - reach**2)[:, None] * (points - self.centre) + noise)


@dataclass(frozen=True)
class Proposal:
    whole: StudentT
    """For local steps."""
    parts: tuple[StudentT, ...]
    shares: Floats
    """The mixture from which independent points are drawn."""

    @classmethod
    def fitted(cls, points: Floats, rng: np.random.Generator) -> "Proposal":
        """Fits a mixture by expectation-maximisation, from parts that are slices of the cloud."""
        size, even = points.shape[1], np.ones(len(points))
        whole, distinct = StudentT.fitted(points, even, FREEDOM), len(np.unique(points[:, 0]))
        count = int(np.clip(distinct // (POINTS_PER_ENTRY * size * (size + 3) // 2), 1, MOST_PARTS))
        seeds = points[rng.choice(len(points), count, replace=False)]
        distances = [(((points - seed) @ whole.inverse.T) ** 2).sum(axis=1) for seed in seeds]
        logs, least = -np.array(distances), whole.factor @ whole.factor.T * count / distinct
        for _ in range(FITTING_ROUNDS if count > 1 else 1):
            belonging = np.exp(logs - log_sum_exp(logs)) + 1 / len(points) ** 2
            parts = [StudentT.fitted(points, own, FREEDOM, least) for own in belonging]
            shares = belonging.sum(axis=1) / belonging.sum()
            logs = np.array([part.log_density(points) for part in parts]) + np.log(shares)[:, None]
        wide = StudentT(whole.centre, whole.factor * WIDE_SCALE, whole.inverse / WIDE_SCALE, WIDE_FREEDOM)
        return cls(whole, (*parts, wide), np.append((1 - WIDE_SHARE) * shares, WIDE_SHARE))

    def draw(self, rng: np.random.Generator, count: int) -> Floats:
        counts = rng.multinomial(count, self.shares)
        drawn = [part.draw(rng, own) for part, own in zip(self.parts, counts, strict=True)]
        return rng.permutation(np.concatenate(drawn))

    def log_density(self, points: Floats) -> Floats:
        logs = np.array([part.log_density(points) for part in self.parts])
        return log_sum_exp(logs + np.log(self.shares)[:, None])
