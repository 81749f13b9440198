"""Steers particles towards counts that were observed exactly, which few would meet by chance.

Each flow's rate is multiplied by the factor that closes the expected gap to the observation, under a linear
noise approximation from the particle's own state (after Golightly and Sherlock 2019). Over a long time that
can mislead. So some particles go unguided, and all are weighted by the mixture of the two (Hesterberg 1995),
which keeps the estimate unbiased and its variance within a few times that of the better of them.
"""

import math

import casadi as ca
import numpy as np
from casadi import SX, if_else

from engine.arrays import Floats
from engine.compiler.graphs import is_finite, stack
from engine.model.dynamics.lane import Lane

GUIDED_SHARE = 0.8
"""Where the guide misleads, the other particles must do the work."""
_LEAST_FACTOR = 0.05
"""No flow is stopped, or paths that could meet the observation would never be drawn."""
_STRETCHES = 2
"""The time to the observation is cut into so many. More cost more than they save."""
_DEPENDENT = 1e-9
"""A count is determined by the others, as R is by S and I, if so small a share of its variance is its own."""


class Guide:
    def __init__(self, lane: Lane, effects: Floats) -> None:
        """`effects` is (counts, flows): what one event adds to each count that is ever observed exactly."""
        self._lane, self._effects = lane, effects
        self.horizon = lane.add(math.nan)
        """The lane's time at the next exact observation; NaN while there is none to steer to."""
        self.gaps = ca.vertsplit(lane.add(stack([math.nan] * len(effects))))
        """How far each count is below what is observed then; NaN if it is not."""
        self.follows, self.log_ratio = lane.add(0), lane.add(0)
        """Whether a particle is guided; and its path's density under the model, over that under the guide."""

    def factors(self, per_head: SX, now: SX, narrowing: SX) -> list[SX]:
        """The factor for each flow.

        `per_head` holds, in the system's symbols, each flow's events in one unit of the lane's time for each
        who could take it. `narrowing` holds the variance of those events over their mean.
        """
        lane, system = self._lane, self._lane.system
        states, length = SX.sym("states", len(system.states)), SX.sym("length")
        moves, effects = self._moves(), ca.sparsify(SX(self._effects))
        events = self._events(lane.at(per_head, now, states), states, length)
        left, at, ahead = ca.fmax(self.horizon - lane.time, 0), lane.states[: states.numel()], []
        for stretches_left in range(_STRETCHES, 0, -1):
            own = ca.ceil(left / stretches_left) if system.step else left / stretches_left
            given = stack([at, own])
            ahead.append((given, ca.substitute(events, stack([states, length]), given)))
            left, at = left - own, ca.fmax(at + moves @ ahead[-1][1], 0)
        # Backwards: what one more event adds to the counts by the horizon, through all that it leads to.
        reach, covariance = effects, SX(len(self.gaps), len(self.gaps))
        later = SX.sym("later", effects.shape[1], effects.shape[0])
        pulled = ca.jtimes(events, states, later, True).T @ moves
        for given, expected in reversed(ahead):
            old, new = stack([states, length, ca.vec(later)]), stack([given, ca.vec(ca.densify(reach.T))])
            more = ca.substitute(pulled, old, new)
            felt = more * self._felt(given[-1])
            first, middle, reach = reach + felt, reach + felt / 2, reach + more
            covariance += middle @ ca.diag(expected * narrowing) @ middle.T
        misses = stack(self.gaps) - effects @ sum(expected for _, expected in ahead)
        is_aimed = [is_finite(gap) for gap in self.gaps]
        pulls = first.T @ stack(_solved(covariance, ca.vertsplit(stack([misses])), is_aimed))
        return [
            if_else(is_finite(pull), ca.fmax(1 + pull, _LEAST_FACTOR), 1)
            for pull in ca.vertsplit(stack([pulls]))
        ]

    def _moves(self) -> SX:
        """(states, flows): what one event adds to each state."""
        system = self._lane.system
        moves = np.zeros((len(system.states), len(system.flows)))
        for flow, (ends, _) in enumerate(system.flows):
            for end, change in zip(ends, (-1, 1), strict=True):
                moves[[] if end is None else end, flow] += change
        return ca.sparsify(SX(moves))

    def _felt(self, length: SX) -> SX:
        """The share of a stretch in which its own events can act. None do within a single step."""
        return ca.fmax(1 - 1 / ca.fmax(length, 1), 0) if self._lane.system.step else SX(1)

    def _events(self, per_head: SX, states: SX, length: SX) -> SX:
        """The expected events over a stretch, at the states' averages over it.

        Those are taken as for constant arrivals and hazards, by a Padé form that no length makes unstable.
        """
        flows = [move for move, _ in self._lane.system.flows]
        rates = per_head * stack(1 if source is None else states[source] for source, _ in flows)
        averages = []
        for position, state in enumerate(ca.vertsplit(states)):
            z = length * sum(per_head[flow] for flow, move in enumerate(flows) if move[0] == position)
            arrivals = length * sum(rates[flow] for flow, move in enumerate(flows) if move[1] == position)
            average = (state * (2 + z) + arrivals * (1 + z)) / (2 + z * (2 + z))
            averages.append(state + self._felt(length) * (average - state))
        return length * ca.substitute(rates, states, stack(averages))

    def gaps_after(self, counts: SX) -> SX:
        return stack(self.gaps) - ca.densify(ca.sparsify(SX(self._effects)) @ counts)

    def log_weight(self) -> SX:
        """The density of a particle's path since it last chose whether to follow, over the mixture's."""
        return -ca.log(1 - GUIDED_SHARE + GUIDED_SHARE * ca.exp(-self.log_ratio))


def _solved(matrix: SX, right: list[SX], is_wanted: list[SX]) -> list[SX]:
    """The solution of the wanted equations by elimination, leaving out any that the others determine."""
    size = len(right)
    rows = [[ca.densify(matrix[i, j]) for j in range(size)] for i in range(size)]
    right = [if_else(wanted, value, 0) for wanted, value in zip(is_wanted, right, strict=True)]
    inverses = []
    for i in range(size):
        is_own = ca.logic_and(is_wanted[i], rows[i][i] > _DEPENDENT * ca.densify(matrix[i, i]))
        inverses.append(if_else(is_own, 1 / rows[i][i], 0))
        for j in range(i + 1, size):
            share = rows[i][j] * inverses[i]
            rows[j] = [own - share * above for own, above in zip(rows[j], rows[i], strict=True)]
            right[j] = right[j] - share * right[i]
    for i in reversed(range(size)):
        right[i] = (right[i] - sum(rows[i][j] * right[j] for j in range(i + 1, size))) * inverses[i]
    return right
