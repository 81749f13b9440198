"""The model as methods, analyses and the window see it.

`sets` is always an (n, k) array with a parameter set in each row, on the user's own scale, and `theta` is one
such set. Kernels are compiled when first needed. Every method may be called from several threads at once, releases
the GIL while it computes, and gives each set a result that does not depend on the other sets in the call.
"""

from dataclasses import dataclass
from datetime import date

import numpy as np

from engine.arrays import Floats, Integers
from engine.messages import InputError
from engine.model.parameters import Parameter
from engine.project.project import Project


@dataclass(frozen=True)
class Target:
    """The observations of one entry of `[[targets]]`. Entries with `use = "off"` have none."""

    index: int
    """Its position in the project file."""
    name: str
    validation: bool
    distribution: str
    """`normal`, `multinomial`, `estimate`, `within`, `exact` and so on; empty for a `log_likelihood`."""
    rows: Integers
    """The positions in its table of the rows that it uses."""
    left_out: int
    """How many rows were left out for a missing value."""
    observed: Floats
    """NaN for a `log_likelihood`; the middle of the range for `within`."""
    observed_label: str
    x: Floats
    """What to plot the rows against: the time that is read, else the one numeric column, else the row."""
    x_label: str
    x_is_date: bool
    """If so, `x` counts days from `Model.origin`."""
    groups: Integers
    """For each row, which of `group_labels` it belongs to: its trajectory, stratum or text column."""
    group_labels: tuple[str, ...]
    interval: Floats | None
    """(2, rows): the published interval of an `estimate`, or the range of a `within`."""
    event: Floats | None
    """For times to an event: 1 where the time was seen, 0 where it was censored. Otherwise None."""
    entry: Floats | None
    until: Floats | None


class Objective:
    """What an optimiser maximises, at one parameter set. ODEs are solved to a tight tolerance here.

    A value is minus infinity outside the bounds or constraints or where the data are impossible, NaN for a failed run.
    """

    exact_information: bool
    """False if some target's expected information is estimated by the outer product of its rows' scores."""

    def value(self, theta: Floats) -> float: ...
    def gradient(self, theta: Floats) -> tuple[float, Floats]:
        """The value and its gradient."""

    def hessian(self, theta: Floats) -> Floats: ...
    def information(self, theta: Floats) -> Floats:
        """The expected information; for a posterior, plus the positive part of the priors' curvature."""


class Density:
    """The log posterior on the free scale, Jacobian included, in a form that numba loops can call.

    Write a point into `position`, call `engine.compiler.loops.run_plan(plan)` (from Python: `evaluate()`), and read
    `value[0]` and `gradient`. The value is minus infinity where the posterior is zero, NaN for a failed run.
    One `Density` serves one thread, and must be kept alive while its arrays are in use.
    """

    plan: Integers
    position: Floats
    value: Floats
    gradient: Floats

    def evaluate(self) -> float: ...


class Transform:
    """The map between parameters and the free scale, where nothing is bounded. Arrays have k last."""

    def to_free(self, sets: Floats) -> Floats: ...
    def from_free(self, free: Floats) -> Floats: ...
    def slope(self, free: Floats) -> Floats:
        """d parameter / d free, for each element."""

    def log_jacobian(self, free: Floats) -> Floats:
        """Summed over the last axis."""


class Model:
    project: Project
    parameters: tuple[Parameter, ...]
    names: tuple[str, ...]
    lower: Floats
    upper: Floats
    derived_names: tuple[str, ...]
    """The equations that depend on parameters and constants alone."""
    targets: tuple[Target, ...]
    """In file order, validation targets included. Methods that return a list have an item for each."""
    states: tuple[str, ...]
    origin: date | None
    has_likelihood: bool
    """False with stochastic dynamics or an `exact` target: only ABC applies."""
    is_smooth: bool
    """False if constraints or `within` targets put cliffs inside the bounds."""
    transform: Transform
    compile_seconds: float
    """The time spent so far on compiling this model's kernels."""

    def __init__(self, project: Project) -> None:
        """Checks the whole project, and raises `InputError` at its first mistake."""

    def start(self) -> Floats:
        """Each parameter's `start`; else its prior's median; else a plain value inside its bounds."""

    def draw_prior(self, rng: np.random.Generator, n: int) -> Floats:
        """Respects the constraints. Raises `InputError` naming any parameter with no prior."""

    def prior_quantile(self, unit: Floats) -> Floats:
        """Maps points of the unit cube to the prior, ignoring constraints.

        A parameter with no prior is uniform if it has both bounds, and otherwise NaN.
        """

    def log_prior(self, sets: Floats) -> Floats:
        """Normalised; a parameter with no prior adds 0; minus infinity outside the bounds or constraints."""

    def log_likelihood(self, sets: Floats) -> Floats:
        """Minus infinity where the data are impossible; NaN for a failed run."""

    def objective(self, posterior: bool = False) -> Objective: ...

    def density(self, gradient: bool) -> Density:
        """A new one on each call."""

    def derived(self, sets: Floats) -> Floats:
        """(n, len(derived_names))."""

    def evaluate(self, expression: str, sets: Floats) -> Floats:
        """(n,): any expression without columns, such as `delta > 1` or `I(10) / N`."""

    def trajectory(self, expression: str, times: Floats, sets: Floats, level: str | None = None) -> Floats:
        """(n, times): an expression of states and `t`, for one trajectory or stratum if there are several."""

    def pointwise(self, sets: Floats) -> list[Floats]:
        """(n, rows): each row's log-likelihood."""

    def predict(self, sets: Floats) -> list[Floats]:
        """(n, rows): the centre of each row's distribution. NaN for a `log_likelihood` target."""

    def curve(self, target: Target, sets: Floats) -> tuple[Floats, Floats] | None:
        """A fine grid of `x`, and (n, groups, grid) centres on it; None if more than `x` varies in a group."""

    def survival(self, target: Target, times: Floats, sets: Floats) -> tuple[Floats, Floats]:
        """(n, groups, times) twice: the mean survival of each group's rows, and the hazard of that mixture."""

    def simulate(self, sets: Floats, rng: np.random.Generator, noise: bool = True) -> list[Floats]:
        """(n, rows): fresh data, before any censoring. NaN for a failed run or a `log_likelihood` target."""

    def known_sd(self) -> list[Floats]:
        """(rows,): each row's observation sd where no parameter changes it; otherwise NaN."""

    def explain(self, theta: Floats) -> InputError | None:
        """Why this set has no finite log-likelihood: the target and row, or the state and cycle."""

    def with_observed(self, observed: list[Floats]) -> "Model":
        """The same model and kernels with other observations, as from one row of `simulate`."""
