"""What the one multistart search finds, for optimisers and for samplers."""

import numpy as np
import pytest

from benchmarks.hard_targets import HardTarget
from engine.methods.multistart.hill_valley import BETWEEN_OPTIMA, valley_between
from engine.methods.pausing import run_to_end
from engine.runs.run import Request
from engine.runs.runner import fit


def test_only_points_on_different_hills_have_a_valley_between():
    def two_hills(points):
        yield
        return -((points[:, 0] ** 2 - 1) ** 2)

    starts = np.array([[-1.2], [-0.3], [0.3], [3.0]])
    floors = run_to_end(two_hills(starts))
    found = run_to_end(valley_between(two_hills, starts, np.ones(1), floors, BETWEEN_OPTIMA))
    assert found.tolist() == [True, True, False, False]


@pytest.mark.parametrize("seed", range(3))
def test_an_optimiser_finds_a_narrow_peak_of_a_mixture(seed):
    peaks = "log_sum_exp(-((x + 4)^2 + (y + 4)^2) / 8, 5 - ((x - 7)^2 + (y - 7)^2) / 0.005)"
    model = HardTarget("", "", dict.fromkeys("xy", "uniform(-20, 20)"), peaks).model()
    assert fit(model, Request("newton", seed=seed)).result.estimate == pytest.approx([7, 7])


@pytest.mark.parametrize(
    ("centre", "may_hide"),
    [
        ("a * x + b^2", False),
        ("a * exp(-b * x)", False),
        ("sin(a * x)", True),
        ("b * exp(-(x - a)^2)", True),
        ("b / (1 + (x - a)^2)", True),
    ],
)
@pytest.mark.parametrize("target", ['model = "y ~ normal({}, 1)"', 'log_likelihood = "-(y - m)^2 / 2"'])
def test_screening_does_not_depend_on_how_a_target_is_written(make_model, centre, may_hide, target):
    text = f'[parameters]\na = {{}}\nb = {{}}\n[[targets]]\ndata = "d"\n{target.format(centre)}'
    model = make_model(text.replace("y - m", f"y - ({centre})"), d={"x": [1, 2], "y": [1, 3]})
    assert model.shape.may_hide_modes is may_hide
