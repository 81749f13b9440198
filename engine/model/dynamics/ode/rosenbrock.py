"""One step of RODAS, Hairer and Wanner's L-stable Rosenbrock pair of orders 4 and 3, for stiff systems."""

from collections.abc import Callable

import casadi as ca
from casadi import SX

from engine.compiler.graphs import stack
from engine.model.dynamics.ode.runge_kutta import Rates, Trial, weighted

_GAMMA = 0.25
_TIMES = (0.386, 0.21, 0.63, 1.0, 1.0)
_TIME_SLOPES = (-0.1043, 0.1035, -0.0362, 0.0, 0.0)
_FIFTH = (1.221224509226641, 6.019134481288629, 12.53708332932087, -0.687886036105895)
_STAGES = (
    (1.544,),
    (0.9466785280815826, 0.2557011698983284),
    (3.314825187068521, 2.896124015972201, 0.9986419139977817),
    _FIFTH,
    (*_FIFTH, 1.0),
)
_COUPLINGS = (
    (-5.6688,),
    (-2.430093356833875, -0.2063599157091915),
    (-0.1073529058151375, -9.594562251023355, -20.47028614809616),
    (7.496443313967647, -10.24680431464352, -33.99990352819905, 11.7089089320616),
    (8.083246795921522, -7.981132988064893, -31.52159432874371, 16.31930543123136, -6.058818238834054),
)


def stiff_step(rates: Rates, time: SX, states: SX, first_rates: SX, size: SX) -> Trial:
    """One trial step. The stage equations are multiplied through by its size, which may then be 0."""
    t, y = SX.sym("t"), SX.sym("y", states.numel())
    f = rates(t, y)
    jacobian, in_time = ca.substitute(
        [ca.jacobian(f, y), ca.densify(ca.jacobian(f, t))], [t, y], [time, states]
    )
    solve = _factorise(SX.eye(states.numel()) - _GAMMA * size * jacobian)
    changes = [solve(_GAMMA * size * (first_rates + _GAMMA * size * in_time))]
    for fraction, slope, weights, couplings in zip(_TIMES, _TIME_SLOPES, _STAGES, _COUPLINGS, strict=True):
        point = states + weighted(weights, changes)
        forcing = size * (rates(time + fraction * size, point) + slope * size * in_time)
        changes.append(solve(_GAMMA * (forcing + weighted(couplings, changes))))
    end = point + changes[-1]
    return Trial(end, changes[-1], rates(time + size, end), 4)


def _factorise(matrix: SX) -> Callable[[SX], SX]:
    """Sparse Gaussian elimination with no pivoting.

    A poor pivot spoils the step, which is then retried shorter, and that brings the matrix nearer the
    identity.
    """
    n = matrix.size1()
    rows: list[dict[int, SX]] = [{} for _ in range(n)]
    for i, j, value in zip(*matrix.sparsity().get_triplet(), matrix.nonzeros(), strict=True):
        rows[i][j] = value
    eliminations = []
    for j in range(n):
        rows[j][j] = 1 / rows[j][j]
        for i in (i for i in range(j + 1, n) if j in rows[i]):
            factor = rows[i].pop(j) * rows[j][j]
            eliminations.append((i, j, factor))
            rows[i].update({k: rows[i].get(k, 0) - factor * value for k, value in rows[j].items() if k > j})

    def solve(right: SX) -> SX:
        x = ca.vertsplit(ca.densify(right))
        for i, j, factor in eliminations:
            x[i] = x[i] - factor * x[j]
        for i in reversed(range(n)):
            x[i] = (x[i] - sum(value * x[k] for k, value in rows[i].items() if k > i)) * rows[i][i]
        return stack(x)

    return solve
