"""Every input with its value, distribution, range and source, as a reviewer checks them."""

import numpy as np
import pandas as pd

from engine.analysis.decision.deterministic.base_case import BaseCase
from engine.analysis.decision.deterministic.sensitivity import Ranges
from engine.model.decision.inputs import switches

_COLUMNS = ["input", "value", "distribution", "calibrated", "low", "high", "source"]


def input_table(base: BaseCase, ranges: Ranges) -> pd.DataFrame:
    """A row for each input but the switches. A calibrated parameter's `distribution` is its prior."""
    spec, given = base.model.project.spec, base.decision.entry.inputs
    priors = {name: entry.prior or "" for name, entry in spec.parameters.items()}
    owners = {name: own for own, entry in spec.parameters.items() for name in entry.names}
    owners |= {f"{name}_of_rest": own for name, own in owners.items()}
    entries = {each.name: each.entry for each in base.model.parameters}
    rows, left_out = [], switches(spec) - given.keys()
    for name, each in base.inputs.items():
        if name not in left_out:
            entry = entries.get(name, "")
            prior, source = (
                priors.get(owners.get(entry, entry), ""),
                given[name].source if name in given else "",
            )
            ends = ranges.get(name, (np.nan, np.nan))
            rows.append((name, each.value, prior, name in base.calibrated, *ends, source))
    return pd.DataFrame(rows, columns=_COLUMNS)
