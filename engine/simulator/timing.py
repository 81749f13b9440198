"""What a batch costs, learnt from those so far. It sizes batches and forecasts; no result depends on it."""

from collections import deque

import numpy as np

FIRST_BATCH = 8
USUAL_START_UP = 0.5
SHORTEST_BATCH_SECONDS = 1.5
START_UP_SHARE = 0.025
LARGEST_BATCH = 5000
PATIENCE_SECONDS = 5


class BatchTiming:
    def __init__(self) -> None:
        self.start_up = self.per_set = 0.0
        self._batches: deque[tuple[int, float]] = deque(maxlen=64)

    def record(self, sets: int, seconds: float) -> None:
        self._batches.append((sets, seconds))
        sizes, times = np.array(self._batches).T
        # Until batches have differed in size, the time could be all start-up or none of it.
        self.start_up, self.per_set = min(times.min(), USUAL_START_UP), times.sum() / sizes.sum()
        if np.ptp(sizes):
            slope = np.cov(sizes, times)[0, 1] / sizes.var(ddof=1)
            self.start_up = float(np.clip(times.mean() - slope * sizes.mean(), 0, times.min()))
            self.per_set = max((times.mean() - self.start_up) / sizes.mean(), self.per_set / 50)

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
        return 3 * (self.start_up + sets * self.per_set) + min(limit, PATIENCE_SECONDS + 5 * self.per_set)
