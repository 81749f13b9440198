import numpy as np
import pytest

from engine.messages import InputError
from engine.methods.multistart.mirror_images import mirror_images
from engine.methods.multistart.scatter import latin_hypercube
from engine.methods.optimise.objective import BoundedObjective
from engine.methods.pausing import run_to_end
from engine.runs.run import Request
from engine.runs.runner import fit

POINTS = np.array([-9, 0, 0.1, 7, 30])
CAUCHY = '[parameters]\na = { start = -9 }\n[[targets]]\ndata = "d"\nmodel = "y ~ cauchy(a, 0.1)"'


def highest_on_a_grid():
    grid = np.linspace(-10, 31, 410_001)
    return grid[np.log1p(((POINTS - grid[:, None]) / 0.1) ** 2).sum(axis=1).argmin()]


@pytest.mark.parametrize("method", ["newton", "scoring", "bfgs", "nelder-mead", "root"])
def test_the_highest_optimum_is_reported_and_the_others_listed(make_model, method):
    run = fit(make_model(CAUCHY, d={"y": POINTS}), Request(method))
    assert run.result.estimate[0] == pytest.approx(highest_on_a_grid(), abs=1e-4)
    others = np.round([other.theta[0] for other in run.outcome.others]).tolist()
    assert -9 in others
    assert len(set(others)) == len(others)


@pytest.mark.parametrize(
    "request_", [Request("newton", {"starts": 1}), Request("newton", starts=np.array([[-9.1]]))]
)
def test_a_local_optimum_that_was_asked_for_is_not_good(make_model, request_):
    result = fit(make_model(CAUCHY, d={"y": POINTS}), request_).result
    assert result.estimate[0] == pytest.approx(-9, abs=0.01)
    assert result.verdict.grade == "doubtful"
    assert result.verdict.findings[0].message.code == "higher_optimum"


@pytest.mark.parametrize("seed", range(4))
def test_an_unknown_frequency_is_found(make_model, seed):
    rng = np.random.default_rng(seed)
    t = rng.uniform(0, 30, 60)
    text = """
        [parameters]
        a = {}
        b = {}
        w = { lower = 0 }
        sigma = { lower = 0 }
        [[targets]]
        data = "d"
        model = "y ~ normal(a * sin(w * x) + b * cos(w * x), sigma)"
    """
    model = make_model(text, d={"x": t, "y": 2 * np.sin(2.7 * t + 1) + rng.normal(size=60)})
    assert fit(model, Request("newton", seed=seed)).result.estimate[2] == pytest.approx(2.7, abs=0.05)


def test_a_large_curved_model_is_not_good_on_a_lower_peak(make_model):
    rng = np.random.default_rng(1)
    x = rng.uniform(0, 30, 60_000)
    text = "[parameters]\na = { start = 1 }\nw = { lower = 0 }\n"
    text += '[[targets]]\ndata = "d"\nmodel = "y ~ normal(a * sin(w * x), 1)"'
    result = fit(make_model(text, d={"x": x, "y": rng.normal(2 * np.sin(2.7 * x))}), Request("newton")).result
    assert result.verdict.grade != "good" or result.estimate[1] == pytest.approx(2.7, abs=0.001)


def test_the_start_decides_between_equal_optima(case_model):
    result = fit(case_model("theophylline"), Request("newton")).result
    assert result.estimate[:3] == pytest.approx([-2.4365, 0.1583, -3.2861], abs=1e-4)
    assert any(finding.parameters == ("log_ke", "log_ka") for finding in result.verdict.findings)


def test_a_latin_hypercube_has_one_point_in_each_slice():
    points = latin_hypercube(np.random.default_rng(1), 50, 3)
    assert (np.sort((points * 50).astype(int), axis=0) == np.arange(50)[:, None]).all()


def test_a_search_keeps_its_best_sets_and_claims_no_optimum(make_model):
    model = make_model('[parameters]\np = "uniform(0, 1)"\n[[targets]]\nmodel = "3 ~ binomial(10, p)"')
    run = fit(model, Request("search", {"draws": 1000, "keep": 10}))
    assert run.result.estimate[0] == pytest.approx(0.3, abs=0.001)
    assert [other.theta[0] for other in run.outcome.others] == pytest.approx([0.3] * 9, abs=0.007)
    assert run.result.verdict.grade == "doubtful"


def test_a_search_names_a_parameter_with_no_range(make_model):
    with pytest.raises(InputError, match="Give a a prior"):
        fit(make_model(CAUCHY, d={"y": POINTS}), Request("search"))


@pytest.mark.parametrize(
    ("names", "rate", "mirror"),
    [
        ("ka ke V", "ke", lambda ka, ke, v: [ke, ka, v * ke / ka]),
        ("ka CL V", "(CL / V)", lambda ka, cl, v: [cl / v, cl, cl / ka]),
        ("ka stay V", "(1 / stay)", lambda ka, stay, v: [1 / stay, 1 / ka, v / stay / ka]),
    ],
)
def test_flip_flop_kinetics_are_named_however_the_rates_are_written(make_model, names, rate, mirror):
    t = np.array([0.25, 0.5, 1, 1.5, 2, 3, 5, 8, 12, 18, 24])
    y = 5 * 1.4 / 1.25 * (np.exp(-0.15 * t) - np.exp(-1.4 * t)) + np.random.default_rng(1).normal(0, 0.05, 11)
    text = "[parameters]\n" + "".join(f"{name} = {{ lower = 0 }}\n" for name in names.split())
    text += '[dynamics]\nkind = "ode"\ninitial = { Gut = 100, C = 0 }\n'
    text += f'flows = {{ "Gut -> C" = "ka * Gut", "C ->" = "{rate} * C" }}\n'
    text += '[[targets]]\ndata = "d"\nmodel = "y ~ normal(C(time) / V, 0.05)"'
    run = fit(make_model(text, d={"time": t, "y": y}), Request("newton"))
    assert run.outcome.others[0].theta == pytest.approx(mirror(*run.result.estimate), rel=1e-3)
    assert "equal_optimum" in {finding.message.code for finding in run.result.verdict.findings}
    values = BoundedObjective(run.model, False).values_in_slices
    images = run_to_end(
        mirror_images(run.model, values, run.result.estimate, run.result.log_likelihood - 1, 100)
    )
    assert np.isclose(images, mirror(*run.result.estimate)).all(axis=1).any()


def test_a_lag_does_not_hide_an_equal_optimum_that_shares_it(make_model):
    t = np.array([0.25, 0.5, 1, 1.5, 2, 3, 5, 8, 12, 18, 24])
    since = np.maximum(t - 0.7, 0)
    y = np.random.default_rng(1).normal(5.6 * (np.exp(-0.15 * since) - np.exp(-1.4 * since)), 0.05)
    text = """
        [parameters]
        ka = { lower = 0, start = 1 }
        ke = { lower = 0, start = 0.1 }
        V = { lower = 0, start = 10 }
        lag = { lower = 0, upper = 3, start = 0.6 }
        [[targets]]
        data = "d"
        model = "y ~ normal(100 / V * ka / (ka - ke) * (exp(-ke * SINCE) - exp(-ka * SINCE)), 0.05)"
    """.replace("SINCE", "max(x - lag, 0)")
    findings = fit(make_model(text, d={"x": t, "y": y}), Request("newton")).result.verdict.findings
    assert [each.parameters for each in findings if each.message.code == "equal_optimum"] == [
        ("ka", "ke", "V")
    ]
