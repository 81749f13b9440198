from dataclasses import replace

import numpy as np
import pytest
from scipy.integrate import quad
from scipy.interpolate import CubicSpline
from scipy.special import expit, logit
from scipy.stats import norm

from engine.editing import changes_in_time as changes
from engine.editing.entries import put, revised, same
from engine.editing.in_time.courses import courses
from engine.editing.priors import beliefs
from engine.editing.renaming import rename
from engine.model.model import Model
from engine.project.project import parse_project
from engine.runs.followups.first_values import first_values
from tests.building import csv, estimates

SHAPES = {
    "step": changes.with_step,
    "decline": changes.with_decline,
    "seasonal": changes.with_seasons,
    "spline": changes.with_spline,
    "walk": changes.with_walk,
}
DAYS = csv(date=np.datetime64("2020-03-02") + np.arange(41), n=np.full(41, 5))
LEAVING = """
    constraints = ["rate < 5"]
    [parameters]
    k = {{ prior = "uniform(0, 0.2)", start = 0.04 }}
    seen = {{ prior = "beta(2, 2)", start = 0.5 }}
    first = {{ prior = "uniform(1e5, 2e5)", start = 1e5 }}
    [equations]
    rate = "k / 2"
    half_life = "log(2) / rate"
    double = "2 * k"
    [dynamics]
    kind = "{kind}"
    start = 2020-03-01
    initial = {{ A = "first", B = 0 }}
    {arrows}
    [[targets]]
    data = "d"
    model = "n ~ poisson(seen * moved('A -> B', date - 1, date))"
"""


@pytest.fixture
def leaving(project_of):
    def make(kind="ode"):
        arrows = (
            'transitions = { "A -> B" = "rate" }' if kind == "markov" else 'flows = { "A -> B" = "rate * A" }'
        )
        return project_of(LEAVING.format(kind=kind, arrows=arrows), d=DAYS)

    return make


def at(model, **values):
    theta = model.start()
    for name, value in values.items():
        theta[model.names.index(name)] = value
    return theta[None]


def saved(project, spec):
    return parse_project(revised(project, spec).text, project.path)


def spline_course(t):
    return expit(
        logit(0.04)
        + CubicSpline([1, 11, 21, 31, 41], [0, 1, 0, -1, 0.5], bc_type="natural")(np.clip(t, 1, 41))
    )


@pytest.mark.parametrize(
    ("shape", "setting", "values", "course"),
    [
        ("step", "2020-03-11", {"k_after": 0.1}, lambda t: 0.04 if t < 9 else 0.1),
        ("step", None, {"k_after": 0.1, "k_change_time": 12.5}, lambda t: 0.04 if t < 11.5 else 0.1),
        (
            "decline",
            "2020-03-11",
            {"k_reduction": 0.75, "k_half_life": 4},
            lambda t: 0.01 + 0.03 * 0.5 ** (max(t - 9, 0) / 4),
        ),
        ("seasonal", "20", {"k_sin": 0.7}, lambda t: expit(logit(0.04) + 0.7 * np.sin(np.pi * t / 10))),
        ("spline", 5, {"k_knot_2": 1, "k_knot_4": -1, "k_knot_5": 0.5}, spline_course),
    ],
)
def test_an_ode_follows_each_course(leaving, shape, setting, values, course):
    project = leaving()
    model = Model(saved(project, SHAPES[shape](project, "k", setting)))
    sets = at(model, **values)
    left = 1e5 * np.exp(-quad(course, 0, 50, points=[1, 9, 11.5, 41])[0] / 2)
    assert model.evaluate("A(50)", sets) == pytest.approx(left, rel=1e-5)
    assert model.trajectory("k_t", [0, 15, 50], sets)[0] == pytest.approx([course(t) for t in (0, 15, 50)])
    derived = dict(zip(model.derived_names, model.derived(sets)[0], strict=True))
    assert (derived["double"], derived["half_life"]) == pytest.approx((0.08, 2 * np.log(2) / course(0)))


@pytest.mark.parametrize("kind", ["difference", "markov", "stochastic"])
def test_a_step_acts_in_every_kind_of_dynamics(leaving, kind):
    project = leaving(kind)
    model = Model(saved(project, changes.with_step(project, "k", "2020-03-11")))
    counts = model.simulate(at(model, k_after=0.1), np.random.default_rng(0), noise=False)[0]
    left = np.exp(-0.02 * 9 - 0.05 * 32) if kind == "stochastic" else 0.98**9 * 0.95**32
    assert counts.sum() == pytest.approx(0.5e5 * (1 - left), rel=0.01 if kind == "stochastic" else 1e-9)


@pytest.mark.parametrize("ends", ["date - 1, date", "date, date + 1"])
@pytest.mark.parametrize("name", ["k", "seen"])
def test_the_row_of_a_steps_date_is_the_first_that_it_changes(leaving, ends, name):
    project = leaving()
    target = f"n ~ poisson(seen * moved('A -> B', {ends}))"
    project = revised(project, put(project.spec, ("targets", 0, "model"), target))
    model = Model(saved(project, changes.with_step(project, name, "2020-03-11")))
    before, after = (model.predict(sets)[0][0] for sets in (at(model), at(model, **{f"{name}_after": 0.1})))
    assert np.datetime64("2020-03-02") + np.argmax(abs(after / before - 1) > 1e-4) == np.datetime64(
        "2020-03-11"
    )
    assert model.project.spec.constants == {f"{name}_change_time": "2020-03-11"}


def test_a_target_takes_the_value_at_each_rows_time(leaving):
    project = leaving("difference")
    model = Model(saved(project, changes.with_step(project, "seen", "2020-03-11")))
    day = np.arange(1, 42)
    expected = np.where(day < 10, 0.5, 0.9) * 2000 * 0.98 ** (day - 1)
    assert model.predict(at(model, seen_after=0.9))[0][0] == pytest.approx(expected)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_is_found_after_renaming_and_gives_way_to_another_or_to_none(leaving, shape):
    project = leaving()
    changed = revised(project, SHAPES[shape](project, "k"))
    assert beliefs(changed).keys() >= changed.spec.parameters.keys()
    for other in ("decline", "walk"):
        assert same(SHAPES[other](changed, "k"), SHAPES[other](project, "k"))
    renamed = rename(changed, "k_t", "course")
    assert {name: course.shape for name, course in courses(renamed.spec).items()} == {"k": shape}
    assert same(changes.as_unchanging(renamed, "k"), project.spec)


@pytest.mark.parametrize(
    ("entry", "lower", "upper"),
    [
        ('"uniform(4, 30)"', 0, np.inf),
        ('"beta(8, 2)"', 0, 1),
        ('{ prior = "normal(2, 1)", lower = 1 }', 1, np.inf),
        ('{ prior = "normal(2, 1)", upper = 3 }', -np.inf, 3),
        ('"uniform(-1, 1)"', -1, 1),
    ],
)
def test_every_shape_keeps_to_the_range_in_a_model_with_no_dynamics(project_of, entry, lower, upper):
    text = f'[parameters]\na = {entry}\n[[targets]]\ndata = "d"\nmodel = "n ~ normal(a, 1)"'
    project = project_of(text, d=DAYS)
    for shape, make in SHAPES.items():
        changed = replace(project, spec=make(project, "a", column="date"))
        model = Model(changed)
        values = model.predict(model.draw_prior(np.random.default_rng(0), 200))[0]
        assert courses(changed.spec)["a"].shape == shape
        assert lower <= values.min() and values.max() <= upper and np.median(np.ptp(values, axis=1)) > 0.01


def test_a_parameter_by_level_changes_in_each(project_of):
    project = project_of(
        """
        [parameters]
        a = { prior = "normal(0, 1)", by = "arm" }
        [equations]
        mean = "a[arm] + x"
        gap = "a['u'] - a['v']"
        [[targets]]
        data = "d"
        model = "y ~ normal(mean, 1)"
        """,
        d="t,arm,x,y\n1,u,1,0\n2,v,2,0\n3,u,3,0\n4,v,4,0\n",
    )
    changed = saved(project, changes.with_step(project, "a", "2.5", "t"))
    model = Model(changed)
    assert model.log_likelihood(np.array([[1.0, 2, 3, 4]])) == pytest.approx(norm.logpdf([2, 4, 6, 8]).sum())
    assert model.derived_names == ("gap",)
    assert same(changes.as_unchanging(changed, "a"), project.spec)


def test_a_date_that_a_strategy_moves_outlives_the_change(leaving):
    project = leaving()
    project = revised(project, changes.with_step(project, "k", "2020-03-11"))
    declining = changes.with_decline(project, "k", "k_change_time")
    assert declining.constants == {"k_change_time": "2020-03-11"} and "k_after" not in declining.parameters
    project = revised(project, put(project.spec, ("equations", "wait"), "k_change_time + first"))
    assert changes.as_unchanging(project, "k").constants == {"k_change_time": "2020-03-11"}


def test_what_cannot_change_says_why(leaving, refusal):
    project = leaving()
    assert "would have no effect" in str(refusal(changes.with_step, project, "first"))
    assert "from 2 to 50 knots" in str(refusal(changes.with_spline, project, "k", 1))
    project = revised(project, put(project.spec, ("parameters", "k", "prior"), "?"))
    assert "Choose a prior" in str(refusal(changes.with_walk, project, "k"))


def test_a_model_with_no_priors_is_still_fitted_by_maximum_likelihood(project_of):
    text = (
        '[parameters]\nrate = { lower = 0, start = 3 }\n[[targets]]\ndata = "d"\nmodel = "n ~ poisson(rate)"'
    )
    project = project_of(text, d=csv(day=range(8), n=[8, 11, 9, 12, 10, 2, 3, 1]))
    for shape in SHAPES.keys() - {"walk"}:
        assert not any(
            each.prior for each in SHAPES[shape](project, "rate", column="day").parameters.values()
        )
    found = estimates(revised(project, changes.with_step(project, "rate", column="day")))
    assert (found["rate"], found["rate_after"]) == pytest.approx((10, 2), rel=1e-5)
    assert 4 < found["rate_change_time"] <= 5


COUNTING = """
    [decision]
    until = 40
    counterfactual = true
    strategies = {{ a = {{}}, b = {{}} }}
    outcomes = {{ seen = "{outcome}" }}
"""


@pytest.mark.parametrize(
    ("outcome", "factor"),
    [
        ("seen * over_horizon('A -> B')", 1),
        ("-2 * (over_horizon('A -> B') + moved('A -> B', 0, 40, each = 2)) * seen / -3", 2),
        ("total(A, 0, 40) * seen * rate", 1),
    ],
)
def test_a_factor_of_a_sum_changes_within_it(project_of, outcome, factor):
    flows = 'flows = { "A -> B" = "rate * A" }'
    project = project_of(LEAVING.format(kind="ode", arrows=flows) + COUNTING.format(outcome=outcome), d=DAYS)
    model = Model(saved(project, changes.with_spline(project, "seen", 2)))

    def seen(t):
        return expit(np.clip(t - 1, 0, 40) / 20) * 2000 * np.exp(-0.02 * t)

    found = model.decision().strategies[0].outcomes(at(model, seen_knot_2=2))
    assert found.item() == pytest.approx(factor * quad(seen, 0, 40, points=[1])[0], rel=1e-5)


def test_a_sum_that_cannot_take_a_change_is_refused_or_doubted(project_of, refusal):
    text = LEAVING.format(kind="ode", arrows='flows = { "A -> B" = "rate * A" }')
    project = project_of(text + COUNTING.format(outcome="over_horizon('A -> B')^seen"), d=DAYS)
    assert "for a whole period" in str(refusal(changes.with_step, project, "seen"))
    project = project_of(text + COUNTING.format(outcome="seen * over_horizon('A -> B')"), d=DAYS)
    stepped = revised(project, changes.with_step(project, "seen"))
    assert same(changes.as_unchanging(stepped, "seen"), project.spec)
    assert not list(first_values(stepped))
    stale = revised(project, put(stepped.spec, ("decision",), project.spec.decision))
    assert "only its first value is used in: seen" in str(*first_values(stale))


CATALYTIC = """
    [parameters]
    force = {{ prior = "lognormal(meanlog = -2, sdlog = 1)", start = 0.1 }}
    [equations]
    mean_age = "1 / force"
    prevalence = "{prevalence}"
    [[targets]]
    data = "d"
    model = "n ~ binomial(10, {chance})"
"""
AGES = csv(age=[1, 5, 10, 20, 30], n=[1, 3, 5, 7, 8])


@pytest.mark.parametrize("chance", ["prevalence(age)", "1 - exp(-force * age)"])
def test_a_rate_times_time_becomes_its_integral(project_of, chance):
    project = project_of(CATALYTIC.format(prevalence="1 - exp(-force * t)", chance=chance), d=AGES)
    changed = saved(project, changes.with_step(project, "force", "8", "age"))
    model, ages = Model(changed), np.array([1, 5, 10, 20, 30])
    exposure = 0.1 * np.minimum(ages, 8) + 0.03 * np.maximum(ages - 8, 0)
    assert model.predict(at(model, force_after=0.03))[0][0] == pytest.approx(10 * -np.expm1(-exposure))
    assert model.derived_names == ("mean_age_at_first_rate",)
    assert same(changes.as_unchanging(changed, "force"), project.spec)
    for make in SHAPES.values():
        assert courses(make(changed, "force", column="age"))["force"]
    walking = Model(saved(project, changes.with_walk(project, "force", column="age")))
    assert walking.predict(at(walking))[0][0] == pytest.approx(10 * -np.expm1(-0.1 * ages), rel=0.05)


@pytest.mark.parametrize(
    ("prevalence", "chance"),
    [
        ("force / (force + 0.1) * (1 - exp(-(force + 0.1) * t))", "prevalence(age)"),
        ("1 - exp(-force * t)", "total(prevalence, age, age + 1)"),
        ("1 - exp(-force * min(t, 5))", "prevalence(age)"),
        ("1 - (1 + force)^-t", "prevalence(age)"),
    ],
)
def test_a_closed_form_that_no_integral_mends_is_refused(project_of, refusal, prevalence, chance):
    project = project_of(CATALYTIC.format(prevalence=prevalence, chance=chance), d=AGES)
    assert "right only while" in str(refusal(changes.with_spline, project, "force", 3, "age"))


def test_a_typed_prior_outlives_a_change_of_shape(leaving):
    project = leaving()
    spec = changes.with_step(project, "k", "2020-03-11")
    project = revised(project, put(spec, ("parameters", "k_after", "prior"), "uniform(0.01, 0.05)"))
    assert changes.with_step(project, "k").parameters["k_after"] == project.spec.parameters["k_after"]
