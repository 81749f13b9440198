"""What a method ends with, before any summary or verdict. Parameters are on the user's own scale."""

from dataclasses import dataclass
from typing import Literal

from engine.analysis.verdict import Finding
from engine.arrays import Booleans, Floats


@dataclass(frozen=True, kw_only=True)
class Outcome:
    method: str
    """The method that produced it, which `auto` chooses."""
    evaluations: int
    failures: int = 0
    findings: tuple[Finding, ...] = ()
    """What only the method could know: why it stopped, modes that it saw, why it was chosen."""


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
    posterior: bool
    """Whether the priors were part of the objective."""
    information: Literal["observed", "expected"]
    """Which of the two the standard errors are to use."""
    others: tuple[Iterate, ...] = ()
    """Other distinct optima, or the best sets of a search; the highest first."""


@dataclass(frozen=True, kw_only=True)
class WeightedDraws(Outcome):
    sets: Floats
    log_weights: Floats
    """Not normalised; minus infinity for a failed run."""
    log_likelihood: Floats | None
    """None from ABC."""
    log_evidence: float | None
    resample: int
    """How many equally weighted rows the posterior table is to have."""


@dataclass(frozen=True, kw_only=True)
class Chains(Outcome):
    draws: Floats
    """(chains, iterations, k), after warm-up."""
    log_density: Floats
    acceptance: Floats
    """For each chain."""
    divergent: Booleans | None = None
