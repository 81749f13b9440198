"""Smooth terms in regressions, against bases and fits that are made apart."""

import numpy as np
import pytest
from scipy.stats import multivariate_normal, norm

from engine.editing.builders.predictor import Predictor
from engine.editing.builders.regression import Regression
from engine.editing.builders.terms import CovariateChoice
from engine.model.model import Model
from tests.building import csv, estimates

RNG = np.random.default_rng(3)
X = np.r_[0, 10, 20, 60, RNG.uniform(0, 10, 19), RNG.uniform(10, 20, 19), RNG.uniform(20, 60, 19)]
ARM = np.arange(len(X)) % 2
Y = np.sin(X / 9) * (1 + ARM) + RNG.normal(0, 0.2, len(X))


@pytest.fixture
def regress(project_of):
    def build(*covariates, crossed=(), x=X):
        project = project_of(d=csv(x=x, arm=ARM, y=Y))
        return Regression("d", "y", predictor=Predictor(covariates, crossed)).build(project)

    return build


def truncated_powers(x, knots):
    """A natural spline's basis, from Hastie, Tibshirani and Friedman's equations 5.4 and 5.5."""
    cubes = np.maximum(x[:, None] - knots, 0) ** 3
    d = (cubes[:, :-1] - cubes[:, -1:]) / (knots[-1] - knots[:-1])
    return np.column_stack([np.ones(len(x)), x, d[:, :-1] - d[:, -1:]])


def assert_same_fit(project, design):
    residuals = Y - design @ np.linalg.lstsq(design, Y)[0]
    model = Model(project)
    best = estimates(project)[list(model.names)].to_numpy()[None]
    assert len(model.names) == design.shape[1] + 1
    assert model.log_likelihood(best) == pytest.approx(norm.logpdf(residuals, 0, residuals.std()).sum())


def test_a_spline_fits_as_another_basis_of_the_same_space_does(regress):
    project = regress(CovariateChoice("x", smooth="spline"))
    assert_same_fit(project, truncated_powers(X, np.array([0, 10, 20, 60.0])))


def test_a_spline_may_differ_between_groups(regress):
    project = regress(
        CovariateChoice("arm", "0"), CovariateChoice("x", smooth="spline"), crossed=[("arm", "x")]
    )
    basis = truncated_powers(X, np.array([0, 10, 20, 60.0]))
    assert_same_fit(project, np.hstack([basis, basis * ARM[:, None]]))


def test_a_wave_of_dates_is_a_cosine_and_a_sine_of_a_year(regress):
    days = (X * 12).round()
    project = regress(
        CovariateChoice("x", smooth="seasonal"), x=np.datetime64("2019-05-06") + days.astype(int)
    )
    phase = 2 * np.pi * days / 365.25
    assert_same_fit(project, np.column_stack([np.ones(len(X)), np.cos(phase), np.sin(phase)]))


def test_a_walk_joins_its_knots_by_lines_and_goes_with_its_model(regress):
    project = regress(CovariateChoice("x", smooth="walk", size="20"))
    model, knots = Model(project), np.array([0.4, 1.0, -0.5])
    theta = np.array([[0.1, 0.3, 0.2, *knots]])
    assert model.predict(theta)[0][0] == pytest.approx(0.1 + np.interp(X, [0, 20, 40, 60], [0, *knots]))
    walk = multivariate_normal(cov=0.09 * np.minimum.outer([1, 2, 3], [1, 2, 3]))
    level = np.array([[0.1, 0.3, 0.2, 0, 0, 0]])
    assert model.log_prior(theta) - model.log_prior(level) == pytest.approx(
        walk.logpdf(knots) - walk.logpdf(0 * knots)
    )
    assert not Regression("d", "y").build(project).spec.series


def test_a_spline_is_straight_beyond_its_knots_unless_it_is_held(make_model, refusal):
    model = make_model('[parameters]\nx = "normal(0, 1)"')
    knots, values, x = np.array([0, 1, 4, 5.0]), [1, 3, 0, 2], np.array([-2, 0, 0.3, 4, 4.5, 9])
    expected = truncated_powers(x, knots) @ np.linalg.solve(truncated_powers(knots, knots), values)
    assert model.evaluate("spline(x, 0, 1, 1, 3, 4, 0, 5, 2)", x[:, None]) == pytest.approx(expected)
    held = model.evaluate("spline(x, 0, 1, 1, 3, 4, 0, 5, 2, outside = 'hold')", x[:, None])
    assert held == pytest.approx([1, *expected[1:-1], 2])
    assert "must increase" in str(refusal(model.evaluate, "spline(x, 1, 0, 1, 2)", x[:, None]))


@pytest.mark.parametrize(
    ("covariate", "words"),
    [
        (CovariateChoice("arm", smooth="spline"), "from 2 to 2"),
        (CovariateChoice("x", smooth="seasonal"), "period must be a number"),
        (CovariateChoice("arm", smooth="seasonal", size="2"), "too far apart"),
    ],
)
def test_a_term_that_the_data_cannot_show_is_refused(regress, refusal, covariate, words):
    assert words in str(refusal(regress, covariate))
