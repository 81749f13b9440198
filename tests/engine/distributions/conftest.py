import casadi as ca
import numpy as np
import pytest


@pytest.fixture(scope="session")
def derivatives():
    """A graph builder as a function of numbers, giving its value, gradient and Hessian."""

    def compiled(build, count):
        inputs = ca.SX.sym("inputs", count)
        value = build(*ca.vertsplit(inputs))
        hessian, gradient = ca.hessian(value, inputs)
        function = ca.Function("f", [inputs], [value, gradient, hessian])

        def at(*point):
            value, gradient, hessian = function(np.array(point, dtype=float))
            return float(value), gradient.full().ravel(), hessian.full()

        return at

    return compiled
