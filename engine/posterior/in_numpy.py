"""A `Posterior` for likelihoods that are written in NumPy. Derivatives are central differences."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

import numpy as np

from engine.arrays import Floats
from engine.compiler.machine import Plan, Step
from engine.messages import InputError
from engine.posterior.geometry import Geometry
from engine.posterior.protocol import Parameter, Traits, Unsimulable
from engine.posterior.transform import Transform

RELATIVE_STEP = 1e-5
"""Near the cube root of the machine epsilon, where rounding and truncation spoil a difference equally."""


class NumpyPosterior(ABC):
    """A subclass gives the prior and the likelihood and, for ABC, `simulated_errors`."""

    def __init__(self, parameters: Sequence[Parameter], traits: Traits) -> None:
        self.parameters, self.traits, self.shape = tuple(parameters), traits, Geometry(len(parameters))
        self.names = tuple(each.name for each in parameters)
        self.lower, self.upper = np.array([(each.lower, each.upper) for each in parameters], float).T
        self.transform = Transform(self.lower, self.upper)

    @abstractmethod
    def prior_quantile(self, unit: Floats) -> Floats: ...

    @abstractmethod
    def log_prior(self, sets: Floats) -> Floats: ...

    @abstractmethod
    def log_likelihood(self, sets: Floats) -> Floats: ...

    def simulated_errors(self, sets: Floats, rng: np.random.Generator, noise: bool) -> Floats:
        raise InputError(Unsimulable.CANNOT_SIMULATE())

    def estimate_likelihood(self, sets: Floats, seeds: Floats, particles: int) -> Floats:
        return self.log_likelihood(sets)

    def explain_estimate(self, theta: Floats, particles: int) -> InputError:
        return self.explain(theta) or InputError(Unsimulable.NOT_STOCHASTIC())

    def error_sds(self) -> Floats:
        return np.full(self.traits.rows, np.nan)

    def start(self) -> Floats:
        return np.asarray(self.prior_quantile(np.full((1, len(self.names)), 0.5))[0])

    def draw_prior(self, rng: np.random.Generator, n: int) -> Floats:
        return self.prior_quantile(rng.random((n, len(self.names))))

    def density(self, gradient: bool) -> "_CalledBack":
        def log_density(points: Floats) -> Floats:
            return self._values(self.transform.constrain(points), True) + self.transform.log_jacobian(points)

        return _CalledBack(_Differenced(log_density), len(self.names), gradient)

    def objective(self, with_prior: bool = False) -> "_Differenced":
        return _Differenced(lambda sets: self._values(sets, with_prior))

    def prepare_gradients(self, sets: Floats) -> None:  # noqa: B027
        """Nothing is kept between runs, so there is nothing to prepare."""

    def is_curved(self, theta: Floats, rng: np.random.Generator) -> bool:
        return True

    def explain(self, theta: Floats) -> InputError | None:
        return None

    def _values(self, sets: Floats, with_prior: bool) -> Floats:
        prior = self.log_prior(sets)
        return np.where(prior > -np.inf, self.log_likelihood(sets) + (prior if with_prior else 0), -np.inf)


class _Differenced:
    exact_information = quick_information = False

    def __init__(self, values: Callable[[Floats], Floats]) -> None:
        self._values = values

    def value(self, theta: Floats) -> float:
        return float(self._values(theta[None])[0])

    def gradient(self, theta: Floats) -> tuple[float, Floats]:
        return self.value(theta), _differences(self._values, theta)

    def hessian(self, theta: Floats) -> Floats:
        matrix = _differences(lambda sets: np.array([_differences(self._values, at) for at in sets]), theta)
        return (matrix + matrix.T) / 2

    def information(self, theta: Floats, roughly: bool = False) -> Floats:
        return -self.hessian(theta)


def _differences(function: Callable[[Floats], Floats], theta: Floats) -> Floats:
    steps = np.diag(RELATIVE_STEP * np.maximum(np.abs(theta), 1))
    above, below = np.split(function(np.vstack([theta + steps, theta - steps])), 2)
    return np.asarray((above - below).T / (2 * steps.diagonal()))


class _CalledBack:
    """A density whose one step is a call from machine code back into Python. An exception is a failed run."""

    def __init__(self, function: _Differenced, size: int, gradient: bool) -> None:
        self.position, self.gradient, self.value = np.zeros(size), np.zeros(size), np.zeros(1)

        def fill(_: int) -> None:
            self.value[0], self.gradient[:] = (
                function.gradient(self.position) if gradient else (function.value(self.position), 0)
            )

        self._plan = Plan([Step.in_python(fill, lambda _: self.value.fill(np.nan))])
        self.plan = self._plan.addresses

    def evaluate(self) -> float:
        self._plan.run()
        return float(self.value[0])
