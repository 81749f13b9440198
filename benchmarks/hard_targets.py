"""Posteriors that defeat samplers, each as a project with its exact marginal distributions."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from scipy import stats

from engine.arrays import Floats
from engine.model.model import Model
from engine.project.project import parse_project

Cdf = Callable[[Floats], Floats]


@dataclass(frozen=True)
class HardTarget:
    name: str
    description: str
    priors: Mapping[str, str | None]
    log_likelihood: str
    marginals: Mapping[str, Cdf] = field(default_factory=dict)
    """Empty for an improper posterior, which has no right answer."""
    watershed: tuple[str, float] | None = None
    """A parameter, and the value of it that parts two modes."""

    def model(self) -> Model:
        entries = [
            f'{name} = "{prior}"' if prior else f"{name} = {{}}" for name, prior in self.priors.items()
        ]
        lines = [
            "format = 1",
            "[parameters]",
            *entries,
            "[[targets]]",
            f'log_likelihood = "{self.log_likelihood}"',
        ]
        return Model(parse_project("\n".join(lines), Path("project.toml")))


def _scale_mixture(means: Floats, sds: Floats, log_weights: Floats) -> Cdf:
    """The distribution of a normal whose mean and sd vary over a fine grid."""
    weights = np.exp(log_weights) / np.exp(log_weights).sum()
    return lambda x: stats.norm.cdf(np.asarray(x)[..., None], means, sds) @ weights


def two_modes() -> HardTarget:
    marginal = _scale_mixture(np.array([-4.0, 5.0]), np.array([1.0, 0.3]), np.log([0.75, 0.25]))
    return HardTarget(
        "two modes",
        "75% in a normal at (-4, -4) with sd 1, and 25% in one at (5, 5) with sd 0.3",
        dict.fromkeys("xy", "uniform(-20, 20)"),
        "log_sum_exp(log(0.75) - ((x + 4)^2 + (y + 4)^2) / 2, "
        "log(0.25 / 0.09) - ((x - 5)^2 + (y - 5)^2) / 0.18)",
        dict.fromkeys("xy", marginal),
        watershed=("x", 2.5),
    )


def funnel(size: int = 9) -> HardTarget:
    names, v = [f"x{i}" for i in range(1, size + 1)], np.linspace(-15, 15, 3001)
    return HardTarget(
        "funnel",
        f"Neal's: v is normal with sd 3, and {size} others are normal with sd exp(v / 2)",
        {"v": "uniform(-15, 15)"} | dict.fromkeys(names, "uniform(-3000, 3000)"),
        f"-v^2 / 18 - {size} * v / 2 - ({' + '.join(f'{name}^2' for name in names)}) * exp(-v) / 2",
        {"v": stats.norm(0, 3).cdf}
        | dict.fromkeys(names, _scale_mixture(0 * v, np.exp(v / 2), -(v**2) / 18)),
    )


def banana() -> HardTarget:
    x = np.linspace(0, 60, 6001) + 0.005
    return HardTarget(
        "banana",
        "x is normal with sd 10, and y is normal about x^2 / 10 with sd 1",
        {"x": "uniform(-60, 60)", "y": "uniform(-20, 400)"},
        "-x^2 / 200 - (y - x^2 / 10)^2 / 2",
        {"x": stats.norm(0, 10).cdf, "y": _scale_mixture(x**2 / 10, np.ones(x.size), -(x**2) / 200)},
    )


def thin_ridge() -> HardTarget:
    log_a = np.linspace(np.log(0.1), np.log(10), 200_001)
    # Integrating over b leaves a density in log a that is flat, except where b meets its bounds.
    density = stats.norm.cdf(log_a + np.log(10), 1e-4, 0.01) - stats.norm.cdf(log_a + np.log(0.1), 1e-4, 0.01)
    cumulative = np.cumsum(density) / density.sum()
    return HardTarget(
        "thin ridge",
        "a and b are uniform on (0.1, 10), and only their product is measured, to 1%",
        dict.fromkeys("ab", "uniform(0.1, 10)"),
        "-(log(a * b) / 0.01)^2 / 2",
        dict.fromkeys("ab", lambda a: np.interp(np.log(a), log_a, cumulative)),
    )


def heavy_tails() -> HardTarget:
    return HardTarget(
        "heavy tails",
        "a Cauchy distribution in two dimensions",
        dict.fromkeys("xy", "uniform(-100000, 100000)"),
        "-1.5 * log(1 + x^2 + y^2)",
        dict.fromkeys("xy", stats.cauchy.cdf),
    )


def improper() -> HardTarget:
    return HardTarget(
        "improper",
        "only a + b + c is measured, and a and b have no priors",
        {"a": None, "b": None, "c": "normal(0, 1)"},
        "-(a + b + c - 3)^2 / 2",
    )


def correlated(size: int = 30) -> HardTarget:
    names, rho = [f"x{i}" for i in range(1, size + 1)], 0.9
    steps = [f"(x{i + 1} - 2 - {rho} * (x{i} - 2))^2" for i in range(1, size)]
    information = np.linalg.inv(rho ** np.abs(np.subtract.outer(range(size), range(size))))
    covariance = np.linalg.inv(information + np.eye(size) / 100)
    means, sds = covariance @ information @ np.full(size, 2.0), np.sqrt(covariance.diagonal())
    return HardTarget(
        f"{size} dimensions",
        f"a normal in which each parameter has a correlation of {rho} with the next, under priors of sd 10",
        dict.fromkeys(names, "normal(0, 10)"),
        f"-(x1 - 2)^2 / 2 - ({' + '.join(steps)}) / (2 * (1 - {rho}^2))",
        {name: stats.norm(mean, sd).cdf for name, mean, sd in zip(names, means, sds, strict=True)},
    )


TARGETS = (two_modes, funnel, banana, thin_ridge, heavy_tails, improper, correlated)
