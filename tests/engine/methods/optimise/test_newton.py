import json

import numpy as np
import pandas as pd
import pytest

from engine.messages import InputError
from engine.project.examples import examples
from engine.runs.run import Request
from engine.runs.runner import Runner, fit, load_model

THREE = [("newton", {}), ("scoring", {}), ("bfgs", {"initial": "fisher"}), ("bfgs", {"initial": "identity"})]
THETA = (15 + np.sqrt(53809)) / 394
LINKAGE = """
    [parameters]
    theta = { prior = "uniform(0, 1)", start = 0.5 }
    [[targets]]
    data = "d"
    model = "count ~ multinomial(case(cell == 1, 1/2 + theta/4, cell == 4, theta/4, (1 - theta)/4))"
"""


@pytest.fixture
def linkage(make_model):
    return make_model(LINKAGE, d={"cell": [1, 2, 3, 4], "count": [125, 18, 20, 34]})


def surface(make_model, parameters, height):
    return make_model(f'[parameters]\n{parameters}\n[[targets]]\nlog_likelihood = "{height}"')


def codes(run):
    return [finding.message.code for finding in run.result.verdict.findings]


@pytest.mark.parametrize(("method", "settings"), [*THREE, ("root", {})])
def test_linkage_reaches_the_root_of_its_quadratic(linkage, method, settings):
    result = fit(linkage, Request(method, settings)).result
    assert result.estimate[0] == pytest.approx(THETA, abs=2e-11)
    assert result.verdict.grade == "good"
    assert result.summary["sd"][0] == pytest.approx(0.0526120 if method == "scoring" else 0.0514673, abs=1e-7)


def test_newton_takes_the_textbook_steps(linkage):
    path = fit(linkage, Request("newton")).outcome.path
    theta = 0.5
    for iterate in path:
        assert iterate.theta[0] == pytest.approx(theta, rel=1e-12)
        score = 125 / (2 + theta) - 38 / (1 - theta) + 34 / theta
        theta += score / (125 / (2 + theta) ** 2 + 38 / (1 - theta) ** 2 + 34 / theta**2)
    assert len(path) - 1 <= 5
    assert not any(iterate.safeguarded for iterate in path)


@pytest.mark.parametrize(("method", "settings"), THREE)
@pytest.mark.parametrize(
    ("information", "errors"), [("expected", [0.437556, 0.631469]), ("observed", [0.389613, 0.554676])]
)
def test_oil_spills(case_model, method, settings, information, errors):
    result = fit(case_model("oil-spills"), Request(method, {**settings, "information": information})).result
    assert result.estimate == pytest.approx([1.097153, 0.937555], abs=6e-7)
    assert result.summary["sd"].tolist() == pytest.approx(errors, abs=6e-7)
    assert result.verdict.grade == "good"


@pytest.mark.parametrize(("method", "settings"), THREE)
def test_leukaemia(case_model, method, settings):
    result = fit(case_model("leukemia-6mp"), Request(method, settings)).result
    assert result.estimate == pytest.approx([1.365758, -3.070704, -1.730872], abs=6e-7)
    assert result.summary["sd"][:3].tolist() == pytest.approx([0.201165, 0.558070, 0.413082], abs=6e-7)
    assert result.summary["sd"][3] == pytest.approx(np.exp(-1.730872) * 0.413082, rel=1e-5)
    assert result.verdict.grade == "good"


@pytest.mark.parametrize("name", ["birthweight-logistic", "lung-weibull"])
def test_newton_matches_published_regressions(case, case_model, name):
    reference = pd.read_csv(case(name) / "reference.csv")
    result = fit(case_model(name), Request("newton")).result
    assert result.estimate == pytest.approx(reference["recomputed"].to_numpy(), rel=1e-6)
    assert result.summary["sd"].to_numpy() == pytest.approx(reference["recomputed_se"].to_numpy(), rel=1e-5)


@pytest.mark.parametrize("start", ["start1", "start2"])
@pytest.mark.parametrize("number", range(16))
def test_scoring_reaches_the_certified_values(case, make_model, number, start):
    folder = case("nist-strd-nonlinear")
    problem = json.loads((folder / "index.json").read_text())[number]
    starts = zip(problem["parameters"], problem[start], strict=True)
    parameters = "\n".join(f"{name} = {{ start = {value} }}" for name, value in starts)
    target = f'data = "d"\nmodel = "{problem["response"]} ~ normal({problem["formula"]}, sigma)"'
    text = f"[parameters]\n{parameters}\nsigma = {{ lower = 0 }}\n[[targets]]\n{target}"
    result = fit(make_model(text, d=(folder / problem["file"]).read_text()), Request("scoring")).result
    assert result.estimate[:-1] == pytest.approx(problem["certified"], rel=1e-8, abs=0)
    assert result.verdict.grade == "good"
    if problem["name"] != "Lanczos1":  # Its residuals are rounding error.
        errors = result.summary["sd"].to_numpy()[:-1] * np.sqrt(problem["n"] / problem["degrees_of_freedom"])
        assert errors == pytest.approx(problem["certified_sd"], rel=1e-6, abs=0)


def test_the_raw_method_leaves_the_domain_where_the_safeguard_acts():
    model = load_model(next(path for path in examples() if path.parent.name == "oil-spills"))
    raw = fit(model, Request("bfgs", {"initial": "identity", "safeguard": "off"}))
    start, end = raw.outcome.path
    assert end.theta == pytest.approx(start.theta + start.gradient)
    assert raw.result.verdict.grade == "failed"
    assert "left_domain" in codes(raw)
    assert fit(model, Request("bfgs", {"initial": "identity"})).outcome.path[1].safeguarded


@pytest.mark.parametrize(("method", "settings"), THREE)
def test_a_start_on_a_saddle_is_left(make_model, method, settings):
    model = surface(make_model, "a = {}\nb = {}", "-a^2 + b^2 - b^4")
    run = fit(model, Request(method, {**settings, "starts": 1}))
    assert np.abs(run.result.estimate) == pytest.approx([0, np.sqrt(0.5)], abs=1e-8)
    assert "equal_optimum" in codes(run)


def test_raw_newton_on_a_saddle_is_not_good(make_model):
    model = surface(make_model, "a = { start = 1 }\nb = { start = 0.01 }", "-a^2 + b^2 - b^4")
    run = fit(model, Request("newton", {"safeguard": "off"}))
    assert run.result.verdict.grade == "doubtful"
    assert "saddle" in codes(run)


@pytest.mark.parametrize(("method", "settings"), THREE)
def test_a_start_far_in_a_tail_comes_back(make_model, method, settings):
    text = '[parameters]\na = { start = 800 }\n[[targets]]\nmodel = "3 ~ binomial(10, inv_logit(a))"'
    assert fit(make_model(text), Request(method, settings)).result.estimate[0] == pytest.approx(np.log(3 / 7))


@pytest.mark.parametrize("method", ["newton", "scoring", "bfgs", "nelder-mead", "root"])
def test_a_start_on_an_impossible_bound_runs(make_model, method):
    text = (
        '[parameters]\np = { prior = "uniform(0, 1)", start = 0 }\n[[targets]]\nmodel = "3 ~ binomial(10, p)"'
    )
    run = fit(make_model(text), Request(method))
    assert run.result.estimate[0] == pytest.approx(0.3, rel=1e-5)
    assert "moved_start" in codes(run)


def test_data_that_are_impossible_everywhere_name_their_row(make_model):
    text = '[parameters]\nu = { lower = 1, upper = 2 }\n[[targets]]\ndata = "d"\nmodel = "y ~ uniform(0, u)"'
    with pytest.raises(InputError) as raised:
        fit(make_model(text, d={"y": [0.5, 7.0]}), Request("newton"))
    assert raised.value.place.line == 3


def test_the_posterior_objective_adds_the_prior(make_model):
    model = make_model('[parameters]\np = "beta(2, 5)"\n[[targets]]\nmodel = "3 ~ binomial(10, p)"')
    result = fit(model, Request("newton", {"objective": "posterior"})).result
    assert result.estimate[0] == pytest.approx(4 / 15)
    assert result.log_likelihood == pytest.approx(np.log(120 * (4 / 15) ** 3 * (11 / 15) ** 7))


@pytest.mark.parametrize(("limit", "code"), [({"iterations": 2}, "iterations"), ({"budget": 3}, "budget")])
def test_a_limit_is_named_and_can_be_raised(linkage, limit, code):
    run = fit(linkage, Request("newton", limit))
    assert run.result.verdict.grade == "doubtful"
    assert code in codes(run)
    assert run.result.summary["sd"].isna().all()
    assert Runner(linkage, Request("newton"), run.state).complete().result.estimate[0] == pytest.approx(THETA)


def test_a_likelihood_that_rises_for_ever_is_said_to(make_model):
    assert "unbounded" in codes(fit(surface(make_model, "b = {}", "2 * b"), Request("newton")))


def test_nelder_mead_follows_a_constraint(make_model):
    text = """
        constraints = ["a < b"]
        [parameters]
        a = { start = 0 }
        b = { start = 1 }
        [[targets]]
        log_likelihood = "-(a - 2)^2 - (b - 1)^2"
    """
    run = fit(make_model(text), Request("auto"))
    assert run.outcome.method == "nelder-mead"
    assert run.result.estimate == pytest.approx([1.5, 1.5], abs=1e-4)
    # Along a = b the log-likelihood is -2 (a - 1.5)^2, less a constant.
    assert run.result.summary["sd"].tolist() == pytest.approx([0.5, 0.5])
    assert run.result.verdict.grade == "good"
    assert "on_edge" in codes(run)


def test_root_refuses_two_parameters(make_model):
    with pytest.raises(InputError, match="one parameter"):
        fit(surface(make_model, "a = {}\nb = {}", "-a^2 - b^2"), Request("root"))
