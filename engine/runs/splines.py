"""The splines whose knots the data have outgrown, as they do with each week's update."""

from collections.abc import Iterator
from contextlib import suppress

from engine.analysis.verdict.findings import Action, Finding, NextStep
from engine.editing.in_time.courses import courses
from engine.editing.in_time.span import TimeSpan
from engine.editing.in_time.time_columns import time_column
from engine.editing.in_time.uses import row_times
from engine.language.tree import Text
from engine.messages import Catalogue, InputError
from engine.model.model import Model


class Outgrown(Catalogue):
    PAST_THE_KNOTS = (
        "The data go beyond the last knot of the spline of {name}, at {knot}, so it is level through the "
        "later rows. To let it change there, spread its knots again."
    )
    SHOW_KNOTS = "Show the spline"


def spline_findings(model: Model) -> Iterator[Finding]:
    project, step = model.project, NextStep(Outgrown.SHOW_KNOTS(), Action.EDIT_PRIORS)
    for name, course in courses(project.spec).items():
        options = course.shift.named if course.shape == "spline" else ()
        if any(isinstance(value, Text) and value.value == "hold" for _, value in options):
            with suppress(InputError):  # The data may have no times.
                knot = course.shift.positional[-2].text
                span = TimeSpan.of(project, row_times(project, time_column(project, name)))
                if span.last - model.number(knot, ("equations", course.equation)) > span.gap / 2:
                    yield Finding(Outgrown.PAST_THE_KNOTS(name=name, knot=knot), next_step=step)
