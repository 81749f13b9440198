"""Building a curvature matrix from few products with vectors, where most parameters never meet.

The effects of different subjects share no row, so one product gives a column for each of them (Curtis, Powell
and Reid 1974). What it says of a parameter that meets many is read from that one's own product.
"""

from collections.abc import Callable

import numpy as np

from engine.arrays import Booleans, Floats, Integers
from engine.model.evaluation.program import Program
from engine.model.evaluation.terms import MOST_IN_MATRIX


class Probes:
    def __init__(self, program: Program) -> None:
        count = program.definitions.parameter_count
        meets = _meetings(program) if count > MOST_IN_MATRIX else np.ones((count, count), bool)
        crowded = meets.sum(axis=1) > count // 3
        self.readable = readable = crowded[:, None] | (meets & ~crowded)
        """Which entries of a parameter's column its group's product gives."""
        self.groups: list[Booleans] = []
        """Sets of parameters that can be moved together."""
        taken = np.zeros((count, count), bool)
        for position in range(count):
            clashes = taken[: len(self.groups), readable[position]].any(axis=1)
            number = int(np.argmin(np.append(clashes, False)))
            if number == len(self.groups):
                self.groups.append(np.zeros(count, bool))
            self.groups[number][position] = True
            taken[number] |= readable[position]

    def matrix(self, columns: Callable[[Booleans], Floats]) -> Floats:
        """`columns` gives a group's product: once, or as a row for each of its members."""
        found = np.zeros(self.readable.shape)
        for group in self.groups:
            found[group] = np.where(self.readable[group], columns(group), 0)
        return np.asarray((found + found.T) / (1 + (self.readable & self.readable.T)))


def _meetings(program: Program) -> Booleans:
    """Whether some row depends on both of two parameters."""
    from scipy.sparse import coo_array

    def links(starts: Integers, ends: Integers, shape: tuple[int, int]) -> coo_array:
        starts, ends = np.broadcast_arrays(starts, ends)
        return coo_array((np.ones(ends.size), (starts.ravel(), ends.ravel())), shape=shape)

    count = program.definitions.parameter_count
    shape = program.size, count
    behind = sum(
        (links(np.array(each.records)[:, None], each.parameter_slots, shape) for each in program.solvers),
        links(np.arange(count), np.arange(count), shape).tocsr(),
    )
    meets = np.zeros((count, count), bool)
    for term in program.terms:
        rows = len(term.term.rows)
        slots = np.array(term.slots, np.int64).reshape(-1, rows)
        involved = links(np.arange(rows), slots, (rows, program.size)) @ behind
        meets |= (involved.T @ involved).toarray() > 0
        anywhere = involved.sum(axis=0) > 0
        anywhere[term.parameters] = True
        meets[term.parameters] |= anywhere
    return meets | meets.T
