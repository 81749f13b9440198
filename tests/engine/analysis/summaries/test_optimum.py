import numpy as np
import pytest

from engine.analysis.optimum.surface import grid
from engine.runs.run import Request
from engine.runs.runner import fit

METHODS = ["newton", "scoring", "bfgs", "nelder-mead"]
RNG = np.random.default_rng(1)
X, NOISE, GROUP = RNG.normal(size=40), RNG.normal(size=40), np.arange(40) % 2
DATA = {
    "x": X,
    "g": GROUP,
    "y": 2 + 3 * X + NOISE,
    "split": 1 * (X > 0.2),
    "none_in_0": GROUP * RNG.poisson(3, 40),
    "narrow": RNG.binomial(8, 0.5, 40),
}


@pytest.fixture
def regression(make_model):
    def make(model, free="", positive="", equations=""):
        lines = [f"{name} = {{}}" for name in free] + [f"{name} = {{ lower = 0 }}" for name in positive]
        parameters = "\n".join(lines)
        target = f'[[targets]]\ndata = "d"\nmodel = "{model}"'
        text = f"[parameters]\n{parameters}\n[equations]\n{equations}\n{target}"
        return make_model(text, d=DATA)

    return make


@pytest.mark.parametrize("method", METHODS)
def test_least_squares_has_its_closed_form(regression, method):
    model = regression("y ~ normal(a + b * x, s)", "ab", "s", 'at_two = "a + 2 * b"')
    result = fit(model, Request(method)).result
    design = np.column_stack([np.ones(40), X])
    estimate, (squares,), *_ = np.linalg.lstsq(design, DATA["y"])
    covariance = squares / 40 * np.linalg.inv(design.T @ design)
    assert result.estimate == pytest.approx([*estimate, np.sqrt(squares / 40)], rel=1e-5)
    assert result.covariance[:2, :2] == pytest.approx(covariance, rel=1e-4)
    at_two = result.summary.iloc[3]
    assert at_two["sd"] == pytest.approx(np.sqrt([1, 2] @ covariance @ [1, 2]), rel=1e-4)
    assert at_two["upper"] - at_two["estimate"] == pytest.approx(1.959964 * at_two["sd"])
    deviance = 40 * (np.log(2 * np.pi * squares / 40) + 1)
    assert dict(result.figures) == pytest.approx({"aic": deviance + 6, "bic": deviance + 3 * np.log(40)})
    assert result.verdict.grade == "good"


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("model", "free", "positive", "code", "named"),
    [
        ("y ~ normal(a + b + c * x, s)", "abc", "s", "singular", "ab"),
        ("y ~ normal(a * b * x, s)", "", "abs", "singular", "ab"),
        ("y ~ normal(a, 1)", "ab", "", "no_effect", "b"),
        ("split ~ bernoulli(inv_logit(a + b * x))", "ab", "", "no_maximum", "ab"),
        ("none_in_0 ~ poisson(exp(a + b * x + c * g))", "abc", "", "no_maximum", "ac"),
        ("2 * g ~ normal(b * g, s)", "b", "s", "spike", "s"),
    ],
)
def test_an_improper_optimum_names_its_parameters(regression, method, model, free, positive, code, named):
    result = fit(regression(model, free, positive), Request(method, {"iterations": 500, "starts": 1})).result
    assert result.verdict.grade == "doubtful"
    (finding,) = (finding for finding in result.verdict.findings if finding.message.code == code)
    assert finding.parameters == tuple(named)
    assert result.summary.set_index("name")["sd"][list(named)].isna().all()


def test_parameters_off_a_ridge_keep_their_standard_errors(regression):
    whole = fit(regression("y ~ normal(a + c * x, s)", "ac", "s"), Request("newton")).result
    split = fit(regression("y ~ normal(a + b + c * x, s)", "abc", "s"), Request("newton")).result
    assert split.summary["sd"][2] == pytest.approx(whole.summary["sd"][1])


@pytest.mark.parametrize("method", METHODS)
def test_an_optimum_on_a_bound_is_reported_as_such(regression, method):
    result = fit(regression("y ~ normal(a - b * x, 1)", "a", "b"), Request(method)).result
    assert result.estimate == pytest.approx([DATA["y"].mean(), 0], abs=1e-4)
    assert result.summary["sd"].tolist() == pytest.approx([40**-0.5, np.nan], nan_ok=True)
    assert [found.parameters for found in result.verdict.findings if found.message.code == "on_bound"] == [
        ("b",)
    ]


def test_a_bound_that_the_model_cannot_stand_on_is_still_found(regression):
    model = regression("narrow ~ negative_binomial(mean = m, size = 1 / k)", "", "mk")
    result = fit(model, Request("newton")).result
    assert result.estimate == pytest.approx([DATA["narrow"].mean(), 0], abs=1e-8)
    assert "on_bound" in [finding.message.code for finding in result.verdict.findings]


def test_an_estimate_near_zero_is_no_plateau(make_model):
    model = make_model('[parameters]\na = {}\n[[targets]]\nmodel = "0.0001 ~ normal(a, 1)"')
    assert fit(model, Request("newton")).result.verdict.grade == "good"


def test_the_tip_of_a_cone_has_no_standard_errors(make_model):
    text = (
        '[parameters]\na = { start = 1 }\nb = { start = 2 }\n[[targets]]\nlog_likelihood = "-sqrt(a^2 + b^2)"'
    )
    result = fit(make_model(text), Request("newton", {"starts": 1})).result
    assert result.verdict.grade == "doubtful"
    assert result.covariance is None


def test_strong_correlations_are_flagged(regression):
    result = fit(regression("y ~ normal(a + b * (x + 10), 1)", "ab"), Request("newton")).result
    assert [found.parameters for found in result.verdict.findings if found.message.code == "correlated"] == [
        ("a", "b")
    ]


def test_contours_are_not_transposed(regression):
    model = regression("y ~ normal(a + b * x, 1)", "ab")
    x, y, heights = grid(model, np.zeros(2), {0: (0, 5), 1: (0, 5)}, 101)
    across, up = np.unravel_index(heights.argmax(), heights.shape)
    assert [y[up], x[across]] == pytest.approx(np.polyfit(X, DATA["y"], 1), abs=0.05)
