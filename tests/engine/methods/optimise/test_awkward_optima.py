"""Optima on kinks, edges and jumps, at a family's limit, and among nearly collinear columns."""

from itertools import combinations

import numpy as np
import pytest
from scipy import optimize, stats

from engine.analysis.predictive.checks import posterior_predictive
from engine.methods.optimise.profile import profile
from engine.runs.run import Request
from engine.runs.runner import Runner, fit, load_model
from engine.runs.storage.state import load_value, save_value
from tests.fitting import AWKWARD, reference
from tests.simulators import fitted

METHODS = ["auto", "scoring", "bfgs", "nelder-mead"]
CUT = stats.chi2.ppf(0.95, 1) / 2
NARROW = np.array([5, 6, 7, 6, 5, 6, 7, 6, 6, 5, 7, 8])


@pytest.fixture
def regression(make_model):
    """`parameters` are names, with + after a positive one, or whole entries, parted by semicolons."""

    def make(parameters, model, more="", key="model", **columns):
        entries = [
            name if "=" in name else f"{name[:-1]} = {{ lower = 0 }}" if "+" in name else f"{name} = {{}}"
            for name in parameters.split(";")
        ]
        target = f'[[targets]]\ndata = "d"\n{key} = "{model}"\n{more}'
        return make_model("\n".join(["[parameters]", *entries, target]), d=columns)

    return make


def good_rows(model, method="auto"):
    result = fit(model, Request(method)).result
    assert result.verdict.grade == "good"
    return result.summary.set_index("name"), {found.message.code: found for found in result.verdict.findings}


def awkward(name):
    return load_model(AWKWARD / name / "project.toml")


@pytest.mark.parametrize("method", METHODS)
def test_a_broken_stick_has_its_knot_and_a_profile_interval(method):
    model = awkward("broken-stick")
    x, y = np.loadtxt(AWKWARD / "broken-stick" / "data.csv", delimiter=",", skiprows=1).T

    def height(knot):
        design = np.column_stack([np.ones(x.size), x, np.maximum(x - knot, 0)])
        return -x.size / 2 * np.log(np.linalg.lstsq(design, y)[1][0])

    ends = [optimize.brentq(lambda k: height(12.63) - height(k) - CUT, 12.63, far) for far in (8, 16)]
    rows, _ = good_rows(model, method)
    assert rows.loc["knot", ["estimate", "lower", "upper"]].tolist() == pytest.approx(
        [12.63, *ends], abs=1e-4
    )
    assert rows["sd"].notna().all()
    found = profile(model, rows["estimate"].to_numpy(), 3)
    assert [found.lower, found.upper] == pytest.approx(ends, abs=1e-4)


@pytest.mark.parametrize("method", METHODS)
def test_least_absolute_deviations_agree_with_linear_programming(regression, method):
    rng = np.random.default_rng(1)
    design = np.column_stack([np.ones(41), rng.normal(size=(41, 2))])
    y = design @ [1, 2, -1] + rng.laplace(size=41)
    best = optimize.linprog(
        np.r_[0, 0, 0, np.ones(82)],
        A_eq=np.hstack([design, np.eye(41), -np.eye(41)]),
        b_eq=y,
        bounds=[(None, None)] * 3 + [(0, None)] * 82,
    )
    height = "-abs(y - a - b * x - c * z) / s - log(2 * s)"
    model = regression("a;b;c;s+", height, key="log_likelihood", x=design[:, 1], z=design[:, 2], y=y)
    assert good_rows(model, method)[0]["estimate"].tolist() == pytest.approx(
        [*best.x[:3], best.fun / 41], 1e-5
    )


@pytest.mark.parametrize(
    "centre", ["a + b * min(x, k)", "min(a + b * x, a + b * k)", "if(x < k, a + b * x, a + b * k)"]
)
def test_a_plateau_is_found_however_it_is_written(regression, centre):
    x = np.repeat(np.arange(0, 200, 25.0), 4)
    y = np.minimum(2 + 0.04 * x, 6) + np.random.default_rng(1).normal(0, 0.4, 32)
    knots = np.arange(1, 175, 0.05)
    squares = [np.linalg.lstsq(np.column_stack([x**0, np.minimum(x, k)]), y)[1][0] for k in knots]
    model = regression("a;b;k;s+", f"y ~ normal({centre}, s)", x=x, y=y)
    assert not model.shape.roughness.jumps.any()
    assert good_rows(model)[0].loc["k", "estimate"] == pytest.approx(knots[np.argmin(squares)], abs=0.05)


@pytest.mark.parametrize("method", METHODS)
def test_a_change_point_with_no_bounds_is_found_among_the_years(regression, method):
    year = np.arange(1951, 2011)
    y = np.random.default_rng(3).poisson(np.where(year < 1990, 6, 3))
    heights = np.array(
        [
            sum(stats.poisson.logpmf(part, part.mean()).sum() for part in np.split(y, [n]))
            for n in range(1, 60)
        ]
    )
    inside = year[np.flatnonzero(heights > heights.max() - CUT)]
    rows, said = good_rows(
        regression("tau;a+;b+", "y ~ poisson(if(year < tau, a, b))", year=year, y=y), method
    )
    assert 0 < rows.loc["tau", "estimate"] - year[heights.argmax()] <= 1
    assert rows.loc["tau", ["lower", "upper"]].tolist() == [inside[0], inside[-1] + 1]
    assert rows.loc["a", "estimate"] == pytest.approx(y[: heights.argmax() + 1].mean(), rel=1e-5)
    assert said["jumps"].parameters == ("tau",)


@pytest.mark.parametrize("seed", range(8))
def test_two_change_points_leave_a_step_for_a_better_pulse(regression, seed):
    x = np.arange(1, 61)
    y = np.random.default_rng(seed).poisson(np.where((x > 42) & (x <= 47), 9, np.where(x <= 15, 5.5, 3.5)))
    highest = max(
        sum(stats.poisson.logpmf(part, part.mean()).sum() for part in np.split(y, cuts))
        for cuts in combinations(range(1, 60), 2)
    )
    places = "t1 = { lower = 1, upper = 60 };t2 = { lower = 1, upper = 60 }"
    model = regression(f"{places};a+;b+;c+", "y ~ poisson(if(x < t1, a, if(x < t2, b, c)))", x=x, y=y)
    at = fit(model, Request("newton")).result.summary.set_index("name")["estimate"]
    means = np.where(x < at["t1"], at["a"], np.where(x < at["t2"], at["b"], at["c"]))
    assert stats.poisson.logpmf(y, means).sum() == pytest.approx(highest, abs=1e-4)


@pytest.mark.parametrize("method", METHODS)
def test_a_log_binomial_model_may_fit_a_probability_of_one(regression, method):
    x, y = np.arange(1, 11), np.array([0, 0, 0, 0, 1, 0, 1, 1, 1, 1])
    on_edge = optimize.minimize_scalar(
        lambda b: -stats.bernoulli.logpmf(y, np.exp(b * (x - 10))).sum(), bounds=(0.01, 2), method="bounded"
    )
    rows, said = good_rows(regression("a;b", "y ~ bernoulli(exp(a + b * x))", x=x, y=y), method)
    assert rows["estimate"].tolist() == pytest.approx([-10 * on_edge.x, on_edge.x], rel=1e-4)
    assert {"on_edge", "profiled"} <= said.keys()
    assert "close_optimum" not in said


def test_a_linear_rate_may_fit_a_mean_of_zero(regression):
    model = regression("a;b", "y ~ poisson(a + b * x)", x=np.arange(10), y=[0, 0, 0, 1, 2, 4, 3, 6, 8, 9])
    assert good_rows(model)[0]["estimate"].tolist() == pytest.approx([0, 33 / 45], abs=1e-5)


def test_a_shifted_exponential_starts_at_the_least_value(regression):
    y = 10 + np.random.default_rng(2).exponential(2, 30)
    model = regression("m;r+", "if(y > m, log(r) - r * (y - m), log(0))", key="log_likelihood", y=y)
    rows, _ = good_rows(model)
    assert rows["estimate"].tolist() == pytest.approx([y.min(), 1 / (y.mean() - y.min())], rel=1e-5)
    assert rows.loc["m", "upper"] == pytest.approx(y.min())


def test_a_jump_along_a_combination_of_parameters_is_not_called_good(regression):
    u, v, noise = np.random.default_rng(2).normal(size=(3, 100))
    y = 2 * (u > 0.3 + 0.8 * v) + noise
    model = regression("k;b;m;n", "y ~ normal(if(u > k + b * v, m, n), 1)", u=u, v=v, y=y)
    assert fit(model, Request("auto")).result.verdict.grade == "doubtful"


def test_a_peak_far_from_the_start_is_found_among_the_data(regression):
    x = np.arange(400, 700, 5.0)
    y = 2 + 5 * np.exp(-((x - 610) ** 2) / 200) + np.random.default_rng(1).normal(0, 0.3, 60)
    best, _ = optimize.curve_fit(
        lambda x, b, h, m, w: b + h * np.exp(-((x - m) ** 2) / (2 * w**2)), x, y, [2, 5, 610, 10]
    )
    model = regression("b;h;m;w+;s+", "y ~ normal(b + h * exp(-(x - m)^2 / (2 * w^2)), s)", x=x, y=y)
    assert good_rows(model)[0]["estimate"][:4].tolist() == pytest.approx(best, rel=1e-4)


def test_the_end_of_a_uniform_is_the_largest_value(regression):
    rows, _ = good_rows(regression("u = { start = 10 }", "y ~ uniform(0, u)", y=[0.3, 1.2, 2.5, 4.1, 0.9]))
    assert rows.loc["u", ["estimate", "lower", "upper"]].tolist() == pytest.approx(
        [4.1, 4.1, 4.1 * np.exp(CUT / 5)], rel=1e-5
    )


@pytest.mark.parametrize("method", METHODS)
def test_a_negative_binomial_with_no_excess_spread_advises_the_poisson(method):
    rows, said = good_rows(awkward("poisson-limit"), method)
    assert rows.loc["m", ["estimate", "sd"]].tolist() == pytest.approx([5.075, np.sqrt(5.075 / 40)], rel=1e-5)
    y = np.loadtxt(AWKWARD / "poisson-limit" / "d.csv", skiprows=1)
    top = stats.poisson.logpmf(y, 5.075).sum()
    least = optimize.brentq(lambda k: top - stats.nbinom.logpmf(y, k, k / (k + 5.075)).sum() - CUT, 1, 1e4)
    assert rows.loc["size", ["estimate", "lower", "upper"]].tolist() == pytest.approx(
        [np.inf, least, np.inf], rel=1e-4
    )
    assert "Use the Poisson" in str(said["at_limit"].message)
    found = profile(awkward("poisson-limit"), np.array([5.075, 1e12]), 1)
    assert (found.estimate, found.lower, found.upper) == pytest.approx((np.inf, least, np.inf), rel=1e-4)


P = NARROW.mean() / 20


@pytest.mark.parametrize("method", ["auto", "bfgs"])
@pytest.mark.parametrize(
    ("parameters", "model", "simpler", "estimate", "error"),
    [
        ("m;k", "negative_binomial(mean = m, size = exp(k))", "Poisson", 20 * P, np.sqrt(20 * P / 12)),
        (
            "m = { lower = 0, upper = 1 };k+",
            "beta_binomial(20, m * k, (1 - m) * k)",
            "binomial",
            P,
            np.sqrt(P * (1 - P) / 240),
        ),
        ("a+;b+", "beta_binomial(20, a, b)", "binomial", P, np.sqrt(P * (1 - P) / 240)),
    ],
)
def test_other_limits_give_the_simpler_familys_fit(
    regression, method, parameters, model, simpler, estimate, error
):
    share = '[equations]\nm = "a / (a + b)"' if parameters == "a+;b+" else ""
    start = parameters.replace("m;k", "m = { start = 1 };k")
    rows, said = good_rows(regression(start, f"y ~ {model}", share, y=NARROW), method)
    assert rows.loc["m", ["estimate", "sd"]].tolist() == pytest.approx([estimate, error], rel=1e-4)
    assert said["at_limit"].message.arguments["simpler"] == simpler


@pytest.mark.parametrize("method", METHODS)
def test_a_t_with_light_tails_advises_the_normal(regression, method):
    y = np.random.default_rng(3).uniform(2, 4, 50)
    rows, said = good_rows(regression("m;s+;df+", "y ~ student_t(df, m, s)", y=y), method)
    assert rows["estimate"].tolist() == pytest.approx([y.mean(), y.std(), np.inf], rel=1e-5)
    assert rows.loc["m", "sd"] == pytest.approx(y.std() / np.sqrt(50), rel=1e-5)
    assert said["at_limit"].message.arguments["simpler"] == "normal"


@pytest.mark.parametrize(("entry", "cured"), [("c = { lower = 0, upper = 1 }", "c"), ("c", "inv_logit(c)")])
def test_a_cured_fraction_of_zero_gives_the_plain_fit(regression, entry, cured):
    t = np.minimum(5 * np.random.default_rng(3).weibull(2, 60), 7)
    model = regression(f"r+;{entry}", "t ~ exponential(rate = r)", f'event = "t < 7"\ncured = "{cured}"', t=t)
    rows, said = good_rows(model)
    rate = (t < 7).sum() / t.sum()
    assert rows.loc["r", ["estimate", "sd"]].tolist() == pytest.approx([rate, rate / np.sqrt((t < 7).sum())])
    assert "no_cure" in said


def test_a_fit_at_a_limit_can_still_predict():
    model = awkward("poisson-limit")
    (band,) = posterior_predictive(model, fit(model, Request("auto")).result)
    assert np.median(band.upper) == pytest.approx(stats.poisson.ppf(0.975, 5.075), abs=1)


@pytest.mark.parametrize("method", METHODS)
def test_a_cubic_in_the_calendar_year_has_right_standard_errors(method):
    rows, _ = good_rows(awkward("calendar-year-cubic"), method)
    assert rows.loc["e", ["estimate", "sd"]].tolist() == pytest.approx([0.000185731, 0.000116565], rel=2e-5)


@pytest.mark.parametrize("degree", [2, 3, 4])
def test_a_polynomial_in_the_year_agrees_with_its_centred_form(regression, degree):
    x = np.arange(1990, 2021.0)
    y = np.polyval([1e-4, 2e-3, -0.05, 1, 50], x - 2005) + np.random.default_rng(1).normal(size=31)
    centred, unscaled = np.polyfit(x - 2005, y, degree, cov="unscaled")
    errors = np.std(y - np.polyval(centred, x - 2005)) * np.sqrt(unscaled.diagonal())
    curve = " + ".join(f"b{power} * x^{power}" for power in range(degree + 1))
    names = ";".join(f"b{power}" for power in range(degree + 1))
    middle = f'[equations]\nmiddle = "{curve.replace("x", "2005")}"'
    rows, _ = good_rows(regression(f"{names};s+", f"y ~ normal({curve}, s)", middle, x=x, y=y))
    assert rows.loc[[f"b{degree}", "middle"], "estimate"].tolist() == pytest.approx(centred[[0, -1]], 1e-4)
    assert rows.loc[[f"b{degree}", "middle"], "sd"].tolist() == pytest.approx(errors[[0, -1]], rel=2e-3)


@pytest.mark.parametrize("method", ["auto", "newton", "bfgs", "nelder-mead"])
def test_a_simulator_that_prints_six_digits_gets_standard_errors(method):
    result, right = fitted(awkward("rounded-simulator"), method).result, reference("rounded-simulator")
    assert result.verdict.grade == "good"
    assert (np.abs(result.estimate - right["estimate"]) < 0.01 * right["se"]).all()
    assert result.summary["sd"].tolist() == pytest.approx(right["se"].tolist(), rel=0.005)


@pytest.mark.parametrize("form", [".4g", ".2f", ".0f"])
def test_coarser_outputs_still_give_the_fit(tmp_path, form):
    for file in (AWKWARD / "rounded-simulator").glob("*.*"):
        (tmp_path / file.name).write_text(file.read_text().replace("{v:g}", f"{{v:{form}}}"))
    result, right = fitted(load_model(tmp_path / "project.toml")).result, reference("rounded-simulator")
    assert result.verdict.grade == "good"
    assert (np.abs(result.estimate - right["estimate"]) < 0.2 * right["se"]).all()
    assert result.summary["sd"].tolist() == pytest.approx(right["se"].tolist(), rel=0.06)


def test_a_narrow_curved_ridge_is_followed_in_few_steps(make_model):
    model = make_model("""
        [parameters]
        a = { lower = 0, start = 1e4 }
        b = { lower = 0, start = 1e-8 }
        [[targets]]
        model = "0 ~ normal(log(a^2 * b), 0.001)"
        [[targets]]
        model = "0 ~ normal(log(a), 0.2)"
    """)
    run = fit(model, Request("newton"))
    assert run.result.estimate == pytest.approx([1, 1])
    assert len(run.outcome.path) < 30


@pytest.mark.parametrize("name", ["broken-stick", "poisson-limit", "calendar-year-cubic"])
def test_a_run_that_is_stopped_on_a_fallback_goes_on_to_the_same_end(name, tmp_path):
    model = awkward(name)
    runner = Runner(model, Request("newton"))
    next(step for step in runner.steps() if step.state and step.state.searches[0].fallback)
    save_value(runner.state, tmp_path / "state.npz")
    resumed = Runner(model, Request("newton"), load_value(tmp_path / "state.npz")).complete()
    assert resumed.result.summary.equals(fit(model, Request("newton")).result.summary)
