"""A row at a removable singularity has the value and the derivatives of the limit."""

import numpy as np
import pytest

PARAMETERS = "[parameters]\na = {}\nb = {}\n"
THETA = np.array([0.7, 1.3])


def derivatives(model):
    objective = model.objective()
    return np.concatenate(
        [
            np.hstack(objective.gradient(THETA)),
            objective.hessian(THETA).ravel(),
            objective.information(THETA).ravel(),
        ]
    )


@pytest.mark.parametrize(
    ("written", "limit"),
    [
        ("normal(a + b / (1 + (a / x)^b), 1)", "normal(a, 1)"),
        ("normal(a + b / (1 + a^b / x^b), 1)", "normal(a, 1)"),
        ("normal(a + b / (1 + (x / a)^-b), 1)", "normal(a, 1)"),
        ("normal(a + b / (1 + (x / a)^b), 1)", "normal(a + b, 1)"),
        ("normal(a + b / (1 + exp(b * (log(x) - log(a)))), 1)", "normal(a + b, 1)"),
        ("normal(a + b / (1 + 10^((a - log10(x)) * b)), 1)", "normal(a, 1)"),
        ("normal(a + b * inv_logit(b * log(x / a)), 1)", "normal(a, 1)"),
        ("normal(a + b * exp(-a / x), 1)", "normal(a, 1)"),
        ("normal(a + b * exp(-a / (z - 5)), 1)", "normal(a, 1)"),
        ("normal(a + exp(-exp(-b * log(x * a))), 1)", "normal(a, 1)"),
        ("normal(a + b * x * log(x / a), 1)", "normal(a, 1)"),
        ("normal(a * (1 - exp(-b * x)) / x, 1)", "normal(a * b, 1)"),
        ("normal(sin(a * x) / (b * x), 1)", "normal(a / b, 1)"),
        ("normal(if(x > 0, b * log(x * a), a), 1)", "normal(a, 1)"),
        ("normal(if(x > a, (x - a)^b * sqrt(x - a) + log(x - a)^2, b), 1)", "normal(b, 1)"),
        ("poisson(a + exp(a + b * log(x)))", "poisson(a)"),
    ],
)
def test_the_limit_is_taken(make_model, written, limit):
    found, expected = (
        derivatives(
            make_model(
                f'{PARAMETERS}[[targets]]\ndata = "d"\nmodel = "y ~ {text}"', d={"x": [0], "y": [2], "z": [5]}
            )
        )
        for text in (written, limit)
    )
    np.testing.assert_allclose(found, expected, atol=1e-12)


@pytest.mark.parametrize("written", ["bernoulli(inv_logit(a + b * log(x)))", "poisson(exp(a + b * log(x)))"])
def test_no_events_at_no_dose_say_nothing(make_model, written):
    text = f'{PARAMETERS}[[targets]]\ndata = "d"\nmodel = "y ~ {written}"'
    with_zero = derivatives(make_model(text, d={"x": [0, 2], "y": [0, 1]}))
    np.testing.assert_allclose(with_zero, derivatives(make_model(text, d={"x": [2], "y": [1]})), atol=1e-8)


def test_a_singularity_that_cannot_be_removed_is_named(make_model):
    model = make_model(
        f'{PARAMETERS}[[targets]]\ndata = "d"\nmodel = "y ~ normal(a + b * log(x), 1)"',
        d={"x": [1, 0], "y": [0, 1]},
    )
    assert model.explain(THETA).place.line == 3


def test_a_state_that_starts_at_0_may_divide(make_model):
    def model(effect):
        return make_model(f"""{PARAMETERS}
            [equations]
            now = "{effect}"
            [dynamics]
            kind = "ode"
            initial = {{ C = 0, E = 0 }}
            derivatives = {{ C = 1, E = "now" }}
            [[targets]]
            log_likelihood = "E(3) + now(0)"
        """)

    found, expected = (
        np.hstack(model(each).objective().gradient(THETA))
        for each in ("1 / (1 + (a / C)^b)", "C^b / (a^b + C^b)")
    )
    np.testing.assert_allclose(found, expected, rtol=1e-8)


@pytest.mark.parametrize(("text", "value"), [("-1 / 0", -np.inf), ("a / 0", np.inf), ("0 / 0", np.nan)])
def test_a_division_by_a_written_0_is_as_in_r(make_model, text, value):
    np.testing.assert_equal(make_model(PARAMETERS).evaluate(text, THETA[None])[0], value)
