"""Curvature matrices of models with many levels, against matrix algebra and closed forms."""

import numpy as np
import pytest

from engine.model.evaluation.sparsity import Probes

REGRESSION = """
    [parameters]
    slope = {}
    unused = {}
    u = { by = "school", prior = "normal(slope, 2)" }
    v = { by = "teacher" }
    [[targets]]
    data = "d"
    model = "y ~ poisson(exp(slope * x + u[school] + v[teacher]))"
"""


@pytest.mark.parametrize("nested", [True, False])
def test_a_regression_with_levels_has_the_hessian_of_its_design_matrix(make_model, nested):
    rng = np.random.default_rng(1)
    teacher = np.arange(180) // 3
    school = teacher // 3 if nested else np.append(np.arange(20), rng.integers(20, size=160))
    table = {"school": school, "teacher": teacher, "x": rng.normal(size=180), "y": rng.poisson(2, 180)}
    model, theta = make_model(REGRESSION, d=table), rng.normal(0, 0.3, 82)
    design = np.column_stack([table["x"], np.zeros(180), np.eye(20)[school], np.eye(60)[teacher]])
    expected = design.T * np.exp(design @ theta) @ design
    np.testing.assert_allclose(model.objective().hessian(theta), -expected, atol=1e-12)
    np.testing.assert_allclose(model.objective().information(theta), expected, atol=1e-12)
    deviations = np.eye(82)[2:22] - np.eye(82)[0]
    with_priors = expected + deviations.T @ deviations / 4
    np.testing.assert_allclose(model.objective(with_prior=True).hessian(theta), -with_priors, atol=1e-12)
    if nested:
        # The slope, a school, and each of its three teachers.
        assert len(Probes(model._likelihood).groups) == 5


def test_subjects_with_their_own_trajectories_have_the_hessian_of_the_closed_form(make_model):
    rng = np.random.default_rng(2)
    table = {"subject": np.arange(60) // 4, "time": rng.uniform(0.5, 3, 60), "y": rng.normal(3, 1, 60)}
    shared = """
    [parameters]
    sigma = { lower = 0 }
    k = { by = "subject", lower = 0 }
    dose = { by = "subject" }
    [[targets]]
    data = "d"
    """
    solved = """model = "y ~ normal(A(time), sigma)"
    [dynamics]
    kind = "ode"
    by = "subject"
    initial = { A = "dose[subject]" }
    flows = { "A ->" = "k[subject] * A" }
    """
    closed = 'model = "y ~ normal(dose[subject] * exp(-k[subject] * time), sigma)"'
    ours, exact = (make_model(shared + text, d=table).objective() for text in (solved, closed))
    theta = np.concatenate([[1.2], rng.uniform(0.2, 0.6, 15), rng.uniform(4, 8, 15)])
    steps = 1e-5 * np.eye(31)
    by_hand = np.array([exact.gradient(theta + step)[1] - exact.gradient(theta - step)[1] for step in steps])
    np.testing.assert_allclose(exact.hessian(theta), by_hand / 2e-5, atol=1e-6)
    np.testing.assert_allclose(ours.hessian(theta), by_hand / 2e-5, atol=1e-4)
