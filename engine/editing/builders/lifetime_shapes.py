"""A survival family's shapes (all its arguments but the location), and what its effects are called."""

import re
from collections.abc import Sequence

import numpy as np

from engine.arrays import Floats
from engine.distributions.splines import SPLINES, knots_among
from engine.editing.builders.draft import Draft
from engine.editing.tables.columns import Condition
from engine.editing.writing import as_name, rounded
from engine.language.parser import UNSAID

PROPORTIONAL_HAZARDS = ("weibull_ph", "exponential", "gompertz")
_SPLINE_RATIOS = {"hazard": "hazard_ratio", "odds": "odds_ratio", "normal": "exp_probit_shift"}
_SLOPE_SD, _BEND_SD = 3, 5
"""A spline's priors. The second is of a coefficient times the cube of the gaps about its knot, in log time.

Royston and Parmar's fits to their breast cancer data are all within 1.3 of these sds."""
_KNOT_DIGITS = 7
_TIME_WORDS = re.compile(r"(?i)(?<![a-z])(time|(second|minute|hour|day|week|month|year)s?)(?![a-z])")


def is_of_hazards(family: str) -> bool:
    """Whether a larger location brings events sooner. Otherwise it is a time."""
    return family in PROPORTIONAL_HAZARDS or family in SPLINES


def ratio_of(family: str) -> str:
    """What the exponential of a covariate's coefficient is called."""
    if family in SPLINES:
        return _SPLINE_RATIOS[SPLINES[family].scale]
    return "hazard_ratio" if family in PROPORTIONAL_HAZARDS else "time_ratio"


def intercept_doubt(family: str, centre: float) -> float:
    """How much to widen the intercept's prior. A Weibull's log rate is about -shape * log(typical time)."""
    return 1 + abs(centre) * (family == "weibull_ph" or family in SPLINES)


def prefix_for(time: str) -> str:
    """What sets an endpoint's names apart from another's: `os_` for `os_months`."""
    return as_name(_TIME_WORDS.sub("", time).strip("`_. ") or time) + "_"


def shapes(draft: Draft, family: str, typical: float | None, events: Floats | None = None) -> dict[str, str]:
    """New parameters for the shapes. `typical` is a time, and `events` place a spline's knots."""
    if family in SPLINES:
        return _spline_shapes(draft, family, events)
    match family:
        case "exponential":
            return {}
        case "gompertz":
            shape = draft.around("shape", 0, 5 / typical, 0) if typical else draft.parameter("shape", UNSAID)
            return {"shape": shape}
        case "lognormal":
            return {"sdlog": draft.between("sigma", 0.1, 10)}
        case "generalised_gamma":
            return {"sigma": draft.between("sigma", 0.1, 10), "q": draft.around("q", 0.5, 1.5)}
    return {"shape": draft.between("shape", 0.1, 10)}


def differing(draft: Draft, shape: str, levels: Sequence[Condition]) -> str:
    """A shape's expression with a new parameter for each level, by which that differs from the reference."""
    if not levels:
        return shape
    prior, stem = draft.spec.parameters[shape].prior or UNSAID, shape.removeprefix(draft.prefix)
    is_positive = prior.startswith("lognormal")
    prior = "normal(0, 1)" if is_positive else re.sub(r"\(.*,", "(0,", prior)
    terms = " + ".join(
        f"{draft.parameter(f'{stem} {each.column} {each.level}', prior, 0)} * ({each.text})"
        for each in levels
    )
    return f"{shape} * exp({terms})" if is_positive else f"{shape} + {terms}"


def knot_texts(family: str, events: Floats) -> dict[str, str]:
    knots = knots_among(events, SPLINES[family].inner)
    return {
        name: rounded(knot, _KNOT_DIGITS) for name, knot in zip(SPLINES[family].knots, knots, strict=True)
    }


def _spline_shapes(draft: Draft, family: str, events: Floats | None) -> dict[str, str]:
    spline, own = SPLINES[family], {"gamma1": draft.around("gamma1", 1, _SLOPE_SD, 1)}
    if events is None:
        return own | dict.fromkeys(spline.arguments[2:], UNSAID)
    logs = np.log(knots_among(events, spline.inner))
    for name, gap in zip(spline.coefficients[2:], (logs[2:] - logs[:-2]) / 2, strict=True):
        own[name] = draft.around(name, 0, _BEND_SD / gap**3, 0)
    return own | knot_texts(family, events)
