"""Taking a curve from the table of families as a target's own."""

from dataclasses import replace

from engine.distributions.splines import SPLINES
from engine.editing.builders.draft import Draft
from engine.editing.builders.lifetime_shapes import differing, knot_texts
from engine.editing.builders.predictor import references
from engine.editing.entries import put, revised
from engine.editing.survival_families import (
    LifetimeFormula,
    alone,
    names_behind,
    prefix_of,
    with_family,
    without_ratios,
)
from engine.editing.tables.columns import condition
from engine.language.parser import UNSAID
from engine.messages import Catalogue, InputError
from engine.model.lowering.curves import curve_name
from engine.model.model import Model
from engine.project.project import Project


class Using(Catalogue):
    OWN_FORMULA = "The target’s family is written in a way that cannot be changed for you. Edit its formula."
    GONE = "The project no longer has this target as it was fitted. Run again, and then choose its curve."
    OTHER_COVARIATES = (
        "Separate curves can be used only where the target’s one covariate is a category, and this one has "
        "{names}. Fit the groups together, and use one of those curves."
    )


def position_in(project: Project, earlier: Project, index: int) -> int:
    """Where a target of an earlier project now is."""
    then = earlier.spec.targets[index]
    alike = [
        at
        for at, now in enumerate(project.spec.targets)
        if (now.data, now.where, curve_name(now)) == (then.data, then.where, curve_name(then))
    ]
    if index not in alike and len(alike) != 1:
        raise InputError(Using.GONE())
    return index if index in alike else alike[0]


def with_curve(project: Project, index: int, family: str, separately: bool = False) -> Project:
    """Gives a target a family with its covariates or, `separately`, with shapes and knots for each group."""
    if not LifetimeFormula.read(project.spec.targets[index].model or ""):
        raise InputError(Using.OWN_FORMULA())
    if not separately:
        return with_family(project, index, family)
    target = Model(alone(project, index)).targets[0]
    columns = list(target.other_risks.covariates()) if target.other_risks else []
    project = with_family(project, index, family)
    if not columns and len(target.group_labels) < 2:
        return project
    entry = project.spec.targets[index]
    formula, table = LifetimeFormula.read(entry.model or ""), project.tables[entry.data or ""]
    assert formula
    located = names_behind(project.spec, [formula.location]) & project.spec.parameters.keys()
    if len(columns) != 1 or not 1 < len(target.group_labels) == len(located):
        raise InputError(Using.OTHER_COVARIATES(names=", ".join(columns)))
    codes = table.labels(columns[0])[0][target.rows]
    rows = {level: codes == table.code_of(columns[0], level) for level in references(table, columns[0])}
    first, *others = levels = [condition(table, columns[0], level) for level in rows if rows[level].any()]
    draft = Draft(project, without_ratios(project.spec, located) if formula.shapes else project.spec)
    draft.prefix = prefix_of(project.spec, index)
    own = {
        name: differing(draft, text, others) if text in draft.spec.parameters else text
        for name, text in formula.shapes.items()
    }
    if family in SPLINES:
        knots = {each: knot_texts(family, target.event_times(rows[each.level])) for each in levels}
        for name, otherwise in knots[first].items():
            own[name] = (
                f"case({''.join(f'{each.text}, {knots[each][name]}, ' for each in others)}{otherwise})"
            )
    return revised(
        project, put(draft.spec, ("targets", index, "model"), replace(formula, shapes=own).write())
    )


def to_compare(project: Project, index: int, family: str) -> Project:
    """The target alone with this family and its covariates, ready for maximum likelihood."""
    single = with_curve(alone(project, index), 0, family)
    spec = single.spec
    for name, entry in spec.parameters.items():
        if entry.prior == UNSAID:
            spec = put(spec, ("parameters", name, "prior"), None)
    return revised(single, spec)
