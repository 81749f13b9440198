"""What a batch costs, learnt from those so far. It sizes batches and forecasts; no result depends on it."""

from collections import deque

import numpy as np

FIRST_BATCH = 8
"""Small, since nothing is known yet of how long a set takes."""
USUAL_START_UP = 0.5
"""Seconds, assumed until batches of different sizes have shown it."""
SHORTEST_BATCH_SECONDS, START_UP_SHARE, LARGEST_BATCH = 1.5, 0.025, 5000
"""These trade the overhead of small batches against the work that is lost with a large one."""
PATIENCE_SECONDS, PATIENCE_SETS, LATE_FACTOR = 5, 5, 3
"""These trade splitting a batch that was merely slow against waiting for one that hangs."""
_REMEMBERED = 64
"""Batches. Older ones are forgotten, since the cost changes as a fit moves."""
_MOST_SPEED_UP = 50
"""A noisy slope may put the cost of a set no further below its plain average than this."""


class BatchTiming:
    def __init__(self) -> None:
        self.start_up = self.per_set = 0.0
        self._batches: deque[tuple[int, float]] = deque(maxlen=_REMEMBERED)

    def record(self, sets: int, seconds: float) -> None:
        self._batches.append((sets, seconds))
        sizes, times = np.array(self._batches).T
        # Until batches have differed in size, the time could be all start-up or none of it.
        self.start_up, self.per_set = min(times.min(), USUAL_START_UP), times.sum() / sizes.sum()
        if np.ptp(sizes):
            slope = np.cov(sizes, times)[0, 1] / sizes.var(ddof=1)
            self.start_up = float(np.clip(times.mean() - slope * sizes.mean(), 0, times.min()))
            self.per_set = max((times.mean() - self.start_up) / sizes.mean(), self.per_set / _MOST_SPEED_UP)

    @property
    def batch_size(self) -> int:
        """Enough sets to hide the start-up, and no more, since Stop or a crash loses a batch."""
        if not self._batches:
            return FIRST_BATCH
        seconds = max(self.start_up / START_UP_SHARE, SHORTEST_BATCH_SECONDS)
        return int(np.clip(seconds / self.per_set, 1, LARGEST_BATCH))

    def seconds_for(self, sets: int, workers: int) -> float:
        return sets * (self.per_set + self.start_up / self.batch_size) / workers

    def patience(self, sets: int, limit: float) -> float:
        """Seconds to wait for a batch. A late one is merely split: only a lone set fails by taking long."""
        if sets == 1 or not self._batches:
            return limit
        grace = min(limit, PATIENCE_SECONDS + PATIENCE_SETS * self.per_set)
        return LATE_FACTOR * (self.start_up + sets * self.per_set) + grace
