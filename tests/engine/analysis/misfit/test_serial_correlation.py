"""Durbin and Watson's test, and the two waves that a free dispersion hid."""

import numpy as np
import pytest

from benchmarks import misfits
from engine.analysis.misfit.serial_correlation import neighbour_test
from engine.runs.run import Request
from engine.runs.runner import fit


@pytest.mark.parametrize("series", [1, 3])
def test_the_p_value_is_uniform_for_independent_errors_about_a_curve(series):
    rng, x = np.random.default_rng(1), np.linspace(-1, 1, 18)
    orders, curve = np.split(np.arange(18), series), np.column_stack([x, x**2])
    p = np.array([neighbour_test(rng.normal(3 * x**2, 5), orders, curve)[1] for _ in range(4000)])
    for level in (0.01, 0.1, 0.5):
        assert (p < level).mean() == pytest.approx(level, abs=3 * np.sqrt(level * (1 - level) / p.size))


@pytest.mark.parametrize("seed", [1, 8, 10])
def test_two_waves_under_one_hump_are_a_misfit_whatever_the_seed(make_model, seed):
    first = [5, 15, 102, 339, 1123, 515, 349, 324, 104, 122, 62]
    second = [89, 136, 263, 537, 385, 612, 340, 262, 176, 145, 94, 78, 70, 35, 24]
    days = 7 * np.arange(1, 27)
    model = make_model(misfits.REPORTED, d={"day": days, "since": days - 7, "y": first + second})
    assert fit(model, Request("auto", seed=seed)).result.verdict.fit == "misfit"
