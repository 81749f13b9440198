import numpy as np
import pytest

from engine.editing.builders.curve import Curve
from tests.building import csv, estimates

X = np.linspace(1, 40, 60)
CURVES = {
    "line": (3 + 2 * X, "slope", 2),
    "exponential": (500 * np.exp(-0.1 * X), "rate", -0.1),
    "plateau": (80 - 60 * np.exp(-0.2 * X), "rate", 0.2),
    "logistic": (900 / (1 + np.exp(-0.4 * (X - 22))), "middle", 22),
    "saturation": (70 * X / (6 + X), "half", 6),
    "power": (4 * X**1.5, "power", 1.5),
    "peak": (50 * np.exp(-(((X - 12) / 3) ** 2) / 2), "width", 3),
}


@pytest.mark.parametrize("shape", CURVES)
def test_each_curve_finds_the_shape_that_made_its_data(project_of, shape):
    y, name, truth = CURVES[shape]
    y = y + np.random.default_rng(2).normal(0, 0.002 * np.ptp(y), len(y))
    assert estimates(Curve("d", "y", "x", shape).build(project_of(d=csv(x=X, y=y))))[name] == pytest.approx(
        truth, rel=0.02
    )


def test_an_own_formula_makes_its_new_names_parameters(project_of):
    project = Curve("d", "y", None, None, "a * x").build(project_of(d="x,y\n1,2\n2,5\n3,6\n"))
    assert estimates(project)["a"] == pytest.approx(30 / 14)
