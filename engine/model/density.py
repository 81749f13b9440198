"""The log posterior in the unconstrained space, in a form that numba loops can call."""

import math

import casadi as ca
from casadi import SX

from engine.arrays import Floats, Integers
from engine.compiler.graphs import stack
from engine.compiler.lanes import lane_kernel
from engine.compiler.machine import Kernel, Plan, Step, aligned_zeros
from engine.distributions.special import inv_logit, softplus
from engine.model.evaluation.program import Program, Workspace
from engine.model.evaluation.terms import Computation
from engine.model.priors.joint_prior import JointPrior
from engine.posterior.transform import bounded, log_slope

_MANY_ROWS = 500
"""With more rows, each evaluation checks for cancellation, or a trajectory could keep Stop waiting."""


class Density:
    """A model's `CompiledDensity`."""

    def __init__(
        self, ends: tuple[Kernel, ...], prior: JointPrior, likelihood: Program, gradient: bool
    ) -> None:
        k, size = len(prior.parameters), likelihood.size
        memory = aligned_zeros(4 * k + 2 * size + 1)
        self.position: Floats = memory[:k]
        self.gradient: Floats = memory[k : 2 * k]
        pool, totals = memory[None, 4 * k : 4 * k + size], memory[None, 4 * k + size :]
        self.value: Floats = totals[0, :1]
        computation = Computation.GRADIENT if gradient else Computation.SUM
        space = Workspace(likelihood, computation, likelihood.fill(pool), totals, single=True)
        enter, leave = (Step(kernel.address, memory, ends) for kernel in ends)
        steps = [enter, *space.steps(*prior.program.terms), leave]
        if sum(len(term.term.rows) for term in likelihood.terms) > _MANY_ROWS:
            from engine.compiler.cancellation import cancellation_step

            steps.append(cancellation_step(self.value.ctypes.data))
        self._plan = Plan(steps)
        self.plan: Integers = self._plan.addresses

    def evaluate(self) -> float:
        self._plan.run()
        return float(self.value[0])


def end_kernels(prior: JointPrior, likelihood: Program) -> tuple[Kernel, Kernel]:
    """The kernels that begin and end an evaluation: the transform, and then the chain rule through it.

    Their memory holds k numbers each for the position, the gradient, the transform's slopes and the slopes of
    its log Jacobian; then the pool and the totals.
    """
    k = len(prior.parameters)
    pool, totals = 4 * k, 4 * k + likelihood.size
    memory = ca.vertsplit(SX.sym("memory", totals + 1 + k))
    memory[pool : pool + k] = likelihood.definitions.parameter_symbols
    entering, leaving, log_jacobian = {}, {}, SX(-prior.log_share)
    for i, parameter in enumerate(prior.parameters):
        ends = parameter.lower, parameter.upper
        logged = log_slope(memory[i], *ends, softplus)
        log_jacobian += logged
        entering[pool + i], entering[totals + 1 + i] = bounded(memory[i], *ends, ca.exp, inv_logit), SX(0)
        leaving[k + i] = memory[totals + 1 + i]
        if math.isfinite(parameter.lower) or math.isfinite(parameter.upper):
            entering[2 * k + i], entering[3 * k + i] = ca.exp(logged), ca.gradient(logged, memory[i])
            leaving[k + i] = leaving[k + i] * memory[2 * k + i] + memory[3 * k + i]
    entering[totals] = log_jacobian
    leaving[totals] = ca.if_else(prior.satisfied, memory[totals], -math.inf)
    return lane_kernel(stack(memory), entering, 1), lane_kernel(stack(memory), leaving, 1)
