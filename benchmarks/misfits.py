"""How often a true model is called a misfit, and how often a wrong one is caught.

python -m benchmarks.misfits [--seeds 300] [--only WORD] [--write]
"""

import argparse
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from benchmarks.verdicts import write_section
from engine.analysis.verdict.findings import Fit
from engine.model.model import Model
from engine.project.project import read_project
from engine.runs.run import Request, Run
from engine.runs.runner import fit


@dataclass(frozen=True)
class Study:
    name: str
    project: str
    columns: Callable[[np.random.Generator, int], dict]
    """Drawn by NumPy, and never by the program under test."""
    rows: int
    method: str = "newton"

    def run(self, seed: int, rows: int | None = None) -> Run:
        with TemporaryDirectory() as folder:
            table = pd.DataFrame(self.columns(np.random.default_rng(seed), rows or self.rows))
            table.to_csv(Path(folder, "d.csv"), index=False)
            path = Path(folder, "project.toml")
            path.write_text(f'format = 1\n[data]\nd = "d.csv"\n{self.project}', encoding="utf-8")
            return fit(Model(read_project(path)), Request(self.method, seed=seed, workers=1))

    def tally(self, seeds: int) -> Counter:
        return Counter(self.run(seed).result.verdict.fit for seed in range(1, seeds + 1))


def target(model, more=""):
    return f'[[targets]]\ndata = "d"\nmodel = "{model}"\n{more}\n'


def regression(model, more="", positive="", free="a b"):
    entries = [f"{name} = {{ start = 0.3 }}" for name in free.split()]
    entries += [f"{name} = {{ lower = 0, start = 1 }}" for name in positive.split()]
    return "\n".join(["[parameters]", *entries, target(model, more)])


def along_x(draw):
    """`draw` is given a line that rises from 0 to 1 with x."""

    def columns(rng, rows):
        x = np.linspace(-1, 1, rows)
        return {"x": x, "y": draw(rng, (x + 1) / 2)}

    return columns


def by_week(draw):
    return lambda rng, rows: {"week": np.arange(rows), "y": draw(rng, np.linspace(0, 1, rows))}


def over_weeks(model):
    return regression(f"y ~ {model}".replace("* x", "* week / 20"), positive="s")


def family(name, model, draw, positive="", rows=50):
    return Study(name, regression(f"y ~ {model}", positive=positive), along_x(draw), rows)


def followed(draw, entry=False, visits=False):
    """Two arms, with about 30% censored."""

    def columns(rng, rows):
        size = 4 * rows if entry else rows
        x = np.arange(size) % 2
        times, ends = draw(rng, np.exp(x / 2)), rng.uniform(0.5, 4, size)
        begins = rng.uniform(0, 0.5, size) * entry
        table = {"x": x, "y": np.minimum(times, ends), "seen": (times < ends).astype(int), "begin": begins}
        if visits:
            last, before = np.floor(ends * 2) / 2, np.floor(np.minimum(times, 99) * 2) / 2
            table |= {"y": np.minimum(before, last), "end": np.where(times < last, before + 0.5, np.nan)}
        return {name: values[times > begins][:rows] for name, values in table.items()}

    return columns


def weibull(shape):
    return lambda rng, scale: scale * rng.weibull(shape, scale.size)


def survival(name, model, draw, positive="k", more="", rows=150, **design):
    keys = 'until = "end"' if design.get("visits") else 'event = "seen"'
    keys += '\nentry = "begin"' * design.get("entry", False)
    project = regression(f"y ~ {model}", f"{keys}\n{more}", positive)
    return Study(name, project, followed(draw, **design), rows)


def outbreak(second_wave=0.0, size=20):
    """Daily cases of an SIR epidemic, by small Euler steps."""

    def columns(rng, rows):
        susceptible, infectious, cases = 4995.0, 5.0, np.zeros(rows)
        for step in range(200 * rows):
            infections = 0.55 * susceptible * infectious / 5000 / 200
            susceptible, infectious = susceptible - infections, infectious * (1 - 0.25 / 200) + infections
            cases[step // 200] += infections
        days = np.arange(1, rows + 1)
        mean = cases + second_wave * np.exp(-(((days - 0.8 * rows) / 3) ** 2) / 2)
        return {"day": days, "y": rng.negative_binomial(size, size / (size + mean))}

    return columns


def weekly(cut=1.0, step=7):
    """Reported cases of an SIR epidemic in 100,000, whose transmission is `cut` from day 35 to day 75."""

    def columns(rng, rows):
        susceptible, infectious, cases = 99_990.0, 10.0, np.zeros(rows)
        for tick in range(50 * step * rows):
            infections = 0.4 * (cut if 35 < tick / 50 < 75 else 1) * susceptible * infectious / 1e5 / 50
            susceptible, infectious = susceptible - infections, infectious * (1 - 0.2 / 50) + infections
            cases[tick // (50 * step)] += infections
        days = step * np.arange(1, rows + 1)
        return {"day": days, "since": days - step, "y": rng.negative_binomial(20, 20 / (20 + cases / 10))}

    return columns


def lognormal(rng, scale):
    return scale * rng.lognormal(0, 0.8, scale.size)


def crossing(rng, scale):
    return rng.weibull(np.where(scale > 1, 2, 0.9))


def seasonal_peak(rng, rows):
    weeks = np.arange(rows)
    mean = 20 + 50 * np.exp(-(((weeks - rows / 2) / (rows / 12)) ** 2) / 2)
    return {"x": weeks / rows, "y": rng.negative_binomial(20, 20 / (20 + mean))}


def cells(rng, rows):
    x = np.arange(rows) % 4
    chances = np.exp(0.3 * np.arange(4)) / np.exp(0.3 * np.arange(4)).sum()
    return {"x": x, "draw": np.arange(rows) // 4, "y": rng.multinomial(30, chances, rows // 4).ravel()}


def published(rng, rows):
    x = np.linspace(-1, 1, rows)
    y = np.exp(rng.normal(x / 2, 0.2))
    return {"x": x, "y": y, "low": y * np.exp(-1.96 * 0.2), "high": y * np.exp(1.96 * 0.2)}


def below_limit(rng, rows):
    x = np.linspace(-1, 1, rows)
    y = np.exp(rng.normal(x, 0.7))
    return {"x": x, "y": np.where(y < 0.5, np.nan, y), "end": np.maximum(y, 0.5)}


def clustered(rng, rows):
    group = np.arange(rows) // 3
    return {
        "g": [f"g{at}" for at in group],
        "y": rng.poisson(np.exp(2 + rng.normal(0, 0.6, rows // 3)[group])),
    }


def held_out(rng, rows):
    x = np.arange(rows) / rows
    return {"x": x, "y": rng.normal(1 + x, 0.3)}


def logistic(x):
    return 1 / (1 + np.exp(-x))


def overdispersed(ratio, mean=10):
    return lambda rng, m: rng.negative_binomial(mean * np.exp(m) / (ratio - 1), 1 / ratio)


SIR = """
[parameters]
beta = { prior = "lognormal(meanlog = -0.5, sdlog = 1)", start = 0.55 }
gamma = { prior = "lognormal(meanlog = -1.4, sdlog = 1)", start = 0.25 }
size = { prior = "lognormal(meanlog = 2, sdlog = 1.5)", start = 10 }
[dynamics]
kind = "ode"
initial = { S = 4995, I = 5, R = 0 }
flows = { "S -> I" = "beta * S * I / 5000", "I -> R" = "gamma * I" }
""" + target("y ~ negative_binomial(mean = moved('S -> I', day - 1, day), size = size)")
REPORTED = """
[parameters]
beta = "uniform(0.2, 1)"
reported = "uniform(0, 1)"
seeds = "log_uniform(1, 1000)"
size = "log_uniform(0.3, 300)"
[dynamics]
kind = "ode"
initial = { S = "1e5 - seeds", I = "seeds", R = 0 }
flows = { "S -> I" = "beta * S * I / 1e5", "I -> R" = "0.2 * I" }
""" + target("y ~ negative_binomial(mean = reported * moved('S -> I', since, day), size = size)")
TWO_WAVES = "two waves, fitted by one with a free dispersion"
CLUSTERS = """
[parameters]
a = "normal(2, 2)"
tau = { prior = "normal(0, 1)", lower = 0 }
u = { prior = "normal(0, tau)", by = "g" }
""" + target("y ~ poisson(exp(a + u[g]))")
LINE, RATE = "a + b * x", "exp(a + b * x)"
NORMAL, POISSON = f"normal({LINE}, s)", f"poisson({RATE})"
NEGATIVE_BINOMIAL = f"negative_binomial(mean = {RATE}, size = 1 / s)"
WEIBULL, EXPONENTIAL = f"weibull(shape = k, scale = {RATE})", f"exponential(rate = {RATE})"
BERNOULLI = f"bernoulli(inv_logit({LINE}))"
VALIDATED = regression(f"y ~ {NORMAL}", 'where = "x < 0.5"', "s") + target(
    f"y ~ {NORMAL}", 'where = "x >= 0.5"\nuse = "validation"'
)

TRUE = [
    family("normal", NORMAL, lambda r, m: r.normal(m, 0.3), "s"),
    family("normal, few rows", NORMAL, lambda r, m: r.normal(m, 0.3), "s", 8),
    family("normal, known sd", f"normal({LINE}, 0.3)", lambda r, m: r.normal(m, 0.3), rows=20),
    family("normal, rounded to its sd", NORMAL, lambda r, m: np.round(r.normal(3 * m, 1)), "s", 2000),
    family("Student's t", f"student_t(4, {LINE}, s)", lambda r, m: m + r.standard_t(4, m.size), "s"),
    family("Cauchy", f"cauchy({LINE}, s)", lambda r, m: m + r.standard_cauchy(m.size), "s"),
    family("lognormal", f"lognormal(meanlog = {LINE}, sdlog = s)", lambda r, m: r.lognormal(m, 0.5), "s"),
    family("gamma", f"gamma(shape = s, rate = {RATE})", lambda r, m: r.gamma(3, np.exp(m)), "s"),
    family("beta", f"beta({RATE}, s)", lambda r, m: r.beta(2 * np.exp(m), 3), "s"),
    family("exponential", EXPONENTIAL, lambda r, m: r.exponential(np.exp(m))),
    family("Poisson", POISSON, lambda r, m: r.poisson(10 * np.exp(m))),
    family("Poisson, mostly zeros", POISSON, lambda r, m: r.poisson(0.1 * np.exp(m)), rows=200),
    family("negative binomial", NEGATIVE_BINOMIAL, lambda r, m: r.poisson(r.gamma(2, 4 * np.exp(m))), "s"),
    family("Bernoulli", BERNOULLI, lambda r, m: r.binomial(1, logistic(3 * m - 2)), rows=200),
    family("binomial", f"binomial(20, inv_logit({LINE}))", lambda r, m: r.binomial(20, logistic(3 * m - 2))),
    family(
        "beta-binomial",
        f"beta_binomial(20, {RATE}, s)",
        lambda r, m: r.binomial(20, r.beta(np.exp(m), 2)),
        "s",
    ),
    Study(
        "multinomial",
        regression(
            "y ~ multinomial(exp(b * x) / (1 + exp(b) + exp(2 * b) + exp(3 * b)))", 'by = "draw"', free="b"
        ),
        cells,
        40,
    ),
    Study("published estimates", regression(f"y ~ estimate({RATE}, low, high, scale = 'log')"), published, 6),
    Study(
        "below a limit of detection",
        regression(f"y ~ lognormal(meanlog = {LINE}, sdlog = s)", 'until = "end"', "s"),
        below_limit,
        60,
    ),
    survival("exponential, censored", EXPONENTIAL, weibull(1), ""),
    survival("Weibull, censored", WEIBULL, weibull(1.5)),
    survival("Weibull, late entry", f"weibull_ph(shape = k, rate = {RATE})", weibull(1.5), entry=True),
    survival("exponential, seen at visits", EXPONENTIAL, weibull(1), "", visits=True),
    survival(
        "Weibull, with a cured fraction",
        WEIBULL,
        lambda r, s: np.where(r.random(s.size) < 0.3, np.inf, weibull(2)(r, s)),
        more='cured = "0.3"',
    ),
    survival(
        "Weibull, with a background hazard",
        WEIBULL,
        lambda r, s: np.minimum(weibull(1.5)(r, s), 2 * r.weibull(2, s.size)),
        more='background = "t / 2"',
    ),
    survival(
        "log-logistic, censored",
        f"log_logistic(shape = k, scale = {RATE})",
        lambda r, s: s * np.exp(r.logistic(0, 0.5, s.size)),
    ),
    survival(
        "Gompertz, censored",
        f"gompertz(shape = k, rate = {RATE})",
        lambda r, s: np.log1p(2 * r.exponential(s)),
    ),
    survival(
        "generalised gamma, censored",
        f"generalised_gamma(mu = {LINE}, sigma = k, q = 0.5)",
        lambda r, s: s * r.gamma(4, 0.25, s.size),
    ),
    Study("a validation target", VALIDATED, held_out, 60),
    Study("an SIR epidemic", SIR, outbreak(), 50),
    Study("an SIR epidemic", SIR, outbreak(), 50, "imis"),
    Study(
        "a short series, with a normal error", over_weeks(NORMAL), by_week(lambda r, m: r.normal(m, 0.3)), 15
    ),
    Study(
        "a short series of counts",
        over_weeks(NEGATIVE_BINOMIAL),
        by_week(lambda r, m: r.poisson(r.gamma(2, 4 * np.exp(3 * m)))),
        20,
    ),
    Study("a short series of reported cases", REPORTED, weekly(), 18),
    Study("a short series of reported cases", REPORTED, weekly(), 18, "imis"),
    Study("hierarchical Poisson, 3 rows a group", CLUSTERS, clustered, 60, "nuts"),
]
WRONG = [
    Study("a missed peak: a second wave, under an SIR model", SIR, outbreak(second_wave=60), 50),
    Study("a missed peak: a second wave, under an SIR model", SIR, outbreak(second_wave=60), 50, "imis"),
    Study(TWO_WAVES, REPORTED, weekly(0.45, step=12), 15),
    Study(TWO_WAVES, REPORTED, weekly(0.45, step=9), 20),
    Study(TWO_WAVES, REPORTED, weekly(0.45), 26),
    Study(TWO_WAVES, REPORTED, weekly(0.45), 26, "imis"),
    Study(TWO_WAVES, REPORTED, weekly(0.45, step=5), 40),
    Study(
        "a missed peak: 3.5 times the baseline, under a trend",
        regression(f"y ~ {NEGATIVE_BINOMIAL}", positive="s"),
        seasonal_peak,
        40,
    ),
    family(
        "a wrong trend: a line through a parabola 4 sd deep",
        NORMAL,
        lambda r, m: r.normal(16 * (m - 0.5) ** 2, 1),
        "s",
        40,
    ),
    family(
        "a wrong trend: exponential growth through a plateau",
        POISSON,
        lambda r, m: r.poisson(40 * logistic(10 * m - 4)),
        rows=30,
    ),
    family(
        "a wrong trend: a logistic line through a U",
        BERNOULLI,
        lambda r, m: r.binomial(1, logistic(16 * (m - 0.5) ** 2 - 1.5)),
        rows=300,
    ),
    family("Poisson, on counts with 3 times its variance", POISSON, overdispersed(3), rows=30),
    family("Poisson, on counts with 2.2 times its variance", POISSON, overdispersed(2.2), rows=60),
    family(
        "Poisson, with 25% extra zeros",
        POISSON,
        lambda r, m: r.poisson(3 * np.exp(m)) * (r.random(m.size) > 0.25),
        rows=100,
    ),
    family(
        "a constant sd, on errors that grow with the mean",
        NORMAL,
        lambda r, m: r.normal(20 * m, 0.3 + 4 * m),
        "s",
        100,
    ),
    survival("exponential, on Weibull times of shape 1.5", EXPONENTIAL, weibull(1.5), ""),
    survival("exponential, on Weibull times of shape 0.7", EXPONENTIAL, weibull(0.7), ""),
    survival("exponential, on Weibull times of shape 1.6", EXPONENTIAL, weibull(1.6), "", rows=100),
    survival(
        "exponential, on Weibull times of shape 2, with late entry", EXPONENTIAL, weibull(2), "", entry=True
    ),
    survival(
        "exponential, on Weibull times of shape 2, seen at visits", EXPONENTIAL, weibull(2), "", visits=True
    ),
    survival(
        "Weibull, where 40% are cured",
        WEIBULL,
        lambda r, s: np.where(r.random(s.size) < 0.4, np.inf, weibull(2)(r, s / 2)),
        rows=200,
    ),
    survival("Weibull, on lognormal times", WEIBULL, lognormal, rows=300),
    survival("one Weibull shape, for arms whose curves cross", WEIBULL, crossing, rows=200),
]
TRIVIAL = [
    family("Poisson, with 5% more variance", POISSON, overdispersed(1.05), rows=1_000_000),
    family(
        "Poisson, with a ripple of 2%",
        POISSON,
        lambda r, m: r.poisson(10 * np.exp(m + 0.02 * np.sin(12 * m))),
        rows=1_000_000,
    ),
    family(
        "normal, on Student's t with 15 degrees of freedom",
        NORMAL,
        lambda r, m: m + r.standard_t(15, m.size),
        "s",
        1_000_000,
    ),
    survival("exponential, on Weibull times of shape 1.05", EXPONENTIAL, weibull(1.05), "", rows=1_000_000),
]


def table(heading, studies, seeds):
    lines, total = [f"| {heading} | rows | method | called a misfit |", "|---" * 4 + "|"], Counter()
    for study in studies:
        counts = study.tally(seeds if study.method == "newton" else max(seeds // 3, 1))
        checked = counts.total() - counts[Fit.UNCHECKED]
        lines.append(
            f"| {study.name} | {study.rows:,} | `{study.method}` | {counts[Fit.MISFIT]} of {checked} |"
        )
        print(lines[-1], flush=True)
        total += Counter(misfits=counts[Fit.MISFIT], checked=checked)
    return lines, total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=300)
    parser.add_argument("--only", default="", help="the studies whose name holds this")
    parser.add_argument("--write", action="store_true", help="put the tables in docs/validation.md")
    options = parser.parse_args()
    true, wrong, trivial = (
        [each for each in kind if options.only in each.name] for kind in (TRUE, WRONG, TRIVIAL)
    )
    lines, total = table("a true model", true, options.seeds)
    share = total["misfits"] / max(total["checked"], 1)
    counted = f"{total['misfits']} of {total['checked']:,} true models ({share:.1%})"
    summary = f"In all, **{counted}** were called misfits."
    print(summary)
    lines += ["", summary, "", *table("a wrong model", wrong, options.seeds)[0]]
    lines += ["", *table("a trivial departure", trivial, 1 + options.seeds // 150)[0]]
    if options.write:
        write_section("misfits", lines)


if __name__ == "__main__":
    main()
