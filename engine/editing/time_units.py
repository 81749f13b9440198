"""When a project has to be asked for its unit of time."""

from engine.editing.entries import put
from engine.editing.messages import Building
from engine.editing.names import mentions
from engine.editing.renaming import expressions
from engine.messages import InputError, Place
from engine.model.lowering.dates import Calendar
from engine.project.project import Project
from engine.project.schema import ProjectFile, TimeUnit


def has_time(spec: ProjectFile) -> bool:
    """Whether it has dynamics, times to an event, or anything that is read over time."""
    if spec.time_unit or spec.dynamics or any(each.event or each.entry for each in spec.targets):
        return True
    if spec.decision and (spec.decision.until or spec.decision.costs or spec.decision.utilities):
        return True
    named = (mention.name for _, text in expressions(spec) for mention in mentions(text))
    return not {"total", "survival_at", "survival_of"}.isdisjoint(named)


def answered(unit: TimeUnit | None) -> TimeUnit:
    """The unit. Raises `InputError` if it has yet to be given."""
    if unit is None:
        raise InputError(Building.CHOOSE_TIME_UNIT(), Place(("time_unit",)))
    return unit


def with_known_unit(project: Project) -> ProjectFile:
    """The entries with their unit of time, which dates make days. Raises `InputError` if there is none."""
    unit = project.spec.time_unit or ("day" if Calendar(project).origin else None)
    return put(project.spec, ("time_unit",), answered(unit))
