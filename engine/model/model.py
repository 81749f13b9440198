"""A project as something to evaluate. Methods see only its `Posterior` side.

`sets` is always an (n, k) array with a parameter set in each row, on the user's own scale, and `theta` is one
such set. Kernels are compiled when first needed. Every method may be called from several threads at once,
releases the GIL while it computes, and gives each set a result that does not depend on the other sets in the
call.
"""

import threading
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import Any, TypeVar

import numpy as np

from engine.arrays import Floats
from engine.distributions.splines import SPLINES
from engine.language.parser import parse
from engine.messages import InputError, Key, Place
from engine.model import accuracy, quantities, shipping
from engine.model.decision.strategies import Decision
from engine.model.define import define
from engine.model.density import Density, end_kernels
from engine.model.dynamics.shared import SharedDynamics
from engine.model.evaluation.program import Program
from engine.model.evaluation.terms import Term
from engine.model.filtering.filter import refusal
from engine.model.filtering.likelihood import FilteredLikelihood
from engine.model.filtering.paths import following_data
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.rows import Rows
from engine.model.lowering.walks import Walks
from engine.model.messages import Targets
from engine.model.objective import Objective
from engine.model.over_time.future_rows import FutureRows
from engine.model.over_time.period import Period, period_of
from engine.model.over_time.timeline import RowsInTime, timeline_of
from engine.model.over_time.trajectories import (
    BASIC,
    Trajectories,
    Wanted,
    basic_numbers,
    changes_in_time,
    is_derived_number,
    levels_of,
)
from engine.model.priors.joint_prior import JointPrior
from engine.model.shape import Shape
from engine.model.stopwatch import BUILDING, Stopwatch, built_once
from engine.model.targets.falling import Falling, least_slope
from engine.model.targets.forms import Exact, MultinomialCells, Within
from engine.model.targets.layout import curve_grid, known_sd, lay_out, names_of
from engine.model.targets.observations import Observations, lower_target
from engine.model.targets.placing import Placement, Placer
from engine.model.targets.survival import SurvivalCurves
from engine.model.targets.target import Target
from engine.posterior.protocol import Traits, Unsimulable
from engine.project.project import Project
from engine.project.schema import TimeUnit
from engine.simulator.simulator import Simulator

__all__ = ["Model", "Target"]

_ROWS_PER_STATE = 300
"""Solving for one state takes about as long as the likelihood of so many rows."""
_SIMULATOR_EFFORT = 2.5e5
"""Not a true cost, which is unknown, but enough to cut every optional check to its least."""
_TESTED_ROWS = 5000
"""Enough of a large table to show a curve, for a small part of the cost of a gradient."""
_KEPT = 64
"""How many built programs a model keeps. More would save rebuilding, at a cost in memory."""
_unpacking = threading.Lock()
T = TypeVar("T")


class Model:
    def __init__(self, project: Project, observed: Sequence[Floats] | None = None) -> None:
        """Checks the whole project, and raises `InputError` at its first mistake.

        `observed` replaces each target's own observations, as with one row of each array of `simulate`.
        """
        self.project, self._observed = project, observed
        self._stopwatch = Stopwatch()
        self._built: dict[Hashable, Any] = {}
        with BUILDING:
            self._definitions = definitions = define(project, stopwatch=self._stopwatch)
            self._prior = JointPrior(definitions)
            dynamics = SharedDynamics(definitions)
            self._system = dynamics.main
            used = [index for index, entry in enumerate(project.spec.targets) if entry.use != "off"]
            self._observations = [
                lower_target(definitions, dynamics, index, None if observed is None else observed[position])
                for position, index in enumerate(used)
            ]
            self._indexed = dict(zip(used, self._observations, strict=True))
            self._target_names = names_of(self._observations)
            self._fitted = fitted = [each for each in self._observations if each.entry.use == "fit"]
            self._likelihood = Program(definitions, [each.summed for each in fitted])
            is_alike = len(fitted) == len(used) and all(each.summed is each.term for each in fitted)
            terms = [each.term for each in self._observations]
            self._all = self._likelihood if is_alike else Program(definitions, terms)
            self._has_delays = definitions.has_delays
            definitions.untimed_outputs = {
                reading.node.text
                for each in self._observations
                for reading in each.rows.readings.values()
                if not reading.is_timed
            }
            self.derived_names, self._derived = quantities.derived_quantities(definitions)
            self._basic_numbers = basic_numbers(definitions)
            self.derived_names += tuple(self._basic_numbers)
            following_data(dynamics)
        self.parameters = self._prior.parameters
        self.names = tuple(parameter.name for parameter in self.parameters)
        self.knot_names = frozenset(name for walk in definitions.walks.values() for name in walk.names)
        """Those of the parameters that are knots of random walks."""
        self.lower, self.upper = self._prior.lower, self._prior.upper
        self.transform = self._prior.transform
        self.typical_sets = self._prior.typical_sets
        self.draw_prior = self._prior.draw
        self.prior_quantile = self._prior.quantile
        self.prior_means = self._prior.means
        self.log_prior = self._prior.log_density
        self.row_count = sum(len(each.observed) for each in self._observations)
        """The number of rows of all the targets, validation targets included."""
        self.states = definitions.states
        self.is_approximate = self._all.has_ode or self._has_delays
        """Whether a target reads an ODE or a delay, which are solved to a tolerance."""
        self.is_stochastic = self._system is not None and self._system.entry.kind == "stochastic"
        self.has_likelihood = not (self.is_stochastic or any(isinstance(each.form, Exact) for each in fitted))
        """False with stochastic dynamics, whose likelihood is only estimated, or an `exact` target."""
        names = zip(self._target_names, self._observations, strict=True)
        self._weighed = {name: each for name, each in names if each.entry.use == "fit"}
        with BUILDING:
            self.filter_refusal = refusal(self._system, self._weighed)
        """Why a particle filter cannot estimate the likelihood; None if it can."""
        self._has_cliffs = bool(project.spec.constraints) or any(
            isinstance(each.form, Within) for each in fitted
        )
        self.simulator: Simulator | None = definitions.outputs.simulator if definitions.outputs else None
        """The user's program. Outside a session, any set that it has not yet run raises `NeedsRuns`."""
        if definitions.outputs:
            definitions.outputs.measure_by(self.lower, self.upper, self._spread())
            definitions.outputs.typical = self.typical_sets()[1]
        else:
            self.check_cells()

    def __reduce__(self) -> tuple[Any, ...]:
        return _on_arrival, (self._once("parcel", lambda: shipping.pack(self.project, self._observed)),)

    @built_once
    def targets(self) -> tuple[Target, ...]:
        """The targets in file order, validation ones included. A returned list has an item for each."""
        with self._stopwatch:
            return tuple(map(lay_out, self._observations, self._target_names))

    @property
    def traits(self) -> Traits:
        """Made afresh, since a simulator's first runs may show that it is random."""
        size, is_costly = len(self.names), self.simulator is not None
        return Traits(
            effort=(self.row_count + _ROWS_PER_STATE * len(self.states)) * size
            + size**3 / 20
            + _SIMULATOR_EFFORT * is_costly,
            rows=sum(len(target.observed) for target in self.targets if not target.validation),
            has_likelihood=self.has_likelihood,
            has_filter=self.filter_refusal is None,
            is_smooth=not self._has_cliffs,
            is_solved=bool(self.states),
            is_costly=is_costly,
            is_noisy=self.simulator is not None and self.simulator.is_random,
            runs_per_gradient=2 * size + 1 if is_costly else 1,
            has_decision=self.project.spec.decision is not None,
        )

    @built_once
    def shape(self) -> Shape:
        """Where the likelihood jumps, has kinks or ends, and where its families turn into simpler ones."""
        timed = [target.x for target in self.targets if not target.validation] if self.states else []
        likelihood, times = self._likelihood if self.has_likelihood else None, np.concatenate([[], *timed])
        return Shape(self._definitions, self._fitted, self._prior, likelihood, times)

    @property
    def origin(self) -> date | None:
        """The date that is time 0, in a project with dates."""
        return self._definitions.calendar.origin

    @property
    def time_unit(self) -> TimeUnit | None:
        """The unit of the model's time; None if the project does not say."""
        return self._definitions.time_unit

    @property
    def compile_seconds(self) -> float:
        """The time spent so far on compiling this model's kernels."""
        return self._stopwatch.seconds

    def start(self) -> Floats:
        """Each parameter's `start`; else its prior's median; else a plain value inside its bounds."""
        return self._prior.start.copy()

    def log_likelihood(self, sets: Floats) -> Floats:
        """(n,): the log-likelihood; minus infinity where the data are impossible, NaN for a failed run."""
        return self._checked_likelihood().total(sets)

    def estimate_likelihood(self, sets: Floats, seeds: Floats, particles: int) -> Floats:
        """(n,): the log of a particle filter's unbiased estimate of the likelihood."""
        return self.filtered.estimate(sets, seeds, particles)

    def explain_estimate(self, theta: Floats, particles: int) -> InputError:
        return self._prior.broken_constraint(theta) or self.filtered.weakest(theta, particles)

    @built_once
    def filtered(self) -> FilteredLikelihood:
        if self.filter_refusal:
            raise self.filter_refusal
        assert self._system
        with self._stopwatch:
            return FilteredLikelihood(self._system, self._weighed)

    def objective(self, with_prior: bool = False) -> Objective:
        return self._once(
            ("objective", with_prior), lambda: Objective(self._checked_likelihood(), self._prior, with_prior)
        )

    def density(self, gradient: bool) -> Density:
        """A new compiled log posterior density, for one thread's use."""
        ends = self._once("ends", lambda: end_kernels(self._prior, self._checked_likelihood()))
        return Density(ends, self._prior, self._likelihood, gradient)

    def derived(self, sets: Floats) -> Floats:
        """(n, len(derived_names)): the equations that depend on parameters and constants alone, and R0."""
        numbers = (each.values(sets)[0] for each in self._basic_numbers.values())
        return np.hstack([self._derived.side_by_side(sets), *numbers])

    def evaluate(self, expression: str, sets: Floats) -> Floats:
        """(n,): any expression without columns, such as `delta > 1` or `I(10) / N`."""
        if expression in BASIC and self.is_derived_number(expression):
            return self.trajectory(expression, np.zeros(1), sets)[:, 0]
        program = self._once(
            ("expression", expression),
            lambda: quantities.expression_program(self._definitions, expression),
        )
        return program.outputs(sets)[0][0, :, 0]

    def is_left_to_chance(self, expression: str) -> bool:
        """Whether an expression for `evaluate` reads the states of stochastic dynamics."""
        if not self.is_stochastic or (expression in BASIC and self.is_derived_number(expression)):
            return False
        return quantities.reads_random_states(self._definitions, expression)

    def equations_left_to_chance(self) -> list[str]:
        """Those that need no row or time, but are not derived quantities, since they read random states."""
        names = []
        for name in self.project.spec.equations:
            with suppress(InputError):
                names += [name] * self.is_left_to_chance(f"`{name}`")
        return names

    def trajectory(self, expression: str, times: Floats, sets: Floats, level: str | None = None) -> Floats:
        """(n, times): an expression of states and `t`, in the trajectory or stratum of a `level`."""
        return np.asarray(self.trajectories([(expression, level)], times).values(sets)[0])

    def trajectories(self, wanted: Sequence[Wanted], times: Floats) -> Trajectories:
        times = np.asarray(times, dtype=float)
        key = ("trajectories", *wanted, times.tobytes())
        return self._once(key, lambda: Trajectories(self._definitions, wanted, times))

    def levels_of(self, expression: str, by_level: bool) -> Sequence[str | None]:
        """The trajectories or strata that it has a curve for. None stands for the whole."""
        with self._stopwatch:
            return levels_of(self._definitions, expression, by_level)

    def is_derived_number(self, name: str) -> bool:
        """Whether the name means a reproduction number that is derived from the infected states."""
        return is_derived_number(self._definitions, name)

    def changes_in_time(self, equation: str) -> bool:
        with self._stopwatch:
            return changes_in_time(self._definitions, equation)

    def timeline(self, target: Target, along: str | None = None) -> RowsInTime:
        """The target's rows as series in time. Raises `InputError` if they are not."""
        with self._stopwatch:
            return timeline_of(self._indexed[target.index], target.name, along)

    def future(self, target: Target, line: RowsInTime, until: float, given: Mapping[str, str]) -> FutureRows:
        with self._stopwatch:
            return FutureRows(self._indexed[target.index], target.name, line, until, given)

    def number(self, expression: str, key: Key) -> float:
        """The value of an expression of constants, or the time of a date."""
        with self._stopwatch:
            return Lowerer(Rows(self._definitions)).number_in(expression, key)

    @built_once
    def period(self) -> Period:
        """When the dynamics start, how they step, and when the targets read them."""
        with self._stopwatch:
            return period_of(self._system, self._observations)

    @built_once
    def fitted_until(self) -> float:
        """When the fitted targets last read the model."""
        with self._stopwatch:
            return period_of(self._system, self._fitted).last

    def explain_trajectory(self, times: Floats, theta: Floats) -> InputError | None:
        """Why the dynamics cannot be solved up to these times, whatever the targets read."""
        return self.trajectories([(f"`{self.states[0]}`", None)], times).program.failure(theta)

    def pointwise(self, sets: Floats) -> list[Floats]:
        """(n, rows): each row's log-likelihood."""
        return [outputs[0] for outputs in self._all.outputs(sets)]

    def predict(self, sets: Floats, most_rows: int | None = None) -> list[Floats]:
        """(n, rows): the centre of each row's distribution. NaN for a `log_likelihood` target.

        With `most_rows`, only about so many evenly spaced rows of each target.
        """
        return [each.form.centre(*values) for each, values in self._arguments(sets, most_rows=most_rows)]

    def simulate(self, sets: Floats, rng: np.random.Generator, noise: bool = True) -> list[Floats]:
        """(n, rows): fresh data, before any censoring. NaN for a failed run or a `log_likelihood` target."""
        drawn = self._arguments(sets, rng)
        return [
            each.form.draw(rng, *values) if noise else each.form.centre(*values) for each, values in drawn
        ]

    def is_curved(self, theta: Floats, rng: np.random.Generator) -> bool:
        """Whether some row's centre turns back along a random line of sets, as none does in a regression."""

        def turns(centres: Floats) -> bool:
            first, middle, last = centres
            return not ((middle - first) * (last - middle) >= -1e-12 * middle**2).all()

        if self.states or not all(target.distribution for target in self.targets):
            return True
        end = self.transform.constrain(self.transform.unconstrain(theta) + rng.standard_normal(theta.size))
        samples = self.predict(theta + np.array([[0.0], [0.3], [1.0]]) * (end - theta), _TESTED_ROWS)
        # A shape parameter may scale all the rows alike, as in a Weibull's mean.
        return any(turns(centres) and turns(centres / centres[:, :1]) for centres in samples)

    def simulated_errors(self, sets: Floats, rng: np.random.Generator, noise: bool) -> Floats:
        pairs = zip(self.targets, self.simulate(sets, rng, noise), strict=True)
        return np.hstack([target.errors(simulated) for target, simulated in pairs if not target.validation])

    def error_sds(self) -> Floats:
        """(rows,): each fitted row's observation sd where no parameter changes it; otherwise NaN."""
        if not self._fitted:
            raise InputError(Unsimulable.ABC_NEEDS_TARGETS())
        if not all(each.form.name for each in self._fitted):
            raise InputError(Unsimulable.CANNOT_SIMULATE())
        with self._stopwatch:
            return np.concatenate([known_sd(each) for each in self._fitted])

    def place(self, sets: Floats, most_rows: int | None = None) -> list[Placement | None]:
        """Where the observations fall in their distributions; None for a target that has none."""
        return self._once(("placer", most_rows), lambda: Placer(self._observations, most_rows))(sets)

    def curve(self, target: Target, sets: Floats) -> tuple[Floats, Floats] | None:
        """A grid of `x`, and (n, groups, grid) centres on it; None if more than `x` varies in a group.

        They are proportions if the target has `trials`.
        """
        each = self._indexed[target.index]

        def build() -> tuple[Floats, Program]:
            grid, rows = curve_grid(target, each.rows, self._system.step if self._system else None)
            return grid, Program.of(rows, each.form.arguments)

        if target.curve_column is None:
            return None
        grid, program = self._once(("curve", target.index), build)
        first, *others = program.outputs(sets)[0]
        centres = each.form.centre(first if target.trials is None else np.ones_like(first), *others)
        return grid, centres.reshape(len(sets), len(target.group_labels), len(grid))

    def survival(self, target: Target, times: Floats, sets: Floats) -> tuple[Floats, Floats]:
        """(n, groups, times) twice: each group's mean survival, and the hazard of that mixture."""
        each = self._indexed[target.index]
        curves = self._once(("survival", target.index), lambda: SurvivalCurves(each, target.groups))
        return curves.at(np.asarray(times, dtype=float), sets)

    def least_slopes(self, theta: Floats) -> dict[str, float]:
        """By name, for each fitted target that is a spline: its least slope in log time, in any row."""
        splines = {name: each for name, each in self._weighed.items() if each.form.name in SPLINES}
        with self._stopwatch:
            return {name: least_slope(each, theta) for name, each in splines.items()}

    def explain(self, theta: Floats) -> InputError | None:
        """Why this set has no finite log-likelihood: the target and row, or the state and cycle."""
        if fault := self._prior.broken_constraint(theta) or self._likelihood.failure(theta):
            return fault
        if not self.has_likelihood:
            return None
        for name in (name for name, slope in self.least_slopes(theta).items() if slope <= 0):
            return self._weighed[name].node.error(Falling.FALLS(target=name))
        found = map(
            Observations.first_bad_row, self._observations, self._target_names, self.pointwise(theta[None])
        )
        return next(map(self._definitions.hinted, filter(None, found)), None)

    def failure(self, theta: Floats) -> InputError | None:
        """Why the dynamics or the simulator give no value for this set."""
        return self._likelihood.failure(theta)

    def given_data(self, particles: int, so_far: bool = False) -> "Model":
        """The model whose stochastic dynamics follow the data, and go on from there; itself, with no filter.

        With `so_far`, the states at each time follow only the data up to then, and form no one course.
        """
        if self.filter_refusal or self._observed is not None:
            return self
        project = replace(self.project, particles=particles, is_so_far=so_far)
        return self._once(("given", particles, so_far), lambda: Model(project))

    def stricter(self) -> "Model | None":
        """The same model with its ODEs and delays solved more strictly; None at the strictest."""
        project = replace(self.project, strictness=self.project.strictness + 1)
        return Model(project, self._observed) if project.strictness < len(accuracy.TOLERANCES) else None

    def solver_error(
        self, sets: Floats, usual: Floats, tolerance: float | None = None, of_delays: bool = True
    ) -> Floats:
        """(n,): how much the log-likelihood at this tolerance changes with a far stricter solution.

        `usual` is `log_likelihood(sets)`, which is solved again only if the tolerance is tighter than usual.
        """
        tolerance = min(tolerance or 1, self._likelihood.tolerance)
        loose = usual if tolerance == self._likelihood.tolerance else self._likelihood.total(sets, tolerance)
        strict = (self._with_finer_delays() if of_delays else self)._likelihood
        return strict.total(sets, accuracy.auditing(tolerance)) - loose

    def solves_closely(self, sets: Floats) -> bool:
        """Whether a far stricter solution gives the targets the same distributions, likelihood or none."""
        tolerance = self._likelihood.tolerance
        strict = self._with_finer_delays()._argument_program().outputs_at(sets, accuracy.auditing(tolerance))
        return accuracy.agree(self._argument_program().outputs_at(sets, tolerance), strict)

    def check_cells(self, sets: Floats | None = None) -> None:
        """Raises unless multinomial probabilities add up to 1. A simulator must first have been run."""
        if any(isinstance(each.form, MultinomialCells) for each in self._observations):
            for each, values in self._arguments(self.typical_sets() if sets is None else sets):
                each.check_cells(values)

    def simulator_keys(self, sets: Floats) -> list[str]:
        """The key under which the simulator's cache holds each set's run."""
        assert self._definitions.outputs
        return self._definitions.outputs.keys(sets)

    def prepare_gradients(self, sets: Floats) -> None:
        """Runs as one batch all that a simulator's gradients at these sets will need."""
        if self._definitions.outputs:
            self._definitions.outputs.run_stencils(sets[self._prior.allows(sets)])

    def decision(self) -> Decision:
        """Checks `[decision]`, which nothing else needs, and raises `InputError` at its first mistake.

        It takes the sets of `for_decision`.
        """
        return self.for_decision()._own_decision()

    def for_decision(self) -> "Model":
        """The model whose random walks go on for as long as its decision reads them."""
        try:
            decision = self._own_decision()
        except InputError as error:
            at = error.message.arguments["at"] if error.message.code == Walks.BEYOND_WALK.code else None
            if not isinstance(at, float) or (longer := self.reaching(at)) is self:
                raise
            return longer.for_decision()
        return self.reaching(max([*decision.times, *decision.strategies[0].read_times], default=-np.inf))

    def reaching(self, until: float) -> "Model":
        """The model with knots in each random walk up to this time; itself, if it has them."""
        if all(walk.is_endless or walk.reaches(until) for walk in self._definitions.walks.values()):
            return self
        return self._once(
            ("reaching", until), lambda: Model(replace(self.project, walks_reach=until), self._observed)
        )

    def parameters_behind(self, expression: str) -> set[int]:
        """The positions of the parameters that an expression names, itself or through equations."""
        return self._definitions.slots_behind(parse(expression))

    def names_behind(self, expression: str) -> set[str]:
        """The parameters, constants and equations that an expression names, even through others."""
        return self._definitions.names_behind(parse(expression))

    def parents(self, position: int) -> set[int]:
        """The positions of the parameters that this one's prior names."""
        for walk in self._definitions.walks.values():
            if position in walk.slots:
                before = (
                    self._definitions.slots_behind(walk.first)
                    if position == walk.slots[0]
                    else {position - 1}
                )
                return before | self._definitions.slots_behind(walk.sd)
        entry = next(name for name, block in self._definitions.blocks.items() if position in block.slots)
        return self.parameters_behind(self._definitions.spec.parameters[entry].prior or "0")

    def _own_decision(self) -> Decision:
        return self._once("decision", lambda: Decision(self.project, self.typical_sets(), self._stopwatch))

    def _arguments(
        self, sets: Floats, rng: np.random.Generator | None = None, most_rows: int | None = None
    ) -> list[tuple[Observations, Floats]]:
        values = self._argument_program(most_rows).outputs(sets, rng)
        return list(zip(self._observations, values, strict=True))

    def _argument_program(self, most_rows: int | None = None) -> Program:
        def term(each: Observations) -> Term:
            stride = len(each.rows) // (most_rows or len(each.rows))
            rows = each.rows.take(np.arange(0, len(each.rows), stride)) if stride > 1 else each.rows
            return Term(rows, each.form.arguments)

        return self._once(
            ("arguments", most_rows), lambda: Program(self._definitions, list(map(term, self._observations)))
        )

    def _with_finer_delays(self) -> "Model":
        """The model with its delays in finer panels; at the strictest, in coarser ones, to compare with.

        A delay's panels are part of the graph, where a tolerance is only an input.
        """
        if not self._has_delays:
            return self
        looser = replace(self.project, strictness=self.project.strictness - 1)
        return self._once("finer", lambda: self.stricter() or Model(looser, self._observed))

    def _spread(self) -> Floats:
        """The width of the middle half of each prior; NaN where there is none."""
        quartiles = np.array([[0.25], [0.75]]).repeat(len(self.names), 1)
        with np.errstate(all="ignore"):
            widths = np.ptp(self.prior_quantile(quartiles), axis=0)
        return np.where(widths > 0, widths, np.nan)

    def _checked_likelihood(self) -> Program:
        if not self.has_likelihood:
            key = ("dynamics", "kind") if self.is_stochastic else ("targets",)
            raise InputError(Targets.NO_LIKELIHOOD(), Place(key))
        return self._likelihood

    def _once(self, key: Hashable, build: Callable[[], T]) -> T:
        found: T | None = self._built.get(key)
        if found is None:
            with self._stopwatch:
                found = self._built[key] = self._built.get(key) or build()
                if len(self._built) > _KEPT:
                    del self._built[next(iter(self._built))]
        return found


def _on_arrival(parcel: shipping.Parcel) -> Model:
    """The model of a parcel, which a worker builds once for all its threads and tasks."""
    with _unpacking:
        return _unpacked(parcel)


@lru_cache(4)
def _unpacked(parcel: shipping.Parcel) -> Model:
    return Model(*shipping.unpack(parcel))
