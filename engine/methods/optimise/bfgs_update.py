"""The BFGS update of a curvature matrix or of its inverse (Nocedal and Wright 2006, sections 6.1 and 6.3)."""

import numpy as np

from engine.arrays import Floats

DAMPED_SHARE = 0.2
"""Powell's (1978): a damped update keeps this share of the curvature along the step."""


def update_terms(
    wanted: Floats, image: Floats, seen: float, expected: float, is_inverse: bool
) -> tuple[Floats, Floats]:
    """The p and q for which `matrix + outer(p, wanted) + outer(q, image)` maps x to `wanted`.

    `image` is `matrix @ x`, `seen` is `x @ wanted`, and `expected` is `x @ image`. A curvature maps a step to
    the fall in the gradient, and its inverse the other way: the two updates are the ends of Broyden's class.
    """
    p, q = wanted / seen, -image / expected
    return (p + expected / seen * (p + q), -p) if is_inverse else (p, q)


def updated_curvature(matrix: Floats, step: Floats, fall: Floats, damped_below: float) -> Floats:
    """`fall` is the old gradient less the new.

    If it shows under `damped_below` of the curvature expected, damping keeps the matrix positive definite.
    """
    image = matrix @ step
    expected, seen = step @ image, step @ fall
    if not expected > 0:
        return matrix + np.outer(fall, fall) / seen if seen > 0 else matrix
    if seen < damped_below * expected:
        fall = image + (1 - DAMPED_SHARE) * expected / (expected - seen) * (fall - image)
    p, q = update_terms(fall, image, float(step @ fall), float(expected), False)
    return np.asarray(matrix + np.outer(p, fall) + np.outer(q, image))
