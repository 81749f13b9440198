"""What the tests of builders and edits share."""

import numpy as np
import pandas as pd

from engine.editing.preview import fault_at_start
from engine.model.model import Model
from engine.runs.run import Request
from engine.runs.runner import fit


def estimates(project):
    model = Model(project)
    assert fault_at_start(model) is None
    return fit(model, Request("newton")).result.summary.set_index("name")["estimate"]


def csv(**columns):
    return pd.DataFrame(columns).to_csv(index=False)


DECAY = """
    [constants]
    k = 0.5
    [parameters]
    a = "uniform(5, 15)"
    [dynamics]
    kind = "difference"
    initial = { A = "a", B = 0 }
    flows = { "A -> B" = "k * A" }
    [[targets]]
    data = "d"
    where = "n < 50 or n > 60"
    model = "n ~ poisson(B(day))"
"""


DAYS = "day,n\n1,5\n2,7\n3,9\n"


def predictions(project):
    model = Model(project)
    return np.concatenate(model.simulate(model.start()[None], np.random.default_rng(0)), axis=1)
