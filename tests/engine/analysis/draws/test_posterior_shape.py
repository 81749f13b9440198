import numpy as np
import pytest

from engine.analysis.draws.posterior_shape import interval_shares, prior_quantiles, shape_findings

UNIFORM = np.random.default_rng(1).random((4000, 3))
NORMAL = np.random.default_rng(2).standard_normal((4000, 3))


@pytest.fixture
def model(make_model):
    return make_model("""
        [parameters]
        a = "uniform(0, 1)"
        b = "uniform(0, 1)"
        c = "uniform(0, 1)"
        [[targets]]
        model = "1 ~ normal(a + b + c, 1)"
    """)


def said(model, *columns):
    return {(f.message.code, f.parameters) for f in shape_findings(model, np.column_stack(columns), modes=1)}


def test_a_well_identified_posterior_has_nothing_to_report(model):
    assert said(model, 0.5 + 0.05 * NORMAL) == set()
    assert interval_shares(prior_quantiles(model), 0.5 + 0.05 * NORMAL) == pytest.approx(
        [0.196 / 0.95] * 3, rel=0.06
    )


def test_a_curved_ridge_names_only_its_parameters(model):
    a = 0.1 * 10 ** UNIFORM[:, 0]
    b = 0.09 / a * (1 + 0.01 * NORMAL[:, 1])
    assert said(model, a, b, 0.5 + 0.05 * NORMAL[:, 2]) == {("ridge", ("a", "b"))}


def test_a_ridge_of_three_is_found_though_no_pair_is_strongly_correlated(model):
    simplex = np.random.default_rng(1).dirichlet([3, 3, 3], 4000) + 0.001 * NORMAL
    assert said(model, simplex) == {("ridge", ("a", "b", "c"))}


def test_a_narrow_correlated_posterior_is_not_a_ridge(model):
    a, b, c = (0.5 + 0.02 * NORMAL).T
    assert said(model, a, a + 0.1 * (b - 0.5), c) == {("move_together", ("a", "b"))}


def test_a_pile_up_is_told_from_a_posterior_that_is_only_near_an_edge(model):
    piled, near = 1 + 0.05 * np.log(UNIFORM[:, 0]), 0.01 + 0.001 * NORMAL[:, 1]
    assert said(model, piled, near, UNIFORM[:, 2]) == {("piled_at_upper", ("a",)), ("uninformed", ("c",))}


def test_one_ridge_is_one_finding_whichever_parameter_it_is_seen_from(model):
    """b and c each follow a, and so are tied to each other only through it."""
    a = 0.5 + 0.2 * NORMAL[:, 0]
    found = said(model, a, 0.5 + 1.1 * (a - 0.5) + 0.05 * NORMAL[:, 1], a + 0.07 * NORMAL[:, 2])
    assert [each for each in found if each[0] == "ridge"] == [("ridge", ("a", "b", "c"))]


@pytest.mark.parametrize(
    ("entry", "notes"),
    [
        ('prior = "gamma(shape=2, rate=1)"', 0),
        ('prior = "beta(2, 2)"', 0),
        ('prior = "uniform(0, 1)"', 1),
        ('prior = "normal(1, 1)", lower = 0', 1),
    ],
)
def test_levels_piled_at_an_edge_get_one_note_or_none_if_it_cannot_move(make_model, entry, notes):
    text = f'[parameters]\nm = {{ {entry}, by = "g" }}\n[[targets]]\ndata = "d"\nmodel = "y ~ poisson(m[g])"'
    model = make_model(text, d={"g": ["a", "b", "c"], "y": [0, 0, 0]})
    found = shape_findings(model, -0.01 * np.log(UNIFORM), modes=1)
    assert [(each.message.code, each.parameters) for each in found] == [
        ("piled_at_lower", model.names)
    ] * notes


@pytest.mark.parametrize(
    ("centre", "spread", "is_said"), [(9.5, 1.76, True), (2900, 0.64, False), (200, 0.5, False)]
)
def test_a_scale_that_the_data_have_moved_is_not_called_uninformed(make_model, centre, spread, is_said):
    model = make_model(
        '[parameters]\nsize = "lognormal(q025 = 0.3, q975 = 300)"\n[[targets]]\nmodel = "1 ~ normal(size, 1)"'
    )
    assert (("uninformed", ("size",)) in said(model, centre * np.exp(spread * NORMAL[:, 0]))) == is_said
