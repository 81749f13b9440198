import numpy as np
import pytest
from scipy import stats

from engine.analysis.over_time.curves import curves
from engine.editing.views import quantities_of, with_usual_curves
from engine.messages import InputError
from engine.methods.pausing import run_to_end
from engine.project.schema import CurvesEntry
from engine.runs.followups.outlook import drawing
from engine.runs.run import Request
from engine.runs.runner import fit

DECAY = """
[parameters]
amount = "normal(100, 20)"
[equations]
half = "amount / 2"
share = "A / amount"
by_row = "A * y"
[dynamics]
kind = "ode"
initial = { A = "amount", B = 0 }
flows = { "A -> B" = "A / 10" }
[[targets]]
data = "table"
model = "y ~ normal(A(day), 5)"
"""
DAYS, SEEN = np.array([5.0, 10, 20]), np.array([66.0, 37, 17])
LEFT = np.exp(-DAYS / 10)
PRECISION = 1 / 400 + (LEFT**2).sum() / 25
AMOUNT = stats.norm((100 / 400 + LEFT @ SEEN / 25) / PRECISION, PRECISION**-0.5)


@pytest.fixture
def model(make_model):
    return make_model(DECAY, table={"day": DAYS, "y": SEEN})


def curves_of(model, method="auto", **entry):
    return curves(run_to_end(drawing(fit(model, Request(method)))), CurvesEntry(**entry))


def test_bands_of_states_and_of_weekly_moves_are_those_of_the_posterior(model):
    found = curves_of(model, show=["A", "A -> B", "moved('A -> B', t - 7, t)"], until=28, every=7)
    assert found.times.tolist() == [0, 7, 14, 21, 28]
    left = np.exp(-found.times / 10)
    moved = -np.diff(left, prepend=1)
    for curve, shape in zip(found.curves, (left, moved, moved), strict=True):
        assert curve.band == pytest.approx(np.outer(AMOUNT.ppf([0.025, 0.5, 0.975]), shape), rel=0.01)
        assert curve.estimate == pytest.approx(AMOUNT.mean() * shape, rel=0.005)
    assert list(found.table()) == ["quantity", "t", "estimate", "lower", "median", "upper"]


def test_after_an_optimiser_the_line_is_at_its_estimate(model):
    found = curves_of(model, "newton", show=["A"])
    assert found.times[[0, -1]].tolist() == [0, 20]
    assert found.curves[0].estimate[0] == pytest.approx(LEFT @ SEEN / (LEFT @ LEFT), rel=1e-5)
    assert found.curves[0].band[:, 0] == pytest.approx(AMOUNT.ppf([0.025, 0.5, 0.975]), rel=0.01)


def test_only_what_changes_in_time_is_offered(model):
    assert quantities_of(model) == ["A -> B", "A", "B", "share"]
    assert with_usual_curves(model, CurvesEntry()).show == ["A", "B"]


def test_strata_have_a_whole_and_parts(make_model):
    text = DECAY.replace('kind = "ode"', 'kind = "ode"\nstrata = "age"').replace(
        '"amount", B', '"amount * size", B'
    )
    model = make_model(
        text, table={"day": DAYS, "y": SEEN}, ages={"age": ["young", "old"], "size": [0.25, 0.75]}
    )
    found = curves_of(model, show=["A -> B", "share"], by_level=True, every=5)
    lines = {curve.name: curve.estimate for curve in found.curves}
    assert list(lines) == ["A -> B", "A -> B[young]", "A -> B[old]", "share[young]", "share[old]"]
    assert lines["A -> B[old]"] == pytest.approx(0.75 * lines["A -> B"])
    assert lines["share[young]"] == pytest.approx(0.25 * np.exp(-found.times / 10), rel=1e-5)


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ({"show": ["A"], "until": -1}, "begin at 0"),
        ({"show": ["A"], "every": 0}, "above 0"),
        ({"show": ["A"], "every": 1e-9}, "times in a curve"),
        ({"show": ["B -> A"]}, "B -> A"),
        ({"show": ["Rt"]}, "which states are infected"),
    ],
)
def test_mistakes_are_named(model, entry, words):
    with pytest.raises(InputError, match=words):
        curves_of(model, **entry)
