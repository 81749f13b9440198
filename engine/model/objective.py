"""What an optimiser maximises, with its derivatives."""

import threading
from functools import partial

import numpy as np

from engine.arrays import Booleans, Floats
from engine.compiler.machine import Plan
from engine.model.accuracy import TIGHT_TOLERANCE
from engine.model.evaluation.program import Program, Workspace
from engine.model.evaluation.sparsity import Probes
from engine.model.evaluation.terms import MOST_IN_MATRIX, BoundTerm, Computation
from engine.model.priors.joint_prior import JointPrior
from engine.model.stopwatch import built_once

_STEP_IN_SDS, _RELATIVE_STEP = 1e-3, 1e-4
"""A difference's step is at most these shares of the standard error and of the value.

A longer step has more truncation error, and a shorter one more of the solver's noise.
"""
_SIMULATOR_STRETCH = 30
"""How much longer a simulator's steps are, since its gradients are themselves noisy differences."""


class Objective:
    """The log-likelihood or log posterior at one parameter set. ODEs are solved to a tight tolerance here.

    A value is minus infinity outside the bounds or constraints or where the data are impossible, and NaN for
    a failed run.
    """

    def __init__(self, likelihood: Program, prior: JointPrior, posterior: bool) -> None:
        self._prior, self._posterior = prior, posterior
        self._programs = [likelihood, prior.program] if posterior else [likelihood]
        self._local = threading.local()
        self.exact_information = all(term.term.information for term in likelihood.terms)
        """False if some target's information is estimated by the outer product of its rows' scores."""

    @property
    def quick_information(self) -> bool:
        """Whether the expected information is exact, and quick to compile."""
        return self.exact_information and not any(
            term.has_long_information for term in self._programs[0].terms
        )

    def value(self, theta: Floats) -> float:
        if not self._prior.allows(theta[None])[0]:
            return -np.inf
        return sum(part.value(theta) for part in self._parts) - self._constant

    def gradient(self, theta: Floats) -> tuple[float, Floats]:
        """The value and its gradient."""
        if not self._prior.allows(theta[None])[0]:
            return -np.inf, np.full(len(theta), np.nan)
        totals = np.sum([part.gradient(theta) for part in self._parts], axis=0)
        return float(totals[0]) - self._constant, totals[1:]

    def hessian(self, theta: Floats) -> Floats:
        likelihood, *priors = self._parts
        exact = not (likelihood.program.solvers or any(term.is_long for term in likelihood.program.terms))
        if exact:
            curvature = likelihood.curvature(Computation.HESSIAN, theta)
        else:
            curvature = self._by_differences(likelihood, theta)
        return -sum((part.curvature(Computation.HESSIAN, theta) for part in priors), curvature)

    def information(self, theta: Floats, roughly: bool = False) -> Floats:
        """The expected information; for a posterior, plus the positive part of the priors' curvature.

        Roughly, a target's own Hessian stands in for an information that would be slow to compile.
        """
        likelihood, *priors = self._parts
        matrix = likelihood.curvature(Computation.INFORMATION, theta, roughly)
        for part in priors:
            curvature = np.nan_to_num(part.curvature(Computation.HESSIAN, theta), posinf=0, neginf=0)
            scale = np.sqrt(abs(np.diag(curvature))) + (np.diag(curvature) == 0)
            values, vectors = np.linalg.eigh(curvature / np.outer(scale, scale))
            matrix += (vectors * np.maximum(values, 0)) @ vectors.T * np.outer(scale, scale)
        return matrix

    @property
    def _constant(self) -> float:
        return self._prior.log_share if self._posterior else 0.0

    @property
    def _parts(self) -> list["_Part"]:
        if not hasattr(self._local, "parts"):
            self._local.parts = [_Part(program) for program in self._programs]
        parts: list[_Part] = self._local.parts
        return parts

    def _by_differences(self, part: "_Part", theta: Floats) -> Floats:
        """Minus the Hessian, from exact gradients a small part of a standard error to either side."""
        with np.errstate(all="ignore"):
            curvatures = abs(part.curvature(Computation.INFORMATION, theta, roughly=True).diagonal())
            sds = np.nan_to_num(curvatures**-0.5, nan=1, posinf=1e300)
        steps = np.minimum(
            _STEP_IN_SDS * sds, _RELATIVE_STEP * np.maximum(abs(theta), 1e-2 * np.minimum(sds, 1))
        )
        if outputs := part.program.definitions.outputs:
            steps *= _SIMULATOR_STRETCH
            points = np.vstack([theta - np.diag(steps), theta + np.diag(steps)])
            outputs.run_stencils(
                points[((self._prior.lower < points) & (points < self._prior.upper)).all(axis=1)]
            )
        centre = part.gradient(theta)

        def side(shift: Floats) -> tuple[Floats, Floats]:
            moved = theta + shift
            point = np.where((self._prior.lower < moved) & (moved < self._prior.upper), moved, theta)
            there = part.gradient(point) if (point != theta).any() else centre
            return (point, there) if np.isfinite(there).all() else (theta, centre)

        def columns(group: Booleans) -> Floats:
            (low, below), (high, above) = (side(np.where(group, sign * steps, 0)) for sign in (-1, 1))
            return np.asarray((below[1:] - above[1:]) / np.where(high > low, high - low, np.nan)[group, None])

        return part.probes.matrix(columns)


class _Part:
    """One program's memory in one thread. The pool is followed by a direction, for products with a matrix."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self._count = program.definitions.parameter_count
        self._pool = np.zeros((1, 2 * program.size))
        self._totals = np.zeros((1, max(1 + program.size, MOST_IN_MATRIX**2)))
        self._plans: dict[tuple[Computation, BoundTerm], Plan] = {}
        self._latest: tuple[bytes, Floats] | None = None
        program.fill(self._pool, min(program.tolerance, TIGHT_TOLERANCE))

    def value(self, theta: Floats) -> float:
        return float(self._run(self._value_plan, theta)[0])

    def gradient(self, theta: Floats) -> Floats:
        """The value, followed by the gradient. The latest is kept, as callers often ask twice."""
        if self._latest is None or self._latest[0] != theta.tobytes():
            self._latest = theta.tobytes(), self._run(self._space.plan, theta)[: 1 + self._count].copy()
        return self._latest[1]

    def curvature(self, wanted: Computation, theta: Floats, roughly: bool = False) -> Floats:
        """Minus the Hessian, which is exact only without dynamics, or the information."""
        matrix = np.zeros((self._count, self._count))
        if self.program.solvers and np.isnan(self._run(Plan(self._space.solving), theta)[0]):
            return matrix + np.nan
        for term in self.program.terms:
            computation = Computation.HESSIAN if roughly and term.has_long_information else wanted
            if (computation, term) not in self._plans:
                pulling_back = self._space.pulling_back if term.reads_dynamics else []
                self._plans[computation, term] = Plan(
                    [term.step(computation, self._pool, self._totals), *pulling_back]
                )
            plan = self._plans[computation, term]
            if term.is_small:
                rows, columns = np.tril_indices(len(term.parameters))
                slots = np.array(term.parameters, dtype=int)
                values = self._run(plan, theta)[: len(rows)]
                matrix[slots[rows], slots[columns]] += values
                matrix[slots[columns], slots[rows]] += np.where(rows == columns, 0, values)
                continue
            matrix += self.probes.matrix(partial(self._product, plan, theta))
        return matrix

    @built_once
    def probes(self) -> Probes:
        return Probes(self.program)

    def _product(self, plan: Plan, theta: Floats, parameters: Booleans) -> Floats:
        direction = self._pool[0, self.program.size :]
        direction[: self._count] = parameters
        for solver, solution in zip(self.program.solvers, self._space.solutions, strict=True):
            direction[solver.records.start : solver.records.stop] = solution.slopes(parameters)
        return self._run(plan, theta)[1 : 1 + self._count]

    def _run(self, plan: Plan, theta: Floats) -> Floats:
        self._pool[0, : self._count] = theta
        self._totals[:] = 0
        plan.run()
        totals: Floats = self._totals[0]
        return totals

    @built_once
    def _space(self) -> Workspace:
        return Workspace(self.program, Computation.GRADIENT, self._pool, self._totals, single=True)

    @built_once
    def _value_plan(self) -> Plan:
        return Workspace(self.program, Computation.SUM, self._pool, self._totals, single=True).plan
