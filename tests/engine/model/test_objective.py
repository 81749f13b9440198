"""Gradients and Hessians of every kind of model, against finite differences at random points."""

import numpy as np
import pytest

DYNAMIC = """
    [series]
    cover = {{ data = "d", at = "time", value = "x", between = "linear", outside = "hold" }}
    [parameters]
    a = "uniform(0.2, 0.4)"
    b = "lognormal(meanlog = -2, sdlog = 0.2)"
    c = {{ prior = "normal(4.5, 0.3)", upper = 5 }}
    z = {{ prior = "normal(0, b)", by = "g" }}
    [dynamics]
    kind = "{kind}"
    initial = {{ S = "100 * (1 - b)", I = "100 * b", R = 0 }}
    {dynamics}
    [[targets]]
    data = "d"
    model = "y ~ negative_binomial(mean = exp(z[g]) * (I(time) + {reading}), size = c)"
"""
FLOWS = 'flows = {{ "S -> I" = "{}", "I -> R" = "b * I" }}'.format
SIR = FLOWS("a * S * I / 100")
NEW = "moved('S -> I', time - 1, time)"
KINDS = {
    "ode": (
        "ode",
        FLOWS("a * S * I / 100 * (1 + cover(t) * sin(t))"),
        "total(I^2, 0, time, discount = b) / 100",
    ),
    "switch": ("ode", FLOWS("if(t > c, a, b) * S * I / 100"), NEW),
    "threshold": ("ode", FLOWS("if(R > c, a, b) * S * I / 100"), NEW),
    "start": ("ode", f'start = "-c"\n{SIR}', NEW),
    "dose": ("ode", f'{SIR}\njumps = [{{ at = "c", every = 3, move = {{ "S -> R" = "b * S" }} }}]', NEW),
    "delay": ("ode", SIR, "moved('S -> I', time - 1, time, delay = lognormal(meanlog = c / 5, sdlog = 0.5))"),
    "stiff": ("ode", f'{SIR}\nderivatives = {{ R = "1e5 * (a * S - R)" }}', "R(time)"),
    "equilibrium": (
        "ode",
        'equilibrium = true\nflows = { "S -> I" = "a * S * (1 + (t > 2))", "I -> S" = "b * I" }',
        NEW,
    ),
    "by": ("ode", f'by = "g"\n{FLOWS("a * exp(z[g]) * S * I / 100")}', NEW),
    "strata": ("ode", f'strata = "g"\n{FLOWS("a * exp(z[g]) * S * sum(I) / 300")}', NEW),
    "difference": ("difference", f"step = 0.5\n{SIR}", NEW),
    "markov": (
        "markov",
        'transitions = { "S -> I" = "a * cover(t * b)", "I -> R" = "b" }',
        "total(S, 0, time, correction = 'trapezoid')",
    ),
}
STATIC = """
    [parameters]
    a = "normal(1, 0.1)"
    b = "uniform(0.1, 0.3)"
    z = {{ prior = "normal(b, 0.2)", by = "g", lower = -1 }}
    [[targets]]
    data = "d"
    {}
"""
TARGETS = {
    "levels": 'model = "y ~ poisson(exp(a * x + z[g]))"',
    "zero dose": 'model = "y ~ normal((time - 1)^a, b + 10)"',
    "estimate": "model = \"x ~ estimate(inv_logit(a * x), x / 2, (1 + x) / 2, scale = 'logit')\"",
    "censored": 'model = "time ~ gamma(shape = a, rate = b)"\nevent = "x > 0.4"\n'
    'entry = "time / 3"\ncured = "b"\nbackground = "t / 50"',
    "interval": 'model = "time - 1 ~ generalised_gamma(mu = a, sigma = 3 * b, q = z[g])"\nuntil = "time"',
}


def table():
    rng = np.random.default_rng(0)
    return {
        "time": np.arange(1, 12),
        "g": list("uvwuvwuvwuv"),
        "x": rng.uniform(0.1, 0.9, 11),
        "y": rng.poisson(20, 11),
    }


def differences(function, point, step=1e-5):
    return np.array(
        [(function(point + h) - function(point - h)) / (2 * step) for h in step * np.eye(len(point))]
    )


def project(name):
    if name in TARGETS:
        return STATIC.format(TARGETS[name])
    return DYNAMIC.format(**dict(zip(("kind", "dynamics", "reading"), KINDS[name], strict=True)))


@pytest.mark.parametrize("name", [*KINDS, *TARGETS])
def test_derivatives_agree_with_finite_differences(make_model, name):
    model = make_model(project(name), d=table())
    objective, density, transform = (
        model.objective(with_prior=True),
        model.density(gradient=True),
        model.transform,
    )
    for theta in model.draw_prior(np.random.default_rng(1), 3):
        value, gradient = objective.gradient(theta)
        np.testing.assert_allclose(
            gradient, differences(objective.value, theta), rtol=1e-5, atol=1e-6 * abs(gradient).max()
        )
        hessian = differences(lambda point: objective.gradient(point)[1], theta)
        np.testing.assert_allclose(
            objective.hessian(theta), hessian, rtol=1e-4, atol=1e-6 * abs(hessian).max()
        )
        free = density.position[:] = transform.unconstrain(theta)
        assert density.evaluate() == pytest.approx(value + transform.log_jacobian(free), rel=1e-5)
        on_free_scale = gradient * transform.slope(free) + differences(transform.log_jacobian, free)
        np.testing.assert_allclose(density.gradient, on_free_scale, atol=1e-4 * abs(on_free_scale).max())


@pytest.mark.parametrize("name", ["ode", "by", "markov"])
def test_the_expected_information_is_that_of_the_means(make_model, name):
    text = project(name).replace("negative_binomial(", "poisson(").replace(", size = c", "")
    model = make_model(text, d=table())
    theta = model.start()
    means = model.predict(theta[None])[0][0]
    slopes = differences(lambda point: model.predict(point[None])[0][0], theta, 1e-4)
    np.testing.assert_allclose(
        model.objective().information(theta), slopes / means @ slopes.T, rtol=1e-3, atol=1e-3
    )


@pytest.mark.parametrize("count", [3, 30])
def test_a_logistic_regression_has_the_textbook_matrices(make_model, count):
    rng = np.random.default_rng(count)
    x, theta = rng.normal(size=(100, count)), rng.normal(0, 0.3, count)
    predictor = " + ".join(f"b{i} * x{i}" for i in range(count))
    text = "[parameters]\n" + "".join(f"b{i} = {{}}\n" for i in range(count))
    text += f'[[targets]]\ndata = "d"\nmodel = "y ~ bernoulli(inv_logit({predictor}))"'
    objective = make_model(
        text, d={"y": rng.integers(0, 2, 100), **{f"x{i}": x[:, i] for i in range(count)}}
    ).objective()
    p = 1 / (1 + np.exp(-x @ theta))
    np.testing.assert_allclose(objective.information(theta), x.T * (p * (1 - p)) @ x, atol=1e-10)
    np.testing.assert_allclose(objective.hessian(theta), -x.T * (p * (1 - p)) @ x, atol=1e-10)
    assert np.isfinite(np.append(*objective.gradient(theta + 800))).all()
