"""The problems on which Calibrant is compared with its peers, each as an ordinary project."""

import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

import numpy as np
import pandas as pd
from scipy.integrate import solve_ivp

from engine.compiler.machine import native_width

ROOT = Path(__file__).parents[1]
CASES = ROOT.parent / "shared" / "cases"
POSTERIORDB = (
    "earnings-height",
    "eight-schools",
    "gaussian-mixture",
    "kidiq-momiq",
    "kilpisjarvi",
    "lynx-hare",
)
_MULTILEVEL = """
[parameters]
a = "normal(0, 2)"
b = "normal(0, 2)"
s = { prior = "normal(0, 1)", lower = 0 }
u = { prior = "normal(0, s)", by = "g" }
[[targets]]
data = "d"
model = "y ~ bernoulli(inv_logit(a + b * x + u[g]))"
"""
DAYS = 200
"""The length of the series that are fitted with a random walk."""
_OUTBREAK = """
[series]
log_r = {{ walk = "tau", first = "log_r0", every = {every}, between = "{between}" }}
[constants]
N = {people}
[parameters]
log_r0 = "normal(0.5, 0.5)"
tau = {{ prior = "normal(0, 0.3)", lower = 0 }}
seed = "lognormal(meanlog = {log_seed}, sdlog = 1)"
{dispersion}
[dynamics]
kind = "ode"
initial = {{ S = "N - 2 * seed", E = "seed", I = "seed", R = 0 }}
flows = {{ "S -> E" = "exp(log_r(t)) / 5 * S * I / N", "E -> I" = "E / 3", "I -> R" = "I / 5" }}
[[targets]]
data = "d"
model = "cases ~ {counts}"
"""
_STIFF = """
[parameters]
slow = "lognormal(meanlog = -3, sdlog = 1)"
fastest = "lognormal(meanlog = 17, sdlog = 1)"
fast = "lognormal(meanlog = 9, sdlog = 1)"
[dynamics]
kind = "ode"
initial = { A = 1, B = 0, C = 0 }
flows = { "A -> B" = "slow * A", "B -> C" = "fastest * B^2", "B -> A" = "fast * B * C" }
[[targets]]
data = "d"
model = "y ~ normal(A(time), 0.01)"
"""


@dataclass(frozen=True)
class Problem:
    name: str
    title: str
    work: Literal["solves", "nuts", "optimum"]
    peers: tuple[str, ...]
    write: Callable[[Path], None]
    edit: tuple[str, str] | None = None
    """A change to the project's text that alters its equations but not its answer."""
    avx2: bool = False
    """Whether both sides are held to the vectors of an older processor."""


def _copy(source: Path, folder: Path) -> None:
    text = (source / "project.toml").read_text(encoding="utf-8")
    (table,) = re.findall(r'"(\S+\.csv)"', text)
    shutil.copy(source / table, folder / "data.csv")
    (folder / "project.toml").write_text(text.replace(table, "data.csv"), encoding="utf-8")


def regression(kind: str, rows: int, columns: int, folder: Path) -> None:
    """Simulated covariates that are standard normal, with coefficients near 0."""
    rng = np.random.default_rng(1)
    x = rng.standard_normal((rows, columns)).round(4)
    effect = x @ rng.normal(0, 0.7 / columns**0.5, columns)
    table = pd.DataFrame(x, columns=[f"x{i}" for i in range(columns)])
    terms = " + ".join(f"b{i} * x{i}" for i in range(columns))
    slopes = [f"b{i}" for i in range(columns)]
    if kind == "logistic":
        table["y"] = rng.binomial(1, 1 / (1 + np.exp(-effect)))
        parameters = [f'{name} = "normal(0, 2.5)"' for name in slopes]
        target = f'model = "y ~ bernoulli(inv_logit({terms}))"'
    elif kind == "poisson":
        table["y"] = rng.poisson(np.exp(0.5 + effect))
        parameters = [f"{name} = {{}}" for name in ("a", *slopes)]
        target = f'model = "y ~ poisson(exp(a + {terms}))"'
    else:
        times, ends = np.exp(1 + effect) * rng.weibull(1.5, rows), rng.exponential(6, rows)
        table["time"], table["event"] = np.minimum(times, ends), (times <= ends).astype(int)
        parameters = [f"{name} = {{}}" for name in ("a", *slopes, "log_shape")]
        target = (
            f'model = "time ~ weibull(shape = exp(log_shape), scale = exp(a + {terms}))"\nevent = "event"'
        )
    write_project(
        folder, table, "\n".join(["[parameters]", *parameters, "[[targets]]", 'data = "d"', target])
    )


def multilevel(folder: Path) -> None:
    """A logistic regression with an intercept for each of 100 groups."""
    rng = np.random.default_rng(1)
    table = pd.DataFrame({"g": np.arange(5000) // 50 + 1, "x": rng.standard_normal(5000).round(4)})
    effect = 0.3 + 0.5 * table.x + rng.normal(0, 0.7, 100)[table.g - 1]
    table["y"] = rng.binomial(1, 1 / (1 + np.exp(-effect)))
    write_project(folder, table, _MULTILEVEL)


def stiff(folder: Path) -> None:
    """Robertson's (1966) reactions, with the first amount measured at five times."""
    table = pd.DataFrame({"time": [0.4, 4, 40, 400, 4000], "y": [0.99, 0.91, 0.72, 0.45, 0.18]})
    write_project(folder, table, _STIFF)


def outbreak(
    folder: Path,
    people: int = 1_000_000,
    every: int = 7,
    between: str = "step",
    size: float | None = 20,
    swing: float = 0.35,
    data_seed: int = 1,
) -> None:
    """An SEIR model's daily onsets, as its reproduction number swings. With no `size` they are Poisson."""

    def rates(t: float, y: list[float]) -> list[float]:
        infections = np.exp(0.2 + swing * np.cos(t / 16)) / 5 * y[0] * y[2] / people
        return [-infections, infections - y[1] / 3, y[1] / 3 - y[2] / 5, y[1] / 3]

    seed, rng = max(people / 20_000, 4), np.random.default_rng(data_seed)
    path = solve_ivp(rates, (0, DAYS), [people - 2 * seed, seed, seed, 0], t_eval=range(DAYS + 1), rtol=1e-8)
    means = np.diff(path.y[3]) * (rng.gamma(size, 1 / size, DAYS) if size else 1)
    mean = "moved('E -> I', day - 1, day)"
    entries = _OUTBREAK.format(
        every=every,
        between=between,
        people=people,
        log_seed=round(np.log(seed)),
        dispersion='dispersion = "exponential(rate = 5)"' if size else "",
        counts=f"negative_binomial(mean = {mean}, size = 1 / dispersion)" if size else f"poisson({mean})",
    )
    write_project(folder, pd.DataFrame({"day": np.arange(1, DAYS + 1), "cases": rng.poisson(means)}), entries)


def write_project(folder: Path, table: pd.DataFrame, entries: str) -> None:
    table.to_csv(folder / "data.csv", index=False)
    (folder / "project.toml").write_text(f'format = 1\n[data]\nd = "data.csv"\n{entries}', encoding="utf-8")


def _example(name: str) -> Callable[[Path], None]:
    return partial(_copy, ROOT / "data" / name)


def problems() -> list[Problem]:
    published = [
        Problem(
            name,
            f"posteriordb {name}, NUTS",
            "nuts",
            ("Stan",) if name == "lynx-hare" else ("Stan", "nutpie"),
            partial(_copy, CASES / f"posteriordb-{name}"),
        )
        for name in (POSTERIORDB if CASES.is_dir() else ())
    ]
    listed = [
        Problem(
            "tuberculosis",
            "tuberculosis ODE, 50,000 prior draws",
            "solves",
            ("diffrax",),
            _example("tuberculosis"),
            ("fast * E", "fast * E * (1 + 1e-12 * S)"),
        ),
        Problem(
            "tuberculosis-avx2",
            "tuberculosis ODE, both held to AVX2",
            "solves",
            ("diffrax",),
            _example("tuberculosis"),
            avx2=True,
        ),
        Problem(
            "boarding-school",
            "boarding-school ODE, NUTS",
            "nuts",
            ("Stan",),
            _example("boarding-school-flu"),
            ("gamma * I", "gamma * I * (1 + 1e-12 * I)"),
        ),
        Problem(
            "logistic",
            "logistic regression, 10,000 × 20, NUTS",
            "nuts",
            ("Stan", "nutpie", "NumPyro"),
            partial(regression, "logistic", 10_000, 20),
        ),
        Problem(
            "multilevel",
            "logistic regression, 5,000 rows in 100 groups, NUTS",
            "nuts",
            ("Stan", "nutpie", "NumPyro"),
            multilevel,
        ),
        Problem(
            "linear",
            "linear regression, 100 rows, NUTS",
            "nuts",
            ("Stan", "nutpie", "JAGS"),
            _example("linear-regression"),
            ("slope * x", "slope * x * (1 + 1e-12 * slope * x)"),
        ),
        *published,
        Problem(
            "weibull",
            "Weibull regression, 100,000 × 10, censored",
            "optimum",
            ("survreg", "lifelines"),
            partial(regression, "weibull", 100_000, 10),
        ),
        Problem(
            "poisson",
            "Poisson regression, 1,000,000 × 10",
            "optimum",
            ("statsmodels",),
            partial(regression, "poisson", 1_000_000, 10),
        ),
    ]
    # Elsewhere the first row is already that of AVX2, or the processor lacks it.
    return [problem for problem in listed if not problem.avx2 or native_width() == 8]
