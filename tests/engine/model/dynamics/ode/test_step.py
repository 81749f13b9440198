"""Expected values are closed forms, or SciPy's solutions restarted by hand at each switch."""

from pathlib import Path

import numpy as np
import pytest
from scipy import integrate, stats

from engine.model.dynamics.ode import runge_kutta
from engine.model.model import Model
from engine.project.project import read_project


def one_state(make_model, rate, initial="0", extra="", **tables):
    text = f"""
        [parameters]
        a = {{}}
        [dynamics]
        kind = "ode"
        initial = {{ y = "{initial}" }}
        derivatives = {{ y = "{rate}" }}
        {extra}
        [[targets]]
        log_likelihood = "y(100)"
    """
    return make_model(text, **tables)


def value_and_slope(model, a):
    value, gradient = model.objective().gradient(np.array([float(a)]))
    assert model.log_likelihood(np.array([[float(a)]]))[0] == pytest.approx(value, rel=2e-5, abs=1e-9)
    return value, gradient[0]


def test_the_explicit_pair_meets_its_order_conditions():
    times = np.array([0, *runge_kutta._TIMES])
    weights = np.array([*runge_kutta._STAGES[-1], 0])
    np.testing.assert_allclose([sum(stage) for stage in runge_kutta._STAGES], times[1:], atol=1e-14)
    np.testing.assert_allclose([weights @ times**k for k in range(5)], 1 / np.arange(1, 6), atol=1e-14)
    np.testing.assert_allclose([runge_kutta._ERROR @ times**k for k in range(4)], 0, atol=1e-14)


@pytest.mark.parametrize(
    ("rate", "a", "value", "slope"),
    [
        ("a * (t >= 50 and t < 51)", 1, 1, 1),
        ("if(a <= t < a + 1, t, 0)", 50.3, 50.8, 1),
        ("t > a", 37.5, 62.5, -1),
        ("t > a", -5, 100, 0),
        ("t > a", 200, 0, 0),
        ("max(t - a, 0)", 90, 50, -10),
        ("a * ((t - 50)^2 < 0.01)", 1, 0.2, 0.2),
        ("a * (t - floor(t) < 0.25)", 2, 50, 25),
        ("a * (sin(2 * pi * t) > 0)", 1, 50, 50),
        ("floor((t - a) / 30)", 5, -5 + 30 + 60 + 15, -4),
        ("abs(t - a) < 0.5", 40, 1, 0),
        ("if(y < a, 1, 3)", 20, 260, -2),
        ("if(y < a^2, t, 0.5)", 10, 100 + (100 - 10 * 2**0.5) / 2, 20 - 2**0.5 / 2),
    ],
)
def test_no_switch_is_stepped_over_and_its_movement_is_differentiated(make_model, rate, a, value, slope):
    assert value_and_slope(one_state(make_model, rate), a) == pytest.approx(
        (value, slope), rel=1e-6, abs=1e-7
    )


@pytest.mark.parametrize(
    ("between", "area"), [("step", 10 * 1 + 0.5 * 1 + 39.5 * 7 + 50 * 2), ("linear", 289.75)]
)
@pytest.mark.parametrize("shift", ["0", "a"])
def test_a_series_is_followed_through_every_knot(make_model, between, area, shift):
    series = f'[series]\nf = {{ data = "s", at = "x", value = "v", between = "{between}" }}'
    series = series.replace(" }", ', outside = "hold" }')
    model = one_state(make_model, f"f(t - {shift})", extra=series, s={"x": [50, 10, 10.5], "v": [2, 1, 7]})
    assert value_and_slope(model, 0) == pytest.approx((area, -1 if shift == "a" else 0), abs=1e-5)


def test_the_start_and_the_initial_value_may_be_parameters(make_model):
    model = one_state(make_model, "-0.02 * y", "a^2", 'start = "a"')
    value = 25 * np.exp(-0.02 * 95)
    assert value_and_slope(model, 5) == pytest.approx((value, value * (2 / 5 + 0.02)), rel=1e-8)
    assert value_and_slope(model, 120) == pytest.approx((120**2, 240))


def test_an_estimated_start_may_be_long_before_the_only_reading(make_model):
    model = one_state(make_model, "-1e-6 * y", "1", 'start = "a"')
    assert value_and_slope(model, 100 - 1e6) == pytest.approx((1 / np.e, 1e-6 / np.e), rel=1e-7)


def test_one_case_in_a_vast_population_is_followed_accurately(make_model):
    model = make_model("""
        [dynamics]
        kind = "ode"
        initial = { S = 1e12, I = 0 }
        derivatives = { I = "I" }
        jumps = [{ at = 90, add = { I = 1 } }]
    """)
    assert model.evaluate("I(110)", np.empty((1, 0)))[0] == pytest.approx(np.exp(20), rel=1e-5)


def test_repeated_doses_add_up(make_model):
    model = one_state(
        make_model, "-0.1 * y", extra='[[dynamics.jumps]]\nat = 0\nevery = 12\nuntil = 60\nadd = { y = "a" }'
    )
    left = np.exp(-0.1 * (100 - np.arange(0, 61, 12))).sum()
    assert value_and_slope(model, 3) == pytest.approx((3 * left, left), rel=1e-8)


def test_doses_from_a_table_may_lag_by_a_parameter(make_model):
    jumps = '[[dynamics.jumps]]\ndata = "doses"\nat = "time + a"\nadd = { y = "amount" }'
    model = one_state(make_model, "-0.1 * y", extra=jumps, doses={"time": [90, 70, 99], "amount": [1, 5, 9]})
    value = np.exp(-0.8) + 5 * np.exp(-2.8)
    assert value_and_slope(model, 2) == pytest.approx((value, 0.1 * value), rel=1e-8)


def test_a_reading_sees_the_jump_at_its_own_time_and_moved_counts_it(make_model):
    model = make_model("""
        [parameters]
        p = {}
        [dynamics]
        kind = "ode"
        initial = { S = 100, V = 0, X = 1 }
        [[dynamics.jumps]]
        at = [0, 10]
        move = { "S -> V" = "p * S" }
        set = { X = "V" }
    """)
    values = [
        model.evaluate(text, np.array([[0.2]]))[0]
        for text in ("S(0)", "S(10)", "X(10)", "moved('S->V', 5, 10)")
    ]
    assert values == pytest.approx([80, 64, 20, 16])


def test_a_model_starts_from_the_equilibrium_before_its_intervention(make_model):
    model = one_state(make_model, "a - if(t >= 0, 0.02, 0.01) * y", "1", "equilibrium = true")
    share = 50 + 50 * np.exp(-2)
    assert value_and_slope(model, 3) == pytest.approx((3 * share, share), rel=1e-7)


@pytest.mark.parametrize(
    ("rate", "extra", "code"),
    [
        ("y^2 * a", "", "unsolvable"),
        ("log(-y)", "", "unsolvable"),
        ("a + 0 * sin(y) + 1e-300 * y", "equilibrium = true", "no_equilibrium"),
        ("a * (y < 2) - a * (y >= 2)", "", "too_many_steps"),
    ],
)
def test_a_failed_run_is_nan_and_says_why(make_model, rate, extra, code):
    model = one_state(make_model, rate, "1", extra)
    assert np.isnan(model.log_likelihood(np.ones((1, 1)))[0])
    assert model.explain(np.ones(1)).message.code == code


def test_derivatives_stay_right_while_the_states_stand_still(make_model):
    assert value_and_slope(one_state(make_model, "a - 2 * y", "1"), 2) == pytest.approx((1, 0.5), rel=1e-6)


ROBERTSON = """
    [parameters]
    k1 = {}
    k2 = {}
    k3 = {}
    [dynamics]
    kind = "ode"
    initial = { A = 1, B = 0, C = 0 }
    flows = { "A -> B" = "k1 * A", "B -> C" = "k2 * B^2", "B -> A" = "k3 * B * C" }
"""


def test_a_stiff_system_needs_no_choice_of_solver(make_model):
    def rates(_, y):
        forward, onward, back = 0.04 * y[0], 3e7 * y[1] ** 2, 1e4 * y[1] * y[2]
        return [back - forward, forward - onward - back, onward]

    times = 0.4 * 10.0 ** np.arange(8)
    exact = integrate.solve_ivp(rates, (0, times[-1]), [1, 0, 0], "Radau", times, rtol=1e-10, atol=1e-16).y
    sets = np.array([[0.04, 3e7, 1e4], [1e-9, 0, 0]])
    for name, expected in zip("ABC", exact, strict=True):
        np.testing.assert_allclose(
            make_model(ROBERTSON).trajectory(name, times, sets)[0], expected, rtol=2e-5
        )
    np.testing.assert_allclose(make_model(ROBERTSON).trajectory("A", times, sets)[1], np.exp(-1e-9 * times))


def test_a_stiff_system_may_be_forced_in_time(make_model):
    model = one_state(make_model, "-1e5 * (y - sin(a * t)) + a * cos(a * t)")
    assert value_and_slope(model, 0.1) == pytest.approx((np.sin(10), 100 * np.cos(10)), rel=1e-6)


def test_a_set_gets_the_same_value_in_any_batch():
    model = Model(read_project(Path(__file__).parents[5] / "data" / "tuberculosis" / "project.toml"))
    sets = model.draw_prior(np.random.default_rng(0), 9000)
    together = model.log_likelihood(sets)
    assert np.isfinite(together).all()
    np.testing.assert_array_equal(together[::-7], model.log_likelihood(sets[::-7]))
    np.testing.assert_array_equal(together[8999], model.log_likelihood(sets[8999:]))


DECAY = """
    [parameters]
    k = {}
    mean = {}
    [dynamics]
    kind = "ode"
    start = 10
    initial = { S = 1000, I = 0 }
    flows = { "S -> I" = "k * S" }
"""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("moved('S -> I', 12, 15)", 1000 * (np.exp(-0.6) - np.exp(-1.5))),
        ("total(S, 10, 20)", 1000 / 0.3 * (1 - np.exp(-3))),
        ("total(S, 10, 20, discount = exp(0.1) - 1)", 1000 / 0.4 * (1 - np.exp(-4))),
        ("moved('S -> I', 10, 20, discount = exp(0.1) - 1)", 750 * (1 - np.exp(-4))),
    ],
)
def test_totals_and_counts_are_integrals(make_model, text, expected):
    assert make_model(DECAY).evaluate(text, np.array([[0.3, 0]]))[0] == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize("mean", ["5", "mean"])
@pytest.mark.parametrize(
    ("sd", "begin", "end"), [(2, 14, 15), (2, 17, 24), (2, 69, 70), (7, 10, 11), (7, 20, 27)]
)
def test_a_reporting_delay_is_a_convolution(make_model, mean, sd, begin, end):
    delay = stats.gamma(25 / sd**2, scale=sd**2 / 5)
    expected = integrate.quad(
        lambda s: 300 * np.exp(-0.3 * (s - 10)) * (delay.cdf(end - s) - delay.cdf(begin - s)),
        10,
        end,
        points=[begin],
    )[0]
    text = f"moved('S -> I', {begin}, {end}, delay = gamma(mean = {mean}, sd = {sd}))"
    assert make_model(DECAY).evaluate(text, np.array([[0.3, 5]]))[0] == pytest.approx(expected, rel=1e-3)


@pytest.mark.parametrize(("sd", "period"), [(0.5, 7), (2, 1), (7, 7)])
def test_smooth_moves_are_delayed_from_few_readings(make_model, sd, period):
    ends = np.arange(period, 141, period)
    model = make_model(
        f"""
        [parameters]
        r = {{}}
        [dynamics]
        kind = "ode"
        initial = {{ A = 1 }}
        flows = {{ "-> A" = "r * A" }}
        [[targets]]
        data = "d"
        model = "n ~ poisson(moved('-> A', day - {period}, day, delay = gamma(mean = 5, sd = {sd})))"
        """,
        d={"day": ends, "n": 0 * ends},
    )
    # The density times exp(-r u) is another gamma's.
    shape, rate, r = 25 / sd**2, 5 / sd**2, 0.15
    times = np.append(0, ends)
    tilted = np.exp(r * times) * (rate / (rate + r)) ** shape * stats.gamma.cdf(times * (rate + r), shape)
    expected = np.diff(tilted - stats.gamma.cdf(times * rate, shape))
    assert model.predict(np.array([[r]]))[0][0] == pytest.approx(expected, rel=2e-4, abs=2e-5)


def test_a_total_needs_no_dynamics_and_may_differ_by_row(make_model):
    model = make_model(
        """
        [parameters]
        b = {}
        [equations]
        rmst = "total(survival_at(exponential(rate = b), t), 0, 10)"
        [[targets]]
        data = "d"
        model = "y ~ normal(total(exp(b * x * t), 1, time), 1)"
        """,
        d={"y": [0, 0, 0], "x": [1, None, -2], "time": [2, 3, 4]},
    )
    sets = np.array([[0.5]])
    np.testing.assert_allclose(
        model.predict(sets)[0][0], [2 * (np.e - np.exp(0.5)), np.exp(-1) - np.exp(-4)], rtol=1e-5
    )
    assert dict(zip(model.derived_names, model.derived(sets)[0], strict=True)) == pytest.approx(
        {"rmst": 2 - 2 * np.exp(-5)}
    )
