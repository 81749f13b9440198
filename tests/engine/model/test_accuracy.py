"""Models that error control alone gets wrong. Expected values are closed forms, or SciPy's on the log scale.

The solver is held to them at the samplers' tolerance, with no audit.
"""

from pathlib import Path

import numpy as np
import pytest
from scipy import integrate, optimize, special, stats

from engine.messages import InputError
from engine.model.model import Model
from engine.project.project import read_project

FIXTURES = Path(__file__).parents[2] / "fixtures" / "solving"


def fixture(name):
    return Model(read_project(FIXTURES / name))


def derived(model):
    return dict(zip(model.derived_names, model.derived(model.start()[None])[0], strict=True))


@pytest.fixture
def solve(make_model):
    """The value of an expression at a = `a`, and its slope."""

    def value_and_slope(dynamics, expression, a, extra="", slope=True, **tables):
        text = f'[parameters]\na = {{}}\n[dynamics]\nkind = "ode"\n{dynamics}\n{extra}\n'
        model = make_model(f'{text}[[targets]]\nlog_likelihood = "{expression}"', **tables)
        theta = np.array([float(a)])
        return model.log_likelihood(theta[None])[0], slope and model.objective().gradient(theta)[1][0]

    return value_and_slope


def test_an_epidemic_comes_back_from_1e_minus_132():
    def rates(_, y):
        return [1 / 70 - force * y[0] * np.exp(y[1]) - y[0] / 70, force * y[0] - 36.5 - 1 / 70]

    force = 4 * (36.5 + 1 / 70)
    exact = integrate.solve_ivp(
        rates, (0, 45), [0.999, np.log(1e-3)], "DOP853", [30, 45], rtol=1e-12, atol=1e-12
    ).y
    found = derived(fixture("sir-with-births"))
    assert [found["s30"], found["s45"]] == pytest.approx([0.3602726, 0.1897384], rel=1e-6)
    assert [found["i30"], found["i45"]] == pytest.approx(np.exp(exact[1]), rel=1e-5, abs=0)


@pytest.mark.parametrize("size", [1e-12, 1, 1e12])
def test_a_state_falls_by_250_orders_and_regrows(solve, size):
    dynamics = f'initial = {{ y = {size} }}\nderivatives = {{ y = "if(t < 100, -a, 6) * y" }}'
    assert solve(dynamics, f"log(y(200) / {size})", 5.75) == pytest.approx((25, -100), rel=1e-4)


@pytest.mark.parametrize("dose", [1e-15, 1, 1e15])
def test_a_dose_of_any_size_into_an_empty_system_is_followed_far_down(solve, dose):
    dynamics = 'initial = { G = 0, C = 0 }\nflows = { "G -> C" = "3 * G", "C ->" = "a * C" }'
    found = solve(dynamics, f"log(C(101) / {dose})", 1, f"jumps = [{{ at = 1, add = {{ G = {dose} }} }}]")
    assert found == pytest.approx((np.log(1.5) - 100, -99.5), rel=1e-5)


@pytest.mark.parametrize("seed", [1e-3, 1e-12, 1e-40])
def test_a_faint_pulse_seeds_growth(solve, seed):
    rate = f"a * y + {seed} * exp(-(t - 50)^2 / 0.02) / sqrt(0.02 * pi)"
    found = solve(f'initial = {{ y = 0 }}\nderivatives = {{ y = "{rate}" }}', f"log(y(100) / {seed})", 2)
    assert found == pytest.approx((100.02, 50.02), abs=2e-3)


def test_a_state_that_dies_away_by_cancellation_costs_no_more_than_its_noise(solve):
    dynamics = 'initial = { y = 2, x = 0 }\nderivatives = { y = "a - y", x = "y - a - 3 * x" }'
    assert solve(dynamics, "x(500) + y(500)", 1.1) == pytest.approx((1.1, 1), rel=1e-6)


@pytest.mark.parametrize("power", [0.2, 0.5, 0.9])
def test_a_state_may_run_out_in_a_finite_time(solve, power):
    dynamics = f'initial = {{ y = 1, z = 0 }}\nflows = {{ "y -> z" = "a * y^{power}" }}'
    area = 1 / (2 * (2 - power))
    assert solve(dynamics, "total(y, 0, 50) + sqrt(y(50))", 2) == pytest.approx((area, -area / 2), abs=1e-5)


@pytest.mark.parametrize("n", [0.25, 0.66, 1.2])
def test_a_root_of_a_state_near_0_is_solved(n):
    def rates(t, c):
        level = max(c[0], 0) ** n
        return [15 * np.exp(-1.5 * t) - 3 * level / (2**n + level)]

    exact = integrate.solve_ivp(
        rates, (0, 48 if n > 1 else 3), [0], "LSODA", dense_output=True, rtol=1e-11, atol=1e-13
    ).sol
    exact = [*exact([1, 3])[0], exact(48)[0] if n > 1 else 0]
    model, theta = fixture("hill-near-zero"), np.array([3, n])
    assert model.trajectory("C", [1, 3, 48], theta[None])[0] == pytest.approx(exact, rel=1e-5, abs=1e-9)
    steps = 1e-5 * np.eye(2)
    slopes = [
        (model.objective().value(theta + step) - model.objective().value(theta - step)) / 2e-5
        for step in steps
    ]
    np.testing.assert_allclose(model.objective().gradient(theta)[1], slopes, rtol=1e-4)


@pytest.mark.parametrize(
    ("pulse", "area"),
    [
        ("exp(-(t - a)^2 / 1e-4)", 0.01 * np.pi**0.5),
        ("2^(-((t - a) / 0.01)^2)", 0.01 * (np.pi / np.log(2)) ** 0.5),
        ("exp(-((t - a) / 0.01)^8)", 0.02 * special.gamma(1 + 1 / 8)),
        ("max(0, 1 - abs(t - a) * 100)", 0.01),
        ("max(0, 1 - (t - a)^2 * 1e4)", 0.04 / 3),
        ("(t - a)^2 < 1e-4", 0.02),
        ("abs(t - 61.2345) < 1e-4", 2e-4),
        ("1 / (1 + ((t - a) / 0.001)^4)", 0.001 * np.pi / 2**0.5),
        ("tanh(500 * (t - a)) - tanh(500 * (t - a - 0.1))", 0.2),
        ("inv_logit(500 * (t - a)) * inv_logit(500 * (a + 0.1 - t))", 0.1),
        ("cdf(normal(a, 0.01), t) - cdf(normal(a + 0.1, 0.01), t)", 0.1),
        ("if(t > a, (t - a)^5 * exp(-(t - a) * 100), 0)", 120e-12),
        ("if(t > a, (t - a) * exp(-(t - a) * 1000), 0)", 1e-6),
        ("t * exp(-t * 1000)", 1e-6),
        ("exp(-(clock - a)^2 / 1e-4)", 0.01 * np.pi**0.5),
        ("exp(-1e4 * cos(pi * (t - a) / 25)^2)", 100 * special.i0e(5e3)),
        ("exp(600 * cos(2 * pi * (t - a) / 25)) / exp(600)", 100 * special.i0e(600)),
        ("sin(pi * (t - a) / 25)^2000", 100 * special.beta(1000.5, 0.5) / np.pi),
        ("sin(2 * pi * (t - a) / 25) > 0.99999", 100 * np.arccos(0.99999) / np.pi),
    ],
)
def test_no_short_input_is_stepped_over(solve, pulse, area):
    dynamics = (
        f'initial = {{ y = 1, clock = 0 }}\nderivatives = {{ y = "a * ({pulse}) / {area}", clock = 1 }}'
    )
    assert solve(dynamics, "y(100) - 1", 57.3) == pytest.approx((57.3, 1), rel=1e-4)


@pytest.mark.parametrize("rate", [-0.05, 0.05])
@pytest.mark.parametrize(
    ("pulse", "area"),
    [
        ("abs(z - level) < 1e-4", 2e-4),
        ("(z - level)^2 < 1e-8", 2e-4),
        ("exp(-((z - level) / 1e-4)^2)", 1e-4 * np.pi**0.5),
        ("max(0, 1 - abs(z - level) * 1e4)", 1e-4),
        ("1 / (1 + ((z - level) / 1e-4)^4)", 1e-4 * np.pi / 2**0.5),
    ],
)
def test_no_short_input_that_a_state_drives_is_stepped_over(solve, rate, pulse, area):
    level = float(np.exp(rate * 20.3))
    dynamics = f'initial = {{ y = 1, z = 1 }}\nderivatives = {{ z = "a * z", y = "({pulse}) / {area}" }}'
    found = solve(dynamics, "y(100) - 1", rate, f"[constants]\nlevel = {level}")
    assert found == pytest.approx((1 / abs(rate * level), -1 / abs(rate * level) / rate), rel=1e-3)


def test_a_peak_that_just_passes_a_threshold_is_seen(solve):
    dynamics = 'initial = { x = 0, v = 1 }\nderivatives = { x = "v", v = "-x" }'
    found = solve(dynamics, "total(x > a, 0, 3)", 0.999)
    assert found == pytest.approx((2 * np.arccos(0.999), -2 / (1 - 0.999**2) ** 0.5), rel=2e-3)


def test_a_state_slides_along_a_threshold_and_leaves_it(solve):
    dynamics = 'initial = { y = 0 }\nderivatives = { y = "if(y < a, 1, -1) - max(t - 10, 0)" }'
    assert solve(dynamics, "y(9)", 2) == pytest.approx((2, 1), rel=1e-6)
    assert solve(dynamics, "y(13)", 2) == pytest.approx((0, 1), abs=1e-5)
    assert solve(dynamics, "total(y < a, 0, 10)", 2) == pytest.approx((6, 0.5), rel=1e-6)


def test_a_lockdown_holds_an_epidemic_at_its_cap(solve):
    def rates(_, y):
        return [-0.5 * y[0] * y[1], 0.5 * y[0] * y[1] - 0.2 * y[1]]

    def capped(_, y):
        return y[1] - 0.04

    capped.terminal = True
    rise = integrate.solve_ivp(rates, (0, 99), [1, 1e-4], events=capped, rtol=1e-11, atol=1e-14)
    released = rise.t[-1] + (rise.y[0, -1] - 0.4) / (0.2 * 0.04)
    exact = integrate.solve_ivp(rates, (released, 150), [0.4, 0.04], rtol=1e-11, atol=1e-14).y[1, -1]
    dynamics = """
        initial = { S = 1, I = 1e-4 }
        flows = { "S -> I" = "if(I > a, 0.1, 0.5) * S * I", "I ->" = "0.2 * I" }
    """
    assert solve(dynamics, "I(50)", 0.04) == pytest.approx((0.04, 1), rel=1e-5)
    assert solve(dynamics, "I(150)", 0.04, slope=False)[0] == pytest.approx(exact, rel=1e-4)


def test_a_tent_is_followed_in_what_is_derived_from_it():
    model = fixture("tent-input")
    assert model.derived(np.array([[1 - 1e-4], [1], [1 + 1e-4]]))[:, 0] == pytest.approx(
        [0.09999, 0.1, 0.10001], rel=1e-9
    )


def test_a_steady_state_is_the_stable_one():
    found = derived(fixture("sir-with-births/steady.toml"))
    assert [found["s0"], found["i0"]] == pytest.approx([0.25, 0.75 / 70 / (36.5 + 1 / 70)], rel=1e-8)


@pytest.mark.parametrize(
    ("rate", "initial", "value", "slope"),
    [
        ("y * (1 - y / a)", 1e-100, 3, 1),
        ("1e-9 * (a - y)", 1, 3, 1),
        ("y * (y - 1) * (a - y)", 1.001, 3, 1),
        ("y * (y - 1) * (a - y)", 0.999, 0, 0),
        ("-a * y^2", 1, 0, 0),
        ("y * (1 - y / a)", 0, 0, 0),
    ],
)
def test_a_steady_state_is_the_one_that_the_initial_values_lead_to(solve, rate, initial, value, slope):
    dynamics = f'equilibrium = true\ninitial = {{ y = {initial} }}\nderivatives = {{ y = "{rate}" }}'
    assert solve(dynamics, "y(0)", 3) == pytest.approx((value, slope), abs=1e-7)


def test_an_infection_that_cannot_persist_settles_at_0(make_model):
    model = make_model("""
        [parameters]
        r0 = {}
        [dynamics]
        kind = "ode"
        equilibrium = true
        initial = { S = 0.99, I = 0.01, R = 0 }
        flows = { "S -> I" = "r0 * S * I", "I -> R" = "I", "R -> S" = "R" }
    """)
    for r0 in ([0.5], [0.3, 0.9, 0.999, 2]):
        found = [model.evaluate(text, np.array(r0)[:, None]) for text in ("I(0)", "R(5)")]
        np.testing.assert_allclose(found, [np.maximum(1 - 1 / np.array(r0), 0) / 2] * 2, rtol=1e-6)


def test_a_value_that_is_0_but_for_the_solvers_noise_is_no_failure(make_model):
    model = make_model('[dynamics]\nkind = "ode"\ninitial = { y = 1 }\nflows = { "y ->" = "sqrt(y)" }')
    for text in ("y(5)", "moved('y ->', 4, 5)"):
        assert model.evaluate(text, np.empty((1, 0)))[0] == pytest.approx(0, abs=1e-12)


@pytest.mark.parametrize("kind", ["ode", "difference"])
@pytest.mark.parametrize(("begins", "doses"), [("", 3), ("from = 10", 2)])
def test_a_horizon_counts_a_jump_as_it_opens_and_not_as_it_closes(make_model, kind, begins, doses):
    model = make_model(f"""
        [constants]
        given = 0
        [dynamics]
        kind = "{kind}"
        initial = {{ S = 10, V = 0 }}
        jumps = [{{ at = 0, every = 10, move = {{ "S -> V" = "given" }} }}]
        [decision]
        {begins}
        until = 30
        threshold = 1
        costs = {{ "S -> V" = 700 }}
        utilities = {{ V = 1 }}
        strategies = {{ none = {{}}, campaign = {{ given = 1 }} }}
    """)
    assert model.decision().strategies[1].outcomes(np.empty((1, 0)))[0, 0] == 700 * doses


def test_a_lag_may_move_the_first_and_the_last_of_repeated_doses(solve):
    jumps = 'jumps = [{ at = "a", every = 12, until = "24 + a", add = { y = 1 } }]'
    assert solve("initial = { y = 0 }", "y(24.5) + 10 * y(99)", 0.7, jumps)[0] == 32


def test_a_closed_epidemic_settles_at_its_final_size(solve):
    dynamics = (
        'equilibrium = true\ninitial = { S = 1, I = 1e-9 }\nflows = { "S -> I" = "a * S * I", "I ->" = "I" }'
    )
    left = optimize.brentq(lambda s: np.log(s) + 2 * (1 - s), 1e-3, 0.9)
    assert solve(dynamics, "S(0)", 2)[0] == pytest.approx(left, rel=1e-5)


def test_a_limit_cycle_is_no_steady_state(make_model):
    model = make_model("""
        [dynamics]
        kind = "ode"
        equilibrium = true
        initial = { x = 1.1, y = 3 }
        derivatives = { x = "1 - 4 * x + x^2 * y", y = "3 * x - x^2 * y" }
    """)
    assert model.explain_trajectory(np.ones(1), np.empty(0)).message.code == "no_equilibrium"


def test_times_that_differ_by_rounding_are_one_time():
    assert derived(fixture("jump-rounding")) == {"a3": 4, "a7": 8, "a12": 13, "b": 4, "c": 1, "e": 7}


@pytest.mark.parametrize(
    ("time", "doses"),
    [
        ("1 + 8/24", 5),
        ("1.333333", 5),
        ("1.666667", 6),
        ("2.33333333333333", 8),
        ("1.999999", 6),
        ("1.33", 4),
    ],
)
def test_a_printed_time_is_the_dose_that_it_rounds(solve, time, doses):
    jumps = 'jumps = [{ at = 0, every = "8/24", add = { y = "a" } }]'
    assert solve("initial = { y = 0 }", f"y({time})", 1, jumps) == (doses, doses)


def test_a_jump_that_a_parameter_moves_is_seen_at_its_rounded_time(solve):
    assert (
        solve("initial = { y = 0 }", "y(0.3)", 0.2, 'jumps = [{ at = "0.1 + a", add = { y = 1 } }]')[0] == 1
    )


def test_switches_in_a_stepped_model_allow_for_rounding(make_model):
    model = make_model("""
        [equations]
        late = "t > 0.3"
        [dynamics]
        kind = "difference"
        start = 0.1
        step = 0.1
        initial = { x = 0, y = 0 }
        derivatives = { x = "10 * late", y = "10 * (floor(t / 0.1) == 8)" }
    """)
    texts = ("x(1)", "y(0.8)", "y(0.9)", "late(0.1 + 0.2)")
    assert [model.evaluate(text, np.empty((1, 0)))[0] for text in texts] == pytest.approx([6, 0, 1, 0])


def test_a_jump_before_an_estimated_start_is_made(solve):
    dynamics = 'start = "a"\ninitial = { y = 100 }\nderivatives = { y = "-0.1 * y" }'
    jumps = 'jumps = [{ at = 2, add = { y = "-y / 2" } }]'
    value = 50 * np.exp(-0.5)
    assert solve(dynamics, "y(10) + y(1) + 2 * y(3)", 5, jumps) == pytest.approx((value + 200, value / 10))


def test_a_jump_before_a_fixed_start_fails_the_run(make_model):
    model = make_model("""
        [parameters]
        lag = {}
        [dynamics]
        kind = "ode"
        initial = { y = 0 }
        jumps = [{ at = "lag", add = { y = 1 } }]
        [[targets]]
        log_likelihood = "y(5)"
    """)
    np.testing.assert_array_equal(model.log_likelihood(np.array([[0.0], [-0.1]])), [1, np.nan])
    assert model.explain(np.array([-0.1])).message.code == "early_jump"


@pytest.mark.parametrize(
    "delay", ["weibull(shape = 2.5, scale = 11)", "weibull(shape = 2.5, scale = 11 + a - a^2 / a)"]
)
@pytest.mark.parametrize("start", [1900.3, 1975.6, 1986.2])
def test_a_delay_reaches_back_to_an_estimated_start(solve, delay, start):
    dynamics = 'start = "a"\ninitial = { H = 0 }\nflows = { "-> H" = 1 }'
    arrived = stats.weibull_min(2.5, scale=11).cdf
    expected = integrate.quad(lambda t: arrived(t - start), 1990, 1991)[0]
    found = solve(dynamics, f"moved('-> H', 1990, 1991, delay = {delay})", start, slope=False)[0]
    assert found == pytest.approx(expected, rel=1e-3)


@pytest.mark.parametrize("start", ['"a - 3"', "0"])
@pytest.mark.parametrize("mean", ["8", "a + 5"])
def test_a_delay_reaches_into_the_steady_state_before_the_start(solve, start, mean):
    dynamics = f"""
        equilibrium = true
        start = {start}
        initial = {{ S = 1, I = 0 }}
        flows = {{ "-> S" = "if(t < 0, a, 0)", "S ->" = "S" }}
    """
    expected = 3 * integrate.quad(stats.gamma(4, scale=2).sf, 4, 5)[0]
    found = solve(
        dynamics, f"moved('-> S', 4, 5, delay = gamma(shape = 4, scale = ({mean}) / 4))", 3, slope=False
    )[0]
    assert found == pytest.approx(expected, rel=1e-4)


def test_what_jumps_move_is_reported_exactly(solve):
    dynamics = """
        initial = { E = 0 }
        flows = { "-> E" = 2 }
        jumps = [{ at = ["a", 6.1, 30], move = { "-> E" = "100 + t" } }]
    """
    delay = stats.weibull_min(3, scale=5)
    shares = [delay.cdf(9 - time) - delay.cdf(8 - time) for time in (3.4, 6.1)]
    value = 103.4 * shares[0] + 106.1 * shares[1] + 2 * integrate.quad(delay.cdf, 8, 9)[0]
    slope = shares[0] - 103.4 * (delay.pdf(5.6) - delay.pdf(4.6))
    found = solve(dynamics, "moved('-> E', 8, 9, delay = weibull(shape = 3, scale = 5))", 3.4)
    assert found == pytest.approx((value, slope), rel=1e-6)


def test_nobody_leaves_an_empty_state():
    model = fixture("empty-state-ratio")
    alive = np.exp(-((np.arange(720) / 12) ** 2.5))
    found = model.decision().strategies[0].outcomes(np.array([[12.0]]))[0, 1]
    assert found == pytest.approx(alive.sum() / 12) and found == pytest.approx(0.928929, abs=1e-6)


@pytest.mark.parametrize("survival", ["0.001^(t + 1) / 0.001^t", "(2 * exp(-7 * t - 7)) / (2 * exp(-7 * t))"])
def test_a_chance_may_be_undefined_once_its_state_is_empty(make_model, survival):
    model = make_model(f"""
        [dynamics]
        kind = "markov"
        initial = {{ W = 1, D = 0 }}
        transitions = {{ "W -> D" = "1 - {survival}" }}
    """)
    assert model.evaluate("D(500)", np.empty((1, 0)))[0] == pytest.approx(1)


def test_a_share_of_an_empty_group_is_0(solve):
    dynamics = """
        initial = { S = 0, I = 0 }
        flows = { "S -> I" = "S * I / (S + I)", "-> S" = "a * (t > 5)" }
    """
    assert solve(dynamics, "S(10)", 2) == pytest.approx((10, 5))


SERIES = '[series]\nf = {{ data = "s", at = "x", value = "v", between = "{}"{} }}'
TABLE = {"x": [0, 10, 20, 30, 40], "v": [1, 1, 1, 1, 2]}
RATE = 'initial = { y = 0 }\nderivatives = { y = "f(t)" }'


@pytest.mark.parametrize(("between", "last", "area"), [("step", 50, 60), ("linear", 40, 45)])
def test_a_series_is_read_beyond_its_table_only_if_it_holds_there(solve, between, last, area):
    assert solve(RATE, f"y({last})", 0, SERIES.format(between, ""), s=TABLE)[0] == pytest.approx(area)
    for reading in (f"y({last + 1})", "f(-1)", f"f({last + 1})"):
        with pytest.raises(InputError, match="“f” is read at") as raised:
            solve(RATE, reading, 0, SERIES.format(between, ""), s=TABLE)
        assert raised.value.remedies[0].edits == {("series", "f", "outside"): "hold"}
    held = SERIES.format(between, ', outside = "hold"')
    assert solve(RATE, f"y({last + 1})", 0, held, s=TABLE)[0] == pytest.approx(area + 2)


def test_the_last_of_a_list_of_changes_holds_on(solve):
    assert solve(RATE, "y(100)", 0, SERIES.format("step", ""), s={"x": [0, 30], "v": [1, 2]})[
        0
    ] == pytest.approx(170)


def test_a_parameter_that_takes_a_series_beyond_its_table_fails_the_run(make_model):
    text = f'[parameters]\na = {{}}\n{SERIES.format("linear", "")}\n[[targets]]\nlog_likelihood = "f(a)"'
    model = make_model(text, s=TABLE)
    np.testing.assert_array_equal(model.log_likelihood(np.array([[35.0], [41]])), [1.5, np.nan])
    assert "“f” has no value beyond its table" in str(model.explain(np.array([41.0])).message)
