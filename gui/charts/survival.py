"""Times to an event: what the data show, and families fitted to them and extrapolated."""

from collections.abc import Sequence

import numpy as np

from engine.analysis.kaplan_meier import kaplan_meier, lifetimes_by_group
from engine.analysis.survival.description import at_risk_table, smoothed_hazard
from engine.distributions.splines import SPLINES
from engine.model.model import Target
from engine.project.schema import TimeUnit
from engine.runs.followups.survival_families import FamilyFit, distribution_of, family_table, landmark_table
from gui.charts.common import sheet_of, timed
from gui.charts.targets import MOST_GROUPS, staircase
from gui.charts.verdict import headline_of
from gui.plots.chart import Axis, Panel
from gui.plots.marks import Line, Mark, Rule
from gui.text import number, tr
from gui.theme import Ink
from gui.widgets.table import Cell, Sheet

MOST_CURVES = 7
"""As many as there are colours."""


def family_title(family: str) -> str:
    if spline := SPLINES.get(distribution_of(family)):
        scale = {"hazard": tr("hazard spline"), "odds": tr("odds spline"), "normal": tr("probit spline")}
        return tr("{spline}, knots: {count}").format(spline=scale[spline.scale], count=spline.inner)
    return {
        "kaplan-meier": tr("Kaplan–Meier"),
        "exponential": tr("exponential"),
        "weibull": tr("Weibull"),
        "lognormal": tr("lognormal"),
        "log_logistic": tr("log-logistic"),
        "gompertz": tr("Gompertz"),
        "gamma": tr("gamma"),
        "generalised_gamma": tr("generalised gamma"),
    }[family]


def ranked(fits: Sequence[FamilyFit]) -> list[FamilyFit]:
    """The fits in the order of their table."""
    named = {(fit.group, fit.family): fit for fit in fits}
    return [named[key] for key in family_table(list(fits))[["group", "family"]].itertuples(index=False)]


def extrapolation_panels(
    target: Target, fits: Sequence[FamilyFit], unit: TimeUnit | None, chosen: str | None = None
) -> tuple[Panel, Panel]:
    """One group's survival and hazard, by the data and by the best fits, with the `chosen` one in bold."""
    group, best = fits[0].group, ranked(fits)
    best = sorted(best, key=lambda fit: fit.family != chosen)[:MOST_CURVES]
    shown = [fit for fit in fits if any(fit is each for each in best)]
    (observed,) = (curve for curve in kaplan_meier(target) if curve.group == group)
    time = Axis(timed(target.observed_label, unit), (0, fits[0].times[-1]))
    end = Rule(x=observed.times[-1], ink=Ink.MUTED, dashed=True, label=tr("end of follow-up"))
    times, smoothed = smoothed_hazard(lifetimes_by_group(target)[group])
    # A hazard may be infinite at time 0, or explode beyond the data.
    highest = max(
        1.5 * np.nanquantile([fit.hazard[1:] for fit in shown], 0.9), 1.1 * np.nanmax(smoothed, initial=0)
    )
    survival = [*_lines(shown, chosen, False), *staircase(observed, Ink.TEXT, 2, tr("Kaplan–Meier")), end]
    hazard = [*_lines(shown, chosen, True), Line(times, smoothed, ink=Ink.TEXT, label=tr("smoothed")), end]
    return (
        Panel(time, Axis(tr("survival"), (0, 1.03)), survival),
        Panel(time, Axis(tr("hazard"), (0, highest)), hazard),
    )


def _lines(fits: Sequence[FamilyFit], chosen: str | None, hazard: bool) -> list[Mark]:
    return [
        Line(
            fit.times,
            fit.hazard if hazard else fit.survival,
            ink=Ink.series(place),
            width=3.5 if fit.family == chosen else 1.6,
            dashed=place > 3 and fit.family != chosen,
            label=family_title(fit.family),
        )
        for place, fit in enumerate(fits)
    ]


def cumulative_hazard_panel(target: Target, unit: TimeUnit | None) -> Panel:
    """On log axes, where a Weibull is straight, and groups with proportional hazards are parallel."""
    marks = []
    for place, curve in enumerate(kaplan_meier(target)[:MOST_GROUPS]):
        known = (curve.times > 0) & (curve.survival > 0) & (curve.survival < 1)
        times, hazard = (
            np.repeat(curve.times[known], 2)[1:],
            np.repeat(-np.log(curve.survival[known]), 2)[:-1],
        )
        marks.append(Line(times, hazard, ink=Ink.series(place), width=1.6, label=curve.group))
    return Panel(
        Axis(timed(target.observed_label, unit), log=True), Axis(tr("cumulative hazard"), log=True), marks
    )


def smoothed_hazard_panel(target: Target, unit: TimeUnit | None) -> Panel:
    marks: list[Mark] = [Rule(y=0, ink=Ink.MUTED)]
    for place, (group, lives) in enumerate(list(lifetimes_by_group(target).items())[:MOST_GROUPS]):
        marks.append(Line(*smoothed_hazard(lives), ink=Ink.series(place), label=group))
    return Panel(Axis(timed(target.observed_label, unit)), Axis(tr("smoothed hazard")), marks)


def families_sheet(fits: Sequence[FamilyFit], estimates: bool = True) -> Sheet:
    table = family_table(list(fits))
    headers = {
        **({"group": tr("Group")} if table["group"].nunique() > 1 else {}),
        "family": tr("Family"),
        "aic": tr("AIC"),
        "bic": tr("BIC"),
        "restricted_mean": tr("Mean to {time}").format(time=number(fits[0].times[-1])),
        "sd": tr("Std. error"),
        "verdict": tr("Verdict"),
        **({"estimates": tr("Estimates")} if estimates else {}),
    }
    verdicts = list(map(headline_of, table["verdict"], table["fit"]))
    return sheet_of(
        table.assign(family=table["family"].map(family_title), verdict=verdicts), headers, digits=5
    )


def landmarks_sheet(target: Target, fits: Sequence[FamilyFit], times: Sequence[float]) -> Sheet:
    """The percentage with no event by each time. Kaplan-Meier has none after the follow-up."""
    table = landmark_table(target, ranked(fits), times)
    named = table["group"].nunique() > 1
    rows: list[list[Cell]] = [
        [*[str(group)] * named, family_title(str(family)), *(100 * part["survival"]).tolist()]
        for (group, family), part in table.groupby(["group", "family"], sort=False)
    ]
    columns = [tr("% at {time}").format(time=number(time)) for time in times]
    return Sheet([*[tr("Group")] * named, tr("Family"), *columns], rows, 3)


def at_risk_sheet(target: Target, unit: TimeUnit | None) -> Sheet:
    table = at_risk_table(target, unit)
    rows: list[list[Cell]] = []
    for group, part in table.groupby("group", sort=False):
        for name, title in (("at_risk", tr("at risk")), ("events", tr("events so far"))):
            rows.append([f"{group!s}: {title}" if group else title, *part[name].astype(float)])
    return Sheet([timed(target.observed_label, unit), *map(number, table["time"].unique())], rows, 9)
