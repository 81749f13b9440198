"""The records that a solver hands to the driver."""

import numpy as np

from engine.compiler.machine import record_type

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
    # For each trajectory and direction, its coefficient's gradient, and room for the total's derivative.
    "chain", "pulled",
    # The jobs handed to the second kernel, its arguments, and the function that fills those in when first
    # needed.
    "handed", "second", "provide_second",
    # See `engine.compiler.cancellation`.
    "token",
)  # fmt: skip

JOB = np.dtype(
    [(name, np.int64) for name in ("number", "set", "trajectory", "direction", "position", "end")]
    + [("seed", float)]
)

FAULT_FIELDS = np.dtype([("status", np.int64), ("time", float), ("trajectory", np.int64)])
