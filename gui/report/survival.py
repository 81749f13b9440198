"""The report's section on times to an event: what the data show, and the choice of curves."""

from collections.abc import Iterator

from engine.analysis.decision.appraisal import Appraisal
from engine.analysis.kaplan_meier import is_lifetime, lifetimes_by_group
from engine.editing.survival_families import FAMILIES
from engine.messages import InputError
from engine.model.lowering.curves import curve_name
from engine.model.model import Model, Target
from engine.runs.followups import survival_families as families
from gui.charts import survival as charts
from gui.plots.chart import Chart
from gui.report.blocks import Block, Figure, Paragraph, Section, Tabular
from gui.text import say, tr

MOST_TARGETS, MOST_GROUPS = 4, 6


def survival_sections(model: Model, appraisal: Appraisal | None) -> list[Section]:
    """A section for each endpoint. Families are compared for those that a decision extrapolates."""
    targets = [each for each in model.targets if is_lifetime(each) and each.distribution in FAMILIES]
    return [
        Section(tr("Survival: {target}").format(target=each.name), list(_blocks(model, each, appraisal)))
        for each in targets[:MOST_TARGETS]
    ]


def _blocks(model: Model, target: Target, appraisal: Appraisal | None) -> Iterator[Block]:
    unit = model.time_unit
    if len(lifetimes_by_group(target)) > MOST_GROUPS:
        yield Paragraph(tr("There are too many groups to show here."), "note")
        return
    yield Tabular(tr("Numbers at risk"), charts.at_risk_sheet(target, unit))
    panels = charts.cumulative_hazard_panel(target, unit), charts.smoothed_hazard_panel(target, unit)
    note = tr("On log axes, proportional hazards give parallel lines, and a Weibull a straight one.")
    yield Figure(tr("The hazard in the data"), Chart("", panels, columns=2), note, 0.37)
    if (
        appraisal
        and appraisal.decision.times.size
        and curve_name(model.project.spec.targets[target.index]) in appraisal.decision.extrapolated
    ):
        try:
            yield from _choice(model, target, float(appraisal.decision.times[-1]))
        except InputError as error:
            yield Paragraph(tr("Left out: {reason}").format(reason=say(error.message)), "note")


def _choice(model: Model, target: Target, horizon: float) -> Iterator[Block]:
    asked, used = families.as_modelled(model, target, horizon), families.listed_as(target.distribution)
    fits = families.fit_families(model, target, asked)
    notes = [*families.family_notes(target, asked.together), *families.left_out(fits, asked)]
    chosen = tr("The decision uses this curve: {family}.").format(family=charts.family_title(used))
    yield Paragraph(" ".join([chosen, *map(say, notes)]))
    note = " ".join(
        [tr("By maximum likelihood. A lower AIC or BIC is better."), *map(say, families.doubts(fits))]
    )
    yield Tabular(tr("Survival families"), charts.families_sheet(fits, estimates=False), note)
    for group in lifetimes_by_group(target):
        if own := [fit for fit in fits if fit.group == group]:
            panels = charts.extrapolation_panels(target, own, model.time_unit, used)
            caption = f"{tr('Extrapolations')}: {group}" if group else tr("Extrapolations")
            yield Figure(caption, Chart("", panels, columns=2), tr("The curve that is used is bold."))
    yield Tabular(tr("Landmark survival"), charts.landmarks_sheet(target, fits, asked.landmarks))
