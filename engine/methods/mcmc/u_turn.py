"""The stopping rule of NUTS: the generalised no-U-turn criterion (Betancourt 2017).

A subtree has made a U-turn once the momentum at either end points against the sum of all its momenta.
"""

from typing import NamedTuple

from engine.arrays import Floats
from engine.compiler.loops import inlined_loop, loop_part


class Subtrees(NamedTuple):
    """A stack, in place of recursion. Row 0 is the trajectory so far; above it are parts of the new half."""

    first_momentum: Floats
    last_momentum: Floats
    momentum_sum: Floats


@inlined_loop
def push_leaf(subtrees: Subtrees, top: int, momentum: Floats) -> None:
    first, last, total = subtrees
    for i in range(momentum.size):
        first[top, i] = last[top, i] = total[top, i] = momentum[i]


@loop_part
def swap_ends(subtrees: Subtrees) -> None:
    """Make the trajectory's other end the last, which is the one that grows."""
    first, last, _ = subtrees
    for i in range(first.shape[1]):
        first[0, i], last[0, i] = last[0, i], first[0, i]


@inlined_loop
def merge_makes_u_turn(subtrees: Subtrees, top: int) -> bool:
    """Merge the top two subtrees, and test the result. As in Stan, so is each with one point of the other."""
    first, last, total = subtrees
    both_start = both_end = old_start = old_end = new_start = new_end = 0.0
    for i in range(first.shape[1]):
        # In order along the trajectory, the old subtree runs from a to b, and the new from c to d.
        a, b, old = first[top - 1, i], last[top - 1, i], total[top - 1, i]
        c, d, new = first[top, i], last[top, i], total[top, i]
        both_start, both_end = both_start + (old + new) * a, both_end + (old + new) * d
        old_start, old_end = old_start + (old + c) * a, old_end + (old + c) * c
        new_start, new_end = new_start + (new + b) * b, new_end + (new + b) * d
        last[top - 1, i], total[top - 1, i] = d, old + new
    return min(both_start, both_end, old_start, old_end, new_start, new_end) <= 0
