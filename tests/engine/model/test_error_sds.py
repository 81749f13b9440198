"""Which parameters are the sd of normal errors, and of how many rows. The counts are read off the table."""

import pytest

TABLE = {
    "x": [1, 2, 3, 4, 5],
    "y": [1.5, 2.5, 2.0, 4.5, 5.0],
    "arm": ["a", "a", "b", "b", "b"],
    "copies": [1, 0, 2, 3, 1],
    "seen": [1, 1, 0, 1, 1],
}
PARAMETERS = "[parameters]\nm = { start = 1 }\ns = { lower = 0 }\nu = { lower = 0 }\n"


def target(model, more=""):
    return f'[[targets]]\ndata = "d"\nmodel = "{model}"\n{more}\n'


@pytest.mark.parametrize(
    ("targets", "expected"),
    [
        (target("y ~ normal(m * x, s)"), [0, 5, 0]),
        (target("y ~ lognormal(meanlog = m, sdlog = s)"), [0, 5, 0]),
        (target("y ~ normal(m, s / sqrt(x))"), [0, 5, 0]),
        (target("y ~ normal(m, s)", 'weights = "copies"'), [0, 7, 0]),
        (target("y ~ normal(m, s)", 'where = "x > 2"'), [0, 3, 0]),
        (target("y ~ normal(m, if(arm == 'a', s, u))"), [0, 2, 3]),
        (target("y ~ normal(m, s)") + target("x ~ normal(m, 2 * s)"), [0, 10, 0]),
        (target("y ~ normal(m, s)") + target("x ~ poisson(s)", 'use = "validation"'), [0, 5, 0]),
        (target("y ~ normal(m, s)") + target("x ~ poisson(s)"), [0, 0, 0]),
        (target("y ~ normal(m + s, s)"), [0, 0, 0]),
        (target("y ~ normal(m, s + u * x)"), [0, 0, 0]),
        (target("y ~ normal(m, s + 1)"), [0, 0, 0]),
        (target("y ~ normal(m, s * m)"), [0, 0, 0]),
        (target("y ~ normal(m, 1 / s)"), [0, 0, 0]),
        (target("y ~ normal(m, 2)"), [0, 0, 0]),
        (target("y ~ normal(s, m)"), [0, 0, 0]),
        (target("y ~ cauchy(m, s)"), [0, 0, 0]),
        (target("y ~ lognormal(meanlog = m, sdlog = s)", 'event = "seen"'), [0, 0, 0]),
    ],
)
def test_an_sd_has_its_rows_counted_unless_it_has_another_use(make_model, targets, expected):
    assert make_model(PARAMETERS + targets, d=TABLE).shape.error_rows.tolist() == expected


def test_an_sd_by_level_has_the_rows_of_its_level(make_model):
    text = '[parameters]\nm = {}\ns = { by = "arm", lower = 0 }\n' + target("y ~ normal(m, s[arm])")
    assert make_model(text, d=TABLE).shape.error_rows.tolist() == [0, 2, 3]


@pytest.mark.parametrize(("rate", "expected"), [("u", [0, 5, 0]), ("s", [0, 0, 0])])
def test_a_use_in_the_dynamics_is_another_use(make_model, rate, expected):
    dynamics = f'[dynamics]\nkind = "ode"\ninitial = {{ A = "m" }}\nderivatives = {{ A = "{rate}" }}\n'
    model = make_model(PARAMETERS + dynamics + target("y ~ normal(A(x), s)"), d=TABLE)
    assert model.shape.error_rows.tolist() == expected
