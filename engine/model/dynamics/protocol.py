"""What a solver, its step kernel and the driver agree on.

A lane is an array of slots that holds one trajectory. Each call of the kernel moves it toward `STOP`, unless
`ACTION` asks for something that takes no time. If derivatives are wanted, the slots are followed by their
tangents.
"""

import numpy as np

from engine.compiler.machine import record_type

TIME, STOP, MIDDLE, ACTION, STATUS, PAYLOAD = range(6)
"""The first slots. `MIDDLE` is a time between the breaks on either side. `PAYLOAD` is a jump's columns.

Then come the pieces and the knots of the walks that are followed, and the states.
"""

RESUME, ADVANCE, RESTART, FIRST_JUMP = range(-1, 3)
"""Actions: refresh the rates after an event; step; refresh switches and rates; make jump 0, 1 and so on."""

RUNNING, ARRIVED, HAND_OVER = range(3)
UNSOLVABLE, TOO_MANY_STEPS, NO_EQUILIBRIUM, BAD_RATE, EARLY_JUMP, BAD_EXITS = range(3, 9)
"""Statuses. `HAND_OVER` asks for the second kernel. `BAD_EXITS` has the state's position added to it."""

ARGUMENTS = record_type(
    # The parameter sets.
    "sets", "pool", "pool_stride", "totals", "totals_stride",
    # The kernels and their lanes: see `LaneKernels`.
    "prepare", "step", "width", "slots", "tangents_at", "first_state", "lanes", "scratch", "jobs",
    # For each trajectory, the pool's slot of each input. The first `varying` are parameters.
    "trajectories", "sources", "inputs", "varying", "directions",
    # The schedule. A trajectory's stops lie between two `bounds`, and no jump may be before `earliest`.
    "stops", "stop_count", "bounds", "earliest", "offsets", "payloads", "payload_width",
    # Each lane's stops, sorted for its own parameter set.
    "most_stops", "times", "time_tangents", "order",
    # Which states are recorded, and where they and their derivatives go.
    "recorded", "recorded_count", "first_record", "sensitivities", "fault",
    # For each trajectory and coefficient, its gradient; for each segment, room for the total's derivatives.
    "coefficients", "chain", "pulled", "columns",
    # See `Segments`. `transitions` are the states' derivatives at the end of the segment before.
    "segment_bounds", "record_segments", "pieces", "walks", "knot_slots", "knots",
    "state_columns", "carried", "transitions",
    # The jobs handed to the second kernel, its arguments, and the function that fills those in when first
    # needed.
    "handed", "second", "provide_second",
    # See `engine.compiler.cancellation`.
    "token",
)  # fmt: skip

JOB = np.dtype(
    [(name, np.int64) for name in ("number", "set", "trajectory", "direction", "position", "end", "segment")]
    + [("seed", float)]
)

FAULT_FIELDS = np.dtype([("status", np.int64), ("time", float), ("trajectory", np.int64)])
STOP_FIELDS = np.dtype(
    [("trajectory", np.int64), ("base", float), ("offset", np.int64), ("action", np.int64),
     ("record", np.int64), ("payload", np.int64), ("rank", np.int64), ("segment", np.int64)]
)  # fmt: skip
"""A stop's time is its `base` plus one of the offsets, which the parameters move. `record` is -1 for none.

Of stops at one time, readings before the jumps have the `rank` -1, readings after them 1, and the rest 0.
`segment` is the one that begins at the stop, or 0 for none.
"""
