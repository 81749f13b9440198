"""All that a method may know of what it fits. A project's `Model` is one such thing.

`sets` is an (n, k) array with a parameter set in each row, on the parameters' own scale, and `theta` is one
set. Any member may be called from several threads at once. A set's result may not depend on the other sets in
the call, since the clock decides how work is sliced: a noisy likelihood seeds each run from its set.
"""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from engine.arrays import Floats, Integers
from engine.messages import Catalogue, InputError
from engine.posterior.geometry import Geometry
from engine.posterior.transform import Transform


@dataclass(frozen=True)
class Parameter:
    """One number to be estimated. A parameter `by` a column gives one of these for each level."""

    name: str
    """As reported: `beta`, or `z[Oxford]`."""
    entry: str
    """Its key under `[parameters]`."""
    lower: float
    upper: float
    """The bounds, narrowed to the prior's support."""
    start: float | None
    truth: float | None
    has_prior: bool
    natural_ends: tuple[float, ...] = ()
    """The ends of the prior's support that no choice of its arguments moves, such as a gamma's 0."""


class Unsimulable(Catalogue):
    CANNOT_SIMULATE = (
        "ABC compares simulated data with the targets, and a log_likelihood cannot be simulated."
    )
    NOT_STOCHASTIC = "A particle filter needs stochastic dynamics that a fitted target reads."
    ABC_NEEDS_TARGETS = "ABC needs at least one target to compare simulations with."


@dataclass(frozen=True, kw_only=True)
class Traits:
    """What methods plan by."""

    effort: float
    """Roughly how many multiplications a gradient takes.

    Optional checks are sized by this and never by the clock, so that a seed gives the same result on any day.
    """
    rows: int
    """How many observations are fitted."""
    has_likelihood: bool = True
    """If not, the data can only be simulated."""
    has_filter: bool = False
    """Whether a particle filter can estimate the likelihood that it lacks."""
    is_smooth: bool = True
    """False if constraints or plausible ranges put cliffs inside the bounds."""
    is_solved: bool = False
    """Whether values come from solving dynamics, so that a Hessian takes differences and has few digits."""
    is_costly: bool = False
    """Whether every run counts. Runs are then asked for in batches, and gradients are differences."""
    is_noisy: bool = False
    """Whether the likelihood is a random estimate, whose noise hides its gradient."""
    is_standardised: bool = False
    """Whether the unconstrained space mixes the parameters, as it does to standardise a random walk."""
    runs_per_gradient: int = 1
    has_decision: bool = False
    """Whether a parameter that no observation informs may still be wanted, for a decision."""


class CompiledDensity(Protocol):
    """The log posterior in unconstrained space, Jacobian included, in a form that numba loops can call.

    Write a point into `position`, call `engine.compiler.loops.run_plan(plan)` (from Python: `evaluate()`),
    and read `value[0]` and `gradient`. The value is minus infinity where the posterior is zero, and NaN for a
    failed run. One density serves one thread, and must be kept alive while its arrays are in use.
    """

    plan: Integers
    position: Floats
    value: Floats
    gradient: Floats

    def evaluate(self) -> float: ...


class Differentiable(Protocol):
    """The log-likelihood or the log posterior at one parameter set, with its derivatives.

    A value is minus infinity outside the bounds or where the data are impossible, and NaN for a failed run.
    """

    exact_information: bool
    """False if the information is only estimated, as by the outer product of the rows' scores."""

    @property
    def quick_information(self) -> bool:
        """Whether the information costs no more to compile than the Hessian."""

    def value(self, theta: Floats) -> float: ...

    def gradient(self, theta: Floats) -> tuple[float, Floats]:
        """The value and its gradient."""

    def hessian(self, theta: Floats) -> Floats: ...

    def information(self, theta: Floats, roughly: bool = False) -> Floats:
        """The expected information or, `roughly`, whatever stands in for it most cheaply."""


class Posterior(Protocol):
    parameters: tuple[Parameter, ...]
    names: tuple[str, ...]
    lower: Floats
    upper: Floats
    transform: Transform

    @property
    def traits(self) -> Traits: ...

    @property
    def shape(self) -> Geometry: ...

    def start(self) -> Floats: ...

    def draw_prior(self, rng: np.random.Generator, n: int) -> Floats: ...

    def prior_quantile(self, unit: Floats) -> Floats:
        """Maps points of the unit cube to the prior. NaN for a parameter with no prior and no range."""

    def log_prior(self, sets: Floats) -> Floats:
        """Normalised; a parameter with no prior adds 0; minus infinity outside the support."""

    def log_likelihood(self, sets: Floats) -> Floats:
        """Minus infinity where the data are impossible; NaN for a failed run."""

    def estimate_likelihood(self, sets: Floats, seeds: Floats, particles: int) -> Floats:
        """The log of an unbiased estimate, from a filter. Each set has a seed: a whole number below 2^53."""

    def explain_estimate(self, theta: Floats, particles: int) -> InputError:
        """Why the filter fails at this set or, if it does not, where it has most trouble."""

    def density(self, gradient: bool) -> CompiledDensity:
        """A new one on each call."""

    def objective(self, with_prior: bool = False) -> Differentiable: ...

    def prepare_gradients(self, sets: Floats) -> None:
        """Makes, as one batch, the costly runs that gradients at these sets will need."""

    def is_curved(self, theta: Floats, rng: np.random.Generator) -> bool:
        """False if it is like a regression with any link, whose contours are convex."""

    def simulated_errors(self, sets: Floats, rng: np.random.Generator, noise: bool) -> Floats:
        """(n, rows): freshly simulated data less the observed, with or without observation error."""

    def error_sds(self) -> Floats:
        """(rows,): each observation's sd, or NaN if unknown. Raises `InputError` if none can be simulated."""

    def explain(self, theta: Floats) -> InputError | None:
        """Why this set has no finite log-likelihood."""
