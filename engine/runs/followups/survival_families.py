"""The standard survival families, each fitted to every group of a target's rows and extrapolated."""

from collections.abc import Collection, Generator
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from engine.analysis.kaplan_meier import Lifetimes, is_lifetime, lifetimes_by_group, step_curve
from engine.analysis.optimum.confidence_region import Region, delta_errors
from engine.analysis.verdict.findings import Verdict
from engine.analysis.verdict.next_steps import listed
from engine.arrays import Floats, Integers
from engine.editing.entries import put
from engine.messages import Catalogue, InputError, Message, suggest
from engine.methods.pausing import run_to_end
from engine.model.model import Model, Target
from engine.model.targets.other_risks import OtherRisks
from engine.project.project import parse_project
from engine.project.schema import ParameterEntry, TargetEntry
from engine.runs.messages import After
from engine.runs.run import Request, Run
from engine.runs.runner import Runner
from engine.runs.storage.atomic_files import write_csv

CURVE_POINTS = 201

Expected = tuple[Floats, Floats] | None
"""Times, and the share that the background hazard alone would leave alive."""


class Families(Catalogue):
    BY_GROUP = "Each group is fitted by itself."
    WITHOUT_COVARIATES = (
        "The families have no covariates: they leave out {names}, so each curve is that of its whole "
        "group, and is not adjusted for differences between groups."
    )
    CURE_ESTIMATED = "Each family has a cured fraction of its own, since the target estimates one."
    CURE_KEPT = "Each family has the target’s cured fraction."
    BACKGROUND = "Each family describes the hazard beyond the target’s background. The curves include both."


def _families(mean: float) -> dict[str, dict[str, float]]:
    """Each family's arguments, with starts near the exponential of this mean."""
    return {
        "exponential": {"rate": 1 / mean},
        "weibull": {"shape": 1, "scale": mean},
        "lognormal": {"meanlog": np.log(0.7 * mean), "sdlog": 1.2},
        "log_logistic": {"shape": 1.4, "scale": 0.7 * mean},
        "gompertz": {"shape": 0.01 / mean, "rate": 1 / mean},
        "gamma": {"shape": 1, "rate": 1 / mean},
        "generalised_gamma": {"mu": np.log(mean), "sigma": 1, "q": 1},
    }


ANY_SIGN = {"lognormal": ("meanlog",), "gompertz": ("shape",), "generalised_gamma": ("mu", "q")}


@dataclass(frozen=True)
class FamilyFit:
    family: str
    group: str
    estimates: dict[str, float]
    verdict: Verdict
    log_likelihood: float
    aic: float
    bic: float
    times: Floats
    survival: Floats
    hazard: Floats
    """From time 0 to the horizon."""
    restricted_mean: float
    restricted_mean_error: float
    """The mean time lived before the horizon, and its standard error by the delta method."""


def survival_target(model: Model, name: str | None = None) -> Target:
    """The target of that name, or else the first with times to an event."""
    timed = {*_families(1.0), "weibull_ph"}
    targets = {
        target.name: target for target in model.targets if is_lifetime(target) or target.distribution in timed
    }
    if not targets:
        raise InputError(After.NOT_SURVIVAL())
    if name is not None and name not in targets:
        raise InputError(After.NO_SUCH_TARGET(name=name, hint=suggest(name, targets)))
    return targets[name or next(iter(targets))]


def fit_families(target: Target, horizon: float, only: Collection[str] = ()) -> list[FamilyFit]:
    """Fits each family, with the target's cured fraction and background hazard. See `family_notes`."""
    return run_to_end(fitting_families(target, horizon, only))


def fitting_families(
    target: Target, horizon: float, only: Collection[str] = (), groups: Collection[str] = ()
) -> Generator[None, None, list[FamilyFit]]:
    """Fits every family to every group, unless some are named, and yields after each step."""
    if not 0 < horizon < np.inf:
        raise InputError(After.BAD_HORIZON())
    for name in set(only) - _families(1.0).keys():
        raise InputError(After.NO_SUCH_FAMILY(name=name, hint=suggest(name, _families(1.0))))
    fits = []
    for group, lives in lifetimes_by_group(target).items():
        if groups and group not in groups:
            continue
        rows = np.flatnonzero(target.groups == (target.group_labels or ("",)).index(group))
        risks = target.other_risks
        expected = risks.expected_survival(rows, horizon) if risks and risks.has_background else None
        for family, fitted in _models(lives, risks, rows, only):
            run = yield from Runner(fitted, Request("newton", workers=1)).completing()
            fits.append(_described(family, group, run, horizon, expected))
    return fits


def family_notes(target: Target) -> list[Message]:
    """What the fits keep of the target, and what they leave out."""
    risks, notes = target.other_risks, []
    if len(target.group_labels) > 1:
        notes.append(Families.BY_GROUP())
    if risks is None:
        return notes
    firsts = np.unique(target.groups, return_index=True)[1][target.groups]
    if others := [name for name, values in risks.covariates().items() if (values != values[firsts]).any()]:
        notes.append(Families.WITHOUT_COVARIATES(names=listed(others)))
    if risks.has_cure:
        notes.append(Families.CURE_ESTIMATED() if risks.known_cure() is None else Families.CURE_KEPT())
    return notes + [Families.BACKGROUND()] * risks.has_background


def family_table(fits: list[FamilyFit]) -> pd.DataFrame:
    """A row for each fit, by group: the best AIC first, and last those whose verdict is not good."""
    table = pd.DataFrame(
        {
            "group": fit.group,
            "family": fit.family,
            "log_likelihood": fit.log_likelihood,
            "aic": fit.aic,
            "bic": fit.bic,
            "restricted_mean": fit.restricted_mean,
            "sd": fit.restricted_mean_error,
            "verdict": fit.verdict.grade.value,
            "fit": fit.verdict.fit.value,
            "estimates": ", ".join(f"{name} = {value:.6g}" for name, value in fit.estimates.items()),
        }
        for fit in fits
    )
    order = np.lexsort((table["aic"], table["verdict"] != "good", pd.factorize(table["group"])[0]))
    return table.iloc[order].reset_index(drop=True)


def _models(
    lives: Lifetimes, risks: OtherRisks | None, rows: Integers, only: Collection[str]
) -> Generator[tuple[str, Model], None, None]:
    """Each family's model of these lives, whose positions among the target's are `rows`."""
    ended = np.isfinite(lives.right)
    columns = {"time": lives.left, "seen": ended.astype(int)}
    keys = {"event": "seen == 1"}
    if (lives.left < lives.right)[ended].any():
        columns["until"], keys = np.where(ended, lives.right, np.nan), {"until": "until"}
    if lives.entry.any():
        columns["entry"], keys["entry"] = lives.entry, "entry"
    shared = {}
    if risks and risks.has_background:
        # Only an event's likelihood holds it.
        columns["background"] = risks.background_at(rows, np.where(ended, lives.left, lives.entry))
        keys["background"] = "background"
    if risks and risks.has_cure:
        keys["cured"] = "cured"
        if (known := risks.known_cure()) is not None:
            columns["cured"] = known[rows]
        else:
            plateau = np.clip(step_curve("", lives).survival[-1], 0.05, 0.9)
            shared["cured"] = ParameterEntry(start=repr(float(plateau)), lower="0", upper="1")
    with TemporaryDirectory() as folder:
        write_csv(pd.DataFrame(columns), Path(folder, "lives.csv"))
        project = parse_project('format = 1\n[data]\nlives = "lives.csv"', Path(folder, "project.toml"))

    exposure = np.where(ended, (lives.left + lives.right) / 2, lives.left) - lives.entry
    # The cured add time at risk, but say nothing of how long the others last.
    lasting = exposure[ended] if "cured" in keys and ended.any() else exposure
    for family, starts in _families(lasting.sum() / max(ended.sum(), 1)).items():
        if only and family not in only:
            continue
        signed = ANY_SIGN.get(family, ())
        parameters = {
            name: ParameterEntry(start=repr(float(start)), lower=None if name in signed else "0")
            for name, start in starts.items()
        }
        arguments = ", ".join(f"{name} = {name}" for name in starts)
        target = TargetEntry.model_validate(
            {"data": "lives", "model": f"time ~ {family}({arguments})", **keys}
        )
        spec = project.spec.model_copy(update={"parameters": parameters | shared, "targets": [target]})
        yield family, Model(project.with_spec(spec))


def _described(family: str, group: str, run: Run, horizon: float, expected: Expected) -> FamilyFit:
    model, result = run.model, run.result
    root = Region.of(model, result).root
    if expected:
        # The fit needed the background only at each row's own time.
        spec = put(model.project.spec, ("targets", 0, "background"), None)
        model = Model(replace(model.project, spec=spec))
    theta, figures = result.estimate, dict(result.figures)
    times = np.linspace(0, horizon, CURVE_POINTS)
    survival, hazard = model.survival(model.targets[0], times, theta[None])
    if expected:
        other = np.interp(times, expected[0], np.gradient(-np.log(expected[1]), expected[0]))
        survival, hazard = survival * np.interp(times, *expected), hazard + other
    mean, error = delta_errors(
        model, lambda sets: _restricted_means(model, sets, horizon, expected), theta, root
    )
    return FamilyFit(
        family=family,
        group=group,
        estimates=dict(zip(model.names, theta.tolist(), strict=True)),
        verdict=result.verdict,
        log_likelihood=np.nan if result.log_likelihood is None else result.log_likelihood,
        aic=figures.get("aic", np.nan),
        bic=figures.get("bic", np.nan),
        times=times,
        survival=survival[0, 0],
        hazard=hazard[0, 0],
        restricted_mean=float(mean[0]),
        restricted_mean_error=float(error[0]),
    )


def _restricted_means(model: Model, sets: Floats, horizon: float, expected: Expected) -> Floats:
    """(n, 1): the area under each survival curve, by Gauss-Legendre on panels that shrink towards 0."""
    edges = np.append(0.0, horizon * np.geomspace(1e-7, 1, 50))
    nodes, weights = np.polynomial.legendre.leggauss(12)
    halves = np.diff(edges)[:, None] / 2
    times = (edges[:-1, None] + halves * (1 + nodes)).ravel()
    shares = (halves * weights).ravel() * (np.interp(times, *expected) if expected else 1)
    return np.asarray(model.survival(model.targets[0], times, sets)[0][:, :1] @ shares)
