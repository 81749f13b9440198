"""A random walk as a series: its knots, its values and its prior."""

import numpy as np
import pytest
from scipy import stats

from engine.editing.entries import remedied
from engine.editing.renaming import rename
from engine.messages import InputError
from engine.model.model import Model

DAYS = np.arange(11.0)
LEVEL = """
    [series]
    x = {{ walk = "tau", first = "x0", {} }}
    [parameters]
    x0 = "normal(0, 1)"
    tau = "exponential(rate = 1)"
    [[targets]]
    data = "d"
    model = "y ~ normal(x(day), 1)"
"""
GROWTH = """
    [series]
    x = {{ walk = 0.5, first = "x0", every = 4, between = "{between}" }}
    [parameters]
    x0 = "normal(0, 1)"
    [dynamics]
    kind = "{kind}"
    start = {start}
    initial = {{ A = 0 }}
    derivatives = {{ A = "x(t)" }}
    [[targets]]
    data = "d"
    model = "y ~ normal(A(day), 1)"
"""


@pytest.fixture
def level(make_model):
    return lambda keys, days=DAYS: make_model(LEVEL.format(keys), d={"day": days, "y": np.zeros(len(days))})


@pytest.mark.parametrize(
    ("keys", "times"),
    [
        ("every = 4", [4, 8]),
        ("every = 5", [5, 10]),
        ("every = 4, between = 'linear'", [4, 8, 12]),
        ("every = 4, from = -2, until = 14", [2, 6, 10, 14]),
        ("every = 20", []),
    ],
)
def test_knots_are_parameters_named_by_their_times(level, keys, times):
    assert level(keys).names == ("x0", "tau", *(f"x[{time}]" for time in times))


def test_knots_span_the_dates_that_are_read(level):
    model = level("every = 7", ["2020-03-01", "2020-03-09", "2020-03-16"])
    assert model.names[2:] == ("x[2020-03-08]", "x[2020-03-15]")
    theta = np.array([[1.0, 1, 2, 3]])
    assert model.predict(theta)[0][0] == pytest.approx([1, 2, 3])
    assert model.evaluate("x[2020-03-15] - x(0)", theta) == 2


def test_values_hold_or_are_joined_and_begin_at_the_first(level):
    theta = np.array([[1.0, 1, 3, -2]])
    steps = level("from = 2, every = 4").predict(theta)[0][0]
    assert steps == pytest.approx([1] * 6 + [3] * 4 + [-2])
    lines = level("from = 2, every = 4, between = 'linear'").predict(theta)[0][0]
    assert lines == pytest.approx(np.interp(DAYS, [2, 6, 10], [1, 3, -2]))


def test_each_knot_is_normal_about_the_last(level):
    model = level("every = 4")
    expected = stats.norm.logpdf([0.3, 1, -1], [0, 0.3, 1], [1, 0.7, 0.7]).sum() - 0.7
    assert model.log_prior(np.array([[0.3, 0.7, 1, -1]])) == pytest.approx(expected)
    sets = model.draw_prior(np.random.default_rng(1), 4000)
    steps = np.diff(sets[:, [0, 2, 3]]) / sets[:, [1]]
    assert np.cov(steps.T) == pytest.approx(np.eye(2), abs=0.08)


@pytest.mark.parametrize(
    ("kind", "between", "start"),
    [("ode", "step", 0), ("ode", "linear", 0), ("difference", "step", 0), ("difference", "linear", 0)],
)
def test_dynamics_add_up_a_walk_and_differentiate_it(make_model, kind, between, start):
    model = make_model(GROWTH.format(kind=kind, between=between, start=start), d={"day": DAYS, "y": DAYS})
    count = len(model.names)
    step = 1 if kind == "difference" else 1 / 64
    times = np.arange(0, 10, step) + (0 if kind == "difference" else step / 2)
    places = times / 4 if between == "linear" else times // 4
    weights = np.array([np.interp(places, range(count), unit) for unit in np.eye(count)])
    design = step * (times < DAYS[:, None]) @ weights.T
    theta = np.array([1.0, 3, -2, 0.5])[:count]
    assert model.predict(theta[None])[0][0] == pytest.approx(design @ theta, abs=1e-6)
    assert model.objective().gradient(theta)[1] == pytest.approx((DAYS - design @ theta) @ design, abs=1e-5)
    assert not model.shape.roughness.rough.any()


def test_reading_beyond_the_end_offers_to_follow_the_data_or_to_hold(level, tmp_path):
    with pytest.raises(InputError, match="read at 10, but it ends at 10") as caught:
        level("every = 5, until = 5")
    project = level("every = 5, until = 5, outside = 'error'", DAYS[:9]).project
    follow, hold = caught.value.remedies
    assert remedied(project, follow).spec.walks["x"].until is None
    held = Model(remedied(project, hold))
    assert held.evaluate("x(99)", np.array([[0.0, 1, 4]])) == 4
    assert held.reaching(99) is held


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("every = 0", "must be above 0"),
        ("every = 1e-9", "limit is 2,000"),
        ("from = 5, until = 2", "before it begins"),
        ("until = 'tau'", "parameter"),
        ("evry = 2", "every"),
        ("from = true", "from"),
    ],
)
def test_mistakes_are_explained(level, keys, said):
    with pytest.raises(InputError, match=said):
        level(keys)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("exponential(rate = 1)", "normal(0, 1)", "lower = 0"),
        ('first = "x0"', 'first = "x(1)"', "cannot depend on a walk"),
    ],
)
def test_an_sd_that_may_be_negative_and_a_cycle_are_refused(make_model, old, new, said):
    with pytest.raises(InputError, match=said):
        make_model(LEVEL.format("every = 2").replace(old, new), d={"day": DAYS, "y": DAYS})


def test_renaming_carries_through(level):
    project = level("every = 5, from = 0").project
    for old, new in ("x", "trend"), ("tau", "pace"), ("x0", "level"):
        project = rename(project, old, new)
    assert Model(project).names == ("level", "pace", "trend[5]", "trend[10]")
    assert 'trend = { walk = "pace", first = "level", every = 5, from = 0 }' in project.text
