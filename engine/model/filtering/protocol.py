"""What the filter, its timetable and its loop agree on."""

from engine.compiler.machine import record_type

WEIGHT, FIRST_STATE = 0, 1
"""Rows of the cloud. The first holds each particle's log weight since the last resampling."""

NO_PATH, SMOOTHED, FILTERED = range(3)
"""What is left in the pool: nothing; a path given all the data; states given the data so far."""

COLLAPSED = -1
"""The status of a filter that lost every particle. The fault's time is then the number of the record."""

VISIT = record_type("aims", "tasks", "end", "aims_after", "weighs", "is_last", "is_beyond", "ends")
"""What is done for one record. Its tasks run from `tasks` to `end`, and before them stand those that aim the
guide at it, once the record `aims_after` is passed. Of a trajectory's records, `is_last` marks the last that
`weighs`, `is_beyond` those after it, and `ends` the last of all."""

FILTER_ARGUMENTS = record_type(
    # The driver's arguments, with one lane; and those of a call of a kernel.
    "sets", "lead", "call", "scalars",
    # The cloud, and the room that it is resampled into. `count` falls once no observation is left.
    "cloud", "spare", "rows", "stride", "particles", "count",
    # For each of the first rows, the lane's slot from which it starts. `horizon` is 0 with no guide.
    "started_rows", "slots", "horizon",
    "is_stepped", "step_places", "jump", "jump_places", "exponentiate", "weight_places",
    "generator", "mixer",
    # The timetable, and the latest record.
    "visits", "records", "tasks", "first_tasks", "numbers", "passed",
    # For each record of the latest set: its term of the log-likelihood, and the effective size.
    "terms", "sizes",
    # Sets that have equal parameters may take their paths from one history.
    "parameters", "path", "history", "ancestors",
)  # fmt: skip
