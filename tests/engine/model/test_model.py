"""The lifetime of a model's memory."""

import gc
import weakref

import numpy as np

from engine.model.model import Model
from engine.runs.run import Request
from engine.runs.runner import fit

COUNTS = """
    [parameters]
    a = {}
    b = {}
    [[targets]]
    data = "d"
    model = "y ~ poisson(exp(a + b * x))"
"""


def test_a_fitted_model_is_freed_when_dropped_without_the_collector(make_model):
    """Otherwise each fit of a large table fills new memory, which can take longer than the fit."""
    x = np.arange(20)
    model = Model(make_model(COUNTS, d={"x": x / 10, "y": x % 7}).project)
    gc.disable()
    try:
        fit(model, Request("newton", seed=1, workers=1))
        held = [weakref.ref(model), weakref.ref(model._likelihood.terms[0])]
        del model
        assert [each() for each in held] == [None, None]
    finally:
        gc.enable()
