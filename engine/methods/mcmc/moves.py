"""What happens inside an iteration, noted for the live plots: a proposal and its fate, or a trajectory."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Integers
from engine.compiler.loops import inlined_loop
from engine.methods.progress import Move, Proposal, Trajectory

FIRST_MOVES = 24
"""The iterations that are noted in any run, for its replay. Later ones are noted only when stepped."""
MOST_NUMBERS = 200_000
"""In one chain's notes. An iteration that does not fit is not drawn."""
START, ACCEPTED, REFUSED, EARLIER, LATER, END = (np.float64(kind) for kind in range(6))
_ITERATION, _KIND, _LOG_RATIO, _POSITION = range(4)


class Notes(NamedTuple):
    rows: Floats
    """For each point: the iteration, its kind, a proposal's log ratio, and the position."""
    cursor: Integers
    """How many rows are filled, and the last iteration to note."""


def blank_notes(size: int) -> Notes:
    width = _POSITION + size
    return Notes(np.empty((MOST_NUMBERS // width, width)), np.array([0, FIRST_MOVES]))


@inlined_loop
def note(notes: Notes, done: int, kind: float, position: Floats, log_ratio: float) -> None:
    """Notes a point of the iteration that follows `done` others."""
    at = notes.cursor[0]
    if done < notes.cursor[1] and at < notes.rows.shape[0]:
        notes.rows[at, _ITERATION], notes.rows[at, _KIND], notes.rows[at, _LOG_RATIO] = (
            done + 1,
            kind,
            log_ratio,
        )
        for i in range(position.size):
            notes.rows[at, _POSITION + i] = position[i]
        notes.cursor[0] = at + 1


def taken_moves(notes: Notes, chain: int, constrain: Callable[[Floats], Floats]) -> list[Move]:
    """The whole iterations in the notes, which are then blank again."""
    rows, notes.cursor[0] = notes.rows[: notes.cursor[0]], 0
    if not len(rows):
        return []
    sets, kinds = np.array(constrain(rows[:, _POSITION:])), rows[:, _KIND]
    moves: list[Move] = []
    for first, last in zip(np.flatnonzero(kinds == START), np.flatnonzero(kinds == END), strict=False):
        common = int(rows[first, _ITERATION]), chain, sets[first], sets[last]
        if kinds[first + 1] in (ACCEPTED, REFUSED):
            log_ratio, accepted = float(rows[first + 1, _LOG_RATIO]), bool(kinds[first + 1] == ACCEPTED)
            moves.append(Proposal(*common, sets[first + 1], log_ratio, accepted))
        else:
            earlier, later = (sets[first:last][kinds[first:last] == side] for side in (EARLIER, LATER))
            moves.append(Trajectory(*common, np.vstack([earlier[::-1], sets[first], later])))
    return moves
