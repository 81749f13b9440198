import numpy as np
from scipy.optimize import BFGS

from engine.methods.optimise.bfgs_update import update_terms, updated_curvature


def test_the_curvature_and_its_inverse_are_updated_as_by_scipy():
    step, fall = np.array([1.0, -2.0, 0.5]), np.array([2.0, -1.0, 1.5])
    theirs = BFGS(init_scale=1.0)
    theirs.initialize(3, "hess")
    theirs.update(step, fall)
    np.testing.assert_allclose(updated_curvature(np.eye(3), step, fall, 0.2), theirs.get_matrix())
    p, q = update_terms(step, fall, fall @ step, fall @ fall, True)
    np.testing.assert_allclose(
        np.eye(3) + np.outer(p, step) + np.outer(q, fall), np.linalg.inv(theirs.get_matrix())
    )


def test_damping_keeps_the_curvature_positive_definite():
    step = np.array([1.0, 0.0])
    assert np.linalg.eigvalsh(updated_curvature(np.eye(2), step, -step, 0.2)).min() > 0
