import numpy as np

from engine.methods.optimise.profile import profile
from gui.charts.intervals import profile_chart


def test_an_open_side_does_not_hide_the_end_that_there_is(qapp, make_model):
    model = make_model('[parameters]\na = { lower = 0 }\n[[targets]]\nmodel = "1 ~ normal(2 / a, 1)"')
    found = profile(model, np.array([2.0]), 0)
    assert found.upper == np.inf and found.values[-1] > 1e6
    left, right = profile_chart(model, [found]).panels[0].x.span
    assert left < found.lower < found.estimate < right < 20
