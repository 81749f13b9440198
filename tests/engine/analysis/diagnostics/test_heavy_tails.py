import numpy as np
import pytest

from engine.analysis.summaries.queries import summarise_expression
from engine.runs.run import Request
from engine.runs.runner import fit


@pytest.mark.parametrize("method", ["sir", "nuts"])
def test_a_mean_that_does_not_exist_is_not_given(make_model, method):
    model = make_model('[parameters]\np = "uniform(0, 1)"\n[equations]\nratio = "1 / p"\nsquare = "p^2"')
    result = fit(model, Request(method)).result
    summary = result.summary.set_index("name")
    assert summary.loc["ratio", ["estimate", "sd"]].isna().all()
    assert [summary.loc["ratio", "median"], summary.loc["square", "estimate"]] == pytest.approx(
        [2, 1 / 3], rel=0.1
    )
    assert ("long_tail", ("ratio",)) in [
        (each.message.code, each.parameters) for each in result.verdict.findings
    ]
    assert np.isnan(summarise_expression(model, result, "2 / p")["estimate"][0])
