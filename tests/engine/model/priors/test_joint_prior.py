import numpy as np
import pytest
from scipy import stats

from engine.messages import InputError


def draws(model, n=40_000):
    return model.draw_prior(np.random.default_rng(0), n)


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ('{ prior = "normal(0, 1)", lower = 0 }', stats.halfnorm()),
        ('{ prior = "normal(0, 1)", lower = 30, upper = 31 }', stats.truncnorm(30, 31)),
        ('{ prior = "exponential(rate = 2)", upper = 1 }', stats.truncexpon(2, scale=0.5)),
        ('{ prior = "uniform(0, 4)", lower = -1, upper = 2 }', stats.uniform(0, 2)),
        ('"gamma(shape = 2, rate = 4)"', stats.gamma(2, scale=0.25)),
        ('"beta(2, 8)"', stats.beta(2, 8)),
    ],
)
def test_a_truncated_prior_is_normalised_in_density_and_quantiles(make_model, entry, expected):
    model, unit = make_model(f"[parameters]\nbeta = {entry}"), np.array([[0.01], [0.5], [0.9]])
    sets = model.prior_quantile(unit)
    np.testing.assert_allclose(sets, expected.ppf(unit), rtol=1e-9)
    np.testing.assert_allclose(model.log_prior(sets), expected.logpdf(sets[:, 0]), rtol=1e-9)
    assert (model.lower[0], model.upper[0]) == pytest.approx(expected.support())
    assert model.log_prior(model.lower[None] - 1)[0] == -np.inf


def test_constraints_restrict_and_renormalise(make_model):
    model = make_model('constraints = ["a < b"]\n[parameters]\na = "uniform(0, 1)"\nb = "uniform(0, 1)"')
    np.testing.assert_allclose(draws(model).mean(axis=0), [1 / 3, 2 / 3], atol=0.005)
    np.testing.assert_allclose(
        model.log_prior(np.array([[0.1, 0.2], [0.2, 0.1]])), [np.log(2), -np.inf], atol=0.008
    )
    assert model.start()[0] < model.start()[1]
    density = model.density(gradient=False)
    density.position[:] = [1, 0]
    assert density.evaluate() == model.objective().value(np.array([0.6, 0.5])) == -np.inf


def test_a_hierarchical_prior_is_drawn_parents_first(make_model):
    text = """
        [parameters]
        z = { prior = "normal(m[region], spread)", by = "school", lower = 0 }
        m = { prior = "normal(10, 2)", by = "region" }
        [equations]
        twice = "2 * z[school]"
    """
    model = make_model(text, d={"school": list("abc"), "region": list("nns"), "spread": [1, 1, 3]})
    assert model.names + model.derived_names == (
        "z[a]",
        "z[b]",
        "z[c]",
        "m[n]",
        "m[s]",
        "twice[a]",
        "twice[b]",
        "twice[c]",
    )
    np.testing.assert_allclose(np.cov(draws(model)[:, :3].T)[0], [5, 4, 0], atol=0.15)
    theta = np.array([1.0, 2, 3, 0.5, 4])
    means, sds = theta[[3, 3, 4]], np.array([1, 1, 3])
    expected = (
        stats.truncnorm(-means / sds, np.inf, means, sds).logpdf(theta[:3]).sum()
        + stats.norm(10, 2).logpdf(theta[3:]).sum()
    )
    assert model.log_prior(theta[None])[0] == pytest.approx(expected)


def test_a_dirichlet_row_has_its_moments(make_model):
    model = make_model(
        '[parameters]\nrow = { prior = "dirichlet(5, 2, 1, 2)", names = ["a", "b", "c", "d"] }'
    )
    sets = draws(model)
    rows, expected = np.column_stack([sets[:, 0], model.derived(sets)]), stats.dirichlet([5, 2, 1, 2])
    assert model.derived_names == ("b", "c", "d")
    np.testing.assert_allclose(rows.mean(axis=0), expected.mean(), atol=0.003)
    np.testing.assert_allclose(np.cov(rows.T), expected.cov(), atol=5e-4)


def test_flat_parameters_start_inside_their_bounds_and_cannot_be_drawn(make_model):
    model = make_model(
        "[parameters]\na = {}\nb = { lower = 2 }\nc = { upper = 0 }\n"
        "d = { lower = 0, upper = 4 }\ne = { start = 7 }"
    )
    np.testing.assert_allclose(model.start(), [0, 3, -1, 2, 7])
    np.testing.assert_allclose(
        model.transform.constrain(model.transform.unconstrain(model.start() + 0.3)), model.start() + 0.3
    )
    with pytest.raises(InputError, match="none for a, b, c, d, e"):
        draws(model)
