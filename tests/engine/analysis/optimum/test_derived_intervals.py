"""Intervals after an optimiser: within bounds, and the same on any scale."""

import numpy as np
import pytest
from scipy import optimize, special, stats

from engine.analysis.sets import uncertain_sets
from engine.analysis.summaries.queries import summarise_expression
from engine.runs.run import Request
from engine.runs.runner import fit, load_model
from engine.runs.storage.run_files import write_run
from engine.runs.storage.store import read_run
from tests.fitting import AWKWARD

Z = stats.norm.ppf(0.975)
ARMS = """
    [parameters]
    p = { lower = 0, upper = 1 }
    q = { lower = 0, upper = 1 }
    w = { lower = 0, upper = 1 }
    [equations]
    ratio = "p / q"
    [[targets]]
    model = "1 ~ binomial(50, p)"
    [[targets]]
    model = "10 ~ binomial(50, q)"
    [[targets]]
    model = "0 ~ binomial(50, w)"
"""


def ends(run, text):
    return summarise_expression(run.model, run.result, text).loc[0, ["lower", "upper"]].to_numpy(float)


def line(make_model, entry, slope, sd):
    rng = np.random.default_rng(1)
    x = rng.normal(5, 1, 30)
    y = 1 + slope * x + rng.normal(0, sd, 30)
    text = f"[parameters]\na = {entry}\nb = {entry}\n"
    text += f'[[targets]]\ndata = "d"\nmodel = "y ~ normal(a + b * x, {sd})"'
    design = np.column_stack([x**0, x])
    run = fit(make_model(text, d={"x": x, "y": y}), Request("newton"))
    return run, np.linalg.lstsq(design, y)[0], sd**2 * np.linalg.inv(design.T @ design)


def test_a_hazard_ratio_has_the_interval_of_its_log():
    rows = fit(
        load_model(AWKWARD.parent / "decisions" / "oncology" / "project.toml"), Request("newton")
    ).result.summary
    found = rows.set_index("name")[["lower", "upper"]]
    assert found.loc["hazard_ratio_arm_Newmab"].tolist() == pytest.approx([0.677, 1.010], abs=5e-4)
    assert found.loc["hazard_ratio_arm_Newmab"].tolist() == pytest.approx(
        np.exp(found.loc["b_arm_Newmab"]).tolist()
    )


def test_a_function_of_one_linear_combination_has_its_interval_transformed(make_model):
    run, estimate, covariance = line(make_model, "{}", 0.3, 1)
    wald = estimate @ [1, 2] + np.array([-Z, Z]) * np.sqrt([1, 2] @ covariance @ [1, 2])
    assert ends(run, "inv_logit(a + 2 * b)") == pytest.approx(special.expit(wald))
    assert ends(run, "exp(-a - 2 * b)") == pytest.approx(np.exp(-wald[::-1]))


def test_a_slope_that_may_be_zero_gives_a_square_from_zero_and_ratios_without_end(make_model):
    run, estimate, covariance = line(make_model, "{}", 0.3, 1)
    assert ends(run, "b^2") == pytest.approx(
        [0, (estimate[1] + Z * np.sqrt(covariance[1, 1])) ** 2], abs=1e-9
    )
    assert ends(run, "1 / b").tolist() == ends(run, "-a / b").tolist() == [-np.inf, np.inf]


def test_a_ratio_has_fiellers_interval(make_model):
    run, (a, b), v = line(make_model, "{}", 1.0, 1)
    roots = np.roots([b * b - Z**2 * v[1, 1], -2 * (a * b - Z**2 * v[0, 1]), a * a - Z**2 * v[0, 0]])
    assert ends(run, "a / b") == pytest.approx(np.sort(roots), rel=1e-4)


def test_a_sum_of_positive_parameters_on_a_ridge_keeps_its_narrow_interval(make_model):
    run, estimate, covariance = line(make_model, "{ lower = 0 }", 0.3, 0.2)
    exact = estimate @ [1, 5] + np.array([-Z, Z]) * np.sqrt([1, 5] @ covariance @ [1, 5])
    assert ends(run, "a + 5 * b") == pytest.approx(exact, rel=1e-4)


def test_a_ratio_of_rates_from_few_events_has_walds_interval_on_the_log_scale(make_model):
    text = "[parameters]\nbeta = { lower = 0 }\ngamma = { lower = 0 }\n"
    text += '[[targets]]\nmodel = "24 ~ poisson(beta)"\n[[targets]]\nmodel = "16 ~ poisson(gamma)"'
    run = fit(make_model(text), Request("auto"))
    assert ends(run, "beta / gamma") == pytest.approx(
        1.5 * np.exp(np.array([-Z, Z]) * np.sqrt(1 / 24 + 1 / 16))
    )


def test_estimates_on_or_near_a_bound_have_profile_intervals_in_a_stored_run(make_model, tmp_path):
    write_run(fit(make_model(ARMS), Request("auto")), tmp_path / "run")
    run = read_run(tmp_path / "run")
    rows = run.result.summary.set_index("name")[["lower", "upper"]]

    def height(p, q):
        return stats.binom.logpmf(1, 50, p) + stats.binom.logpmf(10, 50, q)

    def crossings(profile, *places):
        low, top, high = places
        return [
            optimize.brentq(lambda x: height(0.02, 0.2) - profile(x) - Z**2 / 2, top, x) for x in (low, high)
        ]

    def of_ratio(ratio):
        return -optimize.minimize_scalar(lambda q: -height(ratio * q, q), bounds=(0, 1), method="bounded").fun

    p = np.array(crossings(lambda p: height(p, 0.2), 1e-9, 0.02, 0.9))
    assert rows.loc["p"].tolist() == pytest.approx(p, rel=1e-4)
    assert rows.loc["w"].tolist() == pytest.approx([0, -np.expm1(-(Z**2) / 100)], rel=1e-4)
    assert rows.loc["ratio"].tolist() == pytest.approx(crossings(of_ratio, 1e-6, 0.1, 0.99), rel=1e-3)
    assert ends(run, "p / q") == pytest.approx(rows.loc["ratio"].tolist())
    assert ends(run, "logit(p)") == pytest.approx(special.logit(p), rel=1e-4)
    assert ends(run, "1 - w") == pytest.approx([np.exp(-(Z**2) / 100), 1], rel=1e-5)
    sets = uncertain_sets(run.model, run.result, 20_000, np.random.default_rng(1))
    assert np.quantile(sets, 0.975, axis=0) == pytest.approx(rows["upper"][:3].to_numpy(), rel=0.05)


def test_a_mean_just_above_its_bound_is_not_given_a_vast_interval(make_model):
    model = make_model('[parameters]\nm = { lower = 0 }\n[[targets]]\nmodel = "0.01 ~ normal(m, 1)"')
    rows = fit(model, Request("auto")).result.summary
    assert rows.loc[0, ["lower", "upper"]].tolist() == pytest.approx([0, 0.01 + Z], rel=1e-5)


def test_every_one_of_many_rates_of_zero_has_an_interval(make_model):
    text = '[parameters]\nm = { lower = 0, by = "g" }\n'
    text += '[[targets]]\ndata = "d"\nmodel = "y ~ poisson(5 * m[g])"'
    model = make_model(text, d={"g": [f"g{i:02}" for i in range(80)], "y": np.arange(80) % 2 * 50})
    rows = fit(model, Request("auto")).result.summary[::2]
    assert rows[["lower", "upper"]].to_numpy() == pytest.approx(np.tile([0, Z**2 / 10], (40, 1)), rel=1e-4)


@pytest.mark.parametrize("order", [("p", "q"), ("q", "p")])
@pytest.mark.parametrize(
    ("events", "others", "quantity", "p_of", "side"),
    [
        (8, 0, "1 - p / q", lambda value, q: (1 - value) * q, 0),
        (3, 0, "1 - p / q", lambda value, q: (1 - value) * q, 0),
        (8, 500, "1 - (1 - p) / q", lambda value, q: 1 - (1 - value) * q, 0),
        (8, 0, "p * q", lambda value, q: value / q, 1),
        (8, 0, "logit(q) * p", lambda value, q: value / special.logit(q), 0),
        (8, 1, "1 - p / q", lambda value, q: (1 - value) * q, 0),
    ],
)
def test_a_factor_on_its_bound_does_not_hide_the_other_parameters(
    make_model, order, events, others, quantity, p_of, side
):
    entries = "".join(f"{name} = {{ lower = 0, upper = 1 }}\n" for name in order)
    targets = f'[[targets]]\nmodel = "{events} ~ binomial(1000, q)"\n'
    targets += f'[[targets]]\nmodel = "{others} ~ binomial(500, p)"'
    run = fit(make_model(f'[parameters]\n{entries}[equations]\nd = "{quantity}"\n{targets}'), Request("auto"))
    end = run.result.summary.set_index("name").loc["d", ["lower", "upper"][side]]

    def height(p, q):
        return stats.binom.logpmf(others, 500, p) + stats.binom.logpmf(events, 1000, q)

    grid = np.linspace(1e-4, 0.03, 30_000)
    drop = height(others / 500, events / 1000) - np.nanmax(height(p_of(end, grid), grid))
    assert drop == pytest.approx(Z**2 / 2, rel=1e-3)
    assert ends(run, quantity)[side] == pytest.approx(end)


def test_a_wald_interval_that_the_likelihood_belies_gives_way_to_the_profile(make_model):
    dose = np.repeat([0.0, 1, 3, 10, 30], 6)
    y = 2 + 10 * dose / (20 + dose) + np.tile([-1.5, -0.9, -0.3, 0.3, 0.9, 1.5], 5)
    text = """
        [parameters]
        base = { start = 1 }
        most = { start = 8 }
        log_half = { start = 3 }
        s = { lower = 0 }
        [[targets]]
        data = "d"
        model = "y ~ normal(base + most * dose / (exp(log_half) + dose), s)"
    """
    run = fit(make_model(text, d={"dose": dose, "y": y}), Request("auto"))
    rows = run.result.summary.set_index("name")

    def squares(most):
        return np.var(y - most * dose / (np.geomspace(1, 1e4, 20_000)[:, None] + dose), axis=1).min()

    for end in rows.loc["most", ["lower", "upper"]]:
        assert 30 * np.log(squares(end) / squares(10)) == pytest.approx(Z**2, rel=1e-3)
    said = next(each for each in run.result.verdict.findings if each.message.code == "profiled")
    assert "most" in said.parameters
    assert ends(run, "log(most)") == pytest.approx(np.log(rows.loc["most", ["lower", "upper"]].tolist()))
    for name in ("base", "s"):
        estimate, error, lower, upper = rows.loc[name, ["estimate", "sd", "lower", "upper"]]
        assert (lower, upper) == pytest.approx((estimate - Z * error, estimate + Z * error))


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize(
    ("term", "column", "size"),
    [("max(x - k, 0)", lambda x, k: np.maximum(x - k, 0), -0.3), ("if(x > k, 1, 0)", np.greater, 3)],
)
def test_a_quantity_beside_a_change_point_has_its_profile_interval(make_model, term, column, size, seed):
    x = np.arange(30.0)
    y = 0.2 * x + size * column(x, 16.5) + np.random.default_rng(seed).normal(size=30)
    text = "[parameters]\na = {}\nb = {}\nc = {}\nk = { lower = 2.5, upper = 26.5 }\n"
    text += f'[[targets]]\ndata = "d"\nmodel = "y ~ normal(a + b * x + c * {term}, 1)"'
    run = fit(make_model(text, d={"x": x, "y": y}), Request("newton"))

    # Given the change point, the plausible coefficients fill an ellipsoid.
    places = np.linspace(2.5, 26.5, 4801)
    designs = np.array([np.column_stack([x**0, x, column(x, k)]) for k in places])
    inverses = np.linalg.pinv(designs)
    estimates = inverses @ y
    squares = ((np.einsum("kij,kj->ki", designs, estimates) - y) ** 2).sum(axis=1)
    room = Z**2 + squares.min() - squares
    for quantity, weights in (
        ("b + c", [0, 1, 1] + 0 * estimates),
        ("a + b * k", places[:, None] ** [0, 1, 0] * [1, 1, 0]),
    ):
        centres = (weights * estimates).sum(axis=1)[room > 0]
        errors = np.linalg.norm(np.einsum("ki,kij->kj", weights, inverses), axis=1)
        reach = errors[room > 0] * np.sqrt(room[room > 0])
        exact = np.array([(centres - reach).min(), (centres + reach).max()])
        assert ends(run, quantity) == pytest.approx(exact, abs=0.005 * np.ptp(exact))
