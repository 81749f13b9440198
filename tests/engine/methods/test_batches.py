import threading
import time

import numpy as np
import pytest

from engine.methods.batches import Pool, in_slices
from engine.methods.pausing import run_to_end

SETS = np.arange(2000.0).reshape(1000, 2)


@pytest.mark.parametrize("workers", [1, 3])
def test_every_set_is_evaluated_in_order_and_no_thread_is_left(workers):
    before = threading.active_count()
    with Pool(workers) as pool:
        values = run_to_end(in_slices(pool, lambda sets: sets[:, 1] ** 2, SETS, int))
    assert np.array_equal(values, SETS[:, 1] ** 2)
    assert threading.active_count() == before


def test_a_slow_model_is_run_on_few_sets_at_a_time():
    def slow(sets):
        time.sleep(0.005 * len(sets))
        return sets[:, 0]

    with Pool(1) as pool:
        done = list(in_slices(pool, slow, SETS[:40], int))
    assert len(done) > 3
    assert np.diff(done).max() <= 4
