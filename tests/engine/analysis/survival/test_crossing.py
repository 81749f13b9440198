import numpy as np
import pytest
from scipy import integrate

from engine.analysis.survival.crossing import crossings
from engine.analysis.verdict.findings import Grade

TEXT = """
time_unit = "month"
[parameters]
rate = "exponential(rate = 10)"
[constants]
shape = 1
[equations]
alive = "survival_at(weibull_ph(shape = shape, rate = 0.02), t)"
free = "min(survival_of('time', t), alive)"
[[targets]]
data = "d"
model = "time ~ exponential(rate = rate)"
[decision]
threshold = 1
until = 60
costs = { free = 1 }
utilities = { free = 1 }
strategies = { apart = {}, crossing = { shape = 2 } }
"""


def test_what_the_cap_removes_is_the_area_between_the_curves(make_model):
    decision = make_model(TEXT, d={"time": [3, 9]}).decision()
    (finding,) = crossings(decision, np.array([[0.1], [0.1], [0.1], [5.0]]))
    said = finding.message.arguments["crossing"].arguments
    removed = integrate.quad(lambda t: np.exp(-0.1 * t) - np.exp(-0.02 * t * t), 5, 60)[0]
    assert (finding.grade, said["strategy"], said["share"]) == (Grade.DOUBTFUL, "crossing", 0.75)
    assert said["time"] == pytest.approx(5, abs=0.5)
    assert said["amount"].arguments["amount"] == pytest.approx(0.75 * removed / 12, rel=1e-3)
