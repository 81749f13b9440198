"""Edits and fits a model 500 times, and prints the memory and the count of kernels after 100 and after 500.

It runs as a process of its own, so that what other tests left in the heap does not enter the figures.
"""

import gc
import math
from pathlib import Path

import psutil

from engine.compiler.machine import Kernel
from engine.model.model import Model
from engine.project.project import parse_project
from engine.runs.run import Request
from engine.runs.runner import fit

COIN = '[parameters]\np = "beta(2, 2)"\n[[targets]]\nmodel = "3 ~ binomial(10, {} * p)"'


def after(edits):
    for edit in edits:
        share = 1 - edit / 1000
        model = Model(parse_project(COIN.format(share), Path("project.toml")))
        run = fit(model, Request("search", {"draws": 200, "keep": 1}))
        assert math.isclose(run.result.estimate[0], 0.3 / share, rel_tol=0.03)
        if edit % 50 == 0:  # As the window's timer does.
            gc.collect()
    gc.collect()
    return psutil.Process().memory_info().rss, sum(type(each) is Kernel for each in gc.get_objects())


if __name__ == "__main__":
    print(*after(range(100)), *after(range(100, 500)))
