"""What a method ends with, before any summary or verdict. Parameters are on the user's own scale."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from engine.analysis.diagnostics.weights import has_weight, normalise, systematic
from engine.analysis.verdict.findings import Finding, NextStep
from engine.analysis.verdict.next_steps import RUN_AUTO
from engine.arrays import Booleans, Floats, evenly_spaced
from engine.messages import Message


@dataclass(frozen=True, kw_only=True)
class Outcome(ABC):
    method: str
    """The method that produced it, which `auto` chooses."""
    evaluations: int
    failures: int = 0
    findings: tuple[Finding, ...] = ()
    """What only the method could know: why it stopped, modes that it saw, why it was chosen."""
    settings: Mapping[str, object] = field(default_factory=dict)
    """Those that `auto` gave the method. Any other run's are in its request."""
    tolerance: float | None = None
    """That of the ODE solver, if the run's audit confirmed it."""
    history: tuple[Message, ...] = ()
    """For the methods paragraph: how it was extended, thinned or reweighted, in order."""
    is_by_simulation: bool = False
    """Whether it came from comparing simulated data with the observed, and not from the likelihood."""
    figures: Mapping[str, float] = field(default_factory=dict)
    """Numbers for the result that only the method could know, such as a filter's `particles`."""
    with_prior: bool = True
    """Whether it describes the posterior, and not the likelihood alone."""

    @abstractmethod
    def typical_sets(self, most: int) -> Floats:
        """Up to `most` sets, spread evenly over its mass."""

    @abstractmethod
    def kept_sets(self) -> Floats:
        """Every set that a later analysis may ask the model about."""


@dataclass(frozen=True, kw_only=True)
class Iterate:
    theta: Floats
    value: float
    gradient: Floats | None = None
    curvature: Floats | None = None
    """The matrix that the step from here was computed with."""
    safeguarded: bool = False
    """Whether the step that led here was shortened or damped."""


@dataclass(frozen=True, kw_only=True)
class Optimum(Outcome):
    path: tuple[Iterate, ...]
    """From the start to the estimate."""
    information: Literal["observed", "expected"]
    """Which of the two the standard errors are to use."""
    others: tuple[Iterate, ...] = ()
    """Other distinct optima, or the best sets of a search; the highest first."""
    converged: bool = False
    """What the method believes. The analysis checks it."""
    observed: Floats | None = None
    """Minus the Hessian at the estimate, if the method had to compute it."""
    cornered: bool = False
    """Whether the method found that no direction goes uphill, although the gradient is not zero."""
    profiled: Floats | None = None
    """(k, 2): the profile intervals that the method found, and NaN for the other parameters."""
    is_polished: bool = True
    """False for the best of some sets, which no optimiser has refined at its tighter tolerance."""

    def typical_sets(self, most: int) -> Floats:
        return np.array([point.theta for point in self.path[-1:]])

    def kept_sets(self) -> Floats:
        return np.array([point.theta for point in (*self.path, *self.others)])


@dataclass(frozen=True, kw_only=True)
class Draws(Outcome):
    modes: int = 1
    """How many separate modes hold some of the mass."""

    @abstractmethod
    def weighted_sets(self) -> tuple[Floats, Floats]:
        """The sets that have any weight, and their weights."""


@dataclass(frozen=True, kw_only=True)
class WeightedDraws(Draws):
    sets: Floats
    log_weights: Floats
    """Not normalised; minus infinity for a failed run."""
    log_likelihood: Floats | None
    """None from ABC."""
    log_evidence: float | None
    resample: int
    """The fewest equally weighted rows that the posterior table is to have."""
    seed: int = 0
    """Of the resampling."""
    more_draws: NextStep = RUN_AUTO
    lighter_tail: NextStep = RUN_AUTO
    """What the verdict should offer if the weights are too few, and if their tail is too heavy."""

    def typical_sets(self, most: int) -> Floats:
        weights = normalise(self.log_weights)
        return self.sets[systematic(weights, most)] if weights.any() else self.sets[:0]

    def kept_sets(self) -> Floats:
        return np.asarray(self.sets[np.isfinite(self.log_weights)])

    def weighted_sets(self) -> tuple[Floats, Floats]:
        weights = normalise(self.log_weights)
        return self.sets[held := has_weight(weights)], weights[held]


@dataclass(frozen=True, kw_only=True)
class Chains(Draws):
    draws: Floats
    """(chains, iterations, k), after warm-up."""
    log_density: Floats
    acceptance: Floats
    """For each chain."""
    divergent: Booleans | None = None
    warmup: int | None = None
    """How many iterations of each chain came before the draws."""
    thin: int = 1
    """How many iterations each kept draw stands for."""
    log_evidence: float | None = None
    slowest: float = np.inf
    """The most iterations for each effective draw at which this sampler can be trusted to reach the tails."""

    def typical_sets(self, most: int) -> Floats:
        return evenly_spaced(self.weighted_sets()[0], most)

    def kept_sets(self) -> Floats:
        return np.unique(self.weighted_sets()[0], axis=0)

    def weighted_sets(self) -> tuple[Floats, Floats]:
        sets = self.draws.reshape(-1, self.draws.shape[2])
        return sets, np.ones(len(sets)) / len(sets)

    def trimmed(self, burn: int, thin: int) -> "Chains":
        """Without the first `burn` draws of each chain, and with one in `thin` of the rest."""
        divergent = self.divergent
        if divergent is not None and divergent.shape[1] > burn:
            # Thinning must not hide a divergence.
            divergent = np.logical_or.reduceat(divergent, np.arange(burn, divergent.shape[1], thin), axis=1)
        return replace(
            self,
            draws=self.draws[:, burn::thin],
            log_density=self.log_density[:, burn::thin],
            divergent=divergent,
            thin=self.thin * thin,
            slowest=self.slowest * thin,
        )
