import numpy as np
import pytest

from benchmarks.hard_targets import HardTarget
from engine.methods.modes.search import search_modes
from engine.methods.pausing import run_to_end


def mode_search(priors, log_likelihood):
    with np.errstate(all="ignore"):
        model = HardTarget("", "", priors, log_likelihood).model()
        return run_to_end(search_modes(model, np.random.default_rng(1), 1_000_000))


def test_a_mode_with_a_tiny_basin_is_found_and_weighed():
    wide, narrow = (
        "log(0.7 / 4) - ((x + 4)^2 + y^2) / 8",
        "log(0.3 / 0.0025) - ((x - 6)^2 + (y - 6)^2) / 0.005",
    )
    found = mode_search(dict.fromkeys("xy", "uniform(-20, 20)"), f"log_sum_exp({wide}, {narrow})")
    assert found.shares == pytest.approx([0.7, 0.3], abs=0.01)


def test_neighbouring_modes_are_told_apart_far_from_the_start():
    found = mode_search({"x": None}, "log_sum_exp(-(x - 1000)^2 / 2, -1 - (x - 1012)^2 / 2)")
    assert [mode.centre[0] for mode in found.modes] == pytest.approx([1000, 1012], abs=0.01)


@pytest.mark.parametrize("log_likelihood", ["-x^4", "-abs(x)", "-log(1 + x^2)"])
def test_a_flat_top_a_crease_or_long_tails_make_one_proper_mode(log_likelihood):
    found = mode_search({"x": None}, log_likelihood)
    (mode,) = found.modes
    assert not found.unlimited
    assert 0.25 < abs(mode.factor[0, 0]) < 3
