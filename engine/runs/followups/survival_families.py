"""Survival families, fitted to each group of a target's rows or to all together, and extrapolated."""

from collections.abc import Collection, Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from engine.analysis.kaplan_meier import (
    Lifetimes,
    is_lifetime,
    kaplan_meier,
    lifetimes_of,
    step_curve,
)
from engine.analysis.optimum.confidence_region import Region, delta_errors
from engine.analysis.survival.description import observed_at, usual_landmarks
from engine.analysis.verdict.findings import Grade, Verdict
from engine.analysis.verdict.next_steps import listed
from engine.arrays import Floats, Integers
from engine.distributions.splines import SPLINES, USUAL_SPLINES, knots_among
from engine.editing.builders.lifetime_shapes import is_of_hazards
from engine.editing.survival.choosing import to_compare
from engine.editing.survival_families import FAMILIES, LifetimeFormula, reads_columns
from engine.messages import Catalogue, InputError, Message, suggest
from engine.methods.pausing import run_to_end
from engine.model.model import Model, Target
from engine.model.targets.falling import Falling
from engine.model.targets.other_risks import OtherRisks
from engine.project.project import Project, parse_project
from engine.project.schema import ParameterEntry, TargetEntry
from engine.runs.followups.extrapolation import Extrapolation
from engine.runs.messages import After
from engine.runs.run import Request, Run
from engine.runs.runner import Runner
from engine.runs.storage.atomic_files import write_csv

CURVE_POINTS = 201


class Families(Catalogue):
    BY_GROUP = "Each group is fitted by itself."
    WITHOUT_COVARIATES = (
        "The families have no covariates: they leave out {names}, so each curve is that of its whole "
        "group, and is not adjusted for differences between groups."
    )
    CURE_ESTIMATED = "Each family has a cured fraction of its own, since the target estimates one."
    CURE_KEPT = "Each family has the target’s cured fraction."
    BACKGROUND = "Each family describes the hazard beyond the target’s background. The curves include both."
    TOGETHER = "Each family is fitted to all rows, with the target’s covariates. A curve is its group’s mean."
    FLOOR = "No extrapolated hazard is below the target’s least hazard, that of the general population."
    LEFT_OUT = "Left out where the events have too few distinct times for the knots: {names}."
    DOUBT = "{fit}: {reason}"
    BAD_LANDMARK = "A landmark must be from 0 to the horizon, {horizon:g}."
    NO_SPLINE = "The events have too few distinct times for any of these splines."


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
STANDARD = tuple(_families(1.0))


def listed_as(distribution: str) -> str:
    """The name of a target's distribution among the families, such as `spline-hazard-1`."""
    if distribution in SPLINES:
        return distribution.replace("_", "-")
    return "weibull" if distribution == "weibull_ph" else distribution


def distribution_of(family: str, present: str = "") -> str:
    """The reverse. A Weibull has hazard ratios, unless the `present` distribution has time ratios."""
    is_of_times = present in FAMILIES and not is_of_hazards(present)
    return "weibull_ph" if family == "weibull" and not is_of_times else family.replace("-", "_")


SPLINE_FAMILIES = tuple(map(listed_as, USUAL_SPLINES))


@dataclass(frozen=True)
class Comparing:
    """What to fit, and how far to extend it."""

    horizon: float
    families: Collection[str] = ()
    """The standard ones, if none is named."""
    together: bool = False
    """Whether one model with the target's covariates is fitted, and not one to each group."""
    groups: Collection[str] = ()
    """All, if none is named."""
    landmarks: Sequence[float] = ()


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
    errors: dict[str, float]
    """The standard errors of the estimates."""
    knots: Floats
    landmarks: Floats
    """The survival at each landmark time."""


def survival_target(model: Model, name: str | None = None) -> Target:
    """The target of that name, or else the first with times to an event."""
    timed = set(FAMILIES)
    targets = {
        target.name: target for target in model.targets if is_lifetime(target) or target.distribution in timed
    }
    if not targets:
        raise InputError(After.NOT_SURVIVAL())
    if name is not None and name not in targets:
        raise InputError(After.NO_SUCH_TARGET(name=name, hint=suggest(name, targets)))
    return targets[name or next(iter(targets))]


def as_modelled(model: Model, target: Target, horizon: float) -> Comparing:
    """The comparison that holds the target's own curve: by group if its shapes differ, and else together."""
    spec, own = model.project.spec, listed_as(target.distribution)
    formula = LifetimeFormula.read(spec.targets[target.index].model or "")
    together = formula is not None and not reads_columns(spec, formula.shapes.values())
    names = [*STANDARD, *SPLINE_FAMILIES * (target.distribution in SPLINES), own]
    return Comparing(
        horizon, tuple(dict.fromkeys(names)), together, (), usual_landmarks(horizon, model.time_unit)
    )


def fit_families(model: Model, target: Target, asked: Comparing) -> list[FamilyFit]:
    """Fits each family, with the target's cured fraction, background hazard and floor. See `family_notes`."""
    return run_to_end(fitting_families(model, target, asked))


def fitting_families(
    model: Model, target: Target, asked: Comparing
) -> Generator[None, None, list[FamilyFit]]:
    """The same, with a pause after each step. A spline whose knots cannot be placed is left out."""
    if not 0 < asked.horizon < np.inf:
        raise InputError(After.BAD_HORIZON())
    if not all(0 <= time <= asked.horizon for time in asked.landmarks):
        raise InputError(Families.BAD_LANDMARK(horizon=asked.horizon))
    known, wanted = [*STANDARD, *map(listed_as, SPLINES)], dict.fromkeys(map(listed_as, asked.families))
    for name in wanted.keys() - known:
        raise InputError(After.NO_SUCH_FAMILY(name=name, hint=suggest(name, known)))
    families, fits = list(wanted or STANDARD), []
    members = {label: target.groups == at for at, label in enumerate(target.group_labels or ("",))}
    members = {
        label: rows for label, rows in members.items() if label in (asked.groups or members) and rows.any()
    }
    for group, rows in {"": np.ones(len(target.rows), bool)}.items() if asked.together else members.items():
        knots = _knots(families, target.event_times(rows))
        projects: Iterator[Project]
        if asked.together:
            projects = (
                to_compare(model.project, target.index, distribution_of(each, target.distribution))
                for each in knots
            )
        else:
            projects = _projects(lifetimes_of(target)[rows], target.other_risks, np.flatnonzero(rows), knots)
        for family, project in zip(knots, projects, strict=True):
            run = yield from Runner(Model(project), Request("newton", workers=1)).completing()
            for label in members if asked.together else [group]:
                curves = Extrapolation(run.model, target, label, asked.horizon, asked.together)
                fits.append(_described(family, label, run, curves, asked, knots[family]))
    if not fits:
        raise InputError(Families.NO_SPLINE())
    return fits


def _knots(families: list[str], events: Floats) -> dict[str, Floats]:
    """The knots of each family that can be fitted."""
    found = {}
    for family in families:
        with suppress(InputError):
            spline = SPLINES.get(distribution_of(family))
            found[family] = knots_among(events, spline.inner if spline else 0)
    return found


def left_out(fits: list[FamilyFit], asked: Comparing) -> list[Message]:
    """A note for each spline that some group has too few events for."""
    groups = {fit.group for fit in fits}
    lacking = [
        each
        for each in map(listed_as, asked.families)
        if sum(fit.family == each for fit in fits) < len(groups)
    ]
    return [Families.LEFT_OUT(names=listed(lacking))] if lacking else []


def family_notes(target: Target, together: bool = False) -> list[Message]:
    """What the fits keep of the target, and what they leave out."""
    risks, notes = target.other_risks, []
    floor = [Families.FLOOR()] * bool(risks and risks.has_floor)
    if together:
        return [Families.TOGETHER(), *floor]
    if len(target.group_labels) > 1:
        notes.append(Families.BY_GROUP())
    if risks is None:
        return notes
    firsts = np.unique(target.groups, return_index=True)[1][target.groups]
    if others := [name for name, values in risks.covariates().items() if (values != values[firsts]).any()]:
        notes.append(Families.WITHOUT_COVARIATES(names=listed(others)))
    if risks.has_cure:
        notes.append(Families.CURE_ESTIMATED() if risks.known_cure() is None else Families.CURE_KEPT())
    return notes + [Families.BACKGROUND()] * risks.has_background + floor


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
            "knots": ", ".join(f"{knot:.6g}" for knot in fit.knots),
        }
        for fit in fits
    )
    order = np.lexsort((table["aic"], table["verdict"] != "good", pd.factorize(table["group"])[0]))
    return table.iloc[order].reset_index(drop=True)


def doubts(fits: list[FamilyFit]) -> list[Message]:
    """Why each fit whose verdict is not good is so."""
    return [
        Families.DOUBT(fit=f"{fit.family} {fit.group}".strip(), reason=reason_of(fit))
        for fit in fits
        if fit.verdict.grade is not Grade.GOOD
    ]


def reason_of(fit: FamilyFit) -> Message:
    """The chief finding on a fit. That a spline is held from falling explains any other."""
    said = [finding.message for finding in fit.verdict.findings]
    return next((each for each in said if each.code == Falling.HELD_UP.code), said[0])


def landmark_table(target: Target, fits: list[FamilyFit], times: Sequence[float]) -> pd.DataFrame:
    """The survival at each landmark: by Kaplan-Meier with its interval, and by each family."""
    frames = []
    for curve in kaplan_meier(target):
        shown = dict(zip(("survival", "lower", "upper"), observed_at(curve, times), strict=True))
        own = {fit.family: {"survival": fit.landmarks} for fit in fits if fit.group == curve.group}
        for family, columns in ({"kaplan-meier": shown} | own).items() if own else ():
            frames.append(pd.DataFrame({"group": curve.group, "family": family, "time": times, **columns}))
    return pd.concat(frames, ignore_index=True)


def estimate_table(fits: list[FamilyFit]) -> pd.DataFrame:
    """A row for each parameter of each fit."""
    rows = [
        (fit.group, fit.family, name, value, fit.errors[name])
        for fit in fits
        for name, value in fit.estimates.items()
    ]
    return pd.DataFrame(rows, columns=["group", "family", "name", "estimate", "sd"])


def _projects(
    lives: Lifetimes, risks: OtherRisks | None, rows: Integers, families: dict[str, Floats]
) -> Iterator[Project]:
    """The project of each family, with its knots, for these lives, which are the target's `rows`."""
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
    mean = lasting.sum() / max(ended.sum(), 1)
    for family, knots in families.items():
        constants = {}
        if spline := SPLINES.get(distribution_of(family)):
            family, signed = spline.name, spline.coefficients
            starts = dict.fromkeys(signed, 0.0) | {"gamma0": -np.log(mean), "gamma1": 1}
            # As constants, knots need no kernel of their own for each group.
            constants = dict(zip(spline.knots, map(repr, knots.tolist()), strict=True))
        else:
            starts, signed = _families(mean)[family], ANY_SIGN.get(family, ())
        parameters = {
            name: ParameterEntry(start=repr(float(start)), lower=None if name in signed else "0")
            for name, start in starts.items()
        }
        arguments = ", ".join(f"{name} = {name}" for name in (*starts, *constants))
        target = TargetEntry.model_validate(
            {"data": "lives", "model": f"time ~ {family}({arguments})", **keys}
        )
        update = {"parameters": parameters | shared, "constants": constants, "targets": [target]}
        yield project.with_spec(project.spec.model_copy(update=update))


def _described(
    family: str, group: str, run: Run, curves: Extrapolation, asked: Comparing, knots: Floats
) -> FamilyFit:
    model, result = run.model, run.result
    theta, figures = result.estimate, dict(result.figures)
    times = np.linspace(0, asked.horizon, CURVE_POINTS)
    survival, hazard = curves.at(np.append(times, asked.landmarks), theta[None])
    mean, error = delta_errors(model, curves.restricted_means, theta, Region.of(model, result).root)
    return FamilyFit(
        family=family,
        group=group,
        estimates=dict(zip(model.names, theta.tolist(), strict=True)),
        verdict=result.verdict,
        log_likelihood=np.nan if result.log_likelihood is None else result.log_likelihood,
        aic=figures.get("aic", np.nan),
        bic=figures.get("bic", np.nan),
        times=times,
        survival=survival[0, :CURVE_POINTS],
        hazard=hazard[0, :CURVE_POINTS],
        restricted_mean=float(mean[0]),
        restricted_mean_error=float(error[0]),
        errors=dict(zip(result.summary["name"], result.summary["sd"], strict=True)),
        knots=knots,
        landmarks=survival[0, CURVE_POINTS:],
    )
